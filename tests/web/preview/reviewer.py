"""The Review view, as a streamer uses it."""

import pytest

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)


class Reviewer:
    def __init__(self, page, address):
        self.page = page
        page.goto(f"{address}?view=review")

    def expect_card(self, name):
        expect(self.page.locator("#candidate h2")).to_have_text(name)
        expect(self.page.locator("#candidate")).to_be_visible()

    def expect_saved(self, words):
        expect(self.page.locator("#verdict")).to_have_text(words)

    def approve(self):
        self.page.click("#approve")
        expect(self.page.locator("#verdict")).to_contain_text("Approved")

    def reject(self, reason=""):
        self.page.click("#reject")
        self.page.fill("#reason", reason)
        self.page.keyboard.press("Enter")
        expect(self.page.locator("#verdict")).to_contain_text("Rejected")

    def mend(self, **values):
        """A key of the second face is given as `**{"reverse.name": ...}`."""
        if not self.page.is_visible("#mending"):
            self.page.click("#mend")
        for key, value in values.items():
            line = self.page.locator(f'#inputs [name="{key}"]')
            (line.select_option if line.evaluate("it => it.tagName") == "SELECT" else line.fill)(value)

    def undo(self):
        self.page.click("#undo")

    def push(self):
        """Gives what the page then says. A headless table should be at the preview's `push_ports`."""
        self.page.click("#push")
        expect(self.page.locator("#push")).to_be_enabled(timeout=120_000)
        return self.page.inner_text("#notices")
