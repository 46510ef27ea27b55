"""A picture from above of any save."""

from collections.abc import Callable, Sequence
from math import cos, pi, sin

from PIL import Image, ImageFilter

from tts_export.render import raster
from tts_export.render.raster import BLACK, WHITE, Size
from tts_export.render.tables import SEAT_COLORS, TABLES, TableMeasures
from tts_export.support.file_urls import local_file
from tts_export.tts.objects import Json
from tts_export.tts.table_picture.sources import Locate, Sources
from tts_export.tts.table_picture.sprites import Sprite, ink_on, sprite, write
from tts_export.tts.table_picture.view import FARTHEST, Bounds, Pose, View
from tts_export.tts.values import mapping, mappings, text

__all__ = ["View", "draw_table", "local_file", "view_of"]

_BEYOND_THE_FONT = "\u0530"  # It has Latin, Greek and Cyrillic letters. A mat names its seat in any.
_FLOOR = (24, 25, 30)
_WOOD = (118, 79, 49), (72, 46, 29)
_FELT = (54, 104, 84), (30, 62, 50)
_LEATHER = (62, 52, 47), (40, 33, 30)
_STACK_EDGES = (226, 221, 210), (150, 145, 136)
_RIM = 1.0
_BY_NAME = {table.name: table for kind, table in TABLES.items() if kind != "own"}
# We have no measurements of this one.
_BY_NAME["Table_Plastic"] = TABLES["rectangle"]


def view_of(
    save: Json,
    width: int = 1400,
    height: int | None = None,
    locate: Locate = local_file,
    covered: Sequence[Bounds] = (),
) -> View:
    """The view that `draw_table` takes of a save, moved to keep its things clear of any `covered` pixels."""
    sprites, hands = _sprites(save, Sources(locate)), _hands(save)
    view = _view(save, sprites, width, height)
    things = [
        pose.reach(each.width, each.depth) for pose, each in sprites if not _is_scenery(pose, each, hands)
    ]
    things += [pose.reach(pose.scale_x, pose.scale_z) for _, pose in hands]
    return view.clear_of(covered, things) if covered else view


def draw_table(
    save: Json,
    width: int = 1400,
    height: int | None = None,
    locate: Locate = local_file,
    view: View | None = None,
    seat_name: Callable[[str], str] = str,
) -> Image.Image:
    """Draw a save in RGB, with the near side of the table at the bottom.

    The height suits the table unless it is given; a `view` settles both. `locate` gives the file behind a
    URL, or None. A picture with no file is not fetched, but drawn as a plain stand-in.
    """
    sources = Sources(locate)
    sprites = _sprites(save, sources)
    view = view or _view(save, sprites, width, height)
    image = Image.new("RGB", (view.width, view.height), _FLOOR)
    if table := _BY_NAME.get(text(save, "Table")):
        _draw_top(image, view, table, sources, text(save, "TableURL"))
    # Seats are marked over a surface that the save brings, but under all that lies on it.
    hands = _hands(save)
    scenery = [_is_scenery(pose, each, hands) for pose, each in sprites]
    for (pose, each), under in zip(sprites, scenery, strict=True):
        if under:
            _draw_sprite(image, view, pose, each)
    for color, pose in hands:
        _draw_hand(image, view, color, seat_name(color), pose)
    for (pose, each), under in zip(sprites, scenery, strict=True):
        if not under:
            _draw_sprite(image, view, pose, each)
    return image


def _is_scenery(pose: Pose, each: Sprite, hands: list[tuple[str, Pose]]) -> bool:
    left, near, right, far = pose.reach(each.width, each.depth)
    return any(
        min(each.width, each.depth) > hand.scale_x and left < hand.x < right and near < hand.z < far
        for _, hand in hands
    )


def _hands(save: Json) -> list[tuple[str, Pose]]:
    triggers = (thing for thing in mappings(save, "ObjectStates") if thing.get("Name") == "HandTrigger")
    found = [(str(thing.get("FogColor")), Pose.of(thing)) for thing in triggers]
    return found or [
        (str(old.get("Color")), Pose.of(old)) for old in mappings(mapping(save, "Hands"), "HandTransforms")
    ]


def _sprites(save: Json, sources: Sources) -> list[tuple[Pose, Sprite]]:
    """All that can be seen, from the bottom up."""
    found = []
    for thing in mappings(save, "ObjectStates"):
        pose = Pose.of(thing)
        if max(abs(pose.x), abs(pose.z)) < FARTHEST and (each := sprite(thing, pose, sources)):
            found.append((pose, each))
    for decal in mappings(save, "Decals"):
        pose, url = Pose.of(decal), text(mapping(decal, "CustomDecal"), "ImageURL")

        def draw(size: Size, url: str = url) -> Image.Image:
            return (sources.cut(url, size) or Image.new("RGBA", size, (255, 255, 255, 70))).convert("RGBA")

        found.append((pose, Sprite(pose.scale_x, pose.scale_y, pose.rot_y, draw, shadow=False)))
    # A bag's origin is below its foot, so among things near one height the large flat ones go first.
    return sorted(found, key=lambda item: item[0].y - (0.5 if min(item[1][:2]) > 4.5 else 0))


