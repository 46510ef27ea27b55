"""The translations of our own words that come with the package."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path

from tts_export.words import plurals
from tts_export.words.own import Forms, Key, OwnEntry, Translation

SHIPPED = ("en", "de", "fr", "es")
PLURAL_FORMS = {
    "de": "nplurals=2; plural=(n != 1);",
    "fr": "nplurals=2; plural=(n > 1);",
    "es": "nplurals=2; plural=(n != 1);",
}
FOLDER = Path(__file__).parent / "translations"


def shipped(language: str) -> Mapping[Key, Translation]:
    """Austrian German has German's."""
    base = re.split("[-_]", language)[0].lower()
    return _translations(base) if base in SHIPPED[1:] else {}


@cache
def own_entries() -> Mapping[Key, OwnEntry]:
    """All of our own words. Each shipped file lists them all."""
    return {(entry.context, entry.msgid): entry for entry, _ in read(SHIPPED[1])}


@cache
def _translations(language: str) -> Mapping[Key, Translation]:
    rule = plurals.rule(language, PLURAL_FORMS[language])
    return {
        (entry.context, entry.msgid): Translation(forms, rule)
        for entry, forms in read(language)
        if all(forms)
    }


@cache
def read(language: str) -> Sequence[tuple[OwnEntry, Forms]]:
    return [*_entries(language)]


def _entries(language: str) -> Iterator[tuple[OwnEntry, Forms]]:
    from babel.messages.pofile import read_po  # An English game never loads it.

    with (FOLDER / f"{language}.po").open("rb") as file:
        catalog = read_po(file)
    for message in catalog:
        if message.id:
            ids, forms = (
                (each,) if isinstance(each, str) else tuple(each or ())
                for each in (message.id, message.string)
            )
            comment = " ".join(message.auto_comments)
            yield OwnEntry(message.context or "", ids[0], "".join(ids[1:]), comment), forms
