"""The planner never peeks, repeats with its seed, and plans."""

import json
from collections import defaultdict
from dataclasses import replace
from functools import partial

import pytest

from tests.games.test_bundled import plan_of
from tests.play.rig import Rig
from tts_export import simulate_game
from tts_export.balance.simulation import run
from tts_export.play.bot_game import BotGame
from tts_export.play.bots import RandomBot
from tts_export.play.planner import seat_planners, teach_planner
from tts_export.play.setting import in_memory
from tts_export.play.simulate import Trial, play_game
from tts_export.support import processes

CARDS = """\
- {id: one, name: One, type: chip, points: 1}
- {id: two, name: Two, type: chip, points: 2}
- {id: three, name: Three, type: chip, points: 3}
"""
FRAME = """\
format: 1
name: Guess
players: 2
card_types:
  chip: {fields: {points: integer}}
decks:
  chips: {cards: all}
zones:
  trap: {per: player, slots: 1, face: down}
counters:
  score: {per: player}
  plot: {per: player, show: hidden}
variables:
  number: {holds: number, per: player}
formulas:
  seeker: first(players)
  hider: last(players)
end: {when: round >= 1, at: round_end, winner: {most: score}}
turn:
"""
HIDE = "{choose_number: {min: 1, max: 3, prompt: Hide, secret: true}, as: hidden}"


def seek(secret):
    """White wins by naming the number, so a bot that could read it would."""
    return f"""
  - phase: Seek
    taken: once
    steps:
      - {{choose_number: {{by: seeker, min: 1, max: 3, prompt: Seek}}, as: named}}
      - add: {{seeker.score: 1 if named == {secret} else -1}}
"""


def once(*steps):
    return "  - phase: Hide\n    taken: once\n    steps:\n" + "".join(f"      - {step}\n" for step in steps)


BY_HIDER = HIDE.replace("{min", "{by: hider, min")
SECRETS = {
    "the top of a deck": seek("sum(top(chips, 1), it.points)"),
    "a rival's hand": once("draw: {from: chips, to: hider.hand}") + seek("sum(hider.hand, it.points)"),
    "a card laid face down": once(
        "draw: {count: 3, from: chips, to: hider.hand}",
        "{choose_card: {by: hider, from: hider.hand, secret: true}, as: laid}",
        "move: {cards: laid, to: hider.trap, quiet: true}",
    )
    + seek("sum(hider.trap, it.points)"),
    "a variable set by chance": once("set: {hider.number: 'sum(top(chips, 1), it.points)'}", "shuffle: chips")
    + seek("hider.number"),
    "a variable set from an answer": once(BY_HIDER, "set: {hider.number: hidden}") + seek("hider.number"),
    "a hidden counter": once(BY_HIDER, "set: {hider.plot: hidden}") + seek("hider.plot"),
    "an answer that a rule still holds": seek("hidden").replace("steps:\n", f"steps:\n      - {BY_HIDER}\n"),
    "an answer given at the same time": f"""
  - phase: Both
    taken: together
    steps:
      - {HIDE}
      - set: {{number: hidden}}
    after:
      - add: {{score: 1 if number == next.number else -1}}
        when: player == seeker
""",
}


def guessing_game(folder, turn):
    return Rig(folder, {"game.yaml": FRAME + turn, "cards/chips.yaml": CARDS}).memory


def choices(setting, games, budget=60):
    """For each history that White has seen, its chances there, and how the games went on from there."""
    planner = teach_planner(setting, 2, {}, 10, budget)
    bots = {"White": planner, "Red": RandomBot()}
    chances, endings = defaultdict(set), defaultdict(set)
    # Neighbouring seeds shuffle a deck this small much alike.
    for seed in (number**3 for number in range(1, games + 1)):
        match = setting.open_fast(2, seed, for_bots=True)
        seat_planners(match, bots, 7)
        match.start({})
        game, seen, met = BotGame(match), [], []
        while (status := match.status()).stage != "over":
            told = [said.words for said in match.said if said.seat in (None, "White")]
            view = match.read("view", "White", ["status", "counters", "zones"])
            seen.append(json.dumps([told, view, status.awaited], sort_keys=True, default=list))
            # Red goes first, so that there is an answer to peek at.
            mover = status.awaited[-1]
            if mover == "White" and len(match.sight("White").options) > 1:
                met.append(tuple(seen))
                chances[met[-1]].add(tuple(match.call("planner.main", "chances", "White")))
            game.play(seed * 100 + len(seen), {mover: bots[mover]}, len(seen), False)
            assert not match.fault
        for history in met:
            endings[history].add(tuple(match.status().winners))
    return chances, endings


