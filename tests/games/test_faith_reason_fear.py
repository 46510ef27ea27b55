"""The game's move generator, against one that shares no code or method with it: it tries every pair of
circles, and every string of steps."""

import functools
import random
from dataclasses import replace
from itertools import pairwise, product
from pathlib import Path
from string import ascii_lowercase

import pytest

from tts_export.play.setting import in_memory, option_steps, plan_game
from tts_export.play.simulate import Trial, play_game
from tts_export.support.problems import Place

GAME = Path(__file__).parents[2] / "card_data" / "faith-reason-fear"
SPOKES, RINGS = 24, 6
CIRCLES = list(product(range(SPOKES), range(RINGS)))
PREY = {"faith": "fear", "reason": "faith", "fear": "reason"}
PROBE = """
require("memory.main")
local probe, pieces = require("check.in_memory"), require("engine.boards.pieces")
local mover = require("engine.boards.piece_moves").movers.move_piece
function probe.stand(spaces)
  for _, piece in ipairs(pieces.all()) do pieces.put(piece, nil) end
  for id, space in pairs(spaces) do pieces.put(pieces.get(id), space) end
end
function probe.legal(player)
  local moves = {}
  for index, move in ipairs(mover.list(player)) do moves[index] = move.piece .. " " .. move.space end
  return table.concat(moves, ",")
end
probe.why_not = mover.refusal
return require
"""


def name(circle):
    return f"{ascii_lowercase[circle[0]]}{circle[1] + 1}"


def kind(piece):
    return piece.partition("@")[0]


def owner(piece):
    return piece.partition("@")[2].partition("#")[0]


@functools.cache
def leap_ends(start, players):
    if players == 3:
        gaps = {
            to: (min((to[0] - start[0]) % SPOKES, (start[0] - to[0]) % SPOKES), to[1] - start[1])
            for to in CIRCLES
        }
        return {to for to, (around, inward) in gaps.items() if {around, abs(inward)} == {1, 2}}
    return {
        ((start[0] + int(path[-1].real)) % SPOKES, start[1] + int(path[-1].imag))
        for path in five_step_paths()
        if all(0 <= start[1] + point.imag < RINGS for point in path)
    }


@functools.cache
def five_step_paths():
    return [
        [sum(steps[: count + 1]) for count in range(5)]
        for steps in product((1 + 0j, -1 + 0j, 1j, -1j), repeat=5)
        if all(a != -b for a, b in pairwise(steps)) and sum(a != b for a, b in pairwise(steps)) <= 2
    ]


def slides(piece, start, end, taken):
    inward, clockwise = end[1] - start[1], (end[0] - start[0]) % SPOKES
    for around in {clockwise, clockwise - SPOKES} if clockwise else {0}:
        length = max(abs(around), abs(inward))
        in_line = abs(around) == abs(inward) if kind(piece) == "faith" else not (around and inward)
        passed = (
            ((start[0] + around * step // length) % SPOKES, start[1] + inward * step // length)
            for step in range(1, length)
        )
        if in_line and not any(circle in taken for circle in passed):
            return True
    return False


def brute_force(position, player, players):
    taken = {circle: piece for piece, circle in position.items()}
    return [
        f"{piece} {name(end)}"
        for piece, start in position.items()
        if owner(piece) == player
        for end in CIRCLES
        if end not in taken or (owner(taken[end]) != player and kind(taken[end]) == PREY[kind(piece)])
        if (end in leap_ends(start, players) if kind(piece) == "reason" else slides(piece, start, end, taken))
    ]


@pytest.fixture(scope="module")
def plan():
    return plan_game(GAME)


@pytest.fixture(scope="module", params=[2, 3])
def match(plan, request):
    setting = in_memory(plan)
    script = setting.test_script.removesuffix("return require\n") + PROBE
    match = replace(setting, test_script=script).open(request.param, 1)
    match.start(option_steps(plan, {"first": "first seat"}, Place("test")))
    return match


def legal(match, position, player):
    match.probe("stand", {piece: name(circle) for piece, circle in position.items()})
    return list(filter(None, match.probe("legal", player).split(",")))


def positions(match, count):
    """From nearly empty to full, and half of them crowded into a few spokes on both sides of the seam."""
    chance = random.Random(len(match.seats))
    pieces = [f"{each}@{seat}#{n}" for each in PREY for seat in match.seats for n in (1, 2, 3)]
    for number in range(count):
        room = [circle for circle in CIRCLES if number % 2 or (circle[0] + 4) % SPOKES < 8]
        standing = chance.sample(pieces, chance.randint(2, len(pieces)))
        yield dict(zip(standing, chance.sample(room, len(standing)), strict=True))


def test_the_moves_are_those_that_brute_force_finds(match):
    captures = 0
    for position in positions(match, 60):
        for player in match.seats:
            moves = legal(match, position, player)
            assert sorted(moves) == sorted(brute_force(position, player, len(match.seats))), position
            captures += sum(move.split()[1] in map(name, position.values()) for move in moves)
    assert captures > 100


@pytest.mark.parametrize(("each", "changes"), [("faith", {0}), ("reason", {1}), ("fear", {0, 1})])
def test_faith_never_changes_colour_and_reason_always_does(plan, match, each, changes):
    board, piece = plan.layout.components["circle"], f"{each}@White#1"
    dark = {space.name: space.dark for space in board.spaces.on(board.size)}
    for start in CIRCLES:
        moves = legal(match, {piece: start}, "White")
        assert sorted(moves) == sorted(brute_force({piece: start}, "White", len(match.seats)))
        assert {dark[move.split()[1]] != dark[name(start)] for move in moves} == changes


def test_an_illegal_move_is_told_the_rule_that_it_breaks(match):
    spaces = {"faith@White#1": "a1", "reason@White#1": "b2", "fear@White#1": "a2", "faith@Red#1": "a4"}
    match.probe("stand", spaces)
    leap = {2: "5 circles, turning at most twice", 3: "3 circles, turning once"}[len(match.seats)]
    reasons = {
        ("faith@White#1", "b1"): "Faith moves only along a diagonal.",
        ("faith@White#1", "c3"): "Faith cannot jump over a piece.",
        ("faith@White#1", "b2"): "Your own Reason is there.",
        ("fear@White#1", "b3"): "Fear moves only round its ring, or along its spoke.",
        ("fear@White#1", "a4"): "Fear captures only Reason.",
        ("reason@White#1", "c3"): f"Reason leaps exactly {leap}.",
        ("fear@White#2", "c3"): "A captured piece never returns.",
    }
    assert {move: match.probe("why_not", "White", *move) for move in reasons} == reasons


@pytest.mark.parametrize("players", [2, 3])
def test_bots_that_prefer_captures_win_their_games(plan, players):
    outcomes = [play_game(Trial(in_memory(plan), players), seed) for seed in range(2)]
    assert [(outcome.error, len(outcome.winners)) for outcome in outcomes] == [("", 1)] * 2
