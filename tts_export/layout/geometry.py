"""Points of view and rectangles on the table, seen from above with +x right and +z up."""

from collections.abc import Iterable
from math import cos, hypot, radians, sin
from typing import NamedTuple

from tts_export.render.tables import TableMeasures

Point = tuple[float, float]
# Things that only touch don't overlap, whatever the rounding.
_SLACK = 1e-3


class Frame(NamedTuple):
    """A point of view: an origin, turned clockwise by `angle` degrees as TTS's rotY is."""

    x: float = 0
    z: float = 0
    angle: float = 0

    def point(self, right: float, ahead: float) -> Point:
        sine, cosine = sin(radians(self.angle)), cos(radians(self.angle))
        return self.x + right * cosine + ahead * sine, self.z - right * sine + ahead * cosine

    def then(self, inner: "Frame") -> "Frame":
        """Where a frame that is given within this one lies."""
        return Frame(*self.point(inner.x, inner.z), (self.angle + inner.angle) % 360)

    def local(self, point: Point) -> Point:
        return Frame(angle=-self.angle).point(point[0] - self.x, point[1] - self.z)


class TableBox(NamedTuple):
    """A rectangle centred on a frame."""

    frame: Frame
    width: float
    depth: float

    def corners(self) -> list[Point]:
        return [self.frame.point(x * self.width / 2, z * self.depth / 2) for x in (-1, 1) for z in (-1, 1)]

    def within(self, outer: Frame) -> "TableBox":
        return self._replace(frame=outer.then(self.frame))

    def grown(self, margin: float) -> "TableBox":
        return TableBox(self.frame, self.width + 2 * margin, self.depth + 2 * margin)

    def contains(self, other: "TableBox") -> bool:
        return all(
            abs(x) <= self.width / 2 + _SLACK and abs(z) <= self.depth / 2 + _SLACK
            for x, z in map(self.frame.local, other.corners())
        )

    def overlaps(self, other: "TableBox") -> bool:
        apart = hypot(self.frame.x - other.frame.x, self.frame.z - other.frame.z)
        if 2 * apart >= hypot(self.width, self.depth) + hypot(other.width, other.depth):
            return False
        return not (self._has_side_clear_of(other) or other._has_side_clear_of(self))

    def _has_side_clear_of(self, other: "TableBox") -> bool:
        xs, zs = zip(*map(self.frame.local, other.corners()), strict=True)
        return any(
            min(values) >= half - _SLACK or max(values) <= _SLACK - half
            for values, half in ((xs, self.width / 2), (zs, self.depth / 2))
        )


def between(left: float, near: float, right: float, far: float) -> TableBox:
    return TableBox(Frame((left + right) / 2, (near + far) / 2), right - left, far - near)


def extent(boxes: Iterable[TableBox]) -> tuple[float, float, float, float]:
    """The least x and z, then the greatest, that the boxes reach."""
    xs, zs = zip(*([corner for box in boxes for corner in box.corners()] or [(0.0, 0.0)]), strict=True)
    return min(xs), min(zs), max(xs), max(zs)


def on_table(box: TableBox, table: TableMeasures) -> bool:
    """Whether a box is inside the line of the hands."""
    if table.sides == 4:
        return TableBox(Frame(), 2 * table.half_width, 2 * table.half_depth).contains(box)
    if not table.sides:
        return all(hypot(*corner) <= table.half_width + _SLACK for corner in box.corners())
    sides = [Frame(angle=360 * side / table.sides) for side in range(table.sides)]
    return all(side.local(at)[1] <= table.half_width + _SLACK for side in sides for at in box.corners())
