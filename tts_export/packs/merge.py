"""Bring valid submissions into a pack, keeping what its maintainer did to it."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from tts_export.model.game import Game
from tts_export.model.names import slug
from tts_export.model.packs import REJECTS
from tts_export.packs.card_list import Values, values_of
from tts_export.packs.store import ImportRecord, StoredPack
from tts_export.packs.submission import Submission, digest, key_of

Outcome = Literal["added", "updated", "unchanged", "removed"]
_Result = tuple[Outcome, list[str]]  # With the conflicts.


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
        both_changed = mine != was and other != was
        if both_changed and mine != other:
            conflicts.append(key)
        value = other if mine == was else mine
        if value is not None:
            merged[key] = value
    return merged, conflicts


def latest(valid: Sequence[tuple[Submission, Values]]) -> list[tuple[Submission, Values]]:
    """Of an author's submissions of one card, the last, in the position of the first."""
    by_key: dict[str, tuple[Submission, Values]] = {}
    for submission, values in valid:
        if earlier := by_key.get(submission.key):
            values = _keep_capitals(values, earlier[1])
            if values != earlier[1] and not values.get("author"):
                message = f"this replaces the card of the same name at {earlier[0].place}"
                submission.warnings.append(f"{message}; to keep both, give each an author or an id")
        by_key[submission.key] = submission, values
    return list(by_key.values())


def _give_ids_to_namesakes(valid: Sequence[tuple[Submission, Values]], pack: StoredPack) -> None:
    """Unsigned cards of one name, in files that come together, are taken to be different people's."""
    records = {record.key: record for record in pack.records.values()}
    by_key: dict[str, list[tuple[Submission, Values]]] = {}
    for submission, values in valid:
        if not (submission.text("author") or submission.text("id") or submission.origin):
            by_key.setdefault(submission.key, []).append((submission, values))
    for key, namesakes in by_key.items():
        by_file = {submission.place.file: values for submission, values in namesakes}
        record = records.get(key)
        # The card of one file keeps the plain name: the file that had it before, or else the first.
        first = record.source if record and record.source in by_file else next(iter(by_file))
        for submission, _ in namesakes:
            file = submission.place.file
            own_id = {"id": f"{submission.text('name').casefold()}-{digest(file)[:4]}"}
            had_own_id = key_of(own_id) in records
            if had_own_id or by_file[file] != by_file[first]:
                submission.values |= own_id
            elif record and record.source not in by_file and not record.source.endswith(REJECTS):
                message = f"this replaces the card of the same name from {record.source}"
                submission.warnings.append(f"{message}; to keep both, give each an author or an id")


def _keep_capitals(values: Values, earlier: Values) -> Values:
    """A hasty correction of "Fireball" does not rename it to "fireball"."""
    keys = (key for key in ("name", "author") if values.get(key) == str(earlier.get(key)).lower())
    return values | {key: earlier[key] for key in keys if key in earlier}


def merge(submissions: Sequence[Submission], game: Game, pack: StoredPack, review: bool) -> Iterator[Merged]:
    valid = [(each, values_of(each.card, game)) for each in submissions if each.card and not each.errors]
    present = pack.live.cards | pack.pending.cards
    # Cards that were typed into the pack, or whose record is lost, are known by their author and name.
    ids = {key_of({**values, "id": ""}): id for id, values in present.items() if id not in pack.records}
    ids |= {record.key: id for id, record in pack.records.items()}
    taken = {id.lower() for id in (*present, *pack.records)}
    _give_ids_to_namesakes(valid, pack)
    for submission, values in latest(valid):
        id = ids.get(submission.key) or new_id(submission, taken)
        yield Merged(submission, id, values, *_merge_card(submission, id, values, pack, review))


def new_id(submission: Submission, taken: set[str]) -> str:
    stated, author = submission.text("id"), submission.text("author")
    stem = slug(stated or submission.text("name"))[:60].rstrip("-")
    if author and (not stated or stem in taken):
        stem = f"{stem}-{slug(author)[:30].rstrip('-')}"
    id, ending = stem, submission.key
    while id in taken:  # Any number of an inbox's cards may have one name and author.
        ending = digest(ending)
        id = f"{stem}-{ending[:6]}"
    taken.add(id)
    return id


def _merge_card(submission: Submission, id: str, values: Values, pack: StoredPack, review: bool) -> _Result:
    """Record the submission, and apply it unless it is old or the maintainer removed its card."""
    source, record = submission.place.file, pack.records.get(id)
    if record is None:
        pack.records[id] = ImportRecord(submission.key, source, values)
        return _apply(id, {}, values, pack, review)
    values = _keep_capitals(values, record.sent)
    is_pending = bool(pack.pending.cards.get(id))
    is_in_pack = is_pending or bool(pack.live.cards.get(id))
    if record.has_seen(values, source):
        return "unchanged" if is_in_pack else "removed", []
    base = record.sent if is_pending else record.base or record.sent
    pack.resubmit(id, values, source)
    if is_in_pack:
        return _apply(id, base, values, pack, review)
    was_live = bool(record.base)
    if was_live:
        return "removed", ["its author changed it, but you removed it; it stays removed"]
    # It was rejected in review, so the new version must be reviewed too.
    return _apply(id, base, values, pack, review=True)


def _apply(id: str, base: Values, theirs: Values, pack: StoredPack, review: bool) -> _Result:
    """Make the author's changes since `base` to the pack's card, or add the card."""
    pending = pack.pending.cards.get(id)
    ours = pending or pack.live.cards.get(id)
    merged, clashes = three_way(base, ours, theirs) if ours else (theirs, [])
    conflicts = [
        f"its author changed {key} to {_shown(theirs.get(key))}, but your {_shown(merged.get(key))} is kept"
        for key in clashes
    ]
    is_same = ours is not None and {**merged, "id": id} == {**ours, "id": id}
    if pending or (review and not is_same):
        pack.pending.put(id, merged)
    else:
        pack.records[id].base = theirs
        if not is_same:
            pack.live.put(id, merged)
    if is_same:
        return "unchanged", conflicts
    return "updated" if ours else "added", conflicts


def _shown(value: object) -> str:
    text = ", ".join(map(str, value)) if isinstance(value, list) else " ".join(str(value).split())
    return "blank" if value is None else f'"{text[:80]}"'
