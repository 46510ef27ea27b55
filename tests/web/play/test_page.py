"""Each of the page's controls, as a player uses it."""

import json
import re
import threading
from pathlib import Path

import pytest

from tests.web.play.pages import DESKTOP, PHONE, expect, party
from tests.web.play.people import Mouse

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("chromium")]

GAME = """
    format: 1
    name: Yard
    description: Keep pets, and beg for coins.
    players: 2
    keywords:
      Loyal: {help: It never leaves you.}
    card_types:
      pet: {fields: {cost: integer}}
    decks:
      deck: {cards: all, per: player, shuffle: false}
    zones:
      field: {per: player, slots: 3}
      discard: {}
    counters:
      coins: {per: player, start: 5, min: 0}
      fleas: {per: player, start: 2}
    setup:
      - deal: 4
    turn:
      - phase: Main
        actions:
          play: {to: field, cost: {coins: card.cost}}
          chase:
            do: activate
            from: field
            target: next.field
            steps: [discard: target]
          search:
            steps:
              - choose_card: {from: deck, look: true, prompt: Fetch which pet?}
                as: found
              - move: {cards: found, to: hand}
          beg:
            steps:
              - choose_number: {max: 50, prompt: How many coins?}
                as: wish
              - add: {coins: wish}
          work: {steps: [add: coins]}
          rest: {when: coins > 99, refusal: You can't afford to rest., steps: [add: coins]}
          trip: {steps: [stumble]}
          growl: {reacts: true, steps: [add: {next.coins: -5}]}
    end:
      when: max(players, it.coins) >= 40
      winner: {most: coins}
"""
CARDS = """
    - {name: Dog, type: pet, cost: 1, text: Loyal., effects: []}
    - {name: Cat, type: pet, cost: 1}
    - {name: Horse, type: pet, cost: 9}
    - {name: Magpie, type: pet, cost: 0, text: Steal a card.}
    - {name: Newt, type: pet, cost: 1}
    - {name: Toad, type: pet, cost: 1}
"""
STUMBLE = """
    rules.step("stumble", {
      run = function()
        error("tripped")
      end,
    })
"""
GAMES = Path(__file__).parents[3] / "card_data"
MARKUP = "<img src=x> & <b>"


@pytest.fixture
def root(write_game):
    return write_game({"game.yaml": GAME, "cards/all.yaml": CARDS, "rules/stumble.lua": STUMBLE})


@pytest.fixture
def table(browser, root, tmp_path):
    with party(browser, root, tmp_path / "records") as table:
        yield table


def card(page, name, zone):
    return page.locator(f'#page [data-zone="{zone}"] .card[aria-label*="{name}"]')


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def drag(page, source, target):
    source.hover()
    page.mouse.down()
    page.mouse.move(5, 5)
    target.hover()
    page.mouse.up()


def counter(page, seat):
    return page.locator(f'[data-counter="coins@{seat}"]')


def test_cards_are_read_refused_played_aimed_and_taken_back(table):
    white, red = table.host, table.invite("Red", DESKTOP | {"reduced_motion": "no-preference"})
    table.start()
    expect(white.locator("#wanted")).to_have_text("Your move")
    expect(red.locator("#wanted")).to_have_text("White's turn")
    expect(white.locator(".hand .glows")).to_have_count(3)
    card(white, "Dog", "hand@White").hover()
    expect(white.locator("#reader")).to_contain_text("It never leaves you.")
    card(white, "Horse", "hand@White").click()
    expect(white.locator(".toast.warning")).to_contain_text("9 coins")

    red.evaluate(
        """new MutationObserver(() => { window.flown ||= document.querySelector(".flier")?.textContent; })
        .observe(document.querySelector("#flights"), {childList: true})"""
    )
    drag(white, card(white, "Dog", "hand@White"), white.locator('[data-spot="field@White#3"]'))
    expect(card(red, "Dog", "field@White")).to_have_attribute("data-spot", "field@White#3")
    assert red.evaluate("window.flown") == "Dog"
    press(white, "End turn")
    card(red, "Cat", "hand@Red").dblclick()
    expect(counter(red, "Red")).to_have_text("Coins 4")
    drag(red, card(red, "Cat", "field@Red"), card(red, "Dog", "field@White"))
    card(white, "Dog", "discard").click()
    expect(
        white.get_by_role("dialog", name="Discard, 1 card").get_by_role("button", name="Dog")
    ).to_be_visible()
    press(red, "Undo")
    expect(card(white, "Dog", "field@White")).to_be_attached()


