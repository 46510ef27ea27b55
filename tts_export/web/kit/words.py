"""A page's own words in one language, for its server and for static/words.js."""

import json
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from tts_export.words import Words, filled
from tts_export.words.labels import SEATS
from tts_export.words.own import Translation, page_context
from tts_export.words.shipped import own_entries

if TYPE_CHECKING:
    from babel import Locale

KIT = "kit"


class Sentence(str):
    """Words for whoever is asking, made before their language is known. As a string it is the English."""

    english: str
    values: dict[str, object]

    def __new__(cls, english: str, /, **values: object) -> Self:
        shown = {name: f"{it:,}" if isinstance(it, int) else it for name, it in values.items()}
        made = super().__new__(cls, filled(english, shown))
        made.english, made.values = english, values
        return made


class PageWords:
    """`page` is the name of its folder under web/. `choices` are languages' codes and names, for a menu."""

    def __init__(self, words: Words, page: str, choices: Sequence[tuple[str, str]] = ()) -> None:
        self._words, self._page, self._choices = words, page, choices
        self.language, self.tag = words.language, words.language.replace("_", "-")

    def __call__(self, english: str, /, **values: object) -> str:
        found = self._find(english)
        return self._filled(found.forms[0] if found else english, values)

    def count(self, one: str, other: str, count: int, /, **values: object) -> str:
        found = self._find(one)
        wording = found.form(count) if found else one if count == 1 else other
        return self._filled(wording, {"count": count, **values})

    def said(self, text: str) -> str:
        """Any text but a `Sentence` is in the reader's language already."""
        return self(text.english, **text.values) if isinstance(text, Sentence) else text

    @cached_property
    def direction(self) -> str:
        return self._locale.text_direction if self._locale else "ltr"

    def for_script(self) -> str:
        """JSON that is safe inside a script element."""
        context = page_context(self._page)
        keys = self._words.overrides if self._words.is_english else own_entries()
        found = {key[1]: it for key in keys if key[0] == context and (it := self._words.find(key))}
        rules = {it.rule: None for it in found.values()}
        numbered = {rule: number for number, rule in enumerate(rules)}
        data = {
            "words": {english: (numbered[it.rule], *it.forms) for english, it in found.items()},
            "rules": [*rules],
            "seats": {seat: name for seat in SEATS if (name := self._words.seat(seat)) != seat},
            "languages": self._choices,
        }
        return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")

    def page(self, path: Path) -> bytes:
        """A static page, which says that it is in English, in this language."""
        page = path.read_text(encoding="utf-8").replace(
            'lang="en"', f'lang="{self.tag}" dir="{self.direction}"'
        )
        data = f'<script type="application/json" id="words">{self.for_script()}</script>\n'
        return page.replace("</head>", f"{data}</head>").encode(errors="replace")

    def _find(self, english: str) -> Translation | None:
        own, kits = ((page_context(page), english) for page in (self._page, KIT))
        return self._words.find(own) or self._words.find(kits)

    def _filled(self, wording: str, values: dict[str, object]) -> str:
        return filled(wording, {name: self._shown(value) for name, value in values.items()})

    def _shown(self, value: object) -> str:
        if not isinstance(value, int):
            return self.said(value) if isinstance(value, str) else str(value)
        if not self._locale:
            return f"{value:,}"
        from babel.numbers import format_decimal

        return format_decimal(value, locale=self._locale)

    @cached_property
    def _locale(self) -> "Locale | None":
        if self._words.is_english:
            return None
        from babel import Locale, UnknownLocaleError

        for code in (self.language, self.language.partition("_")[0]):
            try:
                return Locale.parse(code)
            except (UnknownLocaleError, ValueError):
                continue
        return None
