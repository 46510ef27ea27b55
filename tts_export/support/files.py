"""Writing files safely, and saying why one failed."""

import errno
import os
import re
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from tts_export.support.file_names import fault_here, is_too_long
from tts_export.support.problems import InputError, Place, Problem, bad_argument
from tts_export.support.scratch import scratch_folder

SHORTER_PATH = "use a folder with a shorter path"
_WINDOWS_TOO_LONG = 206

# Windows won't replace a file that anything has open, as a watcher or a virus scanner does for a moment.
_RETRIES = 5 if os.name == "nt" else 0


def failure(path: Path | str, message: str) -> InputError:
    return InputError([Problem(Place(str(path)), message)])


def is_path_too_long(error: OSError) -> bool:
    """Windows mostly reports this as a missing file."""
    paths = [path for path in (error.filename, error.filename2) if isinstance(path, str | os.PathLike)]
    return (
        error.errno == errno.ENAMETOOLONG
        or getattr(error, "winerror", None) == _WINDOWS_TOO_LONG
        or (isinstance(error, FileNotFoundError) and any(map(is_too_long, paths)))
    )


def reason(error: OSError) -> str:
    return "the path is too long" if is_path_too_long(error) else (error.strerror or "unknown reason").lower()


def remedy(error: OSError, usual: str) -> str:
    return SHORTER_PATH if is_path_too_long(error) else usual


def destination(typed: str | os.PathLike[str]) -> Path:
    """The real path of a place to write to. Raises InputError if this system can't have one of its names.

    Windows itself would not always say so: it writes to a device, or drops the end of the name.
    """
    path = Path(typed)
    for each in (path, *path.parents):
        if os.path.isdir(each):  # noqa: PTH112
            break
        if each.name != ".." and (fault := fault_here(each.name)):
            raise bad_argument(path, f"{fault}; choose another name")
    return Path(os.path.realpath(path))


def write_file(path: Path, data: bytes | Iterator[bytes], check: Callable[[], None] = lambda: None) -> None:
    """The file is either as it was or wholly new, even if the power fails.

    `check` is called at the last moment, and may raise to keep the old file.
    """
    with scratch_folder(path.parent) as scratch:
        waiting = scratch / "f"
        with waiting.open("wb") as file:
            file.writelines(data if isinstance(data, Iterator) else [data])
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(path, waiting)
        with_retries(lambda: waiting.replace(path), check)


def with_retries(change: Callable[[], object], check: Callable[[], None] = lambda: None) -> None:
    """Replace, rename or delete something that may be open for a moment. `check` comes before each try."""
    for _ in range(_RETRIES):
        check()
        with suppress(PermissionError):
            change()
            return
        time.sleep(0.05)
    check()
    change()


def readable(text: str) -> str:
    """Bytes of a file's name that the locale could not decode are most likely UTF-8."""
    return re.sub(
        "[\udc80-\udcff]+", lambda run: run[0].encode(errors="surrogateescape").decode(errors="replace"), text
    )
