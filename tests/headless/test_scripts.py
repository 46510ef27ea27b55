import json
from pathlib import Path

import pytest

from tests.headless.saves import card, deck, failure, piles, save, thing
from tts_export import headless
from tts_export.headless import NotModelledError, ScriptError, Table

FACTS = json.loads((Path(headless.__file__).parent / "members.json").read_text(encoding="utf-8"))


def test_a_member_that_tts_lacks_and_one_that_we_lack_raise_differently():
    table = Table(save(card("a")))
    assert failure(table, "get('a').getNickname") == "cannot access field getNickname of userdata<LuaObject>"
    assert failure(table, "get('a').mine = 1") == "cannot access field mine of userdata<LuaObject>"
    assert failure(table, "get('a').type = 'x'") == "cannot assign to field type of userdata<LuaObject>"
    assert table.evaluate("{type(get('a')), (pcall(function() return UI.nothing end))}") == [
        "userdata",
        False,
    ]
    for lua, name in [("get('a').moveToHandStash()", "Object.moveToHandStash"), ("flipTable()", "flipTable")]:
        with pytest.raises(NotModelledError) as raised:
            table.evaluate(f"pcall(function() {lua} end)")
        assert (
            str(raised.value) == f"evaluate:1: {name} exists in TTS, but the headless table does not model it"
        )


def test_our_names_are_those_of_the_api(shared):
    api = json.loads((shared / "tts" / "api.json").read_text(encoding="utf-8"))
    extra = api["undocumented"]
    undocumented = {
        "Object": {*extra["Object"], "sendToHand"},
        "Color": set(extra["Color"]),
        "Base": {name for name in extra["globals"] if "." not in name},
    }
    for name, facts in api["classes"].items():
        if facts["access"] != "handlers":
            assert set(FACTS["members"][name].split()) == {*facts["members"], *undocumented.get(name, ())}
    assert {tag: set(names.split()) for tag, names in FACTS["xml_elements"].items()} == {
        tag: set(names) for tag, names in api["xml"]["elements"].items()
    }
    table = Table(save())
    for colour, rgb in api["enums"]["player_colors"].items():
        assert table.evaluate(f"{{Color.{colour}:get()}}") == [*rgb, 1]


def test_scripts_see_no_global_that_tts_lacks():
    library = """_G _VERSION assert bit32 coroutine error getmetatable ipairs math next os pairs pcall
        rawequal rawget rawlen rawset select setmetatable string table tonumber tostring type
        unpack xpcall"""
    expected = f"{library} {FACTS['members']['Base']} {FACTS['statics']} json self Global get"
    found = Table(save()).evaluate("local t = {} for k in pairs(_G) do t[#t + 1] = k end return t")
    assert set(found) == set(expected.split())


def test_an_error_names_its_line_and_leaves_the_table_usable():
    lua = """
        function f()
          get('a').setName({})
        end
        Wait.frames(f, 3) Wait.frames(function() ran = true end, 3)"""
    table = Table(save(card("a"), lua=lua))
    with pytest.raises(ScriptError) as raised:
        table.step(10)
    assert str(raised.value) == "Global:3: the text for setName must be a string, but is table"
    assert (table.frame, table.evaluate("ran")) == (3, True)


def test_a_syntax_error_raises_on_load():
    with pytest.raises(ScriptError, match=r"^Card a:2: unexpected symbol near '\)'"):
        Table(save(card("a", LuaScript="x = 1\n)")))


@pytest.mark.parametrize(
    ("lua", "message"),
    [
        ("local function f() return 1 + f() end pcall(f)", "stack overflow"),
        (
            "coroutine.resume(coroutine.create(function() tonumber('zz', 16) end))",
            "cannot read this in base 16",
        ),
        ("xpcall(string.find, print, 'a', '%f[a]')", "crashes the pattern matcher"),
        ("pcall(function() while true do end end)", "TTS would freeze"),
    ],
)
def test_errors_that_escape(lua, message):
    table = Table(save())
    assert message in failure(table, lua + " reached = true")
    assert table.evaluate("reached") is None


@pytest.mark.parametrize(
    ("lua", "message"),
    [
        ("('%d%% %s'):format(1, true)", "bad argument #3 to 'format' (string expected, got boolean)"),
        ("table.remove({}, 1)", "bad argument #2 to 'remove' (position out of bounds)"),
        ("error({})", "bad argument #1 to 'error' (string expected, got table)"),
        ("tostring((function() end)())", "bad argument #1 to 'tostring' (value expected)"),
        ("table.sort({2, 2}, function(a, b) return a <= b end)", "invalid order function for sorting"),
        ("local t = {a=1} for k in pairs(t) do t[k] = nil t.b = 1 end", "invalid key to 'next'"),
        ("json.parse('[-1]')", "json.parse rejects negative numbers"),
        ("JSON.decode('{bad')", "the text is not valid JSON at character 2"),
        ("JSON.encode({self})", "JSON.encode cannot encode a userdata"),
    ],
)
def test_what_moonsharp_rejects(lua, message):
    assert failure(Table(save(), strict=False), lua).startswith(message)


