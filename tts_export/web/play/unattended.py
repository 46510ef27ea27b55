"""What happens by itself in a game: the timer's seconds, and the bots' moves."""

import pickle
import random
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from tts_export.play.driver import PlayError
from tts_export.play.live import BotTurn
from tts_export.play.record import Json
from tts_export.play.thinking import Position, Thinker
from tts_export.support.processes import Worker
from tts_export.web.play.requests import RefusedError
from tts_export.web.play.sitting import Sitting

# After a bot's move has failed, so that it doesn't fill the record.
_SECONDS_TO_TRY_AGAIN = 5


class _PlannerProcess:
    """It starts when it is first needed, and again if it dies."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._worker: Worker | None = None
        self._is_closed = False

    def ask(self, position: Position) -> Future[Json | None]:
        return self._thread.submit(self._move, position)

    def _move(self, position: Position) -> Json | None:
        try:
            self._worker = self._worker or Worker(Thinker.__module__)
            moves = (
                []
                if self._is_closed
                else self._worker.run(pickle.dumps(partial(map, Thinker().move)), [position])
            )
        except (OSError, EOFError, pickle.UnpicklingError):
            self._end()
            return None
        return moves[0] if moves else None

    def _end(self) -> None:
        if worker := self._worker:
            self._worker = None
            worker.kill()
            worker.close()

    def close(self) -> None:
        self._is_closed = True
        if worker := self._worker:
            worker.kill()
        self._thread.shutdown(cancel_futures=True)
        self._end()


@dataclass
class _Plan:
    """A bot's coming move. A planner's `thought` holds only while the game has had these `changes`."""

    turn: BotTurn
    since: float
    held: float
    thought: Future[Json | None] | None = None
    changes: int = -1


class Unattended:
    """For the room's thread. `wake` is called from another, when a planner has chosen."""

    def __init__(self, wake: Callable[[], None], seed: int | None) -> None:
        self._wake, self._draw = wake, random.Random(seed).random
        self._planner = _PlannerProcess()
        self._plan: _Plan | None = None
        self._sitting: Sitting | None = None
        self._next_tick: float | None = None
        self._not_before = 0.0

    def close(self) -> None:
        self._planner.close()

    def stop(self) -> None:
        self._plan = self._next_tick = None

    def look(self, sitting: Sitting, planners: Sequence[str], players: int) -> None:
        """Call it after each change. Only an undo starts a bot's wait again, or people could hold it up."""
        if sitting is not self._sitting:
            self._sitting = sitting
            self.stop()
        now, turn = time.monotonic(), sitting.game.bot_turn()
        is_timed = sitting.game.status.timed and sitting.game.status.stage == "playing"
        self._next_tick = (self._next_tick or now + 1) if is_timed else None
        if not turn or not self._plan or self._plan.turn.undone != turn.undone:
            self._plan = turn and _Plan(turn, now, 0)
        if not (turn and (plan := self._plan)):
            return
        plan.held += sum(pause.seconds for pause in sitting.pauses)
        if turn.seat not in planners:
            plan.thought = None
        elif not plan.thought or plan.changes != sitting.changes or plan.turn.seat != turn.seat:
            if plan.thought:
                plan.thought.cancel()
            plan.thought, plan.changes = (
                self._planner.ask(_position(sitting, planners, players)),
                sitting.changes,
            )
            plan.thought.add_done_callback(lambda _: self._wake())
        plan.turn = turn

    def _times(self, pace: float) -> Iterator[tuple[float, Callable[[Sitting], None]]]:
        if self._next_tick:
            yield self._next_tick, self._tick
        if (plan := self._plan) and (not plan.thought or plan.thought.done()):
            yield max(plan.since + pace * (plan.turn.seconds + plan.held), self._not_before), self._move

    def seconds_left(self, pace: float) -> float | None:
        return min((max(due - time.monotonic(), 0) for due, _ in self._times(pace)), default=None)

    def act(self, pace: float) -> bool:
        """Do one thing that is due, and say whether there was any."""
        due = next((act for when, act in self._times(pace) if when <= time.monotonic()), None)
        if due and self._sitting:
            due(self._sitting)
        return due is not None

    def _tick(self, sitting: Sitting) -> None:
        # A computer that was asleep must not run the whole timer out at once.
        self._next_tick = max((self._next_tick or 0) + 1, time.monotonic() + 0.5)
        with suppress(RefusedError):
            sitting.obey("timer", {"name": "tick"})

    def _move(self, sitting: Sitting) -> None:
        plan, self._plan = self._plan, None
        planned = plan.thought.result() if plan and plan.thought else None
        with suppress(RefusedError, PlayError):
            command = planned or sitting.game.bot_move(self._draw)
            if command and not sitting.obey("planner" if planned else "bot", command):
                return
        self._not_before = time.monotonic() + _SECONDS_TO_TRY_AGAIN


def _position(sitting: Sitting, planners: Sequence[str], players: int) -> Position:
    record = sitting.record
    return Position(
        str(record.path),
        sitting.edition.setting,
        players,
        record.lobby(),
        [*planners],
        record.header["seed"],
        record.commands,
    )
