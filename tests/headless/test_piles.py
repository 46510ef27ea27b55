import pytest

from tests.headless.saves import card, deck, failure, names, piles, save, thing
from tts_export.headless import Table
from tts_export.headless.stream import Stream


def test_a_deck_lists_plain_entries_from_index_zero():
    table = Table(save(deck("ab")))
    table.evaluate("get('deck').getObjects()[2].name = 'scribble'")
    assert table.evaluate("get('deck').getObjects()[2]") == {
        "index": 1,
        "guid": "b",
        "name": "b",
        "nickname": "b",
        "memo": "memo b",
        "tags": [],
        **dict.fromkeys(["description", "gm_notes", "lua_script", "lua_script_state"], ""),
    }


@pytest.mark.parametrize(
    ("up", "params", "taken"),
    [
        (False, "", "a"),
        (False, "top=false", "c"),
        (True, "", "c"),
        (True, "index=1", "b"),
        (False, "guid='c'", "c"),
    ],
)
def test_which_card_is_taken(up, params, taken):
    table = Table(save(deck("abc", up=up)))
    assert table.evaluate(f"get('deck').takeObject({{{params}}}).getName()") == taken
    assert table.object("deck").quantity == 2


def test_bad_takes_raise():
    table = Table(save(deck("abc"), card("d", 5)))
    assert failure(table, "get('deck').takeObject{index=3}") == (
        "takeObject found nothing at index 3 among 3 objects"
    )
    assert failure(table, "get('deck').takeObject{guid='x'}") == "takeObject found no object with the guid x"
    assert failure(table, "get('d').getObjects()") == "getObjects was called on a Card, which holds nothing"
    assert table.evaluate("get('d').getQuantity()") == -1


def test_the_callback_signals_spawning_and_not_arrival(tts_table):
    table = tts_table(save(deck("abc")))
    table.evaluate("""c = get('deck').takeObject{position={9,1,0}, flip=true,
        callback_function=function(o) seen = {o.spawning, o.getPosition().x} end}""")
    assert table.evaluate("{c.spawning, seen == nil}") == [True, True]
    table.step(20)
    assert table.evaluate("{seen, c.isSmoothMoving()}") == [[False, 0], True]
    table.settle()
    assert (table.object("a").position, table.object("a").face_down) == ((9, 0.965, 0), False)


def test_a_deck_collapses_and_a_further_take_escapes_pcall():
    table = Table(save(deck("ab", Nickname="stock")))
    assert table.evaluate("d = get('deck') d.takeObject() return d.remainder.getName()") == "b"
    assert failure(table, "pcall(d.takeObject) reached = true").startswith("this deck is gone")
    table.step()
    assert table.evaluate("{reached == nil, d.isDestroyed(), tostring(d), get('deck') == nil}") == [
        *(True, True, "null", True)
    ]
    assert failure(table, "d.remainder") == (
        "cannot use remainder of an object that no longer exists; test isDestroyed() first"
    )
    table.settle()
    assert piles(table) == ["a", "b"]


@pytest.mark.parametrize(("up", "order"), [(False, "ba"), (True, "ab")])
def test_two_cards_become_a_new_deck_within_a_moment(tts_table, up, order):
    table = tts_table(save(card("a", up=up), card("b", 5, up=up)))
    table.evaluate("a = get('a') get('b').setPosition{0.2, 2, 0}")
    table.wait(0.6)
    [pile] = table.at(0, 0)
    assert (names(pile), pile.guid in "ab", table.evaluate("a.isDestroyed()")) == (order, False, True)


@pytest.mark.parametrize(
    ("lower", "lua"),
    [
        (card("a", up=True), ""),
        (card("a", Locked=True), ""),
        (card("a", 2), ""),
        (card("a"), "function tryObjectEnterContainer(c) return c.type ~= 'Card' end"),
    ],
)
def test_cards_that_do_not_merge(lower, lua):
    table = Table(save(lower, card("b", 9), lua=lua))
    table.player("Red").drag(table.object("b"), (0, 0))
    table.settle()
    assert piles(table) == ["a", "b"]
    assert table.object("b").position[1] > table.object("a").position[1]


def test_either_of_two_decks_survives():
    survivors = set()
    for seed in range(8):
        table = Table(save(deck("ab", guid="low"), deck("cd", 5, guid="high")), seed)
        table.player("Red").drag(table.object("high"), table.object("low"))
        table.settle()
        assert piles(table) == ["cdab"]
        survivors.add(table.at(0, 0)[0].guid)
    assert survivors == {"low", "high"}


