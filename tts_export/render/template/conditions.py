"""A layer's `if`: tests of a card's values, joined by `and` and `or`."""

import operator
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from tts_export.model.card import Value
from tts_export.source import scalars

_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_TEST = re.compile(
    r"""\s*(not\s+)?(\w+|\{[^{}]+\})"""
    r"""(?:\s*(==|!=|<=|>=|<|>|(?<=\s)has\s)\s*("[^"]*"|'[^']*'|[^\s"'=<>]+))?"""
    r"""(?:\s+(and|or)\s+(?=\S)|\s*$)"""
)
_number = lru_cache(maxsize=256)(scalars.number)


class Test(NamedTuple):
    negated: bool
    name: str
    sign: str
    other: str

    @property
    def is_order(self) -> bool:
        return self.sign in _ORDER


# True if all the tests of any one group are.
Condition = tuple[tuple[Test, ...], ...]


def parse(text: str) -> Condition | None:
    groups: list[list[Test]] = [[]]
    done = 0
    while match := _TEST.match(text, done):
        negated, name, sign, other, joiner = match.groups("")
        test = Test(bool(negated), name.strip("{}"), sign.strip(), other.strip("\"'"))
        if test.sign in _ORDER and scalars.number(test.other) is None:
            return None
        groups[-1].append(test)
        if not joiner:
            return tuple(map(tuple, groups))
        if joiner == "or":
            groups.append([])
        done = match.end()
    return None


def holds(condition: Condition, values: Mapping[str, Value]) -> bool:
    return any(
        all(_passes(test, values.get(test.name)) != test.negated for test in group) for group in condition
    )


def is_set(value: Value | None) -> bool:
    """Zero is a value like any other: a card that costs 0 still shows its cost."""
    return value is not None and value is not False and value not in ("", ())


def same(value: Value | None, text: str) -> bool:
    if isinstance(value, bool):
        return value == scalars.boolean(text)
    if isinstance(value, int | float):
        return value == _number(text)
    return str(value or "").casefold() == text.casefold()


def _passes(test: Test, value: Value | None) -> bool:
    if not test.sign:
        return is_set(value)
    if test.sign in _ORDER:
        if isinstance(value, bool) or not isinstance(value, int | float):
            return False
        return bool(_ORDER[test.sign](value, _number(test.other) or 0))
    items = value if isinstance(value, tuple) else (value,)
    return any(same(item, test.other) for item in items) != (test.sign == "!=")
