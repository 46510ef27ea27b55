"""The gallery as a designer uses it."""

import textwrap

import pytest

from tests.build.games import FLAT, cards, flat_game, picture

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)
pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("chromium")]

GAME = """
    format: 1
    name: "Zoo <i>&amp;</i>"
    players: 1
    table: {mats: false}
    card_types:
      beast: {template: flat, fields: {cost: integer, home: string}}
      spell: {template: flat, fields: {cost: integer}}
    decks:
      main: {cards: {cost: {max: 5}}, back: back.png}
      late: {cards: {cost: {min: 4}}, back: back.png}
"""
CARDS = textwrap.dedent("""\
    - {name: Émeu, type: beast, cost: 10, home: Dry plains, art: red.png}
    - {name: Wolf, type: beast, cost: 4, home: Forest, art: red.png, text: "**Howl** twice."}
    - {name: Bolt, type: spell, cost: 1, art: red.png, reverse: {name: Thunder, art: lime.png}}
    - {name: "<img src=x>", id: odd, type: spell, cost: 2, art: red.png, text: "<script>boom()</script>"}
""")
ZOO = {"game.yaml": GAME, "cards/all.yaml": CARDS, "templates/flat.yaml": FLAT, "back.png": picture("blue")}
ZOO |= {"red.png": picture("red"), "lime.png": picture("lime")}
ALL = ["Émeu", "Wolf", "Bolt", "<img src=x>"]
RED, GREEN, BLUE = range(3)


def expect_titles(page, titles):
    expect(page.locator("#grid .title")).to_have_text(titles)


def expect_color(page, selector, channel):
    page.wait_for_function(
        """([selector, channel]) => {
            const image = document.querySelector(`${selector} img`);
            if (!image?.complete || !image.naturalWidth) return false;
            const canvas = new OffscreenCanvas(1, 1).getContext("2d");
            canvas.drawImage(image, 0, 0, 1, 1);
            return canvas.getImageData(0, 0, 1, 1).data[channel] > 200;
        }""",
        arg=[selector, channel],
    )


def test_the_page_follows_saves_through_a_mistake_and_a_half_typed_file(preview, page):
    running = preview(ZOO)
    page.goto(running.address)
    expect_color(page, "[data-id=emeu]", RED)
    page.fill("[name=search]", "beast")
    running.save("cards/all.yaml", CARDS.replace("red.png", "lime.png", 1))
    expect_color(page, "[data-id=emeu]", GREEN)

    running.save("cards/all.yaml", CARDS.replace("home: Forest", "hmoe: Forest"))
    expect(page.locator(".tile.error")).to_have_text('Wolfunknown field "hmoe"; did you mean "home"?')
    running.save("cards/all.yaml", CARDS + "- {name: Ha")
    expect(page.locator("#banner code")).to_have_text("cards/all.yaml:5")
    expect(page.locator(".stale .title")).to_have_text(["Émeu", "Wolf"])
    running.save("cards/all.yaml", CARDS + "- {name: Hare, type: beast, cost: 1, art: red.png}")
    expect_titles(page, ["Émeu", "Wolf", "Hare"])
    expect(page.locator(".stale, .tile.error, #banner:visible")).to_have_count(0)
    assert page.requested.count(running.address) == 1


def test_search_filters_and_order(preview, page):
    *own, last = CARDS.splitlines(keepends=True)
    pack = {"packs/fans/cards.yaml": last, "packs/fans/art/red.png": picture("red")}
    page.goto(preview(ZOO | pack | {"cards/all.yaml": "".join(own)}).address)
    expect_titles(page, ALL)
    for settings, titles in [
        ({"search": "EMEU"}, ["Émeu"]),
        ({"search": "twice howl"}, ["Wolf"]),
        ({"search": "thunder"}, ["Bolt"]),
        ({"deck": "late"}, ["Émeu", "Wolf"]),
        ({"deck": "main", "type": "beast"}, ["Wolf"]),
        ({"pack": "fans"}, ["<img src=x>"]),
        ({"pack": "/", "type": "spell"}, ["Bolt"]),
        ({"field": "home"}, ["Émeu", "Wolf"]),
        ({"field": "home", "value": "plain"}, ["Émeu"]),
        ({"field": "cost", "value": "1"}, ["Bolt"]),
        ({"field": "cost", "value": ">=4"}, ["Émeu", "Wolf"]),
        ({"field": "cost", "value": "2..4"}, ["Wolf", "<img src=x>"]),
        ({"field": "cost", "sort": ".cost"}, ["Bolt", "<img src=x>", "Wolf", "Émeu"]),
    ]:
        page.locator("#clear").dispatch_event("click")
        for name, value in settings.items():
            (page.fill if name in ("search", "value") else page.select_option)(f"[name={name}]", value)
        expect_titles(page, titles)
    page.select_option("[name=type]", "beast")
    page.reload()
    expect_titles(page, ["Wolf", "Émeu"])
    expect(page.locator("#count")).to_have_text("2 of 4 cards")


