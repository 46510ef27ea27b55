"""What a pack's last verdicts replaced, so that they can be taken back."""

import json
from dataclasses import dataclass
from pathlib import Path

from tts_export.model import packs
from tts_export.packs.card_list import Values
from tts_export.packs.folder import contents
from tts_export.support.files import failure, reason, write_file

UNDO = "undo.json"
MOST_KEPT = 50
_FORMAT = 1


@dataclass(frozen=True)
class Judged:
    """One card, as a verdict found it."""

    id: str
    position: int  # In the queue.
    pending: Values
    comments: str  # Its text in the queue, if that had any.
    live: Values | None
    base: Values | None
    sent: str  # A digest of its author's submission.
    left: Values | None  # The live card after the verdict.


@dataclass(frozen=True)
class Verdict:
    """On one card, or on many at once."""

    token: str
    time: float
    approved: bool
    reason: str
    cards: list[Judged]


def read(folder: Path) -> list[Verdict]:
    """The oldest comes first. A damaged log counts as empty: it holds nothing but the means to undo."""
    shown = f"{packs.FOLDER}/{folder.name}/{UNDO}"
    try:
        stored = json.loads(contents(folder / UNDO) or b"")
        if stored["format"] > _FORMAT:
            raise failure(shown, "this was written by a later tts-export; update tts-export")
        verdicts = [
            Verdict(**each | {"cards": [Judged(**card) for card in each["cards"]]})
            for each in stored["verdicts"]
        ]
    except OSError as error:
        raise failure(shown, f"cannot be read ({reason(error)}); delete it") from error
    except (ValueError, LookupError, TypeError, RecursionError):
        return []
    return verdicts if all(map(_is_sound, verdicts)) else []


def _is_sound(verdict: Verdict) -> bool:
    texts = [verdict.token, verdict.reason]
    for card in verdict.cards:
        texts += [card.id, card.comments]
        lists = (card.pending, card.live or {}, card.base or {})
        if not isinstance(card.position, int) or not all(isinstance(values, dict) for values in lists):
            return False
    return bool(verdict.cards) and isinstance(verdict.time, float) and all(isinstance(t, str) for t in texts)


def write(folder: Path, verdicts: list[Verdict]) -> None:
    stored = {"format": _FORMAT, "verdicts": verdicts[-MOST_KEPT:]}
    write_file(folder / UNDO, json.dumps(stored, default=vars).encode())
