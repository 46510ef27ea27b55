"""Pairs of cards that win more together than each explains alone. See docs/reference/balance-method.md."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from operator import mul
from typing import NamedTuple

from tts_export.balance.simulation.cards import WORTH_FINDING
from tts_export.balance.simulation.estimates import Estimate, around
from tts_export.balance.simulation.regression import fitted_chances, unexplained
from tts_export.balance.simulation.sample import CardSample, Sample

FEWEST_GAMES_FOR_PAIRS = 100
# A strong pair raises the effect of both its cards. So only the cards with the clearest effects are paired,
# and half of the risk of a false alarm is spent on the pairs among the first few.
MOST_PAIRED, _LIKELIEST_CARDS = 30, 4
# What counts as having a card, best first. One that is in a player's deck from the start must be played.
_WAYS = ("taken", "played", "drawn")
# With both cards, with each alone, and with neither.
_FEWEST_PLAYERS = 15
_FEWEST_FOR_A_SPREAD = 30
# Of a longer run only the first so many are used, or the sums would take minutes.
_MOST_PLAYERS = 20_000
_MAD_TO_DEVIATION = 1.4826
_MOST_REPORTED = 6


@dataclass(frozen=True)
class Pair:
    """`synergy` is what having both adds to a player's chance, beyond what each card adds alone.

    `both`, `one` and `neither` are the shares of those players who won.
    """

    cards: tuple[str, str]
    synergy: Estimate
    strong: bool
    both: float
    one: float
    neither: float


@dataclass(frozen=True)
class Pairs:
    """`best` has every strong pair, and after them the nearest to that."""

    compared: int
    best: list[Pair]


class _Card(NamedTuple):
    """Whether each player `had` it. `columns` are that, and having had the chance, as `_Table.weighed`."""

    id: str
    had: bytes
    columns: list[list[float]]


class _Measured(NamedTuple):
    first: _Card
    second: _Card
    value: float
    error: float


class _Table:
    """Lists here have a value for each player, seat by seat in one game after another."""

    def __init__(self, sample: Sample) -> None:
        self._size = len(sample.seats)
        self.games = min(len(sample.with_cards), _MOST_PLAYERS // self._size)
        players = sample.players[: self.games * self._size]
        self.won, self.sittings = [won for won, _ in players], [sitting for _, sitting in players]
        self._has_rivals = any(0 < winners < self._size for winners in self.by_game(self.won))

    def by_game(self, values: Sequence[float]) -> list[float]:
        return list(map(sum, zip(*[iter(values)] * self._size, strict=True)))

    def weighed(self, values: Sequence[float]) -> list[float]:
        """What rivals have counts against a player. If all win or lose together, it counts as their own."""
        others = -1 / (self._size - 1) if self._has_rivals else 1
        totals = (total for total in self.by_game(values) for _ in range(self._size))
        return [own + others * (total - own) for own, total in zip(values, totals, strict=True)]


def pair_report(sample: Sample) -> Pairs:
    table = _Table(sample)
    games, sittings = table.games, table.sittings
    cards = _cards(sample, table) if games >= FEWEST_GAMES_FOR_PAIRS else []
    pairs = [pair for pair in combinations(cards, 2) if _has_enough_players(*pair)]
    if not pairs or len(set(table.won)) < 2:
        return Pairs(0, [])
    columns = [[float(own == sitting) for own in sittings] for sitting in sorted(set(sittings))]
    chances = fitted_chances([*columns, *(column for card in cards for column in card.columns)], table.won)
    misses = [won - chance for won, chance in zip(table.won, chances, strict=True)]
    measured = [each for pair in pairs if (each := _measured(*pair, misses, table))]
    likeliest, widening = {card.id for card in cards[:_LIKELIEST_CARDS]}, _widening(measured)

    def synergy(each: _Measured) -> Estimate:
        if {each.first.id, each.second.id} <= likeliest:
            return around(each.value, each.error, games, math.comb(_LIKELIEST_CARDS, 2))
        return around(each.value, widening * each.error, games, len(measured))

    found = [_pair(each, synergy(each), table.won) for each in measured]
    found.sort(
        key=lambda pair: (
            not pair.strong,
            pair.both <= max(pair.one, pair.neither),
            -pair.synergy.value / (pair.synergy.margin or 1),
        )
    )
    return Pairs(len(found), found[: max(_MOST_REPORTED, sum(pair.strong for pair in found))])


def _cards(sample: Sample, table: _Table) -> list[_Card]:
    """Those with the clearest effects first."""

    def clearness(card: CardSample) -> float:
        effect = card.effects[way] if (way := card.way()) else None
        return effect.value / effect.error if effect and effect.error else 0

    cards: list[_Card] = []
    players = len(table.won)
    for id, card in sorted(sample.cards.items(), key=lambda pair: (-clearness(pair[1]), pair[0])):
        for way in filter(card.measured, _WAYS if len(cards) < MOST_PAIRED else ()):
            had = bytes(card.had["played" if way == "played" else "taken"][:players])
            if min(had.count(True), had.count(False)) >= 2 * _FEWEST_PLAYERS:
                cards.append(_Card(id, had, [table.weighed(had), table.weighed(card.could[way][:players])]))
                break
    return cards


def _has_enough_players(first: _Card, second: _Card) -> bool:
    players = Counter(zip(first.had, second.had, strict=True))
    return len(players) == 4 and min(players.values()) >= _FEWEST_PLAYERS


def _measured(first: _Card, second: _Card, misses: Sequence[float], table: _Table) -> _Measured | None:
    alone = [[1.0] * len(misses), *first.columns, *second.columns]
    both = unexplained(alone, table.weighed(list(map(mul, first.had, second.had))))
    weight, terms = sum(map(mul, both, both)), table.by_game(list(map(mul, both, misses)))
    # If one player's having both says just what the others lack, nothing is left to measure.
    if weight < _FEWEST_PLAYERS / 4 or not any(terms):
        return None
    return _Measured(first, second, sum(terms) / weight, math.hypot(*terms) / weight)


def _widening(measured: Sequence[_Measured]) -> float:
    """Most pairs do nothing together. If they differ more than their errors say, the errors are too small."""
    if len(measured) < _FEWEST_FOR_A_SPREAD:
        return 1
    return max(1, _MAD_TO_DEVIATION * statistics.median(abs(each.value) / each.error for each in measured))


def _pair(measured: _Measured, synergy: Estimate, won: Sequence[bool]) -> Pair:
    results: dict[int, list[bool]] = {2: [], 1: [], 0: []}
    for first, second, result in zip(measured.first.had, measured.second.had, won, strict=True):
        results[first + second].append(result)
    both, one, neither = (round(statistics.fmean(each), 4) for each in results.values())
    # Two bad cards can also be less bad together than apart.
    is_strong = synergy.low > 0 and synergy.value >= WORTH_FINDING and both > max(one, neither)
    return Pair((measured.first.id, measured.second.id), synergy, is_strong, both, one, neither)
