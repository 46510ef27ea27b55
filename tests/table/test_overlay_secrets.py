"""Through whole games, the overlay is sent no card that the table itself has not shown to everyone."""

import json
import random
import re

import pytest

from tests.play.rig import rig_fixture
from tests.table.test_overlay import Listener, switch_on
from tts_export.headless import Table
from tts_export.play.at_table import TableDriver
from tts_export.play.setting import plan_game, prepared
from tts_export.support import resources
from tts_export.update.saved_state import decode

pytestmark = pytest.mark.slow

rig = rig_fixture(
    {
        "game.yaml": """
            format: 1
            name: Spies
            players: 2
            card_types: {spy: {}}
            decks:
              deck: {cards: all}
            zones:
              open: {per: player, slots: 4}
              cover: {per: player, slots: 4, face: down}
              ballot: {face: down}
              spent: {face: up}
            counters:
              code: {per: player, start: 987654, show: hidden}
              coins: {per: player, start: 9}
            shops:
              stall: {deck: deck, slots: 1, price: 0, blind: 0, currency: coins}
            setup:
              - deal: {count: 6, from: deck}
            turn:
              - phase: Plot
                actions:
                  buy: {shop: stall, limit: 1}
                  play: {to: open, limit: 1}
                  hide: {do: play, to: cover, limit: 1}
                  vote: {do: play, to: ballot, quiet: true, limit: 1}
                  discard: {to: spent, limit: 1}
                  ponder: {do: activate, from: hand, limit: 1}
                  peek:
                    limit: 1
                    steps:
                      - reveal: {cards: top(deck), to: player}
                      - choose_card: {from: next.hand, by: next, secret: true, as: given}
                      - play: {card: given, to: ballot}
            end:
              when: round > 2
              winner: {most: coins}
        """,
        "cards/spies.yaml": "".join(f"- {{name: Agent {n}}}\n" for n in range(10, 40)),
    }
)


def leaks(plan, save, moves, seed=1):
    """Plays at random while the host points at every kind of card. Gives what was sent too soon."""
    chance, web, found, shown = random.Random(seed), Listener(), set(), set()
    seats = plan.layout.all_colors[: plan.game.min_players]
    table = Table(save, seed, fps=20, seats=seats, web=web)
    driver, host = TableDriver(table, seats, seed), table.player(seats[0])
    driver.reads_menus = False
    switch_on(table)
    driver.press_start()
    public, checked = set(), 0
    for _ in range(moves):
        things = [thing for thing in table.objects if thing.type in ("Card", "Deck")]
        for kind in (host.hand, things):
            host.point(chance.choice(kind or things))
            table.wait(1.2)
        # What lies face up outside the hands, and what the chat has told everyone.
        for thing in (thing for thing in things if not (thing.face_down or thing.hand)):
            public.add(thing.contents[-1].name if thing.type == "Deck" else thing.name)
        told = "\n".join(message.text for message in table.messages if message.to is None)
        hidden = [
            card for card in plan.game.cards.values() if card.name not in public and card.name not in told
        ]
        words = [word for card in hidden for word in (card.name, card.id)]
        secret = re.compile("|".join(map(re.escape, ["987654", *words])))
        for body in set(web.bodies[checked:]):
            found.update(secret.findall(body))
            shown.update(decode(body).keys() & {"played", "pointed"})
        checked = len(web.bodies)
        if driver.read("view", seats[0], ["status"])["anonymous"]:
            shown.add("anonymous")
            found.update(f"{seat} is asked" for seat in web.last["awaited"])
        if not (awaited := driver.status().awaited):
            shown.add("over")
            break
        buttons = driver.read("view", awaited[0], ["offers"])["offers"]
        legal = [index for index, offer in enumerate(buttons) if "refusal" not in offer]
        driver.press(awaited[0], chance.choice(legal[:-1] or legal))
    return found, shown


def test_no_secret_is_sent_in_a_game_that_is_full_of_them(rig):
    found, shown = leaks(rig.plan, rig.table.save, 60)
    assert (found, shown) == (set(), {"played", "pointed", "anonymous", "over"})


def test_no_secret_is_sent_in_a_deal_of_hearts():
    plan = plan_game(resources.GAMES / "hearts")
    with prepared(plan, at_table=True) as setting:
        found, shown = leaks(plan, setting.save, 12 + 52)
    assert (found, shown) == (set(), {"played", "pointed"})


@pytest.mark.parametrize(
    ("sound", "broken", "leak"),
    [
        ("card and zones.shows(card, port.find(card)) and", "card and", "Agent"),
        ("if is_response or is_told and", "if true or", "Agent"),
        ("if zones.shows(args.card, port.find(args.card)) then", "if true then", "Agent"),
        (
            'engine.view(nil, { "status", "controls", "counters", "featured"',
            'engine.view("Red", { "status", "controls", "counters", "featured"',
            "is asked",
        ),
    ],
)
def test_a_leak_would_be_found(rig, sound, broken, leak):
    save = json.loads(rig.table.save.read_text(encoding="utf-8"))
    assert save["LuaScript"].count(sound) == 1
    save["LuaScript"] = save["LuaScript"].replace(sound, broken)
    assert any(leak in each for each in leaks(rig.plan, save, 12)[0])
