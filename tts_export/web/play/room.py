"""Everyone at one game: their tabs, their answers, and what each is shown. One thread does all of it."""

import logging
import time
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import cache, partial
from queue import Empty, SimpleQueue
from typing import Any

from tts_export.play.driver import PlayError
from tts_export.play.record import Json
from tts_export.support.problems import InputError
from tts_export.web.kit.app import FAILED
from tts_export.web.kit.words import PageWords, Sentence
from tts_export.web.overlay.sender import Sender
from tts_export.web.play import seating
from tts_export.web.play.access import Access
from tts_export.web.play.actions import LOOKS, Actions
from tts_export.web.play.hosting import Hosting
from tts_export.web.play.replays import Replays
from tts_export.web.play.requests import RefusedError, Request, StaleError
from tts_export.web.play.screens import Screen, encode
from tts_export.web.play.tab import Tab
from tts_export.web.play.unattended import Unattended

_MOST_ANSWERS_KEPT = 5000
# So many tasks may be done before anyone is shown what came of them.
_MOST_AT_ONCE = 20

# A tab, what it is to show or None if its link no longer works, and the answers to its requests.
Delivery = tuple[Tab, Screen | None, list[str]]


class Room:
    """Its public methods but `run` are for other threads. `deliver` must not wait."""

    def __init__(self, hosting: Hosting, replays: Replays, overlay: Sender, seed: int | None) -> None:
        self.deliver: Callable[[list[Delivery]], None] = lambda _: None
        self._hosting, self._seating, self._overlay = hosting, hosting.seating, overlay
        self._access, self._actions = Access(hosting), Actions(hosting, replays)
        self._tasks: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._tabs: dict[Tab, list[str]] = {}
        self._unattended = Unattended(self.wake, seed)
        self._answers: OrderedDict[tuple[str, str], Json] = OrderedDict()
        for entry in hosting.sitting.record.entries if hosting.sitting else ():
            if "id" in entry:
                self._answers[entry["by"], entry["id"]] = {"refusal": entry.get("refusal")}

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

    def words_of(self, tab: Tab) -> PageWords:
        return self._hosting.files.latest.languages.page_words(tab.language)

    def run(self) -> None:
        """Until `stop`."""
        try:
            while self._work():
                _guarded(self._look_ahead)
                _guarded(self._publish)
        finally:
            self._unattended.close()
            self._actions.close()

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

    def _publish(self) -> None:
        holders = {secret: self._hosting.holder(secret) for secret in {tab.secret for tab in self._tabs}}
        present = [holders[tab.secret] for tab in self._tabs]
        sitting = self._hosting.sitting
        shared = cache(lambda language: {"room": encode(self._hosting.described(present, language))})
        screens: dict[tuple[str, str, str], Screen] = {}
        deliveries: list[Delivery] = []
        for (tab, answers), holder in zip(self._tabs.items(), present, strict=True):
            screen = None
            if holder:
                language = sitting.edition.language_for(tab.language) if sitting else ""
                viewer = holder, self._access.seat_of(tab, holder), language
                screen = screens[viewer] = screens.get(viewer) or self._screen(*viewer, shared(language))
                if tab.replay and not self._access.may_watch(holder, tab.replay.game, tab.replay.seat):
                    tab.replay = None
                if tab.replay:
                    screen = replace(tab.replay.screen, parts=screen.parts | tab.replay.screen.parts)
            deliveries.append((tab, screen, answers))
            self._tabs[tab] = []
        if sitting:
            sitting.viewers, sitting.pauses = sorted({viewer[1:] for viewer in screens}), []
        self.deliver(deliveries)
        pointed = next((tab.pointed for tab in self._tabs if tab.pointed), None)
        self._overlay.show(sitting.game if sitting else None, pointed)

    def _screen(self, holder: str, seat: str, language: str, shared: dict[str, str]) -> Screen:
        sitting, own, is_host = self._hosting.sitting, self._access.own_seats(holder), holder == seating.HOST
        you = {"host": is_host, "seats": own, "seat": seat or None, "awaited": [], "at": ""}
        screen = Screen(parts={"table": "null", "view": "null"})
        if sitting:
            screen = sitting.screen(seat, language, is_host, self._seating.players)
            you["awaited"] = [each for each in own if each in sitting.game.status.awaited]
            you["at"] = ".".join(map(str, self._access.at(seat, is_host)))
        parts = {
            "you": encode(you),
            "errors": encode(sitting.errors if sitting else []),
            "games": encode(self._hosting.archive.listed(is_host)),
            "replay": "null",
        } | ({"host": encode(self._hosting.for_host())} if is_host else {})
        return replace(screen, parts=screen.parts | shared | parts)

    # What tabs ask for.

    def _serve(self, tab: Tab, request: Request) -> None:
        holder = self._access.holder(tab)
        key = (holder or "", request.id or "")
        if key in self._answers:
            self._answer(tab, request, self._answers[key])
            return
        answer = _answer_of(partial(self._actions.do, tab, request))
        if isinstance(later := answer.get("result"), Future):
            later.add_done_callback(lambda _: self._tasks.put(partial(self._finish, tab, request, later)))
            return
        if request.id and request.type not in LOOKS and holder != seating.SPECTATORS:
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
            self._tabs[tab].append(request.answered(answer, self.words_of(tab)))


def _answer_of(work: Callable[[], object]) -> Json:
    try:
        return {"refusal": None, "result": work()}
    except RefusedError as error:
        return {"refusal": error.args[0], "stale": isinstance(error, StaleError)}
    except InputError as error:
        return {"refusal": " ".join(problem.message for problem in error.problems)}
    except PlayError as error:
        return {"refusal": str(error)}
    except OSError as error:
        return {
            "refusal": Sentence("The host's computer could not save that ({reason}).", reason=error.strerror)
        }
    except Exception as error:
        _report(error)
        return {"refusal": FAILED}


def _guarded(work: Callable[[], object]) -> None:
    try:
        work()
    except Exception as error:
        _report(error)
        time.sleep(0.1)  # It may fail again at once.


def _report(error: Exception) -> None:
    logging.getLogger(__name__).error("tts-export failed; please report this as a bug.", exc_info=error)
