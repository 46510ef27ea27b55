"""A whole game."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from tts_export.model.card import Card, CardType
from tts_export.model.components.component import Component, Face
from tts_export.model.hosting import Hosting
from tts_export.model.languages import language_name, with_code
from tts_export.model.mapping import CardMapping
from tts_export.model.table import TableSettings
from tts_export.source.node import Node
from tts_export.support.problems import Place, Problem
from tts_export.words import ENGLISH, Words

_PACK_COLOR = "#8a4a9e"


@dataclass(frozen=True, slots=True)
class Deck:
    """The distinct cards of a deck, in the order of their files, each with the `copies` that this deck has.

    In `Game.cards`, a card that decks give counts for has the sum of those.
    """

    name: str
    label: str
    place: Place
    cards: tuple[Card, ...]
    back: str = ""
    # Keys that the rules package reads, as they were typed.
    rules: Mapping[str, Node] = field(default_factory=dict)
    selector: Node | None = None  # Its `cards`, as typed.
    endless: bool = False  # Whether its cards are only originals, which the rules make copies of.
    # A deck that each player builds has no `cards`, but the endless deck that has them, and ready-made lists.
    built_from: str = ""
    lists: Mapping[str, tuple[Card, ...]] = field(default_factory=dict)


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
    help: str = ""  # What it does.
    also: tuple[str, ...] = ()  # Its other spellings in a field's list.
    original: str = ""  # In a translated game, its name in the game's own language.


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
class Translation:
    """What a game that is shown in another language keeps besides. `original` has no cards or rules."""

    language: str
    original: "Game"
    template_texts: Mapping[str, str]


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
    # As typed: the sections of the rules, which the rules package reads, and `components` and `table`.
    sections: Mapping[str, Node] = field(default_factory=dict)
    packs: Mapping[str, Pack] = field(default_factory=dict)
    mapping: CardMapping = field(default_factory=CardMapping)
    used_formulas: frozenset[str] = frozenset()  # By the decks and the cards' text.
    numbers: Mapping[str, tuple[int, int]] = field(default_factory=dict)  # Each card's 12 and 60 of "12/60".
    submissions: Mapping[str, Any] = field(default_factory=dict)  # What `import` lets in.
    hosting: Hosting = field(default_factory=lambda: Hosting(Place("game.yaml")))
    light_sheets: bool = False
    varied_emblems: bool = False
    prints_reminders: bool = True  # Whether a face says what its keywords do.
    bleeds: Mapping[str, Asset] = field(default_factory=dict)  # `face_bleed` and `back_bleed`, as typed.
    components: Mapping[str, Component] = field(default_factory=dict)
    table: TableSettings = field(default_factory=lambda: TableSettings(Place("game.yaml")))
    # What is wrong with those two. The layout reports it, so that it stops no command that needs only cards.
    table_problems: tuple[Problem, ...] = ()
    words: Words = ENGLISH  # For showing alone: no rule reads them.
    translation: Translation | None = None

    @property
    def language(self) -> str:
        """Its own, in which its rules are written."""
        return self.untranslated.words.language

    @property
    def untranslated(self) -> "Game":
        return self.translation.original if self.translation else self

    @property
    def translated_to(self) -> str:
        return self.translation.language if self.translation else ""

    @property
    def title(self) -> str:
        """Its name in a list of saves, where it may stand beside its other languages."""
        is_alike = self.translation and self.name == self.untranslated.name
        return f"{self.name} ({language_name(self.translated_to)})" if is_alike else self.name

    @property
    def stem(self) -> str:
        """What its files are named by."""
        return self.with_language(self.slug)

    def with_language(self, stem: str) -> str:
        """A file's name that no other language of the game has."""
        return with_code(stem, self.translated_to) if self.translation else stem

    def without_cards(self) -> "Game":
        decks = {name: replace(deck, cards=()) for name, deck in self.decks.items()}
        return replace(self, cards={}, decks=decks)

    def for_one_card(self) -> "Game":
        """What a card's picture and tooltip may depend on, besides that card and the files outside cards/."""
        return replace(self.without_cards(), sections={}, used_formulas=frozenset())

    def pack_bags(self) -> dict[str, Component]:
        """An empty bag for each pack with cards, so that it gets a place. No component has such a name."""
        used = {card.pack: card.place for card in self.cards.values()}
        return {
            name: Component(name, "bag", pack.label, used[pack.name], Face(pack.label, color=_PACK_COLOR))
            for pack in self.packs.values()
            if pack.name in used
            for name in [f"pack:{pack.name}"]
        }
