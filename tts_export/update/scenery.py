"""The pictures on a save's table, mats and components, each with the one that a build has there now."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tts_export.tts.objects import Json
from tts_export.tts.packs import empty_bags
from tts_export.tts.table_objects import TableObjects
from tts_export.tts.tree import Thing, walk
from tts_export.tts.values import coordinate, listed, mapping, mappings, number, text

_NAMED_LISTS = ("CustomUIAssets", "DecalPallet")
_NOISE = 0.05


class Pair(NamedTuple):
    """`data` has the address `old` where `fresh` has `new`."""

    old: str
    new: str
    data: Json
    fresh: Json


def is_url_key(key: str) -> bool:
    return key.endswith(("URL", "Url"))


def url_pairs(save: Json, table_objects: TableObjects) -> Iterator[Pair]:
    for data, fresh in _counterparts(save, table_objects):
        yield from (Pair(old, new, data, fresh) for old, new in _urls(data, fresh))


def _counterparts(save: Json, table_objects: TableObjects) -> Iterator[tuple[Json, Json]]:
    """GUIDs are made from the game's name. If that has changed, an object goes by its own name or place."""
    yield save, table_objects.keys
    for key in _NAMED_LISTS:
        named = {each["Name"]: each for each in listed(table_objects.keys, key)}
        yield from ((each, named.get(text(each, "Name"), {})) for each in mappings(save, key))
    fresh = {thing.data["GUID"]: thing.data for thing in walk(Thing({"ObjectStates": table_objects.objects}))}
    things = [thing.data for thing in walk(Thing(save)) if not thing.is_card and not thing.is_deck]
    guids = {text(data, "GUID") for data in things}
    unclaimed = [made for guid, made in fresh.items() if guid not in guids and any(_urls(made, made))]
    for data in things:
        if made := fresh.get(text(data, "GUID")):
            alike = [made]
        else:
            alike = [made for made in unclaimed if made["Nickname"] == text(data, "Nickname")]
            if len({tuple(_urls(made, made)) for made in alike}) > 1 or not text(data, "Nickname"):
                alike = [made for made in alike if _agree(data, made, "posX", "posZ")]
        yield from [(data, made) for made in alike if made["Name"] == data.get("Name")][:1]


def _urls(data: Json, fresh: Json) -> Iterator[tuple[str, str]]:
    for key, new in fresh.items():
        old = data.get(key)
        if isinstance(old, dict) and isinstance(new, dict) and key != "States":
            yield from _urls(old, new)
        elif is_url_key(key) and new and isinstance(old, str) and old:
            yield old, new


def _agree(one: Json, other: Json, *keys: str) -> bool:
    return all(abs(coordinate(one, key) - coordinate(other, key)) < _NOISE for key in keys)


def is_mat(fresh: Json, table_objects: TableObjects) -> bool:
    is_component = any(made is fresh for made in table_objects.components.values())
    return fresh.get("GUID") in table_objects.scenery and not is_component


def lacks_a_packs_bag(save: Json, table_objects: TableObjects) -> bool:
    guids = {text(data, "GUID") for data in mappings(save, "ObjectStates")}
    return any(bag["GUID"] not in guids for bag in empty_bags(table_objects).values())


def has_todays_places(save: Json, table_objects: TableObjects, spots: Mapping[str, Json]) -> bool:
    """Whether the places lie where today's mats show them. `spots` are those of the save's script, if any."""
    points = [mapping(each, "Position") for each in mappings(save, "SnapPoints")]
    wanted = [each["Position"] for each in table_objects.keys["SnapPoints"]]
    fresh, saved = (
        [each for each in data.values() if "lies_on" not in each] for data in (table_objects.spots, spots)
    )
    is_swapped = any(_is_at(new, old) and new["key"] != old["key"] for new in fresh for old in saved)
    return not is_swapped and all(any(_is_at(point, each) for each in points) for point in wanted)


def is_same_size(pair: Pair) -> bool:
    """A tile takes its width from its picture, so one of another size would no longer suit its place."""
    same_table = pair.data.get("Table") == pair.fresh.get("Table")
    return same_table and _agree(pair.data, pair.fresh, "scaleX", "scaleZ")


def _is_at(one: Json, other: Json) -> bool:
    return all(abs(number(one, axis) - number(other, axis)) < _NOISE for axis in "xz")
