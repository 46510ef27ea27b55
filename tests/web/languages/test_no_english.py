"""Each page that a player or viewer sees, in a made-up language that has no Latin letters."""

import re
from itertools import count

import pytest

from tests.web.browser import watched_page
from tests.web.inbox.conftest import MARKET
from tests.web.inbox.helpers import CardMaker, running_inbox
from tests.web.languages.reading import copy_of, english_on, written
from tests.web.overlay.running import running_overlay
from tests.web.play.fair import room
from tests.web.play.pages import expect, party
from tests.web.play.people import Mouse, play
from tests.words.made_up import MADE_UP, english_in, made_up, write_made_up
from tts_export import snapshot_game
from tts_export.web.site.api import make_site

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("chromium")]


@pytest.fixture(scope="module")
def skyport(tmp_path_factory):
    write_made_up(root := copy_of("skyport", tmp_path_factory.mktemp("made up")))
    return root


def press(page, english):
    page.get_by_role("button", name=made_up(english), exact=True).last.click()


def test_play(browser, skyport, tmp_path):
    with party(browser, skyport, tmp_path) as table:
        page = table.host
        page.get_by_label("Language").select_option(MADE_UP)
        page.get_by_label(made_up("Who plays Red")).select_option("friend")
        friend = table.open(page.get_by_label(made_up("Red's link")).input_value())
        expect(friend.get_by_text("Waiting for the host to start.")).to_be_visible()
        left = english_on(page)
        press(page, "Start the game")
        expect(page.locator(".prompt")).to_be_visible()
        moments = count()

        def has_seen_enough(_):
            left.extend(english_on(page))
            return next(moments) > 24

        play([Mouse(page, 1), Mouse(friend, 2)], has_seen_enough)
        for dialog in ("Rules", "Log", "Leave a note", "Host", "Help", "Replays"):
            press(page, dialog)
            expect(page.locator("dialog")).to_be_visible()
            left += english_on(page)
            if dialog != "Replays":
                page.keyboard.press("Escape")
        page.locator(".recording").click()
        page.get_by_label(made_up("The move to show")).fill("9")
        expect(page.locator(".replay h2")).to_contain_text("9")
        assert sorted({*left, *english_on(page)}) == []
        expect(friend.locator(".log").first).to_contain_text("White")


def test_the_overlay(browser, skyport, tmp_path):
    with running_overlay(skyport, language=MADE_UP) as address, watched_page(browser) as page:
        page.goto(address)
        expect(page.locator(".events li").first).to_be_visible()
        assert [text for text in english_on(page) if address not in text] == []
        page.goto(f"{address}all")
        with room(skyport, records=tmp_path, language=MADE_UP) as game:
            next(tab for tab in (game.host, game.red) if tab.offers("play")).take("play")
            expect(page.locator("figure")).to_be_visible()
            assert english_on(page) == ["tts-export"]  # The title, which OBS does not show.


def test_the_site(browser, tmp_path):
    root = copy_of("duel", tmp_path)
    snapshot_game(root, "1")
    cards = root / "cards/ember.yaml"
    before = cards.read_text(encoding="utf-8")
    cards.write_text(
        before.replace("cost: 1", "cost: 2").replace("text: ", "text: Now ", 1), encoding="utf-8"
    )
    write_made_up(root)
    site = make_site(root, tmp_path / "site", language=MADE_UP)
    assert site.warnings == ()
    with watched_page(browser) as page:
        left = []
        for path in site.folder.rglob("*.html"):
            page.goto(path.as_uri())
            left += english_on(page)
        page.goto((site.folder / "notes.html").as_uri())
        assert page.locator(".changes").count()
        page.goto((site.folder / "decks.html").as_uri())
        for _ in range(5):
            page.locator(".tile .stepper button:last-child").first.click()
        assert page.locator(".verdicts .error").count() > 1
        assert not page.locator("textarea").input_value().isascii()
        # The summary of the rules has the game's own names for its formulas and steps.
        texts = (re.sub("Guards|(Clear the )?[Ff]allen", "", text) for text in (*left, *english_on(page)))
        assert english_in(texts) == []


def test_the_inbox(browser, tmp_path):
    write_made_up(written(MARKET, tmp_path))
    with running_inbox(tmp_path, language=MADE_UP) as inbox, watched_page(browser) as page:
        viewer = CardMaker(page, inbox.address).fill(name="Лампа", cost=12, text="Свет **" * 85)
        assert viewer.problems("cost") == [made_up("Cost is 12, but may be at most 9.")]
        assert viewer.problems("text")
        page.locator('[data-key="traits"] button').click()
        left = english_on(page)
        page.locator("dialog").get_by_text(made_up("Heavy")).click()
        viewer.fill(cost=2, text="Свет.", author="Аня")
        left += english_on(page)
        press(page, "Send my card")
        viewer.verdict("waiting")
        assert sorted({*left, *english_on(page)}) == []
        # The pack is in the game's own language.
        assert "Heavy" in (tmp_path / "packs/viewers/pending.yaml").read_text(encoding="utf-8")
