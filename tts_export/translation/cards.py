"""The words on a game's cards: their own, and those of their types, fields and keywords."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from tts_export.model import markup
from tts_export.model.card import Card, CardType, Field, Value, show
from tts_export.model.game import Game, Keyword
from tts_export.model.languages import PICTURE_KEYS, WORD_KEYS, in_language
from tts_export.model.quotes import BRACES
from tts_export.support.picture_files import ENDINGS
from tts_export.support.problems import Place
from tts_export.translation.message import Lookup, Message, Wording, has_words, line_of, text_of

GAME_FILE = Place("game.yaml")
_NOT_WORDS = re.compile(r"#[0-9A-Fa-f]{3,8}|icon:\S+|https?://\S+")
_ROLES = {"name": "name", "text": "rules text", "flavor": "flavour text"}
_KEYWORD = (
    "A keyword, which stands out in the cards' text. If it has other forms there, add them: "
    '"Verschrotten | verschrotte".'
)


def translate_types(game: Game, lookup: Lookup) -> dict[str, CardType]:
    def field(it: Field, place: Place) -> Field:
        message = Message("field", it.label, "The label of a value on a card.", place, it.name)
        return replace(it, label=line_of(message, lookup))

    return {
        name: replace(
            kind,
            label=line_of(Message("type", kind.label, "A type of card.", kind.place, name), lookup),
            fields={key: field(each, kind.place) for key, each in kind.fields.items()},
        )
        for name, kind in game.card_types.items()
    }


def translate_keywords(game: Game, lookup: Lookup) -> dict[str, Keyword]:
    """By each of their forms, the first of which is their name."""
    keywords: dict[str, Keyword] = {}
    for name, keyword in game.keywords.items():
        typed = line_of(Message("keyword", name, _KEYWORD, GAME_FILE, name), lookup)
        forms = [form.strip() for form in typed.split("|") if form.strip()] if typed != name else []
        about = Message(
            f"keyword {name} help", keyword.help, f"What the keyword {name} does.", GAME_FILE, name
        )
        translated = replace(keyword, name=(forms or [name])[0], help=text_of(about, lookup), original=name)
        # If another keyword has its only form, it is kept under one that no text has.
        free = [form for form in forms or [name] if form not in keywords]
        keywords |= dict.fromkeys(free or [f"{translated.name} ({name})"], translated)
    return keywords


def form_messages(game: Game) -> Iterator[Message]:
    """What only the inbox's form shows: its help, and the choices that no card has yet."""
    if not game.submissions:
        return
    listed, note = game.submissions.get("types"), "Help for a viewer who makes a card in the inbox."
    fields = [field for kind in game.card_types.values() for field in kind.fields.values()]
    helps = [
        *(listed.values() if isinstance(listed, dict) else ()),
        *(it.schema.get("description") for it in fields),
    ]
    for text in filter(None, helps):
        yield Message("text", text, note, GAME_FILE, is_optional=True)
    for field in fields:
        for choice in field.schema.get("items", field.schema).get("enum", ()):
            if isinstance(choice, str) and _is_words(field.name, choice) and choice not in game.keywords:
                about = f"A card's {field.label}."
                yield Message(f"value {field.name}", choice, about, GAME_FILE, choice, is_optional=True)


def by_own_name(keywords: Mapping[str, Keyword]) -> dict[str, Keyword]:
    return {keyword.original: keyword for keyword in keywords.values()}


class CardTranslator:
    """The quotes in a translation, such as {card.cost}, are left for the caller to fill in."""

    def __init__(self, game: Game, language: str, keywords: Mapping[str, Keyword], lookup: Lookup) -> None:
        self._game, self._language, self._lookup = game, language, lookup
        self._keywords = {
            spelling.casefold(): keyword.name
            for name, keyword in by_own_name(keywords).items()
            for spelling in (*keyword.also, name)
        }

    def card(self, card: Card) -> Card:
        fields = self._game.card_types[card.type].fields
        own = {key: wording for key in (*WORD_KEYS, *card.fields) if (wording := self._own(card, key))}
        shown = {key: wording.text for key, wording in own.items() if key in card.fields}
        for key, value in card.fields.items():
            if key not in own and _is_shared(fields[key]):
                shown |= self._shared(card, key, value, f"value {key}", f"A card's {fields[key].label}.")
        shown |= self._shared(card, "tags", card.tags, "tag", "A tag, which a card's tooltip lists.")
        keys = {key: in_language(key, self._language) for key in PICTURE_KEYS if key not in fields}
        pictures = {key: typed for key, typed in keys.items() if typed in card.translations}
        swapped = {key: own[key].text for key in WORD_KEYS if key in own}
        swapped |= {key: card.translations[typed] for key, typed in pictures.items()}
        places = {key: wording.place for key, wording in own.items()}
        places |= {key: card.place_of(typed) for key, typed in pictures.items()}
        return replace(
            card,
            name=" ".join(swapped.pop("name", card.name).split()),
            face=None if "image" in swapped else card.face,
            shown={**card.shown, **shown},
            places={**card.places, **places},
            reverse=card.reverse and self.card(card.reverse),
            original=card,
            **swapped,  # type: ignore[arg-type]
        )

    def _own(self, card: Card, key: str) -> Wording | None:
        """The translation of a text that is this card's alone."""
        field = self._game.card_types[card.type].fields.get(key)
        source = card.typed.get(key) or show(card.fields[key] if field else getattr(card, key))
        typed = in_language(key, self._language)
        text = card.translations.get(typed)
        column = Wording((text,), card.place_of(typed)) if text else None
        is_words = _is_words(key, source) and not (field and (field.kind != "string" or _is_shared(field)))
        if not source or not (column or is_words):
            return column
        note = "\n".join(self._notes(card, key, field, source))
        message = Message(f"card {card.id} {key}", source, note, card.place_of(key), card.name, column=column)
        return self._lookup(message)

    def _notes(self, card: Card, key: str, field: Field | None, source: str) -> Iterator[str]:
        kind = self._game.card_types[card.type]
        numbers = [f"{kind.fields[name].label} {it}" for name, it in card.fields.items() if type(it) is int]
        about = ", ".join([kind.label, *numbers])
        yield f"The {field.label if field else _ROLES[key]} of the card {card.name} ({about})."
        if key == "name" and card.text:
            yield f"It says: {' '.join(card.text.split())}"
        if kept := dict.fromkeys(found[0] for found in BRACES.finditer(source)):
            yield f"Keep as they are: {' '.join(kept)}"
        if key == "text" and (keywords := markup.keywords_in(card.text, self._game.keywords, card.name)):
            yield f"Keywords: {', '.join(keywords)}"

    def _shared(self, card: Card, key: str, value: Value, context: str, note: str) -> dict[str, str]:
        """A value, or a list of them, that many cards may have. Each is translated once."""

        def item(text: str) -> str:
            if key != "tags" and text.casefold() in self._keywords:
                return self._keywords[text.casefold()]
            message = Message(context, text, note, card.place_of(key), text)
            return line_of(message, self._lookup) if _is_words(key, text) else text

        items = value if isinstance(value, tuple) else (value,)
        translated = tuple(item(each) if isinstance(each, str) else each for each in items)
        return {key: show(translated)} if translated != items else {}


def _is_shared(field: Field) -> bool:
    return field.kind == "array" or "enum" in field.schema


def _is_words(key: str, text: str) -> bool:
    """A field may as well hold a colour, or name a picture."""
    is_other = key == "color" or _NOT_WORDS.fullmatch(text) or text.lower().endswith(ENDINGS)
    return has_words(text) and not is_other
