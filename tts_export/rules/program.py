"""The compiled rules: plain data, which is written as Lua for the engine to run.

A key that is required is certain to be there only if the rules had no errors. A `BlockName` is a key of the
program's `blocks`.
"""

from collections.abc import Iterator
from typing import Literal, NotRequired, Required, TypeAlias, TypedDict

# A number, text or boolean stands for itself; a list is an operation and its operands.
Code: TypeAlias = int | str | bool | list["Code"]
BlockName: TypeAlias = str
# Lua tests for a name by indexing, so a set is a table whose values are all true.
NameSet: TypeAlias = dict[str, bool]
Per: TypeAlias = Literal["game", "player"]
# Each item is a counter's name and an amount.
Cost: TypeAlias = list[list[Code]]
FieldValue: TypeAlias = str | int | float | bool | list[str | int | float | bool]


class CompiledStep(TypedDict):
    """`into` names the variable for its result, and `blank` is that result if the step is skipped.

    If the result is a zone, `keeps` gives the cards that it holds now.
    """

    op: str
    args: dict[str, Code]
    when: NotRequired[Code]
    into: NotRequired[str]
    blank: NotRequired[Code]
    keeps: NotRequired[Code]
    peeks: NotRequired[Literal["own", "others"]]  # Whose hidden cards or variables it reads.
    examines: NotRequired[list[str]]  # The names whose cards, if they hold any, it may read the facts of.


class CompiledOption(TypedDict, total=False):
    """A number has `min` and `max`, and a text has `choices`. `pack` is the pack that it brings in."""

    name: Required[str]
    label: Required[str]
    kind: Required[str]
    default: Required[int | bool | str]
    help: str
    choices: list[str]
    min: int
    max: int
    valid_when: Code
    refusal: Code
    conflicts: list[str]
    pack: str


class CompiledCounter(TypedDict):
    """`one` and `many` are its words in a sentence: "coin" and "coins"."""

    name: str
    label: str
    one: str
    many: str
    forms: NotRequired[list[str]]  # With `rule`, which says the form for each number; see words/plurals.py.
    rule: NotRequired[str]
    per: Literal["game", "player", "team", "card"]  # A team's becomes per player, with `team`.
    start: Code
    min: NotRequired[Code]
    max: NotRequired[Code]
    show: Literal["number", "sideways", "hidden"]
    show_when: NotRequired[Code]
    quiet: NotRequired[bool]
    secret: NotRequired[bool]  # As for a variable.
    resets: NotRequired[str]
    team: NotRequired[bool]  # It is per player, and partners have the same one.
    pays_for: NotRequired[list[str]]


class CompiledVariable(TypedDict, total=False):
    name: Required[str]
    per: Required[Literal["game", "player", "card"]]
    holds: Required[
        Literal["text", "number", "boolean", "card", "player", "texts", "numbers", "cards", "players"]
    ]
    start: Required[Code]
    choices: list[str]
    label: str
    resets: str
    secret: bool  # Whether no player could work out its value.


class WhenEmpty(TypedDict, total=False):
    reshuffle: str
    keep: int
    steps: BlockName


class ListEntry(TypedDict):
    id: str
    count: int


class ReadyMadeList(TypedDict):
    name: str
    cards: list[ListEntry]


class UnnamedZone(TypedDict, total=False):
    """`beside` is the deck that fills this shop, or that is made anew from this pile.

    `endless` has the ids of an endless deck's cards, and `piles` marks a shop whose slots are piles.
    """

    label: Required[str]
    kind: Required[Literal["pile", "row", "hand"]]
    per: Required[Per]
    face: Required[Literal["up", "down"]]
    slots: int
    capacity: int
    in_play: bool
    under: list[str]
    fan: int
    when_host_leaves: str
    beside: str
    deck: bool
    shuffle: bool
    when_empty: WhenEmpty
    endless: list[str]
    spellings: dict[str, list[str]]
    lasts_in: list[str]
    piles: bool
    built_from: str
    lists: list[ReadyMadeList]
    requires: list[list[Code]]
    requires_of_each: list[list[Code]]


