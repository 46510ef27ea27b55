"""What the engine says in a game's own language, and in each of its translations."""

import copy
import json

import pytest

from tests.play.rig import Rig, rig_fixture
from tests.words.made_up import MADE_UP, english_in, write_made_up, write_translation
from tts_export import InputError, Match, update_save
from tts_export.build.compiled import compile_game
from tts_export.build.undrawn import build_undrawn
from tts_export.headless import Table
from tts_export.play.at_table import TableDriver
from tts_export.play.engine import Engine
from tts_export.play.live import HOST, LiveGame
from tts_export.play.setting import in_memory
from tts_export.support.problems import Problems

GERMAN = {
    "game.yaml": """
        format: 1
        name: Markt
        language: de
        players: 2
        card_types: {ware: {fields: {preis: integer}}}
        decks: {waren: {cards: all}}
        counters: {münzen: {forms: [Münze, Münzen], per: player, start: 3}}
        shops: {stand: {deck: waren, slots: 2, price: card.preis, currency: münzen, to: hand}}
        turn:
          - phase: Handel
            actions: {buy: {shop: stand}}
    """,
    "cards/waren.yaml": "[{name: Süßholz, preis: 1}, {name: Safran, preis: 5}]",
}
FILES = {
    "game.yaml": """
        format: 1
        name: Fair
        players: 2
        card_types: {good: {fields: {cost: integer}}}
        decks:
          goods: {cards: all, shuffle: false}
          pool: {cards: all, endless: true}
          own: {per: player, built_from: pool, lists: {Usual: [2x Gift]}}
        zones: {discard: {}}
        counters:
          coins: {per: player, start: 5}
          matches: {}
        variables:
          news: {label: News}
        shops: {stall: {deck: goods, slots: 3, price: card.cost, currency: coins, to: hand}}
        turn:
          - phase: Trade
            actions:
              buy: {shop: stall}
              discard: {}
              boast:
                steps:
                  - set: {counter: news, value: 'text("{others} and {stall}")'}
                  - add: {matches: 1}
                    when: news == "Red and Gift, Poison and Discard"
                  - say: "{player} has {coins} coins."
                  - choose_option:
                      prompt: "Give {top(stall)} to {next}?"
                      options: {Gladly: [], Never: []}
    """,
    "cards/goods.yaml": "[{name: Gift, cost: 1}, {name: Poison, cost: 2}, {name: Discard, cost: 9}]",
}
POLISH = {
    ("card gift name", "Gift"): ("Prezent",),
    ("card poison name", "Poison"): ("Trucizna",),
    ("card discard name", "Discard"): ("Odpad",),
    ("counter", "coin"): ("moneta", "monety", "monet"),
    ("text", "{player} has {coins} coins."): ("Monet: {coins} ({player}).",),
    ("text", "Give {top(stall)} to {next}?"): ("Czy {next} dostaje {top(stall)}?",),
    ("label", "Discard"): ("Stos",),
    ("action", "Discard"): ("Odrzuć",),
    ("action", "Buy"): ("Kup",),
    ("tts-export:seat", "White"): ("Biały",),
    ("tts-export:seat", "Red"): ("Czerwony",),
    ("tts-export:refusal.cost", "{subject} costs {price}; you have {held}."): (
        "{subject} kosztuje {price}; masz {held}.",
    ),
}
IN_GERMAN = {
    ("card gift name", "Gift"): ("Geschenk",),
    ("card poison name", "Poison"): ("Gift",),
    ("counter", "coin"): ("Münze", "Münzen"),
    ("tts-export:offer.end_turn", "End turn"): ("Ich bin fertig",),
    ("tts-export", "Start"): ('Los & <b>"weg"',),
}
german = rig_fixture(GERMAN)


@pytest.fixture(scope="module")
def fair(tmp_path_factory):
    rig = Rig(tmp_path_factory.mktemp("fair"), FILES)
    write_translation(rig.root, "pl", lambda entry: POLISH.get(entry.key))
    write_translation(rig.root, "de", lambda entry: IN_GERMAN.get(entry.key))
    write_made_up(rig.root)
    return {
        code: compile_game(rig.root, Problems(), True, language=code) for code in ("en", "de", "pl", MADE_UP)
    }


@pytest.fixture
def live(fair):
    script = in_memory(fair["en"], [plan.game.words for plan in fair.values()]).script
    game = LiveGame(Engine(script), 1, languages=[*fair])
    game.obey(
        {"name": "start", "by": HOST, "admin": True, "seats": ["White", "Red"], "seated": ["White", "Red"]}
    )
    return game


