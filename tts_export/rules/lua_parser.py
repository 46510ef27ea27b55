"""Makes a tree of Lua 5.2 that Lua itself has already accepted, so it explains no mistakes.

The parsers that can be installed are either thirty times slower, or native code.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any

# Each token takes with it the spaces and comments that come before.
_TOKEN = re.compile(
    r"""
    (?: \s+ | --\[(?P<comment>=*)\[ .*? \](?P=comment)\] | --[^\r\n]* )*+
    (?: (?P<long> \[(?P<level>=*)\[ (?P<inside>.*?) \](?P=level)\] )
      | (?P<quoted> "(?:[^"\\]|\\.)*+" | '(?:[^'\\]|\\.)*+' )
      | (?P<number> 0[xX](?:[pP][-+]?|[\da-fA-F.])+ | \.?\d(?:[eE][-+]?|[\d.])* )
      | (?P<name> \w+ )
      | (?P<sign> \.{1,3} | [=~<>]= | :: | \S | \Z ) )
    """,
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_BLOCK_ENDS = frozenset({"end", "else", "elseif", "until", ""})
_CONSTANTS = {"nil": "Nil", "true": "TrueExpr", "false": "FalseExpr", "...": "Varargs"}
_UNARY = {"not": "ULNotOp", "-": "UMinusOp", "#": "ULengthOP"}
_UNARY_PRIORITY = 8
# The kind of node, and how tightly the operator holds what is on its left and on its right.
_BINARY = {
    "or": ("OrLoOp", 1, 1),
    "and": ("AndLoOp", 2, 2),
    "<": ("LessThanOp", 3, 3),
    ">": ("GreaterThanOp", 3, 3),
    "<=": ("LessOrEqThanOp", 3, 3),
    ">=": ("GreaterOrEqThanOp", 3, 3),
    "==": ("EqToOp", 3, 3),
    "~=": ("NotEqToOp", 3, 3),
    "..": ("Concat", 5, 4),
    "+": ("AddOp", 6, 6),
    "-": ("SubOp", 6, 6),
    "*": ("MultOp", 7, 7),
    "/": ("FloatDivOp", 7, 7),
    "%": ("ModOp", 7, 7),
    "^": ("ExpoOp", 10, 9),
}


class Node:
    """A statement or expression. Its other attributes depend on its kind.

    `children` are the statements and expressions inside it, without the names that it declares or that are
    not variables. `wrapped` says that it is in brackets.

    For rewriting, some have offsets in the text. An index in an expression has its `start` and `key_start`, a
    function has its `end`, and a named one also has `name_start` and `name_end`.
    """

    wrapped = False

    def __init__(self, kind: str, line: int, children: Iterable[Any] = (), **parts: Any) -> None:
        self.__dict__ = parts
        self.kind, self.line, self.children = kind, line, children


def parse(text: str) -> Node:
    """The file's block. Raises RecursionError if it is nested very deeply."""
    return _Parser(text).block()


