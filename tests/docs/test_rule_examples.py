"""Each example of the rules' language compiles, in a game that has the names that it uses."""

import pytest
import yaml

from tests.docs.pages import examples
from tts_export import check_game

GAME = """
format: 1
name: Example
players: 4
card_types:
  unit: &fields
    fields:
      suit: {enum: [clubs, diamonds, hearts, spades]}
      rank: string
      guard: boolean
      number: integer
      value: integer
      cost: integer
      attack: integer
  spell: *fields
decks: {deck: {cards: all}}
zones: {discard: {}, trick: {slots: 4}, won: &own {per: player}, farm: *own, field: {per: player, slots: 3}}
counters: {bid: {}, mana: {per: player}, coins: {per: player}, tired: {per: card}}
variables:
  trump: text
  dealer: player
  leader: player
  passed: players
  approved: boolean
  role: {per: player, choices: [loyal, traitor]}
  poisoned: {per: player, holds: boolean}
formulas: {power: card.number}
steps:
  draw_up_to(size): [draw: size]
  first_trump(cards): [return: first(cards)]
turn: [{phase: Main, actions: {cast: {do: play, to: field, steps: []}}}]
"""
# So that what an example defines is used, and so checked.
USES = {
    "led": "say: '{led} {power} {holding(led)}'",
    "points(cards)": "say: '{points(hand)}'",
    "draw_up_to(size)": "[draw_up_to: 1, first_trump: hand]",
    "worth": "say: '{worth(card.rank)}'",
}
PAGES = ("rules/names.md", "rules/order-of-play.md", "rules/secrets.md", "rules/by-hand.md")
EXAMPLES = [text for page in PAGES for text in examples(page, "yaml")]
EXAMPLES += [
    text for text in examples("reference/rules.md", "yaml") if "requires" in text or "modify" in text
]


def load(text):
    return yaml.load(text, yaml.BaseLoader)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda text: text.partition(":")[0].strip("- "))
def test_it_compiles(write_game, example):
    game, card, given = load(GAME), {"name": "Counterspell", "type": "spell"}, load(example)
    actions = game["turn"][0]["actions"]
    if isinstance(given, list):
        (game["turn"] if "phase" in given[0] else actions["cast"]["steps"]).extend(given)
    for key, value in given.items() if isinstance(given, dict) else ():
        for use in (load(USES[name]) for name in USES if isinstance(value, dict) and name in value):
            actions["cast"]["steps"] += use if isinstance(use, list) else [use]
        target = card if key == "effects" else game["turn"][0] if key == "actions" else game
        target[key] = target[key] | value if isinstance(target.get(key), dict) else value
    files = {"game.yaml": yaml.safe_dump(game, sort_keys=False), "cards/a.yaml": yaml.safe_dump([card])}
    problems = check_game(write_game(files)).problems
    assert [str(problem) for problem in problems if problem.severity == "error"] == []