def labels(view):
    return [offer["label"] for offer in view["offers"]]


def take(game, label, language=""):
    key = next(offer["key"] for offer in game.view("White")["offers"] if offer["label"].startswith(label))
    return game.obey({"name": "offer", "by": "White", "seat": "White", "key": key}, language=language)


def at_table(plan, folder):
    return TableDriver(Table(build_undrawn(plan, folder), 1, seats=["White", "Red"]), ["White", "Red"], 1)


def press(game, label):
    game.press("White", [button.label for button in game.buttons("White")].index(label))


def test_a_german_game_speaks_german(german):
    match = Match(german.root)
    offers = {offer["label"]: offer for offer in match.view("White")["offers"]}
    assert offers["Kaufen: Safran (5 Münzen)"]["refusal"] == "Safran kostet 5 Münzen; du hast 3."
    match.take("White", offers["Kaufen: Süßholz (1 Münze)"]["key"])
    assert "Weiß kauft Süßholz für 1 Münze." in [message["text"] for message in match.messages(None)]
    assert match.view("White")["detail"] == "Runde 1 - Handel"
    assert german.plan.rules.summary["Läden"] == "Stand: 2 Karten aus Waren. Preis: Preis (Karte) in Münzen."


def test_a_counter_has_each_of_its_languages_forms(tmp_path):
    polish = GERMAN["game.yaml"].replace("language: de", "language: pl")
    with pytest.raises(InputError, match=r"forms has 2 words, but needs 3; .* these numbers: 1, 2, 5"):
        Rig(tmp_path, {**GERMAN, "game.yaml": polish})
    rig = Rig(tmp_path, {**GERMAN, "game.yaml": polish.replace("Münze, Münzen", "moneta, monety, monet")})
    assert {"Buy Süßholz (1 moneta)", "Buy Safran (5 monet)"} < {*labels(Match(rig.root).view("White"))}


@pytest.mark.parametrize(
    ("language", "forms", "wanted"),
    [("ar", "[a, b, c, d, e, f]", "bcdefdef"), ("ja", "[a]", "aaaaaaaa"), ("fr", "[a, b]", "abbbbbbb")],
)
def test_the_engine_picks_a_form_for_any_number(tmp_path, language, forms, wanted):
    prices = (1, 2, 3, 11, 100, 203, 1011, 1200)
    game = (
        GERMAN["game.yaml"].replace("language: de", f"language: {language}").replace("slots: 2", "slots: 8")
    )
    cards = json.dumps([{"name": f"Ware {price}", "preis": price} for price in prices])
    rig = Rig(tmp_path, {"game.yaml": game.replace("[Münze, Münzen]", forms), "cards/waren.yaml": cards})
    shown = " ".join(labels(Match(rig.root).view("White")))
    assert "".join(shown.partition(f"({price} ")[2][0] for price in prices) == wanted


def test_a_scenario_plays_a_german_game_through_its_save(german):
    scenario = "[{name: Kauf, act: [P1: buy Süßholz], expect: {P1.münzen: 2}}]"
    assert german.run(scenario, "table") == []


def test_each_viewer_reads_their_own_language(live):
    assert labels(live.view("White"))[:2] == ["Buy Gift (1 coin)", "Buy Poison (2 coins)"]
    in_polish = {"Kup Prezent (1 moneta)", "Kup Trucizna (2 monety)", "Kup Odpad (9 monet)"}
    assert in_polish < {*labels(live.view("White", "pl"))}
    assert labels(live.view("White", "de"))[:2] == ["Kaufen: Geschenk (1 Münze)", "Kaufen: Gift (2 Münzen)"]
    assert "Ich bin fertig" in labels(live.view("White", "de"))
    assert take(live, "Buy Discard", "pl").refusal == "Odpad kosztuje 9 monet; masz 5."
    take(live, "Buy Poison")
    assert (
        live.lines[-1].said_in("de") == live.view("Red", "de")["log"][-1] == "Weiß kauft Gift für 2 Münzen."
    )
    assert live.lines[-1].text == live.view("Red", "sv")["log"][-1] == "White buys Poison for 2 coins."


