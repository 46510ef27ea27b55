"""What checking and building give back."""

from dataclasses import dataclass
from pathlib import Path

from tts_export.rules.phrases.outcome import CardSentence
from tts_export.support.problems import Problem
from tts_export.translation.coverage import Coverage


@dataclass(frozen=True, slots=True)
class CheckResult:
    """`name` is empty if game.yaml could not be read. `cards` counts distinct cards."""

    name: str
    cards: int
    decks: int
    problems: tuple[Problem, ...]
    sentences: tuple[CardSentence, ...] = ()
    languages: tuple[Coverage, ...] = ()  # Each that it is translated into.

    @property
    def errors(self) -> tuple[Problem, ...]:
        return tuple(problem for problem in self.problems if problem.severity == "error")

    @property
    def warnings(self) -> tuple[Problem, ...]:
        return tuple(problem for problem in self.problems if problem.severity == "warning")


@dataclass(frozen=True, slots=True)
class BuildResult:
    """A finished build. Paths are absolute, and `cards` counts distinct cards."""

    name: str
    cards: int
    decks: int
    folder: Path
    save: Path
    table_picture: Path
    objects: tuple[Path, ...]
    sheets: tuple[Path, ...]
    warnings: tuple[Problem, ...]
    # The images that the save has at web addresses, and those that other players won't see.
    published: tuple[Path, ...] = ()
    unpublished: tuple[Path, ...] = ()
    # False if game.lock is out of date, because the game's folder can't be written to.
    lock_saved: bool = True
    # What this run did: the files that it added or changed, and the faces and backs that it drew.
    written: tuple[Path, ...] = ()
    drawn: int = 0
    # For a game with several table sizes: the saves that seat more than `save` does, smallest first.
    larger_saves: tuple[Path, ...] = ()