class CompiledZone(UnnamedZone):
    name: str


class Price(TypedDict, total=False):
    """Either an amount of the shop's currency, or an amount for each of several counters."""

    amount: Code
    each: Cost


class CompiledShop(TypedDict):
    name: str
    label: str
    deck: str
    slots: int
    per: Per
    open: NotRequired[Code]
    pile_size: NotRequired[Code]
    always: NotRequired[Code]
    copies: NotRequired[dict[str, int]]
    price: Price
    currency: list[str]
    wild: NotRequired[list[str]]  # What makes up for any counter of a price that names several.
    blind: NotRequired[Price]
    refill: Literal["in_place", "slide", "never"]
    to: Code
    after_buy: NotRequired[BlockName]


_From = TypedDict("_From", {"from": Code}, total=False)  # A keyword in Python.


class CompiledAction(_From, total=False):
    """`only_at_all` is an `only` that names no card, so that the action's offers need not even be listed.

    `to_each` is a `to` that depends on the card or the target. With `target_first`, the target is chosen
    before anything is paid or moved. A response's `phase` is "".
    """

    name: Required[str]
    label: Required[str]
    kind: Required[str]
    phase: Required[str]
    shop: str
    to: Code
    count: Code
    only: Code
    only_at_all: Code
    when: Code
    refusal: Code
    cost: Cost
    limit: Code
    anyone: bool
    flip: Code
    reacts: bool | Literal["always"]
    group: str
    public: bool
    quiet: bool
    weight: Code
    target: Code
    target_kind: str
    target_first: bool
    names_target: bool  # Whether the log gives the number or the word that was chosen.
    prompt: Code
    to_each: Code
    requires: list[list[Code]]
    answers: list[str]
    answerable: bool
    peeks: bool  # Taking it reads something that is hidden from its player.
    secret: bool
    steps: BlockName
    ends: Literal["phase", "turn"]


class CompiledPhase(TypedDict, total=False):
    name: Required[str]
    taken: Required[Literal["in_turn", "together", "once"]]
    actions: Required[list[CompiledAction]]
    when: Code
    steps: BlockName
    wait: bool
    can_end: Code
    done_when: Code
    timer: Code
    after: BlockName
    first: Code
    last: Code
    only: Code
    until: Code
    quiet: bool
    ends_turn: bool  # No later phase of its turn waits for the player.


class Part(TypedDict, total=False):
    """One of these: a phase that is not taken in turn, the phases of a turn, or a repeat."""

    phase: str
    turn: list[str]
    repeat: str


class CompiledRepeat(TypedDict, total=False):
    name: Required[str]
    parts: Required[list[Part]]
    times: Code
    until: Code
    steps: BlockName
    after: BlockName


class CompiledModifier(TypedDict):
    """`label` and `least` are the field's."""

    modify: str
    by: Code
    when: NotRequired[Code]
    label: str
    least: NotRequired[int]


class CompiledTrigger(TypedDict):
    on: str
    zone: NotRequired[str]
    counter: NotRequired[str]
    when: NotRequired[Code]
    steps: BlockName


class ToolQuestion(_From):
    """The answer is typed unless there is a list to pick `from`."""

    name: str
    label: str
    kind: str


class CompiledTool(TypedDict, total=False):
    name: Required[str]
    label: Required[str]
    ask: Required[list[ToolQuestion]]
    steps: Required[BlockName]
    group: str
    only: Code
    target: Code
    target_kind: str
    several: bool


class ByHand(TypedDict, total=False):
    starts: Required[Literal["on_request", "at_once"]]
    tools: Required[list[CompiledTool]]
    from_hand: bool
    before_move: BlockName
    after_move: BlockName


class Winner(TypedDict, total=False):
    who: Code
    most: list[Code]
    least: list[Code]


class CompiledEnding(TypedDict):
    when: Code
    at: Literal["once", "turn_end", "round_end"]
    steps: NotRequired[BlockName]
    winner: NotRequired[Winner]


