"""A small game with words of every kind, and a translator's hands."""

from dataclasses import replace

from tts_export.build.compiled import compile_game
from tts_export.build.translate import translate
from tts_export.source.po_file import po_text, read_po
from tts_export.support.problems import Problems

GAME = """\
format: 1
name: Bazaar
players: 2
icons: {coin: coins}
keywords:
  Scrap: {help: Remove it from the game.}
card_types:
  good:
    fields:
      cost: integer
      element: {enum: [fire, water]}
decks:
  wares: {cards: all, label: Wares}
zones:
  discard: {}
counters:
  coins: {per: player, start: 3}
turn:
  - phase: Trade
    actions:
      draw: {from: wares}
      haggle:
        steps:
          - choose_number: {max: 3, prompt: "Offer how many of your {coins}?", as: offered}
          - add: {coins: -offered}
"""

CARDS = """\
- {name: Lantern, cost: 2, element: fire, copies: 3, text: "Gain 2 {coin}.", flavor: It glows.}
- {name: Bucket, cost: 1, element: water, copies: 3, text: "Pay {card.cost}. Scrap a card."}
"""

FILES = {"game.yaml": GAME, "cards/goods.yaml": CARDS, "rules.md": "# Goal\n\nGet rich.\n"}

GERMAN = {
    "Bazaar": "Basar",
    "Good": "Ware",
    "Cost": "Kosten",
    "Element": "Element",
    "fire": "Feuer",
    "water": "Wasser",
    "Scrap": "Verschrotten | verschrotte",
    "Remove it from the game.": "Nimm sie aus dem Spiel.",
    "Wares": "Waren",
    "Discard": "Ablage",
    "Trade": "Handel",
    "Coins": "Münzen",
    "coin": ("Münze", "Münzen"),
    "Draw": "Ziehen",
    "Haggle": "Feilschen",
    "Offered": "Gebot",
    "Hand": "Hand",
    "Round": "Runde",
    "Offer how many of your {coins}?": "Wie viele deiner {coins} bietest du?",
    "Lantern": "Laterne",
    "Gain 2 {coin}.": "Nimm 2 {coin}.",
    "It glows.": "Sie leuchtet.",
    "Bucket": "Eimer",
    "Pay {card.cost}. Scrap a card.": "Zahle {card.cost}. Verschrotte eine Karte.",
    "# Goal": "# Ziel",
    "Get rich.": "Werde reich.",
}


def po_path(game, language="de"):
    return game / "translations" / f"{language}.po"


def entries(game, language="de"):
    return {each.key: each for each in read_po(po_path(game, language), "po", Problems()).entries}


def fill_in(game, translations=GERMAN, language="de"):
    """Run `translate`, and type these into its file, each by its msgid."""
    path = translate(game, language).file
    file = read_po(path, "po", Problems())

    def typed(entry):
        if entry.source not in translations or entry.context.startswith("tts-export"):
            return entry
        text = translations[entry.source]
        forms = text if isinstance(text, tuple) else (text,)
        return replace(entry, forms=forms if entry.plural else forms[:1], is_fuzzy=False, previous="")

    path.write_text(po_text(replace(file, entries=tuple(map(typed, file.entries)))), encoding="utf-8")
    return game


def shown(game, language="de"):
    """The game in that language, and its problems as they are printed."""
    problems = Problems()
    compiled = compile_game(game, problems, False, language=language)
    return compiled, [str(problem) for problem in problems]
