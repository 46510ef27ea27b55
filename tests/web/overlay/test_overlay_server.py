"""What the overlay takes, from whom, and what it then shows."""

import pytest

from tests.web.client import request
from tests.web.overlay.running import feed, put, running_overlay, watching
from tts_export.web.overlay.cards import Cards, may_change_cards
from tts_export.web.overlay.feed import read_feed
from tts_export.web.overlay.port_note import noted_ports
from tts_export.web.overlay.screen import Screen
from tts_export.web.overlay.server import port_of


@pytest.mark.parametrize(
    ("method", "path", "headers", "status"),
    [
        ("PUT", "/feed", {}, 204),
        ("PUT", "/feed", {"Origin": "https://other.example"}, 403),
        ("PUT", "/feed", {"Origin": "null"}, 403),
        ("PUT", "/feed", {"Sec_Fetch_Site": "cross-site"}, 403),
        ("PUT", "/feed", {"Host": "rebound.example"}, 403),
        ("OPTIONS", "/feed", {"Origin": "https://other.example"}, 403),
        ("POST", "/feed", {}, 403),
        ("PUT", "/picture", {}, 403),
    ],
)
def test_only_a_program_on_this_computer_can_feed_it(address, method, path, headers, status):
    assert request(address, path, method, feed().encode(), **headers).status == status


def test_what_is_no_feed_of_this_game_is_refused_and_the_page_is_told_why(address):
    for body in (
        "",
        "t",
        "{|sformat",
        "[|" * 5000,
        "{|[|]|t|}",
        feed(rows=[{"seat": 1}]),
        feed(log="x"),
        feed(stage=1),
    ):
        assert put(address, body) == 400
    with watching(address) as first:
        assert put(address, feed(game="hearts")) == 409
        assert first(lambda state: state["refused"])["refused"] == {"reason": "game", "game": "hearts"}
        assert put(address, feed(format=2, rows="anything")) == 409
        assert first(lambda state: state["refused"] == {"reason": "newer"})["game"] is None


def test_it_shows_the_source_with_the_latest_news_until_that_ends_or_falls_silent(rig):
    now = [0]
    screen = Screen(Cards(rig.plan), lambda: now[0])

    def shown(*bodies, after=0):
        now[0] += after
        for body in bodies:
            screen.take(read_feed(body.encode()))
        return (screen.state()["game"] or {}).get("source")

    table, play = feed(), feed(source="play")
    assert shown(table, play, table) == "play"
    assert shown(feed(headline="Later"), play) == "table"
    assert shown("{|sformat|n1|sgame|sfair|ssource|stable|}") == "play"
    assert [shown(after=11), shown(after=2), shown(table)] == ["play", None, "table"]


def test_a_card_is_shown_once_it_is_approved(rig):
    errors, pack = [], rig.root / "packs/fans"
    rig.write("packs/fans/pack.yaml", "format: 1\n")
    rig.write("packs/fans/pending.yaml", "- {id: kite, name: Kite, author: Ana}\n")
    with running_overlay(rig.root, report=errors.append) as address, watching(address) as first:
        put(address, feed(pointed={"id": "fans/kite", "name": "Kite"}))
        assert first(lambda state: state["game"])["game"]["pointed"]["picture"] is None
        assert request(address, "/picture?card=fans/kite").status == 404
        (pack / "pending.yaml").rename(pack / "cards.yaml")
        first(lambda state: state["game"]["pointed"]["author"] == "Ana")
        assert request(address, "/picture?card=fans/kite").body[:2] == b"\xff\xd8"
        assert noted_ports(rig.root) == [port_of(address)]
    assert (errors, noted_ports(rig.root)) == ([], [])
    assert not may_change_cards([pack / "pending.yaml", pack / "art/new.png"], rig.root)
