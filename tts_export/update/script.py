"""Replace our script in a save, with the new rules and the save's own places."""

import re
from dataclasses import dataclass

from tts_export.script.data import read_data, with_data
from tts_export.script.lua_literal import literal
from tts_export.tts import panel
from tts_export.tts.global_script import write_script
from tts_export.tts.memo import memo_prefix
from tts_export.tts.objects import Json
from tts_export.tts.values import mappings, text
from tts_export.update.conflicts import Conflicts, find_conflicts
from tts_export.update.counter_names import renamed_counters, renamed_lines
from tts_export.update.edition import Edition
from tts_export.update.panel_xml import with_panel
from tts_export.update.places import Places, find_places

_MODULES = ("layout", "program", "boards")
_OURS = re.compile(r'^-- Written by tts-export\..*^require\("table\.main"\)\r?\n?', re.MULTILINE | re.DOTALL)
# lua/table/live.lua reads this global. It shares a line, so that no line's number changes.
_CARRIED = "ttsExportModule = require ttsExportXml = "
# For each card, runs of instance numbers as the script has them: a deck's spot, and the run's last number.
HomeRuns = dict[str, list[Json]]


@dataclass(frozen=True, slots=True)
class ScriptUpdate:
    """A fresh script, and what is known of the save's. `xml` is None if the save's cannot be read.

    `counters` has the new name of each that was renamed.
    """

    lua: str
    new: dict[str, Json]
    seats: list[str]
    mats: Json
    scenery: list[str]
    packs: Json
    counters: dict[str, str]
    homes: HomeRuns
    places: Places
    conflicts: Conflicts
    xml: str | None


def runs_our_script(save: Json, slug: str) -> bool:
    return f'memo_prefix="{memo_prefix(slug)}"' in text(save, "LuaScript")


def seats_in(lua: str) -> int:
    """How many seats the table of this script has; 0 if the script is not ours."""
    try:
        return len(read_data(lua, "layout")["seats"])
    except (ValueError, LookupError, TypeError):
        return 0


def plan_script(save: Json, edition: Edition) -> ScriptUpdate | None:
    """None if the save's script has been edited beyond our reading."""
    assert edition.rules.program is not None
    lua = write_script(edition.game, edition.rules, edition.layout, edition.table_objects).lua
    new = {module: read_data(lua, module) for module in _MODULES}
    if not _OURS.search(save["LuaScript"]):
        return None
    try:
        old = {module: read_data(save["LuaScript"], module) for module in _MODULES}
        homes = {card: list(facts["homes"]) for card, facts in old["program"]["cards"].items()}
        places = find_places(save, old, new, edition)
        counters = renamed_counters(old["program"], new["program"])
        conflicts = find_conflicts(text(save, "LuaScriptState"), old["program"], new["program"], counters)
        seats = old["layout"]["seats"]
        xml = with_panel(text(save, "XmlUI"), panel.xml(edition.rules.program, seats, edition.game.words))
        mats = old["layout"]["mats"]
        # The save keeps its mats and surface, though the game may have others now.
        scenery = [*old["layout"].get("scenery", ()), *dict(mats).values()]
        on_table = {text(each, "GUID") for each in mappings(save, "ObjectStates")}
        scenery = [*(guid for guid in new["layout"]["scenery"] if guid in on_table), *scenery]
        # Under another name, the game's bags have other GUIDs than the save's.
        bags = {pack: guid for guid, pack in old["layout"].get("packs", {}).items()}
        packs = {bags.get(pack, guid): pack for guid, pack in new["layout"]["packs"].items()}
        return ScriptUpdate(
            lua,
            new,
            seats,
            mats,
            list(dict.fromkeys(scenery)),
            packs,
            counters,
            homes,
            places,
            conflicts,
            xml,
        )
    except (ValueError, LookupError, TypeError):
        return None


def install(save: Json, update: ScriptUpdate, homes: HomeRuns) -> bool:
    """True if the script or its panel changed. What someone added around either of them stays."""
    assert update.xml is not None
    program = update.new["program"]
    cards = {card: facts | {"homes": homes[card]} for card, facts in program["cards"].items()}
    own = {"seats": update.seats, "spots": list(update.places.spots.values()), "mats": update.mats}
    own["bot_rows"] = panel.bot_rows(update.seats)
    lua = with_data(update.lua, "program", program | {"cards": cards})
    lua = with_data(
        lua, "layout", update.new["layout"] | own | {"scenery": update.scenery, "packs": update.packs}
    )
    lua = with_data(lua, "boards", update.places.boards)
    keys = {"LuaScript": _OURS.sub(lambda _: lua, save["LuaScript"]), "XmlUI": update.xml}
    state = text(save, "LuaScriptState")
    if lines := renamed_lines(state, update.counters):
        keys["LuaScriptState"] = "\n".join(lines.get(line, line) for line in state.split("\n"))
    changed = any(save.get(key) != value for key, value in keys.items())
    save.update(keys)
    return changed


def carries_xml(lua: str) -> bool:
    return f"\n{_CARRIED}" in lua


def carrying_xml(lua: str, xml: str) -> str:
    """A script that `install` has just written, made to set this XML whenever it loads."""
    before, _, after = lua.rpartition("\nttsExportModule = require\n")
    return f"{before}\n{_CARRIED}{literal(xml)}\n{after}"
