"""What designers and players write stays text."""

import json

import lupa.lua52
from hypothesis import given
from hypothesis import strategies as st

from tests.play.rig import rig_fixture
from tests.table.market import GAME, Market
from tts_export.script.bundle import bundle
from tts_export.script.lua_literal import literal

NAMES = ['"Run!" ]] \\ [b][ff0000]', "Tea & <b>Biscuits</b> <3", 'Łowca | "..os.exit().."']
rig = rig_fixture(
    {
        "game.yaml": GAME.replace("coins: {per", 'coins: {label: "<i>R&D</i>", per'),
        "cards/goods.yaml": json.dumps([{"name": name, "cost": 1, "points": 1} for name in NAMES]),
    }
)
TEXT = st.text(st.characters(exclude_categories=["Cs"]))
DATA = st.recursive(
    st.integers(-(10**13), 10**13) | st.booleans() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=8,
)
LUA = lupa.lua52.LuaRuntime()
CODEC = LUA.execute(bundle(["support.codec"], {}, {}, 'return require("support.codec")'))


def plain(value):
    if lupa.lua52.lua_type(value) != "table":
        return value
    entries = {key: plain(item) for key, item in value.items()}
    return [entries[index + 1] for index in range(len(entries))] if 1 in entries else entries or None


def without_empties(value):
    if isinstance(value, list):
        return [without_empties(item) for item in value] or None
    return {k: without_empties(v) for k, v in value.items()} or None if isinstance(value, dict) else value


@given(DATA)
def test_data_survives_the_script_and_the_saved_state(data):
    loaded = LUA.eval(literal(data))
    line = CODEC.encode(loaded)
    assert "\n" not in line
    assert plain(loaded) == plain(CODEC.decode(line)) == without_empties(data)


def test_names_are_not_read_as_markup(rig):
    market = Market(rig)
    assert [market.table.ui.text(f"White_offer_{number}") for number in (1, 2, 3)] == [
        'Buy "Run!" ]] \\ [b][ff0000] (1 < i>R&D< /i>)',
        "Buy Tea & < b>Biscuits< /b> <3 (1 < i>R&D< /i>)",
        'Buy Łowca | "..os.exit().." (1 < i>R&D< /i>)',
    ]
    market.white.press('Buy "Run!"')
    assert 'White buys "Run!"  ] ] \\ [ b ][ ff0000 ] for 1 <i>R&D</i>.' in market.table.chat
    market.table.reload()
    market.settle()
    assert 'White buys "Run!" ]] \\ [b][ff0000] for' in market.table.ui.text("log")
