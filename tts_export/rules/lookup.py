"""Resolve the names in an expression: `coins`, `target.hand`, `card.cost`."""

from tts_export.model.card import Field
from tts_export.rules.program import Code
from tts_export.rules.scope import KINDS, Scope, Typed
from tts_export.rules.syntax import ExpressionError
from tts_export.support.problems import unknown

_CONSTANTS = {
    "true": Typed("boolean", True),
    "false": Typed("boolean", False),
    "nothing": Typed("any", False),
    "round": Typed("number", ["round"]),
    "refused": Typed("text", ["refused"]),
    "players": Typed("players", ["players"]),
    "active": Typed("player", ["active"]),
}
_OF_A_PLAYER = {"others": "players", "next": "player", "previous": "player"}
_WHERE_A_CARD_IS = {"owner": "player", "zone": "text", "slot": "number"}
FIELD_KINDS = {"integer": "number", "stat": "stat", "boolean": "boolean", "string": "text", "array": "texts"}
_BLANK: dict[str, Code] = {"number": 0, "stat": 0, "boolean": False, "text": "", "texts": ["list"], "any": 0}
_OUT_OF_REACH = {
    "player": 'no player is acting here; to do this for everyone, put it under "for_each: players"',
    "card": "no card is being played or bought here; name one, as in top(discard)",
    "it": '"it" stands for each item only after "where", or inside sum, most or least',
    "target": 'there is no "target" here; give the action a "target"',
}

RESERVED = frozenset({*_CONSTANTS, *_OF_A_PLAYER, *_OUT_OF_REACH, "phase", "options", "actor", "subject"})


def name(text: str, scope: Scope) -> Typed:
    names = scope.names
    if text in scope.variables:
        return Typed(scope.variables[text], ["var", text])
    if text in _CONSTANTS:
        return _CONSTANTS[text]
    if text == "phase":
        return Typed("text", ["phase"], frozenset(names.phases))
    if names.counters.get(text) == "game":
        return Typed("number", ["counter", text])
    if names.zones.get(text) is False:
        return Typed("zone", ["zone", text])
    if text in names.counters or text in names.zones or text in _OF_A_PLAYER:
        owner = names.counters.get(text, "player")
        if owner not in scope.variables:
            raise ExpressionError(f'"{text}" belongs to a {owner}, but {_OUT_OF_REACH[owner]}')
        return member(name(owner, scope), text, scope)
    raise ExpressionError(_OUT_OF_REACH.get(text) or _unknown_name(text, scope))


def _unknown_name(text: str, scope: Scope) -> str:
    names = scope.names
    if text in names.options:
        return f'"{text}" is an option; write options.{text}'
    if _declared(text, scope):
        return f'"{text}" is a field of a card; write card.{text}, or it.{text} after "where"'
    known = [*scope.variables, *names.counters, *names.zones, *_CONSTANTS, *_OF_A_PLAYER, "phase"]
    return unknown("name", text, known, 'declare it under "counters" or "zones", or put text in quotes')


def option(text: str, scope: Scope) -> Typed:
    if text not in scope.names.options:
        raise ExpressionError(unknown("option", text, scope.names.options, 'declare it under "options"'))
    return scope.names.options[text]


def member(owner: Typed, text: str, scope: Scope) -> Typed:
    if scope.names.counters.get(text) == owner.kind:
        return Typed("number", ["counter", text, owner.code])
    if owner.kind == "card":
        return _of_a_card(owner, text, scope)
    if owner.kind != "player":
        remedy = "; for its first card, write top(...)" if owner.kind in ("zone", "cards") else ""
        raise ExpressionError(f'{KINDS[owner.kind]} has no "{text}"{remedy}')
    if scope.names.zones.get(text):
        return Typed("zone", ["zone", text, owner.code])
    if text in _OF_A_PLAYER:
        return Typed(_OF_A_PLAYER[text], [text, owner.code])
    known = [*_owned_counters("player", scope), *(zone for zone, own in scope.names.zones.items() if own)]
    raise ExpressionError(unknown("counter or zone of a player", text, [*known, *_OF_A_PLAYER]))


def _owned_counters(per: str, scope: Scope) -> list[str]:
    return [counter for counter, owner in scope.names.counters.items() if owner == per]


def _declared(text: str, scope: Scope) -> list[Field]:
    return [kind.fields[text] for kind in scope.names.game.card_types.values() if text in kind.fields]


def _of_a_card(card: Typed, text: str, scope: Scope) -> Typed:
    game = scope.names.game
    if fields := _declared(text, scope):
        return _field(card, fields)
    if text in _WHERE_A_CARD_IS:
        choices = frozenset(scope.names.zones) if text == "zone" else None
        return Typed(_WHERE_A_CARD_IS[text], ["where_is", card.code, text], choices)
    if text == "tags":
        return Typed("texts", ["about", card.code, text, _BLANK["texts"]])
    if text in ("id", "name", "type"):
        choices = {"id": frozenset(game.cards), "type": frozenset(game.card_types)}.get(text)
        return Typed("text", ["about", card.code, text, ""], choices)
    known = [name for kind in game.card_types.values() for name in kind.fields]
    known += [*_owned_counters("card", scope), "id", "name", "type", "tags", *_WHERE_A_CARD_IS]
    raise ExpressionError(unknown("field", text, known, 'declare it in a card type\'s "fields"'))


def _field(card: Typed, fields: list[Field]) -> Typed:
    text = fields[0].name
    if any(field.kind not in FIELD_KINDS for field in fields):
        raise ExpressionError(f'"{text}" may hold fractions, but rules use whole numbers; make it an integer')
    kinds = {FIELD_KINDS[field.kind] for field in fields}
    kind = kinds.pop() if len(kinds) == 1 else "stat" if kinds == {"number", "stat"} else "any"
    listed = [field.schema.get("items", field.schema).get("enum") for field in fields]
    choices = frozenset(str(value) for enum in listed for value in enum) if all(listed) else None
    return Typed(kind, ["field", card.code, text, _BLANK[kind]], choices if "text" in kind else None)
