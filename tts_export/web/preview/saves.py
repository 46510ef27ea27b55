"""How far the saving of a file can reach, so that no more is read again than that."""

from pathlib import Path

from tts_export.model import packs
from tts_export.model.documents import YAML_SUFFIXES
from tts_export.packs.store import RECORDS, STORED_ART
from tts_export.packs.undo_log import UNDO
from tts_export.source import spreadsheet

_CARD_LISTS = (*YAML_SUFFIXES, *spreadsheet.SUFFIXES)
_NEVER_BUILT = (packs.PENDING, packs.REJECTS, RECORDS, UNDO)


def _in_pack(path: Path, root: Path) -> str:
    """The file's name within its pack; empty if it is in none."""
    parts = path.parts[len(root.parts) :]
    return "/".join(parts[2:]) if parts[:1] == (packs.FOLDER,) else ""


def is_never_built(path: Path, root: Path) -> bool:
    return _in_pack(path, root) in _NEVER_BUILT


def is_stored_art(path: Path, root: Path) -> bool:
    """Such a picture is named by its contents, and shows only where that name is written."""
    return bool(STORED_ART.fullmatch(_in_pack(path, root)))


def lists_cards(path: Path, root: Path) -> bool:
    """Whether a change to this file can only show on the cards that it lists."""
    if name := _in_pack(path, root):
        return name == packs.CARDS
    return root / "cards" in path.parents and path.suffix.lower() in _CARD_LISTS
