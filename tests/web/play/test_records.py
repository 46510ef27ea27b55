"""Nothing is lost: resuming, restarting after an edit, replays, scenarios and the balance page."""

import json
import os
import random
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from click.testing import CliRunner

from tests.web.client import request
from tests.web.play.fair import FAIR, finish, room
from tests.web.play.tab import Tab
from tts_export.balance.simulation import people
from tts_export.balance.simulation.run import simulate_game
from tts_export.build.fingerprint import game_files
from tts_export.cli.commands import commands
from tts_export.play.record import FOLDER, read_record
from tts_export.play.scenario import run_scenario
from tts_export.play.scenario_file import read_scenarios
from tts_export.play.setting import plan_game, prepared
from tts_export.support import resources
from tts_export.support.problems import InputError, Problems
from tts_export.web.play.server import hosting


@pytest.fixture
def fair(write_game):
    return write_game(FAIR)


def edit(game, old, new):
    path = game / "game.yaml"
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


@contextmanager
def killed_afterwards(game, *arguments):
    command = [sys.executable, "-m", "tts_export", "play", str(game), "--no-open", *arguments]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield next(found[0] for line in process.stderr if (found := re.search(r"http://\S+#\S+", line)))
        finally:
            process.kill()


@pytest.mark.slow
def test_after_a_kill_the_same_command_goes_on_at_the_same_links(fair):
    with killed_afterwards(fair, "--port", "0") as link, Tab(link) as host:
        host.do("seat", seat="Red", player="friend")
        host.do("start")
        move = {"id": "last", "key": host.offers("work")[0]["key"], "at": host["you"]["at"]}
        host.do("offer", **move)
    with (fair / FOLDER / "game-1.jsonl").open("ab") as record:
        record.write(b'{"by":"host","command":{"name":"of')
    with killed_afterwards(fair) as again, Tab(again) as resumed:
        assert (again, resumed.state) == (link, host.state)
        resumed.do("offer", **move)
        assert resumed.counter("coins", "White") == 1
        resumed.take("work")
    assert read_record(fair / FOLDER / "game-1.jsonl").moves == 2


@pytest.mark.slow
def test_a_kill_in_the_middle_of_a_move_neither_loses_nor_repeats_it(fair):
    edit(fair, "default: 6", "default: 20")
    record, unanswered, made = fair / FOLDER / "game-1.jsonl", None, 0
    # It is killed as the move is sent, and then as soon as that is on the disk.
    for waits_for_the_disk in (False, True, False):
        with killed_afterwards(fair, "--port", "0") as link, Tab(link) as host:
            assert link.startswith("http://127.0.0.1:")
            if unanswered:
                assert host.counter("coins", "White") in (made - 1, made)
                host.do(**unanswered)
            else:
                host.do("start")
            assert host.counter("coins", "White") == made
            host.take("work")
            made, size = made + 2, record.stat().st_size
            key, at = host.offers("work")[0]["key"], host["you"]["at"]
            unanswered = {"type": "offer", "id": f"move-{made}", "key": key, "at": at}
            host.socket.send(json.dumps(unanswered))
            while waits_for_the_disk and record.stat().st_size == size:
                pass


def test_a_second_play_of_one_game_gives_the_firsts_link(fair):
    with room(fair) as at:
        with pytest.raises(InputError, match=re.escape(at.hosted.link("host"))), hosting(fair, 0):
            pass
        finish(at.host)
        assert not [path for path in game_files(fair) if FOLDER in path]


def test_a_copy_of_the_folder_gets_links_of_its_own(fair, tmp_path):
    with hosting(fair, 0) as first:
        pass
    with hosting(shutil.copytree(fair, tmp_path / "copy"), 0) as copy:
        assert copy.hosting.seating.host != first.hosting.seating.host


