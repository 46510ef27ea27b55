"""A cache of images that is bounded by their size."""

from collections import OrderedDict
from collections.abc import Callable

from PIL import Image

_MOST_PIXELS_KEPT = 16_000_000


class DrawnImageCache:
    """The images that were used last, up to a number of pixels. They must not be changed."""

    def __init__(self) -> None:
        self._images: OrderedDict[object, Image.Image] = OrderedDict()
        self._pixels = 0

    def get(self, key: object, make: Callable[[], Image.Image]) -> Image.Image:
        if (image := self._images.get(key)) is not None:
            self._images.move_to_end(key)
            return image
        image = self._images[key] = make()
        self._pixels += self._cost(image)
        while self._pixels > _MOST_PIXELS_KEPT:
            self._pixels -= self._cost(self._images.popitem(last=False)[1])
        return image

    @staticmethod
    def _cost(image: Image.Image) -> int:
        return image.width * image.height + 2000
