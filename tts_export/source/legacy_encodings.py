"""Tell apart the encodings that came before Unicode, which Excel's plain "CSV" still uses.

Detectors need more text than a small sheet has, so Latin encodings are judged by their spelling first.
"""

import re

from tts_export.support.problems import Place, Problems

_WESTERN = ("àâçéèêëîïôœùûüÿ", "äöüßé", "áéíñóúü", "áàâãçéêíóôõú", "àèéìòù", "åäæöøé", "áðéíóúýþæö")
_ALPHABETS = {
    "Windows-1252": _WESTERN,
    "Mac-Roman": _WESTERN,
    "Windows-1250": ("ąćęłńóśźż", "áčďéěíňóřšťúůýžäĺľôŕ", "áéíóöőúüű", "čćđšž", "ăâîşţ"),
    "Windows-1254": ("çğıİöşüâ",),
    "cp850": _WESTERN,
}
_OTHERS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "cp949", "gb18030", "cp950", "koi8_r"]
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
_PUNCTUATION = re.compile("[\xa0‘’“”„«»–—…•·×°®™]")


def decode_legacy(data: bytes, name: str, problems: Problems) -> str | None:
    """Decode bytes that are not UTF-8, with a warning unless they are plainly Western European."""
    if line := _stray_line(data):
        message = "this line is not UTF-8, though others are; retype its accents and symbols, and save again"
        problems.error(Place(name, line), message)
        return None
    encoding = _latin_encoding(data) or _detected_encoding(data) or "Windows-1252"
    text = data.decode(encoding, "replace")
    if encoding != "Windows-1252" or not all(map(_is_well_spelt, _foreign_words(text))):
        western = data.decode("Windows-1252", "replace")
        words = _foreign_words(text)
        example = min(words, key=lambda word: (word in western, _is_well_spelt(word)), default="")[:30]
        problems.warning(
            Place(name),
            f'this is not UTF-8, so it was read as {encoding}, which gives "{example}"; '
            'to be sure of every letter, save it as UTF-8 (in Excel, "CSV UTF-8")',
        )
    return text


def _stray_line(data: bytes) -> int:
    """The first line in another encoding, if most lines with accents are UTF-8."""
    accented = {number: line for number, line in enumerate(data.splitlines(), 1) if not line.isascii()}
    stray = [number for number, line in accented.items() if line.decode("utf-8", "ignore").encode() != line]
    return stray[0] if 0 < len(stray) * 2 <= len(accented) else 0


def _foreign_words(text: str) -> list[str]:
    return [word for word in dict.fromkeys(_WORD.findall(text)) if not word.isascii()]


def _is_well_spelt(word: str) -> bool:
    if re.search(r"\w[‘“„«»•®°]\w", word):
        return False
    for part in _PUNCTUATION.split(word.lstrip("¿¡")):
        if part.isascii() or (len(part) == 1 and part in "€£¥¢§©±÷½¼¾²³ºª†"):
            continue
        if not part.isalpha() or not (part.isupper() or part[1:] == part[1:].lower()):
            return False
        if re.search(r"[^\0-\x7f]{5}|^[^\0-\x7f]{3,}$|ƒ", part):
            return False
    return True


def _latin_encoding(data: bytes) -> str | None:
    """The encoding that spells the most words well and, of those, best keeps to one language."""
    # Western names mix languages freely, so an alphabet decides only if these letters raise a doubt.
    in_doubt = bool(re.search("[ðþýšž]|ì[a-z]|õ(?!e)", data.decode("Windows-1252", "replace")))
    scores = {}
    for encoding, alphabets in _ALPHABETS.items():
        words = _foreign_words(data.decode(encoding, "replace"))
        spelt = sum(map(_is_well_spelt, words)) / max(len(words), 1)
        letters = {c for word in words for c in word if c.isalpha() and not c.isascii()}
        fits = any(all(c in alphabet or c.lower() in alphabet for c in letters) for alphabet in alphabets)
        if spelt >= 0.7:
            scores[encoding] = (spelt, in_doubt and fits and encoding.startswith("Windows"))
    return max(scores, key=scores.__getitem__, default=None)


def _detected_encoding(data: bytes) -> str | None:
    from charset_normalizer import from_bytes

    words = b" ".join(re.findall(rb"[\x80-\xff][\x80-\xff@-~]*", data))
    best = from_bytes(words, cp_isolation=_OTHERS).best()
    return best.encoding if best else None
