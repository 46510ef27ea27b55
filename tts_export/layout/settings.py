"""The `table` section of game.yaml."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tts_export.layout.components.component import Component
from tts_export.layout.section import Section
from tts_export.model.game import Game
from tts_export.render.tables import SEAT_COLORS, TABLES
from tts_export.rules.compiled import Zone
from tts_export.support.problems import Place, Problems, unknown

# The colours that are easiest to tell apart come first. The host starts in White.
_FAVOURITES = ("White", "Red", "Blue", "Green", "Yellow", "Purple", "Orange", "Pink", "Teal", "Brown")
COVERED_KINDS = tuple(kind for kind, table in TABLES.items() if table.picture or kind == "own")


class Override(NamedTuple):
    """What was set by hand for one place or component."""

    place: Place
    position: tuple[float, float] | None = None
    rotation: float = 0
    columns: int = 0
    color: str = ""


@dataclass(frozen=True, slots=True)
class Settings:
    kind_place: Place
    image_place: Place
    seats: tuple[str, ...]
    title: str
    kind: str = "auto"
    sky: str = "museum"
    color: str = "#1d3247"
    accent: str = "#d9b96a"
    cloth: str = "#2f5d4c"
    image: str = ""
    mats: bool = True
    shared_rows: tuple[tuple[str, ...], ...] = ()
    player_rows: tuple[tuple[str, ...], ...] = ()
    places: Mapping[str, Override] = field(default_factory=dict)


def read_settings(
    game: Game, zones: Mapping[str, Zone], components: Mapping[str, Component], problems: Problems
) -> Settings:
    section = Section(game, "table", problems)
    values = section.values
    places = _places(section, zones, components)
    plain: dict[str, Any] = {key: values[key] for key in ("kind", "sky", "mats") if key in values}
    plain |= {key: color for key in ("color", "accent", "cloth") if (color := section.color(key))}
    image, _ = section.picture("image")
    if image and values.get("kind", "auto") not in ("auto", *COVERED_KINDS):
        kinds = ", ".join(COVERED_KINDS)
        section.error(
            ["image"], f"the {values['kind']} table can't show an image; set kind to one of: {kinds}"
        )
    return Settings(
        section.place("kind"),
        section.place("image"),
        _seats(section, game.max_players),
        values.get("title", game.name),
        image=image,
        shared_rows=_rows(section, "shared_rows", zones, components, places),
        player_rows=_rows(section, "player_rows", zones, components, places),
        places=places,
        **plain,
    )


def _seats(section: Section, players: int) -> tuple[str, ...]:
    chosen = section.values.get("seats")
    if chosen is not None and section.is_whole("seats"):
        if repeated := [color for color in chosen if chosen.count(color) > 1]:
            section.error(["seats"], f"seats has {repeated[0]} twice; give each seat its own colour")
        elif len(chosen) != players:
            section.error(
                ["seats"], f"seats must list one colour for each of {players} players, not {len(chosen)}"
            )
        else:
            return tuple(chosen)
    return tuple(color for color in SEAT_COLORS if color in _FAVOURITES[: max(1, players)])


def _places(
    section: Section, zones: Mapping[str, Zone], components: Mapping[str, Component]
) -> dict[str, Override]:
    found = {}
    for name, values in section.values.get("places", {}).items():
        path = ["places", name]
        if name in components and name not in zones:
            section.error(path, f'"{name}" is a component; give its position under components')
        elif _is_place(section, path, name, zones, {}):
            position = section.pair(*path, "position")
            if "columns" in values and zones[name].kind == "pile":
                section.error([*path, "columns"], f'"{name}" is one pile, so it has no columns; remove them')
            place = section.place(*path, "position")
            found[name] = Override(
                place,
                position,
                values.get("rotation", 0),
                values.get("columns", 0),
                section.color(*path, "color"),
            )
    return found


def _is_place(
    section: Section,
    path: list[str],
    name: str,
    zones: Mapping[str, Zone],
    components: Mapping[str, Component],
) -> bool:
    if name in zones and zones[name].kind == "hand":
        section.error(path, f'"{name}" is a hand, which has no place on the table; remove it')
    elif name in zones or name in components:
        return True
    elif not section.is_declared(name):
        known = [*(zone.name for zone in zones.values() if zone.kind != "hand"), *components]
        section.error(path, unknown("place", name, known, "use the name of a deck, shop or zone"))
    return False


def _rows(
    section: Section,
    key: str,
    zones: Mapping[str, Zone],
    components: Mapping[str, Component],
    places: Mapping[str, Override],
) -> tuple[tuple[str, ...], ...]:
    seen: set[str] = set()

    def belongs(name: str) -> bool:
        if not _is_place(section, [key], name, zones, components):
            return False
        thing = zones.get(name) or components[name]
        position = (
            thing.position if isinstance(thing, Component) else name in places and places[name].position
        )
        if thing.per_player != (key == "player_rows"):
            kind, other = ("per player", "player_rows") if thing.per_player else ("shared", "shared_rows")
            section.error([key], f'"{name}" is {kind}; list it under {other}')
        elif name in seen:
            section.error([key], f'{key} has "{name}" twice; remove one')
        elif position:
            section.error([key], f'"{name}" has a position and is in {key}; remove one of the two')
        else:
            seen.add(name)
            return True
        return False

    return tuple(tuple(filter(belongs, row)) for row in section.values.get(key, ()))
