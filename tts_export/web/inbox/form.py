"""The questions that a game asks of viewers, worked out from its types and from what its own cards have."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from tts_export.model import markup
from tts_export.model.card import Card, CardType, Field, show
from tts_export.model.game import Game
from tts_export.packs.picture_keys import PictureKeys
from tts_export.packs.screening import bounds
from tts_export.packs.validation import in_no_deck
from tts_export.packs.values import choices_of, open_types
from tts_export.render.marks import ArtMark, GroupMark, Mark
from tts_export.render.painter import Painter
from tts_export.rules.phrases.words import OTHER_PHRASE
from tts_export.source.grid import fold
from tts_export.source.node import Node, entries
from tts_export.support.problems import Place, Problems
from tts_export.web.inbox import limits

Json = dict[str, Any]
# A field that fewer of a type's cards have is folded away.
_USUAL_SHARE = 0.2
_MOST_SUGGESTIONS = 100


@dataclass(frozen=True)
class Question:
    """The page has its own words for the keys that every card has, so those have no `label`."""

    key: str
    kind: str  # A field's kind, or "text", "choice" or "picture".
    label: str = ""
    help: str = ""
    required: bool = False
    usual: bool = True
    choices: Sequence[str] = ()
    open: bool = True  # Whether an answer may be something other than one of the choices.
    least: float | None = None
    most: float | None = None
    default: str = ""
    aspect: float = 1.0  # The shape of a picture.

    @property
    def longest(self) -> int:
        is_long = self.kind == "text" or (self.kind == "string" and self.label)
        return limits.TEXT_CHARACTERS if is_long else limits.NAME_CHARACTERS


@dataclass(frozen=True)
class Form:
    questions: dict[str, dict[str, Question]]  # By type and key.
    second_face: bool
    page: Json = field(repr=False)


def make_form(game: Game, painter: Painter, shown: Game | None = None) -> Form:
    """`game` has none of the packs' cards. `shown` is the same in the page's language."""
    shown = shown or game
    text = shown.words.text
    pictures, kinds = PictureKeys(game), open_types(game)
    questions = {
        name: {each.key: each for each in _questions(kind, game, pictures, painter)}
        for name, kind in kinds.items()
    }
    listed = game.submissions.get("types")
    helps = {fold(name): words for name, words in listed.items()} if isinstance(listed, dict) else {}
    second_face = game.submissions.get("second_face", True)
    icons = Counter(name for card in game.cards.values() for name in markup.icon_names(card.text))
    declared = [name for name, asset in game.icons.items() if not asset.source.lower().endswith(".json")]
    page = {
        "name": shown.name,
        "description": markup.plain(shown.description),
        "types": [
            {
                "name": name,
                "label": shown.card_types[name].label,
                "help": text(helps.get(fold(name)) or helps.get(fold(kind.label), "")),
                "questions": [
                    _for_page(each, shown.card_types[name], text) for each in questions[name].values()
                ],
            }
            for name, kind in kinds.items()
        ],
        "secondFace": second_face,
        "keywords": {name: markup.plain(shown.keywords[name].help) for name in game.keywords},
        "isTranslated": bool(shown.translation),
        "translations": _translations(questions, game, shown),
        "icons": list(dict.fromkeys([*declared, *icons]))[:_MOST_SUGGESTIONS],
        "phrases": list(_phrases(game)),
    }
    return Form(questions, second_face, page)


def _for_page(question: Question, kind: CardType, text: Callable[[str], str]) -> Json:
    label = question.label and kind.fields[question.key].label
    return vars(question) | {"label": label, "help": text(question.help), "longest": question.longest}


def _translations(questions: dict[str, dict[str, Question]], game: Game, shown: Game) -> dict[str, str]:
    """What the page shows for each choice and keyword. It sends the game's own word."""
    choices = (choice for asked in questions.values() for each in asked.values() for choice in each.choices)
    words = {choice: shown.words.texts.get(choice) or shown.words.card(choice) for choice in choices}
    words |= {name: shown.keywords[name].name for name in game.keywords}
    return {own: word for own, word in words.items() if word != own}


