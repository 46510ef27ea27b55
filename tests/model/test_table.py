"""`components` and `table`, as values of the game."""

from tests.model.games import load

HEAD = "format: 1\nname: Fair\ncard_types: {card: {}}\ndecks: {main: {cards: all}}\n"


def game_with(write_game, sections):
    return load(write_game({"game.yaml": HEAD + sections, "cards/a.yaml": "- name: Tea\n"}))


def test_they_are_read_with_the_game(write_game):
    sections = "components: {fate: {kind: die, faces: [Sun, {text: Moon}]}}\ntable: {color: navy}\n"
    game, _ = game_with(write_game, sections)
    assert [face.name for face in game.components["fate"].faces] == ["Sun", "Moon"] * 3
    assert (game.table.title, game.table.color, game.table_problems) == ("Fair", "#000080", ())


def test_their_problems_wait_for_the_layout_so_that_cards_can_still_be_printed(write_game):
    game, problems = game_with(write_game, "components: {main: {kind: token}}\n")
    assert problems == []
    assert [str(problem) for problem in game.table_problems] == [
        "game.yaml:5: main: a deck, shop or zone has this name too; rename one of them"
    ]
