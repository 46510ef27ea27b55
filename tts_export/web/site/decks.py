"""What the deck builder needs to know of each deck that players build."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from tts_export.build.compiled import CompiledGame
from tts_export.model.card import Card
from tts_export.model.own_decks import MOST_CARDS
from tts_export.rules.printed import load_check
from tts_export.rules.program import Code
from tts_export.script.words import sentences
from tts_export.support.lua_tables import to_lua
from tts_export.support.problems import Problems
from tts_export.web.site.deck_rules import DeckRules
from tts_export.web.site.names import public_id
from tts_export.words import Words

# A name such as "2x Damage", which a line for two of "Damage" would be taken for.
_COUNT_IN_NAME = re.compile(r"^\W*(\d{1,3})\W*[x×]", re.IGNORECASE)


def own_decks(compiled: CompiledGame, problems: Problems) -> list[dict[str, Any]]:
    """As static/types.js describes them."""
    game, program, words = compiled.original, compiled.rules.program, compiled.game.words
    if not program:
        return []
    zones = {zone["name"]: zone for zone in program["zones"]}
    switches = {
        option["pack"]: words.text(option["label"]) for option in program["options"] if "pack" in option
    }
    found = []
    for deck in (each for each in game.decks.values() if each.built_from):
        zone, pool = zones[deck.name], game.decks[deck.built_from].cards
        tables = DeckRules(deck.name, pool, program["options"])
        rules = [
            tables.rule(_worded(refusal, words), condition, False) for refusal, condition in zone["requires"]
        ]
        rules += [
            tables.rule(_worded(refusal, words), condition, True)
            for refusal, condition in zone["requires_of_each"]
        ]
        for outline in (
            "".join("{card}" if part is None else part for part in r.outline) for r in rules if not r.cases
        ):
            message = f'the deck builder can\'t work out "{outline}", and leaves that rule to the table'
            problems.warning(deck.rules["requires"].place, message, deck.name)
        spellings = zones[deck.built_from]["spellings"]
        shown = compiled.game.decks[deck.built_from].cards
        if compiled.game.translation:  # A table in that language reads both names.
            spellings = {
                it.id: [*spellings.get(it.id, [own.name]), it.name]
                for own, it in zip(pool, shown, strict=True)
            }
        lines = _lines(shown, spellings)
        found.append(
            {
                "name": deck.name,
                "label": compiled.game.decks[deck.name].label,
                "most": MOST_CARDS,
                "pool": [
                    {"id": public_id(card.id), "line": line, "needs": switches.get(card.pack, "")}
                    for card, line in zip(pool, lines, strict=True)
                ],
                "lists": [
                    (words.text(name), [(public_id(c.id), c.copies) for c in cards])
                    for name, cards in deck.lists.items()
                ],
                "tallies": tables.tallies,
                "rules": rules,
            }
        )
    return found


def _worded(refusal: Code, words: Words) -> Code:
    """A translation may have the refusal's values in another order."""
    if not (isinstance(refusal, list) and refusal[0] == "words"):
        return words.text(refusal) if isinstance(refusal, str) else refusal
    outline = "".join(part if isinstance(part, str) else "{}" for part in refusal[1:])
    values = [part for part in refusal[1:] if not isinstance(part, str)]
    pieces = dict(sentences(words.texts, set())).get(outline)
    return ["words", *(values[it - 1] if isinstance(it, int) else it for it in pieces)] if pieces else refusal


def _lines(pool: Sequence[Card], spellings: Mapping[str, list[str]]) -> list[tuple[str, str]]:
    """What goes before and after each card's count, for the engine's reader to take it for that card."""
    lua, reader = load_check("deck_lines")
    program = {
        "zone": {"pool": {"endless": [card.id for card in pool], "spellings": spellings}},
        "endless": {card.id: "pool" for card in pool},
        "cards": {card.id: {"name": card.name} for card in pool},
    }
    reading = reader(to_lua(lua, program))
    risky = {int(found[1]) for card in pool if (found := _COUNT_IN_NAME.match(card.name))}
    counts = [count for count in {1, MOST_CARDS, *risky} if 0 < count <= MOST_CARDS]

    def is_read(card: Card, line: tuple[str, str], count: int) -> bool:
        entries, faults = reading.read(str(count).join(line), "pool")
        read = [(entry.id, entry["count"]) for entry in entries.values()]
        return not len(faults) and read == [(card.id, count)]

    def line_of(card: Card) -> tuple[str, str]:
        names = " ".join(reading.name(card.id).split()), card.id
        forms = [form for name in names for form in (("", f"x {name}"), (f"{name} x", ""))]
        return next((form for form in forms if all(is_read(card, form, n) for n in counts)), forms[-1])

    return [*map(line_of, pool)]
