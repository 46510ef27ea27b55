"""What worked with a release works now. A numbered folder was written by its release, and is never edited.

Its save is of White's first turn, after buying a Bell, with the pack switched on.
"""

import json
import lzma
import shutil
from pathlib import Path

import pytest

from tests.build.games import edit
from tests.released.surface import surface
from tts_export import build_game, check_game, diff_games, import_pack, update_save
from tts_export.build.hosted import read_hosted
from tts_export.headless import Table
from tts_export.support.problems import Problems


@pytest.fixture(params=sorted(Path(__file__).parent.glob("[0-9]*")), ids=lambda path: path.name)
def release(request, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(request.param, tmp_path / "release"))


def test_nothing_public_has_gone(release):
    assert set(Path("surface.txt").read_text(encoding="utf-8").splitlines()) - surface() == set()


def test_a_games_folder_opens_whole(release):
    lock = Path("game/game.lock").read_bytes()
    assert check_game("game").problems == ()
    assert build_game("game").cards == 7
    assert Path("game/game.lock").read_bytes() == lock
    assert len(read_hosted(Path("game"), Problems()).current) >= 3
    assert not diff_games("game", since="first").changed
    assert [card.name for card in import_pack("game", ["fans.csv"], "fans").unchanged] == ["Gong"]


def test_a_game_in_progress_goes_on_under_todays_script(release):
    Path("saved.json").write_bytes(lzma.decompress(Path("saved.json.xz").read_bytes()))
    edit(Path("game/game.yaml"), "1 + round // 3", "5")
    updated = update_save("game", "saved.json")
    assert (updated.matched, updated.script) == (8, True)  # The pack's bag keeps a Gong too.
    table = Table(json.loads(Path("saved.json").read_bytes()), seats=("White", "Red"))
    table.settle()
    table.player("White").click("White_end")
    table.settle()
    assert [card.name for card in table.player("White").hand] == ["Bell"]
    assert [table.ui.text(f"{seat}_value_coins") for seat in ("White", "Red")] == ["2", "8"]
