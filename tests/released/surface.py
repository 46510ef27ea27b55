"""The public surface, a line for each thing. A release keeps what this prints, as its surface.txt."""

import dataclasses
import functools
import inspect
import json
import re
import typing
from pathlib import Path

import click

import tts_export
from tts_export import headless
from tts_export.cli.commands import commands
from tts_export.play.scenario_file import KEYS
from tts_export.rules.events import EVENTS
from tts_export.rules.functions import FUNCTIONS
from tts_export.rules.schema import editor_schemas
from tts_export.support import resources

MADE_BY_USERS = (headless.Table, tts_export.Match)
# These serve the page alone.
INTERNAL = {f"tts_export.StatsResult.stats.{key}" for key in ("deck", "types", "menus", "questions")}


def _arguments(name, function):
    for at, each in enumerate(inspect.signature(function).parameters.values()):
        place = "by name" if each.kind is each.KEYWORD_ONLY else f"at {at}"
        yield f"{name}({each.name}) {place}"
        if each.default is not each.empty:
            yield f"{name}({each.name}) is optional"


def _python(module):
    for name in module.__all__:
        value, name = getattr(module, name), f"{module.__name__}.{name}"
        yield name
        if inspect.isfunction(value):
            yield from _arguments(name, value)
        elif inspect.isclass(value):
            fields = (
                [each.name for each in dataclasses.fields(value)] if dataclasses.is_dataclass(value) else []
            )
            for key, member in (dict.fromkeys(fields) | vars(value)).items():
                if not key.startswith("_") or (key == "__init__" and value in MADE_BY_USERS):
                    yield f"{name}.{key}"
                    member = member.__func__ if isinstance(member, classmethod) else member
                    yield from _arguments(f"{name}.{key}", member) if inspect.isfunction(member) else ()


def _records(name, kind):
    """The attributes of a result, and of the records inside it. Their classes' names are not public."""
    for each in typing.get_args(kind):
        yield from _records(name, each)
    if dataclasses.is_dataclass(kind) or hasattr(kind, "_fields"):
        for key, each in typing.get_type_hints(kind).items():
            if not key.startswith("_") and f"{name}.{key}" not in INTERNAL:
                yield f"{name}.{key}"
                yield from _records(f"{name}.{key}", each)


def _commands():
    context = click.Context(commands)
    for name in commands.list_commands(context):
        for each in commands.get_command(context, name).params:
            flags = (*each.opts, *each.secondary_opts) if isinstance(each, click.Option) else ()
            yield from (f"tts-export {name}", *(f"tts-export {name} {flag}" for flag in flags))


def _lua():
    for path in (resources.LUA / "engine/api").glob("*.lua"):
        text = path.read_text(encoding="utf-8")
        yield from re.findall(r"^(?:function )?((?:rules|game|lists)\.\w+)(?:\(| =)", text, re.MULTILINE)


def _schema(name, schema):
    """Each key that a JSON Schema names, and each word that a key may hold."""
    if isinstance(schema, list):
        for each in schema:
            yield from _schema(name, each)
    elif isinstance(schema, dict):
        yield from (f"{name} = {word}" for word in schema.get("enum", ()))
        for key, each in schema.get("properties", {}).items():
            yield f"{name}.{key}"
            yield from _schema(f"{name}.{key}", each)
        for key, each in schema.get("$defs", {}).items():
            yield from _schema(f"{name} ({key})", each)
        for key in ("items", "additionalProperties", "anyOf", "oneOf", "allOf", "then", "else"):
            yield from _schema(name, schema.get(key))


def _files():
    for path in (Path(tts_export.__file__).parent / "source/schemas").glob("*.schema.json"):
        yield from _schema(path.name.partition(".")[0], json.loads(path.read_bytes()))
    yield from (f"scenario.{key}" for key in KEYS)


def _rules():
    schemas = editor_schemas()
    yield from _schema("step", schemas.pop("$defs")["steps"])
    yield from _schema("effects", schemas.pop("effects"))
    for name, keys in schemas.items():
        yield from _schema("game" if name == "sections" else f"game ({name})", {"properties": keys})


def _keys(name, value):
    if isinstance(value, list):
        for each in value:
            yield from _keys(name, each)
    elif isinstance(value, dict):
        for key, each in value.items():
            yield f"{name}.{key}"
            yield from _keys(f"{name}.{key}", each) if key != "values" else ()


def _views():
    """Only a game shows these keys. This one has something in every list, during its question or after."""
    folder = Path(__file__).parent / "2"
    match = tts_export.Match.load(folder / "quay", (folder / "match.json").read_text(encoding="utf-8"))
    asked = match.view("Red")
    match.take("Red", asked["offers"][0]["key"], "1")
    yield from _keys("view", [asked, match.view("White")])
    yield from _keys("message", match.messages("White"))


@functools.cache
def surface():
    lines = {*_python(tts_export), *_python(headless), *_commands(), *_lua(), *_views()}
    for name in tts_export.__all__:
        lines.update(_records(f"tts_export.{name}", getattr(tts_export, name)))
    lines.update(f"key {each}" for each in (*_files(), *_rules()))
    return lines | {f"function {name}" for name in FUNCTIONS} | {f"event {name}" for name in EVENTS}


if __name__ == "__main__":
    print("\n".join(sorted(surface())))
