"""What a page shows, in versions that it can wait for. One thread publishes, and any may read."""

import json
import threading
from collections.abc import Mapping
from typing import NamedTuple

from tts_export.web.preview.contents import Json


class _Card(NamedTuple):
    shown: Json
    stale: bool
    since: int  # The count of the first version that had it so.


class Published:
    """`salt` tells this run's versions from another's."""

    def __init__(self, salt: str) -> None:
        self.count = 0
        self._salt, self._version = salt, ""
        self._changed = threading.Condition()
        self._state: Json = {}
        self._cards: dict[str, _Card] = {}

    def publish(self, state: Json, cards: Mapping[str, tuple[Json, bool]]) -> None:
        """Each card comes by its id, with whether it is stale."""
        self.count += 1
        kept = {id: self._card(id, *card) for id, card in cards.items()}
        with self._changed:
            self._version = f"{self._salt}-{self.count}"
            self._state, self._cards = {"version": self._version, **state}, kept
            self._changed.notify_all()

    def withdraw(self) -> None:
        """Give nothing until the next version."""
        self._version = ""

    def _card(self, id: str, shown: Json, stale: bool) -> _Card:
        known = self._cards.get(id)
        is_same = known and known.stale == stale and (known.shown is shown or known.shown == shown)
        return known if known and is_same else _Card(shown, stale, self.count)

    def read(self, after: str, seconds: float, only_changes: bool) -> bytes | None:
        """As JSON, once the version is not `after`; None if that takes too long.

        With `only_changes`, a card that is as it was in version `after` is given by its id alone.
        """
        with self._changed:
            if not self._changed.wait_for(lambda: self._version not in ("", after), seconds):
                return None
            state, cards = self._state, self._cards
        salt, _, count = after.partition("-")
        is_ours = only_changes and salt == self._salt and count.isdecimal() and len(count) < 12
        known = int(count) if is_ours else 0
        listed = [
            each.shown | {"stale": each.stale} if each.since > known else id for id, each in cards.items()
        ]
        return json.dumps(state | {"cards": listed}, separators=(",", ":")).encode()
