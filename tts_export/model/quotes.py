"""Text that quotes its own card, as in "Deal {card.damage} damage", is filled in when the game is read."""

import re
from dataclasses import replace
from functools import partial

from tts_export.model.card import Card, show
from tts_export.model.card_expressions import CardExpressions
from tts_export.model.game import Game
from tts_export.model.names import IN_NAME
from tts_export.support.problems import Problems, unknown

BRACES = re.compile(r"\{([^{}]+)\}")
_FIELD = re.compile(rf"\s*card\.({IN_NAME}+)\s*")


class Quoter:
    """What can't be filled in prints as typed, with a warning, like any other unknown name in braces."""

    def __init__(self, game: Game, expressions: CardExpressions) -> None:
        self._types = game.card_types
        self._expressions = expressions

    def filled(self, card: Card, problems: Problems) -> Card:
        def text(key: str, typed: str) -> str:
            return BRACES.sub(partial(self._quote, card, key, problems), typed)

        # A translated card's fields stay as they are, and their translations are in `shown`.
        fields = card.shown if card.original else card.fields
        texts = {"text": card.text, "flavor": card.flavor, **fields}
        found = {key: text(key, it) for key, it in texts.items() if isinstance(it, str) and "{" in it}
        reverse = card.reverse and self.filled(card.reverse, problems)
        if reverse is card.reverse and all(texts[key] == it for key, it in found.items()):
            return card
        typed = {key: str(texts[key]) for key, it in found.items() if it != texts[key]}
        words, flavor = found.pop("text", card.text), found.pop("flavor", card.flavor)
        card = replace(card, text=words, flavor=flavor, reverse=reverse, typed=typed)
        if card.original:
            return replace(card, shown={**card.shown, **found})
        return replace(card, fields={**card.fields, **found})

    def _quote(self, card: Card, key: str, problems: Problems, match: re.Match[str]) -> str:
        declared = self._types[card.type].fields
        field = named[1] if (named := _FIELD.fullmatch(match[1])) else ""
        if field == "name" or field in card.fields:
            return card.name if field == "name" else card.shown.get(field) or show(card.fields[field])
        if field in declared:
            fault = f"this card has no {field}; give it one"
        elif not self._expressions.is_meant(match[1]):
            return match[0]
        elif card.pack:  # Strangers' text is never run.
            fault = unknown("field", field, declared) if field else "a pack's card can quote only a field"
        elif isinstance(compiled := self._expressions.compile(match[1]), str):
            fault = compiled
        else:
            return show(compiled.of(card.original or card, card.place_of(key), problems))
        problems.warning(card.place_of(key), f"{match[0]} prints as typed: {fault}", card.name)
        return match[0]
