"""Giving each layer its box for one card, and turning it into marks. No pixels are involved."""

import math
from collections.abc import Iterator

from tts_export.render.marks import GroupMark, Mark, Rect, ShapeMark
from tts_export.render.template import pictures
from tts_export.render.template.badges import Badges
from tts_export.render.template.context import TemplateContext
from tts_export.render.template.layer import Layer, Length
from tts_export.render.template.text_layer import TextLayer

# A text box grows in steps, so that a deck has few layouts: it looks even, and draws fast.
_HEIGHT_STEP = 3.0
_TOUCHING = 0.01
_LARGEST = 3


def arrange(context: TemplateContext, width: float, height: float) -> list[Mark]:
    card = Rect(0, 0, width, height)
    return list(_Arranger(context, card).children(context.template.root, card))


def _side(length: Length | None, layer: Layer, whole: float) -> float | None:
    length = length or layer.inset
    return length.of(whole) if length else None


def _span(before: float | None, after: float | None, size: float | None, whole: float) -> tuple[float, float]:
    """Start and size on one axis. With no size it stretches; with both sides or neither it is centred."""
    if size is None:
        return before or 0.0, max(0.0, whole - (before or 0.0) - (after or 0.0))
    if (before is None) == (after is None):
        return (whole - size + (before or 0.0) - (after or 0.0)) / 2, size
    return before if before is not None else whole - (after or 0.0) - size, size


def _padding(layer: Layer, box: Rect) -> tuple[float, float, float, float]:
    top, right, bottom, left = layer.padding
    return top.of(box.height), right.of(box.width), bottom.of(box.height), left.of(box.width)


