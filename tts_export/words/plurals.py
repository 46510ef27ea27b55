"""Which of a language's forms a number takes.

A rule is a digit for each number from 0, so that Lua needs no formula. Its last digit goes on to 199, and
larger numbers go by their last two digits.
"""

import re
from functools import lru_cache

_NUMBERS = 200


@lru_cache(maxsize=64)
def rule(language: str, header: str = "") -> str:
    """By a PO file's Plural-Forms, or else as is usual in the language."""
    for formula in (*re.findall(r"\bplural\s*=([^;]+)", header), _usual(language)):
        if digits := _digits(formula):
            return digits.rstrip(digits[-1]) + digits[-1]
    return "101"


def form(digits: str, count: int) -> int:
    number = abs(count) if abs(count) < _NUMBERS else 100 + abs(count) % 100
    return int(digits[min(number, len(digits) - 1)])


def without_gaps(digits: str) -> str:
    """French has a form for millions alone, which nobody should have to give."""
    used = sorted({*digits})
    return "".join(str(used.index(digit)) for digit in digits)


def examples(digits: str) -> list[int]:
    """A number that takes each form, and 0 only if no other does."""
    numbers = [*range(1, _NUMBERS), 0]
    return [next(it for it in numbers if form(digits, it) == int(digit)) for digit in sorted({*digits})]


def _usual(language: str) -> str:
    from babel import UnknownLocaleError
    from babel.messages.plurals import get_plural

    try:
        return get_plural(language.replace("-", "_")).plural_expr
    except (UnknownLocaleError, ValueError):
        return ""


def _digits(formula: str) -> str:
    import gettext

    try:
        choose = gettext.c2py(formula.strip())
        return "".join(str(min(max(choose(number), 0), 9)) for number in range(_NUMBERS))
    except (ValueError, SyntaxError, ZeroDivisionError):
        return ""
