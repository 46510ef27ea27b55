"""Whatever is in the files, the readers give a result or a problem."""

import csv
import io
import json
import os
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.model.games import GAME, load
from tests.model.workbooks import xlsx
from tts_export.model import markup
from tts_export.model.columns import BUILT_IN
from tts_export.model.declarations import SCHEMA
from tts_export.model.names import slug
from tts_export.source.text_file import decode
from tts_export.source.yaml_file import parse_yaml
from tts_export.support.problems import Place, Problems

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("EXAMPLES", 150)),
    suppress_health_check=list(HealthCheck),
)


def soup(*pieces):
    return st.lists(st.sampled_from(pieces) | st.characters(codec="utf-8"), max_size=30).map("".join)


def trees(keys):
    words = st.sampled_from(
        [*SCHEMA["$defs"]["field_type"]["enum"], "", "all", "goods", "tea", "0", "2", "1.5", "("]
    )
    return st.recursive(
        words,
        lambda inner: (
            st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(sorted(keys)), inner, max_size=4)
        ),
        max_leaves=10,
    )


def as_yaml(tree):
    return json.dumps(tree).replace(': ""', ": ")


@seeded
@given(
    soup(*"-:{}[],*&!#|>'\"\\\n\t ?%", "- ", ": ", "\n  ", "a", "a: ", "<<: ", "&a ", "*a", "---\n", "\\U")
)
def test_yaml(text):
    problems = Problems()
    assert parse_yaml(text, Place("a.yaml"), problems) is not None or problems.has_errors


@seeded
@given(st.binary(max_size=60))
def test_any_bytes(data):
    problems = Problems()
    assert decode(data, "a.csv", problems) is not None or problems.has_errors


@seeded
@given(
    text=soup(*',;\t"\n#', "name", "cost", "effects", "reverse", "face", "Total", "1", "a", "{", "sep=;\n")
)
def test_csv(write_game, text):
    game, problems = load(write_game({"game.yaml": GAME, "cards/a.csv": text.encode()}))
    assert game.cards or problems


@seeded
@given(texts=st.lists(soup(*',;\t"\n|', "a"), min_size=1, max_size=4), separator=st.sampled_from(",;\t"))
def test_no_row_is_lost_whatever_its_text(write_game, texts, separator):
    sheet = io.StringIO()
    csv.writer(sheet, delimiter=separator, quoting=csv.QUOTE_ALL).writerows(
        [("name", "text"), *enumerate(texts)]
    )
    game, _ = load(
        write_game({"game.yaml": GAME, "cards/a.csv": sheet.getvalue().replace("\0", "").encode()})
    )
    assert list(game.cards) == [str(number) for number in range(len(texts))]


WORKBOOK = xlsx({"A": [["name", "cost"], ["Tea", 2]]})


@seeded
@given(at=st.integers(0, len(WORKBOOK)), junk=st.binary(max_size=4))
def test_damaged_workbooks(write_game, at, junk):
    damaged = WORKBOOK[:at] + junk + WORKBOOK[at + len(junk) :]
    game, problems = load(write_game({"game.yaml": GAME, "cards/a.xlsx": damaged}))
    assert game.cards or problems


@pytest.mark.slow
@seeded
@given(
    field=trees(SCHEMA["$defs"]["field_schema"]["properties"]),
    selector=trees(["type", "tag", "id", "not", "cost", "min"]),
    card=trees([*BUILT_IN, "cost", "sheet", "cell"]),
)
def test_any_field_selector_and_card(write_game, field, selector, card):
    text = GAME.replace("cost: integer", f"cost: {as_yaml(field)}").replace("}\ndecks:", "}\ndecks:\n  some:")
    text = text.replace("some:", f"some: {{cards: {as_yaml(selector)}}}")
    cards = as_yaml([{"name": "Tea", "cost": "2"}, {"name": "Jam", "cost": card}, card])
    game, _ = load(write_game({"game.yaml": text, "cards/a.yaml": cards}))
    assert "tea" in game.cards


@seeded
@given(
    key=st.sampled_from(sorted(SCHEMA["properties"])),
    value=trees(["goods", "fields", "required", "color", "label", "cards", "min", "max", "rows", "face_url"]),
)
def test_any_value_in_the_game_file(write_game, key, value):
    parts = {"format": "1", "name": "A", "card_types": {"goods": {}}, "decks": {"main": {"cards": "all"}}}
    game, problems = load(
        write_game({"game.yaml": as_yaml(parts | {key: value}), "cards/a.yaml": "- name: Tea"})
    )
    assert problems or game.cards


@seeded
@given(soup("*", "**", "***", " ", "{", "}", "fire", "Ward", "\\n", "1"))
def test_markup_loses_nothing_but_stars(text):
    spans = markup.parse(text, ["Ward", "(+"], ["fire"])
    assert all(span.text for span in spans)
    assert "".join(span.text for span in spans) == markup.plain(text)
    assert markup.plain(text).replace("*", "") == text.replace("\\n", "\n").replace("*", "")


@seeded
@given(st.text())
def test_every_name_has_a_valid_id(name):
    assert re.fullmatch(BUILT_IN["id"]["pattern"], slug(name))
