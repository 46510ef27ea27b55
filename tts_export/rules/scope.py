"""The names that a game declares, and those in reach at one point of its rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from tts_export.model.game import Game
from tts_export.rules.choices import Choices
from tts_export.rules.kinds import Typed
from tts_export.rules.phrases.outcome import CardSentence
from tts_export.rules.program import CompiledStep
from tts_export.source.node import Node
from tts_export.support.problems import Place, Problems

if TYPE_CHECKING:
    from tts_export.rules.step import Written

# What a formula or a named step knows of the rule that uses it.
_PASSED_ON = ("player", "card", "target", "actor", "subject", "victim")
_A_NUMBER = Typed("number", 0)


class Definition(NamedTuple):
    """A formula or a named step, as it was typed."""

    parameters: tuple[str, ...]
    body: Node
    defaults: Mapping[str, str] = {}  # For the parameters that may be left out.


class Variable(NamedTuple):
    per: str
    kind: str
    choices: frozenset[str] | None


class Signature(NamedTuple):
    """A step or a query that a game's own Lua adds."""

    takes: Mapping[str, str]
    gives: str
    choices: Mapping[str, Choices] = {}  # For the keys of `takes` that allow only some texts.


@dataclass
class DeclaredNames:
    """All that the rules can refer to. It is filled before any expression is compiled."""

    game: Game
    counters: dict[str, str] = field(default_factory=dict)  # Each one's `per`.
    zones: dict[str, bool] = field(default_factory=dict)  # Whether each is per player.
    shops: dict[str, bool] = field(default_factory=dict)  # The same.
    piles: set[str] = field(default_factory=set)
    slots: dict[str, int | None] = field(default_factory=dict)  # Of each row; None if mistyped.
    under: set[str] = field(default_factory=set)  # The zones that lie under the cards of others.
    options: dict[str, Typed] = field(default_factory=dict)
    constants: dict[str, Typed] = field(default_factory=dict)
    tables: dict[str, tuple[Typed, Typed]] = field(default_factory=dict)  # Constants with keys and values.
    variables: dict[str, Variable] = field(default_factory=dict)
    formulas: dict[str, Definition] = field(default_factory=dict)
    named_steps: dict[str, Definition] = field(default_factory=dict)
    words: set[str] = field(default_factory=set)  # Those that need no quotes.
    used: set[str] = field(default_factory=set)  # The formulas and named steps that some rule has used.
    facts_read: set[str] = field(default_factory=set)  # Of those that the engine keeps only on request.
    results: dict[str, str] = field(default_factory=dict)  # The kind that each named step's block gives.
    # What a response can answer, each with the kinds of its target.
    attempts: dict[str, set[str]] = field(default_factory=dict)
    repeats: list[str] = field(default_factory=list)
    labels: dict[str, str] = field(default_factory=dict)  # By name; an option's is "options.NAME".
    phases: list[str] = field(default_factory=list)
    events: dict[str, Mapping[str, str]] = field(default_factory=dict)  # The variables of each.
    own_events: set[str] = field(default_factory=set)
    steps: dict[str, Signature] = field(default_factory=dict)
    stages: list[str] = field(default_factory=list)  # The steps that only the game's Lua can run.
    queries: dict[str, Signature] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)  # Of each rule, by `Scope.path`, once compiled.
    action_kinds: list[str] = field(default_factory=list)
    sentences: list[CardSentence] = field(default_factory=list)  # Once the cards are compiled.
    # The words for players, as typed, each with its key and its place. They are for translators.
    shown_texts: dict[str, tuple[str, Place]] = field(default_factory=dict)
    usual_deck: str = ""  # What `draw` takes from if it is not told.

    def owner_of(self, name: str) -> str:
        """Who has the counter, zone or variable of this name: "game", "player" or "card". Else ""."""
        if name in self.zones and name not in self.counters:
            return "player" if self.zones[name] else "game"
        return self.variables[name].per if name in self.variables else self.counters.get(name, "")


@dataclass(frozen=True)
class Scope:
    names: DeclaredNames
    problems: Problems
    # Every list of steps compiled so far, by the name that a saved game knows it by, and as it was typed.
    blocks: dict[str, list[CompiledStep]] = field(default_factory=dict)
    written: dict[str, list["Written"]] = field(default_factory=dict)
    # For the notebook too: each phase, action and definition as it was typed, with what it knows.
    declared: dict[str, tuple[Node, "Scope"]] = field(default_factory=dict)
    variables: Mapping[str, str] = field(default_factory=dict)
    each: Mapping[str, str] = field(default_factory=dict)  # What a loop's steps will know, but not its list.
    wanted: Typed = _A_NUMBER  # What the step that is being compiled changes.
    expanding: tuple[str, ...] = ()  # The formulas that are being written out.
    calls: int = 0  # How many named steps deep this is.
    returns: list[Typed] | None = None  # Within a named step, what it has been seen to give.
    path: str = ""
    subject: str = ""

    def _with(self, **changes: object) -> "Scope":
        """As `replace` does, in a fifth of the time: every step and key makes a scope."""
        scope = object.__new__(Scope)
        vars(scope).update(vars(self), **changes)
        return scope

    def knowing(self, variables: Mapping[str, str]) -> "Scope":
        return self._with(variables={**self.variables, **variables})

    def only_knowing(self, variables: Mapping[str, str]) -> "Scope":
        passed = {name: self.variables[name] for name in _PASSED_ON if name in self.variables}
        return self._with(variables={**passed, **variables})

    def without(self, variable: str) -> "Scope":
        return self._with(variables={name: kind for name, kind in self.variables.items() if name != variable})

    def inside(self, name: str | int) -> "Scope":
        return self._with(path=f"{self.path}/{name}" if self.path else str(name))

    def about(self, subject: str) -> "Scope":
        return self._with(subject=subject)

    def error(self, place: Place, message: str) -> None:
        self.problems.error(place, message, self.subject)


PLAYER = {"player": "player"}
PLAYER_AND_CARD = {"player": "player", "card": "card"}
