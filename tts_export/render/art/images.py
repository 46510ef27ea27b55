"""Opening picture files as people save them, and fitting them to a box."""

import io
import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

# Unless these two plugins are loaded, opening a picture makes Pillow load all of its fifty.
from PIL import Image, ImageOps, JpegImagePlugin, PngImagePlugin, UnidentifiedImageError  # noqa: F401

from tts_export.render import colors
from tts_export.render.art import emblem, svg
from tts_export.render.art.picture import TOO_MANY_PIXELS, Picture, is_too_large
from tts_export.render.art.scaling import scaled
from tts_export.render.files import AssetError
from tts_export.support.picture_files import FORMATS

Size = tuple[int, int]
_Window = tuple[float, float, float, float]  # Left, top, right and bottom, as shares of the whole.

_ORIENTATION = 0x0112
_ON_ITS_SIDE = (5, 6, 7, 8)
_LARGEST_SVG_SIDE = 8192


@contextmanager
def _opened(path: Path, label: str) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=FORMATS) as image:
            if is_too_large(image.size):
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError as error:
        raise AssetError(f"{label} {TOO_MANY_PIXELS}") from error
    except UnidentifiedImageError as error:
        raise AssetError(f"{label} is not a picture; save it as PNG, JPEG, WebP, GIF or SVG") from error
    except PermissionError as error:
        raise AssetError(f"{label} can't be opened; close any program that is using it") from error
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError) as error:
        raise AssetError(f"{label} is damaged; save it again") from error


def _orientation(image: Image.Image) -> int:
    # Asking a PNG that showed no EXIF in its header would decode all of it.
    return image.getexif().get(_ORIENTATION, 1) if "exif" in image.info else 1


def _aspect(image: Image.Image) -> float:
    width, height = image.size
    return height / width if _orientation(image) in _ON_ITS_SIDE else width / height


def inspect(path: Path, label: str) -> Picture:
    """Read just enough of a file to know its kind and shape."""
    try:
        status = path.stat()
        with path.open("rb") as file:
            head = file.read(256)
            is_svg = head.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")
            source = head + file.read() if is_svg else b""
    except OSError as error:
        raise AssetError(f"{label} can't be opened; close any program that is using it") from error
    stamp = status.st_mtime_ns, status.st_size
    if is_svg and b"<html" not in head.lower():
        markup, aspect = svg.clean(source, label)
        return Picture(label, aspect, path, stamp, markup)
    with _opened(path, label) as image:
        return Picture(label, _aspect(image), path, stamp, pixels=image.size)


def verify(picture: Picture) -> None:
    """Raise if drawing the picture would."""
    draw(picture, (8, 8), "fill", (0.5, 0.5), colors.BLACK)


def contained(aspect: float, size: Size) -> Size:
    """The largest size of this shape that fits inside `size`."""
    width, height = size
    return max(1, min(width, round(height * aspect))), max(1, min(height, round(width / aspect)))


def draw(
    picture: Picture, size: Size, fit: str, focus: tuple[float, float], color: colors.Color
) -> Image.Image:
    """The picture in RGB or RGBA at exactly `size`: cropped about `focus` to cover it, or stretched."""
    if picture.scene:
        return emblem.draw(picture.scene, size)
    if picture.svg or picture.path is None:
        needed, window = _window(picture.aspect, size, fit, focus)
        needed = _uncut(needed, picture)
        needed = min(needed[0], _LARGEST_SVG_SIDE), min(needed[1], _LARGEST_SVG_SIDE)
        ink = colors.css(picture.tint or color)
        if fit == "cover" and focus == (0.5, 0.5) and _is_cut_evenly(picture, needed, size):
            middle = svg.draw(picture.svg, size, ink, picture.label, cover=True)
            return middle.convert("RGBa").convert("RGBA")  # Rounded as cropping the whole would round it.
        image = svg.draw(picture.svg, needed, ink, picture.label)
        return _cropped(_cut(image, picture), size, window)
    with _opened(picture.path, picture.label) as stored:
        orientation = _orientation(stored)
        needed, window = _window(picture.aspect or _aspect(stored), size, fit, focus)
        needed = _uncut(needed, picture)
        stored.draft(None, needed[::-1] if orientation in _ON_ITS_SIDE else needed)
        stored.load()
        profile = stored.info.get("icc_profile")
        image = ImageOps.exif_transpose(stored) if orientation != 1 else stored
        return _in_srgb(_cropped(_cut(_eight_bit(image), picture), size, window), profile)


