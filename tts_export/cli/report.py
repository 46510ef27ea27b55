"""What commands print: messages on stderr, and with `--json` one object on stdout."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NoReturn

import click

from tts_export.cli.grouping import grouped
from tts_export.support.files import readable
from tts_export.support.problems import ArgumentError, InputError, Problem, count, naming_game

ALL_WARNINGS = "--all-warnings"
# A card's name must not be able to move the cursor or recolour the terminal.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
_MOST_GAPS = 5
_game = "GAME"  # As it was typed. Click's context would not reach a server's threads.


def name_game(typed: Path) -> None:
    """From now on, a command that a message suggests has this in place of GAME."""
    global _game
    _game = str(typed)


def say(message: str = "", color: str | None = None) -> None:
    shown = _CONTROL.sub(lambda match: repr(match[0])[1:-1], readable(naming_game(message, _game)))
    click.secho(shown, err=True, fg=color)


def print_problems(problems: Iterable[Problem]) -> None:
    found = list(problems)
    lines = found if _wants_all() else grouped(found)
    for problem in lines:
        say(str(problem), "yellow" if problem.severity == "warning" else "red")
    if len(lines) < len(found):
        say(f"Like warnings share a line. To list each with its place, add {ALL_WARNINGS}.")


def list_gaps(gaps: Sequence[str]) -> None:
    """The texts that a translation lacks."""
    listed = gaps if _wants_all() else gaps[:_MOST_GAPS]
    for gap in listed:
        say(f"  {gap}")
    if more := len(gaps) - len(listed):
        say(f"  and {more:,} more. To list each, add {ALL_WARNINGS}.")


def _wants_all() -> bool:
    context = click.get_current_context(silent=True)
    return bool(context and context.meta.get(ALL_WARNINGS))


def tally(problems: Sequence[Problem]) -> str:
    """Such as "2 errors and 1 warning", or "No problems"."""
    errors = sum(problem.severity == "error" for problem in problems)
    counts = ((errors, "error"), (len(problems) - errors, "warning"))
    return " and ".join(count(number, noun) for number, noun in counts if number) or "No problems"


def problems_json(problems: Iterable[Problem]) -> list[dict[str, Any]]:
    return [
        {
            "severity": problem.severity,
            **problem.place._asdict(),
            "subject": problem.subject,
            "message": naming_game(problem.message, _game),
        }
        for problem in problems
    ]


def print_json(value: Mapping[str, Any]) -> None:
    """Print in ASCII, which reads back the same through any console's encoding."""
    click.echo(json.dumps(value, indent=2))


def print_failure(error: InputError, outcome: str, as_json: bool) -> None:
    """`outcome` is a sentence, such as "Nothing was built."."""
    print_problems(error.problems)
    say(f"{tally(error.problems)}. {outcome}")
    if as_json:
        print_json({"ok": False, "problems": problems_json(error.problems)})


def exit_code(error: InputError) -> int:
    return click.UsageError.exit_code if isinstance(error, ArgumentError) else 1


def fail(error: InputError, outcome: str, as_json: bool) -> NoReturn:
    print_failure(error, outcome, as_json)
    raise click.exceptions.Exit(exit_code(error)) from None


def shown(path: Path) -> Path:
    """A path as briefly as it can be typed from here."""
    here = Path.cwd()
    return path.relative_to(here) if path.is_relative_to(here) else path
