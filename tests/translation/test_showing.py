"""A translation changes what is shown, and nothing else."""

import shutil
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tests.build.games import edit, near, picture
from tests.translation.games import FILES, GAME, GERMAN, entries, fill_in, po_path, shown
from tts_export import InputError, check_game, new_game
from tts_export.build.translate import translate
from tts_export.cli.commands import commands
from tts_export.model.glossary import explained
from tts_export.support.problems import Problems
from tts_export.tts.cards import Descriptions
from tts_export.tts.notebook import notebook
from tts_export.words import own
from tts_export.words.shipped import own_entries

SHEET = (
    "Name,Name (de),Text,Text (DE),Cost\nLantern,Laterne,Gain 2 {coin}.,Nimm 2 {coin}.,2\nBucket,,Rest.,,1\n"
)


def warnings(game):
    return [str(each).split(": ", 2)[2] for each in check_game(game).problems]


def middle(compiled, card):
    return compiled.renderer.painter.face(compiled.game.cards[card], (63, 88), Problems()).getpixel((31, 44))


def test_the_rules_and_ids_are_the_same_in_every_language(german):
    (own, _), (translated, problems) = shown(german, ""), shown(german)
    assert problems == []
    assert translated.rules.program == own.rules.program
    assert (translated.game.slug, translated.game.stem, translated.game.name) == (
        "bazaar",
        "bazaar-de",
        "Basar",
    )
    assert translated.game.cards["lantern"].fields == {"cost": 2, "element": "fire"}
    assert translated.rulebook == "# Ziel\n\nWerde reich.\n"


def test_a_tooltip_has_the_values_quotes_and_keywords_in_the_language(german):
    game = shown(german)[0].game
    descriptions = Descriptions(game)
    descriptions.add(game.decks["wares"].cards)
    assert descriptions["bucket"] == (
        "[i]Ware[/i]\nKosten: 1\nElement: Wasser\n\nZahle 1. [b]Verschrotte[/b] eine Karte."
        "[sup][/sup]\n\n[b8c0cc][b]Verschrotten[/b]: Nimm sie aus dem Spiel.[-][sup][/sup]"
    )


def test_the_engine_is_given_each_text_as_the_program_has_it(german):
    compiled, _ = shown(german)
    words, program = compiled.game.words, compiled.rules.program
    assert words.text(program["cards"]["bucket"]["text"]) == "Zahle 1. Verschrotte eine Karte."
    assert words.text(program["glossary"]["Scrap"]) == "Nimm sie aus dem Spiel."
    assert (words.text("Scrap"), words.card("Lantern"), words.action("Haggle")) == (
        "Verschrotten",
        "Laterne",
        "Feilschen",
    )
    assert (words.unit("coin", "coins", 1), words.unit("coin", "coins", 2)) == ("Münze", "Münzen")


def test_a_reminder_of_one_sentence_is_that_sentence_of_the_translation(write_game):
    rules = (
        GAME.replace("draw: {from: wares}", "play: {to: discard}")
        + "phrases:\n  Pay {n}.:\n    - add: {coins: -n}\n"
    )
    words = shown(fill_in(write_game(FILES | {"game.yaml": rules})))[0].game.words
    assert words.text("Scrap a card.") == "Verschrotte eine Karte."


def test_what_is_missing_falls_back_with_one_warning(game):
    fill_in(game, {key: text for key, text in GERMAN.items() if key not in ("Lantern", "It glows.", "Trade")})
    edit(game / "cards/goods.yaml", "Scrap a card", "Scrap two cards")
    compiled, problems = shown(game)
    assert [card.name for card in compiled.game.cards.values()] == ["Lantern", "Eimer"]
    assert problems == [
        "translations/de.po: warning: 4 texts of 22 will be shown in en (3 not translated and 1 stale): "
        'Trade, Lantern, Bucket; run "tts-export translate GAME de", and fill them in'
    ]
    said = CliRunner().invoke(commands, ["check", str(game), "--strict"])
    assert said.exit_code == 0
    assert "de: 18 of 22 texts translated (81%), 1 stale, 3 missing.\n" in said.stderr


