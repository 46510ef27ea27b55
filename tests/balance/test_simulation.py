"""The balance report finds what is there, and nothing else."""

import json
import re

import pytest

from tests.balance.simulated import DEAL, SHOP, files, simulate, write
from tts_export.balance.simulation.run import simulate_game
from tts_export.play.setting import in_memory, plan_game
from tts_export.play.simulate import Trial, play_game
from tts_export.support import processes
from tts_export.versions.snapshots import snapshot_game


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    monkeypatch.setattr(processes, "cores", lambda: 1)


def ranked(report):
    return [(card.rank, card.id) for card in report.cards if card.rank]


@pytest.mark.parametrize(
    ("game", "way", "players"), [(SHOP, "taken", 2), (SHOP, "taken", 4), (DEAL, "drawn", 3)]
)
def test_a_card_made_far_too_strong_comes_first(tmp_path, game, way, players):
    report = simulate_game(write(tmp_path, files(game, Drum=20, Bell=1, Fan=1)), 200, players=players)
    first, *rest = report.cards
    assert (first.id, first.rank, first.way) == ("drum", 1, way)
    assert all(card.effect.high < first.effect.low for card in rest)


def test_a_card_that_harms_its_taker_is_ranked_last(tmp_path):
    report = simulate_game(write(tmp_path, files(Drum=20, Egg=-20)), 250)
    assert ranked(report) == [(1, "drum"), (2, "egg")]
    assert report.cards[1].effect.high < 0


@pytest.mark.slow
def test_a_blank_card_that_only_winners_can_afford_is_not_ranked(tmp_path):
    report = simulate_game(write(tmp_path, files(costs={"Crown": 6})), 600)
    crown = next(card for card in report.cards if card.id == "crown")
    assert crown.takers_win.low > 0.9
    assert crown.effect.low < 0 < crown.effect.high
    assert ranked(report) == []


def test_the_effect_of_a_draw_is_its_true_value(tmp_path):
    # One card each, of 18, and the higher wins. A Drum never loses; any other loses to one 3 times in 17.
    game = DEAL.replace("count: 2", "count: 1").replace("pips + ", "")
    drum = simulate_game(write(tmp_path, files(game, Drum=1)), 1000).cards[0]
    assert drum.id == "drum"
    assert drum.effect.low < 3 / 17 < drum.effect.high < drum.effect.low + 0.12
    assert drum.taken.low < 3 / 18 < drum.taken.high


def test_a_seat_with_a_head_start_is_named(tmp_path):
    game = DEAL.replace("setup:\n", "setup:\n  - add: {counter: first(players).score, amount: 3}\n")
    report = simulate_game(write(tmp_path, files(game)), 100)
    assert [(seat.seat, seat.edge) for seat in report.seats] == [("White", "ahead"), ("Red", "behind")]
    assert ranked(report) == []


def test_games_that_nobody_wins_are_counted(tmp_path):
    write(tmp_path, files(DEAL.replace("{most: score}", "{who: players where it.score > 9}")))
    assert simulate(tmp_path, "--games", 3).stderr.splitlines()[1] == (
        "Wins: White 0, Red 0, nobody 3. A game ends in round 2.0 on average."
    )


def test_a_small_sample_ranks_nothing_and_says_how_many_games_it_takes(tmp_path):
    report = simulate_game(write(tmp_path, files(Drum=20)), 20)
    assert [(card.rank, card.effect) for card in report.cards] == [(None, None)] * 6
    assert all(card.games_needed > 500 for card in report.cards)
    assert simulate(tmp_path, "--games", 20).stderr.splitlines()[2:] == [
        "A report on seats and cards needs at least 30 finished games."
    ]


def test_cards_are_counted_as_the_log_has_them(tmp_path):
    game = SHOP.replace("ends: turn}", "limit: 1}\n      play: {to: goods}")
    trial = Trial(in_memory(plan_game(write(tmp_path, files(game, costs={"Crown": 9})))), 2)
    log = "\n".join(line for seed in range(1, 21) for line in play_game(trial, seed, keep_log=True).log)
    for card in simulate_game(tmp_path, 20).cards:
        assert card.times["taken"] == log.count(f"buys {card.name}")
        assert (card.times["offered"] > 0) == (card.id != "crown")
    played = sum(card.times["played"] for card in simulate_game(tmp_path, 20).cards)
    assert played == log.count(" plays ") > 0


