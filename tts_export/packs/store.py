"""A pack's folder: read whole, and replaced whole."""

import json
import os
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tts_export.model import packs
from tts_export.packs.card_list import CardList, Values
from tts_export.support.file_names import windows_fault
from tts_export.support.files import failure, reason, remedy
from tts_export.support.locks import exclusive
from tts_export.support.problems import Place, Problems

LEDGER = "imported.json"
STORED_ART = re.compile(r"art/[0-9a-f]{16}\.[a-z]{3,4}")
_CARDS_HEADING = "# Edit or delete any card: importing again keeps your changes. Leave the ids as they are."
_PENDING_HEADING = '# These await review. Approve or reject them with "tts-export preview".'


@dataclass(slots=True)
class ImportRecord:
    """What is remembered of an imported card, to tell its author's changes from its maintainer's."""

    key: str  # Its author and name.
    source: str  # The file that `sent` came in.
    sent: Values  # The latest submission.
    base: Values | None = None  # The submission that the live card was made from.
    earlier: list[str] = field(default_factory=list)  # Digests of the submissions that were replaced.


class StoredPack:
    """Raises InputError if the pack can't be read, since writing it would then lose something."""

    def __init__(self, root: Path, name: str) -> None:
        self.name, self.folder = name, root / packs.FOLDER / name
        problems = Problems()
        is_named_well = packs.NAME.fullmatch(name)
        # A pack that already has such a name, as it can on Linux and macOS, stays in use.
        if is_named_well and (fault := windows_fault(name)) and name not in packs.pack_names(root):
            raise failure(f"{packs.FOLDER}/{name}", f'{fault}; choose another, such as "{name}-pack"')
        if not is_named_well or self.folder.is_dir():
            packs.is_sound(root, name, problems)
        problems.raise_errors()
        self.about: dict[str, Any] = packs.read_about(root, name, problems) or {}
        self.live = CardList(self.folder / packs.CARDS, self.shown(packs.CARDS), _CARDS_HEADING, problems)
        self.pending = CardList(
            self.folder / packs.PENDING, self.shown(packs.PENDING), _PENDING_HEADING, problems
        )
        self.records: dict[str, ImportRecord] = {}
        self.downloads: dict[str, str] = {}  # The art that came from an address, by the address's digest.
        self.refused: set[str] = set()  # Digests of the rows that were rejected, and of those since mended.
        self._read_ledger(problems)
        problems.raise_errors()
        self._as_read = self.files()

    def shown(self, file: str) -> str:
        return f"{packs.FOLDER}/{self.name}/{file}"

    def _read_ledger(self, problems: Problems) -> None:
        place = Place(self.shown(LEDGER))
        try:
            ledger = json.loads((self.folder / LEDGER).read_bytes())
            if ledger["format"] > packs.FORMAT:
                problems.error(place, "this was written by a later tts-export; update tts-export")
                return
            self.records = {id: ImportRecord(**record) for id, record in ledger["cards"].items()}
            for record in self.records.values():
                record.sent, record.earlier = {**record.sent}, [*record.earlier]
                record.base = {**record.base} if record.base else None
            self.downloads = {
                url: art for url, art in ledger["downloads"].items() if STORED_ART.fullmatch(art)
            }
            self.refused = set(ledger["refused"])
        except FileNotFoundError:
            return
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            remedy = "restore it, or delete it, after which cards that you removed can come back"
            problems.error(place, f"this record of earlier imports is damaged; {remedy}")

    def files(self) -> dict[str, bytes | None]:
        """The files that the cards are in. None stands for one that should not be there."""
        lines = (
            f"{json.dumps(id)}: {json.dumps({key: getattr(record, key) for key in ImportRecord.__slots__})}"
            for id, record in self.records.items()
        )
        rest = json.dumps({"downloads": self.downloads, "refused": sorted(self.refused)}, indent=0)
        ledger = f'{{"format": {packs.FORMAT}, "cards": {{\n' + ",\n".join(lines) + f"\n}},{rest[1:]}\n"
        return {
            packs.CARDS: self.live.text().encode(),
            LEDGER: ledger.encode(),
            packs.PENDING: self.pending.text().encode() if self.pending.cards else None,
        }

    def changed_files(self) -> dict[str, bytes | None]:
        return {name: data for name, data in self.files().items() if data != self._as_read[name]}

    def save_in_place(self) -> None:
        """Replace file after file. In their order, a verdict that was cut short can be given again."""
        for name, data in self.changed_files().items():
            if data is None:
                (self.folder / name).unlink(missing_ok=True)
            else:
                staged = self.folder / f".{name}.new"
                staged.write_bytes(data)
                staged.replace(self.folder / name)

    def save_whole(self, files: Mapping[str, bytes | Path | None]) -> None:
        """Make the folder again beside this one, with these files changed, then swap the two."""
        new, old = (self.folder.with_name(f".{self.name}.{end}") for end in ("new", "old"))
        try:
            if self.folder.is_dir():
                shutil.copytree(self.folder, new, copy_function=_link_or_copy)
            for name, content in files.items():
                (new / name).parent.mkdir(parents=True, exist_ok=True)
                (new / name).unlink(missing_ok=True)
                if isinstance(content, Path):
                    _link_or_copy(content, new / name)
                elif content is not None:
                    (new / name).write_bytes(content)
            if self.folder.is_dir():
                self.folder.rename(old)
            new.rename(self.folder)
        finally:
            _tidy_up(self.folder)


def _link_or_copy(source: str | Path, target: str | Path) -> None:
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)


def _tidy_up(folder: Path) -> None:
    """Undo a swap that was not finished, and clear away what it left."""
    new, old = (folder.with_name(f".{folder.name}.{end}") for end in ("new", "old"))
    if old.is_dir() and not folder.exists():
        old.rename(folder)
    for leftover in (new, old):
        shutil.rmtree(leftover, ignore_errors=True)


def discard(folder: Path) -> None:
    """Take a pack away in one step, and only then delete its files."""
    folder.rename(folder.with_name(f".{folder.name}.new"))
    _tidy_up(folder)


@contextmanager
def changing(root: Path, name: str) -> Iterator[None]:
    """Hold the packs against other imports and verdicts, and explain a failure to write."""
    try:
        with exclusive(root / packs.FOLDER, lambda: None):
            if packs.NAME.fullmatch(name):
                _tidy_up(root / packs.FOLDER / name)
            yield
    except OSError as error:
        advice = remedy(error, "close any program that has one of its files open")
        raise failure(f"{packs.FOLDER}/{name}", f"cannot be written ({reason(error)}); {advice}") from error
