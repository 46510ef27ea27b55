"""A game with no table: the engine alone, which is fast enough for thousands of games."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from lupa.lua52 import LuaRuntime, lua_type

from tts_export.headless.stream import Stream
from tts_export.play.match import Button, Match, PlayError, Said, Sight

# The line itself stays, so that errors keep their line numbers.
_FRAME_BUDGET = re.compile(r"^ *work\.spend\(.*\)$", re.MULTILINE)
_SCALARS = frozenset((str, int, bool, float))


class Engine:
    """A loaded script, in which one game after another can be played.

    A `hurried` one plays the same games faster, but can only list buttons and press them.
    """

    def __init__(self, script: str, hurried: bool = False) -> None:
        script = _FRAME_BUDGET.sub("", script) if hurried else script
        self._lua = LuaRuntime(register_eval=False, register_builtins=False)
        self._probe = self._lua.eval("load")(script, "=script")()
        if hurried:
            self.call("hurry")

    def call(self, function: str, *arguments: object) -> Any:
        values = (
            self._lua.table_from(value, recursive=True) if isinstance(value, dict | list) else value
            for value in arguments
        )
        found = self._probe[function]
        return _plain(found(*values) if lua_type(found) == "function" else found)


def _plain(value: Any) -> Any:
    if lua_type(value) != "table":
        return value
    entries = {key: item if type(item) in _SCALARS else _plain(item) for key, item in value.items()}
    if not entries or 1 in entries:
        return [entries[index] for index in range(1, len(entries) + 1)]
    return entries


class MemoryMatch(Match):
    def __init__(self, engine: Engine, seats: Sequence[str], seed: int) -> None:
        self.seats = seats
        self._engine = engine
        engine.call("reset", Stream(seed).s, seed)

    def probe(self, function: str, *arguments: object) -> Any:
        return self._engine.call(function, *arguments)

    def _checked(self, function: str, *arguments: object) -> None:
        if failures := self.probe(function, *arguments):
            raise PlayError(f"Script error: {failures[0]}")

    def _obey(self, name: str, seat: str = "", **details: object) -> None:
        by = seat or self.seats[0]
        self._checked("obey", {"name": name, "by": by, "seat": by, "admin": not seat, **details})

    def start(self, options: Mapping[str, int]) -> None:
        for name, steps in options.items():
            for _ in range(abs(steps)):
                self._obey("option", option=name, step=1 if steps > 0 else -1)
        self._obey("start", seats=list(self.seats), seated=list(self.seats))

    def buttons(self, seat: str) -> list[Button]:
        listed = self.probe("buttons", seat)
        return [Button(b["label"], b["refusal"], b["action"] == "end", bool(b["typed"])) for b in listed]

    def sight(self, seat: str) -> Sight:
        return self._probed_sight(seat)

    def press(self, seat: str, index: int, typed: str = "") -> None:
        self._checked("press", seat, index + 1, typed)

    def undo(self, seat: str) -> None:
        self._obey("undo", seat)

    def host(self, tool: str) -> None:
        self._obey(tool)

    def wait(self, seconds: int) -> None:
        for _ in range(seconds):
            self._obey("tick")

    def reload(self) -> None:
        self.probe("reload")

    def arrange(self, items: Sequence[Mapping[str, Any]]) -> None:
        self._checked("arrange_now", list(items))

    @property
    def said(self) -> list[Said]:
        return [Said(line["words"], line.get("seat")) for line in self.probe("said")]
