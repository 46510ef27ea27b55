"""One card's whole way, in a real browser: from a viewer's phone to the table, the stream and the site."""

import io
from contextlib import ExitStack

import pytest
from click.testing import CliRunner
from PIL import Image

from tests.play.rig import Rig
from tests.table.market import GAME, Market
from tests.table.test_overlay import switch_on
from tests.web.browser import chromium, watched_page
from tests.web.inbox.helpers import CardMaker, picture, running_inbox
from tests.web.overlay.running import running_overlay, web_to
from tests.web.preview.reviewer import Reviewer, expect
from tests.web.preview.running import running_preview
from tts_export.cli.commands import commands
from tts_export.headless.editor import EditorPort
from tts_export.web.overlay.server import port_of

pytestmark = pytest.mark.slow

PHRASES = """
    phrases:
      Gain {n} coins.: [add: {coins: n}]
"""
FILES = {
    "game.yaml": GAME + PHRASES,
    "cards/goods.yaml": "[{name: Apple, cost: 1, copies: 2}]",
    # The usual case: an earlier stream's cards are in the pack, and the host plays with it.
    "packs/viewers/cards.yaml": "[{name: Kite, cost: 1, author: bo}]",
}


def shows_her_picture(image):
    expect(image).to_be_visible()
    expect(image).not_to_have_js_property("naturalWidth", 0)
    shot = Image.open(io.BytesIO(image.screenshot(animations="disabled"))).convert("RGB")
    red, green, blue = shot.getpixel((shot.width // 2, shot.height // 3))
    return red > 200 and blue > 200 and green < 60


def test_a_viewers_card_is_made_mended_pushed_played_shown_and_found(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rig = Rig(tmp_path, FILES)
    with ExitStack() as stack:
        browser = stack.enter_context(chromium())
        phone, desk, obs = (stack.enter_context(watched_page(browser)) for _ in range(3))
        inbox = stack.enter_context(running_inbox(rig.root, "viewers"))
        preview = stack.enter_context(running_preview(rig.root))
        overlay = stack.enter_context(running_overlay(rig.root))

        # The stream begins.
        market = Market(rig, start=False, web=web_to(overlay))
        market.click("White", "Game_up_pack_viewers")
        market.click("White", "Game_start")
        switch_on(market.table, str(port_of(overlay)))
        obs.set_viewport_size({"width": 1920, "height": 1080})
        obs.goto(f"{overlay}all?seconds=0")
        expect(obs.locator(".turn strong")).to_have_text("White's turn")

        # Ann sends a card, and is told why it won't do.
        ann = CardMaker(phone, inbox.address)
        ann.fill(name="Golden Goose", cost=1, points=2, text="Gain 50 coins.", author="Ann")
        assert ann.sentences() == [("Gain 50 coins.", True)]
        ann.add_picture(picture("magenta")).send()
        streamer = Reviewer(desk, preview.address)
        streamer.expect_card("Golden Goose")
        streamer.reject("Too strong. Try 5 coins.")
        assert "Too strong. Try 5 coins." in ann.verdict("rejected")
        assert "Golden Goose" not in site_of(rig)

        # She mends it, and it is approved and pushed.
        ann.change(text="Gain 5 coins.").send()
        streamer.expect_card("Golden Goose")
        expect(desk.locator("#kind")).to_have_text("Sent again by Ann")
        expect(desk.locator("#remarks")).to_contain_text("Too strong. Try 5 coins.")
        expect(desk.locator("#changes :is(del, ins)")).to_have_text(["50", "5"])
        streamer.approve()
        ann.verdict("approved")
        with EditorPort(market.table, *preview.push_ports, set_script="stores"):
            assert "Added to the table: Golden Goose." in streamer.push()
        market.settle()
        assert market.pile("market") == ["Golden Goose"]

        # It comes to the stall, and the table carries out its text.
        market.white.buy("Apple")
        market.white.end_turn()
        market.red.buy("Golden Goose")
        coins = market.red.coins
        market.red.press("Play Golden Goose")
        assert market.red.coins == coins + 5

        # The audience sees it.
        expect(obs.locator("figure .caption")).to_have_text("Red plays")
        expect(obs.locator("figcaption")).to_have_text("by Ann")
        assert shows_her_picture(obs.get_by_role("img", name="Golden Goose"))
        expect(obs.locator("tr.lit > *")).to_have_text(["Red", str(coins + 5), "2"])

        # Ann finds it on the site.
        site_of(rig)
        phone.goto((tmp_path / "site/index.html").as_uri())
        phone.get_by_role("searchbox").fill("goose author:ann")
        expect(phone.get_by_role("status")).to_have_text("1 card")
        phone.get_by_role("link", name="Golden Goose").click()
        expect(phone.locator(".text")).to_have_text("Gain 5 coins.")
        assert shows_her_picture(phone.get_by_role("img", name="Golden Goose"))
        phone.get_by_role("link", name="Ann", exact=True).click()
        expect(phone.get_by_role("heading")).to_have_text("Ann")


def site_of(rig):
    """Makes the site, and gives the text of its pages and scripts."""
    done = CliRunner().invoke(commands, ["site", str(rig.root), "-o", "site"], catch_exceptions=False)
    assert done.exit_code == 0, done.output
    paths = (path for path in (rig.root.parent / "site").rglob("*") if path.suffix in (".html", ".js"))
    return " ".join(path.read_text(encoding="utf-8") for path in paths)
