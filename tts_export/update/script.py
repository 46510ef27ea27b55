"""Replace our script in a save, with the new rules and the save's own places. Its state is not touched."""

import re
from dataclasses import dataclass
from xml.parsers import expat

from tts_export.script.data import read_data, with_data
from tts_export.script.lua_literal import literal
from tts_export.tts import panel
from tts_export.tts.global_script import write_script
from tts_export.tts.memo import memo_prefix
from tts_export.tts.objects import Json
from tts_export.tts.values import text
from tts_export.update.edition import Edition
from tts_export.update.places import Places, find_places
from tts_export.update.progress import Breaks, find_breaks
from tts_export.update.stock import Homes

_MODULES = ("layout", "program", "boards")
_OURS = re.compile(r'^-- Written by tts-export\..*^require\("table\.main"\)\r?\n?', re.MULTILINE | re.DOTALL)
# lua/table/live.lua reads this global. It shares a line, so that no line's number changes.
_CARRIED = "ttsExportModule = require ttsExportXml = "


@dataclass(frozen=True, slots=True)
class Rewrite:
    """A fresh script, and what is known of the save's. `xml` is None if the save's cannot be read."""

    lua: str
    new: dict[str, Json]
    seats: list[str]
    mats: Json
    homes: Homes
    places: Places
    breaks: Breaks
    xml: str | None


def runs_our_script(save: Json, slug: str) -> bool:
    return f'memo_prefix="{memo_prefix(slug)}"' in text(save, "LuaScript")


def prepare(save: Json, edition: Edition) -> Rewrite | None:
    """None if the save's script has been edited beyond our reading."""
    assert edition.rules.program is not None
    lua = write_script(edition.game, edition.rules, edition.layout, edition.furniture).lua
    new = {module: read_data(lua, module) for module in _MODULES}
    if not _OURS.search(save["LuaScript"]):
        return None
    try:
        old = {module: read_data(save["LuaScript"], module) for module in _MODULES}
        homes = {card: list(facts["homes"]) for card, facts in old["program"]["cards"].items()}
        places = find_places(save, old, new, edition)
        breaks = find_breaks(text(save, "LuaScriptState"), old["program"], new["program"])
        seats = old["layout"]["seats"]
        xml = _with_panel(text(save, "XmlUI"), panel.xml(edition.rules.program, seats))
        return Rewrite(lua, new, seats, old["layout"]["mats"], homes, places, breaks, xml)
    except (ValueError, LookupError, TypeError):
        return None


def install(save: Json, rewrite: Rewrite, homes: Homes) -> bool:
    """True if the script or its panel changed. What someone added around either of them stays."""
    assert rewrite.xml is not None
    program = rewrite.new["program"]
    cards = {card: facts | {"homes": homes[card]} for card, facts in program["cards"].items()}
    own = {"seats": rewrite.seats, "spots": list(rewrite.places.spots.values()), "mats": rewrite.mats}
    lua = with_data(rewrite.lua, "program", program | {"cards": cards})
    lua = with_data(lua, "layout", rewrite.new["layout"] | own)
    lua = with_data(lua, "boards", rewrite.places.boards)
    keys = {"LuaScript": _OURS.sub(lambda _: lua, save["LuaScript"]), "XmlUI": rewrite.xml}
    changed = any(save.get(key) != value for key, value in keys.items())
    save.update(keys)
    return changed


def carries_xml(lua: str) -> bool:
    return f"\n{_CARRIED}" in lua


def carrying_xml(lua: str, xml: str) -> str:
    """A script that `install` has just written, made to set this XML whenever it loads."""
    before, _, after = lua.rpartition("\nttsExportModule = require\n")
    return f"{before}\n{_CARRIED}{literal(xml)}\n{after}"


def _with_panel(xml: str, ours: str) -> str | None:
    """Put our panel where the old one is, since the order decides what is drawn on top."""
    if ours in xml.replace("\r\n", "\n"):
        return xml
    pieces = _pieces(xml)
    if pieces is None:
        return None
    is_ours = [not piece.startswith("<!--") and "ttsExport" in piece for piece in pieces]
    at = is_ours.index(True) if any(is_ours) else len(pieces)
    kept = [piece for piece, old in zip(pieces, is_ours, strict=True) if not old]
    return "\n".join([*kept[:at], ours, *kept[at:]])


def _pieces(xml: str) -> list[str] | None:
    """The outermost elements and comments, as they were typed."""
    source = f"<all>{xml}</all>".encode(errors="replace")
    parser = expat.ParserCreate("utf-8")
    starts = [len("<all>")]
    depth = 0

    def mark(*_: object) -> None:
        if depth == 1:
            starts.append(parser.CurrentByteIndex)

    def enter(name: str, attributes: object) -> None:
        nonlocal depth
        mark()
        depth += 1

    def leave(name: str) -> None:
        nonlocal depth
        depth -= 1

    parser.StartElementHandler, parser.EndElementHandler, parser.CommentHandler = enter, leave, mark
    try:
        parser.Parse(source, True)
    except expat.ExpatError:
        return None
    ends = [*starts[1:], -len("</all>")]
    pieces = (source[start:end].decode().strip() for start, end in zip(starts, ends, strict=True))
    return [piece for piece in pieces if piece]