def test_a_language_that_the_game_lacks_is_refused(german):
    with pytest.raises(
        InputError,
        match='no such translation; start it with "tts-export translate GAME fr", or use one of: en, de',
    ):
        shown(german, "fr")


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ("Nimm 2 {coin}.", "Nimm 2 Münzen.", "Lantern: the de translation has lost {coin}; put that back"),
        ("Nimm 2 {coin}.", "Nimm 3 {coin}.", "Lantern: the de translation has lost the number 2; write it"),
        ("Zahle {card.cost}.", "Zahle 1.", "Bucket: the de translation has lost {card.cost}; put that back"),
        ("Verschrotte eine", "Entsorge eine", "Bucket: the de translation has lost the keyword Scrap; write"),
        ("deiner {coins}", "deiner {münzen}", "the de translation has {münzen}, which the original has not"),
        ("deiner {coins}", "deiner {coins", "the de translation has a brace that stands alone, so it is not"),
        ("Nimm 2 {coin}.", "Nimm 2 {coin}." + " Wirklich wahr." * 200, "Laterne: text doesn't fit, even at"),
    ],
)
def test_check_finds_what_a_translation_has_lost_and_what_does_not_fit(german, old, new, warning):
    assert warnings(german) == []
    edit(po_path(german), old, new)
    (found,) = check_game(german).warnings
    assert warning in str(found)
    lines = po_path(german).read_text(encoding="utf-8").split("\n")
    assert new in lines[found.place.line]


@pytest.mark.parametrize(
    ("text", "translation", "is_lost"),
    [
        ("Pay 2 to gain 2.", "Zahle 2, nimm 3.", True),
        ("Pay 2, gain 3, draw 3.", "Zahle 2, nimm 2, ziehe 3.", True),
        ("Gain 2 and draw 2.", "Nimm und ziehe je 2.", False),
        ("Draw 1 card and gain 2.", "Ziehe eine Karte und nimm 2.", False),
        ("Draw a card and gain 2.", "Ziehe 1 Karte und nimm 2.", False),
    ],
)
def test_a_wrong_number_is_found_though_the_right_one_is_there_too(game, text, translation, is_lost):
    edit(game / "cards/goods.yaml", "Gain 2 {coin}.", text)
    problems = shown(fill_in(game, GERMAN | {text: translation}))[1]
    assert ["has lost the number" in each for each in problems] == [True] * is_lost


def test_a_translation_of_only_spaces_is_missing(game):
    compiled, (problem,) = shown(fill_in(game, GERMAN | {"Bazaar": " ", "Bucket": " \n"}))
    assert (compiled.game.name, compiled.game.cards["bucket"].name) == ("Bazaar", "Bucket")
    assert "(1 not translated): Bucket" in problem


@pytest.mark.parametrize(("language", "forms"), [("de", ("Münze", "")), ("pl", ("moneta", "monety", ""))])
def test_a_plural_that_lacks_its_last_form_is_not_finished(game, language, forms):
    compiled, (problem,) = shown(fill_in(game, GERMAN | {"coin": forms}, language), language)
    assert compiled.game.words.unit("coin", "coins", 5) == "coins"
    assert "(1 not translated): coins" in problem


def test_the_notebooks_titles_stay_text_and_may_be_alike(german):
    with po_path(german).open("a", encoding="utf-8") as file:
        for title in ("Rules", "At the table"):
            file.write(f'\nmsgctxt "tts-export"\nmsgid "{title}"\nmsgstr "[b]Regeln"\n')
    compiled = shown(german)[0]
    pages = notebook(compiled.game, compiled.rulebook, compiled.rules.summary)
    assert [page["title"] for page in pages.values()] == ["[ b ]Regeln", "[ b ]Regeln", "Mitwirkende"]
    assert "Werde reich." in pages["0"]["body"]


