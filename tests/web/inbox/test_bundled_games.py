"""The card maker needs no setting up."""

import pytest

from tests.web.inbox.helpers import picture
from tts_export.packs.importing import open_game
from tts_export.render.painter import Painter
from tts_export.support import resources
from tts_export.support.problems import Problems
from tts_export.web.inbox.checking import Checker, Draft
from tts_export.web.inbox.form import make_form

ART = "art/0123456789abcdef.jpg"
GAMES = sorted(path.parent for path in resources.GAMES.glob("*/game.yaml"))


def answer(question):
    if question.kind == "picture":
        return ART
    if question.choices:
        return [question.choices[0]] if question.kind == "array" else question.choices[0]
    return f"{question.least or 1:g}" if question.kind in ("integer", "number", "stat") else "Goose"


@pytest.mark.slow
@pytest.mark.parametrize("root", GAMES, ids=lambda root: root.name)
def test_a_card_of_each_type_that_is_offered_is_drawn_and_can_be_sent(root, tmp_path):
    (photo := tmp_path / "photo").write_bytes(picture("red", (1200, 1200)))
    game = open_game(root)
    form = make_form(game, Painter(game.without_cards(), Problems()))
    checker, problems = Checker(game, form, "viewers"), {}
    for kind, questions in form.questions.items():
        values = {key: answer(question) for key, question in questions.items() if question.required}
        checked = checker.check(Draft(values | {"type": kind}, {ART: photo}, 0))
        assert checked.jpeg
        problems[kind] = [problem["message"] for problem in checked.problems]
    assert {kind: found for kind, found in problems.items() if found} == {}


@pytest.mark.slow
def test_god_game_takes_no_character_without_hp():
    game = open_game(resources.GAMES / "godgame")
    form = make_form(game, Painter(game.without_cards(), Problems()))
    checker = Checker(game, form, "viewers")
    basic, prize = (
        checker.check(Draft({"type": kind, "name": "Goose", "author": "ann"}, {}))
        for kind in ("basic", "victory")
    )
    assert form.questions["basic"]["hp"].required
    assert (basic.values, [(each["key"], each["missing"]) for each in basic.problems]) == (
        None,
        [("hp", True)],
    )
    assert prize.values
