"""Finding the files that a game names, in the same way on every system."""

import difflib
import os
import posixpath
import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from tts_export.model.languages import FOLDER
from tts_export.support.file_names import is_too_long
from tts_export.support.files import SHORTER_PATH


class AssetError(Exception):
    """A picture or font can't be used. The message says why, and what to do."""


def _fold(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


class Files:
    """A game's folder. Case and the direction of slashes don't matter, as on Windows.

    With a `language`, a file under translations/LANGUAGE/ stands in for the one at the same path.
    """

    def __init__(self, root: Path, language: str = "") -> None:
        self.root = root
        self._stand_ins = [f"{FOLDER}/{each}" for each in (language, language.replace("_", "-")) if language]
        self._listings: dict[Path, dict[str, list[str]]] = {}
        self._folder = cache(self._descend)

    def find(self, name: str, folders: Iterable[str] = ("",), endings: Iterable[str] = ("",)) -> Path | None:
        """The first file of this name in one of `folders`, with one of `endings` added."""
        name = name.replace("\\", "/")
        if re.match(r"/|[A-Za-z]:/", name) or posixpath.normpath(name).split("/")[0] == "..":
            raise AssetError(f'"{name}" is outside the game\'s folder; copy it in, and name it from there')
        places = [posixpath.join(folder, name) for folder in folders]
        if self._stand_ins:
            places = [posixpath.join(top, place) for place in places for top in (*self._stand_ins, "")]
        for ending in endings:
            for place in places:
                path = self._walk(posixpath.normpath(place + ending))
                if path and is_too_long(path):
                    raise AssetError(f'"{path.name}" cannot be read (the path is too long); {SHORTER_PATH}')
                if path and path.is_file():
                    return path
        return None

    def missing(
        self, what: str, name: str, folders: Iterable[str], endings: Iterable[str], others: Iterable[str] = ()
    ) -> AssetError:
        """The error for a file that isn't there, with the nearest name among its neighbours and `others`."""
        typed, base = posixpath.split(name.replace("\\", "/"))
        choices = {other: other for other in others}
        for folder in folders:
            for start in dict.fromkeys((typed, "")):
                if directory := self._walk(posixpath.normpath(posixpath.join(folder, start))):
                    for folded, (real, *_) in self._listing(directory).items():
                        if folded.endswith(tuple(endings)):
                            shown = (directory / real).relative_to(self.root).as_posix()
                            choices[posixpath.splitext(folded)[0]] = shown
        close = difflib.get_close_matches(posixpath.splitext(_fold(base))[0], choices, n=1, cutoff=0.7)
        if close:
            return AssetError(f'{what} "{name}" was not found; did you mean "{choices[close[0]]}"?')
        return AssetError(f'{what} "{name}" was not found; put the file in the game\'s folder')

    def stems(self, folder: str, endings: tuple[str, ...]) -> list[str]:
        directory = self._walk(folder)
        names = self._listing(directory) if directory else {}
        return [Path(real[0]).stem for folded, real in names.items() if folded.endswith(endings)]

    def _walk(self, relative: str) -> Path | None:
        *above, name = relative.split("/")
        folder = self._folder(self.root, *above)
        return folder and self._descend(folder, name)

    def _descend(self, path: Path, *parts: str) -> Path | None:
        for part in parts:
            if part != ".":
                matches = self._listing(path).get(_fold(part))
                if not matches:
                    return None
                path /= part if part in matches else matches[0]
        return path

    def _listing(self, directory: Path) -> dict[str, list[str]]:
        if directory not in self._listings:
            listing = self._listings[directory] = {}
            try:
                names = sorted(os.listdir(directory))  # noqa: PTH208
            except OSError:
                names = []
            for name in names:
                listing.setdefault(_fold(name), []).append(name)
        return self._listings[directory]
