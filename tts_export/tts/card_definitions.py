"""The rules that a pack's card carries in its GMNotes; lua/engine/cards/definitions.lua reads them."""

from collections.abc import Iterator, Mapping
from typing import Any, TypedDict

from tts_export.model.game import Game
from tts_export.rules.program import CompiledCard, CompiledStep, Program

_ESCAPES = str.maketrans({"\\": "\\e", "|": "\\p", "\n": "\\n", "\r": "\\r"})


class CardDefinition(TypedDict):
    facts: CompiledCard
    blocks: dict[str, list[CompiledStep]]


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
