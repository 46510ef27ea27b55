"""JSON Schemas in a game's folder, which give editors completion and hints."""

import contextlib
import json
from collections.abc import Callable
from typing import Any

from tts_export.model.card import CardType
from tts_export.model.columns import FRONT_ONLY
from tts_export.model.game import Game
from tts_export.source.schema import load_schema
from tts_export.support.files import write_file

FOLDER = ".schemas"
_FILES = {
    "game": ["game.yaml"],
    "cards": ["cards/**/*.yaml", "cards/**/*.yml"],
    "template": ["templates/*.yaml"],
}
IN_A_LANGUAGE = r"\([A-Za-z]{2}([-_]\w+)*\)$"  # A key such as "name (de)".
_TRANSLATED = {"patternProperties": {IN_A_LANGUAGE: {"description": "In another language."}}}
_ONE_SCHEMA = ("items", "additionalProperties", "propertyNames", "contains", "not", "if", "then", "else")
_SCHEMA_LISTS = ("anyOf", "oneOf", "allOf", "prefixItems")
_SCHEMA_MAPS = ("properties", "patternProperties", "$defs")

Schema = dict[str, Any]


def set_up_editor(game: Game) -> None:
    """Write the schemas into a new game, and point its YAML files and VS Code at them."""
    (game.root / FOLDER).mkdir()
    refresh_editor_schemas(game)
    # The comments serve any editor with the YAML language server; the settings cover files added later.
    for name, patterns in _FILES.items():
        for path in (path for pattern in patterns for path in game.root.glob(pattern)):
            if name == "cards" and game.mapping.maps_file(path.relative_to(game.root / "cards").as_posix()):
                continue  # Its keys are not ours.
            up = "../" * (len(path.relative_to(game.root).parts) - 1)
            comment = f"# yaml-language-server: $schema={up}{FOLDER}/{name}.schema.json\n"
            lines = path.read_text(encoding="utf-8-sig").splitlines(keepends=True)
            kept = "".join(line for line in lines if not line.startswith("# yaml-language-server:"))
            path.write_text(comment + kept, encoding="utf-8", newline="\n")
    settings = {"yaml.schemas": {f"./{FOLDER}/{name}.schema.json": files for name, files in _FILES.items()}}
    (game.root / ".vscode").mkdir()
    (game.root / ".vscode/settings.json").write_bytes(_json(settings))
    (game.root / ".vscode/extensions.json").write_bytes(_json({"recommendations": ["redhat.vscode-yaml"]}))


def refresh_editor_schemas(game: Game) -> None:
    """Bring the schemas up to date, if the game has a folder for them. Never worth failing a build for."""
    folder = game.root / FOLDER
    if not folder.is_dir():
        return
    for name, schema in editor_schemas(game).items():
        path, content = folder / f"{name}.schema.json", _json(schema, indent=None)
        with contextlib.suppress(OSError):
            if not path.is_file() or path.read_bytes() != content:
                write_file(path, content)


def editor_schemas(game: Game) -> dict[str, Schema]:
    from tts_export.rules.schema import editor_schemas as rules_schemas

    rules = rules_schemas()
    schemas = {"game": _game(rules), "cards": _cards(game, rules), "template": load_schema("template")}
    return {name: _each_schema(schema, _as_editors_read) for name, schema in schemas.items()}


def _json(value: object, indent: int | None = 2) -> bytes:
    return (json.dumps(value, indent=indent, ensure_ascii=False) + "\n").encode("utf-8")


def _game(rules: Schema) -> Schema:
    schema = load_schema("game")
    parts = [(schema, rules["sections"])]
    parts += [(schema["$defs"][name], rules[name]) for name in ("deck", "card_type", "keyword")]
    for owner, added in parts:
        for key, inner in added.items():
            owner["properties"][key] = owner["properties"].get(key, {}) | inner
    deck = schema["$defs"]["deck"]
    deck["anyOf"] = [{"required": deck.pop("required")}, {"required": ["built_from"]}]
    schema["$defs"] |= rules["$defs"]
    for name in ("components", "table"):
        schema["properties"][name] = _embed(name, schema["$defs"])
    return schema


