"""The games that came with a release stand for those that users wrote with it."""

import io
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest

from tts_export.play.scenario import run_scenario
from tts_export.play.scenario_file import read_scenarios
from tts_export.play.setting import in_memory, plan_game
from tts_export.support.problems import Problems

RELEASE = "241ca68"
GAMES = ("faith-reason-fear", "game-of-faith", "glory-carrier", "godgame", "life-judge", "skyport")


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_released_game_passes_its_own_scenarios(name, tmp_path):
    command = [shutil.which("git"), "archive", "--format=zip", RELEASE, f"card_data/{name}"]
    taken = command[0] and subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True)
    if not taken or taken.returncode:
        pytest.skip("needs git, and the repository's history")
    zipfile.ZipFile(io.BytesIO(taken.stdout)).extractall(tmp_path)
    game, problems = plan_game(tmp_path / "card_data" / name), Problems()
    scenarios, setting = read_scenarios(game, problems), in_memory(game)
    problems.extend(filter(None, (run_scenario(setting, scenario).problem for scenario in scenarios)))
    assert len(scenarios) >= 8
    assert [str(problem) for problem in problems] == []
