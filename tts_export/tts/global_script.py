"""The mod's Global script and its XML UI."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from tts_export.layout import Layout
from tts_export.model.game import Deck, Game
from tts_export.rules.compiled import Rules
from tts_export.script.bundle import bundle
from tts_export.tts import panel
from tts_export.tts.board_data import board_data
from tts_export.tts.furniture import Furniture
from tts_export.tts.memo import memo_prefix, number_cards
from tts_export.tts.packs import empty_bags


class Script(NamedTuple):
    lua: str
    xml: str


def write_script(game: Game, rules: Rules, layout: Layout, furniture: Furniture) -> Script:
    if rules.program is None:
        return Script("", "")
    # From as far away as a mat is wide, it fills the space between the panel and the menu.
    sizes = (max(mat.box.width, 2 * mat.box.depth) for mat in layout.mats if mat.seat)
    data = {
        "program": with_homes(rules.program, starting_decks(game, layout)),
        "layout": {
            "memo_prefix": memo_prefix(game.slug),
            "seats": layout.colors,
            "spots": list(furniture.spots.values()),
            "mats": furniture.mat_guids,
            "mat_size": round(max(sizes, default=0)),
            "scenery": furniture.scenery,
            "packs": {bag["GUID"]: pack for pack, bag in empty_bags(furniture).items()},
            **panel.facts(rules.program),
        },
        "boards": board_data(layout, furniture.components),
    }
    # Tests and tools reach the modules through this one global. It is no part of the Lua API.
    lua = bundle(["table.main"], data, rules.scripts, 'ttsExportModule = require\nrequire("table.main")')
    return Script(lua, panel.xml(rules.program, layout.colors))


def starting_decks(game: Game, layout: Layout) -> dict[str, Deck]:
    """The deck that lies on each spot before Start, when the packs' cards are still in their bags."""
    own = {
        name: replace(deck, cards=cards)
        for name, deck in game.decks.items()
        if (cards := tuple(card for card in deck.cards if not card.pack))
    }
    return {spot.key: own[spot.zone] for spot in layout.spots.values() if spot.zone in own}


def with_homes(program: Mapping[str, Any], decks: Mapping[str, Deck]) -> dict[str, Any]:
    """Tell the engine which copies of each card start in which deck, so that it can put them back."""
    homes: dict[str, dict[str, int]] = {}
    for spot, numbered in number_cards(decks).items():
        for card, instance in numbered:
            homes.setdefault(card.id, {})[spot] = instance
    cards = {
        name: {**facts, "homes": [{"spot": spot, "last": last} for spot, last in homes.get(name, {}).items()]}
        for name, facts in program["cards"].items()
    }
    return {**program, "cards": cards}
