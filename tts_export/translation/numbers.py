"""The numbers in a text, and carrying a changed one over to its translation."""

import re
import unicodedata
from collections.abc import Callable, Hashable
from typing import NamedTuple

# A number in braces is part of an icon's name or of an expression.
_NUMBER = re.compile(r"\{[^{}]*\}|(\d+(?:[.,]\d+)*)(?=[\s*]*(\{[^{}]*\})|)")


class Number(NamedTuple):
    digits: str  # In ASCII, and without the separators, which differ between languages.
    typed: str
    start: int
    icon: str  # The one that follows it, if any.


def numbers_in(text: str) -> list[Number]:
    return [
        Number(
            "".join(str(int(each)) for each in found[1] if each.isdecimal()), found[1], found.start(), icon
        )
        for found in _NUMBER.finditer(text)
        if found[1]
        for icon in [found[2] or ""]
    ]


def without_numbers(text: str) -> str:
    return _NUMBER.sub(lambda found: "\0" if found[1] else found[0], text)


def carried_over(old: str, new: str, translation: str) -> str | None:
    """The translation of `old`, with the numbers of `new`.

    None if anything else has changed, or if it is unsure which of the translation's numbers is which.
    """
    if without_numbers(old) != without_numbers(new):
        return None
    pairs = list(zip(numbers_in(old), numbers_in(new), strict=True))
    ways: tuple[Callable[[Number], Hashable], ...] = (lambda it: it.digits, lambda it: (it.digits, it.icon))
    attempts = (_replaced(translation, pairs, known_by) for known_by in ways)
    return next((text for text in attempts if text is not None), None)


def _replaced(
    text: str, pairs: list[tuple[Number, Number]], known_by: Callable[[Number], Hashable]
) -> str | None:
    present = numbers_in(text)
    changes = {known_by(old): new.typed for old, new in pairs if old.typed != new.typed}
    for key, typed in changes.items():
        alike = [new for old, new in pairs if known_by(old) == key]
        is_one_change = all(new.typed == typed for new in alike)
        if not is_one_change or sum(known_by(number) == key for number in present) != len(alike):
            return None
    for number in reversed(present):
        if known_by(number) in changes:
            written = _written_like(changes[known_by(number)], number.typed)
            if written is None:
                return None
            text = text[: number.start] + written + text[number.start + len(number.typed) :]
    return text


def _written_like(number: str, model: str) -> str | None:
    """In the model's digits, such as Arabic ones. None for 1.5 or 1,000, whose marks vary."""
    zero = ord(model[0]) - unicodedata.decimal(model[0])
    return "".join(chr(zero + int(each)) for each in number) if number.isdecimal() else None
