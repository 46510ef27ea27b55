"""A game that is being worked out, and its cards as its mapping so far reads them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tts_export.model.card import Field
from tts_export.model.columns import Columns
from tts_export.model.mapping import IGNORE, CardMapping
from tts_export.model.records import Cell, Keys, Record, as_text, map_records
from tts_export.new.infer import Column
from tts_export.new.tabs import Tab
from tts_export.source.node import entries
from tts_export.support.problems import Problems


class DraftCard(NamedTuple):
    tab: Tab
    record: Record
    keys: Keys

    def text(self, key: str) -> str:
        return as_text(self.keys[key]) if key in self.keys else ""

    @property
    def faces(self) -> list[Keys]:
        return [self.keys, *filter(None, [entries(self.keys.get("reverse"))])]


@dataclass(slots=True)
class DraftField:
    column: Column
    kind: str = "string"
    show: str = "card"


@dataclass(slots=True)
class Draft:
    """`settings` are the keys of game.yaml that make the mapping, but for `columns`."""

    tabs: list[Tab]
    columns: list[Column]
    fields: dict[str, DraftField] = field(default_factory=dict)
    settings: dict[str, Any] = field(default_factory=dict)
    problems: Problems = field(default_factory=Problems)

    def columns_for(self, *keys: str) -> list[Column]:
        return [column for column in self.columns if column.key in keys]

    def join(self, key: str, parts: Iterable[Column | str], otherwise: str = "") -> None:
        headers = (part if isinstance(part, str) else re.sub(r"[{}\s]+", " ", part.header) for part in parts)
        pattern = " ".join(f"{{{header}}}" for header in headers)
        self.settings.setdefault("join_columns", {})[key] = pattern or otherwise

    def rename(self, key: str, old: str, new: str) -> None:
        self.settings.setdefault("rename_values", {}).setdefault(key, {})[old] = new

    def reader(self, stated: dict[str, str]) -> Columns:
        fields = [Field(key, each.column.title, each.kind, {}) for key, each in self.fields.items()]
        return Columns(fields, CardMapping.of(self.settings | {"columns": stated}), has_languages=True)

    def cards(self) -> list[DraftCard]:
        return list(self._cards())

    def _cards(self) -> Iterator[DraftCard]:
        keys = {column.header: "" if column.key == IGNORE else column.key for column in self.columns}
        reader = self.reader({})
        for tab in self.tabs:
            records = {
                Record(
                    record.place, [Cell(header, keys[header], node) for header, _, node in record.cells]
                ): record
                for record in tab.records
            }
            for record, values in map_records(list(records), reader):
                yield DraftCard(tab, records[record], values)
