"""Bring a database's pictures into the new game, and tell illustrations from finished cards."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from tts_export.model.languages import PICTURE_KEYS
from tts_export.model.mapping import REVERSE
from tts_export.model.records import as_text
from tts_export.new.database import Database
from tts_export.new.draft import Draft, DraftCard
from tts_export.new.infer import Column
from tts_export.render.art import images
from tts_export.render.art.fetch import is_url
from tts_export.render.files import AssetError
from tts_export.support.file_names import safe_name
from tts_export.support.picture_files import ENDINGS
from tts_export.support.problems import Problem, count, first_few

_CARD_ASPECTS = (0.62, 0.76)
_PICTURES_MEASURED = 9
_MOST_MISSING_LISTED = 3
_MISSING = re.compile(r'(art|image|back) "(.*?)" was not found;.*', re.DOTALL)


def settle_picture_keys(draft: Draft, database: Database) -> None:
    """Pictures are finished cards unless their header, their shape or a text to print says otherwise."""
    for column in draft.columns_for("art", "image"):
        if re.search(r"\b(art|artwork|illustration)\b", column.words):
            continue
        if "finished" in column.words or any(
            column.meets(it) for it in draft.columns_for("art") if it is not column
        ):
            continue
        are_cards = _are_card_shaped(database.picture(value, column.tabs[0].file) for value in column.values)
        if draft.columns_for("text"):
            column.key = "art"
            column.note = "if these are finished cards, make it image in game.yaml" if are_cards else ""
        elif are_cards is not None:
            column.key = "image" if are_cards else "art"
    if not draft.columns_for("art", "image"):
        _match_by_name(draft, database)


def _are_card_shaped(paths: Iterable[Path | None]) -> bool | None:
    """None if no picture can be opened."""
    shapes = []
    for path in filter(None, paths):
        try:
            shapes.append(_CARD_ASPECTS[0] <= images.inspect(path, "").aspect <= _CARD_ASPECTS[1])
        except AssetError:
            continue
        if len(shapes) == _PICTURES_MEASURED:
            break
    return sum(shapes) * 2 > len(shapes) if shapes else None


def _match_by_name(draft: Draft, database: Database) -> None:
    """With no column of pictures, a card takes the one that is named like its id or its name."""

    def missing(column: Column) -> list[str]:
        return [value for value in column.values if not database.picture(value, column.tabs[0].file)]

    for column in draft.columns_for("id") + draft.columns_for("name"):
        if len(lacking := missing(column)) * 2 <= len(column.values):
            draft.join("art", [column])
            for value in lacking:
                draft.rename("art", value, "")
            return


def pictures_to_copy(draft: Draft, cards: list[DraftCard], database: Database) -> dict[str, Path]:
    """By their paths in the game. One that can't lie where its cell says is renamed in the mapping."""
    faces = ((card.tab, face) for card in cards for face in card.faces)
    named = [(tab, key, as_text(face[key])) for tab, face in faces for key in PICTURE_KEYS if key in face]
    # A row that has slipped will need its picture once it is mended.
    named += [(tab, "", cell) for tab in draft.tabs for cell in tab.slipped if cell.lower().endswith(ENDINGS)]
    copies: dict[str, Path] = {}
    for tab, key, typed in named:
        if is_url(typed) or typed.startswith("icon:"):
            continue
        parts = posixpath.normpath(typed.replace("\\", "/")).split("/")
        inner = parts[-1:] if parts[0].endswith(":") else [it for it in parts if it not in ("", "..")]
        name = "/".join(map(safe_name, inner))
        if key and inner and name != "/".join(parts):
            draft.rename(key, typed, name)
        if path := database.picture(typed, tab.file):
            # A game looks in its art folder too, which keeps pictures out of cards/ and packs/.
            folder = "" if inner[1:] and inner[0].lower() not in ("cards", "packs") else "art/"
            ending = "" if name.lower().endswith(ENDINGS) else path.suffix
            copies.setdefault(folder + name + ending, path)
    return copies


def with_missing_together(problems: Iterable[Problem], draft: Draft) -> Iterator[Problem]:
    """Many pictures that are missing have one remedy."""
    listed = list(problems)
    missing = {problem: found for problem in listed if (found := _MISSING.fullmatch(problem.message))}
    if len(missing) <= _MOST_MISSING_LISTED:
        yield from listed
        return
    yield from (problem for problem in listed if problem not in missing)
    keys = {found[1] for found in missing.values()}
    headers = [it.header for it in draft.columns if it.key.removeprefix(REVERSE) in keys]
    names = list(dict.fromkeys(f'"{found[2]}"' for found in missing.values()))
    ignored = " and ".join(f'"{header}: ignore"' for header in headers)
    remedy = "put them in the game's folder under those names, or build with --draft"
    remedy += f", or put {ignored} under columns in game.yaml" if headers else ""
    start = f"{count(len(names), 'picture')} could not be found ({first_few(names, _MOST_MISSING_LISTED)})"
    yield Problem(next(iter(missing)).place, f"{start}; {remedy}")
