"""Read all that a friend's and a spectator's connections receive in whole games, and find no secret."""

import random
import re

import pytest

from tests.web.client import request
from tests.web.play.fair import room
from tts_export.play.live import LiveGame
from tts_export.support import resources
from tts_export.web.play.screens import Screens

pytestmark = pytest.mark.slow

# Who sits with the host.
AT_HEARTS, AT_THE_LIGHTHOUSE = ("Red", "Green", "Blue"), ("Red", "Orange", "Yellow")


def seats(at):
    return {each["seat"]: getattr(at, each["seat"].lower(), at.host) for each in at.host["room"]["seats"]}


def held(tab):
    """The cards that only this tab's seat may see, as that tab has them."""
    own = (zone for zone in tab["zones"].values() if zone["seat"] == tab["you"]["seat"])
    return [card for zone in own if zone["kind"] != "pile" for card in zone["cards"] if not card["up"]]


def moves(at, watchers, choose):
    """Start, and play to the end. After each move, give its offer and what each watcher then received."""
    offer, read = {}, {name: len(tab.received) for name, tab in watchers.items()}
    at.host.do("start")
    while True:
        at.catch_up()
        yield offer, {name: "\n".join(tab.received[read[name] :]) for name, tab in watchers.items()}
        read = {name: len(tab.received) for name, tab in watchers.items()}
        if at.host["view"]["over"]:
            return
        tab = next(tab for tab in seats(at).values() if tab["you"]["awaited"])
        offer = choose(tab)
        tab.do("offer", key=offer["key"])


def leaks_in_hearts(records):
    chance = random.Random(1)
    with room(resources.GAMES / "hearts", AT_HEARTS, start=False, records=records) as at:
        at.host.do("option", name="goal", value=at.host["table"]["options"][0]["min"])
        on_the_table, count = set(), 0
        watchers = {"Red": at.red, "": at.spectator}
        for offer, received in moves(at, watchers, lambda tab: chance.choice(tab.offers())):
            # A trick's cards may be dealt again in the move that ends it.
            shown = on_the_table | {offer["card"] if offer.get("action") == "play" else ""}
            on_the_table, count = {card["id"] for card in at.spectator.cards("trick")}, count + 1
            for watcher, text in received.items():
                text = text.replace("Lead the 2 of Clubs.", "")
                for tab in (tab for seat, tab in seats(at).items() if seat != watcher):
                    for card in (card for card in held(tab) if card["id"] not in shown):
                        signs = (card["id"], card["name"], tab["cards"][card["id"]]["face"])
                        yield from (sign for sign in signs if sign in text)
        assert count > 52
        everything = "".join(at.red.received + at.spectator.received)
        assert len(set(re.findall(r'"back":"(\w+)"', everything))) == 1
        assert "seed" not in everything
        guesses = ("queen-of-spades", "face%20queen-of-spades", "0" * 24, "")
        assert {request(at.hosted.address, f"/pictures/{guess}").status for guess in guesses} == {404}


def test_hearts_gives_no_card_away(tmp_path):
    assert [*leaks_in_hearts(tmp_path)] == []


def whites_zones(monkeypatch):
    view = LiveGame.view
    monkeypatch.setattr(
        LiveGame, "view", lambda game, *given: view(game, *given) | {"zones": view(game, "White")["zones"]}
    )


def secret_for_a_back(monkeypatch):
    monkeypatch.setattr("tts_export.web.play.edition.Looks.back", lambda _, secret: secret)


@pytest.mark.parametrize("fault", [whites_zones, secret_for_a_back])
def test_that_check_finds_a_leak(tmp_path, monkeypatch, fault):
    fault(monkeypatch)
    assert next(leaks_in_hearts(tmp_path))


def role(tab):
    return tab.cards(f"secret@{tab['you']['seat']}")[0]["id"]


def pictures(tab):
    addresses = set(re.findall(r"pictures/\w+", "".join(tab.received)))
    return {request(tab.address, f"/{address}").body for address in addresses}


def leaks_in_the_lighthouse(records):
    with room(resources.GAMES / "traitor", AT_THE_LIGHTHOUSE, start=False, records=records, seed=2) as at:
        watchers = {"Red": at.red, "": at.spectator}
        fetched = {}
        # Everyone votes for themselves, so the game runs its course.
        for _, received in moves(at, watchers, own_or_first):
            [wrecker] = (tab for tab in seats(at).values() if role(tab) == "wrecker")
            assert wrecker is not at.red
            if at.host["view"]["over"]:
                break
            face = wrecker["cards"]["wrecker"]["face"]
            fetched = {name: tab.received[:] for name, tab in watchers.items()}
            shown = {card["handle"] for card in at.spectator.cards("lamp") + at.spectator.cards("ashes")}
            for watcher, text in received.items():
                others = (card for seat, tab in seats(at).items() if seat != watcher for card in held(tab))
                signs = [f'{card["handle"]}"' for card in others if card["handle"] not in shown]
                yield from (
                    sign for sign in (*signs, face, "Wrecker", '"wrecker', "Raise the fog") if sign in text
                )
        assert any("Fog rolls in" in line for line in at.spectator.log)
        wreckers = request(wrecker.address, f"/{face}").body
        assert wreckers in pictures(at.spectator)
        for name, tab in watchers.items():
            tab.received = fetched[name]
            yield from pictures(tab) & {wreckers}


def own_or_first(tab):
    return next((each for each in tab.offers() if each["player"] == tab["you"]["seat"]), tab.offers()[0])


def test_the_traitor_recipe_gives_no_role_or_card_away(tmp_path):
    assert [*leaks_in_the_lighthouse(tmp_path)] == []


def test_that_check_finds_a_private_line_that_goes_to_everyone(tmp_path, monkeypatch):
    log = Screens.log
    monkeypatch.setattr(
        Screens,
        "log",
        lambda *given: [
            line for seat in ("White", *AT_THE_LIGHTHOUSE) for line in log(given[0], seat, False)
        ],
    )
    assert next(leaks_in_the_lighthouse(tmp_path))


def test_a_spectator_is_sent_the_very_same_whoever_the_traitor_is_and_whatever_they_choose(tmp_path):
    def first_night(seed, answer):
        for record in tmp_path.glob("game-*"):
            record.unlink()
        with room(
            resources.GAMES / "traitor", AT_THE_LIGHTHOUSE, start=False, records=tmp_path, seed=seed
        ) as at:
            played = moves(at, {"": at.spectator}, lambda tab: tab.offers()[answer])
            # Start, each player's answer at Dusk, and all but the last of the cards that feed the lamp.
            received = [re.sub(r'"id-\d+"', "", next(played)[1][""]) for _ in range(1 + 4 + 3)]
            return [role(tab) for tab in seats(at).values()].index("wrecker"), received

    first_night(1, 0)  # This one also seats the friends, which the log tells of.
    (one, first), (other, second) = first_night(1, 0), first_night(2, -1)
    assert one != other
    assert first == second
