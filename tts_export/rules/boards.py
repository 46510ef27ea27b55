"""What the engine needs to know of boards, their pieces and custom dice."""

from typing import Any

from tts_export.model.components.component import Component, Track
from tts_export.rules.blocks import Step
from tts_export.rules.scope import PLAYER, Scope
from tts_export.rules.shapes import CONDITION, Key, Scalar
from tts_export.rules.syntax import ExpressionError
from tts_export.support.problems import unknown


class _Die(Scalar):
    def read(self, text: str, scope: Scope) -> str:
        components = scope.names.game.components
        dice = [name for name, component in components.items() if "faces" in component.places]
        if text in components and text not in dice:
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
    for name, component in scope.names.game.components.items():
        facts = {
            "name": name,
            "label": component.label,
            "per": "player" if component.per_player else "game",
            # A die that starts in a bag has none on the table, and is still rolled as one.
            "count": component.count if "count" in component.places else 1,
        }
        track = _track(component, component.track, scope.about(name)) if component.track else {}
        if spaces := component.spaces:
            boards[name] = {"columns": spaces.columns, "rows": spaces.rows, "form": spaces.form}
        if component.board:
            pieces.append({**facts, "board": component.board, **track})
        if component.faces:
            dice[name] = {**facts, "faces": [face.name for face in component.faces]}
    return {"boards": boards, "pieces": pieces, "dice": dice}


def _track(token: Component, track: Track, scope: Scope) -> dict[str, Any]:
    counters, name, per = scope.names.counters, track.counter, "player" if token.per_player else "game"
    if name not in counters:
        scope.error(
            token.place_of("counter"), unknown("counter", name, counters, 'declare it under "counters"')
        )
    elif counters[name] != per:
        message = f'the token is per {per}, but "{name}" is per {counters[name]}; give both the same "per"'
        scope.error(token.place_of("counter"), message)
    if not track.away:
        return {"counter": name}
    away = CONDITION.compile(track.away, "away", scope.knowing(PLAYER if token.per_player else {}))
    return {"counter": name, "away": away}
