"""The odds of having drawn something by a given turn."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import comb, nextafter
from typing import NamedTuple

from tts_export.rules.compiled import Rules
from tts_export.rules.program import Code, CompiledStep


class Pace(NamedTuple):
    """The cards seen on turn 1, and on each later turn. `source` says where those numbers come from."""

    hand: int
    draw: int
    source: str


@dataclass(frozen=True, slots=True)
class Odds:
    """`copies` of the `size` cards of `deck` answer `question`. `seen` and `chances` run from turn 1."""

    question: str
    deck: str
    size: int
    copies: int
    at_least: int
    pace: Pace
    seen: tuple[int, ...]
    chances: tuple[float, ...]


_ASSUMED = Pace(5, 1, "assumed, as the rules draw no fixed number from this deck")


def chance(size: int, copies: int, seen: int, at_least: int) -> Fraction:
    """Of at least so many of `copies` among `seen` cards off a shuffled deck: the hypergeometric tail."""
    seen = min(seen, size)
    fewer = range(min(at_least, copies + 1, seen + 1))
    return 1 - Fraction(sum(comb(copies, n) * comb(size - copies, seen - n) for n in fewer), comb(size, seen))


def odds(question: str, deck: str, size: int, copies: int, at_least: int, pace: Pace, turns: int) -> Odds:
    seen = tuple(min(size, pace.hand + pace.draw * turn) for turn in range(turns))
    chances = tuple(_nearest(chance(size, copies, number, at_least)) for number in seen)
    return Odds(question, deck, size, copies, at_least, pace, seen, chances)


def _nearest(exact: Fraction) -> float:
    """A float that is 0 or 1 only if the fraction is."""
    return float(exact) if exact in (0, 1) else min(max(float(exact), nextafter(0, 1)), nextafter(1, 0))


def percent(share: float) -> str:
    """Only what is certain is 100%, and only what is impossible 0%."""
    if share in (0, 1):
        return f"{share:.0%}"
    # A half goes up, as it does on the page.
    return ">99.9%" if share > 0.999 else "<0.1%" if share < 0.001 else f"{share + 1e-9:.1%}"


def pace_of(deck: str, rules: Rules) -> Pace:
    """Count the draws that are certain: of a fixed number, with no condition, and by no card's effect."""
    if (program := rules.program) is None:
        return _ASSUMED
    blocks = program["blocks"]
    hand, draw = _drawn(blocks[program["setup"]], deck), 0
    has_acted = False
    for phase in program["phases"]:
        actions = phase["actions"]
        taken = [
            _count(each.get("count"), each.get("from"), deck) for each in actions if each["kind"] == "draw"
        ]
        # A player who may draw is taken to do so once.
        count = _drawn(blocks.get(phase.get("steps", ""), ()), deck) or sum(taken[:1])
        # What is drawn after the turn's actions is for the next turn.
        hand += count if not has_acted or taken else 0
        draw += count
        has_acted |= bool(actions)
    if hand or draw:
        return Pace(hand, draw, "from the rules")
    for shop in program["shops"]:
        if shop.get("deck") == deck and shop.get("slots"):
            return Pace(shop["slots"], 1, f"the slots of {shop['label']}, with one new card a turn")
    return _ASSUMED


def _unquoted(value: Code | None) -> Code | None:
    return value[1] if isinstance(value, list) and value[:1] == ["quote"] else value


def _drawn(steps: Iterable[CompiledStep], deck: str) -> int:
    certain = (step["args"] for step in steps if step["op"] in ("draw", "deal") and "when" not in step)
    return sum(_count(args.get("count"), args.get("from"), deck) for args in certain)


def _count(count: Code | None, source: Code | None, deck: str) -> int:
    """The cards that one draw takes from this deck, if that is a fixed number."""
    match _unquoted(count), _unquoted(source):
        case int(number), ["zone", name, *_] if name == deck:
            return number
    return 0
