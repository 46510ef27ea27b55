"""The gallery's state, and the one loop that reads, checks and draws.

A painter is not for sharing among threads, so the server's threads only hand requests to that loop.
"""

import secrets
import time
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from tts_export.build.plan import ModPlan, plan_mod
from tts_export.build.watch import Watcher
from tts_export.model.card import faces
from tts_export.model.load import GAME_FILE
from tts_export.model.reading_memory import ReadingMemory
from tts_export.packs.used_art import mentions
from tts_export.render.picture_store import NoStore
from tts_export.support.problems import Place, Problem, Problems, naming_game
from tts_export.support.scratch import scratch_folder
from tts_export.tts.objects import Guids
from tts_export.tts.table_objects import make_table_objects
from tts_export.web.preview import saves
from tts_export.web.preview.contents import (
    GalleryContents,
    Json,
    Picture,
    filter_choices,
    problem_shown,
)
from tts_export.web.preview.language import checked_language, translated_plan
from tts_export.web.preview.problems import PictureProblems, cards_of_problems
from tts_export.web.preview.published import Published
from tts_export.web.preview.review.queue import ReviewQueue
from tts_export.web.preview.table import TableDrawer

_Result = TypeVar("_Result")
_KEPT_PICTURES = 1000
# Seconds: of checking before an edit is shown, of checking between two requests, and between later updates.
_FIRST_CHECKS, _LATER_CHECKS, _PUBLISH_PAUSE = 0.004, 0.01, 1.0
_SHORTEST_QUIET, _LONGEST_QUIET = 0.15, 0.4
_BETWEEN_GLANCES = 0.02


