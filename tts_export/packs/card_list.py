"""A pack's list of cards in YAML, changed without disturbing what its maintainer typed."""

import re
from collections.abc import Callable, Mapping
from itertools import takewhile
from pathlib import Path
from typing import Any

import yaml

from tts_export.model.card import Card
from tts_export.model.card_files import yaml_cards
from tts_export.model.game import Game
from tts_export.model.names import slug
from tts_export.packs.comments import with_comments
from tts_export.source.node import Node
from tts_export.source.schema import as_typed
from tts_export.source.text_file import read_text
from tts_export.source.yaml_file import parse_yaml
from tts_export.support.problems import Place, Problems

# A card's keys as they are typed: every scalar is text.
Values = dict[str, Any]

_TEXT_KEYS = ("id", "name", "author", "text", "flavor")
_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,14}")
_DECIMAL = re.compile(r"-?[0-9]{1,9}\.[0-9]{1,4}")
_ANCHOR = re.compile(r"[:,\[-] *[&*][\w-]+(\s|[,\]}]|$)")
_Base: Any = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


class _Dumper(_Base):  # type: ignore[misc]
    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(
    str, lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" * ("\n" in text))
)


# Our reader takes "null" for a word.
_Dumper.add_representer(type(None), lambda dumper, _: dumper.represent_scalar("tag:yaml.org,2002:null", ""))


def to_yaml(value: Any, flow: bool = False) -> str:
    text: str = yaml.dump(
        value, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10**6, default_flow_style=flow
    )
    return text


def _has_anchor(text: str) -> bool:
    """A card's own "Dawn: *Draw a card*" only looks like one, and must not slow every reading of its pack."""
    if not _ANCHOR.search(text):
        return False
    try:
        tokens = yaml.scan(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        return any(isinstance(token, yaml.AnchorToken | yaml.AliasToken) for token in tokens)
    except yaml.YAMLError:  # Our reader forgives some mistakes that this one does not.
        return True


def unquoted(value: Any) -> Any:
    """Numbers and answers, so that they are written with no quotes."""
    if isinstance(value, dict):
        return {key: item if key in _TEXT_KEYS else unquoted(item) for key, item in value.items()}
    if isinstance(value, list):
        return [unquoted(item) for item in value]
    if isinstance(value, str) and _WHOLE.fullmatch(value):
        return int(value)
    if isinstance(value, str) and _DECIMAL.fullmatch(value) and repr(float(value)) == value:
        return float(value)
    return {"true": True, "false": False}.get(value, value)


def to_node(value: Any, place: Place) -> Node:
    if isinstance(value, dict):
        return Node({str(key): to_node(item, place) for key, item in value.items()}, place)
    if isinstance(value, list | tuple):
        return Node([to_node(item, place) for item in value], place)
    if isinstance(value, bool):
        return Node(str(value).lower(), place)
    return Node(None if value is None else str(value), place)


class CardList:
    """The cards by id. One that is not changed keeps its text, with any comments."""

    def __init__(self, path: Path, name: str, heading: str, problems: Problems) -> None:
        self.cards: dict[str, Values] = {}
        self._texts: dict[str, str] = {}
        self._heading = self._usual_heading = heading
        text = read_text(path, name, problems) if path.exists() else None
        if text is None:
            return
        nodes = yaml_cards(parse_yaml(text, Place(name), problems), problems)
        for node in nodes:
            values = as_typed(node)
            if not isinstance(values, dict):
                problems.error(node.place, 'a card must be a set of keys, such as "name: Lantern"')
            elif (id := str(values.get("id") or slug(str(values.get("name"))))) in self.cards:
                problems.error(node.place, f'the id "{id}" is already used; change one of them')
            else:
                self.cards[id] = values
        if len(nodes) != len(self.cards):
            return
        lines, starts = text.removesuffix("\n").split("\n"), [node.place.line - 1 for node in nodes]
        if not nodes:
            self._heading = with_comments(text, "").rstrip("\n") or heading
        elif all(lines[start].startswith("- ") for start in starts) and not _has_anchor(text):
            self._keep_texts(lines, starts)
        elif "#" in text:  # These cards can't be kept one by one until they are in the usual form.
            lines = with_comments(text, to_yaml(unquoted([*self.cards.values()]))).splitlines()
            self._keep_texts(lines, [at for at, line in enumerate(lines) if line.startswith("- ")])

    @property
    def has_notes(self) -> bool:
        return self._heading not in ("", self._usual_heading)

    def _keep_texts(self, lines: list[str], starts: list[int]) -> None:
        for index, start in enumerate(starts):
            while start and lines[start - 1].startswith("#"):
                start -= 1
            # A comment belongs to the card below it, unless it opens the file.
            starts[index] = start or starts[index]
        self._heading = "\n".join(lines[: starts[0]]).rstrip("\n")
        for id, start, end in zip(self.cards, starts, [*starts[1:], len(lines)], strict=True):
            self._texts[id] = "\n".join(lines[start:end]).rstrip("\n") + "\n"

    def put(self, id: str, values: Values, moved: str = "") -> None:
        """`moved` is the card's text in another list, whose comments come with it."""
        values = {"id": id, **values}
        if self.cards.get(id) != values or "#" in moved:
            self.cards[id] = values
            text = with_comments(self._texts.get(id, ""), to_yaml([unquoted(values)]))
            self._texts[id] = with_comments(moved, text)

    def pop(self, id: str) -> tuple[Values, str]:
        """Take a card out, with its text. Comments that follow it are not about it, and stay."""
        text = self._texts.pop(id, "")
        lines = text.splitlines()
        after = list(takewhile(lambda line: line[:1] in ("", "#"), reversed(lines)))[::-1]
        self._heading = "\n".join(filter(None, (self._heading, *after)))
        return self.cards.pop(id), "".join(f"{line}\n" for line in lines[: len(lines) - len(after)])

    def place(self, positions: Mapping[str, int]) -> None:
        """Move these cards to these positions in the list."""
        order = [id for id in self.cards if id not in positions]
        for id in sorted(positions, key=positions.__getitem__):
            order.insert(positions[id], id)
        self.cards = {id: self.cards[id] for id in order}

    def text(self) -> str:
        cards = (self._texts.get(id) or to_yaml([unquoted(values)]) for id, values in self.cards.items())
        return "\n".join([f"{self._heading}\n", *cards] if self._heading else cards)


def values_of(card: Card, game: Game, is_reverse: bool = False) -> Values:
    """The card as it is written: one form for all the ways of typing it."""
    values: dict[str, Any] = {"name": card.name, "type": card.type if len(game.card_types) > 1 else ""}
    if not is_reverse:
        values |= {"author": card.author, "copies": card.copies if card.copies != 1 else ""}
    fields = game.card_types[card.type].fields
    values |= {
        key: card.shown.get(key, value)
        for key, value in card.fields.items()
        if key in card.places and key in fields
    }
    values |= {"tags": card.tags if "tags" in card.places else "", "text": card.text, "flavor": card.flavor}
    values |= {key: picture for key in ("art", "image", "back") if (picture := getattr(card, key))}
    values["effects"] = as_typed(card.effects) if card.effects else ""
    if card.reverse:
        values["reverse"] = values_of(card.reverse, game, is_reverse=True)
    typed: Values = as_typed(to_node({k: v for k, v in values.items() if v not in ("", ())}, card.place))
    return typed


def map_texts(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {change(key): map_texts(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [map_texts(item, change) for item in value]
    return change(value) if isinstance(value, str) else value
