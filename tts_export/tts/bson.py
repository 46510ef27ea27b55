"""BSON, in which the Workshop stores a save."""

import struct
from typing import Any

_NUMBERS = {0x01: "<d", 0x08: "<?", 0x09: "<q", 0x10: "<i", 0x11: "<Q", 0x12: "<q"}
# Undefined, an object id, null and a decimal: nothing that a card is made of.
_SKIPPED = {0x06: 0, 0x07: 12, 0x0A: 0, 0x13: 16}


def loads(content: bytes) -> dict[str, Any]:
    """Raises ValueError if it is damaged."""
    try:
        return _document(content, 0)[0]
    except (IndexError, struct.error) as error:
        raise ValueError("it breaks off") from error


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
