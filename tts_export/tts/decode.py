"""A save's bytes, JSON or a Workshop upload's BSON, as plain values."""

import json
from pathlib import Path
from typing import Any, Self

from tts_export.tts import bson
from tts_export.tts.objects import Json

MOST_BYTES = 200 * 2**20
_BSON_OBJECTS = b"\x04ObjectStates\0"


class SaveError(Exception):
    """The file can't be read as a save. The message says why, and what to do."""


class NotASaveError(SaveError):
    def __init__(self) -> None:
        super().__init__("is not a TTS save; choose a file from TTS's Saves or Mods/Workshop folder")


class DamagedError(SaveError):
    """`line` is 0 if it is not known."""

    def __init__(self, line: int) -> None:
        super().__init__(f"is damaged{f' at line {line}' if line else ''}; save or download it again")
        self.line = line


class SpelledNumber(float):
    """Keeps its spelling: TTS writes -1.5E-07, and more digits than Python would."""

    spelling: str

    def __new__(cls, spelling: str) -> Self:
        number = super().__new__(cls, spelling)
        number.spelling = spelling
        return number


def is_save(content: bytes) -> bool:
    """A quick look, to tell a save from other JSON. A damaged save counts."""
    return b'"ObjectStates"' in content or _BSON_OBJECTS in content


def is_binary(content: bytes, name: str) -> bool:
    """BSON starts with its own length."""
    has_length = int.from_bytes(content[:4], "little") == len(content) > 4
    return has_length or _BSON_OBJECTS in content or _is_oldest_format(name)


def _is_oldest_format(name: str) -> bool:
    return name.lower().endswith(".cjc")


def read_file(path: Path) -> bytes:
    """Raises SaveError. No more is read than shows a file to be too large."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except FileNotFoundError as error:
        raise SaveError("was not found; check its name") from error
    except OSError as error:
        remedy = "choose a save, and close any program that is using it"
        raise SaveError(f"can't be opened as a file; {remedy}") from error


def decode(content: bytes, name: str = "", *, exact: bool = False) -> Json:
    """The save in a file called `name`. Raises SaveError.

    As much is read as can be, unless the save is to be written again: `exact` takes only what TTS itself
    writes, of any size, and gives SpelledNumbers.
    """
    if _is_oldest_format(name):
        raise SaveError("is in TTS's oldest format; load it in TTS, save the game, and use that save")
    if len(content) > MOST_BYTES and not exact:
        raise SaveError(f"is larger than {MOST_BYTES // 2**20} MB; save just its cards as a Saved Object")
    try:
        save = _parse(content, exact)
    except RecursionError as error:
        raise SaveError("nests too deeply to be a save; save it again in TTS") from error
    except ValueError as error:
        raise DamagedError(error.lineno if isinstance(error, json.JSONDecodeError) else 0) from error
    if not isinstance(save, dict):
        raise NotASaveError
    if isinstance(save.get("ObjectStates"), list):
        return save
    if "Name" in save and "Transform" in save and not exact:  # One object, as getJSON gives it.
        return {"ObjectStates": [save]}
    raise NotASaveError


def _parse(content: bytes, exact: bool) -> Any:
    if exact:
        return json.loads(
            content.decode("utf-8-sig"), parse_float=SpelledNumber, parse_constant=SpelledNumber
        )
    if is_binary(content, ""):
        return bson.loads(content)
    text = content.decode(json.detect_encoding(content), "replace")
    return json.loads(text, strict=False) if text.lstrip().startswith("{") else None
