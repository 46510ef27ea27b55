"""Loading a state takes work in proportion to its size, at MoonSharp's prices."""

import re

import lupa.lua52
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tts_export.script.bundle import bundle

# MoonSharp copies the subject of each search, and counts a list whenever its length is wanted.
METER = """
work = 0
function length(value)
  work = work + (type(value) == "table" and #value or 0)
  return #value
end
local function charge(library, names, price)
  for name in names:gmatch("%a+") do
    local real = library[name]
    library[name] = function(...)
      work = work + price(real, ...)
      return real(...)
    end
  end
end
local function size(_, subject) return #subject end
charge(table, "insert remove concat unpack", size)
charge(string, "sub", function(real, ...) return #real(...) end)
charge(string, "find match gsub gmatch", size)
debug.sethook(function() work = work + 100 end, "", 100)
"""
STATES = {
    "many lines": lambda size: "\n".join(f"[|skey {n}|{{|shp|n{n}|snote|sKočka|}}|]" for n in range(size)),
    "one long list": lambda size: "[|skey|[|" + "|".join(f"sРыцарь {n}" for n in range(size)) + "|]|]",
    "one long text": lambda size: "[|skey|s" + "騎士\\n" * size + "|]",
}
TEXT = lupa.lua52.LuaRuntime().execute(bundle(["support.text"], {}, {}, 'return require("support.text")'))


def work_to_load(state):
    script = bundle(["engine.state.store"], {}, {}, 'return require("engine.state.store")')
    lua = lupa.lua52.LuaRuntime()
    lua.execute(METER)
    store = lua.execute(re.sub(r"#([\w.]+)", r"length(\1)", script))
    before = lua.globals().work
    store.load(state)
    work = lua.globals().work - before
    assert store.save() == state
    return work


@pytest.mark.parametrize("shape", STATES)
def test_ten_times_the_state_takes_ten_times_the_work(shape):
    small, large = STATES[shape](300), STATES[shape](3000)
    assert work_to_load(large) / len(large) < 1.1 * work_to_load(small) / len(small)


@given(st.lists(st.tuples(st.sampled_from(["a", "č", "騎", "😀"]), st.integers(0, 300)), min_size=1))
def test_long_text_is_split_at_each_separator(runs):
    pieces = [character * count for character, count in runs]
    assert list(TEXT.split("|".join(pieces), "|").values()) == pieces


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("12", 12),
        (" +7 ", 7),
        ("-3", -3),
        ("Р5", None),
        ("1а", None),
        ("1,5", None),
        ("", None),
        ("9" * 20, None),
    ],
)
def test_only_digits_are_a_whole_number(typed, number):
    assert TEXT.whole_number(typed) == number
