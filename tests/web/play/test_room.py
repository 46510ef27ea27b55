"""Links, moves and limits, as a page meets them."""

import asyncio
import json
import threading

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.web.client import request
from tests.web.play.fair import FAIR, finish, room
from tests.web.play.tab import PATIENCE, Tab
from tts_export.build.jobs import CardRenderer
from tts_export.web.play import sockets
from tts_export.web.play.screens import Screen
from tts_export.web.play.tab import Tab as ServersTab


@pytest.fixture
def fair(write_game):
    return write_game(FAIR)


def close_code(act):
    with pytest.raises(ConnectionClosed) as closed:
        act()
    return closed.value.rcvd.code


def test_the_lobby_sets_players_options_and_names(fair):
    with room(fair, start=False, players=3) as at:
        at.host.do("option", name="goal", value=2)
        at.red.do("name", name=" <b>Ann</b>\u202e\n")
        for wrong in (21, "2", True, None, 2.0, [2]):
            assert at.host.ask("option", name="goal", value=wrong)["refusal"]
        at.host.do("start")
        assert [(each["player"], each["name"]) for each in at.host["room"]["seats"]] == [
            ("host", ""),
            ("friend", "<b>Ann</b>"),
            ("bot", ""),
        ]
        assert "has started" in at.host.ask("players", count=2)["refusal"]
        finish(at.host)
        assert (at.host.counter("coins", "White"), at.host["view"]["winners"]) == (2, ["White"])


def test_a_link_acts_only_for_its_own_seat(fair):
    with room(fair) as at:
        whites = at.host.offers("work")[0]["key"]
        assert at.red.ask("offer", key=whites, seat="White", by="White", admin=True)["refusal"]
        assert at.red.ask("look", seat="White")["refusal"] == "That is not your seat."
        assert at.host.ask("look", seat="Red")["refusal"] == "That is not your seat."
        assert at.join("Red", seat="White")["you"]["seat"] == "Red"
        hosts = ("players", "seat", "new_link", "option", "start", "tool", "pace", "restart", "scenario")
        hosts += ("point",)
        for tab, kinds in ((at.red, hosts), (at.spectator, (*hosts, "offer", "counter", "note", "name"))):
            assert {tab.ask(kind)["refusal"] for kind in kinds} == {"Your link does not allow that."}
            assert "host" not in tab.state
            assert not any(at.hosted.link("host").partition("#")[2] in text for text in tab.received)
        assert at.host.catch_up().counter("coins", "White") == 0


def test_a_link_that_is_wrong_replaced_or_a_bots_is_turned_away(fair):
    with room(fair, players=3) as at:
        bots = at.hosted.link(at.host["room"]["seats"][2]["seat"])
        for link in (at.hosted.address, at.hosted.address + "#é", bots):
            assert close_code(lambda link=link: Tab(link)) == sockets.WRONG_LINK
        old = at.hosted.link("Red")
        at.host.do("new_link", seat="Red")
        assert close_code(lambda: at.red.until(lambda _: False)) == sockets.WRONG_LINK
        assert close_code(lambda: Tab(old)) == sockets.WRONG_LINK
        assert at.join("Red")["you"]["seats"] == ["Red"]


def test_another_sites_page_can_neither_connect_nor_load_a_picture(fair):
    with room(fair) as at:
        address = at.hosted.address.replace("http", "ws") + "socket"
        for origin in ("https://example.com", "http://127.0.0.1:1", "null", None):
            with pytest.raises(InvalidStatus, match="403"), connect(address, origin=origin, proxy=None):
                pass
        face = "/" + next(iter(at.host["cards"].values()))["face"]
        assert request(at.hosted.address, face, Sec_Fetch_Site="cross-site").status == 403


def test_the_host_plays_several_seats_at_one_screen(fair):
    with room(fair, friends=()) as at:
        at.host.do("seat", seat="Red", player="host")
        at.host.take("end")
        assert at.host["you"]["awaited"] == ["Red"]
        at.host.do("look", seat="Red")
        assert all(card["id"] for card in at.host.cards("hand@Red"))
        assert not any(card["id"] for card in at.host.cards("hand@White"))
        at.host.take("work")
        assert at.host.counter("coins", "Red") == 1


