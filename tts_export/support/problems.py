"""Problems in a user's files: where each is, what is wrong and what to do."""

import difflib
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

_MOST_NAMES_LISTED = 12
_LONGEST_COMPARED = 200
_GAME_IN_COMMAND = re.compile(r"(tts-export [a-z]+ )GAME\b")


class Place(NamedTuple):
    """A file, relative to the game's folder and with forward slashes, and a line or row from 1."""

    file: str
    line: int = 0
    tab: str = ""

    def __str__(self) -> str:
        file = f"{self.file}[{self.tab}]" if self.tab else self.file
        return f"{file}:{self.line}" if self.line else file


@dataclass(frozen=True, slots=True)
class Problem:
    """One thing to mend. `subject` names the card or rule that it concerns, if there is one."""

    place: Place
    message: str
    subject: str = ""
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        warning = "warning" if self.severity == "warning" else ""
        return ": ".join(part for part in (str(self.place), warning, self.subject, self.message) if part)


class InputError(Exception):
    """The input has problems; `problems` holds all of them, warnings included."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class ArgumentError(InputError):
    """What is wrong is an argument, and no file: it is malformed, or names something that the game lacks."""


def bad_argument(place: object, message: str) -> ArgumentError:
    return ArgumentError([Problem(Place(str(place)), message)])


class Problems:
    """Collects problems, so that one run reports them all: once each, in the order of the files."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}

    def error(self, place: Place, message: str, subject: str = "") -> None:
        self._found[Problem(place, message, subject)] = None

    def warning(self, place: Place, message: str, subject: str = "") -> None:
        self._found[Problem(place, message, subject, "warning")] = None

    def extend(self, problems: Iterable[Problem]) -> None:
        self._found.update(dict.fromkeys(problems))

    def __iter__(self) -> Iterator[Problem]:
        return iter(sorted(self._found, key=lambda p: (p.place.file, p.place.tab, p.place.line)))

    @property
    def has_errors(self) -> bool:
        return any(problem.severity == "error" for problem in self._found)

    def raise_errors(self, kind: type[InputError] = InputError) -> None:
        if self.has_errors:
            raise kind(self)


def unknown(what: str, name: str, known: Iterable[str], remedy: str = "") -> str:
    """Say that a name is unknown, with the nearest one, or else the choices, or else `remedy`."""
    by_folded = {choice.casefold(): choice for choice in known}
    start = f'unknown {what} "{name}"'
    typed = name[:_LONGEST_COMPARED].casefold()
    for close in difflib.get_close_matches(typed, by_folded):
        if _could_be_meant(typed, close):
            return f'{start}; did you mean "{by_folded[close]}"?'
    if 0 < len(by_folded) <= _MOST_NAMES_LISTED:
        return f"{start}; use one of: {', '.join(by_folded.values())}"
    return f"{start}; {remedy}" if remedy else start


def _could_be_meant(typed: str, known: str) -> bool:
    """Whether one is a slip for the other, its start, or one of its words; and not just a word like it."""
    shorter, longer = sorted((typed, known), key=len)
    if longer.startswith(shorter) or shorter in re.split(r"[\W_]", longer) or sorted(typed) == sorted(known):
        return True
    # People seldom get the start of a word wrong.
    alike = difflib.SequenceMatcher(None, typed, known).ratio()
    if typed[0] != known[0]:
        return alike >= 0.85
    return alike >= (0.72 if typed[:3] == known[:3] else 0.75) or typed[:-1] == known[:-1]


def naming_game(message: str, typed: str) -> str:
    """Put the game's folder into each command that a message suggests, ready to be pasted.

    Messages say GAME until they are shown, since a cached one may be shown from another folder.
    """
    argument = typed if re.fullmatch(r"[\w./\\:+-]+", typed) else f'"{typed}"'
    return _GAME_IN_COMMAND.sub(lambda found: found[1] + argument, message)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def first_few(names: Sequence[str], most: int) -> str:
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more
