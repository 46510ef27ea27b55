"""One filling-in of a template: its colours, its text and its problems."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from tts_export.model import markup
from tts_export.model.card import show
from tts_export.model.game import Game
from tts_export.render import colors
from tts_export.render.art.library import PictureFinder
from tts_export.render.colors import Color
from tts_export.render.files import AssetError, Files
from tts_export.render.formats import millimetres
from tts_export.render.icons import Icons
from tts_export.render.template import conditions
from tts_export.render.template.layer import PLACEHOLDER, ColorChoice, Layer, Template
from tts_export.render.template.values import BUILT_IN, LABEL, LITERAL, TemplateValues
from tts_export.render.text.fonts import Fonts, Typeface
from tts_export.render.text.scripts import han_language
from tts_export.render.text.shaping import Shaper
from tts_export.render.text.words import TextRun
from tts_export.rules.printed import PrintedExpressions
from tts_export.support.problems import Place, Problems

_MOST_PALETTES = 512
_DEEPEST_COLOR = 20
_WIDEST_BLEED = 20


class DrawingResources:
    """What all of a game's pictures are made with."""

    def __init__(self, game: Game, problems: Problems, draft: bool) -> None:
        self.game = game
        self.draft = draft
        self.files = Files(game.root, game.translated_to)
        self.icons = Icons(game, self.files)
        self.library = PictureFinder(self.files, self.icons)
        self.fonts = Fonts(game, self.files, problems)
        self.shaper = Shaper(self.fonts, han_language(game.words.language))
        self.value_names = dict.fromkeys(
            [*BUILT_IN, *(n for kind in game.card_types.values() for n in kind.fields)]
        )
        self.expressions = PrintedExpressions(game)
        self.palettes: dict[object, dict[str, Color]] = {}
        self.bleeds = dict(_bleeds(game, problems))


def _bleeds(game: Game, problems: Problems) -> Iterator[tuple[str, float]]:
    """The millimetres of bleed that the game's own finished faces and backs have."""
    for key, typed in game.bleeds.items():
        length = millimetres(typed.source)
        if length is not None and 0 <= length <= _WIDEST_BLEED:
            yield key, length
        else:
            wanted = f"a length from 0 to {_WIDEST_BLEED}mm, such as 3mm or 0.125in"
            problems.error(typed.place, f'{key} is "{typed.source}", but must be {wanted}', "pictures")


class _Anything:
    def __contains__(self, name: object) -> bool:
        return True


@lru_cache(maxsize=512)
def _pattern(text: str) -> tuple[markup.Span, ...]:
    """A template's text, in which each name in braces is passed off as an icon."""
    return markup.parse(text, (), _Anything())


