"""A save's values, each as the type that it should have had."""

import re
from typing import Any

_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_BBCODE = re.compile(r"\[(/?(?:[bius]|su[bp]|c|url)|url=[^][]*|[0-9a-f]{6}|[0-9a-f]{8}|-)\]", re.IGNORECASE)
_LANGUAGE = re.compile(r"\{[a-z]{2}(?:-\w+)?\}")


def plain(value: Any) -> str:
    return _BBCODE.sub("", as_text(value)).strip()


def as_text(value: Any) -> str:
    return _UNPRINTABLE.sub("", re.sub("\r\n?", "\n", value)).strip() if isinstance(value, str) else ""


def as_whole(value: Any, default: int) -> int:
    is_number = isinstance(value, int | float | str) and re.fullmatch(r"[0-9]{1,12}(\.0)?", str(value))
    return int(float(value)) if is_number else default


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def as_mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def as_urls(value: Any) -> list[str]:
    """One URL, or one for each language, without the marks that TTS allows before them."""
    text = as_text(value).removeprefix("{verifycache}")
    parts = _LANGUAGE.split(text) if _LANGUAGE.match(text) else [text]
    return [url for part in parts if (url := part.strip().removeprefix("{verifycache}").strip())]
