"""Find every object in a save, however deep it lies. Other tools write saves too, so no key is trusted."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from tts_export.tts.objects import Json

Link = Literal["ObjectStates", "ContainedObjects", "ChildObjects", "States"]


def text(data: Json, key: str) -> str:
    return value if isinstance(value := data.get(key), str) else ""


def mapping(data: Json, key: str) -> Json:
    return value if isinstance(value := data.get(key), dict) else {}


def listed(data: Json, key: str) -> list[Any]:
    return value if isinstance(value := data.get(key), list) else []


def placed(data: Json, key: str, default: float = 0.0) -> float:
    """One of the numbers of an object's Transform."""
    value = mapping(data, "Transform").get(key)
    return float(value) if isinstance(value, int | float) and abs(value) < 1e9 else default


@dataclass(eq=False, slots=True)
class Thing:
    """An object, which `owner` holds under the key `link`. The save itself has no owner."""

    data: Json
    owner: "Thing | None" = None
    link: Link = "ObjectStates"

    @property
    def is_card(self) -> bool:
        return self.data.get("Name") in ("Card", "CardCustom")

    @property
    def is_deck(self) -> bool:
        return self.data.get("Name") in ("Deck", "DeckCustom")

    @property
    def deck(self) -> "Thing | None":
        """The deck that this lies in."""
        return self.owner if self.owner and self.link == "ContainedObjects" and self.owner.is_deck else None

    @property
    def is_mould(self) -> bool:
        """Whether an infinite bag gives out copies of this."""
        owner = self.owner
        return owner is not None and ("Infinite_Bag" in text(owner.data, "Name") or owner.is_mould)

    @property
    def card_id(self) -> int | None:
        return value if type(value := self.data.get("CardID")) is int else None

    @property
    def sheet(self) -> Json:
        """A card's sheet. Its deck knows best, since TTS leaves stale keys on the cards inside."""
        key = str((self.card_id or 0) // 100)
        own = mapping(self.data, "CustomDeck")
        of_deck = mapping(mapping(self.deck.data, "CustomDeck"), key) if self.deck else {}
        return of_deck or mapping(own, key if key in own else next(iter(own), ""))

    def discard(self) -> None:
        assert self.owner
        assert self.link != "States"
        siblings = self.owner.data[self.link]
        siblings[:] = [each for each in siblings if each is not self.data]


def walk(owner: Thing) -> Iterator[Thing]:
    """All that is inside, with each object before its own contents."""
    links: tuple[Link, ...] = ("ContainedObjects", "ChildObjects", "States")
    for link in links if owner.owner else ("ObjectStates",):
        inside = mapping(owner.data, link).values() if link == "States" else listed(owner.data, link)
        for data in inside:
            if isinstance(data, dict):
                thing = Thing(data, owner, link)
                yield thing
                yield from walk(thing)


def state_number(thing: Thing) -> int:
    """The state that is showing is the one that `States` leaves out."""
    if thing.link == "States" and thing.owner:
        key = next(key for key, data in thing.owner.data["States"].items() if data is thing.data)
        return int(key) if key.isdecimal() else 0
    states = mapping(thing.data, "States")
    return next(number for number in range(1, len(states) + 2) if str(number) not in states)
