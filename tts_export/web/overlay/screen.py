"""What every page of the overlay shows: the game that last had news, for as long as it is heard from."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from tts_export.render.tables import SEAT_COLORS
from tts_export.web.overlay.cards import Cards
from tts_export.web.overlay.feed import SECONDS_BETWEEN, Json

_LONGEST_SILENCE = 4 * SECONDS_BETWEEN


@dataclass
class _Heard:
    feed: Json
    at: float


class Screen:
    """For the server's thread, but any thread may replace `cards`."""

    def __init__(self, cards: Cards, clock: Callable[[], float] = time.monotonic) -> None:
        self.cards, self._clock = cards, clock
        # By source, with the latest news last. A table and `play` may both be running.
        self._heard: dict[str, _Heard] = {}
        self._refused: _Heard | None = None

    def take(self, feed: Json) -> bool:
        """False if it is from another game. `play` names none, since it finds the overlay by its folder."""
        if feed["game"] not in ("", self.cards.slug):
            self.refuse({"reason": "game", "game": feed["game"]})
            return False
        before = self._heard.get(feed["source"])
        if not before or before.feed != feed or not self._is_recent(before):
            self._heard.pop(feed["source"], None)
        if "stage" in feed:
            self._heard[feed["source"]] = _Heard(feed, self._clock())
        return True

    def refuse(self, why: Json) -> None:
        self._refused = _Heard(why, self._clock())

    def _is_recent(self, heard: _Heard) -> bool:
        return self._clock() - heard.at < _LONGEST_SILENCE

    def state(self) -> Json:
        """As static/types.js describes it."""
        cards, refused = self.cards, self._refused
        game = next((each.feed for each in reversed(self._heard.values()) if self._is_recent(each)), None)
        shown = {key: game[key] and cards.described(game[key]) for key in ("played", "pointed") if game}
        return {
            "name": cards.name,
            "version": cards.version,
            "colors": dict(SEAT_COLORS),
            "game": game and game | shown,
            "sample": None if game else cards.sample(),
            "refused": refused.feed if refused and self._is_recent(refused) else None,
        }
