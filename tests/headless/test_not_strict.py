"""Where TTS's behaviour is unverified, a table that is not strict does what working mods count on."""

import pytest

from tests.headless.saves import card, deck, failure, piles, save, thing, zone
from tts_export.headless import Table


@pytest.mark.parametrize(
    ("lua", "value"),
    [
        ("get('a').GetName() .. get('a').get_name()", "aa"),
        ("get('a').createButton(nil)", False),
        ("{get('a').removeButton(3), get('a').editButton{index = 3}}", [False, False]),
        ("local a = get('a') a.createButton{click_function = 'f'} return a.editButton{label = 'x'}", True),
        ("get('a').Locked = true return get('a').assetBundle == nil and get('a').locked", True),
        ("get('a').destroyObject() return get('a').isDestroyed()", True),
        ("get('a').setName(true) return get('a').getName()", "true"),
        ("get('a').setVectorLines{{points = {}}}", True),
        ("Player.Green.mute()", False),
        ("function run(t) return t.f() end return Global.call('run', {f = function() return 1 end})", 1),
        ("function new() return Vector(3, 4, 0) end return Global.call('new'):magnitude()", 5),
        ("Global.setVar('v', Vector(3, 4, 0)) return v:magnitude()", 5),
        ("t = {} Global.getVar('t').x = 1 return t.x", 1),
        ("Player.Red.getPlayerHand().pos_x + getPlayerHandPositionAndRotation('Red').trigger_forward_z", -14),
        ("setGlobalScriptVar('n', 2) return n + getGlobalScriptVar('n')", 4),
        ("function f(t) return t[1] end return callLuaFunctionInOtherScriptWithParams(Global, 'f', {3})", 3),
        ("addNotebookTab{title = 'x'} return getNotebookTabs()[1].title", "x"),
        ("Global.getPosition().y", 0),
        ("assert(spawnObject{type = 'die_6'}.type == 'Dice')", True),
    ],
)
def test_what_only_a_strict_table_stops_on(lua, value):
    assert Table(save(card("a")), strict=False).evaluate(lua) == value
    assert failure(Table(save(card("a"))), lua)


def test_a_member_that_tts_lacks_still_raises():
    table = Table(save(card("a")), strict=False)
    assert failure(table, "get('a').GetNickname") == "cannot access field GetNickname of userdata<LuaObject>"


def test_an_attributes_name_can_be_in_any_case():
    table = Table(
        save(xml='<Button id="b" onclick="f" Text="old"/>', lua="function f() print('hit') end"), strict=False
    )
    table.evaluate("UI.setAttribute('b', 'text', 'new')")
    table.player("Red").click("b")
    assert (table.chat, table.evaluate("UI.getAttribute('b', 'TEXT')")) == (["hit"], "new")


@pytest.mark.parametrize(("strict", "lines"), [(True, ["0", "entered"]), (False, ["1"])])
def test_zones_are_full_in_on_load_and_announce_nothing(strict, lines):
    lua = """function onLoad() print(#get('zone').getObjects()) end
        function onObjectEnterZone() print('entered') end"""
    table = Table(save(card("a"), zone(), lua=lua), strict=strict)
    table.settle()
    assert table.chat == lines


@pytest.mark.parametrize("seed", range(1, 6))
def test_global_loads_first_and_a_new_script_runs_in_the_next_frame(seed):
    lua = "function onLoad() print('Global') end"
    table = Table(save(card("a", LuaScript="function onLoad() print('a') end"), lua=lua), seed, strict=False)
    table.evaluate("get('a').reload()")
    table.step()
    assert table.chat == ["Global", "a", "a"]


@pytest.mark.parametrize(("strict", "lines"), [(True, []), (False, ["first", "second"])])
def test_a_timer_outlives_its_object_unless_it_is_endless(strict, lines):
    script = """function go()
        Wait.time(function() print('endless') end, 0.1, -1)
        Wait.frames(function() print('first') Wait.frames(function() print('second') end) end, 5)
        self.destruct() end"""
    table = Table(save(card("a", LuaScript=script)), strict=strict)
    table.evaluate("get('a').call('go')")
    table.wait(1)
    assert table.chat == lines


def test_a_decks_last_card_can_be_taken_in_the_frame_of_its_collapse():
    table = Table(save(deck("ab")), strict=False)
    table.evaluate("""d = get('deck')
        for x = 5, 10, 5 do
          d.takeObject{position = {x, 1, 0}, callback_function = |o| print(o.getName())}
        end""")
    assert "this deck is gone" in failure(table, "d.takeObject()")
    table.settle()
    assert (piles(table), table.object("b").position[0], table.chat) == (["a", "b"], 10, ["a", "b"])


def raised(data):
    data["Transform"]["posY"] += 2
    return data


@pytest.mark.parametrize(("strict", "height"), [(True, 0.965), (False, 2.965)])
def test_a_table_made_of_models_is_as_high_as_what_lies_on_it(strict, height):
    model = thing("Custom_Model", "top", 30, Locked=True)
    table = Table(save(model, raised(card("a")), raised(card("b", 5))), strict=strict)
    table.evaluate("get('b').setPosition{-9, 8, 9}")
    table.settle()
    assert [table.object(name).position[1] for name in "ab"] == pytest.approx([height] * 2)


def test_with_no_model_to_rest_on_what_is_aloft_falls():
    table = Table(save(raised(card("a"))), strict=False)
    table.settle()
    assert table.object("a").position[1] == pytest.approx(0.965)


def test_a_model_of_unknown_size_lifts_nothing_that_is_inside_its_box():
    table = Table(save(thing("Custom_Model", "room", scale=30, Locked=True), card("a", 20)), strict=False)
    table.evaluate("get('a').setPosition{0, 2, 0}")
    table.settle()
    assert table.object("a").position[1] == pytest.approx(0.965)


def test_a_zone_holds_a_piece_just_beneath_it_but_not_the_edge_of_a_board():
    high = thing("ScriptingTrigger", "zone", y=2.5, scale=(2, 2, 2), Locked=True)
    board = thing("Custom_Board", "board", 6, y=2, Locked=True)
    table = Table(
        save(high, thing("PlayerPawn", "pawn", y=1.21), board, thing("3DText", "t", y=2)), strict=False
    )
    assert [each.guid for each in table.object("zone").objects] == ["pawn"]


def test_a_zone_lists_in_the_order_of_arrival():
    table = Table(save(zone(), *(thing("Die_6", str(i), z=i / 10) for i in range(8))), strict=False)
    lua = "local s = '' for _, o in ipairs(get('zone').getObjects()) do s = s .. o.guid end return s"
    assert table.evaluate(lua) == "01234567"


@pytest.mark.parametrize(("strict", "loading"), [(True, True), (False, False)])
def test_new_xml_is_there_in_the_next_frame(strict, loading):
    table = Table(save(), strict=strict)
    table.evaluate("UI.setXml('<Text/>')")
    table.step()
    assert table.ui.loading is loading
