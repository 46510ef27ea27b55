"""Games whose cards are quick to draw, since every push draws those that have changed."""

from tests.table import market

BARE = "format: 1\nlayers:\n  words: {text: '%s', left: 5, top: 5, right: 5, bottom: 5}\n"
FILES = {
    **market.FILES,
    "templates/standard.yaml": BARE % "{name} {cost}",
    "templates/back.yaml": BARE % "Back",
}
# A game with no rules, and no cards yet.
PLAIN = {
    "game.yaml": "format: 1\nname: Tiny\ntable: {mats: false}\n"
    "card_types: {card: {}}\ndecks: {main: {cards: all}}\n",
    "templates/standard.yaml": BARE % "{name} {text}",
    "templates/back.yaml": BARE % "Back",
}
