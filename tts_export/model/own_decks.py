"""Decks that each player builds from an endless one, and the ready-made lists for them."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from tts_export.model.card import Card
from tts_export.model.game import Deck
from tts_export.source.node import Node, entries
from tts_export.support.problems import Problems, first_few, unknown

# lua/engine/decks/reading.lua has the same limit for a pasted list.
MOST_CARDS = 500


def with_lists(
    deck: Deck,
    node: Node,
    decks: Mapping[str, Deck],
    pick: Callable[[Node, str], tuple[Card, ...] | None],
    problems: Problems,
) -> Deck:
    """`node` is the deck as typed. `pick` gives a list's cards, or None if a mistake leaves them in doubt."""
    keys = entries(node)
    if not deck.built_from:
        for key in sorted(keys.keys() & {"lists", "requires"}):
            message = f'"{key}" is for a deck that players build; add "built_from", and remove "cards"'
            problems.error(keys[key].place, message, deck.name)
        return deck
    for key in sorted(keys.keys() & {"cards", "back", "endless"}):
        message = f'its cards come from "{deck.built_from}"; give "{key}" there, and remove it here'
        problems.error(keys[key].place, message, deck.name)
    pool = decks.get(deck.built_from)
    if not (pool and pool.endless):
        endless = [name for name, other in decks.items() if other.endless]
        not_endless = f'"{deck.built_from}" must be an endless deck; add "endless: true" to it'
        unnamed = unknown("deck", deck.built_from, endless, 'declare one with "endless: true"')
        problems.error(keys["built_from"].place, not_endless if pool else unnamed, deck.name)
        return deck
    lists, allowed = {}, {card.id for card in pool.cards}
    if "lists" in keys and not isinstance(keys["lists"].value, dict | None):
        problems.error(
            keys["lists"].place, "each of the lists needs a name, as in Wolves: [4x Wolf]", deck.name
        )
    for name, listed in entries(keys.get("lists")).items():
        cards = pick(listed, name) if listed.value else ()
        if strangers := [card.name for card in cards or () if card.id not in allowed]:
            message = f'"{pool.name}" lacks {first_few(strangers, 4)}; add to it, or take from this list'
            problems.error(listed.place, message, name)
        elif cards is not None and not 0 < (size := sum(card.copies for card in cards)) <= MOST_CARDS:
            problems.error(listed.place, f"this list has {size} cards; give it 1 to {MOST_CARDS}", name)
        lists[name] = cards or ()
    return replace(deck, lists=lists)
