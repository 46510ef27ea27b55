"""A game's script, loaded to play in memory."""

import functools
from collections.abc import Sequence
from typing import Any

import lupa.lua52

from tts_export.play.driver import PlayError, RunawayError
from tts_export.script.bundle import module_source
from tts_export.support.budget import MOST_BYTES, BudgetedLua, BudgetError
from tts_export.support.lua_tables import to_lua

_SCALARS = frozenset((str, int, bool, float))
_LONG = 250
# A program may keep any number of matches, so each adds this much to the limit on memory.
_BYTES_PER_MATCH = 1 << 20
_NO_MEMORY = "not enough memory"
_LOCATOR = """
local files = ...
return function(source, line)
  for index = source == "=script" and #files or 0, 1, -1 do
    local file = files[index]
    if string.sub(file.name, 1, 6) ~= "rules/" then
      return nil
    elseif line >= file.first and line <= file.last then
      return file.name, line - file.first + 1
    end
  end
end
"""


class Engine:
    """Plays any number of games at once; see lua/memory/main.lua. `script` must return its `require`."""

    def __init__(self, script: str) -> None:
        self._lua = BudgetedLua()
        self._lupa: Any = lupa.lua52
        self._state = self._lua.state
        self._unpack = self._state.eval("table.unpack")  # Before a game's Lua can replace it.
        self._most_bytes = MOST_BYTES
        self._script = self._lua.state.eval("load")(script, "=script", "t")
        self._state.execute(module_source("check.confine"))
        self._locate = self._lua.state.execute(_LOCATOR, self._script()("data.files"))
        self._load()

    def _load(self) -> None:
        self._require = self._script()
        self._members: dict[tuple[str, str], Any] = {}
        try:
            self._games = self._lua.run(self._locate, self._require, "memory.main")[0]
        except BudgetError as error:
            raise _runaway(error) from None
        self._call = self._games.call

    def _start_afresh(self) -> None:
        """Load the script anew, after a call was stopped midway. Games are plain data, and outlast that."""
        self._lua.state.set_max_memory(0)
        self._require("engine.state.store").rollback()
        self._games.put_down()
        self._load()
        self._lua.state.gccollect()
        self._lua.state.set_max_memory(self._most_bytes)

    def _allow_for_match(self) -> None:
        self._most_bytes += _BYTES_PER_MATCH
        self._lua.state.set_max_memory(self._most_bytes)

    def new_game(self, shuffler: int, seed: int, *, keeps_ledger: bool, for_bots: bool = False) -> Any:
        """A game in its lobby. It is a Lua value, good only for this engine's `call`."""
        if not keeps_ledger:
            self._allow_for_match()
        return self._games.new(shuffler, seed, keeps_ledger, for_bots)

    def copy(self, game: Any) -> Any:
        self._allow_for_match()
        return self._call(game, self._games.copy)[0]

    def table(self, items: Sequence[object]) -> Any:
        return self._state.table_from(items)

    def call(self, game: Any, module: str, function: str, *arguments: object) -> Any:
        """Call a function of a Lua module for one game. Raises PlayError if a rule fails meanwhile."""
        if (module, function) not in self._members:
            self._members[module, function] = self._require(module)[function]
        values = [to_lua(self._state, value) for value in arguments]
        result, failure = self._run(game, self._members[module, function], values)
        if failure:
            raise PlayError(f"Script error: {failure}")
        return self._plain(result)

    def _run(self, game: Any, function: Any, values: list[Any]) -> tuple[Any, Any]:
        """The function's result, and the first error that a rule raised."""
        try:
            result, failure = self._lua.run(self._locate, self._call, game, function, *values)
        except BudgetError as error:
            self._start_afresh()
            raise _runaway(error) from None
        except KeyboardInterrupt:
            self._start_afresh()
            raise
        if failure and failure.endswith(_NO_MEMORY):
            self._start_afresh()
            place = failure.removesuffix(_NO_MEMORY)
            raise RunawayError(f"Script error: {place}{BudgetError('memory').words('this rule')}")
        return result, failure

    def _plain(self, value: Any) -> Any:
        if self._lupa.lua_type(value) != "table":
            return value
        if (size := len(value)) > _LONG:
            return self._long_list(value, size)
        entries = dict(value.items())
        if not set(map(type, entries.values())).issubset(_SCALARS):
            entries = {key: self._plain(item) for key, item in entries.items()}
        if not entries or 1 in entries:
            return [entries[index] for index in range(1, len(entries) + 1)]
        return entries

    def _long_list(self, value: Any, size: int) -> list[Any]:
        """Slices are quicker to take from Lua than single items."""
        items: list[Any] = []
        for first in range(1, size + 1, _LONG):
            items += self._unpack(value, first, first + _LONG - 1)
        del items[size:]
        return items if set(map(type, items)).issubset(_SCALARS) else list(map(self._plain, items))


def _runaway(error: BudgetError) -> RunawayError:
    place = f"{error.file}:{error.line}: " if error.file else ""
    return RunawayError(f"Script error: {place}{error.words('this rule')}")


# Loading a script takes far longer than starting a game.
shared_engine = functools.lru_cache(maxsize=8)(Engine)
