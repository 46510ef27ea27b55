"""Every pack's pending cards, kept up to date in the gallery's loop.

A card is read once, and again only if something that reaches it changes. So a verdict or an arrival costs
little more with 2,000 cards than with two. While no page shows the queue, its cards are only counted.
"""

import time
from collections import deque
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from tts_export.build.jobs import Job
from tts_export.build.plan import ModPlan
from tts_export.model import packs
from tts_export.model.card import Card
from tts_export.model.reading_memory import ReadingMemory
from tts_export.packs.inbox_folder import InboxFolder
from tts_export.packs.used_art import mentions
from tts_export.support.problems import Problem
from tts_export.web.preview import saves
from tts_export.web.preview.contents import Json, problem_shown
from tts_export.web.preview.published import Published
from tts_export.web.preview.review import flags, listing
from tts_export.web.preview.review.candidates import Candidate, candidates
from tts_export.web.preview.review.form import Form, fields_of_types, mended
from tts_export.web.preview.review.listing import Listing
from tts_export.web.preview.review.trial import check_faces, own_problems, try_cards

# Seconds: that a page is taken to be there after it asked, of checking before new cards are shown,
# and between two updates while checking goes on.
_WATCHED_FOR, _FIRST_CHECKS, _PUBLISH_PAUSE = 25.0, 0.1, 0.3
_KEPT_MENDS = 16
_COUNTED_BY = 200  # The page is told how many cards are left to check at each multiple of this.


