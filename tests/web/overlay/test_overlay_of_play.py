"""The overlay, following a game in `play`."""

import json

import pytest

from tests.play.rig import Rig
from tests.web.overlay.running import running_overlay, watching
from tests.web.play.fair import FAIR, room

pytestmark = pytest.mark.slow


@pytest.fixture
def root(tmp_path):
    return Rig(tmp_path, FAIR).root


def test_it_follows_a_game_that_had_begun_and_goes_blank_when_play_stops(root):
    with room(root) as first_sitting:
        first_sitting.host.take("work")
        with running_overlay(root) as address, watching(address) as first:
            game = first(lambda state: state["game"])["game"]
            assert (game["source"], game["headline"]) == ("play", "White's turn")
            assert [row["values"] for row in game["rows"]] == [[1], [0]]
            first_sitting.host.take("play")
            played = first(lambda state: state["game"]["played"])["game"]["played"]
            (card,) = first_sitting.host.cards("booth@White")
            assert (played["name"], played["caption"]) == (card["name"], "White plays")
            first_sitting.host.take("work")
            zones = first_sitting.host["zones"]
    # Having been followed changes nothing in the record, which is played again here with no overlay.
    with room(root, start=False) as resumed:
        assert (resumed.host["zones"], resumed.host.counter("coins", "White")) == (zones, 2)
    with running_overlay(root) as address, watching(address) as first:
        with room(root, start=False):
            first(lambda state: state["game"])
        first(lambda state: not state["game"])


def test_only_the_host_can_point_and_only_at_what_a_spectator_sees(root):
    with running_overlay(root) as address, watching(address) as first, room(root) as table:
        host, seen = table.host, []

        def pointed(handle):
            """What is shown, once the move after it has been."""
            host.do("point", card=handle)
            host.do("counter", counter="coins", owner="Red", value=-len(seen) - 1)
            seen.append(first(lambda state: coins_of_red(state) == -len(seen) - 1))
            return seen[-1]["game"]["pointed"]

        secret = [*host.cards("hand@White"), *host.cards("cellar@White"), *table.red.cards("hand@Red")]
        for handle in (*(card["handle"] for card in secret), "apple~99", "no card"):
            assert pointed(handle) is None
        assert not [card for card in secret if card["name"] in json.dumps(seen)]
        host.take("play")
        (card,) = host.cards("booth@White")
        assert pointed(card["handle"])["name"] == card["name"]
        assert pointed(None) is None
        assert table.red.ask("point", card=card["handle"])["refusal"] == "Your link does not allow that."


def coins_of_red(state):
    return state["game"] and state["game"]["rows"] and state["game"]["rows"][1]["values"][0]
