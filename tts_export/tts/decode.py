"""A save's bytes, JSON or a Workshop upload's BSON, as plain values."""

import json
import struct
from pathlib import Path
from typing import Any

MOST_BYTES = 200 * 2**20
_NUMBERS = {0x01: "<d", 0x08: "<?", 0x09: "<q", 0x10: "<i", 0x11: "<Q", 0x12: "<q"}
# Undefined, an object id, null and a decimal: nothing that a card is made of.
_SKIPPED = {0x06: 0, 0x07: 12, 0x0A: 0, 0x13: 16}


class SaveError(Exception):
    """The file can't be read as a save. The message says why, and what to do."""


def is_save(content: bytes) -> bool:
    """A quick look, to tell a save from other JSON. A damaged save counts."""
    return b'"ObjectStates"' in content or b"\x04ObjectStates\0" in content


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


def decode(content: bytes, name: str = "") -> dict[str, Any]:
    if name.lower().endswith(".cjc"):
        raise SaveError("is in TTS's oldest format; load it in TTS, save the game, and use that save")
    if len(content) > MOST_BYTES:
        raise SaveError(f"is larger than {MOST_BYTES // 2**20} MB; save just its cards as a Saved Object")
    try:
        is_bson = (
            b"\x04ObjectStates\0" in content or int.from_bytes(content[:4], "little") == len(content) > 4
        )
        save = _bson(content) if is_bson else _json(content)
    except RecursionError as error:
        raise SaveError("nests too deeply to be a save; save it again in TTS") from error
    if isinstance(save, dict) and isinstance(save.get("ObjectStates"), list):
        return save
    if isinstance(save, dict) and "Name" in save and "Transform" in save:  # One object, as getJSON gives it.
        return {"ObjectStates": [save]}
    raise SaveError("is not a TTS save; choose a file from TTS's Saves or Mods/Workshop folder")


def _json(content: bytes) -> Any:
    text = content.decode(json.detect_encoding(content), "replace")
    if not text.lstrip().startswith("{"):
        return None
    try:
        return json.loads(text, strict=False)
    except ValueError as error:
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise SaveError(f"is damaged{where}; save or download it again") from error


def _bson(content: bytes) -> dict[str, Any]:
    try:
        return _document(content, 0)[0]
    except (ValueError, IndexError, struct.error) as error:
        raise SaveError("is damaged; save or download it again") from error


def _length(content: bytes, at: int) -> int:
    return int(struct.unpack_from("<I", content, at)[0])


def _document(content: bytes, at: int) -> tuple[dict[str, Any], int]:
    end = at + _length(content, at)
    at += 4
    values: dict[str, Any] = {}
    while kind := content[at]:
        stop = content.index(0, at + 1)
        key = content[at + 1 : stop].decode("utf-8", "replace")
        values[key], at = _value(content, stop + 1, kind)
    if at + 1 != end:
        raise ValueError("wrong length")
    return values, end


def _value(content: bytes, at: int, kind: int) -> tuple[Any, int]:
    if form := _NUMBERS.get(kind):
        return struct.unpack_from(form, content, at)[0], at + struct.calcsize(form)
    if kind == 0x02:
        end = at + 4 + _length(content, at)
        return content[at + 4 : end - 1].decode("utf-8", "replace"), end
    if kind in (0x03, 0x04):
        values, end = _document(content, at)
        return values if kind == 0x03 else list(values.values()), end
    if kind == 0x05:
        return None, at + 5 + _length(content, at)
    if kind in _SKIPPED:
        return None, at + _SKIPPED[kind]
    raise ValueError("unknown type")
