"""tts-export selftest"""

from pathlib import Path

import click

from tts_export.build.output import open_output
from tts_export.cli import options, report
from tts_export.support.file_urls import file_url, url_below
from tts_export.tts.folders import as_tts_sees
from tts_export.tts.selftest import picture_tile, selftest_object, selftest_picture
from tts_export.tts.top_level import save_bytes, saved_object

_NAME = "tts-export-selftest"
# With a space and an accent, as the paths of many installs have.
_PICTURE = "picture é.png"


@click.command("selftest")
@click.option(
    "-o",
    "--output",
    metavar="DIR",
    type=options.PATH,
    default=Path("output", "selftest"),
    help="The folder to write into.  [default: output/selftest]",
)
def command(output: Path) -> None:
    """Write an object that checks Tabletop Simulator itself.

    In the game, it tries the behaviour that tts-export's tests assume, and prints what differs.
    """
    with open_output(output, lambda: report.say(f"Waiting for another build in {output}.")) as folder:
        folder.write(_PICTURE, selftest_picture())
        picture = url_below(file_url(as_tts_sees(output.resolve())), _PICTURE)
        folder.write(
            f"{_NAME}.json", save_bytes(saved_object([selftest_object(picture), picture_tile(picture)]))
        )
        folder.commit(_NAME)
    report.say(f"Wrote {output / _NAME}.json", "green")
    report.say("Copy it to Saves/Saved Objects in Tabletop Simulator's folder. Then, at an empty table,")
    report.say("choose Objects > Saved Objects, place it and click its button.")
