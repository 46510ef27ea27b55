"""The names that a game gives to things: constants, variables, formulas, steps and events."""

import re

from tts_export.model.game import Game
from tts_export.model.names import IN_NAME
from tts_export.rules.kinds import HOLDS, LIST_OF, Typed
from tts_export.rules.names import check_name, declared_members, declared_owner, section
from tts_export.rules.program import Code
from tts_export.rules.reserved import is_reserved
from tts_export.rules.scope import PLAYER_AND_CARD, Definition, Scope, Variable
from tts_export.rules.shapes import NAME, entries, items, typed_text
from tts_export.rules.syntax import LARGEST_NUMBER, ExpressionError, parse
from tts_export.source.node import Node
from tts_export.source.text_file import read_text
from tts_export.support.problems import Problems

_HEADING = re.compile(r"\s*([^\s(]+)\s*\(([^()]*)\)\s*")


def declare_definitions(taken: dict[str, str], scope: Scope) -> None:
    """`taken` has the section of each name so far."""
    names = scope.names
    for name, node, inner in declared_members("constants", scope):
        check_name(name, node, "constants", taken, inner)
        _declare_constant(name, node, inner)
    for name, node, inner in declared_members("variables", scope):
        check_name(name, node, "variables", taken, inner)
        names.variables[name], names.labels[name] = _variable(node), typed_text(node, "label")
    for heading, node, inner in declared_members("formulas", scope):
        name, formula = _definition(heading, node, "query", inner)
        check_name(name, node, "formulas", taken, inner)
        names.formulas[name] = _checked_formula(name, formula, inner)
    for heading, node, inner in declared_members("steps", scope):
        name, definition = _definition(heading, node, "step", inner)
        NAME.compile(Node(name, node.place), "its name", inner)
        if name in names.named_steps:
            inner.error(node.place, "an earlier step has this name; give each its own")
        names.named_steps[name] = definition
    for node in items(section("events", scope)):
        _declare_event(node, scope.about("events"))
    names.words.update(_words_of_cards(names.game), names.phases)
    in_tables = (value for table in names.tables.values() for value in table)
    for value in (*names.options.values(), *names.constants.values(), *in_tables):
        names.words.update(value.choices or ())
    for variable in names.variables.values():
        names.words.update(variable.choices or ())


def _declare_event(node: Node, scope: Scope) -> None:
    name = NAME.compile(node, "an event", scope)
    if is_reserved("event", name) or name in scope.names.own_events:
        scope.error(node.place, f'the name "{name}" is taken; choose another')
    elif name:
        scope.names.own_events.add(name)
        scope.names.events[name] = PLAYER_AND_CARD


def _words_of_cards(game: Game) -> set[str]:
    fields = (field.schema for kind in game.card_types.values() for field in kind.fields.values())
    listed = (str(word) for schema in fields for word in schema.get("items", schema).get("enum", ()))
    return {*listed, *game.card_types, *game.cards, *(tag for c in game.cards.values() for tag in c.tags)}


def _declare_constant(name: str, node: Node, scope: Scope) -> None:
    if isinstance(node.value, dict):
        keys = Node([Node(key, item.place) for key, item in node.value.items()], node.place)
        values = Node(list(node.value.values()), node.place)
        scope.names.tables[name] = _constant(keys, scope), _constant(values, scope)
    else:
        scope.names.constants[name] = _constant(node, scope)


def _constant(node: Node, scope: Scope) -> Typed:
    words = [item.value.strip() for item in items(node) if isinstance(item.value, str)]
    if not words or len(words) < len(items(node)):
        scope.error(node.place, "a constant must be a number, a word, true or false, or a list of those")
        return Typed("any", False)
    is_number = all(re.fullmatch(r"-?[0-9]{1,15}", word) for word in words)
    if is_number and max(abs(int(word)) for word in words) > LARGEST_NUMBER:
        scope.error(node.place, f"this is too large; the largest number is {LARGEST_NUMBER}")
    values = [int(word) if is_number else word for word in words]
    kind = "number" if is_number else "text"
    if isinstance(node.value, list):
        return Typed(LIST_OF[kind], ["items", *values], None if is_number else frozenset(words))
    if words[0] in ("true", "false"):
        return Typed("boolean", words[0] == "true")
    return Typed(kind, values[0])


