"""tts-export publish"""

import math
from pathlib import Path
from typing import Any

import click

from tts_export.cli import options, report
from tts_export.cli.build import build_json, explain_images
from tts_export.cli.progress import progress_bar
from tts_export.share.publish.api import PublishResult, publish_game
from tts_export.support.problems import InputError, count
from tts_export.tts.urls import web_url


@click.command("publish")
@options.game
@click.option("--to", metavar="HOST", help="s3://BUCKET/FOLDER, a git repository, or a folder.")
@click.option("--base-url", metavar="URL", type=web_url, help="The web address at which the host is served.")
@click.option(
    "--from-save",
    metavar="SAVE",
    callback=options.find_save,
    type=options.PATH,
    help="Learn the addresses from a save, after Upload All.",
)
@options.output
@options.language
@click.option("--name", metavar="NAME", help="The snapshot's name.  [default: published-1, and so on]")
@click.option(
    "--wait",
    metavar="SECONDS",
    type=click.FloatRange(0, 86_400),
    help="How long the host may take to serve a new image.  [default: 180 for git, or else 10]",
)
@click.option("--site", is_flag=True, help="Also put the game's site on the host.")
@options.as_json
def command(game: Path, output: Path | None, site: bool, as_json: bool, **chosen: Any) -> None:
    """Host GAME's images, and build a save that other players can use.

    GAME is a game's folder, or its game.yaml. Its "hosting" says where the images go, unless --to does.
    """
    if chosen["from_save"] and (chosen["to"] or chosen["base_url"]):
        raise click.UsageError(
            "A save's images are already hosted, so --from-save takes no --to or --base-url."
        )
    if chosen["from_save"] and site:
        raise click.UsageError("Steam Cloud serves no pages, so --from-save takes no --site.")
    if math.isnan(chosen["wait"] or 0):
        raise click.BadParameter("give a number of seconds.", param_hint="--wait")
    try:
        with progress_bar() as progress:
            result = publish_game(game, output, progress=progress, **chosen)
    except InputError as error:
        report.fail(error, "Nothing was published.", as_json)
    built = result.build
    report.print_problems(result.warnings)
    done, total = "learned" if chosen["from_save"] else "uploaded", len(built.published + built.unpublished)
    start = "Published part of" if built.unpublished else "Published"
    report.say(f"{start} {built.name}: {done} {len(result.new):,} of {count(total, 'image')}.", "green")
    report.say(f"  Save:      {report.shown(built.save)}")
    for save in built.larger_saves:
        report.say(f"             {report.shown(save)}")
    snapshot = result.snapshot and result.snapshot.stem
    if snapshot:
        report.say(f"  Snapshot:  {snapshot}")
    if not built.unpublished:
        which = "Any one of those files" if built.larger_saves else "That one file"
        report.say(f"{which} is all that another player needs.")
    elif built.larger_saves and chosen["from_save"]:
        report.say("Each size of table has mats of its own, so do the same with each save that you play.")
    report.say("To give your own copy in Tabletop Simulator these addresses, run build with --install again.")
    explain_images(built, chosen["language"])
    facts = {"new": result.new, "snapshot": snapshot, "problems": report.problems_json(result.warnings)}
    if site:
        facts["site"] = _publish_site(game, result, chosen, as_json)
    if as_json:
        report.print_json(build_json(built) | facts)


def _publish_site(game: Path, result: PublishResult, chosen: dict[str, Any], as_json: bool) -> Any:
    """Only now, so that the patch notes have the new snapshot."""
    from tts_export.web.site.publishing import publish_site

    host = chosen["to"], chosen["base_url"], chosen["wait"], chosen["language"]
    try:
        with progress_bar() as progress:
            done = publish_site(game, result.build.folder, *host, progress)
    except InputError as error:
        report.fail(error, "The images were published, but the site is not ready.", as_json)
    report.print_problems(tuple(each for each in done.site.warnings if each not in result.warnings))
    address = f"{done.site.address}/index.html"
    report.say(
        f"Published the site: sent {count(len(done.sent), 'file')}, and removed {len(done.removed):,}.",
        "green",
    )
    report.say(f"  Site:      {address}")
    return {"address": address, "sent": done.sent, "removed": done.removed}
