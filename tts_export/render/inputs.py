"""All that reaches a picture's pixels, for the keys of a cache."""

import hashlib
import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from tts_export.model.game import Game
from tts_export.render.art import fetch
from tts_export.render.template.context import DrawingResources
from tts_export.render.template.layer import Layer, Template
from tts_export.render.template.pictures import origin_of, source_of
from tts_export.render.template.values import TemplateValues
from tts_export.render.text import system_fonts

# Our own fonts have every Latin letter and common mark; anything else may come from the system's.
_BEYOND_OUR_FONTS = re.compile("[^\x00-\u017f\u2010-\u2027]")


class PictureInputs(NamedTuple):
    """Besides its size and the program itself: `data`, and the contents of `files`."""

    data: str
    files: tuple[Path, ...]


def web_art(game: Game) -> list[str]:
    """The addresses that a game's own cards give for their art and faces."""
    cards = game.cards.values()
    faces = (face for card in cards for face in (card, card.reverse) if face and not card.pack)
    return [url for face in faces for url in (face.art, face.image) if fetch.is_url(url)]


class InputFinder:
    """It errs towards too much: every card depends on all of the game's fonts and icons."""

    def __init__(self, kit: DrawingResources) -> None:
        self._kit = kit
        self._templates: dict[Template, tuple[str, list[tuple[Layer, str]]]] = {}
        self._has_fetched = False

    def of_template(self, template: Template, card: TemplateValues) -> PictureInputs:
        data, pictures = self._template(template)
        own = repr((card.values, card.color, card.type_label, card.labels, card.unprinted, card.shown))
        own += repr((card.reminders, card.has_varied_emblem))
        sources = [(source_of(layer, key, card)[0], layer, key) for layer, key in pictures]
        found = self._pictures(
            (source, "art", origin_of(layer, key, card)) for source, layer, key in sources if source
        )
        return PictureInputs(data + own + self._system(own) + found.data, self._files + found.files)

    def of_finished(self, source: str, what: str, origin: str) -> PictureInputs:
        """With no file it is an icon, or a placeholder; so is any picture in a draft that can't be read."""
        found = self._pictures([(source, what, origin)])
        found = found._replace(data=found.data + repr(self._kit.bleeds))
        if found.files and not self._kit.draft:
            return found
        return PictureInputs(found.data + self._declared, self._files + found.files)

    def _pictures(self, sources: Iterable[tuple[str, str, str]]) -> PictureInputs:
        """Each source comes with its word in messages, and the file that names it."""
        paths = []
        for source, what, origin in sources:
            if fetch.is_url(source) and not self._has_fetched:
                self._fetch_all()
            paths.append((source, self._kit.library.path(source, what, origin)))
        data = repr((self._kit.draft, [(source, path and path.name) for source, path in paths]))
        return PictureInputs(data, tuple(path for _, path in paths if path))

    def _fetch_all(self) -> None:
        self._has_fetched = True
        self._kit.library.prefetch(web_art(self._kit.game))

    @cached_property
    def _files(self) -> tuple[Path, ...]:
        return (*self._kit.fonts.paths, *self._kit.icons.paths)

    @cached_property
    def _declared(self) -> str:
        game = self._kit.game
        icons = [(name, asset.source) for name, asset in game.icons.items()]
        fonts = [(name, [asset.source for asset in assets]) for name, assets in game.fonts.items()]
        return _digest(repr((icons, fonts, self._kit.shaper.han_language)))

    @cached_property
    def _system_fonts(self) -> str:
        return _digest(system_fonts.fingerprint())

    def _system(self, text: str) -> str:
        # `repr` writes unusual characters as escapes.
        return self._system_fonts if _BEYOND_OUR_FONTS.search(text) or "\\u" in text.lower() else ""

    def _template(self, template: Template) -> tuple[str, list[tuple[Layer, str]]]:
        if template not in self._templates:
            game, layers = self._kit.game, list(template.root.walk())
            shared = (
                template.digest,
                [(name, keyword.color) for name, keyword in game.keywords.items()],
                self._declared,
                [name for name in self._kit.value_names if any(name in layer.shows for layer in layers)],
                self._system(repr([(layer.text, layer.note) for layer in layers])),
            )
            pictures = [(layer, key) for layer in layers for key in ("image", "mask") if getattr(layer, key)]
            self._templates[template] = _digest(repr(shared)), pictures
        return self._templates[template]


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "backslashreplace")).hexdigest()[:32]
