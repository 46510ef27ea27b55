"""The Lua that is rewritten for MoonSharp does what it did, in the same lines."""

import lupa.lua52
import pytest

from tts_export.script.lean_lua import lean
from tts_export.support import resources

AROUND = """
local said = {}
local function say(value) said[#said + 1] = tostring(value) end
local text = { NUMBERS = { "one" } }
function text.number(number) return text.NUMBERS[number] or "many" end
local store = { recall = {}, values = { a = 1, ["a)"] = 2 }, noted = { a = "noted" } }
function store.get(key) return store[store.recall.reader and "noted" or "values"][key] end
%s
return table.concat(said, " ")
"""
CASES = {
    "a list ends at nil, not at false": (
        "for at, item in ipairs({ 1, false, 3, nil, 5 }) do\n  say(at .. tostring(item))\nend",
        "11 2false 33",
    ),
    "a list can grow meanwhile": (
        "local list = { 1 }\nfor _, item in ipairs(list) do\n  list[2] = 2\n  say(item)\nend",
        "1 2",
    ),
    "loops within loops": (
        "for _, row in ipairs({ { 1, 2 }, {}, { 3 } }) do\n"
        "  for _, row in ipairs(row) do\n    say(row)\n  end\nend",
        "1 2 3",
    ),
    "a last branch": (
        "for n = 1, 3 do\n  if n == 1 then\n    say('a')\n  elseif n ~= 2 then\n    say('b')\n  end\nend",
        "a b",
    ),
    "a branch with another after it": (
        "if not said then\n  say('a')\nelse\n  if not said.x then\n    say('b')\n  end\nend",
        "b",
    ),
    "a part of a condition": (
        "if not said.x and said.y then\n  say('a')\nend\nif not (said.x or said.y) then\n  say('b')\nend",
        "b",
    ),
    "a lookup": (
        "for n = 1, 2 do\n  local word = text.number(n)\n  text.number(n)\n  say(word)\nend",
        "one many",
    ),
    "the store": (
        'say(store.get("a"))\nsay(store.get("a)"))\nstore.recall.reader = {}\nsay(store.get(("a")))',
        "1 2 noted",
    ),
}


@pytest.mark.parametrize(("lines", "expected"), CASES.values(), ids=CASES)
def test_it_does_the_same(lines, expected):
    source, lua = AROUND % lines, lupa.lua52.LuaRuntime()
    assert lean(lines).count("\n") == lines.count("\n")
    assert not lean(lines).endswith(lines)
    assert (lua.execute(source), lua.execute(lean(source))) == (expected, expected)


def test_work_waits_just_when_it_would_have():
    source = (resources.LUA / "support" / "work.lua").read_text(encoding="utf-8")
    spending = """
    local step, steps = 0, {}
    local thread = coroutine.create(function()
      while true do
        step = step + 1
        work.spend(step % 3 == 0 and 1500.5 or 2500)
      end
    end)
    for frame = 1, 3 do
      work.resume(thread)
      steps[frame] = step
    end
    return table.concat(steps, " ")
    """
    source = source.removesuffix("return work\n") + spending
    lua = lupa.lua52.LuaRuntime()
    assert lua.execute(source) == lua.execute(f"local work_left {lean(source)}") == "4 8 12"
