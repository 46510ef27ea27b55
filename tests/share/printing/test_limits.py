"""What is too much to print."""

import pytest
from click.testing import CliRunner

from tests.share.printing.paper import banded_game, card
from tts_export.cli.commands import commands


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(commands, ["print", "game", *words], catch_exceptions=False)


@pytest.mark.parametrize(
    ("most", "too_much", "message"),
    [
        ("--players 10", "--players 11", "the number of players must be from 1 to 10"),
        ("--offset -10 0", "--offset -11 0", "the offset must be two lengths, each within 10 mm of 0"),
    ],
)
def test_an_option_may_reach_its_limit_but_not_pass_it(write_game, run, most, too_much, message):
    write_game(banded_game(card(0)))
    refused = run(*too_much.split())
    assert (refused.exit_code, message in refused.stderr) == (2, True)
    assert run(*most.split()).exit_code == 0
