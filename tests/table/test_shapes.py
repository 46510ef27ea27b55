from tests.play.rig import Rig
from tests.table.market import Market

GAME = """
    format: 1
    name: Shaped
    players: 2
    card_types: {card: {}, disc: {template: round}}
    decks: {main: {cards: {type: card}}, discs: {cards: {type: disc}}}
    zones: {bin: {}}
    turn:
      - phase: Play
        actions:
          mix:
            steps:
              - move: {cards: main + discs, to: bin}
              - shuffle: bin
"""


def test_a_pile_of_two_shapes_loses_no_card_and_is_not_called_shuffled(tmp_path):
    cards = "- {name: Flat, type: card, copies: 2}\n- {name: Coin, type: disc, copies: 2}"
    market = Market(Rig(tmp_path, {"game.yaml": GAME, "cards/c.yaml": cards}))
    market.white.press("Mix")
    assert sorted(market.pile("bin")) == ["Coin", "Coin", "Flat", "Flat"]
    assert "Bin could not be shuffled; please shuffle it by hand." in market.table.chat
