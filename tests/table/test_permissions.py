"""Who may do what at the table, and when. White is the host."""

from xml.etree import ElementTree

import pytest

from tests.play.rig import rig_fixture
from tests.table.market import FILES, GAME, Market

HAGGLE = "          haggle: {steps: [{choose_number: 2}]}\n"
rig = rig_fixture(
    {
        **FILES,
        "game.yaml": GAME.replace("    end:\n", f"{HAGGLE}    end:\n")
        + "    options: {stakes: {default: 2, min: 1, max: 3}}\n",
        "rules/polish.lua": 'rules.card_menu("Polish", function(vars) game.add("score", vars.player, 1) end)',
    }
)


@pytest.fixture
def lobby(rig):
    return Market(rig, start=False)


@pytest.fixture
def market(rig):
    return Market(rig)


def at_once(market, **clicks):
    """Each player clicks before the panel has shown what the others did."""
    for seat, id in clicks.items():
        market.table.player(seat).click(id)
    market.settle()


def show_everyone_everything(market):
    """TTS can lose track of who should see a part of the panel."""
    panel = ElementTree.fromstring(f"<all>{market.table.save()['XmlUI']}</all>")
    for part in panel.iterfind(".//*[@visibility]"):
        market.table.evaluate(f'UI.setAttribute("{part.get("id")}", "visibility", "")')
    market.settle()


def told(market, seat):
    return [message.text for message in market.table.messages if message.to == seat]


def stakes(market):
    return market.table.ui.text("Game_option_stakes")


def test_only_the_host_and_promoted_players_set_options(lobby):
    lobby.click("Red", "Game_up_stakes")
    assert (stakes(lobby), told(lobby, "Red")) == ("2", ["Only the host can do that."])
    lobby.table.evaluate("Player.Red.promote()")
    lobby.click("Red", "Game_up_stakes")
    assert stakes(lobby) == "3"


def test_an_option_stops_at_the_ends_of_its_range(lobby):
    seen = []
    for arrow in ("up", "up", "down", "down", "down"):
        lobby.click("White", f"Game_{arrow}_stakes")
        seen.append(stakes(lobby))
    assert seen == ["3", "3", "2", "1", "1"]


def test_an_option_that_is_clicked_just_after_start_stays_as_it_was(lobby):
    at_once(lobby, Red="Game_start", White="Game_up_stakes")
    assert lobby.headline == "White's turn"
    for _ in range(2):
        lobby.click("White", "Host_new")
    assert (lobby.headline, stakes(lobby)) == ("Fair", "2")


def test_two_players_who_press_start_together_start_one_game(lobby):
    at_once(lobby, White="Game_start", Red="Game_start")
    assert lobby.table.chat.count("The game starts, with White and Red.") == 1
    assert lobby.white.coins == 4


def test_there_is_nobody_to_skip_before_start(lobby):
    lobby.click("White", "Host_skip")
    assert told(lobby, "White") == ["The game is not waiting for anyone."]


def test_a_player_who_can_see_the_hosts_tools_cannot_use_them(market):
    show_everyone_everything(market)
    for tool in ("skip", "mode", "new"):
        market.click("Red", f"Host_{tool}")
    assert market.headline == "White's turn"
    assert [market.table.ui.text(id) for id in ("Host_mode", "Host_new")] == ["Rules: strict", "New game"]


def test_a_player_who_can_see_anothers_menu_cannot_use_it(market):
    show_everyone_everything(market)
    market.click("Red", market.white.button("Buy Apple"))
    market.click("Red", "White_end")
    assert (market.headline, market.white.hand, market.white.coins) == ("White's turn", [], 4)


def test_a_click_from_the_turn_before_is_refused(market):
    at_once(market, White="White_end", Red=market.red.button("Buy Apple"))
    assert (market.red.hand, told(market, "Red")) == ([], ["That is no longer on offer."])
    market.red.buy("Apple")
    assert market.red.hand == ["Apple"]


def test_only_the_hosts_tool_undoes_another_players_action(market):
    market.white.end_turn()
    market.red.buy("Apple")
    market.click("White", "White_undo")
    assert market.red.hand == ["Apple"]
    assert market.white.last_told == "The last action was Red's; the host can undo it."
    market.click("White", "Host_back")
    assert market.red.hand == []


def test_another_click_calls_off_a_new_game(market):
    for tool in ("new", "mode", "new"):
        market.click("White", f"Host_{tool}")
    assert (market.headline, market.table.ui.text("Host_new")) == ("White's turn", "Really?")


def test_a_counter_cannot_be_changed_once_the_table_is_being_cleared(market):
    market.white.buy("Bell")
    market.white.press("Play Bell")
    market.click("White", "Host_new")
    market.white.player.click("Host_new")
    market.red.player.menu(market.card("Bell"), "Wear +1")
    market.settle()
    assert told(market, "Red") == ["Counters can be changed while a game is being played."]


def test_someone_who_sits_down_after_start_cannot_play(market):
    market.white.buy("Bell")
    market.white.press("Play Bell")
    green = market.table.join("Green")
    market.click("Green", "White_more_coins")
    green.menu(market.card("Bell"), "Polish")
    market.settle()
    green.drag(market.card("Apple"), "hand")
    market.settle()
    assert told(market, "Green") == ["You are not in this game."] * 3
    assert (market.white.coins, market.stall) == (2, ["Apple", "Drum", "Crown"])


def test_an_open_question_holds_up_card_menus(market):
    market.white.buy("Bell")
    market.white.press("Play Bell")
    market.white.press("Haggle")
    market.red.player.menu(market.card("Bell"), "Polish")
    market.settle()
    assert (told(market, "Red"), market.red.counter("score")) == (["That must wait until play goes on."], 0)
    market.white.press("2")
    market.red.player.menu(market.card("Bell"), "Polish")
    market.settle()
    assert market.red.counter("score") == 1
