"""Record a game as a snapshot, and get back an earlier version."""

import os
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from tts_export.build.fingerprint import game_files
from tts_export.build.manifest import MANIFEST
from tts_export.model.load import GAME_FILE
from tts_export.rules.load import load_game
from tts_export.support import file_names
from tts_export.support.files import failure, is_path_too_long, reason, remedy
from tts_export.support.problems import ArgumentError, InputError, Place, Problem, Problems
from tts_export.support.scratch import scratch_folder
from tts_export.versions.git import check_out

SNAPSHOTS = "snapshots"
_VERSION = 1
_ZIP_COMMENT = "tts-export snapshot "
_NAME = re.compile(r"\w([\w .+-]{0,58}\w)?")
# Office's locks, published images, and the files in which people keep keys. No game reads any of them.
_LEFT_OUT = re.compile(
    r"/(~\$[^/]*|published/[^/]*-[0-9a-f]{16}\.\w+|\.env[^/]*|[^/]*\.(env|ps1|bat|cmd|sh|pem|key))$"
    r"|^/[^/]*(keys|credentials|secret)[^/]*\.(csv|txt|json)$",
    re.IGNORECASE,
)
_ALREADY_COMPRESSED = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".xlsx", ".ods", ".pdf")


def snapshot_game(game: str | os.PathLike[str], name: str, *, replace: bool = False) -> Path:
    """Record the game as it is now, as snapshots/NAME.zip in its folder, and give that file.

    Raises InputError if the game cannot be read, or if the name is taken and `replace` is not set.
    """
    problems = Problems()
    loaded = load_game(Path(game), problems)
    taken = _snapshot(loaded.root, name) if loaded else None
    bad_name = [] if taken else _name_problems(name)
    problems.extend(bad_name)
    if loaded is None or problems.has_errors:
        raise (ArgumentError if bad_name else InputError)(problems)
    target = taken or loaded.root / SNAPSHOTS / f"{name}.zip"
    if taken and not replace:
        raise failure(_shown(taken), "this snapshot already exists; choose another name, or add --replace")
    try:
        target.parent.mkdir(exist_ok=True)
        with scratch_folder(target.parent) as scratch:
            _pack(loaded.root, scratch / "zip")
            (scratch / "zip").replace(target)
    except OSError as error:
        advice = remedy(error, "close any program that has the game's files open")
        raise failure(_shown(target), f"cannot be written ({reason(error)}); {advice}") from error
    return target


def _pack(root: Path, file: Path) -> None:
    with zipfile.ZipFile(file, "w", strict_timestamps=False) as archive:
        archive.comment = f"{_ZIP_COMMENT}{_VERSION}".encode()
        for path in _sources(root):
            method = (
                zipfile.ZIP_STORED if path.suffix.lower() in _ALREADY_COMPRESSED else zipfile.ZIP_DEFLATED
            )
            archive.write(path, path.relative_to(root).as_posix(), method)
        # The zip file's own time is lost when it is copied, or kept in git.
        archive.infolist()[0].comment = datetime.now().astimezone().isoformat().encode()


def check_snapshot_name(root: Path, name: str) -> None:
    """Raises InputError unless a new snapshot can have this name."""
    if found := _name_problems(name):
        raise ArgumentError(found)
    if taken := _snapshot(root, name):
        raise failure(_shown(taken), "this snapshot already exists; choose another name")


def _name_problems(name: str) -> list[Problem]:
    """A name is also a file's name, on every system."""
    if not _NAME.fullmatch(name):
        advice = 'use letters, digits, dots and hyphens, such as "v1.2"'
    elif fault := file_names.windows_fault(name):
        advice = f"{fault}, so choose another"
    else:
        return []
    return [Problem(Place(SNAPSHOTS), f'"{name}" cannot name a snapshot; {advice}')]


def snapshot_names(root: Path) -> list[str]:
    return sorted(path.stem for path in root.glob(f"{SNAPSHOTS}/*.zip"))


