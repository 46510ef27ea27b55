"""One of a game's texts, as a translator gets it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from tts_export.model.quotes import BRACES
from tts_export.support.problems import Place

Key = tuple[str, str]
_LETTER = re.compile(r"[^\W\d_]")


class Wording(NamedTuple):
    """A translation, with a form for each plural if it has those, and where it was typed."""

    forms: tuple[str, ...]
    place: Place

    @property
    def text(self) -> str:
        return self.forms[0]


@dataclass(frozen=True, slots=True)
class Message:
    """`context` and `source` are its msgctxt and msgid. `subject` is how a problem names it."""

    context: str
    source: str
    note: str
    place: Place
    subject: str = ""
    plural: str = ""
    column: Wording | None = None  # From a key such as "Name (de)", which comes before the PO file.
    default: str = ""  # Our own translation, of a label that we chose.
    is_optional: bool = False  # Whether it may well stay as it is.

    @property
    def key(self) -> Key:
        return self.context, self.source


# One walk through a game both lists its messages and puts their translations in. None leaves one as it is.
Lookup = Callable[[Message], Wording | None]


def has_words(text: str) -> bool:
    """Whether there is anything to translate, which "2 {coin}" has not."""
    return bool(_LETTER.search(BRACES.sub("", text)))


def text_of(message: Message, lookup: Lookup) -> str:
    found = lookup(message) if has_words(message.source) else None
    return found.text if found else message.source


def line_of(message: Message, lookup: Lookup) -> str:
    """For a name or a label, which has no room for a line break."""
    text = text_of(message, lookup)
    return text if text == message.source else " ".join(text.split())
