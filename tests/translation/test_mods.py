"""Each language's build, install, print and hosted pictures, and saves that change their language."""

import json
import shutil

import pytest
from click.testing import CliRunner

from tests.build.games import cards_in, contents, edit, flat_game, near, picture, piles, sheet_of
from tests.build.games import shown as color
from tests.translation.games import fill_in, po_path
from tts_export import InputError, build_game, extract_game, install_build, print_game, update_save
from tts_export.build.hosted import HostedImages, read_hosted
from tts_export.cli.commands import commands
from tts_export.support.problems import Problems
from tts_export.tts.bbcode import split_languages

GREEN = 0, 255, 0


@pytest.fixture
def tiny(write_game):
    """With no rules, and other art for its first card."""
    files = flat_game(2, **{"translations/de/art/0.png": picture(GREEN)})
    return fill_in(write_game(files), {"Card 0": "Karte 0", "Card 1": "Karte 1", "Main": "Stapel"})


def read(save):
    return json.loads(save.read_text(encoding="utf-8"))


def names(save):
    return {card["Nickname"] for card in cards_in(save)}


def first_card(save):
    return next(card for card in cards_in(save) if ":card-0~" in card["Memo"])


def test_languages_share_a_folder_and_overwrite_nothing(tiny, tmp_path):
    out, tts = tmp_path / "out", tmp_path / "tts"
    (tts / "Saves").mkdir(parents=True)
    own = build_game(tiny, out)
    install_build(own, tts)
    before, installed, lock = contents(out), contents(tts), (tiny / "game.lock").read_bytes()
    german = build_game(tiny, out, language="de")
    assert install_build(german, tts).save.name == german.save.name == "tiny-de.json"
    del before[".tts-export.json"]
    assert before.items() <= contents(out).items()
    assert installed.items() <= contents(tts).items()
    assert (tiny / "game.lock").read_bytes() == lock
    assert read(german.save)["SaveName"] == german.name == "Tiny (Deutsch)"
    assert near(color(first_card(german.save)), GREEN)
    assert not near(color(first_card(own.save)), GREEN)
    assert [build_game(tiny, out, language=each).written for each in ("", "de")] == [(), ()]


@pytest.mark.slow
@pytest.mark.parametrize("language", ["de", "all"])
def test_a_rebuild_after_each_kind_of_edit_is_as_a_first_build(german, tmp_path, monkeypatch, language):
    out = tmp_path / "out"
    build_game(german, out, language=language)
    edits = [
        (po_path(german), '"Laterne"', '"Leuchte"'),
        (po_path(german), '"Kosten"', '"Preis"'),
        (po_path(german), '"Ablage"', '"Müll"'),
        (german / "cards/goods.yaml", "Gain 2", "Gain 3"),
        (german / "cards/goods.yaml", "flavor: It glows.", "flavor: It glows., flavor (de): Hell."),
        (german / "cards/goods.yaml", "Hell.", "Sehr hell."),
    ]
    for number, change in enumerate(edits):
        edit(*change)
        build_game(german, out, language=language)
        rebuilt = contents(out)
        with monkeypatch.context() as patch:
            patch.setenv("TTS_EXPORT_CACHE", str(tmp_path / f"cache-{number}"))
            shutil.rmtree(out)
            build_game(german, out, language=language)
        assert contents(out) == rebuilt, change


def test_one_save_has_a_version_of_each_card_for_each_language(tiny, tmp_path):
    own, german, both = (build_game(tiny, tmp_path / "out", language=each) for each in ("", "de", "all"))
    card = first_card(both.save)
    assert (both.save.name, card["Nickname"]) == ("tiny-all.json", "{en}Card 0{de}Karte 0")
    assert split_languages(sheet_of(card)["FaceURL"]) == [
        sheet_of(first_card(each.save))["FaceURL"] for each in (own, german)
    ]
    assert sheet_of(card)["BackURL"] == sheet_of(first_card(own.save))["BackURL"]
    assert both.table_picture.read_bytes() == own.table_picture.read_bytes()
    (tmp_path / "tts/Saves").mkdir(parents=True)
    installed = first_card(install_build(both, tmp_path / "tts").save)
    assert ["/tiny-all/" in url for url in split_languages(sheet_of(installed)["FaceURL"])] == [True, True]


def test_the_picture_of_the_table_names_the_seats_in_the_language(tiny, tmp_path):
    def drawn():
        return build_game(tiny, tmp_path / "out", language="de").table_picture.read_bytes()

    usual = drawn()
    with po_path(tiny).open("a", encoding="utf-8") as file:
        file.write('\nmsgctxt "tts-export:seat"\nmsgid "White"\nmsgstr "Schnee"\n')
    assert drawn() != usual


def test_a_build_says_how_to_publish_that_language(tiny, tmp_path):
    said = CliRunner().invoke(commands, ["build", str(tiny), "-o", str(tmp_path / "out"), "--language", "de"])
    assert said.output.count(f"tts-export publish {tiny} --language de") == 2