class ReviewQueue:
    """`live` is the game without its pending cards, or None while that can't be read."""

    def __init__(self, root: Path, salt: str, memory: ReadingMemory) -> None:
        self.root, self.memory, self.published = root, memory, Published(salt)
        self.live: ModPlan | None = None
        self.live_errors: set[str] = set()
        self.candidates: dict[str, Candidate] = {}
        self._salt = salt
        self._listings: dict[str, Listing] = {}
        self._inboxes: dict[str, bool] = {}
        self._tried: ModPlan | None = None  # The last trial, whose renderer draws every card.
        self._jobs: dict[str, tuple[Candidate, Job]] = {}
        self._mends: dict[str, bytes] = {}
        self._outdated: set[str] = set()
        self._unchecked: deque[Candidate] = deque()
        self._live_signatures: dict[flags.Signature, list[Card]] | None = None
        self._is_listed = self._is_read = self._has_changes = False
        self._watched_until = self._rest_until = self._published_at = 0.0

    def watch(self) -> None:
        """A page is showing the queue. Any thread may say so."""
        self._watched_until = time.monotonic() + _WATCHED_FOR

    def summary(self) -> Json:
        """For the queue's tab."""
        listings = self._listings.values()
        return {
            "waiting": sum(len(each.proposals) for each in listings),
            "isBroken": any(each.errors for each in listings),
            "isInUse": bool(self._inboxes) or any(each.verdicts for each in listings),
        }

    def game_read(self, plan: ModPlan | None, problems: Iterable[Problem]) -> None:
        self.live, self._live_signatures, self._is_read = plan, None, False
        self.live_errors = {problem.message for problem in problems if problem.severity == "error"}
        # The card that an effect names may be there now.
        self._outdated.update(id for id, each in self.candidates.items() if each.has_errors)

    def files_saved(self, paths: set[Path]) -> None:
        self._is_listed = False
        kinds = (saves.is_stored_art, saves.is_never_built, saves.lists_cards)
        if any(path.suffix != ".lock" and not any(is_a(path, self.root) for is_a in kinds) for path in paths):
            self._outdated.update(self.candidates)
        elif art := {path.stem: path.exists() for path in paths if saves.is_stored_art(path, self.root)}:
            gone = {stem for stem, exists in art.items() if not exists}
            for id, each in self.candidates.items():
                # A picture that has come can matter only to a card that lacked it.
                stems = set(art) if each.has_errors else gone
                if stems and stems & mentions(ascii(each.proposal.values).encode()):
                    self._outdated.add(id)

    def take(self, listings: Mapping[str, Listing]) -> int:
        """Show what a verdict has just saved. Gives the count of the version that has it."""
        self._listings |= listings
        self._read()
        return self.published.count

    def step(self, seconds: float) -> bool:
        """Do the next piece of work, and say whether there was any."""
        start = time.monotonic()
        is_watched = start < self._watched_until
        if inboxes_differ := (inboxes := self._read_inboxes()) != self._inboxes:
            self._inboxes, self._is_read = inboxes, False
        if not self._is_listed and start >= self._rest_until:
            self._list()
            if is_watched and not self._is_read:
                self._read()
            # Cards that keep arriving must leave most of the time for pictures and verdicts.
            self._rest_until = time.monotonic() + 2 * (time.monotonic() - start)
        elif not is_watched:
            if not self._is_read:
                self.published.withdraw()
            return inboxes_differ
        elif not self._is_read:
            self._read()
        elif self._has_changes and (start > self._published_at + _PUBLISH_PAUSE or not self._unchecked):
            self._publish()
        elif self._unchecked:
            self._check(seconds)
        else:
            return False
        return True

    def _read_inboxes(self) -> dict[str, bool]:
        folders = {name: InboxFolder(self.root, name) for name in self._listings}
        return {name: folder.is_paused for name, folder in folders.items() if folder.exists}

    def _list(self) -> None:
        # For a moment, a pack that an import is replacing has another name.
        names = packs.pack_names(self.root)
        names += [
            path.stem[1:]
            for path in (self.root / packs.FOLDER).glob(".*.old")
            if path.stem[1:] in self._listings
        ]
        before = self._listings
        self._listings = {
            name: listing.read(self.root, name, before.get(name, Listing()))
            if (self.root / packs.FOLDER / name).is_dir()
            else before.get(name, Listing())
            for name in names
        }
        self._is_listed = True
        self._is_read &= not self._outdated and self._listings == before

    def _read(self) -> None:
        self._is_read = True
        proposals = {id: each for found in self._listings.values() for id, each in found.proposals.items()}
        known = self.candidates
        due = {
            id: proposal
            for id, proposal in proposals.items()
            if id in self._outdated or id not in known or known[id].proposal.ticket != proposal.ticket
        }
        if due and self.live:
            earlier = {**self._tried.game.numbers} if self._tried else {}
            live = replace(self.live, game=replace(self.live.game, numbers=earlier))
            if trial := try_cards(live, {id: each.values for id, each in due.items()}, self.memory, False):
                new = dict(candidates(trial, due, self._salt))
                known, self._tried, self._outdated = known | new, trial.plan, set()
                self._unchecked.extend(new.values())
        self.candidates = {id: known[id] for id in proposals if id in known}
        self._outdated &= self.candidates.keys()
        current = set(self.candidates.values())
        self._unchecked = deque(each for each in self._unchecked if each in current)
        self._jobs = {
            name: (each, job) for each in self.candidates.values() for name, job in each.jobs.items()
        }
        self._check(_FIRST_CHECKS)
        self._publish()

    def _check(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        while self._unchecked and self._tried and time.monotonic() < end:
            if card := (candidate := self._unchecked.popleft()).card:
                self._has_changes |= candidate.add(check_faces(card, self._tried.renderer))
            self._has_changes |= len(self._unchecked) % _COUNTED_BY == 0

    def draw(self, name: str) -> bytes | None:
        if name not in self._jobs or not self._tried:
            return self._mends.get(name)
        candidate, job = self._jobs[name]
        done = self._tried.renderer.do(job)
        if isinstance(job.subject, Card):
            self._has_changes |= candidate.add(own_problems(done.problems))
        return done.jpeg

    def try_mend(self, id: str, changes: Form) -> Json | None:
        """How a card would look and what would be wrong with it. Nothing is saved."""
        if not self.live or id not in self.candidates:
            return None
        proposal = self.candidates[id].proposal
        proposal = replace(proposal, values=mended(proposal.values, changes, self.live.game))
        if not (trial := try_cards(self.live, {id: proposal.values}, self.memory, thorough=False)):
            return None
        candidate = dict(candidates(trial, {id: proposal}, self._salt))[id]
        for name, job in candidate.jobs.items():
            done = trial.plan.renderer.do(job)
            self._mends = dict([*self._mends.items(), (name, done.jpeg)][-_KEPT_MENDS:])
            candidate.add(own_problems(done.problems) if isinstance(job.subject, Card) else ())
        if candidate.card:
            candidate.add(check_faces(candidate.card, trial.plan.renderer))
        return candidate.shown | {
            "duplicates": self._duplicates(self.candidates | {id: candidate}).get(id, [])
        }

    def _duplicates(self, waiting: Mapping[str, Candidate]) -> dict[str, list[Json]]:
        if self._live_signatures is None:
            self._live_signatures = flags.first_with_each(self.live.game.cards.values() if self.live else ())
        signed = ((each.card, each.signatures) for each in waiting.values() if each.card)
        return flags.duplicates(signed, self._live_signatures)

    def _publish(self) -> None:
        duplicates, cards = self._duplicates(self.candidates), {}
        for id, each in self.candidates.items():
            if (like := duplicates.get(id, [])) != each.shown["duplicates"]:
                each.shown = each.shown | {"duplicates": like}
            cards[id] = each.shown, not self.live or bool(self._listings[id.partition("/")[0]].errors)
        state = {
            "errors": [problem_shown(problem) for each in self._listings.values() for problem in each.errors],
            "gameIsReadable": bool(self.live),
            "checking": len(self._unchecked),
            "history": listing.history(self._listings),
            "inboxes": [*self._inboxes.items()],
            "fieldsOfTypes": fields_of_types(self.live.game) if self.live else [],
        }
        self.published.publish(state, cards)
        self._has_changes, self._published_at = False, time.monotonic()
