"""tts-export snapshot"""

from pathlib import Path

import click

from tts_export.cli import options, report
from tts_export.versions.snapshots import snapshot_game


@click.command("snapshot")
@options.game
@click.argument("name")
@click.option("--replace", is_flag=True, help="Replace a snapshot of this name.")
def command(game: Path, name: str, replace: bool) -> None:
    """Record GAME as it is now under NAME, to compare with later.

    GAME is a game's folder, or its game.yaml.
    """
    report.say(f"Recorded {snapshot_game(game, name, replace=replace)}", "green")
    report.say(f'To see what has changed since: tts-export diff "{game}" --since "{name}"')
