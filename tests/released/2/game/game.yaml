format: 1
name: Fair
players: {min: 2, max: 4}
card_types:
  goods: {fields: {cost: integer, points: integer}}
decks:
  market: {cards: all, shuffle: false}
zones:
  shelf: {per: player, slots: 2}
  safe: {per: player, slots: 1, face: down}
counters:
  coins: {per: player, start: 3, min: 0}
  score: {per: player}
  wear: {per: card, min: 0}
shops:
  stall:
    deck: market
    slots: 3
    price: card.cost
    currency: coins
    after_buy:
      - add: {counter: score, amount: card.points}
turn:
  - phase: Income
    steps:
      - add: {counter: coins, amount: 1 + round // 3}
  - phase: Market
    actions:
      buy: {shop: stall, limit: 1}
      play: {to: shelf}
      stash: {do: play, to: safe}
end:
  when: round > 3
  winner: {most: score}
