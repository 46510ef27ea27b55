"""Compare cards, field by field."""

import math
from dataclasses import replace
from typing import Any

from tts_export.model.card import Card, Field
from tts_export.model.game import Game
from tts_export.model.names import label
from tts_export.model.renames import is_alike
from tts_export.render.rich_text import RichText
from tts_export.source.node import plain
from tts_export.versions.changes import CardChange, Change, Diff, Rename, wording
from tts_export.versions.rules import canonical
from tts_export.versions.version import Version

_IDENTIFYING_KEYS = ("text", "flavor", "art", "image", "effects", "face")
_MOST_PAIRS = 250_000
Values = dict[str, dict[str, Any]]


def compare_cards(old: Game, new: Game, drawn: tuple[Version, Version] | None = None) -> Diff:
    """The cards alone. Their pictures are compared too if the games can be `drawn`."""
    before, after = _all_values(old), _all_values(new)
    words = RichText(old), RichText(new)

    def worded(change: CardChange, was: Card | None, card: Card | None) -> CardChange:
        changes = (
            replace(
                each,
                old=_worded(each.old, each.field, was, words[0]),
                new=_worded(each.new, each.field, card, words[1]),
            )
            for each in change.changes
        )
        return replace(change, changes=tuple(changes))

    def compared(was: str, now: str) -> CardChange:
        cards = old.cards[was], new.cards[now]
        change = _compare(cards, (before[was], after[now]), (old, new), drawn)
        return worded(change, *cards) if change.changes else change

    removed = [card for card in old.cards if card not in new.cards]
    added = [card for card in new.cards if card not in old.cards]
    changed = [change for card in new.cards if card in old.cards and (change := compared(card, card)).changes]
    renamed = [
        _as_rename(old.cards[each.id], each) for each in changed if old.cards[each.id].name != each.name
    ]
    # Whoever gave a new card an id of its own meant it to be a new card.
    unnamed = [card for card in added if "id" not in new.cards[card].places]
    for was, now in _likely_renames(removed, unnamed, before, after):
        renamed.append(_as_rename(old.cards[was], compared(was, now)))
    return Diff(
        name=new.name,
        added=tuple(
            worded(_added_or_removed(new.cards[card], after[card], new, "new"), None, new.cards[card])
            for card in added
        ),
        removed=tuple(_added_or_removed(old.cards[card], before[card], old, "old") for card in removed),
        changed=tuple(changed),
        renamed=tuple(renamed),
        rules=(),
        sheets=(),
    )


def _all_values(game: Game) -> Values:
    """Each card's values by its id, with those of a second face under "reverse.KEY"."""

    def of_face(face: Card) -> dict[str, Any]:
        values: dict[str, Any] = {
            "name": face.name,
            "type": face.type,
            **face.fields,
            "tags": sorted(face.tags),
        }
        values |= {key: getattr(face, key) for key in ("text", "flavor", "art", "image", "back", "author")}
        cell = face.face and f"cell {face.face.cell} of {face.face.sheet}"
        values |= {"face": cell, "effects": plain(face.effects), **face.fields}
        return {
            key: list(v) if isinstance(v, tuple) else v
            for key, v in values.items()
            if v not in (None, "", [], ())
        }

    found = {}
    for card in game.cards.values():
        reverse = {f"reverse.{key}": v for key, v in of_face(card.reverse).items()} if card.reverse else {}
        found[card.id] = {**of_face(card), "copies": card.copies, "decks": [], **reverse}
    for name in sorted(game.decks):
        for card in game.decks[name].cards:
            has_all = card.copies == game.cards[card.id].copies
            found[card.id]["decks"].append(name if has_all else f"{name} x{card.copies}")
    return found


def _worded(value: Any, key: str, card: Card | None, words: RichText) -> Any:
    """The value, with its markup read if it is of a kind that has any."""
    face = card and (card.reverse if key.startswith("reverse.") else card)
    name = key.removeprefix("reverse.")
    if not face or name not in ("text", "flavor", *face.fields):
        return value
    if isinstance(value, list):
        return [_worded(item, key, card, words) for item in value]
    return wording(value, words.spans(value, face.name, name == "text")) if isinstance(value, str) else value