def test_a_move_that_cannot_be_recorded_is_not_made(fair, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    with room(fair) as at:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            assert "could not record" in at.host.ask("offer", key=at.host.offers("work")[0]["key"])["refusal"]
        assert read_record(fair / FOLDER / "game-1.jsonl").moves == 0
        at.host.take("work")
        assert at.host.counter("coins", "White") == 1
    assert read_record(fair / FOLDER / "game-1.jsonl").moves == 1


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [(b'"format":1', b'"format":2', "a newer tts-export"), (b'"name":"start"', b'"name":[]', "is damaged")],
)
def test_a_record_that_cannot_be_read_is_reported_and_left_alone(fair, old, new, words):
    with room(fair) as at:
        at.host.take("work")
    path = fair / FOLDER / "game-1.jsonl"
    path.write_bytes(spoilt := path.read_bytes().replace(old, new))
    with room(fair) as at:
        assert words in at.hosted.hosting.archive.problems[0].message
        assert at.host["room"]["game"] == 2
    assert path.read_bytes() == spoilt


def test_after_an_edit_one_click_restarts_with_the_same_seats_options_and_seed(fair):
    with room(fair, start=False) as at:
        at.host.do("option", name="goal", value=9)
        at.host.do("start")
        hand = at.red.catch_up().cards("hand@Red")
        edit(fair, "add: coins", "add: cions")
        at.host.until(lambda tab: tab["host"]["problems"])
        assert at.host["host"]["problems"][0]["place"].startswith("game.yaml:")
        assert "have errors" in at.host.ask("restart", game=1)["refusal"]
        at.host.take("work")
        edit(fair, "add: cions", "add: {coins: 4}")
        at.host.until(lambda tab: tab["host"]["changed"] and not tab["host"]["problems"])
        at.host.do("restart", game=1, same_seed=True)
        assert at.host.ask("restart", game=1)["stale"]
        assert (at.red.catch_up().cards("hand@Red"), at.red["view"]["options"]["goal"]) == (hand, 9)
        at.host.take("work")
        assert (at.host.counter("coins", "White"), at.host["host"]["changed"]) == (4, False)


@pytest.mark.slow
def test_a_restart_keeps_the_deck_that_a_friend_chose(tmp_path):
    def hand_after_choosing(choice):
        with room(resources.GAMES / "duel", start=False, records=tmp_path / str(choice)) as at:
            at.red.do("offer", key=at.red.offers("deck")[choice]["key"])
            at.host.do("start")
            hand = at.red.catch_up().cards("hand@Red")
            at.host.do("restart", game=1, same_seed=True)
            assert at.red.catch_up().cards("hand@Red") == hand
            return {card["id"] for card in hand}

    assert hand_after_choosing(0) != hand_after_choosing(1)


def test_a_game_with_errors_shows_the_host_its_problems_until_they_are_mended(fair):
    edit(fair, "add: coins", "add: cions")
    with room(fair, friends=(), start=False) as at:
        assert "cions" in at.host["host"]["problems"][0]["message"]
        assert (at.spectator["table"], at.spectator["view"]) == (None, None)
        edit(fair, "cions", "coins")
        at.host.do("restart", game=None)
        at.host.do("look", seat="White")
        finish(at.host)


def test_a_game_goes_on_and_replays_under_its_own_rules_after_the_files_have_changed(fair):
    with room(fair) as at:
        at.host.take("work")
    edit(fair, "add: coins", "add: {coins: 4}")
    with room(fair, start=False, seed=2) as at:
        at.host.take("work")
        assert (at.host.counter("coins", "White"), at.host["host"]["changed"]) == (2, True)
        face = next(iter(at.host["cards"].values()))["face"]
        assert request(at.hosted.address, f"/{face}").status == 200
        at.host.do("restart", game=1)
        at.red.do("replay", game=1, step=2, seat="White")
        assert at.red.counter("coins", "White") == 2


