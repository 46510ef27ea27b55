"""What Game of Faith's scenarios can't say: the make-up of its deck, and games full of cheating."""

import random
from collections import Counter

import pytest

from tts_export.play.setting import in_memory, plan_game
from tts_export.support import resources


@pytest.fixture(scope="module")
def plan():
    return plan_game(resources.GAMES / "game-of-faith")


def test_the_54_cards_are_made_up_as_the_rulebook_says(plan):
    kinds = Counter((card.type, card.fields["source"], card.copies) for card in plan.game.cards.values())
    assert kinds == {
        ("judgement", "rulebook", 4): 3,
        ("character", "rulebook", 1): 9,
        ("character", "ours", 1): 5,
        ("giving", "rulebook", 1): 3,
        ("giving", "ours", 1): 11,
        ("taking", "rulebook", 1): 4,
        ("taking", "ours", 1): 10,
    }


def test_most_cards_are_decided_by_a_die_or_by_another_player(plan):
    deck = [card for card in plan.game.cards.values() if card.type != "character"]
    assert sum(card.copies for card in deck if card.fields["decided_by"] != "you") > 40 / 2


@pytest.mark.parametrize("players", [2, 3, 6])
def test_players_who_press_any_button_at_all_are_caught_and_strand_no_card(plan, players):
    match, chance = in_memory(plan).open(players, seed=players), random.Random(players)
    match.start({"cheating": 1, "quick_start": 1})
    for _ in range(300):
        status = match.status()
        if status.stage == "over":
            break
        if status.out_of_turn:
            waiting = ["playing", *(f"aside@{seat}" for seat in status.players)]
            assert [card for zone in waiting for card in match.probe("slots", zone)] == []
        seat = chance.choice(status.players if status.out_of_turn else status.awaited)
        match.press(seat, chance.randrange(len(match.buttons(seat))))
    assert any(" is caught: " in words for words, _ in match.said)


def test_a_pawn_that_is_moved_by_hand_is_named_and_counts_as_cheating(plan):
    match = in_memory(plan).open(2, seed=2)
    match.start({"cheating": 1, "quick_start": 1})
    start = next(words for words, _ in match.said if words.startswith("Red starts on space "))
    space = str((int(start.split()[-1].rstrip(".")) + 2) % 24 + 1)
    before = len(match.said)
    match.obey("piece", "Red", piece="pawn@Red#1", space=space)
    match.press("White", [button.label for button in match.buttons("White")].index("Accuse"))
    assert [words for words, _ in match.said[before:]] == [
        f"Red moves Red's Pawn to space {space}.",
        "Red's Spaces moved: +3, now 3.",
        "White accuses Red of breaking the non-rules.",
        f"Red is caught: \"Move Red's Pawn to space {space}\" during White's turn in round 1.",
    ]
