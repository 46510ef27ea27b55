"""Load a game, whose decks and cards' text may use the rules' expressions."""

from pathlib import Path

from tts_export.model.game import Game
from tts_export.model.load import CardEdit, read_game
from tts_export.model.packs import Pending
from tts_export.model.reading_memory import ReadingMemory
from tts_export.rules.printed import PrintedExpressions
from tts_export.support.problems import Problems


def load_game(
    path: Path,
    problems: Problems,
    pending: Pending = False,
    memory: ReadingMemory | None = None,
    edit: CardEdit | None = None,
) -> Game | None:
    """Load a folder, or its game.yaml, as far as its errors allow. None if game.yaml is of no use.

    With `pending`, the packs' cards that await review are loaded as if they were approved.
    `edit` changes each card as if its file had been edited.
    """
    return read_game(path, problems, pending, PrintedExpressions, memory, edit)