def test_a_replay_shows_any_seat_and_the_notes_but_nothing_of_the_live_game(fair):
    with room(fair) as at:
        hand = at.host.cards("hand@White")
        at.host.take("work")
        for _ in range(2):  # A double click.
            at.red.do("note", text="<i>Too easy</i>")
        for tab, seat in ((at.red, "White"), (at.red, "Red"), (at.spectator, None), (at.host, "Red")):
            assert tab.ask("replay", game=1, step=0, seat=seat)["refusal"]
        finish(at.host)
        at.spectator.do("replay", game=1, step=99, seat="White")
        assert at.spectator["view"]["winners"] == ["White"]
        at.spectator.do("replay", game=1, step=0, seat="White")
        assert (at.spectator.cards("hand@White"), at.spectator.counter("coins", "White")) == (hand, 0)
        assert at.spectator["replay"]["steps"] == 6
        assert at.spectator["replay"]["notes"] == [
            {"step": 1, "seat": "Red", "name": "", "text": "<i>Too easy</i>"}
        ]
        # With the same seed, the old game's hands are the new one's.
        at.host.do("restart", game=1, same_seed=True)
        assert at.spectator.catch_up()["replay"] is None
        assert at.red.ask("replay", game=1, step=0, seat="White")["refusal"]


def test_a_moment_is_saved_as_a_scenario_that_passes_until_the_rule_changes(fair):
    def run_scenarios():
        return CliRunner().invoke(commands, ["test", str(fair), "--memory"])

    with room(fair) as at:
        finish(at.host)
        saved = [at.host.do("scenario", game=1, step=step, name="../Work: pays?") for step in (2, 2, 3)]
        assert not at.host["host"]["changed"]
    assert saved == ["scenarios/work-pays.yaml", "scenarios/work-pays.yaml", "scenarios/work-pays-2.yaml"]
    assert "White.coins: 2\n" in (fair / saved[0]).read_text("utf-8")
    assert "2 scenarios passed, 0 failed." in run_scenarios().output
    edit(fair, "add: coins", "add: {coins: 2}")
    assert "0 scenarios passed, 2 failed." in run_scenarios().output


def test_the_balance_page_sets_recorded_games_beside_the_bots(fair, tmp_path):
    edit(fair, "steps: [spin]", "steps: [add: coins]")
    edit(fair, "steps: [stumble]", "steps: [add: coins]")
    with room(fair) as at:
        for tab in (at.host, at.red):
            tab.catch_up().take("work")
            tab.take("end")
        finish(at.host.catch_up())

    def headings():
        assert simulate_game(fair, 5, players=2, output=tmp_path / "page").warnings == []
        page = (tmp_path / "page" / "balance.html").read_text("utf-8")
        return re.findall(r"<bdi>([^<]+)</bdi> <small><bdi>(People[^<]*)", page)

    assert {("Wins by seat", "People (1 game)"), ("Coins", "People (1 game)")} <= {*headings()}
    edit(fair, "default: 6", "default: 7")
    assert ("Length", "People, earlier rules (1 game)") in headings()
    assert simulate_game(fair, 5, players=3, output=tmp_path / "page").warnings == [
        "To set people's games beside the bots', add --players 2."
    ]


def test_an_undo_into_the_last_round_leaves_its_counters_as_they_were_at_its_start(fair):
    with room(fair) as at:
        at.host.take("work")
        at.host.take("end")
        at.red.catch_up().take("end")
        at.host.catch_up().do("tool", tool="undo")
        assert at.host["view"]["round"] == 1
        at.red.catch_up().take("end")
        finish(at.host.catch_up())
    samples = people._outcome(read_record(fair / FOLDER / "game-1.jsonl")).samples
    assert [(number, counters["coins", "White"]) for number, counters in samples] == [(1, 0), (2, 1), (2, 6)]


def handle_things(tab, chance):
    """Something by hand, or an undo. It may well be refused."""
    seat, zones = tab["you"]["seat"], tab["zones"].values()
    in_rows = [
        card for zone in zones if zone["kind"] == "row" and zone["seat"] == seat for card in zone["cards"]
    ]
    counters = [each for each in tab["view"]["counters"] if each["value"] is not None]
    requests = [("undo", {}), ("tool", {"tool": "undo"})]
    requests += [("turn", {"card": card["handle"], "degrees": 90}) for card in in_rows[:1]]
    requests += [
        ("counter", {"counter": each["name"], "owner": each["seat"], "value": each["value"] + 1})
        for each in counters[-1:]
    ]
    kind, fields = chance.choice(requests)
    tab.ask(kind, **fields)


