"""A save's values, each as the type that it should have had. Other tools write saves too."""

import re
from typing import Any

from tts_export.tts.bbcode import split_languages, strip_tags
from tts_export.tts.objects import Json

_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_WHOLE = re.compile(r"[0-9]{1,12}(\.0)?")
_CHECK_AGAIN = "{verifycache}"


def mapping(data: Json, key: str) -> Json:
    return value if isinstance(value := data.get(key), dict) else {}


def listed(data: Json, key: str) -> list[Any]:
    return value if isinstance(value := data.get(key), list) else []


def mappings(data: Json, key: str) -> list[Json]:
    """The items of a list that are mappings."""
    return [item for item in listed(data, key) if isinstance(item, dict)]


def number(data: Json, key: str, default: float = 0.0) -> float:
    value = data.get(key)
    return float(value) if isinstance(value, int | float) and abs(value) < 1e300 else default


def coordinate(data: Json, key: str, default: float = 0.0) -> float:
    """One of the numbers of an object's Transform."""
    value = number(mapping(data, "Transform"), key, default)
    return value if abs(value) < 1e9 else default


def as_whole(value: object) -> int | None:
    """100, 100.0 and "100" are all 100. None for anything else, or below 0."""
    is_whole = isinstance(value, int | float | str) and _WHOLE.fullmatch(str(value))
    return int(float(str(value))) if is_whole else None


def whole(data: Json, key: str) -> int:
    return as_whole(data.get(key)) or 0


def text(data: Json, key: str) -> str:
    """As it is written. A die's side or a card's name may be given as a number."""
    value = data.get(key)
    return str(value) if isinstance(value, str | int | float) and not isinstance(value, bool) else ""


def printable(raw: str) -> str:
    return _UNPRINTABLE.sub("", re.sub("\r\n?", "\n", raw)).strip()


def plain(data: Json, key: str) -> str:
    """Printable text, without BBCode."""
    return strip_tags(printable(text(data, key))).strip()


def one_line(data: Json, key: str) -> str:
    return " ".join(plain(data, key).split())


def as_urls(value: object) -> list[str]:
    """One URL, or one for each language, without the marks that TTS allows before them."""
    written = printable(value) if isinstance(value, str) else ""
    versions = split_languages(written.removeprefix(_CHECK_AGAIN))
    return [url for each in versions if (url := each.strip().removeprefix(_CHECK_AGAIN).strip())]
