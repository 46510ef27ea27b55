"""The WebSocket that each tab has: who may open one, and how much it may send."""

import asyncio
from collections import Counter
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from tts_export.play.record import Json
from tts_export.web.kit.app import json_object
from tts_export.web.kit.rate import RateLimit
from tts_export.web.kit.words import Sentence
from tts_export.web.play.requests import Request
from tts_export.web.play.room import Delivery, Room
from tts_export.web.play.seating import SPECTATORS, Seating
from tts_export.web.play.tab import Tab

WRONG_LINK, TOO_MANY, UNREADABLE = 4401, 4429, 1007
BURST, PER_SECOND = 60, 20
MOST_TABS, MOST_SPECTATORS = 10, 200
# Those that have yet to give their secret. One more takes the place of the oldest.
_MOST_STRANGERS, _SECONDS_TO_GREET = 250, 10


class Sockets:
    def __init__(self, room: Room, seating: Seating, rate: RateLimit) -> None:
        self._room, self._seating, self._rate = room, seating, rate
        self._strangers: dict[asyncio.Task[Json], None] = {}
        self._tabs: Counter[str] = Counter()
        self._loop: asyncio.AbstractEventLoop | None = None
        room.deliver = self._deliver

    def _deliver(self, deliveries: list[Delivery]) -> None:
        def show() -> None:
            for tab, screen, answers in deliveries:
                tab.show(screen, answers)

        with suppress(RuntimeError):  # The server has stopped.
            if self._loop:
                self._loop.call_soon_threadsafe(show)

    async def endpoint(self, socket: WebSocket) -> None:
        self._loop = asyncio.get_running_loop()
        # Starlette raises RuntimeError for a socket that has been closed meanwhile.
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.accept()
            try:
                code = await self._converse(socket)
            except ValueError:
                code = UNREADABLE
            await socket.close(code)

    async def _converse(self, socket: WebSocket) -> int:
        """Gives the code to close it with."""
        if (hello := await self._greeting(socket)) is None:
            return TOO_MANY
        secret = str(hello.get("secret"))
        if (holder := self._seating.holder(secret)) is None:
            return WRONG_LINK
        if self._tabs[secret] >= (MOST_SPECTATORS if holder == SPECTATORS else MOST_TABS):
            return TOO_MANY
        tab = Tab(secret, hello.get("seat"), str(hello.get("language", "")))
        self._tabs[secret] += 1
        self._room.join(tab)
        # Spectators share a link, and one must not use up the others' share.
        listening = asyncio.create_task(self._listen(socket, tab, tab if holder == SPECTATORS else secret))
        sending = asyncio.create_task(tab.send_changes(socket.send_text))
        try:
            ended, _ = await asyncio.wait([listening, sending], return_when=asyncio.FIRST_COMPLETED)
            if error := [each for task in ended if (each := task.exception())]:
                raise error[0]
            return WRONG_LINK
        finally:
            listening.cancel()
            sending.cancel()
            self._tabs[secret] -= 1
            self._room.leave(tab)

    async def _greeting(self, socket: WebSocket) -> Json | None:
        if len(self._strangers) >= _MOST_STRANGERS:
            self._strangers.pop(oldest := next(iter(self._strangers)))
            oldest.cancel()
        reading = asyncio.create_task(_read(socket))
        self._strangers[reading] = None
        try:
            await asyncio.wait([reading], timeout=_SECONDS_TO_GREET)
            return reading.result() if reading.done() and not reading.cancelled() else None
        finally:
            reading.cancel()
            self._strangers.pop(reading, None)

    async def _listen(self, socket: WebSocket, tab: Tab, sender: object) -> None:
        while True:
            request = Request(await _read(socket))
            tab.answered.clear()
            if self._rate.allows(sender):
                self._room.ask(tab, request)
            else:
                refusal = Sentence("That was too much at once. Wait a moment.")
                tab.answer(request.answered({"refusal": refusal}, self._room.words_of(tab)))
                await asyncio.sleep(1 / PER_SECOND)
            await tab.answered.wait()


async def _read(socket: WebSocket) -> Json:
    """Raises ValueError unless it is a JSON object."""
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return json_object(message.get("text") or "")
