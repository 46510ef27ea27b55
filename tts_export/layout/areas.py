"""The ways to arrange the middle of the table, and the area in front of a seat."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import ceil, log
from typing import NamedTuple

from tts_export.layout import flow
from tts_export.layout.blocks import Block, PlacedBlock
from tts_export.layout.geometry import Frame, TableBox, between, extent
from tts_export.render.mat import MARGIN, OWNER, TITLE
from tts_export.support.problems import Problems

Rows = Sequence[Sequence[str]]

# Between a hand and its mat, and between mats.
CLEARANCE = 0.4
_LEAST_MIDDLE = (11.0, 4.5)
# A player with no places of their own still needs room to lay down a few cards.
_LEAST_SEAT = (9.4, 3.6)
# The many-sided tables narrow towards the middle.
_NARROW_SEAT = 6.6
_MIDDLE_ASPECT, _SEAT_ASPECT = 2.2, 3.2
_WIDTHS_TRIED = 20
_BOARD_LINE = _LONGEST_GROUP = 46
_MOST_EVEN_LINES = 8


class MatContents(NamedTuple):
    """One mat and what lies on it. `loose` is a mat cut to fit one place that was set by hand."""

    box: TableBox
    placed: tuple[PlacedBlock, ...]
    loose: bool = False


Area = tuple[MatContents, ...]


def pin(blocks: Sequence[Block], problems: Problems) -> list[PlacedBlock]:
    """Put down the blocks that have a position, and report those that overlap."""
    pins = [
        PlacedBlock(block, Frame(*block.override.position, block.override.rotation))
        for block in blocks
        if block.override.position
    ]
    boards = [placed.core for placed in pins if placed.block.is_a("board")]
    pins = [
        placed._replace(
            on_board=not placed.block.is_a("board") and any(b.contains(placed.core) for b in boards)
        )
        for placed in pins
    ]
    solid = sorted((p for p in pins if not p.block.is_a("decal")), key=lambda p: p.block.override.place.line)
    for first, second in combinations(solid, 2):
        carried = first.on_board != second.on_board
        if not carried and first.box.overlaps(second.box):
            message = f'overlaps "{first.block.name}", which {describe(first)}; move one of them'
            problems.error(second.block.override.place, message, second.block.name)
    return pins


def describe(placed: PlacedBlock) -> str:
    left, near, right, far = (f"{round(edge, 2) + 0.0:g}" for edge in extent([placed.box]))
    return f"covers x {left} to {right} and z {near} to {far}"


def middles(blocks: Sequence[Block], pins: Sequence[PlacedBlock], rows: Rows, titled: bool) -> list[Area]:
    """Arrangements of the shared places on one mat, from the table's centre; the handsomest first."""
    areas: list[Area] = []
    for placed, box in _line_arrangements(blocks, rows, _MIDDLE_ASPECT, upwards=False):
        start = Frame(0, -TITLE / 2 if titled else 0)
        everything = (*_beside(placed, box, start, pins), *pins)
        areas.append((MatContents(_middle_mat(everything, titled), everything),))
    return areas


def scattered_middles(
    blocks: Sequence[Block], pins: Sequence[PlacedBlock], rows: Rows, titled: bool
) -> list[Area]:
    """The same, but with a small mat under each place that has a position."""
    loose = [MatContents(placed.box, (placed,), loose=True) for placed in pins]
    areas: list[Area] = []
    for (mat,) in middles(blocks, [], rows, titled):
        shift = _free_shift(mat.box, pins)
        placed = tuple(p._replace(frame=shift.then(p.frame)) for p in mat.placed)
        areas.append((MatContents(mat.box.within(shift), placed), *loose) if placed else tuple(loose))
    return areas


def seat_areas(blocks: Sequence[Block], pins: Sequence[PlacedBlock], rows: Rows) -> list[MatContents]:
    """Arrangements of one player's places, from the middle of the front of their hand."""
    near = CLEARANCE + MARGIN + OWNER
    areas = []
    for placed, box in _line_arrangements(blocks, rows, _SEAT_ASPECT, upwards=True):
        everything = (*_beside(placed, box, Frame(0, near + box.depth / 2), pins, near), *pins)
        left, _, right, far = extent(p.box for p in everything)
        far = max(far, near + _LEAST_SEAT[1]) + MARGIN
        for least in (_LEAST_SEAT[0], _NARROW_SEAT):
            half = max(MARGIN - left, MARGIN + right, least / 2)
            areas.append(MatContents(between(-half, CLEARANCE, half, far), everything))
    return list({area.box: area for area in areas}.values())


