import json
import re
from math import dist
from pathlib import Path

import pytest

from tests.engine.boards.games import Built
from tts_export.headless import Table
from tts_export.play.driver import PlayError

DOCS = Path(__file__).parents[3] / "docs" / "rules/boards.md"
GAME = """
components:
  field: {kind: board, spaces: {columns: 6, rows: 5}, position: [0, 0], rotation: 30}
  rook: {kind: token, per: player, count: 2, board: field}
counters:
  taken: {per: player}
setup: [line_up]
turn:
  - phase: Move
    actions:
      slide: {quiet: true, ends: turn}
      slip: {steps: [slip]}
"""
# A rook goes to any other row of its column.
LUA = """
rules.step("line_up", { run = function()
  for index, space in ipairs({ "a1", "b1", "a5", "f5" }) do
    game.place(game.pieces("field")[index].id, space)
  end
end })
rules.step("slip", { run = function() game.place("rook@White#1", "z9") end })
rules.action("slide", {
  board = "field",
  offers = function(player)
    local moves = {}
    for _, piece in ipairs(game.pieces("field")) do
      for row = 1, piece.owner == player and piece.space and game.board("field").rows or 0 do
        local space = game.space("field", (game.coordinates("field", piece.space)), row)
        local move = { piece = piece.id, space = space, refusal = row == 3 and "Row 3 is flooded." or nil }
        moves[#moves + 1] = space ~= piece.space and move or nil
      end
    end
    return moves
  end,
  refusal = function(_, _, space) return space == "c1" and "Rooks keep to their column." or nil end,
  run = function(move, vars) game.add("taken", vars.player, move.captured and 1 or 0) end,
})
"""
ROOK, OTHER, PREY = "rook@White#1", "rook@White#2", "rook@Red#1"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return Built(tmp_path_factory.mktemp("grid") / "game", GAME, {"rules/rooks.lua": LUA})


def rings(match):
    """The colour of the ring that is drawn round each space."""
    guid = next(thing.guid for thing in match.table.objects if thing.name == "Field")
    found = match.table.evaluate(f"""
        local board, found = getObjectFromGUID("{guid}"), {{}}
        for index, line in ipairs(board.getVectorLines()) do
          local a, b = board.positionToWorld(line.points[1]), board.positionToWorld(line.points[9])
          found[index] = {{ (a.x + b.x) / 2, (a.z + b.z) / 2, line.color.r, line.color.g }}
        end
        return found""")
    return {
        name: "gold" if min(red, green) > 0.5 else "red" if red > green else "green"
        for x, z, red, green in found
        for name, space in match.spaces.items()
        if dist((x, z), space[:2]) < 0.01
    }


def turn(match):
    return match.status().awaited


def test_picking_a_piece_up_shows_its_legal_moves_until_it_is_put_down(built):
    match = built.start()
    white = match.table.player("White")
    white.pick_up(match.piece(ROOK))
    match.table.step(15)
    assert rings(match) == {"a1": "gold", "a2": "green", "a4": "green", "a5": "red"}
    white.drop()
    match.settle()
    assert (rings(match), match.where(ROOK), match.told("White"), turn(match)) == ({}, "a1", [], ["White"])


@pytest.mark.parametrize(("seat", "piece"), [("Red", PREY), ("White", PREY), ("Red", ROOK)])
def test_nothing_is_shown_for_a_piece_that_its_holder_cannot_move(built, seat, piece):
    match = built.start()
    match.table.player(seat).pick_up(match.piece(piece))
    match.table.step(30)
    assert rings(match) == {}


def test_a_legal_drop_takes_the_action_and_a_captured_piece_leaves_the_board(built):
    match = built.start(count_instructions=True)
    match.drag("White", ROOK, "a5")
    assert (match.where(ROOK), match.where(PREY), turn(match)) == ("a5", None, ["Red"])
    assert match.log[-3:-1] == [
        "White moves Rook from a1 to a5, and captures Red's Rook.",
        "White's taken: +1, now 1.",
    ]
    match.undo("White")
    assert (match.where(ROOK), match.where(PREY), turn(match)) == ("a1", "a5", ["White"])
    assert match.table.peak_instructions < 15_000


@pytest.mark.parametrize(
    ("seat", "piece", "space", "reason"),
    [
        ("White", ROOK, "a3", "Row 3 is flooded."),
        ("White", ROOK, "c1", "Rooks keep to their column."),
        ("White", ROOK, "b1", "Rook cannot move to b1."),
        ("White", ROOK, None, "That is not a space of the board."),
        ("White", PREY, "a4", "That piece is Red's."),
        ("Red", PREY, "a4", "Waiting for White."),
    ],
)
def test_an_illegal_drop_goes_back_with_the_reason(built, seat, piece, space, reason):
    match = built.start()
    match.drag(seat, piece, space)
    assert match.told(seat) == [reason]
    assert [*map(match.where, (ROOK, OTHER, PREY)), *turn(match)] == ["a1", "b1", "a5", "White"]


def test_the_host_can_allow_an_illegal_move(built):
    match = built.start()
    match.drag("White", ROOK, "c1")
    match.host("allow")
    assert (match.where(ROOK), turn(match)) == ("c1", ["Red"])


@pytest.mark.parametrize(("mode", "awaited"), [("warn", "Red"), ("off", "White")])
def test_other_modes_let_an_illegal_move_pass(built, mode, awaited):
    match = built.start()
    while match.table.ui.text("Host_mode") != f"Rules: {mode}":
        match.host("mode")
    match.drag("White", ROOK, "f5")
    assert (match.where(ROOK), match.where("rook@Red#2"), turn(match)) == ("f5", None, [awaited])
    assert ("Against the rules, White: White's Rook to f5." in match.log) == (mode == "warn")


