"""Highlights, right-click menus, tooltips and pictures of hidden cards, and what other seats learn."""

import json
from dataclasses import replace

import pytest

from tests.play.rig import Rig, rig_fixture
from tests.table.market import Market
from tests.translation.games import fill_in
from tts_export import build_game, extract_game, update_save
from tts_export.headless import RefusedError

FILES = {
    "game.yaml": """
        format: 1
        name: Arena
        players: 2
        keywords:
          Sharp: {help: It cuts.}
          Rusty: {help: "It squeaks [b]."}
          Wear: {help: Three break it.}
        card_types:
          goods: {fields: {cost: integer}}
        decks:
          market: {cards: {tag: ware}, shuffle: false}
          kit: {cards: {tag: kit}, shuffle: false}
          vault: {cards: {tag: gem}, shuffle: false}
        zones:
          shelf: {per: player, slots: 3}
          discard: {}
        counters:
          coins: {per: player, start: 3, min: 0}
          wear: {per: card, min: 0}
        shops:
          stall: {deck: market, slots: 2, price: card.cost, currency: coins}
        setup:
          - move: {cards: kit, to: first(players).hand}
        turn:
          - phase: Market
            actions:
              buy: {shop: stall}
              play: {to: shelf, when: card.cost < 5, refusal: Too heavy.}
              polish: {do: activate, from: shelf, steps: [{add: {card.wear: 1}}]}
              boast: {do: activate, from: shelf, when: any(hand where it.cost > 5)}
              hide: {do: activate, from: shelf, steps: [{flip: {cards: card, face: down}}]}
              scrap:
                steps:
                  - choose_card: {from: hand + shelf, as: picked}
                  - discard: picked
              tax:
                steps: [{choose_player: players}]
              loot:
                steps:
                  - choose_card: {from: vault, look: true, as: found}
                  - move: {cards: found, to: hand}
    """,
    "cards/goods.yaml": """
        - {name: Apple, cost: 1, tags: [ware]}
        - {name: Crown, cost: 9, tags: [ware]}
        - {name: Fan, cost: 2, tags: [ware], copies: 2}
        - {name: Knife, cost: 1, tags: [kit], copies: 2, text: Sharp.}
        - {name: Anvil, cost: 8, tags: [kit]}
        - {name: Ruby, cost: 1, tags: [gem], text: Red all through.}
        - {name: Opal, cost: 1, tags: [gem]}
        - {name: Jade, cost: 1, tags: [gem]}
    """,
    "rules/rust.lua": """
        rules.caption(function(card)
          if game.counter("wear", card) > 1 then
            return "Rusty", { "Sharp", "Rusty", "Made up" }
          end
          return nil
        end)
    """,
}
rig = rig_fixture(FILES)


@pytest.fixture
def market(rig):
    return Market(rig)


def lit(market, seat):
    return sorted(thing.name or thing.type for thing in market.table.objects if thing.ui.tree(seat))


def knives(market):
    return [card for card in market.white.player.hand if card.name == "Knife"]


def choose(market, seat, thing, label):
    seat.player.menu(thing, label)
    market.settle()


def answer(market, seat, option=None):
    seat.player.answer(option)
    market.settle()


def on_shelf(market):
    market.white.press("Play Knife")
    return market.things("shelf@White#1")[0]


def test_only_its_own_seat_sees_what_can_be_used_and_every_copy_counts(market):
    assert lit(market, "White") == ["Apple", "Knife", "Knife"]
    assert lit(market, "Red") == lit(market, "Grey") == []
    market.white.end_turn()
    assert (lit(market, "White"), lit(market, "Red")) == ([], ["Apple"])


def test_a_question_highlights_its_cards_and_players_instead(market):
    market.white.press("Scrap")
    assert (lit(market, "White"), lit(market, "Red")) == (["Anvil", "Knife", "Knife"], [])
    market.white.press("Anvil")
    market.white.press("Tax")
    mats = market.table.evaluate('ttsExportModule("data.layout").mats')
    assert {thing.guid for thing in market.table.objects if thing.ui.tree("White")} == set(mats.values())


