"""Each family of steps has an example in the manual, which plays as the manual says."""

import re

import pytest
import yaml

from tests.docs.pages import blocks, examples, page, quoted
from tests.play.rig import Rig
from tts_export.play.scenario import run_scenario
from tts_export.play.scenario_file import read_scenarios
from tts_export.play.setting import Setting
from tts_export.support.problems import Problems

PAGE = "rules/steps.md"
OTHER_CARDS = """
- {name: Scout, type: unit, cost: 1, copies: 9}
- {name: Knight, type: unit, cost: 3, copies: 9}
- {name: Wolf, type: token}
"""
ARRANGED = {
    "P2.hand": ["knight", "scout"],
    "P3.hand": ["knight", "scout"],
    "P3.coins": 1,
    "top(deck)": ["scout", "knight", "knight"],
    "dice": [4, "heads"],
    "steps": [{"create": {"card": "wolf", "to": "next.field"}}],
}
ANSWERS = {
    "highwayman": [{"P1": "choose P2"}, {"P1": "choose Take a card"}, {"P2": "choose knight"}],
    "famine": [{"P3": "choose scout"}, {"P2": "choose knight"}],
    "fuse": [{"wait": 10}],
}


def sections(text, level):
    return dict(re.findall(rf"^{level} ([^\n]+)\n(.*?)(?=^#|\Z)", text, re.DOTALL | re.MULTILINE))


FAMILIES = sections(page("reference/rules.md").partition("\n## Steps\n")[2].partition("\n## ")[0], "###")
EXAMPLES = {heading.lower(): text for heading, text in sections(page(PAGE), "##").items()}


def example_of(family):
    anchor = re.search(rf"\(\.\./{PAGE}#([\w-]+)\)", FAMILIES[family])[1]
    (_, card), (_, log) = blocks(EXAMPLES[anchor.replace("-", " ")])
    return card, log


@pytest.fixture(scope="module")
def rig(tmp_path_factory):
    cards = "".join(example_of(family)[0] for family in FAMILIES)
    files = {"game.yaml": examples(PAGE, "yaml")[0], "cards/a.yaml": cards + OTHER_CARDS}
    return Rig(tmp_path_factory.mktemp("steps"), files)


@pytest.mark.parametrize("family", FAMILIES)
def test_a_familys_example_uses_its_steps_and_logs_what_is_shown(rig, family, monkeypatch):
    card, log = example_of(family)
    steps = quoted("".join(re.findall(r"^\| (`.*?) \|", FAMILIES[family], re.MULTILINE)))
    assert steps & set(re.findall(r"- (\w+)", card))

    name = yaml.safe_load(card)[0]["name"]
    act = [{"P1": f"play {name.lower()}"}, *ANSWERS.get(name.lower(), ())]
    scenario = {"name": name, "arrange": {"P1.hand": [name.lower()], **ARRANGED}, "act": act}
    rig.write("scenarios/s.yaml", yaml.safe_dump([scenario], sort_keys=False))
    opened, open_game = [], Setting.open
    monkeypatch.setattr(Setting, "open", lambda *a, **k: opened.append(open_game(*a, **k)) or opened[-1])
    assert run_scenario(rig.memory, *read_scenarios(rig.plan, Problems())).problem is None
    said = "".join(f"{words}\n" for words, seat in opened[-1].said if not seat)
    assert said[said.index(f"White plays {name}") :] == log


def test_the_three_ways_to_write_a_step_are_the_same(rig):
    for step in yaml.safe_load(examples(PAGE, "yaml")[1]):
        scenario = {"name": "Drawing", "arrange": {"steps": [step]}, "expect": {"count(P1.hand)": 2}}
        assert rig.run(yaml.safe_dump([scenario])) == []
