"""TTS reads BBCode and language codes in names, tooltips and notes, and has no way to escape them."""

import re
from collections.abc import Iterable

from tts_export.model.markup import Span

_TIGHT_BRACKET = re.compile(r"(?<=\[)(?=\S)|(?<=\S)(?=\])")
_LANGUAGE = re.compile(r"\{([A-Za-z]{2}(?:-[^{}]*)?)\}")


def defuse(text: str) -> str:
    """Keep text from being read as a tag: TTS swallows `[b]`, `{en}` and even `[10]`, but shows `[ 10 ]`."""
    text = _LANGUAGE.sub(r"{ \1 }", text) if "{" in text else text
    return _TIGHT_BRACKET.sub(" ", text) if "[" in text or "]" in text else text


def styled(spans: Iterable[Span]) -> str:
    """Parsed card text, with keywords in bold and each icon as its name."""
    return "".join(map(_tagged, spans))


def _tagged(span: Span) -> str:
    text = defuse(f"({span.icon})" if span.icon else span.text)
    if span.italic:
        text = f"[i]{text}[/i]"
    return f"[b]{text}[/b]" if span.bold or span.keyword else text
