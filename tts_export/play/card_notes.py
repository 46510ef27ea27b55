"""What happened to each card in one game, and how much of that was chance."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from tts_export.play.bots import Decision


@dataclass(slots=True)
class CardNote:
    """One card and one seat.

    `luck` sums, over every moment at which the card could have been "taken", "drawn" or "played", 1 if it
    was less the chance that it would be. So it averages 0 however well the player was doing. `variance`
    sums the variances of those terms.
    """

    offered: int = 0
    taken: int = 0
    played: int = 0
    luck: dict[str, float] = field(default_factory=dict)
    variance: dict[str, float] = field(default_factory=dict)


class CardNotes:
    def __init__(self) -> None:
        self._notes: defaultdict[tuple[str, str], CardNote] = defaultdict(CardNote)

    def watch(self, decision: Decision) -> None:
        chances: defaultdict[tuple[str, str, str], float] = defaultdict(float)
        for choice, chance in zip(decision.choices, decision.chances, strict=True):
            if choice.button.card and choice.button.use:
                chances[choice.button.card, choice.seat, choice.button.use] += chance
        chosen = (decision.chosen.button.card, decision.chosen.seat, decision.chosen.button.use)
        for (card, seat, use), chance in chances.items():
            note, happened = self._notes[card, seat], (card, seat, use) == chosen
            note.offered += 1
            note.played += happened and use == "played"
            note.luck[use] = note.luck.get(use, 0) + happened - chance
            note.variance[use] = note.variance.get(use, 0) + chance * (1 - chance)

    def close(self, ledger: Mapping[str, Mapping[str, Any]]) -> dict[tuple[str, str], CardNote]:
        """The notes by card and seat, with what lua/memory/ledger.lua saw of moves and draws."""
        for seat, entries in ledger.items():
            for card, entry in entries.items():
                note = self._notes[card, seat]
                note.taken = entry["taken"]
                # A step can play a card with no button, and a game's own action with no event.
                note.played = max(note.played, entry["played"])
                note.luck["drawn"], note.variance["drawn"] = entry["luck"], entry["variance"]
        return dict(sorted(self._notes.items()))
