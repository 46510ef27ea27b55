"""tts-export play"""

import time
from pathlib import Path

import click

from tts_export.cli import options, report
from tts_export.support.problems import Problem


@click.command("play")
@options.game
@options.port
@options.listen
@options.language
@options.no_open
def command(game: Path, port: int | None, listen: str, language: str, no_open: bool) -> None:
    """Play GAME in the browser, with bots or friends.

    GAME is a game's folder, or its game.yaml. Each player can pick any of its languages; --language is the
    one that they start in.
    """
    from tts_export.web.kit.server import open_in_browser
    from tts_export.web.play.server import hosting

    with hosting(game, port, listen, _report, language) as hosted:
        try:
            report.print_problems(hosted.hosting.archive.problems)
            if (sitting := hosted.hosting.sitting) and sitting.game.status.stage == "playing":
                report.say("The last game goes on where it stopped.")
            report.say(f"Play at {hosted.link('host')}", "green")
            report.say("That link is yours alone; its page has links for friends. Press Ctrl-C to stop.")
            if not no_open:
                open_in_browser(hosted.link("host"))
            while True:
                time.sleep(60)
        except KeyboardInterrupt:
            report.say("Stopped. The same command goes on with this game.")


def _report(problems: tuple[Problem, ...]) -> None:
    report.print_problems(problems)
    report.say(f"{time.strftime('%H:%M:%S')} {report.tally(problems)}.")