def _field(key: str, card: Card, game: Game) -> Field | None:
    face = card.reverse if key.startswith("reverse.") else card
    return game.card_types[face.type].fields.get(key.removeprefix("reverse.")) if face else None


def _label(key: str, field: Field | None) -> str:
    words = field.label if field else label(key.removeprefix("reverse."))
    return f"{words} (reverse)" if key.startswith("reverse.") else words


def _added_or_removed(card: Card, values: dict[str, Any], game: Game, side: str) -> CardChange:
    """A card that only one version has. `side` is "old" or "new"."""
    changes = (Change(key, _label(key, _field(key, card, game)), **{side: v}) for key, v in values.items())
    return CardChange(card.id, card.name, tuple(changes))


def _rank(value: Any, field: Field) -> float | None:
    if isinstance(value, int | float):
        return value
    choices = field.schema.get("enum", []) if field.kind == "string" else []
    return math.inf if value == "∞" else choices.index(value) if value in choices else None


def _verdict(old: Any, new: Any, field: Field | None) -> str:
    if not field or not field.better:
        return ""
    before, after = _rank(old, field), _rank(new, field)
    if before is None or after is None or before == after:
        return ""
    return "buff" if (after > before) == (field.better == "higher") else "nerf"


def _compare(
    cards: tuple[Card, Card],
    values: tuple[dict[str, Any], ...],
    games: tuple[Game, Game],
    drawn: tuple[Version, Version] | None,
) -> CardChange:
    (was, card), (before, after), (old, new) = cards, values, games
    changes = {}
    for key in {**after, **before}:
        a, b = before.get(key), after.get(key)
        if canonical(a) != canonical(b) if key.endswith("effects") else a != b:
            field = _field(key, card, new) or _field(key, was, old)
            changes[key] = Change(key, _label(key, field), a, b, _verdict(a, b, field))
    if drawn:
        _compare_pictures(was, card, *drawn, changes)
    verdicts = {change.verdict for change in changes.values()} - {""}
    return CardChange(
        card.id, card.name, tuple(changes.values()), "mixed" if len(verdicts) > 1 else "".join(verdicts)
    )


def _compare_pictures(was: Card, card: Card, old: Version, new: Version, changes: dict[str, Change]) -> None:
    for prefix, first, second in (("", was, card), ("reverse.", was.reverse, card.reverse)):
        if not (first and second and (pictures := old.art(first))):
            continue
        key = prefix + ("image" if second.image else "art")
        if pictures != new.art(second):
            changes.setdefault(key, Change(key, _label(key, None), note="new picture"))
        elif key in changes and old.draw(first).tobytes() == new.draw(second).tobytes():
            del changes[key]  # The same picture, under another name.


def _similarity(old_id: str, new_id: str, before: dict[str, Any], after: dict[str, Any]) -> float:
    """Above 0 if one card seems to be the other under a new name."""
    if before["type"] != after["type"]:
        return 0
    keys = {*before, *after} - {"name", "type", "copies", "decks"}
    same = {key for key in keys if before.get(key) == after.get(key)}
    share = len(same) / len(keys) if keys else 1
    if (
        before["name"] == after["name"]
        or (share == 1 and keys)
        or (share >= 0.5 and same.intersection(_IDENTIFYING_KEYS))
    ):
        return 1 + share
    return share if share >= 0.5 and is_alike(old_id, new_id) else 0


def _likely_renames(
    removed: list[str], added: list[str], before: Values, after: Values
) -> list[tuple[str, str]]:
    if len(removed) * len(added) > _MOST_PAIRS:
        return []
    scores = {
        (a, b): score for a in removed for b in added if (score := _similarity(a, b, before[a], after[b]))
    }
    pairs: dict[str, str] = {}
    for a, b in sorted(scores, key=lambda pair: -scores[pair]):
        if a not in pairs and b not in pairs.values():
            pairs[a] = b
    return list(pairs.items())


def _as_rename(was: Card, change: CardChange) -> Rename:
    others = tuple(each for each in change.changes if each.field != "name")
    return Rename(change.id, change.name, was.id, was.name, others, change.verdict)
