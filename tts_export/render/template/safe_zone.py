"""Finding text that a cut, or the card's own shape, could take off."""

import math
from collections.abc import Iterator, Sequence

from tts_export.render.marks import GroupMark, Mark, TextMark
from tts_export.render.template.layer import BUNDLED, Template
from tts_export.render.text import block
from tts_export.support.problems import Problems

Point = tuple[float, float]


def check_safe_zone(
    marks: Sequence[Mark], width: float, height: float, template: Template, problems: Problems
) -> None:
    """The fault is the template's, so it is reported there once, and not for each card."""
    if template.is_bundled:
        return
    for layer, (x, y) in _corners(marks):
        depth = _depth(abs(x - width / 2), abs(y - height / 2), width / 2, height / 2, template.shape)
        if depth < template.safe - 0.05:
            place = next(found for found in template.root.walk() if found.name == layer).place_of("")
            if place.file.startswith(BUNDLED):
                place = template.root.place_of("extends")
            message = (
                f"its text comes within {template.safe:g} mm of the card's edge; move it in, or lower safe"
            )
            problems.warning(place, message, layer)


def _depth(x: float, y: float, across: float, down: float, shape: str) -> float:
    if shape == "round":
        return (1 - math.hypot(x / across, y / down)) * min(across, down)
    if shape in ("hex", "rounded_hex"):
        return min(down - y, ((across - x) * down - y * across / 2) / math.hypot(down, across / 2))
    return min(across - x, down - y)


def _corners(marks: Sequence[Mark]) -> Iterator[tuple[str, Point]]:
    for mark in marks:
        box = mark.box
        if isinstance(mark, TextMark):
            for line in mark.block.lines:
                left, base = box.x + block.indent(line, box.width, mark.align), box.y + line.baseline
                for x in (left, left + line.width):
                    yield mark.layer, (x, base)
                    yield mark.layer, (x, base - 0.7 * line.size)
        elif isinstance(mark, GroupMark):
            middle = complex(box.x + box.width / 2, box.y + box.height / 2)
            turn = complex(math.cos(math.radians(mark.rotate)), math.sin(math.radians(mark.rotate)))
            for layer, point in _corners(mark.marks):
                turned = middle + (complex(*point) - middle) * turn
                yield layer, (turned.real, turned.imag)
