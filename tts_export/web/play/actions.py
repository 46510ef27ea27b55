"""Do what a tab asks for, if its link allows that."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from tts_export.play.live import HOST, SPECTATOR
from tts_export.play.record import Entry
from tts_export.web.kit.words import Sentence
from tts_export.web.play import seating
from tts_export.web.play.access import Access
from tts_export.web.play.hosting import Hosting
from tts_export.web.play.replays import Replays
from tts_export.web.play.requests import (
    LONGEST_NAME,
    LONGEST_NOTE,
    MOVES,
    Moves,
    RefusedError,
    Request,
    StaleError,
)
from tts_export.web.play.tab import Tab

_MOST_NOTES = 200
_SLOWEST_PACE = 3
_TOOLS = ("allow", "skip", "undo", "mode")
# These change only what a tab shows, so they may be done twice.
LOOKS = ("look", "replay", "point")


class Actions:
    """For the room's thread."""

    def __init__(self, hosting: Hosting, replays: Replays) -> None:
        self._hosting, self._seating, self._replays = hosting, hosting.seating, replays
        self._access = Access(hosting)
        self._aside = ThreadPoolExecutor(1)
        self._anyones = {"look": self._look, "replay": self._replay}
        self._players = {"name": self._name, "note": self._note} | dict.fromkeys(MOVES, self._move)
        self._hosts = {
            "players": self._set_players,
            "seat": self._seat,
            "new_link": self._new_link,
            "option": self._option,
            "start": self._start,
            "tool": self._tool,
            "pace": self._pace,
            "restart": self._restart,
            "scenario": self._scenario,
            "point": self._point,
        }

    def close(self) -> None:
        self._aside.shutdown(wait=False, cancel_futures=True)

    def do(self, tab: Tab, request: Request) -> object:
        """Gives the result, or a Future of it if that is slow. Raises RefusedError."""
        holder = self._access.holder(tab)
        allowed = self._anyones | (self._players if holder != seating.SPECTATORS else {})
        action = (allowed | (self._hosts if holder == seating.HOST else {})).get(request.type)
        if not (holder and action):
            raise RefusedError(Sentence("Your link does not allow that."))
        return action(tab, request)

    def _check_at(self, tab: Tab, request: Request, seat: str, parts: int) -> None:
        now = self._access.at(seat, self._access.holder(tab) == seating.HOST)[:parts]
        if request.text("at", 100).split(".")[:parts] != [*map(str, now)]:
            raise StaleError(Sentence("The game had moved on, so that was not done."))

    def _move(self, tab: Tab, request: Request) -> None:
        holder, sitting = str(self._access.holder(tab)), self._hosting.playing()
        seat = self._access.seat_of(tab, holder)
        if tab.replay or not (seat or request.type == "counter"):
            raise RefusedError(
                Sentence("This is a replay.") if tab.replay else Sentence("You are only watching.")
            )
        if request.type != "counter":
            self._check_at(tab, request, seat, 2)
        moves = Moves(
            request,
            sitting.screens_in(tab.language).seen(seat).view,
            lambda: sitting.edition.looks().table(self._seating.players),
        )
        command = MOVES[request.type](moves)
        given = {"by": seat, "seat": seat} if seat else {"by": HOST, "seat": HOST, "admin": True}
        _unless_refused(sitting.obey(holder, command | given, request.id, tab.language))

    def _look(self, tab: Tab, request: Request) -> None:
        seats = [None, *self._access.own_seats(self._access.holder(tab))]
        tab.seat = request.one_of("seat", seats, Sentence("That is not your seat.")) or SPECTATOR

    def _name(self, tab: Tab, request: Request) -> None:
        if not (seat := self._access.seat_of(tab, self._access.holder(tab))):
            raise RefusedError(Sentence("You are only watching."))
        self._hosting.seat(seat).name = " ".join(request.text("name", LONGEST_NAME).split())
        self._seating.save()

    def _note(self, tab: Tab, request: Request) -> None:
        holder, sitting = str(self._access.holder(tab)), self._hosting.playing()
        seat, text = self._access.seat_of(tab, holder), request.text("text", LONGEST_NOTE).strip()
        if tab.replay or not text:
            raise RefusedError(
                Sentence("This is a replay.") if tab.replay else Sentence("The note is empty.")
            )
        if any((each["by"], each.get("note")) == (holder, text) for each in sitting.record.entries[-1:]):
            return  # A double click.
        if sum(note["by"] == holder for note in sitting.record.notes) >= _MOST_NOTES:
            raise RefusedError(
                Sentence("You have left {most} notes in this game, which is the most.", most=_MOST_NOTES)
            )
        name = self._hosting.seat(seat).name if seat else ""
        sitting.add(Entry(by=holder, note=text, seat=seat or None, name=name), request.id)

    def _replay(self, tab: Tab, request: Request) -> Future[Any] | None:
        holder, archive = str(self._access.holder(tab)), self._hosting.archive
        if (
            game := request.one_of("game", [None, *archive.records], Sentence("There is no such game."))
        ) is None:
            tab.replay = None
            return None
        if (seats := self._access.watchable(holder, game)) is None:
            raise RefusedError(Sentence("That would tell of the game under way. Wait until it is over."))
        seat = request.one_of("seat", [None, *seats], Sentence("That seat's secrets still matter."))
        record, step = archive.records[game], int(request.number("step", 0, 1 << 30))
        known = self._hosting.files.latest.edition
        return self._aside.submit(
            self._replays.watch, record, step, seat, seats, archive.is_open(record), known, tab.language
        )

    def _scenario(self, _: Tab, request: Request) -> Future[Any]:
        records = self._hosting.archive.records
        record = records[request.one_of("game", records, Sentence("There is no such game."))]
        step, name = int(request.number("step", 0, 1 << 30)), " ".join(request.text("name", 100).split())
        return self._aside.submit(self._replays.save_scenario, record, step, name, self._hosting.files)

    def _point(self, tab: Tab, request: Request) -> None:
        """The overlay shows the card only if a spectator can see it."""
        tab.pointed = request.text("card", 300)

    def _set_players(self, _: Tab, request: Request) -> None:
        edition = self._hosting.in_lobby().edition
        allowed = range(edition.min_players, edition.max_players + 1)
        self._seating.players = request.one_of(
            "count", allowed, Sentence("The game is not for that many players.")
        )
        self._hosting.seats_changed()

    def _seat(self, _: Tab, request: Request) -> None:
        seat = self._hosting.seat(request.one_of("seat", self._hosting.seats()))
        if (player := request.one_of("player", seating.PLAYERS)) != seat.player:
            seat.player, seat.name = player, ""
            self._hosting.seats_changed()

    def _new_link(self, _: Tab, request: Request) -> None:
        whose = request.one_of("seat", [*self._hosting.seats(), seating.SPECTATORS])
        if whose == seating.SPECTATORS:
            self._seating.spectators = seating.new_secret()
        else:
            self._hosting.seat(whose).secret = seating.new_secret()
        self._seating.save()

    def _option(self, _: Tab, request: Request) -> None:
        sitting = self._hosting.in_lobby()
        sitting.set_option(request.one_of("name", sitting.options), request.fields.get("value"), request.id)

    def _start(self, tab: Tab, request: Request) -> None:
        _unless_refused(self._hosting.start(request.id, tab.language))

    def _tool(self, tab: Tab, request: Request) -> None:
        self._check_at(tab, request, self._access.seat_of(tab, seating.HOST), 4)
        command = {"name": request.one_of("tool", _TOOLS), "seated": self._hosting.people()}
        _unless_refused(self._hosting.playing().host(command, request.id, tab.language))

    def _pace(self, _: Tab, request: Request) -> None:
        self._seating.pace = request.number("pace", 0, _SLOWEST_PACE)
        self._seating.save()

    def _restart(self, tab: Tab, request: Request) -> None:
        sitting, game = self._hosting.sitting, request.fields.get("game")
        if isinstance(game, bool) or game != (sitting and sitting.record.number):
            raise StaleError(Sentence("The game has just been restarted."))
        self._hosting.renew(request.flag("same_seed"))
        tab.replay = None
        if not request.flag("lobby"):
            _unless_refused(self._hosting.start(None, tab.language))


def _unless_refused(refusal: str) -> None:
    if refusal:
        raise RefusedError(refusal)
