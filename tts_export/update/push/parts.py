"""Cut a push into short messages, since TTS drops one that it has not parsed within three seconds.

TTS only keeps the parts. The last message joins them, so the table gets all of a push or none of it.
"""

import json
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tts_export.script.lua_literal import literal

MOST_BYTES = 150_000
# As JSON's escapes, one character can take twelve bytes.
_MOST_CHARACTERS = MOST_BYTES // 12
_MODULE = re.compile(
    r'^modules\[".*?^end return true end\r?\n(?=modules\[|ttsExportModule)', re.MULTILINE | re.DOTALL
)
# In a data module, a record with a line for each entry, such as all the cards.
_RECORD = re.compile(r"^(\w+=)\{\r?\n((?:[^}\n].*\n)+)\}", re.MULTILINE)
# The panel that a script brings with it, as a Lua text, and one character or escape of that.
_CARRIED_XML = re.compile(r'^(ttsExportModule = require ttsExportXml = )"(.*)"(?=\r?$)', re.MULTILINE)
_CHARACTER = re.compile(r"\\\d{3}|\\?.")


class Part(NamedTuple):
    """Lua for a piece of what is kept under `name`. Code has the `line` that its errors must count from."""

    name: int
    lua: str
    line: int = 0


class Parts:
    """Each method takes something long, and gives short Lua that stands for it in the last message."""

    def __init__(self) -> None:
        self._parts: list[Part] = []

    def _keep(self, pieces: Iterable[str], line: int = 0) -> int:
        name = len(self._parts) + 1
        self._parts += [Part(name, piece, line) for piece in pieces]
        return name

    def text(self, text: str) -> str:
        starts = range(0, len(text) or 1, _MOST_CHARACTERS)
        return f"ttsExportPush.text({self._keep(literal(text[at : at + _MOST_CHARACTERS]) for at in starts)})"

    def script(self, script: str) -> str:
        """Lua in TTS can't run a text, so a script goes as code, by modules. Every line keeps its number."""
        pieces: list[str] = []
        done, line = 0, 1
        for found in _MODULE.finditer(script):
            line += script.count("\n", done, found.start())
            module = (
                _RECORD.sub(self._record, found[0]) if found[0].startswith('modules["data.') else found[0]
            )
            name = self._keep([f"function(modules, require, record) {module} end"], line)
            lines = found[0].count("\n")
            pieces += [
                script[done : found.start()],
                f"ttsExportPush.run({name}, modules, require)",
                "\n" * lines,
            ]
            done, line = found.end(), line + lines
        return "".join([*pieces, _CARRIED_XML.sub(self._xml, script[done:])])

    def _xml(self, found: re.Match[str]) -> str:
        characters = _CHARACTER.findall(found[2])
        starts = range(0, len(characters) or 1, _MOST_CHARACTERS)
        name = self._keep("".join(['"', *characters[at : at + _MOST_CHARACTERS], '"']) for at in starts)
        return f"{found[1]}ttsExportPush.text({name})"

    def _record(self, found: re.Match[str]) -> str:
        entries = found[2].split("\n")
        name = self._keep(f"{{{''.join(batch)}}}" for batch in _batches(entries))
        return f"{found[1]}record({name})" + "\n" * len(entries)

    def messages(self) -> Iterator[str]:
        """Lua that sets the local `parts` to a list of names and pieces."""
        code = [part for part in self._parts if part.line]
        data = [f"{{{part.name},{part.lua}}}," for part in self._parts if not part.line]
        yield from (f"local parts = {{{''.join(batch)}}}" for batch in _batches(data))
        lua, line = "", 1
        for part in code:
            if lua and _size(lua) + _size(part.lua) > MOST_BYTES:
                yield f"local parts = {{{lua}}}"
                lua, line = "", 1
            lua += "\n" * (part.line - line) + f"{{{part.name},{part.lua}}},"
            line = part.line + part.lua.count("\n")
        if lua:
            yield f"local parts = {{{lua}}}"


def _size(lua: str) -> int:
    return len(json.dumps(lua))


def _batches(pieces: Iterable[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    size = 0
    for piece in pieces:
        if batch and size + _size(piece) > MOST_BYTES:
            yield batch
            batch, size = [], 0
        batch.append(piece)
        size += _size(piece)
    if batch:
        yield batch
