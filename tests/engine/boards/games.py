"""Small games with boards, played through their built saves."""

import json
import textwrap
from math import dist

from tts_export.build.api import build_game
from tts_export.headless import Table
from tts_export.play.at_table import TableDriver
from tts_export.play.setting import in_memory, plan_game

HEAD = """\
format: 1
name: Fairground
players: {min: 2, max: 3}
card_types: {ticket: {}}
decks: {tickets: {cards: all}}
"""
CARDS = {"cards/tickets.yaml": "- {name: Ticket, type: ticket}"}


class Built:
    def __init__(self, root, yaml=None, files=None):
        if yaml is not None:
            for name, text in {"game.yaml": HEAD + textwrap.dedent(yaml), **CARDS, **(files or {})}.items():
                (root / name).parent.mkdir(parents=True, exist_ok=True)
                (root / name).write_text(textwrap.dedent(text), encoding="utf-8")
        self.plan = plan_game(root)
        self.memory = in_memory(self.plan)
        self.save = build_game(root, root.with_name(f"{root.name}-built"), draft=True).save
        (board,) = (piece for piece in self.plan.layout.pieces if piece.component.spaces)
        names = (space.name for space in board.component.spaces.on(board.component.size))
        self.spaces = dict(zip(names, board.spaces, strict=True))

    def start(self, players=2, **table):
        seats = self.plan.layout.colors[:players]
        save = json.loads(self.save.read_text(encoding="utf-8"))
        match = Played(Table(save, 1, seats=seats, **table), seats, 1)
        match.spaces = self.spaces
        match.start({})
        return match


class Played(TableDriver):
    def copies(self, piece):
        return [thing for thing in self.table.objects if (thing.memo or "").endswith(f":piece:{piece}")]

    def piece(self, piece):
        (thing,) = self.copies(piece)
        return thing

    def where(self, piece):
        """The space that a piece's body stands on, or None."""
        at = self.piece(piece).position[::2]
        return next(
            (name for name, (x, z, width) in self.spaces.items() if dist(at, (x, z)) < width / 2), None
        )

    def drag(self, seat, piece, space):
        self.table.player(seat).drag(self.piece(piece), self.spaces[space][:2] if space else (0, -11))
        self.settle()

    def take(self, seat, label):
        self.press(seat, [button.label for button in self.buttons(seat)].index(label))

    def told(self, seat):
        return [said.words for said in self.said if said.seat == seat]

    @property
    def log(self):
        return [said.words for said in self.said if not said.seat]
