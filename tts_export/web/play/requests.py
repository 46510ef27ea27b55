"""Check what a page asks for, and turn a move into a command for the engine."""

import json
import re
from collections.abc import Callable, Collection
from typing import Any

from tts_export.play.record import Json
from tts_export.web.kit.words import PageWords, Sentence

LONGEST_NAME, LONGEST_NOTE = 24, 500
_LONGEST_LIST, _LONGEST_ANSWER = 20_000, 200
_LARGEST_COUNTER = 1_000_000
# Control characters, and those that reverse the text which follows them.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_GONE = Sentence("That is no longer there.")


class RefusedError(Exception):
    """Its words are for the player: a `Sentence`, or the rules' refusal in their language."""


class StaleError(RefusedError):
    """The page was behind the game, as in the second half of a double click."""


class Request:
    """Each method raises RefusedError if a field is not as it must be."""

    def __init__(self, fields: Json) -> None:
        self.fields = fields
        id = fields.get("id")
        self.id: str | None = id if isinstance(id, str) and 0 < len(id) <= 40 else None
        self.type = str(fields.get("type"))

    def answered(self, answer: Json, words: PageWords) -> str:
        refusal = answer["refusal"] and words.said(answer["refusal"])
        return json.dumps({"type": "done", "id": self.id, **answer, "refusal": refusal})

    def text(self, key: str, longest: int) -> str:
        value = self.fields.get(key) or ""
        if not isinstance(value, str):
            raise _unreadable(key)
        if len(value) > longest:
            raise RefusedError(Sentence("That is too long: the most is {most} characters.", most=longest))
        return _UNPRINTABLE.sub(" ", value)

    def one_of(self, key: str, allowed: Collection[Any], refusal: str = "") -> Any:
        value = self.fields.get(key)
        if isinstance(value, list | dict | float | bool) or (value is None and isinstance(allowed, range)):
            raise _unreadable(key)
        if (isinstance(value, str) and isinstance(allowed, range)) or value not in allowed:
            raise RefusedError(refusal) if refusal else _unreadable(key)
        return value

    def number(self, key: str, least: float, most: float) -> float:
        value = self.fields.get(key)
        if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
            raise RefusedError(
                Sentence("That must be a number from {least} to {most}.", least=least, most=most)
            )
        return value

    def flag(self, key: str) -> bool:
        return self.fields.get(key) is True


def _unreadable(key: str) -> RefusedError:
    return RefusedError(
        Sentence('The request\'s "{key}" is not as it must be. Reload the page, and try again.', key=key)
    )


def option_command(option: Json, old: Any, new: Any) -> Json | None:
    """None if the option can't have that value."""
    kind = option["kind"]
    values = (
        range(option["min"], option["max"] + 1) if kind == "number" else option["choices"] or [False, True]
    )
    if type(new) is not type(option["default"]) or new not in values:
        return None
    step = values.index(new) - values.index(old)
    return {"name": "option", "option": option["name"], "step": step, "value": new}


class Moves:
    """A command may name only what is in its seat's `view`, or a player could guess at hidden cards."""

    def __init__(self, request: Request, view: Json, table: Callable[[], Json]) -> None:
        self._request, self._view, self._table = request, view, table

    def offer(self) -> Json:
        longest = _LONGEST_LIST if self._view["stage"] == "lobby" else _LONGEST_ANSWER
        keys = [each["key"] for offer in self._view["offers"] for each in (offer, *offer.get("copies", ()))]
        key = self._request.one_of("key", keys, Sentence("That is no longer on offer."))
        return {"name": "offer", "key": key, "typed": self._request.text("typed", longest)}

    def drag(self) -> Json:
        command = {"name": "place", **self._card(), "by_hand": self._request.flag("by_hand")}
        if not self._request.fields.get("to"):
            return command | {"to": "", "side": self._request.one_of("side", self._view["players"])}
        return command | {"to": self._spots()[self._request.one_of("to", self._spots(), _GONE)]}

    def flip(self) -> Json:
        return {"name": "pose", "how": self._request.type, **self._card()}

    reverse = flip

    def turn(self) -> Json:
        return self.flip() | {"degrees": self._request.one_of("degrees", range(0, 360, 90))}

    def shuffle(self) -> Json:
        piles = [zone["key"] for zone in self._view["zones"] if zone["kind"] == "pile"]
        return {
            "name": "shuffle",
            "spot": self._request.one_of("spot", piles, Sentence("Only a pile can be shuffled.")),
        }

    def piece(self) -> Json:
        boards = {piece["id"]: piece["board"] for piece in self._view["pieces"]}
        piece = self._request.one_of("piece", boards, _GONE)
        board = (each for each in self._table()["components"] if each["id"] == f"{boards[piece]}#1")
        space = self._request.one_of("space", [None, *(space["name"] for space in next(board)["spaces"])])
        return {"name": "piece", "piece": piece} | ({"space": space} if space else {})

    def card_menu(self) -> Json:
        item = self._request.one_of(
            "item", [each["item"] for each in self._view["card_menu"] if "item" in each]
        )
        return {
            "name": "card_menu",
            "item": item,
            "card": self._request.one_of("card", self._in_rows(), _GONE),
        }

    def undo(self) -> Json:
        return {"name": "undo"}

    def counter(self) -> Json:
        on_cards = {each["counter"] for each in self._view["card_menu"] if "counter" in each}
        # Setting a hidden counter would tell whether a guess at it was right.
        shown = [each for each in self._view["counters"] if each.get("value") is not None]
        name = self._request.one_of("counter", on_cards | {each["name"] for each in shown}, _GONE)
        seats = [each.get("seat") for each in shown if each["name"] == name]
        owner = self._request.one_of("owner", self._in_rows() if name in on_cards else seats, _GONE)
        allowed = range(-_LARGEST_COUNTER, _LARGEST_COUNTER + 1)
        value = self._request.one_of(
            "value", allowed, Sentence("That must be a whole number, up to a million.")
        )
        return {"name": "counter", "counter": name, "owner": owner or False, "value": value}

    def _card(self) -> Json:
        spots = {card["handle"]: card["at"] for zone in self._view["zones"] for card in zone["cards"]}
        card = self._request.one_of("card", spots, _GONE)
        return {"card": card, "from": spots[card]}

    def _in_rows(self) -> list[str]:
        rows = (zone for zone in self._view["zones"] if zone["kind"] == "row")
        return [card["handle"] for zone in rows for card in zone["cards"] if "id" in card]

    def _spots(self) -> dict[str, str]:
        """A row's own key stands for its first free slot."""
        spots: dict[str, str] = {}
        for zone in self._view["zones"]:
            slots = [f"{zone['key']}#{slot}" for slot in range(1, zone.get("slots", 0) + 1)]
            taken = {card["at"] for card in zone["cards"]}
            free = [slot for slot in slots if slot not in taken] or slots or [zone["key"]]
            spots |= {slot: slot for slot in slots} | {zone["key"]: free[0]}
        return spots


MOVES: dict[str, Callable[[Moves], Json]] = {
    name: getattr(Moves, name) for name in vars(Moves) if not name.startswith("_")
}
