"""How bots and scenarios drive one game, the same whether it runs in memory or on the headless table."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

# For an option, how many clicks to turn it by. For "deck" or "Red.deck", a list or a ready-made one's name.
Lobby = Mapping[str, int | str]


class PlayError(Exception):
    """The game went wrong: a script failed, or nobody can go on."""


class RunawayError(PlayError):
    """The game's rules were stopped for taking too long, or too much memory."""


class Button(NamedTuple):
    """`refusal` is empty if it is legal. `ends` marks the one that ends the phase."""

    label: str
    refusal: str
    ends: bool
    typed: bool


class Option(NamedTuple):
    """A legal button, with only what its seat can tell from it, and the game's hint."""

    index_: int  # Among the seat's `buttons`.
    label: str
    action: str  # An action's name, "end" or "choose".
    card: str  # The id of its card, unless that is hidden from this seat.
    weight: int
    typed: bool


class Sight(NamedTuple):
    """All that a bot is told when it may act. `question` is empty unless it is being asked one."""

    seat: str
    question: str
    options: list[Option]


class Status(NamedTuple):
    stage: str
    round: int
    players: list[str]
    awaited: list[str]
    winners: list[str]
    timed: bool
    out_of_turn: bool  # Whether players who are not awaited may act too.


class Said(NamedTuple):
    """A line of the log, or with `seat` one that only that player saw."""

    words: str
    seat: str | None


class Driver(ABC):
    """The first of `seats` is the host."""

    seats: Sequence[str]

    @abstractmethod
    def probe(self, function: str, *arguments: object) -> Any:
        """Call a function of lua/check/probe.lua, which only tests and scenarios may."""

    @abstractmethod
    def read(self, function: str, *arguments: object) -> Any:
        """Call a function of lua/play/sight.lua."""

    def start(self, options: Lobby) -> None:
        """Set up the lobby, and start. Raises PlayError if a deck is refused."""
        for name, steps in options.items():
            for _ in range(abs(steps) if isinstance(steps, int) else 0):
                self.turn_option(name, 1 if int(steps) > 0 else -1)
        for name, listed in options.items():
            if isinstance(listed, str):
                self._bring_deck(*name.rpartition(".")[::2], listed)
        self.press_start()

    def _bring_deck(self, owner: str, deck: str, listed: str) -> None:
        if owner and owner not in self.seats:
            raise PlayError(f"{owner} is given a deck, but only {', '.join(self.seats)} are playing.")
        for seat in [owner] if owner else self.seats:
            heard = len(self.said)
            self.paste(seat, f"{deck}:paste", listed)
            # Only a deck that is let in is spoken of in public.
            if all(said.seat for said in self.said[heard:]):
                reasons = " ".join(said.words for said in self.said[heard:])
                raise PlayError(f"{seat}'s deck was refused. {reasons}")

    @abstractmethod
    def turn_option(self, name: str, step: int) -> None: ...

    @abstractmethod
    def paste(self, seat: str, key: str, typed: str) -> None:
        """Take up an offer of the lobby that asks for a list."""

    @abstractmethod
    def press_start(self) -> None: ...

    @abstractmethod
    def buttons(self, seat: str) -> list[Button]: ...

    @abstractmethod
    def press(self, seat: str, index: int, typed: str = "") -> None:
        """Press one of `buttons`, and wait for all that follows."""

    @abstractmethod
    def drag(self, seat: str, card: str, to: str) -> None:
        """Drop a card, such as "goblin~2", in a spot, or with a seat on its side of the table."""

    @abstractmethod
    def flip(self, seat: str, card: str) -> None: ...

    @abstractmethod
    def undo(self, seat: str) -> None: ...

    @abstractmethod
    def host(self, tool: str) -> None:
        """Use one of the host's tools: allow, skip, undo, mode or new_game."""

    @abstractmethod
    def command(self, command: Mapping[str, Any]) -> Any:
        """Give the engine a command as it was recorded. Only in memory does this give its result."""

    @abstractmethod
    def hold_still(self) -> None:
        """From now on no bot moves, and the timer runs only during `wait`."""

    @abstractmethod
    def wait(self, seconds: int) -> None: ...

    @abstractmethod
    def reload(self) -> None: ...

    @abstractmethod
    def arrange(self, items: Sequence[Mapping[str, Any]]) -> None: ...

    @property
    @abstractmethod
    def said(self) -> list[Said]: ...

    @property
    @abstractmethod
    def fault(self) -> str:
        """The first fault in a rule that the engine made good, after the rule's path or line; or else ""."""

    def sight(self, seat: str) -> Sight:
        """The buttons that are shown as legal, with what the view adds about them."""
        shown = [(index, button) for index, button in enumerate(self.buttons(seat)) if not button.refusal]
        if not shown:
            return Sight(seat, "", [])
        viewed = self._viewed_sight(seat)
        # Just after someone has meddled, the panel can be a moment behind the rules.
        known = {option.index_: option for option in viewed.options}
        options = [
            known.get(index) or Option(index, b.label, "end" if b.ends else "", "", 1, b.typed)
            for index, b in shown
        ]
        return for_bots(viewed._replace(options=options))

    def _viewed_sight(self, seat: str) -> Sight:
        return read_sight(seat, self.read("legal", seat))[0]

    def status(self) -> Status:
        return Status(**self.read("status"))


def placed_fault(fault: str, places: Mapping[str, object]) -> str:
    """With the file and line of the rule whose path it starts with."""
    path, _, words = fault.partition(": ")
    inside = (place for name, place in places.items() if name.startswith(f"{path}/"))
    place = places.get(path) or next(inside, None)
    return f"{place}: {words}" if place else fault


def for_bots(sight: Sight) -> Sight:
    """Bots can't read, so they carry out no card by hand."""
    return sight._replace(options=[option for option in sight.options if option.action != "by_hand"])


def read_sight(seat: str, legal: Sequence[Any]) -> tuple[Sight, dict[int, str]]:
    """Unpack the flat list of lua/play/sight.lua. Also gives each option's key, by its index."""
    question, *flat = legal
    rows = list(zip(*[iter(flat)] * (len(Option._fields) + 1), strict=True))
    return Sight(seat, question, [Option._make(row[:-1]) for row in rows]), {row[0]: row[-1] for row in rows}
