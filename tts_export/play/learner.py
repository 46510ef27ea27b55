"""A bot that has learned which buttons lead to wins. practice.py teaches it."""

import functools
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tts_export.play.driver import Sight

# A button is at most e**5, or 150, times as likely as the game's hint has it, so chance keeps a say.
_STRONGEST = 5.0
_NUMBER = re.compile(r"\d+")

Feature = tuple[str, ...]


@dataclass(frozen=True)
class Learner:
    """Each feature of a button multiplies the game's weight for it by e to the power of its liking."""

    seats: tuple[str, ...]
    likings: Mapping[Feature, float] = field(default_factory=dict)
    name: str = "learner"

    def weights(self, sight: Sight) -> Sequence[float]:
        weights = []
        for option, found in zip(sight.options, self.features(sight), strict=True):
            liking = sum(self.likings.get(feature, 0) for feature in found)
            weights.append(option.weight * math.exp(max(-_STRONGEST, min(_STRONGEST, liking))))
        return weights

    def features(self, sight: Sight) -> list[list[Feature]]:
        """For each option: its action, its card or its words, and each action that it would pass over."""
        question = _general(_NUMBER.sub("#", sight.question), sight.seat, self.seats)
        actions = sorted({option.action for option in sight.options})
        listed = []
        for option in sight.options:
            # An answer that is a number means that number; elsewhere one is a price or a place.
            label = option.label if option.label.isdigit() else _NUMBER.sub("#", option.label)
            subject = option.card or _general(label, sight.seat, self.seats)
            found: list[Feature] = [(option.action, question, subject)]
            if option.action == "choose":
                found.append((option.action, question, "a card") if option.card else (option.action, subject))
            found += [(option.action, "", "before", other) for other in actions if other != option.action]
            listed.append(found)
        return listed


@functools.lru_cache(maxsize=10_000)
def _general(words: str, seat: str, seats: tuple[str, ...]) -> str:
    """The words as they would be from any seat."""
    return re.sub(rf"\b({'|'.join(seats)})\b", lambda name: "<me>" if name[0] == seat else "<rival>", words)
