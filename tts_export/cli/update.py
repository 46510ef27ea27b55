"""tts-export update"""

from pathlib import Path
from typing import Any

import click

from tts_export.cli import options, refreshed, report
from tts_export.cli.progress import progress_bar
from tts_export.support.problems import InputError, count
from tts_export.update.api import UpdateResult, update_save


@click.command("update")
@options.game
@click.argument("save", type=options.PATH, callback=options.find_save)
@click.option(
    "-o", "--output", metavar="FILE", type=options.PATH, help="Write here, and leave SAVE as it is."
)
@click.option("--add", is_flag=True, help="Add the cards that the save lacks.")
@click.option("--remove", is_flag=True, help="Remove the cards that the game no longer has.")
@click.option("--copies", is_flag=True, help="Add and remove copies until each card has its number.")
@click.option("--by-name", is_flag=True, help="Match cards by name even in a save that tts-export built.")
@click.option("--keep-script", is_flag=True, help="Leave the save's script, and so its rules, as they are.")
@click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")
@options.table_language
@options.build_folder
@options.base_url
@options.draft
@options.as_json
def command(game: Path, save: Path, output: Path | None, as_json: bool, **chosen: Any) -> None:
    """Refresh GAME's cards and script inside SAVE, and leave the rest of it alone.

    GAME is a game's folder, or its game.yaml. SAVE is a save or a Saved Object; a backup of it is kept.
    """
    try:
        with progress_bar() as progress:
            result = update_save(game, save, output, progress=progress, **chosen)
    except InputError as error:
        report.fail(error, "Nothing was changed.", as_json)
    report.print_problems(result.warnings)
    _summarise(result, save, chosen["dry_run"])
    if result.matched or not result.warnings:  # Or else it is another game's save, as the warning says.
        refreshed.say_differences(result, "in the save", in_full=chosen["dry_run"])
    if chosen["dry_run"]:
        report.say("This was a dry run, so nothing was changed.")
    else:
        refreshed.say_images(result, chosen["base_url"])
    if as_json:
        report.print_json(_as_json(result, chosen["dry_run"]))


def _summarise(result: UpdateResult, save: Path, dry_run: bool) -> None:
    if result.changed:
        report.say(f"{'Would update' if dry_run else 'Updated'} {result.name} in {save.name}.", "green")
    elif result.matched:
        report.say(f"{save.name} is up to date: it has {count(result.matched, 'card')} of {result.name}.")
    else:
        report.say(f"No card in {save.name} matches one of {result.name}, so it stays as it is.")
    refreshed.say_changes(result, dry_run)
    for label, path in (("Save:", result.save), ("Backup:", result.backup)):
        if path:
            report.say(f"  {label:<11}{report.shown(path)}")


def _as_json(result: UpdateResult, dry_run: bool) -> dict[str, object]:
    return {
        "ok": True,
        **refreshed.as_json(result),
        "dry_run": dry_run,
        "matched": result.matched,
        "ambiguous": result.ambiguous,
        "save": result.save and str(result.save),
        "backup": result.backup and str(result.backup),
        "problems": report.problems_json(result.warnings),
    }
