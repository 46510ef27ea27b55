"""Where the spaces of a board are, in table units from its centre, with +z away from the near side."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise
from math import copysign, cos, dist, pi, sin
from string import ascii_lowercase
from typing import Literal, NamedTuple

Point = tuple[float, float]

# The frame round the spaces, as a share of a space's pitch. It carries a grid's letters and numbers.
_RIM = {"loop": 0.3, "grid": 0.6, "rings": 0.95}
_USUAL_PITCH = {"loop": 3.0, "grid": 1.8, "rings": 1.42}
_LOOP_ASPECT = 1.45
_SQUARENESS = 3.6
_SAMPLES = 1440
# Each ring's spaces are this much wider than those of the ring inside it, up to a limit.
_GROWTH, _MOST_GROWTH = 1.08, 1.5


class Space(NamedTuple):
    """`width` is the room that it has; what is drawn is a little smaller."""

    name: str
    x: float
    z: float
    width: float
    dark: bool


@dataclass(frozen=True, slots=True)
class Spaces:
    """A loop is one row. Spokes are columns, and rings are rows, counted from the outside."""

    form: Literal["loop", "grid", "rings"]
    columns: int
    rows: int = 1
    colors: tuple[str, ...] = ()

    @property
    def usual_size(self) -> Point:
        pitch, rim = _USUAL_PITCH[self.form], _RIM[self.form]
        if self.form == "grid":
            width, depth = self.columns + 2 * rim, self.rows + 2 * rim
        elif self.form == "rings":
            width = depth = 2 * _rings(self.columns, self.rows)[0]
        else:
            half = 1 / _shortest_step(_round_a_loop(self.columns, _LOOP_ASPECT, 1))
            width, depth = (2 * (side + 0.5 + rim) for side in (half * _LOOP_ASPECT, half))
        return round(width * pitch, 1), round(depth * pitch, 1)

    def on(self, size: Point) -> list[Space]:
        """The spaces on a board of this size, a row at a time."""
        places = {"loop": self._loop, "grid": self._grid, "rings": self._rings}[self.form](*size)
        spaces = []
        for index, (x, z, width) in enumerate(places):
            row, column = divmod(index, self.columns)
            name = str(column + 1) if self.form == "loop" else f"{ascii_lowercase[column]}{row + 1}"
            spaces.append(Space(name, round(x, 4), round(z, 4), round(width, 4), (row + column) % 2 == 0))
        return spaces

    def _loop(self, width: float, depth: float) -> list[tuple[float, float, float]]:
        # The larger the spaces, the shorter the path that keeps them on the board: find where the two agree.
        least, most = 0.0, min(width, depth) / (2 + 2 * _RIM["loop"])
        for _ in range(12):
            pitch = (least + most) / 2
            inset = pitch * (0.5 + _RIM["loop"])
            points = _round_a_loop(self.columns, width / 2 - inset, depth / 2 - inset)
            least, most = (pitch, most) if _shortest_step(points) > pitch else (least, pitch)
        return [(x, z, pitch) for x, z in points]

    def _grid(self, width: float, depth: float) -> list[tuple[float, float, float]]:
        pitch = min(width / (self.columns + 2 * _RIM["grid"]), depth / (self.rows + 2 * _RIM["grid"]))
        return [
            ((column - (self.columns - 1) / 2) * pitch, (row - (self.rows - 1) / 2) * pitch, pitch)
            for row in range(self.rows)
            for column in range(self.columns)
        ]

    def _rings(self, width: float, depth: float) -> list[tuple[float, float, float]]:
        reach, rings = _rings(self.columns, self.rows)
        scale = min(width, depth) / 2 / reach
        turns = [2 * pi * spoke / self.columns for spoke in range(self.columns)]
        return [
            (-sin(turn) * radius * scale, -cos(turn) * radius * scale, across * scale)
            for radius, across in rings
            for turn in turns
        ]


def _rings(spokes: int, count: int) -> tuple[float, list[Point]]:
    """The board's radius, and each ring's radius and width from the outside, if the innermost is 1 wide."""
    rings = [(max(1.0, 0.5 / sin(pi / spokes)), 1.0)]
    while len(rings) < count:
        radius, across = rings[-1]
        wider = min(across * _GROWTH, _MOST_GROWTH)
        rings.append((radius + (across + wider) / 2, wider))
    return rings[-1][0] + rings[-1][1] / 2 + _RIM["rings"], rings[::-1]


@lru_cache(maxsize=1)
def _rounded_square() -> list[Point]:
    turns = (2 * pi * step / _SAMPLES for step in range(_SAMPLES + 1))
    return [(-_flattened(sin(turn)), -_flattened(cos(turn))) for turn in turns]


def _flattened(value: float) -> float:
    return copysign(abs(value) ** (2 / _SQUARENESS), value)


def _round_a_loop(count: int, half_width: float, half_depth: float) -> list[Point]:
    """Points evenly spaced round a rounded oblong, clockwise from the middle of its near side."""
    path = [(x * half_width, z * half_depth) for x, z in _rounded_square()]
    lengths = [0.0, *accumulate(dist(*pair) for pair in pairwise(path))]
    points = []
    for step in range(count):
        wanted = lengths[-1] * step / count
        at = bisect_right(lengths, wanted) - 1
        share = (wanted - lengths[at]) / (lengths[at + 1] - lengths[at])
        (x, z), (next_x, next_z) = path[at], path[at + 1]
        points.append((x + (next_x - x) * share, z + (next_z - z) * share))
    return points


def _shortest_step(points: list[Point]) -> float:
    return min(dist(*pair) for pair in pairwise([*points, points[0]]))
