"""The state of a game in progress, as the script saves it."""

import re
from collections.abc import Iterator
from typing import Any

from tts_export.tts.objects import Json

# The state is written by lua/support/codec.lua: a line for each key, of tokens joined by "|".
_ESCAPED = {"e": "\\", "p": "|", "n": "\n", "r": "\r"}


def read_state(state: str) -> Json:
    """Lines that are not a key and its value are the script's to judge."""
    values = {}
    for line in state.split("\n"):
        try:
            key, value = decode(line)
        except (ValueError, TypeError):
            continue
        values[str(key)] = value
    return values


def decode(line: str) -> Any:
    """Raises ValueError if it is damaged. An empty list comes as an empty record."""
    try:
        return _value(iter(line.split("|")))
    except (TypeError, StopIteration, RecursionError):
        raise ValueError("it is damaged") from None


def unescaped(text: str) -> str:
    return re.sub(r"\\([epnr])", lambda escape: _ESCAPED[escape[1]], text)


def _value(tokens: Iterator[str]) -> Any:
    """None at the end of a list or a record."""
    token = next(tokens)
    if token in ("[", "{"):
        items = []
        while (item := _value(tokens)) is not None:
            items.append(item)
        return items if token == "[" else dict(zip(items[::2], items[1::2], strict=True))
    if token.startswith("s"):
        return unescaped(token[1:])
    return int(token[1:]) if token.startswith("n") else {"t": True, "f": False}.get(token)
