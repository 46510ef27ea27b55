"""Which language each reader is given, and what then differs."""

import json
import pickle
import re

import pytest

from tests.web.client import request
from tests.web.inbox.conftest import LAMP, MARKET
from tests.web.inbox.helpers import Sender, running_inbox
from tests.web.languages.reading import written
from tests.web.play.fair import FAIR, room
from tests.words.in_pages import not_literal
from tests.words.made_up import MADE_UP, english_in, write_made_up, write_translation
from tts_export.support.problems import ArgumentError
from tts_export.web.inbox.problem_words import KNOWN, reworded
from tts_export.web.kit.words import PageWords, Sentence
from tts_export.web.site.api import make_site
from tts_export.words import Words
from tts_export.words.own import page_context

GERMAN = {"Apple": "Apfel", "Barrel": "Fass", "Candle": "Kerze", "Goal": "Ziel", "Start the game": "Los"}


@pytest.fixture(scope="module")
def fair(tmp_path_factory):
    root = written(FAIR, tmp_path_factory.mktemp("fair"))
    write_translation(root, "de", lambda entry: entry.source in GERMAN and (GERMAN[entry.source],))
    write_translation(root, "ar", lambda _: None)
    return root


def opening(page):
    """Its language and direction, and the words that it carries."""
    words = re.search(r'id="words">(.*?)</script>', page)
    return *re.search(r'<html lang="(.*?)" dir="(.*?)"', page).groups(), words and json.loads(words[1])


def test_every_word_of_a_script_can_be_found():
    assert not_literal() == []


def test_a_sentence_is_english_until_it_is_said_and_survives_a_worker():
    sentence = pickle.loads(pickle.dumps(Sentence("That is too large: the most is {most} kB.", most=5000)))
    assert sentence == "That is too large: the most is 5,000 kB."
    assert PageWords(Words("de_AT"), "inbox").said(sentence).startswith("Das ist zu groß")
    assert PageWords(Words("de"), "inbox").said(sentence).endswith("höchstens 5.000 kB.")


def test_a_games_own_words_stay_text_and_keep_their_own_plural_rule():
    overrides = {
        (page_context("site"), "Search"): ("</script><b>",),
        (page_context("site"), "{count} card"): ("a", "b", "c"),
    }
    script = PageWords(Words("de", "nplurals=3; plural=n > 1 ? 2 : n;", overrides), "site").for_script()
    data = json.loads(script)
    assert "<" not in script
    assert data["words"]["Search"][1] == "</script><b>"
    assert [data["rules"][data["words"][key][0]] for key in ("{count} card", "{count} rule broken")] == [
        "012",
        "101",
    ]


@pytest.mark.slow
@pytest.mark.parametrize("given", ["", "ar"])
def test_a_players_pick_comes_before_the_hosts_and_that_before_the_browsers(fair, tmp_path, given):
    with room(fair, start=False, records=tmp_path, language=given) as game:

        def language(path="/", **headers):
            return opening(request(game.hosted.address, path, **headers).body.decode())[:2]

        usual = ("ar", "rtl") if given else ("en", "ltr")
        assert language() == language(Accept_Language="ja") == language("/?language=<b>") == usual
        assert language(Accept_Language="ja,de-CH;q=0.9,en;q=0.8") == (usual if given else ("de", "ltr"))
        assert language(Cookie="tts-export-language=de", Accept_Language="en") == ("de", "ltr")
        assert language("/?language=en", Cookie="tts-export-language=de") == ("en", "ltr")
        words = opening(request(game.hosted.address, "/?language=de").body.decode())[2]
        assert (words["words"]["Start the game"][1], words["seats"]["Red"]) == ("Los", "Rot")
        assert ["de", "Deutsch"] in words["languages"]


