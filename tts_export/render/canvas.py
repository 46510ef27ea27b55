"""Marks as pixels. What many cards share is drawn once; keeping it never changes a pixel."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PIL import Image

from tts_export.render import raster, shapes
from tts_export.render.art import emblem, images
from tts_export.render.colors import CLEAR, WHITE, Color
from tts_export.render.files import AssetError
from tts_export.render.image_cache import DrawnImageCache
from tts_export.render.marks import ArtMark, GroupMark, Mark, Rect, ShapeMark, TextMark
from tts_export.render.text import block, glyphs
from tts_export.render.text.words import ICON_HEIGHT, ICON_MARGIN, Chunk

Size = tuple[int, int]
OnError = Callable[[ArtMark, AssetError], None]

_ICON_DESCENT = 0.125  # An icon dips below the baseline as far as it rises above the capitals.


class Viewport(NamedTuple):
    """Pixels to the millimetre on each axis, and the pixel at which the card's corner lies."""

    x_scale: float
    y_scale: float
    x: float = 0.0
    y: float = 0.0

    def pixels(self, box: Rect) -> tuple[int, int, Size]:
        """Edges are put on whole pixels, to be sharp."""
        left, top = round(self.x + box.x * self.x_scale), round(self.y + box.y * self.y_scale)
        right = round(self.x + (box.x + box.width) * self.x_scale)
        bottom = round(self.y + (box.y + box.height) * self.y_scale)
        return left, top, (max(1, right - left), max(1, bottom - top))


def draw(
    marks: Sequence[Mark],
    size: Size,
    view: Viewport,
    mode: str,
    image_cache: DrawnImageCache,
    on_error: OnError,
) -> Image.Image:
    """Draw on white in RGB, or on nothing in RGBA."""
    ground, rest = _split(marks)

    def make_ground() -> Image.Image:
        image = Image.new(mode, size, WHITE if mode == "RGB" else CLEAR)
        Canvas(image, view, image_cache, on_error).draw(ground)
        return image

    image = image_cache.get((tuple(ground), size, view, mode), make_ground).copy()
    Canvas(image, view, image_cache, on_error).draw(rest)
    return image


def _split(marks: Sequence[Mark]) -> tuple[list[Mark], list[Mark]]:
    """Set apart the marks of the design that lie over nothing of the card's own."""
    ground: list[Mark] = []
    rest: list[Mark] = []
    taken: list[Rect] = []
    for mark in marks:
        reach = _reach(mark)
        shared = isinstance(mark, ShapeMark) or (isinstance(mark, ArtMark) and mark.place is None)
        if shared and not any(map(reach.overlaps, taken)):
            ground.append(mark)
        else:
            rest.append(mark)
            taken.append(reach)
    return ground, rest


def _reach(mark: Mark) -> Rect:
    """A box that holds all of a mark's ink."""
    if isinstance(mark, ShapeMark):
        return mark.box.grown(2 * mark.shadow)
    if isinstance(mark, TextMark):
        return mark.box.grown(mark.outline_width + mark.block.size * 0.15)
    if isinstance(mark, ArtMark):
        return mark.box
    x, y = mark.box.x + mark.box.width / 2, mark.box.y + mark.box.height / 2
    boxes = [mark.box, *map(_reach, mark.marks)]
    across = max(max(x - box.x, box.x + box.width - x) for box in boxes)
    down = max(max(y - box.y, box.y + box.height - y) for box in boxes)
    cos, sin = abs(math.cos(math.radians(mark.rotate))), abs(math.sin(math.radians(mark.rotate)))
    across, down = max(across, across * cos + down * sin), max(down, across * sin + down * cos)
    return Rect(x - across, y - down, 2 * across, 2 * down)


