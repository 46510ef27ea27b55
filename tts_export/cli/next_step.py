"""How the commands that make a game's folder end."""

import re
from collections.abc import Iterable
from pathlib import Path

import click

from tts_export.cli.report import say
from tts_export.support.problems import Problem


def point_to_build(directory: Path, problems: Iterable[Problem]) -> None:
    """Exits with 1 if the new game has errors."""
    path = str(directory) if re.fullmatch(r"[\w./\\:-]+", str(directory)) else f'"{directory}"'
    if any(problem.severity == "error" for problem in problems):
        say(f"Mend the errors above, then run: tts-export build {path}")
        raise click.exceptions.Exit(1)
    say(f"Next: tts-export build {path}")
