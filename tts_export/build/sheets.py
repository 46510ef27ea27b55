"""Draw the card sheets and their backs, reusing every cell that has not changed."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from PIL import Image

from tts_export.build import jpeg
from tts_export.build.cache import OutputFile, remember_cells
from tts_export.build.fingerprint import Inputs
from tts_export.build.grid import SINGLE, SheetGrid, cell_size
from tts_export.build.jobs import Back, CardRenderer, Done, Job
from tts_export.build.packing import CardSheet
from tts_export.build.plan import ModPlan
from tts_export.build.store import Store
from tts_export.model.card import Card
from tts_export.support.problems import Problems
from tts_export.support.processes import ProcessPool

_BLANK = "#202020"


class _Picture(NamedTuple):
    """A sheet of faces, or a back, which is a sheet of one. `identity` is the same in the next build."""

    identity: str
    label: str
    grid: SheetGrid
    size: tuple[int, int]
    subjects: tuple[Card | Back | None, ...]
    is_light: bool


class _Plan(NamedTuple):
    """`keys` may be left empty at first if there is no `earlier`, since all cells are then drawn."""

    picture: _Picture
    keys: tuple[str, ...]
    earlier: OutputFile | None
    jobs: dict[int, Job]


class DrawnSheets(NamedTuple):
    """The face and back of each sheet by its key, as paths in the output folder, and the cells drawn."""

    paths: dict[int, tuple[str, str]]
    cells: int


def _pictures(sheet: CardSheet, language: str) -> tuple[_Picture, _Picture]:
    identity = repr((sheet.key, sheet.grid, sheet.cell_size, sheet.is_light, language))
    face = _Picture(identity, sheet.label, sheet.grid, sheet.cell_size, sheet.cells, sheet.is_light)
    back = Back(sheet.back, sheet.format, sheet.deck)
    size = cell_size(sheet.format, SINGLE, sheet.is_light)
    identity = repr((back, size, sheet.is_light, language))
    return face, _Picture(identity, back.label, SINGLE, size, (back,), sheet.is_light)


def start_sheets(
    sheets: list[CardSheet],
    renderer: CardRenderer,
    workers: ProcessPool,
    inputs: Inputs,
    store: Store,
    problems: Problems,
    progress: Callable[[int, int], None],
) -> Callable[[], DrawnSheets]:
    """The workers draw while the caller does something else, until it calls what this gives."""
    pairs = {sheet.key: _pictures(sheet, renderer.language) for sheet in sheets}
    pictures = {picture.identity: picture for pair in pairs.values() for picture in pair}
    keys_first = renderer.needs_keys_first()
    plans = [_plan(picture, renderer, inputs, store, keys_first) for picture in pictures.values()]
    # Pictures of one kind and size share most of their shapes, which are kept for only a while.
    # The small ones come last, as they divide most evenly among the processes.
    plans.sort(key=lambda plan: (isinstance(plan.picture.subjects[0], Back), plan.picture.size), reverse=True)
    jobs = [job for plan in plans for job in plan.jobs.values()]
    started = workers.map_batches(renderer.do_all, jobs, Job.kind)
    plans = [plan._replace(keys=plan.keys or renderer.keys(plan.picture.subjects, inputs)) for plan in plans]

    def results() -> Iterator[Done]:
        for number, done in enumerate(started, 1):
            progress(number, len(jobs))
            problems.extend(done.problems)
            yield done

    def finish() -> DrawnSheets:
        arriving = results()
        paths = {plan.picture.identity: _assemble(plan, arriving, store) for plan in plans}
        by_key = {key: (paths[face.identity], paths[back.identity]) for key, (face, back) in pairs.items()}
        return DrawnSheets(by_key, sum(job.size is not None for job in jobs))

    return finish


def draw_versions(
    plan: ModPlan,
    workers: ProcessPool,
    inputs: Inputs,
    store: Store,
    problems: Problems,
    progress: Callable[[int, int], None],
) -> dict[str, DrawnSheets]:
    """The sheets of each other language that a save has."""
    return {
        each.game.translated_to: start_sheets(
            each.packing.sheets, each.renderer, workers, inputs, store, problems, progress
        )()
        for each in plan.versions
    }


def _plan(picture: _Picture, renderer: CardRenderer, inputs: Inputs, store: Store, keys_first: bool) -> _Plan:
    earlier = store.earlier(picture.identity)
    keys = renderer.keys(picture.subjects, inputs) if earlier or keys_first else ()
    jobs = {}
    for cell, subject in enumerate(picture.subjects):
        if subject is None:
            continue
        if not earlier or earlier.cells[cell] != keys[cell]:
            jobs[cell] = Job(subject, picture.size)
        elif keys[cell] not in store.previous.faultless:
            # Only drawing a back finds its problems.
            jobs[cell] = Job(subject, picture.size if isinstance(subject, Back) else None)
    return _Plan(picture, keys, earlier, jobs)


def _assemble(plan: _Plan, arriving: Iterator[Done], store: Store) -> str:
    picture, keys, earlier, jobs = plan
    fresh = {cell: next(arriving) for cell in jobs}
    store.record.faultless.update(
        key for cell, key in enumerate(keys) if not (cell in fresh and fresh[cell].problems)
    )
    if earlier and earlier.cells == keys:
        made = store.keep_image(picture.label, earlier)
    else:
        cells = {
            cell: fresh[cell].jpeg if key else _blank(picture.size, picture.is_light)
            for cell, key in enumerate(keys)
            if not earlier or earlier.cells[cell] != key
        }
        if earlier:
            sheet = jpeg.replace(store.read(earlier), *picture.grid, cells)
        else:
            sheet = jpeg.join(list(cells.values()), picture.grid.columns)
        made = store.add_image(picture.label, ".jpg", sheet)
        remember_cells(made.path, keys)
    store.record.made[picture.identity] = made._replace(cells=keys)
    return made.path


@cache
def _blank(size: tuple[int, int], is_light: bool) -> bytes:
    return jpeg.encode(Image.new("RGB", size, _BLANK), is_light)
