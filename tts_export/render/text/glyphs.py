"""Glyphs as pixels: outlines as masks, and emoji in colour."""

import io
import math
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, NamedTuple

import uharfbuzz as hb
from PIL import Image, ImageChops, ImageOps

from tts_export.render.colors import Color
from tts_export.render.text.font import Font

PHASES = 4  # Positions within a pixel, which keep letters evenly spaced.
LARGEST_KEPT = 96  # Bigger glyphs are few, and take much room.
_DARK = bytes(round(255 * (level / 255) ** 0.88) for level in range(256))


class Glyph(NamedTuple):
    """A mask, or a picture in RGBA, with its corner measured from the glyph's origin."""

    image: Image.Image
    left: int
    top: int


# For Pillow's inner `paste`: a block of colour, a mask, and their left, top, right and bottom edges.
Stamp = tuple[Any, Any, int, int, int, int]


def _render(font: Font, number: int, size: float, phase: int) -> Glyph | None:
    scale = size / font.units
    transform = (scale, 0, 0, -scale, phase / PHASES, 0)
    if font.file.colored and (colored := _bitmap(font, number, scale) or _painted(font, number, transform)):
        return colored
    raster = hb.RasterDraw()
    raster.transform = transform
    raster.draw_glyph(font.hb, number)
    image = raster.render()
    if image is None or not image.extents.width or not image.extents.height:
        return None
    left, top, width, height, stride = image.extents
    # Thin strokes lose weight when a texture is scaled down, so edges are darkened a little.
    mask = Image.frombytes("L", (width, height), image.buffer.translate(_DARK), "raw", "L", stride)
    return Glyph(mask, left, top)


_kept = lru_cache(maxsize=12_000)(_render)


def source(size: float, radius: float | None) -> Callable[[Font, int, float, int], Glyph | None]:
    """What gives glyphs at `size` pixels to the em, or their outlines if there is a `radius`."""
    if radius is not None:
        return partial(_kept_outline if size + radius <= LARGEST_KEPT else _outline, radius)
    return _kept if size <= LARGEST_KEPT else _render


@lru_cache(maxsize=12_000)
def stamp(font: Font, number: int, size: float, phase: int, color: Color) -> Stamp | None:
    """A glyph in an opaque colour, for RGB. None if it has no ink, or has colours of its own."""
    glyph = _kept(font, number, size, phase)
    if glyph is None or glyph.image.mode != "L":
        return None
    image, left, top = glyph
    return _block(image.size, color), image.im, left, top, left + image.width, top + image.height


@lru_cache(maxsize=1000)
def _block(size: tuple[int, int], color: Color) -> Any:
    """Through a mask, Pillow pastes a picture faster than it does a colour."""
    return Image.new("RGB", size, color).im


def _bitmap(font: Font, number: int, scale: float) -> Glyph | None:
    """Emoji stored as PNG: CBDT on Linux, sbix on macOS."""
    blob = font.hb.get_glyph_color_png(number) if font.file.face.has_color_png else None
    extents = font.hb.get_glyph_extents(number)
    if not blob or not blob.data or not extents:
        return None
    size = max(1, round(extents.width * scale)), max(1, round(-extents.height * scale))
    with Image.open(io.BytesIO(blob.data), formats=["PNG"]) as stored:
        image = stored.convert("RGBA").resize(size, Image.Resampling.LANCZOS)
    return Glyph(image, round(extents.x_bearing * scale), round(-extents.y_bearing * scale))


def _painted(font: Font, number: int, transform: tuple[float, ...]) -> Glyph | None:
    """Emoji stored as coloured outlines: COLR, on Windows."""
    face = font.file.face
    if not (face.glyph_has_color_paint(number) or face.get_glyph_color_layers(number)):
        return None
    raster = hb.RasterPaint()
    raster.transform = transform
    extents = font.hb.get_glyph_extents(number)
    if not extents or not raster.set_glyph_extents(extents):
        return None
    raster.paint_glyph(font.hb, number)
    if (image := raster.render()) is None:
        return None
    left, top, width, height, stride = image.extents
    return Glyph(Image.frombytes("RGBA", (width, height), image.buffer, "raw", "BGRa", stride), left, top)


def _outline(radius: float, font: Font, number: int, size: float, phase: int) -> Glyph | None:
    """The glyph's mask, grown by `radius` pixels all round."""
    inner = _render(font, number, size, phase)
    if inner is None:
        return None
    mask = grown(inner.image.getchannel("A") if inner.image.mode == "RGBA" else inner.image, radius)
    margin = (mask.width - inner.image.width) // 2
    return Glyph(mask, inner.left - margin, inner.top - margin)


_kept_outline = lru_cache(maxsize=2000)(_outline)


def grown(mask: Image.Image, radius: float) -> Image.Image:
    """Growing along eight lines in turn sweeps a 16-sided figure, which passes for a circle."""
    margin = math.ceil(radius) + 2
    fine = 4 if radius < 8 else 1
    large = ImageOps.expand(mask, margin)
    large = large.resize((large.width * fine, large.height * fine), Image.Resampling.BILINEAR)
    reach = radius * fine * math.tan(math.pi / 16)
    for step in range(8):
        dx, dy = round(math.cos(step * math.pi / 8) * reach), round(math.sin(step * math.pi / 8) * reach)
        swept = ImageChops.lighter(ImageChops.offset(large, dx, dy), ImageChops.offset(large, -dx, -dy))
        large = ImageChops.lighter(large, swept)
    return large.reduce(fine)
