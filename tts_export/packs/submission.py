"""A card as somebody sent it, on its way into a pack."""

import hashlib
import json
from dataclasses import dataclass, field
from typing import Any

from tts_export.model.card import Card
from tts_export.packs.bundle import Bundle
from tts_export.packs.card_list import Values
from tts_export.support.problems import Place, Problem, Problems


@dataclass(slots=True, eq=False)
class Submission:
    """With no `values`, it stands for a file or row that could not be read."""

    place: Place
    values: Values = field(default_factory=dict)
    bundle: Bundle | None = None  # Where its pictures are looked for,
    folder: str = ""  # starting from here.
    headers: dict[str, str] = field(default_factory=dict)  # The question that each value answers.
    origin: tuple[str, str] | None = None  # For a row of a rejects file, the file and row it came from.
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    is_blocked: bool = False
    card: Card | None = None
    placed: list[Problem] = field(default_factory=list)  # The errors and warnings that have a place.

    def text(self, key: str) -> str:
        value = self.values.get(key)
        return value if isinstance(value, str) else ""

    @property
    def key(self) -> str:
        return key_of(self.values)

    @property
    def reason(self) -> str:
        return " | ".join(dict.fromkeys(self.errors))

    def note(self, problems: Problems) -> None:
        for problem in problems:
            self.placed.append(problem)
            (self.errors if problem.severity == "error" else self.warnings).append(problem.message)


def author_key(author: str) -> str:
    """One form for "@Ann " and "ann"."""
    return " ".join(author.casefold().split()).removeprefix("@")


def key_of(values: Values) -> str:
    """What a resubmission has in common with the card that it replaces."""
    name = " ".join(str(values.get("name") or "").casefold().split())
    own = f"id {values['id']}" if values.get("id") else f"name {name}"
    return f"{author_key(str(values.get('author') or ''))}\n{own}"


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]
