"""Lists of steps. Each list is stored under its place in the rules, which is how a saved game names it."""

from collections.abc import Iterator, Mapping

from tts_export.rules.kinds import blank, convert
from tts_export.rules.own_steps import own_step
from tts_export.rules.program import CompiledStep
from tts_export.rules.reserved import is_reserved
from tts_export.rules.scope import Scope
from tts_export.rules.shapes import Schema, Shape, typed_value
from tts_export.rules.shapes import entries as entries_of
from tts_export.rules.shapes import items as items_of
from tts_export.rules.step import Given, Step, Written
from tts_export.source.node import Node
from tts_export.support.problems import unknown


class Steps(Shape):
    def __init__(self, vocabulary: Mapping[str, Step]) -> None:
        self.vocabulary = vocabulary

    def compile(self, node: Node, key: str, scope: Scope) -> str:
        scope.names.places[scope.path] = node.place
        block = scope.blocks[scope.path] = []
        written = scope.written[scope.path] = []
        for number, found in self._steps_of(node, scope):
            step, typed, variables = _compile_step(*found, scope.inside(number))
            block.append(step)
            written.append(typed)
            scope = scope.knowing(variables)
        return scope.path

    def _steps_of(self, node: Node, scope: Scope) -> Iterator[tuple[int, tuple[str, Step, Given, Node]]]:
        for number, item in enumerate(items_of(node), 1):
            if found := self._identify(item, scope):
                _, step, given = found
                longer = step.expand(given, item, scope) if step.expand else []
                if not longer:
                    yield number, (*found, item)
                yield from ((number, each) for _, each in self._steps_of(Node(longer, item.place), scope))

    def _identify(self, item: Node, scope: Scope) -> tuple[str, Step, Given] | None:
        """A step is its name, then its keys: under the name, beside it, or both."""
        named = isinstance(item.value, str)
        keys = {str(item.value): Node(None, item.place)} if named else entries_of(item, "a step", scope)
        if not keys:
            return None
        name = next((key for key in keys if key not in ("when", "as")), next(iter(keys)))
        step = own_step(name, self, scope) or self.vocabulary.get(name)
        if not step and name in scope.names.stages:
            scope.error(item.place, f'"{name}" is a stage, which only Lua can run; add it with rules.step')
            return None
        if not step:
            known = [*self.vocabulary, *scope.names.steps, *scope.names.named_steps]
            remedy = (
                'docs/reference/rules.md lists the built-in ones, and you can write your own under "steps"'
            )
            scope.error(item.place, unknown("step", name, known, remedy))
            return None
        under = keys.pop(name)
        for other in [key for key in keys if key in self.vocabulary and key not in step.record.keys]:
            scope.error(keys.pop(other).place, f'"{other}" is a step of its own; start its line with "- "')
        return name, step, {**step.record.given(under, name, scope), **keys}

    def schema(self) -> Schema:
        return {"$ref": "#/$defs/steps"}

    def definition(self) -> Schema:
        """Other keys are allowed: a step's keys may stand beside it, and a game's Lua adds steps."""
        steps = {name: {**_schema(name, s), "description": s.about} for name, s in self.vocabulary.items()}
        step = {"type": ["object", "string"], "properties": steps}
        return {"anyOf": [{"type": ["array", "null"], "items": step}, step]}


def _schema(name: str, step: Step) -> Schema:
    """A short form has keys of its own, and so may a game's step that has a newer built-in's name."""
    is_fixed = is_reserved("step", name) and not step.expand
    return step.record.schema() if is_fixed else {"anyOf": [step.record.schema(), {}]}


def _compile_step(
    name: str, step: Step, given: Given, item: Node, scope: Scope
) -> tuple[CompiledStep, Written, dict[str, str]]:
    gives = step.gives
    if step.prepare:
        scope, gives = step.prepare(given, item, scope)
    args = step.record.compile(Node(given, item.place), name, scope)
    if step.check:
        step.check(args, given, scope)
    compiled: CompiledStep = {"op": step.op or name, "args": args}
    if "when" in args:
        compiled["when"] = args.pop("when")
    variables = {}
    if step.gives and "as" in args:
        compiled["into"] = str(args.pop("as"))
        compiled["blank"] = blank(gives)
        variables[compiled["into"]] = gives
        if gives == "zone":
            value = typed_value(given.get("value"), scope) if name == "let" else None
            variables[f"{compiled['into']}#"] = "cards" if value else ""
            compiled |= {"keeps": convert(value, "cards")} if value else {}
    return compiled, Written(step, given, args, scope), variables
