"""tts-export stats"""

import webbrowser
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from tts_export.cli import options, report
from tts_export.support.problems import InputError

if TYPE_CHECKING:
    from tts_export.balance.stats.api import StatsResult

_ANY, _SOME = click.IntRange(0, 100_000), click.IntRange(1, 100)


@click.command("stats")
@options.game
@click.option(
    "-o",
    "--output",
    metavar="DIR",
    type=options.PATH,
    help="The folder for stats.html.  [default: output/<the game's name>]",
)
@click.option("--deck", metavar="NAME", help="Count only this deck.")
@click.option(
    "--cost", metavar="FIELD", help="The field to compare stats with.  [default: a shop's price, or cost]"
)
@click.option(
    "--odds",
    metavar="CARDS",
    multiple=True,
    help='Give the odds of drawing a card, type, keyword or tag, or such as "type=crew, cost<=3".',
)
@click.option("--at-least", metavar="N", type=_SOME, default=1, help="How many of them.  [default: 1]")
@click.option("--hand", metavar="N", type=_ANY, help="The cards seen on turn 1.  [default: by the rules]")
@click.option(
    "--draw", metavar="N", type=_ANY, help="The cards drawn on each later turn.  [default: by the rules]"
)
@click.option(
    "--turn", "turns", metavar="N", type=_SOME, default=10, help="The last turn to give.  [default: 10]"
)
@click.option("--open", "opens", is_flag=True, help="Open the page in the browser.")
@options.as_json
def command(game: Path, output: Path | None, opens: bool, as_json: bool, **questions: Any) -> None:
    """Report GAME's counts, curves, outliers and odds of drawing.

    GAME is a game's folder, or its game.yaml.
    """
    from tts_export.balance.stats import words
    from tts_export.balance.stats.api import game_stats
    from tts_export.balance.stats.traits import QuestionError

    try:
        result = game_stats(game, output, **questions)
    except QuestionError as error:
        raise click.UsageError(str(error)) from None
    except InputError as error:
        report.fail(error, "No page was written.", as_json)
    report.print_problems(result.warnings)
    for lines in [*map(words.answer, result.stats.odds)] or [words.summary(result.stats)]:
        for line in (*lines, ""):
            report.say(line)
    report.say(f"Page: {report.shown(result.page)}", "green")
    if as_json:
        report.print_json(_as_json(result))
    if opens:
        webbrowser.open(result.page.as_uri())


def _as_json(result: "StatsResult") -> dict[str, object]:
    stats = result.stats
    return {
        "ok": True,
        "name": stats.name,
        "page": str(result.page),
        "cards": stats.cards,
        "copies": stats.copies,
        "counts": [*map(asdict, stats.counts)],
        "curves": [*map(asdict, stats.curves)],
        "trends": [
            asdict(each) | {"points": [point._asdict() for point in each.points]} for each in stats.trends
        ],
        "odds": [asdict(each) | {"pace": each.pace._asdict()} for each in stats.odds],
        "problems": report.problems_json(result.warnings),
    }
