"""See that a scripted save has the bag of each endless deck, with an original of each of its cards."""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy

from tts_export.model.copies import ORIGINAL
from tts_export.model.game import Deck
from tts_export.tts.bbcode import defuse
from tts_export.tts.cards import Position
from tts_export.tts.endless_bags import bag_memo, empty_bag
from tts_export.tts.tree import Thing
from tts_export.tts.values import text
from tts_export.update import piles
from tts_export.update.edition import Edition
from tts_export.update.matching import Copy
from tts_export.update.script import ScriptUpdate


def add_originals(
    root: Thing, copies: Sequence[Copy], edition: Edition, script: ScriptUpdate, new_guid: Callable[[], str]
) -> Iterator[Copy]:
    """They are added unasked, since the new rules may copy them at any time, and nobody plays with them."""
    slug = edition.game.slug
    for deck in edition.game.decks.values():
        if deck.endless and (box := script.places.spots.get(deck.name)):
            memo = bag_memo(slug, deck.name)
            lying = root.data["ObjectStates"]
            data = next((each for each in lying if isinstance(each, dict) and each.get("Memo") == memo), None)
            if data is None:
                data = empty_bag(
                    slug,
                    deck,
                    new_guid(),
                    Position(box["x"], box["y"], box["z"], box["turn"]),
                    edition.game.words,
                )
                lying.append(data)
            present = {copy.id for copy in copies if _is_copied_from(copy, memo)}
            for card in deck.cards:
                if card.id not in present:
                    yield _add(card.id, deck, Thing(data, root), edition, new_guid)


def _is_copied_from(copy: Copy, memo: str) -> bool:
    memos = (text(owner.data, "Memo") for owner in copy.thing.owners)
    return any(each == memo or ":pack:" in each for each in memos)


def _add(card: str, deck: Deck, bag: Thing, edition: Edition, new_guid: Callable[[], str]) -> Copy:
    data = deepcopy(edition.cards[card][deck.name])
    if pile := next(bag.contents(), None):
        pile = piles.make_deck(pile, defuse(deck.label), new_guid) if pile.is_card else pile
        thing = piles.add_card(pile, data)
    else:
        bag.data["ContainedObjects"] = [data]
        thing = Thing(data, bag, "ContainedObjects")
    states = [Thing(state, thing, "States") for state in data.get("States", {}).values()]
    for side in (thing, *states):
        side.data["GUID"] = new_guid()
    return Copy(card, ORIGINAL, [thing, *states], deck.name)
