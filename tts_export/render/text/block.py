"""Wrapping words into a box, at the largest size that fits. All lengths are millimetres."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from tts_export.render.text.shaping import Shaper
from tts_export.render.text.words import Chunk, Paragraph, Word

_SHRINK = 0.95
_SLACK = 1e-6
_STUB = 0.45
# Where the baseline lies below the middle of a line, in ems: capitals and digits look centred.
_BASELINE = 0.335


class Line(NamedTuple):
    """`baseline` is measured from the top of the block; `last` ends a paragraph."""

    words: list[Word]
    size: float
    width: float
    baseline: float
    rtl: bool
    last: bool

    @property
    def text(self) -> str:
        return "".join(chunk.text for word in self.words for chunk in word.chunks + word.spaces).rstrip()


class TextBlock(NamedTuple):
    lines: list[Line]
    size: float
    width: float
    height: float
    fits: bool = True


def sizes(largest: float, smallest: float) -> Iterator[float]:
    """Few and fixed steps, so that cards share their glyphs and look alike."""
    smallest = min(smallest, largest)
    while largest > smallest * 1.01:
        yield largest
        largest *= _SHRINK
    yield smallest


def wrap(paragraphs: Sequence[Paragraph], size: float, width: float, line_height: float) -> TextBlock:
    lines: list[Line] = []
    top = 0.0
    for paragraph in paragraphs:
        em = size * paragraph.scale
        top += paragraph.lead * size if lines else 0.0
        rows = _rows(paragraph.words, width / em + _SLACK)
        for index, (words, used) in enumerate(rows, 1):
            baseline = top + em * (line_height / 2 + _BASELINE)
            lines.append(Line(words, em, used * em, baseline, paragraph.rtl, index == len(rows)))
            top += em * line_height
    return TextBlock(lines, size, max((line.width for line in lines), default=0.0), top)


def _rows(words: list[Word], limit: float) -> list[tuple[list[Word], float]]:
    rows = []
    start, used, gap = 0, 0.0, 0.0
    for index, (_, width, _, next_gap, hyphen) in enumerate(words):
        if index > start and used + gap + width + (hyphen.shaped.width if hyphen else 0.0) > limit:
            row = words[start:index]
            if dash := row[-1].hyphen:
                row[-1] = Word([*row[-1].chunks, dash], row[-1].width + dash.shaped.width, [], 0.0)
                used += dash.shaped.width
            rows.append((row, used))
            start, used = index, width
        else:
            used += gap + width
        gap = next_gap
    rows.append((words[start:], used))
    return rows


def fit(
    paragraphs: Sequence[Paragraph], width: float, height: float, steps: Sequence[float], line_height: float
) -> TextBlock:
    """The block at the first of the sizes in `steps` that fits, or else at the last."""
    for size in steps:
        block = wrap(paragraphs, size, width, line_height)
        if block.width <= width + 10 * _SLACK * size and block.height <= height + _SLACK:
            return block
    return block._replace(fits=False)


def balance(paragraphs: Sequence[Paragraph], block: TextBlock) -> TextBlock:
    """The same lines, evened out where a paragraph would end in a stub. Centred text needs it."""
    lines: list[Line] = []
    for paragraph in paragraphs:
        own = list(takewhile(lambda line: not line.last, block.lines[len(lines) :]))
        own.append(block.lines[len(lines) + len(own)])
        size, rows = own[0].size, [(line.words, line.width / line.size) for line in own]
        while len(rows) > 1 and rows[-1][1] < _STUB * (widest := max(used for _, used in rows)):
            narrower = _rows(paragraph.words, widest - 0.01)
            if len(narrower) > len(rows) or max(used for _, used in narrower) >= widest:
                break
            rows = narrower
        lines += (
            Line(words, size, used * size, line.baseline, line.rtl, line.last)
            for line, (words, used) in zip(own, rows, strict=True)
        )
    return block._replace(lines=lines, width=max(line.width for line in lines))


def shorten(block: TextBlock, width: float, height: float, line_height: float, shaper: Shaper) -> TextBlock:
    """Keep the lines that fit, and end them with an ellipsis, so that nothing is cut through."""

    def bottom(line: Line) -> float:
        return line.baseline + line.size * (line_height / 2 - _BASELINE)

    lines = [line for line in block.lines if bottom(line) <= height + _SLACK] or block.lines[:1]
    if len(lines) < len(block.lines):
        last = lines[-1]
        run = next(chunk.run for word in last.words for chunk in word.chunks + word.spaces)
        dots = shaper.shape("…", run.face, last.rtl, "")
        words = list(last.words)
        while words and (sum(word.width + word.gap for word in words) + dots.width) * last.size > width:
            words.pop()
        words.append(Word([Chunk("…", dots, run._replace(icon=None), int(last.rtl))], dots.width, [], 0.0))
        used = sum(word.width + word.gap for word in words) * last.size
        lines[-1] = last._replace(words=words, width=used, last=True)
    return TextBlock(lines, block.size, max(line.width for line in lines), bottom(lines[-1]), fits=False)


def indent(line: Line, width: float, align: str) -> float:
    """How far from the box's left edge a line starts."""
    if align == "justify" and not line.last and len(line.words) > 1:
        return 0.0
    start = float(line.rtl)
    share = {"left": 0.0, "center": 0.5, "right": 1.0, "end": 1 - start}.get(align, start)
    return (width - line.width) * share


def place(line: Line, width: float, align: str) -> Iterator[tuple[float, Chunk]]:
    """The chunks that have ink, from left to right, each with its distance from the box's left edge."""
    stretch = 0.0
    if align == "justify" and not line.last and len(line.words) > 1:
        stretch = (width - line.width) / (len(line.words) - 1)
    items: list[tuple[int, float, Chunk | None]] = []
    mixed = False
    for word in line.words:
        for chunk in word.chunks:
            items.append((chunk.level, chunk.shaped.width * line.size, chunk))
            mixed = mixed or chunk.level > 0
        level = word.spaces[0].level if word.spaces else items[-1][0]
        items.append((level, word.gap * line.size + stretch, None))
    items.pop()
    # The bidi algorithm's last step: from the deepest level up, reverse each stretch at least that deep.
    for depth in range(max(item[0] for item in items), 0, -1) if mixed else ():
        groups = groupby([(item[0] >= depth, item) for item in items], lambda pair: pair[0])
        items = [item for deep, group in groups for _, item in list(group)[:: -1 if deep else 1]]
    x = indent(line, width, align)
    for _, advance, inked in items:
        if inked:
            yield x, inked
        x += advance