def test_a_host_who_plays_for_an_empty_seat_sees_its_highlights(market):
    market.red.player.leave()
    market.white.end_turn()
    assert lit(market, "White") == []
    market.click("White", "Host_stand")
    assert lit(market, "White") == ["Apple"]


def test_a_picture_has_only_that_seats_highlights(market):
    def green(seat):
        return sum(
            n for n, (r, g, b) in market.table.picture(seat).getcolors(1 << 24) if r < 90 and g > 240 > b
        )

    assert (green("White") > 200, green("Red")) == (True, 0)


def test_a_frame_or_a_tooltip_that_came_with_a_card_is_taken_off(market):
    data = market.card("Crown").data
    stale = '<Panel class="ttsExportHighlight" visibility="Red"/>'
    words = f"[sub][/sub]Now: Wear 9[sub][/sub]{data['Description']}"
    ours = market.table.spawn(data | {"XmlUI": stale, "Description": words}, (0, 3, 30))
    theirs = market.table.spawn(data | {"XmlUI": '<Panel id="own"/>'}, (6, 3, 30))
    market.settle()
    assert (ours.ui.tree("Red"), ours.description) == ([], data["Description"])
    assert "own" in theirs.ui


def test_the_cards_of_a_hand_all_have_the_same_menu(market):
    assert {card.menu for card in market.white.player.hand} == {("Actions...",)}


def test_the_copy_that_was_clicked_is_the_one_played(market):
    for _ in range(2):
        knife = max(knives(market), key=lambda card: card.memo)
        choose(market, market.white, knife, "Actions...")
        assert market.white.player.dialog.options == ["Play Knife"]
        answer(market, market.white)
        assert knife.hand is None
    assert market.white.hand == ["Anvil"]


def test_another_player_learns_nothing_from_a_hands_menu(market):
    told = set()
    for card in market.white.player.hand:
        choose(market, market.red, card, "Actions...")
        told.add((market.red.player.dialog, market.red.last_told))
    assert told == {(None, "There is nothing that you can do with that card now.")}
    choose(market, market.white, market.card("Anvil"), "Actions...")
    assert market.white.last_told == "Too heavy."


def test_a_menu_names_an_action_only_if_anyone_could_tell_that_it_is_legal(market):
    knife = on_shelf(market)
    assert (market.card("Apple").menu, market.card("Crown").menu) == (("Buy", "Actions..."), ("Actions...",))
    assert knife.menu == ("Polish", "Hide", "Actions...", "Wear +1", "Wear -1")
    choose(market, market.white, knife, "Actions...")
    assert "Boast Knife in slot 1" in market.white.player.dialog.options
    answer(market, market.white, "Hide Knife in slot 1")
    assert knife.menu == ("Actions...", "Wear +1", "Wear -1")


def test_an_item_is_checked_for_whoever_clicks_it_and_when(market):
    choose(market, market.red, market.card("Apple"), "Buy")
    assert (market.red.hand, market.red.last_told) == ([], "It is White's turn.")
    choose(market, market.white, market.card("Apple"), "Buy")
    assert "Apple" in market.white.hand
    choose(market, market.white, knives(market)[0], "Actions...")
    market.white.end_turn()
    answer(market, market.white)
    assert len(knives(market)) == 2


def test_a_tooltip_with_a_version_for_each_language_still_starts_with_a_code(tmp_path):
    rig = Rig(tmp_path, FILES)
    fill_in(rig.root, {"Cost": "Kosten"})
    rig.table = replace(rig.memory, save=build_game(rig.root, tmp_path / "built", language="all").save)
    market = Market(rig)
    built = knives(market)[0].description
    knife = on_shelf(market)
    market.white.press("Polish")
    assert built.startswith("{en}")
    assert knife.description == built


