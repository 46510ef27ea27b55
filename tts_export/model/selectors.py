"""Pick a deck's cards: by id, type, tag or the value of a field."""

from collections.abc import Iterable, Mapping, Set

from tts_export.model.card import Card, CardType, Field
from tts_export.model.card_index import CardIndex, value_key
from tts_export.model.names import slug
from tts_export.source.constraints import Schema
from tts_export.source.grid import fold
from tts_export.source.node import Node, items
from tts_export.source.schema import convert
from tts_export.support.problems import Problems, unknown

_RANGE = {"properties": {"min": {"type": "number"}, "max": {"type": "number"}}, "additionalProperties": False}


class Selector:
    """If not `complete`, some cards could not be read, so an id or tag that no card has may yet be right.

    Mistakes go to `problems`, which a caller may replace between decks.
    """

    def __init__(
        self, cards: Mapping[str, Card], types: Mapping[str, CardType], complete: bool, problems: Problems
    ) -> None:
        self.problems = problems
        self._index = CardIndex(cards)
        self._cards = cards
        self._types = types
        self._folded_types = {fold(name): name for name in types}
        self._complete = complete
        self._fields: dict[str, list[Field]] = {}
        for field in (field for kind in types.values() for field in kind.fields.values()):
            self._fields.setdefault(field.name, []).append(field)

    def select(self, node: Node, deck: str) -> Set[str]:
        """The ids of the cards that match any item of a list, or every key of a mapping."""
        if isinstance(node.value, list):
            return _union(self.select(item, deck) for item in node.value)
        if isinstance(node.value, dict):
            matches = [self._match(key, item, deck) for key, item in node.value.items() if key != "not"]
            smallest, *others = sorted(matches, key=len) or [self._index.ids]
            unwanted = self.select(node.value["not"], deck) if "not" in node.value else set()
            return {card for card in smallest if card not in unwanted and all(card in s for s in others)}
        if node.value == "all":
            return self._index.ids
        if node.value in self._types and node.value not in self._cards:
            message = f'"{node.value}" is a type, not an id; write {{type: {node.value}}}'
            self.problems.error(node.place, message, deck)
            return set()
        return self._match("id", node, deck)

    def _match(self, key: str, node: Node, deck: str) -> Set[str]:
        if node.value is None:
            self.problems.error(node.place, f"{key} is blank; give the value that the cards must have", deck)
            return set()
        if key in self._fields:
            return self._by_field(key, node, deck)
        if key not in ("type", "tag", "id"):
            known = ["type", "tag", "id", "not", *self._fields]
            self.problems.error(node.place, unknown("key", key, known, "use type, tag, id or a field"), deck)
            return set()
        names = convert(node, {"items": {"type": "string"}}, self.problems, deck, name=key) or []
        if key == "id":
            return self._by_id(names, node, deck)
        if key == "type":
            self._check_known("type", names, self._folded_types, node, deck)
        elif self._complete:
            self._check_known("tag", names, self._index.tags, node, deck)
        groups = self._index.by_type if key == "type" else self._index.by_tag
        return _union(groups.get(fold(name), set()) for name in names)

    def _check_known(
        self, what: str, names: list[str], by_folded: Mapping[str, str], node: Node, deck: str
    ) -> None:
        for name in names:
            if fold(name) not in by_folded:
                self.problems.error(
                    node.place, unknown(what, name, by_folded.values(), "no card has it"), deck
                )

    def _by_id(self, ids: list[str], node: Node, deck: str) -> set[str]:
        for typed in ids:
            if typed not in self._cards and self._complete:
                known = [slug(typed)] if slug(typed) in self._cards else self._cards
                self.problems.error(node.place, unknown("id", typed, known, "no card has it"), deck)
        return {typed for typed in ids if typed in self._cards}

    def _by_field(self, key: str, node: Node, deck: str) -> Set[str]:
        if isinstance(node.value, dict):
            limits = convert(node, _RANGE, self.problems, deck, name=key)
            return self._index.between(key, limits.get("min", -float("inf")), limits.get("max", float("inf")))
        # Types may declare the same field differently, and a value needs to suit only one of them.
        either = {"anyOf": [_one_value(field) for field in self._fields[key]]}
        wanted = (convert(item, either, self.problems, deck, name=key) for item in items(node))
        return _union(self._index.by_value.get(value_key(key, value), set()) for value in wanted)


def _one_value(field: Field) -> Schema:
    schema: Schema = field.schema.get("items", field.schema)
    return schema


def _union(groups: Iterable[Set[str]]) -> Set[str]:
    """A group that stands alone is not copied, as it may hold most of the game's cards."""
    listed = list(groups)
    return listed[0] if len(listed) == 1 else set[str]().union(*listed)
