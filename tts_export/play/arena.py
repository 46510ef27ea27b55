"""Processes that play games, one for each core."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Self, TypeVar

from tts_export.build.workers import cores

_GAMES_WORTH_A_PROCESS = 20
_LARGEST_BATCH = 20
_BATCHES_TO_A_PROCESS = 4

_Result = TypeVar("_Result")


class Arena:
    """Starts processes only if so many `games` are worth it; a `slow` game is worth one by itself."""

    def __init__(self, games: int, slow: bool = False) -> None:
        self.processes = max(1, min(cores(), games if slow else games // _GAMES_WORTH_A_PROCESS))
        self._largest_batch = 1 if slow else _LARGEST_BATCH
        self._pool = None
        if self.processes > 1:
            # Ctrl-C is for the parent alone.
            context, deaf = multiprocessing.get_context("spawn"), (signal.SIGINT, signal.SIG_IGN)
            self._pool = ProcessPoolExecutor(self.processes, context, signal.signal, deaf)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def map(self, play: Callable[[int], _Result], seeds: Sequence[int]) -> Iterator[_Result]:
        """The results in the order of their seeds, so that the number of cores changes none."""
        if self._pool is None:
            return map(play, seeds)
        batch = len(seeds) // (self.processes * _BATCHES_TO_A_PROCESS)
        return self._pool.map(play, seeds, chunksize=max(1, min(batch, self._largest_batch)))
