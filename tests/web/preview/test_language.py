"""The gallery in one of a game's translations."""

import pytest
from click.testing import CliRunner

from tests.translation.games import fill_in
from tests.web.preview.queues import GAME, LIVE, PENDING, THREE, edit
from tests.web.preview.running import running_preview
from tests.web.preview.test_review import judge
from tts_export.cli.commands import commands

PO = "translations/fr.po"


@pytest.fixture
def french(write_game):
    game = fill_in(write_game(GAME | {PENDING: THREE}), {"Own 1": "Mien 1", "Beast": "Bête"}, "fr")
    with running_preview(game, "fr") as running:
        yield running


def first_face(state):
    return state["cards"][0]["faces"][0]


def test_the_cards_follow_the_translation_and_outlast_a_slip_in_it(french):
    before = french.next_state()
    assert first_face(before)["name"] == "Mien 1"
    assert f"tts-export translate {french.root} fr" in before["problems"][-1]["message"]
    assert french.get("/table.png").body.startswith(b"\x89PNG")
    drawn = french.get(f"/pictures/{first_face(before)['image']}").body

    edit(french, PO, '"Mien 1"', '"Premier"')
    after = first_face(french.next_state())
    assert after["name"] == "Premier"
    picture = french.get(f"/pictures/{after['image']}")
    assert picture.status == 200
    assert picture.body != drawn

    edit(french, PO, '"Premier"', '"Premier')
    broken = french.next_state()
    assert (first_face(broken), broken["cards"][0]["stale"]) == (after, True)
    assert "this line can't be read" in broken["problems"][0]["message"]


def test_a_card_is_reviewed_in_the_games_own_language(french):
    assert french.next_state()["types"] == [["beast", "Beast"]]
    assert judge(french, french.queue()["cards"][:1], changes={"text": "Small."}) == {}
    assert "Small." in (french.root / LIVE).read_text(encoding="utf-8")
    while len((state := french.next_state())["cards"]) < 6:
        pass
    assert [card["faces"][0]["name"] for card in state["cards"]][::5] == ["Mien 1", "Ant"]


def test_a_language_that_the_game_lacks_is_refused(write_game):
    game = write_game(GAME)
    result = CliRunner().invoke(commands, ["preview", str(game), "--language", "fr", "--no-open"])
    assert result.exit_code == 2
    assert f'start it with "tts-export translate {game} fr"' in result.stderr
