"""Components as TTS objects and decals."""

from collections.abc import Mapping
from dataclasses import replace
from math import sqrt

from tts_export.layout.result import BOARD_THICKNESS, Piece
from tts_export.model.components.component import Face
from tts_export.render import raster, tables
from tts_export.render.component_pictures import ComponentPictures, size_px
from tts_export.render.components import SizedComponent
from tts_export.tts.bbcode import defuse
from tts_export.tts.objects import Guids, Json, base_object, transform

_TILE_TYPES = {"square": 0, "hex": 1, "round": 2, "rounded": 3}
_COLORS = {"bag": "#8a5a32", "die": "#f4f1ea", "board": "#3d5a4c", "tile": "#46698c"}
_GOLD = "#c08a2a"
_RANDOM_ORDER = 2
_THICKNESS = 0.15
_PIECE_THICKNESS = 0.3
# Loose things start this far above the surface, since they stick if they start inside it.
_DROP = 0.5


def tint(color: str) -> Json:
    return {band: round(level / 255, 4) for band, level in zip("rgb", raster.rgb(color), strict=True)}


def vector(x: float, y: float, z: float) -> Json:
    return {"x": float(x), "y": float(y), "z": float(z)}


def tile_scale(size: tuple[float, float], pixels: tuple[int, int]) -> tuple[float, float, float]:
    """A stretched tile is 2 deep at scale 1, and as wide as its picture's proportions make it."""
    return size[0] / (tables.TILE_DEPTH * pixels[0] / pixels[1]), 1, size[1] / tables.TILE_DEPTH


def custom_image(url: str, underside: str = "", **shape: Json) -> Json:
    return {"ImageURL": url, "ImageSecondaryURL": underside, "ImageScalar": 1.0, "WidthScale": 0.0, **shape}


def custom_tile(shape: str, thickness: float, stacks: bool = False) -> Json:
    return {"Type": _TILE_TYPES[shape], "Thickness": thickness, "Stackable": stacks, "Stretch": True}


class ComponentMaker:
    """Makes what stands for each piece in a save."""

    def __init__(
        self, components: Mapping[str, SizedComponent], guids: Guids, pictures: ComponentPictures
    ) -> None:
        self._components, self._guids, self._pictures = components, guids, pictures

    def make(self, piece: Piece) -> Json:
        component = piece.component
        name, scale, lift, keys = self._parts(piece)
        # Notecards and bags face the other way from all that has a picture.
        rot_y = piece.frame.angle + (0 if component.kind in ("notecard", "bag") else 180)
        y = piece.y + lift + (0 if component.locked else _DROP)
        text = [component.face.text if component.kind == "notecard" else "", component.description]
        return base_object(
            name,
            self._guids.take(f"component/{piece.key}"),
            transform(piece.frame.x, y, piece.frame.z, rot_y=rot_y, scale=scale),
            nickname=defuse(component.label),
            description=defuse("\n\n".join(filter(None, text))),
            locked=component.locked,
            **keys,
        )

    def sticker(self, component: SizedComponent, seat: str = "") -> Json:
        """A decal as the Decal tool offers it."""
        url = self._pictures.flat(component, settled_face(component, seat))
        name = f"{component.label} ({seat})" if seat else component.label
        return {"Name": defuse(name), "ImageURL": url, "Size": float(max(component.size))}

    def decal(self, piece: Piece) -> Json:
        (width, depth), at = piece.component.size, piece.frame
        lying = transform(at.x, piece.y + 0.01, at.z, rot_x=90, rot_y=at.angle, scale=(width, depth, 1))
        return {"Transform": lying, "CustomDecal": self.sticker(piece.component, piece.seat)}

    def _parts(self, piece: Piece) -> tuple[str, float | tuple[float, float, float], float, Json]:
        """The TTS type, the scale, the height of its origin at rest, and its own keys."""
        component = piece.component
        width = component.size[0]
        if component.kind == "bag":
            return "Infinite_Bag" if component.infinite else "Bag", width / tables.BAG[0], 0, self._bag(piece)
        if component.kind == "die":
            name = "Custom_Dice" if component.faces else f"Die_{component.sides}"
            return name, width / (tables.D6 if component.sides == 6 else 1), width / 2, self._die(piece)
        if component.kind == "notecard":
            return "Notecard", width / tables.NOTECARD[0], 0.1, {}
        if component.kind == "pdf":
            url, scale = self._pictures.file(component.file), width / tables.PDF[0]
            document = {"PDFUrl": url, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
            return "Custom_PDF", (scale, 1, scale), 0, {"CustomPDF": document}
        return self._flat(piece)

    def _flat(self, piece: Piece) -> tuple[str, tuple[float, float, float], float, Json]:
        component = piece.component
        face = settled_face(component, piece.seat)
        url = self._pictures.flat(component, face)
        thickness = BOARD_THICKNESS if component.kind == "board" else _THICKNESS
        thickness = _PIECE_THICKNESS if component.board else thickness
        keys: Json = {"Number": piece.count, "MaterialIndex": -1, "MeshIndex": -1} if piece.count > 1 else {}
        suffix, lift = ("_Stack", thickness * piece.count / 2) if piece.count > 1 else ("", 0)
        if component.shape == "cutout":
            token = {"Thickness": thickness, "MergeDistancePixels": 15.0, "StandUp": False}
            keys["CustomImage"] = custom_image(url, CustomToken={**token, "Stackable": component.stacks})
            scale = sqrt(component.size[0] * component.size[1] / tables.TOKEN_AREA)
            return f"Custom_Token{suffix}", (scale, 1, scale), lift or thickness / 2, keys
        back = component.back and self._pictures.flat(
            component, Face("", color=face.color, image=component.back)
        )
        tile = custom_tile(component.shape, thickness, component.stacks)
        keys |= {
            "ColorDiffuse": tint(face.color),
            "CustomImage": custom_image(url, back or url, CustomTile=tile),
        }
        return f"Custom_Tile{suffix}", tile_scale(component.size, size_px(component)), lift, keys

    def _bag(self, piece: Piece) -> Json:
        bag = piece.component
        contents = [
            self.make(replace(piece, key=f"{piece.key}/{name}#{number}", component=inner))
            for name, count in bag.contents.items()
            for inner in [replace(self._components[name], locked=False)]
            for number in range(1 if bag.infinite else count)
        ]
        keys: Json = {
            "ColorDiffuse": tint(settled_face(bag, piece.seat).color),
            "MaterialIndex": -1,
            "MeshIndex": -1,
        }
        return (
            keys
            | ({} if bag.infinite else {"Bag": {"Order": _RANDOM_ORDER}})
            | {"ContainedObjects": contents}
        )

    def _die(self, piece: Piece) -> Json:
        die = piece.component
        color = settled_face(die, piece.seat).color
        keys: Json = {"ColorDiffuse": tint(color), "MaterialIndex": 0}
        if die.faces:
            keys = {"CustomImage": custom_image(self._pictures.die(die, color), CustomDice={"Type": 1})}
        if die.sides == 6:
            names = [face.name for face in die.faces] or list("123456")
            sides = zip(names, tables.D6_ROTATIONS, strict=True)
            keys["RotationValues"] = [
                {"Value": defuse(name), "Rotation": vector(*turn)} for name, turn in sides
            ]
        return keys


def settled_face(component: SizedComponent, seat: str) -> Face:
    """A component's face with its colour settled. What a shared bag holds has no seat."""
    usual = tables.SEAT_COLORS[seat] if seat else _COLORS.get(component.kind, _GOLD)
    return replace(component.face, color=component.face.color or usual)
