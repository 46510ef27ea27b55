"""Which key of a card each spreadsheet header stands for."""

import functools
from collections.abc import Iterable

from tts_export.model.card import Field
from tts_export.model.languages import PICTURE_KEYS, WORD_KEYS, in_language, split_language
from tts_export.model.mapping import IGNORE, REVERSE, CardMapping
from tts_export.source.formatted import plain
from tts_export.source.grid import fold
from tts_export.source.schema import load_schema

BUILT_IN = load_schema("cards")["$defs"]["card"]["properties"]
# A type may declare a field with the name of any other built-in key, and then has the field instead.
RESERVED = ("name", "type", "id", "copies", "text", "flavor", "art", "back", "tags", "author", "effects")
FRONT_ONLY = ("id", "copies", "back", "reverse")
STRUCTURED = ("face", "reverse", "effects")
JOINABLE = ("text", "flavor")  # Several columns may be stated as one of these, and each then gives a line.

_OTHER_NAMES = {
    "name": ("card name", "title", "card title", "card"),
    "type": ("card type",),
    "id": ("card id",),
    "copies": ("count", "quantity", "qty", "card count", "number of copies", "# of copies"),
    "text": ("card text", "rules text", "rules", "description", "effect", "ability"),
    "flavor": ("flavour", "flavor text", "flavour text"),
    "art": ("artwork", "illustration", "picture"),
    "tags": ("tag",),
}
SYNONYMS = {fold(other): key for key, others in _OTHER_NAMES.items() for other in others}


def translatable_keys(fields: Iterable[Field]) -> set[str]:
    return {*WORD_KEYS, *PICTURE_KEYS, *(each.name for each in fields if each.kind in ("string", "array"))}


class Columns:
    """Headers match in any case and spacing. What the game declares comes before a synonym.

    If not `complete`, some fields could not be read, so a header that is unknown may yet be right.
    With `has_languages`, "Name (de)" stands for the key "name (de)".
    """

    def __init__(
        self,
        fields: Iterable[Field] = (),
        mapping: CardMapping | None = None,
        complete: bool = True,
        has_languages: bool = False,
    ) -> None:
        self.complete = complete
        self.mapping = mapping = mapping or CardMapping()
        self.fields = list(fields)
        self.keys = [*BUILT_IN, *(field.name for field in self.fields)]
        self._translatable = translatable_keys(self.fields) if has_languages else set()
        self.lists = {"tags", *(field.name for field in self.fields if field.kind == "array")}
        self._stated = {fold(header): key for header, key in mapping.columns.items()}
        self._folded = {
            **SYNONYMS,
            **{fold(field.label): field.name for field in self.fields},
            **{fold(key): key for key in self.keys},
            **self._stated,
        }
        self._joined: dict[str, list[str]] = {}
        for key in mapping.join_columns:
            for header in mapping.joined_headers(key):
                self._joined.setdefault(fold(header), []).append(key)
        self._skipped_by = {fold(header) for header in mapping.skip_rows}

    @staticmethod
    @functools.cache
    def plain() -> "Columns":
        """What headers mean in any game."""
        return Columns()

    def key_of(self, header: str) -> str | None:
        """None for a header that is unknown, or whose column is ignored or only joined with others."""
        key = self._meaning(header)
        return None if key == IGNORE or key in self.joined_into(header) else key

    def joined_into(self, header: str) -> list[str]:
        return self._joined.get(fold(header), [])

    def role_of(self, header: str) -> str | None:
        """The key that a column gives, alone or with others."""
        joined = self.joined_into(header)
        return "name" if "name" in joined else self.key_of(header) or next(iter(joined), None)

    def ignores(self, header: str) -> bool:
        return self._meaning(header) == IGNORE

    def states(self, header: str) -> bool:
        """Whether the mapping names this header."""
        return fold(header) in self._stated or fold(header) in self._joined

    def knows(self, header: str) -> bool:
        return bool(self._meaning(header)) or self.looks_at(header)

    def looks_at(self, header: str) -> bool:
        """Whether a column is joined with others, or says which rows to skip."""
        return fold(header) in self._joined or fold(header) in self._skipped_by

    def may_share(self, key: str, *headers: str) -> bool:
        """Whether these columns, which are all read as one key, give a line each."""
        return key.removeprefix(REVERSE) in JOINABLE and all(fold(each) in self._stated for each in headers)

    def _meaning(self, header: str) -> str | None:
        stated = self.mapping.columns
        header = plain(header) if plain(header) in stated else header
        if header in stated:
            return stated[header]
        if header in self.keys:
            return header
        if header.startswith("#") and SYNONYMS.get(fold(header)) != "copies":
            return IGNORE
        key = self._folded.get(fold(header))
        if key is None and header.lower().startswith(REVERSE) and header.count(".") == 1:
            key = self._meaning(header[len(REVERSE) :])
            return key if key in (None, IGNORE) else f"{REVERSE}{key}"
        return key or self._in_language(header)

    def _in_language(self, header: str) -> str | None:
        base, language = split_language(header)
        key = self.key_of(base) if language else None
        return in_language(key, language) if key and key.removeprefix(REVERSE) in self._translatable else None
