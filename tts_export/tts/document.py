"""A save's file, read and written again with its own numbers, line ends and order of keys."""

import codecs
import json
import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from tts_export.support.files import destination, failure, reason, write_file
from tts_export.support.problems import InputError, Place, Problem
from tts_export.tts.decode import DamagedError, NotASaveError, SaveError, SpelledNumber, decode, is_binary
from tts_export.tts.objects import Json
from tts_export.tts.tree import depth_first

_RESAVE = "load it in Tabletop Simulator, save it, and use that save"
_quoted = json.JSONEncoder(ensure_ascii=False).encode


class _Nested(NamedTuple):
    """A list or mapping that has yet to be written, with the line end and indent of its last line."""

    value: Json | list[Any]
    newline: str


@dataclass(frozen=True, slots=True)
class Document:
    """`save` is there to be changed; `original` is the file as it was read."""

    path: Path
    original: bytes
    save: Json

    def as_bytes(self) -> bytes:
        pieces = depth_first([_piece(self.save, "\r\n" if b"\r\n" in self.original[:200] else "\n")], _inside)
        start = codecs.BOM_UTF8 if self.original.startswith(codecs.BOM_UTF8) else b""
        # Half of a surrogate pair comes out as the JSON escape that it came from.
        body = "".join(each for each in pieces if isinstance(each, str)).encode(errors="backslashreplace")
        return start + body + self.original[len(self.original.rstrip()) :]


def read_save(path: Path) -> Document:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise failure(path, f"cannot be read ({reason(error)}); give a save's .json file") from error
    if is_binary(data, path.name):
        raise failure(path, f"this mod is in a binary format; {_RESAVE}")
    try:
        return Document(path, data, decode(data, exact=True))
    except NotASaveError as error:
        message = "this is not a save, as it has no ObjectStates; choose one from TTS's Saves"
        raise failure(path, message) from error
    except SaveError as error:
        if isinstance(error, DamagedError) and error.line:
            message = (
                "this is not a whole save, as its JSON breaks off here; restore it, or save the game again"
            )
            raise InputError([Problem(Place(str(path), error.line), message)]) from error
        raise failure(path, f"this is not JSON as TTS writes it; {_RESAVE}") from error


def _piece(value: Any, newline: str) -> str | _Nested:
    if isinstance(value, dict | list) and value:
        return _Nested(value, newline)
    return value.spelling if isinstance(value, SpelledNumber) else _quoted(value)


def _inside(piece: str | _Nested) -> Iterator[str | _Nested]:
    if isinstance(piece, str):
        return
    value, inner = piece.value, piece.newline + "  "
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield f"{opening}{inner}{_quoted(key)}: " if closing == "}" else opening + inner
        yield _piece(item, inner)
        opening = ","
    yield piece.newline + closing


def write_save(document: Document, data: bytes, path: Path) -> Path | None:
    """Give the backup of the file that was there, if there was one. No backup is ever replaced."""
    target, backup = destination(path), None
    try:
        if target.exists():
            before = target.read_bytes()
            if before == data:
                return None
            if target.samefile(document.path) and before != document.original:
                raise failure(path, "this was saved again while it was being updated; run the update again")
            names = (f"{target.name}{f'.{number}' if number > 1 else ''}.bak" for number in count(1))
            backup = next(each for each in map(target.with_name, names) if not os.path.lexists(each))
            write_file(backup, before)
        target.parent.mkdir(parents=True, exist_ok=True)
        write_file(target, data)
    except OSError as error:
        if backup:
            with suppress(OSError):
                backup.unlink()
        remedy = "close any program that has it open, or choose another file with -o"
        raise failure(path, f"cannot be written ({reason(error)}); {remedy}") from error
    return backup
