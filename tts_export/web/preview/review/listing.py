"""What one pack's files say of its queue."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from tts_export.build.fingerprint import Stamp, stamp
from tts_export.model import packs
from tts_export.packs import review, undo_log
from tts_export.packs.review import Proposal
from tts_export.packs.store import RECORDS, StoredPack
from tts_export.packs.undo_log import UNDO, Verdict
from tts_export.support.problems import InputError, Problem
from tts_export.web.preview.contents import Json

_FILES = (packs.PENDING, UNDO, packs.CARDS, packs.ABOUT, RECORDS)
_MOST_NAMED = 3


@dataclass(frozen=True)
class Listing:
    """With `errors`, the rest is as it was when it could last be read. Ids start with the pack's name."""

    stamps: tuple[Stamp | None, ...] = ()
    proposals: dict[str, Proposal] = field(default_factory=dict)
    verdicts: list[Verdict] = field(default_factory=list)
    errors: tuple[Problem, ...] = ()


def read(root: Path, name: str, known: Listing) -> Listing:
    """Gives the `known` one if no file has changed. This takes no lock, which an import can hold for long."""
    stamps = _stamps(root / packs.FOLDER / name)
    if stamps == known.stamps and not known.errors:
        return known
    if not any(stamps[:2]):
        return Listing(stamps)
    try:
        return replace(of(StoredPack(root, name)), stamps=stamps)
    except InputError as error:
        return replace(known, stamps=stamps, errors=tuple(p for p in error.problems if p.severity == "error"))


def of(pack: StoredPack) -> Listing:
    proposals = {f"{pack.name}/{id}": review.proposal(pack, id) for id in pack.pending.cards}
    # A verdict is logged before it is saved, and saving can fail.
    saved = [
        verdict
        for verdict in undo_log.read(pack.folder)
        if any(pack.pending.cards.get(card.id) != card.pending for card in verdict.cards)
    ]
    return Listing(_stamps(pack.folder), proposals, saved)


def _stamps(folder: Path) -> tuple[Stamp | None, ...]:
    return tuple(stamp(folder / file) for file in _FILES)


def history(listings: dict[str, Listing]) -> list[Json]:
    """The last verdicts, the newest first. One that was on several packs' cards is listed once."""
    found: dict[str, Json] = {}
    for name, listing in listings.items():
        for verdict in listing.verdicts:
            about = {"token": verdict.token, "time": verdict.time, "approved": verdict.approved}
            shown = found.setdefault(verdict.token, about | {"reason": verdict.reason, "ids": [], "count": 0})
            shown["count"] += len(verdict.cards)
            shown["ids"] += [f"{name}/{card.id}" for card in verdict.cards[:_MOST_NAMED]]
            first = verdict.cards[0]
            shown["name"] = str(((verdict.approved and first.left) or first.pending).get("name") or first.id)
    return sorted(found.values(), key=lambda shown: -shown["time"])[: undo_log.MOST_KEPT]
