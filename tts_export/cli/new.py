"""tts-export new"""

from pathlib import Path

import click

from tts_export.cli import options
from tts_export.cli.next_step import point_to_build
from tts_export.cli.report import print_problems, say
from tts_export.new.create import STARTER, new_game
from tts_export.support.problems import count


@click.command("new")
@click.argument("directory", metavar="DIR", type=options.PATH)
@click.option("--from", "bundled", metavar="BUNDLED", help=f"The bundled game to copy.  [default: {STARTER}]")
@click.option(
    "--cards",
    metavar="FILE",
    type=options.PATH,
    help="A spreadsheet of cards (.csv, .tsv, .xlsx or .ods) to build the game around.",
)
def command(directory: Path, bundled: str | None, cards: Path | None) -> None:
    """Start a game in the new folder DIR."""
    if bundled is not None and cards is not None:
        raise click.UsageError("Give --from or --cards, not both.")
    made = new_game(directory, bundled=bundled, cards=cards)
    if cards is not None:
        say(f"The columns of {cards.name} are read as:")
        headers = [" ".join(header.split()) for header in made.columns]
        for header, meaning in zip(headers, made.columns.values(), strict=True):
            say(f"  {header:<{min(max(map(len, headers)), 40)}}  {meaning}")
    print_problems(made.problems)
    say(f"Started {made.name} in {directory}, with {count(made.cards, 'card')}.", "green")
    if cards is not None:
        say(f"Its cards are a copy of your spreadsheet: from now on, edit the one in {directory / 'cards'}.")
    point_to_build(directory, made.problems)
