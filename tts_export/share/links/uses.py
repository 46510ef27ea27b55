"""A link, and what relies on it."""

from enum import Enum, auto
from typing import NamedTuple

from tts_export.support.problems import Place


class Kind(Enum):
    PICTURE = auto()  # TTS loads it.
    ART = auto()  # A build loads it, and reads more formats.
    FILE = auto()  # A model, a PDF, a bundle or music.


class Use(NamedTuple):
    """`what` is the word for the link, and `user` names a card or other thing. A sheet has a grid.

    A published image has the start of its `digest`.
    """

    url: str
    kind: Kind
    what: str
    user: str
    place: Place
    grid: tuple[int, int] = (1, 1)
    cell: int = 0
    digest: str = ""