def test_the_keyboard_and_every_view_keep_text_as_text_and_stay_off_the_web(preview, page):
    running = preview(ZOO | {"cards/more.yaml": "- {name: <u>Lost, type: spell, cost: 3, art: <b>.png}"})
    page.goto(running.address)
    expect(page.locator("h1")).to_have_text("Zoo <i>&amp;</i>")
    for key in ("t", "ArrowRight", "ArrowRight", "ArrowRight", "Enter", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator("#detail h2")).to_have_text("<img src=x>")
    expect(page.locator("#detail")).to_contain_text("<script>boom()</script>")
    page.keyboard.press("Escape")
    expect(page.locator("[data-id=odd]")).to_be_focused()
    expect_color(page, "[data-id=wolf]", BLUE)
    expect_color(page, "[data-id=bolt]", GREEN)
    page.check("[name=faulty]")
    expect_titles(page, ["<u>Lost"])

    page.click("[data-view=backs]")
    expect(page.locator("#backs .caption")).to_have_text(["Main4 cards", "Late2 cards"])
    expect_color(page, "#backs", BLUE)
    page.click("[data-view=table]")
    expect(page.locator("#table img")).to_be_visible()
    page.click("[data-view=problems]")
    expect(page.locator("#problems")).to_contain_text('<u>Lost: art "<b>.png" was not found')
    page.click("#problems button")
    expect(page.locator("#detail h2")).to_have_text("<u>Lost")
    page.goto(running.address + page.get_attribute("#stats", "href"))
    expect(page.locator("#chance")).to_contain_text("%")
    assert [url for url in page.requested if not url.startswith(running.address)] == []


def test_of_many_cards_only_those_near_the_screen_are_drawn(preview, page):
    listed = "".join(cards([0]).replace("Card 0", f"Card {number}") for number in range(300))
    page.goto(preview(flat_game(1) | {"cards/cards.yaml": listed}).address)
    expect(page.locator("#count")).to_have_text("300 cards")
    last = page.locator("[data-id=card-299] img")
    expect(page.locator("[data-id=card-0] img")).not_to_have_js_property("naturalWidth", 0)
    page.locator("[data-id=card-299]").scroll_into_view_if_needed()
    expect(last).not_to_have_js_property("naturalWidth", 0)
    assert 2 < sum("/pictures/" in url for url in page.requested) < 100


def test_an_open_card_turns_over_has_an_address_and_closes_by_button_or_back(preview, page):
    page.goto(preview(ZOO).address)
    page.click("[data-id=bolt]")
    expect_color(page, ".large", RED)
    page.click("#turn")
    expect_color(page, ".large", GREEN)
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("t")
    expect_color(page, ".large", BLUE)
    bookmark = page.url
    page.go_back()
    expect(page.locator("#detail")).to_be_hidden()
    expect(page.locator("[data-id=wolf]")).to_be_focused()
    page.go_forward()
    page.click("#close")
    expect(page.locator("#detail")).to_be_hidden()
    page.goto(bookmark)
    expect(page.locator("#detail h2")).to_have_text("Wolf")
    page.click("#close")
    expect(page.locator("#detail")).to_be_hidden()
    page.click("[data-view=backs]")
    page.go_back()
    expect(page.locator("#grid")).to_be_visible()


def test_endless_stats_are_the_highest_labels_are_searched_and_old_stats_say_so(preview, page):
    game = GAME.replace(
        "beast: {template: flat, fields: {", "beast: {label: Wild Thing, template: flat, fields: {hp: stat, "
    )
    stats = ["X", "∞", "10", "-1", "2"]
    listed = "".join(
        f"- {{name: HP {hp}, id: c{n}, type: beast, cost: 4, hp: {hp}}}\n" for n, hp in enumerate(stats)
    )
    running = preview(ZOO | {"game.yaml": game, "cards/more.yaml": listed})
    page.goto(f"{running.address}?search=wild+thing&sort=.hp")
    expect_titles(page, ["HP -1", "HP 2", "HP 10", "HP ∞", "HP X", "Émeu", "Wolf"])
    page.select_option("[name=field]", "hp")
    page.fill("[name=value]", ">2")
    expect_titles(page, ["HP 10", "HP ∞"])
    assert b"These stats are old" not in running.get("/stats").body
    running.save("cards/more.yaml", "- {name: Ha")
    expect(page.locator("#stats")).to_have_text("Stats (old) ↗")
    assert b"These stats are old" in running.get("/stats").body
