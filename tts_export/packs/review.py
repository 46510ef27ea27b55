"""A maintainer's verdicts: on the cards that await review, and on a whole pack."""

import os
import re
import secrets
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tts_export.model import packs
from tts_export.model.card import Card
from tts_export.model.game import Game
from tts_export.packs import undo_log
from tts_export.packs.card_list import CardList, Values
from tts_export.packs.folder import discard, locked_pack
from tts_export.packs.inbox_folder import InboxFolder
from tts_export.packs.merge import three_way
from tts_export.packs.store import StoredPack
from tts_export.packs.submission import digest
from tts_export.packs.undo_log import Judged, Verdict
from tts_export.packs.used_art import game_texts
from tts_export.source.text_file import tidy
from tts_export.support.files import failure
from tts_export.support.problems import Place, Problems, bad_argument, unknown

MOST_REASON = 500  # Characters.


@dataclass(frozen=True, slots=True)
class Proposal:
    """A pending card. `values` are what approving it would save, in place of any `live` version.

    Where its author and the maintainer both changed a key, the maintainer's value is in `values`, and the
    author's in `clashes`. If it is a new try at a card that was rejected, `rejected` has that card and the
    reason. The `ticket` stands for all of that, and for no other card.
    """

    id: str
    values: Values
    live: Values | None
    clashes: Values
    rejected: tuple[Values, str] | None
    ticket: str


def pending(game: Game) -> list[Card]:
    """The cards that await review, in a game that was loaded with `load_game(..., pending=True)`."""
    return [card for card in game.cards.values() if card.pending]


def proposal(pack: StoredPack, id: str) -> Proposal:
    sent, live, record = pack.pending.cards[id], pack.live.cards.get(id), pack.records.get(id)
    values, clashes = sent, {}
    if record and record.base and live:  # The live card may have been edited meanwhile.
        values, both_changed = three_way(record.base, live, sent)
        clashes = {key: sent.get(key) for key in both_changed if key != "id"}
    values = {"id": id} | {key: value for key, value in values.items() if key != "id"}
    rejected = (record.rejected, record.rejected_for) if record and record.rejected else None
    return Proposal(id, values, live, clashes, rejected, digest([pack.name, values, live, clashes, rejected]))


def approve(root: Path, card_id: str) -> None:
    """Make a pending card live, in place of any earlier version. Raises InputError if it is not pending."""
    _judge_one(root, card_id, approved=True)


def reject(root: Path, card_id: str, reason: str = "") -> None:
    """Drop a pending card until its author changes it. An approved version of it stays live."""
    _judge_one(root, card_id, approved=False, reason=reason)


def _judge_one(root: Path, card_id: str, approved: bool, reason: str = "") -> None:
    name, _, id = card_id.partition("/")
    with opened(root, name) as pack:
        if pack is None or id not in pack.pending.cards:
            raise failure(packs.FOLDER, f'"{card_id}" does not await review')
        judge(pack, {id: proposal(pack, id).values if approved else None}, reason)


@contextmanager
def opened(root: Path, name: str) -> Iterator[StoredPack | None]:
    """The pack, if there is one, which no import or other verdict can change until the block ends."""
    with locked_pack(root, name):
        yield StoredPack(root, name) if name in packs.pack_names(root) else None


def judge(pack: StoredPack, cards: Mapping[str, Values | None], reason: str = "", token: str = "") -> None:
    """Approve pending cards with these values, or reject those that have none. `token` is for `undo`."""
    reason = " ".join(tidy(reason).split())[:MOST_REASON]
    positions = {id: position for position, id in enumerate(pack.pending.cards)}
    judged = []
    for id, values in cards.items():
        record, live = pack.records.get(id), pack.live.cards.get(id)
        sent, text = pack.pending.pop(id)
        if values:
            pack.live.put(id, values, text)
        comments, left = text if "#" in text else "", pack.live.cards.get(id)
        base = record.base if record else None
        judged.append(Judged(id, positions[id], sent, comments, live, base, _sent(pack, id), left))
        if record:
            record.base, record.reason = (record.sent, "") if values else (record.base, reason)
    verdict = Verdict(token or secrets.token_hex(8), time.time(), any(cards.values()), reason, judged)
    # The log goes first, so that even a verdict that is cut short can be undone.
    undo_log.write(pack.folder, [*undo_log.read(pack.folder), verdict])
    pack.save_in_place()


def undo(pack: StoredPack, token: str) -> tuple[list[str], list[str]]:
    """Put a verdict's cards back in the queue. Gives their ids, and those of any that have changed since.

    Those stay as they are, since an edit or a new submission would be lost.
    """
    verdicts = undo_log.read(pack.folder)
    cards = [card for verdict in verdicts if verdict.token == token for card in verdict.cards]
    back = {card.id: card for card in cards if _is_as_left(pack, card)}
    for id, card in back.items():
        pack.pending.put(id, card.pending, "" if id in pack.pending.cards else card.comments)
        if card.live and card.left != card.live:
            pack.live.put(id, card.live)
        elif card.left != card.live and id in pack.live.cards:
            pack.live.pop(id)
        if record := pack.records.get(id):
            record.base, record.reason = card.base, ""
    pack.pending.place({id: card.position for id, card in back.items()})
    pack.save_in_place(queue_first=True)
    if cards:
        undo_log.write(pack.folder, [verdict for verdict in verdicts if verdict.token != token])
    return [*back], [card.id for card in cards if card.id not in back]


def _sent(pack: StoredPack, id: str) -> str:
    return digest(pack.records[id].sent) if id in pack.records else ""


def _is_as_left(pack: StoredPack, card: Judged) -> bool:
    """Also true of a verdict or an undo that was cut short."""

    def is_one_of(cards: CardList, *allowed: Values | None) -> bool:
        found, *others = (each and each | {"id": card.id} for each in (cards.cards.get(card.id), *allowed))
        return found in others

    is_rejection = card.left == card.live  # Which no edit of the live card stands in the way of.
    return (
        _sent(pack, card.id) == card.sent
        and is_one_of(pack.pending, None, card.pending)
        and (is_rejection or is_one_of(pack.live, card.left, card.live))
    )


def remove_pack(game: str | os.PathLike[str], name: str) -> None:
    """Delete a pack, with its art, its pending cards and its record of earlier imports."""
    root = Path(game).parent if Path(game).is_file() else Path(game)
    known = packs.pack_names(root)
    if name not in known:
        raise bad_argument(packs.FOLDER, unknown("pack", name, known, "this game has none"))
    prefix, problems = f"{packs.FOLDER}/{name}/".lower().encode(), Problems()
    for file, text in game_texts(root):
        if text and re.search(re.escape(prefix) + rb"art/+\w", re.sub(rb"\\+", b"/", text.lower())):
            message = f"this uses a picture in {packs.FOLDER}/{name}/art, which would be deleted"
            problems.error(Place(file), f"{message}; copy it to the game's own art folder, and name it there")
    problems.raise_errors()
    with locked_pack(root, name):
        discard(root / packs.FOLDER / name)
        InboxFolder(root, name).remove()
