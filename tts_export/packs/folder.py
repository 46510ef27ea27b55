"""Change a pack's folder under a lock, and so that a crash leaves either the old pack or the new."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from tts_export.model import packs
from tts_export.support.files import failure, reason, remedy
from tts_export.support.locks import exclusive


def replace_files(folder: Path, files: Mapping[str, bytes | Path | None]) -> None:
    """Make the folder again beside this one, with these files changed or deleted, then swap the two."""
    new, old = (folder.with_name(f".{folder.name}.{end}") for end in ("new", "old"))
    try:
        if folder.is_dir():
            shutil.copytree(folder, new, copy_function=_link_or_copy)
        for name, content in files.items():
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).unlink(missing_ok=True)
            if isinstance(content, Path):
                _link_or_copy(content, new / name)
            elif content is not None:
                (new / name).write_bytes(content)
        if folder.is_dir():
            folder.rename(old)
        new.rename(folder)
    finally:
        _clean_up_swap(folder)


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
    for leftover in (new, old):
        shutil.rmtree(leftover, ignore_errors=True)


def discard(folder: Path) -> None:
    """Take a pack away in one step, and only then delete its files."""
    folder.rename(folder.with_name(f".{folder.name}.new"))
    _clean_up_swap(folder)


@contextmanager
def locked_pack(root: Path, name: str) -> Iterator[None]:
    """Lock the packs against other imports and verdicts, and explain a failure to write."""
    try:
        with exclusive(root / packs.FOLDER, lambda: None):
            if packs.NAME.fullmatch(name):
                _clean_up_swap(root / packs.FOLDER / name)
            yield
    except OSError as error:
        advice = remedy(error, "close any program that has one of its files open")
        raise failure(f"{packs.FOLDER}/{name}", f"cannot be written ({reason(error)}); {advice}") from error
