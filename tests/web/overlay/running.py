"""An overlay that a test has started, and the way from a headless table to it."""

import json
import threading
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.web.client import request
from tts_export.tts.card_definitions import encode
from tts_export.web.overlay.server import Overlay


@contextmanager
def running_overlay(game, port=0, report=print, language=""):
    overlay = Overlay(game, report, language)
    with overlay.serving(port) as address:
        thread = threading.Thread(target=overlay.run)
        thread.start()
        try:
            yield address
        finally:
            overlay.stop()
            thread.join()


@contextmanager
def watching(address):
    """Gives a function that waits for the first state that passes a test."""
    with connect(f"ws{address[4:]}socket", origin=address[:-1], proxy=None) as socket:
        yield lambda test: next(filter(test, (json.loads(socket.recv(60)) for _ in range(20))))


def web_to(address):
    """A table's `web`, which sends as TTS does, and only to this server."""

    def web(method, url, body):
        assert url == f"{address}feed"
        answer = request(address, "/feed", method, body.encode(), Content_Type="application/octet-stream")
        return answer.status, answer.body.decode()

    return web


def feed(**changes):
    """As the market's table would write it."""
    empty = {name: [] for name in ("awaited", "out", "winners", "log", "shared", "columns", "rows")}
    words = {"game": "fair", "source": "table", "stage": "playing", "headline": "Now", "detail": "Here"}
    return encode({"format": 1, **words, **empty, **changes})


def put(address, body):
    return web_to(address)("PUT", f"{address}feed", body)[0]
