"""Make a game's site."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from tts_export.build.api import AnyPath, game_root
from tts_export.build.cache import OutputFile
from tts_export.build.fingerprint import Inputs, digest, file_digest, game_files, program_digest, setup_digest
from tts_export.build.manifest import SITE, read_manifest
from tts_export.build.output import Output, open_output
from tts_export.build.pipeline import fonts_digest
from tts_export.build.plan import check_pictures, plan_mod
from tts_export.build.request import Progress
from tts_export.build.workers import drawing_pool
from tts_export.model.card import faces
from tts_export.share.publish.host import SITE_FOLDER
from tts_export.share.publish.target import usual_site_address
from tts_export.support.cache import CacheEntry
from tts_export.support.files import destination, failure
from tts_export.support.locks import is_at_rest
from tts_export.support.problems import InputError, Place, Problem, Problems, bad_argument
from tts_export.translation.api import checked_code, warn_of_english
from tts_export.web.site.catalogue import Catalogue
from tts_export.web.site.decks import own_decks
from tts_export.web.site.history import releases, snapshot_stamps
from tts_export.web.site.pages import PageWriter
from tts_export.web.site.pictures import Picture, draw_faces


@dataclass(frozen=True, slots=True)
class SiteResult:
    """`address` is where its links' previews expect it to be served, and empty if that is not known.

    `written`, `removed` and `drawn` say what this run did.
    """

    name: str
    cards: int
    folder: Path
    address: str
    warnings: tuple[Problem, ...]
    written: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    drawn: int = 0

    @property
    def index(self) -> Path:
        return self.folder / "index.html"


@dataclass(frozen=True, slots=True)
class _Record:
    """What one run remembers for the next. `key` covers all that it read."""

    key: str = ""
    result: SiteResult | None = None
    files: Mapping[str, str] = field(default_factory=dict)
    pictures: Mapping[str, Picture] = field(default_factory=dict)
    pages: Mapping[str, OutputFile] = field(default_factory=dict)


def make_site(
    game: AnyPath,
    output: AnyPath | None = None,
    *,
    base_url: str | None = None,
    progress: Progress | None = None,
    language: str = "",
) -> SiteResult:
    """Write the site into `output`, by default output/<slug>/site. `base_url` is that folder's web address.

    A translation's is output/<slug>-<language>/site.

    Raises InputError if there are errors; the site is then as it was.
    """
    path, tell, inputs, problems = Path(game), progress or (lambda *_: None), Inputs(), Problems()
    language = language and checked_code(language)
    root, program = game_root(path), program_digest()
    place = destination("output" if output is None else output)
    if place == root:
        raise bad_argument(place, "this is the game's own folder; choose another with -o")
    classes = _Record, SiteResult, Picture, OutputFile, Problem, Place, type(place)
    cache = CacheEntry("sites-1", repr((root, place, language)), program, classes)
    previous: _Record = cache.load() or _Record()
    sources = _sources_digest(root, previous, inputs) + path.name if root else ""
    key = digest(repr((sources, root and snapshot_stamps(root), base_url, output is None)))
    if previous.result and previous.key == key and _is_whole(previous.result.folder, previous.files):
        return replace(previous.result, written=(), removed=(), drawn=0)

    tell("Reading the game", 0, 0)
    plan = plan_mod(path, problems, draft=False, language=language)
    if plan is None or problems.has_errors:
        if plan:
            with drawing_pool() as workers:
                check_pictures(plan, workers, problems)
        raise InputError(problems)
    folder = place / plan.game.stem / SITE_FOLDER if output is None else place
    address = base_url or usual_site_address(plan.game)
    with open_output(folder, partial(tell, "Waiting for another run", 0, 0)) as site:
        _refuse_other_language(folder, plan.game.translated_to)
        pictures = draw_faces(plan, previous.pictures, site, inputs, problems, partial(tell, "Drawing cards"))
        problems.raise_errors()
        tell("Comparing the snapshots", 0, 0)
        history = releases(path, plan, sources, program, problems)
        tell("Writing the pages", 0, 0)
        warn_of_english(plan.game, "site", problems)
        writer = PageWriter(plan, Catalogue(plan.game, pictures.of_faces), site, address)
        pages = writer.write(history, own_decks(plan, problems), previous.pages, fonts_digest(plan, inputs))
        _commit(site, problems)
    done = tuple(site.written), tuple(site.removed), pictures.drawn
    result = SiteResult(plan.game.name, len(plan.game.cards), folder, address, tuple(problems), *done)
    inputs.forget(str(folder / each) for each in (*site.files, *site.removed))
    if inputs.held_still():
        # A sheet that could not be fetched may be there next time.
        is_done = all(
            face.id in pictures.of_faces for card in plan.game.cards.values() for face in faces(card)
        )
        cache.save(_Record(key if is_done else "", result, site.files, pictures.by_key, pages))
    return result


def _sources_digest(root: Path, previous: _Record, inputs: Inputs) -> str:
    """The site may be inside the game's folder, but its files are no part of the game."""
    ours = {str(previous.result.folder / path) for path in previous.files} if previous.result else set()
    files = [(path, inputs.digest(path)) for path in game_files(root) if path not in ours]
    fetched_art = setup_digest(root, (), inputs)
    return digest(repr(files) + fetched_art)


def _is_whole(folder: Path, files: Mapping[str, str]) -> bool:
    return is_at_rest(folder) and all(
        file_digest(folder / path) == content for path, content in files.items()
    )


def _refuse_other_language(folder: Path, language: str) -> None:
    """The front page of a translation says which it is."""
    with suppress(OSError):
        found = re.search(rb'<html [^>]*data-translation="(\w*)"', (folder / "index.html").read_bytes())
        if found and (held := found[1].decode()) != language:
            which = f"the {held} translation" if held else "the game's own language"
            raise bad_argument(
                folder, f"this has the site in {which}; choose another folder with -o, or delete it"
            )


def _commit(site: Output, problems: Problems) -> None:
    if strangers := site.in_the_way(SITE):
        message = (
            "the site would replace this file, which it did not write; move it, or choose another folder"
        )
        raise failure(site.folder / strangers[0], message)
    before = {path for path, _ in read_manifest(site.folder).get(SITE, ())}
    site.commit(SITE)
    for path in sorted(before.difference(site.files, site.removed)):
        if (site.folder / path).exists():
            message = (
                "this is no longer part of the site, but has been edited or is in use; delete it yourself"
            )
            problems.warning(Place(str(site.folder / path)), message)
