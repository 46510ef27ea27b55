from pathlib import Path

import pytest

from tts_export.tts.document import Document, read_save
from tts_export.tts.tree import Thing, walk

A, B = {"FaceURL": "a.png"}, {"FaceURL": "b.png"}


def things(*objects):
    return list(walk(Thing({"ObjectStates": list(objects)})))


def card(number, sheets=None, **keys):
    return {"Name": "Card", "CardID": number, "CustomDeck": sheets, **keys}


def deck(numbers, cards=None):
    return {"Name": "Deck", "DeckIDs": numbers, "CustomDeck": {"1": A}, "ContainedObjects": cards}


@pytest.mark.parametrize(
    ("data", "sheet", "cell"),
    [
        (deck([105], [card(105, {"1": B})]), A, 5),
        (deck([205], [card(205, {"2": B})]), B, 5),
        (deck([105]), A, 5),
        (deck([105], [{"Nickname": "Imp"}]), A, 5),
        (deck([105], [card(105, States={"2": card(106, {"1": B})})]), B, 6),
        (card("105", {"1": A}), A, 5),
        (card(105.0, {"7": A}), A, 5),
        (card(105, {"7": A, "8": B}), {}, 5),
        (card(5, {"7": A}), {}, 5),
    ],
    ids=["deck", "own", "old deck", "no id", "state", "text", "stale key", "in doubt", "playing card"],
)
def test_which_sheet_a_card_shows(data, sheet, cell):
    last = things(data)[-1]
    assert (last.is_card, last.sheet, last.cell) == (True, sheet, cell)


def test_contents_come_before_states_and_attachments():
    inside = {
        "ChildObjects": [{"Name": "c"}],
        "States": {"2": {"Name": "b"}},
        "ContainedObjects": [7, {"Name": "a"}],
    }
    assert [each.data["Name"] for each in things({"Name": "Bag", **inside}, None)] == ["Bag", "a", "b", "c"]


def test_any_depth_is_walked_and_written():
    data = card(100)
    for _ in range(1500):
        data = {"Name": "Bag", "ContainedObjects": [data]}
    bag = {"Name": "Infinite_Bag", "ContainedObjects": [data]}
    assert things(bag)[-1].is_in_infinite_bag
    assert Document(Path("a.json"), b"{}", {"ObjectStates": [bag]}).as_bytes().count(b'"Bag"') == 1500


def test_a_save_is_written_with_its_own_numbers_order_and_line_ends(tmp_path):
    lines = ["\ufeff{", '  "Z": -1.5E-07,', '  "ObjectStates": [', "    {}", "  ],", '  "A": "é"', "}", ""]
    content = "\r\n".join(lines).encode()
    (tmp_path / "a.json").write_bytes(content)
    assert read_save(tmp_path / "a.json").as_bytes() == content
