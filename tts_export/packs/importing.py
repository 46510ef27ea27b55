"""Import submissions into a pack."""

import os
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

from tts_export.build.api import AnyPath
from tts_export.build.request import Progress
from tts_export.build.workers import drawing_pool
from tts_export.model import packs
from tts_export.model.columns import IGNORE
from tts_export.model.game import Game
from tts_export.model.load import GAME_FILE, load_game
from tts_export.model.names import label
from tts_export.packs import art, rejects, trial
from tts_export.packs.card_list import to_yaml
from tts_export.packs.contacts import without_contacts
from tts_export.packs.duplicates import find_duplicates
from tts_export.packs.mapping import Matcher
from tts_export.packs.merge import Merged, merge
from tts_export.packs.picture_keys import PictureKeys
from tts_export.packs.readers import Reader
from tts_export.packs.refusals import refused_rows, reject_lines
from tts_export.packs.results import Imported, ImportResult
from tts_export.packs.screening import Screen, check_settings
from tts_export.packs.sources import Sources
from tts_export.packs.store import STORED_ART, StoredPack, changing
from tts_export.packs.submission import Submission
from tts_export.packs.typed import ValueReader
from tts_export.source.grid import fold
from tts_export.support.problems import InputError, Place, Problems, unknown


def import_pack(
    game: AnyPath,
    sources: AnyPath | Iterable[AnyPath],
    pack: str,
    *,
    columns: Mapping[str, str] | None = None,
    defaults: Mapping[str, str] | None = None,
    review: bool | None = None,
    dry_run: bool = False,
    allow_private: bool = False,
    progress: Progress | None = None,
) -> ImportResult:
    """Take the cards in `sources` (files, folders, zips or addresses) into the game's packs/<pack>.

    `columns` says what headers mean, and `review` holds cards as pending; the pack remembers both.
    `defaults` fill in the values that a card lacks. Raises InputError, having changed nothing, if the
    game, the pack or a whole source can't be read. A bad row is only rejected.
    """
    progress = progress or (lambda *_: None)
    named = [sources] if isinstance(sources, str | os.PathLike) else list(sources)
    loaded = open_game(Path(game))
    pack = next((name for name in packs.pack_names(loaded.root) if name.lower() == pack.lower()), pack)
    problems = Problems()
    with (
        nullcontext() if dry_run else changing(loaded.root, pack),
        tempfile.TemporaryDirectory(prefix="tts-export-") as temporary,
        drawing_pool() as workers,
    ):
        scratch, stored = Path(temporary), StoredPack(loaded.root, pack)
        keys = Matcher(loaded, {}).keys
        about = _about(stored, _by_key(columns or {}, [*keys, IGNORE], problems), review)
        filled = _by_key({key: key for key in defaults or {}}, keys, problems)
        problems.raise_errors()
        pictures = PictureKeys(loaded)
        reader = Reader(loaded, Matcher(loaded, about.get("columns", {}), pictures.fields), problems)
        opened = Sources(loaded, reader, scratch, allow_private, problems)
        progress("Reading the submissions", 0, 0)
        submissions = [submission for source in named for submission in opened.read(os.fspath(source))]
        problems.raise_errors()
        for header in columns or ():
            if not any(fold(column.header) == fold(header) for column in reader.columns):
                message = unknown("column", header, (column.header for column in reader.columns))
                problems.warning(Place("--map"), message)

        workers.prepare(len(submissions))
        value_reader = ValueReader(
            loaded, {filled[key]: value for key, value in (defaults or {}).items()}, pictures
        )
        screen = Screen(loaded, pictures)
        for submission in submissions:
            if submission.values:
                value_reader.tidy(submission)
                screen.check_words(submission)
        art.gather(submissions, loaded, pictures, stored, scratch, allow_private, progress)
        opened.report_unused()
        trial.read_cards(submissions, loaded, pack, screen)
        trial.try_out(submissions, loaded, workers, progress)
        trial.check_credit(submissions, loaded, problems)

        sound = [(s, trial.values_of(s.card, loaded)) for s in submissions if s.card and not s.errors]
        merged = list(merge(sound, stored, bool(about.get("review"))))
        earlier = rejects.read(stored.folder / packs.REJECTS)
        refused = refused_rows(submissions, earlier, stored)
        lines = reject_lines(
            submissions, refused, merged, [] if _has_rejects(named, stored) else earlier, stored
        )
        if not dry_run:
            _save(stored, about, rejects.write(lines, loaded), scratch)
    result = _result(merged, refused, loaded, stored, problems)
    return replace(
        result, columns=tuple(reader.columns), rejects=stored.folder / packs.REJECTS if lines else None
    )


