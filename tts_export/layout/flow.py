"""Set blocks in centred lines, as words are set in a paragraph."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from tts_export.layout.blocks import Block, PlacedBlock
from tts_export.layout.geometry import Frame, TableBox
from tts_export.rules.compiled import Zone

Line = list[Block]
_BETWEEN_GROUPS = 0.7


def _space(left: Block, right: Block) -> float:
    return _BETWEEN_GROUPS if left.group != right.group else 0


def width_of(blocks: Sequence[Block]) -> float:
    spaces = sum(_space(*pair) for pair in pairwise(blocks))
    return spaces + sum(block.bounds[2] - block.bounds[0] for block in blocks)


def clusters(blocks: Sequence[Block]) -> list[Line]:
    """Group each deck with its discard piles, on its left, and its shops, on its right."""
    groups = {block.name: [block] for block in blocks}
    for block in blocks:
        zone = block.thing
        if isinstance(zone, Zone) and zone.beside != zone.name and zone.beside in groups:
            host = groups[zone.beside]
            at = 0 if zone.kind == "pile" else len(host)
            host[at:at] = groups.pop(zone.name)
    return [
        [replace(block, group=name) for block in group] if len(group) > 1 else group
        for name, group in groups.items()
    ]


def wrap(groups: Sequence[Line], width: float) -> list[Line]:
    """Fill lines in order, splitting only a group that is wider than a whole line."""
    lines: list[Line] = []
    for group in groups:
        for part in [group] if width_of(group) <= width + 0.01 else [[block] for block in group]:
            if lines and width_of(lines[-1] + part) <= width + 0.01:
                lines[-1] = lines[-1] + part
            else:
                lines.append(part)
    return lines


def set_lines(lines: Sequence[Line]) -> tuple[list[PlacedBlock], TableBox]:
    """Stack lines from the farthest to the nearest, centred on the origin, with their labels level."""
    depths = [max(block.bounds[3] - block.bounds[1] for block in line) for line in lines]
    placed = []
    z = sum(depths) / 2
    for line, depth in zip(lines, depths, strict=True):
        x, z = -width_of(line) / 2, z - depth
        for index, block in enumerate(line):
            x += _space(line[index - 1], block) if index else 0
            left, near, right, far = block.bounds
            near -= 0 if block.labelled else (depth - (far - near)) / 2
            placed.append(PlacedBlock(block, Frame(x - left, z - near, block.override.rotation)))
            x += right - left
    return placed, TableBox(Frame(), max(map(width_of, lines), default=0), sum(depths))
