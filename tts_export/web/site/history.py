"""What changed from each snapshot to the next, as far as the public may read it."""

import re
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from tts_export.build.fingerprint import stamp
from tts_export.build.plan import ModPlan
from tts_export.model.card import Card, faces
from tts_export.model.game import Game
from tts_export.model.markup import Span
from tts_export.support.cache import CacheEntry
from tts_export.support.problems import InputError, Place, Problems
from tts_export.versions.cards import compare_cards
from tts_export.versions.changes import CardChange, Change, Diff, Rename, Wording
from tts_export.versions.rules import compare_rules
from tts_export.versions.snapshots import SNAPSHOTS, game_at, snapshot_times
from tts_export.versions.version import Version
from tts_export.web.kit.words import PageWords, Sentence

_CLASSES = Diff, CardChange, Rename, Change, Wording, Span
# The rest of game.yaml is the designer's business, and has such things as who is blocked.
_PUBLIC_KEYS = ("name", "description", "players", "keywords", "decks", "rules")
_LOOKS = ("table", "components")
# These hold a file's name or a rule's source, so the site says only that they changed.
_UNQUOTED = ("art", "image", "face", "effects")
# Someone may have asked to have their name taken off a card.
_UNTOLD = ("author", "back")
_LABELS = {
    "name": Sentence("Name"),
    "type": Sentence("Type"),
    "text": Sentence("Text"),
    "flavor": Sentence("Flavor"),
    "tags": Sentence("Tags"),
    "copies": Sentence("Copies"),
    "decks": Sentence("Decks"),
    "art": Sentence("Art"),
    "image": Sentence("Image"),
    "face": Sentence("Face"),
    "effects": Sentence("Effects"),
}
_LETTERS = re.compile(r"[^\W\d_]{2}|[^\W\x00-\x7f]")
_WORD = re.compile(r"\w+|[^\s.,:;!?()+/'\"-]")


class Entry(NamedTuple):
    """What happened to a card that the game still has. `id` is today's."""

    id: str
    changes: tuple[Change, ...]
    verdict: str


@dataclass(frozen=True, slots=True)
class Release:
    """The changes up to the snapshot `name`; or if `date` is empty, those since it.

    `removed` names the game's own cards. Those of packs are only counted, as `withdrawn`.
    """

    name: str
    date: str
    changed: list[Entry]
    added: list[str]
    removed: list[str]
    withdrawn: int
    rules: list[Change]


class _State:
    """The game at a snapshot, or now. `key` changes if it does. It is unpacked only when it must be."""

    def __init__(self, path: Path, name: str, key: str, plan: ModPlan | None = None) -> None:
        self.name, self.key, self.files = name, key, ExitStack()
        self._path, self._plan = path, plan

    @cached_property
    def version(self) -> Version:
        path = self.files.enter_context(game_at(self._path, self.name)) if self.name else self._path
        return Version(path, "", is_old=True, plan=self._plan)


def snapshot_stamps(root: Path) -> dict[str, object]:
    return {path.stem: stamp(path) for path in sorted(root.glob(f"{SNAPSHOTS}/*.zip"))}


def releases(path: Path, plan: ModPlan, key: str, program: str, problems: Problems) -> list[Release]:
    """Newest first. `key` covers the game's files, and `program` our code."""
    game, found = plan.game, []
    times = snapshot_times(game.root)
    # Today's id of each card that has been in every version so far. Once a card has been away, what had
    # its id before may have been another.
    today = {id: id for id in game.cards}
    for old, new, diff in _diffs(path, plan, key, program, [*reversed(times)], problems):
        # That a card is another under a new name is a guess, which is not made of a stranger's.
        moved = [each for each in diff.renamed if each.old_id != each.id and "/" not in each.old_id + each.id]
        changes: list[CardChange | Rename] = [*diff.changed, *map(_with_names, moved)]
        entries = (_entry(today[each.id], each, game) for each in changes if each.id in today)
        changed = [entry for entry in entries if entry.changes]
        former = {each.old_id: today.pop(each.id) for each in moved if each.id in today}
        added = [today.pop(each.id) for each in diff.added if each.id in today]
        today |= former
        gone = [each for each in diff.removed if each.id not in former]
        removed = [each.name for each in gone if "/" not in each.id]
        rules = [*{repr(each): each for each in _public_rules(diff.rules, game)}.values()]
        if changed or added or gone or rules:
            date = times[new].date().isoformat() if new else ""
            found.append(Release(new or old, date, changed, added, removed, len(gone) - len(removed), rules))
    return found


