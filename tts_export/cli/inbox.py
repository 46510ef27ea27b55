"""tts-export inbox"""

import time
from collections.abc import Sequence
from pathlib import Path

import click

from tts_export.cli import options, report
from tts_export.support.problems import Problem, count


@click.command("inbox")
@options.game
@click.option("--pack", metavar="NAME", required=True, help="The pack in which the cards await review.")
@options.port
@options.listen
@options.language
@click.option("--pause/--resume", "paused", default=None, help="Only stop, or go back to, taking cards.")
def command(game: Path, pack: str, port: int | None, listen: str, language: str, paused: bool | None) -> None:
    """Serve a page on which viewers make cards for GAME.

    GAME is a game's folder, or its game.yaml.
    """
    if paused is not None:
        from tts_export.packs.inbox_folder import pause_inbox

        pause_inbox(game, pack, paused)
        report.say("The inbox is paused." if paused else "The inbox takes cards again.", "green")
        return
    from tts_export.web.inbox.inbox import Inbox, Reports
    from tts_export.web.inbox.server import serving

    inbox = Inbox(game, pack, Reports(_report_cards, _report_problems), language)
    with serving(inbox, port, listen) as address:
        try:
            report.say(
                f"The card maker is at {address} and follows each save. Press Ctrl-C to stop.", "green"
            )
            report.say(
                'Review its cards with "tts-export preview". Viewers reach it through a tunnel or a proxy.'
            )
            if inbox.queue.folder.is_paused:
                report.say(
                    "It is paused. To take cards, give this command with --resume in another window.",
                    "yellow",
                )
            while True:
                time.sleep(1)
        except KeyboardInterrupt:
            report.say("Stopped.")


def _report_cards(new: int, waiting: int) -> None:
    # Their words have not been reviewed, and this window may be on stream.
    report.say(f"{time.strftime('%H:%M:%S')} {count(new, 'card')} came in, making {waiting:,} to review.")


def _report_problems(problems: Sequence[Problem], outcome: str) -> None:
    report.print_problems(problems)
    report.say(f"{time.strftime('%H:%M:%S')} {report.tally(problems)}. {outcome}")
