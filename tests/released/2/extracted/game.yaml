# yaml-language-server: $schema=.schemas/game.schema.json
format: 1
name: Old Mod

card_types:
  card:
    label: Card
    template: standard

decks:
  spells:
    label: Spells
    cards: {tag: spells}
    back: art/imp.jpg
