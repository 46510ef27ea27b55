"""Plain text in a box, measured in pixels, for pictures that have no template."""

from PIL import Image

from tts_export.render import colors
from tts_export.render.canvas import Canvas, Viewport
from tts_export.render.image_cache import DrawnImageCache
from tts_export.render.marks import GroupMark, Rect, TextMark
from tts_export.render.text import block, words
from tts_export.render.text.fonts import Typeface
from tts_export.render.text.shaping import Shaper

_LINE_HEIGHT = 1.15
_SMALLEST_SHARE = 0.2


def write(
    image: Image.Image,
    text: str,
    box: Rect,
    color: str,
    size: float,
    align: str,
    bold: bool,
    rotate: float,
    shaper: Shaper,
) -> None:
    runs = [words.TextRun(text, Typeface("body", 700 if bold else 400), colors.plain(color) or colors.WHITE)]
    steps = list(block.sizes(size, max(1.0, size * _SMALLEST_SHARE)))
    for anywhere in (False, True):
        fitted = block.fit(
            words.paragraphs(runs, shaper, anywhere=anywhere), box.width, box.height, steps, _LINE_HEIGHT
        )
        if fitted.fits:
            break
    else:
        fitted = block.shorten(fitted, box.width, box.height, _LINE_HEIGHT, shaper)
    mark = TextMark(
        Rect(box.x, box.y + (box.height - fitted.height) / 2, box.width, fitted.height), fitted, align
    )
    canvas = Canvas(image, Viewport(1, 1), DrawnImageCache(), lambda mark, error: None)
    canvas.draw([GroupMark(box, (mark,), rotate, 1.0) if rotate else mark])
