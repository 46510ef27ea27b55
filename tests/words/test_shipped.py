"""Our own words, in the languages that come with the package."""

import pytest

from tests.words.refresh import all_entries, po_file
from tts_export.rules.actions import ACTION_KEYS
from tts_export.rules.sections import OPTION_KEYS
from tts_export.rules.shapes import Words as WordsShape
from tts_export.rules.steps import VOCABULARY
from tts_export.words import Words
from tts_export.words.labels import DEFAULT_LABELS
from tts_export.words.own import CONTEXT, OwnEntry, fault
from tts_export.words.plurals import form
from tts_export.words.shipped import FOLDER, SHIPPED, read

pytestmark = pytest.mark.xdist_group("shipped words")
in_each_language = pytest.mark.parametrize("language", SHIPPED[1:])


@pytest.fixture(scope="module")
def entries():
    return all_entries()


@in_each_language
def test_each_file_has_exactly_the_words_that_we_use(language, entries):
    """If not, run `python run.py python -m tests.words.refresh`."""
    known = {entry[:2]: forms for entry, forms in read(language)}
    assert known.keys() == entries.keys()
    assert (FOLDER / f"{language}.po").read_text(encoding="utf-8") == po_file(language, entries, known)


@in_each_language
def test_each_is_translated_and_keeps_its_values(language):
    assert {entry.msgid: found for entry, forms in read(language) if (found := fault(entry, forms))} == {}


@in_each_language
def test_each_file_says_that_it_is_model_made(language):
    assert "model-made" in (FOLDER / f"{language}.po").read_text(encoding="utf-8").partition("\n")[0]


@in_each_language
def test_a_step_keeps_its_optional_parts(language):
    steps = [(entry.msgid, forms[0]) for entry, forms in read(language) if entry.context.endswith(":step")]
    assert [english for english, text in steps if english.count("[") != text.count("[")] == []


def test_each_default_question_and_refusal_is_among_them():
    tables = [ACTION_KEYS, OPTION_KEYS.keys, *(step.keys for step in VOCABULARY.values())]
    keys = [key for table in tables for key in table.values() if isinstance(key.shape, WordsShape)]
    assert {key.default for key in keys if key.default} - {*DEFAULT_LABELS} == set()


@pytest.mark.parametrize(
    ("forms", "found"),
    [
        (("{seat} kauft {cards}.",), ""),
        (("{seat} kauft.",), "it has lost {cards}; put that back"),
        (("{sitz} kauft {cards}.",), "there is no value {sitz}; write each value as it is in the English"),
        (("{seat} kauft {cards.",), "a brace stands alone; write each value as it is in the English"),
    ],
)
def test_faults(forms, found):
    assert fault(OwnEntry(CONTEXT, "{seat} buys {cards}."), forms) == found


@pytest.mark.parametrize(
    ("language", "forms"),
    [
        ("de", {0: 1, 1: 0, 2: 1, 101: 1, -1: 0}),
        ("pl", {1: 0, 2: 1, 5: 2, 12: 2, 22: 1, 101: 2, 1022: 1, 1012: 2}),
        ("ru", {1: 0, 11: 2, 21: 0, 1001: 0, 3: 1}),
        ("ar", {0: 0, 1: 1, 2: 2, 3: 3, 11: 4, 100: 5, 200: 5, 203: 3, 1011: 4}),
        ("ja", {0: 0, 1: 0, 500: 0}),
        ("qaa", {1: 0, 2: 1}),
    ],
)
def test_plural_forms(language, forms):
    assert {number: form(Words(language).rule, number) for number in forms} == forms


def test_a_files_own_rule_comes_first_unless_it_is_damaged():
    assert Words("de", "nplurals=2; plural=(n > 1);").rule == "001"
    assert Words("de", "nplurals=2; plural=import os;").rule == "101"


def test_a_region_has_its_languages_words_and_a_faulty_override_is_passed_over():
    overrides = {(CONTEXT, "Start"): ("Los",), (CONTEXT, "By {author}"): ("Von {autor}",)}
    words = Words("de_AT", overrides=overrides)
    assert (words("Start"), words("By {author}", author="Eva"), words("Rules")) == (
        "Los",
        "Von Eva",
        "Regeln",
    )
    assert Words("fr").count("{count} card", "{count} cards", 0) == "0 carte"
