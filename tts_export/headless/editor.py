"""The headless table's end of TTS's External Editor API, over real sockets."""

import json
import re
import socket
import threading
from contextlib import suppress
from typing import Any, Literal, Self

from tts_export.headless.errors import ScriptError
from tts_export.headless.table import Table

_HOST = "127.0.0.1"
_TURN_SECONDS, _IDLE_SECONDS = 0.002, 0.05
_FRAMES_A_TURN = 8
# TTS drops a message that it has not parsed in three seconds. How much it reads in that time is unknown.
_PARSE_SECONDS, _LONGEST_MESSAGE = 3, 500_000
_POSITION = re.compile(r"(?:Global|(chunk_\d+)|(.+?) ([0-9a-f]{6})):(\d+): ")


class EditorPort:
    """While the block is open, the table runs by itself, takes messages on `port`, and sends its own to
    `editor_port`. Hold `lock` to touch the table meanwhile.

    The rest choose which way unverified facts fall: whether `Global.setLuaScript` stores a script, runs
    it too, only shows it to `getLuaScript`, or ignores it; whether `returnID` is echoed; and whether a Global
    with no script can run code.
    """

    def __init__(
        self,
        table: Table,
        port: int,
        editor_port: int,
        *,
        set_script: Literal["stores", "runs", "shows", "ignores"] = "shows",
        echo_id: bool = False,
        bare_global: bool = True,
    ) -> None:
        self.table = table
        self.lock = threading.RLock()
        self.errors: list[ScriptError] = []
        self._editor = _HOST, editor_port
        self._options = {"set_script": set_script, "echo_id": echo_id, "bare_global": bare_global}
        self._server = socket.create_server((_HOST, port))
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def __enter__(self) -> Self:
        self._call("attach", self._options)
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._thread.join()
        self._server.close()
        self._call("attach")

    def close(self) -> None:
        """Stop as if TTS had been closed. Call it from `receive` or `send`."""
        self._closing.set()
        self._server.close()

    def receive(self, message: dict[str, Any]) -> None:
        self._call("receive", message)

    def send(self, message: dict[str, Any]) -> None:
        """Each message has a connection of its own, and is dropped if no editor is listening."""
        with suppress(OSError), socket.create_connection(self._editor, timeout=5) as connection:
            connection.sendall(json.dumps(message, ensure_ascii=False, indent=2).encode())

    def _call(self, command: str, *arguments: object) -> Any:
        with self.lock:
            try:
                return self.table._runtime.call(command, *arguments)
            except ScriptError as error:
                self.errors.append(error)
                return None

    def _run(self) -> None:
        while not self._closing.is_set():
            if message := self._accept():
                self.receive(message)
            self._call("step", _FRAMES_A_TURN)
            for each in self._call("outbox"):
                self.send(_as_in_tts(each) if each["messageID"] == 3 else each)

    def _accept(self) -> dict[str, Any] | None:
        """One message from a connection, which need not have been closed."""
        data = b""
        is_busy = self._call("moving") or not self._call("idle")
        with suppress(OSError):
            self._server.settimeout(_TURN_SECONDS if is_busy else _IDLE_SECONDS)
            with self._server.accept()[0] as connection:
                connection.settimeout(_PARSE_SECONDS)
                while piece := connection.recv(1 << 24):
                    data += piece
                    if len(data) > _LONGEST_MESSAGE:
                        continue
                    with suppress(ValueError):
                        message = json.loads(data)
                        return message if isinstance(message, dict) else None
        return None


def _as_in_tts(message: dict[str, Any]) -> dict[str, Any]:
    """MoonSharp names a line of any script like `chunk_0:(36,4-8):`."""
    error, guid, owner = message["error"], "-1", "Global Script"
    if found := _POSITION.match(error):
        error = f"{found[1] or 'chunk_0'}:({found[4]},0-1): {error[found.end() :]}"
        if found[3]:
            guid, owner = found[3], f"Script ({found[2]} - {found[3]})"
    return message | {"error": error, "guid": guid, "errorMessagePrefix": f"Error in {owner}: "}
