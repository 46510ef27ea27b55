"""Connections that go only to addresses that were checked, and that end at a deadline."""

import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from requests.adapters import HTTPAdapter

AddressCheck = Callable[[str], str | None]
_MOST_ADDRESSES_TRIED = 4


class RefusedError(Exception):
    """Its argument is what the check of the address said."""


class GuardedAdapter(HTTPAdapter):
    """Close it after use. A socket's own timeout is for one read, so it can't stop a very slow server."""

    def __init__(self, check_address: AddressCheck | None, seconds: float) -> None:
        super().__init__()
        self.is_late = self.was_answered = False
        self._check_address = check_address
        self._sockets: list[socket.socket] = []
        self._timer = threading.Timer(seconds, self._shut_down_sockets)
        self._timer.daemon = True
        self._timer.start()

    def get_connection_with_tls_context(self, *args: Any, **keys: Any) -> Any:
        pool: Any = super().get_connection_with_tls_context(*args, **keys)

        def connect(connection: Any) -> socket.socket:
            return self._connect(connection.host, connection.port, connection.timeout)

        pool.ConnectionCls = type("Connection", (type(pool).ConnectionCls,), {"_new_conn": connect})
        return pool

    def close(self) -> None:
        self._timer.cancel()
        super().close()
        for held in self._sockets:
            held.close()

    def _connect(self, host: str, port: int, timeout: float) -> socket.socket:
        """The name is looked up once, so it can't give one address to the check and another to the socket."""
        found = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
        for *_, address in found:
            if self._check_address and (reason := self._check_address(str(address[0]))):
                raise RefusedError(reason)
        failure: OSError | None = None
        # A machine with no route to IPv6 would spend all its tries there.
        for family, kind, protocol, _, address in sorted(found, key=lambda f: f[0])[:_MOST_ADDRESSES_TRIED]:
            if self.is_late:
                break
            made = socket.socket(family, kind, protocol)
            try:
                made.settimeout(timeout)
                made.connect(address)
            except OSError as error:
                made.close()
                failure = failure or error  # A later one may say only that there is no IPv6.
                continue
            self._sockets.append(made.dup())  # TLS takes the first one over.
            if self.is_late:
                self._shut_down_sockets()
            return made
        raise failure or TimeoutError()

    def _shut_down_sockets(self) -> None:
        self.is_late = True
        for held in self._sockets:
            with suppress(OSError):
                held.shutdown(socket.SHUT_RDWR)
