"""The examples on the reference pages work. Those of cards, boards and the table have tests elsewhere."""

import json
import textwrap
from functools import partial
from pathlib import Path

import pytest
import yaml

from tests.build.games import picture
from tests.docs.pages import examples
from tests.headless import saves
from tests.play.rig import Rig
from tts_export import check_game, new_game
from tts_export.headless import Table
from tts_export.play.simulate import Trial, play_game
from tts_export.render.text import bundled

HEAD = """\
format: 1
name: Example
players: 2
card_types: {goods: {fields: {cost: {type: integer}, points: {type: integer}}}}
decks:
  market: {cards: all}
"""
CARD = "- name: Jade\n  cost: 1\n  points: 2\n  copies: 30\n"


def test_the_page_on_how_rules_work(tmp_path):
    game, cards, prune, triggers = examples("rules/basics.md", "yaml")
    text = game.replace("    actions:\n", "    actions:\n" + textwrap.indent(prune, " " * 6)) + triggers
    rig = Rig(tmp_path, {"game.yaml": text, "cards/a.yaml": cards})
    pruning = """
    - name: Pruning
      arrange: {P1.water: 4, P2.orchard: [willow]}
      act: [{P1: prune, refused: only when you are behind}, {arrange: {P2.points: 1}}, {P1: prune}]
      expect: {discard: [willow], P1.water: 0}
    """
    assert rig.run(pruning) == []
    outcome = play_game(Trial(rig.memory, 2), 1, keep_log=True)
    assert outcome.finished
    assert any(line.endswith(" is close!") for line in outcome.log)


def test_the_lua_page(tmp_path):
    # The last example is played in tests/engine/test_messages.py.
    (*lua, _), (effects,) = examples("reference/lua-api.md", "lua"), examples("reference/lua-api.md", "yaml")
    rules = "zones: {played: {}}\ncounters: {coins: {per: player, start: 3}}\n"
    files = {
        "game.yaml": HEAD + rules + "turn: [{phase: Main, actions: {play: {to: played}}}]\n",
        "cards/a.yaml": CARD + textwrap.indent(effects, "  "),
        "rules/stealing.lua": "".join(lua),
    }
    theft = """
    - name: Theft
      arrange: {P1.hand: [jade]}
      act: [{P1: play jade}]
      expect: {P1.coins: 5, P2.coins: 1}
    - name: Stages and choices
      arrange: {steps: [{beg: 3}, {feel: HAPPY}]}
      expect: {P1.coins: 6, P2.coins: 0, log: White feels Cheerful.}
    """
    assert Rig(tmp_path, files).run(theft) == []


def test_the_testing_page(tmp_path):
    new_game(tmp_path / "game")
    assert Rig(tmp_path, {}).run(examples("play/scenarios.md", "yaml")[0]) == []


@pytest.mark.parametrize(
    "example",
    [
        *examples("mod/hosting-pictures.md", "yaml"),
        *examples("stream/importing-cards.md", "yaml"),
        *(text for text in examples("cards/templates.md", "yaml") if not text.startswith("#")),
        *(
            "card_types:\n  goods:\n" + textwrap.indent(text, "    ")
            for text in examples("balance/patch-notes.md", "yaml")
        ),
    ],
    ids=lambda text: text.partition(":")[0],
)
def test_a_section_of_the_game_file(write_game, example):
    game = yaml.load(HEAD, yaml.BaseLoader) | yaml.load(example, yaml.BaseLoader)
    font = bundled.file("Fira Sans").read_bytes()
    files = {f"fonts/{name}.ttf": font for name in ("Pirata", "Lora-Regular", "Lora-Bold", "Lora-Italic")}
    files |= {"icons/gold.png": picture("gold"), "icons/game-icons.json": '{"prefix": "gi", "icons": {}}'}
    card = {"name": "Jade", "type": next(iter(game["card_types"]))}
    root = write_game(files | {"game.yaml": yaml.safe_dump(game), "cards/a.yaml": json.dumps([card])})
    assert check_game(root).problems == ()


def test_the_headless_page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lua = """
    function deal() owed = "yes" Wait.frames(function() owed = "" get("deck").deal(5) end, 20) end
    function onSave() return owed or "" end
    function onLoad(state) if state == "yes" then deal() end end
    """
    button = '<Button id="deal" onClick="deal">Deal</Button>'
    mod = saves.save(saves.deck("abcdefghijklmnop"), lua=lua, xml=button)
    Path("TS_Save_1.json").write_text(json.dumps(mod), encoding="utf-8")
    names = {}
    for example in examples("reference/headless.md", "python")[:2]:
        exec(example, names)
    names["test_a_save_in_mid_deal_loses_nothing"](partial(Table, fps=30))
    assert Path("white.png").is_file()
