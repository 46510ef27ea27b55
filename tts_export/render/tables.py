"""What TTS's tables, seats and pieces measure, in table units (about an inch each)."""

from dataclasses import dataclass

# In clockwise order, with the tint that TTS gives each.
SEAT_COLORS = {
    "White": "#ffffff",
    "Red": "#da1918",
    "Orange": "#f4641d",
    "Yellow": "#e7e52c",
    "Green": "#31b32b",
    "Teal": "#21b19b",
    "Blue": "#1e87ff",
    "Purple": "#a020f0",
    "Pink": "#f570ce",
    "Brown": "#713b17",
}

CARD = (2.2, 3.1)
TILE_DEPTH = 2.0
# A token is scaled to this area, whatever its picture's shape. Like the three below, it is an estimate.
TOKEN_AREA = 14.0
BAG = (2.5, 2.5)
NOTECARD = (5.4, 3.4)
PDF = (3.1, 4.0)
D6 = 0.66

# The centre of each face in a six-sided die's picture, from 1 to 6, and whether it is upside down.
D6_FACES = (
    (0.162, 0.838, True),
    (0.162, 0.5, False),
    (0.5, 0.838, False),
    (0.5, 0.5, False),
    (0.838, 0.5, False),
    (0.838, 0.838, True),
)
D6_FACE_SIZE = 0.298
# The rotation that brings each of those faces up.
D6_ROTATIONS = ((-90, 0, 0), (0, 0, 0), (0, 0, -90), (0, 0, 90), (0, 0, -180), (90, 0, 0))


@dataclass(frozen=True, slots=True)
class TableMeasures:
    """`half_width` and `half_depth` reach from the centre to the front of the hands."""

    name: str
    half_width: float
    half_depth: float
    hand: tuple[float, float, float]  # A hand zone's width, height and depth.
    hand_y: float
    sides: int = 4  # 0 if it is round.
    surface: float = 0.96
    picture: tuple[float, float] | None = None  # The width and depth that TableURL covers.
    ledge: float = 0.0  # Table that we leave unused, so that our mats stay on its picture.
    end_gap: float = 0.0  # How much farther out the hands at the two ends are.


# By the word that game.yaml uses. "own" is no table at all: we bring a surface of the size needed.
TABLES = {
    "square": TableMeasures("Table_Square", 12.5, 12.5, (9.39, 6.63, 3.52), 2.97),
    "hexagon": TableMeasures("Table_Hexagon", 13.0, 13.0, (10.27, 6.63, 4.89), 3.57, sides=6),
    "octagon": TableMeasures("Table_Octagon", 14.4, 14.4, (9.41, 8.96, 5.47), 3.66, sides=8),
    "round": TableMeasures("Table_Circular", 17.9, 17.9, (11.66, 9.17, 6.77), 3.54, sides=0, surface=1.3),
    "glass": TableMeasures("Table_Glass", 22.3, 22.3, (11.66, 9.17, 4.87), 3.54, sides=0, surface=1.5),
    "poker": TableMeasures("Table_Poker", 25.0, 11.5, (9.63, 7.58, 5.59), 3.87, end_gap=7.0),
    "rectangle": TableMeasures("Table_RPG", 27.5, 17.3, (11.77, 9.17, 4.87), 4.81),
    "custom_square": TableMeasures(
        "Table_Custom_Square", 26.7, 26.7, (9.48, 6.7, 3.56), 2.95, picture=(53.4, 53.4)
    ),
    "custom_rectangle": TableMeasures(
        "Table_Custom", 44.0, 26.0, (15.33, 11.9, 6.35), 3.29, picture=(88.0, 52.0), ledge=4.0
    ),
    "own": TableMeasures("Table_None", 120.0, 120.0, (11.77, 9.17, 4.87), 4.81),
}
