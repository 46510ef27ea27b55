"""What each kind of object looks like from above, upright and in RGBA."""

import textwrap
from collections.abc import Callable
from functools import lru_cache
from importlib.resources import files
from math import cos, pi, radians, sin, sqrt
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from tts_export.render import raster, tables
from tts_export.render.raster import BLACK, WHITE, Rgb, Size
from tts_export.tts.bbcode import strip_tags
from tts_export.tts.objects import Json
from tts_export.tts.table_picture.sources import Sources
from tts_export.tts.table_picture.view import Pose
from tts_export.tts.tree import Thing, sheet_grid
from tts_export.tts.values import listed, mapping, mappings, number, text

_PAPER, _CARD_BACK, _INK = (240, 235, 222), (58, 74, 112), (34, 32, 36)
_HEXAGON = ((0, 0.5), (0.25, 0.067), (0.75, 0.067), (1, 0.5), (0.75, 0.933), (0.25, 0.933))
_DIE_CORNERS = {"4": 3, "8": 6, "10": 4, "12": 5, "20": 6}
_BOARD_DEPTH = 16.8


class Sprite(NamedTuple):
    """`turn` is clockwise. `layers` is how many pieces show under the top one of a stack."""

    width: float
    depth: float
    turn: float
    draw: Callable[[Size], Image.Image]
    layers: int = 0
    shadow: bool = True


def sprite(thing: Json, pose: Pose, sources: Sources) -> Sprite | None:
    """None for zones and whatever else can't be seen."""
    name = text(thing, "Name")
    if name.endswith(("Trigger", "Zone")) or name == "FogOfWar":
        return None
    if name in ("Card", "CardCustom", "Deck", "DeckCustom"):
        return _card(thing, pose, sources)
    if name.startswith(("Custom_Tile", "Custom_Token", "Custom_Board")):
        return _flat(thing, pose, sources)
    if name.startswith("Die_") or name == "Custom_Dice":
        return _die(thing, pose, sources)
    if name.endswith("Bag"):
        return _bag(thing, pose)
    if name == "3DText":
        return _text(thing, pose)
    return _stand_in(thing, pose)


@lru_cache(maxsize=64)
def _font(size: int) -> ImageFont.FreeTypeFont:
    path = files("fontpkg_fira_sans") / "files" / "FiraSans-SemiBold.ttf"
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


def write(image: Image.Image, words: str, ink: Rgb, size: float, y: float = 0.5, room: float = 0.86) -> None:
    """Centre a few words, wrapped and shrunk to `room` of the picture; nothing if too small to read."""
    words = strip_tags(words[:300]).strip()
    width, height, draw = image.width * room, image.height * room, ImageDraw.Draw(image)
    while words and size >= 6:
        columns = max(1, int(width / size / 0.52))
        lines = [
            line
            for each in words.splitlines()
            for line in textwrap.wrap(each, columns, break_long_words=False)
        ]
        font = _font(int(size))
        if len(lines) * size * 1.15 <= height and max(map(font.getlength, lines)) <= width:
            for index, line in enumerate(lines):
                at = image.width / 2, image.height * y + (index - (len(lines) - 1) / 2) * size * 1.15
                draw.text(at, line, ink, font, "mm")
            return
        size *= 0.85


def ink_on(color: Rgb) -> Rgb:
    return _INK if raster.is_light(color) else WHITE


def _tint(values: Json) -> Rgb:
    red, green, blue = (round(255 * min(1, max(0, number(values, band, 0.8)))) for band in "rgb")
    return red, green, blue


def _plain(size: Size, color: Rgb, words: str = "", share: float = 0.2) -> Image.Image:
    image = Image.new("RGB", size, color)
    write(image, words, ink_on(color), min(min(size) * share, 40))
    return image


def _shaped(image: Image.Image, mask: Image.Image) -> Image.Image:
    image = image.convert("RGBA")
    image.putalpha(mask)
    return image


