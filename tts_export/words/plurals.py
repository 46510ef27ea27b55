"""Which of a language's forms a number takes.

A rule is a digit for each number from 0, so that Lua needs no formula. Its last digit goes on to 199, and
larger numbers go by their last two digits.
"""

import re
from functools import lru_cache

_NUMBERS = 200
_MOST_EXAMPLES = 4
_FORMULA = re.compile(r"\bplural\s*=([^;]+)")
_MILLIONS = re.compile(r"n != 0 && n % 1000000 == 0 \? (\d) : \d(?=\)?$)")


@lru_cache(maxsize=64)
def rule(language: str, header: str = "") -> str:
    """By a PO file's Plural-Forms, or else as is usual in the language."""
    for formula in _FORMULA.findall(f"{header};{usual_header(language)}"):
        if digits := _digits(formula):
            return digits.rstrip(digits[-1]) + digits[-1]
    return "101"


def form(digits: str, count: int) -> int:
    number = abs(count) if abs(count) < _NUMBERS else 100 + abs(count) % 100
    return int(digits[min(number, len(digits) - 1)])


def without_gaps(digits: str) -> str:
    """A French PO file may have a form for millions alone, which nobody should have to give."""
    used = sorted({*digits})
    return "".join(str(used.index(digit)) for digit in digits)


def examples(digits: str) -> list[int]:
    """A number that takes each form, and 0 only if no other does."""
    numbers = [*range(1, _NUMBERS), 0]
    return [next(it for it in numbers if form(digits, it) == int(digit)) for digit in sorted({*digits})]


def numbers_of(digits: str, index: int) -> str:
    """The first numbers that take a form, such as "2, 3, 4, 22 and so on"; "" if none does."""
    numbers = [str(number) for number in range(_NUMBERS) if form(digits, number) == index]
    return ", ".join(numbers[:_MOST_EXAMPLES]) + " and so on" * (len(numbers) > _MOST_EXAMPLES)


def usual_header(language: str) -> str:
    """A PO file's Plural-Forms. It has no form for whole millions, as French has, since no rule gives one."""
    from babel import UnknownLocaleError
    from babel.messages.plurals import get_plural

    try:
        usual = get_plural(language.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return "nplurals=2; plural=(n != 1);"
    formula, dropped = _MILLIONS.subn(r"\1", usual.plural_expr)
    return f"nplurals={usual.num_plurals - dropped}; plural={formula};"


def _digits(formula: str) -> str:
    import gettext

    try:
        choose = gettext.c2py(formula.strip())
        return "".join(str(min(max(choose(number), 0), 9)) for number in range(_NUMBERS))
    except (ValueError, SyntaxError, ZeroDivisionError):
        return ""
