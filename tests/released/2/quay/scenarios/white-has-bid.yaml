- name: White has bid
  recorded: true
  players: 2
  seed: 1
  act:
    - White: play lantern
    - White: play vase
    - White: equip rope
    - White: choose lantern
    - White: auction
    - White: choose 2
  expect:
    over: false
    White.coins: 3
    Red.coins: 3
    count(White.deck): 0
    count(Red.deck): 0
    White.booth: [lantern, vase]
    Red.booth: []
    count(White.gear): 1
    count(Red.gear): 0
    White.hand: [lantern, lantern]
    Red.hand: [rope, lantern, lantern, lantern, vase]
