"""The bundled games, played to their end at the page."""

import re
from pathlib import Path

import pytest

from tests.web.firefox import firefox_page
from tests.web.play.pages import PHONE, expect, party
from tests.web.play.people import Finger, Keys, Mouse, play

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("chromium")]

GAMES = Path(__file__).parents[3] / "card_data"
VERDICT = re.compile(r"wins|share the win|draw")


def second_seat(table):
    return table.host.locator(".seat > b").nth(1).inner_text()


def two_people_and_bots(table, **habits):
    friend = table.invite(second_seat(table))
    expect(table.host.locator(".seat", has_text=" Bot").first).to_be_visible()
    table.start()
    return [Mouse(table.host, 1, **habits), Mouse(friend, 2, **habits)]


def expect_one_verdict(*pages):
    read = "['.latest', '#wanted', '.prompt.over p'].map((part) => document.querySelector(part).textContent)"
    screens = [page.evaluate(read) for page in pages]
    [announced] = {latest for latest, _, _ in screens}
    assert VERDICT.search(announced)
    assert all(
        announced.endswith(verdict) if verdict else title == "You win!" for _, title, verdict in screens
    )


@pytest.mark.parametrize(
    ("game", "players", "options", "has_drags"),
    [
        ("skyport", 3, {"Fame to end the game": 5}, True),
        ("hearts", None, {"Play to": 1}, True),
        ("traitor", None, {}, False),
        ("faith-reason-fear", 3, {"Draw after quiet moves": 4}, True),
    ],
)
def test_two_browsers_and_a_bot_play_a_whole_game(browser, tmp_path, game, players, options, has_drags):
    with party(browser, GAMES / game, tmp_path) as table:
        if players:
            table.count(players)
        for label, value in options.items():
            table.option(label, value)
        people = two_people_and_bots(table, shuns=("Offer a draw", "Resign"))
        play(people)
        expect_one_verdict(*(person.page for person in people))
        assert all(person.moves > 2 for person in people)
        assert any(person.drags for person in people) == has_drags


def test_two_browsers_and_a_bot_play_two_chapters_of_god_game(browser, tmp_path):
    with party(browser, GAMES / "godgame", tmp_path) as table:
        table.count(3)
        people = two_people_and_bots(table)
        play(people, lambda seen: seen["phase"].startswith("Chapter 3"))
        assert all(person.drags for person in people)
        expect(table.host.locator(".banner")).to_have_count(0)


def test_a_game_by_keyboard_alone(browser, tmp_path):
    with party(browser, GAMES / "duel", tmp_path) as table:
        person = Keys(table.host)
        expect(table.host.locator(".start")).to_be_visible()
        person.press("document.querySelector('.start')")
        play([person])
        expect_one_verdict(table.host)
        assert "White plays" in table.host.locator("#spoken").text_content()


def test_a_game_on_a_phone(browser, tmp_path):
    with party(browser, GAMES / "hearts", tmp_path, PHONE) as table:
        table.option("Play to", 1)
        table.start()
        cards = table.host.locator(".hand .card")
        expect(cards).to_have_count(13)
        boxes = [card.bounding_box() for card in cards.all()]
        assert all(box["x"] >= 0 and box["x"] + box["width"] <= 390 and box["width"] >= 80 for box in boxes)
        play([Finger(table.host)])
        expect_one_verdict(table.host)


def test_a_game_in_firefox(browser, tmp_path):
    with party(browser, GAMES / "hearts", tmp_path) as table, firefox_page(tmp_path / "profile") as page:
        table.option("Play to", 1)
        page.goto(table.link_for("Red"))
        table.host.get_by_label("Who plays White").select_option("bot")
        table.start()
        person = Mouse(page)
        play([person])
        expect_one_verdict(page)
        assert person.drags