class Home(TypedDict):
    """A spot on which copies of a card start: those after the home before it, up to number `last`."""

    spot: str
    last: int


class CompiledCard(TypedDict):
    """`effects` and `remind` are by event. `homes` are added once the table is laid out."""

    name: str
    type: str
    order: int
    fields: dict[str, FieldValue]
    tags: NotRequired[list[str]]
    effects: NotRequired[dict[str, BlockName]]
    remind: NotRequired[NameSet]
    modifiers: NotRequired[list[CompiledModifier]]
    deck: NotRequired[str]  # For a pack's card, which has no home.
    text: NotRequired[str]
    keywords: NotRequired[list[str]]  # Those on this face that are in the glossary.
    reverse: NotRequired["CompiledCard"]
    homes: NotRequired[list[Home]]


class CompiledBoard(TypedDict):
    columns: int
    rows: int
    form: Literal["loop", "grid", "rings"]


class CompiledComponent(TypedDict):
    name: str
    label: str
    per: Per
    count: int


class CompiledTrack(TypedDict, total=False):
    """What moves a token round its loop, if anything does."""

    counter: str
    away: Code


class CompiledPiece(CompiledComponent, CompiledTrack):
    board: str


class CompiledDie(CompiledComponent):
    faces: list[str]


class BaggedCard(TypedDict):
    card: str
    deck: str


class PackBag(TypedDict):
    id: str
    name: str
    label: str
    cards: list[BaggedCard]


class Program(TypedDict):
    name: str
    min_players: int
    max_players: int
    enforcement: Literal["strict", "warn", "off", "honour"]
    round_name: str
    options: list[CompiledOption]
    counters: list[CompiledCounter]
    variables: list[CompiledVariable]
    zones: list[CompiledZone]
    shops: list[CompiledShop]
    phases: list[CompiledPhase]
    repeats: list[CompiledRepeat]
    parts: list[Part]  # Of a round.
    responses: list[CompiledAction]
    by_hand: ByHand
    modifiers: list[CompiledModifier]
    teams: NotRequired[Code]
    # The blocks that several players go through at once, and whether each has a secret question.
    at_once: dict[BlockName, Literal["open", "secret"]]
    # What the engine keeps or tells of only if some rule needs it: "played_by", "enter" and "leave".
    tracked: NameSet
    setup: BlockName
    round_end: BlockName
    triggers: list[CompiledTrigger]
    endings: list[CompiledEnding]
    cards: dict[str, CompiledCard]
    glossary: dict[str, str]  # What each keyword does.
    boards: dict[str, CompiledBoard]
    pieces: list[CompiledPiece]
    dice: dict[str, CompiledDie]
    # The steps, and the kinds of each field, that the definition on a pack's card may use.
    vocabulary: NameSet
    field_kinds: dict[str, NameSet]
    blocks: dict[BlockName, list[CompiledStep]]
    # For a game's own Lua: the events that it can answer, the steps that it can run with their keys, and
    # each constant's `value` and any `keys`.
    events: NameSet
    callable: dict[str, list[str]]
    constants: dict[str, dict[str, Code]]
    # Only for a game in memory. At a table, the packs are in real bags.
    bags: NotRequired[list[PackBag]]
    # Only at a table: the `save` to load for more than `count` players.
    larger_table: NotRequired[dict[str, int | str]]


def all_actions(phases: list[CompiledPhase]) -> list[CompiledAction]:
    return [action for phase in phases for action in phase["actions"]]


def zone_named(code: Code | None) -> str:
    """The name of the zone that this code is, or "" if it is anything else."""
    return str(code[1]) if isinstance(code, list) and code[0] == "zone" else ""


def walk(code: object) -> Iterator[list[Code]]:
    """Every operation in some code."""
    if isinstance(code, list):
        yield code
        for operand in code:
            yield from walk(operand)


def mentions(code: object, variable: str) -> bool:
    return any(operation == ["var", variable] for operation in walk(code))