def test_questions_counters_moves_by_hand_and_a_failing_rule(table):
    page = table.host
    table.start()
    press(page, "Search")
    expect(page.locator("#wanted")).to_have_text("Fetch which pet?")
    page.locator(".tray").get_by_role("button", name="Toad").click()
    expect(card(page, "Toad", "hand@White")).to_be_visible()
    press(page, "Beg")
    page.get_by_role("spinbutton", name="How many coins?").fill("30")
    page.keyboard.press("Enter")
    expect(counter(page, "White")).to_have_text("Coins 35")
    counter(page, "White").click()
    press(page, "One less")
    expect(counter(page, "White")).to_have_text("Coins 34")
    page.keyboard.press("Escape")

    card(page, "Horse", "hand@White").click(button="right")
    press(page, "By hand…")
    page.get_by_label("Where to move it").select_option(label="Discard")
    press(page, "Move")
    expect(card(page, "Horse", "discard")).to_be_visible()
    card(page, "Magpie", "hand@White").click()
    card(page, "Magpie", "field@White").click()
    press(page, "Carry out Magpie")
    expect(page.locator(".prompt p")).to_have_text("Steal a card.")
    drag(page, page.locator('[data-zone="hand@Red"]'), page.locator(".hand"))
    expect(page.locator(".hand .card")).to_have_count(4)
    press(page, "Done with Magpie")

    press(page, "Trip")
    expect(page.get_by_role("alert")).to_contain_text("rules/stumble.lua:3")
    expect(page.locator("#wanted")).to_have_text("Your move")


def test_a_reaction_the_hosts_tools_and_a_spectator(table):
    white, red = table.host, table.invite("Red")
    watcher = table.open(table.hosted.link("spectators"))
    red.get_by_label("Red's name").fill(MARKUP)
    red.keyboard.press("Enter")
    table.start()
    expect(watcher.get_by_role("button", name=f"{MARKUP} (Red)")).to_be_visible()
    assert not any(name in watcher.content() for name in ("Dog", "Horse"))
    expect(red.get_by_role("button", name="Host")).to_have_count(0)

    card(white, "Horse", "hand@White").click()
    press(white, "Host")
    white.get_by_role("button", name="Allow: White: Play").click()
    white.keyboard.press("Escape")
    expect(card(watcher, "Horse", "field@White")).to_be_visible()
    press(white, "Undo")
    press(red, "Agree")
    expect(counter(white, "White")).to_have_text("Coins 5")
    card(white, "Cat", "hand@White").click()
    expect(card(red, "Cat", "field@White")).to_be_visible()
    press(red, "Growl")
    expect(counter(watcher, "White")).to_have_text("Coins 0")
    expect(card(white, "Cat", "hand@White")).to_be_visible()

    press(white, "Rules")
    expect(white.get_by_role("dialog", name="Rules")).to_contain_text("Growl")
    white.keyboard.press("Escape")
    press(white, "Printed mats")
    white.wait_for_function("() => document.querySelector('.surface .laid > img').naturalWidth > 0")
    expect(card(white, "Cat", "hand@White")).to_be_visible()


def test_a_double_click_is_one_move_even_if_the_server_answers_within_it(table):
    page = table.host
    table.start()
    press(page, "Work")
    expect(counter(page, "White")).to_have_text("Coins 6")
    page.get_by_role("button", name="Work").hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect(page.locator("body.busy")).to_have_count(0)
    assert counter(page, "White").text_content() == "Coins 6"


def test_a_grey_button_the_log_the_rules_and_the_result_read_well(table):
    page = table.host
    page.set_viewport_size({"width": 1024, "height": 768})
    table.start()
    rest = page.get_by_role("button", name="Rest", exact=True)
    expect(rest).to_be_disabled()
    for _ in range(2):
        rest.click(force=True)
        expect(page.locator("body.busy")).to_have_count(0)
    toasts, rules = (page.locator(part).bounding_box() for part in ("#toasts", "[data-key=rules]"))
    assert toasts["x"] + toasts["width"] <= rules["x"]
    expect(page.locator(".log li", has_text="afford to rest")).to_have_text("You can't afford to rest. ×2")
    expect(page.locator(".log li").first.locator("b")).to_have_text(["White", "Red Bot"])
    press(page, "Rules")
    expect(page.locator(".rules h3").first).to_have_text("Set-up")
    expect(page.locator(".rules p").first).to_have_text("Keep pets, and beg for coins.")
    expect(page.locator(".rules .step", has_text="Growl")).not_to_have_css("padding-left", "0px")
    page.keyboard.press("Escape")

    press(page, "Beg")
    page.get_by_role("spinbutton").fill("50")
    page.keyboard.press("Enter")
    press(page, "Pass")
    expect(page.locator("#wanted")).to_have_text("You win!")
    coins = counter(page, "White").text_content()  # The bot may have growled.
    expect(page.locator(".prompt .words")).to_have_text(f"You win!White {coins}Red Bot Coins 5")
    assert page.locator(".toast").count() == 0