class Gallery:
    """`report` is told the problems whenever the game has been read and checked to the end.

    The cards are shown in `language`, but are always reviewed in the game's own.
    """

    def __init__(self, game: Path, report: Callable[[tuple[Problem, ...]], None], language: str = "") -> None:
        self._game, self._report = game, report
        self._watcher = Watcher(game)
        self._language = checked_language(game, language) if language else ""
        self._salt, self._memory = secrets.token_hex(4), ReadingMemory()
        self._tasks: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()
        self.published, self._published_at = Published(self._salt), 0.0
        self.queue = ReviewQueue(self._watcher.root, self._salt, self._memory)
        self._summary, self._queue_is_busy = self.queue.summary(), True
        self._stopping, self._next_look, self._quiet_until = False, 0.0, 0.0

        self._contents: GalleryContents | None = None
        self._pictures: dict[str, Picture] = {}
        self._drawn: OrderedDict[str, bytes] = OrderedDict()
        self._picture_problems = PictureProblems()
        self._reading_problems: list[Problem] = []
        self._table_problems: list[Problem] = []
        self._is_readable = self._is_checked = self._has_changes = False
        # The last reading that had no errors, and the name of its table's picture.
        self._last_valid_plan: ModPlan | None = None
        self._table_name = ""

    def picture(self, name: str) -> bytes | None:
        return self.in_loop(lambda: self._picture(name))

    def table(self) -> bytes | None:
        return self.in_loop(
            lambda: self._table.draw(self._last_valid_plan) if self._last_valid_plan else None
        )

    def stats(self) -> bytes | None:
        return self.in_loop(
            lambda: _stats_page(self._last_valid_plan, self._is_outdated()) if self._last_valid_plan else None
        )

    def _is_outdated(self) -> bool:
        """Whether the table and the stats are those of an earlier save."""
        return not self._is_readable or not self._contents or self._contents.plan is not self._last_valid_plan

    def in_loop(self, task: Callable[[], _Result]) -> _Result:
        answer: Future[_Result] = Future()
        self._tasks.put((task, answer))
        return answer.result()

    def stop(self) -> None:
        self._stopping = True

    def run(self) -> None:
        """Until `stop`: saves come first, then the pictures that are wanted, then checking the rest."""
        with scratch_folder() as scratch:
            self._table = TableDrawer(scratch)
            while not self._stopping:
                try:
                    self._step()
                except Exception as error:
                    self._fail(error)

    def _step(self) -> None:
        if self.published.count and (changed := self._watcher.glance()):
            self._saved(changed)
        elif time.monotonic() >= self._next_look:
            if (changed := self._watcher.changed()) or not self.published.count:
                self._saved(changed)
            self._next_look = time.monotonic() + self._watcher.pause
        until = self._quiet_until if self._queue_is_busy or not self._is_checked else self._next_look
        wait = max(0.0, until - time.monotonic())
        if not self._serve_request(min(wait, _BETWEEN_GLANCES)) and time.monotonic() >= self._quiet_until:
            self._queue_is_busy = self.queue.step(_LATER_CHECKS)
            self._check(_LATER_CHECKS)
        is_due = self._has_changes and time.monotonic() > self._published_at + _PUBLISH_PAUSE
        if is_due or self._summary != self.queue.summary():
            self._publish()

    def _saved(self, changed: set[Path]) -> None:
        """Cards that arrive for review, with their pictures, change nothing in the other views."""
        self.queue.files_saved(changed)
        root = self._watcher.root
        changed = {path for path in changed if not saves.is_never_built(path, root)}
        if art := {path for path in changed if saves.is_stored_art(path, root) and path.exists()}:
            named = self._stems_in_use()
            changed -= {path for path in art if path.stem not in named}
        if changed or not self._is_readable:
            self._read(changed)

    def _stems_in_use(self) -> set[str]:
        cards = (
            face for entry in (self._contents.entries if self._contents else ()) for face in faces(entry.card)
        )
        named = [(face.art, face.image, face.back, face.fields) for face in cards]
        return mentions(
            repr([named, [problem.message for problem in self._problems()]]).encode(errors="replace")
        )

    def _fail(self, error: Exception) -> None:
        """Files change under us and hold anything at all, and the next save may well be fine."""
        message = (
            f"tts-export failed on the game as it is now ({error!r}); save again, or report this as a bug"
        )
        self._reading_problems, self._table_problems = [Problem(Place(GAME_FILE), message)], []
        self._picture_problems, self._is_readable, self._is_checked = PictureProblems(), False, True
        self._publish()
        self._report(tuple(self._reading_problems))

    def _serve_request(self, seconds: float) -> bool:
        with suppress(Empty):
            task, answer = self._tasks.get(timeout=seconds)
            try:
                answer.set_result(task())
            except Exception as error:  # It is raised again in the thread that asked.
                answer.set_exception(error)
            return True
        return False

    def _read(self, changed: set[Path]) -> None:
        start = time.monotonic()
        only_lists = all(saves.lists_cards(path, self._watcher.root) for path in changed)
        # In a translation, one card's text can change which keywords stand out on the others.
        earlier = self._contents if only_lists and self._is_readable and not self._language else None
        problems, before_pictures = Problems(), self._pictures
        plan = plan_mod(self._game, problems, draft=False, memory=self._memory)
        self.queue.game_read(plan, problems)
        if plan and self._language:
            plan = translated_plan(plan, self._language, problems)
        self._reading_problems, self._is_readable, self._is_checked = list(problems), plan is not None, False
        if plan:
            before, self._contents = self._contents, GalleryContents(plan, self._salt, earlier)
            if before:
                self._contents.keep_unreadable(before, problems)
            self._pictures = self._contents.pictures()
            self._picture_problems.start(self._contents)
            self._picture_problems.check(_FIRST_CHECKS)
            if not problems.has_errors:
                self._last_valid_plan, self._table_name = plan, f"{self._salt}-{self.published.count}"
        self._publish()
        # The page now asks for the pictures that changed, and checking the rest would hold it up.
        now = time.monotonic()
        self._quiet_until = now + min(max(now - start, _SHORTEST_QUIET), _LONGEST_QUIET)
        self._next_look = max(self._next_look, self._quiet_until)
        self._draw_ahead(before_pictures)

    def _draw_ahead(self, before: dict[str, Picture]) -> None:
        """While the page takes in an edit, draw the new face of a card that it has been showing."""
        new = self._pictures.keys() - before.keys()
        if len(new) == 1 and any(name in self._drawn for name in before.keys() - self._pictures.keys()):
            self._picture(*new)

    def _check(self, seconds: float) -> None:
        if self._picture_problems.is_busy:
            self._has_changes |= self._picture_problems.check(seconds)
        elif not self._is_checked:
            problems = Problems()
            if self._is_readable and self._contents and (plan := self._contents.plan).layout_is_valid:
                make_table_objects(
                    plan.game, plan.rules, plan.layout, Guids(), NoStore(), plan.renderer.painter, problems
                )
            self._table_problems, self._is_checked = list(problems), True
            self._publish()
            self._report(tuple(self._problems()))

    def _picture(self, name: str) -> bytes | None:
        # A pending card is drawn each time: drawing may find a problem, and browsers keep the picture.
        if not (picture := self._pictures.get(name)):
            return self.queue.draw(name)
        if name not in self._drawn:
            done = picture.renderer.do(picture.job)
            self._drawn[name] = done.jpeg
            self._has_changes |= self._picture_problems.add_from_drawing(picture, done.problems)
            if len(self._drawn) > _KEPT_PICTURES:
                self._drawn.popitem(last=False)
        self._drawn.move_to_end(name)
        return self._drawn[name]

    def _problems(self) -> dict[Problem, list[str]]:
        """Every problem, by file and line, with the ids of its cards."""
        contents = self._contents if self._is_readable else None
        found = cards_of_problems(
            [*self._reading_problems, *self._table_problems], contents.entries if contents else ()
        )
        if contents:
            for entry in (entry for entry in contents.entries if not entry.stale):
                for problem in (
                    each for picture in entry.faces for each in self._picture_problems.of(picture)
                ):
                    if entry.card.id not in found.setdefault(problem, []):
                        found[problem].append(entry.card.id)
            for problem in (
                each for back in contents.backs.values() for each in self._picture_problems.of(back)
            ):
                found.setdefault(problem, [])
        ordered = Problems()
        ordered.extend(found)
        return {problem: found[problem] for problem in ordered}

    def _publish(self) -> None:
        contents, self._summary = self._contents, self.queue.summary()
        entries, stale = contents.entries if contents else [], not self._is_readable
        choices = (
            filter_choices(contents.plan.original)
            if contents
            else _no_filter_choices(self._watcher.root.name)
        )
        state: Json = {
            **choices,
            "backs": contents.backs_shown() if contents else [],
            "isTranslated": bool(contents and contents.plan.game.translation),
            "review": self._summary,
            "table": self._table_name,
            "tableIsStale": self._is_outdated(),
            "checking": not self._is_checked,
            "problems": [
                problem_shown(problem)
                | {"message": naming_game(problem.message, str(self._game)), "cards": ids}
                for problem, ids in self._problems().items()
            ],
        }
        self.published.publish(state, {each.card.id: (each.shown, stale or each.stale) for each in entries})
        self._has_changes, self._published_at = False, time.monotonic()


def _stats_page(plan: ModPlan, is_outdated: bool) -> bytes:
    from tts_export.balance.stats.page import render
    from tts_export.balance.stats.report import make_stats

    notice = "These stats are old: they are from before the game's errors. Mend those, and reload this page."
    return render(make_stats(plan.original, plan.rules), notice if is_outdated else "").encode(
        errors="replace"
    )


def _no_filter_choices(name: str) -> Json:
    return {"name": name, "decks": [], "types": [], "fields": []}