def play_some(tab, moves, chance):
    """Half of the moves that can be made by a drag are made so."""
    for _ in range(moves):
        tab.until(lambda tab: tab["view"]["over"] or tab["you"]["awaited"])
        if tab["view"]["over"]:
            return
        offer = chance.choice([each for each in tab.offers() if each["weight"] > 0] or tab.offers())
        if chance.random() < 0.15:
            handle_things(tab, chance)
        elif offer["handle"] and offer["to"] and chance.random() < 0.5:
            tab.ask("drag", card=offer["handle"], to=offer["to"])
        else:
            tab.ask("offer", key=offer["key"], typed="1")


def check_on_the_headless_table(game, host):
    """The record's end is saved as a scenario, which is played through the save's own panel and cards."""
    name = host.do("scenario", game=1, step=10**6, name="It's: the end?")
    plan = plan_game(game)
    [scenario] = read_scenarios(plan, Problems(), [(name, game / name)])
    with prepared(plan, at_table=True) as setting:
        assert run_scenario(setting, scenario).problem is None
    expected = (game / name).read_text("utf-8").partition("expect:")[2]
    view = host.catch_up()["view"]
    assert (f"winners: [{', '.join(view['winners'])}]" in expected) == view["over"]
    for each in (each for each in view["counters"] if each["seat"] and each["value"] is not None):
        assert f"{each['seat']}.{each['name']}: {each['value']}\n" in expected
    return (game / name).read_text("utf-8")


@pytest.mark.slow
def test_a_game_with_moves_by_hand_undo_and_a_timer_ends_the_same_on_the_headless_table(fair):
    with room(fair, start=False) as at:
        host = at.host
        host.do("option", name="timed", value=True)
        host.do("start")
        host.until(lambda tab: "Time is up." in tab.log)
        host.do("drag", card=host.cards("hand@White")[0]["handle"], to="heap", by_hand=True)
        host.do("drag", card=host.cards("wares")[0]["handle"], to="booth@White#2", by_hand=True)
        host.do("flip", card=host.cards("cellar@White")[0]["handle"])
        host.do("shuffle", spot="wares")
        host.do("drag", card=host.cards("wares")[0]["handle"], to="hand@White", by_hand=True)
        host.do("piece", piece="cart@White#1", space="b2")
        host.do("counter", counter="coins", owner="White", value=3)
        while host.ask("tool", tool="undo")["refusal"]:
            pass  # The timer ran out just then.
        host.do("counter", counter="coins", owner="Red", value=6)
        host.until(lambda tab: tab["view"]["over"])
        text = check_on_the_headless_table(fair, host)
        assert "- wait: " in text
        assert "winners: [Red]" in text
    done = CliRunner().invoke(commands, ["test", str(fair)])
    assert (done.exit_code, done.output.strip()) == (0, "1 scenario passed, 0 failed.")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "options", "moves"),
    [
        ("skyport", {"goal": 5}, 400),
        ("traitor", {}, 100),
        ("duel", {}, 200),
        ("godgame", {"quick_start": True}, 15),
    ],
)
def test_a_recorded_game_ends_the_same_on_the_headless_table(tmp_path, name, options, moves):
    game = shutil.copytree(resources.GAMES / name, tmp_path / name, ignore=shutil.ignore_patterns(FOLDER))
    with room(game, friends=(), start=False) as at:
        for option, value in options.items():
            at.host.do("option", name=option, value=value)
        for offer in at.host.offers("deck")[1:2]:
            at.host.do("offer", key=offer["key"])
        at.host.do("start")
        play_some(at.host, moves, random.Random(1))
        at.host.until(lambda tab: tab["view"]["over"] or tab["you"]["awaited"])
        assert at.host["view"]["over"] or name == "godgame"
        check_on_the_headless_table(game, at.host)
