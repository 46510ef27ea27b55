import pytest

from tests.headless.saves import card, deck, failure, piles, save, thing, zone
from tts_export.headless import Table

ZONE_EVENTS = """
function onObjectEnterZone(z, o) if z.guid == 'zone' then print('enter ' .. o.getName()) end end
function onObjectLeaveZone(z, o) if z.guid == 'zone' then print('leave ' .. o.getName()) end end
"""


def test_a_smooth_move_takes_20_to_60_frames():
    table, taken = Table(save(card("a"))), set()
    for i in range(200):
        table.evaluate(f"get('a').setPositionSmooth{{{i % 2}, 1, 0}}")
        start = table.frame
        while table.evaluate("get('a').isSmoothMoving()"):
            table.step()
        taken.add(table.frame - start)
    assert (min(taken), max(taken)) == (20, 60)


def test_things_land_on_what_is_below_and_fall_when_it_goes(tts_table):
    table = tts_table(save(thing("BlockSquare", "block", y=1.21), card("a", 5)))
    table.evaluate("get('a').setPosition{0, 5, 0}")
    table.step(2)
    assert 4 < table.object("a").position[1] < 5
    table.settle()
    assert table.object("a").position[1] == pytest.approx(1.465)
    table.player("Red").delete(table.object("block"))
    table.settle()
    assert table.object("a").position[1] == pytest.approx(0.965)


def test_a_zone_is_empty_on_load_and_lags_by_a_frame():
    lua = "function onLoad() atLoad = #get('zone').getObjects() end" + ZONE_EVENTS
    table = Table(save(zone(), card("a"), lua=lua))
    table.settle()
    table.evaluate("get('a').setPosition{9, 1, 0}")
    counts = []
    for _ in range(3):
        counts.append(table.evaluate("#get('zone').getObjects()"))
        table.step()
    assert (table.evaluate("atLoad"), counts, table.chat) == (0, [1, 1, 0], ["enter a", "leave a"])


def test_passing_through_a_zone_raises_events():
    table = Table(save(zone(), card("a", -8), lua=ZONE_EVENTS))
    table.evaluate("get('a').setPositionSmooth{8, 1, 0}")
    table.settle()
    assert table.chat == ["enter a", "leave a"]


def test_a_zone_filters_by_tag_and_has_no_order():
    mat = thing("Custom_Tile", "mat", y=0.96, scale=(9, 1, 9), Locked=True)
    table = Table(save(zone(Tags=["Shop"]), mat, card("a", Tags=["shop"])))
    table.settle()
    assert table.evaluate("#get('zone').getObjects()") == 1
    assert {table.evaluate("get('zone').getObjects(true)[1].guid") for _ in range(20)} == {"mat", "a"}


def test_a_turned_zone_is_turned():
    long = zone()
    long["Transform"].update(rotY=45, scaleX=1, scaleZ=20)
    table = Table(save(long, card("a", 5, 5), card("b", -5, 5)))
    table.settle()
    assert [each.name for each in table.object("zone").objects] == ["a"]


def test_dealt_cards_appear_after_the_flight_and_a_short_deck_deals_what_it_has(tts_table):
    table = tts_table(save(deck("abc")))
    red, white = table.player("Red"), table.player("White")
    table.evaluate("get('deck').deal(5)")
    table.step(19)
    assert table.evaluate("#Player.Red.getHandObjects()") == 0
    table.settle()
    assert (sorted(c.name for c in white.hand), [c.name for c in red.hand]) == (["a", "c"], ["b"])
    assert (red.sees_face(red.hand[0]), white.sees_face(red.hand[0])) == (True, False)


def test_dealing_what_is_still_spawning_is_caught():
    assert failure(Table(save(deck("abc"))), "get('deck').takeObject().deal(1, 'Red')") == (
        "deal is unreliable on an object that is still spawning; wait until spawning is false"
    )


@pytest.mark.parametrize(
    ("lua", "left"),
    [
        ("c.setPositionSmooth{0,2,0}", 1),
        ("c.use_hands = false c.setPositionSmooth{0,2,0} c.use_hands = true", 1),
        ("c.use_hands = false Wait.frames(function() c.setPositionSmooth{0,2,0} end)", 0),
        ("c.setPosition{0,2,0}", 0),
        ("c.deal(1, 'Green')", 0),
    ],
)
def test_a_hand_resists_smooth_moves(lua, left):
    table = Table(save(card("a")))
    table.player("Red").drag(table.object("a"), "hand")
    table.settle()
    table.evaluate(f"c = get('a') {lua}")
    table.settle()
    assert len(table.player("Red").hand) == left


def test_a_card_merely_placed_in_a_hand_can_fall_through():
    held = set()
    for seed in range(16):
        table = Table(save(card("a")), seed)
        table.evaluate("get('a').setPosition(Player.Red.getHandTransform().position)")
        table.settle()
        held.add(table.object("a").hand)
    assert held == {"Red", None}


def test_cards_in_a_hand_never_merge_and_survive_a_reload():
    table = Table(save(deck("abcdefghijklmnopqrst")))
    table.player("Red").draw(table.object("deck"), 20)
    table.settle()
    table.reload()
    table.settle()
    assert len(table.player("Red").hand) == len(piles(table)) == 20


def test_a_drop_snaps_and_is_reported_before_it_lands():
    lua = "function onObjectDrop(colour, o) print(colour, o.resting, o.getPosition().y > 2) end"
    table = Table({**save(deck("abc"), lua=lua), "SnapPoints": [{"Position": {"x": 6, "y": 1, "z": 0}}]})
    top = table.player("Red").drag(table.object("deck"), (6.4, 0.3), top=True)
    table.settle()
    assert (top.name, top.position, table.chat) == ("a", (6, 0.965, 0), ["Red\tfalse\ttrue"])


def test_local_and_world_positions():
    table = Table(save(thing("BlockSquare", "b", 3, 4, scale=2, Locked=True)))
    assert table.evaluate("get('b').positionToWorld{1, 0, 1} == Vector(1, 1, 2)")
    table.evaluate("get('b').setRotation{20, 50, 70}")
    assert table.evaluate("get('b').positionToLocal(get('b').positionToWorld{1, 2, 3}) == Vector(1, 2, 3)")


def test_a_cast_finds_what_lies_at_a_place():
    table = Table(save(card("a"), card("b", 5), zone()))
    cast = "local hits = Physics.cast{%s} return {#hits, hits[1] and hits[1].hit_object.guid}"
    assert table.evaluate(cast % "origin={0,3,0}, direction={0,-1,0}") == [1, "a"]
    assert table.evaluate(cast % "origin={0,3,0}, direction={0,1,0}") == [0]
    assert table.evaluate(cast % "origin={2,1,0}, type=3, size={6,1,1}, max_distance=0") == [2, "a"]


def test_snap_points_and_images_that_a_script_sets_are_saved():
    table = Table(save(thing("Custom_Tile", "t")))
    table.evaluate("""Global.setSnapPoints{{position = {1, 2, 3}}}
        get('t').setCustomObject{image = 'face', thickness = 0.3}""")
    table.reload()
    assert table.save()["SnapPoints"] == [{"Position": {"x": 1, "y": 2, "z": 3}}]
    assert table.evaluate("get('t').getCustomObject()") == {
        "image": "face",
        "image_bottom": "",
        "type": 0,
        "thickness": 0.3,
        "stackable": False,
    }
