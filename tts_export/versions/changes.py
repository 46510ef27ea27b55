"""The differences between two versions of a game."""

from dataclasses import dataclass
from typing import Any

from tts_export.model.markup import Span


class Wording(str):
    """Text as it was typed, which also knows how its own version of the game read it."""

    spans: tuple[Span, ...]


def wording(text: str, spans: tuple[Span, ...]) -> Wording:
    made = Wording(text)
    made.spans = spans
    return made


@dataclass(frozen=True, slots=True)
class Change:
    """One value, which is None where there was none. `verdict` is "buff", "nerf" or empty.

    For a file, whose contents are not shown, `note` says what happened to it.
    """

    field: str
    label: str
    old: Any = None
    new: Any = None
    verdict: str = ""
    note: str = ""


@dataclass(frozen=True, slots=True)
class CardChange:
    """`verdict` is "buff", "nerf", "mixed" or empty. A card that came or went lists all its values."""

    id: str
    name: str
    changes: tuple[Change, ...]
    verdict: str = ""


@dataclass(frozen=True, slots=True)
class Rename:
    """If the ids differ it is a guess, and saves take these for two cards. `changes` are its others."""

    id: str
    name: str
    old_id: str
    old_name: str
    changes: tuple[Change, ...]
    verdict: str = ""


@dataclass(frozen=True, slots=True)
class SheetChange:
    """An image to upload again. A build's file for it starts with `name`."""

    name: str
    deck: str


@dataclass(frozen=True, slots=True)
class Diff:
    """`added`, `removed` and `changed` go by id, so a renamed card is in one or two of them as well."""

    name: str
    added: tuple[CardChange, ...]
    removed: tuple[CardChange, ...]
    changed: tuple[CardChange, ...]
    renamed: tuple[Rename, ...]
    rules: tuple[Change, ...]
    sheets: tuple[SheetChange, ...]
