"""Draw the spaces of a board: a numbered loop, a chequered grid, or rings of circles."""

from collections.abc import Sequence
from math import atan2, degrees, hypot

from PIL import Image

from tts_export.model.spaces import Point, Space, Spaces
from tts_export.render import raster
from tts_export.render.art import svg
from tts_export.render.painter import Painter
from tts_export.render.raster import BLACK, WHITE, Rgb, Size

_TRIM, _CREAM, _INK = (226, 196, 124), (243, 233, 208), (40, 33, 30)


def draw_field(size_px: Size, color: str, is_round: bool) -> Image.Image:
    """The framed cloth under the spaces of a board that has no template of its own."""
    base, unit = raster.rgb(color), min(size_px) / 100
    image = raster.radial_gradient(size_px, raster.mix(base, WHITE, 0.06), raster.mix(base, BLACK, 0.6))
    rules = ""
    for inset, line, color_ in ((0, 2.2, raster.mix(base, BLACK, 0.75)), (1.1, 0.35, _TRIM)):
        width, depth = (side - 2 * inset * unit for side in size_px)
        radius = max(size_px) if is_round else inset * unit
        rules += (
            f'<rect x="{inset * unit}" y="{inset * unit}" width="{width}" height="{depth}" rx="{radius}" '
            f'fill="none" stroke="rgb{color_}" stroke-width="{line * unit}"/>'
        )
    _overlay(image, f"0 0 {size_px[0]} {size_px[1]}", rules)
    return image


def _overlay(image: Image.Image, box: str, shapes: str) -> None:
    source = f'<svg xmlns="{svg.NAMESPACE}" viewBox="{box}" preserveAspectRatio="none">{shapes}</svg>'
    drawn = svg.draw(source, image.size)
    image.paste(drawn, mask=drawn)


def _circle(x: float, z: float, radius: float, style: str) -> str:
    return f'<circle cx="{x}" cy="{-z}" r="{radius}" {style}/>'


def _line(spaces: Sequence[Space], style: str, element: str = "polyline") -> str:
    points = " ".join(f"{space.x},{-space.z}" for space in spaces)
    return f'<{element} points="{points}" fill="none" stroke-linejoin="round" {style}/>'


def _stroke(color: Rgb, width: float, opacity: float = 1) -> str:
    return f'stroke="rgb{color}" stroke-width="{width}" stroke-opacity="{opacity}"'


