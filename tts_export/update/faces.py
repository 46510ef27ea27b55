"""Give cards their new faces and words."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from tts_export.tts.memo import memo
from tts_export.tts.objects import Json
from tts_export.tts.tree import Thing
from tts_export.tts.values import mapping, text
from tts_export.update.edition import Edition
from tts_export.update.matching import Copy
from tts_export.update.piles import listed_keys
from tts_export.update.sheet_keys import PICTURES, allot_keys, keys_of_others, signature


class _Side(NamedTuple):
    """A card in the save, the sheet that it shows, and the card and sheet that it should be."""

    copy: Copy
    thing: Thing
    had: Json
    fresh: Json
    sheet: Json


def refresh(copies: Sequence[Copy], things: Iterable[Thing], edition: Edition, is_live: bool) -> set[Copy]:
    """Rewrite the copies, and give those that changed. `things` are all that is in the save."""
    pairs = [
        (copy, thing, fresh)
        for copy in copies
        for thing, fresh in zip(copy.sides, edition.sides(copy.id, copy.deck), strict=False)
    ]
    # A picture that has not changed stays where it is, so that it needn't be uploaded again.
    unchanged: dict[str, str] = {}
    for _, thing, fresh in pairs:
        for key in PICTURES:
            old, new = text(thing.sheet, key), Thing(fresh).sheet[key]
            if old != new and edition.is_same_picture(old, new):
                unchanged.setdefault(new, old)
    sides = []
    for copy, thing, fresh in pairs:
        sheet = Thing(fresh).sheet
        urls = {key: unchanged.get(sheet[key], sheet[key]) for key in PICTURES}
        sides.append(_Side(copy, thing, thing.sheet, fresh, sheet | urls))

    used = keys_of_others(things, {id(side.thing.data) for side in sides})
    # A running TTS remembers what each key has stood for, and a push may leave some cards as they are.
    for side in sides if is_live else ():
        used[side.thing.sheet_key].add(signature(side.had))
    keys = allot_keys([(side.thing, side.sheet) for side in sides], used)
    changed: set[Copy] = set()
    decks: dict[Thing, list[tuple[_Side, int | None]]] = defaultdict(list)
    for side, number in zip(sides, keys, strict=True):
        before = side.thing.card_id
        if _rewrite(side, number, edition.game.slug):
            changed.add(side.copy)
        if side.thing.deck:
            decks[side.thing.deck].append((side, before))
    for deck, inside in decks.items():
        _rewrite_deck(deck.data, inside)
    return changed


def _set(data: Json, values: Mapping[str, Any], usual: Mapping[str, Any]) -> bool:
    """Set the values that differ. A key that is left out counts as its `usual` value."""
    different = {key: value for key, value in values.items() if data.get(key, usual.get(key)) != value}
    data.update(different)
    return bool(different)


def _merged(old: Json, sheet: Json) -> Json:
    return old if signature(old) == signature(sheet) else old | sheet


def _rewrite(side: _Side, key: int, slug: str) -> bool:
    data, fresh = side.thing.data, side.fresh
    values = {name: fresh[name] for name in ("Nickname", "Description", "SidewaysCard")}
    values["CardID"] = key * 100 + fresh["CardID"] % 100
    # Another mod's script may need the Memo that it wrote.
    if not text(data, "Memo") or text(data, "Memo").startswith("tts-export:"):
        values["Memo"] = memo(slug, side.copy.id, side.copy.instance)
    # A pack's card carries its rules here.
    if fresh["GMNotes"] and (text(data, "GMNotes") or "tts-export card ").startswith("tts-export card "):
        values["GMNotes"] = fresh["GMNotes"]
    own = mapping(data, "CustomDeck")
    is_new = signature(side.had) != signature(side.sheet)
    if own or is_new or not side.thing.deck:
        values["CustomDeck"] = {str(key): _merged(mapping(own, next(iter(own), "")), side.sheet)}
    if is_new:
        values["Name"] = "Card"  # A CardCustom shows a whole picture, not a cell of one.
    return _set(data, values, {"Description": "", "SidewaysCard": False}) or is_new


def _rewrite_deck(deck: Json, inside: Sequence[tuple[_Side, int | None]]) -> None:
    """`inside` has our cards, each with the CardID that it had."""
    ours = {id(side.thing.data) for side, _ in inside}
    cards = deck["ContainedObjects"]
    deck["DeckIDs"] = [
        card["CardID"] if id(card) in ours else number
        for card, number in zip(cards, deck["DeckIDs"], strict=True)
    ]
    before = mapping(deck, "CustomDeck")
    needed = set(map(str, listed_keys(deck)))
    left = {str((number or 0) // 100) for _, number in inside} - needed
    sheets = {key: sheet for key, sheet in before.items() if key not in left}
    for side, _ in inside:
        key = str(side.thing.data["CardID"] // 100)
        sheets[key] = _merged(mapping(before, key) or side.had, side.sheet)
    deck["CustomDeck"] = sheets
    turned = {side.fresh["SidewaysCard"] for side, _ in inside}
    if len(inside) == len(cards) and len(turned) == 1:
        _set(deck, {"SidewaysCard": turned.pop()}, {"SidewaysCard": False})
