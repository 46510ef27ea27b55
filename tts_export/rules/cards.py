"""What the engine knows of each card: its fields, its effects, and when to remind players of its text."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from tts_export.model import markup
from tts_export.model.card import Card
from tts_export.model.game import Game
from tts_export.model.glossary import explained
from tts_export.rules.effects import by_moment, compile_effects
from tts_export.rules.phrases.cards import CardPhrases
from tts_export.rules.phrases.declare import declare_phrases
from tts_export.rules.printed import printed_facts
from tts_export.rules.program import CompiledCard, CompiledPhase, all_actions
from tts_export.rules.scope import Scope
from tts_export.rules.sections import REMIND_KEYS
from tts_export.source.node import Node


def _says_none(effects: Node | None) -> bool:
    """Whether they are `[]`, which says that the card's text needs no reminder."""
    return effects is not None and effects.value == []


def _reminders(rules: Mapping[str, Node], scope: Scope) -> list[str] | None:
    if "remind" not in rules:
        return None
    return REMIND_KEYS.compile(Node(dict(rules), rules["remind"].place), "", scope)["remind"]


def compile_cards(phases: list[CompiledPhase], scope: Scope) -> dict[str, CompiledCard]:
    compiled = card_compiler(phases, scope)
    return {card.id: compiled(card, order) for order, card in enumerate(scope.names.game.cards.values(), 1)}


def card_compiler(phases: list[CompiledPhase], scope: Scope) -> Callable[[Card, int], CompiledCard]:
    """A function that gives what the engine knows of a card, which has some place in the cards' order."""
    game, kinds = scope.names.game, {action["kind"] for action in all_actions(phases)}
    # When text is reminded of, unless its type or a keyword says.
    usual_event = "buy" if "buy" in kinds and "play" not in kinds else "play"
    of_type = {name: _reminders(kind.rules, scope.about(name)) for name, kind in game.card_types.items()}
    of_keyword = {
        name: events
        for name, keyword in game.keywords.items()
        if (events := _reminders(keyword.rules, scope.about(name)))
    }

    declared = declare_phrases(replace(scope, path=""))
    phrases = CardPhrases(declared, usual_event, of_keyword) if declared else None
    pack_decks = {card.id: deck.name for deck in game.decks.values() for card in deck.cards if card.pack}

    def face(card: Card, order: int) -> CompiledCard:
        compiled = printed_facts(card, order)
        inner = scope.inside(card.id).about(card.name)
        if card.effects and card.effects.value:
            compile_effects(by_moment(card.effects, inner, "on_play"), compiled, inner)
        elif card.text and not _says_none(card.effects):
            found = markup.keywords_in(card.text, game.keywords, card.name) if of_keyword else ()
            events = [event for word, listed in of_keyword.items() if word in found for event in listed]
            usual = of_type.get(card.type)
            compiled["remind"] = dict.fromkeys(events or ([usual_event] if usual is None else usual), True)
            if phrases:
                phrases.apply(card, compiled, usual, inner)
        if card.id in pack_decks:
            compiled["deck"] = pack_decks[card.id]
        if card.text:
            compiled["text"] = " ".join(markup.plain(card.text).split())
        if keywords := explained(card, game.keywords):
            compiled["keywords"] = [keyword.name for keyword in keywords]
        return {**compiled, "reverse": face(card.reverse, order)} if card.reverse else compiled

    return face


def compile_glossary(game: Game) -> dict[str, str]:
    return {name: markup.plain(keyword.help) for name, keyword in game.keywords.items() if keyword.help}
