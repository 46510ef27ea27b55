"""Choose a table, seat the players, and give every pile, slot and component its place."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from tts_export.layout import areas
from tts_export.layout.blocks import Block, CardSize, PlacedBlock, component_blocks, is_turnable, zone_blocks
from tts_export.layout.borrowing import Loan, borrowed_spots, find_loans
from tts_export.layout.fitting import Fit, fit
from tts_export.layout.geometry import Frame, TableBox
from tts_export.layout.result import BOARD_THICKNESS, MAT_THICKNESS, Layout, Mat, Piece, Seat, Spot
from tts_export.layout.seating import first_two_facing, hand_box
from tts_export.layout.settings import checked_settings
from tts_export.model.game import Game
from tts_export.model.table import TableSettings
from tts_export.render.component_pictures import check_pictures
from tts_export.render.components import SizedComponent, size_components
from tts_export.render.mat import MatArt, PrintedPlace
from tts_export.render.painter import Painter
from tts_export.render.tables import SEAT_COLORS, TableMeasures
from tts_export.rules.compiled import Rules, Zone, spot_key
from tts_export.support.problems import Problems
from tts_export.words import Words

__all__ = ["Layout", "Seat", "Spot", "lay_out"]


def lay_out(
    game: Game, rules: Rules, card_size: CardSize, problems: Problems, painter: Painter | None = None
) -> Layout:
    """Lay out the smallest table and any `larger`. Report what is wrong with `table` and `components`.

    `card_size` gives a card's width and depth in table units. Every pile and slot gets a spot even if
    there are errors. Pass the build's `painter`, or one is made.
    """
    problems.extend(game.table_problems)
    components = size_components(game, problems)
    painter = painter or Painter(replace(game, cards={}), Problems())
    for component in components.values():
        check_pictures(component, painter, problems)
    settings = checked_settings(game, rules.zones, components, problems)
    blocks = zone_blocks(game, rules.zones, settings.overrides, card_size, painter)
    loans = find_loans(blocks, rules, problems)
    blocks = [_lending(block, loans) for block in blocks if all(block.thing != loan.zone for loan in loans)]
    options = _arrangements([*blocks, *component_blocks(components.values())], settings, problems)
    tables: tuple[Layout, ...] = ()
    for size in reversed(settings.sizes or [len(settings.seats)]):
        own = replace(settings, seats=settings.seats[:size])
        table = _table(fit(own, *options, problems), own, rules, components, loans)
        if not game.words.changes_nothing:
            table = replace(table, mats=tuple(_worded(mat, game.words) for mat in table.mats))
        tables = (replace(table, larger=tables), *tables)
    return tables[0]


def _worded(mat: Mat, words: Words) -> Mat:
    prints = tuple(
        replace(
            place,
            label=words.text(place.label),
            guests=tuple((words.text(label), first, last) for label, first, last in place.guests),
        )
        for place in mat.art.prints
    )
    art = replace(mat.art, prints=prints, title=words.text(mat.art.title), owner=words.seat(mat.art.owner))
    return replace(mat, art=art)


def _lending(block: Block, loans: Sequence[Loan]) -> Block:
    own = (loan for loan in loans if loan.lender == block.name)
    return replace(block, guests=tuple((loan.zone.label, loan.first, loan.cells) for loan in own))


def _table(
    found: Fit,
    settings: TableSettings,
    rules: Rules,
    components: Mapping[str, SizedComponent],
    loans: Sequence[Loan],
) -> Layout:
    frames = first_two_facing(found.seats) if settings.sizes else found.seats
    seats = dict(zip(settings.seats, frames, strict=True))
    mats = [("", Frame(), contents) for contents in found.middle]
    mats += [(color, frame, found.seat_area) for color, frame in seats.items()]
    surface = found.table.surface + (MAT_THICKNESS if settings.mats else 0)
    spots: list[Spot] = []
    pieces: list[Piece] = []
    for color, frame, contents in mats:
        for placed in contents.placed:
            y = round(surface + (BOARD_THICKNESS if placed.on_board else 0), 4)
            if isinstance(thing := placed.block.thing, Zone):
                own = [*_spots(thing, placed, color, frame, y)]
                spots += [*own, *borrowed_spots(loans, own)]
            else:
                pieces += _pieces(thing, placed, color, frame, y)
    order = {name: index for index, name in enumerate(rules.zones)}
    return Layout(
        found.table,
        tuple(_seat(color, frame, found.table) for color, frame in seats.items()),
        {spot.key: spot for spot in sorted(spots, key=lambda spot: order[spot.zone])},
        tuple(_mat(*each, settings) for each in mats if settings.mats and _is_mat(each[2])),
        tuple(pieces),
        components,
        settings,
    )


def _arrangements(
    blocks: list[Block], settings: TableSettings, problems: Problems
) -> tuple[list[areas.Area], list[areas.Area], list[areas.MatContents]]:
    """The ways to arrange the middle, whole or scattered, and a seat. They suit a table of any size."""
    shared = [block for block in blocks if not block.thing.per_player]
    own = [block for block in blocks if block.thing.per_player]
    shared_pins, own_pins = areas.pin(shared, problems), areas.pin(own, problems)
    areas.check_seat_pins(own_pins, problems)
    middle = shared, shared_pins, settings.shared_rows, bool(settings.title)
    return (
        areas.middles(*middle),
        areas.scattered_middles(*middle) if shared_pins else [],
        areas.seat_areas(own, own_pins, settings.player_rows),
    )


def _rounded(frame: Frame) -> Frame:
    """Round off, so that a save has the same bytes whatever the system's sine."""
    return Frame(round(frame.x, 4) + 0.0, round(frame.z, 4) + 0.0, round(frame.angle, 4) % 360 + 0.0)


