"""`translate` writes a file that other tools accept, and never loses what a translator put into it."""

import re
import shutil
import subprocess

import pytest
from click.testing import CliRunner

from tests.build.games import edit
from tests.translation.games import FILES, GERMAN, entries, fill_in, po_path, shown
from tts_export import InputError, check_game
from tts_export.build.translate import translate
from tts_export.cli.commands import commands
from tts_export.support.resources import GAMES
from tts_export.words.shipped import own_entries

LANTERN = "card lantern text"


def test_it_lists_every_text_with_its_context(game):
    translate(game, "de")
    listed = entries(game)
    assert {source for _, source in listed} >= GERMAN.keys()
    assert {("label", "Discard"), ("action", "Draw"), ("value element", "fire")} <= listed.keys()
    assert listed["counter", "coin"].plural == "coins"
    assert (
        "#. The rules text of the card Lantern (Good, Cost 2).\n#. Keep as they are: {coin}\n"
        '#: cards/goods.yaml\nmsgctxt "card lantern text"\nmsgid "Gain 2 {coin}."\nmsgstr ""\n'
    ) in po_path(game).read_text(encoding="utf-8")


def test_it_lists_the_words_of_templates_components_and_lua(write_game):
    more = (
        "components:\n  fate: {kind: die, faces: [Sun, Moon, Sun, Moon, Sun, Star], description: Roll it.}\n"
    )
    game = write_game(
        FILES
        | {
            "game.yaml": FILES["game.yaml"] + more,
            "templates/standard.yaml": "layers:\n  credit: {text: 'Art by {author}'}\n",
            "rules/a.lua": """
                local robs = rules.message("robs", {
                  one = "{player} takes a coin.", other = "{player} takes {count}." })
                rules.step("rob", { run = function(_, vars)
                  game.say("Stop, \\"thief\\"!")
                  game.say(robs({ player = vars.player, count = 2 }))
                end })
            """,
        }
    )
    translate(game, "de")
    assert entries(game).keys() >= {
        ("template", "Art by {author}"),
        ("label", "Moon"),
        ("text", "Roll it."),
        ("text", 'Stop, "thief"!'),
        ("message", "{player} takes a coin."),
    }


def test_a_second_run_changes_nothing(german):
    before = translate(german, "de").file.read_bytes()
    assert not translate(german, "DE").is_changed
    assert po_path(german).read_bytes() == before


@pytest.mark.parametrize("language", ["de", "pl", "ar", "ja", "qq"])
def test_gettext_accepts_the_file_after_any_change(german, language, tmp_path):
    if not shutil.which("msgfmt"):
        pytest.skip("gettext is not installed")
    fill_in(german, {key: text for key, text in GERMAN.items() if key != "coin"}, language)
    edit(german / "cards/goods.yaml", "Gain 2 {coin}.", 'Gain 50% more \\"gold\\" \\\\ and %s\\nor {not.')
    edit(german / "cards/goods.yaml", "Bucket", "Pail")
    edit(german / "rules.md", "Get rich.", "")
    path = translate(german, language, all_words=True).file
    done = subprocess.run(["msgfmt", "-c", "-o", tmp_path / "x.mo", path], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_changed_number_is_carried_over_with_or_without_a_refresh(german):
    edit(german / "cards/goods.yaml", "Gain 2", "Gain 3")
    assert shown(german)[0].game.cards["lantern"].text == "Nimm 3 {coin}."
    assert translate(german, "de").coverage.carried == 1
    entry = entries(german)[LANTERN, "Gain 3 {coin}."]
    assert (entry.forms, entry.is_fuzzy) == (("Nimm 3 {coin}.",), False)
    assert (LANTERN, "Gain 2 {coin}.") not in entries(german)


def test_a_changed_wording_is_stale_until_it_is_changed_back(german):
    edit(german / "cards/goods.yaml", "Gain 2", "Lose 2")
    assert shown(german)[0].game.cards["lantern"].text == "Lose 2 {coin}."
    translate(german, "de")
    edit(german / "cards/goods.yaml", "Lose 2", "Lose 4")
    assert translate(german, "de").coverage.stale == 1
    entry = entries(german)[LANTERN, "Lose 4 {coin}."]
    assert (entry.forms, entry.is_fuzzy, entry.previous) == (("Nimm 2 {coin}.",), True, "Gain 2 {coin}.")
    assert shown(german)[0].game.cards["lantern"].text == "Lose 4 {coin}."
    edit(german / "cards/goods.yaml", "Lose 4", "Gain 2")
    assert shown(german)[0].game.cards["lantern"].text == "Nimm 2 {coin}."


def test_a_reworded_prompt_or_paragraph_is_stale(german):
    edit(german / "game.yaml", "Offer how many", "Bid how many")
    edit(german / "rules.md", "Get rich.", "Get very rich.")
    assert translate(german, "de").coverage.stale == 2
    assert entries(german)["rules page", "Get very rich."].forms == ("Werde reich.",)


def test_a_renamed_card_keeps_its_text(german):
    edit(german / "cards/goods.yaml", "Lantern", "Lamp")
    lamp = shown(german)[0].game.cards["lamp"]
    assert (lamp.name, lamp.text, lamp.flavor) == ("Lamp", "Nimm 2 {coin}.", "Sie leuchtet.")


def test_another_cards_translation_is_only_suggested(german):
    edit(
        german / "cards/goods.yaml",
        "- {name: Bucket",
        '- {name: Torch, text: "Gain 5 {coin}."}\n- {name: Bucket',
    )
    translate(german, "de")
    entry = entries(german)["card torch text", "Gain 5 {coin}."]
    assert (entry.forms, entry.is_fuzzy) == (("Nimm 5 {coin}.",), True)
    assert shown(german)[0].game.cards["torch"].text == "Gain 5 {coin}."


def test_a_removed_text_is_kept_and_comes_back(german):
    edit(german / "cards/goods.yaml", ", flavor: It glows.", "")
    translate(german, "de")
    assert entries(german)["card lantern flavor", "It glows."].is_obsolete
    (german / "cards/goods.yaml").write_text(FILES["cards/goods.yaml"], encoding="utf-8")
    translate(german, "de")
    entry = entries(german)["card lantern flavor", "It glows."]
    assert (entry.forms, entry.is_obsolete) == (("Sie leuchtet.",), False)


def test_comments_headers_flags_and_a_repeated_entry_are_kept(german):
    path = po_path(german)
    edit(path, '"Language: de\\n"', '"Language: de\\n"\n"X-Generator: Poedit 3.4\\n"')
    edit(path, 'msgctxt "card lantern text"', '# Ask Anna.\n#, max-length:30\nmsgctxt "card lantern text"')
    with path.open("a", encoding="utf-8") as file:
        file.write('\nmsgctxt "card bucket name"\nmsgid "Bucket"\nmsgstr "Kübel"\n')
    edit(german / "cards/goods.yaml", "Gain 2", "Lose 2")
    translate(german, "de")
    assert "X-Generator: Poedit 3.4" in path.read_text(encoding="utf-8")
    entry = entries(german)[LANTERN, "Lose 2 {coin}."]
    assert (entry.comments, entry.flags) == (("Ask Anna.",), ("max-length:30",))
    assert entries(german)["card bucket name", "Bucket"].comments == ("Earlier translation: Kübel",)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ('msgstr "Laterne', "this line can't be read"),
        ('msgstr "Die "Laterne""', "this line can't be read"),
        ('msgstr "A"\nmsgstr "B"', "this entry needs one msgid, and then its msgstr"),
        ('msgstr[0] "A"\nmsgstr[1] "B"', "numbered forms need a msgid_plural"),
        ('msgid_plural "Lanterns"\nmsgstr[0] "A"\nmsgstr[0] "B"', "numbered forms need .* once each"),
        ("", "this entry needs one msgid, and then its msgstr"),
        ('<<<<<<< HEAD\nmsgstr "A"', "a merge left two versions here"),
    ],
)
def test_a_damaged_file_is_reported_and_left_alone(german, typed, message):
    edit(po_path(german), 'msgstr "Laterne"', typed)
    before = po_path(german).read_bytes()
    with pytest.raises(InputError, match=rf"^translations/de.po:\d+: {message}"):
        translate(german, "de")
    assert po_path(german).read_bytes() == before
    assert re.search(message, str(check_game(german).errors[0]))


