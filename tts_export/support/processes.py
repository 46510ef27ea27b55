"""The pool of processes that spreads work over the cores.

Workers are plain subprocesses. Unlike multiprocessing's, they never import the caller's script again, so
that needs no `__main__` guard, and they can load their libraries before there is work to send them.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import islice
from queue import SimpleQueue
from typing import IO, Any, NamedTuple, Self, TypeVar, cast

from tts_export.support.files import failure

if sys.platform == "linux":
    import fcntl

# Fewer jobs than this are done before a process could start, and more processes only take memory.
_JOBS_PER_PROCESS = 20
_MOST_PROCESSES = 16
# With this many cores or fewer, the parent does jobs too, which saves starting a process. With more, it
# has enough to do in serving the others.
_FEW_CORES = 4
_LARGEST_BATCH, _LARGEST_OF_A_KIND = 10, 25
_BATCHES_AHEAD = 8
_PROGRAM = (
    "import sys; sys.path[:] = sys.argv[2:]; from tts_export.support.worker import serve; serve(sys.argv[1])"
)

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, _MOST_PROCESSES)


class Worker:
    """One process. It ends when this one does, however that ends."""

    def __init__(self, preload: str) -> None:
        # Ctrl-C is for the parent alone, which then ends the workers.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _PROGRAM, preload, *map(os.fspath, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)
        self._function = b""
        self._sending = threading.Lock()
        self._last_read: threading.Event | None = None
        if sys.platform == "linux":
            # A large reply then takes fewer reads, each of which interrupts our own jobs.
            with suppress(OSError):
                fcntl.fcntl(self._replies, fcntl.F_SETPIPE_SZ, 1 << 20)

    def run(self, function: bytes, jobs: Sequence[Any]) -> list[Any]:
        """Several threads may call this at once. Replies are read in the order of the requests."""
        # Jobs are pickled apart, so that the worker's thread that reads them imports nothing.
        pickled = pickle.dumps(jobs)
        with self._sending:
            # A function is sent only once, so that whatever it has cached stays in use.
            self._requests.write(pickle.dumps((b"" if function == self._function else function, pickled)))
            self._requests.flush()
            self._function = function
            earlier, read = self._last_read, threading.Event()
            self._last_read = read
        try:
            if earlier:
                earlier.wait()
            results: list[Any] = pickle.load(self._replies)
            return results
        finally:
            read.set()

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        for pipe in (self._requests, self._replies):
            with suppress(OSError):
                pipe.close()
        self._process.wait()


class _Batch(NamedTuple):
    jobs: Sequence[Any]
    results: Future[list[Any]]


def _run_one_here(batches: deque[_Batch], function: Callable[[Sequence[Any]], Iterator[Any]]) -> bool:
    """Do in this process the next batch that no worker has begun, if there is one."""
    for index in range(1, len(batches)):
        if batches[index].results.cancel():
            own = batches[index] = _Batch(batches[index].jobs, Future())
            own.results.set_result(list(function(own.jobs)))
            return True
    return False


def _without_last_kind(
    jobs: Sequence[Any], following: object, kind: Callable[[Any], object]
) -> Sequence[Any]:
    """Leave for the next batch the jobs that are like its first, unless all are."""
    end = len(jobs)
    while end and kind(jobs[end - 1]) == following:
        end -= 1
    return jobs[:end] or jobs


class ProcessPool:
    """Does jobs here if they are few, and otherwise on every core. Leaving its `with` ends the workers.

    `activity`, such as "drawing cards", is for the message if a worker dies. A worker imports the module
    `preload` as it starts. If jobs are `slow`, each one is worth a process.
    """

    def __init__(self, activity: str, preload: str, slow: bool = False) -> None:
        self._activity, self._preload = activity, preload
        self._jobs_per_process = 1 if slow else _JOBS_PER_PROCESS
        self._largest_batch = 1 if slow else _LARGEST_BATCH
        self._workers: list[Worker] = []
        self._idle: SimpleQueue[Worker] = SimpleQueue()
        self._parent_works = cores() <= _FEW_CORES
        # A parent that is doing jobs is slow to answer, so each worker holds its next batch already.
        self._batches_held = 2 if self._parent_works and not slow else 1
        self._threads = ThreadPoolExecutor(max(1, cores() - self._parent_works) * self._batches_held)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.close()

    def prepare(self, jobs: int) -> None:
        """Start the processes that about this many jobs are worth."""
        wanted = min(cores(), jobs // self._jobs_per_process)
        if wanted < 2 or not sys.executable or getattr(sys, "frozen", False):
            return
        running = len(self._workers)
        # Where no process can be started, the work is still done, on one core.
        with suppress(OSError):
            while len(self._workers) < wanted - self._parent_works:
                self._workers.append(Worker(self._preload))
        for worker in self._workers[running:] * self._batches_held:
            self._idle.put(worker)

    def map(
        self,
        function: Callable[[_Job], _Result],
        jobs: Sequence[_Job],
        kind: Callable[[_Job], object] | None = None,
    ) -> Iterator[_Result]:
        """The results in the order of their jobs. The workers begin at once, and keep only a little ahead.

        The function, jobs and results are pickled, so none may be defined in `__main__`. A job must be safe
        to repeat: one that fails in a worker is done again here, to raise its error with its traceback.

        Neighbouring jobs of one `kind` go to one process if they can, since the first prepares for the rest.
        """
        return self.map_batches(partial(map, function), jobs, kind)

    def map_batches(
        self,
        function: Callable[[Sequence[_Job]], Iterator[_Result]],
        jobs: Sequence[_Job],
        kind: Callable[[_Job], object] | None = None,
    ) -> Iterator[_Result]:
        """As `map`, for a function that takes a few jobs and yields a result for each."""
        self.prepare(len(jobs))
        if not self._workers:
            starts = range(0, len(jobs), _LARGEST_OF_A_KIND)
            return (each for at in starts for each in function(jobs[at : at + _LARGEST_OF_A_KIND]))
        batches = self._submitted(pickle.dumps(function), jobs, kind)
        ahead = deque(islice(batches, _BATCHES_AHEAD * (len(self._workers) + self._parent_works)))
        return self._results(function, ahead, batches)

    def _submitted(
        self, function: bytes, jobs: Sequence[Any], kind: Callable[[Any], object] | None
    ) -> Iterator[_Batch]:
        processes, start = len(self._workers) + self._parent_works, 0
        largest = _LARGEST_OF_A_KIND if kind else self._largest_batch
        while start < len(jobs):
            # Batches shrink towards the end, so that the processes finish together.
            size = max(1, min(largest, (len(jobs) - start) // (3 * processes)))
            part = jobs[start : start + size]
            if kind and start + size < len(jobs):
                part = _without_last_kind(part, kind(jobs[start + size]), kind)
            yield _Batch(part, self._threads.submit(self._run_in_worker, function, part))
            start += len(part)

    def _results(
        self,
        function: Callable[[Sequence[_Job]], Iterator[_Result]],
        ahead: deque[_Batch],
        later: Iterator[_Batch],
    ) -> Iterator[_Result]:
        try:
            while ahead:
                if self._parent_works and not ahead[0].results.done() and _run_one_here(ahead, function):
                    continue
                batch = ahead.popleft()
                ahead.extend(islice(later, 1))
                results = batch.results.result()
                yield from results
                yield from function(batch.jobs[len(results) :])
        finally:
            for batch in ahead:  # If the caller has stopped early.
                batch.results.cancel()

    def _run_in_worker(self, function: bytes, jobs: Sequence[Any]) -> list[Any]:
        worker = self._idle.get()
        try:
            return worker.run(function, jobs)
        except (OSError, EOFError, pickle.UnpicklingError):
            message = f"a process that was {self._activity} stopped, perhaps for lack of memory; try again"
            raise failure("game.yaml", message) from None
        finally:
            self._idle.put(worker)
