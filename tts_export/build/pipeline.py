"""A build from start to finish, when something has changed."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from tts_export.build.cache import BuildRecord
from tts_export.build.fingerprint import Inputs, digest
from tts_export.build.lock import LOCK_FILE
from tts_export.build.output import Output, open_output
from tts_export.build.plan import ModPlan, check_pictures, plan_mod
from tts_export.build.request import Request
from tts_export.build.results import BuildResult
from tts_export.build.sheets import draw_versions, start_sheets
from tts_export.build.store import Store
from tts_export.model.game import Game
from tts_export.model.load import GAME_FILE
from tts_export.render.art.fetch import is_url
from tts_export.support.file_urls import file_url
from tts_export.support.files import write_file
from tts_export.support.problems import ArgumentError, InputError, Place, Problems
from tts_export.support.processes import ProcessPool
from tts_export.tts.objects import Guids
from tts_export.tts.table_objects import make_table_objects
from tts_export.tts.urls import warn_of_risky_folder

LARGE_BYTES = 100 * 10**6


def run(
    request: Request, workers: ProcessPool, inputs: Inputs, previous: BuildRecord, record: BuildRecord
) -> BuildResult:
    """Build, and fill `record` with what the next build can reuse."""
    problems = Problems()
    plan = plan_mod(request.game, problems, request.draft, request.repack, language=request.language)
    if plan is None:
        raise InputError(problems)
    game = plan.game
    folder = request.output / game.stem if request.by_slug else request.output
    if folder == game.root:
        message = "this is the game's own folder, whose files a build might replace; choose another with -o"
        problems.error(Place(str(folder)), message)
    if problems.has_errors:
        check_pictures(
            plan, workers, problems, lambda face: plan.renderer.key(face, inputs) in previous.faultless
        )
        raise (ArgumentError if folder == game.root else InputError)(problems)
    with open_output(folder, partial(request.progress, "Waiting for another build", 0, 0)) as output:
        base_url, fonts = request.base_url or file_url(folder), fonts_digest(plan, inputs)
        store = Store(output, previous, record, base_url, fonts, partial(_address, request, plan))
        progress = partial(request.progress, "Drawing cards")
        finish_sheets = start_sheets(
            plan.packing.sheets, plan.renderer, workers, inputs, store, problems, progress
        )
        # Only now, so that the workers are not left waiting for them.
        from tts_export.build.editor_schemas import refresh_editor_schemas
        from tts_export.build.errata import draw_errata
        from tts_export.build.mod import describe_cards, larger_tables, table_stem, write_mod

        guids = Guids(game.slug)
        table_objects = make_table_objects(
            game, plan.rules, plan.layout, guids, store, plan.renderer.painter, problems
        )
        larger = list(larger_tables(plan, store, problems))
        descriptions = describe_cards(plan)
        drawn = finish_sheets()
        versions = draw_versions(plan, workers, inputs, store, problems, progress)
        problems.raise_errors()
        request.progress("Writing the save", 0, 0)
        save, objects, larger_saves = write_mod(
            plan, drawn.paths, table_objects, guids, store, larger, descriptions, versions
        )
        if not all(map(is_url, store.shown)):
            warn_of_risky_folder(folder, "build into another folder with -o", problems)
        _warn_of_size(store, {path for pair in drawn.paths.values() for path in pair}, game, problems)
        if request.delivery:
            if any(origin.given for origin in plan.origins.values()):  # The mod itself is being updated.
                draw_errata(plan, plan.origins, store)
            request.delivery.deliver({url: output.locate(path) for url, path in store.shown.items()})
        # If the game was renamed, the files under its old name are ours too.
        earlier = previous.result
        output.commit(game.stem, [earlier.save.stem] if earlier and earlier.folder == folder else [])
        lock_saved = _save_lock(plan, inputs, record)
    _note_outputs(output, inputs, record)
    every = (drawn, *versions.values())
    refresh_editor_schemas(plan.original)
    return BuildResult(
        name=game.title,
        cards=len(game.cards),
        decks=len(game.decks),
        folder=folder,
        save=folder / save,
        table_picture=folder / f"{table_stem(game)}.png",
        objects=tuple(folder / path for path in objects),
        sheets=tuple(dict.fromkeys(folder / face for each in every for face, _ in each.paths.values())),
        warnings=tuple(problems),
        published=tuple(folder / path for url, path in store.shown.items() if is_url(url)),
        unpublished=tuple(folder / path for url, path in store.shown.items() if not is_url(url)),
        lock_saved=lock_saved,
        written=tuple(folder / path for path in output.written),
        drawn=sum(each.cells for each in every),
        larger_saves=tuple(folder / path for path in larger_saves),
    )


def _warn_of_size(store: Store, sheets: set[str], game: Game, problems: Problems) -> None:
    sizes = {path: store.output.locate(path).stat().st_size for path in store.shown.values()}
    total = sum(sizes.values())
    if total <= LARGE_BYTES:
        return
    if 2 * sum(size for path, size in sizes.items() if path in sheets) < total:
        remedy = f"make its components' files smaller, starting with {max(sizes, key=sizes.__getitem__)}"
    elif game.light_sheets:
        remedy = "for less, leave out the cards or packs that you don't play"
    else:
        remedy = 'for about half that, add "pictures: {quality: light}" to game.yaml'
    message = f"the pictures come to {total / 10**6:,.0f} MB, which every player must download; {remedy}"
    problems.warning(Place(GAME_FILE), message)


def _address(request: Request, plan: ModPlan, name: str) -> str | None:
    if request.delivery:
        return f"{request.delivery.base_url}/{name}"
    return None if request.base_url else plan.hosted.url(name)


def fonts_digest(plan: ModPlan, inputs: Inputs) -> str:
    """A digest of the game's fonts, which are among the inputs of its default back."""
    data, files = plan.renderer.painter.back_inputs("")
    return digest(repr((data, [inputs.digest(file) for file in files])))


def _save_lock(plan: ModPlan, inputs: Inputs, record: BuildRecord) -> bool:
    path, text = plan.game.root / LOCK_FILE, plan.packing.lock
    # Git on Windows may have changed the line ends, which is no reason to write.
    with suppress(OSError, UnicodeError):
        if path.read_text(encoding="utf-8-sig") == text:
            return True
    try:
        write_file(path, text.encode())
    except OSError:
        return False
    inputs.refresh(str(path))
    record.listing |= {str(path)}
    return True


def _note_outputs(output: Output, inputs: Inputs, record: BuildRecord) -> None:
    """The output folder may be inside the game's, but its files are not inputs."""
    record.outputs = {str(Path(output.folder, path)): content for path, content in output.files.items()}
    ours = {*record.outputs, *(str(output.folder / path) for path in output.removed)}
    record.listing -= ours
    inputs.forget(ours)
