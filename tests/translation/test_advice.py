"""What a translator is told: which form is which, what is left to do, and on which line."""

import json
import re

import pytest
from click.testing import CliRunner

from tests.build.games import edit
from tests.translation.games import FILES, GAME, GERMAN, entries, fill_in, po_path, shown
from tts_export import check_game
from tts_export.build.translate import translate
from tts_export.cli.commands import commands

WITH_MILLIONS = "nplurals=3; plural=n < 2 ? 0 : n % 1000000 == 0 ? 1 : 2;"


def said(*arguments):
    return CliRunner().invoke(commands, [*map(str, arguments)]).stderr


def only_gap(game, coverage):
    """Its advice, and the line that it points to."""
    (gap,) = coverage.gaps
    file, line, advice = re.fullmatch(r"(.*?):(\d+): (.*)", gap).groups()
    return advice, (game / file).read_text(encoding="utf-8").split("\n")[int(line) - 1]


@pytest.mark.parametrize(
    ("language", "numbers"),
    [
        ("fr", ["0, 1", "2, 3, 4, 5 and so on"]),
        *((code, ["1", "0, 2, 3, 4 and so on"]) for code in ("es", "it", "qq")),
        ("pl", ["1", "2, 3, 4, 22 and so on", "0, 5, 6, 7 and so on"]),
        ("ja", ["0, 1, 2, 3 and so on"]),
    ],
)
def test_each_plural_form_is_labelled_and_none_is_for_millions(game, language, numbers):
    text = translate(game, language).file.read_text(encoding="utf-8")
    labels = "".join(f"#. msgstr[{at}] is for {each}.\n" for at, each in enumerate(numbers))
    assert f'{labels}#: game.yaml\nmsgctxt "counter"' in text
    assert f"nplurals={len(numbers)};" in text


def test_a_file_that_has_a_form_for_millions_may_leave_it_blank(game):
    po_path(game).parent.mkdir()
    po_path(game, "fr").write_text(f'msgid ""\nmsgstr "Plural-Forms: {WITH_MILLIONS}"\n', encoding="utf-8")
    compiled, problems = shown(fill_in(game, GERMAN | {"coin": ("sou", "", "sous")}, "fr"), "fr")
    assert [compiled.game.words.unit("coin", "coins", number) for number in (1, 2)] == ["sou", "sous"]
    assert problems == []
    assert "#. msgstr[1] is not used" in translate(game, "fr").file.read_text(encoding="utf-8")


def test_a_blank_form_is_pointed_to_and_filling_it_in_is_enough(german):
    edit(po_path(german), 'msgstr[1] "Münzen"', 'msgstr[1] ""')
    edit(po_path(german), 'msgctxt "game name"', '\n\n\nmsgctxt "game name"')  # A refresh moves the lines.
    wanted = '"coin" lacks its form for 0, 2, 3, 4 and so on; fill in msgstr[1]', 'msgstr[1] ""'
    assert only_gap(german, check_game(german).languages[0]) == wanted
    assert only_gap(german, translate(german, "de").coverage) == wanted
    edit(po_path(german), 'msgstr[1] ""', 'msgstr[1] "Münzen"')
    assert check_game(german).languages[0].gaps == ()


@pytest.mark.parametrize(
    ("old", "new", "advice", "line"),
    [
        ('msgstr "Eimer"', 'msgstr ""', '"Bucket" is not translated', 'msgstr ""'),
        (
            'msgctxt "counter"',
            '#, fuzzy\nmsgctxt "counter"',
            '"coin" is marked as needing work; once it is right, delete the line "#, fuzzy"',
            "#, fuzzy",
        ),
        (
            "deiner {coins}",
            "deiner {münzen}",
            """"Offer how many of your {coins}?" is not used, as its braces are not the original's""",
            'msgstr "Wie viele deiner {münzen} bietest du?"',
        ),
    ],
)
def test_check_names_a_text_that_is_not_shown_and_does_not_count_it(german, old, new, advice, line):
    edit(po_path(german), old, new)
    (coverage,) = check_game(german).languages
    assert only_gap(german, coverage) == (advice, line)
    assert coverage.translated == coverage.total - 1
    assert advice in said("check", german)


def test_a_stale_text_is_pointed_to_once_the_file_has_it(german):
    edit(german / "cards/goods.yaml", "Gain 2", "Lose 2")
    assert f'"Lose 2 {{coin}}." has changed; run "tts-export translate {german} de"' in said("check", german)
    advice = '"Lose 2 {coin}." is stale; once it is right, delete the line "#, fuzzy"'
    assert only_gap(german, translate(german, "de").coverage) == (advice, "#, fuzzy")


def test_a_long_list_is_cut_short_and_its_total_stays_as_it_is_filled_in(game):
    total = translate(game, "de").coverage.total
    assert f"  and {total - 5} more." in said("check", game)
    assert said("check", game, "--all-warnings").count("is not translated") == total
    assert translate(fill_in(game), "de").coverage.total == total


def test_a_suggested_command_has_the_folder_as_it_was_typed(game, monkeypatch):
    monkeypatch.chdir(game.rename(game.with_name("my game")).parent)
    assert 'tts-export build "my game" --language de' in said("translate", "my game", "de")
    refused = CliRunner().invoke(commands, ["build", "my game", "--language", "fr", "--json"])
    for message in (refused.stderr, json.loads(refused.stdout)["problems"][0]["message"]):
        assert 'tts-export translate "my game" fr' in message


def test_a_game_with_no_rules_page_is_advised_to_have_one(game):
    assert "rules.md" not in said("translate", game, "fr")
    (game / "rules.md").unlink()
    assert "This game has no rules.md" in said("translate", game, "fr")
    assert "rules.md" not in said("translate", game, "en_GB")


def test_the_names_that_the_notebook_shows_can_be_translated(write_game):
    rules = GAME + (
        "        when: player not in has_passed and spare(fee) > 0\n"
        "variables: {has_passed: {holds: players}, unseen: {holds: player}}\n"
        "constants: {fee: 1}\n"
        "formulas: {spare(outlay): coins - outlay}\n"
    )
    names = {"Has Passed": "Gepasst", "Spare": "Rest", "Outlay": "Einsatz"}
    game = fill_in(write_game(FILES | {"game.yaml": rules}), GERMAN | names)
    compiled, problems = shown(game)
    notebook = " ".join(compiled.rules.summary.values())
    assert (problems, re.findall("(?i)passed|spare|fee|outlay|offered", notebook)) == ([], [])
    assert [name for name in names.values() if name not in notebook] == []
    assert entries(game).keys().isdisjoint({("label", "Unseen"), ("label", "Fee")})
