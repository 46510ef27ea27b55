"""A small game with cards that await review."""

import textwrap

from tests.build.games import picture
from tts_export import import_pack
from tts_export.packs.store import StoredPack

PENDING, LIVE = "packs/fans/pending.yaml", "packs/fans/cards.yaml"
TEMPLATE = """\
format: 1
size: [30, 42]
layers:
  ground: {image: "{art}"}
  words: {text: "{name} {text}", left: 2, top: 2, right: 2, bottom: 2}
"""
RULES = textwrap.dedent("""\
    format: 1
    name: Zoo
    players: 1
    table: {mats: false}
    card_types:
      beast: {template: own, fields: {cost: integer, power: stat}}
    decks:
      main: {cards: all, back: back.png}
    zones: {discard: {}}
    counters: {coins: {per: player}}
    turn: [{phase: Main, actions: {play: {to: discard}}}]
""")
OWN = "".join(f"- {{name: Own {n}, cost: {n}, power: {n}}}\n" for n in range(1, 6))
GAME = {
    "game.yaml": RULES,
    "cards/own.yaml": OWN,
    "templates/own.yaml": TEMPLATE,
    "back.png": picture("navy"),
}
THREE = "- {id: ant, name: Ant}\n- {id: bee, name: Bee}\n- {id: cat, name: Cat}\n"


def send(root, cards, review=True):
    """Import YAML, as its authors sent it."""
    file = root.parent / "sent.yaml"
    file.write_text(cards, encoding="utf-8")
    assert import_pack(root, file, "fans", review=review).rejected == ()


def edit(running, file, old, new):
    text = (running.root / file).read_text(encoding="utf-8")
    assert old in text
    running.save(file, text.replace(old, new))


def stored(root):
    """The names of the pack's live cards, and of its pending ones."""
    pack = StoredPack(root, "fans")
    return tuple([values["name"] for values in cards.cards.values()] for cards in (pack.live, pack.pending))
