import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.extract.mods import bson, card, deck, picture, save, sheet
from tts_export.extract.saves import read_contents
from tts_export.tts.cells import Cell
from tts_export.tts.decode import SaveError, is_save
from tts_export.tts.sheet_files import cut_cells

A, B = sheet("a.png"), sheet("b.png")


def faces(*things):
    return [(c.name, c.sheet.face_url, c.index, c.copies) for c in read_contents(save(*things)).cards]


def test_the_decks_sheet_comes_before_a_cards_own_and_keys_are_local():
    first = deck("", [card(100, "Imp", B), card(100, "Imp"), card(205, "Orc", CustomDeck={"9": B})], A)
    assert faces(first, deck("", [card(100, "Imp")], B)) == [
        ("Imp", "a.png", 0, 2),
        ("Orc", "b.png", 5, 1),
        ("Imp", "b.png", 0, 1),
    ]


def test_an_old_deck_has_only_numbers_and_a_grid_of_ten_by_seven():
    old = {"Name": "DeckCustom", "DeckIDs": [169, 169], "CustomDeck": {"1": {"FaceURL": "a.png"}}}
    [only] = read_contents(save(old)).cards
    assert (only.face, only.copies) == (Cell("a.png", 10, 7, 69), 2)


def test_cards_are_found_in_bags_states_and_attachments():
    wolf = card(101, "Man", A, States={"2": card(102, "Wolf", B)}, ContainedObjects=[])
    bag = {
        "Name": "Custom_Model_Bag",
        "Nickname": "Box",
        "ContainedObjects": [deck("", [card(100, "Imp")]), wolf],
    }
    tile = {
        "Name": "Custom_Tile",
        "States": {"2": card(103, "Elf", A)},
        "ChildObjects": [card(104, "Ent", A)],
    }
    mod = read_contents(save(bag, tile))
    assert [(pile.name, [c.name for c in pile.cards]) for pile in mod.piles] == [
        ("Box", ["Imp"]),
        ("Box", ["Man"]),
        ("", ["Elf", "Ent"]),
    ]
    assert [state.face for state in mod.cards[1].states] == [Cell("b.png", 3, 2, 2)]
    assert mod.others == {"Custom_Model_Bag": 1, "Custom_Tile": 1}


def test_cards_that_cannot_be_read_are_counted():
    assert read_contents(save(deck("", [card(12), card(106), card(900), card(100)]))).lost == {
        "from TTS's own playing cards": 1,
        "numbered beyond the end of a sheet": 1,
        "with no sheet": 1,
    }


@pytest.mark.parametrize("url", ["{verifycache}a.png", "{en}a.png{fr}b.png", " a.png\n"])
def test_words_and_addresses_are_made_plain(url):
    assert faces(card(100, "[b][ff0000]Imp[-][/b]\r\n[RUS]\x07", sheet(url))) == [
        ("Imp [RUS]", "a.png", 0, 1)
    ]


MOD = save(deck("Deck", [card(100, "Épée", Description="x"), card(101, States={"2": card(102, "", A)})]))


def test_bson_and_every_encoding_give_the_same_cards():
    binary = bson(json.loads(MOD) | {"Drawing": b"\0\1", "Gravity": float("nan"), "Sky": None, "On": True})
    assert is_save(binary)
    for content in (binary, MOD.decode().encode("utf-8-sig"), MOD.decode().encode("utf-16")):
        assert read_contents(content).piles == read_contents(MOD).piles


def nested(depth):
    return {"Name": "Bag", "ContainedObjects": [nested(depth - 1)] if depth else []}


@pytest.mark.parametrize(
    ("content", "name", "message"),
    [
        (b"\0\1", "a.CJC", "is in TTS's oldest format; load it in TTS, save the game, and use that save"),
        (b'[{"Name": "a"}]', "", "is not a TTS save; choose a file from TTS's Saves or Mods/Workshop folder"),
        (MOD[:-9], "", "is damaged at line 1; save or download it again"),
        (bson(json.loads(MOD))[:-9], "", "is damaged; save or download it again"),
        (b'{"a":' * 10**6, "", "nests too deeply to be a save; save it again in TTS"),
        (save(nested(70)), "", "has bags within bags more than 60 deep; take the cards out in TTS"),
        (
            save({"Name": "Deck", "DeckIDs": [1] * 100_001}),
            "",
            "has more than 100,000 cards; save fewer as a Saved Object",
        ),
    ],
    ids=range(7),
)
def test_refusals(content, name, message):
    with pytest.raises(SaveError) as caught:
        read_contents(content, name)
    assert str(caught.value) == message


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(st.sampled_from([MOD, bson(json.loads(MOD))]), st.integers(0, len(MOD)), st.binary(max_size=4))
def test_damage_never_crashes(content, at, noise):
    with suppress(SaveError):
        read_contents(content[:at] + noise + content[at + len(noise) :])


def test_a_strangers_save_reaches_no_file_outside_its_folder(tmp_path):
    (folder := tmp_path / "pack").mkdir()
    (outside := tmp_path / "own.png").write_bytes(picture())
    urls = [outside.as_uri(), str(outside), "../own.png"]
    with suppress(OSError):  # Windows makes links only for some users.
        (folder / "link.png").symlink_to(outside)
        urls.append("link.png")
    assert [str(result) for _, result in cut_cells(map(Cell, urls), folder, caches=[])] == [
        f'sheet "{url}" was not found; put the file beside the save' for url in urls
    ]