@pytest.mark.parametrize("secret", SECRETS)
def test_it_chooses_alike_whatever_is_hidden(tmp_path, secret):
    chances, endings = choices(guessing_game(tmp_path, SECRETS[secret]), 12)
    assert any(len(winners) > 1 for winners in endings.values())
    assert {len(found) for found in chances.values()} == {1}


def test_it_wins_the_same_game_when_the_number_is_shown(tmp_path):
    turn = once("draw: {from: chips, to: seeker.hand}") + seek("sum(seeker.hand, it.points)")
    chances, _ = choices(guessing_game(tmp_path, turn), 12)
    best = [(max(each), each.index(max(each))) for found in chances.values() for each in found]
    assert min(chance for chance, _ in best) > 0.9
    assert {index for _, index in best} == {0, 1, 2}


@pytest.mark.parametrize(("budget", "play_outs"), [(1000, 18), (3200, 60)])
def test_it_stops_early_if_one_move_is_clearly_best(tmp_path, budget, play_outs):
    setting = guessing_game(tmp_path, seek("2"))
    match = setting.open_fast(2, 1, for_bots=True)
    seat_planners(match, {"White": teach_planner(setting, 2, {}, 0, budget)}, 7)
    match.start({})
    assert match.call("planner.main", "chances", "White")[1] > 0.9
    assert match.call("planner.main", "play_outs") == play_outs


def test_it_works_out_the_one_card_that_it_has_not_seen(tmp_path):
    deal = once("draw: {count: 2, from: chips, to: seeker.hand}", "draw: {from: chips, to: hider.hand}")
    chances, _ = choices(guessing_game(tmp_path, deal + seek("sum(hider.hand, it.points)")), 6)
    assert min(max(each) for found in chances.values() for each in found) > 0.9


@pytest.mark.slow
def test_it_bets_alike_whatever_its_rival_holds():
    setting = in_memory(plan_of("leduc"))
    chances, endings = choices(setting, 16, 30)
    assert any(len(winners) > 1 for winners in endings.values())
    assert {len(found) for found in chances.values()} == {1}


@pytest.mark.slow
def test_a_seed_gives_the_same_game():
    setting = in_memory(plan_of("glory-carrier"))
    first, again = (Trial(setting, 4, bots=(teach_planner(setting, 4, {}, 3, 30),)) for _ in range(2))
    logs = [play_game(trial, 5, keep_log=True).log for trial in (first, again)]
    richer = replace(first, bots=(replace(first.bots[0], budget=120),))
    assert logs[0] == logs[1] != play_game(richer, 5, keep_log=True).log


def test_a_run_stops_if_its_first_games_never_end(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "Trial", partial(Trial, most_moves=6))
    game = FRAME.replace("round >= 1", "round < 0") + seek("1")
    root = Rig(tmp_path, {"game.yaml": game, "cards/chips.yaml": CARDS}).root
    reports = [simulate_game(root, 5, bots=[bot], practice=0, budget=5) for bot in ("planner", "eager")]
    assert [(each.games, each.finished, each.errors) for each in reports] == [(3, 0, 0), (5, 0, 0)]


@pytest.mark.slow
def test_even_two_of_its_games_are_worth_another_process(monkeypatch):
    started, worker = [], processes.Worker
    monkeypatch.setattr(processes, "cores", lambda: 2)
    monkeypatch.setattr(processes, "Worker", lambda preload: started.append(preload) or worker(preload))
    for bot, workers in (("eager", 0), ("planner", 1)):
        report = simulate_game(plan_of("leduc").game.root, 2, bots=[bot], practice=0, budget=5)
        assert (report.finished, len(started)) == (2, workers)


def test_it_is_refused_at_the_table():
    with pytest.raises(ValueError, match="only in memory"):
        simulate_game(plan_of("leduc").game.root, 1, bots=["planner"], table=True)
