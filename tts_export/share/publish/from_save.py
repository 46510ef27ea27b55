"""Learn where Upload All has put our images, from the save that was made after it.

Upload All leaves no trace of a file's name, so the save's URLs are matched to our images by what shows them.
The game may have been edited since, and a wrong match would show an old card for good: each needs evidence.
"""

import io
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops

from tts_export.build.fingerprint import game_files, stamp
from tts_export.build.hosted import HOSTING_LOCK
from tts_export.build.lock import LOCK_FILE
from tts_export.build.manifest import MANIFEST
from tts_export.render.art.fetch import is_url
from tts_export.support.net.transfer import DownloadError, Limits, get
from tts_export.support.problems import Place, Problems
from tts_export.tts.bbcode import split_languages
from tts_export.tts.objects import Json
from tts_export.tts.tooltip import own_words
from tts_export.tts.tree import Thing, walk
from tts_export.tts.values import text
from tts_export.update.edition import Edition
from tts_export.update.matching import match
from tts_export.update.pictures import Pictures, has_steam_digest
from tts_export.update.scenery import url_pairs
from tts_export.update.sheet_keys import PICTURES
from tts_export.update.sides import guess_deck

_THREADS = 4
_LIMITS = Limits(tries=1, silence=10)
# Compressing a picture again moves no level this far, once it is halved; a changed digit does.
_NOISE = 40


class UrlPair(NamedTuple):
    """The save has `url` where a build would have `ours`. It is outdated if its card has changed."""

    ours: str
    url: str
    is_outdated: bool = False


class Likeness(Enum):
    """What a URL was found to serve."""

    SAME = auto()
    ALIKE = auto()  # Nobody has shown that Upload All leaves a file's bytes as they are.
    UNSEEN = auto()
    OTHER = auto()


def learn(save: Json, path: Path, edition: Edition, drawn: Pictures, problems: Problems) -> dict[str, str]:
    """Give the URL of each picture that the save shows, by its file's name; "" if the known one is wrong."""
    pictures, has_build = drawn.files, (drawn.output.folder / MANIFEST).exists()
    outdated: dict[tuple[str, str], bool] = defaultdict(bool)
    for pair in (*_on_cards(save, edition), *_elsewhere(save, edition)):
        our_versions, its_versions = split_languages(pair.ours), split_languages(pair.url)
        for ours, url in zip(our_versions, its_versions, strict=False):
            if ours in pictures and is_url(url) and len(our_versions) == len(its_versions):
                outdated[ours, url] |= pair.is_outdated
    with ThreadPoolExecutor(_THREADS) as threads:
        likenesses = [*threads.map(lambda pair: _compare(pair[1], pictures[pair[0]].now), outdated)]
    saved_at = _changed_at(path)
    # With no build at hand to tell when each picture was drawn, the game's files must be older than the save.
    is_untouched = not has_build and _last_edit(edition.game.root) <= saved_at
    found: dict[str, str] = {}
    for (ours, url), likeness in zip(outdated, likenesses, strict=True):
        now, kept, is_published = pictures[ours]
        # A picture that had yet to be drawn when the save was made can't be in it.
        was_drawn = is_untouched or any(0 < _changed_at(file) <= saved_at for file in (now, kept))
        if likeness is Likeness.SAME:
            found[kept.name] = url
        elif url == ours:
            found.setdefault(kept.name, "" if likeness is Likeness.OTHER else url)
        elif likeness is not Likeness.OTHER and was_drawn and not (is_published or outdated[ours, url]):
            found.setdefault(kept.name, url)
            if likeness is Likeness.UNSEEN:
                message = "some of its images could not be fetched, so they were matched by their cards alone"
                problems.warning(Place(str(path)), f"{message}; to make sure, run this again when online")
    return found


def _on_cards(save: Json, edition: Edition) -> Iterator[UrlPair]:
    for copy in match(list(walk(Thing(save))), edition, by_name=False).copies:
        for side, data in zip(copy.sides, edition.sides(copy.id, guess_deck(copy, edition)), strict=False):
            if side in copy.faces:
                front, _, back = edition.mod.erratum(copy.faces[side])
                pictures = (key for key in PICTURES if key in front | back)
                yield from (UrlPair((front | back)[key], text(side.sheet, key)) for key in pictures)
                continue
            fresh = Thing(data)
            yield UrlPair(
                fresh.sheet["FaceURL"], text(side.sheet, "FaceURL"), _appearance(side) != _appearance(fresh)
            )
            yield UrlPair(fresh.sheet["BackURL"], text(side.sheet, "BackURL"))


def _appearance(card: Thing) -> tuple[object, ...]:
    words = (own_words(text(card.data, key)).replace("\r\n", "\n") for key in ("Nickname", "Description"))
    return *words, card.cell, card.sheet.get("NumWidth"), card.sheet.get("NumHeight")


def _elsewhere(save: Json, edition: Edition) -> Iterator[UrlPair]:
    return (UrlPair(pair.new, pair.old) for pair in url_pairs(save, edition.table_objects))


def _changed_at(path: str | Path) -> int:
    return found[1] if (found := stamp(path)) else 0


def _last_edit(root: Path) -> int:
    ours = (root / LOCK_FILE, root / HOSTING_LOCK)
    files = (Path(name) for name in game_files(root))
    return max(_changed_at(file) for file in files if file not in ours and file.parent != root / "snapshots")


def _compare(url: str, file: Path) -> Likeness:
    if has_steam_digest(url, file):
        return Likeness.SAME
    try:
        served = get(url, _LIMITS).content
    except DownloadError as error:
        # With no `trouble`, the server was heard, and has no such file.
        return Likeness.UNSEEN if error.trouble else Likeness.OTHER
    if served == file.read_bytes():
        return Likeness.SAME
    return Likeness.ALIKE if _is_alike(served, file) else Likeness.OTHER


def _is_alike(served: bytes, file: Path) -> bool:
    try:
        with Image.open(io.BytesIO(served)) as theirs, Image.open(file) as ours:
            if theirs.size != ours.size:
                return False
            difference = ImageChops.difference(*(each.convert("RGB").reduce(2) for each in (theirs, ours)))
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return False
    return not any(difference.convert("L").histogram()[_NOISE:])