def _seat(color: str, frame: Frame, table: TableMeasures) -> Seat:
    x, z, angle = _rounded(hand_box(table, frame).frame)
    return Seat(color, x, table.hand_y, z, angle, *table.hand)


def _spots(zone: Zone, placed: PlacedBlock, color: str, frame: Frame, y: float) -> Iterator[Spot]:
    block = placed.block
    # A card reads upright from the side opposite to the one that its rotY faces.
    turn, (width, depth) = (270, block.room[::-1]) if block.sideways else (180, block.room)
    fan = (block.fan, 0) if block.sideways else (0, 0 - block.fan)
    for number, cell in enumerate(block.cells(), 1):
        slot = number if zone.kind == "row" else 0
        x, z, rot_y = _rounded(frame.then(placed.frame).then(Frame(*cell, turn)))
        key = spot_key(zone.name, color, slot)
        yield Spot(key, zone.name, color, slot, x, y, z, rot_y, width, depth, is_turnable(zone), fan=fan)


def _pieces(
    component: SizedComponent, placed: PlacedBlock, color: str, frame: Frame, y: float
) -> Iterator[Piece]:
    for number, (cell, count) in enumerate(zip(placed.block.cells(), component.stack_sizes, strict=True), 1):
        at = _rounded(frame.then(placed.frame).then(Frame(*cell)))
        yield Piece(spot_key(component.name, color, number), component, color, at, y, count)


def _is_printed(placed: PlacedBlock) -> bool:
    return placed.block.labelled and not placed.on_board


def _is_mat(contents: areas.MatContents) -> bool:
    return not contents.loose or not (contents.placed[0].on_board or contents.placed[0].block.is_a("decal"))


def _mat(color: str, frame: Frame, contents: areas.MatContents, settings: TableSettings) -> Mat:
    width, depth = round(contents.box.width, 4), round(contents.box.depth, 4)
    art = MatArt(
        width,
        depth,
        settings.color,
        SEAT_COLORS[color] if color else settings.accent,
        tuple(_print(placed, contents.box.frame) for placed in contents.placed if _is_printed(placed)),
        title="" if color or contents.loose else settings.title,
        owner=color,
        border=not contents.loose,
    )
    return Mat(color, TableBox(_rounded(frame.then(contents.box.frame)), width, depth), art)


def _print(placed: PlacedBlock, mat: Frame) -> PrintedPlace:
    block, box = placed.block, placed.box
    x, y, rotation = _rounded(Frame(*mat.local(box.frame[:2]), box.frame.angle - mat.angle))
    cells = block.cells() if isinstance(block.thing, Zone) else []
    slots = tuple((round(right, 4), round(up - block.footprint().frame.z, 4)) for right, up in cells)
    guests = tuple(
        (label, slots[first][0], slots[first + count - 1][0]) for label, first, count in block.guests
    )
    color = block.override.color
    return PrintedPlace(
        block.thing.label, x, y, box.width, box.depth, rotation, slots, block.size, color, guests
    )
