"""An auction: targets that are numbers or words, and several turns in a round."""

import pytest

from tests.play.rig import Rig, rig_fixture, scenario_test
from tts_export import Match

GAME = """
    format: 1
    name: Auction
    players: 2
    card_types: {relic: {fields: {worth: {type: integer, title: Fame}}}}
    decks: {relics: {cards: all}}
    zones: {museum: {per: player, slots: 3, in_play: true}, block: {slots: 1}, discard: {}}
    counters:
      pearls: {per: player, start: 3, min: 0}
      bid: {label: Highest bid, resets: round}
      sealed: {per: player, show: hidden}
    variables:
      leader: {holds: player, label: Highest bidder, resets: round}
      passed: {holds: players, resets: round}
      call: {choices: [high, low], label: Call}
      guess: {choices: [high, low], per: player}
    turn:
      - phase: Dive
        actions:
          seal: {target: "range(1, 3)", steps: [set: {sealed: target}]}
          guess: {target: [high, low], steps: [set: {guess: target}]}
          bluff: {target: "range(1, 3)", steps: [{set: {bid: target}, when: sealed > 0}]}
          call: {target: "[high, low] where round == 1", steps: [set: {call: target}]}
          give: {target: "range(1, 3)", cost: {pearls: target}, steps: []}
          offer: {do: discard, target: "range(1, 3)", steps: [add: {bid: target}]}
      - phase: Auction
        only: player not in passed and player != leader
        until: count(passed) == count(players)
        can_end: false
        actions:
          raise:
            label: Bid
            target: range(bid + 1, pearls)
            steps: [set: {bid: target, leader: player}]
            ends: turn
          pass: {steps: [add: {passed: player}], ends: turn}
      - phase: Sold
        taken: once
        steps:
          - if: leader
            then:
              - say: "{leader} pays {quantity(bid, pearls)}."
              - add: {leader.pearls: first(block).worth}
"""
CARDS = """
    - {name: Clam, text: Worth nothing.}
    - {name: Compass, effects: {on_phase_start: [{add: pearls, when: phase == Dive}]}}
    - {name: Bell, effects: {on_turn_start: [{add: pearls}]}}
    - {name: Purse, effects: {on_round_start: [{add: pearls}]}}
"""
FILES = {"game.yaml": GAME, "cards/c.yaml": CARDS}
rig = rig_fixture(FILES)

test_auction = scenario_test("""
- name: the log gives a bid, and a quantity has its singular
  act: [P1: end, P2: end, P1: raise, reload, P1: choose 1, P2: pass]
  expect: {log: ["White: Bid (1).", White pays 1 pearl.], not_in_log: "White: Bid."}

- name: a bid needs a number that is left
  act:
    - P1: end
    - P2: end
    - P1: raise
    - P1: choose 3
    - P2: raise
      refused: "Bid is not possible: there is no number that you could choose."
    - P2: pass
  expect: {log: White pays 3 pearls.}

- name: a call needs a word that is left
  arrange: {round: 2}
  act: [{P1: call, refused: "Call is not possible: there is nothing that you could choose."}]

- name: the log gives a target that is shown or paid
  arrange: {P1.hand: [clam]}
  act: [P1: call, P1: choose low, P1: give, P1: choose 2, P1: offer clam, P1: choose 3]
  expect: {log: ["White: Call (low).", "White: Give (2).", White discards Clam., "White chooses: 3."]}

- name: the log gives no target that may be a secret
  act: [P1: bluff, P1: choose 2, P1: seal, P1: choose 2, P1: guess, P1: choose low]
  expect: {log: ["White: Bluff.", "White: Seal.", "White: Guess."], not_in_log: ["2", low]}

- name: each bid is a turn, but a phase and a round start once
  arrange: {P2.museum: [compass, bell, purse]}
  act:
    - {P1: end, expect: {P2.pearls: 5}}
    - P2: end
    - {P1: pass, expect: {P2.pearls: 6}}
    - {P2: pass, expect: {P2.pearls: 7}}
""")


@pytest.mark.parametrize(
    ("move", "remedy"),
    [
        ("raise 2", '; write "raise", and then "choose 2" as a move of its own'),
        ("pass 2", ', only ["Bid", "Pass"]'),
    ],
)
def test_a_scenario_is_told_how_to_give_a_target(rig, move, remedy):
    found = rig.run(f"- {{name: Try, act: [P1: end, P2: end, P1: {move}], expect: {{bid: 2}}}}")
    assert found == [f'scenarios/s.yaml:1: Try: White has no button for "{move}"{remedy}']


def test_the_notebook_reads_as_english(rig):
    lines = [line.strip() for text in rig.plan.rules.summary.values() for line in text.splitlines()]
    assert "Add yourself to the passed list." in lines
    assert "If there is a highest bidder:" in lines
    assert "Add the fame of the first card in the block to the highest bidder's pearls." in lines


@pytest.mark.parametrize(("remind", "marked"), [("", ["Carry out Clam"]), ("remind: [], ", [])])
def test_text_that_needs_no_reminder_is_not_offered_to_be_carried_out(tmp_path, remind, marked):
    game = GAME.replace("relic: {", "relic: {" + remind) + "    setup: [draw: {count: 4, to: active.museum}]"
    rig = Rig(tmp_path, {**FILES, "game.yaml": game.replace("slots: 3", "slots: 4")})
    offers = Match(rig.root).view("White")["offers"]
    assert [offer["label"] for offer in offers if offer["action"] == "by_hand"] == marked


def test_a_quantity_takes_the_forms_of_the_language_that_is_shown(tmp_path):
    game = GAME.replace("pearls: {per", "pearls: {forms: [perła, perły, pereł], per") + "    language: pl\n"
    game += '    setup: [say: "{quantity(1, pearls)}, {quantity(2, pearls)}, {quantity(5, pearls)}"]'
    match = Match(Rig(tmp_path, {**FILES, "game.yaml": game}).root)
    assert "1 perła, 2 perły, 5 pereł" in [message["text"] for message in match.messages(None)]