def _outer_size(table: TableMeasures) -> tuple[float, float]:
    beyond = table.hand[2] + table.ledge + 0.4 + _RIM
    width, depth = 2 * (table.half_width + table.end_gap + beyond), 2 * (table.half_depth + beyond)
    return (width / cos(pi / 6) if table.sides == 6 else width), depth


def _view(save: Json, sprites: list[tuple[Pose, Sprite]], width: int, height: int | None) -> View:
    boxes = [pose.reach(each.width, each.depth) for pose, each in sprites]
    boxes += [pose.reach(pose.scale_x, pose.scale_z) for _, pose in _hands(save)]
    if table := _BY_NAME.get(text(save, "Table")):
        boxes.append(Pose.of({}).reach(*_outer_size(table)))
    return View.around(boxes or [(-10, -10, 10, 10)], width, height)


def _top_mask(table: TableMeasures, size: Size, radius: float) -> Image.Image:
    if table.sides == 4:
        return raster.rounded(size, size[1] / 2 if table.end_gap else radius)
    turns = [2 * pi * (corner + 0.5) / table.sides for corner in range(table.sides)]
    across, down = (max((abs(f(turn)) for turn in turns), default=1) for f in (sin, cos))
    return raster.polygon(size, tuple((0.5 + sin(t) / across / 2, 0.5 + cos(t) / down / 2) for t in turns))


def _draw_top(image: Image.Image, view: View, table: TableMeasures, sources: Sources, url: str) -> None:
    width, depth = _outer_size(table)
    for inset, colors in ((0, _WOOD), (_RIM, _LEATHER if table.picture else _FELT)):
        across = inset / cos(pi / 6) if table.sides == 6 else inset
        size = view.size(width - 2 * across, depth - 2 * inset)
        mask = _top_mask(table, size, (2.2 - inset) * view.scale)
        raster.paste_centred(image, raster.radial_gradient(size, *colors), mask, *view.pixel(0, 0))
    if table.picture:
        size = view.size(*table.picture)
        picture = sources.cut(url, size) or raster.radial_gradient(size, *_FELT)
        raster.paste_centred(image, picture, raster.rounded(size, 0), *view.pixel(0, 0))


def _draw_hand(image: Image.Image, view: View, seat: str, name: str, pose: Pose) -> None:
    color = raster.rgb(SEAT_COLORS.get(seat, "grey"))
    size = view.size(pose.scale_x, pose.scale_z)
    mask = raster.faded(raster.rounded(size, 0.7 * view.scale), 0.3)
    mask.paste(235, mask=raster.outline(size, 0.7 * view.scale, view.size(0.1, 0)[0]))
    at = view.pixel(pose.x, pose.z)
    raster.paste_centred(image, raster.mix(color, WHITE, 0.15), raster.turned(mask, pose.rot_y), *at)
    tag = Image.new("RGB", view.size(*(side * min(1.3, pose.scale_z / 4.9) for side in (4.0, 1.4))), color)
    if max(name, default="") < _BEYOND_THE_FONT:
        write(tag, name, ink_on(color), tag.height * 0.66)
    raster.paste_centred(image, tag, raster.rounded(tag.size, tag.height / 2), *at)


def _draw_sprite(image: Image.Image, view: View, pose: Pose, each: Sprite) -> None:
    picture = raster.turned(each.draw(view.size(each.width, each.depth)), each.turn)
    mask = picture.getchannel("A")
    x, y = view.pixel(pose.x, pose.z)
    step = max(1, round(0.05 * view.scale))
    if each.shadow and max(picture.size) < 0.7 * view.width:
        blur = max(1, round(0.08 * view.scale))
        shadow = raster.faded(mask, 0.45).crop(
            (-2 * blur, -2 * blur, mask.width + 2 * blur, mask.height + 2 * blur)
        )
        drop = blur + each.layers * step
        raster.paste_centred(image, BLACK, shadow.filter(ImageFilter.BoxBlur(blur)), x + drop / 2, y + drop)
    for layer in range(each.layers, 0, -1):
        raster.paste_centred(
            image, _STACK_EDGES[(layer + 1) % 2], mask, x + layer * step / 2, y + layer * step
        )
    raster.paste_centred(image, picture, mask, x, y)
