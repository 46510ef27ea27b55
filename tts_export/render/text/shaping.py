"""Turning letters into placed glyphs, with HarfBuzz."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from tts_export.render.text.font import Font
from tts_export.render.text.fonts import Fonts, Typeface

# Old-style figures suit books, but a card's numbers must stand out.
_FEATURES = {"lnum": True}
_SPACED_FEATURES = {"lnum": True, "liga": False}


class ShapedText(NamedTuple):
    """Glyphs from left to right, each with its font, number and place in ems (y runs down)."""

    width: float
    glyphs: tuple[tuple[Font, int, float, float], ...]
    missing: tuple[str, ...] = ()


def clusters(text: str) -> list[str]:
    """What a reader takes for single characters."""
    if max(text, default="") < "\u0300":
        return list(text)
    from uniseg.graphemecluster import grapheme_clusters

    return list(grapheme_clusters(text))


class Shaper:
    def __init__(self, fonts: Fonts, han_language: str = "") -> None:
        self._fonts, self.han_language = fonts, han_language
        self.shape = lru_cache(maxsize=20_000)(self._shape)

    def _shape(self, text: str, face: Typeface, rtl: bool, language: str) -> ShapedText:
        first = self._fonts.first(face.family, face.weight, face.italic)
        if text.isascii():
            shaped = _shape_runs([(first, text)], face, rtl, language)
            if all(glyph[1] for glyph in shaped.glyphs):
                return shaped
        chosen = [(self._fonts.choose(cluster, face, language), cluster) for cluster in clusters(text)]
        runs = [
            (font, "".join(cluster for _, cluster in group))
            for font, group in groupby(chosen, lambda pair: pair[0] or first)
        ]
        shaped = _shape_runs(runs[::-1] if rtl else runs, face, rtl, language)
        return shaped._replace(missing=tuple(cluster for font, cluster in chosen if font is None))


def _shape_runs(runs: list[tuple[Font, str]], face: Typeface, rtl: bool, language: str) -> ShapedText:
    glyphs = []
    x = 0.0
    for font, text in runs:
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.direction = "rtl" if rtl else "ltr"
        buffer.language = language or "en"  # HarfBuzz would otherwise ask the system's locale.
        buffer.guess_segment_properties()
        # Spacing would tear apart the scripts whose letters join.
        spacing = face.spacing if max(text) < "\u0590" else 0.0
        hb.shape(font.hb, buffer, _SPACED_FEATURES if spacing else _FEATURES)
        units = font.units
        for info, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            glyphs.append((font, info.codepoint, x + position.x_offset / units, -position.y_offset / units))
            if advance := position.x_advance:
                x += advance / units + spacing
    return ShapedText(x, tuple(glyphs))
