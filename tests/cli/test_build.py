"""The check and build commands."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest
from click.testing import CliRunner

from tests.build.games import flat_game
from tts_export.cli.commands import commands
from tts_export.support.file_urls import file_url, url_below

TTS_EXPORT = [sys.executable, "-m", "tts_export"]
WITH_WARNING = "- {name: One, art: art/0.png}\n- {name: Spare, copies: 0}\n"
WARNING = "cards/cards.yaml:2: warning: Spare: copies is 0, so this card is left out"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and terminals")


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(commands, list(map(str, arguments)), catch_exceptions=False)


def test_build_says_what_it_made_and_how_to_play(write_game, run):
    game = write_game(flat_game(1) | {"cards/cards.yaml": WITH_WARNING})
    built = run("build", game / "game.yaml")
    assert (built.exit_code, built.stdout) == (0, "")
    assert built.stderr.splitlines()[:5] == [
        WARNING,
        "Built Tiny: 1 card in 1 deck, with 1 warning.",
        f"  Save:   {Path('output/tiny/tiny.json')}",
        f"  Table:  {Path('output/tiny/table.png')}",
        f"  Decks:  {Path('output/tiny/objects')}",
    ]
    assert "copy tiny.json and tiny.png to" in built.stderr
    assert "Upload All" in built.stderr

    again = run("build", game / "game.yaml", "--json")
    assert again.stderr.splitlines()[:2] == [WARNING, "Tiny is up to date: 1 card in 1 deck, with 1 warning."]
    result = json.loads(again.stdout)
    assert (result["ok"], result["save"], result["written"]) == (
        True,
        str(Path("output/tiny/tiny.json").resolve()),
        [],
    )


def test_check_fails_on_warnings_only_if_strict(write_game, run):
    game = write_game(flat_game(1) | {"cards/cards.yaml": WITH_WARNING})
    lenient, strict = run("check", game), run("check", game, "--strict", "--json")
    assert (lenient.exit_code, strict.exit_code) == (0, 1)
    assert lenient.stderr == f"{WARNING}\nChecked Tiny: 1 card in 1 deck. 1 warning.\n"
    problem = {"severity": "warning", "file": "cards/cards.yaml", "line": 2, "tab": "", "subject": "Spare"}
    assert json.loads(strict.stdout) == {
        "ok": False,
        "name": "Tiny",
        "cards": 1,
        "decks": 1,
        "problems": [problem | {"message": "copies is 0, so this card is left out"}],
    }


@pytest.mark.parametrize(
    ("command", "last"), [("check", "1 error."), ("build", "1 error. Nothing was built.")]
)
def test_a_missing_game_exits_1_with_json_too(run, command, last):
    result = run(command, "nowhere", "--json")
    assert result.exit_code == 1
    assert result.stderr == f"nowhere: there is no such folder or file; check the spelling\n{last}\n"
    assert json.loads(result.stdout)["ok"] is False


@pytest.mark.parametrize(
    "arguments",
    [
        "biuld x",
        "build",
        "check x --fast",
        "build x --base-url example.com",
        "build x --base-url https://a.b/?c",
    ],
)
def test_wrong_usage_exits_2(run, arguments):
    assert run(*arguments.split()).exit_code == 2


def test_local_urls_are_as_tts_writes_them():
    windows = url_below(file_url(PureWindowsPath(r"F:\My Documents\é")), "images/a.png")
    assert windows == r"file:///F:\My Documents\é\images\a.png"
    assert url_below(file_url(PureWindowsPath("F:/")), "a.png") == r"file:///F:\a.png"
    assert url_below(file_url(PurePosixPath("/Users/me/#1")), "a/b.png") == "file:////Users/me/#1/a/b.png"


def test_any_name_can_be_printed_on_a_console_that_is_not_utf8(write_game):
    game = write_game(flat_game(1) | {"cards/cards.yaml": WITH_WARNING.replace("Spare", "山é")})
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run([*TTS_EXPORT, "check", game, "--json"], env=environment, capture_output=True)
    assert done.stderr.decode("cp1252").splitlines()[0] == WARNING.replace("Spare", "\\u5c71é")
    assert json.loads(done.stdout.decode("ascii"))["problems"][0]["subject"] == "山é"


@pytest.mark.slow
@posix_only
def test_a_terminal_shows_progress_and_ctrl_c_leaves_nothing(write_game, tmp_path):
    many = "".join(f"- {{name: Card {number}, art: art/0.png}}\n" for number in range(3000))
    game = write_game(flat_game(1) | {"cards/cards.yaml": many})
    screen, terminal = os.openpty()
    process = subprocess.Popen(
        [*TTS_EXPORT, "build", game, "-o", tmp_path / "out"],
        stderr=terminal,
        env=os.environ | {"TERM": "xterm"},
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    os.close(terminal)
    seen, deadline = b"", time.monotonic() + 120
    while b"of 3,001" not in seen and time.monotonic() < deadline:
        seen += os.read(screen, 4096)
    os.killpg(process.pid, signal.SIGINT)
    while b"Interrupted." not in seen:
        seen += os.read(screen, 4096)
    assert process.wait() == 130
    os.close(screen)
    assert b"Drawing cards" in seen
    assert b"Traceback" not in seen
    assert not (tmp_path / "out").exists()