@pytest.mark.parametrize(
    "lua",
    [
        "table.insert({}, 1, nil)",
        "table.sort({{}, {}}, function() return false end)",
        "table.sort({'a', 'B'})",
        "('€'):byte()",
        "('é'):upper()",
        "string.char(200)",
        "('’'):find('%c')",
        "('x'):rep(70):match('^%s*(.-)%s*$')",
        "('%03d'):format(-5)",
        "('%.0f'):format(2.5)",
        "tonumber('1,5')",
        "tonumber('0x10')",
        "math.random(0)",
        "JSON.encode('—')",
        "JSON.encode({1, a = 2})",
        "self:getName()",
    ],
)
def test_what_moonsharp_gets_wrong_stops_only_a_strict_table(lua):
    assert failure(Table(save()), f"pcall(function() {lua} end)")
    Table(save(), strict=False).evaluate(lua)


@pytest.mark.parametrize(
    ("lua", "value"),
    [
        ("{tostring(1/3), tostring(1e15), tostring(1/0)}", ["0.333333333333333", "1E+15", "Infinity"]),
        ("{math.fmod(5, 3), (math.modf(-3.7))}", [-1, -4]),
        ("select(2, pcall(error, 'x', 0))", "x"),
        (
            "JSON.encode({b = {}, a = {[3] = 1}, c = {[0] = 0/0}})",
            '{"a":[null,null,1],"b":[],"c":{"0":null}}',
        ),
        (r"JSON.decode('[\"\\u00e9\\n\", {}, -1.5e2] rest')", ["Ã©\n", [], -150]),
        ("JSON.decode('')", None),
        ("json.serialize({1, '/', a = 2})", '[1,"\\/"]'),
        ("(Vector(1, 2, 3) + Vector{x = 1} * 2)[1]", 3),
        ("Vector(0, 0, 1):rotateOver('y', 90) == Vector(1, 0, 0)", True),
        ("{Color.fromHex('#da1918'):toString(), Color(1, 0, 0):toHex()}", ["Red", "ff0000"]),
    ],
)
def test_values_as_tts_gives_them(lua, value):
    assert Table(save()).evaluate(f"local v = {lua} return v") == value


def test_a_dead_reference_is_truthy_and_equals_nil_only_with_the_shim():
    lua = """function test(o) return {o == nil, o ~= nil, not not o, none==nil, "== nil" --[[ ' ]] } end"""
    for shim in (False, True):
        table = Table(save(card("a"), lua=lua), dead_is_nil=shim)
        table.evaluate("a = get('a') a.destruct()")
        assert table.evaluate("{a.isDestroyed(), a.getName()}") == [True, "a"]
        table.step()
        assert table.evaluate("test(a)") == [shim, not shim, True, True, "== nil"]


def test_objects_have_their_own_globals_and_keep_their_state_in_a_bag():
    script = """
        function onLoad(state) count = (tonumber(state) or 0) + 1 end
        function onSave() return tostring(count) end
        function keep(t) t.x = 2 return t end"""
    table = Table(save(card("a", 5, LuaScript=script), thing("Bag", "bag")))
    assert table.evaluate("t = {x = 1} return {count == nil, get('a').call('keep', t).x, t.x}") == [
        True,
        2,
        1,
    ]
    table.evaluate("get('bag').putObject(get('a'))")
    table.settle()
    table.evaluate("get('bag').takeObject{position = {5, 1, 0}}")
    table.settle()
    assert table.evaluate("count", on=table.object("a")) == 2


