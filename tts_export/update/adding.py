"""Find the pile that each deck and each pack has in a save, and add new copies to it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy

from tts_export.model.card import Card
from tts_export.model.game import Game
from tts_export.tts.bbcode import defuse
from tts_export.tts.memo import memo_prefix
from tts_export.tts.objects import Json, transform
from tts_export.tts.tree import Thing
from tts_export.tts.values import listed, mapping, text
from tts_export.update import piles
from tts_export.update.counting import is_in_pack_bag
from tts_export.update.edition import Edition
from tts_export.update.homes import DeckSpot, Homes
from tts_export.update.matching import Copy, lists_agree
from tts_export.update.mod_matching import whole_card
from tts_export.update.saved_state import read_state

_DROP = 1.0


class DeckPiles:
    """`by_spot` has the decks' piles, by their spots' keys. `started` names each deck that got a new one.

    A script plays with duplicates of the cards in a pack's bag. `duplicates` has those that were made here,
    and `left_out` the packs whose new cards are only in their bags, though a game is in progress.
    """

    def __init__(
        self,
        root: Thing,
        things: Sequence[Thing],
        copies: Sequence[Copy],
        edition: Edition,
        homes: Homes,
        new_guid: Callable[[], str],
    ) -> None:
        self._root, self._edition, self._homes, self._new_guid = root, edition, homes, new_guid
        if homes.is_scripted:
            self.by_spot = _lying_on_spots(things, homes.spots)
        else:
            self.by_spot = _holding_most(copies, homes.spots)
        self.started: list[str] = []
        self.duplicates: list[Copy] = []
        self.left_out: list[str] = []
        self._state = read_state(text(root.data, "LuaScriptState")) if homes.is_scripted else {}
        prefix = f"{memo_prefix(edition.game.slug)}pack:"
        self._bags: dict[str, list[Thing]] = defaultdict(list)
        for thing in things:
            if not thing.is_card and (memo := text(thing.data, "Memo")).startswith(prefix):
                self._bags[memo.removeprefix(prefix)].append(thing)
        # With no script, players take a pack's piles out of its bag.
        in_bags = [copy for copy in copies if not homes.is_scripted or is_in_pack_bag(copy.thing)]
        self._by_pack = _of_packs(in_bags, edition.game)

    def add(self, card: Card, spot: str) -> Copy:
        deck = self._homes.spots[spot].deck
        data, has_model = self._fresh(card, deck)
        in_pack = self._add_to_pack(data, card.pack, deck) if card.pack else None
        copy = self._copy(card, deck, in_pack or self._add_to_spot(data, spot), has_model)
        self._homes.add(copy, spot)
        for key in self._joined_spots(card, deck) if in_pack else ():
            data, _ = self._fresh(card, deck)
            self.duplicates.append(self._copy(card, deck, self._add_to_spot(data, key), has_model))
            self.duplicates[-1].instance = copy.instance
        return copy

    def _joined_spots(self, card: Card, deck: str) -> list[str]:
        """Where the script would have put this card, had it been in its bag when the pack joined the game."""
        if "round" not in self._state:
            return []
        if not any(text(bag.data, "GUID") in mapping(self._state, "packs") for bag in self._bags[card.pack]):
            self.left_out.append(card.pack)
            return []
        seats, spots = ["", *listed(self._state, "seats")], self._homes.spots
        return [key for key, spot in spots.items() if spot.deck == deck and spot.seat in seats]

    def _fresh(self, card: Card, deck: str) -> tuple[Json, bool]:
        """The card's data, and whether that is taken from another copy."""
        # Another copy of a mod's card has its script, its notes and its picture.
        alike = (each for each in self._homes.copies[card.id] if each.faces)
        model = next(
            (
                each.thing
                for each in alike
                if whole_card(each.thing) is each.thing and not each.thing.data.get("States")
            ),
            None,
        )
        data = deepcopy(model.data if model else self._edition.cards[card.id][deck])
        if model:
            data |= {"CardID": model.card_id, "CustomDeck": {str(model.sheet_key): model.sheet}}
            data.setdefault("Transform", transform())
        return data, model is not None

    def _copy(self, card: Card, deck: str, thing: Thing, has_model: bool) -> Copy:
        states = [Thing(state, thing, "States") for state in thing.data.get("States", {}).values()]
        copy = Copy(card.id, 0, [thing, *states], deck, {thing: card.id} if has_model else {})
        for side in copy.sides:
            side.data.update(GUID=self._new_guid(), Transform=dict(thing.data["Transform"]))
        return copy

    def _add_to_pack(self, data: Json, pack: str, deck: str) -> Thing | None:
        """None if the save has neither a pile of the pack's nor its bag."""
        key = f"{pack}/{deck}"
        if key in self._by_pack:
            return self._add_to_pile(data, self._by_pack, key, deck)
        if not self._bags[pack]:
            return None
        bag = self._bags[pack][-1]
        bag.data["ContainedObjects"] = [*listed(bag.data, "ContainedObjects"), data]
        self._by_pack[key] = Thing(data, bag, "ContainedObjects")
        return self._by_pack[key]

    def _add_to_spot(self, data: Json, key: str) -> Thing:
        deck, _, box = self._homes.spots[key]
        if key in self.by_spot:
            return self._add_to_pile(data, self.by_spot, key, deck)
        rot_z = 0 if self._edition.rules.zones[deck].face_up else 180
        at = transform(box["x"], box["y"] + _DROP, box["z"], rot_y=box["turn"], rot_z=rot_z)
        data["Transform"] |= {name: value for name, value in at.items() if not name.startswith("scale")}
        self._root.data["ObjectStates"].append(data)
        self.by_spot[key] = Thing(data, self._root)
        self.started.append(deck)
        return self.by_spot[key]

    def _add_to_pile(self, data: Json, known: dict[str, Thing], key: str, deck: str) -> Thing:
        if known[key].is_card:
            label = defuse(self._edition.game.decks[deck].label)
            known[key] = piles.make_deck(known[key], label, self._new_guid)
        return piles.add_card(known[key], data)


