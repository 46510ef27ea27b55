"""One push: draw the game, look at the table, and send what differs."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tts_export.build.api import AnyPath
from tts_export.build.plan import ModPlan, plan_mod
from tts_export.build.request import Progress
from tts_export.model.languages import has_translations
from tts_export.support.problems import InputError, Problem, Problems
from tts_export.tts.folders import data_folders
from tts_export.tts.picture_use import RUNNING_TABLE
from tts_export.tts.urls import web_url
from tts_export.tts.values import text
from tts_export.update.changes import CardCount, Rename
from tts_export.update.drawing import for_table, fresh_edition
from tts_export.update.edition import Edition
from tts_export.update.game_name import slug_in_script
from tts_export.update.language import in_language_of
from tts_export.update.pictures import Pictures, kept_unless_failing, new_files
from tts_export.update.pruning import prune
from tts_export.update.push import remote
from tts_export.update.push.difference import Difference, find_difference, is_same_script
from tts_export.update.push.link import TTS, failure
from tts_export.update.push.session import Session
from tts_export.update.request import Options, UpdateRequest

_PATIENCE_SECONDS = 20.0
_PAUSE_SECONDS = 0.2


@dataclass(frozen=True, slots=True)
class PushResult:
    """What a push did, as in an `UpdateResult`. `errors` are those that TTS's scripts raised meanwhile."""

    name: str
    updated: tuple[CardCount, ...]
    added: tuple[CardCount, ...]
    removed: tuple[CardCount, ...]
    script: bool
    new: tuple[CardCount, ...]
    retired: tuple[CardCount, ...]
    miscounted: tuple[CardCount, ...]
    images: tuple[Path, ...]
    warnings: tuple[Problem, ...]
    errors: tuple[Problem, ...]
    restored: int = 0
    renamed: tuple[Rename, ...] = ()

    @property
    def changed(self) -> bool:
        return bool(self.updated or self.added or self.removed or self.script or self.restored)


def push_game(
    game: AnyPath,
    *,
    add: bool = False,
    remove: bool = False,
    copies: bool = False,
    keep_script: bool = False,
    build_folder: AnyPath | None = None,
    base_url: str | None = None,
    draft: bool = False,
    progress: Progress | None = None,
    on_message: Callable[[str | Problem], None] | None = None,
    language: str | None = None,
) -> PushResult:
    """Refresh a game's cards, script and panel in the Tabletop Simulator that is running it.

    `on_message` gets each warning before the table is changed and, on another thread, each line that TTS
    prints and each error of its scripts. Raises InputError if the game has errors or TTS cannot take it.
    """
    options = Options(add=add, remove=remove, copies=copies, keep_script=keep_script, is_live=True)
    folder = None if build_folder is None else Path(build_folder)
    request = UpdateRequest(
        Path(game), options, folder, "" if base_url is None else web_url(base_url), draft, language or ""
    )
    show = on_message or (lambda _: None)
    with Session(show) as session:
        return push(session, request, show, progress)


def push(
    session: Session, request: UpdateRequest, warn: Callable[[Problem], None], progress: Progress | None
) -> PushResult:
    problems, tell = Problems(), progress or (lambda *_: None)
    plan = plan_mod(request.game, problems, request.draft, language=request.language)
    if plan is None or problems.has_errors:
        raise InputError(problems)
    session.errors.clear()
    # Before the drawing too, so that nobody waits for it in vain.
    _check_table(session, plan)
    if not request.language and has_translations(plan.game.root, plan.game.cards.values()):
        plan = in_language_of({"LuaScript": text(session.global_state(), "script")}, plan, request, problems)
        problems.raise_errors()
    if plan.layout.larger:
        plan = for_table(plan, {"LuaScript": text(session.global_state(), "script")})
    warnings: dict[Problem, None] = {}

    def warn_once(problem: Problem) -> None:
        if problem not in warnings:
            warnings[problem] = None
            warn(problem)

    # Where the saves are tells whether TTS runs under Proton, which has its own names for our files.
    saves = next((folder / "Saves" for folder in data_folders() if os.path.isdir(folder)), None)  # noqa: PTH112
    drawing = fresh_edition(plan, request.build_folder, request.base_url, tell, problems, saves)
    with drawing as (edition, pictures):
        for problem in problems:
            warn_once(problem)
        tell("Pushing", 0, 0)
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            with suppress(remote.BusyError):
                found, images = _attempt(session, plan, edition, pictures, request.options, warn_once)
                break
            if time.monotonic() > deadline:
                raise failure(
                    "its table was never still, so nothing was changed; "
                    "have everyone put down what they hold and close any search, and push again"
                )
            time.sleep(_PAUSE_SECONDS)
        edition.mod.write(problems)
        for problem in problems:
            warn_once(problem)
    if plan.rules.program is not None and not _saves_will_have(session, found.script):
        message = "it runs the new script, but its saves will have the old one"
        remedy = 'run "tts-export update" on a save before you load it, and push again after a rewind'
        warn_once(Problem(TTS, f"{message}; {remedy}", severity="warning"))
    names = ("updated", "added", "removed", "script", "new", "retired", "miscounted", "restored", "renamed")
    return PushResult(
        plan.game.name,
        **{name: getattr(found.changes, name) for name in names},
        images=images,
        warnings=tuple(warnings),
        errors=tuple(session.errors),
    )


def _check_table(session: Session, plan: ModPlan) -> tuple[bool, str]:
    """Gives whether Global has our script, and its XML. A game with no rules leaves any script alone."""
    state, name = session.global_state(), plan.game.name
    is_ours = bool(slug_in_script(text(state, "script"), plan.game, plan.rules))
    if not state:
        raise failure(f"it has no game open; load {name} first")
    if not is_ours and plan.rules.program is not None:
        raise failure(f"its table does not run {name}, and was left alone; load that game first")
    return is_ours, text(state, "ui")


def _saves_will_have(session: Session, script: str) -> bool:
    """Lua cannot tell: `getLuaScript` is reported to give the new script while saves keep the old."""
    try:
        return is_same_script(text(session.global_state(), "script"), script)
    except InputError:
        return True  # It has closed since the push, so there is no save to warn of.


def _attempt(
    session: Session,
    plan: ModPlan,
    edition: Edition,
    pictures: Pictures,
    options: Options,
    warn: Callable[[Problem], None],
) -> tuple[Difference, tuple[Path, ...]]:
    is_ours, xml = _check_table(session, plan)
    table, problems = remote.look(session, is_ours), Problems()
    found = find_difference(table, xml, edition, options, problems)
    seen = "".join(table.objects).encode(errors="replace")
    sent = "".join(each.get("json", "") for each in found.objects).encode(errors="replace")
    shown = pictures.unpublished(sent)
    pictures.warn_of_local(shown, TTS, problems)
    for problem in problems:
        warn(problem)
    if found.objects or found.changes.script:
        # Even an unchanged script starts afresh, since the cards that it knew are gone.
        script = found.script if is_ours else None
        with kept_unless_failing(shown) as made:
            mark = remote.begin(session, found.objects, script, found.lines)
        # The table's pictures from before the push stay too, since a rewind brings them back.
        prune(pictures.output.folder, made, {RUNNING_TABLE: seen + sent})
        remote.finish(session, mark, script)
    return found, new_files(shown, seen)
