"""The notebook says the declared rules in English."""

import re

import pytest

from tests.engine import test_endless, test_order_of_play, test_own_decks, test_secret_play, test_terms
from tests.games.test_bundled import GAMES, plan_of
from tests.play.rig import Rig
from tts_export.rules.english import English
from tts_export.rules.scope import PLAYER_AND_CARD, Scope
from tts_export.rules.steps import VOCABULARY
from tts_export.support.problems import Problems, unknown

RAW = re.compile(r"[=<>{}_\[\]*%]|//|\w\.[a-z]|\w\(| where ")


@pytest.fixture(scope="module")
def terms(tmp_path_factory):
    return Rig(tmp_path_factory.mktemp("terms"), test_terms.FILES).plan.rules


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (
            "count(hand where it.cost > 2) - 1",
            "(the number of cards in your hand whose cost is more than 2) minus 1",
        ),
        ("2 * (red + next.blue)", "2 times (your red plus the next player's blue)"),
        ("first(most(players, it.gold))", "the player with the highest gold"),
        ("top(discard, 3)", "the top 3 cards in the discard pile"),
        ("sum(field, it.attack)", "the total attack of the cards in your field"),
        ("max(red, 1)", "the larger of your red and 1"),
        (
            "count(sums(hand, it.cost, 15))",
            "the number of combinations of your hand whose cost adds up to 15",
        ),
        ("top(discard) == nothing", "whether there is no top card in the discard pile"),
        ("not card.owner", "whether the card's owner is nobody"),
        ("players - player", "the players except you"),
        ("not any(others, it.red >= 3)", "whether there is no other player whose red is at least 3"),
        ("all(hand, it.type == unit)", "whether there is no card in your hand whose type is not unit"),
        (
            'not (card.id == "rat" or card in field)',
            "whether the card's name is not Rat and the card is not in your field",
        ),
    ],
)
def test_an_expression(terms, source, words):
    assert English(Scope(terms.names, Problems()).knowing(PLAYER_AND_CARD))(source) == words


def test_a_name_that_a_step_has_given_is_not_taken_for_a_noun(terms):
    english = English(Scope(terms.names, Problems()).knowing({"picked": "card", "target": "player"}))
    assert english.holds("picked and not target") == "the picked is a card and there is no target"


def test_a_repeat_with_its_phases_and_steps(tmp_path):
    deal = Rig(tmp_path, test_order_of_play.FILES).plan.rules.summary["Each deal"]
    assert deal[deal.index("Trick") :].splitlines() == [
        "Trick (repeated 2 times, or until there is no bidder)",
        "    Play",
        "        The leader goes first.",
        "        You have a turn only if there is a card in your hand.",
        "        You must, if you can:",
        "            Play: play a card from your hand to the trick.",
        "                Add 1 to the plays.",
        "    After each trick:",
        "        Set the leader to the player who played the card in the trick with the highest rank.",
        "        Add the plays times the lap number to the leader's score.",
        "        Move the trick to the leader's won pile.",
    ]


def test_piles_tokens_and_players_own_decks(tmp_path):
    grove = "\n".join(Rig(tmp_path / "grove", test_endless.FILES).plan.rules.summary.values())
    assert "A card always has a pile if the card's type is coin." in grove
    assert "Create Grey Wolf in your field, 2 times." in grove
    assert "empty piles in the supply is at least 2 or Gold Bar is among the empty piles" in grove
    own = Rig(tmp_path / "clash", test_own_decks.FILES).plan.rules.summary["Your deck"].splitlines()
    assert own[0] == "Deck: before Start, choose Wolves or Royal, or paste a list of cards from the pool."
    assert own[2] == "    Required: the number of copies is at most 3."


def raw_lines(summary):
    unquoted = (re.sub(r'"[^"]*"', "", line) for text in summary.values() for line in text.splitlines())
    return [line for line in unquoted if RAW.search(line)]


def test_no_expression_is_left_raw(terms, tmp_path):
    assert raw_lines({"": "It ends when count(hand) is 0.\nPay card.cost."}) != []
    assert (
        raw_lines(terms.summary) == raw_lines(Rig(tmp_path, test_secret_play.FILES).plan.rules.summary) == []
    )


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_nor_in_a_bundled_game(name):
    assert raw_lines(plan_of(name).rules.summary) == []


@pytest.mark.parametrize("missing", ["steal", "heal", "sort", "mill", "search", "reset", "remove", "trade"])
def test_a_step_that_does_not_exist_is_not_taken_for_another(missing):
    assert (
        unknown("step", missing, VOCABULARY, "write your own") == f'unknown step "{missing}"; write your own'
    )


@pytest.mark.parametrize(
    ("slip", "meant"), [("drwa", "draw"), ("shufle", "shuffle"), ("discard_hand", "discard")]
)
def test_but_a_slip_is(slip, meant):
    assert unknown("step", slip, VOCABULARY).endswith(f'did you mean "{meant}"?')
