"""The functions of expressions. lua/engine/rules/ evaluates them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from tts_export.rules.kinds import (
    ITEM_OF,
    KINDS,
    LIST_OF,
    Typed,
    as_item,
    as_list,
    blank_code,
    check_comparable,
    convert,
)
from tts_export.rules.program import Code, zone_named
from tts_export.rules.scope import Scope
from tts_export.rules.syntax import ExpressionError, Tree
from tts_export.source.node import entries
from tts_export.support.problems import unknown


@dataclass(frozen=True)
class Call:
    """A function's name and its values, which are checked as they are asked for."""

    name: str
    parts: tuple[Tree, ...]
    scope: Scope
    check: Callable[[Tree, Scope], Typed]

    def has(self, index: int) -> bool:
        return index < len(self.parts)

    def value(self, index: int) -> Typed:
        return self.check(self.parts[index], self.scope)

    def number(self, index: int) -> Code:
        return convert(self.value(index), "number")

    def each(self) -> tuple[Typed, Typed]:
        """The first value as a list, and the second, in which `it` is each item. It is `it` if left out."""
        listed = as_list(self.value(0))
        inner = self.scope.knowing({"it": ITEM_OF[listed.kind]})
        return listed, self.check(self.parts[1] if self.has(1) else Tree("name", "it"), inner)


def _count(call: Call) -> Typed:
    if call.has(1):
        listed, test = call.each()
        if call.name == "any":
            return Typed("boolean", ["some", listed.code, convert(test, "boolean")])
        size: Code = ["count", ["where", listed.code, convert(test, "boolean")]]
    elif (value := call.value(0)).kind == "zone" and not value.kept:
        size = ["size", value.code]
    else:
        size = ["count", as_list(value).code]
    return Typed("number", size) if call.name == "count" else Typed("boolean", [">", size, 0])


def _all(call: Call) -> Typed:
    listed, test = call.each()
    return Typed("boolean", ["not", ["some", listed.code, ["not", convert(test, "boolean")]]])


def _one_of(listed: Typed, code: Code) -> Typed:
    item = ITEM_OF[listed.kind]
    nothing = blank_code(item)
    return Typed(item, ["first", code] if nothing is False else ["first", code, nothing], listed.choices)


def _top(call: Call) -> Typed:
    value = call.value(0)
    listed = as_list(value)
    many = call.number(1) if call.has(1) else 1
    if type(many) is int and many < 0:
        end = "back" if call.name == "last" else "front"
        raise ExpressionError(f"{call.name} counts from the {end}, so its number cannot be negative")
    if call.name == "last":
        code: Code = ["reversed", ["take", ["reversed", listed.code], many]]
    elif value.kind == "zone" and not value.kept:
        code = ["cards", value.code, many]
    else:
        code = ["take", listed.code, many]
    return listed._replace(code=code) if call.has(1) else _one_of(listed, code)


def _item(call: Call) -> Typed:
    listed = as_list(call.value(0))
    return _one_of(listed, ["from", listed.code, call.number(1)])


def _position(call: Call) -> Typed:
    item, listed = call.value(0), as_list(call.value(1))
    check_comparable(item, listed._replace(kind=ITEM_OF[listed.kind]))
    return Typed("number", ["position", item.code, listed.code])


def _measured(call: Call) -> tuple[Typed, Code]:
    listed, amount = call.each()
    if not call.has(1) and listed.kind != "numbers":
        raise ExpressionError(f"{call.name} is written like {FUNCTIONS[call.name].example}")
    return listed, convert(amount, "number")


def _measure(call: Call) -> Typed:
    listed, amount = _measured(call)
    code: Code = [call.name, listed.code, amount]
    return Typed("number", code) if call.name == "sum" else listed._replace(code=code)


def _extreme(call: Call) -> Typed:
    first = call.value(0)
    if first.kind in ITEM_OF:
        listed, amount = _measured(call)
        best = "most" if call.name == "max" else "least"
        return Typed("number", ["first", [best, ["each", listed.code, amount], ["var", "it"]], 0])
    if not call.has(1):
        raise ExpressionError(f"{call.name} is written like {FUNCTIONS[call.name].example}")
    return Typed("number", [call.name, convert(first, "number"), call.number(1)])


def _each(call: Call) -> Typed:
    listed, value = call.each()
    item = as_item(value)
    return Typed(LIST_OF[item.kind], ["each", listed.code, item.code], item.choices)


def _reversed(call: Call) -> Typed:
    listed = as_list(call.value(0))
    return listed._replace(code=["reversed", listed.code])


def _keyed(call: Call) -> tuple[Typed, Code]:
    listed, key = call.each()
    if key.kind in ITEM_OF:
        raise ExpressionError(f"{call.name} is written like {FUNCTIONS[call.name].example}")
    return listed, key.code