def test_one_save_needs_a_translation_and_the_same_sheets(tiny, tmp_path):
    edit(tiny / "cards/cards.yaml", "name: Card 0,", "name: Card 0, back (de): art/1.png,")
    with pytest.raises(InputError, match="one save can't have both; build it alone, with --language de"):
        build_game(tiny, tmp_path / "out", language="all")
    assert near(
        color(first_card(build_game(tiny, tmp_path / "out", language="de").save), "BackURL"), (60, 15, 15)
    )
    edit(tiny / "cards/cards.yaml", "back (de): art/1.png,", "")
    shutil.rmtree(tiny / "translations")
    with pytest.raises(InputError, match="Tiny has no translation"):
        build_game(tiny, tmp_path / "out", language="all")


@pytest.mark.parametrize(("language", "name"), [("de", "Karte 0"), ("all", "{en}Card 0{de}Karte 0")])
def test_a_save_with_no_script_changes_its_language_and_keeps_it(tiny, tmp_path, language, name):
    save, folder = tmp_path / "save.json", {"build_folder": tmp_path / "out"}
    shutil.copy(build_game(tiny, tmp_path / "out").save, save)
    assert update_save(tiny, save, language=language, **folder).renamed == (("language", "en", language),)
    assert name in names(save)
    assert not update_save(tiny, save, **folder).changed
    update_save(tiny, save, language="en", **folder)
    assert (names(save), piles(save)[0]["Nickname"]) == ({"Card 0", "Card 1"}, "Main")


@pytest.mark.slow
def test_a_mod_that_the_game_was_extracted_from_keeps_its_language(tiny, tmp_path):
    save, game, folder = tmp_path / "mod.json", tmp_path / "extracted", {"build_folder": tmp_path / "out"}
    built = build_game(tiny, tmp_path / "first").save.read_text(encoding="utf-8")
    save.write_text(built.replace('"Memo"', '"Unused"'), encoding="utf-8")
    extract_game(save, game)
    fill_in(game, {"Card 0": "Karte 0"})
    result = update_save(game, save, language="all", **folder)
    assert (result.changed, "can have only one language" in str(result.warnings)) == (False, True)
    update_save(game, save, language="de", **folder)
    assert not update_save(game, save, **folder).changed
    assert names(save) == {"Karte 0", "Card 1"}
    update_save(game, save, language="en", **folder)
    assert names(save) == {"Card 0", "Card 1"}


@pytest.mark.slow
def test_a_save_turned_into_german_is_as_a_german_build_but_for_what_players_wrote(german, tmp_path):
    out, save = tmp_path / "out", tmp_path / "save.json"
    played = read(build_game(german, out).save)
    played["TabStates"]["0"]["body"] += "\nOur house rule."
    save.write_text(json.dumps(played), encoding="utf-8")
    update_save(german, save, language="de", build_folder=out)
    updated, built = read(save), read(build_game(german, out, language="de").save)

    def pictures(save):
        return [each.get("CustomImage", {}).get("ImageURL", "")[-20:] for each in save["ObjectStates"]]

    assert [key for key in ("SaveName", "LuaScript", "XmlUI") if updated[key] != built[key]] == []
    assert pictures(updated) == pictures(built) != pictures(played)
    assert (names(save), piles(save)[0]["Nickname"]) == ({"Laterne", "Eimer"}, "Waren")
    pages = {tab["body"] for tab in updated["TabStates"].values()}
    assert pages == {played["TabStates"]["0"]["body"], *(tab["body"] for tab in built["TabStates"].values())}
    assert not update_save(german, save, build_folder=out).changed


def test_each_language_is_printed_into_files_of_its_own(tiny, tmp_path):
    made = [
        print_game(tiny, tmp_path, language=each, images=images).path
        for each in ("", "de")
        for images in (0, 1)
    ]
    assert [path.name for path in made] == ["tiny.pdf", "print", "tiny-de.pdf", "print-de"]
    own, german = contents(made[1]), contents(made[3])
    assert [own[f"front-card-{n}.png"] == german[f"front-card-{n}.png"] for n in (0, 1)] == [False, True]


def test_publishing_one_language_leaves_the_others_current(tmp_path):
    back, own, german, newer = (f"a-{digit * 16}.jpg" for digit in "0123")
    hosted = HostedImages()
    for language, published in (("", [back, own]), ("de", [back, german]), ("de", [back, newer])):
        hosted = hosted.with_current({name: f"https://example.org/{name}" for name in published}, language)
        (tmp_path / "hosting.lock").write_bytes(hosted.as_bytes())
        hosted = read_hosted(tmp_path, Problems())
    assert (hosted.current, hosted.in_use) == ({back, own}, {back, own, newer})
    assert hosted.url(german)
