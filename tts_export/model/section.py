"""One section of game.yaml, converted by its schema, with the checks that a schema can't make."""

from collections.abc import Mapping, Sequence
from typing import Any

from tts_export.source.node import Node, entries
from tts_export.source.schema import convert, load_schema
from tts_export.support.problems import Place, Problems

PathPart = str | int


class Section:
    """Values are found by their path of keys and indexes. A bad one is reported and then absent."""

    def __init__(self, sections: Mapping[str, Node], name: str, problems: Problems) -> None:
        self._problems, self._name = problems, name
        self._node = sections.get(name, Node(None, Place("game.yaml")))
        self.values: dict[str, Any] = {}
        if self._node.value is None:
            return
        schema = load_schema(name)
        if name == "components" and isinstance(self._node.value, dict):
            # One at a time, so that each problem names its component.
            for key, node in self._node.value.items():
                self.values[key] = convert(node, schema["additionalProperties"], problems, key) or {}
        else:
            self.values = convert(self._node, schema, problems, name, name=name) or {}

    def node(self, *path: PathPart) -> Node:
        """The node at a path, or the nearest one above it."""
        node = self._node
        for step in path:
            if isinstance(node.value, dict) and isinstance(step, str) and step in node.value:
                node = node.value[step]
                continue
            if not (isinstance(node.value, list) and isinstance(step, int)):
                break
            node = node.value[step]
        return node

    def place(self, *path: PathPart) -> Place:
        return self.node(*path).place

    def places(self, *path: PathPart) -> dict[str, Place]:
        """The place of each key that was typed in a mapping, whether or not its value is of use."""
        return {key: node.place for key, node in entries(self.node(*path)).items()}

    def get(self, *path: PathPart) -> Any:
        value: Any = self.values
        for step in path:
            value = (
                value[step] if isinstance(step, int) else value.get(step) if isinstance(value, dict) else None
            )
        return value

    def error(self, path: Sequence[PathPart], message: str) -> None:
        subject = str(path[0]) if self._name == "components" else self._name
        self._problems.error(self.place(*path), message, subject)

    def is_whole(self, *path: PathPart) -> bool:
        """Whether a list or mapping lost no item to an error."""
        typed = self.node(*path).value
        return not isinstance(typed, list | dict) or len(typed) == len(self.get(*path) or ())

    def pair(self, *path: PathPart) -> tuple[Any, Any] | None:
        value = self.get(*path)
        return (value[0], value[1]) if isinstance(value, list) and len(value) == 2 else None

    def color(self, *path: PathPart) -> str:
        """A colour as #rrggbb, or ""."""
        text = self.get(*path)
        if text is None:
            return ""
        if color := _solid_color(text):
            return color
        key = path[-1] if isinstance(path[-1], str) else "a colour"
        self.error(path, f'{key} is "{text}", but must be a solid colour such as navy or "#1d3247"')
        return ""


def _solid_color(text: str) -> str:
    from PIL import ImageColor  # Slow to import, and many games name no colour.

    try:
        red, green, blue, *alpha = (min(255, part) for part in ImageColor.getrgb(text.strip()))
    except ValueError:
        return ""
    return f"#{red:02x}{green:02x}{blue:02x}" if alpha in ([], [255]) else ""