def _lying_on_spots(things: Sequence[Thing], spots: Mapping[str, DeckSpot]) -> dict[str, Thing]:
    lying = [thing for thing in things if thing.link == "ObjectStates" and _takes_cards(thing)]
    found = {key: list(filter(spot.holds, lying)) for key, spot in spots.items()}
    return {key: max(here, key=lambda thing: thing.is_deck) for key, here in found.items() if here}


def _takes_cards(thing: Thing) -> bool:
    return thing.is_card or (thing.is_deck and lists_agree(thing) and bool(listed(thing.data, "DeckIDs")))


def _holding_most(copies: Sequence[Copy], spots: Mapping[str, DeckSpot]) -> dict[str, Thing]:
    """With no script to say where a deck lies, it is the pile that has most of its cards."""
    found: dict[str, Thing] = {}
    for deck in dict.fromkeys(spot.deck for spot in spots.values()):
        cards = (copy.thing for copy in copies if copy.deck == deck and not copy.thing.is_in_infinite_bag)
        sizes = Counter(card.deck for card in cards if card.deck)
        keys = [key for key, spot in spots.items() if spot.deck == deck]
        found |= {key: pile for key, (pile, _) in zip(keys, sizes.most_common(), strict=False)}
    return found


def _of_packs(copies: Sequence[Copy], game: Game) -> dict[str, Thing]:
    """For each pack and deck, the pile that has most of its cards: in its bag, or shuffled in."""
    sizes = Counter(
        (f"{pack}/{copy.deck}", copy.thing.deck)
        for copy in copies
        if (pack := game.cards[copy.id].pack) and copy.thing.deck
    )
    return {key: pile for (key, pile), _ in reversed(sizes.most_common())}
