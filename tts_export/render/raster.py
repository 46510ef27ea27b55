"""Cheap, smooth shapes and shades, for mats and the picture of a table."""

from functools import lru_cache

from PIL import Image, ImageChops, ImageColor, ImageDraw

Rgb = tuple[int, int, int]
Size = tuple[int, int]
BLACK, WHITE = (0, 0, 0), (255, 255, 255)
_OVERSAMPLE = 4
_HEX_CARD = ((0, 0.5), (0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1))


def rgb(color: str) -> Rgb:
    red, green, blue = ImageColor.getrgb(color)[:3]
    return red, green, blue


def mix(first: Rgb, second: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def is_light(color: Rgb) -> bool:
    return 0.299 * color[0] + 0.587 * color[1] + 0.114 * color[2] > 140


def radial_gradient(size: Size, centre: Rgb, edge: Rgb) -> Image.Image:
    """A cloth lit from above: `centre` fading to `edge` in the corners."""
    steps = 48
    shades = [mix(centre, edge, (level / 255) ** 2) for level in range(256)]
    distance = Image.radial_gradient("L").resize((steps, steps), Image.Resampling.BILINEAR)
    bands = [distance.point([shade[band] for shade in shades]) for band in range(3)]
    if max(size) < 256:
        return Image.merge("RGB", bands).resize(size, Image.Resampling.BILINEAR)
    # Neighbouring shades differ by so little that the last enlargement needs no smoothing.
    coarse = Image.merge("RGB", bands).resize((size[0] // 4 + 1, size[1] // 4 + 1), Image.Resampling.BILINEAR)
    return coarse.resize(size, Image.Resampling.NEAREST)


@lru_cache(maxsize=64)
def _disc(radius: int) -> Image.Image:
    large = Image.new("L", (2 * radius * _OVERSAMPLE,) * 2)
    ImageDraw.Draw(large).ellipse((0, 0, large.width - 1, large.height - 1), 255)
    return large.reduce(_OVERSAMPLE)


def rounded(size: Size, radius: float) -> Image.Image:
    """The mask of a rounded rectangle."""
    mask = Image.new("L", size, 255)
    reach = min(round(radius), min(size) // 2)
    if reach > 0:
        for right, bottom in ((0, 0), (0, 1), (1, 0), (1, 1)):
            corner = _disc(reach).crop(
                (right * reach, bottom * reach, (right + 1) * reach, (bottom + 1) * reach)
            )
            mask.paste(corner, (right * (size[0] - reach), bottom * (size[1] - reach)))
    return mask


def outline(size: Size, radius: float, line: int) -> Image.Image:
    """The mask of a rounded rectangle's edge."""
    inner = Image.new("L", size)
    if min(size) > 2 * line:
        inner.paste(rounded((size[0] - 2 * line, size[1] - 2 * line), radius - line), (line, line))
    return ImageChops.subtract(rounded(size, radius), inner)


def polygon(size: Size, corners: tuple[tuple[float, float], ...]) -> Image.Image:
    """The mask of a polygon whose corners run from 0 to 1 each way; of an ellipse if there are none."""
    factor = _OVERSAMPLE if max(size) < 400 else 2
    large = Image.new("L", (size[0] * factor, size[1] * factor))
    right, bottom = large.width - 1, large.height - 1
    if corners:
        ImageDraw.Draw(large).polygon([(x * right, y * bottom) for x, y in corners], 255)
    else:
        ImageDraw.Draw(large).ellipse((0, 0, right, bottom), 255)
    return large.reduce(factor)


def card(size: Size, shape: float) -> Image.Image:
    """The mask of a card, by TTS's number for its shape."""
    if shape >= 2:
        return polygon(size, () if shape == 4 else _HEX_CARD)
    return rounded(size, 0 if shape else size[0] * 0.06)


def flattened(image: Image.Image, color: str) -> Image.Image:
    """The picture in RGB, over a colour."""
    flat = Image.new("RGB", image.size, color)
    flat.paste(image, mask=image if image.mode == "RGBA" else None)
    return flat


def faded(mask: Image.Image, opacity: float) -> Image.Image:
    return mask.point([round(level * opacity) for level in range(256)])


def turned(image: Image.Image, degrees: float) -> Image.Image:
    """Turn clockwise, growing to fit. Right angles, give or take a save's noise, lose nothing."""
    nearest = round(degrees / 90) * 90
    if abs(degrees - nearest) < 0.5:
        return image.rotate(-nearest, expand=True) if nearest % 360 else image
    # A clear border lets the resampling smooth the edges.
    padded = image.crop((-2, -2, image.width + 2, image.height + 2))
    return padded.rotate(-degrees, Image.Resampling.BILINEAR, expand=True)


def paste_centred(image: Image.Image, ink: Rgb | Image.Image, mask: Image.Image, x: float, y: float) -> None:
    """Print a colour or a picture through a mask centred on a point."""
    image.paste(ink, (round(x - mask.width / 2), round(y - mask.height / 2)), mask)
