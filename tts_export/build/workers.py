"""Processes that draw and check cards.

They are plain subprocesses. Unlike multiprocessing's, they never import the caller's script again, so
that needs no `__main__` guard, and they can load their libraries before there is a game to send them.
"""

import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any, NamedTuple, Protocol, Self, TypeVar, cast

from tts_export.support.files import failure

if sys.platform == "linux":
    import fcntl

# Fewer jobs than this are done before a process could start, and more processes only take memory.
_JOBS_PER_PROCESS = 20
_MOST_PROCESSES = 16
# With this many cores or fewer, the parent draws too, which saves starting a process. With more, it
# has enough to do in serving the others.
_FEW_CORES = 4
_LARGEST_BATCH = 10
_BATCHES_AHEAD = 8
_PROGRAM = "import sys; sys.path[:] = sys.argv[1:]; from tts_export.build.jobs import serve; serve()"


_Job = TypeVar("_Job", contravariant=True)
_Done = TypeVar("_Done", covariant=True)


class _Renderer(Protocol[_Job, _Done]):
    """It, its jobs and their results must be fit to pickle."""

    def do(self, job: _Job, /) -> _Done: ...


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, _MOST_PROCESSES)


class _Worker:
    def __init__(self) -> None:
        # Ctrl-C is for the parent alone, which then ends the workers.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _PROGRAM, *map(os.fspath, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies = cast(IO[bytes], self._process.stdout)
        self._has_renderer = False
        if sys.platform == "linux":
            # A reply that fits in the pipe lets the worker go on without waiting for us to read it.
            with suppress(OSError):
                fcntl.fcntl(self._replies, fcntl.F_SETPIPE_SZ, 1 << 20)

    def run(self, renderer: bytes, batch: Sequence[Any]) -> list[Any]:
        try:
            if not self._has_renderer:
                self._requests.write(renderer)
                self._has_renderer = True
            pickle.dump(batch, self._requests)
            self._requests.flush()
            done: list[Any] = pickle.load(self._replies)
        except (OSError, EOFError, pickle.UnpicklingError):
            message = "a process that was drawing cards stopped, perhaps for lack of memory; try again"
            raise failure("game.yaml", message) from None
        return done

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


def _help_with(running: deque[_Batch], renderer: _Renderer[Any, Any]) -> bool:
    """Do here the next batch that no worker has begun, if there is one."""
    for index in range(1, len(running)):
        if running[index].results.cancel():
            own = running[index] = _Batch(running[index].jobs, Future())
            own.results.set_result([renderer.do(job) for job in own.jobs])
            return True
    return False


class Workers:
    """Runs one renderer's jobs: here if they are few, and otherwise on every core."""

    def __init__(self) -> None:
        self._workers: list[_Worker] = []
        self._idle: SimpleQueue[_Worker] = SimpleQueue()
        self._helping = cores() <= _FEW_CORES
        self._threads = ThreadPoolExecutor(max(1, cores() - self._helping))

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
        wanted = min(cores(), jobs // _JOBS_PER_PROCESS)
        if wanted < 2 or not sys.executable or getattr(sys, "frozen", False):
            return
        # Where no process can be started, the work is still done, on one core.
        with suppress(OSError):
            while len(self._workers) < wanted - self._helping:
                self._workers.append(_Worker())
                self._idle.put(self._workers[-1])

    def run(self, renderer: _Renderer[_Job, _Done], jobs: Sequence[_Job]) -> Iterator[_Done]:
        """The jobs' results, in order. Only a few wait in memory at a time."""
        self.prepare(len(jobs))
        if not self._workers:
            yield from map(renderer.do, jobs)
            return
        pickled = pickle.dumps(renderer)
        hands = len(self._workers) + self._helping
        running: deque[_Batch] = deque()
        start = 0
        while start < len(jobs) or running:
            while start < len(jobs) and len(running) < _BATCHES_AHEAD * hands:
                # Batches shrink towards the end, so that the processes finish together.
                batch = jobs[start : start + max(1, min(_LARGEST_BATCH, (len(jobs) - start) // (3 * hands)))]
                running.append(_Batch(batch, self._threads.submit(self._run_batch, pickled, batch)))
                start += len(batch)
            if running[0].results.done() or not (self._helping and _help_with(running, renderer)):
                yield from running.popleft().results.result()

    def _run_batch(self, renderer: bytes, batch: Sequence[Any]) -> list[Any]:
        worker = self._idle.get()
        try:
            return worker.run(renderer, batch)
        finally:
            self._idle.put(worker)
