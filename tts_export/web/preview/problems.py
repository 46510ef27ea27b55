"""Check faces a few at a time, and say which card each problem is about."""

import time
from collections import deque
from collections.abc import Iterable, Sequence

from tts_export.build.jobs import Job
from tts_export.model.card import Card
from tts_export.support.problems import Place, Problem
from tts_export.web.preview.contents import GalleryCard, GalleryContents, Picture


class PictureProblems:
    """The problems of each picture, remembered for as long as nothing that reaches it changes."""

    def __init__(self) -> None:
        self._found: dict[str, tuple[Problem, ...]] = {}
        self._waiting: deque[Picture] = deque()
        self._known: set[str] = set()
        # Drawing finds what checking can't, such as a dead link, so a later check must not erase it.
        self._drawn: dict[str, tuple[Problem, ...]] = {}

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting)

    def start(self, contents: GalleryContents) -> None:
        """What was just edited goes first. Known problems are found again, as their lines may have moved."""
        pictures = [picture for entry in contents.entries if not entry.stale for picture in entry.faces]
        pictures += contents.backs.values()
        current = {picture.check for picture in pictures}
        self._found = {key: found for key, found in self._found.items() if key in current}
        self._drawn = {key: found for key, found in self._drawn.items() if key in current}
        wanted = [picture for picture in pictures if self._found.get(picture.check) != ()]
        wanted += [picture for picture in pictures if picture.check in self._drawn]
        self._waiting = deque(sorted(wanted, key=lambda picture: picture.check in self._known))
        self._known = current

    def check(self, seconds: float) -> bool:
        """Check for about this long, and say whether any problems changed."""
        end, changed = time.monotonic() + seconds, False
        while self._waiting and time.monotonic() < end:
            picture = self._waiting.popleft()
            subject, before = picture.job.subject, self.of(picture)
            found = picture.renderer.do(Job(subject) if isinstance(subject, Card) else picture.job).problems
            self._found[picture.check] = found
            if picture.check in self._drawn and isinstance(subject, Card):
                self._drawn[picture.check] = _moved(self._drawn[picture.check], subject)
            changed |= before != self.of(picture)
        return changed

    def add_from_drawing(self, picture: Picture, problems: tuple[Problem, ...]) -> bool:
        """Take in what drawing a picture found, and say whether that changed its problems."""
        before = self.of(picture)
        if problems and isinstance(subject := picture.job.subject, Card):
            checked = self._found[picture.check] = picture.renderer.do(Job(subject)).problems
            if more := tuple(problem for problem in problems if problem not in checked):
                self._drawn[picture.check] = more
        else:
            self._found[picture.check] = problems
        return before != self.of(picture)

    def of(self, picture: Picture) -> tuple[Problem, ...]:
        return self._found.get(picture.check, ()) + self._drawn.get(picture.check, ())


def _moved(problems: tuple[Problem, ...], card: Card) -> tuple[Problem, ...]:
    place = card.place_of("image" if card.image else "art")
    return tuple(
        Problem(
            place if each.place.file == place.file else each.place, each.message, each.subject, each.severity
        )
        for each in problems
    )


def cards_of_problems(
    problems: Sequence[Problem], entries: Iterable[GalleryCard]
) -> dict[Problem, list[str]]:
    """The id of the card, if any, that each problem of reading a game is about."""
    if not problems:
        return {}
    by_name: dict[tuple[str, str, str], list[Card]] = {}
    by_place: dict[Place, str] = {}
    for entry in entries:
        card = entry.card
        for face in filter(None, (card, card.reverse)):
            by_name.setdefault((card.place.file, card.place.tab, face.name), []).append(card)
            if not entry.stale:
                by_place |= dict.fromkeys(face.places.values(), card.id)
    found: dict[Problem, list[str]] = {}
    for problem in problems:
        file, line, tab = problem.place
        if named := by_name.get((file, tab, problem.subject)):
            above = [card for card in named if card.place.line <= line]
            found[problem] = [(above[-1] if above else named[0]).id]
        else:
            found[problem] = [by_place[problem.place]] if problem.place in by_place else []
    return found
