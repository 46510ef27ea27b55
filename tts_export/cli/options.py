"""The arguments and options that several commands have."""

import os
from contextlib import suppress
from pathlib import Path

import click

from tts_export.cli import report
from tts_export.support.problems import InputError, Problems
from tts_export.tts.urls import web_url

# What is wrong with a path is for the command to say, with its remedy.
PATH = click.Path(path_type=Path, readable=False)
_USUAL = "  [default: output/<the game's name>]"


def _note_game(context: click.Context, parameter: click.Parameter, path: Path) -> Path:
    report.name_game(path)
    return path


game = click.argument("game", type=PATH, callback=_note_game)
output = click.option("-o", "--output", metavar="DIR", type=PATH, help=f"The folder to build into.{_USUAL}")
build_folder = click.option(
    "--build-folder", metavar="DIR", type=PATH, help=f"The folder for new pictures.{_USUAL}"
)
base_url = click.option(
    "--base-url", metavar="URL", type=web_url, help="The web address that will serve that folder."
)
draft = click.option("--draft", is_flag=True, help="Draw a placeholder where art is missing.")
language = click.option(
    "--language",
    metavar="CODE",
    default="",
    help="One of the game's translations, such as de.  [default: its own]",
)
table_language = click.option(
    "--language",
    metavar="CODE",
    default="",
    help="Turn it into this language.  [default: the one that it has]",
)
fetch = click.option(
    "--fetch", is_flag=True, help="Fetch the game's Google Sheet first, and keep doing so while watching."
)
port = click.option(
    "--port",
    metavar="N",
    type=click.IntRange(0, 65535),
    help="The port.  [default: its usual one, or any free]",
)
no_open = click.option("--no-open", is_flag=True, help="Don't open the browser.")
listen = click.option(
    "--listen",
    metavar="ADDRESS",
    default="127.0.0.1",
    help="0.0.0.0 lets other computers on your network in.  [default: this computer alone]",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print the result as one JSON object.")


def find_save(context: click.Context, parameter: click.Parameter, path: Path | None) -> Path | None:
    """A bare name that is no file here is looked for among TTS's saves."""
    if path is None or len(path.parts) != 1 or os.path.lexists(path):
        return path
    from tts_export.share.install.target import find_target

    with suppress(InputError, OSError):
        saves = find_target(None, Problems()).folder / "Saves"
        if (saves / path).is_file():
            return saves / path
        if newest := sorted(saves.glob("TS_*.json"), key=os.path.getmtime, reverse=True)[:3]:
            report.say(f"The newest saves in {saves} are {', '.join(each.name for each in newest)}.")
    return path