def _diffs(
    path: Path, plan: ModPlan, key: str, program: str, names: list[str], problems: Problems
) -> Iterator[tuple[str, str, Diff]]:
    """The names of two versions, of which today's is empty, and how they differ."""
    root, stamps = plan.game.root, snapshot_stamps(plan.game.root)
    new = _State(path, "", key, None if plan.game.translation else plan)
    with ExitStack() as unpacked:
        for name in names:
            old = _State(path, name, repr(stamps.get(name)))
            unpacked.push(old.files)
            entry = CacheEntry(
                "site-notes-1", repr((root, name, new.name)), program + old.key + new.key, _CLASSES
            )
            if (diff := entry.load()) is None:
                try:
                    diff = _compare(old.version, new.version)
                except InputError as error:
                    reason = error.problems[0].message.partition(";")[0]
                    message = f"the patch notes pass over it ({reason}); restore it, or delete it"
                    problems.warning(Place(f"{SNAPSHOTS}/{name}.zip"), message)
                    continue
                entry.save(diff)
            yield name, new.name, diff
            new.files.close()
            new = old


def _compare(old: Version, new: Version) -> Diff:
    return replace(compare_cards(old.game, new.game, (old, new)), rules=tuple(compare_rules(old, new)))


def _with_names(card: Rename) -> Rename:
    return replace(card, changes=(Change("name", "Name", card.old_name, card.name), *card.changes))


def _entry(card_id: str, change: CardChange | Rename, game: Game) -> Entry:
    card, told, words = game.cards[card_id], [], PageWords(game.words, "site")
    for each in change.changes:
        key = each.field.removeprefix("reverse.")
        face = card.reverse if key != each.field and card.reverse else card
        field = game.card_types[face.type].fields.get(key)
        if key in _UNTOLD or (field and field.show == "never"):
            continue
        is_free_text = key not in ("type", "decks") and not (field and "enum" in field.schema)
        # A viewer's words may have been taken off their card for a reason.
        is_withheld = (
            card.pack
            and is_free_text
            and not _words([each.old, each.new]) <= _words_on(card.original or card)
        )
        # A snapshot is compared in the game's own language, so a translation can quote only its numbers.
        is_untranslated = game.translation and any(map(_LETTERS.search, _texts([each.old, each.new])))
        label = field.label if field else words.said(_LABELS.get(key, each.label))
        if key != each.field:
            label = words.said(Sentence("{field} (reverse)", field=label))
        is_quoted = not (key in _UNQUOTED or is_withheld or is_untranslated)
        told.append(replace(each, label=label) if is_quoted else Change(each.field, label, note="changed"))
    return Entry(card_id, tuple(told), change.verdict)


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, list | tuple) and not isinstance(value, Wording):
        yield from (text for item in value for text in _texts(item))
    elif isinstance(value, Wording):
        yield from (span.text for span in value.spans if not span.icon)
    elif isinstance(value, str | bool):
        yield str(value)


def _words(value: object) -> set[str]:
    """Without small numbers, punctuation, and the game's own keywords and icons."""
    if isinstance(value, Wording):
        value = " ".join(span.text for span in value.spans if not (span.keyword or span.icon))
    if isinstance(value, str):
        return {word for word in _WORD.findall(value.casefold()) if not (word.isdecimal() and len(word) < 4)}
    return set().union(*map(_words, value)) if isinstance(value, list | tuple) else set()


def _words_on(card: Card) -> set[str]:
    return _words([(f.name, f.text, f.flavor, f.tags, *f.fields.values()) for f in faces(card)])


def _public_rules(changes: Iterable[Change], game: Game) -> Iterator[Change]:
    for change in changes:
        path = change.field.replace("/", ".").split(".")
        if path[0] == "decks" and path[2:3] in ([], ["lists"]):  # A list may name a card that was withdrawn.
            yield Change(".".join(path[:4]), " › ".join(path[:4]), note="changed")
        elif path[0] in _PUBLIC_KEYS or (path[0] in game.sections and path[0] not in _LOOKS):
            yield change
