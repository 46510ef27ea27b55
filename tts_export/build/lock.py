"""game.lock: each card's sheet and cell.

It is one flat list, of a line for each sheet followed by a line for each of its cells, so that it can
still be read however version control merges those lines.
"""

import json
import re
from collections.abc import Container, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from tts_export.source.node import Node
from tts_export.source.text_file import read_text
from tts_export.source.yaml_file import parse_yaml
from tts_export.support.problems import Place, Problems

LOCK_FILE = "game.lock"
_VERSION = 1
_HEADING = """\
# Written by tts-export. It keeps each card in its cell, so that an edit changes only one sheet.
# Keep it with the game. Deleting it packs the sheets afresh, as `tts-export build --repack` does.
"""
_CONFLICT = re.compile(r"^(<{7}|={7}|>{7})", re.MULTILINE)
_REPACK = "run `tts-export build --repack` to pack the sheets afresh"


@dataclass(slots=True)
class LockedSheet:
    """Cards of one deck, card back, format and pack; or, with `existing`, a sheet that was made elsewhere.

    A card that has gone keeps its cell, which is left blank, and has it again if it returns.
    """

    key: int
    deck: str = ""
    back: str = ""
    format: str = ""
    pack: str = ""
    grid: str = ""
    existing: str = ""
    cells: list[str] = field(default_factory=list)


_TEXT_KEYS = ("existing", "pack", "deck", "back", "format", "grid")


class _DamagedError(Exception):
    pass


def read_lock(root: Path, problems: Problems) -> list[LockedSheet]:
    if not (root / LOCK_FILE).exists():
        return []
    text = read_text(root / LOCK_FILE, LOCK_FILE, problems) or ""
    if conflict := _CONFLICT.search(text):
        place = Place(LOCK_FILE, text.count("\n", 0, conflict.start()) + 1)
        problems.error(place, f"a merge left a conflict here; keep either side or both, or {_REPACK}")
        return []
    mistakes = Problems()
    try:
        node = parse_yaml(text, Place(LOCK_FILE), mistakes)
        if node is None or mistakes.has_errors:
            raise _DamagedError(next(iter(mistakes)).place)
        return _sheets(node, problems) if node.value is not None else []
    except _DamagedError as error:
        problems.error(error.args[0], f"this file is damaged; restore it, or {_REPACK}")
        return []


def last_built(root: Path, sheets: Iterable[LockedSheet]) -> dict[str, list[str]]:
    """The ids in each deck at the last build: those whose cells were not yet freed."""
    text = read_text(root / LOCK_FILE, LOCK_FILE, Problems()) if sheets else ""
    used = {line.strip() for line in (text or "").splitlines()}
    decks: dict[str, list[str]] = {}
    for sheet in sheets:
        decks.setdefault(sheet.deck, []).extend(name for name in sheet.cells if f"- {_quoted(name)}" in used)
    return decks


def _sheets(node: Node, problems: Problems) -> list[LockedSheet]:
    top = _mapping(node, "version")
    if _number(top["version"]) > _VERSION:
        problems.error(top["version"].place, f"a newer tts-export wrote this file; upgrade, or {_REPACK}")
        return []
    sheets: list[LockedSheet] = []
    for item in _list(top.get("sheets")):
        if sheets and not isinstance(item.value, dict):
            sheets[-1].cells.append(_text(item))
            continue
        keys = _mapping(item, "key")
        texts = {key: _text(keys[key]) for key in _TEXT_KEYS if key in keys}
        sheet = LockedSheet(_number(keys["key"]), **texts, cells=[])
        # A merge repeats the heading of a sheet whose grid both sides changed.
        if not sheets or sheet != replace(sheets[-1], grid=sheet.grid, cells=[]):
            sheets.append(sheet)
    return sheets


def _mapping(node: Node, needed: str) -> dict[str, Node]:
    if not isinstance(node.value, dict) or needed not in node.value:
        raise _DamagedError(node.place)
    return node.value


def _list(node: Node | None) -> list[Node]:
    if node is None or node.value is None:
        return []
    if not isinstance(node.value, list):
        raise _DamagedError(node.place)
    return node.value


def _text(node: Node) -> str:
    if isinstance(node.value, list | dict):
        raise _DamagedError(node.place)
    return node.value or ""


def _number(node: Node) -> int:
    if not re.fullmatch("[1-9][0-9]{0,5}", _text(node)):
        raise _DamagedError(node.place)
    return int(_text(node))


def lock_text(sheets: Iterable[LockedSheet], used: Container[tuple[int, int]]) -> str:
    """`used` holds the key and cell of each card that is still in the game."""
    lines = [f"{_HEADING}version: {_VERSION}", "sheets:"]
    for sheet in sheets:
        texts = (f"{key}: {_quoted(text)}" for key in _TEXT_KEYS if (text := getattr(sheet, key)))
        lines += ["", f"- {{key: {sheet.key}, {', '.join(texts)}}}"]
        for cell, name in enumerate(sheet.cells):
            lines.append(f"- {_quoted(name)}{'' if (sheet.key, cell) in used else '  # freed'}")
    return "\n".join(lines) + "\n"


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