def test_two_keywords_may_have_one_translation(game):
    edit(game / "game.yaml", "keywords:", "keywords:\n  Gain: {help: Take it.}")
    alike = {"Gain": "Verschrotte", "Scrap": "Verschrotte", "Gain 2 {coin}.": "Verschrotte 2 {coin}."}
    compiled, problems = shown(fill_in(game, GERMAN | alike | {"Take it.": "Nimm es."}))
    helps = [
        each.help for card in compiled.game.cards.values() for each in explained(card, compiled.game.keywords)
    ]
    assert (helps, problems) == (["Nimm es.", "Nimm sie aus dem Spiel."], [])


@pytest.mark.parametrize(
    ("english", "typed", "fault"),
    [
        ("{seat} plays {cards}.", "{seat:nom} spielt {cards}.", "there is no value {seat:nom}"),
        ("Pay {price}.", "Zahle {price,}.", "there is no value {price,}"),
        ("show {cards}[ to {to}]", "{to} sieht {cards}", "{to} is not always there"),
        ("show {cards}[ to {to}]", "zeige[ für {to}] {cards}", ""),
        ("Votes: {tally,}.", "Stimmen: {tally}.", ""),
    ],
)
def test_our_own_words_keep_their_values_as_they_are(english, typed, fault):
    assert own.fault(own.OwnEntry(own.CONTEXT, english), (typed,)).partition(";")[0] == fault


def test_check_tells_of_a_file_that_is_not_read(german):
    po_path(german).rename(german / "translations/German.po")
    assert warnings(german) == [
        "this is not read; name it with a language's code, such as de, fr or pt_BR, and then .po"
    ]


def test_check_tells_of_two_files_for_one_language(game):
    shutil.copy(translate(game, "pt_BR").file, game / "translations/pt-br.po")
    assert warnings(game) == ["this is not read, as pt_BR.po is for the same language; keep only one of them"]


def test_not_every_folder_is_a_language(german):
    for name in ("old", "art", "fr"):
        (german / "translations" / name).mkdir()
    assert [each.language for each in check_game(german).languages] == ["de", "fr"]


def test_a_column_translates_its_card_and_wins_over_the_file(write_game):
    game = write_game({"game.yaml": GAME, "cards/goods.csv": SHEET})
    assert [card.name for card in shown(game)[0].game.cards.values()] == ["Laterne", "Bucket"]
    fill_in(game, {"Lantern": "Leuchte", "Bucket": "Eimer"})
    assert [card.name for card in shown(game)[0].game.cards.values()] == ["Laterne", "Eimer"]
    translate(game, "de")
    assert entries(game)["card lantern name", "Lantern"].comments == ("Earlier translation: Leuchte",)


def test_a_column_goes_stale_too_and_has_its_number_carried_over(write_game):
    game = write_game({"game.yaml": GAME, "cards/goods.csv": SHEET})

    def text_before_and_after_a_refresh(old, new):
        edit(game / "cards/goods.csv", old, new)
        before = shown(game)[0].game.cards["lantern"].text
        translate(game, "de")
        return {before, shown(game)[0].game.cards["lantern"].text}

    translate(game, "de")
    assert text_before_and_after_a_refresh("Gain 2", "Gain 4") == {"Nimm 4 {coin}."}
    assert text_before_and_after_a_refresh("Gain 4", "Lose 4") == {"Lose 4 {coin}."}
    assert text_before_and_after_a_refresh("Nimm 2", "Verliere 4") == {"Verliere 4 {coin}."}


def test_a_new_game_takes_such_columns_as_translations(tmp_path):
    sheet = "Card name,Card name (de),Faction,Faction (de),Type,Type (de)\nLamp,Lampe,Red,Rot,tool,Werkzeug\n"
    (tmp_path / "cards.csv").write_text(sheet, encoding="utf-8")
    made = new_game(tmp_path / "made", cards=tmp_path / "cards.csv")
    lamp = shown(made.root)[0].game.cards["lamp"]
    assert (made.problems, lamp.name, lamp.fields, lamp.shown) == (
        (),
        "Lampe",
        {"faction": "Red"},
        {"faction": "Rot"},
    )


