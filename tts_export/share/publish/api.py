"""Publish a game: host its images, write the save that names them, and record what was published."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from pathlib import Path

from tts_export.build.api import AnyPath, build, build_game
from tts_export.build.hosted import HOSTING_LOCK, HostedImages, read_hosted
from tts_export.build.plan import plan_mod
from tts_export.build.request import Delivery, Progress, Request
from tts_export.build.results import BuildResult
from tts_export.model.game import Game
from tts_export.model.languages import ALL, language_name
from tts_export.render.art.fetch import is_url
from tts_export.rules.load import load_game
from tts_export.share.publish.from_save import learn
from tts_export.share.publish.host import FOLDER, AddressError, HostError
from tts_export.share.publish.target import Target, find_target
from tts_export.share.publish.verify import faults
from tts_export.support.files import destination, failure, reason, write_file
from tts_export.support.problems import ArgumentError, InputError, Place, Problem, Problems
from tts_export.support.scratch import scratch_folder
from tts_export.translation.api import chosen_language
from tts_export.tts.document import read_save
from tts_export.tts.objects import Guids
from tts_export.tts.table_objects import make_table_objects
from tts_export.tts.values import as_urls
from tts_export.update.drawing import for_table, fresh_edition
from tts_export.update.language import language_of, shown_in
from tts_export.versions.snapshots import check_snapshot_name, snapshot_game, snapshot_names


@dataclass(frozen=True, slots=True)
class PublishResult:
    """`new` names the images that were uploaded, or whose addresses were learned from a save.

    `snapshot` is None if it could not be written, which is among the `warnings`.
    """

    build: BuildResult
    new: tuple[str, ...]
    snapshot: Path | None
    warnings: tuple[Problem, ...]


def publish_game(
    game: AnyPath,
    output: AnyPath | None = None,
    *,
    to: str | None = None,
    base_url: str | None = None,
    from_save: AnyPath | None = None,
    name: str | None = None,
    wait: float | None = None,
    progress: Progress | None = None,
    language: str | None = None,
) -> PublishResult:
    """Upload a game's new images, check every address, and only then build the save into `output`.

    `to` and `base_url` override the game's `hosting`. With `from_save`, nothing is uploaded: the addresses
    are learned from that save. `name` is the snapshot's, and `wait` is the host's time, in seconds.
    `language` is as for `build_game`.

    Raises InputError if anything fails, and ValueError if `from_save` comes with a host.
    """
    if from_save is not None and (to, base_url) != (None, None):
        raise ValueError("a save's images are already hosted, so --from-save takes no --to or --base-url")
    path, tell, problems = Path(game), progress or (lambda *_: None), Problems()
    folder = None if output is None else destination(output)
    loaded = load_game(path, problems)
    if loaded is None or problems.has_errors:
        plan_mod(path, problems, draft=False)
        raise InputError(problems)
    code = language if language == ALL else chosen_language(loaded, language) if language else ""
    code = "" if code == loaded.language else code
    taken = {each.casefold() for each in snapshot_names(loaded.root)}
    name = name or next(each for each in map("published-{}".format, count(1)) if each not in taken)
    check_snapshot_name(loaded.root, name)
    with _writing_lock(), scratch_folder(loaded.root):
        pass  # Nothing is worth starting if its addresses can't be kept.

    if from_save is not None:
        new = _learn(path, folder, Path(from_save), code, bool(language), tell, problems)
        built = build_game(path, folder, progress=tell, language=code)
    else:
        try:
            target = find_target(loaded, folder or Path("output", loaded.slug).resolve(), to, base_url)
            built, new = _upload(path, loaded, folder, target, wait, code, tell)
        except HostError as error:
            place, subject = (loaded.hosting.place, "hosting") if to is None else (Place("--to"), "")
            is_typed = to is not None and isinstance(error, AddressError)
            raise (ArgumentError if is_typed else InputError)([Problem(place, str(error), subject)]) from None
    _warn_of_local_sheets(loaded, problems)
    problems.extend(built.warnings)
    snapshot = None
    try:
        snapshot = snapshot_game(path, name)
    except InputError as error:
        problems.extend(replace(each, severity="warning") for each in error.problems)
    return PublishResult(built, tuple(new), snapshot, tuple(problems))


def _upload(
    path: Path,
    game: Game,
    folder: Path | None,
    target: Target,
    wait: float | None,
    language: str,
    tell: Progress,
) -> tuple[BuildResult, list[str]]:
    new: list[str] = []
    urls: dict[str, str] = {}

    def deliver(files: Mapping[str, Path]) -> None:
        urls.update({url.rpartition("/")[2]: url for url in files})
        tell("Asking the host what it has", 0, 0)
        images = {name: files[url] for name, url in urls.items()}
        new.extend(target.host.upload(images, partial(tell, "Uploading")))
        usual = target.host.patience if new else 0
        if found := faults(files, usual if wait is None else wait, tell):
            url, fault = next(iter(found.items()))
            others = f", and {len(found) - 1} more of the {len(files)} failed" if len(found) > 1 else ""
            raise HostError(f"the images are at the host, but {url} {fault}{others}; {target.host.advice}")

    top = folder or Path(os.path.realpath("output"))
    delivery = Delivery(f"{target.base_url}/{FOLDER}", deliver)
    built = build(Request(path, top, folder is None, "", False, False, tell, delivery, language))
    _record(game.root, read_hosted(game.root, Problems()).with_current(urls, language))
    return built, new


def _learn(
    path: Path,
    folder: Path | None,
    save: Path,
    language: str,
    is_named: bool,
    tell: Progress,
    problems: Problems,
) -> list[str]:
    """`is_named` says whether the language was asked for, though it may be the game's own."""
    document = read_save(save)
    plan = plan_mod(path, problems, draft=False, language=language)
    if plan is None or problems.has_errors:
        raise InputError(problems)
    # Another language's pictures would pass for these. Without a script, a save's language is only a guess.
    is_trusted = is_named and plan.rules.program is None
    if not is_trusted and (its := language_of(document.save, plan)) != shown_in(plan):
        raise failure(save, f"this save is in {language_name(its)}; publish it with --language {its}")
    with fresh_edition(for_table(plan, document.save), folder, "", tell, problems) as (edition, pictures):
        # The mats of the game's other tables are still current, wherever they were published.
        for layout in (plan.layout, *plan.layout.larger):
            if layout is not edition.layout:
                make_table_objects(
                    plan.game, plan.rules, layout, Guids(), pictures, plan.renderer.painter, problems
                )
        tell("Matching the save's images", 0, 0)
        found = learn(document.save, save, edition, pictures, problems)
    if not found:
        remedy = "build the game, load that save, choose Modding > Cloud Manager > Upload All, and save"
        raise failure(save, f"it has none of today's images of {plan.game.name} at a web address; {remedy}")
    for name in (name for name, url in found.items() if not url):
        problems.warning(
            Place(HOSTING_LOCK), "its address is dead or shows another image, so it is forgotten", name
        )
    known = {each.kept.name: url for url, each in pictures.files.items() if each.is_published}
    _record(plan.game.root, plan.hosted.with_current(known | found, language))
    return [name for name, url in found.items() if url and url != known.get(name)]


def _record(root: Path, hosted: HostedImages) -> None:
    with _writing_lock():
        write_file(root / HOSTING_LOCK, hosted.as_bytes())


@contextmanager
def _writing_lock() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = f"cannot be written ({reason(error)}); make the game's folder writable, and publish again"
        raise failure(Path(HOSTING_LOCK), message) from error


def _warn_of_local_sheets(game: Game, problems: Problems) -> None:
    for name, sheet in game.sheets.items():
        urls = (url for side in (sheet.face_url, sheet.back_url) for url in as_urls(side) or [side])
        if not all(map(is_url, urls)):
            message = (
                "this sheet is a local file, which other players won't see; host it, and give its address"
            )
            problems.warning(Place(game.hosting.place.file), message, name)
