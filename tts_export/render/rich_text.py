"""A card's words off the card: its emphasis, keywords and icons, for a page or as plain text."""

import base64
import io
import re
from collections.abc import Callable, Iterable

from markupsafe import Markup, escape

from tts_export.model import markup
from tts_export.model.game import Game
from tts_export.model.markup import Span
from tts_export.render import colors
from tts_export.render.art import images
from tts_export.render.files import AssetError, Files
from tts_export.render.icons import Icons
from tts_export.support.cache import digest

_ICON_PIXELS, _WIDEST_ICON = 48, 8
_ICON_CLASS = re.compile(r'<span class="icon (i[0-9a-f]+)"')


def plain(spans: Iterable[Span]) -> str:
    """Each icon is its name in brackets, as in a tooltip."""
    return "".join(f"({span.icon})" if span.icon else span.text for span in spans)


class RichText:
    """A page that shows its `html` needs rich_text.css, and the `icon_styles` of that page."""

    def __init__(self, game: Game) -> None:
        self._keywords, self._translations = game.keywords, game.words.texts
        self._icons = Icons(game, Files(game.root, game.translated_to))
        self._styles: dict[str, str] = {}

    def spans(self, text: str, name: str = "", is_rules: bool = False) -> tuple[Span, ...]:
        """`name` is the card's, and `is_rules` says that this is its `text`."""
        return markup.parse(text.strip(), self._keywords, self._icons, name, is_rules)

    def plain(self, spans: Iterable[Span]) -> str:
        """With each icon's name in the language that the game is shown in."""
        return plain(span._replace(icon=self._icon_name(span.icon)) for span in spans)

    def _icon_name(self, icon: str) -> str:
        return self._translations.get(icon, icon)

    def html(self, spans: Iterable[Span], link: Callable[[str], str] | None = None) -> Markup:
        """`link` gives the address that a keyword leads to."""
        return Markup("".join(self._element(span, link) for span in spans))

    def icon_styles(self, html: str) -> Markup:
        """The CSS for the icons in some of our HTML. They are inside it, so it works wherever it is."""
        return Markup("".join(self._styles[name] for name in dict.fromkeys(_ICON_CLASS.findall(html))))

    def _element(self, span: Span, link: Callable[[str], str] | None) -> str:
        if span.icon and (name := self._icon_class(span.icon)):
            label = escape(self._icon_name(span.icon))
            return f'<span class="icon {name}" role="img" aria-label="{label}" title="{label}"></span>'
        html = str(escape(plain([span]))).replace("\n", "<br>")
        if keyword := self._keywords.get(span.keyword):
            color = colors.plain(keyword.color)
            tag, attributes = ("a", f' href="{escape(link(keyword.name))}"') if link else ("b", "")
            attributes += f' style="--keyword:{colors.css(color)}"' if color else ""
            attributes += f' title="{escape(self.plain(self.spans(keyword.help)))}"' if keyword.help else ""
            html = f'<{tag} class="keyword"{attributes}>{html}</{tag}>'
        elif span.bold or span.keyword:
            html = f"<b>{html}</b>"
        return f"<i>{html}</i>" if span.italic else html

    def _icon_class(self, icon: str) -> str:
        """Empty if it can't be drawn, as when only an earlier version of the game had it."""
        name = f"i{digest(icon)[:10]}"
        if name not in self._styles:
            try:
                self._styles[name] = f".{name}{{{self._drawn(icon)}}}" if icon in self._icons else ""
            except AssetError:
                self._styles[name] = ""
        return self._styles[name] and name

    def _drawn(self, icon: str) -> str:
        picture = self._icons.picture(icon)
        aspect = min(picture.aspect, _WIDEST_ICON)
        size = max(1, round(_ICON_PIXELS * aspect)), _ICON_PIXELS
        light, dark = (
            images.draw(picture, size, "fill", (0.5, 0.5), ink) for ink in (colors.WHITE, colors.BLACK)
        )
        # One that is all in `currentColor` takes the colour of the words round it, as it does on a card.
        is_stencil = light.tobytes() != dark.tobytes() and dark.convert("RGB").getbbox() is None
        light.info.clear()
        light.save(buffer := io.BytesIO(), "PNG")
        image = f"url(data:image/png;base64,{base64.b64encode(buffer.getvalue()).decode()}) 0 0/100% 100%"
        paint = f"background:currentColor;filter:none;mask:{image}" if is_stencil else f"background:{image}"
        return f"width:{aspect:.2f}em;{paint}"
