"""The members that other people's mods use, and ours do not."""

import pytest

from tests.headless.saves import card, deck, failure, names, piles, save, thing, zone
from tts_export.headless import NotModelledError, Table

RED = {"r": 1, "g": 0, "b": 0, "a": 1}


def xyz(x, y, z):
    return pytest.approx({"x": x, "y": y, "z": z}, abs=1e-6)


def tile(guid, x=0, name="Custom_Tile", image="coin", **keys):
    look = {"ImageURL": image, "CustomTile": {"Stackable": True}}
    return thing(name, guid, x, y=0.96, CustomImage=look, **keys)


@pytest.mark.parametrize(
    ("name", "write", "read", "value"),
    [
        ("3DText", "o.TextTool.setFontColor({1, 0, 0})", "o.TextTool.getFontColor()", RED),
        ("3DText", "o.setValue('Shop')", "o.TextTool.getValue()", "Shop"),
        ("Tablet", "o.setValue('page')", "o.Browser.url", "page"),
        ("Custom_PDF", "o.Book.page_offset = 2 o.Book.setPage(5, true)", "o.Book.getPage()", 3),
        (
            "Custom_Assetbundle",
            "o.AssetBundle.playLoopingEffect(2)",
            "o.AssetBundle.getLoopingEffectIndex()",
            2,
        ),
        (
            "Custom_Model",
            "o.setCustomObject{mesh = 'm', type = 6}",
            "{o.getCustomObject().mesh, o.type}",
            ["m", "Bag"],
        ),
        (
            "CardCustom",
            "o.setCustomObject{face = 'f'}",
            "{o.getCustomObject().face, o.getData().CardID}",
            ["f", 100],
        ),
        (
            "DeckCustom",
            "o.setCustomObject{face = 'f', number = 5}",
            "{o.getCustomObject()[1].face, o.getQuantity()}",
            ["f", 5],
        ),
        ("Die_6", "o.mass = 3 o.bounciness = 0.5", "{o.mass, o.bounciness}", [3, 0.5]),
        ("Die_6", "o.alt_view_angle = {0, 90, 0}", "o.alt_view_angle.y", 90),
        ("Die_6", "o.addDecal{name = 'a'} o.addDecal{name = 'b'}", "o.getDecals()[2].name", "b"),
        ("Die_6", "Global.addDecal{url = 'u', position = {1, 2, 3}}", "Global.getDecals()[1].position.z", 3),
        ("Die_6", "Lighting.ambient_type = 2 Lighting.apply()", "Lighting.ambient_type", 2),
        ("Die_6", "Lighting.setLightColor{1, 0, 0}", "Lighting.getLightColor()", RED),
        ("Die_6", "Grid.sizeX, Grid.offsetY = 3, 1", "{Grid.sizeX, Grid.offsetY, Grid.snapping}", [3, 1, 1]),
        ("Die_6", "Info.number_of_players = {2, 4}", "Info.number_of_players", [2, 4]),
        ("Die_6", "Backgrounds.setCustomURL('sky')", "Backgrounds.getCustomURL()", "sky"),
        (
            "Die_6",
            "Tables.setTable('Custom Square') Tables.setCustomURL('felt')",
            "{Tables.getTableObject().name, Tables.getCustomURL()}",
            ["Table_Custom_Square", "felt"],
        ),
        (
            "Die_6",
            "MusicPlayer.setCurrentAudioclip{url = 'u', title = 't'}",
            "MusicPlayer.getCurrentAudioclip().title",
            "t",
        ),
    ],
)
def test_what_a_script_sets_is_saved_and_given_back(name, write, read, value):
    table = Table(save(thing(name, "o")))
    table.evaluate(f"local o = get('o') {write}")
    table.reload()
    assert table.evaluate(f"local o = get('o') return {read}") == value


