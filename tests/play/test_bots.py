"""What bots know, how well they play, and that the fast store changes no game."""

from dataclasses import replace

import pytest

from tests.balance.simulated import SHOP, files
from tests.games.test_bundled import GAMES, plan_of
from tests.play.rig import Rig
from tts_export.play.bots import EagerBot, RandomBot, seat_bots
from tts_export.play.learner import Learner
from tts_export.play.practice import practise
from tts_export.play.setting import in_memory
from tts_export.play.simulate import Trial, game_pool, play_game

# What White can see is the same on every seed, and what White cannot see differs.
SECRETS = """\
format: 1
name: Secrets
players: {min: 2, max: 2}
card_types:
  good: {fields: {points: integer, cost: integer}}
decks:
  goods: {cards: all}
  wares: {cards: all, shuffle: false}
zones:
  trap: {per: player, slots: 1, face: down}
counters:
  coins: {per: player, start: 5}
  plot: {per: player, show: hidden}
shops:
  stall: {deck: wares, slots: 1, price: 1, blind: 1, currency: coins}
setup:
  - move: {cards: top(goods where it.id == "apple", 1), to: first(players).hand}
  - draw: {count: 3, from: goods, to: first(players - first(players)).hand}
  - for_each: players - first(players)
    steps:
      - draw: {from: goods, to: trap}
      - roll: {sides: 100, as: pips}
      - set: {counter: plot, value: pips}
turn:
  - phase: Act
    actions:
      steal: {steps: [{choose_card: {from: next.hand + next.trap}}]}
      spring: {do: activate, from: next.trap}
      mill: {do: play, from: goods, to: hand}
      play: {to: trap}
      buy: {shop: stall}
"""


class Spy:
    name = "spy"

    def __init__(self):
        self.told = []

    def weights(self, sight):
        self.told.append(sight)
        return [int(option.action == "steal") for option in sight.options]


def test_a_bot_is_told_nothing_that_its_seat_cannot_see(tmp_path):
    rig = Rig(tmp_path, files(SECRETS))
    told, hidden, leads = set(), set(), set()

    def look(match, _):
        leads.add(tuple(match.read("leads", "White")))
        zones = (["zone", "hand", "Red"], ["zone", "trap", "Red"], ["zone", "goods"])
        hidden.add(tuple(match.probe("slots", zone)[0] for zone in zones))

    for seed in range(12):
        spy = Spy()
        assert (
            play_game(Trial(rig.memory, 2, most_moves=2, bots=(spy,), fast=False), seed, watch=look).error
            == ""
        )
        told.add(repr(spy.told))
    assert (len(hidden), len(told), leads) == (12, 1, {(0,)})
    assert [[(option.label, option.card) for option in sight.options] for sight in spy.told] == [
        [
            ("Steal", ""),
            ("Spring card 1 of Red's Trap", ""),
            ("Mill the top card of Goods", ""),
            ("Play Apple", "apple"),
            ("Buy Apple (1 coin)", "apple"),
            ("Buy the top card of Wares (1 coin)", ""),
            ("End turn", ""),
        ],
        [("A hidden card (Red's Trap)", ""), *((f"Hidden card {number}", "") for number in (1, 2, 3))],
    ]


@pytest.mark.slow
def test_the_learner_beats_the_random_bot_once_it_has_practised(tmp_path):
    trial = Trial(Rig(tmp_path, files(SHOP, Drum=6, Bell=4, Egg=-6, Fan=-4)).memory, 2)

    def margin(bot):
        games = [play_game(replace(trial, bots=(bot, RandomBot())), seed) for seed in range(200)]
        return sum(-1 if game.bots[seat] == "random" else 1 for game in games for seat in game.winners)

    assert abs(margin(Learner(("White", "Red")))) < 40
    assert margin(practise(trial, 100, game_pool())) > 60


def test_bots_take_turns_at_each_seat():
    seated = [seat_bots([EagerBot(), RandomBot()], "ABC", seed) for seed in (3, 4, 5)]
    assert [[seat for seat, bot in bots.items() if bot.name == "eager"] for bots in seated] == [
        ["A"],
        ["B"],
        ["C"],
    ]


@pytest.mark.parametrize("name", [pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in GAMES])
def test_the_fast_store_changes_no_game(name):
    plan = plan_of(name)
    trial = Trial(in_memory(plan), plan.game.min_players, most_moves=80)
    fast = play_game(trial, 3, keep_log=True)
    assert fast == play_game(replace(trial, fast=False), 3, keep_log=True)
    assert (fast.error, fast.moves > 10) == ("", True)


def test_the_fast_store_changes_no_reaction(tmp_path):
    game = SHOP.replace(
        "ends: turn}", "limit: 2}\n      tax: {reacts: true, weight: 9, steps: [{refresh: stall}]}"
    )
    trial = Trial(Rig(tmp_path, files(game, Drum=3)).memory, 3, most_moves=60)
    for seed in range(2):
        fast = play_game(trial, seed, keep_log=True)
        assert fast == play_game(replace(trial, fast=False), seed, keep_log=True)
        assert any(" reacts to " in line for line in fast.log)


def test_a_value_that_could_not_be_saved_is_still_an_error(tmp_path):
    game = SHOP.replace("ends: turn}", "steps: [halve]}")
    lua = 'rules.step("halve", { gives = "number", run = function() return 0.5 end })'
    trial = Trial(Rig(tmp_path, {**files(game), "rules/halve.lua": lua}).memory, 2)
    assert {play_game(replace(trial, fast=fast), 1).error for fast in (True, False)} == {
        "Script error: rules/halve.lua:1: "
        "only whole numbers, text, booleans and tables of them can be saved, not 0.5"
    }
