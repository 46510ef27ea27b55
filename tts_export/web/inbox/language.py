"""The game as the inbox shows it in one of its translations. A card is still kept in the game's own."""

from dataclasses import replace

from tts_export.model.card import Card
from tts_export.model.game import Game
from tts_export.rules.compile import compile_rules
from tts_export.support.problems import Problems
from tts_export.translation.api import chosen_language, translated, warn_of_english
from tts_export.translation.cards import CardTranslator, by_own_name
from tts_export.translation.message import Message, Wording


def shown_in(game: Game, language: str, problems: Problems) -> Game:
    """Raises ArgumentError if the game has no such language."""
    if language and (code := chosen_language(game, language)) != game.language:
        shown = translated(game, compile_rules(game, Problems()), "", code, problems).game
        # A viewer's text has the keywords as the rules know them.
        game = replace(shown, keywords=by_own_name(shown.keywords) | dict(shown.keywords))
    warn_of_english(game, "inbox", problems)
    return game


def as_shown(face: Card, game: Game, shown: Game) -> Card:
    """With its choices and tags translated. What its author typed stays."""

    def lookup(message: Message) -> Wording | None:
        text = None if message.context.startswith("card ") else shown.words.texts.get(message.source)
        return Wording((text,), face.place) if text else None

    if not shown.translation:
        return face
    return CardTranslator(game, shown.translated_to, shown.keywords, lookup).card(face)