def open_game(path: Path) -> Game:
    """Only game.yaml must be sound. Its decks may be waiting for the very cards that are to come."""
    found, problems = Problems(), Problems()
    game = load_game(path, found, pending=True)
    if game is None:
        raise InputError(found)
    own = (problem for problem in found if "/" not in problem.place.file)
    problems.extend(problem for problem in own if problem.subject not in game.decks)
    check_settings(game, problems)
    problems.raise_errors()
    return game


def _by_key(typed: Mapping[str, str], keys: Sequence[str], problems: Problems) -> dict[str, str]:
    """The same, with each value spelt as the key that it names."""
    by_folded = {fold(key): key for key in keys}
    for name in typed.values():
        if fold(name) not in by_folded:
            problems.error(Place(GAME_FILE), unknown("field", name, keys, "add it to a card type's fields"))
    return {header: by_folded.get(fold(name), name) for header, name in typed.items()}


def _about(pack: StoredPack, columns: Mapping[str, str], review: bool | None) -> dict[str, Any]:
    about = {"format": packs.FORMAT, "label": label(pack.name), **pack.about}
    if review is not None:
        about["review"] = review
    if columns:
        again = {fold(header) for header in columns}
        kept = {header: key for header, key in about.get("columns", {}).items() if fold(header) not in again}
        about["columns"] = kept | dict(columns)
    return about


def _has_rejects(sources: Sequence[AnyPath], pack: StoredPack) -> bool:
    return os.path.realpath(pack.folder / packs.REJECTS) in map(os.path.realpath, sources)


def _save(pack: StoredPack, about: Mapping[str, Any], rejected: bytes | None, scratch: Path) -> None:
    texts = pack.files()
    # The record is left out: it names the art of removed cards too.
    naming = (texts[packs.CARDS], texts[packs.PENDING], rejected)
    needed = {name for text in naming if text for name in STORED_ART.findall(text.decode())}
    present = {f"art/{path.name}" for path in pack.folder.glob("art/*")}
    files: dict[str, bytes | Path | None] = dict(pack.changed_files() if pack.folder.exists() else texts)
    files |= {name: scratch / name for name in needed - present if (scratch / name).exists()}
    files |= {name: None for name in present - needed if STORED_ART.fullmatch(name)}
    if about != pack.about:
        files[packs.ABOUT] = to_yaml(dict(about)).encode()
    path = pack.folder / packs.REJECTS
    if rejected != (path.read_bytes() if path.exists() else None):
        files[packs.REJECTS] = rejected
    if files:
        pack.save_whole(files)


def _result(
    merged: Sequence[Merged], refused: Sequence[Submission], game: Game, pack: StoredPack, problems: Problems
) -> ImportResult:
    def entry(each: Merged, reason: str = "") -> Imported:
        name, author = each.values["name"], each.values.get("author", "")
        is_pending = each.id in pack.pending.cards
        return Imported(f"{pack.name}/{each.id}", name, author, each.submission.place, is_pending, reason)

    def having(outcome: str) -> tuple[Imported, ...]:
        return tuple(entry(each) for each in merged if each.outcome == outcome)

    for each in merged:
        for message in each.submission.warnings if each.outcome in ("added", "updated") else ():
            problems.warning(each.submission.place, message, each.values["name"])
    duplicates = find_duplicates(merged, game, pack.name)
    return ImportResult(
        folder=pack.folder,
        columns=(),
        added=having("added"),
        updated=having("updated"),
        unchanged=having("unchanged"),
        removed=having("removed"),
        rejected=tuple(
            Imported(
                "", each.text("name"), each.text("author"), each.place, reason=without_contacts(each.reason)
            )
            for each in refused
        ),
        conflicts=tuple(entry(each, conflict) for each in merged for conflict in each.conflicts),
        duplicates=tuple(
            entry(each, f"it has the same {what} as {other}") for each, other, what in duplicates
        ),
        warnings=tuple(problems),
        rejects=None,
    )