def _distinct(call: Call) -> Typed:
    listed, key = _keyed(call)
    return listed._replace(code=["distinct", listed.code, key])


def _groups(listed: Typed, code: Code) -> Typed:
    if listed.kind not in LIST_OF:
        raise ExpressionError(f"only cards and players make groups, and this is {KINDS[listed.kind]}")
    return Typed(LIST_OF[listed.kind], code)


def _alike(call: Call) -> Typed:
    listed, key = _keyed(call)
    return _groups(listed, [call.name, listed.code, key, *([call.number(2)] if call.has(2) else [])])


def _counted(call: Call) -> Typed:
    listed, amount = _measured(call)
    return _groups(listed, [call.name, listed.code, amount, call.number(2)])


def _combinations(call: Call) -> Typed:
    listed = as_list(call.value(0))
    return _groups(listed, ["sets", listed.code, True, call.number(1)])


def _votes(call: Call) -> Typed:
    value = call.value(0)
    if value.kind not in ("text", "player"):
        raise ExpressionError(f"votes is written like {FUNCTIONS['votes'].example}")
    return Typed("number", ["votes", value.code])


def _sold_out(call: Call) -> Typed:
    shop, game = call.value(0), call.scope.names.game
    if "pile_size" not in entries(entries(game.sections.get("shops")).get(zone_named(shop.code))):
        raise ExpressionError('sold_out takes a shop that has a "pile_size"')
    return Typed("texts", ["sold_out", shop.code], frozenset(game.cards))


def _quantity(call: Call) -> Typed:
    """The counter is only named, so it needs no owner."""
    counter, known = call.parts[1], call.scope.names.counters
    if counter.kind != "name":
        raise ExpressionError(f"quantity is written like {FUNCTIONS['quantity'].example}")
    if counter.text not in known:
        raise ExpressionError(unknown("counter", counter.text, known, 'declare it under "counters"'))
    return Typed("text", ["quantity", call.number(0), counter.text])


def _printed(call: Call) -> Typed:
    value = call.value(0)
    return Typed(value.kind, ["with", value.code, "_printed", True], value.choices)


class Function(NamedTuple):
    compile: Callable[[Call], Typed]
    sizes: tuple[int, ...]  # How many values it takes.
    example: str


FUNCTIONS = {
    "count": Function(_count, (1, 2), "count(hand)"),
    "any": Function(_count, (1, 2), "any(hand where it.cost > 2)"),
    "all": Function(_all, (2,), "all(hand, it.cost > 2)"),
    "top": Function(_top, (1, 2), "top(deck) or top(deck, 3)"),
    "first": Function(_top, (1, 2), "first(others)"),
    "last": Function(_top, (1, 2), "last(others)"),
    "item": Function(_item, (2,), "item(others, 2)"),
    "position": Function(_position, (2,), "position(card, row)"),
    "sum": Function(_measure, (1, 2), "sum(hand, it.points)"),
    "most": Function(_measure, (2,), "most(players, it.score)"),
    "least": Function(_measure, (2,), "least(players, it.score)"),
    "sorted": Function(_measure, (1, 2), "sorted(hand, it.cost)"),
    "min": Function(_extreme, (1, 2), "min(coins, 5) or min(hand, it.cost)"),
    "max": Function(_extreme, (1, 2), "max(coins, 0) or max(hand, it.cost)"),
    "abs": Function(lambda call: Typed("number", ["abs", call.number(0)]), (1,), "abs(coins - 5)"),
    "range": Function(
        lambda call: Typed("numbers", ["range", call.number(0), call.number(1)]), (2,), "range(1, 5)"
    ),
    "each": Function(_each, (2,), "each(hand, it.suit)"),
    "reversed": Function(_reversed, (1,), "reversed(row)"),
    "distinct": Function(_distinct, (1, 2), "distinct(hand, it.suit)"),
    "group": Function(_alike, (2,), "group(hand, it.rank)"),
    "sets": Function(_alike, (3,), "sets(hand, it.rank, 2)"),
    "runs": Function(_counted, (3,), "runs(hand, it.number, 3)"),
    "sums": Function(_counted, (3,), "sums(hand, it.value, 15)"),
    "sold_out": Function(_sold_out, (1,), "sold_out(supply)"),
    "combinations": Function(_combinations, (2,), "combinations(hand, 5)"),
    "printed": Function(_printed, (1,), "printed(card.cost)"),
    "quantity": Function(_quantity, (2,), "quantity(bid, coins)"),
    "votes": Function(_votes, (1,), 'votes("Yes") or votes(player)'),
}
