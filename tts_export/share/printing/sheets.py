"""Where each card lies on the front of a sheet of paper, in millimetres. The paper is always upright."""

import math
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from tts_export.render.formats import Format
from tts_export.render.marks import Rect
from tts_export.share.printing.printout import PrintedItem

Size = tuple[float, float]
PAPERS: dict[str, Size] = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
# A quarter of an inch: home printers reach that far, and nine poker cards still fit on Letter.
MARGIN = 6.35
# Parts of a large card leave room for their marks and their label.
_PART_MARGIN = 14.0
_SLACK = 1e-6


class Slot(NamedTuple):
    """`cut` is what the scissors take: all of `card`, or a part of one that is larger than the paper.

    A card that `is_turned` has its top to the right, which sets a landscape card upright.
    """

    entry: PrintedItem
    card: Rect
    cut: Rect
    is_turned: bool


class Sheet(NamedTuple):
    """Its cards have one size and one bleed. `part` says which part of a large card it holds."""

    format: Format
    slots: list[Slot]
    part: str = ""


def lay_out(entries: Sequence[PrintedItem], paper: Size) -> list[Sheet]:
    """Each size starts a sheet, so that every cut can run right across."""
    by_size: dict[tuple[float, float, float], list[PrintedItem]] = {}
    for entry in entries:
        format = entry.item.front.format
        by_size.setdefault((format.width, format.height, format.bleed), []).extend(
            [entry] * entry.item.copies
        )
    sheets: list[Sheet] = []
    for copies in by_size.values():
        format = copies[0].item.front.format
        boxes, is_turned = grid(format, paper)
        if not boxes:
            sheets += (sheet for entry in copies for sheet in _parts(entry, format, paper))
            continue
        for start in range(0, len(copies), len(boxes)):
            pairs = zip(copies[start : start + len(boxes)], boxes, strict=False)
            sheets.append(Sheet(format, [Slot(entry, box, box, is_turned) for entry, box in pairs]))
    return sheets


def grid(format: Format, paper: Size) -> tuple[list[Rect], bool]:
    """The places for cards, along the rows, and whether the cards are turned so that more of them fit."""
    upright = _boxes((format.width, format.height), format.bleed, paper)
    turned = _boxes((format.height, format.width), format.bleed, paper)
    return (turned, True) if len(turned) > len(upright) else (upright, False)


def _boxes(size: Size, bleed: float, paper: Size) -> list[Rect]:
    def starts(side: float, room: float) -> list[float]:
        step = side + 2 * bleed
        count = math.floor((room - 2 * MARGIN) / step + _SLACK)
        return [(room - count * step) / 2 + bleed + number * step for number in range(count)]

    return [Rect(x, y, *size) for y, x in product(starts(size[1], paper[1]), starts(size[0], paper[0]))]


def _parts(entry: PrintedItem, format: Format, paper: Size) -> Iterator[Sheet]:
    """Equal parts, as few as can be. Each has the bleed all round, which overlaps its neighbours."""

    def counts(size: Size) -> list[int]:
        rooms = (room - 2 * (_PART_MARGIN + format.bleed) for room in paper)
        return [math.ceil(side / room - _SLACK) for side, room in zip(size, rooms, strict=True)]

    upright = format.width, format.height
    is_turned = math.prod(counts(upright[::-1])) < math.prod(counts(upright))
    size = upright[::-1] if is_turned else upright
    columns, rows = counts(size)
    width, height = size[0] / columns, size[1] / rows
    cut = Rect((paper[0] - width) / 2, (paper[1] - height) / 2, width, height)
    for row, column in product(range(rows), range(columns)):
        card = Rect(cut.x - column * width, cut.y - row * height, *size)
        part = f"row {row + 1} of {rows}, column {column + 1} of {columns}"
        yield Sheet(format, [Slot(entry, card, cut, is_turned)], part)


def behind(sheet: Sheet, paper: Size, offset: Size) -> Sheet:
    """The same places as seen from the back, once the paper is turned over on its long edge."""

    def mirrored(box: Rect) -> Rect:
        return box._replace(x=paper[0] - box.x - box.width + offset[0], y=box.y + offset[1])

    return sheet._replace(
        slots=[slot._replace(card=mirrored(slot.card), cut=mirrored(slot.cut)) for slot in sheet.slots]
    )
