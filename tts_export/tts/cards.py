"""Cards and decks as TTS objects."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from copy import copy
from typing import NamedTuple, Self

from tts_export.layout.blocks import card_scale
from tts_export.model.card import Card, faces
from tts_export.model.game import Deck, ExistingSheet, Game
from tts_export.render import icons
from tts_export.render.formats import Format
from tts_export.support.kept import KnownBy, kept
from tts_export.tts.bbcode import defuse
from tts_export.tts.memo import memo
from tts_export.tts.objects import Guids, Json, base_object, transform
from tts_export.tts.tooltip import keyword_help, tooltip

_TINT = dict.fromkeys("rgb", 0.713235259)
_CARD_THICKNESS = 0.01
_TALLEST_DECK = 213  # In cards. A larger deck is no thicker in TTS.
_DROP = 0.5  # A deck that starts inside the table sticks there.


class Position(NamedTuple):
    """Where a pile lies; `y` is the surface under it."""

    x: float
    y: float
    z: float
    rot_y: float
    face_up: bool = False


def custom_deck(sheet: ExistingSheet, shape: int = 0) -> Json:
    return {
        "FaceURL": sheet.face_url,
        "BackURL": sheet.back_url,
        "NumWidth": sheet.columns,
        "NumHeight": sheet.rows,
        "BackIsHidden": sheet.back_is_hidden,
        "UniqueBack": sheet.unique_back,
        "Type": shape,
    }


@kept()
def _descriptions(words: KnownBy[tuple[Game, Collection[str]]], by_id: Mapping[str, Card]) -> dict[str, str]:
    game, icon_names = words.value
    return {id: tooltip(face, game, icon_names) + keyword_help(face, game) for id, face in by_id.items()}


class Descriptions(dict[str, str]):
    """The tooltip of each face, by its id."""

    def __init__(self, game: Game) -> None:
        self._words = KnownBy((game, icons.names(game)), game.for_one_card)

    def add(self, cards: Iterable[Card]) -> None:
        if new := {face.id: face for card in cards for face in faces(card) if face.id not in self}:
            self.update(_descriptions(self._words, new))

    def name(self, face: Card) -> str:
        return defuse(face.name)


class PileMaker:
    """Makes a game's piles. `sheets` has each sheet's CustomDeck entry, by key.

    `card_ids` has the CardID of each of a card's faces, by the deck's name and the card's id.
    """

    def __init__(
        self,
        game: Game,
        formats: Mapping[str, Format],
        sheets: Mapping[int, Json],
        card_ids: Mapping[tuple[str, str], Sequence[int]],
        guids: Guids,
        descriptions: Descriptions | None = None,
    ) -> None:
        self._game = game
        self._formats = formats
        self._sheets = sheets
        self._card_ids = card_ids
        self._guids = guids
        self._descriptions = Descriptions(game) if descriptions is None else descriptions

    def with_guids(self, guids: Guids) -> Self:
        """For another table of the same game."""
        other = copy(self)
        other._guids = guids
        return other

    def pile(self, key: str, deck: Deck, copies: Sequence[tuple[Card, int]], at: Position) -> Json:
        """A Deck, or for one card a Card, since TTS has no deck of one. `copies` must not be empty."""
        self._descriptions.add(card for card, _ in copies)
        height = at.y + _DROP + _CARD_THICKNESS * min(len(copies), _TALLEST_DECK)
        formats = Counter(self._formats[card.id] for card, _ in copies)
        usual = formats.most_common(1)[0][0]
        placed: dict[Format, Json] = {}

        def place(format: Format) -> Json:
            if format not in placed:
                scale = (card_scale(format), 1, card_scale(format))
                turned = {"rot_y": at.rot_y, "rot_z": 0 if at.face_up else 180}
                placed[format] = transform(at.x, height, at.z, **turned, scale=scale)
            return placed[format]

        cards = [self._card(deck, card, instance, place) for card, instance in copies]
        if len(cards) == 1:
            return cards[0]
        keys = sorted({card["CardID"] // 100 for card in cards})
        return base_object(
            "Deck",
            self._guids.take(f"deck {key}"),
            place(usual),
            nickname=defuse(deck.label),
            ColorDiffuse=_TINT,
            HideWhenFaceDown=True,
            SidewaysCard=usual.sideways,
            DeckIDs=[card["CardID"] for card in cards],
            CustomDeck={str(key): self._sheets[key] for key in keys},
            ContainedObjects=cards,
        )

    def _card(self, deck: Deck, card: Card, instance: int, place: Callable[[Format], Json]) -> Json:
        identity = memo(self._game.slug, card.id, instance)

        def side(face: Card, card_id: int) -> Json:
            format = self._formats[face.id]
            return base_object(
                "Card",
                self._guids.take(identity if face is card else f"{identity} reverse"),
                place(format),
                nickname=self._descriptions.name(face),
                description=self._descriptions[face.id],
                Memo=identity,
                ColorDiffuse=_TINT,
                HideWhenFaceDown=True,
                Hands=True,
                CardID=card_id,
                SidewaysCard=format.sideways,
                CustomDeck={str(card_id // 100): self._sheets[card_id // 100]},
            )

        card_ids = self._card_ids[deck.name, card.id]
        front = side(card, card_ids[0])
        if card.reverse:
            front["States"] = {"2": side(card.reverse, card_ids[1])}
        return front
