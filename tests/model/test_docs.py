import re
from pathlib import Path

import pytest

from tests.model.games import load, summary
from tts_export.model.columns import SYNONYMS
from tts_export.model.load import SECTIONS
from tts_export.source.grid import fold
from tts_export.source.schema import load_schema

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / f"{name}.md").read_text(encoding="utf-8")


def examples(name):
    return re.findall(r"```\w+\n(.*?)```", page(name), re.DOTALL)


def keys(schema):
    """Each key that a schema declares, at any depth, with its own schema."""
    if isinstance(schema, dict):
        yield from schema.get("properties", {}).items()
    if isinstance(schema, dict | list):
        for inner in schema.values() if isinstance(schema, dict) else schema:
            yield from keys(inner)


@pytest.mark.parametrize(
    ("schema", "name"), [("game", "reference/game-file"), ("cards", "cards/writing-cards")]
)
def test_a_page_and_its_schema_have_the_same_keys(schema, name):
    declared = list(keys(load_schema(schema)))
    names = {key for key, _ in declared}
    tables = "".join(re.findall(r"^\| Key \| Holds \|\n(?:\|.*\n)+", page(name), re.MULTILINE))
    listed = re.findall(r"`(\w+)`", "".join(line.split("|")[1] for line in tables.splitlines()))
    assert names - set(re.findall(r"`(\w+)`", page(name))) == set()
    assert set(listed) - names == set()
    assert [key for key, inner in declared if not inner.get("description")] == []


def test_every_section_that_is_passed_on_is_in_the_schema():
    unchecked = [
        key for key, inner in load_schema("game")["properties"].items() if list(inner) == ["description"]
    ]
    assert sorted(unchecked) == sorted(SECTIONS)


def test_the_other_headers_are_listed():
    table = page("cards/writing-cards").split("| Key | Other headers |")[1].split("\n\n")[0]
    rows = re.findall(r"\| `(\w+)` \| (.*) \|", table)
    assert {fold(header): key for key, headers in rows for header in headers.split(", ")} == SYNONYMS


def test_the_examples_make_a_game(write_game):
    as_yaml, as_csv, *_, columns = examples("cards/writing-cards")
    sections = [text for text in examples("reference/game-file") if not text.startswith("decks:")]
    root = write_game({"game.yaml": "".join(sections) + columns, "cards/a.yaml": as_yaml})
    first, problems = load(root)
    (root / "cards/a.yaml").unlink()
    second, more_problems = load(write_game({"cards/a.csv": as_csv}))
    assert problems == more_problems == []
    assert summary(first) == summary(second)
    assert list(first.cards) == ["smoked-tea", "jade-ring"]


def test_the_deck_from_suits_and_ranks(write_game):
    (cards,) = [text for text in examples("cards/writing-cards") if "each:" in text]
    fields = "{suit: string, rank: string, order: integer, points: integer}"
    text = f"format: 1\nname: A\ncard_types: {{card: {{fields: {fields}}}}}\ndecks: {{main: {{cards: all}}}}"
    game, problems = load(write_game({"game.yaml": text, "cards/a.yaml": cards}))
    assert (sum(card.copies for card in game.decks["main"].cards), problems) == (54, [])


def test_the_quoted_field(write_game):
    (cards,) = [text for text in examples("cards/writing-cards") if "{card." in text]
    text = "format: 1\nname: A\ncard_types: {c: {fields: {damage: integer}}}\ndecks: {main: {cards: all}}"
    game, problems = load(write_game({"game.yaml": text, "cards/a.yaml": cards}))
    assert (f'"{game.cards["fireball"].text}"' in page("cards/writing-cards"), problems) == (True, [])


def test_the_deck_lists(write_game):
    (decks,) = [text for text in examples("reference/game-file") if text.startswith("decks:")]
    cards = "name,type\nCopper,c\nSilver,c\nEstate,c\nJade Ring,c\nSmoked Tea,action\n"
    head = "format: 1\nname: A\ncard_types: {c: {}, action: {}}\n"
    game, problems = load(write_game({"game.yaml": head + decks, "cards/a.csv": cards}))
    sizes = [sum(card.copies for card in deck.cards) for deck in game.decks.values()]
    assert (sizes, problems) == ([10, 70, 10, 9], [])
