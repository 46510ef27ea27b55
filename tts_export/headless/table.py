"""The headless table."""

import functools
import hashlib
import json
import math
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from tts_export.headless.errors import RefusedError
from tts_export.headless.player import Player
from tts_export.headless.runtime import Runtime, Web, encode
from tts_export.headless.stream import Stream
from tts_export.headless.thing import Entry, Thing
from tts_export.headless.ui import Ui

if TYPE_CHECKING:
    from PIL.Image import Image

Save = Mapping[str, Any] | str | PathLike[str]


class Message(NamedTuple):
    """A line of chat. `kind` is print, broadcast, log or chat; `to` a colour, "Host", or None for all."""

    text: str
    kind: str
    to: str | None
    frame: int


class Table:
    """A save, loaded: its scripts have run and had their onLoad, and no frame has passed.

    The first of `seats` is the host. `strict` also raises on what TTS would get wrong in silence.
    `count_instructions` makes `peak_instructions` work, and scripts much slower. `dead_is_nil` makes
    `obj == nil` true of a destroyed object, as it is in TTS, by rewriting the scripts' source. It is on
    by default unless the table is strict. `web` answers scripts' web requests; the table itself makes none.
    """

    def __init__(
        self,
        save: Save,
        seed: int = 1,
        fps: int = 60,
        seats: Sequence[str] = ("Red", "White"),
        hotseat: bool = False,
        *,
        strict: bool = True,
        count_instructions: bool = False,
        dead_is_nil: bool | None = None,
        web: Web | None = None,
    ) -> None:
        if fps < 1:
            raise ValueError(f"fps must be at least 1, not {fps}")
        if isinstance(seats, str) or not seats:
            raise ValueError(f'seats must list at least one colour, such as ("Red",), not {seats!r}')
        self.fps = fps
        self._counting = count_instructions
        self._chat: list[Message] = []
        self._runtime = Runtime(web)
        self.ui = Ui(self._runtime)
        options = {
            "fps": fps,
            "seats": list(seats),
            "hotseat": hotseat,
            "strict": strict,
            "count": count_instructions,
            "dead_is_nil": not strict if dead_is_nil is None else dead_is_nil,
            "streams": _streams(seed),
        }
        self._runtime.call_encoded("choose_save", _encoded(save), 1)
        self._runtime.call("open", options)

    # Time

    def step(self, frames: int = 1) -> None:
        self._runtime.call("step", frames)

    def wait(self, seconds: float) -> None:
        self.step(math.ceil(seconds * self.fps - 1e-6))

    def settle(self, patience: float = 10, limit: float = 300) -> bool:
        """Run until nothing moves and no wait is due within a second; endless timers don't count.

        Gives up and returns False if scripts are still waiting after `patience` seconds in which
        nothing moved, or after `limit` seconds in all.
        """
        return bool(self._runtime.call("settle", patience, limit))

    @property
    def frame(self) -> int:
        return int(self._runtime.call("clock")["frame"])

    @property
    def idle(self) -> bool:
        """Whether no script has a wait, a coroutine or an update handler."""
        return bool(self._runtime.call("idle"))

    @property
    def moving(self) -> bool:
        """Whether anything is still moving, spawning, merging or loading."""
        return bool(self._runtime.call("moving"))

    @property
    def peak_instructions(self) -> int:
        """The most Lua instructions that the mod's own scripts ran in one frame, loading aside."""
        if not self._counting:
            raise ValueError("instructions are counted only with Table(..., count_instructions=True)")
        return int(self._runtime.call("clock")["peak"])

    @property
    def peak_frame(self) -> int:
        """The frame in which `peak_instructions` was reached."""
        return int(self._runtime.call("clock")["peak_frame"])

    # Saves

    def save(self) -> dict[str, Any]:
        """Call onSave and return the save, with everything where it is in this frame."""
        return dict(self._runtime.call("save"))

    def reload(self, save: Save | None = None) -> None:
        """Save and load at once, or load another save. People, the clock and the random streams go on."""
        self._runtime.call_encoded("reload", b"[]" if save is None else _encoded(save), 1)

    def rewind(self, steps: int = 1) -> None:
        """Load one of the checkpoints that are taken every ten seconds; 1 is the latest."""
        self._runtime.call("rewind", steps)

    # Objects

    @property
    def objects(self) -> list[Thing]:
        """Everything on the table, zones included."""
        return [Thing(self._runtime, id) for id in self._runtime.call("objects")]

    @property
    def cards(self) -> list[Entry]:
        """Every card, loose or inside a deck or a bag, but not those that an infinite bag hands out."""
        flat = self._runtime.call("cards")
        return [*map(Entry, flat[::3], flat[1::3], flat[2::3])]

    def object(self, guid: str) -> Thing:
        id = self._runtime.call("by_guid", guid)
        if id is None:
            raise KeyError(f'no object on the table has the GUID "{guid}"')
        return Thing(self._runtime, id)

    def at(self, x: float, z: float) -> list[Thing]:
        """What lies at a point, topmost first, zones aside."""
        return [Thing(self._runtime, id) for id in self._runtime.call("at", x, z)]

    def spawn(self, data: Mapping[str, Any], position: tuple[float, float, float] | None = None) -> Thing:
        """Bring in an object from outside, given as a save would hold it."""
        if not isinstance(data.get("Name"), str):
            raise ValueError('an object needs a "Name", such as "Card"')
        at = dict(zip("xyz", position, strict=True)) if position else None
        return Thing(self._runtime, self._runtime.call("spawn", dict(data), at))

    # People

    @property
    def seats(self) -> list[str]:
        """The colours of the people here, in the order in which they came."""
        return [colour for _, colour in self._runtime.call("people")]

    def player(self, colour: str) -> Player:
        for id, seat in self._runtime.call("people"):
            if seat == colour:
                return Player(self._runtime, id)
        raise RefusedError(f"nobody is playing as {colour}")

    def join(self, colour: str) -> Player:
        return Player(self._runtime, self._runtime.call("join", colour))

    @property
    def turn(self) -> str | None:
        """Whose turn it is in TTS's own turn system, if that is on."""
        colour: str | None = self._runtime.call("turn")
        return colour

    @property
    def messages(self) -> list[Message]:
        """Everything printed, broadcast, logged or said so far."""
        for line in self._runtime.call("chat", len(self._chat)):
            self._chat.append(Message(line["text"], line["kind"], line.get("to"), line["frame"]))
        return list(self._chat)

    @property
    def chat(self) -> list[str]:
        """The text of `messages`, whoever they were for."""
        return [message.text for message in self.messages]

    # Looking inside

    def evaluate(self, lua: str, on: Thing | None = None) -> Any:
        """Run a Lua expression, or statements, among the globals of Global or of an object."""
        return self._runtime.call("evaluate", lua, on._id if on else 0)

    def picture(self, seat: str | None = None, size: tuple[int, int] = (1920, 1080)) -> "Image":
        """The table from above under the XML UI: as a seat sees them, or the host's UI and every hand."""
        from tts_export.headless.picture import draw_screen

        viewer = seat or next(iter(self.seats), "Grey")
        return draw_screen(self._runtime.call("scene", seat), self.ui.tree(viewer), size)


def _encoded(save: Save) -> bytes:
    return (
        encode([dict(save)])
        if isinstance(save, Mapping)
        else _encoded_file(str(save), Path(save).read_bytes())
    )


@functools.lru_cache(maxsize=4)
def _encoded_file(path: str, content: bytes) -> bytes:
    try:
        data = json.loads(content.decode("utf-8-sig"))
    except ValueError as error:
        raise ValueError(f"{path} is not a JSON save: {error}") from None
    if not isinstance(data, dict) or "ObjectStates" not in data:
        raise ValueError(f"{path} is not a TTS save: it has no ObjectStates")
    return encode([data])


def _streams(seed: int) -> dict[str, dict[str, int]]:
    """Shuffles use the seed itself, so that a game in memory can follow them."""
    streams = {"shuffle": Stream(seed)}
    for name in ("timing", "dice", "random", "guid"):
        streams[name] = Stream(int.from_bytes(hashlib.sha256(f"{name} {seed}".encode()).digest()[:4]))
    return {name: {"s": stream.s} for name, stream in streams.items()}