def test_partners_and_the_players_of_a_trick_are_marked(browser, tmp_path):
    with party(browser, GAMES / "euchre", tmp_path) as table:
        page = table.host
        table.start()
        expect(page.locator(".others .team")).to_have_text(["With Blue", "Your partner", "With Red"])
        person = Mouse(page)
        # The table stands still only while it waits for this player.
        while (
            page.wait_for_selector("body:not(.busy) .prompt.yours") and not page.locator(".played-by").count()
        ):
            person.move()
        first = page.locator('[data-zone="trick"] .card').first
        name, player = first.get_attribute("aria-label").split(", Played by ")
        expect(first.locator(".played-by")).to_have_text(player)
        expect(page.locator(".log")).to_contain_text(f"{player} plays {name}.")


def test_a_finger_reads_a_card_before_it_plays_it(browser, root, tmp_path):
    with party(browser, root, tmp_path / "records", PHONE) as table:
        page = table.host
        table.start()
        card(page, "Dog", "hand@White").tap()
        expect(page.get_by_role("dialog", name="Dog")).to_contain_text("It never leaves you.")
        expect(counter(page, "White")).to_have_text("Coins 5")
        page.get_by_role("dialog").get_by_role("button", name="Play Dog").tap()
        expect(card(page, "Dog", "field@White")).to_be_in_viewport()
        expect(page.locator(".scores")).to_be_hidden()
        page.set_viewport_size({"width": 390, "height": 420})
        page.locator(".scores").get_by_role("button", name="Red Bot Coins 5").tap()
        expect(counter(page, "Red")).to_be_in_viewport()


def test_a_pasted_deck_list_is_put_right_in_the_lobby(browser, tmp_path):
    with party(browser, GAMES / "duel", tmp_path) as table:
        page = table.host
        page.locator(".deck").last.click()
        page.get_by_role("dialog").get_by_role("textbox").fill("3x Cinder Pup")
        press(page, "Use this list")
        expect(page.locator(".toast").last).to_contain_text("A deck has 20 cards; yours has 3.")
        expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_value("3x Cinder Pup")
        page.keyboard.press("Escape")
        page.get_by_role("button", name="Steam").click()
        expect(page.locator('.deck[aria-pressed="true"]')).to_contain_text("Steam")


def test_the_keyboard_keeps_its_place_and_cards_have_names(table):
    page = table.host
    table.start()
    page.keyboard.press("Escape")
    card(page, "Dog", "hand@White").focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator(":focus")).to_have_accessible_name("Cat. Play Cat (1 coin)")
    page.keyboard.press("Enter")
    expect(page.locator("#spoken")).to_contain_text("White plays Cat")
    expect(card(page, "Dog", "hand@White")).to_be_focused()
    page.keyboard.press("i")
    expect(page.get_by_role("dialog", name="Dog")).to_contain_text("It never leaves you.")
    page.keyboard.press("Escape")
    expect(card(page, "Dog", "hand@White")).to_be_focused()


def test_at_one_screen_no_hand_shows_between_players(table):
    page = table.host
    page.get_by_label("Who plays Red").select_option("host")
    page.get_by_label("Red's name").fill(MARKUP)
    page.evaluate(
        """new MutationObserver(() => { window.sawHand ||= Boolean(document.querySelector(".hand")); })
        .observe(document.body, {childList: true, subtree: true})"""
    )
    table.start()
    assert not page.evaluate("window.sawHand")
    press(page, "I am White")
    card(page, "Horse", "hand@White").click()
    expect(page.locator("#spoken")).to_contain_text("Horse costs")
    press(page, "End turn")
    press(page, f"Pass to {MARKUP} (Red)")
    expect(page.locator(".cover h2")).to_have_text(f"Hand the screen to {MARKUP} (Red)")
    assert "Horse" not in page.content()
    press(page, f"I am {MARKUP} (Red)")
    expect(card(page, "Horse", "hand@Red")).to_be_visible()
    press(page, "Hide my cards")
    press(page, "Host")
    page.get_by_label("Who plays Red").select_option("friend")
    expect(card(page, "Horse", "hand@White")).to_be_attached()


