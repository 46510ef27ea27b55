"""A finished layout: where everything is, in table units."""

from collections.abc import Mapping
from dataclasses import dataclass

from tts_export.layout.geometry import Frame, TableBox
from tts_export.model.table import TableSettings
from tts_export.render.components import SizedComponent
from tts_export.render.mat import MatArt
from tts_export.render.tables import TableMeasures
from tts_export.words import ENGLISH, Words

MAT_THICKNESS = 0.1
BOARD_THICKNESS = 0.1


@dataclass(frozen=True, slots=True)
class Seat:
    """A player's colour, and the centre, rotY and size of their hand zone."""

    color: str
    x: float
    y: float
    z: float
    rot_y: float
    width: float
    height: float
    depth: float


@dataclass(frozen=True, slots=True)
class Spot:
    """One pile, or one slot of a row.

    `seat` is "" if it is shared, and `slot` is 0 for a pile. `y` is the surface that cards lie on, and
    `rot_y` an upright card's rotY. `width` and `depth` hold any card that may lie here, turned sideways
    too if `turnable`.
    """

    key: str
    zone: str
    seat: str
    slot: int
    x: float
    y: float
    z: float
    rot_y: float
    width: float
    depth: float
    turnable: bool = False
    # The key of the spot whose place it borrows, and the phase in which it does.
    lies_on: str = ""
    during: str = ""
    # How far to its own right and ahead the cards under its card may reach.
    fan: tuple[float, float] = (0, 0)

    @property
    def box(self) -> TableBox:
        right, ahead = self.fan
        centre = Frame(self.x, self.z, self.rot_y).then(Frame(right / 2, ahead / 2))
        return TableBox(centre, self.width + abs(right), self.depth + abs(ahead))


@dataclass(frozen=True, slots=True)
class Mat:
    """A printed mat, with the seat that it belongs to or ""."""

    seat: str
    box: TableBox
    art: MatArt


@dataclass(frozen=True, slots=True)
class Piece:
    """A component on the table: one of it, or a stack of `count`. `y` is the surface under it."""

    key: str
    component: SizedComponent
    seat: str
    frame: Frame
    y: float
    count: int = 1

    @property
    def top(self) -> float:
        """The height of a board's face."""
        return round(self.y + BOARD_THICKNESS, 4)

    @property
    def spaces(self) -> list[tuple[float, float, float]]:
        """The x, z and width of each of a board's spaces on the table."""
        plan = self.component.spaces
        spaces = plan.on(self.component.size) if plan else []
        points = ((*self.frame.point(space.x, space.z), space.width) for space in spaces)
        return [(round(x, 3) + 0.0, round(z, 3) + 0.0, round(width, 3)) for x, z, width in points]


@dataclass(frozen=True, slots=True)
class Layout:
    """`seats` are in clockwise turn order, and `spots` are by `spot_key`.

    `larger` are the game's tables for more players, smallest first. Their seats start with this one's.
    """

    measures: TableMeasures
    seats: tuple[Seat, ...]
    spots: Mapping[str, Spot]
    mats: tuple[Mat, ...]
    pieces: tuple[Piece, ...]
    components: Mapping[str, SizedComponent]
    settings: TableSettings
    larger: tuple["Layout", ...] = ()

    @property
    def table(self) -> str:
        """TTS's name for the table."""
        return self.measures.name

    @property
    def colors(self) -> tuple[str, ...]:
        return tuple(seat.color for seat in self.seats)

    @property
    def all_colors(self) -> tuple[str, ...]:
        """The seats of the game's largest table."""
        return (self, *self.larger)[-1].colors

    def seating(self, players: int) -> "Layout":
        """The smallest table that seats so many, or else the largest."""
        return self.larger[0].seating(players) if self.larger and players > len(self.seats) else self

    def title(self, game: str, words: Words = ENGLISH) -> str:
        """The name of its save, in TTS."""
        is_main = len(self.seats) <= min(self.settings.sizes, default=len(self.seats))
        return game if is_main else words("{game} for {players}", game=game, players=len(self.seats))
