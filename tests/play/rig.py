"""Small games to test the rules on, played in memory and through a built save."""

import textwrap
from dataclasses import replace
from functools import cached_property

import pytest
import yaml

from tts_export import build_game
from tts_export.play.scenario import run_scenario
from tts_export.play.scenario_file import read_scenarios
from tts_export.play.setting import in_memory, plan_game
from tts_export.support.problems import Problems


class Rig:
    def __init__(self, folder, files):
        self.root = folder / "game"
        for name, text in files.items():
            self.write(name, text)
        self.plan = plan_game(self.root)
        self.memory = in_memory(self.plan)

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")

    @cached_property
    def table(self):
        return replace(self.memory, save=build_game(self.root, self.root.parent / "built").save)

    def run(self, scenarios, where="memory"):
        """The problems that these scenarios have or find, as text."""
        self.write("scenarios/s.yaml", scenarios)
        problems = Problems()
        read = read_scenarios(self.plan, problems)
        if not problems.has_errors:
            verdicts = (run_scenario(getattr(self, where), scenario) for scenario in read)
            problems.extend(verdict.problem for verdict in verdicts if verdict.problem)
        return [str(problem) for problem in problems]


def rig_fixture(files):
    @pytest.fixture(scope="module")
    def rig(tmp_path_factory):
        return Rig(tmp_path_factory.mktemp("rig"), files)

    return rig


def scenario_test(scenarios):
    """A test for each scenario, in memory and on the table."""
    listed = yaml.load(scenarios, yaml.BaseLoader)

    @pytest.mark.parametrize("where", ["memory", "table"])
    @pytest.mark.parametrize("scenario", listed, ids=[scenario["name"] for scenario in listed])
    def test(rig, scenario, where):
        problems = rig.run(yaml.safe_dump([scenario], sort_keys=False), where)
        assert not problems, "\n".join(problems)

    return test
