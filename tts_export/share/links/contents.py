"""What a file is, told from as little of it as will do."""

import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import chain

from PIL import Image, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

from tts_export.support.net import is_web_page

EMPTY, PAGE, UNKNOWN = "empty", "page", "unknown"
_HEAD = 4096
_SIGNATURES = {
    "JPEG": rb"\xff\xd8\xff",
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "WebP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "BMP": rb"BM....\0\0\0\0",
    "TIFF": rb"II\*\0|MM\0\*",
    "AVIF": rb"....ftypavi[fs]",
    "HEIC": rb"....ftyp(hei[cx]|mif1)",
    "PSD": rb"8BPS",
    "PDF": rb"%PDF-",
    "SVG": rb"(\xef\xbb\xbf)?\s*(<.*?)?<svg[\s>]",
    "video": rb"....(ftyp|moov|mdat|wide)|\x1a\x45\xdf\xa3",
    "bundle": rb"Unity(FS|Web|Raw)|rawt",
}
# Not Image.open, whose warning about large pictures can't be turned off for one thread.
_READERS: dict[str, Callable[[io.BytesIO], Image.Image]] = {
    "JPEG": JpegImagePlugin.JpegImageFile,
    "PNG": PngImagePlugin.PngImageFile,
    "WebP": WebPImagePlugin.WebPImageFile,
}
_LAST_BYTES = {"JPEG": b"\xff\xd9", "PNG": b"IEND\xaeB`\x82"}


@dataclass(frozen=True, slots=True)
class Contents:
    """`format` is a name such as "PNG", or one of the words above. `size` is in pixels, if it is known."""

    format: str
    size: tuple[int, int] | None = None
    is_cmyk: bool = False
    is_animated: bool = False
    is_cut_off: bool = False
    # Whether its end is yet to be seen.
    is_open: bool = False


def read_start(parts: Iterator[bytes], is_picture: bool) -> tuple[Contents, Iterator[bytes]]:
    """Read up to a picture's pixels, or else only the first bytes. Also gives what follows."""
    head = bytearray()
    has_more = _fill(head, parts, _HEAD)
    format = _format(bytes(head[:_HEAD]))
    if not is_picture or format not in _READERS:
        return Contents(format), parts
    while True:
        file = io.BytesIO(head)
        try:
            image = _READERS[format](file)
            break
        except (OSError, SyntaxError, ValueError, EOFError):
            if not has_more:
                return Contents(format, is_cut_off=True), parts
            # A colour profile, which comes first, can be megabytes long.
            has_more = _fill(head, parts, 2 * len(head))
    is_animated = format == "WebP" and getattr(image, "is_animated", False)
    contents = Contents(format, image.size, image.mode == "CMYK", is_animated, is_open=format in _LAST_BYTES)
    return contents, chain([bytes(head[file.tell() :])], parts)


def read_end(contents: Contents, parts: Iterator[bytes]) -> Contents:
    """Look for the mark that ends a picture. Some programs write more after it."""
    mark, held = _LAST_BYTES[contents.format], b""
    for part in parts:
        held = held[-len(mark) :] + part
        if mark in held:
            return replace(contents, is_open=False, is_cut_off=False)
    return replace(contents, is_open=False, is_cut_off=True)


def _fill(head: bytearray, parts: Iterator[bytes], wanted: int) -> bool:
    """False once there is no more."""
    for part in parts:
        head += part
        if len(head) >= wanted:
            return True
    return False


def _format(head: bytes) -> str:
    if not head:
        return EMPTY
    if is_web_page(head):
        return PAGE
    return next((name for name, start in _SIGNATURES.items() if re.match(start, head, re.DOTALL)), UNKNOWN)
