"""Processes that do viewers' work, shared out so that nobody can hold up the rest."""

import asyncio
import logging
import pickle
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from starlette.exceptions import HTTPException

from tts_export.support.processes import Worker, cores
from tts_export.web.inbox import limits
from tts_export.web.kit.words import Sentence

_PRELOAD = "tts_export.web.inbox.checking"
# Several even on one core, so that the system shares it between a slow drawing and the others.
_FEWEST, _MOST = 3, 6
_MOST_WAITING, _MOST_OF_A_GROUP, _MOST_BYTES = 1000, 12, 300_000_000
_JOBS_IN_A_LIFE = 5000  # A worker's caches grow with each new text.
_START_SECONDS = 120.0

# A function of the worker's tool and of one argument, both of which are pickled.
Task = tuple[Callable[[Any, Any], Any], Any]


@dataclass(frozen=True)
class _Runner:
    tool: Any

    def __call__(self, tasks: Sequence[Task]) -> Iterator[Any]:
        try:
            yield from (function(self.tool, argument) for function, argument in tasks)
        except Exception:
            logging.getLogger(__name__).exception("tts-export failed on a card; please report this as a bug.")


@dataclass(eq=False)
class _Job:
    task: Task
    group: str
    replaces: str
    size: int
    answer: asyncio.Future[Any]

    def refuse(self, status: int, words: str) -> None:
        if not self.answer.done():
            self.answer.set_exception(HTTPException(status, words))


class Workers:
    """A group, which is one visitor, has one worker at a time. Apart from `use`, this is for one thread."""

    def __init__(self) -> None:
        self._count = min(max(cores() - 1, _FEWEST), _MOST)
        self._threads = ThreadPoolExecutor(self._count)
        self._tool: tuple[bytes, list[Task]] = b"", []
        self._waiting: list[_Job] = []
        self._running: set[str] = set()
        self._changed = asyncio.Event()

    def use(self, tool: object, warm_up: Task) -> None:
        """`warm_up` is run before a worker's first job with this tool, and is not timed as a job is."""
        self._tool = pickle.dumps(_Runner(tool)), [warm_up]

    async def do(self, task: Task, group: str, replaces: str = "", size: int = 0) -> Any:
        """One that `replaces` is a preview: it drops an older one of that name, and other jobs go first."""
        for older in [job for job in self._waiting if replaces and job.replaces == replaces]:
            self._waiting.remove(older)
            older.refuse(409, Sentence("A newer preview has taken the place of this one."))
        of_group = sum(job.group == group for job in self._waiting)
        is_too_much = size and size + sum(job.size for job in self._waiting) > _MOST_BYTES
        if len(self._waiting) >= _MOST_WAITING or of_group >= _MOST_OF_A_GROUP or is_too_much:
            raise HTTPException(
                503, Sentence("It is very busy here. Try again in a moment."), {"Retry-After": "3"}
            )
        self._waiting.append(
            job := _Job(task, group, replaces, size, asyncio.get_running_loop().create_future())
        )
        self._changed.set()
        return await job.answer

    async def run(self) -> None:
        """Until it is cancelled."""
        try:
            async with asyncio.TaskGroup() as tasks:
                for _ in range(self._count):
                    tasks.create_task(self._keep_a_worker())
        finally:
            self._threads.shutdown(wait=False)

    async def _keep_a_worker(self) -> None:
        while True:
            worker = None
            try:
                await self._serve(worker := Worker(_PRELOAD))
            except (OSError, EOFError, pickle.UnpicklingError):  # It took too long, or ran out of memory.
                pass
            finally:
                if worker:
                    worker.kill()
                    worker.close()
            await asyncio.sleep(0.1)

    async def _serve(self, worker: Worker) -> None:
        tool = b""
        for _ in range(_JOBS_IN_A_LIFE):
            while tool is not self._tool[0] or not (job := self._next()):
                if tool is not self._tool[0]:
                    tool, warm_up = self._tool
                    await self._run(worker, tool, warm_up, _START_SECONDS)
                    continue
                self._changed.clear()
                with suppress(TimeoutError):  # To notice a new tool.
                    async with asyncio.timeout(1):
                        await self._changed.wait()
            self._waiting.remove(job)
            self._running.add(job.group)
            try:
                for result in await self._run(worker, tool, [job.task], limits.JOB_SECONDS):
                    if not job.answer.done():
                        job.answer.set_result(result)
            finally:
                job.refuse(422, Sentence("That could not be drawn. Try less text, or another picture."))
                self._running.remove(job.group)
                self._changed.set()

    def _next(self) -> _Job | None:
        free = (job for job in self._waiting if job.group not in self._running)
        return min(free, key=lambda job: bool(job.replaces), default=None)

    async def _run(self, worker: Worker, tool: bytes, tasks: list[Task], seconds: float) -> list[Any]:
        loop = asyncio.get_running_loop()
        timer = loop.call_later(seconds, worker.kill)
        try:
            return await loop.run_in_executor(self._threads, worker.run, tool, tasks)
        finally:
            timer.cancel()
