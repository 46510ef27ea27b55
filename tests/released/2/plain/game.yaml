format: 1
name: Plain
table: {mats: false}
card_types: {card: {}}
decks: {main: {cards: all}}