def test_it_names_the_cards_whose_text_was_not_played(tmp_path):
    cards = """\
        - {name: Spell, text: Win., copies: 2}
        - {name: Tool, text: Score 1., effects: {on_buy: [{add: score}]}}
        - {name: Motto, type: quote, text: So it goes.}
        - {name: Dear, cost: 99}
    """
    game = SHOP.replace("decks:", "  quote: {remind: []}\ndecks:")
    write(
        tmp_path,
        {"game.yaml": game, "cards/c.yaml": re.sub(r"(name: (?!Motto)\w+)", r"\1, type: good", cards)},
    )
    assert simulate(tmp_path, "--games", 30).stderr.split("\n\n")[-3].splitlines()[-4:] == [
        "Never offered, taken or played: Dear.",
        "Bots could not play the text of 1 card, as it has no effects: Spell.",
        "Only the game's own rules can play the text of 1 card: Motto.",
        'If the rules already carry out such a text, put "remind: []" on its card type in game.yaml.',
    ]


@pytest.mark.slow
def test_an_unchanged_game_does_not_differ_from_itself(tmp_path):
    snapshot_game(write(tmp_path, files(Drum=20, Bell=1)), "v1")
    same = simulate_game(tmp_path, 60, against="v1").against.differences
    assert {(each.change.low, each.change.high, each.significant) for each in same} == {(0, 0, False)}
    result = simulate(tmp_path, "--games", 200, "--against", "v1", "--against-seed", 5001, "--json")
    other = json.loads(result.stdout)["against"]["differences"]
    assert sum(each["old"] != each["new"] for each in other) > 10
    assert 'No significant difference from "v1", in 17 measures.' in result.stderr.splitlines()


@pytest.mark.slow
def test_a_changed_card_is_the_difference(tmp_path):
    snapshot_game(write(tmp_path, files()), "v1")
    write(tmp_path, files(Drum=20))
    found = [
        each for each in simulate_game(tmp_path, 200, against="v1").against.differences if each.significant
    ]
    best = max(found, key=lambda each: each.change.value)
    assert (best.measure, best.subject) == ("effect", "drum")
    assert {each.measure for each in found} <= {"effect", "wins"}


def test_a_longer_game_and_a_renamed_card_are_told(tmp_path):
    snapshot_game(write(tmp_path, files(DEAL)), "v1")
    changed = files(DEAL.replace("round > 1", "round > 3"))
    write(tmp_path, {name: text.replace("Fan", "Fig") for name, text in changed.items()})
    lines = simulate(tmp_path, "--games", 40, "--against", "v1").stderr.split("\n\n")[-3].splitlines()
    assert "  Rounds: 2.0 -> 4.0, +2.0 (+2.0 to +2.0)" in lines
    assert lines[-2:] == [
        'New since "v1", and so not compared: Fig.',
        'Removed since "v1", and so not compared: fan.',
    ]


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ("--against v2", 2, 'unknown snapshot "v2"'),
        ("--against v1 --players 4", 2, '--players: at "v1", Stall is for 2 to 3 players'),
        ("--against-seed 3", 2, "--against-seed: there is no version to play on those seeds; add --against"),
        ("--against v1 --meddle", 2, "games that are meddled with cannot be compared; leave out --meddle"),
        (
            "--bot eager --bot random --bot learner",
            2,
            "there are 3 bots for 2 seats; name fewer, or add players",
        ),
    ],
)
def test_a_request_that_cannot_be_met_is_refused(tmp_path, arguments, code, message):
    snapshot_game(write(tmp_path, files(SHOP.replace("max: 4", "max: 3"))), "v1")
    result = simulate(write(tmp_path, files()), *arguments.split())
    assert result.exit_code == code
    assert message in result.stderr


def test_the_number_of_cores_changes_nothing(tmp_path, monkeypatch):
    write(tmp_path, files(Drum=20))
    alone = simulate_game(tmp_path, 40, bots=["learner", "random"], practice=40)
    monkeypatch.setattr(processes, "cores", lambda: 2)
    assert simulate_game(tmp_path, 40, bots=["learner", "random"], practice=40) == alone
