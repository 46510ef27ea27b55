format: 1
name: Quay
language: en
players: 2
round_name: Tide
pictures: {quality: light, emblems: varied, reminders: true}
keywords:
  Fragile: {help: It breaks when it is sold., also: [Brittle]}
card_types:
  ware:
    fields:
      cost: {type: integer, minimum: 0}
      origin: {show: tooltip}
  tackle: {}
columns: {Ware: name, Price: cost, Notes: ignore}
join_columns:
  text: ["{Effect}", "{Trait}"]
rename_values:
  type: {Goods: ware}
skip_rows: {Status: [cut]}
convert_html: true
submissions:
  types: {ware: Something to trade.}
  second_face: false
  finished_picture: false
  most_waiting: 50
  required: {cost: [ware]}
decks:
  pool: {cards: all, endless: true}
  deck:
    per: player
    shuffle: false
    built_from: pool
    lists:
      Traders: {lantern: 3, rope: 1, vase: 1}
    requires:
      "A deck has 5 cards; yours has {count(deck)}.": count(deck) == 5
zones:
  booth: {per: player, slots: 2}
  gear: {per: player, under: booth}
components:
  yard: {kind: board, spaces: {columns: 2, rows: 2}}
  cart: {kind: token, per: player, board: yard}
  wind: {kind: die, faces: [calm, gale]}
counters:
  coins: {per: player, start: 3, min: 0, forms: [coin, coins]}
  wear: {per: card}
constants: {goal: 20}
variables:
  bidder: {holds: player, label: Bidder}
formulas:
  spare: min(coins, 5)
steps:
  pay(price):
    - add: {coins: -price}
events: [sale]
placeholders: {few: 1..5}
phrases:
  Gain {few} coins.: [add: {coins: few}]
modifiers:
  - {modify: cost, by: 1, when: subject.id == lantern}
by_hand:
  tools:
    scuff: {label: Scuff a ware, target: booth, steps: [add: {target.wear: 1}]}
setup:
  - for_each: players
    steps: [draw: {count: 5, from: deck}]
turn:
  - phase: Trade
    actions:
      play: {to: booth, only: card.type == ware}
      equip: {do: play, to: gear, target: booth, only: card.type == tackle}
      auction:
        steps:
          - set: {bidder: player}
          - roll_die: wind
          - for_each: booth
            name: lot
            steps: [add: {lot.wear: 1}]
          - together: players
            steps:
              - {choose_number: {max: spare, prompt: "How many coins do you bid?"}, as: bid}
              - pay: bid
          - tip
          - emit: sale
end:
  when: any(players where it.coins >= goal)
  winner: {most: coins}
