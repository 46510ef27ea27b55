"""Read the data out of a script that we wrote, and put other data in, without running any of it."""

import re
from typing import Any

from tts_export.script.lua_literal import literal_in_lines

_STRING = r'"(?:[^"\\]|\\.)*"'
_TOKEN = re.compile(rf"\s*(?:(\w+|\[{_STRING}\])\s*=\s*)?({_STRING}|[{{}}]|[-+.\w]+)\s*,?")
_ESCAPE = re.compile(r"\\(\d{3}|.)")
_WORDS = {"true": True, "false": False}


def _start(script: str, module: str) -> int:
    """A game's own Lua comes before the data, and a card's text never holds a line break."""
    opening = rf'^modules\["data\.{module}"\] = function\(\) do\s+return '
    found = list(re.finditer(opening, script, re.MULTILINE))
    if not found:
        raise ValueError(module)
    return found[-1].end()


def _string(token: str) -> str:
    return _ESCAPE.sub(lambda match: chr(int(match[1])) if match[1].isdigit() else match[1], token[1:-1])


def _table(script: str, at: int) -> tuple[Any, int]:
    """The table whose entries start here, and where it ends."""
    items: list[Any] = []
    record: dict[str, Any] = {}
    while token := _TOKEN.match(script, at):
        key, word, at = token[1], token[2], token.end()
        value: Any
        if word == "}":
            return items or record, at
        if word == "{":
            value, at = _table(script, at)
        elif word.startswith('"'):
            value = _string(word)
        else:
            value = (
                _WORDS[word] if word in _WORDS else int(word) if word.lstrip("-").isdigit() else float(word)
            )
        if key:
            record[_string(key[1:-1]) if key.startswith("[") else key] = value
        else:
            items.append(value)
    raise ValueError(at)


def read_data(script: str, module: str) -> dict[str, Any]:
    """Raises ValueError or LookupError if the module is missing or has been edited out of shape."""
    return dict(_table(script, _start(script, module) + 1)[0])


def with_data(script: str, module: str, data: dict[str, Any]) -> str:
    start = _start(script, module)
    end = script.rindex("}", start, _table(script, start + 1)[1]) + 1
    return script[:start] + literal_in_lines(data) + script[end:]
