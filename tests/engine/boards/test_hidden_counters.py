import pytest

from tests.engine.boards.games import Built

GAME = """
counters:
  suspicion: {per: player, show: hidden}
components:
  track: {kind: board, spaces: {loop: 8}}
  pawn: {kind: token, per: player, board: track, counter: suspicion}
turn: [{phase: Wait, wait: true}]
"""


@pytest.mark.slow
def test_moving_a_pawn_does_not_name_its_hidden_counter(tmp_path):
    match = Built(tmp_path / "game", GAME).start()
    match.drag("White", "pawn@White#1", "4")
    assert match.log[-1] == "White moves White's Pawn to space 4."
