"""MoonSharp's own syntax and library. The expected values were measured on MoonSharp 2.0.0."""

import pytest

from tests.headless.saves import card, failure, save
from tts_export.headless import NotModelledError, ScriptError, Table


@pytest.mark.parametrize(
    ("lua", "value"),
    [
        ("return 1 != 2", True),
        ("return (1!=1 or '!=') .. [[ |x| ]] -- != ' |", "!= |x| "),
        ("return (|x| x + 1)(2)", 3),
        ("return (|| 7)()", 7),
        ("local f = |a, ...| select('#', ...) x = 3 return f(1, 2, 3) + x", 5),
        ("local t = {|x| x .. '|', |x| -x ^ 2, 3} return t[1]('a') .. t[2](3) .. #t", "a|-93"),
        (
            "local f = |x| function() if x then for i = 1, 2 do x = x + i end end return x end return f(1)()",
            4,
        ),
        ("local f = |s| s:upper():rep(2) --[[ | ]] .. '!=' return f 'a'", "AA!="),
        ("local f = |x| (|y| x - y) return f(5)(2)", 3),
        ("function f(a, b,) return b end return f(1, 2)", 2),
        (r"return '\u{e9}\u{1F600}\[\]\\u{41}'", "é😀[]\\u{41}"),
        ("return #${1, 2}", 2),
        ("if 1and 2 then return 3 end", 3),
        ("return 1;;", 1),
        ("x =\u3000\u00a01 return x", 1),
        ("local 수 = 2 t = {é = 3} function ж() return 수 * t['é'] end return _G['ж']()", 6),
    ],
)
@pytest.mark.parametrize("strict", [True, False])
def test_syntax_that_only_moonsharp_has(lua, value, strict):
    assert Table(save(lua=f"function test() {lua}\nend"), strict=strict).evaluate("test()") == value


def test_rewritten_source_keeps_its_lines():
    table = Table(save(lua="f = |x|\n x\n != 1 ; ;\n;\né = 1\nfunction g() error('here') end"))
    assert failure(table, "g()") == "Global:6: here"
    with pytest.raises(ScriptError, match=r"^Global:2: unexpected symbol near '\)'"):
        Table(save(lua="x = 1 != 2\n)"))
    with pytest.raises(ScriptError, match=r"^Global:1: "):
        Table(save(lua="f = |x"))


def test_a_limit_that_only_stock_lua_has_is_not_blamed_on_the_script():
    with pytest.raises(NotModelledError, match="too many local variables"):
        Table(save(lua=" ".join(f"local v{i}" for i in range(201))))


@pytest.mark.parametrize(
    ("options", "is_nil"),
    [({}, False), ({"strict": False}, True), ({"strict": False, "dead_is_nil": False}, False)],
)
def test_a_dead_reference_is_nil_by_default_unless_the_table_is_strict(options, is_nil):
    table = Table(save(card("a")), **options)
    table.evaluate("a = get('a') a.destruct()")
    table.step()
    assert table.evaluate("{a == nil, nil == a, a != nil, nil ~= a}") == [is_nil] * 2 + [not is_nil] * 2


def test_a_table_with_an_order_of_its_own_is_not_asked_about_nil():
    lua = (
        "t = setmetatable({}, {__le = error, __lt = error}) found = {t == nil, t ~= nil, nil == t, nil ~= t}"
    )
    assert Table(save(lua=lua), strict=False).evaluate("found") == [False, True, False, True]


@pytest.mark.parametrize(
    ("lua", "value"),
    [
        ("{('abc'):startsWith('ab'), ('abc'):startsWith('b')}", [True, False]),
        ("{('abc'):endsWith('bc'), ('abc'):endsWith('xabc')}", [True, False]),
        ("{string.contains('a.c', '.c'), string.contains('abc', '.c')}", [True, False]),
        ("{('aé✘'):unicode(1, 3)}", [97, 233, 10008]),
        ("string.char(10008, 65, 233)", "✘Aé"),
        ("string.sub('abc', nil, 2)", "ab"),
        ("pack(1, 2).n", 2),
        ("collectgarbage() == nil", True),
        ("table.insert({}, 5)[1]", 5),
        ("table.insert({1}, 7, nil)", [1, 7]),
        ("table.remove({}, 0) == nil", True),
        ("table.sort({2, 1})[1]", 1),
        ("({[4] = true, [5] = true})[math.random(5, 4)]", True),
    ],
)
def test_moonsharps_own_library_is_not_on_a_strict_table(lua, value):
    assert Table(save(), strict=False).evaluate(lua) == value
    assert failure(Table(save()), lua)
