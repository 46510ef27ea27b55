"""What a template comes to for one card: marks in millimetres, not yet pixels."""

from typing import Literal, NamedTuple

from tts_export.render.art.picture import Picture
from tts_export.render.colors import BLACK, Color
from tts_export.render.text.block import TextBlock
from tts_export.support.problems import Place


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def inset(self, top: float, right: float, bottom: float, left: float) -> "Rect":
        width, height = self.width - left - right, self.height - top - bottom
        return Rect(self.x + left, self.y + top, max(0.0, width), max(0.0, height))

    def grown(self, by: float) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def overlaps(self, other: "Rect") -> bool:
        x, y, width, height = other
        return (
            self.x < x + width
            and x < self.x + self.width
            and self.y < y + height
            and y < self.y + self.height
        )


class ShapeMark(NamedTuple):
    box: Rect
    outline: str = "rectangle"
    radius: float = 0.0
    fill: tuple[Color, ...] = ()
    gradient: float | Literal["radial"] = 180.0
    stroke: Color | None = None
    stroke_width: float = 0.0
    shadow: float = 0.0


class ArtMark(NamedTuple):
    """`place` is where the card names it; None if it is part of the design, and so worth keeping."""

    box: Rect
    picture: Picture
    fit: str = "contain"
    color: Color = BLACK
    focus: tuple[float, float] = (0.5, 0.5)
    outline: str = "rectangle"
    radius: float = 0.0
    mask: Picture | None = None
    place: Place | None = None


class TextMark(NamedTuple):
    """`box` is as wide as the room for the lines, and as high as they are."""

    box: Rect
    block: TextBlock
    align: str
    layer: str = ""
    outline: Color | None = None
    outline_width: float = 0.0


class GroupMark(NamedTuple):
    """Marks that are turned clockwise about the middle of `box`, or faded, as one."""

    box: Rect
    marks: tuple["Mark", ...]
    rotate: float
    opacity: float


Mark = ShapeMark | ArtMark | TextMark | GroupMark
