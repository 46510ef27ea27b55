"""tts-export site"""

import webbrowser
from pathlib import Path

import click

from tts_export.cli import options, report
from tts_export.cli.progress import progress_bar
from tts_export.support.problems import InputError, count


@click.command("site")
@options.game
@click.option(
    "-o",
    "--output",
    metavar="DIR",
    type=options.PATH,
    help="The folder for index.html.  [default: output/<the game's name>/site]",
)
@options.base_url
@options.language
@click.option("--open", "opens", is_flag=True, help="Open the site in the browser.")
@options.as_json
def command(
    game: Path, output: Path | None, base_url: str | None, language: str, opens: bool, as_json: bool
) -> None:
    """Write a web site of GAME's cards, rules and patch notes.

    GAME is a game's folder, or its game.yaml. The site works from any host, or from disk.
    """
    from tts_export.web.site.api import make_site

    try:
        with progress_bar() as progress:
            site = make_site(game, output, base_url=base_url, progress=progress, language=language)
    except InputError as error:
        report.fail(error, "The site was not written.", as_json)
    report.print_problems(site.warnings)
    done = [
        f"wrote {count(len(site.written), 'file')}",
        *([f"removed {len(site.removed):,}"] if site.removed else []),
    ]
    outcome = " and ".join(done) if site.written or site.removed else "nothing has changed"
    report.say(f"The site of {site.name} has {count(site.cards, 'card')}; {outcome}.", "green")
    report.say(f"  Open:      {report.shown(site.index)}")
    if site.address:
        report.say(f"  Serve at:  {site.address}/index.html")
    else:
        report.say(
            "For a link in a chat to show its card's picture, give the site's address with --base-url."
        )
    if as_json:
        facts = {
            key: getattr(site, key) for key in ("name", "cards", "address", "written", "removed", "drawn")
        }
        problems = report.problems_json(site.warnings)
        report.print_json({"ok": True, "index": str(site.index), **facts, "problems": problems})
    if opens:
        webbrowser.open(site.index.as_uri())
