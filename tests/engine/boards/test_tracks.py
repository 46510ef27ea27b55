from itertools import combinations
from math import dist

import pytest

from tests.engine.boards.games import Built

pytestmark = pytest.mark.xdist_group("tracks")

GAME = """
counters:
  position: {per: player}
  goal: {per: player, start: 3, min: 0, max: 9}
components:
  track: {kind: board, spaces: {loop: 24}, label: The Long Way Round, art: star}
  pawn: {kind: token, per: player, board: track, counter: position, art: crown}
  flag: {kind: token, per: player, board: track, counter: goal, away: position < -1, shape: square}
  fate: {kind: die, count: 2, faces: [Hit, {text: Heal}, {label: Miss, art: skull}]}
turn:
  - phase: Walk
    actions:
      walk: {steps: [{add: {counter: position, amount: 13}}]}
      back: {steps: [{add: {counter: position, amount: -2}}]}
      gamble:
        steps:
          - {roll_die: fate, as: face}
          - say: "It is {face}."
      cheat: {steps: [weighted]}
"""
LUA = 'rules.step("weighted", { run = function() game.run("roll_die", { die = "fate" }) end })\n'
WHITE, RED = "pawn@White#1", "pawn@Red#1"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return Built(tmp_path_factory.mktemp("track") / "game", GAME, {"rules/dice.lua": LUA})


def position(match, seat):
    return int(match.table.ui.text(f"{seat}_value_position"))


def test_a_pawn_follows_its_counter_round_the_loop_and_back(built):
    match = built.start()
    seen = [match.where(WHITE)]
    for label in ("Back", "Walk", "Walk", "Walk"):
        match.take("White", label)
        seen.append(match.where(WHITE))
    assert seen == ["1", "23", "12", "1", "14"]
    assert (match.where(RED), match.where("flag@Red#1")) == ("1", "4")


def test_undo_reload_and_a_new_game_move_pawns_too(built):
    match = built.start()
    match.take("White", "Walk")
    match.reload()
    assert match.where(WHITE) == "14"
    match.undo("White")
    assert match.where(WHITE) == "1"
    match.host("new_game")
    assert (match.where(WHITE), match.where("flag@Red#1")) == (None, None)


def test_pawns_that_share_a_space_stand_side_by_side(built):
    match = built.start(3)
    pieces = [f"{kind}@{seat}#1" for kind in ("pawn", "flag") for seat in match.seats]
    for seat in match.seats:
        match.drag(seat, f"flag@{seat}#1", "1")
    assert {match.where(piece) for piece in pieces} == {"1"}
    assert min(dist(*pair) for pair in combinations((match.piece(p).position[::2] for p in pieces), 2)) > 0.85


def test_a_token_is_off_the_board_while_its_away_condition_holds(built):
    match = built.start()
    match.take("White", "Back")
    assert (match.where("flag@White#1"), match.where("flag@Red#1")) == (None, "4")
    match.take("White", "Walk")
    assert match.where("flag@White#1") == "4"


def test_the_pawn_of_an_empty_seat_is_off_the_board_and_out_of_sight_during_the_game(built):
    match, spare = built.start(), f"pawn@{built.plan.layout.colors[2]}#1"
    white = match.table.player("White")
    assert (match.where(spare), white.sees_face(match.piece(spare))) == (None, False)
    match.host("new_game")
    assert white.sees_face(match.piece(spare))


def test_a_drag_sets_the_counter_to_the_nearest_value_that_fits(built):
    match = built.start()
    values = []
    for space in ("22", "5", "15", "2"):
        match.drag("White", WHITE, space)
        values.append(position(match, "White"))
        assert match.where(WHITE) == space
    assert values == [-3, 4, 14, 25]
    assert match.log[-1] == "White sets White's position from 14 to 25."


def test_a_pawn_goes_back_from_where_its_counter_cannot_be(built):
    match = built.start()
    match.drag("Red", "flag@Red#1", "24")
    match.drag("Red", RED, None)
    assert (match.where("flag@Red#1"), match.where(RED)) == ("4", "1")
    assert match.told("Red") == ["Goal cannot reach space 24."]


def test_a_rolled_die_gives_its_label_and_shows_that_face(built):
    match = built.start()
    match.probe("load_dice", [3, 5, 1])
    match.take("White", "Gamble")
    assert match.log[-2:] == ["White rolls Fate: Miss.", "It is Miss."]
    match.take("White", "Gamble")
    assert [thing.value for thing in match.table.objects if thing.name == "Fate"] == ["Miss", "Heal"]
    match.take("White", "Cheat")
    match.reload()
    assert [thing.value for thing in match.table.objects if thing.name == "Fate"] == ["Hit", "Heal"]
