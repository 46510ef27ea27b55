"""The one walk through all of a game's words, which lists them or puts their translations in."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from tts_export.model import markup
from tts_export.model.card import Card, faces
from tts_export.model.game import Game, Translation
from tts_export.model.languages import FOLDER
from tts_export.model.quotes import Quoter
from tts_export.render import icons
from tts_export.render.files import Files
from tts_export.rules.compiled import Rules
from tts_export.rules.printed import PrintedExpressions
from tts_export.source.text_file import read_text
from tts_export.support.problems import Place, Problems
from tts_export.translation.cards import (
    GAME_FILE,
    CardTranslator,
    by_own_name,
    form_messages,
    translate_keywords,
    translate_types,
)
from tts_export.translation.message import Key, Lookup, Message, Wording, has_words, line_of, text_of
from tts_export.translation.rules import rule_messages
from tts_export.translation.table import (
    RULEBOOK,
    translate_component,
    translate_rulebook,
    translate_templates,
)
from tts_export.words import Words

# Of two messages with one source, the engine gets the one whose context comes later here.
_FOR_THE_ENGINE = ("icon", "tag", "value", "type", "field", "keyword", "text", "label")
_SENTENCE_END = re.compile(r"(?<=[.!?\u061f])\s+|(?<=[\u3002\uff01\uff1f])(?=.)")


class Translated(NamedTuple):
    game: Game
    rulebook: str


def messages_of(game: Game, rules: Rules, rulebook: str, language: str) -> dict[Key, Message]:
    """In the order in which a translator should meet them: the terms before the cards that use them."""
    found: dict[Key, Message] = {}

    def note(message: Message) -> None:
        first = found.setdefault(message.key, message)
        if message.note not in first.note and first.note.count("\n") < 2:
            found[message.key] = replace(first, note=f"{first.note}\n{message.note}")

    _with_translations(game, rules, rulebook, language, note, Problems())
    return found


def translate_game(
    game: Game, rules: Rules, rulebook: str, words: Words, lookup: Lookup, problems: Problems
) -> Translated:
    """`words` has the language, and our own words in it."""
    used: list[tuple[Message, Wording]] = []

    def noting(message: Message) -> Wording | None:
        if wording := lookup(message):
            used.append((message, wording))
        return wording

    shown, rulebook = _with_translations(game, rules, rulebook, words.language, noting, problems)
    quoter = Quoter(game, PrintedExpressions(game))
    cards = {id: quoter.filled(card, problems) for id, card in shown.cards.items()}

    def same(listed: Iterable[Card]) -> tuple[Card, ...]:
        return tuple(_with_copies(cards[card.id], card) for card in listed)

    decks = {
        name: replace(deck, cards=same(deck.cards), lists={key: same(it) for key, it in deck.lists.items()})
        for name, deck in shown.decks.items()
    }
    keywords = dict(shown.keywords)
    if any(
        face.original and face.text and face.text == face.original.text for face in _faces(cards.values())
    ):
        keywords = by_own_name(keywords) | keywords  # So that they stand out in an untranslated text too.
    shown = replace(shown, cards=cards, decks=decks, keywords=keywords)
    return Translated(replace(shown, words=_for_the_engine(words, used, game, shown, rules)), rulebook)


def _with_translations(
    game: Game, rules: Rules, rulebook: str, language: str, lookup: Lookup, problems: Problems
) -> Translated:
    def label(text: str, note: str, place: Place) -> str:
        return line_of(Message("label", text, note, place, text), lookup)

    note = "The game's name. Left blank, it stays as it is."
    name = line_of(Message("game name", game.name, note, GAME_FILE, is_optional=True), lookup)
    about = text_of(Message("game description", game.description, "What the game is.", GAME_FILE), lookup)
    types, keywords = translate_types(game, lookup), translate_keywords(game, lookup)
    decks = {
        key: replace(deck, label=label(deck.label, "A deck of cards.", deck.place))
        for key, deck in game.decks.items()
    }
    for deck in game.decks.values():
        for key in deck.lists:
            label(key, f"A ready-made list for {deck.label}.", deck.place)
    packs = {
        key: replace(pack, label=label(pack.label, "A pack of cards.", GAME_FILE))
        for key, pack in game.packs.items()
    }
    title, note = game.table.title, "The title on the middle mat."
    table = replace(game.table, title=name if title == game.name else label(title, note, game.table.place))
    components = {key: translate_component(each, lookup) for key, each in game.components.items()}
    for message in (*_icon_messages(game), *rule_messages(rules)):
        if has_words(message.source):
            lookup(message)
    translation = Translation(language, game.for_one_card(), translate_templates(game, lookup))
    translator = CardTranslator(game, language, keywords, lookup)
    shown = replace(
        game,
        name=name,
        description=about,
        card_types=types,
        keywords=keywords,
        decks=decks,
        packs=packs,
        table=table,
        components=components,
        cards={id: translator.card(card) for id, card in game.cards.items()},
        translation=translation,
    )
    for message in form_messages(game):
        lookup(message)
    if own := Files(game.root).find(f"{FOLDER}/{language}/{RULEBOOK}"):
        return Translated(shown, read_text(own, own.relative_to(game.root).as_posix(), problems) or "")
    return Translated(shown, translate_rulebook(rulebook, lookup))


def _icon_messages(game: Game) -> Iterator[Message]:
    known = icons.names(game)
    texts = (face.text for face in _faces(game.cards.values()) if "{" in face.text)
    for name in dict.fromkeys(span.icon for text in texts for span in markup.parse(text, (), known)):
        yield Message("icon", name, "What a tooltip, which has no pictures, calls an icon.", GAME_FILE, name)


def _faces(cards: Iterable[Card]) -> Iterator[Card]:
    return (face for card in cards for face in faces(card))


def _with_copies(translated: Card, in_deck: Card) -> Card:
    """A deck may give a card a count of its own."""
    if translated.copies == in_deck.copies:
        return translated
    return replace(translated, copies=in_deck.copies, original=in_deck)


def _for_the_engine(
    words: Words, used: list[tuple[Message, Wording]], game: Game, shown: Game, rules: Rules
) -> Words:
    """The engine looks each text up by its original, in the form that the program has."""
    kinds = [(message.context.partition(" ")[0], message, wording) for message, wording in used]
    texts = {
        message.source: wording.text
        for wanted in _FOR_THE_ENGINE
        for kind, message, wording in kinds
        if kind == wanted
    }
    labels = {message.source for kind, message, _ in kinds if kind in ("label", "text")}
    for name, keyword in by_own_name(shown.keywords).items():
        texts |= {} if name in labels else {name: keyword.name}
        texts[markup.plain(game.keywords[name].help)] = markup.plain(keyword.help)
    pairs = [(face.original, face) for face in _faces(shown.cards.values()) if face.original]
    texts |= {_plain(old.text): _plain(new.text) for old, new in pairs if old.text != new.text}
    texts |= _reminders(rules, shown)
    return replace(
        words,
        texts={old: new for old, new in {game.name: shown.name, **texts}.items() if old},
        actions={message.source: wording.text for kind, message, wording in kinds if kind == "action"},
        card_names={old.name: new.name for old, new in pairs if old.name != new.name},
        plurals={message.plural: wording.forms for _, message, wording in kinds if message.plural},
    )


def _plain(text: str) -> str:
    return " ".join(markup.plain(text).split())


def _reminders(rules: Rules, shown: Game) -> Iterator[tuple[str, str]]:
    """Phrases leave some of a card's sentences as a reminder. Its translation has the same ones, or all."""
    if not rules.program:
        return
    for id, compiled in rules.program["cards"].items():
        for side, face in zip((compiled, compiled.get("reverse")), faces(shown.cards[id]), strict=False):
            if not side or not face.original or face.text == face.original.text:
                continue
            old, new = (_SENTENCE_END.split(_plain(each.text)) for each in (face.original, face))
            blocks = (rules.program["blocks"].get(name, []) for name in side.get("effects", {}).values())
            for step in (step for block in blocks for step in block if step["op"] == "remind"):
                if isinstance(text := step["args"].get("text"), str):
                    kept = [at for at, sentence in enumerate(old) if sentence in _plain(text)]
                    is_aligned = len(old) == len(new) and " ".join(old[at] for at in kept) == _plain(text)
                    yield text, " ".join([new[at] for at in kept] if is_aligned else new)
