"""What deserves a second look at a pending card, though nothing is wrong with it."""

from collections.abc import Iterable, Mapping

from tts_export.balance.stats.against_cost import strays
from tts_export.model.card import Card, show
from tts_export.packs.duplicates import signatures
from tts_export.web.preview.contents import Json
from tts_export.web.preview.review.trial import Trial

Signature = tuple[str, object]
_ENDLESS = "∞"


def off_the_curve(trial: Trial) -> dict[str, list[str]]:
    """By id, each stat that is far from those of the live cards."""
    game, new = trial.plan.game, [*trial.cards.values()]
    live = [card for card in game.cards.values() if not card.pending]
    found: dict[str, list[str]] = {}
    for trend, card in strays(new, live, game, trial.plan.rules):
        among = (
            f"at {trend.cost_label} {show(card.cost)}" if trend.cost_label else f"for a {trend.type_label}"
        )
        usual = show(round(card.expected, 1))
        found.setdefault(card.id, []).append(
            f"{trend.label} is {show(card.value)}, but about {usual} is usual {among}."
        )
    endless = {(card.type, key) for card in live for key, value in card.fields.items() if value == _ENDLESS}
    for each in new:
        kind = game.card_types[each.type]
        for key, value in each.fields.items():
            if value == _ENDLESS and (each.type, key) not in endless:
                words = f"{kind.fields[key].label} is {_ENDLESS}, which no live {kind.label} has."
                found.setdefault(each.id, []).append(words)
    return found


def first_with_each(cards: Iterable[Card]) -> dict[Signature, list[Card]]:
    """Two cards for each signature are enough: a changed card must be compared with others than itself."""
    first: dict[Signature, list[Card]] = {}
    for card in cards:
        for signature in signatures(card):
            if len(having := first.setdefault(signature, [])) < 2:
                having.append(card)
    return first


def duplicates(
    waiting: Iterable[tuple[Card, list[Signature]]], live: Mapping[Signature, list[Card]]
) -> dict[str, list[Json]]:
    """By id, the live cards, and those earlier in the queue, that a card is like."""
    earlier: dict[Signature, Card] = {}
    found: dict[str, dict[str, Json]] = {}
    for card, own in waiting:
        for signature in own:
            like = (*live.get(signature, ()), earlier.setdefault(signature, card))
            if other := next((each for each in like if each.id != card.id), None):
                about = {"id": other.id, "name": other.name, "author": other.author, "pending": other.pending}
                found.setdefault(card.id, {}).setdefault(other.id, about | {"same": []})["same"].append(
                    signature[0]
                )
    return {id: [*others.values()] for id, others in found.items()}
