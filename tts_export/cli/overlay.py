"""tts-export overlay"""

from pathlib import Path

import click

from tts_export.cli import options, report
from tts_export.support.problems import InputError


@click.command("overlay")
@options.game
@options.port
@options.language
@options.no_open
def command(game: Path, port: int | None, language: str, no_open: bool) -> None:
    """Show a game of GAME on a stream, as a browser source for OBS.

    GAME is a game's folder, or its game.yaml.
    """
    from tts_export.web.kit.server import open_in_browser
    from tts_export.web.overlay.server import USUAL_PORT, Overlay, port_of

    overlay = Overlay(game, _report, language)
    with overlay.serving(port) as address:
        try:
            taken = port_of(address)
            if port is None and taken != USUAL_PORT:
                report.say(f"Port {USUAL_PORT} is in use, so the addresses are not the usual ones.", "yellow")
            report.say(f"The overlay's set-up page is at {address}", "green")
            report.say(f"In OBS, add a Browser source of 1920 by 1080 with the address {address}all")
            report.say(
                f"In Tabletop Simulator, click Overlay in the host's tools, and give the port {taken}."
            )
            report.say("Press Ctrl-C to stop.")
            if not no_open:
                open_in_browser(address)
            overlay.run()
        except KeyboardInterrupt:
            report.say("Stopped.")


def _report(error: InputError) -> None:
    report.print_problems(error.problems)
    report.say(f"{report.tally(error.problems)}. The overlay keeps the cards as they were.")