def test_a_card_that_slides_through_a_pile_can_join_it():
    table = Table(save(card("a"), card("b", -5)))
    table.evaluate("get('b').setPositionSmooth({5, 1, 0}, true)")
    table.settle()
    assert piles(table) == ["ba"]


def test_merged_cards_keep_their_own_images_when_sheet_numbers_clash():
    one, two = ({"1": {"FaceURL": url, "BackURL": "back"}} for url in ("one", "two"))
    table = Table(save(card("a", CardID=103, CustomDeck=one), card("b", 5, CardID=104, CustomDeck=two)))
    table.evaluate("d = group{get('a'), get('b')}[1]")
    table.settle()
    data = table.at(0, 0)[0].data
    assert (data["DeckIDs"], data["CustomDeck"]) == ([204, 103], {"1": one["1"], "2": two["1"]})
    assert table.evaluate("d.takeObject().getData().CustomDeck[2].FaceURL") == "two"


def test_put_joins_the_nearer_end_in_order_but_not_always_at_once():
    counts = set()
    for seed in range(12):
        table = Table(save(deck("ab"), card("c", 4), card("d", 8), card("e", 12)), seed)
        table.evaluate("""d = get('deck') get('c').setPosition{0,3,0} get('d').setPosition{0,3,0}
            d.putObject(get('c')) d.putObject(get('d')) d.putObject(get('e'))""")
        counts.add(table.evaluate("d.getQuantity()"))
        table.step(seed % 4)
        saved = Table(table.save())
        assert sorted("".join(piles(saved))) == list("abcde")
        table.settle()
        assert piles(table) == ["dcabe"]
    assert len(counts) > 1


@pytest.mark.parametrize(
    ("locked", "lua"), [(True, ""), (False, "function tryObjectEnterContainer() return false end")]
)
def test_put_can_be_refused(locked, lua):
    table = Table(save(deck("ab", Locked=locked), card("c", 4), lua=lua))
    table.evaluate("get('deck').putObject(get('c'))")
    table.settle()
    assert piles(table) == ["ab", "c"]


def test_cut_and_split():
    table = Table(save(deck("abcdefgh")))
    assert failure(table, "get('deck').cut(1)") == "cut needs a deck with at least two cards for each part"
    table.evaluate("get('deck').split(3)")
    table.settle()
    assert piles(table) == ["ab", "cde", "fgh"]


def test_bags():
    bag = thing("Bag", "bag", ContainedObjects=[card("a")])
    table = Table(save(bag, thing("Infinite_Bag", "well", 9, ContainedObjects=[card("w")]), card("b", 5)))
    table.player("Red").drag(table.object("b"), table.object("bag"))
    table.settle()
    assert table.evaluate("t = get('bag').takeObject return {t().getName(), t().getName(), t() == nil}") == [
        *("b", "a", True)
    ]
    table.evaluate("one, two = get('well').takeObject(), get('well').takeObject{position={20,1,0}}")
    assert table.evaluate("one.guid == two.guid")
    table.step(3)
    assert table.evaluate("one.guid ~= two.guid")


def test_shuffles_follow_a_stream_of_their_own_across_a_reload():
    table = Table(save(deck("abcdefghij"), thing("Die_6", "die", 5)), seed=7)
    stream, order = Stream(7), list("abcdefghij")
    for _ in range(3):
        table.evaluate("get('die').roll() math.random(6) get('deck').shuffle()")
        stream.shuffle(order)
        assert names(table.object("deck")) == "".join(order)
        table.reload()


def test_the_stream_is_the_portable_generator():
    stream = Stream(0)  # Which starts at s = 1, and has drawn four.
    for _ in range(9996):
        stream.draw(6)
    assert stream.s == 399268537


def test_a_die_counts_only_once_it_rests():
    table = Table(save(thing("Die_6", "die", y=1.29)))
    values = set()
    for _ in range(40):
        assert table.evaluate("get('die').roll() return get('die').resting")
        table.step()
        assert not table.evaluate("get('die').resting")
        table.settle()
        values.add(table.evaluate("get('die').getValue()"))
        assert table.object("die").value == table.evaluate("get('die').getRotationValue()")
    assert values == {1, 2, 3, 4, 5, 6}


def test_a_change_of_state_ends_the_reference():
    lua = "function onObjectStateChange(o, old) print(o.getName(), old) end"
    table = Table(save(card("a", States={"2": card("b")}), lua=lua))
    table.evaluate("old = get('a') new = old.setState(2)")
    table.settle()
    assert table.evaluate("{old.isDestroyed(), new.getStateId(), new.getStates()[1].name}") == [True, 2, "a"]
    assert table.chat == ["b\ta"]
