"""A hosted game with browsers at it, for the tests of the page."""

from contextlib import ExitStack, contextmanager

import pytest

from tests.web.browser import watched_page
from tts_export.web.play.server import hosting

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=60_000)

DESKTOP = {"viewport": {"width": 1440, "height": 900}, "reduced_motion": "reduce"}
PHONE = DESKTOP | {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


class Party:
    """`host` is the host's page. Each page is in a browser context of its own."""

    def __init__(self, browser, hosted, stack, screen):
        self.hosted, self._browser, self._stack = hosted, browser, stack
        self.host = self.open(hosted.link("host"), screen)
        expect(self.host.locator("header")).to_be_visible()

    def open(self, link, screen=DESKTOP):
        context = self._browser.new_context(**screen)
        self._stack.callback(context.close)
        context.set_default_timeout(60_000)
        page = self._stack.enter_context(watched_page(context))
        page.goto(link)
        return page

    def count(self, players):
        self.host.get_by_role("button", name=str(players), exact=True).click()
        expect(self.host.locator(".seat")).to_have_count(players)

    def option(self, label, value):
        field = self.host.get_by_label(label)
        field.fill(str(value))
        field.press("Enter")
        expect(field).to_have_attribute("data-value", str(value))

    def link_for(self, seat):
        self.host.get_by_label(f"Who plays {seat}").select_option("friend")
        return self.host.get_by_label(f"{seat}'s link").input_value()

    def invite(self, seat, screen=DESKTOP):
        page = self.open(self.link_for(seat), screen)
        expect(page.get_by_text("Waiting for the host to start.")).to_be_visible()
        return page

    def start(self):
        self.host.get_by_role("button", name="Start the game").click()
        expect(self.host.locator(".prompt")).to_be_visible()


@contextmanager
def party(browser, game, records, screen=DESKTOP):
    with hosting(game, port=0, records=records, pace=0, seed=1, burst=10**6) as hosted, ExitStack() as stack:
        yield Party(browser, hosted, stack, screen)
