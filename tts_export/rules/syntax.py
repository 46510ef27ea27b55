"""Parse an expression into a tree."""

import re
import unicodedata
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from tts_export.model.names import IN_NAME

KEYWORDS = frozenset({"and", "or", "not", "in", "if", "else", "where"})
LARGEST_NUMBER = 999_999_999
_LONGEST = 200  # Tokens; this also bounds how deep the tree can be.

_TOKEN = re.compile(
    rf"""\s*(?:(?P<number>[0-9]+(?:\.[0-9]+)?)
            |(?P<name>[^\W\d]{IN_NAME}*)
            |(?P<text>"[^"]*"|'[^']*'|“[^”]*”)
            |(?P<symbol>//|[=!<>]=|&&|\|\||\S))""",
    re.VERBOSE,
)
BINDING = {
    "where": 1,
    "if": 2,
    "or": 3,
    "and": 4,
    **dict.fromkeys(("==", "!=", "<", "<=", ">", ">=", "in", "not"), 6),
    **dict.fromkeys("+-", 7),
    **dict.fromkeys(("*", "//", "%"), 8),
}
_NOT, _COMPARISON, _SIGN = 5, 6, 9
_REMEDIES = {
    "/": 'write "//" to divide; the result is rounded down',
    "=": 'write "==" to compare',
    "&&": 'write "and" in place of "&&"',
    "||": 'write "or" in place of "||"',
    "!": 'write "not" in place of "!"',
    '"': "a quotation mark is never closed",
    "'": "a quotation mark is never closed",
}


class ExpressionError(Exception):
    """What is wrong with an expression, in words for its author."""


class Tree(NamedTuple):
    """`kind` is number, text, name, member, call, list or an operator; `text` holds a literal or a name."""

    kind: str
    text: str = ""
    parts: tuple["Tree", ...] = ()


@lru_cache(maxsize=4096)
def parse(source: str) -> Tree:
    found = islice(_TOKEN.finditer(source.strip()), _LONGEST + 1)
    tokens = [Tree(m.lastgroup or "", m[m.lastgroup or 0]) for m in found]
    if len(tokens) > _LONGEST:
        raise ExpressionError(f'it has over {_LONGEST} words and signs; name a part of it under "formulas"')
    parser = _Parser(tokens)
    tree = parser.expression(0)
    parser.expect("")
    return tree


class _Parser:
    def __init__(self, tokens: list[Tree]) -> None:
        self._rest = [Tree("end"), *reversed(tokens)]

    def expression(self, weakest: int) -> Tree:
        left = self._operand()
        while BINDING.get(operator := self._rest[-1].text, 0) > weakest:
            self._rest.pop()
            if operator == "if":
                condition = self.expression(BINDING["if"])
                self.expect("else")
                left = Tree("if", parts=(condition, left, self.expression(BINDING["where"])))
            elif operator == "not":
                self.expect("in")
                left = Tree("not", parts=(Tree("in", parts=(left, self.expression(_COMPARISON))),))
            else:
                left = Tree(operator, parts=(left, self.expression(BINDING[operator])))
            if BINDING[operator] == _COMPARISON == BINDING.get(self._rest[-1].text):
                raise ExpressionError('join two comparisons with "and": 1 < coins and coins < 5')
        return left

    def expect(self, text: str) -> None:
        if self._accept(text):
            return
        error = self._unexpected(f'"{text}"' if text else "an operator such as + or ==")
        found = self._rest[-1].text
        if not text and found.isidentifier() and found not in (*_REMEDIES, "else"):
            raise ExpressionError(f"{error}; if these words are one name or text, put them in quotes")
        raise error

    def _accept(self, text: str) -> bool:
        found = self._rest[-1].text == text
        if found and text:
            self._rest.pop()
        return found

    def _unexpected(self, wanted: str) -> ExpressionError:
        found = self._rest[-1].text
        if not found:
            return ExpressionError(f"it ends where {wanted} should follow")
        return ExpressionError(_REMEDIES.get(found, f'"{found}" stands where {wanted} should'))

    def _operand(self) -> Tree:
        if self._accept("not"):
            return Tree("not", parts=(self.expression(_NOT),))
        if self._accept("-"):
            return Tree("-", parts=(Tree("number", "0"), self.expression(_SIGN)))
        if self._accept("+"):
            return self.expression(_SIGN)
        tree = self._atom()
        while self._accept("."):
            if self._rest[-1].kind != "name":
                raise self._unexpected("a name")
            tree = Tree("member", self._rest.pop().text, (tree,))
        return tree

    def _atom(self) -> Tree:
        if self._accept("("):
            tree = self.expression(0)
            self.expect(")")
            return tree
        if self._accept("["):
            return Tree("list", parts=self._values("]"))
        token = self._rest[-1]
        if token.kind in ("symbol", "end") or token.text in KEYWORDS:
            raise self._unexpected("a number or a name")
        self._rest.pop()
        if token.kind == "number":
            return _number(token.text)
        if token.kind == "text":
            return Tree("text", unicodedata.normalize("NFC", token.text[1:-1]))
        return Tree("call", token.text, self._values(")")) if self._accept("(") else token

    def _values(self, closing: str) -> tuple[Tree, ...]:
        values: list[Tree] = []
        while not self._accept(closing):
            if values and not self._accept(","):
                raise self._unexpected(f'"{closing}"')
            values.append(self.expression(0))
        return tuple(values)


def _number(text: str) -> Tree:
    whole, _, fraction = text.partition(".")
    if fraction.strip("0"):
        raise ExpressionError(f"{text} is not a whole number; for a half, write // 2")
    if len(whole) > len(str(LARGEST_NUMBER)):
        raise ExpressionError(f"{text} is too large; the largest number is {LARGEST_NUMBER}")
    return Tree("number", whole)
