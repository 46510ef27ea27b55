"""Card text: **bold**, *italic*, {icon}, keywords and line breaks. Anything else is literal."""

import re
from collections.abc import Container, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from tts_export.model.keywords import LETTER, find_keywords

_STARS = re.compile(r"\*+")
_ICON = re.compile(r"\{([^{}\s*]+)\}")
_READABLE = re.compile(r"[^\s*/+,.-]")  # Without one of these, */* is a creature's stats.
_BETWEEN_TERMS = rf"(?<={LETTER}|[)\]}}%])\*+(?={LETTER}|[(\[{{]|[-+]\d)"  # Slow to compile.
# A star between terms of which one is a number or a lone capital: 2*X, X*cost.
_TIMES = re.compile(r"(?<=\d)\*(?=[\w(])|(?<=[\w)])\*(?=\d)|(?<=\b[A-Z])\*(?=\w)|(?<=\w)\*(?=[A-Z]\b)")
# A footnote's mark, or a stat: "2*." and "1+*/3".
_TRAILING = re.compile(r"\*[/,;:)]|(?<=\S)\*(?:[!?]|\.(?!\.))")
_PART_OF_WORD = re.compile(r"[^\W\d]{2,}")
_SPACE = re.compile(r"\s")


class Span(NamedTuple):
    """A run of one style, which may hold newlines.

    `keyword` and `icon` are declared names, or empty. An icon's `text` is as typed: "{fire}".
    """

    text: str
    bold: bool = False
    italic: bool = False
    keyword: str = ""
    icon: str = ""


def parse(
    text: str,
    keywords: Iterable[str] = (),
    icons: Container[str] = (),
    name: str = "",
    is_rules: bool = False,
) -> tuple[Span, ...]:
    """Split text into spans. `name` is its card's, and `is_rules` says that it is that card's `text`."""
    shown = frozenset(icon for icon in _ICON.findall(text.replace("*", "")) if icon in icons)
    return _parse(text, tuple(keywords), shown, name, is_rules)


# The rules, the picture and each copy's tooltip all read the same text.
@lru_cache(maxsize=4096)
def _parse(
    text: str, keywords: tuple[str, ...], icons: frozenset[str], name: str, is_rules: bool
) -> tuple[Span, ...]:
    runs = list(_emphasis(text.replace("\\n", "\n")))
    whole = "".join(run for run, _, _ in runs)
    # Each with its keyword or its icon. Nothing in braces is a keyword.
    marks = [(*match.span(), "", match[1]) for match in _ICON.finditer(whole) if match[1] in icons]
    if keywords:
        masked = _ICON.sub(lambda match: "}" * len(match[0]), whole)
        marks += [(*found, "") for found in find_keywords(masked, keywords, name, is_rules)]
    marks.sort(reverse=True)
    spans, done = [], 0
    for run, bold, italic in runs:
        end = done + len(run)
        while done < end:
            start, stop, keyword, icon = marks[-1] if marks else (end, end, "", "")
            if done < start:
                stop, keyword, icon = start, "", ""
            elif stop <= end:
                marks.pop()
            spans.append(Span(whole[done : min(stop, end)], bold, italic, keyword, icon * (done == start)))
            done = min(stop, end)
    return tuple(spans)


def keywords_in(text: str, keywords: Iterable[str], name: str) -> list[str]:
    """The keywords in the rules text of the card called `name`."""
    return [*dict.fromkeys(span.keyword for span in parse(text, keywords, (), name, True) if span.keyword)]


def plain(text: str) -> str:
    """The text without bold or italic. Icons stay as typed."""
    return "".join(run for run, _, _ in _emphasis(text.replace("\\n", "\n")))


def icon_names(text: str) -> list[str]:
    """Every name in braces, whether or not there is such an icon."""
    return _ICON.findall(text)


def has_unclosed_bold(text: str) -> bool:
    return "**" in text and bool(re.search(r"(?<![\w*])\*\*\w|\w\*\*(?![\w*])", plain(text)))


def _emphasis(text: str) -> Iterator[tuple[str, bool, bool]]:
    """Runs of text, each with whether it is bold and whether it is italic."""
    on = {1: False, 2: False}
    done = 0
    for position, width in sorted(_paired_stars(text)):
        if position > done:
            yield text[done:position], on[2], on[1]
        on[width] = not on[width]
        done = position + width
    if done < len(text):
        yield text[done:], False, False


def _paired_stars(text: str) -> Iterator[tuple[int, int]]:
    """The position and width of each * and ** that has a partner."""
    opened: dict[int, int] = {}
    for match in _STARS.finditer(text):
        start, end = match.span()
        before, after = text[start - 1 : start] or " ", text[end : end + 1] or " "
        if end - start > 3 or (end - start == 1 and before.isdigit() and after.isdigit()):
            continue  # A row of stars, or a multiplication.
        can_open = not after.isspace() and not (end - start == 1 and _is_sign(text, start))
        for width in (2, 1):
            fits = end - start in (width, 3) and width in opened and not before.isspace()
            if fits and _encloses(text, opened[width], start, width):
                yield opened.pop(width), width
                yield start, width
                start += width
        if start < end and can_open:
            if end - start >= 2:
                opened[2] = start
            if end - start != 2:
                opened[1] = end - 1


def _is_sign(text: str, position: int) -> bool:
    return bool(_TIMES.match(text, position) or _TRAILING.match(text, position))


def _encloses(text: str, first: int, last: int, width: int) -> bool:
    """Whether the stars at these two positions are emphasis, and not arithmetic or a censored word."""
    between = re.compile(_BETWEEN_TERMS)
    if between.match(text, first) and between.match(text, last):
        return bool(_PART_OF_WORD.fullmatch(text, first + width, last))  # As in un*believ*able.
    if width == 2:
        return True
    is_times = _TIMES.match(text, last) and _SPACE.search(text, first, last)
    return not is_times and bool(_READABLE.search(text, first, last))
