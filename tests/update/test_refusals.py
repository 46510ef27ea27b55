"""What `update` refuses, and what it leaves alone."""

import json
from pathlib import Path

import pytest

from tests.play.rig import Rig
from tests.table.market import FILES, GAME
from tts_export import InputError, update_save

PLAIN = "format: 1\nname: Tiny\ncard_types: {card: {}}\ndecks: {main: {cards: all}}\n"
SHEET = {"FaceURL": "https://example.com/a.png", "BackURL": "https://example.com/b.png"}
OR_ELSE = "or add --keep-script to refresh only the cards, or start from a new build"
SAVE = Path("table.json")


@pytest.fixture(autouse=True)
def _here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def tiny(write_game):
    return write_game({"game.yaml": PLAIN, "cards/a.yaml": "[{name: Ant, text: Bites.}]"})


@pytest.fixture(scope="module")
def fair(tmp_path_factory):
    """The text of a save that seats four, and runs the market game's script."""
    return Rig(tmp_path_factory.mktemp("fair"), FILES).table.save.read_text(encoding="utf-8")


def ant(**keys):
    return {"Name": "Card", "Nickname": "Ant", "CardID": 100, "CustomDeck": {"1": SHEET}, **keys}


def save(*things):
    SAVE.write_text(json.dumps({"ObjectStates": things}), encoding="utf-8")


def saved():
    return json.loads(SAVE.read_bytes())["ObjectStates"]


def warnings(game, **options):
    return [problem.message for problem in update_save(game, SAVE, draft=True, **options).warnings]


def refusal(game):
    before = SAVE.read_bytes()
    with pytest.raises(InputError) as caught:
        update_save(game, SAVE, draft=True)
    assert SAVE.read_bytes() == before
    return [problem.message for problem in caught.value.problems]


def test_cards_from_a_newer_version_are_refused(tiny):
    save(ant(Memo="tts-export:2:tiny:ant~1"), ant(Memo="tts-export:1:tiny:ant~2"))
    assert refusal(tiny) == ["a newer tts-export made the cards in this save; upgrade"]


def test_another_games_card_of_the_same_id_is_left_alone(tiny):
    theirs = ant(Memo="tts-export:1:insects:ant~1")
    save(theirs)
    assert warnings(tiny) == [
        "its cards are from another game (insects); "
        "if this game was renamed, give it its old name to update the save"
    ]
    assert saved() == [theirs]


def test_in_our_own_save_a_stranger_goes_by_name_only_on_request(tiny):
    save(ant(Memo="tts-export:1:tiny:ant~1"), ant())
    assert warnings(tiny) == [
        "some cards from elsewhere have the names of this game's; add --by-name to refresh them too"
    ]
    assert saved()[1] == ant()
    assert warnings(tiny, by_name=True) == []
    assert "Bites." in saved()[1]["Description"]


def test_a_name_that_two_of_the_games_cards_have_is_left_alone(write_game):
    cards = "[{name: Ant, id: red}, {name: Ant, id: black}]"
    game = write_game({"game.yaml": PLAIN, "cards/a.yaml": cards})
    save(ant())
    assert update_save(game, SAVE, draft=True).ambiguous == ("Ant",)
    assert saved() == [ant()]


def test_a_deck_whose_lists_disagree_is_left_alone(tiny):
    deck = {"Name": "Deck", "DeckIDs": [100] * 3, "CustomDeck": {"1": SHEET}, "ContainedObjects": [ant()] * 2}
    save(deck, ant())
    assert update_save(tiny, SAVE, draft=True).matched == 1
    assert saved()[0] == deck


def test_a_name_is_matched_without_its_tags_as_extract_reads_it(tiny):
    save(ant(Nickname="[c][ff0000]Ant[-][/c]"))
    assert update_save(tiny, SAVE, draft=True).matched == 1


def test_a_card_whose_number_is_text_keeps_its_sheet(tiny):
    cards = [ant(), {"Name": "Card", "Nickname": "Yak", "CardID": "101"}]
    save({"Name": "Deck", "DeckIDs": [100, "101"], "CustomDeck": {"1": SHEET}, "ContainedObjects": cards})
    assert update_save(tiny, SAVE, draft=True).matched == 1
    (deck,) = saved()
    assert (deck["DeckIDs"][1], deck["CustomDeck"]["1"]) == ("101", SHEET)


def test_another_mods_memo_is_kept(tiny):
    save(ant(Memo="soldier"))
    update_save(tiny, SAVE, draft=True)
    (card,) = saved()
    assert (card["Memo"], "Bites." in card["Description"]) == ("soldier", True)


def test_no_backup_is_replaced(tiny):
    for notes in ("first", "second"):
        save(ant(GMNotes=notes))
        update_save(tiny, SAVE, draft=True)
    backups = [json.loads(Path(name).read_bytes()) for name in ("table.json.bak", "table.json.2.bak")]
    assert [each["ObjectStates"][0]["GMNotes"] for each in backups] == ["first", "second"]


def test_a_game_that_is_saved_during_the_update_is_kept(tiny):
    save(ant())
    with pytest.raises(InputError, match="this was saved again while it was being updated"):
        update_save(tiny, SAVE, draft=True, progress=lambda *_: save(ant(GMNotes="later")))
    assert saved() == [ant(GMNotes="later")]


@pytest.mark.slow
def test_a_table_must_seat_the_fewest_players_and_need_not_seat_the_most(fair, write_game):
    SAVE.write_text(fair, encoding="utf-8")
    game = write_game({**FILES, "game.yaml": GAME.replace("min: 2, max: 4", "min: 5, max: 5")})
    assert refusal(game) == [
        f"the game now needs 5 players, but this table seats 4; lower that number, {OR_ELSE}"
    ]
    write_game({"game.yaml": GAME.replace("min: 2, max: 4", "min: 4, max: 5")})
    assert warnings(game, dry_run=True) == [
        "this table still seats 4; for more players, start from a new build"
    ]


def test_a_game_that_has_lost_its_rules_is_refused(fair, write_game):
    SAVE.write_text(fair, encoding="utf-8")
    game = write_game({**FILES, "game.yaml": GAME.partition("    zones:")[0]})
    assert refusal(game) == [f"this save runs rules, but the game now has none; put them back, {OR_ELSE}"]


def test_a_script_whose_places_cannot_be_read_is_refused(fair, write_game):
    SAVE.write_text(fair.replace("spots=", "places="), encoding="utf-8")
    assert refusal(write_game(FILES)) == [
        "the script in this save has been edited, and its places cannot be read; "
        f"update a save from before that, {OR_ELSE}"
    ]
