"""Each stat against the cost, for each type, with the cards that lie far from the rest."""

import statistics
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, combinations, pairwise
from typing import Any, NamedTuple

from tts_export.balance.stats.traits import field_labels, number_of
from tts_export.model.card import Card, CardType
from tts_export.model.game import Game
from tts_export.rules.compiled import Rules

FEWEST_CARDS = 5
_USUAL_NAMES = ("cost", "price", "mana")
_DEVIATIONS = 3
_MAD_TO_DEVIATION = 1.4826
_MOST_SLOPE_POINTS = 400


class Point(NamedTuple):
    id: str
    name: str
    cost: float
    value: float


@dataclass(frozen=True, slots=True)
class Outlier:
    id: str
    name: str
    cost: float
    value: float
    expected: float


@dataclass(frozen=True, slots=True)
class Trend:
    """The usual value is `base + slope * cost`. A card more than `margin` from it is an outlier.

    `type` is empty if the cards are of several types.
    """

    type: str
    type_label: str
    cost_label: str
    label: str
    base: float
    slope: float
    margin: float
    points: tuple[Point, ...]
    outliers: tuple[Outlier, ...]


class _Group(NamedTuple):
    """Cards to compare, each with its cost, and the labels of their other fields."""

    type: str
    title: str
    cost_label: str
    labels: Mapping[str, str]
    costs: list[tuple[Card, float]]


def cost_field(kind: CardType, rules: Rules) -> str | None:
    """The field that a shop's price reads, or else one with a usual name."""
    prices = [shop.get("price") for shop in rules.shops]
    by_folded = {name.casefold(): name for name in kind.fields}
    named = [by_folded[name] for name in _USUAL_NAMES if name in by_folded]
    priced = [name for name in _fields_in(prices) if name in kind.fields]
    return next(iter([name for name in named if name in priced] + priced + named), None)


def _fields_in(compiled: Any) -> Iterator[str]:
    if isinstance(compiled, list) and compiled[:2] == ["field", ["var", "card"]]:
        yield compiled[2]
    elif isinstance(compiled, list | dict):
        for part in compiled.values() if isinstance(compiled, dict) else compiled:
            yield from _fields_in(part)


def _fixed_prices(game: Game, rules: Rules) -> dict[str, float]:
    """By id, the least that a card costs in a shop that asks one plain number for all of its deck."""
    prices: dict[str, float] = {}
    for shop in rules.shops:
        amount = shop.get("price", {}).get("amount")
        if isinstance(amount, int) and (deck := game.decks.get(shop.get("deck"))):
            prices |= {card.id: min(amount, prices.get(card.id, amount)) for card in deck.cards}
    return prices


def _groups(cards: Sequence[Card], game: Game, rules: Rules, cost: str | None) -> Iterator[_Group]:
    fixed, others = _fixed_prices(game, rules), []
    for kind in game.card_types.values():
        own = [card for card in cards if card.type == kind.name]
        if field := cost if cost in kind.fields else cost_field(kind, rules):
            costs = [(card, price) for card in own if (price := number_of(card, field)) is not None]
            labels = {name: each.label for name, each in kind.fields.items()}
            yield _Group(kind.name, kind.label, labels.pop(field), labels, costs)
        else:
            others += [(card, fixed[card.id]) for card in own if card.id in fixed]
    # Such shops are tiers, and a type seldom spans two, so the types are compared together.
    yield _Group("", "Sold at a fixed price", "Price", field_labels(game), others)


def card_costs(game: Game, rules: Rules) -> dict[str, tuple[str, float]]:
    """By id, the label and the amount of each card's cost, if it has one."""
    groups = _groups([*game.cards.values()], game, rules, None)
    return {card.id: (group.cost_label, cost) for group in groups for card, cost in group.costs}


def trends(cards: Sequence[Card], game: Game, rules: Rules, cost: str | None) -> Iterator[Trend]:
    for group in _groups(cards, game, rules, cost):
        for label, fields in _compared(group).items():
            points = _points(group, fields)
            if len(points) >= FEWEST_CARDS and len({point.cost for point in points}) > 1:
                yield _trend(group, label, points)