def _is_cut_evenly(picture: Picture, whole: Size, size: Size) -> bool:
    """Whether a template's SVG only loses whole pixels from two sides, which then need not be drawn."""
    if picture.path or picture.icon or whole[0] != whole[1] * picture.aspect:
        return False
    least, most = sorted(side - kept for side, kept in zip(whole, size, strict=True))
    return least == 0 < most and most % 2 == 0


def _uncut(size: Size, picture: Picture) -> Size:
    width, height = (math.ceil(side / (1 - 2 * share)) for side, share in zip(size, picture.cut, strict=True))
    return width, height


def _cut(image: Image.Image, picture: Picture) -> Image.Image:
    """By whole pixels and before resizing, which would otherwise blend what is cut off into the edge."""
    if not any(picture.cut):
        return image
    across, down = (
        min(math.ceil(side * share), (side - 1) // 2)
        for side, share in zip(image.size, picture.cut, strict=True)
    )
    return image.crop((across, down, image.width - across, image.height - down))


def upright(stored: Image.Image) -> Image.Image:
    """All of an open picture, in RGB or RGBA, as a viewer shows it."""
    return _in_srgb(_eight_bit(ImageOps.exif_transpose(stored)), stored.info.get("icc_profile"))


def _window(aspect: float, size: Size, fit: str, focus: tuple[float, float]) -> tuple[Size, _Window]:
    """The size at which the whole picture is needed, and the part of it that shows."""
    width, height = size
    whole = (max(width, height * aspect), max(height, width / aspect)) if fit == "cover" else size
    across, down = width / whole[0], height / whole[1]
    left, top = min(max(focus[0] - across / 2, 0), 1 - across), min(max(focus[1] - down / 2, 0), 1 - down)
    needed = math.ceil(whole[0] - 1e-6), math.ceil(whole[1] - 1e-6)
    return needed, (left, top, min(1, left + across), min(1, top + down))


def stencil(picture: Picture, size: Size) -> Image.Image:
    """A picture as a mask: what is opaque or, if all of it is, what is light."""
    image = draw(picture, size, "fill", (0.5, 0.5), colors.WHITE)
    if image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255):
        return image.getchannel("A")
    return image.convert("L")


def _cropped(image: Image.Image, size: Size, window: _Window) -> Image.Image:
    left, top, right, bottom = (share * side for share, side in zip(window, image.size * 2, strict=True))
    return scaled(image, size, (left, top, right, bottom))


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        wide = image.convert("I")
        gray = wide.point(lambda level: level / 257 + 0.5).convert("L")
        if isinstance(clear := image.info.get("transparency"), int):
            gray.putalpha(wide.point([255 * (level != clear) for level in range(65536)], "L"))
        gray.info.clear()
        image = gray
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("RGB", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile and (transform := _transform(profile, image.mode)):
        converted: Image.Image = transform.apply(image)
        return converted
    return image.convert("RGB") if image.mode == "CMYK" else image


@lru_cache(maxsize=8)
def _transform(profile: bytes, mode: str) -> Any:
    from PIL import ImageCms

    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        target = "RGB" if mode == "CMYK" else mode
        return ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), mode, target)
    except (ImageCms.PyCMSError, OSError):
        return None  # Viewers ignore a profile that is damaged or of the wrong kind, too.
