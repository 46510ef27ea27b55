"""Languages' codes, the files in translations/, and the keys of a card that are in another language."""

import re
from collections.abc import Iterable
from pathlib import Path

from tts_export.model.card import Card, faces

FOLDER = "translations"
ALL = "all"  # In place of a language, for a save that has them all.
WORD_KEYS = ("name", "text", "flavor")
PICTURE_KEYS = ("art", "image", "back")
CODE_HINT = "a language's code, such as de, fr or pt_BR"

_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|[0-9]{3}))?", re.IGNORECASE | re.ASCII)
_IN_BRACKETS = re.compile(r"(.+?)\s*\(([\w-]+)\)\s*")
# ISO 639-1. A header's brackets may as well hold a unit or a remark, as in "Cost (gp)" and "Text (old)".
_TWO_LETTERS = """
aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da de dv dz ee el en
eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia id ie ig ii ik io is it iu ja
jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo lt lu lv mg mh mi mk ml mn mr ms mt my na nb
nd ne ng nl nn no nr nv ny oc oj om or os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq
sr ss st su sv sw ta te tg th ti tk tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu
"""


def language_code(typed: str) -> str:
    """As gettext writes it: pt_BR for pt-br. "" if it is no code."""
    if typed.strip().lower() == ALL or not (match := _CODE.fullmatch(typed.strip())):
        return ""
    language, script, region = match.groups("")
    return "_".join(filter(None, (language.lower(), script.title(), region.upper())))


def common_code(typed: str) -> str:
    """The same, where a word such as "old" or "art" may as well stand."""
    code = language_code(typed)
    return code if code.partition("_")[0] in _TWO_LETTERS.split() else ""


def language_name(code: str) -> str:
    """What its speakers call it."""
    from babel import Locale, UnknownLocaleError

    try:
        return "all languages" if code == ALL else Locale.parse(code).display_name or code
    except (UnknownLocaleError, ValueError):
        return code


def split_language(header: str) -> tuple[str, str]:
    """ "Name" and "de" for "Name (de)". The language is "" if the header names none."""
    match = _IN_BRACKETS.fullmatch(header) if ")" in header else None
    return (match[1], code) if match and (code := common_code(match[2])) else (header, "")


def with_code(stem: str, language: str) -> str:
    return f"{stem}-{language.lower().replace('_', '-')}"


def in_language(key: str, language: str) -> str:
    return f"{key} ({language})"


def translation_files(root: Path) -> dict[str, Path]:
    """Each PO file, by its language."""
    files = sorted(path for path in (root / FOLDER).glob("*") if path.suffix.lower() == ".po")
    return {code: path for path in files if (code := language_code(path.stem))}


def has_translations(root: Path, cards: Iterable[Card]) -> bool:
    return (root / FOLDER).is_dir() or any(face.translations for card in cards for face in faces(card))


def file_name(root: Path, language: str) -> str:
    """Within the game's folder, whether or not there is such a file yet."""
    path = translation_files(root).get(language)
    return f"{FOLDER}/{path.name if path else f'{language}.po'}"
