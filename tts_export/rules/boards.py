"""What the engine needs to know of boards, their pieces and custom dice. The layout checks their form."""

from typing import Any

from tts_export.model.game import Game
from tts_export.model.names import label
from tts_export.rules.blocks import Step
from tts_export.rules.scope import PLAYER, Scope
from tts_export.rules.shapes import CONDITION, Key, Scalar
from tts_export.rules.syntax import ExpressionError
from tts_export.source.node import Node
from tts_export.source.schema import convert, load_schema
from tts_export.support.problems import Problems, unknown

_SIDES = 6


def _nodes(game: Game) -> dict[str, Node]:
    section = game.sections.get("components")
    return section.value if section and isinstance(section.value, dict) else {}


def _values(node: Node) -> dict[str, Any]:
    return convert(node, load_schema("components")["additionalProperties"], Problems()) or {}


def face_name(label: str, text: str, art: str) -> str:
    """What a die's face is called, in rules and at the table."""
    return label or text or art or "Blank"


class _Die(Scalar):
    def read(self, text: str, scope: Scope) -> str:
        nodes = _nodes(scope.names.game)
        dice = [
            name for name, node in nodes.items() if isinstance(node.value, dict) and "faces" in node.value
        ]
        if text in nodes and text not in dice:
            raise ExpressionError(f'"{text}" has no faces of its own; give it faces, or use the step "roll"')
        if text not in dice:
            raise ExpressionError(unknown("die", text, dice, 'declare it under "components", with faces'))
        return text

    def complaint(self, key: str, text: str, reason: str) -> str:
        return reason


ROLL_DIE = Step(
    "Rolls a die that has faces of its own, and gives the face's label.",
    "roll {die}",
    {"die": Key(_Die(), "The die, by its name under components.", required=True)},
    "text",
)


def compile_components(scope: Scope) -> dict[str, Any]:
    """The program's `boards`, `pieces` and `dice`."""
    boards: dict[str, Any] = {}
    pieces, dice = [], {}
    for name, node in _nodes(scope.names.game).items():
        values = _values(node)
        facts = {
            "name": name,
            "label": values.get("label", label(name)),
            "per": values.get("per", "game"),
            "count": values.get("count", 1),
        }
        if spaces := values.get("spaces"):
            boards[name] = {
                "columns": spaces.get("loop") or spaces.get("spokes") or spaces.get("columns"),
                "rows": spaces.get("rings") or spaces.get("rows") or 1,
                "form": "loop" if "loop" in spaces else "rings" if "rings" in spaces else "grid",
            }
        if "board" in values:
            pieces.append({**facts, "board": values["board"], **_track(node, values, scope.about(name))})
        if faces := values.get("faces"):
            given = [{"label": face} if isinstance(face, str) else face for face in faces]
            names = [face_name(*(face.get(key, "") for key in ("label", "text", "art"))) for face in given]
            dice[name] = {**facts, "faces": names * (_SIDES // len(names))}
    return {"boards": boards, "pieces": pieces, "dice": dice}


def _track(node: Node, values: dict[str, Any], scope: Scope) -> dict[str, Any]:
    """What moves a token round its loop, if anything does."""
    if "counter" not in values or not isinstance(node.value, dict):
        return {}
    per, track = values.get("per", "game"), {"counter": values["counter"]}
    _check_counter(node.value["counter"], values["counter"], per, scope)
    if "away" in values:
        knowing = scope.knowing(PLAYER if per == "player" else {})
        track["away"] = CONDITION.compile(node.value["away"], "away", knowing)
    return track


def _check_counter(node: Node, name: str, per: str, scope: Scope) -> None:
    counters = scope.names.counters
    if name not in counters:
        scope.error(node.place, unknown("counter", name, counters, 'declare it under "counters"'))
    elif counters[name] != per:
        message = f'the token is per {per}, but "{name}" is per {counters[name]}; give both the same "per"'
        scope.error(node.place, message)
