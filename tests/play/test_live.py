"""A view that leaves unchanged zones in Lua is the same as one that is read whole."""

import random

import pytest

from tts_export.play.engine import Engine
from tts_export.play.live import HOST, SPECTATOR, LiveGame
from tts_export.play.setting import in_memory, plan_game
from tts_export.support import resources


@pytest.mark.parametrize("name", ["duel", pytest.param("godgame", marks=pytest.mark.slow)])
def test_a_view_is_the_same_whatever_was_viewed_before(name):
    setting = in_memory(plan_game(resources.GAMES / name))
    # `fresh` has its views read through a copy, which knows none.
    game, fresh = (LiveGame(Engine(setting.script), 1) for _ in range(2))
    seats, draw = [*setting.seats[:2]], random.Random(1).random
    lobby = {"by": HOST, "seat": HOST, "admin": True, "seats": seats, "seated": []}
    for command in (*({"name": "bot", "target": seat, "on": True} for seat in seats), {"name": "start"}):
        assert not any(each.obey(lobby | command).refusal for each in (game, fresh))
    before, kept, changed = game.view(SPECTATOR)["zones"], 0, 0
    for move in range(40):
        command = game.bot_move(draw)
        for each in (game, fresh):
            each.obey(command)
        if move % 10 == 0:  # Another game of the same engine is viewed in between.
            other = game.copy()
            other.obey(other.bot_move(draw))
            other.view(seats[0])
        for viewer in (seats[0], SPECTATOR):
            view = game.view(viewer)
            assert view == fresh.copy().view(viewer)
        kept += sum(zone is old for zone, old in zip(view["zones"], before, strict=True))
        changed, before = changed + (view["zones"] != before), view["zones"]
    assert kept > changed > 0
