"""A whole game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tts_export.model.card import Card, CardType
from tts_export.model.hosting import Hosting
from tts_export.source.node import Node
from tts_export.support.problems import Place


@dataclass(frozen=True, slots=True)
class Deck:
    """The distinct cards of a deck, in the order of their files."""

    name: str
    label: str
    place: Place
    cards: tuple[Card, ...]
    back: str = ""
    # Keys that the rules package reads, as they were typed.
    rules: Mapping[str, Node] = field(default_factory=dict)
    selector: Node | None = None  # Its `cards`, as typed.


@dataclass(frozen=True, slots=True)
class Pack:
    """A folder in packs/. Its cards are those whose `pack` is its name."""

    name: str
    label: str


@dataclass(frozen=True, slots=True)
class Keyword:
    name: str
    color: str = ""
    # Keys that the rules package reads, as they were typed.
    rules: Mapping[str, Node] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Asset:
    """A file or other source that game.yaml names, as it was typed."""

    source: str
    place: Place


@dataclass(frozen=True, slots=True)
class ExistingSheet:
    """A card sheet that was made elsewhere, and passes through untouched."""

    face_url: str
    back_url: str
    columns: int
    rows: int
    unique_back: bool = False
    back_is_hidden: bool = True
    sideways: bool = False


@dataclass(frozen=True, slots=True)
class Game:
    root: Path
    name: str
    slug: str
    card_types: Mapping[str, CardType]
    cards: Mapping[str, Card]
    decks: Mapping[str, Deck]
    description: str = ""
    min_players: int = 1
    max_players: int = 4
    keywords: Mapping[str, Keyword] = field(default_factory=dict)
    icons: Mapping[str, Asset] = field(default_factory=dict)
    fonts: Mapping[str, tuple[Asset, ...]] = field(default_factory=dict)  # The files of each family.
    sheets: Mapping[str, ExistingSheet] = field(default_factory=dict)
    # The sections that later stages check for themselves (the rules, `components`, `table`), as typed.
    sections: Mapping[str, Node] = field(default_factory=dict)
    packs: Mapping[str, Pack] = field(default_factory=dict)
    columns: Mapping[str, str] = field(default_factory=dict)  # What spreadsheets' headers stand for.
    submissions: Mapping[str, Any] = field(default_factory=dict)  # What `import` lets in.
    hosting: Hosting = field(default_factory=lambda: Hosting(Place("game.yaml")))
