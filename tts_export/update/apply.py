"""One update of a save, in memory."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from tts_export.model import packs
from tts_export.support.problems import Place, Problems, count, first_few
from tts_export.tts.objects import Guids, Json
from tts_export.tts.tree import Thing, walk
from tts_export.tts.values import mappings, text
from tts_export.update import faces, game_name, piles, sides
from tts_export.update.adding import DeckPiles
from tts_export.update.addresses import changed_scenery, replace_addresses
from tts_export.update.changes import CardCount, Changes, Rename, tally
from tts_export.update.checks import check
from tts_export.update.counting import count_differences
from tts_export.update.edition import Edition
from tts_export.update.endless import add_originals
from tts_export.update.homes import Homes
from tts_export.update.matching import Copy, Matches, match, shown_name
from tts_export.update.request import Options
from tts_export.update.script import install

_MOST_NAMED = 5


@dataclass(slots=True)
class _Recount:
    """The copies that were added and those to remove, and the differences that were only noted."""

    added: list[Copy] = field(default_factory=list)
    unwanted: list[Copy] = field(default_factory=list)
    new: list[CardCount] = field(default_factory=list)
    miscounted: list[CardCount] = field(default_factory=list)
    unrecognised: list[str] = field(default_factory=list)


def apply(save: Json, edition: Edition, options: Options, place: Place, problems: Problems) -> Changes:
    """Change `save`, which problems name by `place`. Raises InputError, and `save` is then of no use."""
    game, slug = edition.game, game_name.slug_in_save(save, edition)
    if slug != game.slug:
        game_name.change_slug(save, slug, game.slug)
    with piles.listing_cards(save):
        changes = _apply(save, edition, options, place, problems)
    if slug == game.slug:
        return changes
    if options.is_live:
        # TTS may go back to the old script, which knows the cards only by the old name.
        game_name.change_slug(save, game.slug, slug)
        return changes
    game_name.change_title(save, slug, game.name)
    return replace(changes, renamed=(Rename("game", slug, game.slug), *changes.renamed))


def _apply(save: Json, edition: Edition, options: Options, place: Place, problems: Problems) -> Changes:
    game, root = edition.game, Thing(save)
    things = list(walk(root))
    found = match(things, edition, options.by_name)
    by_name = [side for copy in found.copies if not (copy.instance or copy.faces) for side in copy.sides]
    if not found.is_ours and edition.mod.recover(save, [*found.strangers, *by_name], place, problems):
        found = match(things, edition, options.by_name)
    script = check(save, edition, found, options, place, problems)
    problems.raise_errors()

    new_guid = _unused_guids(things, game.slug)
    for copy in found.copies:
        copy.deck = sides.guess_deck(copy, edition)
    homes = Homes(edition, found, script)
    deck_piles = DeckPiles(root, things, found.copies, edition, homes, new_guid)
    homes.assign_decks(found.copies)

    recount = _recount(edition, found, homes, deck_piles, options)
    if recount.unrecognised and (found.copies or not found.other_games):
        strangers = count(len(found.strangers), "card")
        message = f"not found, but may be among the {strangers} here that the game doesn't know"
        remedy = "to match a card, give it the name that it has here, or its sheet and cell as its face"
        problems.warning(place, f"{message}; {remedy}", first_few(recount.unrecognised, _MOST_NAMED))
    for pack in dict.fromkeys(deck_piles.left_out):
        message = "this game was started without the pack, so its new cards are only in its bag"
        problems.warning(
            Place(f"{packs.FOLDER}/{pack}"), f"{message}; to bring it in, copy and paste the bag"
        )
    homes.assign_unlisted()
    if script:
        recount.added += add_originals(root, found.copies, edition, script, new_guid)
    else:
        message = "no pile of this deck was found, so its new cards lie where a build puts them"
        for deck in dict.fromkeys(deck_piles.started):
            problems.warning(place, message, game.decks[deck].label)

    removed = _remove(recount.unwanted, place, problems)
    staying = _without(found.copies, removed)
    updated = {copy for copy in staying if sides.match_sides(copy, edition, new_guid)}
    refreshed = faces.refresh(
        [*staying, *recount.added, *deck_piles.duplicates], walk(root), edition, options.is_live
    )
    updated |= refreshed.copies
    _collapse_decks(removed, save)

    has_new_script = script is not None and not options.keep_script and install(save, script, homes.runs)
    # The mod that a game came from has a table of its own, and so has another game.
    is_the_mod = any(copy.faces for copy in found.copies)
    is_our_table = (found.is_ours or script or not found.other_games) and not is_the_mod
    spots = script.places.spots if script else {}
    changed = changed_scenery(save, edition, spots, place, problems, options.is_live) if is_our_table else {}
    restored = refreshed.pictures + replace_addresses(save, edition, changed)
    counters = script.counters if script and has_new_script else {}
    changed_copies = tuple(copy for copy in staying if copy in updated)
    return Changes(
        matched=len(found.copies),
        updated=tally(changed_copies, game),
        added=tally(recount.added, game),
        removed=tally(removed, game),
        script=has_new_script,
        restored=restored,
        new=tuple(recount.new),
        retired=() if options.remove else tally(found.retired, game),
        miscounted=tuple(recount.miscounted),
        ambiguous=tuple(found.ambiguous),
        renamed=tuple(Rename("counter", *names) for names in counters.items()),
        refreshed=changed_copies,
        is_the_mod=is_the_mod,
    )


def _recount(
    edition: Edition, found: Matches, homes: Homes, deck_piles: DeckPiles, options: Options
) -> _Recount:
    """Compare each card's copies with the game's, and add those that `options` ask for."""
    recount = _Recount(unwanted=list(found.retired) if options.remove else [])
    for card in edition.game.cards.values():
        if card.id in found.in_doubt:
            continue
        missing, spare = count_differences(card, homes, deck_piles.by_spot)
        is_new = not homes.copies[card.id]
        may_change = options.add if is_new else options.copies
        if is_new and _may_be_there(card.id, edition, found, options):
            recount.unrecognised.append(card.name)
        elif may_change:
            recount.added += [deck_piles.add(card, spot) for spot in missing]
            recount.unwanted += spare
        else:
            # One deck may lack what another has too many of.
            noted = recount.new if is_new else recount.miscounted
            noted += (CardCount(card.id, card.name, off) for off in (len(missing), -len(spare)) if off)
    return recount


def _may_be_there(card: str, edition: Edition, found: Matches, options: Options) -> bool:
    """Whether a card that was not found may be one of the save's, so that adding it would double it."""
    origins = edition.mod.origins
    if not found.strangers or card in origins:
        return bool(found.strangers)
    return not options.add and not (found.copies and all(map(shown_name, found.strangers)))


def _remove(copies: Sequence[Copy], place: Place, problems: Problems) -> list[Copy]:
    """Gives those that could be removed."""
    removed = [copy for copy in copies if piles.remove_card(copy)]
    for copy in _without(copies, removed):
        message = "this card was not removed, as it is joined to another object; delete it in TTS"
        problems.warning(place, message, shown_name(copy.sides[0]))
    return removed


def _without(copies: Sequence[Copy], others: Sequence[Copy]) -> list[Copy]:
    left_out = set(others)
    return [copy for copy in copies if copy not in left_out]


def _collapse_decks(removed: Sequence[Copy], save: Json) -> None:
    for deck in dict.fromkeys(copy.thing.deck for copy in removed if copy.thing.deck):
        piles.collapse(deck, {text(each, "GUID") for each in mappings(save, "ObjectStates")})


def _unused_guids(things: Sequence[Thing], slug: str) -> Callable[[], str]:
    taken, guids = {text(thing.data, "GUID") for thing in things if thing.data}, Guids(slug)

    def take() -> str:
        while (guid := guids.take(f"update {len(taken)}")) in taken:
            pass
        taken.add(guid)
        return guid

    return take