def test_a_tooltip_has_the_card_as_it_stands_until_it_is_hidden(market):
    built = knives(market)[0].description
    assert "[b]Sharp[/b]: It cuts." in built
    knife = on_shelf(market)
    assert knife.description == built
    for _ in range(2):
        market.white.press("Polish")
    now = "Now: Wear 2\nRusty\nRusty: It squeaks [ b ].\nWear: Three break it."
    assert knife.description == f"[sub][/sub][ffd75e]{now}[-]\n\n[sub][/sub]{built}"
    market.table.reload()
    market.settle()
    knife = market.things("shelf@White#1")[0]
    assert knife.description.count("Now:") == 1
    market.white.press("Hide")
    assert knife.description == built


def test_a_card_in_a_hand_has_its_changed_numbers(tmp_path):
    cheaper = "        modifiers: [{modify: cost, by: -1, when: subject.cost > 5}]\n        setup:"
    game = FILES["game.yaml"].replace("        setup:", cheaper)
    market = Market(Rig(tmp_path, {**FILES, "game.yaml": game}))
    assert "Now: Cost 7" in market.card("Anvil").description
    assert "Now" not in knives(market)[0].description


def test_a_card_takes_no_present_stats_into_a_pile(market):
    built = knives(market)[0].description
    on_shelf(market)
    market.white.press("Polish")
    for name in ("Anvil", "Knife ("):
        market.white.press("Scrap")
        market.white.press(name)
    [pile] = market.things("discard")
    assert [card["Description"] for card in pile.data["ContainedObjects"] if card["Nickname"] == "Knife"] == [
        built
    ]


def test_update_and_extract_pass_over_what_the_script_has_written(tmp_path):
    rig = Rig(tmp_path, FILES)
    market, path = Market(rig), tmp_path / "saved.json"
    on_shelf(market)
    market.white.press("Polish")
    path.write_text(json.dumps(market.table.save()), encoding="utf-8")
    assert "Now: Wear 1" in path.read_text(encoding="utf-8")
    assert not update_save(rig.root, path).changed
    extract_game(path, tmp_path / "out")
    cards = "".join(file.read_text(encoding="utf-8") for file in (tmp_path / "out" / "cards").iterdir())
    assert (cards.count("name: Knife"), "Now:" in cards, "It cuts" in cards) == (1, False, False)
    rig.write("cards/goods.yaml", FILES["cards/goods.yaml"].replace("Sharp.", "Blunt."))
    update_save(rig.root, path)
    market.table.reload(json.loads(path.read_bytes()))
    market.settle()
    words = market.things("shelf@White#1")[0].description
    assert ("Now: Wear 1" in words, "Blunt." in words, "It cuts" in words) == (True, True, False)


def pictures(market, seat):
    shown = (element for root in market.table.ui.tree(seat) for element in root.walk())
    return [element for element in shown if element.attributes.get("image")]


def test_a_search_shows_the_cards_to_the_chooser_alone(market):
    market.white.press("Loot")
    market.table.reload()
    market.settle()
    assert (len(pictures(market, "White")), pictures(market, "Red"), pictures(market, "Grey")) == (3, [], [])
    assets = {each["Name"]: each["URL"] for each in market.table.save()["CustomUIAssets"]}
    [vault] = market.things("vault")
    for picture, card in zip(pictures(market, "White"), vault.data["ContainedObjects"], strict=True):
        [sheet] = card["CustomDeck"].values()
        width, height, x, y = map(
            float, " ".join(map(picture.attributes.get, ("width", "height", "offsetXY"))).split()
        )
        column, row = int((0.5 - x / width) * sheet["NumWidth"]), int((0.5 + y / height) * sheet["NumHeight"])
        assert assets[picture.attributes["image"]] == sheet["FaceURL"]
        assert row * sheet["NumWidth"] + column == card["CardID"] % 100
    with pytest.raises(RefusedError):
        market.red.player.click("White_picture_2")
    market.click("White", "White_picture_2")
    assert "Opal" in market.white.hand
    assert (pictures(market, "White"), market.table.save()["CustomUIAssets"]) == ([], [])
