"""Which font draws a character: the one asked for, the game's, ours, then the system's."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from tts_export.model.game import Game
from tts_export.render.files import AssetError, Files
from tts_export.render.text import bundled, system_fonts
from tts_export.render.text.font import Font, FontFile, installed
from tts_export.support.problems import Problems

_ENDINGS = (".ttf", ".otf", ".ttc")
_FOLDERS = ("", "fonts")


class Typeface(NamedTuple):
    family: str = "body"
    weight: int = 400
    italic: bool = False
    spacing: float = 0.0  # Added to each letter, in ems.


class Fonts:
    def __init__(self, game: Game, files: Files, problems: Problems) -> None:
        self.paths: list[Path] = []
        self._own: dict[str, list[FontFile]] = {}
        for family, assets in game.fonts.items():
            for asset in assets:
                try:
                    self._add(family, asset.source, files)
                except AssetError as error:
                    problems.error(asset.place, str(error), family)
        self.families = [*game.fonts, *bundled.ROLES, *bundled.FAMILIES]
        self.first = lru_cache(maxsize=256)(self._first)
        self.choose = lru_cache(maxsize=20_000)(self._choose)

    def _add(self, family: str, source: str, files: Files) -> None:
        path = files.find(source, _FOLDERS, ("", *_ENDINGS))
        if path is None:
            raise files.missing("font", source, _FOLDERS, _ENDINGS)
        self.paths.append(path)
        try:
            font = FontFile(path, mapped=False)
        except OSError as error:
            raise AssetError(f'font "{source}" can\'t be read: {error.strerror}') from error
        if not font.face.glyph_count:
            raise AssetError(f'font "{source}" can\'t be read; use a TrueType (.ttf) or OpenType (.otf) file')
        self._own.setdefault(family.casefold(), []).append(font)

    def _first(self, family: str, weight: int, italic: bool) -> Font:
        if own := self._own.get(family.casefold()):
            return min(own, key=lambda file: file.distance(weight, italic)).at(weight, italic)
        names = {name.casefold(): name for name in bundled.FAMILIES} | bundled.ROLES
        name = names.get(family.casefold(), bundled.FALLBACKS[0])
        return installed(bundled.file(name, weight, italic)).at(weight, italic)

    def _portable(self, face: Typeface) -> Iterator[Font]:
        for family in (face.family, *self._own, *bundled.FALLBACKS):
            yield self.first(family, face.weight, face.italic)

    def _choose(self, cluster: str, face: Typeface, language: str) -> Font | None:
        """The font for a letter with its accents, or an emoji with its modifiers."""
        needed = "".join(character for character in cluster if not is_invisible(character))
        for colored in (True, False) if _is_emoji(cluster) else (False,):
            for font in self._portable(face):
                if (font.file.colored or not colored) and font.file.has(needed):
                    return font
            if file := system_fonts.find(needed, language, colored, face.weight >= 600):
                return file.at(face.weight, face.italic)
        return None


def is_invisible(character: str) -> bool:
    """Joiners, selectors and marks of direction, which steer shaping and need no glyph."""
    selector = "\ufe00" <= character <= "\ufe0f" or "\U000e0100" <= character <= "\U000e01ef"
    return selector or unicodedata.category(character) == "Cf"


def _is_emoji(cluster: str) -> bool:
    first = cluster[0]
    if "\ufe0e" in cluster or "\ufe0f" in cluster:
        return "\ufe0f" in cluster
    # Of the older signs, just those that are emoji by default are "wide".
    wide = "\u2300" <= first <= "\u2bff" and unicodedata.east_asian_width(first) == "W"
    return wide or "\U0001f1e6" <= first <= "\U0001faff"