def _embed(name: str, definitions: Schema) -> Schema:
    """Another schema file as a part of this one, with its definitions renamed so that none collides."""

    def renamed(schema: Schema) -> Schema:
        if "$ref" not in schema:
            return schema
        return schema | {"$ref": schema["$ref"].replace("#/$defs/", f"#/$defs/{name}_")}

    schema = _each_schema(load_schema(name), renamed)
    definitions |= {f"{name}_{key}": inner for key, inner in schema.pop("$defs", {}).items()}
    return {key: value for key, value in schema.items() if key not in ("$schema", "$id")}


def _cards(game: Game, rules: Schema) -> Schema:
    schema = load_schema("cards")
    card = schema["$defs"]["card"]
    built_in = card["properties"]
    built_in["type"]["enum"] = list(game.card_types)
    built_in["effects"] = rules["effects"]
    every_field = {
        name: field.schema for kind in game.card_types.values() for name, field in kind.fields.items()
    }
    second_face = {key: inner for key, inner in built_in.items() if key not in FRONT_ONLY} | every_field
    built_in["reverse"] |= {"properties": second_face, "additionalProperties": False} | _TRANSLATED
    # Each type lists the built-in keys again, so that it can forbid the fields of other types.
    schema["$defs"] |= rules["$defs"] | {f"card_{key}": inner for key, inner in built_in.items()}
    shared = {key: {"$ref": f"#/$defs/card_{key}"} for key in built_in}
    card["properties"] = {key: inner for key, inner in shared.items() if key not in every_field}
    if len(game.card_types) == 1:
        card["allOf"] = [_card_of(kind, shared) for kind in game.card_types.values()]
    else:
        card["required"].append("type")
        card["allOf"] = [
            {
                "if": {"properties": {"type": {"const": name}}, "required": ["type"]},
                "then": _card_of(kind, shared),
            }
            for name, kind in game.card_types.items()
        ]
    # Any key of an entry with `each` may be given `by` a value, so editors check only those two.
    schema["items"] = {"if": {"required": ["each"]}, "then": schema["$defs"]["each"], "else": schema["items"]}
    return schema


def _card_of(kind: CardType, built_in: Schema) -> Schema:
    fields = {name: {"description": field.label, **field.schema} for name, field in kind.fields.items()}
    return {
        "properties": built_in | fields,
        "required": list(kind.required),
        "additionalProperties": False,
    } | _TRANSLATED


def _each_schema(schema: Any, change: Callable[[Schema], Schema]) -> Any:
    """A copy of a schema with it and each schema inside it changed."""
    if not isinstance(schema, dict):
        return schema
    copy = dict(schema)
    for key, value in schema.items():
        if key in _ONE_SCHEMA:
            copy[key] = _each_schema(value, change)
        elif key in _SCHEMA_LISTS:
            copy[key] = [_each_schema(inner, change) for inner in value]
        elif key in _SCHEMA_MAPS:
            copy[key] = {name: _each_schema(inner, change) for name, inner in value.items()}
    return change(copy)


def _as_editors_read(schema: Schema) -> Schema:
    """Editors know no `stat`, and see a number in `name: 007`, so widen each type to what we accept."""
    schema = {
        ("anyOf" if key == "oneOf" else key): value for key, value in schema.items() if key != "x-must-be"
    }
    stated = schema.get("type", [])
    types = [stated] if isinstance(stated, str) else list(stated)
    if "stat" in types:
        types = [kind for kind in types if kind != "stat"] + ["integer"]
        if "string" not in types:
            types.append("string")
            schema["pattern"] = "^[?Xx∞]$"
    elif "string" in types:
        types += ["number", "boolean"]
    elif "array" in types and "string" in schema.get("items", {}).get("type", ()):
        types += ["string", "number"]
    elif "object" in types and not schema.get("required"):
        types.append("null")
    return schema | {"type": list(dict.fromkeys(types))} if types else schema
