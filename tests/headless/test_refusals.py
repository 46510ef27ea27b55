"""What TTS refuses or delays without a word."""

import pytest

from tests.headless.saves import card, deck, failure, names, piles, save
from tts_export.headless import RefusedError, Table

LETTERS = "abcdefghijklmnop"


def shaped(name, x, shape):
    return card(name, x, CardID=100, CustomDeck={"1": {"FaceURL": name, "Type": shape}})


@pytest.mark.parametrize(("shape", "expected"), [(0, ["ba"]), (4, ["a", "b"])])
@pytest.mark.parametrize("how", ["get('b').setPosition({0, 3, 0})", "group({get('a'), get('b')})"])
def test_only_cards_of_one_shape_join(how, shape, expected):
    table = Table(save(shaped("a", 0, 0), shaped("b", 5, shape)))
    table.evaluate(how)
    table.settle()
    assert piles(table) == expected


def test_a_deck_that_is_being_searched_takes_no_card_and_no_shuffle():
    lua = "function onObjectSearchStart(_, by) print(by) end function onObjectSearchEnd() print('done') end"
    table = Table(save(deck(LETTERS), card("z", 5), lua=lua))
    meddle = "get('deck').shuffle() get('deck').putObject(get('z'))"
    table.player("Red").search(table.object("deck"))
    table.evaluate(meddle)
    table.settle()
    assert piles(table) == [LETTERS, "z"]
    table.player("Red").search(None)
    table.evaluate(meddle)
    table.settle()
    order = names(table.object("deck"))
    assert (sorted(order), table.chat) == ([*LETTERS, "z"], ["Red", "done"])
    assert LETTERS not in order


def test_a_deck_stops_growing_at_213_cards():
    heights = [
        Table(save(deck("a" * count))).evaluate("get('deck').getBounds().size.y") for count in (100, 213, 900)
    ]
    assert heights == pytest.approx([1, 2.13, 2.13])


def test_what_is_not_interactable_cannot_be_unlocked_until_a_load():
    table = Table(save(card("a", Locked=True)))
    table.evaluate("get('a').interactable = false")
    with pytest.raises(RefusedError, match="Red cannot touch that Card"):
        table.player("Red").lock(table.object("a"), False)
    table.reload()
    table.player("Red").lock(table.object("a"), False)
    assert not table.object("a").locked


@pytest.mark.parametrize(
    ("button", "strict", "blocks"),
    [
        ("position = {0, 0.3, 0}", False, True),
        ("position = {0, 0.3, 1.2}", True, True),
        ("position = {0, 0.3, 1.2}", False, False),
        ("position = {0, 0.3, 1.8}", True, False),
        ("position = {0, 0.3, 0}, width = 0, height = 0", True, False),
    ],
)
def test_a_button_with_a_size_stops_a_drag(button, strict, blocks):
    table = Table(save(card("a", up=True)), strict=strict)
    table.evaluate(f"get('a').createButton({{click_function = 'f', label = 'Note', {button}}})")
    if blocks:
        with pytest.raises(RefusedError, match='that Card is under the button "Note"'):
            table.player("Red").pick_up(table.object("a"))
    else:
        assert table.player("Red").pick_up(table.object("a")).held_by == "Red"


def test_toggling_a_private_element_may_show_it_to_all():
    xml = '<Panel id="outer" visibility="Red"><Text id="inner" active="false"/></Panel>'
    table = Table(save(xml=xml))
    table.evaluate("UI.show('inner')")
    assert [table.ui.visible("inner", seat) for seat in ("Red", "White")] == [True, False]
    assert failure(table, "UI.show('outer')").startswith('setting "active" may show "outer" to everyone')


def test_in_hotseat_the_turn_changes_late_and_resets_the_camera(tts_table):
    table = tts_table(save(lua="onPlayerChangeColor = print"), hotseat=True)
    table.evaluate("Turns.type = 2 Turns.order = {'Red', 'White'} Turns.enable = true")
    table.evaluate("Turns.turn_color = 'White' Player.White.lookAt({position = {1, 2, 3}})")
    table.wait(1.9)
    assert (table.turn, table.chat, table.player("White").camera) == ("Red", [], (1, 2, 3))
    table.wait(0.2)
    assert (table.turn, table.chat, table.player("White").camera) == ("White", ["White"], None)


def test_a_script_given_to_global_is_in_no_save():
    table = Table(save(lua="-- old"))
    table.evaluate("Global.setLuaScript('-- new')")
    assert table.evaluate("Global.getLuaScript()") == "-- new"
    assert table.save()["LuaScript"].endswith("-- old")
