"""Lua leaves out a key that has no value. A program that reads a view can count on every key being there."""

from typing import Any

Json = dict[str, Any]

_VIEW = ("seat", "phase", "seconds", "title", "question", "refused", "undo")
_OFFER: tuple[str, ...] = (
    "refusal",
    "kind",
    "typed",
    "handle",
    "card",
    "text",
    "from",
    "to",
    "player",
    "piece",
    "space",
)
_OFFER += ("action_label", "group", "flip")
_CARD = ("id", "name", "up", "reverse", "turn", "note", "host", "host_at")
_CARD_LISTS = ("stats", "counters", "captions", "plates", "keywords")
# These serve the TTS table alone.
_INNER = ("can_end", "card_menu", "has_modifiers", "mode_label", "options", "stamp")


def _filled(record: Json, keys: tuple[str, ...]) -> Json:
    return dict(sorted((dict.fromkeys(keys) | record).items()))


def complete_view(view: Json) -> Json:
    return _filled({key: value for key, value in view.items() if key not in _INNER}, _VIEW) | {
        "question": _filled(view["question"], ("min", "max")) if "question" in view else None,
        "offers": [_offer(offer) for offer in view["offers"]],
        "counters": [_filled(counter, ("seat", "value")) for counter in view["counters"]],
        "variables": [_filled(variable, ("value",)) for variable in view["variables"]],
        "pieces": [_filled(piece, ("seat", "space")) for piece in view["pieces"]],
        "zones": [complete_zone(zone) for zone in view["zones"]],
    }


def complete_zone(zone: Json) -> Json:
    return _filled(zone, ("slots", "seat", "under")) | {"cards": [_card(card) for card in zone["cards"]]}


def _offer(offer: Json) -> Json:
    return _filled({"copies": [], "looked": False, "public": False} | offer, _OFFER)


def _card(card: Json) -> Json:
    return _filled({key: [] for key in _CARD_LISTS} | card, _CARD)


def complete_message(message: Json) -> Json:
    return {**_value(message), "private": "seat" in message}


def _value(value: Any) -> Any:
    """A message's values may be messages in turn. Lua gives an empty record as an empty list."""
    if isinstance(value, dict):
        values = {name: _value(each) for name, each in sorted((value.get("values") or {}).items())}
        return {"text": value["text"], "code": value.get("code"), "values": values}
    return [_value(each) for each in value] if isinstance(value, list) else value
