"""Icons: the built-in set, and those that a game adds."""

import json
import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from typing import Any

from tts_export.model.game import Game
from tts_export.render import colors
from tts_export.render.art import images, svg
from tts_export.render.art.builtin_icons import outlines
from tts_export.render.art.icon_words import BY_WORD
from tts_export.render.art.picture import Picture
from tts_export.render.files import AssetError, Files
from tts_export.support import picture_files
from tts_export.support.problems import Problems, unknown
from tts_export.words import later

CREDIT = later("Icons: Font Awesome Free by Fonticons, Inc. (fontawesome.com), CC BY 4.0.")

_FOLDERS = ("", "icons", "art")
_MOST_RELATED = 6


def names(game: Game) -> Collection[str]:
    """Every name that text may put in braces."""
    return Icons(game, Files(game.root, game.translated_to))


def builtin(name: str) -> Picture:
    path, width = outlines()[name]
    body = f'<path fill="currentColor" d="{path}"/>'
    markup = f'<svg xmlns="{svg.NAMESPACE}" viewBox="0 0 {width} 512" preserveAspectRatio="none">{body}</svg>'
    return Picture(f'icon "{name}"', width / 512, svg=markup, icon=True)


class Icons(Collection[str]):
    """The names of all icons. An Iconify set declared as `gi` adds `gi:sword` and so on."""

    def __init__(self, game: Game, files: Files) -> None:
        self._files = files
        self._declared = game.icons
        self._set_names = [
            name for name, asset in game.icons.items() if asset.source.lower().endswith(".json")
        ]
        self._sets: dict[str, dict[str, Any]] = {}
        self._pictures: dict[str, Picture] = {}
        self._complaints: dict[str, str] = {}

    def __contains__(self, name: object) -> bool:
        if name in self._declared:
            return name not in self._set_names
        prefix, colon, rest = str(name).partition(":")
        if colon and prefix in self._set_names:
            members = self._members(prefix)
            return rest in members or not members  # A broken set is reported once, not at every use.
        return name in outlines()

    def __iter__(self) -> Iterator[str]:
        own = [name for name in self._declared if name not in self._set_names]
        sets = [f"{prefix}:{name}" for prefix in self._set_names for name in self._members(prefix)]
        return iter(dict.fromkeys([*own, *sets, *outlines()]))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __bool__(self) -> bool:
        return True

    def is_declared(self, name: str) -> bool:
        return name in self._declared and name in self

    def unknown(self, name: str) -> str:
        """Among so many names a loose match is noise, so only the game's own are matched loosely."""
        if name not in self._complaints:
            own = [known for known in self._declared if known in self]
            close = get_close_matches(name.lower(), own, n=1)
            remedy = "declare it under icons in game.yaml"
            if not close and (related := self._related(name.lower())):
                remedy = f"try {', '.join(related)}, or {remedy}"
            elif not close:
                close = get_close_matches(name.lower(), self, 1, 0.75)
            self._complaints[name] = unknown("icon", name, close, remedy)
        return self._complaints[name]

    def _related(self, word: str) -> list[str]:
        """The icon that an emblem would show for this word, and those that have it in their names."""
        found = [BY_WORD[word]] if word in BY_WORD else []
        found += [name for name in self if len(word) > 2 and word in re.split("[-:]", name)]
        return list(dict.fromkeys(found))[:_MOST_RELATED]

    def check(self, problems: Problems) -> None:
        for name, asset in self._declared.items():
            try:
                if name in self._set_names:
                    self._set(name)
                elif (picture := self.picture(name)).path and not picture.svg:
                    images.verify(picture)
            except AssetError as error:
                problems.error(asset.place, str(error), name)

    @cached_property
    def paths(self) -> list[Path]:
        """The files behind the game's own icons."""
        found = []
        for asset in self._declared.values():
            try:
                found.append(self._files.find(asset.source, _FOLDERS))
            except AssetError:
                continue
        return [path for path in found if path]

    def picture(self, name: str) -> Picture:
        if name not in self._pictures:
            self._pictures[name] = self._own(name) if name in self._declared else self._stock(name)
        return self._pictures[name]

    def _own(self, name: str) -> Picture:
        source = self._declared[name].source
        if path := self._files.find(source, _FOLDERS):
            return images.inspect(path, f'icon "{source}"')._replace(icon=True)
        stock, _, tint = source.partition(" in ")
        if stock not in outlines() and not (":" in stock and stock in self):
            raise self._files.missing(
                "icon", source, _FOLDERS, picture_files.ENDINGS, () if "." in source else self
            )
        if tint and not colors.plain(tint):
            raise AssetError(
                f'"{tint}" is not a colour; write a name such as crimson, or a code such as #c2300f'
            )
        return self._stock(stock)._replace(tint=colors.plain(tint))

    def _stock(self, name: str) -> Picture:
        prefix, colon, rest = name.partition(":")
        return _iconify(self._set(prefix), rest, f'icon "{name}"') if colon else builtin(name)

    def _members(self, prefix: str) -> dict[str, Any]:
        try:
            members: dict[str, Any] = self._set(prefix)["icons"]
        except AssetError:
            return {}
        return members

    def _set(self, prefix: str) -> dict[str, Any]:
        if prefix not in self._sets:
            source = self._declared[prefix].source
            path = self._files.find(source, _FOLDERS)
            if path is None:
                raise self._files.missing("icon set", source, _FOLDERS, (".json",))
            try:
                data = json.loads(path.read_bytes())
                self._sets[prefix] = {**data, "icons": {**data.get("aliases", {}), **data["icons"]}}
            except (OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
                raise AssetError(
                    f'"{source}" is not an Iconify set: a JSON file with "icons" in it'
                ) from error
        return self._sets[prefix]


def _iconify(data: dict[str, Any], name: str, label: str) -> Picture:
    """An alias takes its parent's drawing, and adds its own turns and flips to the parent's."""
    try:
        chain = [data["icons"][name]]
        while "body" not in chain[-1] and len(chain) < 20:
            chain.append(data["icons"][chain[-1]["parent"]])
        body = chain[-1]["body"]
        left, top, width, height = (
            float(next((entry[key] for entry in (*chain, data) if key in entry), default))
            for key, default in (("left", 0), ("top", 0), ("width", 16), ("height", 16))
        )
        turns = sum(int(entry.get("rotate", 0)) for entry in chain) % 4
        flips = [(-1) ** sum(bool(entry.get(key)) for entry in chain) for key in ("hFlip", "vFlip")]
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise AssetError(f"{label} is damaged in its set; download the set again") from error
    centred = f"translate({-left - width / 2} {-top - height / 2})"
    moves = f"rotate({turns * 90}) scale({flips[0]} {flips[1]}) {centred}"
    if turns % 2:
        width, height = height, width
    box = f"{-width / 2} {-height / 2} {width} {height}"
    start = f'<svg xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="{box}">'
    markup, aspect = svg.clean(f'{start}<g transform="{moves}">{body}</g></svg>', label)
    return Picture(label, aspect, svg=markup, icon=True)
