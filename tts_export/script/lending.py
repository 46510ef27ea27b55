"""Rewrite a game's Lua so that bots can reuse what it looks up; see lua/lending/lookups.lua.

A function such as `units.read(card)` is kept, and `unit.hp = 3` becomes `ttsExportChanging(unit).hp = 3`.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from tts_export.rules.lua_tree import FUNCTIONS, Node, Visit, descendants, kind, returns, same_code, walk

# It stands before each rewritten file.
OPENING = 'local rules, table, ttsExportChanging, ttsExportKeep = require("lending.main").open()'

_LIBRARIES = frozenset(
    {"ipairs", "math", "next", "pairs", "select", "string", "table", "tonumber", "tostring"}
)
# With others, such as `rawset` or `os`, a game could change a table unseen or read what is not in the game.
_HARMLESS = _LIBRARIES | {"assert", "error", "game", "require", "rules", "self", "type"}

Insertion = tuple[int, str]


def with_lending(scripts: Mapping[str, str]) -> dict[str, str] | None:
    """Lua that does the same. None if a function might depend on more than its argument and the game."""
    rewritten = {name: text for name, source in scripts.items() if (text := _rewritten(source)) is not None}
    return rewritten if len(rewritten) == len(scripts) else None


@lru_cache(maxsize=256)
def _rewritten(source: str) -> str | None:
    try:
        visits = walk(source)
    except RecursionError:
        return None
    if not all(map(_is_suited, visits)):
        return None
    written, done = [], 0
    for at, text in sorted([*_around_writes(visits), *_after_lookups(visits[0].node, source)]):
        written += [source[done:at], text]
        done = at
    return "".join([*written, source[done:]])


def _is_suited(visit: Visit) -> bool:
    """Once the files are loaded, a function may set only its own variables, and fields only with `=`."""
    node = visit.node
    if kind(node) == "Name":
        return node.id in visit.scope or node.id in _HARMLESS
    if kind(node) not in ("Assign", "Function", "Method"):
        return True
    targets = node.targets if kind(node) == "Assign" else [node.name]
    if not _function_of(visit):
        return all(kind(target) == "Index" or target.id in visit.scope for target in targets)
    return kind(node) == "Assign" and all(kind(each) == "Index" or _is_own(visit, each) for each in targets)


def _function_of(visit: Visit) -> Visit | None:
    outer = visit.parent
    while outer and kind(outer.node) not in FUNCTIONS:
        outer = outer.parent
    return outer


def _is_own(visit: Visit, node: Node) -> bool:
    """Whether it is a local of the function that the statement is in, and not of one around that."""
    function = _function_of(visit)
    assert function
    return kind(node) == "Name" and visit.scope.get(node.id) not in (None, function.scope.get(node.id))


def _around_writes(visits: list[Visit]) -> Iterator[Insertion]:
    writes = [
        (visit, target)
        for visit in visits
        if kind(visit.node) == "Assign" and _function_of(visit)
        for target in visit.node.targets
    ]
    reassigned = {visit.scope[target.id] for visit, target in writes if kind(target) == "Name"}
    for visit, target in writes:
        if kind(target) == "Index" and not _is_end_of_list(target):
            local = visit.scope[target.value.id] if _is_own(visit, target.value) else None
            # A table can't be lent before the function that makes it has returned.
            if not (local and kind(local.value) == "Table" and local not in reassigned):
                yield target.start, " ttsExportChanging("
                yield target.key_start, ")"


def _is_end_of_list(target: Node) -> bool:
    """As in `found[#found + 1]`, which is always a new key, and so is told of by `__newindex`."""
    key = target.idx
    return (
        kind(key) == "AddOp"
        and kind(key.left) == "ULengthOP"
        and getattr(key.right, "n", None) == 1
        and kind(target.value) == "Name"
        and same_code(key.left.operand, target.value)
    )


def _after_lookups(file: Node, source: str) -> Iterator[Insertion]:
    for function in filter(_is_lookup, file.body):
        name = source[function.name_start : function.name_end]
        yield function.end, f" do {name} = ttsExportKeep({name}) end "


def _is_lookup(node: Node) -> bool:
    """Whether it seems to work something out for at most one card or player. A wrong guess costs time."""
    if kind(node) not in ("Function", "LocalFunction") or node.args[1:]:
        return False
    given = node.args[0].id if node.args else ""
    inside = list(descendants(node))
    return (
        given != "..."
        and {len(each.values) for each in returns(node)} == {1}
        and not any(kind(each) == "Index" and getattr(each.value, "id", None) == given for each in inside)
        and any(kind(each) == "Call" and _first_name(each.func) not in _LIBRARIES for each in inside)
    )


def _first_name(node: Node) -> str:
    return _first_name(node.value) if kind(node) == "Index" else str(getattr(node, "id", ""))
