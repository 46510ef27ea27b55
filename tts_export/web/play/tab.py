"""One connection. It is sent what has changed since it was last sent anything, so a slow one only skips."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NamedTuple

from tts_export.web.play.screens import Screen, joined

_MOST_LINES = 500


class Watched(NamedTuple):
    """A step of a replay."""

    game: int
    seat: str | None
    screen: Screen


class Tab:
    """`secret` is its link's. `seat`, `replay` and `pointed` are for the room's thread alone."""

    def __init__(self, secret: str, seat: object, language: str) -> None:
        self.secret, self.language = secret, language
        self.seat = seat
        self.replay: Watched | None = None
        self.pointed: str | None = None
        self._wanted: Screen | None = None
        self._sent = Screen(scope=object())
        self._pauses = ""
        self._answers: list[str] = []
        self._is_revoked = False
        self._due = asyncio.Event()
        # The next request is not read until this one is answered, so nothing piles up.
        self.answered = asyncio.Event()

    def show(self, screen: Screen | None, answers: list[str]) -> None:
        """With no screen, its link no longer works."""
        if screen and self._wanted and screen.scope == self._wanted.scope:
            self._pauses = screen.pauses or self._pauses
        else:
            self._pauses = ""
        self._wanted, self._is_revoked = screen, screen is None
        self.answer(*answers)

    def answer(self, *answers: str) -> None:
        self._answers += answers
        self._due.set()

    async def send_changes(self, send: Callable[[str], Awaitable[None]]) -> None:
        """Until its link no longer works."""
        while await self._due.wait() and not self._is_revoked:
            self._due.clear()
            answers, self._answers = self._answers, []
            for message in filter(None, [self._changes(), *answers]):
                await send(message)
            if answers:
                self.answered.set()

    def _changes(self) -> str:
        if not (new := self._wanted):
            return ""
        is_reset = new.scope != self._sent.scope or new.lines < self._sent.lines
        old, self._sent = Screen() if is_reset else self._sent, new
        zones = _changed(old.zones, new.zones) | dict.fromkeys(old.zones.keys() - new.zones.keys(), "null")
        cards, log = _changed(old.cards, new.cards), new.log[old.lines : new.lines][-_MOST_LINES:]
        changes = _changed(old.parts, new.parts) | {
            "reset": "true" if is_reset else "",
            "zones": joined(zones) if zones or is_reset else "",
            "cards": joined(cards) if cards or is_reset else "",
            "log": f"[{','.join(log)}]" if log or is_reset else "",
            "pauses": self._pauses,
        }
        self._pauses, changes = "", {key: text for key, text in changes.items() if text}
        return joined({"type": '"state"', **changes}) if changes else ""


def _changed(old: dict[str, str], new: dict[str, str]) -> dict[str, str]:
    return {} if old is new else {key: text for key, text in new.items() if old.get(key) != text}
