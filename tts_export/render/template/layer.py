"""A template, as frozen values. A field has the name of its key in the file."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

from tts_export.render.formats import POINT, SHAPES, Format
from tts_export.render.template.conditions import Condition
from tts_export.rules.printed import PrintedExpression
from tts_export.support.problems import Place

BUNDLED = "(built in) "  # How messages start the name of a bundled template's file.
PLACEHOLDER = re.compile(r"\{([^{}\s*:;]+)\}")


class Length(NamedTuple):
    """Millimetres, plus a share of the parent's width or height."""

    mm: float = 0.0
    share: float = 0.0

    def of(self, whole: float) -> float:
        return self.mm + self.share * whole


class ColorChoice(NamedTuple):
    """A colour that depends on one of the card's values."""

    by: str
    values: tuple[tuple[str, str], ...]
    default: str


class Computed(NamedTuple):
    """A value that an expression gives, and where that was typed."""

    expression: PrintedExpression
    place: Place


_NONE, _LINE = Length(), Length(0.3)
_TYPE, _SMALLEST_TYPE = Length(9 * POINT), Length(5.5 * POINT)


@dataclass(frozen=True, eq=False)
class Layer:
    """A box, which may be painted, and may hold one kind of content. Colours are still as typed."""

    name: str
    places: Mapping[str, Place]
    condition: Condition | None = None
    when: str | None = None

    left: Length | None = None
    right: Length | None = None
    top: Length | None = None
    bottom: Length | None = None
    inset: Length | None = None
    width: Length | Literal["auto"] | None = None
    height: Length | Literal["auto"] | None = None
    min_height: Length = _NONE
    max_height: Length | None = None
    padding: tuple[Length, Length, Length, Length] = (_NONE, _NONE, _NONE, _NONE)
    rotate: float = 0.0
    opacity: float = 1.0
    front: bool = False

    shape: str = "rectangle"
    radius: Length = _NONE
    fill: tuple[str, ...] = ()
    gradient: float | Literal["radial"] = 180.0
    stroke: str = ""
    stroke_width: Length = _LINE
    shadow: Length = _NONE
    color: str = "black"

    image: str | None = None
    fit: str = "cover"
    focus: str = ""
    mask: str = ""
    emblem: bool = False
    svg: str | None = None

    text: str | None = None
    font: str = "body"
    size: Length = _TYPE
    min_size: Length = _SMALLEST_TYPE
    weight: int = 400
    italic: bool = False
    caps: bool = False
    spacing: float = 0.0
    line_height: float = 1.2
    align: str = "start"
    valign: str = "middle"
    outline: str = ""
    outline_width: Length = _LINE
    note: str = ""
    note_font: str = "flavor"
    note_color: str = ""

    badges: tuple[str, ...] | None = None
    badge_fill: str = "#22252b"
    icons: str | None = None
    count: str = "1"
    pips: bool = False

    layers: tuple["Layer", ...] = ()
    stack: str = ""
    gap: Length = _NONE

    def place_of(self, key: str) -> Place:
        return self.places.get(key, self.places[""])

    @property
    def start_share(self) -> float:
        """How much of the room that its row or stack leaves comes before it."""
        side = self.valign if self.stack == "down" else self.align
        return {"middle": 0.5, "center": 0.5, "bottom": 1.0, "right": 1.0, "end": 1.0}.get(side, 0.0)

    @cached_property
    def shows(self) -> frozenset[str]:
        """The names in braces in this layer's content: values, or icons."""
        parts = (self.text, self.note, self.image, self.focus, self.mask, self.svg, self.icons, self.count)
        return frozenset(PLACEHOLDER.findall(" ".join(filter(None, parts)))).union(self.badges or ())

    def colors(self) -> Iterator[tuple[str, str]]:
        """Each key that holds a colour, with the colour."""
        yield from (("fill", color) for color in self.fill)
        for key in ("stroke", "color", "outline", "note_color", "badge_fill"):
            if color := getattr(self, key):
                yield key, color

    def walk(self) -> Iterator["Layer"]:
        yield self
        for child in self.layers:
            yield from child.walk()


@dataclass(frozen=True, eq=False)
class Template:
    """`root` holds the layers. `digest` covers every file that the template was read from."""

    name: str
    root: Layer
    width: float
    height: float
    shape: str
    bleed: float
    safe: float
    digest: str
    colors: Mapping[str, str | ColorChoice] = field(default_factory=dict)
    computed: Mapping[str, Computed] = field(default_factory=dict)

    def reworded(self, texts: Mapping[str, str]) -> "Template":
        """With other words in the layers that have one of these texts."""

        def layer(it: Layer) -> Layer:
            text, note = it.text and texts.get(it.text, it.text), texts.get(it.note, it.note)
            return replace(it, text=text, note=note, layers=tuple(map(layer, it.layers)))

        return replace(self, root=layer(self.root), digest=self.digest + repr(texts)) if texts else self

    @cached_property
    def names(self) -> frozenset[str]:
        """The values that it shows or tests."""
        layers = list(self.root.walk())
        tested = (test.name for layer in layers for group in layer.condition or () for test in group)
        return frozenset(self.color_inputs).union(tested, *(layer.shows for layer in layers))

    @cached_property
    def is_bundled(self) -> bool:
        return all(place.file.startswith(BUNDLED) for key, place in self.root.places.items() if key)

    @cached_property
    def format(self) -> Format:
        sideways = self.width > self.height and self.shape in ("rounded", "rectangle")
        width, height = (self.height, self.width) if sideways else (self.width, self.height)
        return Format(width, height, SHAPES[self.shape], sideways, self.bleed)

    @cached_property
    def tints(self) -> tuple[str, ...]:
        """The values that it takes for colours."""
        typed = [color for layer in self.root.walk() for _, color in layer.colors()]
        typed += (mix for color in self.colors.values() for mix in mixes(color))
        return tuple(dict.fromkeys(["color", *PLACEHOLDER.findall(" ".join(typed))]))

    @cached_property
    def color_inputs(self) -> tuple[str, ...]:
        """The values that any of its colours depend on."""
        chosen_by = (color.by for color in self.colors.values() if isinstance(color, ColorChoice))
        return tuple(dict.fromkeys([*chosen_by, *self.tints]))


def mixes(color: str | ColorChoice) -> list[str]:
    """Everything that a named colour can turn out to be."""
    return [color.default, *dict(color.values).values()] if isinstance(color, ColorChoice) else [color]
