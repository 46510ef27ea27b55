"""tts-export push"""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from tts_export.cli import options, refreshed, report
from tts_export.cli.progress import progress_bar
from tts_export.support.problems import ArgumentError, InputError, Problem
from tts_export.update.push.api import PushResult, push
from tts_export.update.push.link import TTS
from tts_export.update.push.session import Session
from tts_export.update.request import Options, UpdateRequest


@click.command("push")
@options.game
@click.option("--add", is_flag=True, help="Add the cards that the table lacks.")
@click.option("--remove", is_flag=True, help="Remove the cards that the game no longer has.")
@click.option("--copies", is_flag=True, help="Add and remove copies until each card has its number.")
@click.option("--keep-script", is_flag=True, help="Leave the table's script, and so its rules, as they are.")
@click.option("--follow", is_flag=True, help="Go on showing TTS's prints and errors, until Ctrl-C.")
@options.table_language
@options.build_folder
@options.base_url
@options.draft
@options.as_json
def command(
    game: Path,
    follow: bool,
    language: str,
    build_folder: Path | None,
    base_url: str | None,
    draft: bool,
    as_json: bool,
    **choices: bool,
) -> None:
    """Refresh GAME's cards, script and panel in a running Tabletop Simulator. A game in progress goes on.

    GAME is a game's folder, or its game.yaml.
    """
    if follow and as_json:
        raise click.UsageError("--json prints one result, so it can't be used with --follow.")
    request = UpdateRequest(
        game, Options(**choices, is_live=True), build_folder, base_url or "", draft, language
    )
    with Session(_show) as session:
        try:
            result, problems = _push(session, request, lambda _: True)
        except ArgumentError as error:
            report.fail(error, "The push stopped.", as_json)
        is_ok = bool(result and not result.errors)
        if as_json:
            done = refreshed.as_json(result) if result else {}
            report.print_json({"ok": is_ok, **done, "problems": report.problems_json(problems)})
        if result and follow:
            _follow()
    if not is_ok:
        raise click.exceptions.Exit(1)


@contextmanager
def pushing(
    game: Path, output: Path | None, base_url: str | None, draft: bool, language: str
) -> Iterator[Callable[[], bool]]:
    """Gives the push that follows each build. From the first one on, TTS's prints and errors are shown."""
    request = UpdateRequest(game, Options(is_live=True), output, base_url or "", draft, language)

    def push_again() -> bool:
        # The build has shown the game's own warnings.
        result, _ = _push(session, request, lambda warning: warning.place == TTS)
        return bool(result and not result.errors)

    with Session(_show) as session:
        yield push_again


def _show(line: str | Problem) -> None:
    """Every line that TTS sends is marked, so that none can pass for one of ours."""
    if isinstance(line, Problem) and line.severity == "warning":
        report.print_problems([line])
        return
    for part in str(line).replace("\r\n", "\n").split("\n"):
        report.say(f"TTS> {part}", "red" if isinstance(line, Problem) else None)


def _push(
    session: Session, request: UpdateRequest, is_shown: Callable[[Problem], bool]
) -> tuple[PushResult | None, Sequence[Problem]]:
    warnings: list[Problem] = []
    try:
        with progress_bar() as progress:
            result = push(session, request, warnings.append, progress)
    except ArgumentError:
        raise
    except InputError as error:
        report.print_problems(each for each in warnings if is_shown(each) and each not in error.problems)
        report.print_failure(error, "The push stopped.", as_json=False)
        return None, error.problems
    report.print_problems(filter(is_shown, warnings))
    _summarise(result)
    refreshed.say_differences(result, "on the table", "push ")
    refreshed.say_images(result, request.base_url)
    return result, (*result.warnings, *result.errors)


def _follow() -> None:
    report.say("Showing what TTS prints. Press Ctrl-C to stop.")
    with suppress(KeyboardInterrupt):
        while True:
            time.sleep(1)
    report.say("Stopped.")


def _summarise(result: PushResult) -> None:
    if result.changed:
        report.say(f"Pushed {result.name} to Tabletop Simulator.", "green")
    else:
        report.say("Nothing needed pushing to Tabletop Simulator.")
    refreshed.say_changes(result)
    if result.errors:
        report.say(f"TTS reported {report.tally(result.errors)}, shown above.", "red")
