"""tts-export simulate"""

import dataclasses
import os
import shlex
import subprocess
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tts_export.cli import options, report
from tts_export.cli.progress import progress_bar
from tts_export.source.text_file import read_text
from tts_export.support.problems import InputError, Problems

if TYPE_CHECKING:
    from tts_export.balance.simulation.report import BalanceReport, Failure

_FAILURES_SHOWN = 3
_SEED = click.IntRange(0, 10**9)


@click.command("simulate")
@options.game
@click.option(
    "--games", type=click.IntRange(1, 10**6), default=100, show_default=True, help="How many games."
)
@click.option("--players", type=click.IntRange(1), help="How many players.  [default: the fewest, from 2]")
@click.option("--seed", type=_SEED, default=1, show_default=True, help="The first game's.")
@click.option(
    "--option",
    "lobby",
    metavar="NAME=VALUE",
    multiple=True,
    help="Set one of the lobby's options, or a deck.",
)
@click.option(
    "--bot",
    "bots",
    type=click.Choice(["eager", "random", "learner", "planner"]),
    multiple=True,
    default=["eager"],
    show_default=True,
    help="Who plays. Repeat it to seat bots against each other; the last fills the spare seats.",
)
@click.option(
    "--practice",
    type=click.IntRange(0, 10**6),
    default=200,
    show_default=True,
    help="How many games the learner or the planner first plays, to learn the game.",
)
@click.option(
    "--budget",
    type=click.IntRange(1, 20_000),
    default=200,
    show_default=True,
    help="The most moves that the planner plays ahead, in all, for each choice.",
)
@click.option(
    "--against", metavar="REV", help="Compare with a snapshot or a git revision, on the same seeds."
)
@click.option("--against-seed", type=_SEED, help="Play that version from this seed instead.")
@click.option(
    "--vary",
    metavar="CARD.FIELD=VALUES",
    help='Also play each value of a card\'s field, to see which is fair: "Lookout.cost=1..5".',
)
@click.option(
    "-o",
    "--output",
    metavar="DIR",
    type=options.PATH,
    help="The folder for balance.html.  [default: output/<the game's name>]",
)
@click.option("--open", "opens", is_flag=True, help="Open the page in the browser.")
@click.option("--all-cards", is_flag=True, help="List every card, however many there are.")
@click.option("--table", is_flag=True, help="Click through the built save on the headless table.")
@click.option("--meddle", is_flag=True, help="Also move cards, change seats and rewind; implies --table.")
@options.as_json
def command(
    game: Path,
    games: int,
    players: int | None,
    seed: int,
    lobby: tuple[str, ...],
    bots: tuple[str, ...],
    practice: int,
    budget: int,
    against: str | None,
    against_seed: int | None,
    vary: str | None,
    output: Path | None,
    opens: bool,
    all_cards: bool,
    table: bool,
    meddle: bool,
    as_json: bool,
) -> None:
    """Have bots play GAME, to find errors and to measure its balance."""
    from tts_export.balance.simulation.estimates import FEWEST_GAMES
    from tts_export.balance.simulation.run import RequestError, simulate_game
    from tts_export.balance.simulation.wording import finding_lines, report_lines

    typed = {name: value or "true" for name, _, value in (option.partition("=") for option in lobby)}
    try:
        typed = {name: _with_file_read(value) for name, value in typed.items()}
        with progress_bar() as progress:
            result = simulate_game(
                game,
                games,
                players=players,
                seed=seed,
                options=typed,
                bots=bots,
                practice=practice,
                budget=budget,
                vary=vary,
                # The replay of one game must not replace the page of a long run.
                page=opens or (games >= FEWEST_GAMES and not meddle),
                output=output,
                against=against,
                against_seed=against_seed,
                table=table,
                meddle=meddle,
                progress=progress,
            )
    except RequestError as error:
        raise click.BadParameter(str(error), param_hint=f"--{error.argument.replace('_', '-')}") from error
    except InputError as error:
        report.fail(error, "No games were played.", as_json)
    replay = ["tts-export", "simulate", str(game), "--games", "1", "--players", str(result.players)]
    replay += [word for bot in bots for word in ("--bot", bot)]
    replay += ["--practice", str(practice)] * bool({"learner", "planner"} & set(bots))
    replay += ["--budget", str(budget)] * ("planner" in bots)
    replay += [*(f"--option={option}" for option in lobby), *["--table"] * table, *["--meddle"] * meddle]
    for failure in result.failures[:_FAILURES_SHOWN]:
        _print_failure(failure, replay)
    for line in report_lines(result, all_cards):
        report.say(line)
    if result.games < games:
        why = (
            "the rules kept running away" if result.errors else 'none of these ended; check the game\'s "end"'
        )
        report.say(f"The other {games - result.games:,} were not played, since {why}.")
    for line in finding_lines(result):
        report.say(line)
    _print_page(result, opens)
    if as_json:
        report.print_json(dataclasses.asdict(result))
    if result.failures or (output and not result.page):
        raise click.exceptions.Exit(1)


def _print_page(result: "BalanceReport", opens: bool) -> None:
    for warning in result.warnings:
        report.say(warning, "yellow")
    if result.page:
        report.say(f"\nPage: {report.shown(Path(result.page))}", "green")
        if opens:
            webbrowser.open(Path(result.page).as_uri())


def _with_file_read(value: str) -> str:
    """A deck's list can be given as a text file."""
    if not value.lower().endswith(".txt"):
        return value
    problems = Problems()
    listed = read_text(Path(value), value, problems)
    problems.raise_errors()
    return f"{listed}\n"


def _print_failure(failure: "Failure", replay: list[str]) -> None:
    for line in failure.log:
        report.say(f"    {line}")
    report.say(f"Seed {failure.seed}, move {failure.move}: {failure.error}", "red")
    quoted = subprocess.list2cmdline if os.name == "nt" else shlex.join
    report.say(f"To replay it: {quoted([*replay, '--seed', str(failure.seed)])}")
