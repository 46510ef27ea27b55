"""Carry out the page's verdicts. This runs in the request's thread, as it may wait for an import."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from tts_export.model import packs
from tts_export.packs import review, undo_log
from tts_export.packs.card_list import Values
from tts_export.packs.store import StoredPack
from tts_export.support.problems import InputError
from tts_export.web.preview.contents import Json
from tts_export.web.preview.review import listing
from tts_export.web.preview.review.form import Form, mended
from tts_export.web.preview.review.listing import Listing
from tts_export.web.preview.review.queue import ReviewQueue
from tts_export.web.preview.review.trial import Trial, check_faces, try_cards

InLoop = Callable[[Callable[[], Any]], Any]
_CHANGED = "It has changed since it was shown, so look at it again."
_UNREADABLE = "The game can't be read just now, so the card could not be checked."


class Shown(NamedTuple):
    """A card as the page showed it, with anything that was mended there."""

    id: str
    ticket: str
    changes: Form


class Verdict(NamedTuple):
    token: str
    approved: bool
    reason: str
    cards: list[Shown]


@dataclass
class _Outcome:
    refused: dict[str, str] = field(default_factory=dict)  # Why a card is still pending, by its id.
    gone: dict[str, str] = field(default_factory=dict)  # What had become of one that was not pending.
    listings: dict[str, Listing] = field(default_factory=dict)


def judge(queue: ReviewQueue, in_loop: InLoop, verdicts: Sequence[Verdict]) -> Json:
    outcome = _Outcome()
    wanted = [card for verdict in verdicts if verdict.approved for card in verdict.cards]
    approved = _fit_to_approve(queue, in_loop, wanted, outcome.refused)
    for name in dict.fromkeys(_pack_of(card.id) for verdict in verdicts for card in verdict.cards):
        left = [(each, [card for card in each.cards if _pack_of(card.id) == name]) for each in verdicts]
        try:
            with review.opened(queue.root, name) as pack:
                while left:
                    _judge_in(pack, *left[0], approved, outcome)
                    del left[0]
                if pack:
                    outcome.listings[name] = listing.of(pack)
        except InputError as error:
            outcome.refused |= {card.id: str(error) for _, cards in left for card in cards}
    count = in_loop(lambda: queue.take(outcome.listings))
    return {"count": count, "refused": outcome.refused, "gone": outcome.gone}


def _pack_of(id: str) -> str:
    return id.partition("/")[0]


def _judge_in(
    pack: StoredPack | None,
    verdict: Verdict,
    cards: list[Shown],
    approved: dict[str, Values],
    outcome: _Outcome,
) -> None:
    taken: dict[str, Values | None] = {}
    for card in cards:
        id = card.id.partition("/")[2]
        if not pack or id not in pack.pending.cards:
            outcome.refused.pop(card.id, None)
            outcome.gone[card.id] = _fate(pack, id)
        elif review.proposal(pack, id).ticket != card.ticket:
            outcome.refused[card.id] = _CHANGED
        elif not verdict.approved or card.id in approved:
            taken[id] = approved[card.id] if verdict.approved else None
    if pack and taken:
        review.judge(pack, taken, verdict.reason, verdict.token)


def _fate(pack: StoredPack | None, id: str) -> str:
    for verdict in reversed(undo_log.read(pack.folder)) if pack else ():
        if any(card.id == id for card in verdict.cards):
            return "approved" if verdict.approved else "rejected"
    return "removed"


def _fit_to_approve(
    queue: ReviewQueue, in_loop: InLoop, cards: Sequence[Shown], refused: dict[str, str]
) -> dict[str, Values]:
    """The values of those cards with which the game would have no new error, as its files are now."""
    fit: dict[str, Values] = in_loop(lambda: _as_shown(queue, cards, refused))
    unchecked = set(fit)
    # One card's effect may name another that is refused, so the rest are tried again.
    while fit and (faults := _faults(queue, in_loop, fit, unchecked)):
        refused |= faults
        fit, unchecked = {id: values for id, values in fit.items() if id not in faults}, set()
    return fit


def _as_shown(queue: ReviewQueue, cards: Sequence[Shown], refused: dict[str, str]) -> dict[str, Values]:
    fit: dict[str, Values] = {}
    for id, ticket, changes in cards:
        candidate = queue.candidates.get(id)
        if not queue.live:
            refused[id] = _UNREADABLE
        elif not candidate or candidate.proposal.ticket != ticket:
            refused[id] = _CHANGED
        else:
            fit[id] = mended(candidate.proposal.values, changes, queue.live.game)
    return fit


def _faults(
    queue: ReviewQueue, in_loop: InLoop, cards: dict[str, Values], unchecked: set[str]
) -> dict[str, str]:
    """The faces of the `unchecked` are checked one by one, so that pictures are served in between."""
    trial: Trial | None = in_loop(
        lambda: queue.live and try_cards(queue.live, cards, queue.memory, thorough=True)
    )
    if not trial:
        return dict.fromkeys(cards, _UNREADABLE)
    faults: dict[str, str] = {}
    for id, problems in trial.problems.items():
        if id in unchecked and id in trial.cards:
            problems.extend(in_loop(partial(check_faces, trial.cards[id], trial.plan.renderer)))
        if error := next((each for each in problems if each.severity == "error"), None):
            faults[id] = f"It would stop the build: {error.message}."
    others = (
        each for each in trial.others if each.severity == "error" and each.message not in queue.live_errors
    )
    if not faults and (other := next(others, None)):
        who = "It" if len(cards) == 1 else "It, or a card that was approved with it,"
        return dict.fromkeys(cards, f"{who} would stop the build: {other}.")
    return faults


def undo(queue: ReviewQueue, in_loop: InLoop, token: str) -> Json:
    """`back` are the ids that await review again, and `kept` those that have changed since the verdict."""
    back, kept, listings = [], [], {}
    for name in packs.pack_names(queue.root):
        if any(each.token == token for each in undo_log.read(queue.root / packs.FOLDER / name)):
            with review.opened(queue.root, name) as pack:
                if pack:
                    undone, changed = review.undo(pack, token)
                    back += [f"{name}/{id}" for id in undone]
                    kept += [f"{name}/{id}" for id in changed]
                    listings[name] = listing.of(pack)
    return {"count": in_loop(lambda: queue.take(listings)), "back": back, "kept": kept}