def check_seat_pins(pins: Sequence[PlacedBlock], problems: Problems) -> None:
    for placed in pins:
        short = CLEARANCE + MARGIN + OWNER - extent([placed.box])[1]
        if short > 0.001:
            least = ceil(10 * (placed.frame.z + short) - 0.001) / 10
            message = f"is too close to the player's hand; make its z at least {least:g}"
            problems.error(placed.block.override.place, message, placed.block.name)


def _middle_mat(placed: Sequence[PlacedBlock], titled: bool) -> TableBox:
    left, near, right, far = extent(p.box for p in placed)
    wider = max(MARGIN, (_LEAST_MIDDLE[0] - (right - left)) / 2)
    deeper = max(MARGIN, (_LEAST_MIDDLE[1] - (far - near)) / 2)
    return between(left - wider, near - deeper, right + wider, far + deeper + (TITLE if titled else 0))


def _beside(
    placed: Sequence[PlacedBlock],
    box: TableBox,
    start: Frame,
    pins: Sequence[PlacedBlock],
    nearest: float | None = None,
) -> Iterator[PlacedBlock]:
    shift = _free_shift(box.within(start), pins, nearest).then(start)
    return (p._replace(frame=shift.then(p.frame)) for p in placed)


def _free_shift(box: TableBox, pins: Sequence[PlacedBlock], nearest: float | None = None) -> Frame:
    """The shortest move along one axis that takes a box clear of all that was placed by hand."""
    left, near, right, far = extent([box])
    shifts = [Frame()]
    for edges in (extent([placed.box]) for placed in pins):
        shifts += [Frame(0, edges[1] - far), Frame(0, edges[3] - near)]
        shifts += [Frame(edges[0] - right, 0), Frame(edges[2] - left, 0)]
    # Tables are wider than they are deep, so a sideways move costs less.
    shifts.sort(key=lambda shift: round(abs(shift.x) * 0.7 + abs(shift.z), 3))
    allowed = (shift for shift in shifts if nearest is None or near + shift.z >= nearest - 0.001)
    return next(s for s in allowed if not any(box.within(s).overlaps(placed.box) for placed in pins))


def _widths(fixed: Sequence[flow.Line], groups: Sequence[flow.Line]) -> list[float]:
    """Lengths of line to try, from the longest group to everything in one line."""
    least = max(map(flow.width_of, [*fixed, *groups]), default=1)
    most = max(least, flow.width_of([block for group in groups for block in group]))
    widths = [least * (most / least) ** (step / _WIDTHS_TRIED) for step in range(_WIDTHS_TRIED + 1)]
    widths += [max(least, most / lines) for lines in range(2, _MOST_EVEN_LINES + 1)]
    # A group may be split only if it is longer than a deck, its discards and the longest row.
    return [*widths, *([_LONGEST_GROUP] if least > _LONGEST_GROUP else [])]


def _line_arrangements(
    blocks: Sequence[Block], rows: Rows, aspect: float, upwards: bool
) -> list[tuple[list[PlacedBlock], TableBox]]:
    """The distinct ways to set the blocks that have no position in lines; the handsomest first."""
    free = {block.name: block for block in blocks if not block.override.position}
    listed = [line for row in rows if (line := [free.pop(name) for name in row if name in free])]
    # Boards would dwarf whatever shared their line, so they have their own, beyond the rest.
    boards = [[block] for block in free.values() if block.is_a("board")]
    groups = flow.clusters([block for block in free.values() if not block.is_a("board")])
    found = {}
    for width in _widths([*listed, *boards], groups):
        board_lines, lines = flow.wrap(boards, max(width, _BOARD_LINE)), flow.wrap(groups, width)
        lines = [*board_lines, *lines[::-1], *listed] if upwards else [*board_lines, *listed, *lines]
        found[tuple(map(len, lines))] = lines

    def ugliness(paragraph: tuple[list[PlacedBlock], TableBox]) -> float:
        placed, box = paragraph
        if not placed:
            return 0
        filled = sum(p.box.width * p.box.depth for p in placed) / (box.width * box.depth)
        return abs(log(box.width / box.depth / aspect)) + 3 * (1 - filled)

    return sorted(map(flow.set_lines, found.values()), key=ugliness)
