"""Read what a game sends; lua/overlay/feed.lua writes it. Each feed is the whole of what there is to show."""

from typing import Any

from tts_export.tts.card_definitions import encode
from tts_export.update.saved_state import decode

Json = dict[str, Any]
FORMAT = 1
PATH = "/feed"
# A game sends its feed again this often.
SECONDS_BETWEEN = 3
END_OF_PLAY = encode({"format": FORMAT, "game": "", "source": "play"})

# A name that ends in ? may be left out.
_FACE = {"id": str, "name": str, "reverse?": bool}
_ORIGIN = {"game": str, "source": str}
_GAME = _ORIGIN | {
    "stage": str,
    "headline": str,
    "detail": str,
    "seconds?": int,
    "awaited": [str],
    "out": [str],
    "winners": [str],
    "log": [str],
    "shared": [{"label": str, "value": str}],
    "columns": [str],
    "rows": [{"seat": str, "name": str, "values": [int]}],  # False is a counter that is not shown.
    "played?": _FACE | {"number": int, "seat?": str, "caption?": str},
    "pointed?": _FACE,
}


class NewerFeedError(ValueError):
    pass


def read_feed(body: bytes) -> Json:
    """One with no `stage` says that no more will come. Raises ValueError if it is no feed."""
    sent = decode(body.decode(errors="replace"))
    if _read(sent, {"format": int})["format"] > FORMAT:
        raise NewerFeedError
    feed: Json = _read(sent, _GAME if "stage" in sent else _ORIGIN)
    return feed


def _read(value: Any, shape: Any) -> Any:
    if isinstance(shape, dict) and isinstance(value, dict):
        found = {name: value.get(name.rstrip("?")) for name in shape}
        return {
            name.rstrip("?"): None if each is None and name.endswith("?") else _read(each, shape[name])
            for name, each in found.items()
        }
    if isinstance(shape, list) and (isinstance(value, list) or value == {}):
        return [_read(each, shape[0]) for each in value]
    if isinstance(shape, type) and isinstance(value, shape):
        return value
    raise ValueError(f"{value!r} is out of place")