def test_a_name_in_kanji_alone_is_drawn_as_its_language_draws_it(game):
    def face(language):
        compiled, _ = shown(fill_in(game, {"Lantern": "直角骨"}, language), language)
        painter, card = compiled.renderer.painter, compiled.game.cards["lantern"]
        drawn = painter.face(card, (315, 440), found := Problems()).tobytes()
        if list(found):
            pytest.skip("no font here has Chinese characters")
        return drawn, painter.inputs(card).data

    assert [one != other for one, other in zip(face("ja"), face("zh"), strict=True)] == [True, True]


@pytest.mark.parametrize("header", ["Text (old)", "Cost (de)", "Name (gp)"])
def test_other_brackets_are_no_language(write_game, header):
    game = write_game({"game.yaml": GAME, "cards/goods.csv": f"Name,{header}\nLantern,2\n"})
    assert f'unknown column "{header}"' in str(check_game(game).errors[0])


def test_a_language_has_its_own_art_but_a_template_goes_by_the_original(write_game):
    template = """
        layers:
          ground: {image: "art/{element}.png", if: name == Lantern}
          own: {image: "{art}", if: element == water}
    """
    cards = FILES["cards/goods.yaml"].replace("element: water", "element: water, art: a.png, art (de): b.png")
    colors = {"art/fire": "red", "translations/de/art/fire": "lime", "art/a": "blue", "art/b": "yellow"}
    files = {f"{path}.png": picture(color) for path, color in colors.items()}
    game = fill_in(
        write_game(FILES | files | {"templates/standard.yaml": template, "cards/goods.yaml": cards})
    )
    (own, _), (translated, _) = shown(game, ""), shown(game)
    assert near(middle(own, "lantern"), (255, 0, 0))
    assert near(middle(own, "bucket"), (0, 0, 255))
    assert near(middle(translated, "lantern"), (0, 255, 0))
    assert near(middle(translated, "bucket"), (255, 255, 0))


def test_a_games_own_language_picks_our_words_and_must_be_a_code(game):
    edit(game / "game.yaml", "players: 2", "players: 2\nlanguage: pt-br")
    assert shown(game, "")[0].game.words.language == "pt_BR"
    assert shown(game, "PT_br")[0].game.stem == "bazaar"
    edit(game / "game.yaml", "pt-br", "Deutsch")
    assert shown(game, "")[1] == [
        'game.yaml:4: language is "Deutsch", but must be a language\'s code, such as de, fr or pt_BR'
    ]


def test_check_says_if_we_lack_the_games_own_language_which_its_file_can_bring(game):
    edit(game / "game.yaml", "players: 2", "players: 2\nlanguage: pl")
    (lacking,) = check_game(game).languages
    of_the_table = sum(not context.startswith(own.page_context("")) for context, _ in own_entries())
    assert str(lacking) == f"pl: {of_the_table:,} of the table's own texts still in English"
    edit(translate(game, "pl").file, 'msgid "Rules"\nmsgstr ""', 'msgid "Rules"\nmsgstr "Zasady"')
    assert shown(game, "")[0].game.words("Rules") == "Zasady"
    assert check_game(game).languages[0].ours_missing == lacking.ours_missing - 1


@pytest.mark.slow
def test_a_build_in_the_games_own_language_never_loads_babel(german, tmp_path):
    script = (
        "import sys, tts_export; tts_export.build_game(*sys.argv[1:]);"
        "print([name for name in ('babel', 'tts_export.source.po_file') if name in sys.modules])"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, german, tmp_path / "out"], capture_output=True, text=True
    )
    assert (done.stdout.strip(), done.stderr) == ("[]", "")
