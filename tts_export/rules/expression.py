"""Check the kinds in an expression, and compile it to nested lists that the engine evaluates."""

import re
from collections.abc import Mapping
from dataclasses import replace

from tts_export.rules import lookup
from tts_export.rules.functions import FUNCTIONS, Call
from tts_export.rules.kinds import (
    ITEM_OF,
    KINDS,
    LIST_OF,
    Typed,
    as_item,
    as_list,
    blank_code,
    check_choice,
    check_comparable,
    common_kind,
    convert,
)
from tts_export.rules.program import Code, walk
from tts_export.rules.scope import Scope
from tts_export.rules.syntax import ExpressionError, Tree, parse
from tts_export.support.problems import Place, unknown

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
# A formula is written out wherever it is used, so formulas that use each other can grow without end.
_MOST_OPERATIONS = 2000
_DEEPEST_FORMULAS = 8
# Lua can't load tables that nest 200 deep, and the steps round an expression nest too.
_DEEPEST = 150


def compile_expression(source: str, scope: Scope) -> Typed:
    value = check_tree(parse(source), scope)
    _check_depth(value.code)
    return value


def _check_depth(code: Code) -> None:
    level = [code]
    for _ in range(_DEEPEST):
        if not (level := [part for each in level if isinstance(each, list) for part in each]):
            return
    raise ExpressionError('with its formulas it is too large; work out a part with a "let" step')


def compile_text(source: str, scope: Scope) -> Code:
    """Compile words for the players, in which `{...}` shows the value of an expression."""
    pieces = PLACEHOLDER.split(source)
    if len(pieces) == 1:
        return source
    return ["words", *(_shown(piece, scope) if i % 2 else piece for i, piece in enumerate(pieces))]


def _shown(source: str, scope: Scope) -> Code:
    return shown(compile_expression(source, scope))


def shown(value: Typed) -> Code:
    if value.kind.endswith("_groups"):
        raise ExpressionError("groups cannot be shown; show count(...), or each group in a for_each")
    if value.kind in ("card", "cards", "zone"):
        return ["names", convert(value, "cards")]
    return value.code


def check_tree(tree: Tree, scope: Scope) -> Typed:
    match tree:
        case Tree("number", text):
            return Typed("number", int(text))
        case Tree("text", text):
            return Typed("text", text)
        case Tree("name", text):
            is_formula = text in scope.names.formulas and text not in scope.variables
            return _formula(text, [], {}, scope) if is_formula else lookup.name(text, scope)
        case Tree("member"):
            return _member(tree, scope)
        case Tree("call"):
            return _call(tree, scope)
        case Tree("where", _, parts):
            listed, test = Call("where", parts, scope, check_tree).each()
            return listed._replace(code=["where", listed.code, convert(test, "boolean")])
    operands = [check_tree(part, scope) for part in tree.parts]
    if tree.kind == "list":
        return _list(operands)
    if tree.kind in ("//", "%"):  # The path is for naming a rule that divides by zero.
        return Typed("number", [tree.kind, *(convert(each, "number") for each in operands), scope.path])
    return _operate(tree.kind, operands)


def _member(tree: Tree, scope: Scope) -> Typed:
    if tree.parts[0] == Tree("name", "options"):
        return lookup.option(tree.text, scope)
    owner = check_tree(tree.parts[0], scope)
    if tree.text in scope.names.formulas and owner.kind in ("card", "player"):
        return _formula(tree.text, [], {owner.kind: owner}, scope)
    return lookup.member(owner, tree.text, scope)


def _list(values: list[Typed]) -> Typed:
    if not values:
        return Typed("any", False)
    items = [as_item(value) for value in values if value.code is not False] or [Typed("card", False)]
    if other := next((item for item in items if item.kind != items[0].kind), None):
        raise ExpressionError(f"a list cannot hold both {KINDS[items[0].kind]} and {KINDS[other.kind]}")
    return Typed(LIST_OF[items[0].kind], ["items", *(item.code for item in items)])


def _operate(operator: str, operands: list[Typed]) -> Typed:
    def over(kind: str) -> list[Code]:
        return [operator, *(convert(operand, kind) for operand in operands)]

    if operator in ("and", "or", "not"):
        return Typed("boolean", over("boolean"))
    if operator in ("<", "<=", ">", ">="):
        return Typed("boolean", over("number"))
    if operator in ("==", "!="):
        return _compare(operator, *operands)
    if operator == "in":
        item, listed = operands[0], as_list(operands[1])
        check_comparable(item, listed._replace(kind=ITEM_OF[listed.kind]))
        check_choice(item, listed)
        return Typed("boolean", ["in", item.code, listed.code])
    if operator == "if":
        condition, *branches = operands
        kind = common_kind(*branches)
        codes = (blank_code(kind) if each.code is False else convert(each, kind) for each in branches)
        return Typed(kind, ["if", convert(condition, "boolean"), *codes])
    if operator in "+-" and operands[0].kind in (*ITEM_OF, "card", "player"):
        kind = as_list(operands[0]).kind
        # A card or a player is in a list once at most, but a number or a word may repeat.
        joining = "join" if kind in ("cards", "players") else "append"
        return Typed(kind, [joining if operator == "+" else "without", *over(kind)[1:]])
    if operator == "-" and operands[0].code == 0 and type(operands[1].code) is int:
        return Typed("number", -operands[1].code)
    return Typed("number", over("number"))


