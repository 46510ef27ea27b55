"""The work that is shared among processes: drawing or checking one face or back."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from tts_export.build import jpeg
from tts_export.build.fingerprint import Inputs, digest
from tts_export.model.card import Card
from tts_export.model.game import Game
from tts_export.render.formats import Format
from tts_export.render.inputs import web_art
from tts_export.render.painter import Drawing, Painter
from tts_export.support.kept import KnownBy, kept
from tts_export.support.problems import Problem, Problems


class Back(NamedTuple):
    back: str
    format: Format
    deck: str

    @property
    def label(self) -> str:
        return f"{self.deck}-back"


class Job(NamedTuple):
    """Draw a face or a back at `size`, or without one only find its problems."""

    subject: Card | Back
    size: tuple[int, int] | None = None

    def kind(self) -> object:
        """Pictures of one kind share most of their shapes."""
        return self.subject.type if isinstance(self.subject, Card) else None, self.size


class Done(NamedTuple):
    jpeg: bytes
    problems: tuple[Problem, ...]


def _inputs(painter: Painter, subject: Card | Back) -> tuple[str, list[str]]:
    if isinstance(subject, Card):
        data, files = painter.inputs(subject)
    else:
        data, files = painter.back_inputs(subject.back, subject.deck)
        data += repr(subject.format)
    return data, list(map(str, files))


@kept()
def _inputs_of_sheet(
    painter: KnownBy[Painter], subjects: Sequence[Card | Back | None]
) -> list[tuple[str, list[str]] | None]:
    return [_inputs(painter.value, subject) if subject else None for subject in subjects]


class CardRenderer:
    """A painter that does jobs, and can be sent to a worker."""

    def __init__(self, game: Game, problems: Problems, draft: bool) -> None:
        self.painter = Painter(game, problems, draft)
        self._game, self._draft = game, draft
        self.is_light, self.language = game.light_sheets, game.translated_to
        self._known_painter = KnownBy(self.painter, game.for_one_card)

    def __reduce__(self) -> tuple[Any, ...]:
        # Each job brings its own card, so a worker starts as quickly for a large game as for a small one.
        return CardRenderer, (self._game.without_cards(), Problems(), self._draft)

    def key(self, subject: Card | Back, inputs: Inputs) -> str:
        """A digest of all that reaches a picture's pixels and problems, but for its size."""
        return self._key(*_inputs(self.painter, subject), inputs)

    def keys(self, subjects: Sequence[Card | Back | None], inputs: Inputs) -> tuple[str, ...]:
        """Those of a sheet's cells; "" for an empty one."""
        if self._draft:  # Art that could not be fetched must be tried again.
            return tuple(self.key(subject, inputs) if subject else "" for subject in subjects)
        found = _inputs_of_sheet(self._known_painter, subjects)
        return tuple(self._key(*each, inputs) if each else "" for each in found)

    def needs_keys_first(self) -> bool:
        """Working out keys fetches art, many files at once, and a draft's key says whether that failed."""
        return self._draft or bool(web_art(self._game))

    def _key(self, data: str, files: list[str], inputs: Inputs) -> str:
        return digest(f"{self._draft}{self.is_light}{[inputs.digest(file) for file in files]}{data}")

    def do(self, job: Job) -> Done:
        return next(self.do_all([job]))

    def do_all(self, jobs: Sequence[Job]) -> Iterator[Done]:
        """All are laid out first: between pictures, that code would drop out of the processor's caches."""
        for draw, problems in [self._lay_out(job) for job in jobs]:
            yield Done(jpeg.encode(draw(), self.is_light) if draw else b"", tuple(problems))

    def _lay_out(self, job: Job) -> tuple[Drawing | None, Problems]:
        subject, size = job
        painter, problems = self.painter, Problems()
        if isinstance(subject, Back):
            assert size
            return partial(painter.back, subject.back, subject.format, size, problems, subject.deck), problems
        if size:
            return painter.lay_out_face(subject, size, problems), problems
        painter.check(subject, problems)
        return None, problems
