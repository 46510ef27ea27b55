"""Which of a submission's values name pictures."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tts_export.model.card import CardType
from tts_export.model.game import Game
from tts_export.packs.card_list import Values
from tts_export.render.template.context import DrawingResources
from tts_export.render.template.layer import PLACEHOLDER
from tts_export.render.template.load import TemplateFinder
from tts_export.source.grid import fold
from tts_export.support.problems import Problems

_BUILT_IN = ("art", "image", "back")


class Slot(NamedTuple):
    """A face's key that names a picture. For a field, `template` is the file whose layer shows it."""

    face: Values
    key: str
    template: str


class PictureKeys:
    """The built-in keys, and each field that its type's template takes whole as a layer's image or mask.

    A field in "frames/{faction}.png", or one with fixed choices, only picks among the game's own pictures.
    """

    def __init__(self, game: Game) -> None:
        self._kit = DrawingResources(game, Problems(), False)
        self._keys: dict[str, dict[str, str]] = {}
        self._main: dict[str, str] = {}
        self.fields: dict[str, str] = {}  # Of all the types, each with its template.
        for kind in game.card_types.values():
            shown = _shown(kind, TemplateFinder(self._kit.files))
            own = {
                name: shown[name]
                for name, field in kind.fields.items()
                if name in shown and field.kind == "string" and "enum" not in field.schema
            }
            self.fields |= own
            for name in (fold(kind.label), fold(kind.name)):
                self._keys[name] = {key: "" for key in _BUILT_IN if key not in kind.fields} | own
                self._main[name] = "art" if "art" in shown else next(iter(own), "art")

    def of(self, kind: str) -> dict[str, str]:
        """A field shadows the built-in key of its name. A card of no known type may have any type's."""
        return self._keys.get(fold(kind), self.fields | dict.fromkeys(_BUILT_IN, ""))

    def main(self, kind: str) -> str:
        """The key for a picture that is named like its card."""
        return self._main.get(fold(kind), "art")

    def slots(self, values: Values) -> Iterator[Slot]:
        reverse = values.get("reverse")
        for face in (values, reverse) if isinstance(reverse, dict) else (values,):
            for key, template in self.of(str(face.get("type") or values.get("type") or "")).items():
                if isinstance(face.get(key), str):
                    yield Slot(face, key, template)

    def is_the_games(self, slot: Slot) -> bool:
        """Whether a field picks one of the game's own pictures, which a pack may do by a bare name."""
        typed = slot.face[slot.key]
        if not slot.template or slot.key == "art" or re.search(r"[/\\:.]", typed):
            return False
        return self._kit.library.path(typed, slot.key, slot.template) is not None


def _shown(kind: CardType, finder: TemplateFinder) -> dict[str, str]:
    template = finder.load(kind.template, kind.place_of("template"), Problems())
    return {
        found[1]: layer.place_of(key).file
        for layer in (template.root.walk() if template else ())
        for key in ("image", "mask")
        if (found := PLACEHOLDER.fullmatch((getattr(layer, key) or "").strip()))
    }
