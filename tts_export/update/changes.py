"""What an update did to a save."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tts_export.model.game import Game
from tts_export.update.matching import Copy, shown_name


class CardCount(NamedTuple):
    """Some copies of one card."""

    id: str
    name: str
    copies: int


class Rename(NamedTuple):
    """`kind` is "game", "counter" or "language". A game's names are its slugs."""

    kind: str
    old: str
    new: str


@dataclass(frozen=True, slots=True)
class Changes:
    """What was done, and then what `add`, `remove` and `copies` would do but were not asked to."""

    matched: int
    updated: tuple[CardCount, ...]
    added: tuple[CardCount, ...]
    removed: tuple[CardCount, ...]
    script: bool
    restored: int
    new: tuple[CardCount, ...]
    retired: tuple[CardCount, ...]
    # `copies` is how many are missing, and below 0 if there are too many.
    miscounted: tuple[CardCount, ...]
    ambiguous: tuple[str, ...]
    renamed: tuple[Rename, ...]
    # The copies that `updated` counts, and whether the save is of the mod that the game was extracted from.
    refreshed: tuple[Copy, ...]
    is_the_mod: bool

    @property
    def any(self) -> bool:
        return bool(
            self.updated or self.added or self.removed or self.script or self.restored or self.renamed
        )


def tally(copies: Sequence[Copy], game: Game) -> tuple[CardCount, ...]:
    """A card that the game no longer has goes by its name in the save."""
    names = {copy.id: shown_name(copy.sides[0]) for copy in copies}
    names |= {card: game.cards[card].name for card in names if card in game.cards}
    return tuple(CardCount(card, names[card], n) for card, n in Counter(c.id for c in copies).items())
