"""Shapes as pixels: smooth outlines, gradients, strokes and shadows."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from tts_export.render import colors, raster
from tts_export.render.colors import Color

Point = tuple[float, float]
Size = tuple[int, int]

_SHADOW_STRENGTH = 0.55


def _ring(width: float, height: float, reaches: Sequence[float]) -> list[Point]:
    angles = ((2 * math.pi * index / len(reaches), reach) for index, reach in enumerate(reaches))
    return [(width * (1 + r * math.sin(a)) / 2, height * (1 - r * math.cos(a)) / 2) for a, r in angles]


def _pointed(width: float, height: float, point: float) -> list[Point]:
    near, far = point, width - point
    return [(near, 0), (far, 0), (width, height / 2), (far, height), (near, height), (0, height / 2)]


def _shield(width: float, height: float) -> list[Point]:
    side = [
        (1 - (step / 12) ** 2.2 / 2, 0.45 + 0.55 * math.sin(step / 12 * 1.2) / math.sin(1.2))
        for step in range(13)
    ]
    unit = [(0.0, 0.1), (0.5, 0.0), (1.0, 0.1), *side, *((1 - x, y) for x, y in side[-2::-1])]
    return [(x * width, y * height) for x, y in unit]


def _dome(width: float, height: float) -> list[Point]:
    """The top of a circle, cut off level."""
    rise = min(height, width / 2)
    radius = (width**2 / 4 + rise**2) / (2 * rise)
    half = math.asin(min(1.0, width / 2 / radius))
    angles = (half * (step / 45 - 1) for step in range(91))
    return [(width / 2 + radius * math.sin(a), radius * (1 - math.cos(a)) * height / rise) for a in angles]


# The corners of each shape, clockwise, for a width and a height.
OUTLINES: dict[str, Callable[[float, float], list[Point]]] = {
    "rectangle": lambda w, h: [(0, 0), (w, 0), (w, h), (0, h)],
    "ellipse": lambda w, h: _ring(w, h, [1] * 180),
    "hexagon": lambda w, h: _pointed(w, h, w / 4),
    "banner": lambda w, h: _pointed(w, h, min(h * 0.38, w / 4)),
    "diamond": lambda w, h: _ring(w, h, [1] * 4),
    "triangle": lambda w, h: [(w / 2, 0), (w, h), (0, h)],
    "star": lambda w, h: _ring(w, h, [1, 0.5] * 5),
    "burst": lambda w, h: _ring(w, h, [1, 0.86] * 16),
    "shield": _shield,
    "dome": _dome,
}


def _path(corners: list[Point], radius: float, inset: float) -> Iterator[Point]:
    """Move every side inwards by `inset`, and round the corners."""
    for index, (x, y) in enumerate(corners):
        before, after = corners[index - 1], corners[(index + 1) % len(corners)]
        heading = math.atan2(y - before[1], x - before[0])
        turn = (math.atan2(after[1] - y, after[0] - x) - heading + math.pi) % (2 * math.pi) - math.pi
        room = min(math.dist(before, (x, y)), math.dist(after, (x, y))) / 2
        arc = min(radius, room / math.tan(turn / 2)) if turn > 0.3 else 0.0
        depth = max(arc, inset) / max(0.2, math.cos(turn / 2))
        inwards = heading + turn / 2 + math.pi / 2
        centre_x, centre_y = x + depth * math.cos(inwards), y + depth * math.sin(inwards)
        steps = 24 if arc > inset else 0
        for step in range(steps + 1):
            angle = heading - math.pi / 2 + turn * step / 24
            reach = max(0.0, arc - inset)
            yield centre_x + reach * math.cos(angle), centre_y + reach * math.sin(angle)


def mask(outline: str, size: Size, radius: float, inset: float = 0.0) -> Image.Image:
    if outline == "rectangle" and not radius and not inset:
        return Image.new("L", size, 255)
    if 2 * inset >= min(size):
        return Image.new("L", size)
    fine = 4 if size[0] * size[1] < 1_500_000 else 2
    least = 2 * (math.ceil(max(radius, inset)) + 3)
    if outline == "rectangle" and min(size) > least:
        return raster.stretched(_mask(outline, (least, least), radius, inset, fine), size)
    return _mask(outline, size, radius, inset, fine)


def _mask(outline: str, size: Size, radius: float, inset: float, fine: int) -> Image.Image:
    large = Image.new("L", (size[0] * fine, size[1] * fine))
    # Pillow fills the pixels on a polygon's edge, so the path runs through their middles.
    corners = OUTLINES[outline](large.width - 1, large.height - 1)
    points = [(round(x), round(y)) for x, y in _path(corners, radius * fine, inset * fine)]
    ImageDraw.Draw(large).polygon(points, fill=255)
    return large.reduce(fine)


@lru_cache(maxsize=64)
def _palette(stops: tuple[Color, ...]) -> bytes:
    # A clear stop takes its neighbour's colour, or a fade would pass through grey.
    table = bytearray()
    for level in range(256):
        index, share = divmod(level / 255.001 * (len(stops) - 1), 1)
        start, end = stops[int(index)], stops[int(index) + 1]
        start, end = (start if start[3] else (*end[:3], 0)), (end if end[3] else (*start[:3], 0))
        table += bytes(colors.mix(start, end, share))
    return bytes(table)


def gradient(stops: tuple[Color, ...], direction: float | str, size: Size) -> Image.Image:
    """Evenly spaced colours, from the middle out or along an angle (0 is up, 90 is to the right)."""
    if len(stops) < 2:
        return Image.new("RGBA", size, stops[0] if stops else colors.CLEAR)
    if isinstance(direction, str):
        ramp = raster.distances().resize(size, Image.Resampling.BILINEAR)
    else:
        dx, dy = math.sin(math.radians(direction)), -math.cos(math.radians(direction))
        step = 255.9 / (abs(dx) * size[0] + abs(dy) * size[1])
        start = 128 - step * (dx * size[0] + dy * size[1]) / 2
        matrix = (0, 0, 1, step * dx, step * dy, start)
        ramp = Image.linear_gradient("L").transform(size, Image.Transform.AFFINE, matrix)
    ramp.putpalette(_palette(stops), "RGBA")
    return ramp.convert("RGBA")


def cut(image: Image.Image, by: Image.Image) -> Image.Image:
    """Keep only what the mask lets through. Changes `image`."""
    image.putalpha(ImageChops.multiply(image.getchannel("A"), by) if image.mode == "RGBA" else by)
    return image


def outside(shape: Image.Image, color: Color) -> Image.Image:
    """The colour, everywhere but in the shape."""
    image = Image.new("RGBA", shape.size, color)
    image.putalpha(shape.point([color[3] * (255 - level) // 255 for level in range(256)]))
    return image


def with_shadow(image: Image.Image, shape: Image.Image, blur: float) -> Image.Image:
    """The image over its shadow, with an equal margin added all round."""
    margin = math.ceil(blur * 2)
    shade = Image.new("L", (image.width + 2 * margin, image.height + 2 * margin))
    shade.paste(round(255 * _SHADOW_STRENGTH), (margin, margin + round(blur / 2)), shape)
    result = Image.new("RGBA", shade.size)
    result.putalpha(shade.filter(ImageFilter.GaussianBlur(blur / 2)))
    result.alpha_composite(image, (margin, margin))
    return result
