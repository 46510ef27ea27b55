"""Run an app on uvicorn, in a thread, so that the command's own thread is free for its work and Ctrl-C."""

import errno
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from starlette.types import ASGIApp

from tts_export.support.files import failure

LOOPBACK = "127.0.0.1"
# The most that one WebSocket message may hold. A larger one closes the connection.
LARGEST_MESSAGE = 64_000
_EVERY_ADDRESS = {"0.0.0.0": LOOPBACK, "::": "::1"}
_NOT_OURS = (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT)


@contextmanager
def serving(app: ASGIApp, port: int | None, usual_port: int, listen: str = LOOPBACK) -> Iterator[str]:
    """Give the address to open on this computer. With no `port`, take the usual one or any that is free."""
    config = uvicorn.Config(
        app,
        loop="asyncio",
        http="h11",
        ws="websockets-sansio",
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        proxy_headers=False,
        server_header=False,
        log_config=None,
        log_level="critical",  # The terminal is for the game's problems.
        timeout_graceful_shutdown=0,
    )
    server = uvicorn.Server(config)
    with _listen(listen, port, usual_port) as listener:
        host, taken = listener.getsockname()[:2]
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield address_of(_EVERY_ADDRESS.get(host, host), taken)
        finally:
            server.should_exit = True
            thread.join()


def open_in_browser(address: str) -> None:
    # Some browsers don't return until they are closed.
    threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()


def address_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _listen(host: str, port: int | None, usual_port: int) -> socket.socket:
    try:
        return _bound(host, usual_port if port is None else port)
    except (OSError, UnicodeError) as error:
        if not isinstance(error, OSError) or isinstance(error, socket.gaierror) or error.errno in _NOT_OURS:
            message = "this is not an address of this computer; give --listen 0.0.0.0 for all of them"
            raise failure(host, message) from None
        if port is None:
            return _listen(host, 0, usual_port)
        reason = "is in use" if error.errno == errno.EADDRINUSE else f"cannot be used ({error.strerror})"
        message = f"this port {reason}; choose another with --port, or leave that out"
        raise failure(f"{host}:{port}", message) from None


def _bound(host: str, port: int) -> socket.socket:
    # asyncio sends small messages at once only on a socket that names its protocol.
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if sys.platform != "win32":  # There it would let two servers have one port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen(socket.SOMAXCONN)
    except BaseException:
        listener.close()
        raise
    return listener