def test_a_setting_does_not_reach_a_clone_or_an_earlier_checkpoint():
    table = Table(save(thing("3DText", "o", Text={"Text": "old"})))
    table.wait(11)
    assert table.evaluate("local c = get('o').clone() get('o').setValue('new') return c.getValue()") == "old"
    table.rewind()
    assert table.evaluate("get('o').getValue()") == "old"


@pytest.mark.parametrize(
    "lua",
    [
        "get('a').jointTo(get('b'), {})",
        "get('a').addTorque{0, 5, 0}",
        "get('a').getComponent('Light').get('range')",
        "Physics.setGravity{0, 1, 0}",
        "Grid.snapping = 2",
        "get('b').LayoutZone.layout()",
        "chooseInHand()",
    ],
)
def test_an_effect_that_is_not_modelled_is_not_pretended(lua):
    with pytest.raises(NotModelledError):
        Table(save(card("a"), thing("LayoutZone", "b", 9)), strict=False).evaluate(lua)


def test_a_behaviour_is_nil_on_other_objects():
    assert Table(save(card("a"))).evaluate("local a = get('a') return {a.Clock, a.Book, a.AssetBundle}") == []


def test_a_clock_counts_down_pauses_and_counts_up():
    table = Table(save(thing("Digital_Clock", "c")))
    seen = []
    for lua in [
        "c.setValue(5)",
        "c.pauseStart()",
        "c.paused = true",
        "c.paused = false",
        "",
        "c.startStopwatch()",
    ]:
        table.evaluate(f"c = get('c').Clock {lua}")
        table.wait(2)
        seen.append(table.evaluate("get('c').getValue()"))
    assert seen == [5, 3, 3, 1, 0, 2]


def test_the_music_player_goes_round_its_playlist():
    table = Table(save())
    assert table.evaluate("{MusicPlayer.play(), MusicPlayer.player_status}") == [False, "Stop"]
    table.evaluate("m = MusicPlayer m.setPlaylist{{url = 'a', title = 'A'}, {url = 'b', title = 'B'}}")
    titles = [table.evaluate("m.skipForward() return m.getCurrentAudioclip().title") for _ in range(3)]
    assert titles == ["A", "B", "A"]
    assert table.evaluate("{m.play(), m.player_status, m.skipBack()}") == [True, "Play", False]


@pytest.mark.parametrize(
    "call",
    [
        "get('url', done)",
        "post('url', {}, done)",
        "custom('url', 'PUT', true, nil, {}, done)",
        "get('url', Global, 'done')",
    ],
)
def test_a_web_request_fails_later_as_it_would_offline(call):
    table = Table(
        save(lua="function done(r) print(r.url, r.is_done, r.is_error, r.response_code, #r.text) end")
    )
    assert table.evaluate(f"WebRequest.{call}.is_done") is False
    table.evaluate("WebRequest.get('dropped', done).dispose()")
    table.settle()
    assert table.chat == ["url\ttrue\ttrue\t0\t0"]


def test_a_web_request_is_answered_by_the_function_that_the_table_was_given():
    asked = []

    def web(*request):
        asked.append(request)
        if request[1] == "down":
            raise OSError("refused")
        return {"found": (200, "é"), "lost": (404, "no")}.get(request[1])

    script = "function done(r) print(r.url, r.is_error, r.error, r.response_code, r.text) end"
    table = Table(save(lua=script), web=web)
    for call in ("put('found', 'ü'", "custom('lost', 'PATCH', true, 'x', {}", "get('down'", "get('slow'"):
        table.evaluate(f"last = WebRequest.{call}, done)")
        table.wait(60)
    assert asked == [("PUT", "found", "ü"), ("PATCH", "lost", "x"), ("GET", "down", ""), ("GET", "slow", "")]
    assert table.chat == [
        "found\tfalse\tnil\t200\té",
        "lost\tfalse\tnil\t404\tno",
        "down\ttrue\trefused\t0\t",
    ]
    assert table.evaluate("last.is_done") is False


