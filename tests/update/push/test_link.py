"""The sockets, what comes over them, and the command."""

import json
import queue
import socket

import pytest
from click.testing import CliRunner

from tests.table.market import GAME, Market
from tts_export import InputError
from tts_export.cli import report
from tts_export.cli.commands import commands
from tts_export.cli.push import pushing
from tts_export.headless.editor import EditorPort
from tts_export.script.bundle import bundle
from tts_export.support import resources
from tts_export.update.push import session
from tts_export.update.push.console import read_line
from tts_export.update.push.link import Link, Ports, Reader, chosen_ports

OWN = """
    -- The game's own Lua.
    rules.step("trip", {
      run = function()
        error("stumbled")
      end,
    })
"""


def run(rig, *arguments):
    folder = str(rig.root.parent / "built")
    return CliRunner().invoke(commands, ["push", str(rig.root), "--build-folder", folder, *arguments])


@pytest.mark.parametrize("size", [1, 2, 7, 1000])
def test_messages_may_be_split_anywhere_and_joined(size):
    messages = [{"messageID": 2, "message": text} for text in ('}{"', "é語😀\\", "")]
    data = ("\ufeff" + "\r\n".join(json.dumps(each, ensure_ascii=False) for each in messages) + "{").encode()
    reader = Reader()
    assert [
        each for at in range(0, len(data), size) for each in reader.feed(data[at : at + size])
    ] == messages


def test_a_connection_that_stalls_or_sends_rubbish_holds_up_no_other(ports):
    heard = queue.SimpleQueue()
    link, address = Link(Ports(*ports), heard.put), ("127.0.0.1", ports[1])
    try:
        with socket.create_connection(address) as slow, socket.create_connection(address) as other:
            with socket.create_connection(address) as broken:
                broken.sendall(b"\xff[1] {nonsense}")
            slow.sendall(b'{"a": ')
            other.sendall(b'{"b": 1}{"c": 2}')
            assert [heard.get(timeout=30) for _ in "bc"] == [{"b": 1}, {"c": 2}]
            slow.sendall(b"3}")
            assert heard.get(timeout=30) == {"a": 3}
    finally:
        link.close()


@pytest.mark.parametrize("setting", ["1", "a,b", "5,5", "0,1", "1,70000", "1,2,3"])
def test_the_ports_must_be_two(monkeypatch, setting):
    monkeypatch.setenv("TTS_EXPORT_PORTS", setting)
    with pytest.raises(InputError, match="is not two different ports"):
        chosen_ports()


def test_errors_are_placed_in_the_files_that_they_came_from():
    script = "-- Someone's own line.\n" + bundle(["support.text"], {}, {'rules/é "x".lua': "\nboom()"}, "")
    lines = script.split("\n")
    ours = (resources.LUA / "support/text.lua").read_text(encoding="utf-8").split("\n").index(
        "return text"
    ) + 1

    def placed(*texts, guid="-1"):
        error = "".join(f"chunk_3:({lines.index(text) + 1},4-8): " for text in texts) + "no"
        return str(
            read_line({"messageID": 3, "error": error, "guid": guid, "errorMessagePrefix": "Die: "}, script)
        )

    assert placed("boom()") == placed("return text", "boom()") == 'rules/é "x".lua:2: no'
    assert placed("return text") == f"lua/support/text.lua:{ours}: no"
    assert placed(lines[0]) == "Global:1: no"
    assert placed(lines[0], guid="abc123") == "Tabletop Simulator: Die: chunk_3:(1,4-8): no"


def test_it_says_if_tts_is_absent_or_silent_or_an_editor_holds_the_port(rig, ports, monkeypatch):
    result = run(rig, "--json")
    assert (result.exit_code, json.loads(result.stdout)["ok"]) == (1, False)
    assert result.stderr.splitlines() == [
        "Tabletop Simulator: it is not running, or has no game open; start it, and load the game",
        "1 error. The push stopped.",
    ]
    with socket.create_server(("127.0.0.1", ports[1])):
        assert f"another program is listening to it on port {ports[1]}; close the editor" in run(rig).stderr
    monkeypatch.setattr(session, "_FIRST_ANSWER_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", ports[0])):
        assert "it does not answer; load the game as its host" in run(rig).stderr


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda message: message | {"scriptStates": []}, "it has no game open; load Fair first"),
        (lambda message: json.loads(json.dumps(message).replace("\\u00e9", "?")), "it garbles text"),
    ],
)
def test_odd_answers_stop_a_push(rig, ports, change, said):
    class Odd(EditorPort):
        def send(self, message):
            super().send(change(message))

    with Odd(Market(rig, start=False).table, *ports):
        result = run(rig)
    assert result.exit_code == 1
    assert said in result.stderr


@pytest.mark.slow
def test_watching_waits_for_tts_and_then_shows_its_prints_and_errors(rig, ports, monkeypatch):
    market, lines = Market(rig), queue.SimpleQueue()
    echo = report.click.secho
    monkeypatch.setattr(report.click, "secho", lambda line, **_: lines.put(line))

    def next_from_tts():
        while not (line := lines.get(timeout=30)).startswith("TTS> "):
            pass
        return line

    with pushing(rig.root, rig.root.parent / "built", None, False, "") as push:
        assert not push()
        with EditorPort(market.table, *ports, set_script="shows") as tts:
            rig.write("game.yaml", GAME.replace("after_buy:\n", "after_buy:\n          - trip: {}\n"))
            rig.write("rules/own.lua", OWN)
            assert push()
            rig.write("rules/own.lua", "\n    -- Another line." + OWN)
            assert push()
            with tts.lock:
                market.table.evaluate('print("é\\27[2J\\nBuilt")')
                market.white.player.click(market.white.button("Buy Bell"))
            assert [next_from_tts() for _ in range(3)] == [
                "TTS> é\\x1b[2J",
                "TTS> Built",
                "TTS> rules/own.lua:5: stumbled",
            ]
    monkeypatch.setattr(report.click, "secho", echo)
    with EditorPort(market.table, *ports):
        result = run(rig, "--json")
    assert (result.exit_code, json.loads(result.stdout)["script"]) == (0, False)