def strays(
    new: Sequence[Card], known: Sequence[Card], game: Game, rules: Rules
) -> Iterator[tuple[Trend, Outlier]]:
    """The `new` cards that are twice as far from the trends of the `known` as an outlier need be.

    They don't shape the trends, so a flood of strong cards can't pass for the usual. Cards that have no cost
    are compared with the others of their type, and their trend has no `cost_label`.
    """
    priced = card_costs(game, rules)

    def groups(cards: Sequence[Card]) -> Iterator[_Group]:
        yield from _groups(cards, game, rules, None)
        for kind in game.card_types.values():
            free = [(card, 0.0) for card in cards if card.type == kind.name and card.id not in priced]
            yield _Group(
                kind.name, kind.label, "", {name: it.label for name, it in kind.fields.items()}, free
            )

    for usual, group in zip(groups(known), groups(new), strict=True):
        for label, fields in _compared(usual).items() if group.costs else ():
            if len(points := _points(usual, fields)) >= FEWEST_CARDS:
                trend = _trend(usual, label, points)
                for point in _points(group, fields):
                    expected = trend.base + trend.slope * point.cost
                    if abs(point.value - expected) > 2 * trend.margin:
                        yield trend, Outlier(*point, expected)


def _compared(group: _Group) -> dict[str, list[str]]:
    """The fields that are added up for each trend, by its label."""
    compared = {label: [name] for name, label in group.labels.items()}
    # Stats are traded against each other, so a cost buys their total. Rare ones are left out of it.
    counts = {name: len(_points(group, [name])) for name in group.labels}
    most = max(counts.values(), default=0)
    if len(usual := [name for name, count in counts.items() if count > most / 2]) > 1:
        compared[" + ".join(group.labels[name] for name in usual)] = usual
    return compared


def _points(group: _Group, fields: Sequence[str]) -> tuple[Point, ...]:
    points = []
    for card, cost in group.costs:
        numbers = [number for name in fields if (number := number_of(card, name)) is not None]
        if len(numbers) == len(fields):
            points.append(Point(card.id, card.name, cost, round(sum(numbers), 9)))
    return tuple(points)


def _trend(group: _Group, label: str, points: tuple[Point, ...]) -> Trend:
    """A Theil-Sen line. It is made of medians, so an outlier can't pull it closer and hide."""
    slope = _median_slope(Counter((point.cost, point.value) for point in points))
    base = statistics.median(point.value - slope * point.cost for point in points)
    gaps = [abs(point.value - base - slope * point.cost) for point in points]
    # With most cards right on the line, being one step off it is no news.
    values = sorted({point.value for point in points})
    whole = all(value == int(value) for value in values)
    step = 1.0 if whole else min((b - a for a, b in pairwise(values)), default=0.0)
    margin = max(_DEVIATIONS * _MAD_TO_DEVIATION * statistics.median(gaps), 1.5 * step)
    far = sorted(
        (pair for pair in zip(gaps, points, strict=True) if pair[0] > margin + 1e-9), key=lambda p: -p[0]
    )
    outliers = tuple(Outlier(*point, base + slope * point.cost) for _, point in far)
    return Trend(group.type, group.title, group.cost_label, label, base, slope, margin, points, outliers)


def _median_slope(places: Mapping[tuple[float, float], int]) -> float:
    ordered = sorted(places)
    # An even sample keeps the pairs few. The last point makes sure of two different costs.
    sample = {*ordered[:: 1 + len(ordered) // _MOST_SLOPE_POINTS], ordered[-1]}
    slopes = sorted(
        ((b[1] - a[1]) / (b[0] - a[0]), places[a] * places[b])
        for a, b in combinations(sample, 2)
        if a[0] != b[0]
    )
    if not slopes:
        return 0.0
    totals = [*accumulate(weight for _, weight in slopes)]
    middle = bisect_left(totals, totals[-1] / 2), bisect_right(totals, totals[-1] / 2)
    return statistics.fmean(slopes[at][0] for at in middle)