def test_pointing_tells_scripts_of_each_change():
    table = Table(save(card("a"), lua="function onObjectHover(who, o) print(who, o and o.getName()) end"))
    for target in (table.object("a"), table.object("a"), None):
        table.player("Red").point(target)
        assert table.evaluate("Player.Red.getHoverObject() ~= nil") == (target is not None)
    assert table.chat == ["Red\ta", "Red\tnil"]


def test_a_component_gives_back_what_was_set_on_it():
    table = Table(save(card("a")))
    table.evaluate("function part(i) return get('a').getChildren()[i].getComponents()[1] end")
    table.evaluate("part(1).set('size', 2) part(2).set('size', 3)")
    assert table.evaluate("{part(1).get('size'), part(2).get('size'), #get('a').getChildren()}") == [2, 3, 0]


def test_things_fall_through_an_object_whose_collider_is_off():
    table = Table(save(thing("BlockSquare", "block", y=3, Locked=True), card("a", 9)))
    table.evaluate(
        "get('block').getComponent('BoxCollider').set('enabled', false) get('a').setPosition{0, 5, 0}"
    )
    table.settle()
    assert table.object("a").position[1] < 1


def test_a_moved_hand_takes_its_cards_along():
    table = Table(save(deck("abc")))
    table.evaluate("get('deck').deal(1, 'Red')")
    table.settle()
    table.evaluate("Player.Red.setHandTransform{position = {20, 4, 3}, rotation = {0, 90, 0}}")
    table.settle()
    assert table.evaluate("Player.Red.getHandTransform().forward") == xyz(1, 0, 0)
    assert [each.position[::2] for each in table.player("Red").hand] == [(20, 3)]


def test_the_pointer_and_the_selection():
    table = Table(save(card("a", 4), card("b", 8)))
    assert table.evaluate("Player.Red.getHoverObject()") is None
    table.player("Red").pick_up(table.object("a"))
    table.evaluate("get('b').addToPlayerSelection('Red')")
    assert table.evaluate("""{Player.Red.getHoverObject().guid, get('a').pick_up_position.x,
        #Player.Red.getSelectedObjects(), get('b').getSelectingPlayers()}""") == ["a", 4, 2, ["Red"]]
    assert table.evaluate("Player.Red.clearSelectedObjects() return get('b').getSelectingPlayers()") == []


def test_a_guest_can_be_kicked_but_not_the_host():
    table = Table(save())
    assert table.evaluate("{Player.Red.kick(), Player.White.kick()}") == [False, True]
    assert table.seats == ["Red"]


def test_a_colour_dialog_is_answered_in_hex():
    table = Table(save())
    table.evaluate("Player.Red.showColorDialog(Color.Blue, function(c, who) got = {c, who} end)")
    table.player("Red").answer("ff0000")
    assert table.evaluate("got") == [RED, "Red"]


def test_pasted_objects_keep_their_places_around_the_first():
    table = Table(save(card("a", 1), card("b", 5, 2)))
    table.evaluate("copy{get('a'), get('b')} new = paste{position = {10, 3, 10}}")
    assert table.evaluate("new[2].getPosition()") == xyz(14, 3, 12)
    table.settle()
    assert piles(table) == ["a", "a", "b", "b"]


def test_an_attachment_moves_with_its_parent():
    table = Table(save(thing("BlockSquare", "base", scale=2), card("a", 4)))
    table.evaluate("b = get('base') b.addAttachment(get('a')) b.setPosition{0, 1, 10} b.setRotation{0, 0, 0}")
    table.step()
    assert (piles(table), table.evaluate("b.getAttachments()[1].name")) == ([], "a")
    table.evaluate("a = b.removeAttachments()[1]")
    found = table.evaluate("{a.getPosition().x, a.getPosition().z, a.getScale().x, #b.getAttachments()}")
    assert found == pytest.approx([-4, 10, 1, 0])


