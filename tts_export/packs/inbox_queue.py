"""How a card from the inbox enters its pack's queue, and what has become of it since.

A card is first kept in a file of its own, since an import may hold the pack's lock for minutes. That file is
deleted once the pack has the card, and each step in between is safe to repeat after a crash.
"""

import base64
import json
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Literal, NamedTuple

from tts_export.build.fingerprint import Stamp, stamp
from tts_export.model import packs
from tts_export.model.names import label
from tts_export.packs.card_list import Values
from tts_export.packs.folder import contents, locked_pack
from tts_export.packs.inbox_folder import InboxFolder
from tts_export.packs.merge import new_id, three_way
from tts_export.packs.store import RECORDS, STORED_ART, ImportRecord, StoredPack
from tts_export.packs.submission import Submission
from tts_export.packs.undo_log import UNDO
from tts_export.packs.used_art import mentions
from tts_export.support import locks
from tts_export.support.files import failure, reason, write_file
from tts_export.support.problems import Place
from tts_export.support.scratch import scratch_folder

Verdict = Literal["waiting", "approved", "rejected", "removed"]
_FORMAT = 1
_SOURCE = "inbox"
# An imported card's key has "id" or "name" after its line break, so no import can take one of these.
_KEY = "\ninbox "


class SentCard(NamedTuple):
    """`values` are what its author last sent, and the verdict is on those."""

    values: Values
    verdict: Verdict = "waiting"
    reason: str = ""
    is_live: bool = False  # Whether this version, or an earlier one, is in the game.
    is_mended: bool = False  # Whether the live card differs from the version that was approved.
    id: str = ""  # Once it is in the pack.


