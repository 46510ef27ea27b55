"""Check and build a game. What is slow to import is loaded only once there is work to do."""

import os
from dataclasses import replace
from pathlib import Path

from tts_export.build.cache import BuildRecord, Cache, last_check
from tts_export.build.fingerprint import (
    Inputs,
    digest,
    file_digest,
    game_digest,
    game_files,
    program_digest,
    setup_digest,
)
from tts_export.build.request import Progress, Request
from tts_export.build.results import BuildResult, CheckResult
from tts_export.support.files import destination
from tts_export.support.kept import keeping
from tts_export.support.locks import is_at_rest
from tts_export.support.picture_files import ENDINGS
from tts_export.support.problems import Problems
from tts_export.tts.urls import web_url

AnyPath = str | os.PathLike[str]
_BYTES_PER_CARD = 300


def check_game(game: AnyPath) -> CheckResult:
    """Find every problem that a build would, and change nothing. `game` is a folder or its game.yaml."""
    path, inputs = Path(game), Inputs()
    if not (root := game_root(path)):
        return _check(path, None)
    entry = last_check(root, f"{path} {program_digest()} {game_digest(root, inputs)}")
    result: CheckResult | None = entry.load()
    if result is None:
        result = _check(path, root)
        # An error may pass with no edit, as when another program had a file open.
        if inputs.held_still() and not result.errors:
            entry.save(result)
    return result


def _check(game: Path, root: Path | None) -> CheckResult:
    from tts_export.build.workers import drawing_pool

    problems = Problems()
    with drawing_pool() as workers:
        workers.prepare(_likely_cards(root))
        from tts_export.build.languages import check_languages
        from tts_export.build.plan import check_pictures, plan_mod

        plan = plan_mod(game, problems, draft=False)
        if plan is None:
            return CheckResult("", 0, 0, tuple(problems))
        check_pictures(plan, workers, problems)
        languages = check_languages(plan, workers, problems)
    sentences = tuple(plan.rules.names.sentences) if plan.rules.names else ()
    return CheckResult(
        plan.game.name, len(plan.game.cards), len(plan.game.decks), tuple(problems), sentences, languages
    )


def build_game(
    game: AnyPath,
    output: AnyPath | None = None,
    *,
    base_url: str | None = None,
    draft: bool = False,
    repack: bool = False,
    progress: Progress | None = None,
    language: str | None = None,
) -> BuildResult:
    """Build a game's mod into the folder `output`, by default output/<slug>.

    `base_url` is the web address at which that folder will be served; without it the save names local
    files. `draft` draws a placeholder for missing art, and `repack` closes the gaps in the sheets.
    `language` is one that the game is translated into; its code is then added to the names of the files.
    `progress` is called with a stage's name, how much is done, and how much there is (0 if unknown).

    Raises InputError, with every problem, if there are errors; the previous build is then untouched.
    """
    request = Request(
        game=Path(game),
        output=destination("output" if output is None else output),
        by_slug=output is None,
        base_url="" if base_url is None else web_url(base_url),
        draft=draft,
        repack=repack,
        progress=progress or (lambda *_: None),
        language=language or "",
    )
    return build(request)


def build(request: Request) -> BuildResult:
    root = game_root(request.game)
    cache = Cache(root, request.output, program_digest(), request.language)
    previous, inputs = cache.load(), Inputs()
    listing = frozenset(game_files(root) if root else ()).difference(previous.outputs)
    record = BuildRecord(request.options, listing=listing)
    # Art that a draft could not fetch may be there by now, and a host may have lost a file.
    result = None if request.delivery else _unchanged(previous, record, inputs)
    if result and not (request.draft and result.warnings):
        return replace(result, written=(), drawn=0)

    from tts_export.build.workers import drawing_pool

    with drawing_pool() as workers:
        if not previous.result:
            workers.prepare(_likely_cards(root))
        request.progress("Reading the game", 0, 0)
        # Each file is hashed before it is read, so that a change during the build can't go unnoticed.
        for path in listing:
            inputs.digest(path)
        record.setup = setup_digest(root, listing, inputs) if root else ""
        # Nothing that is kept reads a picture, but which pictures there are may matter.
        pictures = {path for path in listing if path.lower().endswith(ENDINGS)}
        files = (
            digest(setup_digest(root, listing - pictures, inputs) + repr(sorted(pictures))) if root else ""
        )
        from tts_export.build.pipeline import run

        with keeping(previous.kept, record.kept, files):
            record.result = run(request, workers, inputs, previous, record)
    if inputs.held_still():
        record.inputs = inputs.digests
        cache.save(record)
    return record.result


def game_root(game: Path) -> Path | None:
    """The game's folder. None if it is no game, since then it may be a whole disk."""
    file = game if game.suffix.lower() in (".yaml", ".yml") and os.path.isfile(game) else game / "game.yaml"  # noqa: PTH113
    return file.parent.resolve() if os.path.isfile(file) else None  # noqa: PTH113


def _unchanged(previous: BuildRecord, record: BuildRecord, inputs: Inputs) -> BuildResult | None:
    """The previous build's result, if building again would read and write the very same bytes."""
    result = previous.result
    same = (
        result is not None
        and result.lock_saved
        and (previous.options, previous.listing) == (record.options, record.listing)
        and is_at_rest(result.folder)
        and all(inputs.digest(path) == content for path, content in previous.inputs.items())
        and all(file_digest(path) == content for path, content in previous.outputs.items())
    )
    return result if same else None


def _likely_cards(root: Path | None) -> int:
    """A guess from the size of the card files, so that workers can start before those are read."""
    try:
        return sum(path.stat().st_size for path in root.glob("cards/*")) // _BYTES_PER_CARD if root else 0
    except OSError:
        return 0
