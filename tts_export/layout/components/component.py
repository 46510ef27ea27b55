"""A component as it was declared."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tts_export.render.spaces import Spaces
from tts_export.support.problems import Place

TEMPLATES = {"token": "token", "tile": "tile", "board": "board", "die": "die_face", "decal": "token"}
_MOST_IN_A_STACK = 15


@dataclass(frozen=True, slots=True)
class Face:
    """What one picture shows: `image` as it is, or else the rest through a template."""

    label: str
    text: str = ""
    art: str = ""
    color: str = ""
    image: str = ""


@dataclass(frozen=True, slots=True)
class Component:
    """`count` is how many start on the table, at each seat if `per_player`."""

    name: str
    kind: str
    label: str
    place: Place
    position_place: Place
    size: tuple[float, float]
    face: Face
    count: int = 1
    per_player: bool = False
    position: tuple[float, float] | None = None
    rotation: float = 0
    description: str = ""
    locked: bool = False
    shape: str = "square"
    template: str = ""
    back: str = ""
    sides: int = 6
    faces: tuple[Face, ...] = ()
    contents: Mapping[str, int] = field(default_factory=dict)
    infinite: bool = False
    file: str = ""
    spaces: Spaces | None = None
    board: str = ""

    @property
    def stacks(self) -> bool:
        return self.kind in ("token", "tile") and not self.board

    @property
    def heaps(self) -> list[int]:
        """How many are in each of the things that it puts on the table. Tall stacks would topple."""
        most = _MOST_IN_A_STACK if self.stacks else 1
        return [min(most, self.count - done) for done in range(0, self.count, most)]
