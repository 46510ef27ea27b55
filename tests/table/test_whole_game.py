"""Whole games through a built save, by clicks alone."""

import shutil

import pytest

from tests.play.rig import Rig, rig_fixture
from tests.table.market import FILES, Market
from tts_export.tts.panel import REFUSED_COLORS

rig = rig_fixture(FILES)


@pytest.mark.parametrize("fps", [30, 144])
def test_a_whole_game(rig, fps):
    market = Market(rig, fps=fps)
    white, red = market.white, market.red
    assert (market.headline, market.stall) == ("White's turn", ["Apple", "Bell", "Crown"])
    assert (white.coins, red.coins) == (4, 3)

    assert market.table.ui.attribute(white.button("Buy Apple"), "tooltip") == "Keeps well."
    red.buy("Apple")
    assert (red.last_told, red.hand, red.coins) == ("It is White's turn.", [], 3)
    white.buy("Crown")
    assert (white.last_told, white.hand, white.coins) == ("Crown costs 9 coins; you have 4.", [], 4)
    white.buy("Apple")
    assert (white.hand, white.coins) == (["Apple"], 3)
    assert (market.stall, market.pile("market")) == (["Drum", "Bell", "Crown"], ["Egg", "Fan"])
    white.buy("Bell")
    assert (white.last_told, white.coins) == ("Buy is allowed only once in this phase.", 3)
    white.end_turn()

    red.buy("Drum")
    assert (red.coins, market.stall, market.pile("market")) == (1, ["Egg", "Bell", "Crown"], ["Fan"])
    assert [thing.type for thing in market.things("market")] == ["Card"]
    red.end_turn()

    white.buy("Bell")
    assert (white.coins, market.stall, market.pile("market")) == (2, ["Egg", "Fan", "Crown"], [])
    white.end_turn()
    red.buy("Fan")
    assert (red.coins, market.stall) == (0, ["Egg", "", "Crown"])
    red.end_turn()

    assert (market.table.ui.text("detail"), white.coins) == ("Round 3 - Market", 4)
    white.buy("Egg")
    white.end_turn()
    red.end_turn()
    assert (white.counter("score"), red.counter("score")) == (2, 7)
    assert (market.headline, market.table.chat[-1]) == ("Game over", "The game is over. Red wins.")
    assert (white.hand, red.hand) == (["Apple", "Bell", "Egg"], ["Drum", "Fan"])
    assert market.table.idle


def test_the_reference_game_plays_as_written(shared, tmp_path):
    shutil.copytree(shared / "examples" / "night-market", tmp_path / "game", copy_function=shutil.copyfile)
    market = Market(Rig(tmp_path, {}))
    coins = {"White": 3, "Red": 3}
    for round_ in range(1, 7):
        for seat in (market.white, market.red):
            coins[seat.colour] += 2 + round_ // 3
            assert seat.coins == coins[seat.colour]
            assert all(market.pile(f"stall#{slot}") for slot in range(1, 5))
            first = market.table.ui[f"{seat.colour}_offer_1"]
            market.click(seat.colour, first.id)
            if first.attributes["colors"] != REFUSED_COLORS:
                coins[seat.colour] -= (
                    int(first.text.rpartition("(")[2].split()[0]) if "(" in first.text else 0
                )
            seat.end_turn()
    scores = {seat.colour: seat.counter("score") for seat in (market.white, market.red)}
    winners = [colour for colour, score in scores.items() if score == max(scores.values())]
    assert market.table.ui.text("detail").startswith(" and ".join(winners))
    assert market.table.chat.count("Stall is refreshed.") == 6
    assert market.all_cards.total() == 22


def test_start_needs_enough_players_unless_the_host_plays_the_empty_seats(rig):
    market = Market(rig, seats=("White",))
    assert market.white.last_told == "Fair needs 2 to 4 players; 1 is seated."
    market.click("White", "Host_allow")
    market.white.end_turn()
    assert market.table.ui.text("Host_stand") == "Play for Red"
    market.click("White", "Host_stand")
    market.click("White", "Host_offer_1")
    assert (market.red.coins, market.stall[0]) == (3, "Drum")


def test_a_new_game_needs_no_reload(rig):
    market = Market(rig)
    market.white.buy("Apple")
    market.white.drag("Apple", (5, -6))
    market.click("White", "Host_new")
    assert market.headline == "White's turn"
    market.click("White", "Host_new")
    assert (market.headline, len(market.pile("market")), market.stall) == ("Fair", 6, ["", "", ""])
    market.table.join("Green")
    market.click("Green", "Game_start")
    assert (market.white.coins, market.white.counter("score")) == (4, 0)
    assert "The game starts, with White, Red and Green." in market.table.chat


def test_counters_are_changed_by_hand_within_their_bounds_and_logged(rig):
    market = Market(rig)
    market.click("Red", "Red_more_coins")
    market.click("Red", "White_value_coins")
    market.red.player.answer("-5")
    market.settle()
    assert (market.red.coins, market.white.coins) == (4, 0)
    assert market.table.chat[-2:] == [
        "Red sets Red's coins from 3 to 4.",
        "Red sets White's coins from 4 to 0.",
    ]
    market.click("Red", "Red_value_coins")
    market.red.player.answer("1,5")
    market.settle()
    assert (market.red.last_told, market.red.coins) == ("A counter holds a whole number.", 4)


def test_a_cards_counter_is_changed_from_its_menu_and_shown_on_it(rig):
    market = Market(rig)
    market.white.buy("Bell")
    market.white.press("Play Bell")
    market.red.player.menu(market.card("Bell"), "Wear +1")
    market.settle()
    market.table.reload()
    market.settle()
    assert market.card("Bell").buttons == ("Wear 1",)
