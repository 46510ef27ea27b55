"""What players may do: the actions of a phase, and the responses to what is about to happen."""

import re
from collections.abc import Mapping
from dataclasses import replace

from tts_export.model.names import label as label_of
from tts_export.rules.attachments import aim_at_host
from tts_export.rules.names import declared_members
from tts_export.rules.program import CompiledAction, mentions
from tts_export.rules.scope import PLAYER, PLAYER_AND_CARD, Scope
from tts_export.rules.sections import COST, REQUIRES
from tts_export.rules.shapes import (
    AMOUNT,
    CONDITION,
    FLAG,
    NAME,
    SHOP,
    TEXT,
    WORDS,
    FixedKeys,
    Key,
    ListOf,
    OneOf,
    Schema,
    Shape,
    entries,
    items,
    typed_text,
)
from tts_export.rules.steps import STEPS
from tts_export.rules.steps.cards import from_usual_deck
from tts_export.rules.steps.keys import PILE, PLACE, AnyList, item_kind_of
from tts_export.source.node import Node
from tts_export.support.problems import unknown
from tts_export.words.labels import NOT_ALLOWED

_FROM_HAND = Key(PLACE, "The zone that the card comes from.", "hand")

# What each kind of action takes, besides ACTION_KEYS.
KIND_KEYS: dict[str, dict[str, Key]] = {
    "buy": {"shop": Key(SHOP, "The shop to buy from.", required=True)},
    "play": {"from": _FROM_HAND, "to": Key(PLACE, "The zone that the card goes to.", required=True)},
    "discard": {"from": _FROM_HAND, "to": Key(PLACE, "The pile that the card goes to.", "discard")},
    "activate": {"from": Key(PLACE, "The zone whose cards can be activated.", required=True)},
    "draw": {
        "from": Key(PILE, "The pile to draw from.", required=True),
        "to": Key(PLACE, "Where the cards go.", "hand"),
        "count": Key(AMOUNT, "How many cards.", "1"),
    },
    "steps": {},
}


class _Reacts(Shape):
    def compile(self, node: Node, key: str, scope: Scope) -> object:
        return "always" if node.value == "always" else FLAG.compile(node, key, scope)

    def schema(self) -> Schema:
        return {"anyOf": [FLAG.schema(), {"const": "always"}]}


_SHARED_KEYS = {
    "do": Key(TEXT, "Its kind, if that is not its name.", kept=False),
    "label": Key(TEXT, "The words on its button."),
    "only": Key(CONDITION, "It is not even offered unless this holds."),
    "when": Key(CONDITION, "It is allowed only if this holds."),
    "refusal": Key(WORDS, "What a player is told when it does not."),
    "requires": Key(
        REQUIRES, "Conditions that must hold, each under what a player is told when it does not."
    ),
    "cost": Key(COST, "What it costs, for each counter."),
    "quiet": Key(FLAG, "Whether to leave it out of the log, since its steps speak for it."),
    "weight": Key(AMOUNT, "How often bots pick it; 1 is usual, and 0 is only if they must."),
    "target": Key(AnyList(), "Cards, players, words or numbers, of which the player picks one."),
    "prompt": Key(WORDS, "The question that asks for its target."),
    "steps": Key(STEPS, "What it does, after the effects of its card."),
}
ACTION_KEYS = {
    **_SHARED_KEYS,
    "group": Key(TEXT, "The heading under which a long menu folds it."),
    "public": Key(FLAG, "Whether anyone could tell if it is allowed, so that a card's menu may name it."),
    "limit": Key(AMOUNT, "How often each player may take it in one phase."),
    "anyone": Key(FLAG, "Whether players may take it out of turn."),
    "reacts": Key(
        _Reacts(),
        "Whether it goes ahead of another player's last action, which is then taken again. "
        '"always" also allows it during questions, and ahead of the start and end of your own turn.',
    ),
    "flip": Key(PLACE, "A zone in which flipping your card takes this action."),
    "ends": Key(OneOf("phase", "turn"), "What taking it ends."),
}
RESPONSE_KEYS = {
    "answers": Key(ListOf(TEXT), "The actions, responses or attempts that it can answer.", required=True),
    "secret": Key(FLAG, "Whether players who can't take it are asked too, so that nobody learns who can."),
    **_SHARED_KEYS,
}
_READ_BEFORE_THE_CARD = ("limit", "from", "count", "flip")
_KNOW_THE_TARGET = ("when", "refusal", "requires", "cost", "to")


