"""A save's file, read and written again with its own numbers, line ends and order of keys."""

import codecs
import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, Self

from tts_export.support.files import destination, failure, reason, write_file
from tts_export.support.problems import InputError, Place, Problem
from tts_export.tts.objects import Json

_RESAVE = "load it in Tabletop Simulator, save it, and use that save"
_quoted = json.JSONEncoder(ensure_ascii=False).encode


class _Number(float):
    """Keeps its spelling: TTS writes -1.5E-07, and more digits than Python would."""

    text: str

    def __new__(cls, text: str) -> Self:
        number = super().__new__(cls, text)
        number.text = text
        return number


@dataclass(frozen=True, slots=True)
class Document:
    """`save` is there to be changed; `original` is the file as it was read."""

    path: Path
    original: bytes
    save: Json

    def as_bytes(self) -> bytes:
        parts: list[str] = []
        _write(self.save, "\r\n" if b"\r\n" in self.original[:200] else "\n", parts.append)
        start = codecs.BOM_UTF8 if self.original.startswith(codecs.BOM_UTF8) else b""
        # Half of a surrogate pair comes out as the JSON escape that it came from.
        body = "".join(parts).encode(errors="backslashreplace")
        return start + body + self.original[len(self.original.rstrip()) :]


def read_save(path: Path) -> Document:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise failure(path, f"cannot be read ({reason(error)}); give a save's .json file") from error
    if path.suffix.lower() == ".cjc" or (data and int.from_bytes(data[:4], "little") == len(data)):
        raise failure(path, f"this mod is in a binary format; {_RESAVE}")
    try:
        save = json.loads(data.decode("utf-8-sig"), parse_float=_Number, parse_constant=_Number)
    except json.JSONDecodeError as error:
        message = "this is not a whole save, as its JSON breaks off here; restore it, or save the game again"
        raise InputError([Problem(Place(str(path), error.lineno), message)]) from error
    except (ValueError, RecursionError) as error:
        raise failure(path, f"this is not JSON as TTS writes it; {_RESAVE}") from error
    if not isinstance(save, dict) or not isinstance(save.get("ObjectStates"), list):
        raise failure(path, "this is not a save, as it has no ObjectStates; choose one from TTS's Saves")
    return Document(path, data, save)


def _write(value: Any, newline: str, out: Callable[[str], None]) -> None:
    if isinstance(value, dict | list) and value:
        inner = newline + "  "
        opening, closing = "{}" if isinstance(value, dict) else "[]"
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            out(f"{opening}{inner}{_quoted(key)}: " if closing == "}" else opening + inner)
            _write(item, inner, out)
            opening = ","
        out(newline + closing)
    else:
        out(value.text if isinstance(value, _Number) else _quoted(value))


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
