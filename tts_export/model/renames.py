"""Notice that a card with no `id` has been renamed, which makes it another card to saves."""

import difflib
import re
from collections.abc import Mapping, Sequence

from tts_export.model.game import Game
from tts_export.support.problems import Problems

_ALIKE = 0.7
_MOST_PAIRS = 10_000


def remedy(old_id: str) -> str:
    return f'to keep its identity in saves, give it "id: {old_id}"'


def is_alike(old: str, new: str) -> bool:
    """Whether two ids are nearly the same, and not just two of a numbered series."""
    is_series = re.sub(r"\d+", "", old) == re.sub(r"\d+", "", new)
    return not is_series and difflib.SequenceMatcher(None, old, new).ratio() >= _ALIKE


def warn_of_renames(game: Game, built: Mapping[str, Sequence[str]], problems: Problems) -> None:
    """`built` has each deck's ids at the last build. A new card is suspected for its name or its place."""
    known = {card for cards in built.values() for card in cards}
    for deck in game.decks.values():
        before = [card for card in built.get(deck.name, ()) if card and "~" not in card]
        now = [card.id for card in deck.cards]
        gone = [card for card in before if card not in game.cards]
        new = [card for card in now if card not in known and "id" not in game.cards[card].places]
        if not 0 < len(gone) * len(new) <= _MOST_PAIRS:
            continue
        runs = difflib.SequenceMatcher(None, before, now, autojunk=False).get_opcodes()
        in_place = [
            (before[a], now[c]) for kind, a, b, c, d in runs if kind == "replace" and b - a == d - c == 1
        ]
        for old, card in [*((old, card) for old in gone for card in new if is_alike(old, card)), *in_place]:
            if old in gone and card in new:
                gone.remove(old)
                new.remove(card)
                message = f'this seems to be "{old}" renamed; {remedy(old)} (a new card needs nothing)'
                problems.warning(game.cards[card].place, message, game.cards[card].name)
