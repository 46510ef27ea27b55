"""The game's approved cards, as its files have them now."""

import secrets
import threading
from collections.abc import Iterable
from pathlib import Path

from tts_export.build.compiled import CompiledGame
from tts_export.build.grid import SINGLE, cell_size
from tts_export.build.jobs import Job
from tts_export.model import packs
from tts_export.model.card import Card
from tts_export.play.setting import program_of
from tts_export.render.rich_text import RichText
from tts_export.web.kit.words import PageWords
from tts_export.web.overlay.feed import Json
from tts_export.web.preview.contents import shape

_SAMPLE_SEATS = 4


class Cards:
    """One reading of the game. Its `version` is in each picture's address, so a browser can keep them."""

    def __init__(self, plan: CompiledGame) -> None:
        self.name, self.slug = plan.game.name, plan.game.slug
        self.words = PageWords(plan.game.words, "overlay")
        self._rich = RichText(plan.game)
        self.version = secrets.token_hex(4)
        self._plan, self._drawing = plan, threading.Lock()

    def _face(self, id: str, is_reverse: bool) -> Card | None:
        card = self._plan.game.cards.get(id)
        return card.reverse if card and is_reverse else card

    def described(self, sent: Json) -> Json:
        """A card of a feed, with what the files add. One that they lack has only its name."""
        face = self._face(sent["id"], bool(sent["reverse"]))
        if not face:
            return sent | {"author": "", "text": "", "picture": None}
        return sent | {
            "author": face.author or self._plan.game.cards[sent["id"]].author,
            "text": self._rich.plain(self._rich.spans(face.text)),
            # A face on an extracted mod's sheet is not ours to draw.
            "picture": None if face.face else shape(self._plan.formats[face.id]),
        }

    def picture(self, id: str, is_reverse: bool) -> bytes | None:
        face = self._face(id, is_reverse)
        if not face or face.face:
            return None
        with self._drawing:
            return self._plan.renderer.do(Job(face, cell_size(self._plan.formats[face.id], SINGLE))).jpeg

    def sample(self) -> Json:
        """What the page needs to make up a game, so that its parts can be placed before there is one."""
        game, counters = self._plan.game, program_of(self._plan)["counters"]
        card = max(game.cards.values(), key=lambda card: bool(card.author), default=None)
        return {
            "card": card and self.described({"id": card.id, "name": card.name, "reverse": None}),
            "seats": self._plan.layout.all_colors[: max(game.min_players, _SAMPLE_SEATS)],
            **{
                per: [
                    game.words.text(each["label"])
                    for each in counters
                    if each["per"] == per and each["show"] != "hidden"
                ]
                for per in ("game", "player")
            },
        }


def may_change_cards(paths: Iterable[Path], root: Path) -> bool:
    """An inbox writes to its pack all the time, but only an approval changes the pack's cards."""
    return any(root / packs.FOLDER not in path.parents or path.name == packs.CARDS for path in paths)
