"""One phrase: the words that it expects, and its effects with their blanks filled in."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from tts_export.model.names import IN_NAME
from tts_export.rules.phrases.words import OTHER_PHRASE, Words, stem
from tts_export.source.node import Node
from tts_export.support.problems import Place

# Steps under each key of a card's `effects`, or under `UNTIMED` if the phrase names no moment.
Effects = dict[str, list[Node]]
UNTIMED = ""
_SHOWN = ("prompt", "text")  # These keys take words, in which a lone "n" is only a letter.
_BRACED = re.compile(rf"\{{({IN_NAME}+)\}}")


@dataclass(frozen=True)
class Placeholder:
    """A number in `numbers`, or else one of `choices`: some words, and what they put into the steps."""

    name: str
    place: Place = field(compare=False)
    numbers: range = range(0)
    choices: tuple[tuple[Words, Node], ...] = field(default=(), compare=False)

    @cached_property
    def choices_by_stem(self) -> dict[str, list[tuple[Words, Node]]]:
        """By that of their first word."""
        found: dict[str, list[tuple[Words, Node]]] = {}
        for choice in self.choices:
            found.setdefault(stem(choice[0][0].text), []).append(choice)
        return found


@dataclass(frozen=True)
class Phrase:
    text: str
    parts: tuple[str | Placeholder, ...]  # A word, `OTHER_PHRASE` or a placeholder.
    effects: Effects

    @property
    def is_lead_in(self) -> bool:
        """Whether it only says when the phrase after it happens."""
        only_at_end = self.parts[-1] == OTHER_PHRASE and OTHER_PHRASE not in self.parts[:-1]
        return only_at_end and UNTIMED not in self.effects

    @property
    def is_ending(self) -> bool:
        """The same for the phrase before it."""
        only_at_start = self.parts[0] == OTHER_PHRASE and OTHER_PHRASE not in self.parts[1:]
        return only_at_start and UNTIMED not in self.effects

    def filled(self, values: Mapping[str, Node], inner: Sequence[list[Node]]) -> Effects:
        """`inner` has the steps for each "...", in order. A single one may be used many times."""
        numbers = [part.name for part in self.parts if isinstance(part, Placeholder) and part.numbers]
        filler = _Filler(values, numbers, inner)
        return {key: filler.items(steps) for key, steps in self.effects.items()}


class _Filler:
    def __init__(self, values: Mapping[str, Node], numbers: list[str], inner: Sequence[list[Node]]) -> None:
        self._values, self._inner, self._used = values, inner, 0
        # A number is also a name in expressions, outside quotes.
        self._bare = numbers and re.compile(rf"""("[^"]*")|(?<![\w.'])({"|".join(numbers)})(?![\w'])""")

    def items(self, nodes: list[Node]) -> list[Node]:
        return [
            new for node in nodes for new in (self._steps() if self._is_gap(node) else [self._node(node)])
        ]

    def _is_gap(self, node: Node) -> bool:
        return node.value == OTHER_PHRASE and bool(self._inner)

    def _steps(self) -> list[Node]:
        self._used += 1
        return self._inner[(self._used - 1) % len(self._inner)]

    def _node(self, node: Node, key: str = "") -> Node:
        if self._is_gap(node):
            return Node(self._steps(), node.place)
        if whole := self._values.get(_only_name(node)):
            return Node(whole.value, node.place)
        if isinstance(node.value, list):
            return Node(self.items(node.value), node.place)
        if isinstance(node.value, dict):
            return Node(dict(self._entries(node.value)), node.place)
        if node.value is None:
            return node
        text = self._text(node.value)
        if self._bare and key not in (*_SHOWN, "say"):
            text = self._bare.sub(lambda match: match[1] or str(self._values[match[2]].value), text)
        return Node(text, node.place)

    def _entries(self, entries: dict[str, Node]) -> Iterator[tuple[str, Node]]:
        for key, item in entries.items():
            keys = self._values.get(_only_name(Node(key, item.place)))
            if keys and isinstance(keys.value, dict):
                yield from keys.value.items()
            else:
                yield self._text(key), self._node(item, key)

    def _text(self, text: str) -> str:
        def value(match: re.Match[str]) -> str:
            found = self._values.get(match[1].casefold())
            return found.value if found and isinstance(found.value, str) else match[0]

        return _BRACED.sub(value, text)


def _only_name(node: Node) -> str:
    """The name in a value that is just {name}, which without quotes YAML takes for an empty key."""
    if isinstance(node.value, dict) and [item.value for item in node.value.values()] == [None]:
        return next(iter(node.value)).casefold()
    match = _BRACED.fullmatch(node.value) if isinstance(node.value, str) else None
    return match[1].casefold() if match else ""


def gaps_in(node: Node) -> int:
    """How often the steps have "..."."""
    if isinstance(node.value, list | dict):
        return sum(map(gaps_in, node.value.values() if isinstance(node.value, dict) else node.value))
    return int(node.value == OTHER_PHRASE)