class Canvas:
    def __init__(
        self, image: Image.Image, view: Viewport, image_cache: DrawnImageCache, on_error: OnError
    ) -> None:
        self._image = image
        self._view = view
        self._image_cache = image_cache
        self._on_error = on_error

    def draw(self, marks: Sequence[Mark]) -> None:
        for mark in marks:
            if isinstance(mark, TextMark):
                self._text(mark)
            elif isinstance(mark, ShapeMark):
                self._shape(mark)
            elif isinstance(mark, ArtMark):
                self._art(mark)
            else:
                self._group(mark)

    def _paste(self, image: Image.Image, x: int, y: int) -> None:
        if image.mode != "RGBA":
            self._image.paste(image, (x, y))
        elif self._image.mode == "RGBA":
            self._image.alpha_composite(image, (x, y))
        else:
            self._image.paste(image, (x, y), image)

    def _mask(self, outline: str, size: Size, radius: float) -> Image.Image:
        return self._image_cache.get((outline, size, radius), lambda: shapes.mask(outline, size, radius))

    def _shape(self, mark: ShapeMark) -> None:
        x, y, size = self._view.pixels(mark.box)
        scale = self._view.x_scale

        def make() -> Image.Image:
            radius = mark.radius * scale
            mask = self._mask(mark.outline, size, radius)
            if mark.stroke and mark.stroke_width:
                inner = shapes.mask(mark.outline, size, radius, mark.stroke_width * scale)
                image = shapes.outside(inner, mark.stroke)
                if mark.fill:
                    image = Image.alpha_composite(shapes.gradient(mark.fill, mark.gradient, size), image)
            else:
                image = shapes.gradient(mark.fill, mark.gradient, size)
            shapes.cut(image, mask)
            return shapes.with_shadow(image, mask, mark.shadow * scale) if mark.shadow else image

        image = self._image_cache.get((mark[1:], size, scale), make)
        margin = (image.width - size[0]) // 2
        is_clear = not (mark.fill or mark.shadow)
        is_opaque = bool(mark.fill) and all(color[3] == 255 for color in mark.fill)
        if mark.outline != "rectangle" or self._image.mode != "RGB" or not (is_clear or is_opaque):
            self._paste(image, x - margin, y - margin)
            return
        rim = margin + math.ceil(max(mark.radius, mark.stroke_width) * scale) + 2
        around, middle = raster.edges(image.size, rim)
        for box in around:
            self._paste(image.crop(box), x - margin + box[0], y - margin + box[1])
        if middle and is_opaque:
            self._image.paste(image.crop(middle), (x - margin + rim, y - margin + rim))

    def _art(self, mark: ArtMark) -> None:
        x, y, room = self._view.pixels(mark.box)
        size = images.contained(mark.picture.aspect, room) if mark.fit == "contain" else room
        x, y = x + round((room[0] - size[0]) * mark.focus[0]), y + round((room[1] - size[1]) * mark.focus[1])

        def make() -> Image.Image:
            return images.draw(mark.picture, size, mark.fit, mark.focus, mark.color)

        try:
            shared = mark.place is None or mark.picture.icon
            image = self._image_cache.get((mark[1:5], size), make) if shared else make()
            if stencil := mark.mask:
                image = shapes.cut(
                    image.copy(),
                    self._image_cache.get((stencil, size), lambda: images.stencil(stencil, size)),
                )
        except AssetError as error:
            self._on_error(mark, error)
            image = images.draw(emblem.placeholder(size[0] / size[1]), size, "fill", mark.focus, mark.color)
        if mark.outline == "rectangle" and not mark.radius:
            self._paste(image, x, y)
            return
        radius = mark.radius * self._view.x_scale
        mask = self._mask(mark.outline, size, radius)
        if image.mode == self._image.mode == "RGB":
            self._paste_through(
                image, mask, x, y, math.ceil(radius) + 1 if mark.outline == "rectangle" else size[1]
            )
        else:
            self._paste(shapes.cut(image.copy(), mask), x, y)

    def _paste_through(self, image: Image.Image, mask: Image.Image, x: int, y: int, rim: int) -> None:
        """Masking is slow, and only `rim` rows at the top and bottom need it."""
        width, height = image.size
        if 2 * rim >= height:
            self._image.paste(image, (x, y), mask)
            return
        ends = {top: self._image.crop((x, y + top, x + width, y + top + rim)) for top in (0, height - rim)}
        self._image.paste(image, (x, y))
        for top, end in ends.items():
            end.paste(image, (0, -top), mask)
            self._image.paste(end, (x, y + top))

    def _group(self, mark: GroupMark) -> None:
        x, y, size = self._view.pixels(_reach(mark))
        image = Image.new("RGBA", size)
        view = self._view._replace(x=self._view.x - x, y=self._view.y - y)
        Canvas(image, view, self._image_cache, self._on_error).draw(mark.marks)
        if mark.rotate % 90:
            image = image.rotate(-mark.rotate, Image.Resampling.BICUBIC)
        elif mark.rotate:
            image = image.rotate(-mark.rotate, expand=True)
        if mark.opacity < 1:
            shapes.cut(image, Image.new("L", image.size, round(mark.opacity * 255)))
        self._paste(image, x + (size[0] - image.width) // 2, y + (size[1] - image.height) // 2)

    def _text(self, mark: TextMark) -> None:
        view, box = self._view, mark.box
        passes = [(mark.outline, mark.outline_width * view.x_scale)] if mark.outline else []
        for edge, radius in [*passes, (None, 0.0)]:
            for line in mark.block.lines:
                size = line.size * view.x_scale
                y = round(view.y + (box.y + line.baseline) * view.y_scale)
                for offset, chunk in block.place(line, box.width, mark.align):
                    x = view.x + (box.x + offset) * view.x_scale
                    if chunk.run.icon:
                        self._icon(chunk, x, y, size, edge, radius)
                    else:
                        self._glyphs(chunk, x, y, size, edge or chunk.run.color, radius if edge else None)

    def _icon(self, chunk: Chunk, x: float, y: int, size: float, edge: Color | None, radius: float) -> None:
        picture, color = chunk.run.icon, chunk.run.color
        assert picture
        pixels = max(1, round(size * ICON_HEIGHT * picture.aspect)), max(1, round(size * ICON_HEIGHT))
        left, top = round(x + size * ICON_MARGIN), y + round(size * _ICON_DESCENT) - pixels[1]
        try:
            image = self._image_cache.get(
                (picture, pixels, color), lambda: images.draw(picture, pixels, "fill", (0.5, 0.5), color)
            )
        except AssetError as error:
            self._on_error(ArtMark(Rect(0, 0, 0, 0), picture), error)
            return
        if edge:
            mask = glyphs.grown(image.convert("RGBA").getchannel("A"), radius)
            margin = (mask.width - image.width) // 2
            self._paste(shapes.cut(Image.new("RGBA", mask.size, edge), mask), left - margin, top - margin)
        else:
            self._paste(image, left, top)

    def _glyphs(
        self, chunk: Chunk, x: float, y: int, size: float, color: Color, radius: float | None
    ) -> None:
        is_plain = radius is None and self._image.mode == "RGB" and color[3] == 255
        stamp = glyphs.stamp if is_plain and size <= glyphs.LARGEST_KEPT else None
        # This runs for every letter, where the checks in Image.paste would cost more than the pasting.
        paste, phases = self._image.im.paste, glyphs.PHASES
        for font, number, dx, dy in chunk.shaped.glyphs:
            at = round((x + dx * size) * phases)
            left, top = at // phases, y + round(dy * size) if dy else y
            if stamp and (found := stamp(font, number, size, at % phases, color)):
                ink, mask, x0, y0, x1, y1 = found
                paste(ink, (left + x0, top + y0, left + x1, top + y1), mask)
            elif glyph := glyphs.source(size, radius)(font, number, size, at % phases):
                self._glyph(glyph.image, left + glyph.left, top + glyph.top, color)

    def _glyph(self, image: Image.Image, x: int, y: int, color: Color) -> None:
        if image.mode == "RGBA":
            self._paste(image, x, y)
        elif self._image.mode == "RGB" and color[3] == 255:
            self._image.paste(color, (x, y), image)
        else:
            self._paste(shapes.cut(Image.new("RGBA", image.size, color), image), x, y)
