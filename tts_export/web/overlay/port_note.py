"""How `play` finds the overlay of its game: a note in the cache, which counts while its lock is held."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from tts_export.support import locks
from tts_export.support.cache import cache_folder, digest


def _note(root: Path) -> Path:
    return cache_folder() / "overlays" / digest(os.path.normcase(os.path.realpath(root)))


@contextmanager
def noted(root: Path, port: int) -> Iterator[None]:
    """The port is a file's name, since Windows won't let others read a file that is locked."""
    path = _note(root) / str(port)
    with ExitStack() as stack:
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            if lock := locks.try_lock(path):
                stack.callback(locks.release, lock, path)
        yield


def noted_ports(root: Path) -> list[int]:
    """Of the overlays that are running for this game. A killed one's note is deleted."""
    ports = []
    with suppress(OSError):
        for path in _note(root).iterdir():
            if lock := locks.try_lock(path, must_work=True):
                locks.release(lock, path)
            elif path.name.isdecimal():
                ports.append(int(path.name))
    return ports
