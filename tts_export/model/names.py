"""Ids and labels, made from names."""

import hashlib
import re
import unicodedata
from collections.abc import Collection

from tts_export.model.columns import BUILT_IN
from tts_export.support.file_names import is_device

# A character of a name. Python's \w lacks the marks with which Hebrew, Arabic, Hindi or Thai write vowels.
IN_NAME = (
    r"[\w\u0300-\u036f\u05b0-\u05c7\u064b-\u065f\u0900-\u0963\u0970-\u0eff\u0f71-\u0fbc\u102b-\u103e"
    r"\u17b6-\u17d3]"
)
# Users' saves and lock files hold the ids that `slug` has made, so its results must never change.
_LONGEST_SLUG = 80
_PLAIN_LETTERS = str.maketrans(
    {
        "ł": "l",
        "ø": "o",
        "đ": "d",
        "ð": "d",
        "ħ": "h",
        "ı": "i",
        "æ": "ae",
        "œ": "oe",
        "þ": "th",
        "'": "",
        "’": "",
    }
)
_INITIALS = frozenset({"hp", "mp", "xp", "vp", "ap", "lp", "sp", "atk", "npc", "id", "url"})
_SMALL_WORDS = frozenset({"of", "the", "and", "or", "to", "in", "on", "per", "for"})


def slug(name: str) -> str:
    """Lower-case ASCII with hyphens, and a short hash of the name if letters were lost."""
    letters = name.lower()
    lost = False
    if not letters.isascii():
        letters = unicodedata.normalize("NFKD", name).casefold()
        letters = re.sub("[\u0300-\u036f]", "", letters)
    letters = letters.translate(_PLAIN_LETTERS)
    if not letters.isascii():
        lost = any(not c.isascii() and (c.isalnum() or unicodedata.category(c) == "So") for c in letters)
    result = re.sub("[^a-z0-9]+", "-", letters).strip("-")
    if result and not lost and len(result) <= _LONGEST_SLUG:
        return result
    whole = " ".join(unicodedata.normalize("NFC", name).casefold().split())
    digest = hashlib.sha256(whole.encode("utf-8", "replace")).hexdigest()[:8]
    return f"{result[:_LONGEST_SLUG].rstrip('-')}-{digest}".lstrip("-")


def game_slug(name: str) -> str:
    """A slug that is safe as the name of a build's files."""
    result = slug(name)
    # Every build has a table.png, which the game's thumbnail must not replace.
    return f"{result}-game" if is_device(result) or result == "table" else result


def label(name: str) -> str:
    """What players see for a declared name: "Hit Points" for hit_points, and "Max HP" for max_hp."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", name).split()
    return " ".join(_capitalised(word, first=index == 0) for index, word in enumerate(words)) or name


def _capitalised(word: str, first: bool) -> str:
    if word in _INITIALS:
        return word.upper()
    return word if word in _SMALL_WORDS and not first else word[0].upper() + word[1:]


def identifier(text: str, taken: Collection[str]) -> str:
    """A name with underscores, fit for an expression, that is not yet taken."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).lower()
    unaccented = re.sub("(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", spaced))
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", unaccented))
    name = "_".join(words)[:40].rstrip("_") or "other"
    if name[0].isdigit() or name in BUILT_IN:
        name = f"card_{name}"
    return next(each for number in range(1, len(taken) + 2) if (each := _numbered(name, number)) not in taken)


def _numbered(name: str, number: int) -> str:
    return f"{name}_{number}" if number > 1 else name
