"""A page is told who played a card and who are partners, but only where everyone saw that."""

import pytest

from tests.web.play.fair import room

GAME = """
    format: 1
    name: Whist
    players: 4
    card_types: {card: {}}
    decks:
      deck: {cards: all}
    zones:
      trick: {slots: 4}
      ballot: {slots: 4, face: down}
    setup:
      - deal: 2
    turn:
      - phase: Play
        actions:
          play: {to: trick}
          vote: {do: play, to: ballot}
          count: {steps: [flip: {cards: ballot, face: up}]}
          show: {steps: [move: {cards: ballot, to: trick}]}
          mix: {steps: [move: {cards: trick, to: ballot}]}
"""


@pytest.fixture
def at(write_game, request):
    game = GAME + getattr(request, "param", "")
    root = write_game({"game.yaml": game, "cards/all.yaml": "- {name: Two, type: card, copies: 8}"})
    with room(root) as at:
        yield at


def players_of(at, zone):
    """As a spectator is told, for the cards that they can read."""
    return [card.get("played_by") for card in at.spectator.catch_up().cards(zone) if card["id"]]


def test_a_card_names_its_player_until_it_leaves_the_row(at):
    at.host.take("play")
    assert players_of(at, "trick") == ["White"]
    at.host.take("mix")
    at.host.do("tool", tool="undo")
    assert players_of(at, "trick") == ["White"]
    at.host.take("mix")
    at.host.take("show")
    assert players_of(at, "trick") == [None]


def test_so_does_one_that_is_dragged_there(at):
    at.host.take("vote")
    at.host.take("end")
    at.red.catch_up().do("drag", card=at.red.cards("hand@Red")[0]["handle"], to="trick#2")
    assert players_of(at, "trick") == ["Red"]


def test_a_card_that_was_played_face_down_never_does(at):
    at.host.take("vote")
    at.host.take("count")
    assert players_of(at, "ballot") == [None]
    at.host.take("show")
    assert players_of(at, "trick") == [None]


@pytest.mark.parametrize(
    ("at", "teams"), [("", []), ("    teams: 2", [["White", "Green"], ["Red", "Blue"]])], indirect=["at"]
)
def test_partners_are_those_that_the_rules_declare(at, teams):
    assert at.spectator["view"]["teams"] == teams
