"""Update a save: draw the game's sheets as a build would, and put them into the save."""

from dataclasses import dataclass, replace
from pathlib import Path

from tts_export.build.api import AnyPath
from tts_export.build.plan import plan_mod
from tts_export.build.request import Progress
from tts_export.support.problems import InputError, Place, Problem, Problems
from tts_export.tts.document import Document, read_save, write_save
from tts_export.tts.urls import in_json, web_url
from tts_export.update.apply import CardCount, Options, apply
from tts_export.update.drawing import fresh_edition, keeping
from tts_export.update.scenery import local_pictures

_MOST_NAMED = 8


@dataclass(frozen=True, slots=True)
class UpdateResult:
    """What an update did, or in a dry run would do. `save` is None if no file was written."""

    name: str
    matched: int
    updated: tuple[CardCount, ...]
    added: tuple[CardCount, ...]
    removed: tuple[CardCount, ...]
    script: bool
    restored: int
    new: tuple[CardCount, ...]
    retired: tuple[CardCount, ...]
    miscounted: tuple[CardCount, ...]
    ambiguous: tuple[str, ...]
    images: tuple[Path, ...]
    warnings: tuple[Problem, ...]
    save: Path | None = None
    backup: Path | None = None

    @property
    def changed(self) -> bool:
        return bool(self.updated or self.added or self.removed or self.script or self.restored)


def update_save(
    game: AnyPath,
    save: AnyPath,
    output: AnyPath | None = None,
    *,
    add: bool = False,
    remove: bool = False,
    copies: bool = False,
    by_name: bool = False,
    keep_script: bool = False,
    dry_run: bool = False,
    build_folder: AnyPath | None = None,
    base_url: str | None = None,
    draft: bool = False,
    progress: Progress | None = None,
) -> UpdateResult:
    """Refresh a game's cards and script inside `save`, and write it to `output`, or else in place.

    New pictures go under `build_folder`, by default output/<slug>, which `base_url` may be the address of.
    Raises InputError, with every problem, if there are errors; nothing has then been changed.
    """
    address = "" if base_url is None else web_url(base_url)
    tell = progress or (lambda *_: None)
    problems = Problems()
    plan = plan_mod(Path(game), problems, draft)
    try:
        document = read_save(Path(save))
    except InputError as error:
        raise InputError([*problems, *error.problems]) from error
    if plan is None or problems.has_errors:
        raise InputError(problems)
    folder = None if build_folder is None else Path(build_folder)
    try:
        with fresh_edition(plan, folder, address, tell, problems, document.path) as (edition, pictures):
            options = Options(add, remove, copies, by_name, keep_script)
            changes = apply(document.save, edition, options, Place(str(save)), problems)
            data = document.as_bytes() if changes.any else document.original
            shown = pictures.unpublished(data)
            pictures.warn_of_local(shown, Place(str(save)), problems)
            if pictures.hosted.urls:
                _warn_of_leftovers(document, {each.kept.name for each in shown.values()}, problems)
            result = UpdateResult(
                plan.game.name,
                **{name: getattr(changes, name) for name in changes.__slots__},
                images=tuple(
                    each.kept for url, each in shown.items() if in_json(url) not in document.original
                ),
                warnings=tuple(problems),
            )
            if dry_run:
                return result
            target = Path(output) if output is not None else document.path if changes.any else None
            # The pictures come first, so that the save never names one that isn't there.
            with keeping(shown):
                return replace(result, save=target, backup=target and write_save(document, data, target))
    except InputError as error:
        # Here -o names the save, not the folder.
        mended = (
            replace(each, message=each.message.replace("folder with -o", "folder with --build-folder"))
            for each in error.problems
        )
        raise InputError(mended) from error


def _warn_of_leftovers(document: Document, todays: set[str], problems: Problems) -> None:
    for name, things in local_pictures(document.save).items():
        if name not in todays:
            message = f"other players won't see {name}, which is local and no longer the game's"
            remedy = "remove what shows it, or in TTS choose Modding > Cloud Manager > Upload All"
            problems.warning(
                Place(str(document.path)), f"{message}; {remedy}", ", ".join(things[:_MOST_NAMED])
            )
