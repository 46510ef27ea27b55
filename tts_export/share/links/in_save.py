"""The links in any save or Saved Object."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tts_export.share.links.uses import Kind, Use
from tts_export.support.problems import Place
from tts_export.tts.decode import decode, read_file
from tts_export.tts.objects import Json
from tts_export.tts.tree import LINKS, Thing, sheet_grid, walk
from tts_export.tts.values import as_urls, mapping, one_line, whole

_URL_KEYS = {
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


def links_in_save(path: Path) -> tuple[str, list[Use]]:
    """The save's name and its links. Raises SaveError."""
    content = read_file(path)
    save = decode(content, path.name)
    uses = [use for key in save for use in _own({key: save[key]}, _OF_THE_TABLE.get(key, "the table"))]
    for thing in walk(Thing(save)):
        name = _name(thing)
        uses += [*_sheets(thing, name), *_own(thing.data, name)]
    title = one_line(save, "SaveName") or path.name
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


def _name(thing: Thing) -> str:
    if name := one_line(thing.data, "Nickname"):
        return name
    if thing.deck and not thing.is_deck:
        return f"unnamed cards in {_name(thing.deck)}"
    kind = one_line(thing.data, "Name").replace("_", " ") or "Object"
    return f"{kind} {one_line(thing.data, 'GUID')}".strip()


def _sheets(thing: Thing, name: str) -> Iterator[Use]:
    """The sheet that a card shows, and those that an object lists though none of its cards does."""
    if not thing.is_deck:
        yield from _sheet(thing.sheet, name, thing.cell)
    own = mapping(thing.data, "CustomDeck")
    shown = {str(card.sheet_key) for card in thing.contents()} if thing.is_deck else set()
    for key in own:
        if key not in shown:
            yield from _sheet(mapping(own, key), name, 0)


def _sheet(entry: Json, name: str, cell: int) -> Iterator[Use]:
    grid = sheet_grid(entry)
    for key, what in (("FaceURL", "face"), ("BackURL", "back")):
        for url in as_urls(entry.get(key)):
            if key == "FaceURL" or entry.get("UniqueBack") is True:
                yield Use(url, Kind.PICTURE, what if grid == (1, 1) else "sheet", name, Place(""), grid, cell)
            else:
                yield Use(url, Kind.PICTURE, what, name, Place(""))


def _own(data: Json, name: str) -> Iterator[Use]:
    """The links of a thing itself, but for its sheets."""
    waiting = [(key, value, name) for key, value in data.items() if key not in (*LINKS, "CustomDeck")]
    # Not by recursion, as a file may nest as deeply as it likes.
    for key, value, user in waiting:
        if isinstance(value, list):
            waiting += [(key, item, user) for item in value]
        elif key == "CustomUIAssets":
            asset = value if isinstance(value, dict) else {}
            kind = Kind.FILE if whole(asset, "Type") else Kind.PICTURE
            owner = f'the UI of {user} ("{one_line(asset, "Name")}")'
            yield from (Use(url, kind, "asset", owner, Place("")) for url in as_urls(asset.get("URL")))
        elif isinstance(value, dict):
            if key in ("CustomDecal", "DecalPallet"):
                user = f'the decal "{one_line(value, "Name")}"'
            waiting += [(inner, item, user) for inner, item in value.items()]
        elif key in _URL_KEYS:
            yield from (Use(url, *_URL_KEYS[key], user, Place("")) for url in as_urls(value))