class SpacePainter:
    """Prints spaces on the RGB picture of a board that measures `size` in table units."""

    def __init__(self, image: Image.Image, size: Point, plan: Spaces, color: str, painter: Painter) -> None:
        self._image, self._size, self._plan, self._painter = image, size, plan, painter
        self._spaces = plan.on(size)
        self._scale = image.width / size[0]
        base = raster.rgb(color)
        usual = _CREAM, raster.mix(base, _CREAM, 0.62 if plan.form == "loop" else 0.22)
        self._fills = tuple(map(raster.rgb, plan.colors)) or usual
        self._ink = _INK if raster.is_light(raster.mix(base, BLACK, 0.3)) else _TRIM

    def spaces(self) -> None:
        {"loop": self._loop, "grid": self._grid, "rings": self._rings}[self._plan.form]()

    def middle(self, title: str, text: str, medal: Image.Image | None) -> None:
        """Fill what room the spaces leave in the middle: a medal, with the title above and the text below."""
        if self._plan.form == "grid":
            return
        reach = min(hypot(space.x, space.z) - space.width / 2 for space in self._spaces)
        width = reach * 1.3 * max(1, self._size[0] / self._size[1])
        if medal:
            side = max(1, round(reach * 0.7 * self._scale))
            medal = medal.resize((side, side), Image.Resampling.LANCZOS)
            raster.paste_centred(self._image, medal, medal, *self._pixel(0, 0))
        above, below = (0.56, -0.56) if medal else (0.16, -0.24) if text else (0, 0)
        self._write(title, 0, reach * above, (width, reach * 0.36), reach * 0.26, self._ink)
        self._write(text, 0, reach * below, (width, reach * 0.36), reach * 0.15, self._ink)

    def _loop(self) -> None:
        pitch, first = self._spaces[0].width, self._spaces[0]
        shapes = _line(self._spaces, _stroke(_TRIM, pitch * 0.46), "polygon")
        shapes += _line(self._spaces, _stroke(_INK, pitch * 0.41), "polygon")
        shapes += "".join(map(self._disc, self._spaces))
        shapes += _circle(first.x, first.z, pitch * 0.5, f'fill="none" {_stroke(_TRIM, pitch * 0.03)}')
        for here, there in zip(self._spaces, [*self._spaces[1:], first], strict=True):
            turn = degrees(atan2(here.z - there.z, there.x - here.x))
            at = f"translate({(here.x + there.x) / 2} {-(here.z + there.z) / 2})"
            shapes += (
                f'<path d="M-.05 -.11L.08 0L-.05 .11Z" transform="{at} rotate({turn}) scale({pitch})" '
                f'fill="rgb{_TRIM}" {_stroke(_INK, 0.018)} stroke-linejoin="round"/>'
            )
        self._print(shapes)
        for space in self._spaces:
            ink = _INK if raster.is_light(self._fills[space.dark]) else _CREAM
            self._write(space.name, space.x, space.z, (pitch * 0.5, pitch * 0.4), pitch * 0.26, ink)

    def _grid(self) -> None:
        first, last, pitch = self._spaces[0], self._spaces[-1], self._spaces[0].width
        shapes = "".join(
            f'<rect x="{space.x - pitch / 2}" y="{-space.z - pitch / 2}" width="{pitch}" height="{pitch}" '
            f'fill="rgb{self._fills[space.dark]}" shape-rendering="crispEdges"/>'
            for space in self._spaces
        )
        self._print(
            f'{shapes}<rect x="{first.x - pitch / 2}" y="{-last.z - pitch / 2}" fill="none" '
            f'width="{pitch * self._plan.columns}" height="{pitch * self._plan.rows}" '
            f"{_stroke(_TRIM, pitch * 0.04)}/>"
        )
        out, box = pitch * 0.73, (pitch * 0.5, pitch * 0.4)
        for space in self._spaces[: self._plan.columns]:
            self._write(space.name[0], space.x, first.z - out, box, pitch * 0.26, self._ink)
            self._write(space.name[0], space.x, last.z + out, box, pitch * 0.26, self._ink, 180)
        for space in self._spaces[:: self._plan.columns]:
            self._write(space.name[1:], first.x - out, space.z, box, pitch * 0.26, self._ink)
            self._write(space.name[1:], last.x + out, space.z, box, pitch * 0.26, self._ink, 180)

    def _rings(self) -> None:
        spokes, unit = self._plan.columns, self._spaces[-1].width
        style = f'fill="none" {_stroke(_TRIM, unit * 0.035, 0.55)}'
        shapes = "".join(_circle(0, 0, hypot(s.x, s.z), style) for s in self._spaces[::spokes])
        shapes += "".join(
            _line(self._spaces[spoke::spokes], _stroke(_TRIM, unit * 0.035, 0.55)) for spoke in range(spokes)
        )
        self._print(shapes + "".join(map(self._disc, self._spaces)))
        for index, space in enumerate(self._spaces):
            turn, fill = 360 * index / spokes % 360, self._fills[space.dark]
            faint = raster.mix(fill, _INK if raster.is_light(fill) else _CREAM, 0.5)
            self._write(space.name, space.x, space.z, (unit * 0.7, unit * 0.5), unit * 0.3, faint, turn)

    def _disc(self, space: Space) -> str:
        fill, radius = self._fills[space.dark], space.width * 0.455
        engraved = _stroke(_INK if raster.is_light(fill) else _CREAM, radius * 0.025, 0.25)
        return (
            _circle(space.x, space.z - radius * 0.05, radius * 1.06, 'fill="black" fill-opacity="0.35"')
            + _circle(space.x, space.z, radius, f'fill="rgb{fill}" {_stroke(_TRIM, radius * 0.06)}')
            + _circle(space.x, space.z, radius * 0.84, f'fill="none" {engraved}')
        )

    def _print(self, shapes: str) -> None:
        width, depth = self._size
        _overlay(self._image, f"{-width / 2} {-depth / 2} {width} {depth}", shapes)

    def _pixel(self, x: float, z: float) -> Point:
        return self._image.width / 2 + x * self._scale, self._image.height / 2 - z * self._scale

    def _write(
        self, text: str, x: float, z: float, box: Point, size: float, ink: Rgb, turn: float = 0
    ) -> None:
        (left, top), (across, down) = self._pixel(x, z), (side * self._scale for side in box)
        if text:
            room = left - across / 2, top - down / 2, across, down
            self._painter.label(self._image, text, room, f"rgb{ink}", size * self._scale, rotate=turn)
