"""tts-export preview"""

import time
from contextlib import nullcontext
from pathlib import Path

import click

from tts_export.cli import options, report
from tts_export.support.problems import Problem


@click.command("preview")
@options.game
@options.port
@options.language
@options.no_open
@options.fetch
def command(game: Path, port: int | None, language: str, no_open: bool, fetch: bool) -> None:
    """Show GAME's cards in the browser, as you edit them.

    GAME is a game's folder, or its game.yaml.
    """
    from tts_export.cli.fetch import following
    from tts_export.web.kit.server import open_in_browser
    from tts_export.web.preview.gallery import Gallery
    from tts_export.web.preview.server import serving

    gallery = Gallery(game, _report, language)
    with following(game) if fetch else nullcontext(), serving(gallery, port) as address:
        try:
            report.say(f"The gallery is at {address} and follows each save. Press Ctrl-C to stop.", "green")
            if not no_open:
                open_in_browser(address)
            gallery.run()
        except KeyboardInterrupt:
            report.say("Stopped.")


def _report(problems: tuple[Problem, ...]) -> None:
    report.print_problems(problems)
    report.say(f"{time.strftime('%H:%M:%S')} {report.tally(problems)}.")