def _questions(kind: CardType, game: Game, pictures: PictureKeys, painter: Painter) -> Iterator[Question]:
    own = [card for card in game.cards.values() if card.type == kind.name]
    keys = pictures.of(kind.name)
    sample = _sample(kind, own, [key for key in keys if key in kind.fields])
    shapes = _shapes(painter.marks(sample, Problems()))
    yield Question("name", "string", required=True)
    if "art" in shapes or "art" in kind.required:
        yield Question("art", "picture", required="art" in kind.required, aspect=shapes.get("art", 1))
    for name, declared in kind.fields.items():
        having = sum(name in card.places for card in own)
        question = _of_field(declared, game, own)
        question = replace(question, kind="picture", choices=()) if name in keys else question
        is_usual = name in kind.required or name in keys or having >= _USUAL_SHARE * len(own)
        yield replace(question, required=name in kind.required, usual=is_usual, aspect=shapes.get(name, 1))
    yield Question("text", "text", required="text" in kind.required)
    yield Question("flavor", "text", required="flavor" in kind.required)
    # Tags are for the designer, unless a card needs one to get into a deck.
    tags = list(dict.fromkeys(tag for card in own for tag in card.tags))[:_MOST_SUGGESTIONS]
    if "tags" in kind.required or (tags and in_no_deck({sample.id: sample}, game)):
        yield Question("tags", "array", required=True, choices=tags, open=not tags)
    if "image" not in kind.fields and game.submissions.get("finished_picture", True):
        format = painter.format(sample)
        aspect = format.height / format.width if format.sideways else format.width / format.height
        needed = "image" in kind.required
        is_usual = needed or 2 * sum(bool(card.image or card.face) for card in own) > len(own)
        yield Question("image", "picture", required=needed, usual=is_usual, aspect=aspect)
    yield Question("author", "string", required=True)


def _sample(kind: CardType, own: Sequence[Card], picture_fields: Sequence[str]) -> Card:
    """A card whose pictures each have a place of their own, by which their boxes can be found."""
    fields = {**(own[0].fields if own else {}), **dict.fromkeys(picture_fields, "icon:star")}
    places = {key: Place("sample", tab=key) for key in ("art", *picture_fields)}
    return Card(
        "~sample", "Sample", kind.name, Place("sample"), art="icon:star", fields=fields, places=places
    )


def _shapes(marks: Sequence[Mark]) -> dict[str, float]:
    shapes: dict[str, float] = {}
    for mark in reversed(marks):
        if isinstance(mark, GroupMark):
            shapes |= _shapes(mark.marks)
        elif isinstance(mark, ArtMark) and mark.place and mark.box.width and mark.box.height:
            shapes[mark.place.tab] = mark.box.width / mark.box.height
    return shapes


def _of_field(declared: Field, game: Game, own: Sequence[Card]) -> Question:
    schema, kind, choices = declared.schema, declared.kind, choices_of(declared, game)
    is_fixed = "enum" in schema.get("items", schema)
    if is_fixed and kind not in ("array", "boolean"):
        kind = "choice"
    elif kind == "string":  # What several cards share is a word of the game's, and no one card's.
        used = Counter(show(card.fields[declared.name]) for card in own if declared.name in card.fields)
        choices = [word for word, times in used.most_common() if times > 1]
    least, most = bounds(declared, game)
    return Question(
        declared.name,
        kind,
        declared.label,
        schema.get("description", ""),
        choices=choices if is_fixed else choices[:_MOST_SUGGESTIONS],
        open=not is_fixed,
        least=least,
        most=most,
        default=show(tuple(it) if isinstance(it := schema.get("default", ""), list) else it),
    )


def _phrases(game: Game) -> Iterator[Json]:
    """Each as its words and its blanks. Of those that hold another phrase, only the lead-ins are offered."""
    placeholders = {
        name.casefold(): node for name, node in entries(game.sections.get("placeholders")).items()
    }
    for text in entries(game.sections.get("phrases")):
        start = text.rstrip().removesuffix(OTHER_PHRASE)
        if OTHER_PHRASE not in start:
            parts = [_part(words, placeholders) for words in re.split(r"(\{\w+\})", start) if words]
            yield {"leadIn": start != text.rstrip(), "parts": parts}


def _part(words: str, placeholders: dict[str, Node]) -> str | Json:
    name = words[1:-1].casefold() if re.fullmatch(r"\{\w+\}", words) else ""
    if name not in placeholders:
        return {"least": 0, "most": None} if len(name) == 1 and name.isalpha() else words
    declared = placeholders[name].value
    if isinstance(declared, list | dict):
        return {"choices": list(declared) if isinstance(declared, dict) else [it.value for it in declared]}
    ends = [int(digits) for digits in re.findall(r"[0-9]{1,9}", declared or "")] or [0]
    return {"least": ends[0], "most": ends[-1]}
