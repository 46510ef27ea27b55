"""What the mod sends to the overlay, and when. Nothing here opens a connection."""

import re

import pytest

from tests.play.rig import Rig, rig_fixture
from tests.table.market import CARDS, GAME, Market
from tts_export.headless import Table
from tts_export.update.saved_state import decode

rig = rig_fixture(
    {
        "game.yaml": GAME.replace("after_buy:", "blind: 0\n        after_buy:"),
        "cards/goods.yaml": CARDS.replace("name: Bell", 'name: "Bell|\\\\é"'),
    }
)
BELL = "Bell|\\é"


class Listener:
    """Stands in for the overlay. `answer` is a status, an error to raise, or None to hang."""

    def __init__(self, answer=204):
        self.answer, self.addresses, self.bodies = answer, set(), []

    def __call__(self, method, url, body):
        self.addresses.add((method, url))
        self.bodies.append(body)
        if isinstance(self.answer, OSError):
            raise self.answer
        return self.answer and (self.answer, "")

    @property
    def last(self):
        return decode(self.bodies[-1])


def switch_on(table, port=None):
    host = table.player(table.seats[0])
    table.wait(0.5)
    host.click("Host_overlay")
    host.answer(port)
    assert table.settle()
    table.wait(0.5)


def streamed(rig, answer=204, **table):
    web = Listener(answer)
    market = Market(rig, web=web, **table)
    switch_on(market.table)
    return market, web


def pointed(market, web, thing, seat="White"):
    market.table.player(seat).point(thing)
    market.table.wait(1.5)
    return web.last.get("pointed", {}).get("name")


def test_nothing_is_sent_or_kept_or_waited_for_until_the_host_agrees(rig):
    market = Market(rig, web=(web := Listener()))
    market.white.buy("Apple")
    market.white.player.point(market.card(BELL))
    market.click("White", "Host_overlay")
    market.white.player.cancel()
    market.table.wait(10)
    state = market.table.save()["LuaScriptState"]
    assert (web.bodies, market.table.idle, "overlay" in state, "featured" in state) == (
        [],
        True,
        False,
        False,
    )


def test_the_game_is_sent_as_it_goes_to_this_computer_until_it_is_switched_off(rig):
    market, web = streamed(rig)
    assert market.table.ui.text("Host_overlay") == "Overlay: on"
    market.white.buy(BELL)
    sent = web.last
    assert (sent["game"], sent["headline"], sent["awaited"]) == ("fair", "White's turn", ["White"])
    assert (sent["played"]["name"], sent["played"]["caption"]) == (BELL, "White buys")
    assert sent["columns"] == ["Coins", "Score"]
    assert [(row["name"], row["values"]) for row in sent["rows"]] == [("White", [2, 2]), ("Red", [3, 0])]
    assert f"White buys {BELL} for 2 coins." in sent["log"]
    market.click("White", "Host_back")
    assert "played" not in web.last

    market.click("White", "Host_overlay")
    assert web.last == {"format": 1, "game": "fair", "source": "table"}
    count = len(web.bodies)
    market.white.buy("Apple")
    market.table.wait(10)
    assert (len(web.bodies), market.table.idle) == (count, True)
    assert web.addresses == {("PUT", "http://127.0.0.1:8050/feed")}
    assert market.table.ui.text("Host_overlay") == "Overlay: off"


def test_only_a_port_can_be_typed_and_only_by_the_host(rig):
    market = Market(rig, web=(web := Listener()))
    for typed in ("", "0", "65536", "80@example.test", "٨٠"):
        switch_on(market.table, typed)
        assert market.white.last_told.startswith("A port is a number such as 8050.")
    market.table.evaluate("Player.Red.promote()")
    market.click("Red", "Host_overlay")
    assert (market.red.last_told, market.red.player.dialog) == ("Only the host can do that.", None)
    assert web.bodies == []
    switch_on(market.table, " 9123 ")
    assert web.addresses == {("PUT", "http://127.0.0.1:9123/feed")}


def test_it_stays_on_through_a_load_for_the_same_host_alone(rig):
    market, web = streamed(rig)
    save = market.table.save()
    assert market.table.evaluate("Player.White.steam_id")[-8:] not in save["LuaScriptState"]
    web.bodies.clear()
    market.table.reload()
    market.settle()
    assert web.last["headline"] == "White's turn"

    elsewhere = Table(rig.table.save, seats=("White", "Red"), web=(other := Listener()))
    save["LuaScriptState"] = re.sub(r"\|shost\|n\d+", "|shost|n12345", save["LuaScriptState"])
    elsewhere.reload(save)
    elsewhere.wait(10)
    assert (other.bodies, elsewhere.ui.text("Host_overlay")) == ([], "Overlay: off")
    assert "overlay" not in elsewhere.save()["LuaScriptState"]


def test_pointing_shows_only_what_a_spectator_can_see(rig):
    market, web = streamed(rig)
    assert pointed(market, web, market.card("Crown"), "Red") is None
    assert pointed(market, web, market.card("Crown")) == "Crown"
    market.white.player.flip(market.card("Crown"))
    assert pointed(market, web, market.card("Crown")) is None
    deck = market.things("market")[0]
    assert pointed(market, web, deck) is None

    market.white.press("Buy the top card")
    own = market.white.player.hand[0]
    assert not own.face_down
    assert pointed(market, web, own) is None
    market.white.press("Stash")
    stashed = market.things("safe@White#1")[0]
    assert pointed(market, web, stashed) is None
    assert "Drum" in stashed.name
    assert not [body for body in web.bodies if "drum" in body.lower()]


@pytest.mark.parametrize(
    ("answer", "most", "help"),
    [(OSError("refused"), 42, "Waiting for"), (409, 42, "What runs on"), (None, 3, "Waiting for")],
)
def test_the_game_goes_on_the_same_if_nothing_takes_the_feed_and_then_recovers(rig, answer, most, help):
    (market, web), plain = streamed(rig, answer), Market(rig)
    for each in (market, plain):
        each.white.buy("Apple")
        each.white.press("Play")
        each.white.end_turn()
    market.table.wait(120 - market.table.frame / 60)
    assert market.table.chat == plain.table.chat
    assert 1 < len(web.bodies) <= most
    assert market.table.ui.text("Host_overlay") == "No overlay"
    assert market.table.ui.attribute("Host_overlay", "tooltip").startswith(help)
    web.answer = 204
    market.table.wait(4 if answer else 25)
    assert (web.last["headline"], market.table.ui.text("Host_overlay")) == ("Red's turn", "Overlay: on")


@pytest.mark.slow
def test_no_frame_is_over_budget_with_ten_players_and_seven_counters(tmp_path):
    counters = "".join(f"      c{n}: {{per: player}}\n" for n in range(5))
    game = GAME.replace("max: 4", "max: 10").replace("    counters:\n", f"    counters:\n{counters}")
    rig = Rig(tmp_path, {"game.yaml": game, "cards/goods.yaml": CARDS})
    table = Table(
        rig.table.save_for(10), seats=rig.table.seats, web=(web := Listener()), count_instructions=True
    )
    switch_on(table)
    for button in ("Game_start", "White_offer_1"):
        table.player("White").click(button)
        table.wait(3)
    table.player("White").point(next(thing for thing in table.objects if thing.name == "Crown"))
    table.wait(1.5)
    assert [len(row["values"]) for row in web.last["rows"]] == [7] * 10
    assert (web.last["played"]["name"], web.last["pointed"]["name"]) == ("Apple", "Crown")
    assert table.peak_instructions <= 15_000
