"""What the holder of a link may see: which seats, and which replays."""

from collections.abc import Sequence

from tts_export.play.live import HOST, SPECTATOR
from tts_export.web.play import seating
from tts_export.web.play.hosting import Hosting
from tts_export.web.play.tab import Tab


class Access:
    def __init__(self, hosting: Hosting) -> None:
        self._hosting = hosting

    def holder(self, tab: Tab) -> str | None:
        """HOST or SPECTATORS of seating.py, or a friend's seat."""
        return self._hosting.holder(tab.secret)

    def own_seats(self, holder: str | None) -> list[str]:
        if holder == seating.HOST:
            return self._hosting.seats_of(seating.HOST)
        return [holder] if holder and holder != seating.SPECTATORS else []

    def seat_of(self, tab: Tab, holder: str | None) -> str:
        """The seat that it shows: the one that it asked for, if that is its own."""
        own = self.own_seats(holder)
        if tab.seat in own or (tab.seat == SPECTATOR and holder == seating.HOST):
            return str(tab.seat)
        return own[0] if own else SPECTATOR

    def at(self, seat: str, is_host: bool) -> list[int]:
        """What a move was made in. It must tell nothing: others' moves count only if they were logged."""
        sitting = self._hosting.playing()
        own = [sitting.moves_of(seat) if seat else 0, sitting.moves_of(HOST) if is_host else 0]
        return [sitting.record.number, *own, len(sitting.screens_in("").log(SPECTATOR, False))]

    def watchable(self, holder: str, game: int) -> Sequence[str] | None:
        """The seats from which a recorded game may be seen, besides a spectator's; None if not at all."""
        archive = self._hosting.archive
        if not (record := archive.records.get(game)) or not (players := record.status["players"]):
            return None
        if archive.is_open(record):
            return players
        return (
            [seat for seat in self.own_seats(holder) if seat in players] if holder == seating.HOST else None
        )

    def may_watch(self, holder: str, game: int, seat: str | None) -> bool:
        seats = self.watchable(holder, game)
        return seats is not None and (not seat or seat in seats)