def test_a_stack_is_taken_apart_piece_by_piece():
    table = Table(save(tile("s", name="Custom_Tile_Stack", Number=3)))
    table.evaluate("s = get('s') first = s.takeObject{position = {5, 1, 0}}")
    assert table.evaluate("{first.name, s.getQuantity(), s.isDestroyed()}") == ["Custom_Tile", 2, False]
    table.evaluate("s.takeObject{position = {10, 1, 0}}")
    table.settle()
    assert [each.data["Name"] for each in table.objects if each.type == "Tile"] == ["Custom_Tile"] * 3


def test_only_like_pieces_make_a_stack():
    table = Table(save(tile("a"), tile("b", 3), tile("c", 6), tile("other", 9, image="gem")))
    assert table.evaluate("s = get('a').putObject(get('b')).putObject(get('c')) return s.getQuantity()") == 3
    assert failure(table, "s.putObject(get('other'))") == "a Tile cannot be put into a Tile"


def test_a_spread_deck_stays_apart_until_it_is_pushed_together():
    table = Table(save(deck("abcd")))
    assert table.evaluate("cards = get('deck').spread() return {#cards, cards[1].getName()}") == [4, "a"]
    table.settle()
    assert piles(table) == list("abcd")
    table.evaluate("for i, card in ipairs(cards) do card.setPosition{9, i, 9} end")
    table.settle()
    assert [len(each) for each in piles(table)] == [4]


def test_resetting_a_deck_recalls_its_cards_from_hands_and_other_decks():
    table = Table(save(deck("abcde"), deck("xy", 6, guid="other")))
    table.evaluate("d = get('deck') d.deal(1, 'Red') d.takeObject{position = {6, 2, 0}}")
    table.settle()
    assert piles(table) == ["a", "bxy", "cde"]
    table.evaluate("d.reset()")
    table.settle()
    assert sorted("".join(sorted(each)) for each in piles(table)) == ["abcde", "xy"]


def test_spawning_by_the_menus_name():
    table = Table(save())
    table.evaluate("die, cards = spawnObject{type = 'D20'}, spawnObject{type = 'Standard Deck'}")
    assert table.evaluate("{die.name, #die.getRotationValues(), cards.getQuantity()}") == ["Die_20", 20, 52]


def test_an_entry_with_no_name_goes_by_its_kind():
    table = Table(save(thing("Bag", "bag", ContainedObjects=[thing("Die_6", "d", Nickname="")])))
    assert table.evaluate("local e = get('bag').getObjects()[1] return {e.name, e.nickname}") == ["Die_6", ""]


def test_a_thrown_die_flies_and_lands_on_any_face():
    faces = set()
    for seed in range(1, 6):
        table = Table(save(thing("Die_6", "d", y=1.29)), seed)
        table.evaluate("get('d').addTorque{5, 0, 5}")
        table.settle()
        faces.add(table.object("d").value)
    assert len(faces) > 1
    table.evaluate("d = get('d') d.mass = 2 d.addForce{10, 20, 0}")
    assert table.evaluate("d.getVelocity()") == xyz(5, 10, 0)
    table.settle()
    assert table.object("d").position == pytest.approx((4, 1.29, 0), abs=0.2)


def test_landing_on_an_object_and_leaving_it_are_collisions():
    script = """
        function onCollisionEnter(info) print('on', info.collision_object.guid) end
        function onCollisionExit(info) print('off', info.collision_object.guid) end"""
    lua = "function onObjectCollisionEnter(o, info) print(o.guid, info.collision_object.guid) end"
    table = Table(save(tile("mat", Locked=True, LuaScript=script), card("a", 9), lua=lua))
    for move in [
        "get('a').registerCollisions() get('a').setPosition{0, 3, 0}",
        "get('a').setPosition{9, 3, 0}",
    ]:
        table.evaluate(move)
        table.settle()
    assert table.chat == ["a\tmat", "on\ta", "off\ta"]


