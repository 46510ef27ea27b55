"""Every object in a save, however deep it lies, and the sheet that each card shows."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Literal, TypeVar

from tts_export.tts.objects import Json
from tts_export.tts.values import as_whole, listed, mapping, mappings, text, whole

Link = Literal["ObjectStates", "ContainedObjects", "States", "ChildObjects"]
LINKS: tuple[Link, ...] = ("ObjectStates", "ContainedObjects", "States", "ChildObjects")
_Item = TypeVar("_Item")


@dataclass(eq=False, slots=True)
class Thing:
    """An object, which `owner` holds under the key `link`. The save itself has no owner.

    `listed_id` is what a deck's DeckIDs say of a card. Old decks say no more, and their cards have no `data`.
    """

    data: Json
    owner: "Thing | None" = field(default=None, repr=False)
    link: Link = "ObjectStates"
    listed_id: int | None = None

    @property
    def is_card(self) -> bool:
        return self.data.get("Name") in ("Card", "CardCustom") or self.deck is not None

    @property
    def is_deck(self) -> bool:
        return self.data.get("Name") in ("Deck", "DeckCustom")

    @property
    def deck(self) -> "Thing | None":
        """The deck that this lies in. A card's other states lie in none, and have their own sheets."""
        return self.owner if self.owner and self.link == "ContainedObjects" and self.owner.is_deck else None

    @property
    def owners(self) -> Iterator["Thing"]:
        """All that this is inside, from the nearest to the save itself."""
        thing = self
        while thing.owner:
            thing = thing.owner
            yield thing

    @property
    def is_in_infinite_bag(self) -> bool:
        return any("Infinite_Bag" in text(owner.data, "Name") for owner in self.owners)

    @property
    def card_id(self) -> int | None:
        own = as_whole(self.data.get("CardID"))
        return self.listed_id if own is None else own

    @property
    def sheet_key(self) -> int:
        """0 stands for TTS's own playing cards."""
        return (self.card_id or 0) // 100

    @property
    def cell(self) -> int:
        return (self.card_id or 0) % 100

    @property
    def sheet(self) -> Json:
        """A card's sheet, or {}. Its deck knows best, since TTS leaves stale keys on the cards inside."""
        if self.card_id is None:
            return {}
        key, own = str(self.sheet_key), mapping(self.data, "CustomDeck")
        of_deck = mapping(mapping(self.deck.data, "CustomDeck"), key) if self.deck else {}
        return of_deck or mapping(own, next(iter(own)) if len(own) == 1 and self.sheet_key else key)

    @property
    def state_number(self) -> int:
        """The state that is showing is the one that `States` leaves out."""
        if self.link == "States" and self.owner:
            key = next(key for key, data in self.owner.data["States"].items() if data is self.data)
            return as_whole(key) or 0
        states = mapping(self.data, "States")
        return next(number for number in range(1, len(states) + 2) if str(number) not in states)

    def contents(self) -> Iterator["Thing"]:
        """What a bag holds, or a deck's cards in order."""
        numbers = listed(self.data, "DeckIDs") if self.is_deck else []
        for data, number in zip_longest(listed(self.data, "ContainedObjects"), numbers):
            if isinstance(data, dict) or number is not None:
                yield Thing(
                    data if isinstance(data, dict) else {}, self, "ContainedObjects", as_whole(number)
                )

    def discard(self) -> None:
        assert self.owner
        assert self.link != "States"
        siblings = self.owner.data[self.link]
        siblings[:] = [each for each in siblings if each is not self.data]


def sheet_grid(sheet: Json) -> tuple[int, int]:
    """Its columns and rows."""
    return whole(sheet, "NumWidth") or 10, whole(sheet, "NumHeight") or 7


def walk(owner: Thing) -> Iterator[Thing]:
    """All that is inside, with each object before its own contents, states and attachments."""
    return depth_first(_children(owner), _children)


def _children(owner: Thing) -> Iterator[Thing]:
    if not owner.owner:
        yield from (Thing(data, owner) for data in mappings(owner.data, "ObjectStates"))
        return
    yield from owner.contents()
    states = mapping(owner.data, "States").values()
    yield from (Thing(data, owner, "States") for data in states if isinstance(data, dict))
    yield from (Thing(data, owner, "ChildObjects") for data in mappings(owner.data, "ChildObjects"))


def depth_first(items: Iterable[_Item], inside: Callable[[_Item], Iterable[_Item]]) -> Iterator[_Item]:
    """Each item, and then all that is inside it. Not by recursion, as a file may nest to any depth."""
    levels = [iter(items)]
    while levels:
        for item in levels[-1]:
            yield item
            levels.append(iter(inside(item)))
            break
        else:
            levels.pop()
