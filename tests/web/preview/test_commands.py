"""preview and build --watch, from the terminal."""

import re
import signal
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest
from click.testing import CliRunner

from tests.build.games import card_ids, cards, flat_game
from tts_export.build.watch import Watcher
from tts_export.cli import report
from tts_export.cli.commands import commands


def run(*arguments):
    result = CliRunner().invoke(commands, [*map(str, arguments)], catch_exceptions=False)
    return result.exit_code, re.sub(r"\d\d:\d\d:\d\d ", "", result.stderr).splitlines()


def test_watch_builds_after_each_save_but_not_after_its_own_files(write_game, monkeypatch):
    game = write_game(flat_game(1))
    monkeypatch.chdir(game)
    saves, built, wait = (
        [cards([0]) + "- {name: Half, art: art/1.png, cop: 2}\n", cards(range(2))],
        [],
        Watcher.wait,
    )

    def save_and_wait(watcher):
        assert watcher.changed() == set()
        built.append([*card_ids(game / "output/tiny/tiny.json")])
        if not saves:
            raise KeyboardInterrupt
        (game / "cards/cards.yaml").write_text(saves.pop(0), encoding="utf-8")
        wait(watcher)

    monkeypatch.setattr(Watcher, "wait", save_and_wait)
    code, lines = run("build", ".", "--watch")
    waiting = "Waiting for a save. Press Ctrl-C to stop."
    assert (code, lines[0]) == (0, "Built Tiny: 1 card in 1 deck.")
    assert lines[lines.index(waiting) + 1 :] == [
        'cards/cards.yaml:2: Half: unknown field "cop"; did you mean "copies"?',
        "1 error. Nothing was built.",
        waiting,
        "Built Tiny: 2 cards in 1 deck.",
        waiting,
        "Stopped.",
    ]
    assert built == [["Card 0"], ["Card 0"], ["Card 0", "Card 1"]]


def test_a_save_during_a_build_is_not_lost(write_game):
    game = write_game(flat_game(1))
    watcher = Watcher(game)
    (game / "game.lock").write_text("ours", encoding="utf-8")
    (game / "art/0.png").unlink()
    watcher.overlook(watcher.root / "game.lock", watcher.root.parent)
    assert watcher.changed() == {watcher.root / "art/0.png"}


@pytest.mark.parametrize("command", [["preview", "--no-open"], ["build", "--watch"]])
def test_a_folder_that_is_no_game_is_not_watched(tmp_path, command):
    message = f'{tmp_path.as_posix()}: this folder has no game.yaml; start a game with "tts-export new"'
    assert run(*command, tmp_path) == (1, [message, "1 error."])


def test_watch_has_no_one_result_to_print(tmp_path):
    code, lines = run("build", tmp_path, "--watch", "--json")
    assert (code, lines[-1]) == (2, "Error: --json prints one result, so it can't be used with --watch.")


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_preview_prints_its_address_and_the_problems_and_stops_at_ctrl_c(write_game):
    game = write_game(flat_game(1))
    # A test runner in the background ignores SIGINT, and its children would too.
    program = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); "
        "from tts_export.cli import main; main()"
    )
    command = [sys.executable, "-c", program, "preview", game, "--no-open", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", process.stderr.readline())[0]
            assert process.stderr.readline().endswith(f" {report.tally([])}.\n")
            with build_opener(ProxyHandler({})).open(address) as response:
                assert b"<title>Preview</title>" in response.read()
            process.send_signal(signal.SIGINT)
            assert (process.wait(30), process.stderr.read()) == (0, "Stopped.\n")
        finally:
            process.kill()