def test_a_card_an_action_and_a_pile_may_have_one_name(live):
    take(live, "Buy Gift")
    view = live.view("White", "pl")
    zones = {zone["key"]: zone for zone in view["zones"]}
    assert "Odrzuć Prezent" in labels(view)
    assert (zones["discard"]["label"], zones["stall"]["cards"][-1]["name"]) == ("Stos", "Odpad")


def test_a_designers_sentence_is_translated_with_its_values(live):
    take(live, "Boast")
    assert "Monet: 5 (Biały)." in [line.said_in("pl") for line in live.lines]
    assert live.view("White", "pl")["question"]["words"] == "Czy Czerwony dostaje Prezent?"
    assert live.view("White")["question"]["words"] == "Give Gift to Red?"


def test_no_word_of_a_view_is_left(live):
    def read(value, key=""):
        if isinstance(value, dict):
            return [text for name, item in value.items() for text in read(item, name)]
        return (
            [text for item in value for text in read(item, key)]
            if isinstance(value, list)
            else [(key, value)]
        )

    ids = {"seat", "by", "players", "awaited", "key", "handle", "at", "from", "to", "id", "card", "kind"}
    ids |= {"action", "stage", "phase", "mode", "secret"}
    for label in ("Buy Gift", "Buy Discard", "Boast"):
        take(live, label)
        view = copy.deepcopy(live.view("White", MADE_UP))
        for named in (*view["zones"], *view["counters"], *view["variables"], *view["card_menu"]):
            del named["name"]
        assert english_in(text for key, text in read(view) if isinstance(text, str) and key not in ids) == []


@pytest.mark.parametrize("language", ["en", "de", MADE_UP])
def test_rules_read_the_same_words_in_every_save(fair, tmp_path, language):
    game = at_table(fair[language], tmp_path)
    game.start({})
    game.press("White", [offer["action"] for offer in game.read("view", "White")["offers"]].index("boast"))
    assert game.table.ui.text("Game_value_matches") == "1"


def test_a_save_carries_only_its_own_language(fair, tmp_path):
    english, german = (
        json.loads(build_undrawn(fair[code], tmp_path / code).read_text(encoding="utf-8"))
        for code in ("en", "de")
    )
    assert [text in english["LuaScript"] for text in ("The game is over.", "data.words")] == [True, False]
    texts = ("Das Spiel ist vorbei.", "The game is over.", "La partie", "Prezent")
    assert [text in german["LuaScript"] for text in texts] == [True, False, False, False]
    assert 'text="Los ＆ ‹b›”weg”"' in german["XmlUI"]


def test_a_menu_is_read_though_its_pager_has_the_number_of_pages_first(tmp_path):
    cards = json.dumps([{"name": f"Ware {number}", "preis": 1} for number in range(14)])
    files = {"game.yaml": GERMAN["game.yaml"].replace("slots: 2", "slots: 14"), "cards/waren.yaml": cards}
    root, pager = Rig(tmp_path, files).root, {"{page} / {pages}": ("{pages} Seiten, hier {page}",)}
    write_translation(root, "de", lambda entry: pager.get(entry.source))
    game = at_table(compile_game(root, Problems(), True), tmp_path / "out")
    game.start({})
    assert sum(button.label.startswith("Kaufen: Ware") for button in game.buttons("White")) == 14
    assert "Seiten, hier" in game.table.ui.text("White_page")


def test_a_list_may_be_pasted_with_the_names_that_are_shown(fair, tmp_path):
    game = at_table(fair["de"], tmp_path)
    game.paste("White", "own:paste", "2x Geschenk")
    assert "Dein Deck hat 2 Karten." in [line.words for line in game.said]
    game.paste("White", "own:paste", "2x Gift")
    assert (
        game.said[-1].words == "Zeile 1: Mehrere Karten heißen „Gift“. Schreibe eine ihrer IDs: gift, poison."
    )


@pytest.mark.slow
def test_a_saved_game_goes_on_in_another_language(fair, tmp_path):
    game, save = at_table(fair["en"], tmp_path), tmp_path / "saved.json"
    game.start({})
    press(game, "Boast")
    for language, question in (("pl", "Czy Czerwony dostaje Prezent?"), ("en", "Give Gift to Red?")):
        save.write_text(json.dumps(game.table.save()), encoding="utf-8")
        update_save(
            fair["en"].game.root, save, build_folder=tmp_path / language, draft=True, language=language
        )
        game.table.reload(save)
        game.settle()
        assert game.table.ui.text("White_title") == question
    press(game, "Gladly")
    assert "White chooses: Gladly." in [line.words for line in game.said]
