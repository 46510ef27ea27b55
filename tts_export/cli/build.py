"""tts-export build"""

import sys
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

import click

from tts_export.build.api import build_game
from tts_export.build.results import BuildResult
from tts_export.cli import options, report
from tts_export.cli.progress import progress_bar
from tts_export.support.problems import ArgumentError, InputError, count

_MOST_LISTED = 12
_SAVES = {
    "win32": r"Documents\My Games\Tabletop Simulator\Saves",
    "darwin": "~/Library/Tabletop Simulator/Saves",
}.get(sys.platform, "~/.local/share/Tabletop Simulator/Saves")


@click.command("build")
@options.game
@options.output
@options.base_url
@click.option(
    "--language",
    metavar="CODE",
    default="",
    help='A translation, such as de; or "all", for cards that each player sees in their own.',
)
@click.option("--install", is_flag=True, help="Put the mod into Tabletop Simulator's folder.")
@click.option(
    "--tts-folder", metavar="DIR", type=options.PATH, help="That folder, if --install can't find it."
)
@click.option("--push", is_flag=True, help="Send the changes to the game that Tabletop Simulator has open.")
@options.draft
@click.option("--repack", is_flag=True, help="Pack the sheets afresh, reusing the cells of removed cards.")
@click.option("--watch", is_flag=True, help="Build again after each save, until Ctrl-C.")
@options.fetch
@options.as_json
def command(
    game: Path,
    output: Path | None,
    base_url: str | None,
    language: str,
    install: bool,
    tts_folder: Path | None,
    push: bool,
    draft: bool,
    repack: bool,
    watch: bool,
    fetch: bool,
    as_json: bool,
) -> None:
    """Build GAME into a Tabletop Simulator mod.

    GAME is a game's folder, or its game.yaml.
    """
    if watch and as_json:
        raise click.UsageError("--json prints one result, so it can't be used with --watch.")
    if tts_folder and not install:
        raise click.UsageError("--tts-folder says where to install, so it needs --install.")

    def build(is_first: bool) -> tuple[BuildResult | None, bool]:
        """The build, if there is one, and whether all that was asked for has been done."""
        outcome, result, installed = "Nothing was built.", None, None
        try:
            with progress_bar() as progress:
                afresh = repack and is_first
                result = build_game(
                    game,
                    output,
                    base_url=base_url,
                    draft=draft,
                    repack=afresh,
                    progress=progress,
                    language=language,
                )
            _summarise(result, is_first)
            outcome = "It was built, but not installed."
            installed = _install(result, tts_folder, is_first) if install else None
        except ArgumentError as error:
            report.fail(error, outcome, as_json)  # No save could mend it, so a watch ends too.
        except InputError as error:
            report.print_failure(error, outcome, as_json)
            return result, False
        if is_first:
            _explain(result, base_url, language, is_open=install or push)
        is_done = send()
        if as_json:
            report.print_json(build_json(result) | {"ok": is_done, "installed": installed and str(installed)})
        return result, is_done

    with (
        _fetching(game, watch, as_json) if fetch else nullcontext(),
        _pushing(game, output, base_url, draft, language) if push else nullcontext(lambda: True) as send,
    ):
        if watch:
            _watch(game, lambda is_first: build(is_first)[0])
        elif not build(True)[1]:
            raise click.exceptions.Exit(1)


def _install(result: BuildResult, folder: Path | None, is_first: bool) -> Path:
    from tts_export.cli.install import install_and_report

    return install_and_report(result, folder, explain=is_first).save


def _fetching(game: Path, watch: bool, as_json: bool) -> AbstractContextManager[None]:
    from tts_export.cli.fetch import fetch_first, following

    if watch:
        return following(game)
    fetch_first(game, as_json)
    return nullcontext()


def _pushing(
    game: Path, output: Path | None, base_url: str | None, draft: bool, language: str
) -> AbstractContextManager[Callable[[], bool]]:
    from tts_export.cli.push import pushing

    return pushing(game, output, base_url, draft, language)


def _watch(game: Path, build: Callable[[bool], BuildResult | None]) -> None:
    from tts_export.build.lock import LOCK_FILE
    from tts_export.build.watch import Watcher

    watcher, has_built = Watcher(game), False
    while True:
        if result := build(not has_built):
            has_built = True
            watcher.overlook(watcher.root / LOCK_FILE, result.folder)
        try:
            report.say(f"{time.strftime('%H:%M:%S')} Waiting for a save. Press Ctrl-C to stop.")
            watcher.wait()
        except KeyboardInterrupt:
            report.say("Stopped.")
            return


def _summarise(result: BuildResult, in_full: bool) -> None:
    report.print_problems(result.warnings)
    if not result.lock_saved:
        report.say("game.lock was not saved, since the game's folder is read-only.")
    size = f"{count(result.cards, 'card')} in {count(result.decks, 'deck')}"
    done = f"Built {result.name}" if result.written else f"{result.name} is up to date"
    warnings = f", with {report.tally(result.warnings)}" if result.warnings else ""
    report.say(f"{done}: {size}{warnings}.", "green")
    if in_full:
        report.say(f"  Save:   {report.shown(result.save)}")
        for save in result.larger_saves:
            report.say(f"          {report.shown(save)}")
        report.say(f"  Table:  {report.shown(result.table_picture)}")
        report.say(f"  Decks:  {report.shown(result.folder / 'objects')}")


def _explain(result: BuildResult, base_url: str | None, language: str, is_open: bool) -> None:
    if base_url:
        report.say(
            f"Upload {report.shown(result.folder / 'images')} so that it is served at {base_url}/images."
        )
    if not is_open:
        _explain_opening(result)
    explain_images(result, language)


def _explain_opening(result: BuildResult) -> None:
    report.say(f"To play, run build with --install, or copy {result.save.name} and {result.save.stem}.png to")
    report.say(f"{_SAVES}. Then in Tabletop Simulator choose Games > Save & Load.")


def explain_images(result: BuildResult, language: str) -> None:
    if not result.unpublished:
        return
    if result.published:
        report.say("These images still need uploading, and until then other players won't see them:")
        for image in result.unpublished[:_MOST_LISTED]:
            report.say(f"  {image.name}")
        if more := result.unpublished[_MOST_LISTED:]:
            report.say(f"  and {len(more):,} more")
    else:
        report.say("The images are on this computer only, so other players won't see them.")
    publish = f"tts-export publish GAME --language {language}" if language else "tts-export publish GAME"
    report.say(f'To share them, run "{publish}". Or, for Steam Cloud, load the save, choose Modding >')
    report.say(f'Cloud Manager > Upload All, save again, and run "{publish} --from-save SAVE".')


def build_json(result: BuildResult) -> dict[str, object]:
    lists = ("larger_saves", "objects", "sheets", "published", "unpublished", "written")
    return {
        "ok": True,
        "name": result.name,
        "cards": result.cards,
        "decks": result.decks,
        "folder": str(result.folder),
        "save": str(result.save),
        "table_picture": str(result.table_picture),
        **{key: [*map(str, getattr(result, key))] for key in lists},
        "drawn": result.drawn,
        "lock_saved": result.lock_saved,
        "problems": report.problems_json(result.warnings),
    }
