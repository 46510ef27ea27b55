"""The manual agrees with the product."""

import re

import pytest
import yaml

from tests.docs.pages import PAGES, ROOT, page, quoted
from tests.play.rig import Rig
from tts_export import check_game
from tts_export.build.grid import cell_size, grid_for
from tts_export.play.scenario_file import KEYS
from tts_export.play.simulate import Trial, play_game
from tts_export.render.formats import Format
from tts_export.rules import sections
from tts_export.rules.actions import ACTION_KEYS, KIND_KEYS, RESPONSE_KEYS
from tts_export.rules.by_hand import BY_HAND_KEYS, TOOL_KEYS
from tts_export.rules.events import EVENTS
from tts_export.rules.functions import FUNCTIONS
from tts_export.rules.modifiers import MODIFIER_KEYS
from tts_export.rules.schema import SECTIONS
from tts_export.rules.shapes import FixedKeys
from tts_export.rules.steps import VOCABULARY
from tts_export.rules.turn import PHASE_KEYS, REPEAT_KEYS
from tts_export.support import resources

RULES_PAGES = (
    "reference/rules.md",
    "rules/names.md",
    "rules/order-of-play.md",
    "rules/secrets.md",
    "rules/phrases.md",
    "rules/by-hand.md",
)


def test_the_table_of_steps_has_each_step_with_its_keys():
    tables = re.findall(
        r"\| Step \| Keys \| Does \|\n[-|]+\n(.*?\n)\n", page("reference/rules.md"), re.DOTALL
    )
    documented = {}
    for row in "".join(tables).splitlines():
        _, names, keys, *_ = row.split("|")
        documented |= dict.fromkeys(quoted(names), (quoted(keys), set(re.findall(r"\*\*`(\w+)`", keys))))
    assert documented == {
        name: (set(step.keys), {key for key, rule in step.keys.items() if rule.required})
        for name, step in VOCABULARY.items()
    }


def test_the_rules_page_has_every_key_event_and_function():
    records = [
        SECTIONS,
        PHASE_KEYS,
        REPEAT_KEYS,
        MODIFIER_KEYS,
        BY_HAND_KEYS,
        TOOL_KEYS,
        *(value for value in vars(sections).values() if isinstance(value, FixedKeys)),
    ]
    words = {key for record in records for key in record.keys} | {
        *ACTION_KEYS,
        *KIND_KEYS,
        *RESPONSE_KEYS,
        *EVENTS,
        *FUNCTIONS,
    }
    assert words - quoted("".join(map(page, RULES_PAGES))) - {"remind"} == set()


def test_the_lua_page_has_just_the_calls_that_exist():
    source = "".join(
        path.read_text(encoding="utf-8") for path in (resources.LUA / "engine/api").glob("*.lua")
    )
    defined = set(re.findall(r"^(?:function )?((?:rules|game|lists)\.\w+)(?:\(| =)", source, re.MULTILINE))
    assert (
        set(
            re.findall(
                r"`((?:rules|game|lists)\.\w+)\(", page("reference/lua-api.md") + page("rules/boards.md")
            )
        )
        == defined
    )


def test_the_testing_page_has_every_key():
    assert set(KEYS) - quoted(page("play/scenarios.md")) == set()


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", path.read_text(encoding="utf-8")):
        linked = path.parent / target if target else path
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings], anchor


def test_the_index_or_the_readme_leads_to_every_page():
    linked = {
        (path.parent / target).resolve()
        for path in (ROOT / "README.md", ROOT / "docs/README.md")
        for target in re.findall(r"\]\(([^)#]+)", path.read_text(encoding="utf-8"))
    }
    assert set(PAGES) - linked == set()


def test_the_tutorial_works_at_every_step_and_ends_as_skyport_does(tmp_path):
    files, game = {}, {}
    for step in re.split(r"^## ", page("tutorial.md"), flags=re.MULTILINE)[1:]:
        for name, text in re.findall(r"```\w+\n# (\S+)\n(.*?)```", step, re.DOTALL):
            if name == "game.yaml":
                game |= yaml.load(text, yaml.BaseLoader)
            files[name] = (
                yaml.safe_dump(game, sort_keys=False) if name == "game.yaml" else files.get(name, "") + text
            )
        for name, text in files.items():
            (tmp_path / "game" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "game" / name).write_text(text, encoding="utf-8")
        assert check_game(tmp_path / "game").problems == (), step.splitlines()[0]
    rig = Rig(tmp_path, {})
    assert rig.run(files["scenarios/voyages.yaml"]) == []
    assert play_game(Trial(rig.memory, 2), 1).finished
    skyport = yaml.load((resources.GAMES / "skyport/game.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
    assert all(game[key] == skyport[key] for key in ("decks", "options", "setup", "end"))


def test_the_table_of_grids_is_true():
    rows = re.findall(r"\| (\d+) \| (\d+) by (\d+) \| (\d+) by (\d+) \|", page("mod/building.md"))
    assert len(rows) == 5
    for count, *sizes in (map(int, row) for row in rows):
        assert sizes == [*(grid := grid_for(Format(), count)), *cell_size(Format(), grid)]