def _compare(operator: str, left: Typed, right: Typed) -> Typed:
    check_comparable(left, right)
    for value, other in ((left, right), (right, left)):
        if value.kind == "text" and other.code is False:  # Empty text is nothing too.
            return Typed("boolean", [operator, ["first", ["list", value.code], ""], ""])
    return Typed("boolean", [operator, left.code, right.code])


def _call(tree: Tree, scope: Scope) -> Typed:
    names, name = scope.names, tree.text
    if name in names.formulas:
        return _formula(name, [check_tree(part, scope) for part in tree.parts], {}, scope)
    if name in names.tables:
        return _look_up(Call(name, tree.parts, scope, check_tree))
    if query := names.queries.get(name):
        kinds = list(query.takes.values())
        if len(kinds) != len(tree.parts):
            raise ExpressionError(f"{name} takes {', '.join(KINDS[k] for k in kinds) or 'no values'}")
        values = [
            convert(check_tree(part, scope), kind) for part, kind in zip(tree.parts, kinds, strict=True)
        ]
        for key, choices in query.choices.items():
            choices.check(values[list(query.takes).index(key)])
        return Typed(query.gives, ["query", name, *values])
    if name == "text":
        if [part.kind for part in tree.parts] != ["text"]:
            raise ExpressionError('text is written like text("{player} led {card}")')
        names.shown_texts.setdefault(
            tree.parts[0].text, ("text", names.places.get(scope.path, Place("game.yaml")))
        )
        return Typed("text", compile_text(tree.parts[0].text, scope))
    if name not in FUNCTIONS:
        known = [*FUNCTIONS, "text", *names.queries, *names.formulas, *names.tables]
        raise ExpressionError(unknown("function", name, known, 'write your own under "formulas"'))
    function = FUNCTIONS[name]
    if len(tree.parts) not in function.sizes:
        raise ExpressionError(f"{name} is written like {function.example}")
    return function.compile(Call(name, tree.parts, scope, check_tree))


def _look_up(call: Call) -> Typed:
    keys, values = call.scope.names.tables[call.name]
    if len(call.parts) != 1:
        raise ExpressionError(f"{call.name} takes one value, which it looks up")
    key, item = call.value(0), ITEM_OF[values.kind]
    if key.kind == "text" and isinstance(keys.code, list):  # YAML doesn't tell 4 from "4".
        keys = Typed("texts", ["items", *map(str, keys.code[1:])], keys.choices)
    check_comparable(key, keys._replace(kind=ITEM_OF[keys.kind]))
    found: Code = ["from", values.code, ["position", key.code, keys.code]]
    return Typed(item, ["first", found, blank_code(item)], values.choices)


def _too_large(formula: str) -> ExpressionError:
    return ExpressionError(f'the formula "{formula}" is too large; work out a part with a "let" step')


def _formula(name: str, values: list[Typed], owner: Mapping[str, Typed], scope: Scope) -> Typed:
    """It is checked anew at each use, with the kinds of the values that it is given there."""
    formula = scope.names.formulas[name]
    scope.names.used.add(name)
    if len(values) != len(formula.parameters):
        usage = (
            f"{name}({', '.join(formula.parameters)})" if formula.parameters else f"{name}, with no values"
        )
        raise ExpressionError(f"{name} is written like {usage}")
    if name in scope.expanding:
        raise ExpressionError(f'the formula "{name}" uses itself, which would never end')
    if len(scope.expanding) >= _DEEPEST_FORMULAS:
        raise ExpressionError(f"formulas may use each other only {_DEEPEST_FORMULAS} deep")
    given = {**owner, **dict(zip(formula.parameters, values, strict=True))}
    bound = {key: value.code for key, value in given.items()}
    bound |= {f"{key}#": value.kept for key, value in given.items() if value.kept}
    inner = scope.only_knowing({key: given[key].kind if key in given else "cards" for key in bound})
    scope.declared.setdefault(f"formula {name}", (formula.body, inner))
    source = str(formula.body.value)
    try:
        value = check_tree(parse(source), replace(inner, expanding=(*scope.expanding, name)))
    except ExpressionError as error:
        raise ExpressionError(f"in {name} ({formula.body.place}), {error}") from None
    except RecursionError:
        raise _too_large(name) from None
    if sum(1 for _ in walk(value.code)) > _MOST_OPERATIONS:
        raise _too_large(name)
    bindings = [part for pair in bound.items() for part in pair if pair[1] != ["var", pair[0]]]
    if not bindings or not isinstance(value.code, list):
        return value
    return Typed(value.kind, ["with", value.code, *bindings], value.choices)
