"""The plan of a TTS mod: a compiled game, with the sheets that its cards go on and where they are hosted."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass, replace
from pathlib import Path

from tts_export.build.compiled import CompiledGame, compile_game, in_language
from tts_export.build.hosted import HostedImages, read_hosted
from tts_export.build.jobs import Job
from tts_export.build.lock import last_built, read_lock
from tts_export.build.mixed_piles import warn_of_mixed_piles
from tts_export.build.origins import Origins, read_origins
from tts_export.build.packing import Packing, pack
from tts_export.model.card import Card, faces
from tts_export.model.languages import ALL, file_name
from tts_export.model.packs import Pending
from tts_export.model.reading_memory import ReadingMemory
from tts_export.model.renames import warn_of_renames
from tts_export.render.picture_store import NoStore
from tts_export.support.problems import Place, Problems, bad_argument
from tts_export.support.processes import ProcessPool
from tts_export.tts.objects import Guids
from tts_export.tts.table_objects import make_table_objects


@dataclass(frozen=True)
class ModPlan(CompiledGame):
    packing: Packing
    hosted: HostedImages
    origins: Origins
    # For a save with all languages: the same cards in each of the others.
    versions: tuple["ModPlan", ...] = ()


def plan_mod(
    path: Path,
    problems: Problems,
    draft: bool,
    repack: bool = False,
    pending: Pending = False,
    memory: ReadingMemory | None = None,
    language: str = "",
) -> ModPlan | None:
    """As good a plan as the errors allow; None if there is no game."""
    compiled = compile_game(path, problems, draft, pending, memory, language=language)
    plan = None if compiled is None else plan_compiled(compiled, problems, repack)
    if plan and language == ALL and not problems.has_errors:
        return replace(plan, versions=tuple(_versions(plan, problems, draft, repack)))
    return plan


def _versions(plan: ModPlan, problems: Problems, draft: bool, repack: bool) -> Iterator[ModPlan]:
    from tts_export.translation.api import languages_of, translated
    from tts_export.tts.languages import tts_code

    game = plan.original
    own, *others = languages_of(game)
    if not others or not tts_code(own):
        fault = (
            'has no translation; start one with "tts-export translate"'
            if tts_code(own)
            else f"is in {own}, for which TTS has no code"
        )
        raise bad_argument(ALL, f"{game.name} {fault}")
    taken = {tts_code(own)}
    for language in others:
        place, alone = Place(file_name(game.root, language)), f"build it alone, with --language {language}"
        if not tts_code(language) or tts_code(language) in taken:
            problems.warning(
                place, f"TTS has no code of its own for this language, so it is left out; {alone}"
            )
            continue
        taken.add(tts_code(language))
        shown = translated(game, plan.rules, plan.rulebook, language, problems)
        version = plan_compiled(in_language(game, plan.rules, shown, problems, draft), problems, repack)
        if _cells(version.packing) == _cells(plan.packing):
            yield version
        else:
            message = "its cards' own backs or faces put them on other sheets, so one save can't have both"
            problems.error(place, f"{message}; {alone}")


def _cells(packing: Packing) -> object:
    return packing.card_ids, [(sheet.key, sheet.grid) for sheet in packing.sheets]


def plan_compiled(compiled: CompiledGame, problems: Problems, repack: bool = False) -> ModPlan:
    game = compiled.game
    warn_of_mixed_piles(game, compiled.rules, compiled.formats, problems)
    locked = [] if repack else read_lock(game.root, problems)
    if not problems.has_errors:
        warn_of_renames(compiled.original, last_built(game.root, locked), problems)
    own = pack(compiled.original, compiled.formats, deepcopy(locked)) if game.translation else None
    packing = pack(game, compiled.formats, locked)
    if own:  # A language may give cards other backs, and so other sheets, but game.lock is for all.
        packing = replace(packing, lock=own.lock)
    hosted, origins = read_hosted(game.root, problems), read_origins(game.root, problems)
    return ModPlan(**vars(compiled), packing=packing, hosted=hosted, origins=origins)


def check_pictures(
    plan: ModPlan,
    workers: ProcessPool,
    problems: Problems,
    is_faultless: Callable[[Card], bool] = lambda face: False,
) -> None:
    """Report what drawing the cards and components would, but for faces already known to be faultless."""
    drawn = (face for card in plan.game.cards.values() for face in faces(card) if not face.face)
    jobs = [Job(face) for face in drawn if face.back or not is_faultless(face)]
    workers.prepare(len(jobs))
    if plan.layout_is_valid:
        make_table_objects(
            plan.game, plan.rules, plan.layout, Guids(), NoStore(), plan.renderer.painter, problems
        )
    for done in workers.map(plan.renderer.do, jobs):
        problems.extend(done.problems)
