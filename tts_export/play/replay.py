"""Run a recorded game again, to any of its steps."""

from collections.abc import Sequence

from tts_export.play.engine import Engine
from tts_export.play.live import LiveGame
from tts_export.play.record import Record

_BETWEEN_COPIES = 25


def step_ends(record: Record) -> list[int]:
    """For each step, how many entries lead up to it. Step 0 is just after Start.

    A refused move is no step of its own, and nor is a second of the timer, unless that ran out.
    """
    ends = [record.start]
    for count, entry in enumerate(record.entries[record.start :], record.start + 1):
        if (
            "command" not in entry
            or "refusal" in entry
            or (entry["by"] == "timer" and "time_up" not in entry)
        ):
            ends[-1] = count
        else:
            ends.append(count)
    return ends


class Replay:
    """`engine` has the rules that the game was played under. The record may grow meanwhile."""

    def __init__(self, engine: Engine, record: Record, languages: Sequence[str] = ()) -> None:
        self._record = record
        self._copies = {0: LiveGame(engine, record.header["seed"], languages=languages)}
        self._game, self._done = self._copies[0].copy(), 0

    def after(self, count: int) -> LiveGame:
        """The game after so many entries. The next call may change it."""
        nearest = max(done for done in self._copies if done <= count)
        if not nearest <= self._done <= count:
            self._game, self._done = self._copies[nearest].copy(), nearest
        for entry in self._record.entries[self._done : count]:
            if "command" in entry:
                self._game.obey(entry["command"])
            self._done += 1
            if self._done % _BETWEEN_COPIES == 0 and self._done not in self._copies:
                self._copies[self._done] = self._game.copy()
        return self._game