def test_a_comment_at_the_very_end_is_kept(german):
    with po_path(german).open("a", encoding="utf-8") as file:
        file.write("\n# Go on with the flavour texts.\n")
    translate(german, "de")
    assert not translate(german, "de").is_changed
    assert po_path(german).read_text(encoding="utf-8").count("# Go on with the flavour texts.\n") == 1


@pytest.mark.parametrize("pasted", ["\u2028", "\v"])
def test_a_break_that_was_pasted_into_poedit_is_a_line_break(german, pasted):
    edit(po_path(german), "Sie leuchtet.", f"Sie{pasted}leuchtet.")
    assert shown(german)[0].game.cards["lantern"].flavor == "Sie\nleuchtet."


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_that_notepad_saved_is_read(german, encoding):
    text = po_path(german).read_text(encoding="utf-8")
    po_path(german).write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert shown(german)[0].game.words.plurals["coins"] == ("Münze", "Münzen")


def test_a_game_with_errors_is_not_translated(german):
    edit(german / "cards/goods.yaml", "cost: 2", "cost: two")
    with pytest.raises(InputError, match="cost is"):
        translate(german, "de")


def test_our_own_words_are_listed_for_a_language_that_we_lack_or_on_request(game):
    for language, all_words, wanted in (("de", False, False), ("pl", False, True), ("en", True, True)):
        translate(game, language, all_words=all_words)
        assert (own_entries().keys() <= entries(game, language).keys()) == wanted
        assert own_entries().keys().isdisjoint(entries(game, language)) != wanted
    assert 'msgid_plural "coins"\nmsgstr[0] ""\nmsgstr[1] ""\nmsgstr[2] ""\n' in po_path(
        game, "pl"
    ).read_text("utf-8")
    assert ("card lantern name", "Lantern") not in entries(game, "en")


@pytest.mark.parametrize("typed", ["German", "../de", "all", ""])
def test_a_language_is_named_by_its_code(game, typed):
    result = CliRunner().invoke(commands, ["translate", str(game), typed])
    assert result.exit_code == 2
    assert "this must be a language's code, such as de, fr or pt_BR" in result.stderr
    assert not (game / "translations").exists()


@pytest.mark.parametrize(("code", "is_known"), [("jp", False), ("ja", True), ("pt-br", True)])
def test_a_code_that_names_no_language_is_pointed_out(game, code, is_known):
    result = CliRunner().invoke(commands, ["translate", str(game), code])
    assert (result.exit_code, "No language that we know" not in result.output) == (0, is_known)


def test_skyport_is_all_in_german_and_its_file_is_up_to_date(tmp_path):
    game = shutil.copytree(GAMES / "skyport", tmp_path / "skyport")
    result = translate(game, "de")
    assert not result.is_changed
    assert result.coverage.translated == result.coverage.total > 100
    assert check_game(game).problems == ()
