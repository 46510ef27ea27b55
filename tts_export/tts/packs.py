"""A pack as a bag: a pile for each deck that it adds to, whose cards carry their own rules.

So a pack also works on a table that was built before it; lua/engine/cards/definitions.lua reads them.
"""

from collections.abc import Iterator, Mapping
from typing import Any, TypedDict

from tts_export.model.copies import number_cards
from tts_export.model.game import Deck, Game
from tts_export.rules.program import CompiledCard, CompiledStep, Program
from tts_export.tts.cards import Piles, Position
from tts_export.tts.furniture import Furniture
from tts_export.tts.memo import memo_prefix
from tts_export.tts.objects import Json

_DEFINITION_FORMAT = 1
_ESCAPES = str.maketrans({"\\": "\\e", "|": "\\p", "\n": "\\n", "\r": "\\r"})


class CardDefinition(TypedDict):
    facts: CompiledCard
    blocks: dict[str, list[CompiledStep]]


def empty_bags(furniture: Furniture) -> dict[str, Json]:
    """The bags that the layout has placed, by pack."""
    keyed = ((key.partition("#")[0], bag) for key, bag in furniture.components.items())
    return {name.removeprefix("pack:"): bag for name, bag in keyed if name.startswith("pack:")}


def fill_bag(
    bag: Json,
    pack: str,
    decks: Mapping[str, Deck],
    slug: str,
    maker: Piles,
    definitions: Mapping[str, CardDefinition],
) -> Json:
    piles = []
    for name, copies in number_cards(decks).items():
        pile = maker.pile(f"{pack}/{name}", decks[name], copies, Position(0, 1, 0, 180))
        for made, (card, _) in zip(pile.get("ContainedObjects") or [pile], copies, strict=True):
            if card.id in definitions:
                notes = f"tts-export card {_DEFINITION_FORMAT}\n{name}\n{encode(definitions[card.id])}"
                for side in (made, *made.get("States", {}).values()):
                    side["GMNotes"] = notes
        piles.append(pile)
    return bag | {"Memo": f"{memo_prefix(slug)}pack:{pack}", "ContainedObjects": piles}


def card_definitions(game: Game, program: Program | None) -> dict[str, CardDefinition]:
    """What the engine knows of each pack's card, with the lists of steps that it names."""
    if program is None:
        return {}
    found: dict[str, CardDefinition] = {
        card.id: {"facts": program["cards"][card.id], "blocks": {}}
        for card in game.cards.values()
        if card.pack
    }
    for name, block in program["blocks"].items() if found else ():
        section, *rest = name.split("/")
        owner = "/".join(rest[:2]).removesuffix("~reverse")
        if section == "cards" and owner in found:
            found[owner]["blocks"][name] = block
    return found


def encode(value: Any) -> str:
    """One line, as lua/support/codec.lua writes it. Fractions are left out, since no rule can use them."""
    return "|".join(_tokens(value))


def _tokens(value: Any) -> Iterator[str]:
    if isinstance(value, bool):
        yield "t" if value else "f"
    elif isinstance(value, int):
        yield f"n{value}"
    elif isinstance(value, str):
        yield f"s{value.translate(_ESCAPES)}"
    elif isinstance(value, Mapping):
        yield "{"
        for pair in value.items():
            if not isinstance(pair[1], float):
                yield from (token for part in pair for token in _tokens(part))
        yield "}"
    elif not isinstance(value, float):
        yield "["
        yield from (token for item in value for token in _tokens(item))
        yield "]"
