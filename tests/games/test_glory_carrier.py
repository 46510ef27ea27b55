"""What Glory Carrier's scenarios can't say: what holds all through a game."""

import random
from collections import Counter

import pytest

from tts_export.play.bots import EagerBot, RandomBot, choices_of, decide
from tts_export.play.setting import in_memory, plan_game
from tts_export.support import resources


@pytest.fixture(scope="module")
def plan():
    return plan_game(resources.GAMES / "glory-carrier")


def hand(match, seat):
    return [card.partition("~")[0] for card in match.probe("slots", f"hand@{seat}")]


def test_there_are_four_each_of_eleven_good_and_eleven_bad_characters(plan):
    assert Counter((card.type, card.copies) for card in plan.game.cards.values()) == {
        ("good", 4): 11,
        ("bad", 4): 11,
    }


@pytest.mark.parametrize("players", [4, 5, 6])
def test_every_turn_starts_with_hands_of_seven_that_keep_glory_from_ichabod(plan, players):
    match, chance, turns = in_memory(plan).open(players, seed=players), random.Random(players), 0
    match.start({})
    while (status := match.status()).stage == "playing":
        # Random bots keep bad cards and make demands, which brings the two together more often.
        bots = dict.fromkeys(status.players, EagerBot() if turns > 60 else RandomBot())
        choice = decide(choices_of(match, status, bots), status, chance).chosen
        if choice.button.label == "Pick a card":
            turns += 1
            for held in (hand(match, seat) for seat in status.players):
                assert len(held) == 7
                assert not {"glory", "ichabod"} <= set(held)
        match.press(choice.seat, choice.index_)
    assert turns > players
