"""Import submissions into a pack."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext, suppress
from pathlib import Path

from tts_export.build.api import AnyPath
from tts_export.build.request import Progress
from tts_export.build.workers import drawing_pool
from tts_export.model import packs
from tts_export.model.game import Game
from tts_export.packs import art, rejects, validation
from tts_export.packs.contacts import without_contacts
from tts_export.packs.duplicates import find_duplicates
from tts_export.packs.folder import EditedError, locked_pack
from tts_export.packs.mapping import ColumnMatcher
from tts_export.packs.merge import Merged, merge
from tts_export.packs.picture_keys import PictureKeys
from tts_export.packs.readers import SubmissionReader
from tts_export.packs.rejection import reject_lines, rejected_submissions
from tts_export.packs.results import Imported, ImportResult
from tts_export.packs.screening import Screening, check_settings
from tts_export.packs.settings import ImportSettings, import_settings, suggest_renames
from tts_export.packs.sources import SourceReader
from tts_export.packs.store import StoredPack
from tts_export.packs.submission import Submission
from tts_export.packs.values import ValueReader
from tts_export.rules.load import load_game
from tts_export.source.grid import fold
from tts_export.support.problems import InputError, Place, Problems, unknown
from tts_export.support.scratch import scratch_folder

_RETRIES = 3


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
    paths = [sources] if isinstance(sources, str | os.PathLike) else list(sources)
    loaded = open_game(Path(game))
    pack = pack_named(loaded.root, pack)
    progress = progress or (lambda *_: None)
    with nullcontext() if dry_run else locked_pack(loaded.root, pack), scratch_folder() as scratch:
        downloads: dict[str, str] = {}

        def attempt() -> ImportResult:
            stored = StoredPack(loaded.root, pack)
            downloads.update(stored.downloads)
            stored.downloads = downloads
            settings = import_settings(loaded, stored, columns or {}, defaults or {}, review)
            earlier = rejects.read(stored.folder / packs.REJECTS)
            run = _Import(loaded, stored, settings, scratch, allow_private, progress)
            submissions = run.read(paths)
            run.check(submissions)
            merged = list(merge(submissions, loaded, stored, review=bool(settings.about.get("review"))))
            validation.check_room(merged, loaded, pack)
            rejected, rejects_file = run.reject(submissions, merged, earlier, paths)
            if not dry_run:
                stored.save_import(settings.about, rejects_file, scratch)
            return run.result(merged, rejected, has_rejects_file=rejects_file is not None)

        # If the pack is edited meanwhile, start again from the edited pack. Fetched art is kept.
        for _ in range(_RETRIES):
            with suppress(EditedError):
                return attempt()
        return attempt()


def pack_named(root: Path, typed: str) -> str:
    """Capitals make no other pack, since on Windows they make no other folder."""
    return next((name for name in packs.pack_names(root) if name.lower() == typed.lower()), typed)


def open_game(path: Path) -> Game:
    """Only game.yaml must be valid. Its decks may be waiting for the very cards that are to come."""
    found, problems = Problems(), Problems()
    game = load_game(path, found, pending=True)
    if game is None:
        raise InputError(found)
    own = (problem for problem in found if "/" not in problem.place.file)
    problems.extend(problem for problem in own if problem.subject not in game.decks)
    check_settings(game, problems)
    problems.raise_errors()
    return game


class _Import:
    """The stages of one import. They change the pack in memory only, and put new art in `scratch`."""

    def __init__(
        self,
        game: Game,
        pack: StoredPack,
        settings: ImportSettings,
        scratch: Path,
        allow_private: bool,
        progress: Progress,
    ) -> None:
        self._game, self._pack, self._settings = game, pack, settings
        self._scratch, self._allow_private, self._progress = scratch, allow_private, progress
        self._problems, self._pictures = Problems(), PictureKeys(game)
        matcher = ColumnMatcher.of_game(game, settings.mapping, self._pictures.fields)
        self._reader = SubmissionReader(game, matcher, self._problems)
        self._sources = SourceReader(game, self._reader, scratch, allow_private, self._problems)

    def read(self, paths: Sequence[AnyPath]) -> list[Submission]:
        self._progress("Reading the submissions", 0, 0)
        submissions = [submission for path in paths for submission in self._sources.read(os.fspath(path))]
        self._problems.raise_errors()
        found = [column.header for column in self._reader.columns]
        for header in self._settings.new_headers:
            if fold(header) not in map(fold, found):
                self._problems.warning(Place("--map"), unknown("column", header, found))
        return submissions

    def check(self, submissions: Sequence[Submission]) -> None:
        """Give each submission its art and its card, or else its errors."""
        game, pictures, progress = self._game, self._pictures, self._progress
        with drawing_pool() as workers:
            workers.prepare(len(submissions))
            value_reader = ValueReader(game, self._settings.defaults, pictures)
            screening = Screening(game, pictures)
            for submission in submissions:
                if submission.values:
                    value_reader.tidy(submission)
                    screening.check_words(submission)
            suggest_renames(value_reader.unknown_types, len(submissions), self._pack, self._problems)
            art.collect(submissions, game, pictures, self._pack, self._scratch, self._allow_private, progress)
            self._sources.report_unused()
            validation.read_cards(submissions, game, self._pack.name, screening)
            validation.check_cards(submissions, game, workers, progress)
        validation.check_credit(submissions, game, self._problems)

    def reject(
        self,
        submissions: Sequence[Submission],
        merged: Sequence[Merged],
        earlier: Sequence[rejects.Line],
        paths: Sequence[AnyPath],
    ) -> tuple[list[Submission], bytes | None]:
        """The rejected submissions, and what the rejects file is to hold."""
        file = self._pack.folder / packs.REJECTS
        rejected = rejected_submissions(submissions, earlier, self._pack)
        is_a_source = os.path.realpath(file) in map(os.path.realpath, paths)
        lines = reject_lines(submissions, rejected, merged, earlier, self._pack, is_a_source)
        return rejected, rejects.write(lines, self._game)

    def result(
        self, merged: Sequence[Merged], rejected: Sequence[Submission], has_rejects_file: bool
    ) -> ImportResult:
        pack = self._pack

        def imported(each: Merged, reason: str = "") -> Imported:
            name, author = each.values["name"], each.values.get("author", "")
            is_pending = each.id in pack.pending.cards
            return Imported(f"{pack.name}/{each.id}", name, author, each.submission.place, is_pending, reason)

        def having(outcome: str) -> tuple[Imported, ...]:
            return tuple(imported(each) for each in merged if each.outcome == outcome)

        for each in merged:
            if each.outcome in ("added", "updated"):
                for message in each.submission.warnings:
                    self._problems.warning(each.submission.place, message, each.values["name"])
        duplicates = find_duplicates(merged, self._game, pack.name)
        return ImportResult(
            folder=pack.folder,
            columns=tuple(self._reader.columns),
            added=having("added"),
            updated=having("updated"),
            unchanged=having("unchanged"),
            removed=having("removed"),
            rejected=tuple(map(_rejected, rejected)),
            conflicts=tuple(imported(each, conflict) for each in merged for conflict in each.conflicts),
            duplicates=tuple(
                imported(each, f"it has the same {what} as {other}") for each, other, what in duplicates
            ),
            warnings=tuple(self._problems),
            rejects=pack.folder / packs.REJECTS if has_rejects_file else None,
        )


def _rejected(submission: Submission) -> Imported:
    name, author = submission.text("name"), submission.text("author")
    return Imported("", name, author, submission.place, reason=without_contacts(submission.reason))