@pytest.mark.parametrize(
    ("cast", "hits"),
    [
        ("direction = {1, 0, 0}", [["a", 3.9], ["b", 8.9]]),
        ("direction = {1, 0, 0}, max_distance = 5", [["a", 3.9]]),
        ("direction = {-1, 0, 0}", []),
        ("direction = {1, 0, 1}", [["c", 5.515]]),
        ("direction = {0, 0, 1}, type = 3, size = {8, 1, 2}", [["a", 0], ["c", 2.45]]),
        ("direction = {0, 0, 1}, type = 3, size = {8, 1, 2}, orientation = {0, 90, 0}", []),
    ],
)
def test_a_cast_in_any_direction(cast, hits):
    table = Table(save(card("a", 5), card("b", 10), card("c", 5, 5), zone()))
    found = table.evaluate(f"""local list = Physics.cast{{origin = {{0, 0.965, 0}}, {cast}}}
        for i, hit in ipairs(list) do list[i] = {{hit.hit_object.guid, hit.distance}} end return list""")
    assert [[guid, round(distance, 3)] for guid, distance in found] == hits


def test_collecting_an_answer_from_each():
    table = Table(save())
    table.evaluate("""
        local c = Wait.collect({'a', 'b'}, function(r) print(r.a + r.b) end, nil,
          function(why, id) print(why == Wait.COLLECT_DUPLICATE and 'again' or 'unknown', id) end)
        c:add('a', 1) c:add('a', 5) c:add('z') c:add('b', 2) c:reset() c:add('a', 9)""")
    assert table.chat == ["again\ta", "unknown\tz", "3"]


def test_notebook_tabs_are_counted_without_gaps():
    table = Table({**save(), "TabStates": {"0": {"title": "a"}, "12": {"title": "b"}}})
    assert table.evaluate("Notes.editNotebookTab{index = 1, body = 'x'} return Notes.addNotebookTab{}") == 2
    assert table.save()["TabStates"]["12"]["body"] == "x"
    assert [tab["index"] for tab in table.evaluate("Notes.getNotebookTabs()")] == [0, 1, 2]


def test_three_directions_at_right_angles():
    found = Table(save()).evaluate("{Vector(0, 0, 2):orthoNormalize(Vector(0, 1, 0))}")
    assert found == [xyz(0, 0, 1), xyz(-1, 0, 0), xyz(0, -1, 0)]


def test_shuffling_states_picks_another():
    table = Table(save(card("a", States={"2": card("b")})))
    table.evaluate("get('a').shuffleStates()")
    table.settle()
    assert [names(each) for each in table.objects if each.type == "Card"] == ["b"]


def test_an_old_save_with_an_unbreakable_joint():
    joint = {"ConnectedBodyGUID": "b", "BreakForce": float("inf")}
    table = Table(save(card("a", JointFixed=joint)))
    assert table.evaluate("get('a').getJoints()[1].joint_object_guid") == "b"
    assert table.evaluate("get('a').jointTo() return get('a').getJoints()") == []


@pytest.mark.parametrize("strict", [True, False])
def test_a_function_can_be_given_to_set_var(strict):
    script = """self.setVar('hit', function(_, colour) print(colour) end)
        self.createButton{click_function = 'hit', function_owner = self}"""
    table = Table(save(card("a", up=True, LuaScript=script)), strict=strict)
    table.player("Red").press(table.object("a"))
    assert table.chat == ["Red"]


@pytest.mark.parametrize("strict", [True, False])
def test_an_elements_name_can_be_in_any_case(strict):
    xml = '<defaults><BUTTON onClick="print"/></defaults><button id="b"><B>Go</B></button>'
    table = Table(save(xml=xml), strict=strict)
    assert (table.ui["b"].tag, table.ui.text("b"), table.ui.clickable()) == ("Button", "<b>Go</b>", ["b"])
    assert table.evaluate("UI.getXmlTable()[2].tag") == "button"


