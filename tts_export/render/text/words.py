"""Styled text cut into shaped words: the units that a line holds or passes on."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import accumulate, groupby
from typing import NamedTuple

from tts_export.render.art.picture import Picture
from tts_export.render.colors import Color
from tts_export.render.text import scripts
from tts_export.render.text.fonts import Typeface
from tts_export.render.text.shaping import ShapedText, Shaper, clusters

ICON_HEIGHT = 0.94
ICON_MARGIN = 0.06
_SHORT = 24
_ICON = "\ufffc"
_SOFT_HYPHEN = "\xad"
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffc]")


class TextRun(NamedTuple):
    """Text in one style, or an icon."""

    text: str
    face: Typeface
    color: Color
    icon: Picture | None = None


class Chunk(NamedTuple):
    """A part of a word that has one direction, and the style of `run`."""

    text: str
    shaped: ShapedText
    run: TextRun
    level: int


class Word(NamedTuple):
    """`width` and `gap`, the width of the `spaces` after it, are in ems.

    `hyphen` is drawn if a line ends here, after a soft hyphen.
    """

    chunks: list[Chunk]
    width: float
    spaces: list[Chunk]
    gap: float
    hyphen: Chunk | None = None


class Paragraph(NamedTuple):
    """`scale` is its size, and `lead` the space above it, as shares of the block's size."""

    words: list[Word]
    rtl: bool
    scale: float
    lead: float
    missing: tuple[str, ...]  # What no font has.


def paragraphs(
    runs: Iterable[TextRun], shaper: Shaper, scale: float = 1.0, lead: float = 0.0, anywhere: bool = False
) -> list[Paragraph]:
    """Cut at line breaks, then into words; with `anywhere`, very long words may break inside."""
    filled = tuple(run for run in runs if run.text or run.icon)
    # Types, labels and numbers come back on card after card.
    is_short = len(filled) == 1 and len(filled[0].text) < _SHORT
    return (_kept if is_short else _paragraphs)(filled, shaper, scale, lead, anywhere) if filled else []


def _paragraphs(
    runs: tuple[TextRun, ...], shaper: Shaper, scale: float, lead: float, anywhere: bool
) -> list[Paragraph]:
    found: list[Paragraph] = []
    for line in _lines(runs):
        text = "".join(run.text for run in line)
        if text.strip():
            rtl, levels = scripts.levels(text)
            words = _words(line, text, levels, shaper, anywhere)
            missing = [each for word in words for chunk in word.chunks for each in chunk.shaped.missing]
            found.append(Paragraph(words, rtl, scale, lead, tuple(missing)))
            lead = 0.3
        elif found:
            lead = 0.75
    return found


_kept = lru_cache(maxsize=512)(_paragraphs)


def _lines(runs: Iterable[TextRun]) -> Iterator[list[TextRun]]:
    line: list[TextRun] = []
    for run in runs:
        if run.icon:
            line.append(run._replace(text=_ICON))
        elif run.text.isascii() and run.text.isprintable():
            line.append(run)
        else:
            text = re.sub("\r\n?|[\v\u2028\u2029]", "\n", run.text).replace("\t", " ")
            first, *others = unicodedata.normalize("NFC", _CONTROLS.sub("", text)).split("\n")
            line.append(run._replace(text=first))
            for other in others:
                yield line
                line = [run._replace(text=other)]
    yield line


def _words(
    runs: list[TextRun], text: str, levels: list[int] | None, shaper: Shaper, anywhere: bool
) -> list[Word]:
    language = "" if text.isascii() else scripts.language(text, shaper.han_language)
    owners: list[TextRun] = []
    for run in runs:
        owners += [run] * len(run.text)
    shape, plain_word = shaper.shape, _plain_words(shaper)

    def chunk(start: int, end: int) -> Chunk:
        run, level = owners[start], levels[start] if levels else 0
        if run.icon:
            width = ICON_HEIGHT * run.icon.aspect + 2 * ICON_MARGIN
            return Chunk(_ICON, ShapedText(width, ()), run, level)
        part = text[start:end]
        return Chunk(part, shape(part, run.face, level % 2 == 1, language), run, level)

    def cut(start: int, end: int) -> tuple[list[Chunk], float]:
        if start == end:
            return [], 0.0
        if owners[start] is owners[end - 1] and not levels:
            only = chunk(start, end)
            return [only], only.shaped.width
        groups = groupby(range(start, end), lambda at: (id(owners[at]), levels[at] if levels else 0))
        chunks = [chunk(places[0], places[-1] + 1) for places in (list(group) for _, group in groups)]
        return chunks, sum(part.shaped.width for part in chunks)

    words = []
    start = len(text) - len(text.lstrip(" "))
    ends = scripts.breaks(text)
    for end in _inside_long_words(text, ends) if anywhere else ends:
        if end <= start:
            continue
        run = owners[start]
        if run is owners[end - 1] and not (levels or run.icon):
            words.append(plain_word(text[start:end], run.face, run.color, language))
        else:
            middle = start + len(text[start:end].rstrip(" "))
            words.append(Word(*cut(start, middle), *cut(middle, end)))
        if text[end - 1] == _SOFT_HYPHEN and end < len(text):
            last = words[-1].chunks[-1]
            dash = shape("-", last.run.face, last.level % 2 == 1, language)
            words[-1] = words[-1]._replace(hyphen=last._replace(text="-", shaped=dash))
        start = end
    return words


@lru_cache(maxsize=2)
def _plain_words(shaper: Shaper) -> Callable[[str, Typeface, Color, str], Word]:
    """One cache for all would hold the fonts of every edit in a long `preview`."""
    return lru_cache(maxsize=20_000)(partial(_plain_word, shaper))


def _plain_word(shaper: Shaper, text: str, face: Typeface, color: Color, language: str) -> Word:
    """Left to right and in one style, with the spaces after it. Most words are, and come back often."""
    letters = text.rstrip(" ")
    run, spaces, gap = _spaces(text[len(letters) :], face, color, language, shaper)
    if not letters:
        return Word([], 0.0, spaces, gap)
    shaped = shaper.shape(letters, face, False, language)
    return Word([Chunk(letters, shaped, run, 0)], shaped.width, spaces, gap)


@lru_cache(maxsize=256)
def _spaces(
    text: str, face: Typeface, color: Color, language: str, shaper: Shaper
) -> tuple[TextRun, list[Chunk], float]:
    run = TextRun("", face, color)
    if not text:
        return run, [], 0.0
    shaped = shaper.shape(text, face, False, language)
    return run, [Chunk(text, shaped, run, 0)], shaped.width


def _inside_long_words(text: str, ends: Sequence[int]) -> Iterator[int]:
    for start, end in zip([0, *ends], ends, strict=False):
        letters = clusters(text[start:end].rstrip(" "))
        if len(letters) > 12:
            yield from (start + offset for offset in accumulate(map(len, letters[:-1])))
        yield end
