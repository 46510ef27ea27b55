"""A picture of the screen: the table from above, its lines and buttons, and the XML UI."""

from collections.abc import Mapping, Sequence
from typing import Any

from PIL import Image, ImageDraw

from tts_export.headless.picture import layout, paint, text
from tts_export.headless.picture.style import Box, Rgba
from tts_export.headless.ui import Element
from tts_export.tts.bbcode import as_button_shows
from tts_export.tts.table_picture import View, draw_table, local_file, view_of

_BUTTON_UNITS = 500  # To one unit of the object.


def draw_screen(scene: Mapping[str, Any], ui: Sequence[Element], size: tuple[int, int]) -> Image.Image:
    save = scene["save"]
    view = view_of(save, *size)
    image = draw_table(save, view=view)
    for line in [*(save.get("VectorLines") or ()), *scene["lines"]]:
        points = [view.pixel(point["x"], point["z"]) for point in line.get("points3", ())]
        ink = _rgba({"r": 1, "g": 1, "b": 1, "a": 1, **line.get("color", {})})
        ImageDraw.Draw(image).line(
            points, ink, max(1, round(line.get("thickness", 0.1) * view.scale)), "curve"
        )
    for button in scene["buttons"]:
        _draw_button(image, view, button)
    files = {
        asset.get("Name"): local_file(asset.get("URL") or "") for asset in save.get("CustomUIAssets", [])
    }
    assets = {name: path for name, path in files.items() if name and path}
    for element in ui:
        paint.paint(image, layout.place(element, Box(0, 0, *size)), assets)
    return image


def _rgba(colour: Mapping[str, float]) -> Rgba:
    red, green, blue, alpha = (max(0, min(255, round(255 * colour[channel]))) for channel in "rgba")
    return red, green, blue, alpha


def _draw_button(image: Image.Image, view: View, button: Mapping[str, Any]) -> None:
    across, down = (abs(scale) / _BUTTON_UNITS for scale in button["scale"])
    pen = text.Pen(min(button["font_size"], 1000) * down * view.scale, _rgba(button["font_color"]))
    lines = text.set_lines(as_button_shows(button["label"]), pen)
    has_face = button["width"] > 0 and button["height"] > 0
    face = view.size(max(60, button["width"]) * across, max(60, button["height"]) * down)
    size = [max(side, round(label) + 2) for side, label in zip(face, text.extent(lines), strict=True)]
    picture = Image.new("RGBA", (size[0], size[1]), (*pen.colour[:3], 0))
    if has_face:
        corner = (size[0] - face[0]) // 2, (size[1] - face[1]) // 2
        picture.paste(Image.new("RGBA", face, _rgba(button["color"])), corner)
    text.draw_lines(picture, lines, Box(0, 0, *size), (0.5, 0.5))
    picture = picture.rotate(180 - button["turn"], Image.Resampling.BICUBIC, expand=True)
    x, y = view.pixel(button["centre"]["x"], button["centre"]["z"])
    image.paste(picture, (round(x - picture.width / 2), round(y - picture.height / 2)), picture)
