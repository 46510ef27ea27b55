"""Approving and rejecting a pack's pending cards."""

import pytest

from tests.build.games import flat_game, picture
from tests.web.browser import chromium, watched_page
from tts_export.rules.load import load_game
from tts_export.support.problems import Problems
from tts_export.web.preview.moderation import Moderation

pytestmark = pytest.mark.xdist_group("chromium")

PENDING = """\
- {id: imp, name: Big Imp, art: a.png}
- {id: odd, name: "<img src=x>", art: a.png, author: "<b>Sly</b>"}
- {id: elf, name: Elf, art: a.png}
"""
FILE = "packs/fans/pending.yaml"
GAME = flat_game(1) | {
    "packs/fans/cards.yaml": "- {id: imp, name: Imp, art: a.png}\n",
    "packs/fans/art/a.png": picture("red"),
    FILE: PENDING,
}
WAITING = ["Big Imp", "<img src=x>", "Elf"]
CHANGED = "This card has changed since it was shown; look at it again."


def stored(root):
    """The names of the pack's live cards, and of its pending ones."""
    live, both = (load_game(root, Problems(), pending).cards.values() for pending in (False, True))
    return [card.name for card in live if card.pack], [card.name for card in both if card.pending]


def test_an_edit_to_a_live_card_shows_and_leaves_the_queue_working(preview):
    running = preview(GAME)
    before = running.next_state()
    running.save("packs/fans/cards.yaml", "- {id: imp, name: Old Imp, art: a.png}\n")
    after = running.next_state()
    old, new = (state["cards"][-1]["faces"][0] for state in (before, after))
    assert (new["name"], new["image"] != old["image"]) == ("Old Imp", True)
    assert after["pending"] == before["pending"]
    assert running.get(f"/pictures/{after['pending'][0]['faces'][0]['image']}").status == 200


@pytest.mark.slow
def test_verdicts_from_the_keyboard(preview):
    expect = pytest.importorskip("playwright.sync_api").expect
    expect.set_options(timeout=30_000)
    running = preview(GAME)
    with chromium() as browser, watched_page(browser) as page:
        page.goto(running.address)
        expect(page.locator("#grid .title")).to_have_text(["Card 0", "Imp"])
        page.keyboard.press("a")  # It means nothing in this view.
        page.get_by_role("button", name="Review 3").click()
        title = page.locator("#review h2")
        expect(title).to_have_text("Big Imp")
        expect(page.locator("#review figure img")).to_have_attribute("alt", "Imp")
        expect(page.locator("#review .large img")).not_to_have_js_property("naturalWidth", 0)

        page.keyboard.press("ArrowRight")
        expect(title).to_have_text("<img src=x>")
        for _ in range(3):  # Held down.
            page.keyboard.down("r")
        page.keyboard.up("r")
        expect(page.locator("#verdict")).to_have_text("Rejected <img src=x>.")
        expect(page.locator("#position")).to_have_text("2 of 2 cards")
        assert stored(running.root) == (["Imp"], ["Big Imp", "Elf"])

        page.keyboard.type("aA")
        expect(page.locator("#verdict")).to_have_text("Approved Big Imp.")
        expect(page.locator("#candidate")).to_have_text("No cards await review.")
        page.click("[data-view=cards]")
        expect(page.locator("#grid .title")).to_have_text(["Card 0", "Big Imp", "Elf"])
        expect(page.locator("[data-view=review]")).to_be_hidden()
    assert stored(running.root) == (["Big Imp", "Elf"], [])


def test_only_the_gallerys_own_page_gives_verdicts(preview):
    running = preview(GAME)
    path, own = f"/approve/{running.next_state()['pending'][2]['ticket']}", running.address.rstrip("/")
    for headers in [
        {},
        {"Origin": "null"},
        {"Origin": "https://example.com"},
        {"Origin": f"{own}0"},
        {"Origin": own, "Sec_Fetch_Site": "same-site"},
        {"Origin": f"http://example.com:{running.port}", "Host": f"example.com:{running.port}"},
    ]:
        reply = running.get(path, "POST", **headers)
        assert (reply.status, reply.body) == (403, b"Only this server's own pages may ask for this.")
    assert running.get(path, Origin=own).status == 405
    assert running.get("/approve/fans/elf", "POST", Origin=own).status == 409
    assert stored(running.root) == (["Imp"], WAITING)
    assert running.get(path, "POST", Origin=own).status == 200
    assert stored(running.root) == (["Imp", "Elf"], WAITING[:2])


def test_a_verdict_is_for_the_card_as_it_was_shown(write_game):
    root = write_game(GAME)
    before = Moderation(root, "salt")
    imp, _, elf = (card["ticket"] for card in before.shown)
    (root / FILE).write_text(PENDING.replace("name: Elf", "name: Elf, text: Rude"), encoding="utf-8")
    assert before.review(elf, approved=True) == CHANGED
    after = Moderation(root, "salt")
    assert after.review(elf, approved=True) == CHANGED
    assert after.review(imp, approved=False) == ""
    assert stored(root) == (["Imp"], WAITING[1:])


def test_a_card_with_an_error_can_only_be_rejected(write_game):
    root = write_game(GAME | {FILE: "- {id: elf, name: Elf, art: a.png, copies: lots}\n"})
    queue = Moderation(root, "salt")
    ticket = queue.shown[0]["ticket"]
    message = "This card has an error, which would stop the build; mend it, or reject it."
    assert queue.review(ticket, approved=True) == message
    assert queue.review(ticket, approved=False) == ""
    assert stored(root) == (["Imp"], [])
