"""Starts the simulator, which is written in Lua so that a script's calls never cross into Python."""

import functools
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tts_export.headless import bytecode
from tts_export.headless.errors import NotModelledError, RefusedError, RunawayScriptError, ScriptError
from tts_export.headless.xml_ui import parse_for_lua

# Stands in for the web: from a method, an address and a body, to a status and a text.
Web = Callable[[str, str, str], tuple[int, str] | None]

_ERRORS = {"not_modelled": NotModelledError, "runaway": RunawayScriptError}
_HERE = Path(__file__).parent
_MOST_BYTES = 2_000_000_000
_START = b"""
local module, of_json, of_script, facts, parse, poll, web = ...
-- A table seldom lives long, so looking for garbage less often saves more than it costs.
collectgarbage("setpause", 400)
local loaded = {}
function require(name)
  if loaded[name] == nil then
    loaded[name] = assert(load(module(name)))() or false
  end
  return loaded[name]
end
local bytecode = require("bytecode")
bytecode.of_json, bytecode.of_script = of_json, of_script
require("world").facts = bytecode.decode(facts)
require("ui").parse = function(xml) return parse(xml) end
require("meter").poll = poll
require("world").web = web
return require("bridge")
"""


@functools.cache
def _source(module: bytes) -> bytes:
    return (_HERE / "lua" / f"{module.decode().replace('.', '/')}.lua").read_bytes()


def _module(name: bytes) -> bytes:
    return bytecode.of_module(_source(name), b"@headless/" + name) or _source(name)


@functools.cache
def _facts() -> bytes:
    return encode(json.loads((_HERE / "members.json").read_bytes()))


def encode(value: object) -> bytes:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=_plain)
    return text.encode("utf-8", "replace")


def _ask(web: Web, *request: bytes) -> bytes | None:
    """The status, which is 0 if the request fails, then a space and the text."""
    method, url, body = (part.decode("utf-8", "replace") for part in request)
    try:
        answer = web(method, url, body)
    except OSError as error:
        answer = 0, str(error)
    return f"{answer[0]} {answer[1]}".encode("utf-8", "replace") if answer else None


class Runtime:
    """One Lua state, holding one table."""

    def __init__(self, web: Web | None = None) -> None:
        from lupa.lua52 import LuaRuntime

        from tts_export.support.budget import poll

        self._lua = LuaRuntime(
            encoding=None, register_eval=False, register_builtins=False, max_memory=_MOST_BYTES
        )
        ask = web and functools.partial(_ask, web)
        self._bridge = self._lua.execute(
            _START, _module, bytecode.of_json, bytecode.of_script, _facts(), parse_for_lua, poll, ask
        )

    def call(self, command: str, *arguments: object) -> Any:
        """Run a command of lua/bridge.lua, and raise whatever went wrong in scripts meanwhile."""
        __tracebackhide__ = True
        return self.call_encoded(command, encode(arguments), len(arguments))

    def call_encoded(self, command: str, arguments: bytes, count: int) -> Any:
        __tracebackhide__ = True
        reply = self._bridge(command.encode(), arguments, count)
        if isinstance(reply, bytes):
            return json.loads(reply.decode("utf-8", "replace"))
        raise reply[0] or _failure(json.loads(reply[1].decode("utf-8", "replace")))


def _plain(value: object) -> object:
    raise TypeError(f"the table takes plain JSON values, not {value!r}")


def _failure(failure: dict[str, Any]) -> Exception:
    if "crash" in failure:
        return RuntimeError(f"the headless table itself failed: {failure['crash']}")
    if not failure["errors"]:
        return RefusedError(failure["refused"])
    first, *others = failure["errors"]
    error = _ERRORS.get(first.get("kind"), ScriptError)(first["message"])
    callers = "".join(f"\n  from {place}" for place in first.get("places", [])[1:])
    error.add_note(f"in frame {first['frame']}{callers}")
    for other in others:
        error.add_note(f"and then {other['message']}")
    return error