def snapshot_times(root: Path) -> dict[str, datetime]:
    """When each snapshot was taken, oldest first."""
    times = {name: _taken_at(root / SNAPSHOTS / f"{name}.zip") for name in snapshot_names(root)}
    # Of two that are as old as each other, v9 is before v10.
    return dict(sorted(times.items(), key=lambda item: (item[1], len(item[0]))))


def _taken_at(snapshot: Path) -> datetime:
    """One that doesn't say is as old as its newest file."""
    with (
        suppress(OSError, ValueError, LookupError, RuntimeError, zipfile.BadZipFile),
        zipfile.ZipFile(snapshot) as archive,
    ):
        members = archive.infolist()
        with suppress(ValueError):
            if (noted := datetime.fromisoformat(members[0].comment.decode())).tzinfo:
                return noted
        return datetime(*max(member.date_time for member in members)).astimezone()
    return datetime.now().astimezone()


@contextmanager
def game_at(game: str | os.PathLike[str], revision: str) -> Iterator[Path]:
    """Give a temporary copy of the game as it was at a snapshot or, failing that, a git revision.

    `game` is a folder or its game.yaml, and what is given is of the same kind.
    Raises InputError if there is no such version.
    """
    path = Path(game)
    root = (path.parent if path.is_file() else path).resolve()
    if not root.is_dir():
        raise failure(path.as_posix(), "there is no such folder or file; check the spelling")
    file = path.name if path.is_file() else GAME_FILE
    with scratch_folder() as scratch:
        if snapshot := _snapshot(root, revision):
            folder = _unpack(snapshot, scratch / root.name)
        else:
            folder = check_out(root, revision, scratch, path.as_posix(), snapshot_names(root))
        if not (folder / file).is_file():
            message = f'this folder had no {file} at "{revision}"; choose a later version'
            raise failure(path.as_posix(), message)
        yield folder / file if path.is_file() else folder


def _shown(snapshot: Path) -> str:
    return f"{SNAPSHOTS}/{snapshot.name}"


def _snapshot(root: Path, name: str) -> Path | None:
    """Names that differ only by case are one file on Windows and macOS, and so everywhere."""
    found = [each for each in snapshot_names(root) if each.casefold() == name.casefold()]
    return root / SNAPSHOTS / f"{found[0]}.zip" if found else None


def _sources(root: Path) -> list[Path]:
    """The game's files, without its snapshots, what was built or published into its folder, and secrets."""
    files = [Path(name) for name in game_files(root)]
    built = {folder for folder in {path.parent for path in files} - {root} if (folder / MANIFEST).exists()}
    apart = built | {root / SNAPSHOTS}
    kept = (path for path in files if apart.isdisjoint(path.parents))
    return [path for path in kept if not _LEFT_OUT.search(f"/{path.relative_to(root).as_posix()}")]


def _is_device_here(member: str) -> bool:
    """A snapshot from another system may hold an aux.txt, which Windows would send to a serial port."""
    return file_names.ON_WINDOWS and any(map(file_names.is_device, member.split("/")))


def _unpack(snapshot: Path, folder: Path) -> Path:
    try:
        with zipfile.ZipFile(snapshot) as archive:
            version = re.fullmatch(rf"{_ZIP_COMMENT}(\d+)".encode(), archive.comment)
            if version and int(version[1]) > _VERSION:
                raise failure(_shown(snapshot), "a newer tts-export wrote this snapshot; upgrade")
            archive.extractall(folder, [name for name in archive.namelist() if not _is_device_here(name)])
    except (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        message = "this snapshot cannot be read; restore it, or choose another"
        if isinstance(error, OSError) and is_path_too_long(error):
            message = "a path in this snapshot is too long to unpack; set TMP to a folder with a shorter path"
        raise failure(_shown(snapshot), message) from error
    return folder
