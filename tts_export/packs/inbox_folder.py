"""What an inbox keeps beside its pack. It is not in the pack, whose whole folder an import replaces."""

from pathlib import Path

from tts_export.model import packs
from tts_export.packs.folder import discard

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
