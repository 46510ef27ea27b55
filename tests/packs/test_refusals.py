"""What an import turns away, beside the nearest thing that it lets in."""

import json

import pytest

from tests.packs.importer import names, reasons, zipped
from tts_export import InputError

SHEET = "name,cost\nFan,1\n"


def refusal(importer, source):
    before = importer.files()
    with pytest.raises(InputError) as raised:
        importer.import_from(source)
    assert importer.files() == before
    return [problem.message for problem in raised.value.problems]


def limit_cost(importer):
    importer.edit("game.yaml", "decks:", "submissions: {limits: {cost: {min: 1, max: 9}}}\ndecks:")


def test_a_pack_that_a_later_version_imported_is_left_alone(importer):
    importer.import_text(SHEET)
    record = importer.pack / "imported.json"
    record.write_text(json.dumps(json.loads(record.read_bytes()) | {"format": 2}), encoding="utf-8")
    assert refusal(importer, importer.write("more.csv", "name,cost\nRug,1\n")) == [
        "this was written by a later tts-export; update tts-export"
    ]


def test_a_name_may_have_200_characters(importer):
    result = importer.import_text(f"name,cost\n{'a' * 200},1\n{'b' * 201},1\n")
    assert names(result.added) == ["a" * 200]
    assert reasons(result) == ["sheet.csv:3: name is longer than 200 characters; shorten it"]


@pytest.mark.parametrize("kind", ["folder", "zip"])
def test_folders_may_be_twenty_deep(importer, kind):
    def sent(depth):
        path = "a/" * depth + "cards.csv"
        if kind == "zip":
            return importer.write(f"{depth}.zip", zipped({path: SHEET}))
        importer.write(f"{depth}/{path}", SHEET)
        return importer.inbox / str(depth)

    assert refusal(importer, sent(21)) == ["this has folders more than 20 deep; move the cards up"]
    assert names(importer.import_from(sent(20)).added) == ["Fan"]


def test_infinity_is_above_any_limit(importer):
    limit_cost(importer)
    importer.edit("game.yaml", "cost: {type: integer, minimum: 0}", "cost: stat")
    importer.edit("game.yaml", ", cost: {max: 50}", "")
    result = importer.import_text("name,cost\nFan,X\nRug,∞\n")
    assert names(result.added) == ["Fan"]
    assert reasons(result) == ["sheet.csv:3: cost is ∞, but may be at most 9"]


def test_a_cards_reverse_has_the_same_limits(importer):
    limit_cost(importer)
    result = importer.import_text("- {name: Fan, cost: 1, reverse: {name: Gale, cost: 10}}\n", "cards.yaml")
    assert reasons(result) == ["cards.yaml:1: cost is 10, but may be at most 9"]
