"""The manual has all of `Match`, and every key of what it gives."""

import inspect

import pytest

from tests.docs.pages import examples, page, quoted
from tests.headless.test_manual import call
from tts_export import Match, new_game
from tts_export.support import resources

TEXT = page("reference/match.md")


def keys(value):
    if isinstance(value, dict):
        return {*value}.union(*map(keys, value.values()))
    return set().union(*map(keys, value)) if isinstance(value, list) else set()


def test_every_member_is_there_with_its_arguments():
    members = {name: getattr(Match, name) for name in vars(Match) if not name.startswith("_")} | {
        "Match": Match
    }
    for name, member in members.items():
        assert f"`{call(name, member) if inspect.isroutine(member) or member is Match else name}`" in TEXT


def test_every_key_is_there():
    match = Match(resources.GAMES / "faith-reason-fear")
    said = [message | {"values": {}} for message in match.messages(None)]
    assert keys([match.view(match.seats[0]), said]) - quoted(TEXT) == set()


@pytest.mark.slow
def test_the_example_plays_to_the_end(tmp_path, monkeypatch, capsys):
    new_game(tmp_path / "my-game", bundled="glory-carrier")
    monkeypatch.chdir(tmp_path)
    exec(examples("reference/match.md", "python")[0], {})
    assert capsys.readouterr().out.startswith("['")
