"""What the rules refuse, what a price comes to, and what a refusal must not give away."""

import pytest

from tests.play.rig import rig_fixture, scenario_test

rig = rig_fixture(
    {
        "game.yaml": """
            format: 1
            name: Pawnshop
            players: 2
            card_types:
              ware: {fields: {cost: integer}}
            decks:
              wares: {cards: all, when_empty: {reshuffle: discard}}
            zones:
              discard: {}
            counters:
              coins: {per: player}
              credit: {per: player, min: -2}
              luck: {per: player}
            options:
              calm: {default: false, conflicts: [stormy]}
              stormy: {default: false}
            shops:
              stall:
                deck: wares
                slots: 2
                open: 0 if round == 5 else 2
                price: card.cost - round + 1
                currency: coins
                blind: 1
            turn:
              - phase: Market
                actions:
                  buy: {shop: stall}
                  order: {do: buy, shop: stall, cost: {coins: 2}}
                  bargain: {do: buy, shop: stall, when: card.cost < 3, refusal: That is no bargain.}
                  borrow: {cost: {credit: 2}, steps: [{add: coins}]}
                  bid: {steps: [{choose_number: 90, min: 10, as: bid}, {say: "Bid {bid}."}]}
                  sign: {steps: [{type_text: Your name, as: signature}, {say: "Signed {signature}."}]}
                  pray: {steps: [{add: luck}]}
                  clear: {steps: [{refresh: stall}]}
        """,
        "cards/cards.yaml": """
            - {name: Tea, cost: 2, copies: 6}
            - {name: Silk, cost: 5, copies: 6}
        """,
    }
)

test_prices = scenario_test("""
- name: a typed number is not taken for part of a label
  act: [P1: bid, P1: choose 9, P1: choose 11]
  expect: {log: Bid 11.}
- name: two costs in one counter are summed
  arrange: {stall: [tea, tea], P1.coins: 3}
  act:
    - {P1: order tea, refused: Tea costs 4 coins; you have 3.}
    - arrange: {P1.coins: 4}
    - P1: order tea
  expect: {P1.coins: 0, P1.hand: [tea]}

- name: a counter pays down to its min
  act:
    - P1: borrow
    - {P1: borrow, refused: true}
  expect: {P1.credit: -2, P1.coins: 1}

- name: a price below nothing pays nothing out
  arrange: {stall: [tea, tea], round: 4}
  act: [{P1: buy tea}]
  expect: {P1.coins: 0, P1.hand: [tea]}
""")

test_shops = scenario_test("""
- name: a condition judges a card on show, and cannot see a blind one
  arrange: {stall: [silk, silk], top(wares): [silk], P1.coins: 9}
  act:
    - {P1: bargain silk, refused: That is no bargain.}
    - P1: bargain top card
  expect: {P1.hand: [silk], P1.coins: 8}

- name: a shop whose deck has run out reshuffles it
  arrange: {stall: [tea, tea], discard: [silk, silk], wares: [], P1.coins: 2}
  act: [{P1: buy tea}]
  expect: {stall: [silk, tea], wares: [silk], discard: []}

- name: a closed slot sells nothing
  arrange: {stall: [tea, tea], P1.coins: 9, round: 5}
  act: [{P1: buy tea, refused: That slot is not open.}]
  expect: {P1.hand: []}
""")

test_numbers = scenario_test("""
- name: a comparison tells equal from less
  expect: {round < 1: false, round < 2: true, round > 1: false, round >= 1: true}
""")


def started(rig, seed=1, **zones):
    match = rig.memory.open(2, seed)
    match.start({})
    match.arrange([{"zone": ["zone", name], "cards": cards} for name, cards in zones.items()])
    return match


def labels(match, start):
    return [button.label for button in match.buttons("White") if button.label.startswith(start)]


def press(match, start, typed=""):
    buttons = enumerate(match.buttons("White"))
    match.press("White", next(at for at, button in buttons if button.label.startswith(start)), typed)


def test_a_refreshed_shop_is_dealt_from_a_shuffled_deck(rig):
    def after_clearing(seed):
        match = started(rig, seed, stall=["tea", "tea"], wares=["silk", "silk"])
        press(match, "Clear")
        return tuple(labels(match, "Buy"))

    assert len({after_clearing(seed) for seed in range(1, 11)}) > 1


def test_a_shops_new_deck_is_shuffled(rig):
    def after_buying(seed):
        match = started(rig, seed, stall=["tea", "tea"], discard=["tea", "silk", "tea", "silk"], wares=[])
        match.host("mode")
        press(match, "Buy Tea")
        return tuple(labels(match, "Buy"))

    assert len({after_buying(seed) for seed in range(1, 11)}) > 1


def test_a_closed_shop_sells_no_blind_card(rig):
    match = started(rig)
    assert labels(match, "Buy the top card")
    for seat in ["White", "Red"] * 4:
        match.press(seat, len(match.buttons(seat)) - 1)
    assert match.status().round == 5
    assert not labels(match, "Buy the top card")


@pytest.mark.parametrize(("beyond", "end"), [("9", "10"), ("91", "90")])
def test_a_typed_number_may_be_at_the_end_of_its_range_but_not_beyond(rig, beyond, end):
    match = started(rig)
    press(match, "Bid")
    press(match, "OK", beyond)
    assert match.said[-1] == ("Type a whole number from 10 to 90.", "White")
    press(match, "OK", end)
    assert match.said[-1] == (f"Bid {end}.", None)


def test_empty_text_is_no_answer(rig):
    match = started(rig)
    press(match, "Sign")
    press(match, "OK")
    assert match.said[-1] == ("Type an answer first.", "White")
    press(match, "OK", "Ann")
    assert match.said[-1] == ("Signed Ann.", None)


def test_options_that_conflict_keep_the_game_from_starting(rig):
    match = rig.memory.open(2, 1)
    match.start({"calm": 1, "stormy": 1})
    assert match.said[-1] == ("Calm and Stormy cannot both be on.", "White")
    match.start({"calm": 1})
    assert match.status().stage == "playing"


def test_the_host_cannot_allow_what_was_refused_in_an_earlier_phase(rig):
    match = started(rig, stall=["silk", "silk"])
    press(match, "Buy Silk")
    match.host("skip")
    match.host("allow")
    assert match.said[-1] == ("Nothing has been refused.", "White")


def test_undo_goes_back_eight_actions(rig):
    match = started(rig)
    for _ in range(9):
        press(match, "Pray")
    for _ in range(8):
        match.undo("White")
    assert match.said[-1] == ("White undoes White's Pray.", None)
    match.undo("White")
    assert match.said[-1] == ("There is nothing to undo.", "White")
