"""The one way in to drawing: faces, backs, pieces and labels."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PIL import Image

from tts_export.model.card import Card, Value
from tts_export.model.game import Game
from tts_export.render import backs, canvas, colors, finished, label
from tts_export.render.art import images
from tts_export.render.files import AssetError, Files
from tts_export.render.formats import SHAPE_NAMES, Format
from tts_export.render.image_cache import DrawnImageCache
from tts_export.render.inputs import InputFinder, PictureInputs
from tts_export.render.marks import ArtMark, GroupMark, Mark, Rect
from tts_export.render.template import values
from tts_export.render.template.arrange import arrange
from tts_export.render.template.check import check_template
from tts_export.render.template.context import DrawingResources, TemplateContext
from tts_export.render.template.expressions import with_expressions, with_results
from tts_export.render.template.layer import Template
from tts_export.render.template.load import TemplateFinder
from tts_export.render.template.matches import check_matches
from tts_export.render.template.pictures import source_of
from tts_export.render.template.safe_zone import check_safe_zone
from tts_export.render.template.values import TemplateValues
from tts_export.support.problems import Place, Problems

Size = tuple[int, int]
Drawing = Callable[[], Image.Image]
_GAME_FILE = Place("game.yaml")
_STANDARD = "standard"
_LARGEST_CARD = 500  # In millimetres.


class Painter:
    """Draws a game's pictures. It can't be pickled; make one in each worker, which is cheap.

    Making it checks the game's templates, fonts, icons and backs. Whatever is wrong, it still draws
    something. With `draft`, art that is missing or broken is only a warning.
    """

    def __init__(self, game: Game, problems: Problems, draft: bool = False) -> None:
        self._game = game
        self._kit = DrawingResources(game, problems, draft)
        self._finder = TemplateFinder(Files(game.root))  # A card has one shape in every language.
        self._input_finder = InputFinder(self._kit)
        self._image_cache = DrawnImageCache()
        self._templates: dict[str, Template] = {}
        self._faces = {
            name: self._template(kind.template, kind.place_of("template"), problems)
            for name, kind in game.card_types.items()
        }
        for template in self._faces.values():
            if max(template.width, template.height) > _LARGEST_CARD:
                size = f"{template.width:g} x {template.height:g} mm"
                message = f"a card of {size} is huge; size is in millimetres, not pixels"
                problems.warning(template.root.place_of("size"), message)
        if game.cards:  # A worker is sent the game without them, and has nothing to check.
            self._kit.icons.check(problems)
            self._check_backs(problems)

    def reuse_drawings(self, earlier: "Painter") -> None:
        """Only if no picture's file has changed since that painter was made."""
        self._image_cache = earlier._image_cache

    def use_extra_files(self, files: Mapping[str, Path]) -> None:
        """Until the next call, cards may name these pictures, which are not in the game's folder."""
        self._kit.library.extra_files = files

    def picture_sources(self, card: Card) -> dict[object, str]:
        """What each `image` and `mask` of a face's visible layers names. Nothing is opened or fetched."""
        context = self._context(card, Problems())
        layers = [context.template.root]
        for layer in layers:
            layers += context.visible(layer)
        keys = ((layer, key) for layer in layers for key in ("image", "mask") if getattr(layer, key))
        return {(layer, key): source_of(layer, key, context.card)[0] for layer, key in keys}

    def format(self, card: Card) -> Format:
        return self._template_of(card).format

    def face(
        self, card: Card, size_px: Size, problems: Problems, bleed: bool = False, format: Format | None = None
    ) -> Image.Image:
        """The card's face in RGB, as it lies in a cell. For a second face, pass `card.reverse`.

        With `bleed`, `size_px` includes the format's bleed on every side. `format` is by default its own.
        """
        return self.lay_out_face(card, size_px, problems, bleed, format)()

    def lay_out_face(
        self, card: Card, size_px: Size, problems: Problems, bleed: bool = False, format: Format | None = None
    ) -> Drawing:
        """The first half of `face`. Call the result for the pixels, and for the problems of the art."""
        context = self._context(card, problems)
        format = format or context.template.format
        if card.image:
            place = card.place_of("image")
            return partial(finished.draw, card.image, "image", place, context, format, size_px, bleed)
        return self._in_cell(context, format, size_px, bleed)

    def face_is_turned(self, card: Card) -> bool:
        """Whether the face lies on its side in a cell, with its top to the left."""
        context = self._context(card, Problems())
        if card.image:
            return finished.lies_turned(
                card.image, "image", card.place_of("image"), context, context.template.format
            )
        return context.template.format.sideways

    def cell(
        self, file: Path | None, card: Card, format: Format, size_px: Size, problems: Problems, is_face: bool
    ) -> Image.Image:
        """What was cut from an existing sheet for this card, with the format's bleed; or a placeholder."""
        picture = images.inspect(file, "its cell") if file else None
        context, what = self._context(card, problems), "image" if is_face else "back"
        return finished.show(picture, card.name, what, card.place_of("face"), context, format, size_px, True)

    def marks(self, card: Card, problems: Problems) -> list[Mark]:
        """A face's shapes, pictures and lines of text, in millimetres: the same at every resolution."""
        context = self._context(card, problems)
        context.download = False
        return _arranged(context, context.template.width, context.template.height)

    def check(self, card: Card, problems: Problems) -> None:
        """Report what drawing this face would. Nothing is written, and no URL is fetched."""
        context = self._context(card, problems)
        context.download = False
        if card.back and not backs.template_name(card.back, self._kit, self._finder, card.place.file):
            finished.verify(card.back, "back", card.place_of("back"), context)
        if card.image:
            finished.verify(card.image, "image", card.place_of("image"), context)
        elif not card.face:
            _verify_files(self.marks(card, problems), context)

    def inputs(self, card: Card) -> PictureInputs:
        """All that reaches this face's pixels. Art at a URL is fetched, since its file is one of them."""
        template = self._template_of(card)
        if card.image:
            data, files = self._input_finder.of_finished(card.image, "image", card.place_of("image").file)
            return PictureInputs(
                data + repr((template.format, card.name)), files
            )  # A placeholder shows the name.
        return self._input_finder.of_template(template, self._values(card, Problems()))

    def back(
        self,
        back: str,
        format: Format,
        size_px: Size,
        problems: Problems,
        deck: str = "",
        bleed: bool = False,
    ) -> Image.Image:
        """A back in RGB; "" is the default one, which shows the name of `deck`."""
        back, place = backs.located(back)
        context, is_picture = self._back_job(back, deck, problems, place)
        if is_picture:
            return finished.draw(back, "back", context.card.place, context, format, size_px, bleed)
        shape = SHAPE_NAMES[format.shape]
        context = replace(context, card=replace(context.card, values={**context.card.values, "shape": shape}))
        return self._in_cell(
            context, replace(format, sideways=_is_turned(context.template, format)), size_px, bleed
        )()

    def back_is_turned(self, back: str, format: Format, deck: str = "") -> bool:
        back, place = backs.located(back)
        context, is_picture = self._back_job(back, deck, Problems(), place)
        if is_picture:
            return finished.lies_turned(back, "back", context.card.place, context, format)
        return _is_turned(context.template, format)

    def back_inputs(self, back: str, deck: str = "") -> PictureInputs:
        back, place = backs.located(back)
        context, is_picture = self._back_job(back, deck, Problems(), place)
        if is_picture:
            return self._input_finder.of_finished(back, "back", context.card.place.file)
        return self._input_finder.of_template(context.template, context.card)

    def piece(
        self,
        template: str,
        values: Mapping[str, Value],
        size_px: Size,
        problems: Problems,
        place: Place = _GAME_FILE,
    ) -> Image.Image:
        """Draw a template in RGBA, in any proportions: `token`, `tile`, `die_face`, `board` or a game's own.

        Those four show the values `name`, `text`, `art` and `color`. Problems are reported at `place`.
        """
        context = self._piece_context(template, values, problems, place)
        return self._drawing(context, _stretched(context.template, *size_px), size_px, "RGBA")()

    def check_piece(
        self, template: str, values: Mapping[str, Value], size_px: Size, problems: Problems, place: Place
    ) -> None:
        """Report what drawing this piece would."""
        context = self._piece_context(template, values, problems, place)
        _verify_files(_arranged(context, *_stretched(context.template, *size_px)), context)

    def _piece_context(
        self, template: str, values: Mapping[str, Value], problems: Problems, place: Place
    ) -> TemplateContext:
        color = colors.plain(str(values.get("color", ""))) or colors.nth(0)
        card = TemplateValues({"game": self._game.name, **values}, color, place, str(values.get("name", "")))
        return self._cardless(self._template(template, place, problems, tuple(values)), card, problems)

    def label(
        self,
        image: Image.Image,
        text: str,
        box: tuple[float, float, float, float],
        color: str = "white",
        size: float | None = None,
        align: str = "center",
        bold: bool = True,
        rotate: float = 0,
    ) -> None:
        """Write plain text in a box (x, y, width, height in pixels), wrapped and shrunk to fit.

        `size` is the largest font size in pixels; `rotate` turns the box clockwise about its centre.
        """
        largest = max(1.0, size or box[3] * 0.7)
        label.write(image, text, Rect(*box), color, largest, align, bold, rotate, self._kit.shaper)

    def _template(self, name: str, place: Place, problems: Problems, extra: Sequence[str] = ()) -> Template:
        """One that can't be read is reported wherever it is named, and `standard` stands in."""
        if name not in self._templates:
            template = self._finder.load(name, place, problems)
            if template is None:
                return self._finder.bundled(_STANDARD)
            if translation := self._game.translation:
                template = template.reworded(translation.template_texts)
            kit = self._kit
            names = [*kit.value_names, *extra]
            template = with_expressions(template, kit.expressions, names, problems)
            check_template(template, [*names, *template.computed], kit.icons, kit.fonts.families, problems)
            check_matches(template, self._game, extra, problems)
            self._templates[name] = template
        return self._templates[name]

    def _template_of(self, card: Card) -> Template:
        return self._faces.get(card.type) or self._finder.bundled(_STANDARD)

    def _context(self, card: Card, problems: Problems) -> TemplateContext:
        return TemplateContext(self._kit, self._template_of(card), self._values(card, problems), problems)

    def _values(self, card: Card, problems: Problems) -> TemplateValues:
        template = self._template_of(card)
        return with_results(values.of_card(card, self._game, template.names), template, card, problems)

    def _cardless(self, template: Template, shown: TemplateValues, problems: Problems) -> TemplateContext:
        return TemplateContext(self._kit, template, with_results(shown, template, None, problems), problems)

    def _back_job(
        self, back: str, deck: str, problems: Problems, place: Place | None = None
    ) -> tuple[TemplateContext, bool]:
        """The context for drawing a back, and whether the back is a finished picture instead."""
        known = self._game.decks.get(deck)
        card = backs.values(self._kit, back, deck, place or (known.place if known else _GAME_FILE))
        name = backs.template_name(back, self._kit, self._finder, card.place.file)
        if not name and self._kit.library.is_icon(back, card.place.file):
            name, card = backs.DEFAULT, replace(card, values={**card.values, "art": back})
        return self._cardless(
            self._template(name or backs.DEFAULT, card.place, problems), card, problems
        ), not name

    def _check_backs(self, problems: Problems) -> None:
        """A card's own back is decoded later, by `check` or `back`: there may be thousands."""
        for name, deck in self._game.decks.items():
            context, is_picture = self._back_job(deck.back, name, problems)
            context.download = False
            if is_picture:
                finished.verify(deck.back, "back", deck.place, context)
            else:
                arrange(context, context.template.width, context.template.height)
        for card in self._game.cards.values():
            if card.back:
                context, is_picture = self._back_job(card.back, "", problems, card.place_of("back"))
                context.card, context.download = replace(context.card, subject=card.name), False
                if is_picture:
                    finished.find(card.back, "back", card.place_of("back"), context)

    def _in_cell(self, context: TemplateContext, format: Format, size: Size, bleed: bool) -> Drawing:
        sides = (format.height, format.width) if format.sideways else (format.width, format.height)
        width, height = _stretched(context.template, *sides)
        context.bleed = format.bleed * width / sides[0] if bleed else 0.0
        if format.sideways:
            upright = self._drawing(context, (width, height), size[::-1], "RGB")
            return lambda: upright().transpose(Image.Transpose.ROTATE_90)
        return self._drawing(context, (width, height), size, "RGB")

    def _drawing(
        self, context: TemplateContext, size_mm: tuple[float, float], size: Size, mode: str
    ) -> Drawing:
        marks = _arranged(context, *size_mm)
        x_scale, y_scale = (
            pixels / (side + 2 * context.bleed) for pixels, side in zip(size, size_mm, strict=True)
        )
        view = canvas.Viewport(x_scale, y_scale, context.bleed * x_scale, context.bleed * y_scale)
        return lambda: canvas.draw(
            marks, size, view, mode, self._image_cache, lambda mark, error: context.bad_art(mark.place, error)
        )


def _is_turned(back: Template, format: Format) -> bool:
    """A landscape card's back is upright, unless its template is landscape too."""
    return back.format.sideways and format.width < format.height


def _stretched(template: Template, width: float, height: float) -> tuple[float, float]:
    """The template's size in these proportions, keeping its shorter side."""
    scale = min(template.width, template.height) / min(width, height)
    return width * scale, height * scale


def _arranged(context: TemplateContext, width: float, height: float) -> list[Mark]:
    marks = arrange(context, width, height)
    check_safe_zone(marks, width, height, context.template, context.problems)
    return marks


def _verify_files(marks: Sequence[Mark], context: TemplateContext) -> None:
    for mark in _files_in(marks):
        try:
            images.verify(mark.picture)
        except AssetError as error:
            context.bad_art(mark.place, error)


def _files_in(marks: Sequence[Mark]) -> Iterator[ArtMark]:
    for mark in marks:
        if isinstance(mark, GroupMark):
            yield from _files_in(mark.marks)
        elif isinstance(mark, ArtMark):
            pictures = (mark.picture, mark.mask)
            yield from (mark._replace(picture=picture) for picture in pictures if picture and picture.path)
