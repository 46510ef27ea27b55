"""A conversation with TTS: asking for its scripts, and running Lua in it."""

import queue
import secrets
import time
from collections.abc import Callable
from typing import Self

from tts_export.script.lua_literal import literal
from tts_export.support.problems import Problem
from tts_export.tts.objects import Json
from tts_export.tts.values import mappings, text
from tts_export.update.push.console import read_line
from tts_export.update.push.link import Link, chosen_ports, failure

_GET_SCRIPTS, _SCRIPTS, _EXECUTE, _ERROR = 0, 1, 3, 3
_GLOBAL = "-1"
# Comes back with every answer. Text that the trip would garble must not be written into the table.
_PROBE = "é€語😀"
_ANSWER_SECONDS = 30.0
_FIRST_ANSWER_SECONDS = 10.0


class GoneError(Exception):
    """TTS has closed, or gives no answer. The message says which."""


class Session:
    """Holds the editor's port from the first request until the block ends.

    `show` is called, on another thread, with each line that TTS prints and each of its errors.
    """

    def __init__(self, show: Callable[[str | Problem], None]) -> None:
        # The script that Global is running, by which errors are placed.
        self.script = ""
        self.errors: list[Problem] = []
        self._show = show
        self._link: Link | None = None
        self._answers: queue.SimpleQueue[Json] | None = None
        self._requests = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._link:
            self._link.close()

    def global_state(self) -> Json:
        """Global's `script` and `ui` as TTS would save them, if there is a game. Asking runs no code."""
        try:
            self._send({"messageID": _GET_SCRIPTS})
        except GoneError:
            raise failure("it is not running, or has no game open; start it, and load the game") from None
        try:
            answer = self._wait(lambda message: message.get("messageID") == _SCRIPTS, _FIRST_ANSWER_SECONDS)
        except GoneError:
            message = "it does not answer; load the game as its host, and close any editor with a TTS plugin"
            raise failure(message) from None
        return _global_of(answer)

    def start(self, expression: str, before: str = "") -> str:
        """Have Global run `before`, with its own line numbers, and then work out a list of strings.

        Gives the mark that `answer` knows them by, since TTS need not echo `returnID`.
        """
        mark = f"<{secrets.token_hex(8)}>"
        lua = (
            f"{before}\nlocal ok, parts = pcall(function() return {expression} end)\n"
            f"return {literal(mark + _PROBE + mark)} .. "
            f'table.concat(ok and parts or {{ "failed", tostring(parts) }}, {literal(mark)})'
        )
        self._requests += 1
        self._send({"messageID": _EXECUTE, "guid": _GLOBAL, "script": lua, "returnID": self._requests})
        return mark

    def answer(self, mark: str) -> list[str]:
        message = self._wait(
            lambda each: text(each, "returnValue").startswith(mark) or _is_refusal(each), _ANSWER_SECONDS
        )
        if _is_refusal(message):
            raise failure(
                "it runs no code on a table without a script; choose Modding > Scripting, type -- into "
                "Global, and press Save & Play, which goes back to your last save"
            )
        _, probe, *parts = message["returnValue"].split(mark)
        if probe != _PROBE:
            raise failure('it garbles text that is not ASCII; save the game, and use "tts-export update"')
        return list(parts)

    def _send(self, message: Json) -> None:
        self._link = self._link or Link(chosen_ports(), self._hear)
        self._answers = queue.SimpleQueue()
        try:
            self._link.send(message)
        except OSError as error:
            raise GoneError("it has closed") from error

    def _wait(self, is_wanted: Callable[[Json], bool], seconds: float) -> Json:
        assert self._answers
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            try:
                # On Windows, Ctrl-C cannot end a long wait.
                message = self._answers.get(timeout=0.1)
            except queue.Empty:
                continue
            if is_wanted(message):
                self._answers = None
                return message
        self._answers = None
        raise GoneError("it has stopped answering")

    def _hear(self, message: Json) -> None:
        # Unasked, the scripts come with a load. When asked for, they may be older than what has been pushed.
        if message.get("messageID") == _SCRIPTS and not (self._answers and self.script):
            self.script = text(_global_of(message), "script")
        if not _is_refusal(message) and (line := read_line(message, self.script)) is not None:
            if isinstance(line, Problem):
                self.errors.append(line)
            self._show(line)
        elif answers := self._answers:
            answers.put(message)


def _is_refusal(message: Json) -> bool:
    said = text(message, "errorMessagePrefix") + text(message, "error")
    return message.get("messageID") == _ERROR and "<executeScript>: Object reference" in said


def _global_of(message: Json) -> Json:
    return next((each for each in mappings(message, "scriptStates") if each.get("guid") == _GLOBAL), {})
