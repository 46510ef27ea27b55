"""What an inbox keeps beside its pack. It is not in the pack, whose whole folder an import replaces."""

from pathlib import Path

from tts_export.build.watch import Watcher
from tts_export.model import packs
from tts_export.packs.folder import discard
from tts_export.support.files import failure, reason
from tts_export.support.problems import bad_argument, unknown

# Builds and watchers pass over a name that starts like this.
_FOLDER = ".tts-export.inbox"


class InboxFolder:
    def __init__(self, root: Path, pack: str) -> None:
        self.path = root / packs.FOLDER / _FOLDER / pack.lower()

    @property
    def exists(self) -> bool:
        return self.path.is_dir()

    @property
    def is_paused(self) -> bool:
        return (self.path / "paused").exists()

    def pause(self, paused: bool) -> None:
        if paused:
            self.path.mkdir(parents=True, exist_ok=True)
            (self.path / "paused").touch()
        else:
            (self.path / "paused").unlink(missing_ok=True)

    def remove(self) -> None:
        if self.exists:
            discard(self.path)


def pause_inbox(game: Path, pack: str, paused: bool) -> None:
    """Raises InputError for a pack that has had no inbox, since a slip must not seem to have paused one."""
    root = Watcher(game).root
    known = [name for name in packs.pack_names(root) if InboxFolder(root, name).exists]
    if pack.lower() not in map(str.lower, known):
        raise bad_argument(packs.FOLDER, unknown("inbox", pack, known, "none has been started for this game"))
    try:
        InboxFolder(root, pack).pause(paused)
    except OSError as error:
        raise failure(packs.FOLDER, f"cannot be written ({reason(error)})") from error
