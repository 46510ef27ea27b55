"""Compare the copies of a card that a save has with those that the game has."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tts_export.model.card import Card
from tts_export.tts.tree import Thing
from tts_export.tts.values import text
from tts_export.update.homes import Homes
from tts_export.update.matching import Copy


class Differences(NamedTuple):
    """`missing` has a spot's key for each copy that it lacks, and `spare` the copies that are too many."""

    missing: list[str]
    spare: list[Copy]


def count_differences(card: Card, homes: Homes, piles: Mapping[str, Thing]) -> Differences:
    """`piles` are those that lie on the decks' spots, by the spots' keys."""
    copies = [copy for copy in homes.copies[card.id] if not copy.thing.is_in_infinite_bag]
    spots = homes.spots_of(card.id)
    is_endless = bool(homes.copies[card.id]) and not copies
    # A pack's bag has one set for each deck, but once it is dealt out, each seat may have one.
    is_per_seat = any(homes.spots[key].seat for key in spots)
    is_dealt_out = card.pack and is_per_seat and not all(is_in_pack_bag(copy.thing) for copy in copies)
    differences = Differences([], [])
    if is_endless or is_dealt_out or not spots:
        return differences
    if card.pack:
        spots = list({homes.spots[key].deck: key for key in spots}.values())
    wanted = {key: homes.wanted(card.id, key) for key in spots}
    # A card in a pack's bag and its duplicates in play have one number, and count once.
    in_bag = {copy.instance: copy for copy in copies if is_in_pack_bag(copy.thing)}
    counted = [copy for copy in copies if in_bag.get(copy.instance, copy) is copy]
    for key, held in _by_spot(counted, wanted, homes, piles).items():
        differences.missing.extend([key] * (wanted[key] - len(held)))
        differences.spare.extend(_most_needed_first(held, piles.get(key))[wanted[key] :])
    going = {copy.instance for copy in differences.spare if in_bag.get(copy.instance) is copy}
    differences.spare.extend(copy for copy in copies if copy.instance in going and copy not in counted)
    return differences


def is_in_pack_bag(thing: Thing) -> bool:
    owner = thing.deck.owner if thing.deck else thing.owner
    return owner is not None and ":pack:" in text(owner.data, "Memo")


def _by_spot(
    copies: Sequence[Copy], wanted: Mapping[str, int], homes: Homes, piles: Mapping[str, Thing]
) -> dict[str, list[Copy]]:
    """A copy counts for its home, or else for the pile that it is in, or else where most are lacking."""
    held: dict[str, list[Copy]] = {key: [] for key in wanted}
    without_home = []
    for copy in copies:
        if home := homes.of(copy):
            held[home].append(copy)
        else:
            without_home.append(copy)
    # Those that are in a deck's pile choose first.
    for copy in sorted(without_home, key=lambda copy: copy.thing.deck not in piles.values()):
        lies_on = [key for key in wanted if copy.thing.deck and piles.get(key) is copy.thing.deck]
        emptiest = min(wanted, key=lambda key: (len(held[key]) - wanted[key], key not in lies_on))
        held[next((key for key in lies_on if len(held[key]) < wanted[key]), emptiest)].append(copy)
    return held


def _most_needed_first(copies: Sequence[Copy], pile: Thing | None) -> list[Copy]:
    """What someone holds or has played comes first, and what is still in its deck's pile comes last."""

    def rank(copy: Copy) -> tuple[bool, bool, int]:
        is_put_away = copy.thing.link != "ObjectStates"
        return is_put_away, copy.thing.deck is pile, copy.instance

    return sorted(copies, key=rank)
