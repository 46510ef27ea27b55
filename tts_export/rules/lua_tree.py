"""Walks Lua with its scopes, for the lints and for rewriting it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from tts_export.rules.lua_parser import parse

Node = Any  # Its attributes depend on its kind.

ORDERINGS = frozenset({"LessThanOp", "GreaterThanOp", "LessOrEqThanOp", "GreaterOrEqThanOp"})
FUNCTIONS = ("Function", "LocalFunction", "Method", "AnonymousFunction")
_LOOPS = ("Forin", "Fornum")
# Habits from other languages: what is on the line, and what to write.
_HABITS = {
    r"!=": 'for "not equal", write ~=',
    r"[-+*/]=": "write x = x + 1; Lua has no +=",
    r"&&|\|\|": 'write "and" or "or"',
    r"//": "comments start with --, and whole division is math.floor(a / b)",
    r"\\u": "type the character itself",
    r"\|[\w, ]*\|": "write function(x) return ... end",
    r"\b(if|while)\b[^=]*[^=~<>]=[^=]": "to compare, write ==",
}


def syntax_error(text: str) -> tuple[int, str] | None:
    """The line and wording of the first mistake that Lua 5.2 finds. Nothing is run."""
    from lupa.lua52 import LuaRuntime

    check = LuaRuntime(encoding=None).eval("function(text) return select(2, load(text, '=', 't')) end")
    if not (complaint := check(text.encode("utf-8", "replace"))):
        return None
    found = re.fullmatch(r"(?::(\d+): )?(.*)", complaint.decode("utf-8", "replace"), re.DOTALL)
    assert found
    line, message = int(found[1] or 0), found[2].replace("near <eof>", "at the end of the file")
    source = "".join(text.split("\n")[line - 1 : line])
    hint = next((f"; {hint}" for habit, hint in _HABITS.items() if re.search(habit, source)), "")
    return line, f"this is not valid Lua: {message}{hint}"


def kind(node: Node) -> str:
    return node.kind if node else ""


def literal(node: Node) -> str | float | bool | None:
    """The value of a string, a number or `true`. A string's escapes stay as they were typed."""
    if kind(node) == "UMinusOp" and kind(node.operand) == "Number":
        return -float(node.operand.n)
    value: str | float | None = getattr(node, {"String": "raw", "Number": "n"}.get(kind(node), "-"), None)
    return True if kind(node) == "TrueExpr" else value


def called(call: Node) -> str:
    """The last word of what is called: gsub, in both string.gsub(s) and s:gsub()."""
    return str(getattr(call.func.idx if kind(call.func) == "Index" else call.func, "id", ""))


def own_nodes(node: Node) -> Iterator[Node]:
    for child in node.children:
        if kind(child) not in FUNCTIONS:
            yield child
            yield from own_nodes(child)


def descendants(node: Node) -> Iterator[Node]:
    for child in node.children:
        yield child
        yield from descendants(child)


def same_code(one: Node, other: Node) -> bool:
    """Whether two expressions are written alike."""

    def outline(node: Node) -> list[object]:
        return [
            (kind(n), literal(n), *(getattr(name, "id", None) for name in _own_names(n)))
            for n in (node, *descendants(node))
        ]

    return kind(one) == kind(other) and outline(one) == outline(other)


def _own_names(node: Node) -> tuple[Node, ...]:
    return node, getattr(node, "idx", None), getattr(node, "func", None)


def returns(function: Node) -> list[Node]:
    """A function's own return statements."""
    return [node for node in own_nodes(function) if kind(node) == "Return"]


def ends(node: Node) -> bool:
    """Whether a block or statement always returns or throws."""
    match kind(node):
        case "Block":
            return any(ends(statement) for statement in node.body)
        case "Do":
            return ends(node.body)
        case "If" | "ElseIf":
            return ends(node.body) and ends(node.orelse)
        case "While":
            return kind(node.test) == "TrueExpr" and all(kind(n) != "Break" for n in own_nodes(node))
        case "Call":
            return called(node) == "error"
    return kind(node) == "Return"


@dataclass(frozen=True, eq=False)
class Local:
    """One declaration: with the expression that it was given, or the list that `ipairs` takes it from."""

    value: Node | None = None
    item_of: Node | None = None


class Visit(NamedTuple):
    """A node, and the locals in scope there."""

    node: Node
    scope: Mapping[str, Local]
    source: str
    parent: "Visit | None" = None

    @property
    def line(self) -> int:
        return int(self.node.line)

    @property
    def outer(self) -> Node:
        """The node that this one is part of."""
        return self.parent.node if self.parent else None

    def string_arguments(self) -> list[Node]:
        """The arguments of a call that may be to the string library, the text first."""
        if kind(self.node) == "Invoke":
            return [self.node.source, *self.node.args]
        return list(self.node.args) if self.global_name(self.node.func).startswith("string.") else []

    def global_name(self, node: Node) -> str:
        """A name such as io or math.fmod; empty if it is something else, or a local hides it."""
        if kind(node) == "Name":
            return "" if node.id in self.scope else str(node.id)
        if kind(node) == "Index" and node.dotted and (base := self.global_name(node.value)):
            return f"{base}.{node.idx.id}"
        return ""

    def definition(self, node: Node) -> Node | None:
        """The function that an expression is, or that a local names."""
        if kind(node) == "Name" and node.id in self.scope:
            node = self.scope[node.id].value
        return node if kind(node) in FUNCTIONS else None

    def function(self, call: Node) -> Node | None:
        return self.definition(call.func) if kind(call) == "Call" else None

    def changes(self, call: Node, name: str) -> bool:
        """Whether a call is to a local function that assigns to the local `name`."""
        function = self.function(call)
        if function is None or name not in self.scope:
            return False

        def has(names: list[Node]) -> bool:
            return any(getattr(node, "id", None) == name for node in names)

        nodes = list(own_nodes(function))
        hidden = has(function.args) or any(kind(n) == "LocalAssign" and has(n.targets) for n in nodes)
        return not hidden and any(kind(n) == "Assign" and has(n.targets) for n in nodes)


def walk(text: str) -> list[Visit]:
    """Every node of valid Lua, each before those inside it."""
    visits: list[Visit] = []
    _walk(Visit(parse(text), {}, text), visits)
    return visits


def _walk(visit: Visit, visits: list[Visit]) -> Mapping[str, Local]:
    """Gives the scope at the node's end."""
    visits.append(visit)
    node, scope, text, _ = visit
    names = node.args if node.kind in FUNCTIONS else node.targets if node.kind in _LOOPS else None
    inner = {**scope, **{name.id: Local() for name in names}} if names else scope
    if node.kind == "Forin" and node.targets[1:] and kind(source := node.iter[0]) == "Call":
        item_of = source.args[0] if visit.global_name(source.func) == "ipairs" and source.args else None
        inner = {**inner, node.targets[1].id: Local(item_of=item_of)}
    for child in node.children:
        if child.kind == "LocalFunction":
            scope = {**scope, child.name.id: Local(child)}
        within = _walk(Visit(child, inner if names and child.kind == "Block" else scope, text, visit), visits)
        if node.kind == "Repeat":
            scope = within  # Its condition sees the locals of its body.
        elif child.kind == "LocalAssign":
            declared = zip(child.targets, [*child.values, *[None] * len(child.targets)], strict=False)
            scope = {**scope, **{name.id: Local(value) for name, value in declared}}
    return scope
