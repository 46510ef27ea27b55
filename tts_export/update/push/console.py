"""What TTS prints, and its errors, with the game's own files and lines."""

import re

from tts_export.script.bundle import source_of
from tts_export.support.problems import Place, Problem
from tts_export.tts.objects import Json
from tts_export.tts.values import mapping, text
from tts_export.update.push.link import TTS

_PRINT, _ERROR, _CUSTOM = 2, 3, 4
# As MoonSharp starts a message, chunk_0:(36,4-8):, as stock Lua does, and as Berserk's fork does.
_POSITION = re.compile(r"(?:\w+:(?:\((\d{1,9}),[\d,-]+\)|(\d{1,9}))|\([^:]+: line (\d{1,9}), col[^)]+\)): ?")
_LOCATED = re.compile(r"([^:\n]+\.lua):(\d{1,9}): ")


def read_line(message: Json, script: str) -> str | Problem | None:
    """A printed line or an error, if this is either. `script` is the one that Global is running."""
    kind = message.get("messageID")
    if kind == _PRINT:
        return str(message.get("message", ""))
    if kind == _ERROR and message.get("guid", "-1") == "-1":
        return locate(text(message, "error"), script)
    if kind == _ERROR:
        return Problem(TTS, text(message, "errorMessagePrefix") + text(message, "error"))
    # Our script catches the errors of a game's rules, and has placed them already.
    caught = text(mapping(message, "customMessage"), "ttsExportError") if kind == _CUSTOM else ""
    return locate(caught, script) if caught else None


def locate(error: str, script: str) -> Problem:
    """Each time that an error is raised again it gains a position in front. The innermost is the cause."""
    place = TTS
    while found := _POSITION.match(error):
        line = int(found[1] or found[2] or found[3])
        place, error = source_of(script, line) or Place("Global", line), error[found.end() :]
    if found := _LOCATED.match(error):
        place, error = Place(found[1], int(found[2])), error[found.end() :]
    return Problem(place, error)