@pytest.mark.slow
def test_two_tabs_of_one_seat_read_one_game_in_two_languages(fair, tmp_path):
    with room(fair, records=tmp_path) as game:
        english, german = game.host, game.join("host", language="de")
        english.take("play")
        german.catch_up()
        assert (english["view"]["headline"], german["view"]["headline"]) == (
            "White's turn",
            "Weiß ist am Zug",
        )
        ((card,), (karte,)) = (tab.cards("booth@White") for tab in (english, german))
        assert (karte["id"], karte["name"]) == (card["id"], GERMAN[card["name"]])
        assert karte["name"] in german.log[-1]
        assert card["name"] in english.log[-1]
        pictures = (request(tab.address, "/" + tab["cards"][card["id"]]["face"]) for tab in (english, german))
        assert len({picture.body for picture in pictures if picture.status == 200}) == 2
        assert german["table"]["options"][0]["label"] == "Ziel"
        assert german.ask("offer", key="none")["refusal"] == "Das steht nicht mehr zur Wahl."
        german.take("fetch")
        key = next(offer["key"] for offer in german["view"]["offers"] if offer["action"] == "fetch")
        refusals = [tab.catch_up().ask("offer", key=key)["refusal"] for tab in (english, german)]
        assert all(refusals)
        assert refusals[0] != refusals[1]
        log = german.catch_up().log
    with room(fair, start=False, records=tmp_path, language="ar") as resumed:
        german = resumed.join("host", language="de")
        assert german.log == log
        german.do("replay", game=1, step=1, seat="White")
        assert karte["name"] in german.log[-1]


def test_a_language_that_the_game_lacks_is_refused_at_once(fair, tmp_path):
    for start in (room(fair, records=tmp_path, language="fr"), running_inbox(fair, language="fr")):
        with pytest.raises(ArgumentError, match="Fair has no such translation"), start:
            pass


def test_only_a_mod_can_be_in_all_languages(fair, tmp_path):
    with pytest.raises(ArgumentError, match="must be a language's code"):
        make_site(fair, tmp_path, language="all")


@pytest.mark.slow
def test_no_language_takes_the_place_of_anothers_site(fair, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    own, german, arabic = (make_site(fair, language=code) for code in ("", "de", "ar"))
    assert [site.folder.parent.name for site in (own, german, arabic)] == ["fair", "fair-de", "fair-ar"]
    pages = [site.index.read_text(encoding="utf-8") for site in (own, german, arabic)]
    assert [opening(page)[:2] for page in pages] == [("en", "ltr"), ("de", "ltr"), ("ar", "rtl")]
    assert "Apfel" in (german.folder / "cards/apple.html").read_text(encoding="utf-8")
    assert "of the site page's own texts will be shown in English" in arabic.warnings[-1].message
    for folder, code in ((own.folder, "de"), (german.folder, ""), (german.folder, "ar")):
        with pytest.raises(ArgumentError, match=r"this has the site in the .*; choose another folder"):
            make_site(fair, folder, language=code)
    assert [site.index.read_text(encoding="utf-8") for site in (own, german, arabic)] == pages


@pytest.mark.parametrize("known", KNOWN)
def test_each_known_problem_is_reworded_as_itself(known):
    message, german = re.sub(r"\{\w+\}", "7", known), PageWords(Words("de"), "inbox")
    assert reworded(message, german) == re.sub(r"\{(?!field)\w+\}", "7", german(known))
    assert reworded(message, PageWords(Words(), "inbox")) == message


@pytest.mark.slow
def test_the_checks_still_say_what_the_inbox_looks_for(tmp_path):
    fields = """rare: {type: boolean}
              code: {pattern: "^[0-9]+$", minLength: 2, maxLength: 4}
              size: {type: number, exclusiveMinimum: 0, exclusiveMaximum: 9, multipleOf: 0.5}
              power: {type: stat, maximum: 5}
              parts: {type: array, minItems: 2, maxItems: 3, uniqueItems: true}"""
    game = MARKET["game.yaml"].replace("rare: {type: boolean}", fields).replace("darn", "чёрт")
    write_made_up(written({**MARKET, "game.yaml": game}, tmp_path))
    mistakes = {
        "cost": ["ы", "-1", "10", "1,000"],
        "code": ["ыы", "1", "12345"],
        "size": ["ы", "0", "9", "0.7"],
        "power": ["ы", "6"],
        "parts": [["1"], ["1", "2", "3", "4"], ["1", "1"]],
        "text": ["чёрт", "**ы", "ы\n" * 200, "\ue000", "a@example.com"],
        "author": ["troll"],
    }
    with running_inbox(tmp_path, language=MADE_UP) as inbox:
        viewer, said = Sender(inbox.address), []
        for key, value in ((key, value) for key, values in mistakes.items() for value in values):
            problems = viewer.preview(LAMP | {key: value}).json["problems"]
            assert problems, value
            said += [problem["message"].replace("{field}", "") for problem in problems]
        said += [viewer.ask("POST", "/picture", b"no").text, viewer.ask("POST", "/preview", b"no").text]
        said += [Sender(inbox.address, "short").preview(LAMP).text, viewer.preview({}).text]
        assert english_in(re.sub(r"U\+\w+", "", text) for text in said) == []
