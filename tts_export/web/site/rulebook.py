"""A game's rules.md as HTML, with its icons and keywords. HTML in it stays text."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape
from PIL import Image

from tts_export.model import packs
from tts_export.model.markup import Span
from tts_export.render import colors
from tts_export.render.art import images
from tts_export.render.files import AssetError, Files
from tts_export.render.rich_text import RichText

_WEB = re.compile(r"https?://|mailto:", re.IGNORECASE)
_LARGEST = 1400


def rulebook_html(text: str, root: Path, words: RichText, keep: Callable[[Image.Image], str]) -> Markup:
    """`keep` puts a picture on the site, and gives its address."""

    def with_icons(_: Any, tokens: Sequence[Token], index: int, *rest: Any) -> str:
        # Markdown has already taken the stars that are emphasis.
        pieces = re.split(r"(\s*\*+\s*|^\s+|\s+$)", tokens[index].content)
        return words.html(
            span
            for at, piece in enumerate(pieces)
            for span in ([Span(piece)] if at % 2 else words.spans(piece))
        )

    def link(_: Any, tokens: Sequence[Token], index: int, *rest: Any) -> str:
        address = str(tokens[index].attrs["href"])
        if address.startswith("#"):
            return f'<a href="#{_anchor(unquote(address))}">'
        # The game's other files are not on the site.
        return f'<a href="{escape(address)}">' if _WEB.match(address) else "<a>"

    def picture(_: Any, tokens: Sequence[Token], index: int, *rest: Any) -> str:
        source, caption = str(tokens[index].attrs["src"]), escape(tokens[index].content)
        if _WEB.match(source):
            return f'<a href="{escape(source)}">{caption or escape(source)}</a>'
        image = _drawn(unquote(source), root)
        return f'<img src="{keep(image)}" alt="{caption}">' if image else str(caption)

    reader = MarkdownIt("js-default")
    for name, rule in {"text": with_icons, "link_open": link, "image": picture}.items():
        reader.add_render_rule(name, rule)
    tokens = reader.parse(text)
    for token, following in pairwise(tokens):
        if token.type == "heading_open":
            token.attrs["id"] = _anchor(following.content)
    for token in tokens:
        if token.tag == "h1":  # The page has its own.
            token.tag = "h2"
    return Markup(reader.renderer.render(tokens, reader.options, {}))


def _anchor(heading: str) -> str:
    """GitHub's, so that a table of contents works in both places. The prefix keeps it from our own ids."""
    return "on-" + re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _drawn(source: str, root: Path) -> Image.Image | None:
    """A pack's folder is passed over, since it also holds the art of cards that are not approved."""
    with suppress(AssetError):
        path = Files(root).find(source)
        if path and not path.is_relative_to(root / packs.FOLDER):
            found = images.inspect(path, source)
            size = images.contained(found.aspect, (min(found.pixels[0] or _LARGEST, _LARGEST), 2 * _LARGEST))
            return images.draw(found, size, "fill", (0.5, 0.5), colors.WHITE)
    return None
