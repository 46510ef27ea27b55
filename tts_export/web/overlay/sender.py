"""Feeds the overlay from `play`, as the mod does from a table. Nothing is sent unless one is running."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from tts_export.play.driver import PlayError
from tts_export.play.live import LiveGame
from tts_export.web.kit.server import LOOPBACK
from tts_export.web.overlay import feed
from tts_export.web.overlay.port_note import noted_ports

_SECONDS_BETWEEN_LOOKS, _PATIENCE = 1, 2


class Sender:
    """It has a thread of its own, so a slow overlay holds up no game."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._ports: list[int] = []
        self._latest = ""
        self._news, self._is_stopping = threading.Event(), False

    def show(self, game: LiveGame | None, pointed: str | None = None) -> None:
        """Call it from the game's thread, whenever the game or the card that the host points at changes."""
        if not (game and self._ports):
            self._latest = ""
            return
        with suppress(PlayError):  # The players' own views report a rule that fails.
            self._latest = game.driver.call("overlay.in_memory", "feed", pointed)
            self._news.set()

    @contextmanager
    def running(self, ask_to_show: Callable[[], None]) -> Iterator[None]:
        """`ask_to_show` is called from another thread when an overlay starts or stops."""
        thread = threading.Thread(target=self._run, args=(ask_to_show,), daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._is_stopping = True
            self._news.set()
            thread.join()

    def _run(self, ask_to_show: Callable[[], None]) -> None:
        sent, sent_at, look_at = "", 0.0, time.monotonic()
        while not self._is_stopping:
            now = time.monotonic()
            if now >= look_at:
                before, self._ports = self._ports, noted_ports(self._root)
                look_at = now + _SECONDS_BETWEEN_LOOKS
                if self._ports != before:
                    ask_to_show()
            if self._latest != sent or now - sent_at >= feed.SECONDS_BETWEEN:
                sent, sent_at = self._latest, now
                self._send(sent)
            self._news.wait(_SECONDS_BETWEEN_LOOKS)
            self._news.clear()
        self._send(sent and feed.END_OF_PLAY)

    def _send(self, body: str) -> None:
        for port in self._ports if body else ():
            with suppress(OSError, HTTPException), closing(HTTPConnection(LOOPBACK, port, _PATIENCE)) as link:
                link.request("PUT", feed.PATH, body.encode(errors="replace"))
                link.getresponse()
