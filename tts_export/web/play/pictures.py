"""Draw pictures as they are asked for, one at a time, and keep the latest."""

import asyncio
import io
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple
from weakref import WeakValueDictionary

from PIL import Image

from tts_export.render.files import AssetError
from tts_export.web.play.edition import Edition

_MOST_KEPT = 500


class Picture(NamedTuple):
    data: bytes
    kind: str


class Pictures:
    """`latest` gives the edition that draws for those which can't."""

    def __init__(self, latest: Callable[[], Edition | None]) -> None:
        self._latest = latest
        self._editions: WeakValueDictionary[tuple[str, str], Edition] = WeakValueDictionary()
        self._known: list[tuple[str, str]] = []
        self._drawn: OrderedDict[str, asyncio.Future[Picture | None]] = OrderedDict()
        self._thread = ThreadPoolExecutor(1)

    def add(self, edition: Edition) -> None:
        """Its pictures can be had for as long as it is in use. Any thread may call this."""
        self._editions[edition.id] = edition
        self._known = [*{*self._known, edition.id}]

    async def get(self, name: str) -> Picture | None:
        if name not in self._drawn:
            editions = (self._editions.get(each) for each in self._known)
            if not (edition := next((each for each in editions if each and name in each.pictures), None)):
                return None
            self._drawn[name] = asyncio.wrap_future(self._thread.submit(self._draw, edition, name))
            if len(self._drawn) > _MOST_KEPT:
                self._drawn.popitem(last=False)
        self._drawn.move_to_end(name)
        picture = await asyncio.shield(self._drawn[name])
        if not picture:
            self._drawn.pop(name, None)
        return picture

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _draw(self, edition: Edition, name: str) -> Picture | None:
        drawer = edition if edition.drawings else self._latest()
        draw = drawer and drawer.drawings.get(edition.pictures[name])
        try:
            drawn = draw() if draw else None
        except (AssetError, OSError):
            return None
        if isinstance(drawn, Image.Image):
            return _encoded(drawn)
        return Picture(drawn, "image/jpeg") if drawn else None


def _encoded(image: Image.Image) -> Picture:
    buffer, kind = io.BytesIO(), "png" if image.has_transparency_data else "jpeg"
    image.save(buffer, kind, quality=88, compress_level=2)
    return Picture(buffer.getvalue(), f"image/{kind}")
