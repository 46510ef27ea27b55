"""The planner, for a game among people. It thinks in a process of its own, on a copy of the game."""

import contextlib
import random
import time
from dataclasses import dataclass
from typing import NamedTuple

from lupa.lua52 import LuaError

from tts_export.play.driver import Lobby, PlayError
from tts_export.play.engine import Engine
from tts_export.play.live import LiveGame
from tts_export.play.planner import Planner, teach_planner
from tts_export.play.record import Json
from tts_export.play.setting import Setting

# People are waiting, so it practises for about this long, in up to so many games.
_PRACTICE_SECONDS, _FEWEST_GAMES, _MOST_GAMES = 4, 2, 200


class Position(NamedTuple):
    """A game so far: its `commands` since the lobby. `game` tells it from others."""

    game: str
    setting: Setting
    players: int
    options: Lobby
    planners: list[str]
    seed: int
    commands: list[Json]


@dataclass
class _Following:
    key: object
    game: LiveGame
    done: int = 0


class Thinker:
    """It keeps its lesson and its copy of the game from one move to the next."""

    def __init__(self) -> None:
        self._taught: tuple[object, Planner] | None = None
        self._following: _Following | None = None

    def move(self, position: Position) -> Json | None:
        """The first awaited bot's command; None if the planner can't work one out."""
        with contextlib.suppress(PlayError, LuaError):
            return self._caught_up(position).driver.call("planner.seated", "move", random.random) or None
        self._following = None
        return None

    def _caught_up(self, position: Position) -> LiveGame:
        key = position.game, position.planners
        if not self._following or self._following.key != key:
            planner = self._planner(position)
            game = LiveGame(Engine(position.setting.script), position.seed, keeps_ledger=True)
            game.driver.call(
                "planner.seated", "seat", position.planners, planner.lesson, planner.budget, position.seed
            )
            self._following = _Following(key, game)
        for command in position.commands[self._following.done :]:
            self._following.game.obey(command)
        self._following.done = len(position.commands)
        return self._following.game

    def _planner(self, position: Position) -> Planner:
        key = setting, players, options = position.setting, position.players, position.options
        if not self._taught or self._taught[0] != key:
            times = [time.monotonic()]
            planner = teach_planner(
                setting, players, options, _FEWEST_GAMES, played=lambda: times.append(time.monotonic())
            )
            games = min(_MOST_GAMES, int(_PRACTICE_SECONDS / max(times[-1] - times[-2:][0], 0.001)))
            self._taught = (
                key,
                teach_planner(setting, players, options, games) if games > _FEWEST_GAMES else planner,
            )
        return self._taught[1]
