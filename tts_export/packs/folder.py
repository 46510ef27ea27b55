"""Change a pack's folder under a lock, and so that a crash leaves either the old pack or the new."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from tts_export.model import packs
from tts_export.support.files import failure, reason, remedy, with_retries
from tts_export.support.locks import exclusive
from tts_export.support.scratch import scratch_folder


class EditedError(Exception):
    """Someone saved the pack's `file` after it was read. Nothing has been written."""

    def __init__(self, file: str) -> None:
        super().__init__(file)
        self.file = file


def contents(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def check_unedited(folder: Path, as_read: Mapping[str, bytes | None]) -> None:
    for name, data in as_read.items():
        if contents(folder / name) != data:
            raise EditedError(name)


def replace_files(
    folder: Path, files: Mapping[str, bytes | Path | None], as_read: Mapping[str, bytes | None]
) -> None:
    """Make the folder again beside this one, with these files changed or deleted, then swap the two.

    Raises EditedError if a file is no longer `as_read`, or if any is saved while the copy is made.
    """
    old = folder.with_name(f".{folder.name}.old")
    with scratch_folder(folder.parent) as new:
        copied = _listing(folder)
        if folder.is_dir():
            shutil.copytree(folder, new, copy_function=_link_or_copy, dirs_exist_ok=True)
        for name, content in files.items():
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).unlink(missing_ok=True)
            if isinstance(content, Path):
                _link_or_copy(content, new / name)
            elif content is not None:
                (new / name).write_bytes(content)
        try:
            if folder.is_dir():
                # Under its other name no editor can save to it, so no save can follow these checks.
                with_retries(lambda: folder.rename(old))
                check_unedited(old, as_read)
                if differing := _listing(old) ^ copied:
                    raise EditedError(min(differing)[0])
            with_retries(lambda: new.rename(folder))
        finally:
            _clean_up_swap(folder)


def _listing(folder: Path) -> set[tuple[str, int, int]]:
    found = set()
    for inner, _, names in os.walk(folder):
        start = Path(inner).relative_to(folder)
        for name in names:
            with suppress(FileNotFoundError):  # An editor's own temporary file.
                status = Path(inner, name).stat()
                found.add(((start / name).as_posix(), status.st_size, status.st_mtime_ns))
    return found


def _link_or_copy(source: str | Path, target: str | Path) -> None:
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)


def _clean_up_swap(folder: Path) -> None:
    """Undo a swap that was not finished, and clear away what it left."""
    new, old = (folder.with_name(f".{folder.name}.{end}") for end in ("new", "old"))
    if old.is_dir() and not folder.exists():
        old.rename(folder)
    for leftover in filter(Path.is_dir, (new, old)):  # Only earlier releases leave the first.
        with suppress(OSError):
            discard(leftover)


def discard(folder: Path) -> None:
    """Take a folder away in one step, and only then delete its files."""
    with scratch_folder(folder.parent) as scratch:
        folder.rename(scratch / "f")


@contextmanager
def locked_pack(root: Path, name: str) -> Iterator[None]:
    """Lock the packs against other imports and verdicts, and explain a failure to write."""
    try:
        with exclusive(root / packs.FOLDER, lambda: None):
            for path in list((root / packs.FOLDER).glob(".*")):
                if path.suffix in (".new", ".old") and packs.NAME.fullmatch(path.stem[1:]):
                    _clean_up_swap(path.with_name(path.stem[1:]))
            yield
    except EditedError as error:
        message = "this was saved while the pack was being changed, so nothing else was changed; try again"
        raise failure(f"{packs.FOLDER}/{name}/{error.file}", message) from error
    except OSError as error:
        advice = remedy(error, "close any program that has one of its files open")
        raise failure(f"{packs.FOLDER}/{name}", f"cannot be written ({reason(error)}); {advice}") from error
