"""A card's values as the lines of a form, in which the page compares and mends them."""

from typing import Any

from tts_export.model.card import Field
from tts_export.model.columns import STRUCTURED
from tts_export.model.game import Game
from tts_export.packs.card_list import Values, to_yaml, unquoted
from tts_export.source.schema import as_typed
from tts_export.source.text_file import tidy
from tts_export.source.yaml_file import parse_yaml
from tts_export.support.problems import Place, Problems

# Text by key. The second face's keys start with this.
Form = dict[str, str]
_REVERSE = "reverse."


def form_of(values: Values) -> Form:
    form: Form = {}
    for key, value in values.items():
        if key == "reverse" and isinstance(value, dict):
            form |= {_REVERSE + inner: text for inner, text in form_of(value).items()}
        elif key != "id" and value:
            form[key] = _as_text(key, value)
    return form


def fields_of_types(game: Game) -> list[tuple[str, list[tuple[str, list[str]]]]]:
    """Each type's fields, each with the values to choose from if it has only a few."""
    return [
        (name, [(key, _choices(field)) for key, field in kind.fields.items()])
        for name, kind in game.card_types.items()
    ]


def _choices(field: Field) -> list[str]:
    return ["true", "false"] if field.kind == "boolean" else [*map(str, field.schema.get("enum", ()))]


def _as_text(key: str, value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, list) and key not in STRUCTURED and all(isinstance(item, str) for item in value):
        return ", ".join(value)
    if isinstance(value, list):
        return "\n".join(f"- {_in_one_line(item)}" for item in value)
    return _in_one_line(value)


def _in_one_line(value: Any) -> str:
    return to_yaml([unquoted(value)], flow=True).strip()[1:-1]


def mended(values: Values, changes: Form, game: Game) -> Values:
    """A blank removes its key. What is wrong with a value is found when the card is tried."""
    own = {key: text for key, text in changes.items() if not key.startswith(_REVERSE) and key != "id"}
    new = {key: _as_value(key, tidy(text).strip(), game) for key, text in own.items()}
    if inner := {key.removeprefix(_REVERSE): changes[key] for key in changes if key.startswith(_REVERSE)}:
        reverse = values.get("reverse")
        new["reverse"] = mended(reverse if isinstance(reverse, dict) else {}, inner, game)
    return {key: value for key, value in (values | new).items() if value or key not in new}


def _as_value(key: str, text: str, game: Game) -> Any:
    fields = [kind.fields[key] for kind in game.card_types.values() if key in kind.fields]
    if key in STRUCTURED and not fields:
        node = parse_yaml(text, Place("", 1), problems := Problems())
        return text if node is None or problems.has_errors else as_typed(node)
    if key == "tags" or (fields and all(field.kind == "array" for field in fields)):
        return [item.strip() for item in text.split(",") if item.strip()]
    return text
