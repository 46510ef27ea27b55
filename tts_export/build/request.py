"""What a build was asked for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

# Called with a stage's name, how much of it is done, and how much there is, which is 0 if unknown.
Progress = Callable[[str, int, int], None]


class Delivery(NamedTuple):
    """Where the images will be served, and what puts them there, given each file by its URL.

    That is called before anything is moved into the output folder, and stops the build if it raises.
    """

    base_url: str
    deliver: Callable[[Mapping[str, Path]], None]


@dataclass(frozen=True, slots=True)
class Request:
    """`game` is as it was typed; `output` is absolute, and holds a folder for each game if `by_slug`."""

    game: Path
    output: Path
    by_slug: bool
    base_url: str
    draft: bool
    repack: bool
    progress: Progress
    delivery: Delivery | None = None
    language: str = ""

    @property
    def options(self) -> str:
        address = self.base_url, self.delivery and self.delivery.base_url
        return repr((self.game.suffix and self.game.name, self.by_slug, address, self.draft, self.repack))
