"""Read the packs in packs/: other people's cards, which bring data and art only."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from tts_export.model.card import Card
from tts_export.model.card_files import yaml_cards
from tts_export.model.game import Pack
from tts_export.model.mapping import SHARED_KEYS
from tts_export.model.names import label
from tts_export.source.formats import is_readable
from tts_export.source.node import Node
from tts_export.source.schema import convert, load_schema
from tts_export.source.yaml_file import read_yaml
from tts_export.support.problems import Place, Problems

FORMAT = 1
FOLDER = "packs"
ABOUT, CARDS, PENDING, REJECTS = "pack.yaml", "cards.yaml", "pending.yaml", "rejects.csv"
NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,59}")
ABOUT_SCHEMA = {
    "type": "object",
    "properties": {
        "format": {"type": "integer", "minimum": 1},
        "label": {"type": "string"},
        "review": {"type": "boolean"},
        **{key: load_schema("game")["properties"][key] for key in SHARED_KEYS},
    },
    "additionalProperties": False,
}
_UNREAD = (".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".ods", ".zip")

ReadCards = Callable[[Iterable[Node]], dict[str, Card]]
# Whether to read the cards that await review, as if approved; or else, by pack, just the ones to read so.
Pending = bool | Mapping[str, list[Node]]


def pack_names(root: Path) -> list[str]:
    try:
        names = [path.name for path in (root / FOLDER).iterdir() if path.is_dir()]
    except OSError:
        return []
    return sorted((name for name in names if not name.startswith((".", "__"))), key=str.casefold)


def read_packs(
    root: Path, names: Iterable[str], read: ReadCards, pending: Pending, problems: Problems
) -> Iterator[tuple[Pack, dict[str, Card]]]:
    """Each pack, with its cards by id."""
    for old in (root / FOLDER).glob(".*.old"):
        if not old.with_name(old.stem[1:]).exists():
            message = f"an import was cut short; run it again, or rename this folder to {old.stem[1:]}"
            problems.warning(Place(f"{FOLDER}/{old.name}"), message)
    for name in names:
        if not is_valid_folder(root, name, problems) or (about := read_about(root, name, problems)) is None:
            continue
        cards: dict[str, Card] = {}
        for file in (CARDS, PENDING) if pending is True else (CARDS,):
            path, shown = root / FOLDER / name / file, f"{FOLDER}/{name}/{file}"
            if path.exists():
                found = read(yaml_cards(read_yaml(path, shown, problems), problems)).values()
                cards |= {f"{name}/{card.id}": in_pack(card, name, file == PENDING) for card in found}
        for card in () if isinstance(pending, bool) else read(pending.get(name, ())).values():
            cards[f"{name}/{card.id}"] = in_pack(card, name, pending=True)
        yield Pack(name, " ".join(str(about.get("label", "")).split()) or label(name)), cards


def in_pack(card: Card, pack: str, pending: bool = False) -> Card:
    reverse = card.reverse and in_pack(card.reverse, pack, pending)
    return replace(card, id=f"{pack}/{card.id}", pack=pack, pending=pending, reverse=reverse)


def read_about(root: Path, name: str, problems: Problems) -> dict[str, object] | None:
    """What pack.yaml says, which may be nothing. None if the pack is of a later format."""
    path = root / FOLDER / name / ABOUT
    node = read_yaml(path, f"{FOLDER}/{name}/{ABOUT}", problems) if path.exists() else None
    if node is None or node.value is None:
        return {}
    if not is_readable(node, "pack", FORMAT, problems):
        return None
    return convert(node, ABOUT_SCHEMA, problems) or {}


def is_valid_folder(root: Path, name: str, problems: Problems) -> bool:
    """Whether the folder is well named and has no links, which could lead anywhere."""
    folder = root / FOLDER / name
    if not NAME.fullmatch(name):
        message = "a pack's name must be unaccented letters, digits, hyphens and underscores; rename it"
        problems.error(Place(f"{FOLDER}/{name}"), message)
        return False
    links = [folder] if folder.is_symlink() else list(_links(folder))
    for link in links:
        message = "a pack may not hold a link; put the file itself here"
        problems.error(Place(link.relative_to(root).as_posix()), message)
    for path in () if links else sorted(folder.iterdir()):
        place = Place(f"{FOLDER}/{name}/{path.name}")
        if path.suffix.lower() in (".lua", ".ttslua", ".xml"):
            problems.warning(place, "a pack brings no Lua or XML, so this is not read; delete it")
        elif path.suffix.lower() in _UNREAD and path.name not in (ABOUT, CARDS, PENDING, REJECTS):
            problems.warning(place, f'only {CARDS} is read; take this in with "tts-export import"')
    return not links


def _links(folder: Path) -> Iterator[Path]:
    with os.scandir(folder) as listing:
        found = sorted(listing, key=lambda entry: entry.name)
    for entry in found:
        path = Path(entry.path)
        # Windows' junctions are no symlinks, but resolve to somewhere else too.
        if entry.is_symlink() or (entry.is_dir() and path.resolve().parent != folder.resolve()):
            yield path
        elif entry.is_dir():
            yield from _links(path)
