"""The folder of a game's records, which one `play` at a time may use."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from tts_export.play.record import (
    FORMAT,
    Header,
    Json,
    Record,
    new_record,
    read_record,
    record_paths,
    unused_files,
)
from tts_export.support import locks
from tts_export.support.files import failure, reason
from tts_export.support.problems import InputError, Problem
from tts_export.web.kit.server import LOOPBACK, address_of
from tts_export.web.play.edition import Edition
from tts_export.web.play.seating import load_seating

_SEEDS = 2**31 - 2


class Archive:
    """`records` are by number, the oldest first. `problems` are those of any that can't be read."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.records: dict[int, Record] = {}
        self.problems: list[Problem] = []
        self.last: Record | None = None
        self._summaries: dict[int, tuple[int, Json]] = {}
        for path in record_paths(folder):
            try:
                self.last = read_record(path)
                self.records[self.last.number] = self.last
            except InputError as error:
                self.last = None
                self.problems += error.problems

    def begin(self, edition: Edition, seed: int | None) -> Record:
        """With no `seed`, one that nobody can foresee. Raises OSError."""
        edition.keep(self._folder)
        header = Header(
            format=FORMAT,
            seed=secrets.randbelow(_SEEDS) if seed is None else seed,
            started=datetime.now().astimezone().isoformat(timespec="seconds"),
            rules=edition.id[0],
            looks=edition.id[1],
        )
        record = self.last = new_record(self._folder, header)
        self.records[record.number] = record
        return record

    def discard_unplayed(self) -> None:
        """Delete the earlier records that have neither a move nor a note, and what only they needed."""
        with suppress(OSError):
            for record in [*self.records.values()][:-1]:
                if not (record.moves or record.notes):
                    record.path.unlink()
                    del self.records[record.number]
            for path in () if self.problems else [*unused_files(self._folder, [*self.records.values()])]:
                path.unlink()

    def is_open(self, record: Record) -> bool:
        """Whether it can be seen from every seat: it must tell nothing of the game under way."""
        live = self.last
        return not live or live.status["stage"] == "over" or live.header["seed"] != record.header["seed"]

    def listed(self, is_host: bool) -> list[Json]:
        shown = ((record, self.is_open(record)) for record in reversed(self.records.values()))
        return [
            self._summary(record)
            | ({"open": True} if is_open else {"open": False, "moves": None, "notes": None})
            for record, is_open in shown
            if record.status["players"] and (is_open or is_host)
        ]

    def _summary(self, record: Record) -> Json:
        if self._summaries.get(record.number, (0,))[0] != record.size:
            status = record.status
            self._summaries[record.number] = (
                record.size,
                {
                    "game": record.number,
                    "started": record.header["started"],
                    "players": status["players"],
                    "moves": record.moves,
                    "over": status["stage"] == "over",
                    "winners": status["winners"],
                    "notes": len(record.notes),
                },
            )
        return self._summaries[record.number][1]


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Raises InputError if the folder can't be written, or is in use."""
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        # It holds the links' secrets.
        (folder / ".gitignore").write_text("*\n", encoding="utf-8")
        lock = locks.try_lock(folder / "lock")
    except OSError as error:
        words = (
            f"games can't be recorded here ({reason(error)}); play a copy of the game in a folder of your own"
        )
        raise failure(folder, words) from None
    if not lock:
        seating = load_seating(folder)
        link = f"{address_of(LOOPBACK, seating.port)}#{seating.host}"
        raise failure(folder.parent, f"this game is already being played; open {link} or stop that first")
    try:
        yield
    finally:
        locks.release(lock, folder / "lock")
