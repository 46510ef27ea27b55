"""The words that players read, in one language: our own, and the game's text that the engine shows.

Our own are written in English where they are used, and `translations/` has them in other languages.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from tts_export.words.labels import (
    ACTION,
    DEFAULT_ACTIONS,
    DEFAULT_LABELS,
    DEFAULT_SENTENCES,
    LABEL,
    SEAT,
    SEATS,
)
from tts_export.words.own import CONTEXT, Forms, Key, Translation, context_of, fault
from tts_export.words.plurals import rule
from tts_export.words.shipped import own_entries, shipped

_VALUE = re.compile(r"\{(\w+)\}")


def later(english: str) -> str:
    """Marks words for translating, where they are written before any language is known."""
    return english


def filled(wording: str, values: Mapping[str, object]) -> str:
    return _VALUE.sub(lambda found: str(values.get(found[1], found[0])), wording) if values else wording


@dataclass(frozen=True)
class Words:
    """`overrides` are the game's translations of our words. The rest are of its own text, by the original.

    `plural_forms` is the header of the file that they came from. `plurals` go by the original's plural.
    """

    language: str = "en"
    plural_forms: str = ""
    overrides: Mapping[Key, Forms] = field(default_factory=dict)
    texts: Mapping[str, str] = field(default_factory=dict)
    card_names: Mapping[str, str] = field(default_factory=dict)
    plurals: Mapping[str, Forms] = field(default_factory=dict)
    actions: Mapping[str, str] = field(default_factory=dict)  # "Discard" the button is not the pile.

    def __call__(self, english: str, /, **values: object) -> str:
        return self.coded("", english, **values)

    def coded(self, code: str, english: str, /, **values: object) -> str:
        """Words that have a code: one of the engine's, or one that tells two meanings apart."""
        found = self.find((context_of(code), english))
        return filled(found.forms[0] if found else english, values)

    def count(self, one: str, other: str, count: int, /, **values: object) -> str:
        found = self.find((CONTEXT, one))
        return filled(
            found.form(count) if found else one if count == 1 else other, {"count": count, **values}
        )

    def text(self, original: str) -> str:
        """The game's own text. A label that we chose for it is in our own words."""
        if original in self.texts:
            return self.texts[original]
        for sentence in DEFAULT_SENTENCES:
            start, _, end = sentence.partition("{text}")
            if original.startswith(start) and original.endswith(end):
                inner = original.removeprefix(start).removesuffix(end)
                return self.coded(LABEL, sentence, text=self.texts.get(inner, inner))
        return self.coded(LABEL, original) if original in DEFAULT_LABELS else original

    def action(self, label: str) -> str:
        if label in self.actions:
            return self.actions[label]
        return self.coded(ACTION, label) if label in DEFAULT_ACTIONS else self.text(label)

    def card(self, name: str) -> str:
        return self.card_names.get(name, name)

    def seat(self, colour: str) -> str:
        return self.coded(SEAT, colour) if colour in SEATS else colour

    def unit(self, one: str, other: str, count: int) -> str:
        """A counter's name after a number."""
        if forms := self.plurals.get(other):
            return Translation(forms, self.rule).form(count)
        return self.texts.get(other) or (one if count == 1 else other)

    def find(self, key: Key) -> Translation | None:
        """None if it stays in English."""
        if (
            (forms := self.overrides.get(key))
            and key in own_entries()
            and not fault(own_entries()[key], forms)
        ):
            return Translation(forms, self.rule)
        return shipped(self.language).get(key)

    @property
    def rule(self) -> str:
        return rule(self.language, self.plural_forms)

    @property
    def is_english(self) -> bool:
        return re.split("[-_]", self.language)[0].lower() == "en"

    @property
    def changes_nothing(self) -> bool:
        return self.is_english and self == Words(self.language, self.plural_forms)


ENGLISH = Words()
