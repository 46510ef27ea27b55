"""One update of a save, in memory."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tts_export.support.problems import Place, Problems
from tts_export.tts.objects import Guids, Json
from tts_export.tts.tree import Thing, walk
from tts_export.tts.values import text
from tts_export.update import checks, faces, piles, scenery, script
from tts_export.update.edition import Edition
from tts_export.update.matching import Copy, match, shown_name
from tts_export.update.places import needed_spots
from tts_export.update.stock import Site, Stock


@dataclass(frozen=True, slots=True)
class Options:
    """`is_live` says that the save stands for a running table, which problems then speak of."""

    add: bool = False
    remove: bool = False
    copies: bool = False
    by_name: bool = False
    keep_script: bool = False
    is_live: bool = False


class CardCount(NamedTuple):
    """Some copies of one card."""

    id: str
    name: str
    copies: int


@dataclass(frozen=True, slots=True)
class Changes:
    """What was done, and then what `add`, `remove` and `copies` would do but were not asked to."""

    matched: int
    updated: tuple[CardCount, ...]
    added: tuple[CardCount, ...]
    removed: tuple[CardCount, ...]
    script: bool
    restored: int
    new: tuple[CardCount, ...]
    retired: tuple[CardCount, ...]
    # `copies` is how many are missing, and below 0 if there are too many.
    miscounted: tuple[CardCount, ...]
    ambiguous: tuple[str, ...]

    @property
    def any(self) -> bool:
        return bool(self.updated or self.added or self.removed or self.script or self.restored)


def apply(save: Json, edition: Edition, options: Options, place: Place, problems: Problems) -> Changes:
    """Change `save`, which problems name by `place`. Raises InputError before any change is made."""
    game, root = edition.game, Thing(save)
    things = list(walk(root))
    found = match(things, game, options.by_name)
    words = checks.OF_A_TABLE if options.is_live else checks.OF_A_FILE
    checks.check_matches(found, words, place, problems)
    rewrite = checks.check_script(save, edition, found, options.keep_script, words, place, problems)
    problems.raise_errors()

    new_guid = _guids(things, game.slug)
    sites = _sites(edition, rewrite)
    for copy in found.copies:
        copy.deck = faces.guess_deck(copy, edition)
    homes, is_ours = rewrite.homes if rewrite else None, found.is_ours or rewrite is not None
    stock = Stock(root, things, found.copies, edition, sites, homes, is_ours, new_guid)
    _enrol(found.copies, stock, sites)

    added: list[Copy] = []
    going = list(found.retired) if options.remove else []
    new, miscounted = [], []
    for card in game.cards.values():
        missing, spare = ([], []) if card.id in found.in_doubt else stock.reckon(card.id)
        is_new = not stock.has(card.id)
        if options.add if is_new else options.copies:
            added += [stock.add(card.id, spot) for spot in missing]
            going += spare
        elif is_new and missing:
            new.append(CardCount(card.id, card.name, len(missing)))
        elif len(missing) != len(spare):
            miscounted.append(CardCount(card.id, card.name, len(missing) - len(spare)))
    stock.house_strays()
    if stock.new_piles and not rewrite:
        message = "no pile of this deck was found, so its new cards lie where a build puts them"
        for deck in dict.fromkeys(sites[spot].deck for spot in stock.new_piles):
            problems.warning(place, message, game.decks[deck].label)

    removed = [copy for copy in going if piles.remove_card(copy)]
    gone = set(removed)
    for copy in (copy for copy in going if copy not in gone):
        message = "this card was not removed, as it is joined to another object; delete it in TTS"
        problems.warning(place, message, shown_name(copy.sides[0]))
    staying = [copy for copy in found.copies if copy not in gone]
    updated = {copy for copy in staying if faces.match_sides(copy, edition, new_guid)}
    updated |= faces.refresh([*staying, *added], walk(root), edition, options.is_live)

    def counted(copies: Iterable[Copy]) -> tuple[CardCount, ...]:
        listed = list(copies)
        names = {copy.id: shown_name(copy.sides[0]) for copy in listed}
        names |= {card: game.cards[card].name for card in names if card in game.cards}
        return tuple(CardCount(card, names[card], n) for card, n in Counter(c.id for c in listed).items())

    for pile in dict.fromkeys(copy.thing.deck for copy in removed if copy.thing.deck):
        piles.settle(pile, lambda guid: any(_guid(each) == guid for each in save["ObjectStates"]))
    return Changes(
        matched=len(found.copies),
        updated=counted(copy for copy in staying if copy in updated),
        added=counted(added),
        removed=counted(removed),
        script=bool(rewrite and not options.keep_script and script.install(save, rewrite, stock.homes)),
        restored=scenery.restore(save, edition),
        new=tuple(new),
        retired=() if options.remove else counted(found.retired),
        miscounted=tuple(miscounted),
        ambiguous=tuple(found.ambiguous),
    )


def _enrol(copies: Iterable[Copy], stock: Stock, sites: Mapping[str, Site]) -> None:
    """Number the copies that were matched by name. For the others, the script knows their decks best."""
    for copy in copies:
        if not copy.instance:
            stock.number(copy, next(key for key in stock.spots(copy.id) if sites[key].deck == copy.deck))
        elif home := stock.home(copy):
            copy.deck = sites[home].deck


def _guid(data: object) -> str:
    return text(data, "GUID") if isinstance(data, dict) else ""


def _guids(things: Sequence[Thing], slug: str) -> Callable[[], str]:
    taken, guids = {_guid(thing.data) for thing in things if thing.data}, Guids(slug)

    def take() -> str:
        while (guid := guids.take(f"update {len(taken)}")) in taken:
            pass
        taken.add(guid)
        return guid

    return take


def _sites(edition: Edition, rewrite: script.Rewrite | None) -> Mapping[str, Site]:
    known = rewrite.places.spots if rewrite else {}
    sites = {}
    for key, spot in needed_spots(edition, rewrite.seats if rewrite else edition.layout.colors).items():
        if spot.zone in edition.game.decks:
            at = {"x": spot.x, "y": spot.y, "z": spot.z, "turn": spot.rot_y}
            box = known.get(key, at | {"width": spot.width, "depth": spot.depth})
            sites[key] = Site(spot.zone, key.partition("@")[2], box)
    return sites
