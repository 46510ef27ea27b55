"""Update a save: draw the game's sheets as a build would, and put them into the save."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields, replace
from pathlib import Path

from tts_export.build.api import AnyPath
from tts_export.build.plan import ModPlan, plan_mod
from tts_export.build.request import Progress
from tts_export.model.languages import ALL
from tts_export.support.problems import InputError, Place, Problem, Problems
from tts_export.tts.document import Document, read_save, write_save
from tts_export.tts.urls import web_url
from tts_export.update.addresses import all_addresses, local_pictures
from tts_export.update.apply import apply
from tts_export.update.changes import CardCount, Changes, Rename
from tts_export.update.drawing import for_table, fresh_edition
from tts_export.update.language import in_language_of, language_of, reword, shown_in
from tts_export.update.pictures import kept_unless_failing, new_files
from tts_export.update.pruning import note_elsewhere, prune
from tts_export.update.request import Options, UpdateRequest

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
    renamed: tuple[Rename, ...] = ()

    @property
    def changed(self) -> bool:
        return bool(
            self.updated or self.added or self.removed or self.script or self.restored or self.renamed
        )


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
    language: str | None = None,
) -> UpdateResult:
    """Refresh a game's cards and script inside `save`, and write it to `output`, or else in place.

    New pictures go under `build_folder`, by default output/<slug>, which `base_url` may be the address of.
    The save keeps its language, unless `language` names another.
    Raises InputError, with every problem, if there are errors; nothing has then been changed.
    """
    options = Options(add=add, remove=remove, copies=copies, by_name=by_name, keep_script=keep_script)
    folder = None if build_folder is None else Path(build_folder)
    request = UpdateRequest(
        Path(game), options, folder, "" if base_url is None else web_url(base_url), draft, language or ""
    )
    with _naming_build_folder():
        return _update(request, save, output, dry_run, progress or (lambda *_: None))


def _update(
    request: UpdateRequest, save: AnyPath, output: AnyPath | None, dry_run: bool, progress: Progress
) -> UpdateResult:
    problems, place = Problems(), Place(str(save))
    plan, former, document = _read(request, Path(save), problems)
    drawing = fresh_edition(plan, request.build_folder, request.base_url, progress, problems, document.path)
    with drawing as (edition, pictures):
        changes = apply(document.save, edition, request.options, place, problems)
        if shown_in(plan) == ALL and changes.matched and language_of(document.save, plan) != ALL:
            message = "the cards of a mod that was extracted can have only one language; name that one"
            problems.warning(place, message)
        elif shown_in(former) != shown_in(plan) and changes.matched:
            reword(document.save, former, plan)
            rename = Rename("language", shown_in(former), shown_in(plan))
            changes = replace(changes, renamed=(*changes.renamed, rename))
        data = document.as_bytes() if changes.any else document.original
        shown = pictures.unpublished(data)
        pictures.warn_of_local(shown, place, problems)
        if pictures.hosted.urls:
            _warn_of_leftovers(document, {each.kept.name for each in shown.values()}, problems)
        result = _result(plan.game.name, changes, new_files(shown, document.original), problems)
        if dry_run:
            return result
        target = Path(output) if output is not None else document.path if changes.any else None
        # The pictures come first, so that the save never names one that isn't there.
        with kept_unless_failing(shown) as made:
            backup = target and write_save(document, data, target)
        edition.mod.write(problems)
        saves = {os.path.realpath(document.path): document.original}
        saves |= {os.path.realpath(target): data} if target else {}
        note_elsewhere(all_addresses(document.save), saves, document.path)
        prune(pictures.output.folder, made, saves)
        return replace(result, save=target, backup=backup, warnings=tuple(problems))


def _read(request: UpdateRequest, save: Path, problems: Problems) -> tuple[ModPlan, ModPlan, Document]:
    """The plan to put in, and that in the save's present language.

    Raises InputError with the problems of both the game and the save.
    """
    plan = plan_mod(request.game, problems, request.draft, language=request.language)
    try:
        document = read_save(save)
    except InputError as error:
        raise InputError([*problems, *error.problems]) from error
    if plan is None or problems.has_errors:
        raise InputError(problems)
    former = in_language_of(document.save, plan, request, Problems() if request.language else problems)
    problems.raise_errors()
    former = for_table(former, document.save)
    return for_table(plan, document.save) if request.language else former, former, document


@contextmanager
def _naming_build_folder() -> Iterator[None]:
    """A build's problems say to choose another folder with -o, which here names the save."""
    try:
        yield
    except InputError as error:
        raise InputError(
            replace(each, message=each.message.replace("folder with -o", "folder with --build-folder"))
            for each in error.problems
        ) from error


def _result(name: str, changes: Changes, images: tuple[Path, ...], problems: Problems) -> UpdateResult:
    names = {field.name for field in fields(changes)} & {field.name for field in fields(UpdateResult)}
    counts = {name: getattr(changes, name) for name in names}
    return UpdateResult(name, **counts, images=images, warnings=tuple(problems))


def _warn_of_leftovers(document: Document, todays: set[str], problems: Problems) -> None:
    for name, things in local_pictures(document.save).items():
        if name not in todays:
            message = f"other players won't see {name}, which is local and no longer the game's"
            remedy = "remove what shows it, or in TTS choose Modding > Cloud Manager > Upload All"
            problems.warning(
                Place(str(document.path)), f"{message}; {remedy}", ", ".join(things[:_MOST_NAMED])
            )
