"""A game in memory that people play, a command at a time; see lua/memory/live.lua."""

import copy
import itertools
from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple, Self

from tts_export.headless.stream import Stream
from tts_export.play.driver import PlayError, Status
from tts_export.play.engine import Engine
from tts_export.play.in_memory import MemoryDriver
from tts_export.play.record import Json
from tts_export.play.setting import dice_seed

# Who gives the host's commands, since the host may have no seat or several.
HOST = "Host"
SPECTATOR = ""
Viewer = tuple[str, str]  # A seat or SPECTATOR, and a language.
_MODULE = "memory.live"
_view_numbers = itertools.count(1)


class Line(NamedTuple):
    """A message. With a `seat`, only that one was told. `is_seating` if it is about the lobby's bots."""

    text: str
    seat: str | None = None
    loud: bool = False
    translations: Mapping[str, str] = MappingProxyType({})
    is_seating: bool = False

    def said_in(self, language: str) -> str:
        return self.translations.get(language, self.text)


class Pause(NamedTuple):
    """A moment at which the rules waited for people to look, with the zones by viewer."""

    seconds: int
    zones: dict[Viewer, list[Json]]


class Outcome(NamedTuple):
    """`counters` are those that everyone can see, if a round has started or the game is over."""

    counters: list[tuple[str, str | None, int]]
    refusal: str
    errors: list[str]
    pauses: list[Pause]
    is_time_up: bool


class BotTurn(NamedTuple):
    """`undone` is new for each undo, until someone moves."""

    seat: str
    seconds: float
    undone: int | None = None


class LiveGame:
    """It starts in its lobby. The same seed and commands give the same game, as they do in a `Match`.

    Each line is also kept in the `languages`. A language that the script lacks reads as its own.
    """

    def __init__(
        self, engine: Engine, seed: int, keeps_ledger: bool = False, languages: Sequence[str] = ()
    ) -> None:
        self._languages = list(languages)
        game = engine.new_game(Stream(seed).s, dice_seed(seed), keeps_ledger=keeps_ledger)
        self.driver = MemoryDriver(engine, game, ())
        self.status: Status = self.driver.status()
        self.lines: list[Line] = []
        self._before = self.status, 0
        # By viewer and language: the number of the last view, and its zones by key.
        self._last_views: dict[tuple[str, str], tuple[int, dict[str, Json]]] = {}

    def obey(self, command: Json, viewers: Sequence[Viewer] = (), language: str = "") -> Outcome:
        """Raises PlayError if the rules had to be stopped, and the game is then as it was.

        A refusal is in `language`.
        """
        seats, theirs = [seat for seat, _ in viewers], [code for _, code in viewers]
        self._before = self.status, len(self.lines)
        try:
            done = self.driver.call(_MODULE, "obey", command, len(self.lines), seats, theirs, self._languages)
        except PlayError:
            self.take_back()
            raise
        is_seating = command["name"] == "bot" and self.status.stage == "lobby"
        said = [self._line(**line, is_seating=is_seating) for line in done["said"]]
        self.status = Status(**done["status"])
        self.lines += said
        pauses = [
            Pause(each["seconds"], dict(zip(viewers, each["zones"], strict=True))) for each in done["pauses"]
        ]
        counters = [
            (each["name"], each.get("seat"), each["value"]) for each in done["counters"] if "value" in each
        ]
        refusal = _refusal(command, done.get("result"), said, language)
        is_time_up = command["name"] == "tick" and done.get("result") is True
        return Outcome(counters, refusal, done["errors"], pauses, is_time_up)

    def _line(self, texts: Sequence[str] = (), **fields: Any) -> Line:
        """A game that was recorded with an earlier script has no `texts`."""
        return Line(**fields, translations=dict(zip(self._languages, texts, strict=False)))

    def take_back(self) -> None:
        """Forget the last command."""
        self.driver.call(_MODULE, "take_back")
        self.status, heard = self._before
        del self.lines[heard:]

    def view(self, viewer: str, language: str = "") -> Json:
        """A hidden card has a `secret`, which no player may be sent. Later views share its zones."""
        number, (known, before) = next(_view_numbers), self._last_views.get((viewer, language), (0, {}))
        view = dict(self.driver.call(_MODULE, "view", viewer, language, number, known))
        view["zones"] = [before[zone] if isinstance(zone, str) else zone for zone in view["zones"]]
        self._last_views[viewer, language] = number, {zone["key"]: zone for zone in view["zones"]}
        return view

    def bot_turn(self) -> BotTurn | None:
        turn = self.driver.call(_MODULE, "bot_turn")
        return BotTurn(**turn) if turn else None

    def bot_move(self, draw: Callable[[], float]) -> Json | None:
        """What the bot of `bot_turn` would do."""
        return self.driver.call(_MODULE, "bot_move", draw) or None

    def copy(self) -> Self:
        other = copy.copy(self)
        other.driver, other.lines, other._last_views = self.driver.copy(), [*self.lines], {}
        return other


def _refusal(command: Json, result: object, said: list[Line], language: str) -> str:
    """Not every command says how it went. One was refused if only its giver was told anything."""
    told = [line.said_in(language) for line in said if line.seat == command.get("by")]
    is_refused = result is False or (not result and len(told) == len(said))
    return " ".join(told) if is_refused else ""
