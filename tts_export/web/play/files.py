"""Follow a game's files, and keep the latest edition that could be made of them."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tts_export.build.compiled import CompiledGame
from tts_export.build.fingerprint import digest, game_files, stamp
from tts_export.build.watch import Watcher
from tts_export.play.setting import plan_game
from tts_export.support.problems import ArgumentError, InputError, Place, Problem, Problems
from tts_export.translation.api import checked_code
from tts_export.web.play.edition import Edition, new_edition
from tts_export.web.play.languages import Languages, in_each_language
from tts_export.words import Words


class Reading(NamedTuple):
    """With `problems`, the rest is from the last reading that had none, if there was one."""

    languages: Languages
    edition: Edition | None = None
    plan: CompiledGame | None = None
    problems: tuple[Problem, ...] = ()


class GameFiles:
    """`secret` is for the pictures' addresses. `report` is told the problems of each reading.

    Raises ArgumentError if the game has no such `language`.
    """

    def __init__(
        self,
        game: Path,
        language: str,
        watcher: Watcher,
        secret: str,
        report: Callable[[tuple[Problem, ...]], None],
    ) -> None:
        self._game, self._secret, self._report = game, secret, report
        self._watcher, self._lock = watcher, threading.Lock()
        self._stamps = ""
        self._language = language
        code = checked_code(language) if language else "en"
        self.latest = Reading(Languages({code: Words(code)}, bool(language)))
        self._read(is_first=True)

    def now(self) -> Reading:
        """It waits while any change is read."""
        with self._lock:
            if self._watcher.changed():
                self._read()
            return self.latest

    def follow(self, stop: threading.Event, changed: Callable[[], None]) -> None:
        told = self.latest
        while not stop.wait(2 * self._watcher.pause):
            if self.now() is not told:
                told = self.latest
                changed()

    def _read(self, is_first: bool = False) -> None:
        root = self._watcher.root
        files = (path for path in game_files(root) if _is_played(Path(path).relative_to(root)))
        stamps, self._stamps = self._stamps, repr([(path, stamp(path)) for path in files])
        if stamps == self._stamps:
            return
        warnings = Problems()
        try:
            plans = in_each_language(plan := plan_game(self._game), self._language, warnings)
            warnings.raise_errors()
            words = {each.game.words.language: each.game.words for each in plans}
            edition = new_edition(plans, self._secret + digest(self._stamps))
            self.latest = Reading(Languages(words, bool(self._language)), edition, plan)
        except InputError as error:
            if is_first and isinstance(error, ArgumentError):
                raise
            self.latest = self.latest._replace(problems=tuple(error.problems))
        except Exception as error:  # Files change under us, and the next save may well be fine.
            fault = (
                f"tts-export failed on the game as it is now ({error!r}); save again, or report this as a bug"
            )
            self.latest = self.latest._replace(problems=(Problem(Place("game.yaml"), fault),))
        self._report(self.latest.problems or tuple(warnings))


def _is_played(path: Path) -> bool:
    """Saving a scenario, or a build, changes nothing in play."""
    return path.parts[0] not in ("scenarios", "output") and path.suffix != ".lock"
