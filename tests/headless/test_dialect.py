"""Where MoonSharp is not Lua 5.2. The expected values were measured on MoonSharp 2.0.0 and Berserk's fork."""

import re

import pytest

from tests.headless.saves import failure, save
from tts_export.headless import ScriptError, Table

FAULTS = """
    function raise(level) error("x", level) end
    function caller(level) raise(level) end
    function index() local none = nil return none.field end
    function again() error(select(2, pcall(index)), 0) end"""
POSITIONS = {
    "Global:(2,9-20): x",
    "Global:(2,9): x",
    "Global:(2,9-3,4): x",
    "(Global: line 2, cols 9-20): x",
    "(Global: line 2, col 9): x",
    "(Global: line 2, col 9 - line 3, col4): x",
}


@pytest.mark.parametrize("level", ["nil", "0", "1", "2", "3"])
def test_the_level_of_an_error_is_ignored(level):
    table = Table(save(lua=FAULTS), strict=False)
    assert table.evaluate(f"select(2, pcall(caller, {level}))") == "Global:(2,9-20): x"
    assert failure(table, f"caller({level})") == "Global:2: x"


@pytest.mark.parametrize(
    ("catch", "start"),
    [
        ("pcall(index)", "Global:(4,9-20): attempt to index"),
        ("pcall(again)", "Global:(5,9-20): Global:(4,9-20): attempt to index"),
        ("xpcall(index, function(message) return '!' .. message end)", "!Global:(4,9-20): attempt"),
        ("coroutine.resume(coroutine.create(index))", "Global:(4,9-20): attempt to index"),
        ("pcall(coroutine.wrap(index))", "Global:(4,9-20): attempt to index"),
        ("pcall(function() assert(false, 'x') end)", "evaluate:(1,9-20): x"),
        ("pcall(function() spawnObject() end)", "evaluate:(1,9-20): a call to TTS was given a wrong"),
        ("pcall(string.rep)", "bad argument #1"),
    ],
)
def test_what_a_script_catches(catch, start):
    assert Table(save(lua=FAULTS), strict=False).evaluate(f"select(2, {catch})").startswith(start)


def test_the_seed_picks_a_scripts_position_format_but_not_pythons():
    seen = set()
    for seed in range(1, 31):
        table = Table(save(lua=FAULTS), seed)
        seen.add(caught := table.evaluate("select(2, pcall(raise))"))
        table.step(5)
        table.reload()
        assert table.evaluate("select(2, pcall(raise))") == caught
        with pytest.raises(ScriptError) as raised:
            table.evaluate("again()")
        assert re.match("Global:5: Global:4: attempt to index", str(raised.value))
    assert seen == POSITIONS


def test_an_overflow_that_passes_through_pcall_keeps_its_plain_position():
    assert failure(Table(save()), "local function f() return 1 + f() end pcall(f)") == "stack overflow"


@pytest.mark.parametrize(
    "lua",
    [
        "('Kočka'):gsub('%s+', '_')",
        "('Ůl'):match('[a-z]+')",
        "('šach'):gsub('a', 'A')",
        "('šach'):match('a')",
        "('ach'):gsub('š', '')",
        "('Рыцарь а'):find('[0-9]')",
        "('Рыцарь'):gmatch('[^ ]+')",
        "('騎士'):match('^.')",
        "('Kočka'):gsub('%a+', { Ko = 'x' })",
        "('Kočka'):gsub('.', { ['č'] = 'c' })",
        "('abc'):find('', 10)",
        "('abc'):match('x*', 10)",
        "table.sort({ 'a_b', 'a1' })",
        "table.sort({ 'ab', 'a-c' })",
        "table.sort({ 'a', 'A' })",
        "table.sort({ 'čaj', 'dub' })",
        "('%5.1f'):format(2.25)",
        "('%.2f'):format(1.005)",
        "('%.0f'):format(-0.2)",
        "('%e'):format(5)",
        "('%s'):format(1 / 3)",
        "('%5s'):format('č')",
        *(f"tonumber('{text}')" for text in ["(5)", "5+", "5 -", "Infinity", "-Infinity", "NaN", "1e400"]),
    ],
)
def test_another_answer_stops_only_a_strict_table(lua):
    assert "differs in TTS's Lua" in failure(Table(save()), f"pcall(function() _ = {lua} end)")
    Table(save(), strict=False).evaluate(f"local _ = {lua}")


@pytest.mark.parametrize(
    ("lua", "value"),
    [
        ("('Kočka'):find('%s', 1, true)", None),
        ("('Kočka'):find('\\r')", None),
        ("('Kočka'):match('^(.*)$')", "Kočka"),
        ("('Kočka\\n'):gsub('[%c\\\\]', { ['\\n'] = '!', ['\\r'] = '?' })", "Kočka!"),
        ("('abc'):find('c', 10)", None),
        ("('%.1f %s %s'):format(2.26, 1.5, 'č')", "2.3 1.5 č"),
        ("{ tonumber('1e2'), tonumber(' 5 '), tonumber('.5'), tonumber('(a)') }", [100, 5, 0.5]),
        ("{ tostring(math.huge), math.huge == 1 / 0 }", ["1.79769313486232E+308", False]),
    ],
)
def test_what_is_safe_passes_a_strict_table(lua, value):
    assert Table(save()).evaluate(f"local v = {lua} return v") == value


def test_text_that_both_put_in_one_order_may_be_sorted():
    lua = "t = { 'rock-2', 'rock', 'rock-10', 'a b', 'ab', 'ab' } table.sort(t) return t"
    assert Table(save()).evaluate(lua) == ["a b", "ab", "ab", "rock", "rock-10", "rock-2"]