def test_a_script_can_open_a_search():
    table = Table(save(deck("ab"), card("c", 5), lua="function onObjectSearchStart(o, who) print(who) end"))
    table.evaluate("get('deck').Container.search(Player.White) get('deck').putObject(get('c'))")
    table.settle()
    assert (table.chat, piles(table), table.evaluate("get('c').Container")) == (["White"], ["ab", "c"], None)


def test_a_new_input_is_empty_and_a_size_can_be_text():
    table = Table(save(card("a")))
    table.evaluate("get('a').createInput{input_function = 'f', width = '300'}")
    assert table.evaluate("local input = get('a').getInputs()[1] return {input.value, input.width}") == [
        "",
        300,
    ]


def test_a_ray_misses_what_it_starts_in():
    table = Table(save(deck("abcd")))
    cast = "#Physics.cast{origin = {0, %s, 0}, direction = {0, 1, 0}}"
    assert [table.evaluate(cast % height) for height in (0.9, 0.98)] == [1, 0]


def test_clearing_the_holder_drops_an_object():
    table = Table(save(card("a")))
    table.player("Red").pick_up(table.object("a"))
    table.evaluate("get('a').held_by_color = nil")
    assert table.object("a").held_by is None


@pytest.mark.parametrize(
    ("name", "lua", "event", "details"),
    [
        ("Die_6", "Player.Red.pingTable{1, 2, 3}", "onPlayerPing", "Vector: { 1, 2, 3 }"),
        ("Die_6", "Player.Red.team = 'Hearts' Player.Red.team = 'Hearts'", "onPlayerChangeTeam", "Hearts"),
        ("Die_6", "Player.Red.blindfolded = true", "onBlindfold", "true"),
        ("Custom_PDF", "get('o').Book.setPage(1) get('o').Book.setPage(-1)", "onObjectPageChange", "nil"),
        ("Custom_Assetbundle", "get('o').AssetBundle.playTriggerEffect(4)", "onObjectTriggerEffect", "4"),
    ],
)
def test_a_scripts_change_raises_its_event_once(name, lua, event, details):
    table = Table(save(thing(name, "o"), lua=f"function {event}(_, details) print(details) end"))
    table.evaluate(lua)
    assert table.chat == [details]


def test_fog_settings_keep_what_is_not_given():
    table = Table(save(card("a")))
    table.evaluate("get('a').setFogOfWarReveal{reveal = true, range = 2}")
    table.evaluate("get('a').setFogOfWarReveal{reveal = false}")
    assert table.evaluate("get('a').getFogOfWarReveal()") == {"reveal": False, "color": "All", "range": 2}


def test_things_fall_more_slowly_under_less_gravity():
    heights = []
    for pull in (25, 5):
        table = Table(save(card("a")))
        table.evaluate(f"Physics.setGravity{{0, -{pull}, 0}} get('a').setPosition{{0, 21, 0}}")
        table.wait(1)
        heights.append(table.object("a").position[1])
    assert heights == pytest.approx([8.5, 18.5], abs=0.3)


def test_chips_are_dealt_from_a_stack():
    table = Table(save(thing("ChipStack", "s", MeshIndex=50, Number=4, Hands=True)))
    table.evaluate("get('s').deal(2, 'Red')")
    table.settle()
    assert [each.data["Name"] for each in table.player("Red").hand] == ["Chip_50"] * 2
    assert table.evaluate("get('s').getQuantity()") == 2


def test_a_script_copies_to_the_players_own_clipboard():
    table = Table(save(card("a")))
    assert table.evaluate("Player.Red.copy{get('a')} return Player.White.paste{5, 2, 0}") is False
    assert table.player("Red").paste((5, 0)).name == "a"
