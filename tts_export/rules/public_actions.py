"""What anyone could tell of an action: that it is allowed, or its target. Only that may be shown to all."""

from collections.abc import Iterator

from tts_export.rules.actions import KIND_KEYS
from tts_export.rules.program import Code, CompiledStep, Program, all_actions

_DECIDING = ("only", "only_at_all", "when", "requires", "cost", "limit", "target", "from", "to", "to_each")
_MAY_READ_SECRETS = {"cards", "query", "vote", "votes"}
_TARGET: Code = ["var", "target"]


def mark_public_actions(program: Program) -> None:
    """One that the designer has marked stays as it is. In doubt, an action is not public."""
    secrets = _unshown(program)
    shops = {shop["name"]: shop for shop in program["shops"]}
    for action in (action for phase in program["phases"] for action in phase["actions"]):
        rules = [*(action.get(key) for key in _DECIDING), shops.get(action.get("shop", ""))]
        if action["kind"] in KIND_KEYS and (secrets | _MAY_READ_SECRETS).isdisjoint(_names(rules)):
            action.setdefault("public", True)


def mark_public_targets(program: Program) -> None:
    """A chosen number or word may be a secret, unless the action puts it on the panel anyway."""
    unshown = _unshown(program) | {each["name"] for each in program["counters"] if each["per"] == "card"}

    def shows_target(step: CompiledStep) -> bool:
        match step["op"], step["args"].get("counter"):
            case "set" | "add", [_, str(name), *_] if name not in unshown and "when" not in step:
                value = step["args"].get("value", step["args"].get("amount"))
                return value in (_TARGET, ["list", _TARGET], ["-", 0, _TARGET])
        return False

    for action in all_actions(program["phases"]):
        # The log names the target of any action that can be answered.
        is_silent = action.get("quiet") or action.get("answerable")
        if action.get("target_kind") in ("number", "text") and not is_silent:
            is_paid = any(
                name not in unshown and amount == _TARGET for name, amount in action.get("cost", ())
            )
            if is_paid or any(map(shows_target, program["blocks"].get(action.get("steps", ""), ()))):
                action["names_target"] = True


def _unshown(program: Program) -> set[str]:
    """The counters and variables whose values not everyone can tell."""
    hidden = [each for each in program["counters"] if each["show"] == "hidden" or "show_when" in each]
    names = {name for counter in hidden for name in (counter["name"], *counter.get("pays_for", ()))}
    return names | {variable["name"] for variable in program["variables"] if "label" not in variable}


def _names(code: object) -> Iterator[str]:
    if isinstance(code, str):
        yield code
    elif isinstance(code, list | dict):
        for part in code.values() if isinstance(code, dict) else code:
            yield from _names(part)
