"""One section of game.yaml, converted by its schema, with the checks that a schema can't make."""

from collections.abc import Sequence
from typing import Any

from tts_export.model.game import Game
from tts_export.render import colors
from tts_export.render.art import fetch, images
from tts_export.render.art.library import Library
from tts_export.render.files import AssetError, Files
from tts_export.render.icons import Icons
from tts_export.source.node import Node
from tts_export.source.schema import convert, load_schema
from tts_export.support.problems import Place, Problems

Step = str | int


def library(game: Game) -> Library:
    files = Files(game.root)
    return Library(files, Icons(game, files))


class Section:
    """Values are found by their path of keys and indexes. A bad one is reported and then absent."""

    def __init__(self, game: Game, name: str, problems: Problems) -> None:
        self.game, self.problems, self._name = game, problems, name
        self._node = game.sections.get(name, Node(None, Place("game.yaml")))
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

    def node(self, *path: Step) -> Node:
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

    def place(self, *path: Step) -> Place:
        return self.node(*path).place

    def get(self, *path: Step) -> Any:
        value: Any = self.values
        for step in path:
            value = (
                value[step] if isinstance(step, int) else value.get(step) if isinstance(value, dict) else None
            )
        return value

    def error(self, path: Sequence[Step], message: str) -> None:
        subject = str(path[0]) if self._name == "components" else self._name
        self.problems.error(self.place(*path), message, subject)

    def is_whole(self, *path: Step) -> bool:
        """Whether a list or mapping lost no item to an error."""
        typed = self.node(*path).value
        return not isinstance(typed, list | dict) or len(typed) == len(self.get(*path) or ())

    def is_declared(self, name: str) -> bool:
        """Whether something has this name, even if an error kept it from being made."""
        sections = (self.game.sections.get(key) for key in ("zones", "shops", "components"))
        return any(node and isinstance(node.value, dict) and name in node.value for node in sections)

    def pair(self, *path: Step) -> tuple[Any, Any] | None:
        value = self.get(*path)
        return (value[0], value[1]) if isinstance(value, list) and len(value) == 2 else None

    def color(self, *path: Step) -> str:
        """A colour as #rrggbb, or ""."""
        text = self.get(*path)
        if text is None:
            return ""
        if (color := colors.plain(text)) and color[3] == 255:
            return colors.css(color)
        key = path[-1] if isinstance(path[-1], str) else "a colour"
        self.error(path, f'{key} is "{text}", but must be a solid colour such as navy or "#1d3247"')
        return ""

    def picture(self, *path: Step) -> tuple[str, float]:
        """A picture's name or "", and its width over its height or 0.

        A URL is not fetched, and has no shape here, so that the layout is the same with or without it.
        """
        source: str = self.get(*path) or ""
        if not source or fetch.is_url(source):
            return source, 0
        try:
            if picture := library(self.game).find(source, str(path[-1]), "game.yaml"):
                images.verify(picture)
                return source, picture.aspect
        except AssetError as error:
            self.error(path, str(error))
        return "", 0
