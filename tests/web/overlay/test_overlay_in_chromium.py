"""The overlay's pages, following a headless table."""

import io

import pytest
from PIL import Image

from tests.table.market import Market
from tests.table.test_overlay import switch_on
from tests.web.browser import watched_page
from tests.web.overlay.running import feed, put, running_overlay, web_to
from tests.web.play.fair import room
from tts_export.render.tables import SEAT_COLORS
from tts_export.web.overlay.server import port_of

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("overlay in chromium")]
PATIENCE = {"timeout": 60_000}


@pytest.fixture
def page(page):
    page.set_viewport_size({"width": 1920, "height": 1080})
    return page


def shows(page, name):
    expect(page.get_by_role("img", name=name)).to_be_visible(**PATIENCE)


def is_blank(page):
    expect(page.locator(".part:visible")).to_have_count(0, **PATIENCE)
    return Image.open(io.BytesIO(page.screenshot(omit_background=True))).convert("RGBA").getbbox() is None


def test_it_follows_a_table_through_a_restart_of_either_end(rig, page):
    with running_overlay(rig.root) as address:
        page.goto(f"{address}all?seconds=0")
        assert is_blank(page)
        market = Market(rig, web=web_to(address))
        switch_on(market.table, str(port_of(address)))
        market.white.buy("Bell")
        shows(page, "Bell")
        expect(page.locator("figure")).to_have_text("White buysby <i>Zoë</i>")
        expect(page.locator(".turn strong")).to_have_text("White's turn")
        expect(page.locator("tr.lit > *")).to_have_text(["White", "2", "2"])
        expect(page.get_by_text("White buys Bell for 2 coins.")).to_be_visible()
        market.white.player.point(market.card("Crown"))
        market.table.wait(1)
        shows(page, "Crown")
    assert is_blank(page)
    with running_overlay(rig.root, port_of(address)):
        market.table.reload()
        market.settle()
        market.white.end_turn()
        expect(page.locator(".turn strong")).to_have_text("Red's turn", **PATIENCE)
        market.red.buy("Apple")
        shows(page, "Apple")
        market.click("Red", "Red_undo")
        expect(page.locator(".card")).to_be_hidden(**PATIENCE)
        market.click("White", "Host_overlay")
        assert is_blank(page)


def test_it_shows_the_card_that_the_host_of_play_rests_the_pointer_on(rig, address, browser, page, tmp_path):
    page.goto(f"{address}card")
    with room(rig.root, records=tmp_path) as table, watched_page(browser) as hosts_tab:
        hosts_tab.goto(table.hosted.link("host"))
        hosts_tab.locator(".stage").get_by_label("Crown").hover(**PATIENCE)
        shows(page, "Crown")
        hosts_tab.mouse.move(0, 0)
        assert is_blank(page)


def test_a_played_card_takes_the_place_of_one_that_is_pointed_at_for_a_while(address, page):
    crown, apple = {"id": "crown", "name": "Crown"}, {"id": "apple", "name": "Apple", "number": 1}
    page.clock.install()
    page.goto(f"{address}card?seconds=600")
    put(address, feed(pointed=crown))
    shows(page, "Crown")
    put(address, feed(pointed=crown, played=apple))
    shows(page, "Apple")
    page.clock.fast_forward(600_000)
    put(address, feed(pointed=crown, played=apple))
    shows(page, "Crown")


def test_ten_players_and_seven_counters_fit_a_source_of_their_own_in_large_figures(address, page):
    rows = [{"seat": seat, "name": f"{seat} Bot", "values": [123] * 7} for seat in SEAT_COLORS]
    page.set_viewport_size({"width": 820, "height": 680})
    page.goto(f"{address}counters")
    put(address, feed(rows=rows, columns=["Victory points"] * 7, shared=[{"label": "God", "value": "Red"}]))
    expect(page.locator("tbody td")).to_have_count(70, **PATIENCE)
    expect(page.locator(".part")).to_have_count(1)
    plate = page.locator(".plate").bounding_box()
    assert (plate["x"] + plate["width"] <= 821, plate["y"] + plate["height"] <= 681) == (True, True)
    assert page.locator("tbody td").first.bounding_box()["height"] >= 36


def test_the_set_up_page_lists_the_sources_and_can_put_a_sample_in_them(browser, address, page):
    page.goto(f"{address}card")
    with watched_page(browser) as set_up:
        set_up.goto(address)
        expect(set_up.get_by_role("status")).to_contain_text(f"port {port_of(address)}.", **PATIENCE)
        parts = ("all", "card", "turn", "counters", "events")
        expect(set_up.get_by_role("link")).to_have_text([address + part for part in parts])
        set_up.get_by_role("checkbox").check()
        shows(page, "Bell")
    assert is_blank(page)
