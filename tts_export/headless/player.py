"""A person at the table, who can do what people do and nothing more."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from tts_export.headless.runtime import Runtime
from tts_export.headless.thing import Thing

# (x, z), (x, y, z), an object or zone to be over, "hand", or the colour of someone's hand.
Target = Sequence[float] | Thing | str


class Dialog(NamedTuple):
    """`kind` is info, confirm, input, memo, options or colour."""

    kind: str
    text: str
    options: list[str]


@dataclass(frozen=True)
class Player:
    """Acts take no time, except `drag`. One that is impossible raises RefusedError; one that a script
    vetoes returns False or None."""

    _runtime: Runtime
    _id: int

    def _act(self, name: str, *arguments: object) -> Any:
        __tracebackhide__ = True
        return self._runtime.call("act", self._id, name, *arguments)

    def _thing(self, id: int | None) -> Thing | None:
        return None if id is None else Thing(self._runtime, id)

    def _place(self, target: Target) -> object:
        if isinstance(target, Thing):
            return target._id
        if isinstance(target, str):
            return self.colour if target == "hand" else target
        if len(target) not in (2, 3):
            raise ValueError(f"a position is (x, z) or (x, y, z), not {target!r}")
        return [float(number) for number in target]

    def __repr__(self) -> str:
        return f"<Player {dict(self._runtime.call('people')).get(self._id, 'who has left')}>"

    @property
    def colour(self) -> str:
        return str(self._runtime.call("colour", self._id))

    @property
    def hand(self) -> list[Thing]:
        """What has arrived in this seat's first hand zone."""
        return [Thing(self._runtime, id) for id in self._runtime.call("hand", self._id)]

    @property
    def holding(self) -> list[Thing]:
        return [Thing(self._runtime, id) for id in self._runtime.call("holding", self._id)]

    @property
    def dialog(self) -> Dialog | None:
        """The oldest dialog that is open."""
        row = self._runtime.call("dialog", self._id)
        return Dialog(*row) if row else None

    @property
    def camera(self) -> tuple[float, float, float] | None:
        """The point that a script has turned this player's camera to, or None while it is as TTS set it."""
        at = self._runtime.call("camera", self._id)
        return (at[0], at[1], at[2]) if at else None

    def sees_face(self, thing: Thing) -> bool:
        return bool(self._runtime.call("sees_face", self._id, thing._id))

    # The interface

    def click(self, id: str, *, right: bool = False, on: Thing | None = None) -> None:
        """Click an element of Global's XML UI, or of the one `on` an object."""
        self._act("click", on._id if on else 0, id, "-2" if right else "-1")

    def type(self, id: str, text: str, *, on: Thing | None = None) -> None:
        """Replace the text of an InputField, and leave it."""
        self._act("type", on._id if on else 0, id, str(text))

    def choose(self, id: str, value: str | float, *, on: Thing | None = None) -> None:
        """Pick an option of a Dropdown, or move a Slider."""
        self._act("choose", on._id if on else 0, id, str(value))

    def press(self, thing: Thing, button: str | int = 0, *, right: bool = False) -> None:
        """Click a button made by createButton, by its label or index."""
        self._act("press", thing._id, button, right)

    def fill(self, thing: Thing, input: str | int, text: str) -> None:
        """Type in an input made by createInput, by its label or index."""
        self._act("fill", thing._id, input, text)

    def menu(self, thing: Thing | None, label: str) -> None:
        """Choose from an object's context menu, or with None from the table's."""
        self._act("menu", thing._id if thing else None, label)

    def answer(self, text: str | None = None) -> None:
        """Click OK in the open dialog, after typing or choosing `text`."""
        self._act("answer", True, text)

    def cancel(self) -> None:
        self._act("answer", False)

    def hotkey(self, label: str, over: Thing | None = None) -> None:
        self._act("hotkey", label, over._id if over else None)

    def numpad(self, index: int) -> None:
        self._act("numpad", index)

    def say(self, text: str) -> bool:
        return bool(self._act("say", text))

    # The things on the table

    def point(self, thing: Thing | None) -> None:
        """Rest the pointer on an object, or with None on the bare table."""
        self._act("point", thing._id if thing else None)

    def pick_up(self, thing: Thing, *, top: bool = False) -> Thing | None:
        """Lift an object, or with `top` the top card of a pile, which may be a lone card."""
        return self._thing(self._act("pick_up", thing._id, top))

    def carry(self, to: Target) -> None:
        """Move what is held, without letting go."""
        self._act("carry", self._place(to))

    def drop(self, to: Target | None = None) -> None:
        """Let go of everything held, over a target or where it is. It then has to fall."""
        self._act("drop", None if to is None else self._place(to))

    def drag(self, thing: Thing, to: Target, *, top: bool = False, frames: int = 6) -> Thing | None:
        """Pick up, carry for some frames and drop. None if a script vetoed it or took it away."""
        place = self._place(to)
        if isinstance(to, Thing) and to.type != "Hand":
            place = to.position[::2]  # The target may be gone by the time we get there.
        held = self.pick_up(thing, top=top)
        if held is None:
            return None
        self._runtime.call("step", frames // 2)
        if self.holding:
            self._act("carry", place)
        self._runtime.call("step", frames - frames // 2)
        still_held = held in self.holding
        if self.holding:
            self.drop()
        return held if still_held else None

    def flip(self, thing: Thing) -> bool:
        return bool(self._act("flip", thing._id))

    def rotate(self, thing: Thing, degrees: float) -> bool:
        return bool(self._act("rotate", thing._id, degrees))

    def lock(self, thing: Thing, locked: bool = True) -> None:
        self._act("lock", thing._id, locked)

    def delete(self, thing: Thing) -> bool:
        return bool(self._act("delete", thing._id))

    def copy(self, thing: Thing) -> bool:
        return bool(self._act("copy", thing._id))

    def paste(self, at: Target) -> Thing | None:
        return self._thing(self._act("paste", self._place(at)))

    def shuffle(self, thing: Thing) -> bool:
        """Shuffle a deck or bag, or roll a die: the R key."""
        return bool(self._act("shuffle", thing._id))

    roll = shuffle

    def search(self, thing: Thing | None) -> None:
        """Open the search window of a deck or bag, or with None close it."""
        self._act("search", thing._id if thing else None)

    def group(self, things: Iterable[Thing]) -> Thing | None:
        return self._thing(self._act("group", [thing._id for thing in things]))

    def draw(self, thing: Thing, count: int = 1) -> bool:
        """Type a number over a pile, which deals that many to this player's hand."""
        return bool(self._act("draw", thing._id, count))

    def set_state(self, thing: Thing, state: int) -> Thing | None:
        return self._thing(self._act("set_state", thing._id, state))

    # Seats and turns

    def end_turn(self) -> None:
        """Click TTS's own End Turn button."""
        self._act("end_turn")

    def change_seat(self, colour: str) -> None:
        self._act("change_seat", colour)

    def leave(self) -> None:
        self._act("leave")
