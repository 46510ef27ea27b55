"""tts-export print"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from tts_export.cli import options, report
from tts_export.cli.progress import progress_bar
from tts_export.render.formats import millimetres
from tts_export.support.problems import InputError, count

if TYPE_CHECKING:
    from tts_export.share.printing.api import PrintResult

_PAPERS = {"a4": "A4", "letter": "Letter"}


def _length(text: str) -> float:
    length = millimetres(text.replace(",", "."))
    if length is None:
        raise ValueError(f'"{text}" is not a length; give two, such as --offset 1.5 -0.5')
    return length


@click.command("print")
@options.game
@click.option(
    "-o",
    "--output",
    metavar="PATH",
    type=options.PATH,
    help="The folder to write into, or the PDF's own name.  [default: output/<the game's name>]",
)
@click.option(
    "--paper",
    type=click.Choice(list(_PAPERS), case_sensitive=False),
    default="a4",
    help="The size of the pages.  [default: a4]",
)
@click.option(
    "--bleed/--no-bleed",
    default=None,
    help="Let each design run past its edge.  [default: for --images only]",
)
@click.option("--no-backs", is_flag=True, help="Print only faces, as for sleeves.")
@click.option(
    "--offset",
    metavar="RIGHT DOWN",
    type=_length,
    nargs=2,
    default=("0", "0"),
    help="Move the backs by these millimetres, to correct a printer.",
)
@click.option("--deck", "decks", metavar="NAME", multiple=True, help="Print only this deck; may be repeated.")
@click.option("--pack", "packs", metavar="NAME", multiple=True, help="Print only this pack; may be repeated.")
@click.option("--no-packs", is_flag=True, help="Leave out the packs' cards.")
@click.option(
    "--players", metavar="N", type=int, help="How many of each per-player deck.  [default: the most players]"
)
@click.option("--since", metavar="REV", help="Print only what has changed since a snapshot or git revision.")
@click.option("--images", is_flag=True, help="Write a picture of each card for a print shop, and no PDF.")
@options.language
@options.draft
@options.as_json
def command(
    game: Path,
    output: Path | None,
    no_backs: bool,
    packs: tuple[str, ...],
    no_packs: bool,
    as_json: bool,
    **chosen: Any,
) -> None:
    """Make a print-and-play PDF of GAME's cards.

    GAME is a game's folder, or its game.yaml.
    """
    from tts_export.share.printing.api import OptionError, print_game

    if packs and no_packs:
        raise click.UsageError("choose one of --pack and --no-packs")
    for name in ("paper", "offset") if chosen["images"] else ():
        if click.get_current_context().get_parameter_source(name) == ParameterSource.COMMANDLINE:
            raise click.UsageError(f"--{name} is for a PDF, so it can't be used with --images")
    chosen |= {"backs": not no_backs, "packs": () if no_packs else packs or None}
    try:
        with progress_bar() as progress:
            result = print_game(game, output, progress=progress, **chosen)
    except OptionError as error:
        raise click.UsageError(str(error)) from None
    except InputError as error:
        report.fail(error, "Nothing was written.", as_json)
    report.print_problems(result.warnings)
    _say_what_was_made(result, chosen)
    if as_json:
        counts = {key: getattr(result, key) for key in ("cards", "copies", "pages", "images")}
        made = {"name": result.name, "path": result.path and str(result.path), **counts}
        report.print_json({"ok": True, **made, "problems": report.problems_json(result.warnings)})


def _say_what_was_made(result: "PrintResult", chosen: dict[str, Any]) -> None:
    if result.path is None:
        report.say(f"No card of {result.name} needs printing since {chosen['since']}. Nothing was written.")
        return
    path = report.shown(result.path)
    cards = count(result.copies, "card")
    cards += f" ({result.cards:,} different)" if result.cards != result.copies else ""
    cards += f" new since {chosen['since']}" if chosen["since"] else ""
    if chosen["images"]:
        from tts_export.share.printing.shop import LIST

        bleed = "without" if chosen["bleed"] is False else "with"
        report.say(f"{result.name}: {cards}, as {count(result.images, 'image')}.", "green")
        report.say(f"  Images: {path}")
        report.say(f"  List:   {path / LIST}")
        report.say(
            f"They are 300 dpi, {bleed} bleed. The list has each card's size, back and number of copies."
        )
        return
    sheets = count(result.pages // (2 if chosen["backs"] else 1), "sheet")
    report.say(f"{result.name}: {cards} on {sheets} of {_PAPERS[chosen['paper']]}.", "green")
    report.say(f"  PDF: {path}")
    sides = "on both sides, flipping on the long edge" if chosen["backs"] else "on one side"
    report.say(f'Print it at actual size (100%, not "fit to page"), {sides}.')