def test_at_one_screen_no_hand_shows_when_the_connection_comes_back(table):
    page, sockets = table.host, []

    def relay(socket):
        socket.connect_to_server()
        sockets.append(socket)

    page.route_web_socket("**/socket", relay)
    page.reload()
    page.get_by_label("Who plays Red").select_option("host")
    table.start()
    expect(page.locator(".cover")).to_be_visible()
    sockets[0].close()
    # The note is answered only over the new connection.
    press(page, "Leave a note")
    page.get_by_label("Your note").fill("Back again")
    press(page, "Keep")
    expect(page.locator("#spoken")).to_contain_text("Your note is kept.")
    assert "Horse" not in page.content()


def test_a_move_made_while_the_connection_is_lost_is_made_once(table):
    page, sockets, lose_answers = table.host, [], threading.Event()

    def relay(socket):
        server = socket.connect_to_server()
        server.on_message(lambda text: lose_answers.is_set() or socket.send(text))
        sockets.append(socket)

    page.route_web_socket("**/socket", relay)
    page.reload()
    watcher = table.open(table.hosted.link("spectators"))
    table.start()
    lose_answers.set()
    card(page, "Cat", "hand@White").click()
    expect(card(watcher, "Cat", "field@White")).to_be_visible()
    sockets[0].close()
    expect(page.get_by_role("alert")).to_contain_text("The connection is lost")
    lose_answers.clear()
    sockets[-1].close()
    expect(card(page, "Cat", "field@White")).to_be_visible()
    expect(counter(page, "White")).to_have_text("Coins 4")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_host_hears_of_changed_files_and_restarts(table, root):
    page, file = table.host, root / "game.yaml"
    table.start()
    text = file.read_text(encoding="utf-8")
    file.write_text(text.replace("start: 5", "strat: 5"), encoding="utf-8")
    expect(page.get_by_role("alert")).to_contain_text(re.compile(r'game\.yaml:15.*"strat"'))
    mended = text.replace("start: 5", "start: 12").replace("phase: Main", "phase: Main\n    timer: 3000")
    file.write_text(mended, encoding="utf-8")
    press(page, "Restart with the same shuffle")
    expect(counter(page, "White")).to_have_text("Coins 12")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"\d\d:\d\d"))
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_replay_shows_a_note_at_its_moment_and_saves_a_scenario(table, root):
    page = table.host
    table.start()
    card(page, "Cat", "hand@White").click()
    expect(card(page, "Cat", "field@White")).to_be_visible()
    press(page, "Leave a note")
    page.get_by_label("Your note").fill(MARKUP)
    press(page, "Keep")
    card(page, "Dog", "hand@White").click()
    expect(card(page, "Dog", "field@White")).to_be_visible()

    press(page, "Replays")
    page.locator(".recording").click()
    expect(page.locator("#wanted")).to_have_text("Move 0 of 2")
    page.locator(".note", has_text=MARKUP).click()
    expect(card(page, "Cat", "field@White")).to_be_visible()
    expect(card(page, "Dog", "hand@White")).to_be_visible()
    press(page, "Save as a scenario")
    page.get_by_label("Name").fill("cat first")
    press(page, "Save")
    expect(page.locator(".toast", has_text="Saved as")).to_be_visible()
    assert (root / "scenarios" / "cat-first.yaml").is_file()
    page.get_by_label("Whose view").select_option("")
    expect(page.locator(".hand")).to_have_count(0)
    press(page, "Leave the replay")
    expect(card(page, "Dog", "field@White")).to_be_visible()


def test_the_host_points_at_a_card_for_the_overlay(table):
    page = table.host
    with page.expect_websocket() as opened:
        page.reload()
    table.start()
    dog = card(page, "Dog", "hand@White")
    pointing = {"type": "point", "card": dog.get_attribute("data-handle")}
    with opened.value.expect_event("framesent", lambda text: json.loads(text) == pointing):
        dog.hover()
    with opened.value.expect_event("framesent", lambda text: json.loads(text) == pointing | {"card": None}):
        page.locator("header").hover()


def test_a_page_without_a_link_says_so(table):
    page = table.open(table.hosted.address)
    expect(page.get_by_role("status")).to_contain_text("Ask the host for a link")
