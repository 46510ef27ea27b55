"""An endless deck as an infinite bag, with one original of each of its cards for the script to copy."""

from tts_export.model.copies import ORIGINAL
from tts_export.model.game import Deck
from tts_export.render import tables
from tts_export.tts.bbcode import defuse
from tts_export.tts.cards import PileMaker, Position
from tts_export.tts.components import tint
from tts_export.tts.memo import memo_prefix
from tts_export.tts.objects import Json, base_object, transform
from tts_export.words import Words

_WIDTH = 2.0
_COLOR = "#b98a3c"


def bag_memo(slug: str, deck: str) -> str:
    return f"{memo_prefix(slug)}endless:{deck}"


def empty_bag(slug: str, deck: Deck, guid: str, at: Position, words: Words) -> Json:
    return base_object(
        "Infinite_Bag",
        guid,
        # A bag faces the other way from a card.
        transform(at.x, at.y, at.z, rot_y=at.rot_y + 180, scale=_WIDTH / tables.BAG[0]),
        nickname=defuse(deck.label),
        description=defuse(words("The game makes its copies of these cards from here.")),
        locked=True,
        Memo=bag_memo(slug, deck.name),
        ColorDiffuse=tint(_COLOR),
        MaterialIndex=-1,
        MeshIndex=-1,
        ContainedObjects=[],
    )


def originals(deck: Deck, maker: PileMaker) -> Json:
    cards = [(card, ORIGINAL) for card in deck.cards]
    return maker.pile(deck.name, deck, cards, Position(0, 1, 0, 180, face_up=True))
