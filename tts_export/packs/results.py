"""What an import did, or with `dry_run` would do."""

from dataclasses import dataclass
from pathlib import Path

from tts_export.packs.mapping import Column
from tts_export.support.problems import Place, Problem


@dataclass(frozen=True, slots=True)
class Imported:
    """A card and the row that it came from. `id` is empty if it was rejected, and `reason` says why."""

    id: str
    name: str
    author: str
    place: Place
    pending: bool = False
    reason: str = ""


@dataclass(frozen=True, slots=True)
class ImportResult:
    """`removed` are the cards that stay out because you deleted them or turned them down.

    A card in `conflicts` or `duplicates` is in one of the other lists too.
    `rejects` is the rejects file, if any row is in it.
    """

    folder: Path
    columns: tuple[Column, ...]
    added: tuple[Imported, ...]
    updated: tuple[Imported, ...]
    unchanged: tuple[Imported, ...]
    removed: tuple[Imported, ...]
    rejected: tuple[Imported, ...]
    conflicts: tuple[Imported, ...]
    duplicates: tuple[Imported, ...]
    warnings: tuple[Problem, ...]
    rejects: Path | None
