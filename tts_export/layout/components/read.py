"""The `components` section of game.yaml."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from tts_export.layout.components.boards import check_boards, read_spaces
from tts_export.layout.components.component import TEMPLATES, Component, Face
from tts_export.layout.section import Section
from tts_export.model import names
from tts_export.model.game import Game
from tts_export.render.art.fetch import is_url
from tts_export.render.files import AssetError, Files
from tts_export.render.spaces import Spaces
from tts_export.render.tables import BAG, NOTECARD, PDF
from tts_export.support.problems import Problems, unknown

_COMMON = ("kind", "label", "description", "per", "count", "position", "rotation")
_DRAWN = ("size", "color", "text", "art", "image", "template")
# The keys that each kind takes, besides the common ones.
KEYS = {
    "bag": ("locked", "size", "color", "contents", "infinite"),
    "token": ("locked", *_DRAWN, "shape", "back", "board", "counter", "away"),
    "tile": ("locked", *_DRAWN, "shape", "back"),
    "board": ("locked", *_DRAWN, "shape", "back", "spaces"),
    "die": ("size", "color", "sides", "faces", "template"),
    "notecard": ("locked", "size", "text"),
    "pdf": ("locked", "size", "file"),
    "decal": _DRAWN,
}
_SIZES = {
    "bag": BAG,
    "token": (1.3, 1.3),
    "tile": (2.2, 2.2),
    "board": (18.0, 12.0),
    "die": (1.0, 1.0),
    "notecard": NOTECARD,
    "pdf": PDF,
    "decal": (1.3, 1.3),
}
_SHAPES = {"token": "round", "tile": "rounded"}
# Six fit side by side on a space of a loop.
_PAWN = (0.85, 0.85)
_PACK_COLOR = "#8a4a9e"
_MOST_IN_A_BAG = 5000


def read_components(game: Game, places: Collection[str], problems: Problems) -> dict[str, Component]:
    """The components that can be made, by name. `places` are the names that decks, shops and zones have."""
    section = Section(game, "components", problems)
    bagged = {name for values in section.values.values() for name in values.get("contents", ())}
    found = {}
    for name, values in section.values.items():
        if name in places:
            section.error([name], "a deck, shop or zone has this name too; rename one of them")
        elif "kind" in values:
            _drop_stray_keys(section, name)
            found[name] = _component(section, name, name in bagged)
    for name, component in found.items():
        if component.kind == "bag":
            found[name] = replace(component, contents=_contents(section, component, found))
    check_boards(section, {name: component.spaces for name, component in found.items()}, bagged)
    return found


def pack_bags(game: Game) -> dict[str, Component]:
    """An empty bag for each pack with cards, so that it gets a place. No component can have such a name."""
    used = {card.pack: card.place for card in game.cards.values()}
    return {
        name: Component(name, "bag", pack.label, place, place, BAG, Face(pack.label, color=_PACK_COLOR))
        for pack in game.packs.values()
        if pack.name in used
        for name, place in [(f"pack:{pack.name}", used[pack.name])]
    }


def _drop_stray_keys(section: Section, name: str) -> None:
    values = section.values[name]
    kind = values["kind"]
    for key in [key for key in values if key not in _COMMON + KEYS[kind]]:
        others = ", ".join(other for other, keys in KEYS.items() if key in keys)
        section.error([name, key], f"a {kind} has no {key}; remove it, or set kind to one of: {others}")
        del values[key]
    if "image" in values:
        for key in [key for key in ("text", "art", "template") if key in values]:
            section.error([name, key], f"image is used as it is, so {key} would not show; remove one of them")
            del values[key]


def _component(section: Section, name: str, bagged: bool) -> Component:
    values = section.values[name]
    kind = values["kind"]
    label = values.get("label", names.label(name))
    (image, aspect), position = section.picture(name, "image"), section.pair(name, "position")
    spaces = read_spaces(section, name)
    shape = values.get("shape", "round" if spaces and spaces.form == "rings" else _SHAPES.get(kind, "square"))
    text, art = values.get("text", ""), values.get("art", "")
    # A name that was only made from the key is printed only when there is nothing else to print.
    printed = label if "label" in values or not (text or art) else ""
    face = Face(printed, text, art, section.color(name, "color"), image)
    count = values.get("count", 1 if position or not (bagged or kind == "decal") else 0)
    if position and not count:
        section.error([name, "position"], "has a position, but its count is 0; remove one of them")
    if values.get("shape") == "cutout" and "back" in values:
        section.error([name, "back"], "a cutout looks the same from both sides; remove back, or change shape")
    plain: dict[str, Any] = {
        k: values[k] for k in ("rotation", "description", "sides", "infinite", "board") if k in values
    }
    return Component(
        name,
        kind,
        label,
        section.place(name),
        section.place(name, "position"),
        _size(section, name, 1 if shape in ("round", "hex") else aspect, spaces),
        face,
        count,
        per_player=values.get("per") == "player",
        position=position,
        locked=values.get("locked", kind == "board"),
        shape=shape,
        template=values.get(
            "template", TEMPLATES.get("token" if (kind, shape) == ("tile", "round") else kind, "")
        ),
        back=section.picture(name, "back")[0],
        faces=_faces(section, name),
        file=_pdf(section, name) if kind == "pdf" else "",
        spaces=spaces,
        **plain,
    )


def _size(section: Section, name: str, aspect: float, spaces: Spaces | None) -> tuple[float, float]:
    kind, given = section.get(name, "kind"), section.get(name, "size")
    width, depth = spaces.usual_size if spaces else _SIZES[kind]
    if (board := section.get(name, "board")) and section.get(board, "spaces", "loop"):
        width, depth = _PAWN
    if pair := section.pair(name, "size"):
        if "image" in KEYS[kind]:
            return pair
        section.error([name, "size"], f"a {kind} keeps its proportions, so size must be one number")
    aspect = aspect or width / depth
    if isinstance(given, int | float):
        return given, round(given / aspect, 4)
    if spaces and aspect == width / depth:
        return width, depth
    # A tall picture is no deeper than a wide one is wide.
    return round(width * min(1, aspect), 4), round(width / max(1, aspect), 4)


def _faces(section: Section, name: str) -> tuple[Face, ...]:
    listed = section.get(name, "faces")
    if listed is None or not section.is_whole(name, "faces"):
        return ()
    if section.get(name, "sides") not in (None, 6):
        section.error([name, "faces"], "only a six-sided die can have its own faces; remove sides or faces")
    elif len(listed) not in (2, 3, 6):
        section.error(
            [name, "faces"], f"faces lists {len(listed)}, but must list 6, or 2 or 3 to be repeated"
        )
    else:
        faces = []
        for index, face in enumerate(listed):
            given = {"label": face} if isinstance(face, str) else face
            color = section.color(name, "faces", index, "color")
            faces.append(Face(given.get("label", ""), given.get("text", ""), given.get("art", ""), color))
        return tuple(faces) * (6 // len(faces))
    return ()


def _pdf(section: Section, name: str) -> str:
    """Its URL, or its path in the game's folder."""
    text: str = section.get(name, "file") or ""
    if is_url(text):
        return text
    files = Files(section.game.root)
    try:
        if not text:
            raise AssetError("file is missing; add the PDF's file or URL")
        if not (path := files.find(text, ("", "art"), ("", ".pdf"))):
            raise files.missing("file", text, ("", "art"), (".pdf",))
        with path.open("rb") as stream:
            if b"%PDF-" not in stream.read(1024):
                raise AssetError(f'file "{text}" is not a PDF; export it as one')
        return path.relative_to(files.root).as_posix()
    except AssetError as error:
        section.error([name, "file"], str(error))
    except OSError:
        section.error([name, "file"], f'file "{text}" can\'t be opened; close any program that is using it')
    return ""


def _contents(section: Section, bag: Component, found: Mapping[str, Component]) -> dict[str, int]:
    listed, path = section.get(bag.name, "contents") or {}, [bag.name, "contents"]
    contents = {}
    for name, count in listed.items():
        if name in found and found[name].kind in ("bag", "decal"):
            section.error(
                [*path, name], f'"{name}" is a {found[name].kind}, which can\'t go in a bag; remove it'
            )
        elif name in found:
            contents[name] = count
        elif name in section.game.decks:
            section.error([*path, name], f'"{name}" is a deck, and a bag holds only components; remove it')
        elif name not in section.values:
            others = (other for other in found if found[other].kind not in ("bag", "decal"))
            section.error([*path, name], unknown("component", name, others, "declare it under components"))
    if bag.infinite and len(listed) != 1 and (not listed or section.is_whole(*path)):
        section.error(path, "an infinite bag holds exactly one component, as in contents: {coin: 1}")
    if sum(contents.values()) > _MOST_IN_A_BAG:
        section.error(
            path, f"holds more than {_MOST_IN_A_BAG} things; use fewer, or an infinite bag for each"
        )
    return contents
