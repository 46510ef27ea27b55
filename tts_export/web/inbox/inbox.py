"""One game's inbox: the game as it was last sound, the queue, and the loops that keep both up to date."""

import secrets
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tts_export.build.watch import Watcher
from tts_export.model import packs
from tts_export.model.load import GAME_FILE
from tts_export.packs.importing import open_game, pack_named
from tts_export.packs.inbox_queue import InboxQueue
from tts_export.render.painter import Painter
from tts_export.support.files import failure, reason
from tts_export.support.problems import InputError, Problem, Problems
from tts_export.support.scratch import scratch_folder
from tts_export.web.inbox import limits
from tts_export.web.inbox.checking import Checker, Draft
from tts_export.web.inbox.form import Form, make_form
from tts_export.web.inbox.language import shown_in
from tts_export.web.inbox.uploads import Uploads
from tts_export.web.inbox.workers import Workers
from tts_export.web.kit.words import PageWords

_BETWEEN_LOOKS, _BETWEEN_UPDATES = 0.5, 0.1


class Reports(NamedTuple):
    """What the streamer is told. These are called from other threads."""

    cards: Callable[[int, int], None]  # How many have come in, and how many now await review.
    problems: Callable[[Sequence[Problem], str], None]  # With a sentence on what the inbox does meanwhile.


class Inbox:
    """Raises InputError if the game can't be read."""

    form: Form
    version: str  # Of the form.
    words: PageWords
    most_waiting: int
    uploads: Uploads

    def __init__(self, game: Path, pack: str, reports: Reports, language: str = "") -> None:
        self._language = language
        self._game, self._reports, self._watcher = game, reports, Watcher(game)
        self.workers = Workers()
        self._pack = pack_named(self._watcher.root, pack)
        self.queue = InboxQueue(self._watcher.root, self._pack)
        self._read_game()
        self._stopping, self._is_due = threading.Event(), threading.Event()
        self._last_fault = ""

    @contextmanager
    def running(self) -> Iterator[None]:
        with self.queue.opened(), scratch_folder() as scratch:
            self.uploads = Uploads(scratch)
            loops = [
                threading.Thread(target=each, daemon=True) for each in (self._follow, self._update_queue)
            ]
            for loop in loops:
                loop.start()
            try:
                yield
            finally:
                self._stopping.set()
                self._is_due.set()
                for loop in loops:  # An import may have the pack. What is kept then waits for the next run.
                    loop.join(5)

    def wake(self) -> None:
        """A card has been kept."""
        self._is_due.set()

    def report_unkept(self, error: OSError) -> None:
        fault = failure(packs.FOLDER, f"cannot be written ({reason(error)})")
        self._reports.problems(fault.problems, "A viewer was asked to send their card again later.")

    def _read_game(self) -> None:
        game = open_game(self._game)
        own = {id: card for id, card in game.cards.items() if not card.pack}
        decks = {
            name: replace(deck, cards=tuple(card for card in deck.cards if not card.pack))
            for name, deck in game.decks.items()
        }
        game = replace(game, cards=own, decks=decks, packs={})
        painter = Painter(game.without_cards(), problems := Problems())
        shown = shown_in(game, self._language, of_language := Problems())
        problems.extend(of_language)
        problems.raise_errors()
        if warnings := [*of_language]:
            self._reports.problems(warnings, "The page shows those texts untranslated.")
        form = make_form(game, painter, shown)
        if not form.questions:
            raise failure(GAME_FILE, "submissions: types is empty, so viewers could send nothing; list some")
        sample = Draft({"type": next(iter(form.questions)), "text": "Sample."}, {}, 0)
        self.workers.use(Checker(game, form, self._pack, shown), (Checker.check, sample))
        self.form, self.most_waiting = form, game.submissions.get("most_waiting", limits.MOST_WAITING)
        self.words = PageWords(shown.words, "inbox")
        self.version = secrets.token_hex(4)

    def _follow(self) -> None:
        while not self._stopping.wait(_BETWEEN_LOOKS):
            if any(self._watcher.root / packs.FOLDER not in path.parents for path in self._watcher.changed()):
                try:
                    self._read_game()
                except Exception as error:  # Files hold anything at all, and the next save may well be fine.
                    self._reports.problems(_problems(error), "The page keeps the game as it was before.")

    def _update_queue(self) -> None:
        while True:
            start, is_last = time.monotonic(), self._stopping.is_set()
            self._is_due.clear()
            try:
                if count := self.queue.update():
                    self._reports.cards(count, self.queue.count_waiting())
                self._last_fault = ""
            except Exception as error:
                if str(error) != self._last_fault:
                    self._reports.problems(_problems(error), "New cards are kept until that is mended.")
                self._last_fault = str(error)
            if is_last:
                return
            # Verdicts and imports need the pack too, so it is left alone for as long as it was held.
            self._stopping.wait(min(max(time.monotonic() - start, _BETWEEN_UPDATES), 2))
            self._is_due.wait(_BETWEEN_LOOKS)


def _problems(error: Exception) -> Sequence[Problem]:
    if not isinstance(error, InputError):
        error = failure(
            GAME_FILE, f"tts-export failed on the game as it is now ({error!r}); report this as a bug"
        )
    return error.problems
