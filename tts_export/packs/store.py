"""A pack's files: its cards, and its records of earlier imports."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from tts_export.model import packs
from tts_export.packs.card_list import CardList, Values, to_yaml
from tts_export.packs.comments import with_comments
from tts_export.packs.folder import check_unedited, contents, replace_files
from tts_export.packs.submission import digest
from tts_export.packs.undo_log import UNDO
from tts_export.packs.used_art import game_texts, mentions
from tts_export.source.text_file import decode, read_bytes
from tts_export.support.file_names import windows_fault
from tts_export.support.files import with_retries, write_file
from tts_export.support.problems import ArgumentError, InputError, Place, Problems, bad_argument

RECORDS = "imported.json"
_TEXT_FILES = (packs.CARDS, packs.PENDING, packs.ABOUT, packs.REJECTS, RECORDS)
STORED_ART = re.compile(r"art/[0-9a-f]{16}\.[a-z]{3,4}")
_LEFT_OUT_IF_BLANK = ("reason", "rejected", "rejected_for")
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
    reason: str = ""  # Why `sent` was rejected in review. Its author may read this.
    rejected: Values | None = None  # The rejected submission that `sent` is a new try at,
    rejected_for: str = ""  # and the reason that it was given.

    def stored(self) -> dict[str, object]:
        stored = {key: getattr(self, key) for key in self.__slots__}
        return {key: value for key, value in stored.items() if value or key not in _LEFT_OUT_IF_BLANK}

    def has_seen(self, values: Values, source: str) -> bool:
        """An old sheet, imported again, must not undo a correction that came in another file."""
        return values == self.sent or (source != self.source and digest(values) in self.earlier)


class StoredPack:
    """Raises InputError if the pack can't be read, since writing it would then lose something."""

    def __init__(self, root: Path, name: str) -> None:
        self.name, self.folder = name, root / packs.FOLDER / name
        problems = Problems()
        is_named_well = packs.NAME.fullmatch(name)
        # A pack that already has such a name, as it can on Linux and macOS, stays in use.
        if is_named_well and (fault := windows_fault(name)) and name not in packs.pack_names(root):
            raise bad_argument(f"{packs.FOLDER}/{name}", f'{fault}; choose another, such as "{name}-pack"')
        if not is_named_well or self.folder.is_dir():
            packs.is_valid_folder(root, name, problems)
        problems.raise_errors(InputError if is_named_well else ArgumentError)
        self._on_disk = {file: self._contents(file, problems) for file in _TEXT_FILES}
        self.about: dict[str, Any] = packs.read_about(root, name, problems) or {}
        self.live = CardList(self.folder / packs.CARDS, self.shown(packs.CARDS), _CARDS_HEADING, problems)
        self.pending = CardList(
            self.folder / packs.PENDING, self.shown(packs.PENDING), _PENDING_HEADING, problems
        )
        self.records: dict[str, ImportRecord] = {}
        self.downloads: dict[str, str] = {}  # The art that came from an address, by the address's digest.
        self.refused: set[str] = set()  # Digests of the rows that were rejected, and of those since mended.
        self._read_records(problems)
        problems.raise_errors()
        self._as_read = self.files()

    def shown(self, file: str) -> str:
        return f"{packs.FOLDER}/{self.name}/{file}"

    def is_rejected(self, id: str) -> bool:
        """Whether the latest submission of a card that has a record was rejected."""
        record = self.records[id]
        if id in self.pending.cards or not record.sent:
            return False
        # A live card with no `base` was moved there by hand.
        return (record.base or record.sent) != record.sent if id in self.live.cards else not record.base

    def resubmit(self, id: str, values: Values, source: str) -> None:
        """Record a new submission. Call this before the card itself is changed."""
        record = self.records[id]
        if self.is_rejected(id):
            record.rejected, record.rejected_for = record.sent, record.reason
        elif id not in self.pending.cards:
            record.rejected, record.rejected_for = None, ""
        record.earlier = list(dict.fromkeys([*record.earlier, digest(record.sent)]))
        record.sent, record.source, record.reason = values, source, ""

    def _contents(self, file: str, problems: Problems) -> bytes | None:
        try:
            return contents(self.folder / file)
        except OSError:
            return read_bytes(self.folder / file, self.shown(file), problems)

    def _read_records(self, problems: Problems) -> None:
        place = Place(self.shown(RECORDS))
        try:
            stored = json.loads((self.folder / RECORDS).read_bytes())
            if stored["format"] > packs.FORMAT:
                problems.error(place, "this was written by a later tts-export; update tts-export")
                return
            self.records = {id: ImportRecord(**record) for id, record in stored["cards"].items()}
            for record in self.records.values():
                record.sent, record.earlier = {**record.sent}, [*record.earlier]
                record.reason, record.rejected_for = str(record.reason), str(record.rejected_for)
                record.base = {**record.base} if record.base else None
                record.rejected = {**record.rejected} if record.rejected else None
            self.downloads = {
                url: art for url, art in stored["downloads"].items() if STORED_ART.fullmatch(art)
            }
            self.refused = set(stored["refused"])
        except FileNotFoundError:
            return
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            remedy = "restore it, or delete it, after which cards that you removed can come back"
            problems.error(place, f"this record of earlier imports is damaged; {remedy}")

    def files(self) -> dict[str, bytes | None]:
        """The files that the cards are in. None stands for one that should not be there."""
        lines = (f"{json.dumps(id)}: {json.dumps(record.stored())}" for id, record in self.records.items())
        rest = json.dumps({"downloads": self.downloads, "refused": sorted(self.refused)}, indent=0)
        stored = f'{{"format": {packs.FORMAT}, "cards": {{\n' + ",\n".join(lines) + f"\n}},{rest[1:]}\n"
        return {
            packs.CARDS: self.live.text().encode(),
            RECORDS: stored.encode(),
            packs.PENDING: self.pending.text().encode()
            if self.pending.cards or self.pending.has_notes
            else None,
        }

    def changed_files(self) -> dict[str, bytes | None]:
        return {name: data for name, data in self.files().items() if data != self._as_read[name]}

    def save_in_place(self, queue_first: bool = False) -> None:
        """Replace file after file. In their order, a verdict that was cut short can be given again.

        A card that goes back into the queue needs the `queue_first`, or it could be in neither list.
        """
        changed = [*self.changed_files().items()]
        for name, data in reversed(changed) if queue_first else changed:
            check = partial(check_unedited, self.folder, self._on_disk)
            if data is None:
                with_retries(partial((self.folder / name).unlink, missing_ok=True), check)
            else:
                write_file(self.folder / name, data, check)
            self._on_disk[name] = data

    def save_import(self, about: Mapping[str, Any], rejects: bytes | None, scratch: Path) -> None:
        """Write all that an import changed, in one step. New art is taken from `scratch`."""
        texts = self.files()
        files: dict[str, bytes | Path | None] = dict(self.changed_files() if self.folder.exists() else texts)
        # The records are left out: they name the art of removed cards too.
        naming_art = (texts[packs.CARDS], texts[packs.PENDING], rejects, contents(self.folder / UNDO))
        needed = mentions(b"\n".join(filter(None, naming_art)))
        present, new = (_stored_art(folder) for folder in (self.folder, scratch))
        files |= {new[stem]: scratch / new[stem] for stem in (new.keys() - present.keys()) & needed}
        files |= {present[stem]: None for stem in self._unused_by_the_game(present.keys() - needed)}
        if about != self.about:
            typed = decode(self._on_disk[packs.ABOUT] or b"", packs.ABOUT, Problems()) or ""
            files[packs.ABOUT] = with_comments(typed, to_yaml(dict(about))).encode()
        if rejects != self._on_disk[packs.REJECTS]:
            files[packs.REJECTS] = rejects
        if files:
            replace_files(self.folder, files, self._on_disk)

    def _unused_by_the_game(self, stems: set[str]) -> set[str]:
        """A card that was moved out of the pack may still take its picture from there."""
        for _, text in game_texts(self.folder.parents[1]) if stems else ():
            stems = set() if text is None else stems - mentions(text)
        return stems


def _stored_art(folder: Path) -> dict[str, str]:
    """The names of the pictures that imports stored, by their stems."""
    names = {path.stem: f"art/{path.name}" for path in folder.glob("art/*")}
    return {stem: name for stem, name in names.items() if STORED_ART.fullmatch(name)}
