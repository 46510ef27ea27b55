"""A game with no table: the engine alone, which is fast enough for thousands of games."""

from collections.abc import Mapping, Sequence
from typing import Any

from tts_export.play.driver import Button, Driver, Said, Sight, for_bots, read_sight
from tts_export.play.engine import Engine


class MemoryDriver(Driver):
    """`game` is one of the engine's, and the first of `seats` is the host."""

    def __init__(self, engine: Engine, game: Any, seats: Sequence[str]) -> None:
        self.seats = seats
        self._engine, self._game = engine, game
        self._said_before_load: list[Said] = []
        # The keys of the offers that each seat has seen since the game last changed.
        self._keys: dict[str, dict[int, str]] = {}

    def call(self, module: str, function: str, *arguments: object) -> Any:
        return self._engine.call(self._game, module, function, *arguments)

    def probe(self, function: str, *arguments: object) -> Any:
        self._keys.clear()
        return self.call("check.in_memory", function, *arguments)

    def read(self, function: str, *arguments: object) -> Any:
        return self.call("play.sight", function, *arguments)

    def obey(self, name: str, seat: str = "", **details: object) -> Any:
        """Give the engine a command from a seat, or with none from the host."""
        by = seat or self.seats[0]
        return self.command({"name": name, "by": by, "seat": by, "admin": not seat, **details})

    def command(self, command: Mapping[str, Any]) -> Any:
        self._keys.clear()
        return self.call("engine.main", "obey", command)

    def hold_still(self) -> None:
        """Nothing happens by itself in memory."""

    def table(self, items: Sequence[object]) -> Any:
        """A list that Lua can read, for a function that Lua calls."""
        return self._engine.table(items)

    def copy(self) -> "MemoryDriver":
        return MemoryDriver(self._engine, self._engine.copy(self._game), self.seats)

    def turn_option(self, name: str, step: int) -> None:
        self.obey("option", option=name, step=step)

    def paste(self, seat: str, key: str, typed: str) -> None:
        self.obey("offer", seat, key=key, typed=typed)

    def press_start(self) -> None:
        self.obey("start", seats=list(self.seats), seated=list(self.seats))

    def _offers(self, seat: str) -> list[dict[str, Any]]:
        return list(self.read("view", seat, ["offers"])["offers"])

    def buttons(self, seat: str) -> list[Button]:
        return [
            Button(each["label"], each.get("refusal", ""), each["action"] == "end", "typed" in each)
            for each in self._offers(seat)
        ]

    def sight(self, seat: str) -> Sight:
        sight, self._keys[seat] = read_sight(seat, self.read("legal", seat))
        return for_bots(sight)

    def press(self, seat: str, index: int, typed: str = "") -> None:
        key = self._keys.get(seat, {}).get(index) or self._offers(seat)[index]["key"]
        self.obey("offer", seat, key=key, typed=typed)

    def drag(self, seat: str, card: str, to: str) -> None:
        move = {"card": card, "from": self.call("memory.port", "find", card), "to": to}
        if to in self.seats:
            self.obey(
                "drag", seat, **{**move, "to": "", "side": to}
            )  # There is no bare table to leave it on.
        elif self.obey("drag", seat, **move) == "free":
            self.call("memory.port", "move", [move])
            self.obey("look_again")

    def flip(self, seat: str, card: str) -> None:
        self.obey("flip", seat, card=card, at=self.call("memory.port", "find", card))

    def undo(self, seat: str) -> None:
        self.obey("undo", seat)

    def host(self, tool: str) -> None:
        self.obey(tool)

    def wait(self, seconds: int) -> None:
        for _ in range(seconds):
            self.obey("tick")

    def reload(self) -> None:
        self._said_before_load = self.said
        self.call("memory.main", "load", self.call("memory.main", "save"))

    def arrange(self, items: Sequence[Mapping[str, Any]]) -> None:
        self.probe("arrange_now", list(items))

    @property
    def fault(self) -> str:
        return self._game.fault or ""

    @property
    def said(self) -> list[Said]:
        since = self.read("transcript")
        return [*self._said_before_load, *(Said(line["text"], line.get("seat")) for line in since)]
