"""Cards and their types."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from tts_export.source.node import Node
from tts_export.support.problems import Place

Value = str | int | float | bool | tuple[str | int | float | bool, ...]


@dataclass(frozen=True, slots=True)
class Field:
    """One of a card type's own fields. `kind` is a JSON Schema type, or "stat"."""

    name: str
    label: str
    kind: str
    schema: Mapping[str, Any]
    better: str = ""  # "higher" or "lower", if one of them makes a card stronger.
    show: str = "card"  # Or "tooltip" or "never". A template that names the field still prints it.


@dataclass(frozen=True, slots=True)
class CardType:
    name: str
    label: str
    place: Place
    template: str = "standard"
    color: str = ""
    fields: Mapping[str, Field] = field(default_factory=dict)
    # Keys that the rules package reads, as they were typed.
    rules: Mapping[str, Node] = field(default_factory=dict)
    required: tuple[str, ...] = ()  # The keys that a card must give, as they have no default.
    places: Mapping[str, Place] = field(default_factory=dict)

    def place_of(self, key: str) -> Place:
        return self.places.get(key, self.place)


@dataclass(frozen=True, slots=True)
class SheetCell:
    """A cell, counted from 0, of a sheet that was made elsewhere."""

    sheet: str
    cell: int


@dataclass(frozen=True, slots=True)
class Card:
    """A distinct card. `art`, `image` and `back` are as typed, and empty when there is none."""

    id: str
    name: str
    type: str
    place: Place
    copies: int = 1
    text: str = ""
    flavor: str = ""
    art: str = ""
    image: str = ""  # A finished face, used as it is.
    face: SheetCell | None = None
    back: str = ""
    tags: tuple[str, ...] = ()
    author: str = ""
    fields: Mapping[str, Value] = field(default_factory=dict)
    effects: Node | None = None
    reverse: "Card | None" = None  # The second face of a double-faced card.
    places: Mapping[str, Place] = field(default_factory=dict)
    pack: str = ""  # The pack that it is from, in which case its id is "pack/id".
    pending: bool = False  # Whether it awaits review. Such cards are loaded only on request.
    shown: Mapping[str, str] = field(default_factory=dict)  # How numbers print, if not plainly: 25% or +2.
    translations: Mapping[str, str] = field(default_factory=dict)  # By their keys, such as "name (de)".
    typed: Mapping[str, str] = field(default_factory=dict)  # Texts before their quotes were filled in.
    # In a translated game, the card in the game's own language. The fields' translations are in `shown`.
    original: "Card | None" = None

    def place_of(self, key: str) -> Place:
        return self.places.get(key, self.place)


def faces(card: Card) -> tuple[Card, ...]:
    return (card, card.reverse) if card.reverse else (card,)


def show(value: Value) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, tuple):
        return ", ".join(map(show, value))
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return str(value).removesuffix(".0")
