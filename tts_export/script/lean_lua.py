"""Rewrite our own Lua to do the same, in the same lines, with less garbage in MoonSharp.

docs/reference/measurements.md says what MoonSharp allocates for. The games' own Lua is not rewritten.
"""

import re

# A global costs twice what a local does.
_GLOBALS = "math, next, pairs, pcall, string, table, type"

_SPEND = re.compile(r"^( *)work\.spend\((.*)\)$", re.MULTILINE)
_SPEND_INLINE = r"\1work.left = work.AMOUNTS[work.left - (\2)] or work.spend(\2)"

_IPAIRS = re.compile(r"^( *)for (\w+), (\w+) in ipairs\((.*)\) do$", re.MULTILINE)
# An item is nearly always true, which costs less to test than whether it is nil.
_COUNTED = (
    r"\1local ipairs_list = \4 for \2 = 1, 1e9 do local \3 = ipairs_list[\2] "
    r"if \3 then elseif \3 == nil then break end"
)

# A call whose key has text in it that could hide a bracket, or brackets within brackets, stays a call.
_KEY = r"""(?:[^()\n"']|"[\w~:]*"|\([^()\n"']*\))+"""
_GET = re.compile(rf"(?<!function )(?<![\w.])store\.get\(({_KEY})\)")
_GET_INLINE = r'store[store.recall.reader and "noted" or "values"][\1]'

# Functions that nearly always give what a table holds for their argument. A name can be read twice.
_TABLE_OF = {"zones.parse": "zones.parsed", "engine.spot": "engine.parsed", "text.number": "text.NUMBERS"}
_LOOKUP = re.compile(rf"(?<=\S )(?<!function )({'|'.join(map(re.escape, _TABLE_OF))})\(([\w.]+)\)")

# `not` and `~=` make a value, and `else` makes none. Only a last branch can take an `else`.
_OPERAND = rf"""(?:"[\w ]*"|(?:\[[\w.]+\]|\({_KEY}\)|[\w.])+)"""
_NEGATED = re.compile(
    rf"^(( *)(?:else)?if )(?:not ({_OPERAND})|({_OPERAND}) ~= ({_OPERAND})) then$"
    r"(?=\n(?:(?:\2 .*)?\n)*\2end$)",
    re.MULTILINE,
)


def _with_else(found: re.Match[str]) -> str:
    return f"{found[1]}{found[3] or f'{found[4]} == {found[5]}'} then else"


def _looked_up(found: re.Match[str]) -> str:
    return f"({_TABLE_OF[found[1]]}[{found[2]}] or {found[0]})"


def lean(source: str) -> str:
    """The result needs a local `work_left` in reach, and the store of lua/engine/state/store.lua."""
    source = _SPEND.sub(_SPEND_INLINE, source).replace("work.left", "work_left")
    source = _LOOKUP.sub(_looked_up, _NEGATED.sub(_with_else, source))
    source = _GET.sub(_GET_INLINE, _IPAIRS.sub(_COUNTED, source))
    return f"local {_GLOBALS} = {_GLOBALS} {source}"
