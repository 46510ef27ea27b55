"""Viewers' pictures, between their upload and their card's being sent."""

import hashlib
import io
import struct
import warnings
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PIL import Image, UnidentifiedImageError

from tts_export.render.art import images
from tts_export.render.files import AssetError
from tts_export.web.inbox import limits
from tts_export.web.kit.words import Sentence

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
_MOST_BYTES, _MOST_PICTURES = 500_000_000, 5000


@contextmanager
def _opened(content: bytes) -> Iterator[Image.Image]:
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(content), formats=_FORMATS) as image,
        ):
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise Image.DecompressionBombError
            yield image
    except Image.DecompressionBombError as error:
        raise AssetError(
            Sentence("That picture has more than {most} million pixels.", most=limits.PICTURE_PIXELS // 10**6)
        ) from error
    except UnidentifiedImageError as error:
        raise AssetError(Sentence("That is not a picture. Choose a JPEG, PNG, WebP or GIF.")) from error
    except (OSError, SyntaxError, ValueError, EOFError, IndexError, RuntimeError, struct.error) as error:
        raise AssetError(Sentence("That picture is damaged. Choose another.")) from error


def only_pixels(content: bytes) -> tuple[str, bytes] | AssetError:
    """The picture made anew, so that nothing else in its file is kept, with its name in a pack."""
    try:
        with _opened(content) as stored:
            stored.draft(None, (limits.PICTURE_SIDE, limits.PICTURE_SIDE))
            image = images.upright(stored)
            image.thumbnail((limits.PICTURE_SIDE, limits.PICTURE_SIDE))
    except AssetError as error:
        return AssetError(*error.args)
    image.info.clear()
    data = io.BytesIO()
    if image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255):
        ending = "png"
        image.save(data, "PNG", compress_level=3)
    else:
        ending = "jpg"
        image.convert("RGB").save(data, "JPEG", quality=92, subsampling=0)
    return f"art/{hashlib.sha256(data.getvalue()).hexdigest()[:16]}.{ending}", data.getvalue()


class Uploads:
    """Each is for its owner's card alone. The least used make way, and the page then uploads them again."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._sizes: OrderedDict[Path, int] = OrderedDict()

    def _path(self, owner: str, name: str) -> Path:
        return self._folder / hashlib.sha256(f"{owner} {name}".encode()).hexdigest()[:32]

    def add(self, owner: str, name: str, content: bytes) -> None:
        if self.find(owner, name):
            return
        (path := self._path(owner, name)).write_bytes(content)
        self._sizes[path] = len(content)
        while len(self._sizes) > _MOST_PICTURES or sum(self._sizes.values()) > _MOST_BYTES:
            with suppress(OSError):
                self._sizes.popitem(last=False)[0].unlink()

    def find(self, owner: str, name: str) -> Path | None:
        if (path := self._path(owner, name)) not in self._sizes:
            return None
        self._sizes.move_to_end(path)
        return path