class _Parser:
    def __init__(self, text: str) -> None:
        self._tokens = _TOKEN.finditer(text)
        self._text, self._line = text, 1
        self._counted = 0  # Where the present token starts.
        self._next = next(self._tokens)
        self._advance()

    def _advance(self) -> None:
        token = self._token = self._next
        self._next = next(self._tokens, token)
        self._type = token.lastgroup or ""
        self._word = token[self._type]
        start = token.start(self._type)
        self._line += self._text.count("\n", self._counted, start)
        self._counted = start

    def _take(self, word: str) -> bool:
        if found := self._word == word:
            self._advance()
        return found

    def _past(self, node: Node) -> Node:
        """Steps over the word that Lua's grammar requires next, such as `end`."""
        self._advance()
        return node

    def _list(self, item: Callable[[], Node]) -> list[Node]:
        items = [item()]
        while self._take(","):
            items.append(item())
        return items

    def _name(self) -> Node:
        return self._past(Node("Name", self._line, id=self._word))

    def block(self) -> Node:
        line, body = self._line, []
        while self._word not in _BLOCK_ENDS:
            if statement := _STATEMENTS.get(self._word):
                start = self._line
                self._advance()
                body.append(statement(self, start))
            elif not self._take(";"):
                body.append(self._call_or_assignment())
        return Node("Block", line, body, body=body)

    def _call_or_assignment(self) -> Node:
        line, targets = self._line, self._list(self._suffixed)
        if not self._take("="):
            return targets[0]
        values = self._list(self._expression)
        return Node("Assign", line, targets + values, targets=targets, values=values)

    def _if(self, line: int, kind: str = "If") -> Node:
        test, body, at = self._past(self._expression()), self.block(), self._line
        if self._take("elseif"):
            orelse: Node | None = self._if(at, "ElseIf")
        else:
            orelse = self.block() if self._take("else") else None
            self._advance()
        children = (test, body, orelse) if orelse else (test, body)
        return Node(kind, line, children, test=test, body=body, orelse=orelse)

    def _while(self, line: int) -> Node:
        test, body = self._past(self._expression()), self._past(self.block())
        return Node("While", line, (test, body), test=test, body=body)

    def _repeat(self, line: int) -> Node:
        body, test = self._past(self.block()), self._expression()
        return Node("Repeat", line, (body, test), test=test, body=body)

    def _do(self, line: int) -> Node:
        body = self._past(self.block())
        return Node("Do", line, (body,), body=body)

    def _for(self, line: int) -> Node:
        targets = self._list(self._name)
        kind = "Fornum" if self._word == "=" else "Forin"
        self._advance()
        values = self._list(self._expression)
        self._advance()
        body = self._past(self.block())
        return Node(kind, line, (*values, body), targets=targets, iter=values, body=body)

    def _local(self, line: int) -> Node:
        if self._take("function"):
            start = self._counted
            return self._function("LocalFunction", line, name=self._name(), name_start=start)
        targets = self._list(self._name)
        values = self._list(self._expression) if self._take("=") else []
        return Node("LocalAssign", line, values, targets=targets, values=values)

    def _named_function(self, line: int) -> Node:
        start, name = self._counted, self._name()
        while self._take("."):
            name = Node("Index", line, (name,), value=name, idx=self._name(), dotted=True)
        if not self._take(":"):
            return self._function("Function", line, name=name, name_start=start)
        self._advance()
        method = self._function("Method", line, name=name)
        method.children = (name, *method.children)
        return method

    def _function(self, kind: str, line: int, **parts: Any) -> Node:
        name_end = self._token.start()
        self._advance()
        args = [] if self._word == ")" else self._list(self._name)
        self._advance()
        body, end = self.block(), self._token.end()
        return self._past(
            Node(kind, line, (body,), args=args, body=body, name_end=name_end, end=end, **parts)
        )

    def _return(self, line: int) -> Node:
        values = [] if self._word in _BLOCK_ENDS or self._word == ";" else self._list(self._expression)
        return Node("Return", line, values, values=values)

    def _expression(self, above: int = 0) -> Node:
        line = self._line
        if kind := _UNARY.get(self._word):
            self._advance()
            operand = self._expression(_UNARY_PRIORITY)
            left = Node(kind, line, (operand,), operand=operand)
        else:
            left = self._simple()
        while (operator := _BINARY.get(self._word)) and operator[1] > above:
            self._advance()
            right = self._expression(operator[2])
            left = Node(operator[0], line, (left, right), left=left, right=right)
        return left

    def _simple(self) -> Node:
        line, word = self._line, self._word
        if self._type == "number":
            return self._past(Node("Number", line, n=_number(word)))
        if self._type in ("long", "quoted"):
            is_long = self._type == "long"
            raw = self._token["inside"] if is_long else word[1:-1]
            return self._past(Node("String", line, raw=raw, is_long=is_long))
        if word in _CONSTANTS:
            return self._past(Node(_CONSTANTS[word], line))
        if self._take("function"):
            return self._function("AnonymousFunction", line)
        return self._table(line) if self._take("{") else self._suffixed()

    def _table(self, line: int) -> Node:
        fields = []
        while not self._take("}"):
            at, key, bracketed = self._line, None, self._take("[")
            if bracketed:
                key = self._past(self._past(self._expression()))
            elif self._type == "name" and self._next["sign"] == "=":
                key = self._past(self._name())
            value = self._expression()
            children = (key, value) if bracketed else (value,)
            fields.append(Node("Field", at, children, key=key, value=value, between_brackets=bracketed))
            if self._word != "}":
                self._advance()
        return Node("Table", line, fields, fields=fields)

    def _suffixed(self) -> Node:
        line, start = self._line, self._counted
        if self._take("("):
            node = self._past(self._expression())
            node.wrapped = True
        else:
            node = self._name()
        while True:
            place = {"start": start, "key_start": self._counted}
            if self._take("."):
                node = Node("Index", line, (node,), value=node, idx=self._name(), dotted=True, **place)
            elif self._take("["):
                index = self._past(self._expression())
                node = Node("Index", line, (node, index), value=node, idx=index, dotted=False, **place)
            elif self._take(":"):
                method, args = self._name(), self._arguments()
                node = Node("Invoke", line, (node, *args), source=node, func=method, args=args)
            elif self._word in ("(", "{") or self._type in ("long", "quoted"):
                args = self._arguments()
                node = Node("Call", line, (node, *args), func=node, args=args)
            else:
                return node

    def _arguments(self) -> list[Node]:
        if not self._take("("):
            return [self._simple()]
        args = [] if self._word == ")" else self._list(self._expression)
        self._advance()
        return args


_STATEMENTS: dict[str, Callable[[_Parser, int], Node]] = {
    "if": _Parser._if,
    "while": _Parser._while,
    "repeat": _Parser._repeat,
    "do": _Parser._do,
    "for": _Parser._for,
    "local": _Parser._local,
    "function": _Parser._named_function,
    "return": _Parser._return,
    "break": lambda _, line: Node("Break", line),
    "goto": lambda parser, line: parser._past(Node("Goto", line)),
    "::": lambda parser, line: parser._past(parser._past(Node("Label", line))),
}


def _number(word: str) -> float:
    try:
        return float.fromhex(word) if word[1:2] in ("x", "X") else float(word)
    except OverflowError:
        return float("inf")
