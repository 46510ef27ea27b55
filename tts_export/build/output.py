"""An output folder. New files wait in a staging folder until all of them are ready."""

import os
import shutil
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tts_export.build.cache import OutputFile
from tts_export.build.fingerprint import digest, file_digest
from tts_export.build.manifest import MANIFEST, manifest_bytes, read_manifest
from tts_export.support.files import destination, reason, remedy
from tts_export.support.locks import STAGING, exclusive
from tts_export.support.problems import InputError, Place, Problem


class Output:
    """Files are named by their paths inside the folder, with forward slashes."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.files: dict[str, str] = {}
        self.written: list[str] = []
        self.removed: list[str] = []
        self._staging = folder / STAGING
        self._found: dict[str, str] = {}

    def _on_disk(self, path: str) -> str:
        if path not in self._found:
            self._found[path] = file_digest(self.folder / path)
        return self._found[path]

    def _staged(self, path: str) -> Path:
        return self._staging / path.replace("/", "+")

    def still_has(self, made: OutputFile) -> bool:
        return self._on_disk(made.path) == made.digest

    def keep(self, made: OutputFile) -> None:
        self.files[made.path] = made.digest

    def write(self, path: str, data: bytes) -> OutputFile:
        made = OutputFile(path, digest(data))
        if not self.still_has(made) and path not in self.files:
            self._staged(path).write_bytes(data)
            self.written.append(path)
        self.keep(made)
        return made

    def locate(self, path: str) -> Path:
        """Where a file of this build can be read for now."""
        return self._staged(path) if path in self.written else self.folder / path

    def in_the_way(self, slug: str) -> list[str]:
        """The files that `commit` would replace, though no run for `slug` wrote them."""
        ours = {path for path, _ in read_manifest(self.folder).get(slug, ())}
        return [path for path in self.written if path not in ours and self._on_disk(path)]

    def commit(self, slug: str, former_slugs: Collection[str] = ()) -> None:
        """Move the new files in, in the order that they were written, then remove our stale ones."""
        manifest = read_manifest(self.folder)
        before = {file for name in (slug, *former_slugs) for file in manifest.pop(name, ())}
        now = set(self.files.items())
        # Until the end both builds' files are listed, so that none is orphaned if we are killed.
        self._staged(MANIFEST).write_bytes(manifest_bytes(manifest | {slug: before | now}))
        self._move_in([MANIFEST, *self.written])
        others = {file for files in manifest.values() for file in files}
        for path, old in sorted(before - others):
            if path not in self.files and self._on_disk(path) == old:
                try:
                    (self.folder / path).unlink()
                    self.removed.append(path)
                except OSError:
                    now.add((path, old))
        listed = manifest_bytes(manifest | {slug: now})
        with suppress(OSError):
            self._staged(MANIFEST).write_bytes(listed)
            self._staged(MANIFEST).replace(self.folder / MANIFEST)
        self.files[MANIFEST] = digest(listed)

    def _move_in(self, paths: list[str]) -> None:
        """Move all of them or, as when Windows has one locked, none."""
        moved: list[tuple[Path, Path]] = []
        try:
            for number, path in enumerate(paths):
                target, backup = self.folder / path, self._staging / f"{number}.old"
                target.parent.mkdir(exist_ok=True)
                if target.is_file():
                    shutil.copyfile(target, backup)
                moved.append((target, backup))
                self._staged(path).replace(target)
        except BaseException:
            for target, backup in reversed(moved):
                with suppress(OSError):
                    backup.replace(target) if backup.exists() else target.unlink()
            raise


@contextmanager
def open_output(folder: Path, waiting: Callable[[], None]) -> Iterator[Output]:
    """Have the folder to ourselves. Unless `commit` is called, it is left as it was."""
    destination(folder)
    try:
        with exclusive(folder, waiting):
            shutil.rmtree(folder / STAGING, ignore_errors=True)
            try:
                (folder / STAGING).mkdir(exist_ok=True)
                yield Output(folder)
            finally:
                shutil.rmtree(folder / STAGING, ignore_errors=True)
    except OSError as error:
        raise InputError([_explained(folder, error)]) from error


def _explained(folder: Path, error: OSError) -> Problem:
    path = Path(error.filename2 or error.filename or folder)
    if any(part.startswith(".tts-export.") for part in path.parts):
        path = folder
    why = reason(error)
    if not (path.is_relative_to(folder) or folder.is_relative_to(path)):
        advice = remedy(error, "close any program that has it open")
        return Problem(Place(str(path)), f"cannot be read ({why}); {advice}")
    if isinstance(error, FileExistsError | NotADirectoryError):
        why = "a file is in the way"
        # Windows' error names that file, and the other systems' the folder that was to go below it.
        path = next(filter(os.path.isfile, (path, *path.parents)), path)
    close = "close any program that has it open, or " if os.path.isfile(path) and path.suffix else ""  # noqa: PTH113
    advice = remedy(error, f"{close}choose another folder with -o")
    return Problem(Place(str(path)), f"cannot be written ({why}); {advice}")
