format: 1
name: Faith, Reason, Fear
description: >
  A game of pure skill on a round board, for two or three. Faith overcomes Fear, Fear overcomes Reason, and
  Reason overcomes Faith. Whoever is left with only one of the three is out. After an untitled rules sheet by
  an unknown author; the board, the words and the art are ours.
players: {min: 2, max: 3}

icons:
  faith: dove
  reason: scale-balanced
  fear: eye

card_types:
  guide:
    template: guide
    remind: []
    fields:
      color: string
      sign: string
      captures: string
      captured_by: string
      for_players: {type: integer, minimum: 2, maximum: 3, title: Players}
    required: [text, sign, captures, captured_by]

decks:
  guides: {cards: all, per: player, shuffle: false, back: guide_back}

zones:
  reference: {per: player, slots: 3, label: How the pieces move}

components:
  circle:
    kind: board
    label: The board
    spaces: {rings: 6, spokes: 24, colors: ["#efe4c8", "#4a4586"]}
    size: 36
    color: "#231f4a"
    template: circle
    position: [0, 0]
  # Each player's pieces line up in this order, clockwise: a spoke to a kind, from the outer ring inwards.
  faith:
    <<: &piece {kind: token, per: player, count: 3, board: circle, template: piece}
    label: Faith
    description: Slides along a diagonal. Captures Fear.
    art: dove
    size: 1.35
  reason:
    <<: *piece
    label: Reason
    description: Leaps to the other colour. Captures Faith.
    art: scale-balanced
    shape: hex
    size: 1.5
  fear:
    <<: *piece
    label: Fear
    description: Slides round its ring, or along its spoke. Captures Reason.
    art: eye
    shape: rounded
    size: 1.2

table:
  # Each player then sits behind their own pieces.
  sizes: [2, 3]
  kind: custom_square
  sky: cathedral
  title: ""
  color: "#15122e"
  cloth: "#2b2550"
  player_rows:
    - [faith, reason, fear, reference, guides]

options:
  first:
    label: Who moves first
    help: The players settle it with a vote, or chance does, or the first seat clockwise from White starts.
    choices: [vote, chance, first seat]
    default: vote
  patience:
    label: Draw after quiet moves
    help: The game is drawn when each player has had this many moves without a capture.
    default: 100
    min: 1
    max: 500

counters:
  kinds: {per: player, label: Kinds left, start: 3, min: 0, max: 3}
  quiet_moves: {show: hidden}
  objections: {show: hidden}

constants:
  # Reason's leap, by how many players start: its length, and how often it may turn.
  leap: {2: 5, 3: 3}
  least_turns: {2: 0, 3: 1}
  most_turns: {2: 2, 3: 1}
  # How many times more a bot likes a capture than a quiet move.
  bot_appetite: 1000

formulas:
  still_in: players where it.kinds > 1

setup:
  - line_up
  - for_each: players
    steps:
      - move: guides where it.for_players == 0 or it.for_players == count(players)
        to: reference
        quiet: true
  - vote: {prompt: "Who moves first?", among: players}
    as: voted
    when: options.first == "vote"
  - pick_random: players
    as: drawn
    when: options.first == "chance"
  - next_turn: voted if voted else drawn
    when: options.first != "first seat"

turn:
  - phase: Move
    when: kinds > 1
    steps:
      - add: quiet_moves
      - if: not can_move(player)
        then:
          - say: "{player} has no legal move, and passes."
          - end_phase
    actions:
      move: {do: move_piece, quiet: true, ends: turn}
      offer_draw:
        label: Offer a draw
        limit: 1
        weight: 0
        steps:
          - set: {objections: 0}
          - for_each: others where it.kinds > 1
            name: rival
            steps:
              - choose_option: "{player} offers a draw."
                by: rival
                when: objections == 0
                options:
                  Play on:
                    - add: objections
                    - say: "{rival} plays on."
                  Accept the draw: []
          - if: objections == 0
            then:
              - say: The players agree to a draw.
              - end_game
    can_end: false
    after:
      - count_kinds

triggers:
  - on: capture
    steps:
      - set: {quiet_moves: 0}
  - on: change
    counter: kinds
    when: kinds == 1 and amount < 0
    steps:
      - say: "{player} has only one kind of piece left, and is out."
  - on: turn_end
    when: next.kinds <= 1
    steps:
      - next_turn: next.next

end:
  - when: count(still_in) <= 1
    winner: still_in
  - when: quiet_moves >= options.patience * count(still_in)
    at: turn_end
    steps:
      - say: "Nothing has been captured in {options.patience} moves each, so the game is drawn."
