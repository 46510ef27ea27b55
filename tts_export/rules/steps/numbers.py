"""Steps for counters and chance."""

from tts_export.rules.blocks import Step
from tts_export.rules.boards import ROLL_DIE
from tts_export.rules.expression import compile_expression
from tts_export.rules.program import Code
from tts_export.rules.scope import Scope, Typed
from tts_export.rules.shapes import COUNTER, NUMBER, AtLeast, Formula, Key
from tts_export.rules.steps.keys import AnyList, item_kind_of, need
from tts_export.rules.syntax import ExpressionError


class Counter(Formula):
    """A counter to change: `coins`, or someone else's, as in `target.coins`."""

    def read(self, text: str, scope: Scope) -> Code:
        if text.isidentifier():
            COUNTER.read(text, scope)
        return self.narrow(compile_expression(text, scope))

    def narrow(self, value: Typed) -> Code:
        if not (isinstance(value.code, list) and value.code[0] == "counter"):
            raise ExpressionError('only a counter can change; declare one under "counters"')
        return ["counter_of", *value.code[1:]]


_COUNTER = need(Counter(), "The counter, such as coins or target.coins.")

NUMBER_STEPS = {
    "add": Step(
        "Adds to a counter, or takes from it if the amount is negative.",
        "add {amount} to {counter}",
        {"counter": _COUNTER, "amount": Key(NUMBER, "How much.", "1")},
    ),
    "set": Step(
        "Sets a counter.",
        "set {counter} to {value}",
        {"counter": _COUNTER, "value": need(NUMBER, "The new value.")},
    ),
    "roll": Step("Rolls a die.", "roll a d{sides}", {"sides": Key(AtLeast(1), "Its sides.", "6")}, "number"),
    "roll_die": ROLL_DIE,
    "flip_coin": Step("Flips a coin; heads is true.", "flip a coin", {}, "boolean"),
    "pick_random": Step(
        "Picks a card or a player at random.",
        "pick one of {from} at random",
        {"from": need(AnyList(), "The cards or players.")},
        "any",
        lambda given, item, scope: (scope, item_kind_of(given.get("from"), scope)),
    ),
}
