"""Steps that steer a list of steps, or speak for it."""

from dataclasses import replace

from tts_export.rules.blocks import Given, Step, Steps
from tts_export.rules.program import Code
from tts_export.rules.scope import Scope, Typed
from tts_export.rules.shapes import AMOUNT, CONDITION, NAME, WORDS, Formula, Key
from tts_export.rules.steps.keys import ONE_PLAYER, STEPS, VOCABULARY, AnyList, item_kind_of, kind_of, need
from tts_export.source.node import Node


class _Value(Formula):
    def narrow(self, value: Typed) -> Code:
        return value.code


def _for_each(given: Given, item: Node, scope: Scope) -> tuple[Scope, str]:
    # The list is read before its item is named, so `for_each: others` means the others of this player.
    kind = item_kind_of(given.get("in"), scope)
    name = given.setdefault("name", Node(kind if kind != "any" else "card", item.place)).value
    return replace(scope, each={str(name): kind}), ""


class _EachSteps(Steps):
    def compile(self, node: Node, key: str, scope: Scope) -> str:
        return super().compile(node, key, scope.knowing(scope.each))


CONTROL_STEPS = {
    "let": Step(
        "Gives a value a name, with `as`.",
        "let {as} be {value}",
        {"value": need(_Value(), "Any expression.")},
        "any",
        lambda given, item, scope: (scope, kind_of(given.get("value"), scope)),
    ),
    "for_each": Step(
        "Runs steps for each player or card of a list.",
        "for each of {in}: {steps}",
        {
            "in": need(AnyList(), "The players or cards."),
            "name": Key(NAME, "What the steps call each one, if not player or card."),
            "steps": need(_EachSteps(VOCABULARY), "What to do."),
        },
        prepare=_for_each,
    ),
    "repeat": Step(
        "Runs steps several times.",
        "{times} times: {steps}",
        {"times": need(AMOUNT, "How often."), "steps": need(STEPS, "What to do.")},
    ),
    "say": Step(
        "Writes in the log. {...} shows the value of an expression.",
        "say: {text}",
        {"text": need(WORDS, "The words."), "to": Key(ONE_PLAYER, "The only player to be told.")},
    ),
    "if": Step(
        "Runs one of two lists of steps.",
        "if {condition}: {then}",
        {
            "condition": need(CONDITION, "What to test."),
            "then": need(STEPS, "The steps to run if it holds."),
            "else": Key(STEPS, "The steps to run if it does not."),
        },
    ),
}
