"""Who plays each seat, and the secrets of the links. They outlast games, and the server."""

import hmac
import json
import secrets
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from tts_export.render.tables import SEAT_COLORS
from tts_export.support.files import failure, write_file

_FORMAT = 1
_FILE = "room.json"
HOST, FRIEND, BOT, PLANNER = PLAYERS = ("host", "friend", "bot", "planner")
SPECTATORS = "spectators"


def new_secret() -> str:
    return secrets.token_urlsafe(16)


@dataclass
class Seat:
    player: str = BOT
    name: str = ""
    secret: str = field(default_factory=new_secret)


@dataclass
class Seating:
    """`seats` are clockwise, and the first `players` of them play. `pictures` is for their addresses."""

    folder: str
    host: str = field(default_factory=new_secret)
    spectators: str = field(default_factory=new_secret)
    pictures: str = field(default_factory=new_secret)
    seats: list[Seat] = field(default_factory=lambda: [Seat(HOST), *(Seat() for _ in [*SEAT_COLORS][1:])])
    players: int = 2
    pace: float = 1
    port: int = 0

    def holder(self, secret: str) -> str | int | None:
        """HOST, SPECTATORS, or the index of a friend's seat."""
        friends = (each for each in enumerate(self.seats[: self.players]) if each[1].player == FRIEND)
        links: dict[str | int, str] = {index: seat.secret for index, seat in friends}
        links |= {HOST: self.host, SPECTATORS: self.spectators}
        given = secret.encode()
        return next((who for who, known in links.items() if hmac.compare_digest(known.encode(), given)), None)

    def save(self) -> None:
        write_file(
            Path(self.folder, _FILE), json.dumps({"format": _FORMAT, **asdict(self)}, indent=1).encode()
        )


def load_seating(folder: Path) -> Seating:
    """A new one if the file is damaged, or was copied from elsewhere: others may then know its secrets."""
    fresh = Seating(str(folder.resolve()))
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        stored = json.loads((folder / _FILE).read_bytes())
        if stored.pop("format") > _FORMAT:
            raise failure(folder / _FILE, "a newer tts-export wrote this; upgrade, or delete the file")
        found = Seating(**stored | {"seats": [Seat(**seat) for seat in stored["seats"]]})
        if found.folder == fresh.folder and _is_sound(found, len(fresh.seats)):
            return found
    return fresh


def _is_sound(seating: Seating, seats: int) -> bool:
    links = [seating.host, seating.spectators, seating.pictures, *(seat.secret for seat in seating.seats)]
    return (
        all(link.isascii() and len(link) == len(new_secret()) for link in links)
        and all(seat.player in PLAYERS and isinstance(seat.name, str) for seat in seating.seats)
        and len(seating.seats) == seats
        and seating.players in range(seats + 1)
        and seating.port in range(1 << 16)
        and seating.pace >= 0
    )
