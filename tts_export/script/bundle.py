"""Join Lua modules into one script, since TTS has no `require`."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from tts_export.script.call_lines import CALLER, with_call_lines
from tts_export.script.lean_lua import lean
from tts_export.script.lua_literal import literal, literal_in_lines
from tts_export.support import resources
from tts_export.support.kept import kept
from tts_export.support.problems import Place

_REQUIRE = re.compile(
    r'require\("((?:support|engine|table|memory|lending|play|bots|planner|overlay|check)\.[\w.]+)"\)'
)
_FIXED_SPENDING = re.compile(r"^ *work\.spend\(\d.*\)$", re.MULTILINE)
_FILES = re.compile(r'^modules\["data\.files"\] = function\(\) do\s+return (.*)', re.MULTILINE)
_FILE = re.compile(r'\{name="((?:[^"\\]|\\.)*)",first=(\d+),last=(\d+)\}')
_LOADER = """\
-- Written by tts-export. Edit the game's folder and build again; changes made here are lost.
local modules, loaded, work_left = {}, {}, 0
local function require(name)
  if not loaded[name] then
    local module = modules[name]()
    loaded[name] = { module }
    if type(module) == "table" and string.sub(name, 1, 5) ~= "data." then
      -- MoonSharp copies a field at each read, unless it was set from a variable.
      for key, value in next, module do
        module[key] = value
      end
    end
  end
  return loaded[name][1]
end
"""
# On the line that opens a game's own file, so that its line numbers hold.
_API = (
    'local rules, game = require("engine.api").rules, require("engine.api").game '
    f'local {CALLER} = require("engine.api").call_at'
)
_OWN_REQUIRE = 'local require = require("engine.api").requirer(require)'


def bundle(
    entries: list[str],
    data: Mapping[str, Any],
    scripts: Mapping[str, str],
    last_line: str,
    stand_ins: Mapping[str, str] | None = None,
    *,
    has_call_lines: bool = True,
    opening: str = "",
) -> str:
    """Our modules that `entries` need, the game's `scripts`, and each of `data` as the module `data.NAME`.

    `last_line` starts it all, and has `require` in reach. `stand_ins` are loaded in place of others.
    Without `has_call_lines` it is quicker, but an error may not name the game's own line.
    `opening` runs before each of the game's files, and can hide what they are given.
    """
    code, files = _code(entries, scripts, stand_ins or {}, has_call_lines, opening)
    parts = [code]
    for name, value in {**data, "files": files, "scripts": list(scripts)}.items():
        written = literal_in_lines(value) if isinstance(value, Mapping) else literal(value)
        parts.append(_module(f"data.{name}", f"return {written}"))
    return "".join([*parts, last_line, "\n"])


@kept()
def _code(
    entries: list[str],
    scripts: Mapping[str, str],
    stand_ins: Mapping[str, str],
    has_call_lines: bool,
    opening: str,
) -> tuple[str, list[dict[str, object]]]:
    """All that comes before the data, and the lines that each file has in it."""
    parts = [_LOADER]
    files = []
    line = _LOADER.count("\n") + 1
    ours = _gather([*entries, *(["engine.api"] if scripts else [])], stand_ins)
    sources = [(name, f"lua/{_file(stand_ins.get(name, name))}", "", text) for name, text in ours.items()]
    given = " ".join(filter(None, (_API, opening, _OWN_REQUIRE)))
    for name, file, before, text in [*sources, *((f, f, f" {given}", text) for f, text in scripts.items())]:
        is_marked = has_call_lines and name in scripts
        parts.append(_module(name, with_call_lines(text, line + 1) if is_marked else text, before))
        files.append({"name": file, "first": line + 1, "last": line + parts[-1].count("\n") - 1})
        line += parts[-1].count("\n")
    return "".join(parts), files


def source_of(script: str, line: int) -> Place | None:
    """Where a line of a bundle came from. Other Lua may stand before and after the bundle."""
    start, listed = script.find(_LOADER.partition("\n")[0]), _FILES.findall(script)
    if start >= 0 and listed:
        line -= script.count("\n", 0, start)
        for name, first, last in _FILE.findall(listed[-1]):
            if int(first) <= line <= int(last):
                return Place(re.sub(r"\\(\D)", r"\1", name), line - int(first) + 1)
    return None


def _module(name: str, text: str, opening: str = "") -> str:
    # MoonSharp fails on the result of a function that returns nothing, so each module returns something.
    return f"modules[{literal(name)}] = function(){opening} do\n{text.rstrip()}\nend return true end\n"


def module_source(name: str) -> str:
    return (resources.LUA / _file(name)).read_text(encoding="utf-8")


def _file(module: str) -> str:
    return f"{module.replace('.', '/')}.lua"


def _gather(entries: list[str], stand_ins: Mapping[str, str]) -> dict[str, str]:
    found: dict[str, str] = {}
    pending = list(entries)
    while pending:
        name = pending.pop()
        if name not in found:
            source = module_source(stand_ins.get(name, name))
            found[name], required = _prepared(source, has_frames="support.work" not in stand_ins)
            pending += required
    return dict(sorted(found.items()))


@lru_cache(maxsize=1024)
def _prepared(source: str, has_frames: bool) -> tuple[str, list[str]]:
    """A module as it is bundled, and those that it requires. Only TTS shares out its work among frames."""
    source = lean(source) if has_frames else _FIXED_SPENDING.sub("", source)
    return source, _REQUIRE.findall(source)