class InboxQueue:
    """A card is known by its `owner`: a digest of the secret in its private link.

    Any thread may `keep` and ask. Only one may `update`.
    """

    def __init__(self, root: Path, pack: str) -> None:
        self._root, self._pack = root, pack
        self.folder, self.pack_folder = InboxFolder(root, pack), root / packs.FOLDER / pack
        self._lock = threading.Lock()
        self._kept: dict[str, SentCard] = {}  # Not yet in the pack.
        self._in_pack: dict[str, SentCard] = {}
        self._stamps: list[Stamp | None] = []

    @contextmanager
    def opened(self) -> Iterator[None]:
        """Make the pack if there is none. Raises InputError if it can't be read, or has an inbox running."""
        self._read(self._made_pack)
        try:
            self.folder.path.mkdir(parents=True, exist_ok=True)
            lock = locks.try_lock(self.folder.path / "running")
        except OSError as error:
            raise failure(packs.FOLDER, f"cannot be written ({reason(error)})") from error
        if not lock:
            message = "an inbox is already running for this pack; use that one, or stop it first"
            raise failure(f"{packs.FOLDER}/{self._pack}", message)
        try:
            files = sorted(self.folder.path.glob("*.json"), key=lambda path: path.stat().st_mtime_ns)
            self._kept = {path.stem: SentCard(self._read_kept(path.stem)[0]) for path in files}
            yield
        finally:
            locks.release(lock, self.folder.path / "running")

    def card(self, owner: str) -> SentCard | None:
        # In this order, since a card is in the pack before it stops being kept.
        kept, stored = self._kept.get(owner), self._in_pack.get(owner)
        return kept._replace(is_live=stored.is_live, id=stored.id) if kept and stored else kept or stored

    def count_waiting(self) -> int:
        kept, stored = set(self._kept), self._in_pack
        return len(kept.union(owner for owner, card in stored.items() if card.verdict == "waiting"))

    def is_kept(self, owner: str) -> bool:
        """Whether this card is safe, but not yet in the pack."""
        return owner in self._kept

    def picture(self, name: str) -> Path | None:
        return path if STORED_ART.fullmatch(name) and (path := self.pack_folder / name).is_file() else None

    def keep(
        self, owner: str, values: Values, pictures: Mapping[str, Path], room: Callable[[], None]
    ) -> None:
        """When this returns, the card is on the disk. `room` may raise to refuse it."""
        encoded = {name: base64.b64encode(path.read_bytes()).decode() for name, path in pictures.items()}
        data = json.dumps({"format": _FORMAT, "values": values, "pictures": encoded}).encode()
        with self._lock:
            room()
            self.folder.path.mkdir(parents=True, exist_ok=True)
            write_file(self._file(owner), data)
            self._kept[owner] = SentCard(values)

    def update(self) -> int:
        """Put the kept cards in the pack and count them, or else notice verdicts. Raises InputError."""
        if not self._kept:
            if self._stamps != self._stamps_now():
                self._read(lambda: StoredPack(self._root, self._pack))
            return 0
        with locked_pack(self._root, self._pack):
            pack = self._made_pack()
            with self._lock:  # A file is gone if it was deleted, or its pack was.
                taken = {owner: card for owner, card in self._kept.items() if self._file(owner).exists()}
                self._kept = taken.copy()
            cards = {owner: self._store_pictures(owner) for owner in taken}
            self._add(cards, pack)
            self._stamps, self._in_pack = self._stamps_now(), _sent_cards(pack)
            with self._lock:
                for owner in (owner for owner, card in taken.items() if self._kept[owner] is card):
                    self._file(owner).unlink()
                    del self._kept[owner]
        return len(cards)

    def _file(self, owner: str) -> Path:
        return self.folder.path / f"{owner}.json"

    def _read_kept(self, owner: str) -> tuple[Values, dict[str, bytes]]:
        shown = self._file(owner).relative_to(self._root).as_posix()
        try:
            kept = json.loads(self._file(owner).read_bytes())
            if kept["format"] > _FORMAT:
                raise failure(shown, "this was written by a later tts-export; update tts-export")
            pictures = {name: data for name, data in kept["pictures"].items() if STORED_ART.fullmatch(name)}
            values = {**kept["values"]} | {"name": str(kept["values"]["name"])}
            return values, {name: base64.b64decode(data) for name, data in pictures.items()}
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            raise failure(shown, "this card from the inbox is damaged; delete the file") from error

    def _store_pictures(self, owner: str) -> Values:
        with self._lock:
            values, pictures = self._read_kept(owner)
        for name, data in pictures.items():
            if not (path := self.pack_folder / name).exists():
                path.parent.mkdir(exist_ok=True)
                write_file(path, data)
        return values

    def _add(self, cards: Mapping[str, Values], pack: StoredPack) -> None:
        ids = {record.key: id for id, record in pack.records.items()}
        taken = {id.lower() for id in (*pack.live.cards, *pack.pending.cards, *pack.records)}
        # The records come first and empty: an import would know a card that had none by its name and author.
        for owner, values in cards.items():
            if (key := _KEY + owner) not in ids:
                ids[key] = new_id(Submission(Place(_SOURCE), values), taken)
                pack.records[ids[key]] = ImportRecord(key, _SOURCE, {})
        pack.save_in_place()
        replaced: set[str] = set()
        for owner, values in cards.items():
            replaced.update(STORED_ART.findall(json.dumps(pack.pending.cards.get(ids[_KEY + owner]))))
            _put(ids[_KEY + owner], values, pack)
        pack.save_in_place(queue_first=True)
        if replaced:  # Or else changing a waiting card's picture again and again would fill the disk.
            others = (contents(self.pack_folder / name) for name in (packs.REJECTS, UNDO))
            used = mentions(b"\n".join(filter(None, (*pack.files().values(), *others))))
            for name in (name for name in replaced if Path(name).stem not in used):
                with suppress(OSError):
                    (self.pack_folder / name).unlink()

    def _made_pack(self) -> StoredPack:
        pack = StoredPack(self._root, self._pack)
        if pack.folder.is_dir():
            return pack
        with scratch_folder() as nothing:
            pack.save_import({"format": packs.FORMAT, "label": label(pack.name)}, None, nothing)
        return StoredPack(self._root, self._pack)

    def _stamps_now(self) -> list[Stamp | None]:
        return [stamp(self.pack_folder / name) for name in (packs.CARDS, packs.PENDING, RECORDS)]

    def _read(self, read_locked: Callable[[], StoredPack]) -> None:
        """Without the lock if it can, which would hold up verdicts. A reading counts if no file changed."""
        for must_lock in (not self.pack_folder.is_dir(), True):
            with locked_pack(self._root, self._pack) if must_lock else nullcontext():
                before = self._stamps_now()
                pack = read_locked() if must_lock else StoredPack(self._root, self._pack)
                if must_lock or (any(before) and before == self._stamps_now()):
                    self._stamps, self._in_pack = before, _sent_cards(pack)
                    return


def _put(id: str, values: Values, pack: StoredPack) -> None:
    """The maintainer's edits stay, except of what the author has just changed, which is reviewed anyway."""
    record, pending, live = pack.records[id], pack.pending.cards.get(id), pack.live.cards.get(id)
    is_removed = record.base and not (pending or live)
    if values == record.sent or is_removed:
        return
    base, present = record.sent if pending else record.base or record.sent, pending or live
    merged = (three_way(base, values, present)[0] if base and present else values) | {"id": id}
    pack.resubmit(id, values, _SOURCE)
    if not live or merged != live | {"id": id}:
        pack.pending.put(id, merged)
        return
    record.base = values
    if pending:  # Its author has taken a change back.
        pack.pending.pop(id)


def _sent_cards(pack: StoredPack) -> dict[str, SentCard]:
    cards = {}
    for id, record in pack.records.items():
        if str(record.key).startswith(_KEY) and record.sent:
            live, verdict = pack.live.cards.get(id), _verdict(id, pack)
            is_mended = verdict == "approved" and live != record.sent | {"id": id}
            why = record.reason if verdict == "rejected" else ""
            cards[record.key.removeprefix(_KEY)] = SentCard(
                record.sent, verdict, why, bool(live), is_mended, id
            )
    return cards


def _verdict(id: str, pack: StoredPack) -> Verdict:
    if id in pack.pending.cards:
        return "waiting"
    if pack.is_rejected(id):
        return "rejected"
    return "approved" if id in pack.live.cards else "removed"
