"""The forms that rules are written in. Each compiles what was typed, and describes itself to editors.

A shape that finds a problem reports it and gives None, so that one run finds them all.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar, cast

from tts_export.model.names import IN_NAME
from tts_export.rules.choices import Choices
from tts_export.rules.expression import compile_expression, compile_text
from tts_export.rules.kinds import ITEM_OF, Typed, convert, fit
from tts_export.rules.lookup import RESERVED
from tts_export.rules.program import Code
from tts_export.rules.scope import DeclaredNames, Scope
from tts_export.rules.syntax import KEYWORDS, LARGEST_NUMBER, ExpressionError
from tts_export.source.node import Node
from tts_export.source.scalars import boolean, whole_number
from tts_export.support.problems import Problems, unknown

Schema = dict[str, Any]
_SCALAR: Schema = {"type": ["string", "number", "boolean"]}
_LONGEST_QUOTED = 240
_Compiled = TypeVar("_Compiled")


class Shape(ABC):
    @abstractmethod
    def compile(self, node: Node, key: str, scope: Scope) -> Any: ...

    @abstractmethod
    def schema(self) -> Schema: ...


class Scalar(Shape):
    """One piece of text, taken as it is unless a subclass reads more into it."""

    def compile(self, node: Node, key: str, scope: Scope) -> Any:
        scope.names.places.setdefault(scope.path, node.place)
        if not isinstance(node.value, str):
            remedy = "give it a value" if node.value is None else "if it is one value, put it in quotes"
            found = "a list" if isinstance(node.value, list) else "a set of keys" if node.value else "empty"
            scope.error(node.place, f"{key} is {found}; {remedy}")
            return None
        try:
            return self.read(node.value.strip(), scope)
        except ExpressionError as error:
            scope.error(node.place, self.complaint(key, node.value.strip(), str(error)))
            return None

    def read(self, text: str, scope: Scope) -> Any:
        return text

    def complaint(self, key: str, text: str, reason: str) -> str:
        return f'{key} is "{text}", but {reason}'

    def schema(self) -> Schema:
        return _SCALAR


@dataclass(frozen=True)
class Whole(Scalar):
    least: int = -LARGEST_NUMBER
    most: int = LARGEST_NUMBER

    def read(self, text: str, scope: Scope) -> int:
        number = whole_number(text)
        if number is None:
            raise ExpressionError("must be a whole number")
        if not self.least <= number <= self.most:
            raise ExpressionError(f"must be from {self.least} to {self.most}")
        return number

    def schema(self) -> Schema:
        return {"type": "integer", "minimum": self.least, "maximum": self.most}


class Flag(Scalar):
    def read(self, text: str, scope: Scope) -> bool:
        value = boolean(text)
        if value is None:
            raise ExpressionError("must be true or false")
        return value

    def schema(self) -> Schema:
        return {"type": "boolean"}


class OneOf(Scalar):
    def __init__(self, *choices: str) -> None:
        self.choices = choices

    def read(self, text: str, scope: Scope) -> str:
        if text not in self.choices:
            raise ExpressionError(f"must be one of: {', '.join(self.choices)}")
        return text

    def schema(self) -> Schema:
        return {"enum": list(self.choices)}


class NewName(Scalar):
    """A name that expressions will use."""

    def read(self, text: str, scope: Scope) -> str:
        if not re.fullmatch(rf"[^\W\d_]{IN_NAME}*", text):
            example = "_".join(re.findall(f"{IN_NAME}+", text.lower())).strip("_0123456789") or "my_name"
            raise ExpressionError(f"must have only letters, digits and underscores, as in {example}")
        if text in KEYWORDS or text in RESERVED - {"player", "card", "target"}:
            raise ExpressionError("expressions already use that word; choose another")
        return text


@dataclass(frozen=True)
class Reference(Scalar):
    """The name of something declared under `section`."""

    what: str
    section: str
    known: Callable[[DeclaredNames], Iterable[str]]

    def read(self, text: str, scope: Scope) -> str:
        known = list(self.known(scope.names))
        if text not in known:
            raise ExpressionError(unknown(self.what, text, known, f'declare it under "{self.section}"'))
        return text

    def complaint(self, key: str, text: str, reason: str) -> str:
        return reason


class Formula(Scalar):
    """An expression of any kind, which keeps its kind for the caller."""

    def compile(self, node: Node, key: str, scope: Scope) -> Any:
        # YAML has taken `[a, b]` for a list of its own.
        if isinstance(node.value, list) and self.takes_a_list(scope):
            typed = [item.value for item in node.value if isinstance(item.value, str)]
            node = Node(f"[{', '.join(typed)}]", node.place) if len(typed) == len(node.value) else node
        return super().compile(node, key, scope)

    def takes_a_list(self, scope: Scope) -> bool:
        return True

    def schema(self) -> Schema:
        return {"type": [*_SCALAR["type"], "array"]}

    def read(self, text: str, scope: Scope) -> Any:
        return self.narrow(compile_expression(text, scope))

    def narrow(self, value: Typed) -> Any:
        return value

    def complaint(self, key: str, text: str, reason: str) -> str:
        start = text if len(text) <= _LONGEST_QUOTED else f"{text[:60]}..."
        return reason if f'"{text}"' in reason else f'{key} is "{start}": {reason}'


class _Value(Formula):
    def narrow(self, value: Typed) -> Code:
        return value.code


class Wanted(Formula):
    """A value for the counter or the variable that is being set."""

    def takes_a_list(self, scope: Scope) -> bool:
        return scope.wanted.kind in ITEM_OF

    def read(self, text: str, scope: Scope) -> Code:
        is_empty_text = not text and scope.wanted.kind == "text"
        return "" if is_empty_text else fit(compile_expression(text, scope), scope.wanted)


@dataclass(frozen=True)
class Expression(Formula):
    kind: str

    def takes_a_list(self, scope: Scope) -> bool:
        return self.kind in ITEM_OF and self.kind != "zone"

    def read(self, text: str, scope: Scope) -> Code:
        is_named = text in scope.variables or text in scope.names.formulas
        if self.kind == "zone" and text.isidentifier() and not is_named:
            ZONE.read(text, scope)
        return self.narrow(compile_expression(text, scope))

    def narrow(self, value: Typed) -> Code:
        return convert(value, self.kind)


@dataclass(frozen=True)
class AtLeast(Formula):
    """A number, which if it is a constant must not be below `least`."""

    least: int

    def compile(self, node: Node, key: str, scope: Scope) -> Any:
        code = NUMBER.compile(node, key, scope)
        if type(code) is int and code < self.least:
            scope.error(node.place, f"{key} is {code}, but must be at least {self.least}")
        return code


@dataclass(frozen=True)
class Words(Formula):
    choices: Choices | None = None

    def compile(self, node: Node, key: str, scope: Scope) -> Any:
        if isinstance(node.value, str) and not self.choices:
            scope.names.shown_texts.setdefault(node.value.strip(), (key, node.place))
        return super().compile(node, key, scope)

    def takes_a_list(self, scope: Scope) -> bool:
        return False

    def read(self, text: str, scope: Scope) -> Code:
        code = compile_text(text, scope)
        return self.choices.check(code) if self.choices else code


@dataclass(frozen=True)
class ListOf(Shape):
    """A list; one item may stand alone."""

    item: Shape

    def compile(self, node: Node, key: str, scope: Scope) -> list[Any]:
        compiled = (self.item.compile(item, key, scope) for item in items(node))
        return [item for item in compiled if item is not None]

    def schema(self) -> Schema:
        return {"anyOf": [self.item.schema(), {"type": "array", "items": self.item.schema()}]}


@dataclass(frozen=True)
class Pairs(Shape):
    """Keys that the designer chooses. They compile to a list of [key, value], which keeps their order."""

    name: Shape
    value: Shape

    def compile(self, node: Node, key: str, scope: Scope) -> list[list[Any]]:
        pairs = [
            [self.name.compile(Node(name, item.place), key, scope), self.value.compile(item, name, inner)]
            for name, item in entries(node, key, scope).items()
            for inner in [scope.inside(name)]
        ]
        return [pair for pair in pairs if None not in pair]

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": self.value.schema()}


@dataclass(frozen=True)
class Key:
    shape: Shape
    about: str
    default: str | None = None  # As a designer would type it.
    required: bool = False
    knows: Mapping[str, str] = field(default_factory=dict)  # Variables in reach of this key alone.
    forgets: str = ""  # A variable that is out of its reach.
    kept: bool = True  # If not, it is checked but left out of the program.


@dataclass(frozen=True)
class FixedKeys(Shape, Generic[_Compiled]):
    """Fixed keys, which compile to a part of the program; the caller adds the rest, such as its name.

    A value that stands alone belongs to the key `short`.
    """

    keys: Mapping[str, Key]
    short: str = ""

    def given(self, node: Node, key: str, scope: Scope) -> dict[str, Node]:
        if self.short and isinstance(node.value, str | list):
            return {self.short: node}
        return entries(node, key, scope)

    def compile(self, node: Node, key: str, scope: Scope) -> _Compiled:
        given = self.given(node, key, scope)
        unknown_keys = {name: unknown("key", name, self.keys) for name in given if name not in self.keys}
        for name, message in unknown_keys.items():
            comma = "text with a comma in it needs quotes around it"
            scope.error(given[name].place, f"{key}: {comma}" if _is_cut(name, given[name]) else message)
        result = {}
        for name, rule in self.keys.items():
            if name in given or rule.default is not None:
                typed = given.get(name, Node(rule.default, node.place))
                inner = scope.without(rule.forgets) if rule.forgets else scope
                value = rule.shape.compile(typed, name, inner.knowing(rule.knows).inside(name))
                if value is not None and rule.kept:
                    result[name] = value
            elif rule.required and not any(f'mean "{name}"' in text for text in unknown_keys.values()):
                scope.error(node.place, f'{key} needs "{name}": {rule.about[0].lower()}{rule.about[1:-1]}')
        # The keys are data, which mypy cannot follow. A test compares each table of them with its type.
        return cast(_Compiled, result)

    def properties(self) -> Schema:
        return {name: {**key.shape.schema(), "description": key.about} for name, key in self.keys.items()}

    def schema(self) -> Schema:
        whole = {"type": ["object", "null"], "properties": self.properties(), "additionalProperties": False}
        return {"anyOf": [whole, self.keys[self.short].shape.schema()]} if self.short else whole


def _is_cut(name: str, node: Node) -> bool:
    return node.value is None and not name.isidentifier()


def items(node: Node) -> list[Node]:
    return node.value if isinstance(node.value, list) else [] if node.value is None else [node]


def entries(node: Node, key: str, scope: Scope) -> dict[str, Node]:
    """The keys of a mapping. Inside `{ }`, YAML cuts `min(a, b)` at its comma; this joins it again."""
    if not isinstance(node.value, dict):
        if node.value is not None:
            scope.error(node.place, f"{key} must be a set of keys, each written as name: value")
        return {}
    whole: dict[str, Node] = {}
    for name, item in node.value.items():
        last = next(reversed(whole), "")
        start = whole[last].value if whole else None
        if item.value is None and isinstance(start, str) and start.count("(") > start.count(")"):
            whole[last] = Node(f"{start}, {name}", whole[last].place)
        else:
            whole[name] = item
    return whole


def typed_text(node: Node | None, key: str, default: str = "") -> str:
    """Peek at one key's text, before the whole is compiled and its problems reported."""
    item = node.value.get(key) if node and isinstance(node.value, dict) else None
    return item.value.strip() if item and isinstance(item.value, str) else default


def typed_value(node: Node | None, scope: Scope) -> Typed | None:
    """Peek at an expression, ahead of the pass that reports its problems."""
    value: Typed | None = node and Formula().compile(node, "", replace(scope, problems=Problems()))
    return value


def kind_of(node: Node | None, scope: Scope, default: str = "any") -> str:
    value = typed_value(node, scope)
    return value.kind if value else default


VALUE = _Value()
TEXT, WORDS, FLAG, NAME = Scalar(), Words(), Flag(), NewName()
NUMBER, CONDITION = Expression("number"), Expression("boolean")
AMOUNT = AtLeast(0)
ZONE = Reference("zone", "zones", lambda names: names.zones)
DECK = Reference("deck", "decks", lambda names: names.game.decks)
SHOP = Reference("shop", "shops", lambda names: names.shops)
COUNTER = Reference("counter", "counters", lambda names: names.counters)