def compile_constants(scope: Scope) -> dict[str, dict[str, Code]]:
    """For a game's Lua. In an expression, a constant's value is written in."""
    plain = {name: {"value": value.code} for name, value in scope.names.constants.items()}
    tables = scope.names.tables.items()
    return plain | {name: {"keys": keys.code, "value": values.code} for name, (keys, values) in tables}


def _variable(node: Node) -> Variable:
    given = node.value if isinstance(node.value, dict) else {}
    choices = [str(item.value).strip() for item in items(given["choices"])] if "choices" in given else []
    holds = node.value.strip() if isinstance(node.value, str) else typed_text(node, "holds", "text")
    kind = holds if holds in HOLDS else "any"
    return Variable(declared_owner(node), kind, frozenset(choices) or None)


def _definition(heading: str, node: Node, what: str, scope: Scope) -> tuple[str, Definition]:
    """A heading is a name, and perhaps its parameters: `points(card)`."""
    match = _HEADING.fullmatch(heading)
    name, listed = match.groups() if match else (heading, "")
    typed = [each.partition("=") for each in listed.split(",")] if listed.strip() else []
    parameters = tuple(parameter.strip() for parameter, _, _ in typed)
    defaults = {parameter.strip(): default.strip() for parameter, sign, default in typed if sign}
    if defaults and what != "step":
        scope.error(node.place, "only a named step's parameters can have defaults")
    for parameter in parameters:
        NAME.compile(Node(parameter, node.place), "a parameter", scope)
        if parameter in ("when", "as") or parameters.count(parameter) > 1:
            scope.error(node.place, f'the parameter "{parameter}" needs another name')
    if is_reserved(what, name):
        scope.error(node.place, f'"{name}" is built in; choose another name')
    return name, Definition(parameters, node, defaults)


def _checked_formula(name: str, formula: Definition, scope: Scope) -> Definition:
    node = formula.body
    if any(name in kind.fields for kind in scope.names.game.card_types.values()):
        scope.error(node.place, "a card's field has this name too; give each its own")
    try:
        if not isinstance(node.value, str):
            raise ExpressionError('a formula is one expression; if it starts with "[", put it in quotes')
        parse(node.value)
    except ExpressionError as error:
        scope.error(node.place, str(error))
        return formula._replace(body=Node("nothing", node.place))
    return formula


def warn_of_unused_definitions(scope: Scope) -> None:
    """They are checked where they are used, so one that is not used is not checked."""
    scope.names.used.update(_named_outside_the_rules(scope))
    for group in ("formulas", "steps") if not scope.problems.has_errors else ():
        for heading, node in entries(section(group, scope), group, scope).items():
            if (name := heading.partition("(")[0].strip()) not in scope.names.used:
                scope.problems.warning(node.place, "no rule uses this, so it has not been checked", name)


def _named_outside_the_rules(scope: Scope) -> set[str]:
    """The formulas that a deck, a card's text or a template seems to use. They are checked there."""
    game, formulas = scope.names.game, scope.names.formulas
    found = formulas.keys() & game.used_formulas
    if formulas.keys() - scope.names.used - found:
        for path in (game.root / "templates").rglob("*.y*ml"):
            text = read_text(path, path.name, Problems()) or ""
            found.update(formulas.keys() & re.findall(f"{IN_NAME}+", text))
    for _ in formulas:  # Each round finds those that the last ones use.
        found |= formulas.keys() & re.findall(
            f"{IN_NAME}+", " ".join(str(formulas[it].body.value) for it in found)
        )
    return found
