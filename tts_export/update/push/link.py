"""The sockets of TTS's External Editor API. It answers on connections of its own, which it makes to us."""

import codecs
import errno
import json
import os
import re
import selectors
import socket
import threading
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tts_export.support.problems import InputError, Place, Problem
from tts_export.tts.objects import Json

TTS = Place("Tabletop Simulator")
PORTS_VARIABLE = "TTS_EXPORT_PORTS"
_HOST = "127.0.0.1"
_SEND_SECONDS = 30
_POLL_SECONDS = 0.05
_LONGEST_MESSAGE = 500_000_000


def failure(message: str) -> InputError:
    return InputError([Problem(TTS, message)])


class Ports(NamedTuple):
    tts: int = 39999
    editor: int = 39998


def chosen_ports() -> Ports:
    if not (setting := os.environ.get(PORTS_VARIABLE, "").strip()):
        return Ports()
    found = re.fullmatch(r"([0-9]{1,5})\s*,\s*([0-9]{1,5})", setting)
    numbers = {int(number) for number in found.groups()} if found else set()
    if not found or len(numbers) < 2 or not all(0 < number < 65536 for number in numbers):
        message = f'"{setting}" is not two different ports; give TTS\'s and then ours, as in "39999,39998"'
        raise InputError([Problem(Place(PORTS_VARIABLE), message)])
    return Ports(int(found[1]), int(found[2]))


class Reader:
    """Finds the messages in one connection's bytes. Nothing marks their ends but JSON's own brackets."""

    def __init__(self) -> None:
        self._decode = codecs.getincrementaldecoder("utf-8-sig")("replace").decode
        self._text = ""

    def feed(self, data: bytes) -> Iterator[Json]:
        self._text += (piece := self._decode(data))
        while "}" in piece and (start := self._text.find("{")) >= 0:
            try:
                message, end = json.JSONDecoder(strict=False).raw_decode(self._text, start)
            except (ValueError, RecursionError):
                break
            self._text = self._text[end:]
            yield message
        if len(self._text) > _LONGEST_MESSAGE:
            self._text = ""


class Link:
    """Listens until it is closed, and calls `hear` with each message, on a thread of its own."""

    def __init__(self, ports: Ports, hear: Callable[[Json], None]) -> None:
        self.ports, self._hear = ports, hear
        self._server = _listen(ports.editor)
        self._closing = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing.set()
        self._thread.join()

    def send(self, message: Json) -> None:
        """Raises OSError if TTS is not there. In ASCII, no reader can cut a letter in two."""
        with socket.create_connection((_HOST, self.ports.tts), _SEND_SECONDS) as connection:
            connection.sendall(json.dumps(message).encode())

    def _run(self) -> None:
        readers: dict[socket.socket, Reader] = {}
        with self._server, selectors.DefaultSelector() as selector:
            selector.register(self._server, selectors.EVENT_READ)
            while not self._closing.is_set():
                ready = {key.fileobj for key, _ in selector.select(_POLL_SECONDS)}
                # The oldest connection comes first, so that lines are shown in the order of printing.
                for connection in [each for each in readers if each in ready]:
                    if not self._read(connection, readers[connection]):
                        selector.unregister(connection)
                        del readers[connection]
                        connection.close()
                if self._server in ready and (accepted := _accept(self._server)):
                    readers[accepted] = Reader()
                    selector.register(accepted, selectors.EVENT_READ)
            for connection in readers:
                connection.close()

    def _read(self, connection: socket.socket, reader: Reader) -> bool:
        try:
            data = connection.recv(1 << 22)
        except OSError:
            return False
        for message in reader.feed(data):
            self._hear(message)
        return bool(data)


def _listen(port: int) -> socket.socket:
    try:
        server = socket.create_server((_HOST, port), backlog=socket.SOMAXCONN)
    except OSError as error:
        # Windows says "access denied" of a port that its holder will not share.
        if error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise failure(f"cannot be listened to on port {port} ({error.strerror})") from error
        raise failure(
            f"another program is listening to it on port {port}; close the editor that has a TTS plugin, "
            "such as VS Code or Atom, or stop the other tts-export that is pushing"
        ) from error
    server.setblocking(False)
    return server


def _accept(server: socket.socket) -> socket.socket | None:
    try:
        return server.accept()[0]
    except OSError:
        return None