def _turned_back(box: Rect, about: Rect, degrees: float) -> Rect | None:
    """What comes to lie on `box` when it is turned clockwise about the middle of `about`."""
    if degrees % 90:
        return None
    x, y = about.x + about.width / 2, about.y + about.height / 2
    for _ in range(int(degrees % 360) // 90):
        box = Rect(x + box.y - y, y - (box.x + box.width - x), box.height, box.width)
    return box


class _Arranger:
    def __init__(self, context: TemplateContext, card: Rect) -> None:
        self._context = context
        self._card = card
        # The card as the layer in hand sees it, which may be turned. Nothing bleeds from a tilted one.
        self._edges: Rect | None = card
        self._contents: dict[Layer, TextLayer | Badges] = {}

    def children(self, parent: Layer, box: Rect) -> Iterator[Mark]:
        layers = [layer for layer in self._context.visible(parent) if self._has_content(layer)]
        if parent.stack:
            boxes = self._stacked(layers, box, parent)
        else:
            boxes = [self._placed(layer, box) for layer in layers]
        if parent is self._context.template.root and not self._context.template.is_bundled:
            self._check_in_view(layers, boxes)
        for layer, own in sorted(zip(layers, boxes, strict=True), key=lambda pair: pair[0].front):
            if min(own.width, own.height) <= 0 and layer not in self._contents:
                continue
            if max(own.width, own.height) > _LARGEST * max(self._card.width, self._card.height):
                message = "it is many times the size of the card; lengths are in millimetres, not pixels"
                self._context.problems.error(layer.place_of(""), message, layer.name)
            elif layer.rotate or layer.opacity < 1:
                edges = self._edges
                self._edges = edges and _turned_back(edges, own, layer.rotate)
                marks = tuple(self._marks(layer, own, box))
                self._edges = edges
                yield GroupMark(own, marks, layer.rotate, layer.opacity)
            else:
                yield from self._marks(layer, own, box)

    def _check_in_view(self, layers: list[Layer], boxes: list[Rect]) -> None:
        """Text has warnings of its own for both faults."""
        card = self._card
        for layer, (x, y, width, height) in zip(layers, boxes, strict=True):
            if layer.text is not None or layer.rotate:
                continue
            if x >= card.width or y >= card.height or x + width < 0 or y + height < 0:
                message = "it lies outside the card; lengths are in millimetres, not pixels"
            elif (width <= 0 and not layer.width) or (height <= 0 and not layer.height):
                message = "its sides leave it no room; right and bottom are measured from those edges"
            else:
                continue
            self._context.problems.warning(layer.place_of(""), message, layer.name)

    def _has_content(self, layer: Layer) -> bool:
        """A layer of text or badges that has none to show is left out, with its background."""
        if layer.text is not None:
            wording = self._contents[layer] = TextLayer(layer, self._context)
            return bool(wording.paragraphs)
        if layer.badges is not None:
            badges = self._contents[layer] = Badges(layer, self._context)
            return bool(badges.badges)
        return True

    def _width(self, layer: Layer, parent: Rect) -> float | None:
        if isinstance(layer.width, Length):
            return layer.width.of(parent.width)
        content = self._contents.get(layer)
        if layer.width is None or not isinstance(content, TextLayer):
            return None
        _, right, _, left = _padding(layer, parent)
        room = parent.width - sum(_side(side, layer, parent.width) or 0 for side in (layer.left, layer.right))
        return min(room, math.ceil(content.natural(math.inf).width + left + right))

    def _height(self, layer: Layer, parent: Rect, width: float) -> float | None:
        if isinstance(layer.height, Length):
            return layer.height.of(parent.height)
        content = self._contents.get(layer)
        if layer.height is None or content is None:
            return None
        top, right, bottom, left = _padding(layer, parent)
        least = layer.min_height.of(parent.height)
        most = layer.max_height.of(parent.height) if layer.max_height else parent.height
        if isinstance(content, Badges):
            return max(least, content.height(width - left - right, most - top - bottom) + top + bottom)
        needed = content.natural(width - left - right).height + top + bottom
        if least:
            needed = least + math.ceil(max(0.0, needed - least) / _HEIGHT_STEP) * _HEIGHT_STEP
        return min(most, needed)

    def _placed(self, layer: Layer, parent: Rect) -> Rect:
        left, right = _side(layer.left, layer, parent.width), _side(layer.right, layer, parent.width)
        top, bottom = _side(layer.top, layer, parent.height), _side(layer.bottom, layer, parent.height)
        x, width = _span(left, right, self._width(layer, parent), parent.width)
        y, height = _span(top, bottom, self._height(layer, parent, width), parent.height)
        return Rect(parent.x + x, parent.y + y, width, height)

    def _stacked(self, layers: list[Layer], box: Rect, parent: Layer) -> list[Rect]:
        """Along the stack, a layer's sides are its margins, and layers with no size share what is left."""
        down = parent.stack == "down"
        whole = box.height if down else box.width
        gap = parent.gap.of(whole)
        boxes = [self._placed(layer, box) for layer in layers]
        margins = [
            [
                side.of(whole) if side else 0.0
                for side in ((it.top, it.bottom) if down else (it.left, it.right))
            ]
            for it in layers
        ]
        room = whole - gap * (len(layers) - 1) - sum(map(sum, margins))
        sizes = self._shares(layers, [it.height if down else it.width for it in boxes], down, room, whole)
        at = (box.y if down else box.x) + (room - sum(sizes)) * parent.start_share
        for index, (size, (before, after)) in enumerate(zip(sizes, margins, strict=True)):
            x, y, width, height = boxes[index]
            boxes[index] = Rect(x, at + before, width, size) if down else Rect(at + before, y, size, height)
            at += before + size + after + gap
        return boxes

    def _shares(
        self, layers: list[Layer], sizes: list[float], down: bool, room: float, whole: float
    ) -> list[float]:
        wishes = [layer.height if down else layer.width for layer in layers]
        free = [
            i
            for i, wish in enumerate(wishes)
            if wish is None or (wish == "auto" and layers[i] not in self._contents)
        ]
        least = [layer.min_height.of(whole) if down else 0.0 for layer in layers]
        for index in free:
            sizes[index] = least[index]
        spare = room - sum(sizes)
        # When room is short, text gives way, as it can shrink.
        for index, layer in enumerate(layers):
            if spare < 0 and wishes[index] == "auto" and layer.text is not None:
                taken = min(-spare, max(0.0, sizes[index] - least[index]))
                sizes[index] -= taken
                spare += taken
        for index in free:
            sizes[index] = max(0.0, sizes[index] + spare / len(free))
        return sizes

    def _marks(self, layer: Layer, box: Rect, parent: Rect) -> Iterator[Mark]:
        context = self._context
        radius = layer.radius.of(min(box.width, box.height))
        padding = _padding(layer, parent)
        inner = box.inset(*padding)
        bleeds = context.bleed and layer.shape == "rectangle" and not radius and not layer.stroke
        fill = tuple(map(context.color, layer.fill))
        stroke = context.color(layer.stroke) if layer.stroke else None
        shape = ShapeMark(
            self._bled(box) if bleeds else box,
            layer.shape,
            radius,
            fill,
            layer.gradient,
            stroke,
            layer.stroke_width.mm,
            layer.shadow.mm,
        )
        is_picture = layer.image is not None or layer.svg is not None
        # A picture without padding would hide the stroke, so there the stroke comes last.
        framed = is_picture and stroke and not any(padding)
        if fill or shape.shadow or (stroke and not framed):
            yield shape._replace(stroke=None) if framed else shape
        content = self._contents.get(layer)
        if isinstance(content, TextLayer):
            yield content.mark(inner)
        elif content:
            yield from content.marks(inner)
        elif min(inner.width, inner.height) > 0:
            if is_picture:
                show = pictures.image if layer.image is not None else pictures.drawing
                yield from show(
                    layer, self._bled(inner) if bleeds else inner, max(0.0, radius - max(padding)), context
                )
            elif layer.icons is not None:
                yield from pictures.icon_row(layer, inner, context)
            elif layer.layers:
                yield from self.children(layer, inner)
        if framed:
            yield shape._replace(fill=(), shadow=0.0)

    def _bled(self, box: Rect) -> Rect:
        """What reaches the card's edge goes on to the edge of the bleed."""
        card, bleed = self._edges, self._context.bleed
        if card is None:
            return box
        top, left = box.y - card.y, box.x - card.x
        gaps = (top, card.width - left - box.width, card.height - top - box.height, left)
        return box.inset(*(-max(0.0, gap + bleed) if gap < _TOUCHING else 0.0 for gap in gaps))
