"""The card maker in a real Chromium, at a phone's size."""

import io
import shutil

import pytest
from PIL import Image

from tests.web.inbox.conftest import stored
from tests.web.inbox.helpers import PHONE, CardMaker, eventually, picture, running_inbox
from tts_export.packs import review
from tts_export.support import resources

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("inbox-phone")]


def pending(root):
    return eventually(lambda: stored(root).pending.cards)


def test_a_god_game_card_is_written_rejected_mended_and_approved(page, tmp_path):
    root = shutil.copytree(resources.GAMES / "godgame", tmp_path / "game")
    with running_inbox(root) as inbox:
        ann = CardMaker(page, inbox.address).fill(
            type="skilled", name="<b>Goose", hp="seven", statuses=["Taunt"]
        )
        assert ann.problems("hp") == ['HP is "seven", but must be a whole number, ?, X or ∞.']
        assert ann.problems("author") == []
        for offer, words in (("+ When", "Battlecry"), ("+ Effect", "Steal Coins from")):
            ann.press(offer)
            ann.press("Add", page.locator(".phrase", has_text=words).first)
        assert ann.drawn().sentences() == [("Battlecry: Steal 2 Coins from a rival.", True)]
        ann.press("+ Keyword")
        page.locator("dialog").get_by_text("Taunt", exact=True).click()
        assert ann.field("text").locator("textarea").input_value().endswith("a rival. Taunt")
        ann.fill(text="Sing.").press("+ Effect")
        ann.press("Add", page.locator(".phrase", has_text="gains").first)
        assert [text for text, _ in ann.drawn().sentences()] == ["Sing.", "Everyone gains 2 Coins."]
        page.get_by_text("Privacy and limits").click()
        assert "The queue holds 2,000 cards." in page.locator("footer").inner_text()
        ann.fill(hp=9).press("Send my card")
        assert eventually(lambda: ann.problems("author")) == ["This is needed."]
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        link = ann.fill(author="ann").send()
        (id,) = pending(root)
        review.reject(root, f"viewers/{id}", reason="Too <i>tough")
        page.evaluate("localStorage.clear()")
        page.goto("about:blank")
        ann = CardMaker(page, link)
        assert "Too <i>tough" in ann.verdict("rejected")
        ann.change(hp=3).send()
        assert (pending(root)[id]["hp"], pending(root)[id]["statuses"]) == ("3", ["Taunt"])
        review.approve(root, f"viewers/{id}")
        assert "Your card is in the game." in ann.verdict("approved")
        assert not [url for url in page.requested if not url.startswith((inbox.address, "blob:"))]


def test_a_picture_is_cropped_and_outlasts_a_reload_with_the_rest(inbox, page):
    halves = Image.new("RGB", (1800, 600), "red")
    halves.paste("blue", (900, 0, 1800, 600))
    halves.save(data := io.BytesIO(), "JPEG")
    ann = CardMaker(page, inbox.address).fill(type="person", name="Cy", author="ann")
    ann.choose_picture(data.getvalue(), "portrait")
    page.locator("canvas").hover()
    page.mouse.down()
    page.mouse.move(0, page.locator("canvas").bounding_box()["y"] + 50)
    page.mouse.up()
    ann.use_picture("portrait").press("Add a second face")
    ann.fill({"reverse.name": "Old Cy"}).add_picture(picture("red"), "reverse.portrait")
    assert page.locator(".side").inner_text() == "Second face"
    page.reload()
    ann.drawn().send()
    card = pending(inbox.root)["cy-ann"]
    assert card["reverse"]["name"] == "Old Cy"
    with Image.open(inbox.root / "packs/viewers" / card["portrait"]) as kept:
        assert kept.size == (900, 600)
        assert kept.getpixel((100, 300))[2] > 200
    assert (inbox.root / "packs/viewers" / card["reverse"]["portrait"]).is_file()


def test_a_lost_answer_makes_no_second_card_and_a_pause_loses_nothing(inbox, page):
    def lose_the_answer(route):
        if route.request.method != "PUT" or lost:
            return route.fallback()
        lost.append(route.fetch(headers=route.request.headers | {"Sec-Fetch-Site": "same-origin"}).status)
        return route.abort()

    lost = []
    ann = CardMaker(page, inbox.address).fill(name="Lamp", cost=2, rare=True, author="ann")
    inbox.queue.folder.pause(True)
    ann.press("Send my card")
    assert page.locator(".refusal .problem").inner_text().startswith("Cards are not being taken just now.")
    inbox.queue.folder.pause(False)
    page.route("**/card", lose_the_answer)
    ann.send()
    assert (lost, [card["rare"] for card in pending(inbox.root).values()]) == ([200], ["true"])
    page.get_by_text("Make another card").click()
    ann.fill(name="Rug", cost=1, rare=False).add_picture(picture("red", (630, 880)), "image").send()
    assert "image" in eventually(lambda: stored(inbox.root).pending.cards.get("rug-ann"))


def test_a_second_tab_replaces_no_card_though_the_first_was_refused(inbox, browser):
    with browser.new_context() as phone:
        first = CardMaker(phone.new_page(), inbox.address).fill(name="Lamp", cost=2)
        first.press("Send my card")
        eventually(lambda: first.problems("author"))
        CardMaker(phone.new_page(), inbox.address).fill(author="ann").send()
        first.fill(name="Rug", author="ann").send()
    eventually(lambda: not any(inbox.queue.folder.path.glob("*.json")))
    assert [card["name"] for card in pending(inbox.root).values()] == ["Lamp", "Rug"]
