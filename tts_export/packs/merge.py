"""Bring sound submissions into a pack, keeping what its maintainer did to it."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from tts_export.model.names import slug
from tts_export.model.packs import REJECTS
from tts_export.packs.card_list import Values
from tts_export.packs.store import ImportRecord, StoredPack
from tts_export.packs.submission import Submission, digest, key_of

Outcome = Literal["added", "updated", "unchanged", "removed"]


class Merged(NamedTuple):
    submission: Submission
    id: str
    values: Values
    outcome: Outcome
    conflicts: list[str]


def three_way(base: Values, ours: Values, theirs: Values) -> tuple[Values, list[str]]:
    """Key by key. Where both changed one, ours stands, and the key is listed."""
    merged, conflicts = {}, []
    for key in {**ours, **theirs}:
        was, mine, other = base.get(key), ours.get(key), theirs.get(key)
        if was != mine != other != was:
            conflicts.append(key)
        if (value := other if mine == was else mine) is not None:
            merged[key] = value
    return merged, conflicts


def latest(sound: Sequence[tuple[Submission, Values]]) -> list[tuple[Submission, Values]]:
    """Of an author's submissions of one card, the last, in the position of the first."""
    by_key: dict[str, tuple[Submission, Values]] = {}
    for submission, values in sound:
        if earlier := by_key.get(submission.key):
            values = _with_capitals(values, earlier[1])
            if values != earlier[1] and not values.get("author"):
                message = f"this replaces the card of the same name at {earlier[0].place}"
                submission.warnings.append(f"{message}; to keep both, give each an author or an id")
        by_key[submission.key] = submission, values
    return list(by_key.values())


def _keep_apart(sound: Sequence[tuple[Submission, Values]], pack: StoredPack) -> None:
    """Unsigned cards of one name, in files that come together, are taken to be different people's."""
    records = {record.key: record for record in pack.records.values()}
    by_key: dict[str, list[tuple[Submission, Values]]] = {}
    for submission, values in sound:
        if not (submission.text("author") or submission.text("id") or submission.origin):
            by_key.setdefault(submission.key, []).append((submission, values))
    for key, alike in by_key.items():
        files = {submission.place.file: values for submission, values in alike}
        record = records.get(key)
        first = record.source if record and record.source in files else next(iter(files))
        for submission, _ in alike:
            file = submission.place.file
            own = {"id": f"{submission.text('name').casefold()}-{digest(file)[:4]}"}
            if key_of(own) in records or files[file] != files[first]:
                submission.values |= own
            elif record and record.source not in files and not record.source.endswith(REJECTS):
                message = f"this replaces the card of the same name from {record.source}"
                submission.warnings.append(f"{message}; to keep both, give each an author or an id")


def _with_capitals(values: Values, earlier: Values) -> Values:
    """A hasty correction of "Fireball" does not rename it to "fireball"."""
    keys = (key for key in ("name", "author") if values.get(key) == str(earlier.get(key)).lower())
    return values | {key: earlier[key] for key in keys if key in earlier}


def merge(sound: Sequence[tuple[Submission, Values]], pack: StoredPack, review: bool) -> Iterator[Merged]:
    present = pack.live.cards | pack.pending.cards
    # Cards that were typed into the pack, or whose record is lost, are known by their author and name.
    ids = {key_of({**values, "id": ""}): id for id, values in present.items() if id not in pack.records}
    ids |= {record.key: id for id, record in pack.records.items()}
    taken = {id.lower() for id in (*present, *pack.records)}
    _keep_apart(sound, pack)
    for submission, values in latest(sound):
        id = ids.get(submission.key) or _new_id(submission, taken)
        yield Merged(submission, id, values, *_merge(submission, id, values, pack, review))


def _new_id(submission: Submission, taken: set[str]) -> str:
    stated, author = submission.text("id"), submission.text("author")
    stem = slug(stated or submission.text("name"))[:60].rstrip("-")
    if author and (not stated or stem in taken):
        stem = f"{stem}-{slug(author)[:30].rstrip('-')}"
    id = stem if stem not in taken else f"{stem}-{digest(submission.key)[:6]}"
    taken.add(id)
    return id


def _merge(
    submission: Submission, id: str, values: Values, pack: StoredPack, review: bool
) -> tuple[Outcome, list[str]]:
    source, record = submission.place.file, pack.records.get(id)
    live, waiting = pack.live.cards.get(id), pack.pending.cards.get(id)
    ours = waiting or live
    if record is None:
        record = pack.records[id] = ImportRecord(submission.key, source, values)
        base: Values = {}
    else:
        values = _with_capitals(values, record.sent)
        # An old sheet, imported again, must not undo a correction that came in another file.
        if values == record.sent or (source != record.source and digest(values) in record.earlier):
            return "unchanged" if ours else "removed", []
        base = record.sent if waiting else record.base or record.sent
        record.earlier = list(dict.fromkeys([*record.earlier, digest(record.sent)]))
        record.sent, record.source = values, source
        if not ours and record.base:
            return "removed", ["its author changed it, but you removed it; it stays removed"]
        review = review or not ours  # It was turned down before.
    merged, clashes = three_way(base, ours, values) if ours else (values, [])
    conflicts = [
        f"its author changed {key} to {_shown(values.get(key))}, but your {_shown(merged.get(key))} is kept"
        for key in clashes
    ]
    is_same = ours is not None and {**merged, "id": id} == {**ours, "id": id}
    if waiting or (review and not is_same):
        pack.pending.put(id, merged)
    else:
        record.base = values
        if not is_same:
            pack.live.put(id, merged)
    return "unchanged" if is_same else "updated" if ours else "added", conflicts


def _shown(value: object) -> str:
    text = ", ".join(map(str, value)) if isinstance(value, list) else " ".join(str(value).split())
    return "blank" if value is None else f'"{text[:80]}"'
