"""Where each page lies. An address depends on nothing but its own card or author, so links to it last."""

import re

from tts_export.model.names import slug
from tts_export.support.cache import digest
from tts_export.support.file_names import is_device

_PLAIN = re.compile(r"[a-z0-9]+([-/][a-z0-9]+)*")
_LONGEST = 64


def page_stem(name: str) -> str:
    """Safe on every disk and in any address, and different for different names, even by case alone."""
    if _PLAIN.fullmatch(name) and len(name) <= _LONGEST and not is_device(name):
        return name.replace("/", "_")
    return f"{slug(name)[:40].rstrip('-')}--{digest(name)[:10]}"


def public_id(card_id: str) -> str:
    """A pack's card keeps the id of its first name and author, which may never have been approved."""
    pack, _, own = card_id.partition("/")
    return f"{pack}/{digest(own)[:12]}" if own else card_id


def card_page(card_id: str) -> str:
    return f"cards/{page_stem(public_id(card_id))}.html"


def author_key(author: str) -> str:
    """People don't type their names with the same capitals each time."""
    return " ".join(author.casefold().split())


def author_page(author: str) -> str:
    return f"authors/{page_stem(author_key(author))}.html"


def keyword_anchor(keyword: str) -> str:
    return f"keyword-{page_stem(keyword.lower())}"


def lasting_name(stem: str, suffix: str, content: bytes) -> str:
    """A name made from the contents, which a browser may so keep for ever."""
    return f"{stem}-{digest(content)[:16]}{suffix}"
