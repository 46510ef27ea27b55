"""Replace the addresses of our pictures that were published, moved or deleted, or that TTS can't load."""

import re
from collections.abc import Iterable, Iterator

from tts_export.render.art.fetch import is_url
from tts_export.support.file_urls import local_file
from tts_export.tts.objects import Json
from tts_export.tts.table_objects import TableObjects
from tts_export.tts.tree import LINKS, Thing, depth_first, walk
from tts_export.tts.values import listed, mappings, text
from tts_export.update.edition import Edition
from tts_export.update.matching import shown_name

# As a build names a file, by its contents.
_OURS = re.compile(r"[a-z0-9_-]+-[0-9a-f]{16}\.\w+")
_NAMED_LISTS = ("CustomUIAssets", "DecalPallet")


def replace_addresses(save: Json, edition: Edition) -> int:
    """Give the number of files that have been replaced.

    A published picture gets its latest address. A mat or a component keeps its picture, which suits the
    save's own layout, unless that is local, and is lost or was never published though today's is.
    """
    pairs = url_pairs(save, edition.table_objects)
    todays = {old: new for old, new in pairs if is_url(new) or edition.is_lost(old)}
    better: dict[str, str | None] = {}
    for data, key in _url_keys(save):
        old = data[key]
        if old not in better:
            new = edition.published(name) if (name := _our_name(old)) else None
            if name and not new and not is_url(old):
                new = todays.get(old) or edition.respelled(old)
            better[old] = new if new != old else None
        data[key] = better[old] or old
    return sum(map(bool, better.values()))


def local_pictures(save: Json) -> dict[str, list[str]]:
    """The name of each local picture of ours in a save, with the names of the things that show it."""
    found: dict[str, dict[str, None]] = {}
    for thing in (Thing(save), *walk(Thing(save))):
        own = {key: value for key, value in thing.data.items() if key not in (*LINKS, "CustomDeck")}
        for data, key in () if thing.is_deck else _url_keys([own, thing.sheet if thing.is_card else None]):
            if not is_url(data[key]) and (name := _our_name(data[key])):
                found.setdefault(name, {})[shown_name(thing) or "the table"] = None
    return {name: list(things) for name, things in found.items()}


def _our_name(url: str) -> str:
    name = file.name if (file := local_file(url)) else url.rpartition("/")[2] if is_url(url) else ""
    return name if _OURS.fullmatch(name) else ""


def url_pairs(save: Json, table_objects: TableObjects) -> Iterator[tuple[str, str]]:
    """Each URL on the save's table, mats, components and decals, with the one that a build has there."""
    fresh = {thing.data["GUID"]: thing.data for thing in walk(Thing({"ObjectStates": table_objects.objects}))}
    yield from _pairs(save, table_objects.keys)
    for key in _NAMED_LISTS:
        named = {each["Name"]: each for each in listed(table_objects.keys, key)}
        for each in mappings(save, key):
            yield from _pairs(each, named.get(text(each, "Name"), {}))
    for thing in walk(Thing(save)):
        made = fresh.get(text(thing.data, "GUID"), {})
        if made.get("Name") == thing.data.get("Name"):
            yield from _pairs(thing.data, made)


def _is_url_key(key: str) -> bool:
    return key.endswith(("URL", "Url"))


def _pairs(data: Json, fresh: Json) -> Iterator[tuple[str, str]]:
    for key, new in fresh.items():
        old = data.get(key)
        if isinstance(old, dict) and isinstance(new, dict) and key != "States":
            yield from _pairs(old, new)
        elif _is_url_key(key) and new and isinstance(old, str) and old:
            yield old, new


def _url_keys(value: object) -> Iterator[tuple[Json, str]]:
    for data in depth_first([value], _nested):
        if isinstance(data, dict):
            yield from (
                (data, key) for key, item in data.items() if isinstance(item, str) and _is_url_key(key)
            )


def _nested(value: object) -> Iterable[object]:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [item for item in items if isinstance(item, dict | list)]