class Actions(Shape):
    def __init__(self, keys: Mapping[str, Key]) -> None:
        self.keys = keys

    def compile(self, node: Node, key: str, scope: Scope) -> list[CompiledAction]:
        compiled = (
            _action(name, item, self.keys, scope.inside(name).about(name))
            for name, item in entries(node, key, scope).items()
        )
        return [action for action in compiled if action]

    def schema(self) -> Schema:
        keys = {name: key for kind in KIND_KEYS.values() for name, key in kind.items()}
        return {"type": "object", "additionalProperties": FixedKeys({**self.keys, **keys}).schema()}


def _kind(name: str, node: Node, given: Mapping[str, Node], scope: Scope) -> str:
    if NAME.compile(Node(name, node.place), "its name", scope) in ("end", "choose", "undo"):
        scope.error(node.place, "the table already uses this word; choose another name")
    kinds = [*KIND_KEYS, *scope.names.action_kinds]
    is_plain = "steps" in given or ("ends" in given and given.keys() <= ACTION_KEYS.keys())
    kind = typed_text(node, "do") or ("steps" if is_plain and name not in kinds else name)
    if kind in kinds:
        return kind
    message = unknown("kind of action", kind, kinds)
    scope.error(node.place, message if "do" in given else f'{message} (name its kind with "do")')
    return ""


def _warn_of_braces(name: str, node: Node, given: Mapping[str, Node], scope: Scope) -> None:
    for key in ("label", "group"):
        if braces := re.search(r"\{[^{}]+\}", typed_text(node, key)):
            message = f'a {key} is plain words, so "{braces[0]}" is shown as it is typed; take it out'
            scope.problems.warning(given[key].place, f"{message} (a button names its card and cost)", name)


def _action(name: str, node: Node, usual_keys: Mapping[str, Key], scope: Scope) -> CompiledAction | None:
    given = entries(node, name, scope)
    if not (kind := _kind(name, node, given, scope)):
        return None
    if kind == "draw":
        from_usual_deck(given, node, scope)
    card = PLAYER if kind in ("draw", "steps") else PLAYER_AND_CARD
    target = {"target": item_kind_of(given["target"], scope.knowing(card))} if "target" in given else {}

    def known_to(key: str) -> Mapping[str, str]:
        if key in _READ_BEFORE_THE_CARD:
            return {}
        return {**card, **target} if key in (*_KNOW_THE_TARGET, "steps") else card

    scope.declared[scope.path] = node, scope.knowing(known_to("steps"))
    keys = {**KIND_KEYS.get(kind, {}), **usual_keys}
    of_kind = FixedKeys[CompiledAction](
        {key: replace(rule, knows=known_to(key)) for key, rule in keys.items()}
    )
    action = of_kind.compile(Node(given, node.place), name, scope)
    for counter, _ in action.get("cost", ()):
        if scope.names.counters[str(counter)] == "card" and "card" not in card:
            scope.error(given["cost"].place, f'"{counter}" belongs to a card, and this action has none')
    _warn_of_braces(name, node, given, scope)
    if "only" in action and not mentions(action["only"], "card"):
        action["only_at_all"] = action.pop("only")
    if "when" in action:
        action.setdefault("refusal", NOT_ALLOWED.format(text=typed_text(node, "when")))
    if "target" in action:
        action["target_kind"] = target["target"]
        if mentions([action.get(key) for key in _KNOW_THE_TARGET], "target"):
            action["target_first"] = True
    aim_at_host(action, "card" in card, given, scope)
    if mentions(action.get("to"), "card") or mentions(action.get("to"), "target"):
        action["to_each"] = action.pop("to")
    scope.names.attempts.setdefault(name, set()).update(target.values())
    return {"label": label_of(name), **action, "name": name, "kind": kind}


def compile_responses(actions: list[CompiledAction], scope: Scope) -> list[CompiledAction]:
    """Call it last, when every action and attempt is known. It marks the actions that can be answered."""
    declared, attempts = list(declared_members("responses", scope)), scope.names.attempts
    responses: list[CompiledAction] = []
    for name, node, inner in declared:
        answered = items(entries(node, name, inner).get("answers", Node(None, node.place)))
        kinds = {kind for item in answered for kind in attempts.get(str(item.value), ())}
        known = {**PLAYER, "actor": "player", "subject": "card"}
        known |= {"victim": min(kinds) if len(kinds) == 1 else "any"} if kinds else {}
        if response := _action(name, node, RESPONSE_KEYS, inner.knowing(known)):
            responses.append({**response, "phase": ""})
    for response, (_, node, inner) in zip(responses, declared, strict=False):
        for name in response.get("answers", ()):
            if name not in attempts:
                inner.error(node.place, unknown("action or attempt", name, attempts, 'add an "attempt" step'))
    answerable = {name for response in responses for name in response.get("answers", ())}
    for action in (*actions, *responses):
        if action["name"] in answerable:
            action["answerable"] = True
    return responses