def test_a_move_is_made_once_however_it_is_repeated(fair):
    with room(fair) as at:
        second_tab = at.join("host")
        move = {"key": at.host.offers("work")[0]["key"], "at": at.host["you"]["at"]}
        at.host.do("offer", id="first", **move)
        at.join("host").do("offer", id="first", **move)
        assert at.host.ask("offer", **move)["stale"]
        assert second_tab.ask("offer", **move)["stale"]
        assert at.host.counter("coins", "White") == 1
        skip = {"tool": "skip", "at": at.host["you"]["at"]}
        at.host.do("tool", **skip)
        assert at.host.ask("tool", **skip)["stale"]
        assert at.host["view"]["awaited"] == ["Red"]


def test_a_move_whose_connection_dropped_is_made_once_when_it_is_sent_again(fair):
    with room(fair) as at:
        at.host.take("end")
        red = at.red.catch_up()
        move = {"type": "offer", "id": "lost", "key": red.offers("work")[0]["key"], "at": red["you"]["at"]}
        red.socket.send(json.dumps(move))
        red.socket.close()
        again = at.join("Red")
        again.do(**move)
        assert again.counter("coins", "Red") == 1
        reloaded = at.join("Red")
        assert [reloaded[part] for part in ("view", "zones", "log")] == [
            again[part] for part in ("view", "zones", "log")
        ]


def test_anothers_move_does_not_make_a_move_stale(fair):
    with room(fair) as at:
        before = at.host["you"]["at"]
        at.red.do("shuffle", spot="heap")
        at.host.do("offer", key=at.host.offers("work")[0]["key"], at=before)


def test_a_refusal_says_why_and_the_host_can_allow_it(fair):
    with room(fair) as at:
        at.host.take("fetch")
        again = next(offer for offer in at.host["view"]["offers"] if offer["action"] == "fetch")
        assert at.host.ask("offer", key=again["key"])["refusal"] == again["refusal"]
        at.host.do("tool", tool="allow")
        assert len(at.host.cards("hand@White")) == 5
        at.host.do("tool", tool="undo")
        assert len(at.host.cards("hand@White")) == 4


def test_cards_counters_and_pieces_are_handled_by_hand_logged_and_undone(fair):
    with room(fair) as at:
        host = at.host
        card, other = (each["handle"] for each in host.cards("hand@White")[:2])
        name = host.cards("hand@White")[0]["name"]
        host.do("drag", card=card, to="booth@White")
        assert "no move" in host.ask("drag", card=other, to="heap")["refusal"]
        host.do("drag", card=other, to="heap", by_hand=True)
        assert [each["handle"] for each in host.cards("heap")] == [other]
        host.do("turn", card=card, degrees=90)
        host.do("counter", counter="wear", owner=card, value=3)
        host.do("counter", counter="coins", owner="Red", value=2)
        host.do("piece", piece="cart@White#1", space="b2")
        [seen] = at.red.catch_up().cards("booth@White")
        assert (seen["turn"], seen["counters"][0]["value"], at.red.counter("coins", "Red")) == (90, 3, 2)
        assert at.red["view"]["pieces"][0]["space"] == "b2"
        host.do("flip", card=card)
        assert at.red.catch_up().cards("booth@White")[0]["id"] is None
        assert at.red.log[-1] == f"White turns {name} face down in White's Booth."
        host.do("undo")
        assert at.red.catch_up().cards("booth@White")[0]["handle"] == card


