"""Everyone at one game: their tabs, what they ask for, and what each is shown. One thread does all of it."""

import logging
import time
from collections import OrderedDict
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any

from tts_export.play.driver import PlayError
from tts_export.play.live import HOST, SPECTATOR
from tts_export.play.record import Entry, Json
from tts_export.support.problems import InputError
from tts_export.web.overlay.sender import Sender
from tts_export.web.play import seating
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
from tts_export.web.play.screens import Screen, encode
from tts_export.web.play.tab import Tab
from tts_export.web.play.unattended import Unattended

_MOST_NOTES = 200
_MOST_ANSWERS_KEPT = 5000
# So many tasks may be done before anyone is shown what came of them.
_MOST_AT_ONCE = 20
_SLOWEST_PACE = 3
_TOOLS = ("allow", "skip", "undo", "mode")

# A tab, what it is to show or None if its link no longer works, and the answers to its requests.
Delivery = tuple[Tab, Screen | None, list[str]]


class Room:
    """`join`, `leave`, `ask`, `wake` and `stop` are for other threads. `deliver` must not wait."""

    def __init__(self, hosting: Hosting, replays: Replays, overlay: Sender, seed: int | None) -> None:
        self.deliver: Callable[[list[Delivery]], None] = lambda _: None
        self._hosting, self._seating, self._replays = hosting, hosting.seating, replays
        self._overlay = overlay
        self._tasks: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._tabs: dict[Tab, list[str]] = {}
        self._unattended = Unattended(self.wake, seed)
        self._aside = ThreadPoolExecutor(1)
        self._answers: OrderedDict[tuple[str, str], Json] = OrderedDict()
        for entry in hosting.sitting.record.entries if hosting.sitting else ():
            if "id" in entry:
                self._answers[entry["by"], entry["id"]] = {"refusal": entry.get("refusal")}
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

    def join(self, tab: Tab) -> None:
        self._tasks.put(lambda: self._tabs.update({tab: []}))

    def leave(self, tab: Tab) -> None:
        self._tasks.put(lambda: self._tabs.__delitem__(tab))

    def ask(self, tab: Tab, request: Request) -> None:
        self._tasks.put(partial(self._serve, tab, request))

    def wake(self) -> None:
        self._tasks.put(lambda: None)

    def stop(self) -> None:
        self._tasks.put(None)

    def run(self) -> None:
        """Until `stop`."""
        try:
            while self._work():
                _guarded(self._look_ahead)
                _guarded(self._publish)
        finally:
            self._unattended.close()
            self._aside.shutdown(wait=False, cancel_futures=True)

    def _work(self) -> bool:
        for done in range(_MOST_AT_ONCE):
            try:
                task = self._tasks.get(not done, self._unattended.seconds_left(self._seating.pace))
            except Empty:
                break
            if not task:
                return False
            _guarded(task)
        # People are shown their own moves before a bot answers.
        if not done:
            _guarded(partial(self._unattended.act, self._seating.pace))
        return True

    def _look_ahead(self) -> None:
        """Bots and the timer stand still while nobody is there, as after the server has started again."""
        if self._tabs and (sitting := self._hosting.sitting):
            self._unattended.look(sitting, self._hosting.seats_of(seating.PLANNER), self._seating.players)
        else:
            self._unattended.stop()

    # What each tab is shown.

    def _holder(self, tab: Tab) -> str | None:
        """HOST or SPECTATORS of seating.py, or a friend's seat."""
        return self._hosting.holder(tab.secret)

    def _own_seats(self, holder: str | None) -> list[str]:
        if holder == seating.HOST:
            return self._hosting.seats_of(seating.HOST)
        return [holder] if holder and holder != seating.SPECTATORS else []

    def _seat_of(self, tab: Tab, holder: str | None) -> str:
        """The seat that it shows: the one that it asked for, if that is its own."""
        own = self._own_seats(holder)
        if tab.seat in own or (tab.seat == SPECTATOR and holder == seating.HOST):
            return str(tab.seat)
        return own[0] if own else SPECTATOR

    def _at(self, seat: str, is_host: bool) -> list[int]:
        """What a move was made in. It must tell nothing: others' moves count only if they were logged."""
        sitting = self._hosting.playing()
        own = [sitting.moves_of(seat) if seat else 0, sitting.moves_of(HOST) if is_host else 0]
        return [sitting.record.number, *own, len(sitting.screens.log(SPECTATOR, False))]

    def _publish(self) -> None:
        holders = {secret: self._hosting.holder(secret) for secret in {tab.secret for tab in self._tabs}}
        present = [holders[tab.secret] for tab in self._tabs]
        shared = {"room": encode(self._hosting.described(present))}
        screens: dict[tuple[str, str], Screen] = {}
        deliveries: list[Delivery] = []
        for (tab, answers), holder in zip(self._tabs.items(), present, strict=True):
            screen = None
            if holder:
                viewer = holder, self._seat_of(tab, holder)
                screen = screens[viewer] = screens.get(viewer) or self._screen(*viewer, shared)
                if tab.replay and not self._may_watch(holder, tab.replay.game, tab.replay.seat):
                    tab.replay = None
                if tab.replay:
                    screen = replace(tab.replay.screen, parts=screen.parts | tab.replay.screen.parts)
            deliveries.append((tab, screen, answers))
            self._tabs[tab] = []
        if sitting := self._hosting.sitting:
            sitting.viewers, sitting.pauses = sorted({seat for _, seat in screens}), []
        self.deliver(deliveries)
        pointed = next((tab.pointed for tab in self._tabs if tab.pointed), None)
        self._overlay.show(sitting.game if sitting else None, pointed)

    def _screen(self, holder: str, seat: str, shared: dict[str, str]) -> Screen:
        sitting, own, is_host = self._hosting.sitting, self._own_seats(holder), holder == seating.HOST
        you = {"host": is_host, "seats": own, "seat": seat or None, "awaited": [], "at": ""}
        screen = Screen(parts={"table": "null", "view": "null"})
        if sitting:
            screen = sitting.screen(seat, is_host, self._seating.players)
            you["awaited"] = [each for each in own if each in sitting.game.status.awaited]
            you["at"] = ".".join(map(str, self._at(seat, is_host)))
        parts = {
            "you": encode(you),
            "errors": encode(sitting.errors if sitting else []),
            "games": encode(self._hosting.archive.listed(is_host)),
            "replay": "null",
        } | ({"host": encode(self._hosting.for_host())} if is_host else {})
        return replace(screen, parts=screen.parts | shared | parts)

    # What tabs ask for.

    def _serve(self, tab: Tab, request: Request) -> None:
        holder = self._holder(tab)
        key = (holder or "", request.id or "")
        if key in self._answers:
            self._answer(tab, request, self._answers[key])
            return
        served = self._anyones | (self._players if holder != seating.SPECTATORS else {})
        serve = (served | (self._hosts if holder == seating.HOST else {})).get(request.type)

        def refuse() -> None:
            raise RefusedError("Your link does not allow that.")

        answer = _answer_of(partial(serve, tab, request) if holder and serve else refuse)
        if isinstance(later := answer.get("result"), Future):
            later.add_done_callback(lambda _: self._tasks.put(partial(self._finish, tab, request, later)))
            return
        if request.id and request.type not in self._anyones and holder != seating.SPECTATORS:
            self._answers[key] = answer
            if len(self._answers) > _MOST_ANSWERS_KEPT:
                self._answers.popitem(last=False)
        self._answer(tab, request, answer)

    def _finish(self, tab: Tab, request: Request, work: Future[Any]) -> None:
        answer = _answer_of(work.result)
        if request.type == "replay" and not answer["refusal"]:
            tab.replay = answer.pop("result")
        self._answer(tab, request, answer)

    def _answer(self, tab: Tab, request: Request, answer: Json) -> None:
        if tab in self._tabs:
            self._tabs[tab].append(request.answered(answer))

    def _check_at(self, tab: Tab, request: Request, seat: str, parts: int) -> None:
        now = self._at(seat, self._holder(tab) == seating.HOST)[:parts]
        if request.text("at", 100).split(".")[:parts] != [*map(str, now)]:
            raise StaleError("The game had moved on, so that was not done.")

    def _move(self, tab: Tab, request: Request) -> None:
        holder, sitting = str(self._holder(tab)), self._hosting.playing()
        seat = self._seat_of(tab, holder)
        if tab.replay or not (seat or request.type == "counter"):
            raise RefusedError("This is a replay." if tab.replay else "You are only watching.")
        if request.type != "counter":
            self._check_at(tab, request, seat, 2)
        moves = Moves(
            request, sitting.screens.seen(seat).view, lambda: sitting.edition.table(self._seating.players)
        )
        command = MOVES[request.type](moves)
        given = {"by": seat, "seat": seat} if seat else {"by": HOST, "seat": HOST, "admin": True}
        _unless_refused(sitting.obey(holder, command | given, request.id))

    def _look(self, tab: Tab, request: Request) -> None:
        seats = [None, *self._own_seats(self._holder(tab))]
        tab.seat = request.one_of("seat", seats, "That is not your seat.") or SPECTATOR

    def _name(self, tab: Tab, request: Request) -> None:
        if not (seat := self._seat_of(tab, self._holder(tab))):
            raise RefusedError("You are only watching.")
        self._hosting.seat(seat).name = " ".join(request.text("name", LONGEST_NAME).split())
        self._seating.save()

    def _note(self, tab: Tab, request: Request) -> None:
        holder, sitting = str(self._holder(tab)), self._hosting.playing()
        seat, text = self._seat_of(tab, holder), request.text("text", LONGEST_NOTE).strip()
        if tab.replay or not text:
            raise RefusedError("This is a replay." if tab.replay else "The note is empty.")
        if any((each["by"], each.get("note")) == (holder, text) for each in sitting.record.entries[-1:]):
            return  # A double click.
        if sum(note["by"] == holder for note in sitting.record.notes) >= _MOST_NOTES:
            raise RefusedError(f"You have left {_MOST_NOTES} notes in this game, which is the most.")
        name = self._hosting.seat(seat).name if seat else ""
        sitting.add(Entry(by=holder, note=text, seat=seat or None, name=name), request.id)

    def _watchable(self, holder: str, game: int) -> Sequence[str] | None:
        """The seats from which a recorded game may be seen, besides a spectator's; None if not at all."""
        archive = self._hosting.archive
        if not (record := archive.records.get(game)) or not (players := record.status["players"]):
            return None
        if archive.is_open(record):
            return players
        return (
            [seat for seat in self._own_seats(holder) if seat in players] if holder == seating.HOST else None
        )

    def _may_watch(self, holder: str, game: int, seat: str | None) -> bool:
        seats = self._watchable(holder, game)
        return seats is not None and (not seat or seat in seats)

    def _replay(self, tab: Tab, request: Request) -> Future[Any] | None:
        holder, archive = str(self._holder(tab)), self._hosting.archive
        if (game := request.one_of("game", [None, *archive.records], "There is no such game.")) is None:
            tab.replay = None
            return None
        if (seats := self._watchable(holder, game)) is None:
            raise RefusedError("That would tell of the game under way. Wait until it is over.")
        seat = request.one_of("seat", [None, *seats], "That seat's secrets still matter.")
        record, step = archive.records[game], int(request.number("step", 0, 1 << 30))
        known = self._hosting.files.latest.edition
        return self._aside.submit(
            self._replays.watch, record, step, seat, seats, archive.is_open(record), known
        )

    def _scenario(self, _: Tab, request: Request) -> Future[Any]:
        records = self._hosting.archive.records
        record = records[request.one_of("game", records, "There is no such game.")]
        step, name = int(request.number("step", 0, 1 << 30)), " ".join(request.text("name", 100).split())
        return self._aside.submit(self._replays.save_scenario, record, step, name, self._hosting.files)

    def _point(self, tab: Tab, request: Request) -> None:
        """The overlay shows the card only if a spectator can see it."""
        for other in self._tabs:
            other.pointed = None
        tab.pointed = request.text("card", 300)

    def _set_players(self, _: Tab, request: Request) -> None:
        edition = self._hosting.in_lobby().edition
        allowed = range(edition.min_players, edition.max_players + 1)
        self._seating.players = request.one_of("count", allowed, "The game is not for that many players.")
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

    def _start(self, _: Tab, request: Request) -> None:
        _unless_refused(self._hosting.start(request.id))

    def _tool(self, tab: Tab, request: Request) -> None:
        self._check_at(tab, request, self._seat_of(tab, seating.HOST), 4)
        command = {"name": request.one_of("tool", _TOOLS), "seated": self._hosting.people()}
        _unless_refused(self._hosting.playing().host(command, request.id))

    def _pace(self, _: Tab, request: Request) -> None:
        self._seating.pace = request.number("pace", 0, _SLOWEST_PACE)
        self._seating.save()

    def _restart(self, tab: Tab, request: Request) -> None:
        sitting, game = self._hosting.sitting, request.fields.get("game")
        if isinstance(game, bool) or game != (sitting and sitting.record.number):
            raise StaleError("The game has just been restarted.")
        self._hosting.renew(request.flag("same_seed"))
        tab.replay = None
        if not request.flag("lobby"):
            _unless_refused(self._hosting.start())


def _unless_refused(refusal: str) -> None:
    if refusal:
        raise RefusedError(refusal)


def _answer_of(work: Callable[[], object]) -> Json:
    try:
        return {"refusal": None, "result": work()}
    except RefusedError as error:
        return {"refusal": str(error), "stale": isinstance(error, StaleError)}
    except InputError as error:
        return {"refusal": " ".join(problem.message for problem in error.problems)}
    except PlayError as error:
        return {"refusal": str(error)}
    except OSError as error:
        return {"refusal": f"The host's computer could not save that ({error.strerror})."}
    except Exception as error:
        _report(error)
        return {"refusal": "Something went wrong on the server. Try again."}


def _guarded(work: Callable[[], object]) -> None:
    try:
        work()
    except Exception as error:
        _report(error)
        time.sleep(0.1)  # It may fail again at once.


def _report(error: Exception) -> None:
    logging.getLogger(__name__).error("tts-export failed; please report this as a bug.", exc_info=error)
