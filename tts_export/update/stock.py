"""How many copies of each card the table has, and which deck each belongs to."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from typing import NamedTuple

from tts_export.tts.bbcode import defuse
from tts_export.tts.memo import memo_prefix
from tts_export.tts.objects import Json, transform
from tts_export.tts.tree import Thing
from tts_export.tts.values import coordinate, listed, text
from tts_export.update import piles
from tts_export.update.edition import Edition
from tts_export.update.matching import ADOPTED, PASTED, Copy

_DROP = 1.0
# For each card, runs of instance numbers as the script has them: a deck's spot, and the run's last number.
Homes = dict[str, list[Json]]


class Site(NamedTuple):
    """Where a deck lies before Start. `box` is a spot as the script has it."""

    deck: str
    seat: str
    box: Json


def holds(box: Json, thing: Thing) -> bool:
    x, z = coordinate(thing.data, "posX") - box["x"], coordinate(thing.data, "posZ") - box["z"]
    cos, sin = math.cos(math.radians(box["turn"])), math.sin(math.radians(box["turn"]))
    return bool(abs(x * cos - z * sin) <= box["width"] / 2 and abs(x * sin + z * cos) <= box["depth"] / 2)


class Stock:
    """`sites` are by spot key. `homes` are those of the save's script, and None if it runs none of ours."""

    def __init__(
        self,
        root: Thing,
        things: Sequence[Thing],
        copies: Sequence[Copy],
        edition: Edition,
        sites: Mapping[str, Site],
        homes: Homes | None,
        is_ours: bool,
        new_guid: Callable[[], str],
    ) -> None:
        self._root, self._edition, self._sites, self._new_guid = root, edition, sites, new_guid
        self._copies: dict[str, list[Copy]] = defaultdict(list)
        for copy in copies:
            self._copies[copy.id].append(copy)
        self._first = 0 if is_ours else ADOPTED
        self.homes = {card: self._rehomed(card, (homes or {}).get(card, [])) for card in edition.cards}
        self._piles = self._piles_by_contents(copies) if homes is None else self._piles_on_spots(things)
        self.new_piles: list[str] = []
        self._bags = {text(thing.data, "Memo"): thing for thing in things if not thing.is_card}
        self._pack_piles = self._piles_of_packs(copies)

    def spots(self, card: str) -> list[str]:
        return [key for key, site in self._sites.items() if site.deck in self._edition.cards[card]]

    def _rehomed(self, card: str, runs: Iterable[Json]) -> list[Json]:
        """Copies keep their seat's deck when `copies` changes, and follow a card that has changed decks."""
        spots = self.spots(card)

        def now(spot: str) -> str:
            seat = spot.partition("@")[2]
            return max(spots, key=lambda key: (key == spot, self._sites[key].seat == seat))

        return [{**run, "spot": now(run["spot"])} for run in runs]

    def home(self, copy: Copy) -> str:
        """The spot that the script returns this copy to, or ""."""
        return next((run["spot"] for run in self.homes[copy.id] if copy.instance <= run["last"]), "")

    def number(self, copy: Copy, spot: str) -> None:
        """Give a number that no copy has, nor had when the script was written."""
        runs = self.homes[copy.id]
        taken = [each.instance for each in self._copies[copy.id] if each.instance < PASTED]
        copy.instance = max(self._first, *taken, *(run["last"] for run in runs), 0) + 1
        self._house(copy, spot)

    def house_strays(self) -> None:
        """Tell the script of copies that came after it was written, or a new game would leave them out."""
        for card, copies in self._copies.items():
            spots, wanted = self.spots(card), self._edition.game.cards[card].copies
            held = Counter(map(self.home, copies))
            for copy in sorted(copies, key=lambda copy: copy.instance):
                if spots and copy.instance < PASTED and not self.home(copy):
                    spot = next((key for key in spots if held[key] < wanted), spots[0])
                    held[spot] += 1
                    self._house(copy, spot)

    def _house(self, copy: Copy, spot: str) -> None:
        if self._edition.game.cards[copy.id].pack:
            return  # The script reads a pack's deck from the card itself.
        runs = self.homes[copy.id]
        if runs and runs[-1]["spot"] == spot:
            runs.pop()
        runs.append({"spot": spot, "last": copy.instance})

    def _piles_on_spots(self, things: Sequence[Thing]) -> dict[str, Thing]:
        lying = [thing for thing in things if thing.link == "ObjectStates" and _takes_cards(thing)]
        found = {key: [each for each in lying if holds(site.box, each)] for key, site in self._sites.items()}
        return {key: max(here, key=lambda thing: thing.is_deck) for key, here in found.items() if here}

    def _piles_by_contents(self, copies: Sequence[Copy]) -> dict[str, Thing]:
        """With no script to say where a deck lies, it is the pile that has most of its cards."""
        found: dict[str, Thing] = {}
        for name in self._edition.game.decks:
            mine = (copy.thing for copy in copies if copy.deck == name and not copy.thing.is_in_infinite_bag)
            sizes = Counter(thing.deck for thing in mine if thing.deck)
            spots = [key for key, site in self._sites.items() if site.deck == name]
            found |= {key: pile for key, (pile, _) in zip(spots, sizes.most_common(), strict=False)}
        return found

    def _piles_of_packs(self, copies: Sequence[Copy]) -> dict[str, Thing]:
        """For each pack and deck, the pile that has most of its cards: in its bag, or shuffled in."""
        sizes = Counter(
            (f"{pack}/{copy.deck}", copy.thing.deck)
            for copy in copies
            if (pack := self._edition.game.cards[copy.id].pack) and copy.thing.deck
        )
        return {key: pile for (key, pile), _ in reversed(sizes.most_common())}

    def has(self, card: str) -> bool:
        return bool(self._copies[card])

    def reckon(self, card: str) -> tuple[list[str], list[Copy]]:
        """A spot for each copy that is missing, and the copies that are too many."""
        wanted = self._edition.game.cards[card].copies
        held: dict[str, list[Copy]] = {key: [] for key in self.spots(card)}
        counted = [copy for copy in self._copies[card] if not copy.thing.is_in_infinite_bag]
        if self._copies[card] and not counted:
            return [], []
        if self._edition.game.cards[card].pack:
            # A bag has one set for each deck, but once it is dealt out, each seat may have one.
            if any("@" in key for key in held) and any(not self._is_bagged(copy.thing) for copy in counted):
                return [], []
            held = {key: [] for key in {self._sites[key].deck: key for key in held}.values()}
        homeless: list[Copy] = []
        for copy in counted:
            (held[home] if (home := self.home(copy)) else homeless).append(copy)
        for copy in sorted(homeless, key=lambda copy: copy.thing.deck not in self._piles.values()):
            lies_in = [key for key in held if copy.thing.deck and self._piles.get(key) is copy.thing.deck]
            room = [key for key in lies_in if len(held[key]) < wanted]
            held[room[0] if room else min(held, key=lambda key: (len(held[key]), key not in lies_in))].append(
                copy
            )
        missing = [key for key, here in held.items() for _ in range(wanted - len(here))]
        spare = []
        for key, here in held.items():
            # What is still in its deck goes first, and what someone holds or has played goes last.
            pile = self._piles.get(key)
            here.sort(key=lambda c: (c.thing.link != "ObjectStates", c.thing.deck is pile, c.instance))
            spare += here[wanted:]
        return missing, spare

    def _is_bagged(self, thing: Thing) -> bool:
        owner = thing.deck.owner if thing.deck else thing.owner
        return owner is not None and ":pack:" in text(owner.data, "Memo")

    def add(self, card: str, spot: str) -> Copy:
        site = self._sites[spot]
        data = deepcopy(self._edition.cards[card][site.deck])
        pack = self._edition.game.cards[card].pack
        known, name = (self._pack_piles, f"{pack}/{site.deck}") if pack else (self._piles, spot)
        bag = self._bags.get(f"{memo_prefix(self._edition.game.slug)}pack:{pack}") if pack else None
        if pack and not bag and name not in known:
            known, name = self._piles, spot
        pile = known.get(name)
        if pile is None and bag:
            bag.data["ContainedObjects"] = [*listed(bag.data, "ContainedObjects"), data]
            thing = known[name] = Thing(data, bag, "ContainedObjects")
        elif pile is None:
            box, down = site.box, not self._edition.rules.zones[site.deck].face_up
            at = transform(box["x"], box["y"] + _DROP, box["z"], rot_y=box["turn"], rot_z=180 * down)
            data["Transform"] |= {key: value for key, value in at.items() if not key.startswith("scale")}
            self._root.data["ObjectStates"].append(data)
            thing = self._piles[spot] = Thing(data, self._root)
            self.new_piles.append(spot)
        else:
            if pile.is_card:
                label = defuse(self._edition.game.decks[site.deck].label)
                pile = known[name] = piles.make_deck(pile, label, self._new_guid)
            thing = piles.add_card(pile, data)
        states = [Thing(state, thing, "States") for state in data.get("States", {}).values()]
        copy = Copy(card, 0, [thing, *states], site.deck)
        for side in copy.sides:
            side.data.update(GUID=self._new_guid(), Transform=dict(data["Transform"]))
        self.number(copy, spot)
        self._copies[card].append(copy)
        return copy


def _takes_cards(thing: Thing) -> bool:
    sizes = {len(listed(thing.data, key)) for key in ("DeckIDs", "ContainedObjects")}
    return thing.is_card or (thing.is_deck and len(sizes) == 1 and sizes != {0})