def test_the_panel_asks_which_piece_and_then_where_and_a_drop_can_answer(built):
    match = built.start()
    assert [button.label for button in match.buttons("White")][:2] == [
        "Slide Rook from a1",
        "Slide Rook from b1",
    ]
    match.take("White", "Slide Rook from a1")
    match.reload()
    assert [button.label for button in match.buttons("White")] == ["a5, capturing Red's Rook", "a2", "a4"]
    assert rings(match) == {"a1": "gold", "a2": "green", "a4": "green", "a5": "red"}
    match.drag("White", OTHER, "b2")
    assert match.told("White") == ["Choose one of the marked spaces, or press Undo to move another piece."]
    match.drag("White", ROOK, "a4")
    assert (match.where(ROOK), match.where(OTHER), turn(match), rings(match)) == ("a4", "b1", ["Red"], {})


@pytest.mark.slow
def test_a_save_in_any_frame_of_a_capture_holds_all_of_it_or_none(built):
    match = built.start(fps=30)
    white, saves = match.table.player("White"), []

    def record(frames):
        for _ in range(frames):
            saves.append(match.table.save())
            match.table.step()

    white.pick_up(match.piece(ROOK))
    white.carry(match.spaces["a5"][:2])
    record(4)
    white.drop()
    record(24)
    outcomes = []
    for save in saves:
        match.table.reload(save)
        match.settle()
        outcomes.append((match.where(ROOK), match.where(PREY), *turn(match), *rings(match)))
    assert list(dict.fromkeys(outcomes)) == [("a1", "a5", "White"), ("a5", None, "Red")]


@pytest.mark.parametrize("frames", [0, 19, 20, 21, 22, 23, 24, 200])
def test_a_deleted_piece_is_made_again_once_whenever_the_game_is_saved(built, frames):
    match = built.start()
    match.table.player("Red").delete(match.piece(ROOK))
    match.table.step(frames)
    match.reload()
    assert match.where(ROOK) == "a1"
    match.drag("White", ROOK, "a2")
    assert (match.where(ROOK), turn(match)) == ("a2", ["Red"])


def test_a_piece_is_made_again_with_the_picture_that_was_uploaded(built):
    match = built.start()
    save = match.table.save()
    local = match.piece(ROOK).data["CustomImage"]["ImageURL"]
    assert "file:" not in save["LuaScript"]
    uploaded = json.loads(json.dumps(save).replace(local, "https://cloud.example/rook"))
    match.table = Table(uploaded, seats=match.seats)
    match.settle()
    match.table.player("Red").delete(match.piece(ROOK))
    match.settle()
    assert match.piece(ROOK).data["CustomImage"]["ImageURL"] == "https://cloud.example/rook"


def test_a_copy_of_a_piece_is_ignored(built):
    match = built.start()
    white, original = match.table.player("White"), match.piece(ROOK).guid
    white.copy(match.piece(ROOK))
    white.paste((0, -12))
    match.settle()
    match.reload()
    (copy,) = (thing for thing in match.copies(ROOK) if thing.guid != original)
    white.drag(copy, match.spaces["a2"][:2])
    match.settle()
    assert match.told("White") == ["That is a copy of a piece, and the game ignores it."]
    white.delete(copy)
    match.settle()
    assert (match.where(ROOK), turn(match)) == ("a1", ["White"])


def test_a_piece_goes_back_if_its_holder_leaves(built):
    match = built.start()
    red = match.table.player("Red")
    red.pick_up(match.piece(ROOK))
    red.carry(match.spaces["d3"][:2])
    match.table.step(30)
    red.leave()
    match.settle()
    assert match.where(ROOK) == "a1"


def test_a_mistake_in_lua_is_reported_at_its_line(built):
    with pytest.raises(PlayError, match=r'rules/rooks.lua:7: the board has no space "z9"'):
        built.start().take("White", "Slip")


def blocks(language):
    return re.findall(f"```{language}\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)


def test_the_manuals_pieces_move_freely_without_lua(tmp_path):
    match = Built(tmp_path / "game", blocks("yaml")[1] + "counters: {score: {}}").start()
    match.drag("Red", "scout@Red#1", "e5")
    match.drag("White", "scout@White#2", "e5")
    match.drag("White", "scout@White#2", None)
    assert match.log[-3:] == [
        "Red puts Scout on e5.",
        "White puts Scout on e5, and captures Red's Scout.",
        "White takes Scout off the board.",
    ]
    assert (match.where("scout@Red#1"), match.where("scout@White#2")) == (None, None)


def test_the_manuals_action_works(tmp_path):
    match = Built(tmp_path / "game", "".join(blocks("yaml")[1:3]), {"rules/a.lua": blocks("lua")[0]}).start()
    match.take("White", "Advance Scout")
    match.drag("Red", "scout@Red#2", "c1")
    assert (match.where("scout@Red#2"), match.table.ui.text("Red_value_score")) == ("c1", "1")


def test_the_pieces_that_can_move_are_highlighted_for_their_player(built):
    match = built.start()
    assert [bool(match.piece(name).ui.tree("White")) for name in (ROOK, OTHER, PREY)] == [True, True, False]
    assert not any(thing.ui.tree("Red") for thing in match.table.objects)
