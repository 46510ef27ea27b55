"""Find the smallest table on which the middle and every seat's area fit."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import log
from typing import NamedTuple

from tts_export.layout import seating
from tts_export.layout.areas import CLEARANCE, Area, MatContents, describe
from tts_export.layout.geometry import Frame, TableBox, on_table
from tts_export.layout.settings import COVERED_KINDS
from tts_export.model.table import TableSettings
from tts_export.render.tables import TABLES, TableMeasures
from tts_export.support.problems import Problems

# The small tables suit only those numbers that they seat evenly, or with one side free. The round, glass and
# poker tables are used only on request, as less is known of their surfaces.
_SMALL = {"square": (1, 2, 4), "hexagon": (3, 5, 6), "octagon": (7, 8)}
_LARGE = ("rectangle", "custom_square", "custom_rectangle", "own")
# A surface of our own can be any size, so it need only consider the handsomest shapes.
_SHAPES_TRIED = 4


class Fit(NamedTuple):
    kind: str
    table: TableMeasures
    seats: list[Frame]
    middle: Area
    seat_area: MatContents


def fit(
    settings: TableSettings,
    middles: Sequence[Area],
    scattered: Sequence[Area],
    seat_areas: Sequence[MatContents],
    problems: Problems,
) -> Fit:
    """Choose the table. If nothing fits, say why, and return a surface that would do."""
    players = len(settings.seats)
    kinds = [*(kind for kind, counts in _SMALL.items() if players in counts), *_LARGE]
    kinds = [kind for kind in kinds if kind in COVERED_KINDS or not settings.image]
    if settings.kind != "auto":
        for options in (middles, scattered):
            if found := _fit_on(settings.kind, players, options, seat_areas):
                return found
    found = next(filter(None, (_fit_on(kind, players, middles, seat_areas) for kind in kinds)), None)
    if not found or settings.kind != "auto":
        _explain(settings, found, (scattered or middles)[0], seat_areas, problems)
    return found or _own_surface(players, middles, seat_areas)


def _fit_on(
    kind: str, players: int, middles: Sequence[Area], seat_areas: Sequence[MatContents]
) -> Fit | None:
    table = TABLES[kind]
    if not middles:
        return None
    if kind == "own":
        found = _own_surface(players, middles, seat_areas)
        return found if max(found.table.half_width, found.table.half_depth) <= table.half_width else None
    middles = [middle for middle in middles if all(on_table(contents.box, table) for contents in middle)]
    for seat_area, seats in _seatings(table, players, seat_areas) if middles else ():
        mats = [seat_area.box.within(seat).grown(CLEARANCE) for seat in seats]
        for middle in middles:
            if not any(contents.box.overlaps(mat) for contents in middle for mat in mats):
                return Fit(kind, table, seats, middle, seat_area)
    return None


def _seatings(
    table: TableMeasures, players: int, seat_areas: Sequence[MatContents]
) -> Iterator[tuple[MatContents, list[Frame]]]:
    """The seatings in which no player's mat or hand is in another's way."""
    for area in seat_areas:
        for seats in seating.seatings(table, players, area.box):
            mats = [area.box.within(seat) for seat in seats]
            hands = [seating.hand_box(table, seat) for seat in seats]
            boxes = [*(mat.grown(CLEARANCE / 2) for mat in mats), *hands]
            if all(on_table(mat, table) for mat in mats) and not _any_overlap(boxes):
                yield area, seats


def _any_overlap(boxes: Sequence[TableBox]) -> bool:
    return any(first.overlaps(second) for first, second in combinations(boxes, 2))


def _own_surface(players: int, middles: Sequence[Area], seat_areas: Sequence[MatContents]) -> Fit:
    def cost(option: tuple[TableMeasures, seating.Sides, Area, MatContents]) -> float:
        width, depth = option[0].half_width, option[0].half_depth
        too_long = max(width, depth) > TABLES["own"].half_width
        return 100 * too_long + log(width * depth) + 0.6 * abs(log(width / depth / 1.5))

    options = (
        (seating.grown_to_fit(TABLES["own"], sides, area.box, middle[0].box), sides, middle, area)
        for area in seat_areas[:_SHAPES_TRIED]
        for middle in middles[:_SHAPES_TRIED]
        for sides in seating.all_sides(players)
    )
    table, sides, middle, area = min(options, key=cost)
    return Fit("own", table, seating.along_sides(table, sides, area.box), middle, area)


def _explain(
    settings: TableSettings,
    larger: Fit | None,
    middle: Area,
    seat_areas: Sequence[MatContents],
    problems: Problems,
) -> None:
    kind = "own" if settings.kind == "auto" else settings.kind
    table, players = TABLES[kind], len(settings.seats)
    name = "the largest table" if kind == "own" else f"the {kind} table"
    reach = f"x ±{table.half_width:g} and z ±{table.half_depth:g}"
    reach = reach if table.sides == 4 else f"{table.half_width:g} from its centre"
    area, seats = next(_seatings(table, players, seat_areas), (seat_areas[0], []))
    blamed = False
    for placed in (placed for contents in middle if contents.loose for placed in contents.placed):
        mats = zip(settings.seats, (area.box.within(seat).grown(CLEARANCE) for seat in seats), strict=False)
        if not on_table(placed.box, table):
            message = f"is off the table: it {describe(placed)}, and {name} reaches {reach}; move it inwards"
        elif color := next((color for color, mat in mats if mat.overlaps(placed.box)), None):
            message = f"overlaps {color}'s mat on {name}; move it nearer the middle, or use a larger table"
        else:
            continue
        problems.error(placed.block.override.place, message, placed.block.name)
        blamed = True
    if not blamed:
        remedy = "use fewer places or slots, or move those that have a position inwards"
        if larger:
            remedy = f"use kind: {larger.kind}, or leave kind out"
        who = "1 player" if players == 1 else f"{players} players"
        problems.error(
            settings.place_of("kind"), f"the places for {who} don't fit on {name}; {remedy}", "table"
        )
