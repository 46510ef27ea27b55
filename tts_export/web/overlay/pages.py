"""Keeps each open page up to date, over a WebSocket."""

import asyncio
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from tts_export.web.overlay.screen import Screen

# How soon new cards, or a game's silence, are noticed. A feed is shown at once.
_SECONDS_BETWEEN_LOOKS = 0.5


class Pages:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._open: set[asyncio.Event] = set()
        self._wanting_sample: set[asyncio.Event] = set()

    def wake(self) -> None:
        for news in self._open:
            news.set()

    async def serve(self, socket: WebSocket) -> None:
        """The set-up page may ask for the sample, which is then shown until it closes or says otherwise."""
        await socket.accept()
        self._open.add(news := asyncio.Event())
        informing = asyncio.create_task(self._keep_informed(socket, news))
        try:
            while (message := await socket.receive())["type"] == "websocket.receive":
                self._wanting_sample.discard(news)
                if message.get("text") == "sample":
                    self._wanting_sample.add(news)
                self.wake()
        finally:
            informing.cancel()
            self._open.discard(news)
            self._wanting_sample.discard(news)

    async def _keep_informed(self, socket: WebSocket, news: asyncio.Event) -> None:
        """A page that is slow to read skips to the latest state."""
        sent = None
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                news.clear()
                if (state := self._screen.state() | {"sampling": bool(self._wanting_sample)}) != sent:
                    await socket.send_json(sent := state)
                with suppress(TimeoutError):
                    async with asyncio.timeout(_SECONDS_BETWEEN_LOOKS):
                        await news.wait()
