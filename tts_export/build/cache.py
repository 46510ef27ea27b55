"""What one build remembers for the next build of the same game into the same folder and language.

It holds no pictures. Those that are reused come from the output folder, and only if they are unchanged.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from tts_export.build.results import BuildResult, CheckResult
from tts_export.rules.phrases.outcome import CardSentence
from tts_export.support.cache import CacheEntry, cache_folder, digest
from tts_export.support.problems import Place, Problem
from tts_export.translation.coverage import Coverage

_FOLDER = "builds-1"


class OutputFile(NamedTuple):
    """A file in the output folder and, if it is a sheet, the key of each of its cells."""

    path: str
    digest: str
    cells: tuple[str, ...] = ()


@dataclass(slots=True)
class BuildRecord:
    options: str = ""
    setup: str = ""  # A digest of the game, its cards aside.
    result: BuildResult | None = None
    # The files in the game's folder, and the digests of what was read and written, by absolute path.
    listing: frozenset[str] = frozenset()
    inputs: dict[str, str] = field(default_factory=dict)
    outputs: dict[str, str] = field(default_factory=dict)
    made: dict[str, OutputFile] = field(default_factory=dict)
    # The keys of cells with no warnings. The others are checked again, since their lines may have moved.
    faultless: set[str] = field(default_factory=set)
    kept: dict[str, bytes] = field(default_factory=dict)  # The results of `kept` functions.


def _cells_file(name: str) -> Path:
    return cache_folder() / _FOLDER / f"cells-{digest(name.rpartition('-')[2])}"


def remember_cells(sheet: str, cells: Sequence[str]) -> None:
    """By these keys an update tells which cards of an old sheet have changed, though its file has gone."""
    with suppress(OSError):
        _cells_file(sheet).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        _cells_file(sheet).write_bytes(",".join(cells).encode())


def recall_cells(sheet: str) -> list[str]:
    with suppress(OSError, ValueError):
        return _cells_file(sheet).read_bytes().decode().split(",")
    return []


class Cache:
    """A record that is missing, damaged or from another version of the program counts as empty."""

    def __init__(self, game: Path | None, output: Path, program: str, language: str = "") -> None:
        classes = BuildRecord, OutputFile, BuildResult, Problem, Place, type(output)
        self._entry = CacheEntry(_FOLDER, repr((game, output, language)), program, classes)

    def load(self) -> BuildRecord:
        return self._entry.load() or BuildRecord()

    def save(self, record: BuildRecord) -> None:
        self._entry.save(record)


def last_check(game: Path, key: str) -> CacheEntry:
    return CacheEntry("checks-1", str(game), key, (CheckResult, Problem, Place, CardSentence, Coverage))
