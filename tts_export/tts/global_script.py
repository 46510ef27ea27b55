"""The mod's Global script and its XML UI."""

from typing import NamedTuple

from tts_export.layout import Layout
from tts_export.layout.homes import starting_decks, with_homes
from tts_export.layout.result import MAT_THICKNESS
from tts_export.model.game import Game
from tts_export.rules.compiled import Rules
from tts_export.script.bundle import bundle
from tts_export.script.words import for_table
from tts_export.tts import panel
from tts_export.tts.board_data import board_data
from tts_export.tts.memo import memo_prefix
from tts_export.tts.packs import empty_bags
from tts_export.tts.table_objects import TableObjects


class Script(NamedTuple):
    lua: str
    xml: str


def write_script(game: Game, rules: Rules, layout: Layout, table_objects: TableObjects) -> Script:
    if rules.program is None:
        return Script("", "")
    # From as far away as a mat is wide, it fills the space between the panel and the menu.
    sizes = (max(mat.box.width, 2 * mat.box.depth) for mat in layout.mats if mat.seat)
    program = with_homes(rules.program, starting_decks(game, layout))
    if layout.larger:
        program["larger_table"] = {
            "count": len(layout.seats),
            "save": layout.larger[0].title(game.title, game.words),
        }
    words = for_table(program, game.words)
    data = {
        **words.data,
        "program": program,
        "layout": {
            "memo_prefix": memo_prefix(game.slug),
            **({"language": game.translated_to} if game.translation else {}),  # For `update` and `push`.
            "seats": layout.colors,
            "spots": list(table_objects.spots.values()),
            "mats": table_objects.mat_guids,
            "mat_bounds": {
                table_objects.mat_guids[mat.seat]: {
                    "x": mat.box.width,
                    "y": MAT_THICKNESS,
                    "z": mat.box.depth,
                }
                for mat in layout.mats
                if mat.seat
            },
            "mat_size": round(max(sizes, default=0)),
            "scenery": table_objects.scenery,
            "packs": {bag["GUID"]: pack for pack, bag in empty_bags(table_objects).items()},
            **panel.facts(rules.program, layout.colors, game.words),
        },
        "boards": board_data(layout, table_objects.components),
    }
    # Tests and tools reach the modules through this one global. It is no part of the Lua API.
    start = 'ttsExportModule = require\nrequire("table.main")'
    lua = bundle(["table.main"], data, rules.scripts, start, words.stand_ins)
    # The panel shows no card or step, so an edit of one leaves it as it was.
    return Script(lua, panel.xml({**rules.program, "cards": {}, "blocks": {}}, layout.colors, game.words))
