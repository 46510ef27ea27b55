"""A deck's building rules as tables, so that a page can check a list without the engine.

The page only keeps *tallies* of its list, such as how many cards or how many schools it has. Here the engine
evaluates each rule for every value that its tallies can take. What comes of that is a *table*: a plain
value, or a `Lookup` that leads from one tally's value to another table.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from tts_export.model.card import Card, show
from tts_export.model.own_decks import MOST_CARDS
from tts_export.rules.printed import OPERATIONS, load_check, printed_facts
from tts_export.rules.program import Code, CompiledOption, mentions, walk
from tts_export.support.lua_tables import to_lua

# For one rule. It is enough for two counts that are compared with each other.
_MOST_EVALUATIONS = 600_000
_IT: Code = ["var", "it"]
_CARD_NAME: Code = ["names", ["list", ["var", "card"]]]


class Tally(NamedTuple):
    """`weights` go by the cards' places in the pool, and a card that has none is passed over.

    By `kind`, it is the `total` of the weights of all copies, the number of `different` weights, the `most`,
    the `least`, or that of the `first` card. `copies` is that of the card being checked.
    """

    kind: str
    weights: tuple[int | None, ...] = ()


class Lookup(NamedTuple):
    """Each run is the least value of the tally for which a table applies, and that table."""

    tally: int
    runs: list[tuple[int, "Table"]]


Table = Lookup | bool | str


class Case(NamedTuple):
    """Whether a rule holds, and the parts of its refusal. None stands for the card's name."""

    holds: Table
    words: list[Table | None]


class Rule(NamedTuple):
    """For a rule that is tried on each card, `case_of` says which case is whose.

    There is no case if it can't be worked out. `outline` is its refusal for no list or card.
    """

    outline: list[str | None]
    cases: list[Case]
    case_of: list[int] | None = None


class _TooHardError(Exception):
    """Only the table can check this."""


