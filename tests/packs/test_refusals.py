"""What an import turns away, beside the nearest thing that it lets in."""

import json

import pytest

from tests.packs.desk import names, reasons, zipped
from tts_export import InputError

SHEET = "name,cost\nFan,1\n"


def refusal(desk, source):
    before = desk.files()
    with pytest.raises(InputError) as raised:
        desk.run(source)
    assert desk.files() == before
    return [problem.message for problem in raised.value.problems]


def limit_cost(desk):
    desk.edit("game.yaml", "decks:", "submissions: {limits: {cost: {min: 1, max: 9}}}\ndecks:")


def test_a_pack_that_a_later_version_imported_is_left_alone(desk):
    desk.take(SHEET)
    record = desk.pack / "imported.json"
    record.write_text(json.dumps(json.loads(record.read_bytes()) | {"format": 2}), encoding="utf-8")
    assert refusal(desk, desk.put("more.csv", "name,cost\nRug,1\n")) == [
        "this was written by a later tts-export; update tts-export"
    ]


def test_a_name_may_have_200_characters(desk):
    result = desk.take(f"name,cost\n{'a' * 200},1\n{'b' * 201},1\n")
    assert names(result.added) == ["a" * 200]
    assert reasons(result) == ["sheet.csv:3: name is longer than 200 characters; shorten it"]


@pytest.mark.parametrize("kind", ["folder", "zip"])
def test_folders_may_be_twenty_deep(desk, kind):
    def sent(depth):
        path = "a/" * depth + "cards.csv"
        if kind == "zip":
            return desk.put(f"{depth}.zip", zipped({path: SHEET}))
        desk.put(f"{depth}/{path}", SHEET)
        return desk.inbox / str(depth)

    assert refusal(desk, sent(21)) == ["this has folders more than 20 deep; move the cards up"]
    assert names(desk.run(sent(20)).added) == ["Fan"]


def test_infinity_is_above_any_limit(desk):
    limit_cost(desk)
    desk.edit("game.yaml", "cost: {type: integer, minimum: 0}", "cost: stat")
    desk.edit("game.yaml", ", cost: {max: 50}", "")
    result = desk.take("name,cost\nFan,X\nRug,∞\n")
    assert names(result.added) == ["Fan"]
    assert reasons(result) == ["sheet.csv:3: cost is ∞, but may be at most 9"]


def test_a_cards_reverse_has_the_same_limits(desk):
    limit_cost(desk)
    result = desk.take("- {name: Fan, cost: 1, reverse: {name: Gale, cost: 10}}\n", "cards.yaml")
    assert reasons(result) == ["cards.yaml:1: cost is 10, but may be at most 9"]
