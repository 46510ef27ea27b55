"""Replace the addresses of our pictures that were changed, published or lost, or that TTS can't load."""

from collections.abc import Iterable, Iterator, Mapping

from tts_export.render.art.fetch import is_url
from tts_export.support.problems import Place, Problems
from tts_export.tts.objects import Json
from tts_export.tts.tree import LINKS, Thing, depth_first, walk
from tts_export.update import scenery
from tts_export.update.edition import Edition
from tts_export.update.matching import shown_name
from tts_export.update.pictures import our_name


def changed_scenery(
    save: Json, edition: Edition, spots: Mapping[str, Json], place: Place, problems: Problems, is_live: bool
) -> dict[str, str]:
    """The new address of each picture of ours on the table, a mat or a component that has changed.

    One that would not suit the save's own layout stays, unless other players can't see it or it is lost.
    """
    table, changed = edition.table_objects, {}
    has_places = scenery.has_todays_places(save, table, spots)
    # A pack's first card adds its bag to a build's layout. That is no reason to leave a game in progress.
    has_grown_for_a_bag = is_live and scenery.lacks_a_packs_bag(save, table)
    for pair in scenery.url_pairs(save, table):
        old, new = pair.old, pair.new
        if not edition.name_of(old) or edition.is_same_picture(old, new):
            continue
        is_mat = scenery.is_mat(pair.fresh, table)
        suits = scenery.is_same_size(pair) and (has_places or not is_mat)
        if suits or edition.is_lost(old) or (is_url(new) and not is_url(old)):
            changed[old] = new
            if is_mat:
                pair.data["ColorDiffuse"] = pair.fresh["ColorDiffuse"]
        elif has_grown_for_a_bag and (is_mat or pair.data is save):
            continue
        elif edition.name_of(old) != edition.name_of(new):
            message = (
                "keeps its picture, as the game's is for another size or layout; for that, load a new build"
            )
            problems.warning(
                place, message, shown_name(Thing(pair.data)) or ("a mat" if is_mat else "the table")
            )
    return changed


def replace_addresses(save: Json, edition: Edition, changed: Mapping[str, str]) -> int:
    """Give the number of files that have been replaced. A published picture gets its latest address."""
    better = dict(changed)
    for data, key in _url_keys(save):
        old = data[key]
        if old not in better:
            name = our_name(old)
            better[old] = (name and edition.published(name)) or (edition.respelled(old) if name else old)
        data[key] = better[old]
    return sum(old != new for old, new in better.items())


def local_pictures(save: Json) -> dict[str, list[str]]:
    """The name of each local picture of ours in a save, with the names of the things that show it."""
    found: dict[str, dict[str, None]] = {}
    for thing in (Thing(save), *walk(Thing(save))):
        own = {key: value for key, value in thing.data.items() if key not in (*LINKS, "CustomDeck")}
        for data, key in () if thing.is_deck else _url_keys([own, thing.sheet if thing.is_card else None]):
            if not is_url(data[key]) and (name := our_name(data[key])):
                found.setdefault(name, {})[shown_name(thing) or "the table"] = None
    return {name: list(things) for name, things in found.items()}


def all_addresses(save: Json) -> set[str]:
    return {data[key] for data, key in _url_keys(save)}


def _url_keys(value: object) -> Iterator[tuple[Json, str]]:
    for data in depth_first([value], _nested):
        if isinstance(data, dict):
            yield from (
                (data, key) for key, item in data.items() if isinstance(item, str) and scenery.is_url_key(key)
            )


def _nested(value: object) -> Iterable[object]:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [item for item in items if isinstance(item, dict | list)]
