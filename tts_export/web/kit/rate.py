"""A limit on how often something may be done."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable

_MOST_REMEMBERED = 10_000


class RateLimit:
    """Each key may go `burst` times at once, and `per_second` times a second after that. For one thread."""

    def __init__(self, burst: int, per_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._burst, self._per_second, self._clock = burst, per_second, clock
        self._left: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()

    def allows(self, key: Hashable = None) -> bool:
        """If so, this counts as one time."""
        now = self._clock()
        left, then = self._left.pop(key, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._per_second)
        self._left[key] = left - (left >= 1), now
        if len(self._left) > _MOST_REMEMBERED:
            self._left.popitem(last=False)
        return left >= 1
