"""Values that are known at build time, and can never work where they stand."""

from collections.abc import Mapping

from tts_export.rules.program import Code, zone_named
from tts_export.rules.scope import Scope
from tts_export.source.node import Node

Args = Mapping[str, Code]
Given = Mapping[str, Node]
# Operations that give some of the items of their first operand.
_PICKING = ("cards", "list", "first", "take", "where", "most", "least", "without")


def _source(code: Code | None) -> str:
    """The one zone that some cards are sure to be in, or nothing."""
    while isinstance(code, list) and code[0] in _PICKING and code[1:]:
        code = code[1]
    return zone_named(code)


def check_in_row(args: Args, given: Given, scope: Scope) -> None:
    zone = _source(args.get("cards"))
    if zone == "hand" or zone in scope.names.piles:
        message = f'this works only on cards in a row, and "{zone}" is not one'
        scope.error(given["cards"].place, f'{message}; move them to a zone with "slots" first')


def check_move(args: Args, given: Given, scope: Scope) -> None:
    zone, slot = zone_named(args.get("to")), args.get("slot")
    if not zone:
        return
    slots = scope.names.slots.get(zone)
    if "position" in args and zone not in scope.names.piles:
        scope.error(
            given["position"].place, f'only a pile has ends, and "{zone}" is not one; remove position'
        )
    if "slot" in args and (zone == "hand" or zone in scope.names.piles):
        scope.error(given["slot"].place, f'only a row has slots, and "{zone}" is not one; remove slot')
    elif slots and type(slot) is int and slot > slots:
        scope.error(given["slot"].place, f'slot is {slot}, but the last slot of "{zone}" is {slots}')


def check_range(args: Mapping[str, object], given: Given, scope: Scope) -> None:
    """Also for a counter, whose bounds have the same keys as `choose_number`'s."""
    least, most = args.get("min"), args.get("max")
    if type(least) is int and type(most) is int and least > most:
        remedy = "swap them" if "min" in given else "give a min too"
        message = f"min is {least}, which is more than max, {most}; {remedy}"
        scope.error(given["max"].place, message)


def check_options(args: Args, given: Given, scope: Scope) -> None:
    if "options" in given and not given["options"].value:
        scope.error(given["options"].place, "options is empty; list what there is to choose among")
