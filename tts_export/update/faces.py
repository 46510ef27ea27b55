"""Give cards their new faces and words, under sheet keys that nothing else in the save uses."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from itertools import count
from typing import Any, NamedTuple

from tts_export.tts.memo import memo
from tts_export.tts.objects import Json
from tts_export.tts.tree import Thing
from tts_export.tts.values import as_whole, mapping, text
from tts_export.update.edition import Edition
from tts_export.update.matching import Copy
from tts_export.update.piles import listed_keys

# What TTS assumes where a sheet leaves a key out.
_USUAL: Json = {"NumWidth": 10, "NumHeight": 7, "BackIsHidden": False, "UniqueBack": False, "Type": 0}
_PICTURES = ("FaceURL", "BackURL")
_Signature = str


class _Side(NamedTuple):
    """A card in the save, the sheet that it shows, and the card and sheet that it should be."""

    copy: Copy
    thing: Thing
    had: Json
    fresh: Json
    sheet: Json


def _signature(sheet: Json) -> _Signature:
    return repr([sheet.get(key, _USUAL.get(key)) for key in (*_PICTURES, *_USUAL)])


def guess_deck(copy: Copy, edition: Edition) -> str:
    """A card that is in several decks has a back in each, and should keep the one that it has."""
    choices, thing = edition.cards[copy.id], copy.thing
    back = text(thing.sheet, "BackURL")

    def likeness(deck: str) -> tuple[bool, ...]:
        return (
            edition.is_same_picture(back, Thing(choices[deck]).sheet["BackURL"]),
            choices[deck]["CardID"] == copy.sides[0].card_id,
            thing.deck is not None and thing.deck.data.get("Nickname") == edition.game.decks[deck].label,
        )

    return max(choices, key=likeness) if len(choices) > 1 else next(iter(choices))


def match_sides(copy: Copy, edition: Edition, new_guid: Callable[[], str]) -> bool:
    """Add or drop the state of a card that has gained or lost its reverse. True if it had."""
    fresh, shown = edition.sides(copy.id, copy.deck), copy.thing
    whole = shown.owner if shown.link == "States" and shown.owner else shown
    if len(fresh) > len(copy.sides):
        states = whole.data["States"] = mapping(whole.data, "States")
        data: Json = deepcopy(fresh[1]) | {"GUID": new_guid()}
        data["Transform"] = dict(mapping(shown.data, "Transform") or data["Transform"])
        states[str(len(states) + 2)] = data
        copy.sides.append(Thing(data, whole, "States"))
        return True
    if len(fresh) == 1 < len(copy.sides):
        gone = [side.data for side in copy.sides if side is not shown]
        kept = {whole.state_number: whole.data} | {
            Thing(data, whole, "States").state_number: data
            for data in whole.data["States"].values()
            if not any(data is each for each in gone)
        }
        ordered = enumerate((kept[number] for number in sorted(kept)), 1)
        whole.data["States"] = {str(number): data for number, data in ordered if data is not whole.data}
        if not whole.data["States"]:
            del whole.data["States"]
        copy.sides = [shown]
        return True
    return False


def refresh(copies: Sequence[Copy], things: Iterable[Thing], edition: Edition, is_live: bool) -> set[Copy]:
    """Rewrite the copies, and give those that changed. `things` are all that is in the save."""
    pairs = [
        (copy, thing, fresh)
        for copy in copies
        for thing, fresh in zip(copy.sides, edition.sides(copy.id, copy.deck), strict=False)
    ]
    # A picture that has not changed stays where it is, so that it needn't be uploaded again.
    hosted: dict[str, str] = {}
    for _, thing, fresh in pairs:
        for key in _PICTURES:
            old, new = text(thing.sheet, key), Thing(fresh).sheet[key]
            if old != new and edition.is_same_picture(old, new):
                hosted.setdefault(new, old)
    sides = []
    for copy, thing, fresh in pairs:
        sheet = Thing(fresh).sheet
        urls = {key: hosted.get(sheet[key], sheet[key]) for key in _PICTURES}
        sides.append(_Side(copy, thing, thing.sheet, fresh, sheet | urls))

    used = _keys_of_others(things, {id(side.thing.data) for side in sides})
    # A running TTS remembers what each key has stood for, and a push may leave some cards as they are.
    for side in sides if is_live else ():
        used[side.thing.sheet_key].add(_signature(side.had))
    keys = _allot_keys(sides, used)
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


def _keys_of_others(things: Iterable[Thing], ours: set[int]) -> dict[int, set[_Signature]]:
    """The sheets that each key stands for, on all but our cards."""
    used: dict[int, set[_Signature]] = defaultdict(set)
    for thing in things:
        if id(thing.data) in ours:
            continue
        cards = thing.contents() if thing.is_deck else ()
        numbers = [(id(card.data) in ours, card.sheet_key) for card in cards]
        only_ours = {key for mine, key in numbers if mine} - {key for mine, key in numbers if not mine}
        for key, sheet in mapping(thing.data, "CustomDeck").items():
            number = as_whole(key)
            if number is not None and number not in only_ours and isinstance(sheet, dict):
                used[number].add(_signature(sheet))
        if thing.card_id is not None:
            used[thing.sheet_key].add(_signature(thing.sheet))
    return used


def _allot_keys(sides: Sequence[_Side], used: dict[int, set[_Signature]]) -> list[int]:
    """A card keeps its key if that can stand for its sheet alone. Those with the same sheet choose first."""
    wanted = [_signature(side.sheet) for side in sides]
    is_same = [_signature(side.had) == sheet for side, sheet in zip(sides, wanted, strict=True)]
    present = [side.thing.sheet_key for side in sides]
    unused = count(max((*used, *present), default=0) + 1)
    by_sheet: dict[_Signature, int] = {}
    keys = [0] * len(sides)
    for at in sorted(range(len(sides)), key=lambda at: not is_same[at]):
        sheet, key = wanted[at], present[at]
        is_free = key > 0 and used[key] <= {sheet}
        if not (is_free and is_same[at]):
            key = by_sheet.get(sheet) or (key if is_free else next(unused))
        keys[at] = key
        used[key].add(sheet)
        by_sheet.setdefault(sheet, key)
    return keys


def _set(data: Json, values: Mapping[str, Any], usual: Mapping[str, Any]) -> bool:
    """Set the values that differ. A key that is left out counts as its `usual` value."""
    different = {key: value for key, value in values.items() if data.get(key, usual.get(key)) != value}
    data.update(different)
    return bool(different)


def _merged(old: Json, sheet: Json) -> Json:
    return old if _signature(old) == _signature(sheet) else old | sheet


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
    is_new = _signature(side.had) != _signature(side.sheet)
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
