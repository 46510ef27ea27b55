"""The links in any save or Saved Object."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from tts_export.share.links.uses import Kind, Use
from tts_export.support.problems import Place
from tts_export.tts.decode import decode, read_file
from tts_export.tts.values import as_list, as_mapping, as_urls, as_whole, plain

_Object = dict[str, Any]
_LINKS = {
    "ImageURL": (Kind.PICTURE, "image"),
    "ImageSecondaryURL": (Kind.PICTURE, "second image"),
    "DiffuseURL": (Kind.PICTURE, "texture"),
    "NormalURL": (Kind.PICTURE, "normal map"),
    "TableURL": (Kind.PICTURE, "image"),
    "SkyURL": (Kind.PICTURE, "image"),
    "LutURL": (Kind.PICTURE, "colour table"),
    "MeshURL": (Kind.FILE, "model"),
    "ColliderURL": (Kind.FILE, "collider"),
    "AssetbundleURL": (Kind.FILE, "bundle"),
    "AssetbundleSecondaryURL": (Kind.FILE, "second bundle"),
    "PDFUrl": (Kind.FILE, "PDF"),
    "CurrentAudioURL": (Kind.FILE, "music"),
    "Item1": (Kind.FILE, "music"),
}
_OF_THE_TABLE = {"SkyURL": "the sky", "Lighting": "the lighting", "MusicPlayer": "the music player"}
_WRITTEN = re.compile(rb'(?:URL|Url|Item1)" ?: ?("(?:[^"\\\n]|\\.)*+")')
_CHILDREN = ("ContainedObjects", "ChildObjects", "States", "ObjectStates")


def links_in_save(path: Path) -> tuple[str, list[Use]]:
    """The save's name and its links. Raises SaveError."""
    content = read_file(path)
    save = decode(content, path.name)
    uses = [use for key in save for use in _own({key: save[key]}, _OF_THE_TABLE.get(key, "the table"))]
    waiting: list[tuple[Any, _Object]] = [(thing, {}) for thing in reversed(save["ObjectStates"])]
    while waiting:
        thing, holder = waiting.pop()
        thing = as_mapping(thing)
        name = _name(thing, holder)
        uses += [*_sheets(thing, holder, name), *_own(thing, name)]
        # A state's keys are its own, whatever deck its card is in.
        apart = [*as_mapping(thing.get("States")).values(), *as_list(thing.get("ChildObjects"))]
        waiting += [(child, {}) for child in reversed(apart)]
        waiting += [(child, thing) for child in reversed(_contents(thing))]
    title = _one_line(save.get("SaveName")) or path.name
    file, lines = path.as_posix(), _lines(content)
    # Cards first, so that a message that can't name everything names them.
    ordered = sorted(dict.fromkeys(uses), key=lambda use: use.what not in ("sheet", "face", "back"))
    return title, [use._replace(place=Place(file, lines.get(use.url, 0))) for use in ordered]


def _lines(content: bytes) -> dict[str, int]:
    """The line on which each link first stands."""
    lines: dict[str, int] = {}
    line, at = 1, 0
    for found in _WRITTEN.finditer(content):
        line, at = line + content.count(b"\n", at, found.start()), found.start()
        with suppress(ValueError):
            for url in as_urls(json.loads(found[1])):
                lines.setdefault(url, line)
    return lines


def _one_line(value: Any) -> str:
    return " ".join(plain(value).split())


def _name(thing: _Object, holder: _Object) -> str:
    if name := _one_line(thing.get("Nickname")):
        return name
    if "CardID" in thing and "DeckIDs" in holder:
        return f"unnamed cards in {_name(holder, {})}"
    kind = _one_line(thing.get("Name")).replace("_", " ") or "Object"
    return f"{kind} {_one_line(thing.get('GUID'))}".strip()


def _contents(thing: _Object) -> list[Any]:
    """Old decks list only numbers, and some tools give their cards none."""
    numbers = [{"CardID": number} for number in as_list(thing.get("DeckIDs"))]
    listed = as_list(thing.get("ContainedObjects"))
    both = [number | as_mapping(card) for number, card in zip(numbers, listed, strict=False)]
    return both + numbers[len(both) :] + listed[len(both) :]


def _sheets(thing: _Object, holder: _Object, name: str) -> Iterator[Use]:
    own = as_mapping(thing.get("CustomDeck"))
    shown: set[str] = set()
    if "CardID" in thing and "DeckIDs" not in thing:
        key, cell = divmod(as_whole(thing["CardID"], 0), 100)
        # The deck's entry comes first, as a card's own key is often stale.
        entry = as_mapping(holder.get("CustomDeck")).get(str(key)) or own.get(str(key))
        yield from _sheet(as_mapping(entry or next(iter(own.values()), None)), name, cell)
    else:
        shown = {str(as_whole(as_mapping(card).get("CardID"), 0) // 100) for card in _contents(thing)}
    for key_text, other in own.items():
        if key_text not in shown:
            yield from _sheet(as_mapping(other), name, 0)


def _sheet(entry: _Object, name: str, cell: int) -> Iterator[Use]:
    grid = as_whole(entry.get("NumWidth"), 0) or 10, as_whole(entry.get("NumHeight"), 0) or 7
    for key, what in (("FaceURL", "face"), ("BackURL", "back")):
        for url in as_urls(entry.get(key)):
            if key == "FaceURL" or entry.get("UniqueBack") is True:
                yield Use(url, Kind.PICTURE, what if grid == (1, 1) else "sheet", name, Place(""), grid, cell)
            else:
                yield Use(url, Kind.PICTURE, what, name, Place(""))


def _own(thing: _Object, name: str) -> Iterator[Use]:
    """The links of a thing itself, but for its sheets."""
    waiting = [(key, value, name) for key, value in thing.items() if key not in (*_CHILDREN, "CustomDeck")]
    # Not by recursion, as a file may nest as deeply as it likes.
    for key, value, user in waiting:
        if isinstance(value, list):
            waiting += [(key, item, user) for item in value]
        elif key == "CustomUIAssets":
            asset = as_mapping(value)
            kind = Kind.FILE if as_whole(asset.get("Type"), 0) else Kind.PICTURE
            owner = f'the UI of {user} ("{_one_line(asset.get("Name"))}")'
            yield from (Use(url, kind, "asset", owner, Place("")) for url in as_urls(asset.get("URL")))
        elif isinstance(value, dict):
            if key in ("CustomDecal", "DecalPallet"):
                user = f'the decal "{_one_line(value.get("Name"))}"'
            waiting += [(inner, item, user) for inner, item in value.items()]
        elif key in _LINKS:
            yield from (Use(url, *_LINKS[key], user, Place("")) for url in as_urls(value))
