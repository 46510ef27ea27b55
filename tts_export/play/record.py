"""The record of a game that people played: a line of JSON for its header, and one more for each entry.

Lines are only ever added. The rules that it was played under lie beside it, so it outlasts the game's files.
"""

import gzip
import json
import os
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NotRequired, TypedDict

from tts_export.support.cache import digest
from tts_export.support.files import failure, reason, write_file

FORMAT = 1
# Builds and watchers pass over a name that starts so.
FOLDER = ".tts-export.play"
_NAME = re.compile(r"game-(\d{1,9})\.jsonl")

Json = dict[str, Any]


class Header(TypedDict):
    """`rules` and `looks` name files beside the record. `started` is a time in ISO 8601."""

    format: int
    seed: int
    started: str
    rules: str
    looks: str


class Stage(TypedDict):
    stage: str
    round: int
    players: list[str]
    winners: list[str]


class Entry(TypedDict):
    """A `command` for the engine, or a `note`. If it changed the `status`, it has that and the `counters`.

    `by` is "host", a friend's seat, "bot", "planner" or "timer", and `id` is the browser's own for it.
    """

    by: str
    id: NotRequired[str]
    command: NotRequired[Json]
    refusal: NotRequired[str]
    time_up: NotRequired[bool]
    status: NotRequired[Stage]
    counters: NotRequired[list[tuple[str, str | None, int]]]
    note: NotRequired[str]
    seat: NotRequired[str | None]
    name: NotRequired[str]


@dataclass
class Record:
    """`size` is the length in bytes of its whole lines."""

    path: Path
    header: Header
    entries: list[Entry] = field(default_factory=list)
    size: int = 0

    @property
    def number(self) -> int:
        return _number(self.path)

    @property
    def status(self) -> Stage:
        latest = (entry["status"] for entry in reversed(self.entries) if "status" in entry)
        return next(latest, Stage(stage="lobby", round=0, players=[], winners=[]))

    @property
    def commands(self) -> list[Json]:
        return [entry["command"] for entry in self.entries if "command" in entry]

    @property
    def start(self) -> int:
        """How many entries come before the first move: the lobby's, and Start."""
        started = (
            count for count, entry in enumerate(self.entries, 1) if entry.get("status", {}).get("players")
        )
        return next(started, len(self.entries))

    @property
    def moves(self) -> int:
        made = (entry for entry in self.entries[self.start :] if "command" in entry)
        return sum(entry["by"] != "timer" and "refusal" not in entry for entry in made)

    @property
    def notes(self) -> list[Entry]:
        return [entry for entry in self.entries if "note" in entry]

    def decks(self) -> dict[str, Entry]:
        """The entries in which players last chose their decks, by names such as "Red.deck"."""
        lobby = self.entries[: self.start]
        taken = (each for each in lobby if each.get("command", {}).get("name") == "offer")
        return {
            f"{each['command']['seat']}.{each['command']['key'].partition(':')[0]}": each
            for each in taken
            if "refusal" not in each
        }

    def lobby(self) -> dict[str, int | str]:
        """How far each option was turned, and the lists that were pasted."""
        steps: Counter[str] = Counter()
        for command in (each for each in self.commands if each["name"] == "option"):
            steps[command["option"]] += command["step"]
        pasted = {name: each["command"]["typed"] for name, each in self.decks().items()}
        return {**steps, **{name: typed for name, typed in pasted.items() if typed}}

    def add(self, entry: Entry) -> None:
        """It is on the disk when this returns. Raises OSError, and then the record is as it was."""
        line = _line(entry)
        try:
            with self.path.open("r+b") as file:
                file.truncate(self.size)  # A kill may have left part of a line.
                file.seek(self.size)
                file.write(line)
                file.flush()
                os.fsync(file.fileno())
        except OSError:
            os.truncate(self.path, self.size)
            raise
        self.entries.append(entry)
        self.size += len(line)


def _line(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"


def _number(path: Path) -> int:
    found = _NAME.fullmatch(path.name)
    return int(found[1]) if found else 0


def record_paths(folder: Path) -> list[Path]:
    """The oldest first."""
    return sorted(filter(_number, folder.glob("game-*.jsonl")), key=_number)


def new_record(folder: Path, header: Header) -> Record:
    path = folder / f"game-{max(map(_number, record_paths(folder)), default=0) + 1}.jsonl"
    write_file(path, line := _line(header))
    return Record(path, header, size=len(line))


_HEADER_TYPES = {"format": int, "seed": int, "started": str, "rules": str, "looks": str}
_ENTRY_TYPES = {"by": str, "id": str, "command": dict, "refusal": str, "status": dict, "note": str}
_STAGE_TYPES = {"stage": str, "round": int, "players": list, "winners": list}


def _has_types(value: Json, types: dict[str, Any]) -> bool:
    return all(isinstance(value.get(key), kind) for key, kind in types.items())


def _is_entry(value: Json) -> bool:
    return (
        _has_types(value, {key: kind for key, kind in _ENTRY_TYPES.items() if key in value or key == "by"})
        and ("note" in value or isinstance(value["command"]["name"], str))
        and ("status" not in value or _is_stage(value["status"]))
        and all(
            isinstance(name, str) and isinstance(seat, str | None) and isinstance(number, int)
            for name, seat, number in value.get("counters", ())
        )
    )


def _is_stage(value: Json) -> bool:
    seats = (*value["players"], *value["winners"])
    return _has_types(value, _STAGE_TYPES) and all(isinstance(seat, str) for seat in seats)


def read_record(path: Path) -> Record:
    """Raises InputError if it is damaged or newer. Half of a last line is no damage."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise failure(path, f"this record cannot be read ({reason(error)})") from None
    size, values = data.rfind(b"\n") + 1, []
    for number, line in enumerate(data[:size].splitlines() or [b""], 1):
        try:
            value = json.loads(line)
            if number == 1 and value["format"] > FORMAT:
                raise failure(path, "a newer tts-export recorded this game; upgrade")
            if not (_has_types(value, _HEADER_TYPES) if number == 1 else _is_entry(value)):
                raise ValueError(number)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise failure(path, f"line {number} of this record is damaged; delete the file") from None
        values.append(value)
    return Record(path, values[0], values[1:], size)


def name_for(text: str) -> str:
    return digest(text)[:24]


def keep(folder: Path, text: str) -> str:
    """Store a text that records may share, and give its name."""
    name = name_for(text)
    if _kept(folder, name) != text:
        write_file(folder / f"{name}.gz", gzip.compress(text.encode(), 3))
    return name


def _kept(folder: Path, name: str) -> str | None:
    try:
        text = gzip.decompress((folder / f"{name}.gz").read_bytes()).decode() if name.isalnum() else ""
    except (OSError, EOFError, ValueError, zlib.error):
        return None
    return text if name_for(text) == name else None


def kept(record: Record, name: str) -> str:
    """Raises InputError if the text has gone, or is damaged."""
    if (text := _kept(record.path.parent, name)) is None:
        raise failure(record.path, f"this game needs the file {name}.gz, which is missing or damaged")
    return text


def unused_files(folder: Path, records: list[Record]) -> Iterator[Path]:
    used = {f"{name}.gz" for each in records for name in (each.header["rules"], each.header["looks"])}
    return (path for path in folder.glob("*.gz") if path.name not in used)
