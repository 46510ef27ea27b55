"""Flag the cards that are probably copies of another."""

from collections.abc import Iterator, Sequence

from tts_export.model.card import Card
from tts_export.model.game import Game
from tts_export.packs.mapping import words
from tts_export.packs.merge import Merged

_FEWEST_DISTINCTIVE_WORDS = 8  # Many cards say "Draw a card."


def signatures(card: Card) -> Iterator[tuple[str, object]]:
    """What a copy of this card would have in common with it, each under its name."""
    text = words(card.text)
    yield "name", words(card.name).replace(" ", "").removeprefix("the") or card.name
    if text:
        stats = (
            () if text.count(" ") >= _FEWEST_DISTINCTIVE_WORDS else (card.type, *sorted(card.fields.items()))
        )
        yield "text", (text, stats)
    if (picture := card.image or card.art).startswith("art/") and card.pack:
        yield "picture", picture


def find_duplicates(merged: Sequence[Merged], game: Game, pack: str) -> Iterator[tuple[Merged, str, str]]:
    """Each new or changed card that is like an earlier one, with that one's id and what they share."""
    fresh = {f"{pack}/{each.id}": each for each in merged if each.outcome in ("added", "updated")}
    first: dict[tuple[str, object], str] = {}
    for card in game.cards.values():
        for signature in signatures(card) if card.id not in fresh else ():
            first.setdefault(signature, card.id)
    for id, each in fresh.items():
        shared: dict[str, list[str]] = {}
        for signature in signatures(each.submission.card) if each.submission.card else ():
            if (other := first.setdefault(signature, id)) != id:
                shared.setdefault(other, []).append(signature[0])
        for other, what in shared.items():
            yield each, other, " and ".join(what)
