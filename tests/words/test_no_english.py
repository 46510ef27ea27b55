"""Whole games through a save in a made-up language."""

import json
import random
import shutil

import pytest

from tests.table.test_cost import BUDGET
from tests.words.made_up import MADE_UP, english_in, write_made_up
from tts_export.build.compiled import compile_game
from tts_export.play.setting import in_memory, prepared
from tts_export.support import resources
from tts_export.support.problems import Problems

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("made-up Skyport")]
SHOWN_ON_THINGS = ("Nickname", "Description", "SaveName", "title", "body")


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = shutil.copytree(resources.GAMES / "skyport", tmp_path_factory.mktemp("made up") / "skyport")
    write_made_up(root)
    return root


def planned(root, language):
    problems = Problems()
    plan = compile_game(root, problems, draft=True, language=language)
    assert [*problems] == []
    return plan


def in_save(value):
    if isinstance(value, dict):
        yield from (value[key] for key in SHOWN_ON_THINGS if key in value)
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from in_save(item)


def on_screen(table):
    for seat in table.seats:
        for element in (each for root in table.ui.tree(seat) for each in root.walk()):
            yield from (element.text, element.attributes.get("tooltip", ""))


def play_a_move(game, chance):
    seat = game.status().awaited[0]
    buttons = game.buttons(seat)
    legal = [index for index, button in enumerate(buttons) if not button.refusal]
    game.press(seat, chance.choice(legal[:-1] or legal), "1" * buttons[legal[0]].typed)
    return [text for button in buttons for text in (button.label, button.refusal)]


def test_skyport_has_no_english_left(root):
    plan, chance = planned(root, MADE_UP), random.Random(1)
    with prepared(plan, at_table=True) as setting:
        shown = [*in_save(json.loads(setting.save.read_text(encoding="utf-8")))]
        game = setting.open(2, 1, count_instructions=True)
        shown += on_screen(game.table)
        game.start({"goal": -12})
        for move in range(400):
            if game.status().stage == "over":
                break
            seat = game.status().awaited[0]
            refused = [index for index, button in enumerate(game.buttons(seat)) if button.refusal]
            if refused and move % 10 == 0:
                game.press(seat, refused[0])
            if move % 20 == 0:
                shown += [text for line in game.said for text in [line.words]]
                game.reload()
            shown += [*on_screen(game.table), *play_a_move(game, chance)]
            if move == 5:
                game.undo(seat)
        assert game.status().stage == "over"
        shown += [*on_screen(game.table), *(line.words for line in game.said), *in_save(game.table.save())]
    arts = [mat.art for mat in plan.layout.mats]
    shown += [text for art in arts for text in (art.title, art.owner, *(place.label for place in art.prints))]
    assert len({*shown}) > 300
    assert english_in(shown) == []
    assert game.table.peak_instructions <= BUDGET


def test_a_seed_gives_the_same_game_in_every_language(root):
    def course(language):
        game, chance, keys = in_memory(planned(root, language)).open_fast(2, 7), random.Random(1), []
        game.start({})
        while game.status().stage != "over":
            view = game.read("view", game.status().awaited[0])
            keys.append([(offer["key"], "refusal" in offer) for offer in view["offers"]])
            play_a_move(game, chance)
        return keys, game.status(), [counter["value"] for counter in game.read("view", None)["counters"]]

    assert course("en") == course("de") == course(MADE_UP)
