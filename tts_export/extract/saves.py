"""The cards of any save or Saved Object. Nothing in one is taken on trust, not even a value's type."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from tts_export.tts.cells import Cell
from tts_export.tts.decode import SaveError, decode
from tts_export.tts.values import as_list, as_mapping, as_text, as_urls, as_whole, plain

MOST_CARDS = 100_000
_DEEPEST = 60
_LONGEST_ROW = 100
_CARDS = ("Card", "CardCustom")
_DECKS = ("Deck", "DeckCustom")
_Object = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Sheet:
    """`shape` is TTS's `Type`: 0 rounded rectangle, 1 rectangle, 2 rounded hex, 3 hex, 4 circle."""

    face_url: str
    back_url: str
    columns: int = 10
    rows: int = 7
    unique_back: bool = False
    back_is_hidden: bool = False
    sideways: bool = False
    shape: int = 0


@dataclass(frozen=True, slots=True)
class SavedCard:
    """A distinct card. Its words are plain, with no BBCode, and may be empty. `states` are other faces."""

    name: str
    description: str
    sheet: Sheet
    index: int
    tags: tuple[str, ...] = ()
    states: tuple["SavedCard", ...] = ()
    copies: int = 1

    @property
    def face(self) -> Cell:
        return Cell(self.sheet.face_url, self.sheet.columns, self.sheet.rows, self.index, self.sheet.sideways)

    @property
    def back(self) -> Cell:
        if self.sheet.unique_back:
            return replace(self.face, url=self.sheet.back_url)
        return Cell(self.sheet.back_url, sideways=self.sheet.sideways)


@dataclass(frozen=True, slots=True)
class Pile:
    """A deck, or else the single cards of one bag or of the table. `name` may be empty."""

    name: str
    cards: tuple[SavedCard, ...]
    is_deck: bool


@dataclass(slots=True)
class SaveContents:
    """`others` counts what is not a card by its `Name`, and `lost` what could not be read by the reason."""

    name: str
    data: _Object
    piles: list[Pile] = field(default_factory=list)
    others: Counter[str] = field(default_factory=Counter)
    lost: Counter[str] = field(default_factory=Counter)
    scripts: int = 0
    notes: int = 0

    @property
    def cards(self) -> list[SavedCard]:
        """The distinct cards of all the piles, with their copies added up."""
        return list(_merged([card for pile in self.piles for card in pile.cards]))


def read_contents(content: bytes, name: str = "") -> SaveContents:
    """Read JSON or BSON from the file called `name`. Raises SaveError."""
    data = decode(content, name)
    save = SaveContents(" ".join(plain(data.get("SaveName")).split()), data)
    _Reader(save).container(data["ObjectStates"], "", 0)
    return save


def _states(thing: _Object) -> list[Any]:
    return list(as_mapping(thing.get("States")).values())


def _merged(cards: list[SavedCard]) -> tuple[SavedCard, ...]:
    copies: Counter[SavedCard] = Counter()
    for card in cards:
        copies[replace(card, copies=1)] += card.copies
    return tuple(replace(card, copies=count) for card, count in copies.items())


def _url(value: Any) -> str:
    return next(iter(as_urls(value)), "")


def _sheet(card: _Object, deck: _Object, key: int) -> Sheet | None:
    """The deck's entry comes first, as a card's own key is often stale."""
    own = as_mapping(card.get("CustomDeck"))
    only = next(iter(own.values())) if len(own) == 1 and key else None
    entry = as_mapping(as_mapping(deck.get("CustomDeck")).get(str(key)) or own.get(str(key)) or only)
    if not (face_url := _url(entry.get("FaceURL"))):
        return None
    return Sheet(
        face_url,
        _url(entry.get("BackURL")),
        min(as_whole(entry.get("NumWidth"), 0) or 10, _LONGEST_ROW),
        min(as_whole(entry.get("NumHeight"), 0) or 7, _LONGEST_ROW),
        entry.get("UniqueBack") is True,
        entry.get("BackIsHidden") is True,
        card.get("SidewaysCard", deck.get("SidewaysCard")) is True,
        as_whole(entry.get("Type"), 0),
    )


class _Reader:
    def __init__(self, save: SaveContents) -> None:
        self._save = save
        self._count = 0

    def container(self, things: list[Any], name: str, depth: int) -> None:
        if depth > _DEEPEST:
            raise SaveError(f"has bags within bags more than {_DEEPEST} deep; take the cards out in TTS")
        singles: list[SavedCard] = []
        for thing in filter(None, map(as_mapping, things)):
            kind = as_text(thing.get("Name"))
            if kind in _CARDS:
                singles += self._cards(thing, {}, depth)
                continue
            self._count_extras(thing)
            inside = _states(thing) + as_list(thing.get("ChildObjects"))
            if kind in _DECKS:
                self._add(plain(thing.get("Nickname")) or name, list(self._deck(thing, depth)), True)
            else:
                self._save.others[kind or "Object"] += 1
                inside += as_list(thing.get("ContainedObjects"))
            self.container(inside, plain(thing.get("Nickname")) or name, depth + 1)
        self._add(name, singles, False)

    def _add(self, name: str, cards: list[SavedCard], is_deck: bool) -> None:
        if cards:
            self._save.piles.append(Pile(" ".join(name.split()), _merged(cards), is_deck))

    def _count_extras(self, thing: _Object) -> None:
        self._save.scripts += bool(as_text(thing.get("LuaScript")) or as_text(thing.get("XmlUI")))
        self._save.notes += bool(as_text(thing.get("GMNotes")))

    def _deck(self, deck: _Object, depth: int) -> Iterator[SavedCard]:
        """Old decks list only numbers, and some tools give their cards none."""
        numbers, listed = as_list(deck.get("DeckIDs")), as_list(deck.get("ContainedObjects"))
        for position in range(max(len(numbers), len(listed))):
            card = as_mapping(listed[position]) if position < len(listed) else {}
            number = {"CardID": numbers[position]} if position < len(numbers) else {}
            yield from self._cards(number | card, deck, depth)

    def _cards(self, card: _Object, deck: _Object, depth: int) -> list[SavedCard]:
        """The card with its other faces, if it can be read."""
        states = [as_mapping(state) for state in _states(card)]
        faces = [self._face(card, deck)]
        # A state's keys are its own, whatever deck its card is in.
        faces += [self._face(state, {}) for state in states if state.get("Name") in _CARDS]
        rest = [state for state in states if state.get("Name") not in _CARDS]
        self.container(rest + as_list(card.get("ChildObjects")), "", depth + 1)
        found = [face for face in faces if face]
        return [replace(found[0], states=tuple(found[1:]))] if found else []

    def _face(self, card: _Object, deck: _Object) -> SavedCard | None:
        self._count += 1
        if self._count > MOST_CARDS:
            raise SaveError(f"has more than {MOST_CARDS:,} cards; save fewer as a Saved Object")
        self._count_extras(card)
        key, index = divmod(as_whole(card.get("CardID"), -1), 100)
        sheet = _sheet(card, deck, key) if key >= 0 else None
        if sheet is None:
            self._save.lost["from TTS's own playing cards" if key == 0 else "with no sheet"] += 1
            return None
        if index >= sheet.columns * sheet.rows:
            self._save.lost["numbered beyond the end of a sheet"] += 1
            return None
        name = " ".join(plain(card.get("Nickname")).split())
        tags = tuple(dict.fromkeys(filter(None, map(as_text, as_list(card.get("Tags"))))))
        return SavedCard(name, plain(card.get("Description")), sheet, index, tags)
