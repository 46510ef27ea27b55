"""What a template is filled in with: one card's, back's or piece's values."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tts_export.model.card import Card, Value, show
from tts_export.model.game import Game
from tts_export.model.glossary import explained
from tts_export.render import colors
from tts_export.render.art.icon_words import icon_for
from tts_export.render.art.themes import fitting_icon
from tts_export.render.colors import Color
from tts_export.render.template import playing_cards
from tts_export.render.template.conditions import is_set
from tts_export.render.template.layer import PLACEHOLDER
from tts_export.support.problems import Place

_OF_A_SET = ("set.number", "set.size")
BUILT_IN: tuple[str, ...] = ("id", "name", "type", "text", "flavor", "art", "author", "tags", "copies")
BUILT_IN += ("game", "deck", "color", "details", "icon", "shape", *_OF_A_SET, *playing_cards.NAMES)

# These are shown as typed; other text may have markup.
LITERAL = frozenset({"id", "name", "type", "author", "game", "deck", "art", "icon", "rank.index"})
LABEL = ".label"  # "{cost.label}" is the label of the field `cost`.
LONGEST_BADGE = 18


@dataclass(frozen=True, slots=True)
class TemplateValues:
    """`labels` has the card's own fields, in order. `subject` is how messages name the card."""

    values: Mapping[str, Value]
    color: Color
    place: Place
    subject: str
    type_label: str = ""
    labels: Mapping[str, str] = field(default_factory=dict)
    places: Mapping[str, Place] = field(default_factory=dict)
    shown: Mapping[str, str] = field(default_factory=dict)
    unprinted: tuple[str, ...] = ()  # The fields that only a layer of their own shows.
    reminders: tuple[str, ...] = ()  # What each of its keywords does, in markup.
    has_varied_emblem: bool = False

    def place_of(self, key: str) -> Place:
        return self.places.get(key, self.place)

    def text(self, name: str) -> str:
        if name == "type" and self.type_label:
            return self.type_label
        if name.endswith(LABEL):
            return self.labels.get(name.removesuffix(LABEL), "")
        if name == "icon" and name not in self.values:
            return "icon:" + self.sign()
        return self.shown.get(name) or show(self.values.get(name, ""))

    @property
    def type(self) -> str:
        return show(self.values.get("type", ""))

    @property
    def seed(self) -> str:
        return show(self.values.get("id", "")) or self.text("name")

    def sign(self) -> str:
        """The built-in icon that suits the card."""
        name, tags, text = (show(self.values.get(key, "")) for key in ("name", "tags", "text"))
        if self.has_varied_emblem:
            return fitting_icon(self.seed, name, tags, text)
        return icon_for(self.seed, name, tags)

    def fill_in(self, pattern: str) -> str:
        """Put values, with no markup or number format, in place of their names in braces."""
        if "{" not in pattern:
            return pattern
        unformatted = {"type", *self.shown}
        return PLACEHOLDER.sub(
            lambda match: (
                show(self.values.get(match[1], "")) if match[1] in unformatted else self.text(match[1])
            ),
            pattern,
        )

    def is_short(self, name: str) -> bool:
        """Whether a field suits a badge, where an icon takes the room of two letters."""
        text = self.text(name)
        return "\n" not in text and len(PLACEHOLDER.sub("xx", text)) <= LONGEST_BADGE

    def unshown(self, shown: frozenset[str]) -> list[str]:
        """The fields that have a value, but no layer of their own."""
        printed = (name for name in self.labels if name not in self.unprinted)
        return [name for name in printed if name not in shown and is_set(self.values.get(name))]


def type_color(game: Game, name: str) -> Color:
    """A type without a colour is given one."""
    if name not in game.card_types:
        return colors.nth(0)
    return colors.plain(game.card_types[name].color) or colors.assign_colors(tuple(game.card_types))[name]


def _flags(card: Card, game: Game) -> dict[str, str]:
    fields = () if game.words.is_english else card.fields.items()
    return {name: game.words.text(show(value)) for name, value in fields if isinstance(value, bool)}


def of_card(card: Card, game: Game, used: frozenset[str] = frozenset()) -> TemplateValues:
    """`used` has the names in its template.

    A translation is only shown. The template's conditions, colours and pictures go by the original.
    """
    kind, own = game.card_types.get(card.type), card.original or card
    values: dict[str, Value] = {
        "id": card.id,
        "name": own.name,
        "type": card.type,
        "text": own.text,
        "flavor": own.flavor,
        "art": card.art,
        "author": card.author,
        "tags": card.tags,
        "copies": card.copies,
        "game": game.untranslated.name,
        **card.fields,
    }
    # These are left out where they are not used, so that a new card doesn't have all the others redrawn.
    if not used.isdisjoint(_OF_A_SET) and (numbers := game.numbers.get(card.id.partition("~")[0])):
        values |= zip(_OF_A_SET, numbers, strict=True)
    if not used.isdisjoint(playing_cards.NAMES):
        values |= playing_cards.values_of(own, game)
    labels = {name: declared.label for name, declared in kind.fields.items()} if kind else {}
    color = colors.plain(show(values.get("color", ""))) or type_color(game, card.type)
    unprinted = tuple(name for name in labels if kind and kind.fields[name].show != "card")
    keywords = explained(card, game.keywords) if game.prints_reminders else ()
    words = {"name": card.name, "text": card.text, "flavor": card.flavor, "game": game.name}
    found = TemplateValues(
        values,
        color,
        card.place,
        card.name,
        kind.label if kind else "",
        labels,
        card.places,
        {**_flags(card, game), **card.shown, **(words if card.original else {})},
        unprinted,
        tuple(f"(**{each.name}:** {each.help})" for each in keywords if each.name != card.name),
        game.varied_emblems,
    )
    if "details" not in labels:
        # For conditions. In text, the name stands for those fields with their labels.
        values["details"] = tuple(
            name for name in card.fields if name not in unprinted and not found.is_short(name)
        )
    return found