def _card(thing: Json, pose: Pose, sources: Sources) -> Sprite:
    pile = Thing(thing)
    cards = list(pile.contents()) if pile.is_deck else []
    card = (cards or [pile])[0 if pose.face_down else -1]
    sheet, name = card.sheet, text(card.data or thing, "Nickname")
    columns, rows = sheet_grid(sheet)
    aspect = sources.aspect(text(sheet, "FaceURL"))
    width = tables.CARD[1] * aspect * rows / columns if aspect else tables.CARD[0]
    row, column = divmod(min(card.cell, columns * rows - 1), columns)
    region = column / columns, row / rows, (column + 1) / columns, (row + 1) / rows
    if pose.face_down and not sheet.get("UniqueBack"):
        region = 0, 0, 1, 1

    def draw(size: Size) -> Image.Image:
        image = sources.cut(text(sheet, "BackURL" if pose.face_down else "FaceURL"), size, region)
        if image is None:
            image = _plain(size, _CARD_BACK) if pose.face_down else _plain(size, _PAPER, name)
            image.paste(
                _PAPER if pose.face_down else _CARD_BACK, mask=raster.outline(size, size[0] * 0.06, 2)
            )
        return _shaped(image, raster.card(size, number(sheet, "Type")))

    count = len(listed(thing, "DeckIDs"))
    layers = min(4, 1 + count // 15) if count > 1 else 0
    return Sprite(width * pose.scale_x, tables.CARD[1] * pose.scale_z, pose.turn, draw, layers)


def _flat(thing: Json, pose: Pose, sources: Sources) -> Sprite:
    custom, name = mapping(thing, "CustomImage"), text(thing, "Name")
    tile, url = mapping(custom, "CustomTile"), text(custom, "ImageURL")
    aspect = sources.aspect(url) or number(custom, "WidthScale") or 1
    if "Token" in name:
        depth = sqrt(tables.TOKEN_AREA / abs(aspect))
    else:
        depth = _BOARD_DEPTH if "Board" in name else tables.TILE_DEPTH
    width = depth * abs(aspect) if tile.get("Stretch", True) else depth
    url = (pose.face_down and text(custom, "ImageSecondaryURL")) or url

    def draw(size: Size) -> Image.Image:
        image = sources.cut(url, size)
        if image and "Token" in name:
            return image.convert("RGBA")
        shape = 2 if "Token" in name else number(tile, "Type")
        image = image or _plain(
            size,
            raster.mix(_tint(mapping(thing, "ColorDiffuse")), (150, 140, 125), 0.5),
            text(thing, "Nickname"),
        )
        if shape in (1, 2):
            return _shaped(image, raster.polygon(size, _HEXAGON if shape == 1 else ()))
        return _shaped(image, raster.rounded(size, min(size) * 0.1 if shape else 0))

    layers = min(3, max(0, int(number(thing, "Number")) - 1))
    return Sprite(width * pose.scale_x, depth * pose.scale_z, pose.turn, draw, layers)


def _up(x: float, z: float) -> tuple[float, float, float]:
    """The direction in a die that points up when it is turned so."""
    x, z = radians(x), radians(z)
    return cos(x) * sin(z), cos(x) * cos(z), -sin(x)


def _die(thing: Json, pose: Pose, sources: Sources) -> Sprite:
    def height(x: float, z: float) -> float:
        return sum(a * b for a, b in zip(_up(x, z), _up(pose.rot_x, pose.rot_z), strict=True))

    custom = mapping(thing, "CustomImage")
    kind = int(number(mapping(custom, "CustomDice"), "Type", 1))
    sides = ("4", "6", "8", "10", "12", "20")[kind % 6] if custom else text(thing, "Name").split("_")[1]
    faces = [(mapping(side, "Rotation"), text(side, "Value")) for side in mappings(thing, "RotationValues")]
    value = max(faces, key=lambda f: height(number(f[0], "x"), number(f[0], "z")), default=({}, f"d{sides}"))[
        1
    ]
    color = _tint(mapping(thing, "ColorDiffuse"))

    def draw(size: Size) -> Image.Image:
        if count := _DIE_CORNERS.get(sides):
            turns = (2 * pi * corner / count for corner in range(count))
            corners = tuple((0.5 + sin(turn) / 2, 0.5 - cos(turn) / 2) for turn in turns)
            return _shaped(_plain(size, color, value, 0.4), raster.polygon(size, corners))
        up = max(range(6), key=lambda face: height(*tables.D6_ROTATIONS[face][::2]))
        (x, y, upside_down), half = tables.D6_FACES[up], tables.D6_FACE_SIZE / 2
        image = sources.cut(text(custom, "ImageURL"), size, (x - half, y - half, x + half, y + half))
        image = raster.turned(image, 180 * upside_down) if image else _plain(size, color, value, 0.7)
        return _shaped(image, raster.rounded(size, size[0] * 0.16))

    across = tables.D6 if sides == "6" else 1.15
    return Sprite(across * pose.scale_x, across * pose.scale_z, pose.rot_y + 180, draw)


def _bag(thing: Json, pose: Pose) -> Sprite:
    color = _tint(mapping(thing, "ColorDiffuse"))
    count = "∞" if "Infinite" in text(thing, "Name") else str(len(mappings(thing, "ContainedObjects")))

    def draw(size: Size) -> Image.Image:
        image = raster.radial_gradient(size, raster.mix(color, WHITE, 0.3), raster.mix(color, BLACK, 0.9))
        for share, ink in ((0.62, raster.mix(color, WHITE, 0.35)), (0.52, raster.mix(color, BLACK, 0.72))):
            mouth = raster.polygon((max(1, round(size[0] * share)), max(1, round(size[1] * share))), ())
            raster.paste_centred(image, ink, mouth, size[0] / 2, size[1] / 2)
        write(image, count, WHITE, size[1] * 0.3, room=0.45)
        return _shaped(image, raster.polygon(size, ()))

    return Sprite(tables.BAG[0] * pose.scale_x, tables.BAG[1] * pose.scale_z, 0, draw)


def _text(thing: Json, pose: Pose) -> Sprite:
    values = mapping(thing, "Text")
    words, height = text(values, "Text"), abs(number(values, "fontSize", 64)) / 80
    lines = words.splitlines() or [""]

    def draw(size: Size) -> Image.Image:
        ink = _tint(mapping(values, "colorstate"))
        image = Image.new("RGBA", size, (*ink, 0))
        write(image, words, ink, size[1] / len(lines) / 1.2, room=1)
        return image

    return Sprite(
        max(map(len, lines)) * height * 0.6, len(lines) * height * 1.2, pose.rot_y, draw, shadow=False
    )


def _stand_in(thing: Json, pose: Pose) -> Sprite:
    name, words = text(thing, "Name"), text(thing, "Nickname")
    color, (width, depth), turn, share = _tint(mapping(thing, "ColorDiffuse")), (1.0, 1.0), pose.rot_y, 0.2
    if name == "Notecard":
        color, (width, depth) = _PAPER, tables.NOTECARD
    elif name == "Custom_PDF":
        color, (width, depth), turn, words = WHITE, tables.PDF, pose.turn, words or "PDF"
    elif name == "Counter":
        (width, depth), words, share = (2.2, 1.6), f"{number(mapping(thing, 'Counter'), 'value'):g}", 0.6
    is_round = name.lower().startswith(
        ("chip", "checker", "quarter", "playerpawn", "go_", "backgammon", "reversi")
    )

    def draw(size: Size) -> Image.Image:
        if name == "Notecard":
            image = _plain(size, color)
            write(image, words, _INK, size[1] * 0.15, 0.15)
            write(image, text(thing, "Description"), _INK, size[1] * 0.1, 0.6, 0.66)
        else:
            image = _plain(size, color, words, share)
        return _shaped(
            image, raster.polygon(size, ()) if is_round else raster.rounded(size, min(size) * 0.05)
        )

    return Sprite(width * pose.scale_x, depth * pose.scale_z, turn, draw)