@dataclass(slots=True)
class TemplateContext:
    """Without `download`, art that isn't in the cache yet is left out."""

    kit: DrawingResources
    template: Template
    card: TemplateValues
    problems: Problems
    download: bool = True
    bleed: float = 0.0
    shown: frozenset[str] = frozenset()
    _palette: dict[str, Color] | None = None

    def __post_init__(self) -> None:
        # "Red" may matter in play, and gets a badge; a colour's code means nothing to a player.
        codes = [name for name in self.template.tints if self.card.text(name).startswith("#")]
        self.shown = frozenset(codes).union(*(layer.shows for layer in self._all_visible(self.template.root)))
        self.shown |= {name.removeprefix("card.") for name in self.shown & self.template.computed.keys()}

    def visible(self, parent: Layer) -> list[Layer]:
        values = self.card.values
        return [
            layer
            for layer in parent.layers
            if not layer.condition or conditions.holds(layer.condition, values)
        ]

    def _all_visible(self, parent: Layer) -> Iterator[Layer]:
        for layer in self.visible(parent):
            yield layer
            if layer.layers:
                yield from self._all_visible(layer)

    def warn(self, key: str, message: str) -> None:
        self.problems.warning(self.card.place_of(key), message, self.card.subject)

    def bad_art(self, place: Place | None, error: AssetError) -> None:
        report = self.problems.warning if self.kit.draft else self.problems.error
        report(place or self.card.place, str(error), self.card.subject)

    def color(self, mix: str) -> Color:
        if self._palette is None:
            palettes = self.kit.palettes
            if len(palettes) > _MOST_PALETTES:
                palettes.clear()
            inputs = repr([self.card.values.get(name) for name in self.template.color_inputs])
            self._palette = palettes.setdefault((self.template, self.card.color, inputs), {})
        if mix not in self._palette:
            found = self._mixed(mix, 0, {})
            if found is None:
                return self.card.color  # Not kept, so that each card with this fault reports it.
            self._palette[mix] = found
        return self._palette[mix]

    def _mixed(self, mix: str, depth: int, known: dict[str, Color | None]) -> Color | None:
        """`known` keeps colours that each mix the next one twice from doubling the work at every step."""
        if mix not in known and depth < _DEEPEST_COLOR:
            known[mix] = colors.evaluate(mix, lambda name: self._named(name, depth, known))
        return known.get(mix)

    def _named(self, name: str, depth: int, known: dict[str, Color | None]) -> Color | None:
        named = self.template.colors.get(name)
        if isinstance(named, ColorChoice):
            value = self.card.values.get(named.by)
            items = value if isinstance(value, tuple) else (value,)
            matches = (
                mix for text, mix in named.values if any(conditions.same(item, text) for item in items)
            )
            named = next(matches, named.default)
        if named is not None:
            return self._mixed(named, depth + 1, known)
        if not (match := PLACEHOLDER.fullmatch(name)):
            return self.card.color if name == "color" else colors.plain(name)
        typed = show(self.card.values.get(match[1], ""))
        if typed and not colors.plain(typed):
            self.warn(match[1], f'{match[1]} is "{typed}", but must be a colour, such as crimson or #c2300f')
        return colors.plain(typed) if typed else self.card.color

    def runs(self, pattern: str, face: Typeface, color: Color) -> Iterator[TextRun]:
        """A template's text, filled in. A value's own markup can't reach beyond that value."""
        for span in _pattern(pattern):
            styled = _styled(face, span.bold, span.italic)
            name = span.icon
            if name == "details":
                yield from self._details(styled, color)
            elif name in self.card.values or name in self.kit.value_names or name.endswith(LABEL):
                yield from self.value(name, styled, color)
            elif name and name in self.kit.icons:
                yield self._icon(span, styled, color)
            elif span.text.isspace():
                yield TextRun(span.text, styled, color)
            elif not name:
                yield from self._marked_up(span.text, styled, color)

    def value(self, name: str, face: Typeface, color: Color) -> Iterator[TextRun]:
        text = self.card.text(name)
        is_literal = name.endswith(LABEL) or (name in LITERAL and name not in self.card.labels)
        if not text or is_literal or (text.isdecimal() and text not in self.kit.game.keywords):
            yield TextRun(text, face, color)
            return
        icons = self.kit.icons
        for icon in markup.icon_names(text):
            if icon in self.card.labels and icon not in icons:
                self.warn(name, f"{{{icon}}} is no icon; to print that field's value, write {{card.{icon}}}")
            elif icon not in icons and not self.kit.expressions.is_meant(icon):  # The loader reports those.
                self.warn(name, icons.unknown(icon))
        if name in self.card.labels and markup.has_unclosed_bold(text):  # The loader checks text and flavor.
            self.warn(name, f"{name} has a ** with no partner, so it prints as typed; write bold as **this**")
        yield from self._marked_up(text, face, color, is_rules=name == "text")

    def reminders(self, face: Typeface, color: Color) -> list[list[TextRun]]:
        """What each of the card's keywords does. Only the keyword itself stands out."""
        parsed = (markup.parse(text, (), self.kit.icons) for text in self.card.reminders)
        return [
            [
                self._icon(span, face, color)
                if span.icon
                else TextRun(span.text, _styled(face, span.bold, span.italic), color)
                for span in spans
            ]
            for spans in parsed
        ]

    def _marked_up(
        self, text: str, face: Typeface, color: Color, is_rules: bool = False
    ) -> Iterator[TextRun]:
        keywords = self.kit.game.keywords
        for span in markup.parse(text, keywords, self.kit.icons, self.card.subject, is_rules):
            styled = _styled(face, span.bold or bool(span.keyword), span.italic)
            if span.icon:
                yield self._icon(span, styled, color)
            elif span.keyword and (own := colors.plain(keywords[span.keyword].color)):
                # Light text has a dark ground, where a keyword's own colour would be lost.
                is_light = colors.readable_on(color) != colors.WHITE
                yield TextRun(span.text, styled, colors.mix(own, colors.WHITE, 0.55) if is_light else own)
            else:
                yield TextRun(span.text, styled, color)

    def _icon(self, span: markup.Span, face: Typeface, color: Color) -> TextRun:
        try:
            return TextRun("", face, color, self.kit.icons.picture(span.icon))
        except AssetError as error:
            if not self.kit.icons.is_declared(span.icon):  # Those are reported where they are declared.
                self.bad_art(None, error)
            return TextRun(span.text, face, color)

    def _details(self, face: Typeface, color: Color) -> Iterator[TextRun]:
        """The fields that are too long for badges, each on a line of its own."""
        if "details" in self.card.labels:
            yield from self.value("details", face, color)
        for name in self.card.unshown(self.shown):
            if not self.card.is_short(name):
                yield TextRun(f"\n{self.card.labels[name]}: ", _styled(face, True, False), color)
                yield from self.value(name, face, color)


def _styled(face: Typeface, bold: bool, italic: bool) -> Typeface:
    """Italics within italics stand upright."""
    if not bold and not italic:
        return face
    weight = min(900, max(700, face.weight + 200)) if bold else face.weight
    return Typeface(face.family, weight, face.italic != italic, face.spacing)