class DeckRules:
    """`deck` is the name that stands for the list. Each option has its default."""

    def __init__(self, deck: str, pool: Sequence[Card], options: Sequence[CompiledOption]) -> None:
        self.tallies: list[Tally] = []
        self._deck, self._defaults = deck, {option["name"]: option["default"] for option in options}
        self._lua, self._evaluator = load_check("printed")
        self._cards = [to_lua(self._lua, {**printed_facts(card, 0), "id": card.id}) for card in pool]
        self._measured: dict[str, Code] = {}
        self._spent = 0

    def rule(self, refusal: Code, condition: Code, of_each: bool) -> Rule:
        parts = refusal[1:] if isinstance(refusal, list) and refusal[0] == "words" else [refusal]
        outline = [part if isinstance(part, str) else None if part == _CARD_NAME else "…" for part in parts]
        whole = self._simplified(["words", condition, *parts])
        self._spent, known = 0, len(self.tallies)
        try:
            if not of_each:
                return Rule(outline, [self._case(whole)])
            cases: dict[str, tuple[int, Case]] = {}
            case_of = []
            for code in (self._for_card(whole, card) for card in self._cards):
                if (key := repr(code)) not in cases:
                    cases[key] = len(cases), self._case(code)
                case_of.append(cases[key][0])
            return Rule(outline, [case for _, case in cases.values()], case_of)
        except _TooHardError:
            self.tallies[known:], self._measured = [], {}
            return Rule(outline, [])

    def _simplified(self, code: Code) -> Code:
        """With its options filled in, and its formulas written out where that is safe."""
        if not isinstance(code, list):
            return code
        if code[0] == "option":
            return self._defaults[str(code[1])]
        code = [self._simplified(part) for part in code]
        if code[0] != "with" or "it" in code[2::2] or mentions(code[2:], "it"):
            return code
        return _substituted(code[1], dict(zip(map(str, code[2::2]), code[3::2], strict=True)))

    def _for_card(self, code: Code, card: Any) -> Code:
        """With all that depends on this card alone worked out. Cards that are alike get the same."""
        if not isinstance(code, list) or code == _CARD_NAME or not mentions(code, "card"):
            return code
        if all(each[1] == "card" for each in walk(code) if each[0] == "var") and _is_printed(code):
            value = self._function(code)(card=card)
            items = [value] if _is_plain(value) else [*value.values()]
            if not all(map(_is_plain, items)):
                raise _TooHardError
            return value if _is_plain(value) else ["items", *items]
        if code[0] == "with" and "card" in code[2::2]:
            return [*code[:2], *(self._for_card(part, card) for part in code[2:])]
        return [self._for_card(part, card) for part in code]

    def _case(self, code: Code) -> Case:
        assert isinstance(code, list)
        return Case(self._test(code[1]), [self._words(part) for part in code[2:]])

    def _words(self, code: Code) -> Table | None:
        try:
            return None if code == _CARD_NAME else self._table(self._with_tallies(code), _in_words)
        except _TooHardError:
            return "…"

    def _test(self, code: Code) -> Table:
        """Each side of an `and` gets its own table, since one for all their tallies would be huge."""
        match code:
            case ["and", left, right]:
                return _then(self._test(left), cache(lambda: self._test(right)), lambda: False)
            case ["or", left, right]:
                return _then(self._test(left), lambda: True, cache(lambda: self._test(right)))
            case ["not", inner]:
                return _then(self._test(inner), lambda: False, lambda: True)
            case ["if", test, yes, no]:
                return _then(self._test(test), cache(lambda: self._test(yes)), cache(lambda: self._test(no)))
        return self._table(self._with_tallies(code), _is_true)

    def _table(self, code: Code, result: Callable[[Any], Table]) -> Table:
        names = [*dict.fromkeys(str(each[1]) for each in walk(code) if each[0] == "var" and each != _IT)]
        if not self._is_fixed(_substituted(code, {name: 0 for name in names if name.startswith("#")})):
            raise _TooHardError
        tallies, evaluate = [int(name[1:]) for name in names if name.startswith("#")], self._function(code)

        def table(left: list[int], known: dict[str, Any]) -> Table:
            if not left:
                return result(evaluate(**known))
            runs: list[tuple[int, Table]] = []
            for number, value in self._values(self.tallies[left[0]]):
                found = table(left[1:], known | {f"#{left[0]}": value})
                if not runs or runs[-1][1] != found:
                    runs.append((number, found))
            return Lookup(left[0], runs) if runs[1:] else runs[0][1]

        return table(tallies, {})

    def _values(self, tally: Tally) -> Iterator[tuple[int, Any]]:
        """Each number that the page can find for it, in order, and what the engine would have there."""
        weights = sorted({0, *filter(None, tally.weights)})
        if tally.kind == "first":
            return ((weight, weight > 0 and self._cards[weight - 1]) for weight in weights)
        numbers = {
            "total": range(MOST_CARDS * weights[0], MOST_CARDS * weights[-1] + 1),
            "different": range(min(len(weights), MOST_CARDS + 1)),
            "copies": range(1, MOST_CARDS + 1),
        }.get(tally.kind, weights)
        return ((number, number) for number in numbers)

    def _with_tallies(self, code: Code) -> Code:
        """With a variable, such as #0, in place of each thing that it measures of the list."""
        if code == ["var", "copies"]:
            return self._variable(Tally("copies"))
        if not isinstance(code, list) or not (mentions(code, self._deck) or mentions(code, "copies")):
            return code
        if (key := repr(code)) not in self._measured:
            if code[0] == "with" and {self._deck, "copies"}.intersection(map(str, code[2::2])):
                raise _TooHardError
            self._measured[key] = self._measure(code) or [*map(self._with_tallies, code)]
        return self._measured[key]

    def _measure(self, code: list[Code]) -> Code | None:
        """A card's weight is what the expression gives for a list of that card alone."""
        is_own, is_fixed = self._is_card_by_card, self._is_fixed
        match code:
            case ["count", ["distinct", cards, key]] if is_own(cards) and is_fixed(key):
                numbers: dict[object, int] = {}
                keys = self._of_each(cards, ["first", ["each", cards, key]])
                if not all(map(_is_plain, keys)):
                    raise _TooHardError
                kinds = (None if key is None else numbers.setdefault(key, len(numbers) + 1) for key in keys)
                return self._variable(Tally("different", tuple(kinds)))
            case ["count" | "sum", cards, *amount] if is_own(cards) and is_fixed(amount):
                return self._weighed("total", cards, code)
            case ["some", cards, fixed] | ["in", fixed, cards] if is_own(cards) and is_fixed(fixed):
                if code[0] == "in" and mentions(fixed, "it"):  # That is the item of a loop round this.
                    raise _TooHardError
                return [">", self._weighed("most", cards, ["if", code, 1, 0]), 0]
            case ["first", ["most" | "least" as kind, cards, ["var", "it"]], 0] if is_own(cards):
                return self._weighed(str(kind), cards, code)
            case ["first", ["take", cards, 1]] | ["first", cards] if is_own(cards) and not _has_each(cards):
                places = (place if has else None for place, has in enumerate(self._of_each(cards, True), 1))
                return self._variable(Tally("first", tuple(places)))
        return None

    def _is_card_by_card(self, code: Code) -> bool:
        """Whether this is a list to which each card of the deck adds at most an item, whatever the others."""
        match code:
            case ["where" | "each", cards, body]:
                return self._is_card_by_card(cards) and self._is_fixed(body)
            case ["list", cards]:
                return self._is_card_by_card(cards)
        return code == ["var", self._deck]

    def _is_fixed(self, code: Code) -> bool:
        """Whether it reads no variable but its item, and those that it gives to its own formulas."""
        if not isinstance(code, list) or code == _IT:
            return True
        if code[:1] == ["with"]:
            code = [_substituted(code[1], dict.fromkeys(map(str, code[2::2]), 0)), *code[3::2]]
            return all(map(self._is_fixed, code))
        return code[:1] != ["var"] and all(map(self._is_fixed, code))

    def _weighed(self, kind: str, cards: Code, code: Code) -> Code:
        weights = self._of_each(cards, code)
        if any(weight and weight % 1 for weight in weights):
            raise _TooHardError
        return self._variable(Tally(kind, tuple(weight and int(weight) for weight in weights)))

    def _of_each(self, cards: Code, code: Code) -> list[Any]:
        """What `code` gives for each card alone; None for one that `cards` leaves out."""
        evaluate = self._function(["if", [">", ["count", cards], 0], code])  # With no "else", it gives None.
        return [evaluate(**{self._deck: self._lua.table(card)}) for card in self._cards]

    def _variable(self, tally: Tally) -> Code:
        if tally not in self.tallies:
            self.tallies.append(tally)
        return ["var", f"#{self.tallies.index(tally)}"]

    def _function(self, code: Code) -> Callable[..., Any]:
        if not _is_printed(code):
            raise _TooHardError
        in_lua = to_lua(self._lua, code)

        def evaluate(**variables: Any) -> Any:
            self._spent += 1
            if self._spent > _MOST_EVALUATIONS:
                raise _TooHardError
            return self._evaluator(in_lua, self._lua.table_from(variables))[0]

        return evaluate


def _substituted(code: Code, values: dict[str, Code]) -> Code:
    if not isinstance(code, list):
        return code
    if code[0] == "var":
        return values.get(str(code[1]), code)
    if code[0] == "with":
        outer = {name: value for name, value in values.items() if name not in code[2::2]}
        return ["with", _substituted(code[1], outer), *(_substituted(part, values) for part in code[2:])]
    return [_substituted(part, values) for part in code]


def _then(test: Table, yes: Callable[[], Table], no: Callable[[], Table]) -> Table:
    if isinstance(test, Lookup):
        return Lookup(test.tally, [(start, _then(table, yes, no)) for start, table in test.runs])
    return yes() if test else no()


def _is_printed(code: Code) -> bool:
    return all(each[0] in OPERATIONS for each in walk(code))


def _has_each(cards: Code) -> bool:
    return isinstance(cards, list) and (cards[0] == "each" or _has_each(cards[1]))


def _is_plain(value: object) -> bool:
    return value is None or isinstance(value, str | int | float)


def _is_true(value: object) -> bool:
    return value is not None and value is not False


def _in_words(value: Any) -> str:
    if not _is_plain(value):
        raise _TooHardError
    return show(value).lower() if isinstance(value, bool) else show(value)
