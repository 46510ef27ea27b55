import pytest

from tts_export.support import resources

GAME = """\
# A comment that the copy keeps.
format: 1
name: Skyport
card_types:
  ship: {fields: {cost: {type: integer, minimum: 0}, hull: stat}, required: [cost]}
  crew:
decks:
  main: {cards: all, per: player}
counters:
  coins: {per: player, start: 3}
components:
  dice: {kind: die}
table: {kind: round}
"""


@pytest.fixture
def bundled(write_game, monkeypatch, tmp_path):
    """One bundled game of our own, in place of the real ones."""
    files = {"game.yaml": GAME, "cards/ships.yaml": "- {name: Kite, type: ship, cost: 1}\n", "game.lock": ""}
    (tmp_path / "bundled").mkdir()
    write_game(files).rename(tmp_path / "bundled/skyport")
    monkeypatch.setattr(resources, "GAMES", tmp_path / "bundled")
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path / "work"
