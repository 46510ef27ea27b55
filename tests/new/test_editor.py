import json
import re
import shutil

import pytest
import yaml
from jsonschema import Draft7Validator

from tests.model.games import load
from tts_export.build.editor_schemas import IN_A_LANGUAGE, refresh_editor_schemas
from tts_export.new.create import bundled_games, new_game


@pytest.fixture
def root(bundled):
    return new_game("mine").root


def marks(path, text=None):
    """What an editor would underline in a file, by the schema that its first line names."""
    content = path.read_text(encoding="utf-8")
    schema = json.loads((path.parent / content.splitlines()[0].split("$schema=")[1]).read_bytes())
    Draft7Validator.check_schema(schema)
    # Editors read YAML 1.2, in which the key `on` is a word and not a boolean.
    data = yaml.safe_load(re.sub(r"(?<=[ {])on:", '"on":', text or content))
    return [error.message for error in Draft7Validator(schema).iter_errors(data)]


@pytest.mark.parametrize("name", bundled_games())
def test_a_copy_of_a_bundled_game_has_no_problems_and_no_marks(tmp_path, name):
    made = new_game(tmp_path / "mine", bundled=name)
    assert made.problems == ()
    for path in [
        made.root / "game.yaml",
        *made.root.glob("cards/*.yaml"),
        *made.root.glob("templates/*.yaml"),
    ]:
        assert marks(path) == []


def test_an_editor_accepts_what_we_accept(root):
    assert marks(root / "game.yaml") == []
    cards = (
        "- {name: 1984, type: ship, cost: 1, hull: X, tags: 'a, b', effects: [draw: 1], reverse: {hull: 2}}"
    )
    assert marks(root / "cards/ships.yaml", cards) == []


@pytest.mark.parametrize(
    ("card", "mark"),
    [
        ("{name: A, type: ship}", "'cost' is a required property"),
        ("{name: A, type: ship, cost: -1}", "-1 is less than the minimum of 0"),
        ("{name: A, type: crew, cost: 1}", f"'cost' does not match any of the regexes: {IN_A_LANGUAGE!r}"),
        ("{name: A, type: boat}", "'boat' is not one of ['ship', 'crew']"),
    ],
)
def test_an_editor_knows_each_types_fields(root, card, mark):
    assert marks(root / "cards/ships.yaml", f"- {card}") == [mark]


@pytest.mark.parametrize(
    ("old", "new"), [("start: 3", "strat: 3"), ("kind: die", "kind: dye"), ("round", "oval")]
)
def test_an_editor_knows_the_other_sections(root, old, new):
    text = (root / "game.yaml").read_text(encoding="utf-8").replace(old, new)
    assert len(marks(root / "game.yaml", text)) == 1


def test_the_schemas_follow_the_fields_and_are_otherwise_left_alone(root):
    game = root / "game.yaml"
    game.write_bytes(game.read_bytes().replace(b"crew:", b"crew: {fields: {rank: integer}}"))
    untouched = (root / ".schemas/game.schema.json").stat().st_mtime_ns
    refresh_editor_schemas(load(root)[0])
    assert marks(root / "cards/ships.yaml", "- {name: A, type: crew, rank: 1}") == []
    assert (root / ".schemas/game.schema.json").stat().st_mtime_ns == untouched


def test_a_game_without_schemas_gets_none(root):
    shutil.rmtree(root / ".schemas")
    refresh_editor_schemas(load(root)[0])
    assert not (root / ".schemas").exists()