def test_anothers_hidden_card_is_out_of_reach_until_a_card_is_carried_out(fair):
    with room(fair) as at:
        host = at.host
        for zone in ("hand@Red", "cellar@Red"):
            for card in (host.cards(zone)[0]["handle"], at.red.cards(zone)[0]["handle"]):
                assert host.ask("drag", card=card, to="hand@White", by_hand=True)["refusal"]
                assert host.ask("flip", card=card)["refusal"]
        # A right guess at a name is answered as a wrong one is.
        guesses = (at.red.cards("hand@Red")[0]["handle"], "nothing~1")
        assert len({host.ask("flip", card=guess)["refusal"] for guess in guesses}) == 1
        host.do("offer", key=next(each["key"] for each in host.offers("play") if each["card"] == "comet"))
        host.take("by_hand")
        assert host.ask("drag", card=host.cards("hand@White")[0]["handle"], side="Red")["refusal"]
        host.do("drag", card=host.cards("hand@Red")[0]["handle"], to="hand@White")
        assert len(at.red.catch_up().cards("hand@Red")) == 2
        assert at.red.log[-1].startswith("Comet: White moves")


def test_decks_with_one_back_cannot_be_told_apart(fair):
    with room(fair) as at:
        assert {card["id"] for card in at.red.cards("hand@Red")} > {"comet"}
        [back] = {card["back"] for card in at.host.cards("hand@Red")}
        picture = request(at.hosted.address, "/" + at.host["table"]["backs"][back]["picture"])
        assert (picture.status, picture.body[:2]) == (200, b"\xff\xd8")


def test_an_error_in_a_rule_is_shown_with_its_line_and_play_goes_on(fair):
    with room(fair) as at:
        at.host.take("stumble")
        assert at.red.catch_up()["errors"] == ["rules/faults.lua:2: tripped"]
        finish(at.host)


@pytest.mark.slow
def test_a_rule_that_never_finishes_is_taken_back(fair):
    with room(fair) as at:
        assert "taken back" in at.host.ask("offer", key=at.host.offers("spin")[0]["key"])["refusal"]
        assert at.host["errors"][0].startswith("rules/faults.lua:5: this rule never finishes")
        finish(at.host)


@pytest.mark.slow
def test_the_timer_runs_out_by_itself(fair):
    with room(fair, start=False) as at:
        at.host.do("option", name="timed", value=True)
        at.host.do("start")
        at.red.until(lambda tab: tab["view"]["awaited"] == ["Red"])
        assert "Time is up." in at.red.log
        at.host.do("replay", game=1, step=1, seat="White")
        assert (at.host["view"]["awaited"], at.host.log.count("Time is up.")) == (["Red"], 1)


@pytest.mark.parametrize("player", ["bot", pytest.param("planner", marks=pytest.mark.slow)])
def test_a_bot_takes_over_from_a_friend(fair, player):
    game = fair / "game.yaml"
    kept = (line for line in game.read_text("utf-8").splitlines() if "weight: 0" not in line)
    game.write_text("\n".join(kept), "utf-8")
    with room(fair) as at:
        at.host.do("drag", card=at.host.cards("hand@White")[0]["handle"], to="booth@White")
        at.host.do("seat", seat="Red", player=player)
        at.host.take("end")
        at.host.until(lambda tab: tab["view"]["over"] or tab["you"]["awaited"])
        assert {entry["by"] for entry in at.hosted.hosting.sitting.record.entries} == {"host", player}
        assert not any(card["id"] for card in at.host.cards("hand@Red"))


def test_people_are_answered_while_a_planner_thinks(fair, monkeypatch):
    thinking, may_finish = threading.Event(), threading.Event()

    def think(*_):
        thinking.set()
        may_finish.wait(PATIENCE)

    monkeypatch.setattr("tts_export.web.play.unattended._PlannerProcess._move", think)
    with room(fair) as at:
        at.host.do("seat", seat="Red", player="planner")
        at.host.take("end")
        assert thinking.wait(PATIENCE)
        at.host.do("counter", counter="coins", owner="White", value=1)
        assert at.spectator.catch_up().counter("coins", "White") == 1
        assert at.spectator["view"]["awaited"] == ["Red"]
        may_finish.set()
        # It came up with nothing, so the usual bot moves for it.
        at.host.until(lambda tab: tab["view"]["over"] or tab["you"]["awaited"])


