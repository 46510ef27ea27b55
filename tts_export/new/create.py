"""Start a game: a copy of a bundled one, or one around a database of cards."""

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from tts_export.build.api import check_game
from tts_export.build.editor_schemas import set_up_editor
from tts_export.fetch.lock import Copy, digest_of, write_lock
from tts_export.model.languages import FOLDER as TRANSLATIONS
from tts_export.model.load import GAME_FILE
from tts_export.model.names import label
from tts_export.new.around_cards import copy_file, write_around
from tts_export.new.database import open_database
from tts_export.new.game_text import yaml_text
from tts_export.new.pictures import with_missing_together
from tts_export.render.art.fetch import is_url
from tts_export.rules.load import load_game
from tts_export.source import spreadsheet
from tts_export.source.text_file import tidy
from tts_export.support import resources
from tts_export.support.files import destination, readable
from tts_export.support.new_folder import check_free, staged, warn_of_name, write_error
from tts_export.support.problems import InputError, Problem, Problems, bad_argument, unknown
from tts_export.support.scratch import scratch_folder

STARTER = "skyport"


@dataclass(frozen=True, slots=True)
class NewGame:
    """`columns` and `tabs` say what became of each in the database; `problems` are left to mend in it."""

    root: Path
    name: str
    cards: int
    columns: Mapping[str, str]
    problems: tuple[Problem, ...]
    tabs: Mapping[str, str] = field(default_factory=dict)


def bundled_games() -> list[str]:
    return sorted(path.parent.name for path in resources.GAMES.glob(f"*/{GAME_FILE}"))


def new_game(
    directory: str | os.PathLike[str],
    *,
    bundled: str | None = None,
    cards: str | os.PathLike[str] | None = None,
    tabs: Iterable[str] = (),
) -> NewGame:
    """Start a game named after `directory`: a copy of a `bundled` one, or one around the database `cards`.

    That is a file, a folder, a zip or a link. `tabs` are taken from it even if they seem to hold no cards.
    Raises InputError, having written nothing, if the folder is in use or the database gives no cards.
    """
    if bundled is not None and cards is not None:
        raise ValueError("give bundled or cards, not both")
    shown = Path(directory)
    problems, written = Problems(), None
    try:
        root = destination(shown)
        check_free(root, shown, None if cards is None else Path(cards))
        name = label(tidy(readable(root.name).encode(errors="replace").decode())) or "My Game"
        with staged(root) as draft:
            if cards is None:
                _copy(bundled or STARTER, draft, name, with_translations=bundled is not None)
            else:
                with scratch_folder() as scratch:
                    database = open_database(os.fspath(cards), scratch)
                    written = write_around(database, list(tabs), draft, name)
                if is_url(os.fspath(cards)) and not database.bundle:
                    _remember_link(os.fspath(cards), draft)
            game = load_game(draft, problems)
            if game is None or not game.cards:
                raise InputError(problems)
            set_up_editor(game)
            if written:
                problems = Problems()
                problems.extend(with_missing_together(check_game(draft).problems, written.draft))
                problems.extend(written.notes)
    except OSError as error:
        raise write_error(shown, error) from error
    warn_of_name(root, shown, problems)
    columns, outcomes = (written.columns, written.tabs) if written else ({}, {})
    return NewGame(root, name, len(game.cards), columns, tuple(problems), outcomes)


def _remember_link(link: str, draft: Path) -> None:
    """So that `fetch` can refresh a spreadsheet that came from a link."""
    for path in draft.glob("cards/*"):
        if path.suffix.lower() in spreadsheet.SUFFIXES:
            write_lock(draft, {f"cards/{path.name}": Copy(link, digest_of(path.read_bytes()))})


def _copy(bundled: str, draft: Path, name: str, with_translations: bool) -> None:
    """Someone who only wants a start would be told of a language that they never asked for."""
    if bundled not in bundled_games():
        raise bad_argument("--from", unknown("bundled game", bundled, bundled_games()))
    source = resources.GAMES / bundled
    for path in source.rglob("*"):
        inner = path.relative_to(source)
        if inner.parts[0] == TRANSLATIONS and not with_translations:
            continue
        if path.is_file() and path.name != "game.lock" and not any(part[0] == "." for part in inner.parts):
            copy_file(path, draft / inner)
    text = (draft / GAME_FILE).read_text(encoding="utf-8")
    text = re.sub(r"^name:.*", lambda _: f"name: {yaml_text(name)}", text, count=1, flags=re.MULTILINE)
    (draft / GAME_FILE).write_text(text, encoding="utf-8", newline="\n")