def test_waits(tts_table):
    table = tts_table(save())
    table.evaluate("""
        local function say(text) return function() print(text) end end
        Wait.frames(say('frames'), 3) Wait.time(say('time'), 0.5, 2) Wait.stop(Wait.frames(say('stopped')))
        Wait.condition(say('met'), function() return true end)
        Wait.condition(say('never'), function() return false end, 2, say('timeout'))
        function co() print('co') coroutine.yield(0) print('co') return 1 end
        startLuaCoroutine(Global, 'co')""")
    assert not table.idle
    assert table.settle()
    fps = table.fps
    assert [(m.text, m.frame) for m in table.messages] == [
        *[("co", 0), ("met", 1), ("co", 1), ("frames", 3)],
        *[("time", fps // 2), ("time", fps), ("timeout", 2 * fps)],
    ]
    assert table.idle


def test_endless_timers_do_not_hang_settle():
    table = Table(save(lua="Wait.time(function() end, 0.1, -1)"))
    assert (table.settle(), table.frame < 10, table.idle) == (True, True, False)
    table = Table(save(lua="function f() Wait.frames(f) end f()"))
    assert (table.settle(patience=1), table.frame < 70) == (False, True)


def test_update_handlers_run_at_their_rates(tts_table):
    lua = "a, b = 0, 0 function onUpdate() a = a + 1 end function onFixedUpdate() b = b + 1 end"
    table = tts_table(save(lua=lua))
    table.wait(2)
    assert (table.evaluate("{a, b, Time.time}"), table.idle) == ([2 * table.fps, 180, 2], False)


def test_a_load_keeps_only_what_is_saved():
    lua = "function onLoad(s) state = s end function onSave() return 'kept é' end"
    table = Table(save(card("a"), lua=lua, xml='<Text id="t" text="old"/>'))
    assert table.evaluate("state") == ""
    table.evaluate("""mine = 1 Wait.frames(error) UI.setAttribute('t', 'text', 'new')
        local a = get('a') a.createButton{click_function = 'f'} a.addContextMenuItem('m', print)
        a.interactable = false a.memo = 'noted'""")
    table.reload()
    table.step(5)
    a = table.object("a")
    assert table.evaluate("{state, mine == nil, get('a').interactable}") == ["kept é", True, True]
    assert (table.ui.text("t"), a.buttons, a.menu, a.memo) == ("old", (), (), "noted")


def test_no_card_is_lost_or_doubled_by_a_save_in_any_frame():
    table = Table(save(deck("abcde"), card("f", 6)))
    table.evaluate("d = get('deck') d.deal(2, 'Red') for i = 1, 2 do d.takeObject{position = {6, 2, 0}} end")
    while table.moving:
        copy = Table(table.save())
        copy.settle()
        assert sorted("".join(piles(copy))) == list("abcdef")
        table.step()
    assert table.frame > 20


def test_rewinding_goes_to_a_checkpoint():
    lua = "function onSave() return tostring(Time.time) end function onLoad(s) state = s end"
    table = Table(save(card("a"), lua=lua))
    table.wait(25)
    table.player("Red").delete(table.object("a"))
    table.rewind(2)
    assert (table.evaluate("state"), piles(table)) == ("10", ["a"])


def test_only_the_mods_own_instructions_count_and_loading_is_exempt():
    lua = """
        function spin(n) for _ = 1, n do end end
        spin(9000) function onLoad() spin(9000) end
        function onSave() spin(3000) return '' end
        function look() get('deck').getObjects() get('deck').shuffle() end
        function both() spin(500) coroutine.wrap(spin)(500) end"""
    table = Table(save(deck([str(i) for i in range(300)]), lua=lua), count_instructions=True)
    for action, least in [("Wait.frames(look)", 5), ("Wait.frames(both)", 1000)]:
        table.evaluate(action)
        table.step(2)
        assert least < table.peak_instructions < least + 30
    table.wait(10)
    assert (3000 < table.peak_instructions < 3030, table.peak_frame) == (True, 600)


def test_a_seed_gives_the_same_game():
    def play(seed):
        table = Table(save(deck("abcdefgh")), seed)
        table.evaluate(
            "for k in pairs{q=1, w=1, e=1, r=1} do print(k, math.random(99)) end get('deck').deal(3)"
        )
        table.step(40)
        return table.save(), table.chat

    assert play(1) == play(1) != play(2)


def test_real_saves_load_and_keep_their_objects(shared):
    def count(things):
        return sum(len(each.get("DeckIDs", ())) or 1 for each in things if each["Name"] != "HandTrigger")

    paths = sorted((shared / "tts" / "saves").glob("*.json"))
    assert paths
    for path in paths:
        table = Table(path)
        assert table.settle()
        table.reload()
        original = json.loads(path.read_text(encoding="utf-8-sig"))
        assert count(table.save()["ObjectStates"]) == count(original["ObjectStates"]), path.name


def test_an_old_save_with_nameless_cards_and_hand_transforms():
    seat = {"Color": "Red", "Transform": save()["ObjectStates"][0]["Transform"]}
    old = {"Hands": {"HandTransforms": [seat]}, "ObjectStates": [thing("Deck", "", DeckIDs=[3, 4, 5])]}
    table = Table({**old, "LuaScript": "function onload() getAllObjects()[1].dealToColor(1, 'Red') end"})
    table.settle()
    assert [each.data["CardID"] for each in table.player("Red").hand] == [5]


def test_a_wrong_argument_is_blamed_on_the_script():
    assert failure(Table(save()), "local o = spawnObject()").startswith(
        "a call to TTS was given a wrong argument"
    )


def test_long_json_may_be_decoded_only_while_loading():
    table = Table(save(lua="function onLoad() JSON.decode('[' .. ('1,'):rep(2000) .. '1]') end"))
    assert "JSON.decode of over 2 KB stalls TTS" in failure(table, "onLoad()")
