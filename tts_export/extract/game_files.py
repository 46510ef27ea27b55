"""The YAML of an extracted game."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import yaml

from tts_export.extract.art import Art
from tts_export.extract.decks import Deck, Names
from tts_export.extract.saves import SavedCard, Sheet
from tts_export.model.load import FORMAT, GAME_FILE
from tts_export.model.names import game_slug
from tts_export.render.formats import SHAPE_NAMES, SIZES
from tts_export.tts.cells import Cell

_USUAL_TYPE = "card"
_LONG_SIDE, _LEAST_SIDE = 88, 22
_TOLERANCE = 0.04  # A build stretches a picture this much without a word.
_MOST_PLAYERS = 10
_Keys = dict[str, Any]


class _Line(dict[str, Any]):
    """Keys that read best on one line."""


class _Dumper(yaml.SafeDumper):
    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, _Line):
            return self.represent_mapping("tag:yaml.org,2002:map", data, flow_style=True)
        if isinstance(data, tuple):
            return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=True)
        if isinstance(data, str) and "\n" in data:
            style = '"' if "\u2028" in data or "\u2029" in data else "|"
            return self.represent_scalar("tag:yaml.org,2002:str", data, style=style)
        return super().represent_data(data)


def _dump(*parts: Any) -> str:
    """With a blank line between the parts."""
    return "\n".join(
        yaml.dump(part, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10**6) for part in parts
    )


def game_files(name: str, players: Any, decks: list[Deck], art: Mapping[Cell, Art]) -> dict[str, str]:
    """Each file's text. A card whose face is not in `art` shows a cell of its old sheet."""
    writer = _Writer(art)
    cards = {deck.key: [writer.card(deck, key) for key in deck.cards] for deck in decks}
    stems = Names("-")
    files = {}
    declared = {}
    for deck in decks:
        declared[deck.key] = {
            "label": deck.label,
            "cards": _Line(tag=deck.key),
            **_shared_back(cards[deck.key]),
        }
        for card in cards[deck.key] if len(writer.types) == 1 else ():
            del card["type"]
            card.get("reverse", {}).pop("type", None)
        files[f"cards/{stems.take(game_slug(deck.key))}.yaml"] = _dump(*([card] for card in cards[deck.key]))
    if not decks:
        # A game must have a deck.
        declared["main"] = {"cards": "all"}
        files["cards/main.yaml"] = _dump([{"name": "Blank card", "text": "Put your own cards in its place."}])
    types = {}
    for key, template in (writer.types or {_USUAL_TYPE: {}}).items():
        types[key] = {"label": "Card", "template": key if template else "standard"}
        if template:
            files[f"templates/{key}.yaml"] = _dump({"format": 1, "extends": "standard", **template})
    parts = [
        {"format": FORMAT, "name": name, **_players(players)},
        {"card_types": types},
        {"decks": declared},
    ]
    if writer.sheets:
        parts.append({"sheets": {key: _sheet(sheet) for sheet, key in writer.sheets.items()}})
    return files | {GAME_FILE: _dump(*parts)}


def _players(counts: Any) -> _Keys:
    match counts:
        case [int(least), int(most)] if most >= max(1, least):
            return {
                "players": _Line(
                    min=min(max(1, int(least)), _MOST_PLAYERS), max=min(int(most), _MOST_PLAYERS)
                )
            }
    return {}


def _shared_back(cards: list[_Keys]) -> _Keys:
    """Move the commonest back from the cards to their deck."""
    for back, _ in Counter(card["back"] for card in cards if "back" in card).most_common(1):
        for card in cards:
            if card.get("back") == back:
                del card["back"]
        return {"back": back}
    return {}


def _sheet(sheet: Sheet) -> _Keys:
    keys: _Keys = {"face_url": sheet.face_url, "back_url": sheet.back_url or sheet.face_url}
    keys |= {"columns": sheet.columns, "rows": sheet.rows}
    if (
        sheet.unique_back or not sheet.back_url
    ):  # A game's sheet needs a back, so the card shows on both sides.
        keys["unique_back"] = True
    if not sheet.back_is_hidden:
        keys["back_is_hidden"] = False
    return keys | ({"sideways": True} if sheet.sideways else {})


def _type(aspect: float, shape_number: int) -> tuple[str, _Keys]:
    """The name of a card type of this shape, and what its template changes."""
    shape = SHAPE_NAMES.get(shape_number, "rounded")
    for name, (width, height, usual) in SIZES.items():
        if shape == usual and abs(aspect * height / width - 1) <= _TOLERANCE:
            return (_USUAL_TYPE, {}) if name == "poker" else (f"{name}_card", {"size": name})
    sides = _LONG_SIDE * min(aspect, 1), _LONG_SIDE / max(aspect, 1)
    width, height = (max(_LEAST_SIDE, round(side)) for side in sides)
    return f"{shape}_{width}x{height}", {"size": (width, height), "shape": shape}


class _Writer:
    """Collects the card types and the old sheets that the cards turn out to need."""

    def __init__(self, art: Mapping[Cell, Art]) -> None:
        self.types: dict[str, _Keys] = {}
        self.sheets: dict[Sheet, str] = {}
        self._art = art

    def card(self, deck: Deck, card_id: str) -> _Keys:
        card = deck.cards[card_id]
        keys: _Keys = {"name": card.name, "id": card_id}
        if card.copies > 1:
            keys["copies"] = card.copies
        keys |= {"tags": (deck.key, *card.tags), **self._side(card)}
        if back := self._art.get(card.back):
            keys["back"] = back.file
        for state in card.states:
            keys["reverse"] = {"name": state.name, **self._side(state)}
        return keys

    def _side(self, card: SavedCard) -> _Keys:
        art = self._art.get(card.face)
        kind, template = _type(art.aspect, card.sheet.shape) if art else (_USUAL_TYPE, {})
        self.types[kind] = template
        keys = {"type": kind, **({"text": card.description} if card.description else {})}
        if art:
            return keys | {"image": art.file}
        sheet = self.sheets.setdefault(replace(card.sheet, shape=0), f"sheet_{len(self.sheets) + 1}")
        return keys | {"face": _Line(sheet=sheet, cell=card.index)}
