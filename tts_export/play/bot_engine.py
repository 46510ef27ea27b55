"""The engine for whole games of bots: quick, but with no word on what went wrong.

It runs on LuaJIT where lupa has that, and its script doesn't keep track of the game's own lines. So a game
that meets any trouble here is played again by `Engine`, from the same seed.
"""

import functools
import importlib
import importlib.util
import re
from collections.abc import Iterable
from typing import Any

from tts_export.play.driver import PlayError
from tts_export.play.engine import Engine
from tts_export.script.bundle import module_source
from tts_export.support.budget import MOST_BYTES

# lupa's wheels for macOS have no LuaJIT. Its Lua 5.3 and later have integers, which would change games.
INTERPRETERS = tuple(name for name in ("luajit21", "lua52") if importlib.util.find_spec(f"lupa.{name}"))

# A local is quicker to read than a global.
_GLOBALS = "ipairs, math, next, pairs, pcall, string, table, tostring, type"
_LOAD = f'return assert(load("local {_GLOBALS} = {_GLOBALS} " .. ..., "=script"))'

# It is run before the sandbox takes `debug` away.
_INSPECT = """
local getinfo, getupvalue = debug.getinfo, debug.getupvalue
return function(own)
  local info = getinfo(own, "Su")
  info.upvalues = {}
  for index = 1, info.nups do
    info.upvalues[index] = select(2, getupvalue(own, index))
  end
  return info
end
"""

# What LuaJIT takes otherwise than Lua 5.2 and with no error, and what could get round the watchdog.
_UNSUITED = re.compile(
    r"\b(?:_ENV|_G|_VERSION|__len|__i?pairs|__gc|x?pcall|coroutine|collectgarbage|rep|goto|load(?:string)?)\b"
)


def suits(scripts: Iterable[str]) -> bool:
    """Whether a game with this Lua of its own can be played here."""
    return not any(map(_UNSUITED.search, scripts))


class BotEngine(Engine):
    """Raises PlayError if the script can't be loaded, and in place of any other error in Lua."""

    def __init__(self, script: str, interpreter: str = INTERPRETERS[0]) -> None:
        self._lupa = importlib.import_module(f"lupa.{interpreter}")
        self._source = script
        # A limit would take LuaJIT's own, far quicker allocator away. No text of its can pass 2 GB.
        self._limit = MOST_BYTES if interpreter == "lua52" else None
        self._load()

    def _load(self) -> None:
        self._state = self._lupa.LuaRuntime(
            register_eval=False, register_builtins=False, max_memory=self._limit
        )
        self._members, self._unpack = {}, self._state.eval("table.unpack or unpack")
        try:
            script = self._state.execute(_LOAD, self._source)
            has_lua = script()("data.scripts")[1] is not None
            self._renew = self._state.execute(module_source("memory.watchdog"), has_lua)
            inspect = self._state.execute(_INSPECT)
            self._state.execute(module_source("check.confine"))
            self._require = script()
            self._games = self._require("memory.main")
            self._games.hurry(self._renew, inspect)
        except self._lupa.LuaError as error:
            raise PlayError(str(error)) from None
        self._call = self._games.call

    def new_game(self, shuffler: int, seed: int, *, keeps_ledger: bool, for_bots: bool = False) -> Any:
        return self._watched(self._games.new, shuffler, seed, keeps_ledger, for_bots)

    def _run(self, game: Any, function: Any, values: list[Any]) -> tuple[Any, Any]:
        result, failure = self._watched(self._call, game, function, *values)
        return result, failure

    def _watched(self, function: Any, *values: Any) -> Any:
        try:
            self._renew()
            result = function(*values)
            self._renew()
        except self._lupa.LuaError as error:
            self._load()
            raise PlayError(str(error)) from None
        return result


@functools.lru_cache(maxsize=8)
def shared_bot_engine(script: str) -> BotEngine | None:
    """None if there is no script, or it is beyond LuaJIT's limits, such as 60 upvalues in a function."""
    try:
        return BotEngine(script) if script else None
    except PlayError:
        return None
