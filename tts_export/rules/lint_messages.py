"""Checks a game's own messages: their words, and the values that each use gives them."""

import re
from collections.abc import Iterable, Iterator

from tts_export.model.names import IN_NAME
from tts_export.rules.lua_tree import Node, Visit, kind, literal
from tts_export.rules.lua_values import Values

_VALUE = re.compile(rf"\{{([^\W\d_]{IN_NAME}*)\}}")
_PLURAL_FORMS = ("one", "other")


def wording_errors(forms: dict[object, object]) -> Iterator[str]:
    for name in sorted(map(str, forms.keys() - _PLURAL_FORMS)):
        yield f'a message has no form "{name}"; give only "one" and "other"'
    if any(re.search("[{}]", _VALUE.sub("", str(form))) for form in forms.values()):
        yield "braces in a message must hold only the name of a value, as in {player}"


def value_errors(visit: Visit, values: Values) -> Iterator[str]:
    """For a call to a message of the same file, if its words and its values are both written out."""
    call = visit.node
    if kind(call) != "Call" or values.callee(call.func) != "rules.message":
        return
    arguments = values.origin(call.func).args
    given = _fields(call.args[0]) if call.args else {}
    if len(arguments) != 2 or given is None:
        return
    forms = _fields(arguments[1])
    needed = _value_names(forms.values()) | {"count"} if forms else _value_names(arguments[1:])
    for name in sorted(needed - given.keys()):
        yield f'the message "{literal(arguments[0])}" needs "{name}"; add {name} = ... to its values'


def _fields(table: Node) -> dict[str, Node] | None:
    """None unless it is a table in which every key is a plain name."""
    if kind(table) != "Table" or any(field.between_brackets or field.key is None for field in table.fields):
        return None
    return {field.key.id: field.value for field in table.fields}


def _value_names(forms: Iterable[Node]) -> set[str]:
    return {name for form in forms for name in _VALUE.findall(str(literal(form)))}
