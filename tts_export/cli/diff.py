"""tts-export diff"""

import re
import sys
from dataclasses import asdict
from pathlib import Path

import click

from tts_export.cli import options, report
from tts_export.model.renames import remedy
from tts_export.support.problems import InputError
from tts_export.versions import notes
from tts_export.versions.api import diff_games

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


@click.command("diff")
@click.argument("old", type=options.PATH)
@click.argument("new", type=options.PATH, required=False)
@click.option("--since", metavar="REV", help="Compare one game with a snapshot or git revision of it.")
@click.option("--markdown", is_flag=True, help="Print Markdown, to paste into a chat.")
@click.option("--bbcode", is_flag=True, help="Print BBCode, to paste into the Steam Workshop.")
@click.option(
    "--html", metavar="FILE", type=options.PATH, help="Also write a page with the cards before and after."
)
@options.as_json
def command(
    old: Path,
    new: Path | None,
    since: str | None,
    markdown: bool,
    bbcode: bool,
    html: Path | None,
    as_json: bool,
) -> None:
    """Write patch notes: what has changed from OLD to NEW, or in one game --since REV.

    Each is a game's folder, or its game.yaml.
    """
    if (new is None) == (since is None):
        raise click.UsageError("give two games, or one game and --since REV")
    if markdown + bbcode + as_json > 1:
        raise click.UsageError("choose one of --markdown, --bbcode and --json")
    try:
        diff = diff_games(old, new, since=since, page=html)
    except InputError as error:
        report.fail(error, "Nothing was compared.", as_json)
    if as_json:
        report.print_json({"ok": True, **asdict(diff)})
    else:
        text = (notes.as_markdown if markdown else notes.as_bbcode if bbcode else notes.as_text)(diff)
        text = _CONTROL.sub("\ufffd", text)
        # A pipe on Windows would otherwise get a code page that has no arrow.
        click.echo(text if sys.stdout.isatty() else text.encode(errors="replace"))
    for card in diff.renamed:
        if card.id != card.old_id:
            report.say(
                f"warning: {card.name} seems to be {card.old_name} renamed; {remedy(card.old_id)}", "yellow"
            )
    if html:
        report.say(f"The page is {html}")
