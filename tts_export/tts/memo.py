"""The identity that each card carries in its Memo, which TTS saves and never uses."""

from collections import Counter
from collections.abc import Iterable, Mapping

from tts_export.model.card import Card
from tts_export.model.game import Deck

MEMO_VERSION = 1


def memo_prefix(slug: str) -> str:
    return f"tts-export:{MEMO_VERSION}:{slug}:"


def memo(slug: str, card_id: str, instance: int) -> str:
    return f"{memo_prefix(slug)}{card_id}~{instance}"


def number_cards(piles: Mapping[str, Deck]) -> dict[str, list[tuple[Card, int]]]:
    """Give every copy in every pile its instance number, counted from 1 for each card id."""
    seen: Counter[str] = Counter()

    def copies(deck: Deck) -> Iterable[tuple[Card, int]]:
        for card in deck.cards:
            for _ in range(card.copies):
                seen[card.id] += 1
                yield card, seen[card.id]

    return {key: list(copies(deck)) for key, deck in piles.items()}
