"""What a paragraph's scripts mean for its direction, its line breaks and its letter forms."""

import re
import unicodedata

# Latin, Greek and Cyrillic, with common punctuation, break only at spaces and dashes.
_COMPLEX = re.compile("[^\x20-\xac\xae-\u058f\u1e00-\u1fff\u2010-\u2027\u20a0-\u22ff\ufffc]")
_SIMPLE_BREAK = re.compile(r"[-/–— ](?:(?<= ) *(?![ !?:;»])|(?<=[^\W\d][-/])(?=[^\W\d])|(?<=\w[–—])(?=\w))")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff]")
# These are slow to compile, and most games never need them.
_KANA, _HANGUL, _HAN = "[\u3041-\u30fa]", "[\uac00-\ud7a3]", "[\u3400-\u9fff]"
_INSIDE_KOREAN = rf"{_HANGUL}(?=\w)|[\w\ufffc](?={_HANGUL})"
_FORMATTING = {"BN", "LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI", ""}
_PAIRS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


def is_simple(text: str) -> bool:
    return not _COMPLEX.search(text)


def breaks(text: str) -> list[int]:
    """The offsets at which a new line may start, and the end."""
    if is_simple(text):
        ends = [match.end() for match in _SIMPLE_BREAK.finditer(text)]
    else:
        from uniseg.linebreak import line_break_boundaries

        # An icon clings to its neighbours as a letter would.
        ends = list(line_break_boundaries(text.replace("\ufffc", "x")))
        if re.search(_HANGUL, text):  # Korean has spaces, and reads badly when a word is split.
            inside = {match.end() for match in re.finditer(_INSIDE_KOREAN, text)}
            ends = [end for end in ends if end not in inside]
    if "\ufffc" in text:  # "2 {coin}" reads as one thing.
        joined = {match.end() for match in re.finditer(r"\d (?=\ufffc)", text)}
        ends = [end for end in ends if end not in joined]
    return ends if ends and ends[-1] == len(text) else [*ends, len(text)]


def levels(text: str) -> tuple[bool, list[int] | None]:
    """Whether the paragraph runs right to left, and each character's bidi level if any isn't 0."""
    if text.isascii() or not _RIGHT_TO_LEFT.search(text):
        return False, None
    from bidi import algorithm

    # The library drops or refuses formatting characters; as accents they keep their places.
    text = "".join("\u0300" if unicodedata.bidirectional(c) in _FORMATTING else c for c in text)
    base = algorithm.get_base_level(text)
    storage = algorithm.get_empty_storage() | {"base_level": base, "base_dir": "LR"[base]}
    algorithm.get_embedding_levels(text, storage)
    algorithm.explicit_embed_and_overrides(storage, False)
    algorithm.resolve_weak_types(storage, False)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    found: list[int] = [character["level"] for character in storage["chars"]]
    # It also predates the rule that both brackets of a pair face the same way.
    for pair in _PAIRS.finditer(text):
        found[pair.end() - 1] = found[pair.start()]
    return bool(base), found


def han_language(code: str) -> str:
    """How a language, such as zh_TW, draws Chinese characters; "" if it has none."""
    base, *rest = code.split("_")
    if base == "zh":
        return "zh-Hant" if {"Hant", "TW", "HK", "MO"}.intersection(rest[:1]) else "zh-Hans"
    return base if base in ("ja", "ko") else ""


def language(text: str, usual: str = "") -> str:
    """Japanese, Korean and Chinese draw the same characters differently, so guess which this is.

    `usual` is the game's `han_language`, which needs no guess.
    """
    if is_simple(text):
        return ""
    if re.search(_KANA, text):
        return "ja"
    if re.search(_HANGUL, text):
        return "ko"
    han = "".join(re.findall(_HAN, text))
    if han and usual:
        return usual
    for encoding, tag in (("gb2312", "zh-Hans"), ("big5", "zh-Hant"), ("shift_jis", "ja")) if han else ():
        if b"?" not in han.encode(encoding, "replace"):
            return tag
    return "zh-Hans" if han else ""