def test_a_card_is_drawn_only_when_it_is_asked_for_and_only_once(fair, monkeypatch):
    drawn, do = [], CardRenderer.do
    monkeypatch.setattr(CardRenderer, "do", lambda renderer, job: drawn.append(job) or do(renderer, job))
    with room(fair) as at:
        assert drawn == []
        for _ in range(2):
            assert request(at.hosted.address, "/" + at.host["cards"]["comet"]["face"]).status == 200
        assert len(drawn) == 1


def test_a_counter_that_is_not_shown_cannot_be_guessed_at(write_game):
    rules = FAIR["game.yaml"].replace("wear:", "debt: {per: player, show_when: round > 1}\n          wear:")
    with room(write_game(FAIR | {"game.yaml": rules})) as at:
        guesses = (at.red.ask("counter", counter="debt", owner="White", value=value) for value in (0, 1))
        assert [guess["refusal"] for guess in guesses] == ["That is no longer there."] * 2


def test_messages_past_the_limits_are_refused(fair, monkeypatch):
    monkeypatch.setattr("tts_export.web.play.server.PER_SECOND", 0)
    with room(fair, burst=12) as at:
        assert "24 characters" in at.red.ask("name", name="x" * 25)["refusal"]
        assert "500 characters" in at.red.ask("note", text="x" * 501)["refusal"]
        answers = [at.red.ask("note", text=str(count))["refusal"] for count in range(10)]
        assert answers == [None] * 9 + ["That was too much at once. Wait a moment."]
        at.host.take("work")
        for message, code in (("x" * 64_001, 1009), ("[]", sockets.UNREADABLE), (b"{}", sockets.UNREADABLE)):
            tab = at.join("spectators")
            tab.socket.send(message)
            assert close_code(lambda tab=tab: tab.until(lambda _: False)) == code
        for _ in range(sockets.MOST_TABS - 1):
            at.join("Red")
        assert close_code(lambda: at.join("Red")) == sockets.TOO_MANY


def test_a_field_of_any_other_form_is_refused_in_words(fair, caplog):
    with room(fair) as at:
        card = at.host.cards("cellar@White")[0]["handle"]
        requests = {
            "offer": {"key": at.host.offers("fetch")[0]["key"], "typed": "", "at": ""},
            "drag": {"card": card, "to": "", "side": "Red"},
            "turn": {"card": card, "degrees": 90},
            "shuffle": {"spot": "heap"},
            "piece": {"piece": "cart@White#1", "space": "a1"},
            "card_menu": {"card": card, "item": 1},
            "counter": {"counter": "coins", "owner": "Red", "value": 1},
            "note": {"text": "A"},
            "look": {"seat": "White"},
            "replay": {"game": 99, "step": 0, "seat": None},
            "seat": {"seat": "Red", "player": "friend"},
            "new_link": {"seat": "Red"},
            "tool": {"tool": "mode"},
            "pace": {"pace": 1},
            "restart": {"game": 1},
        }
        for kind, fields in requests.items():
            for key in fields:
                for wrong in ({"a": []}, [1], -1.5, 10**30, True, "?" * 600):
                    assert at.host.ask(kind, **fields | {key: wrong})["refusal"], (kind, key, wrong)
        assert (at.host["errors"], caplog.text) == ([], "")


def test_a_tab_that_reads_nothing_is_sent_only_the_latest_state():
    async def run():
        tab, sent, reads = ServersTab("", None, ""), [], asyncio.Event()

        async def send(text):
            sent.append(json.loads(text))
            await reads.wait()

        sending = asyncio.create_task(tab.send_changes(send))
        for number in range(100):
            tab.show(Screen(parts={"view": str(number)}, log=['"line"'] * 100, lines=number), [])
            await asyncio.sleep(0)
        reads.set()
        await asyncio.sleep(0)
        sending.cancel()
        return sent

    assert [(each["view"], len(each["log"])) for each in asyncio.run(run())] == [(0, 0), (99, 99)]
