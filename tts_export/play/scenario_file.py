"""Read a game's scenarios/*.yaml, and check them against its rules."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

from tts_export.build.compiled import CompiledGame
from tts_export.model.documents import YAML_SUFFIXES
from tts_export.play.driver import Lobby
from tts_export.play.setting import option_steps, usual_players
from tts_export.rules.kinds import Typed
from tts_export.rules.program import Code, CompiledStep
from tts_export.rules.scope import PLAYER, Scope, Signature
from tts_export.rules.shapes import FLAG, TEXT, Formula, ListOf, OneOf, Reference, Whole, entries, items
from tts_export.rules.steps import STEPS
from tts_export.source.node import Node
from tts_export.source.scalars import boolean, whole_number
from tts_export.source.yaml_file import read_yaml
from tts_export.support.problems import InputError, Place, Problems, unknown

KEYS = ("name", "players", "seed", "recorded", "options", "before", "arrange", "act", "expect")
_CARD = Reference("card id", "cards", lambda names: names.game.cards)
_PHASE = Reference("phase", "turn", lambda names: names.phases)
_ZONE = Reference("zone", "zones", lambda names: names.zones)
_HOST_TOOL = OneOf("allow", "skip", "undo", "mode", "new_game")
_OTHER_ACTS = ("host", "wait", "command", "arrange", "expect")
_COINS = {"heads": "1", "tails": "2"}
_NO_CARD = ("", "empty")


class Event(NamedTuple):
    """A line of a scenario. `kind` names the method of scenario.py that carries it out."""

    kind: str
    place: Place
    subject: str = ""
    detail: Any = None
    wanted: Any = None


class Arrangement(TypedDict, total=False):
    """One change to a game that is being arranged: to a zone, a counter or the round, or by steps."""

    zone: list[Code]
    cards: list[str]
    on_top: bool
    restock: bool
    go_on: bool
    counter: Code
    value: int
    round: int
    steps: str
    blocks: dict[str, list[CompiledStep]]


@dataclass(frozen=True)
class Scenario:
    name: str
    place: Place
    players: int
    seed: int
    options: Lobby
    events: list[Event]
    before: str = ""  # The phase that waits for the first arrangement.
    recorded: bool = False  # Whether it has the dice of a `Match`, and only its own acts move the game on.


def read_scenarios(
    plan: CompiledGame, problems: Problems, files: Iterable[tuple[str, Path]] = ()
) -> list[Scenario]:
    """Those of `files`, each with its name for problems, or else all of the game's."""
    assert plan.rules.names is not None
    queries = {**plan.rules.names.queries, "the": Signature({"id": "text"}, "card")}
    scope = Scope(replace(plan.rules.names, queries=queries), problems)
    scenarios = []
    for name, path in files or _files(plan.game.root, problems):
        node = read_yaml(path, name, problems)
        scenarios += [_scenario(item, plan, scope) for item in (items(node) if node else ())]
    return scenarios


def _files(root: Path, problems: Problems) -> Iterator[tuple[str, Path]]:
    found = {path.relative_to(root).as_posix(): path for path in (root / "scenarios").rglob("*")}
    for name, path in sorted(found.items()):
        if "/." in name or path.is_dir():  # Such as the "._name.yaml" that macOS leaves.
            continue
        if name.lower().endswith(YAML_SUFFIXES):
            yield name, path
        elif name.lower().removesuffix(".txt").endswith(YAML_SUFFIXES):
            problems.warning(Place(name), 'this file is not read; take ".txt" off the end of its name')


def _scenario(node: Node, plan: CompiledGame, scope: Scope) -> Scenario:
    given = entries(node, "a scenario", scope)

    def part(key: str, default: object = None) -> Node:
        return given.get(key, Node(None if default is None else str(default), node.place))

    name = TEXT.compile(part("name"), "name", scope) or ""
    scope = scope.about(name)
    for key in given.keys() - {*KEYS}:
        scope.error(given[key].place, unknown("key", key, KEYS))
    least, most = plan.game.min_players, plan.game.max_players
    players = Whole(least, most).compile(part("players", usual_players(plan.game)), "players", scope) or most
    seats = {f"P{number}": seat for number, seat in enumerate(plan.layout.all_colors[:players], 1)}
    seats |= {seat: seat for seat in seats.values()}
    reader = _EventReader(scope.knowing(dict.fromkeys(seats, "player")), seats)
    before = _PHASE.compile(given["before"], "before", scope) if "before" in given else ""
    events = [
        *reader.arrange(part("arrange"), "before" in given),
        *(event for item in items(part("act")) for event in reader.act(item)),
        *reader.expect(part("expect")),
    ]
    if not any(event.wanted is not None for event in events) and not scope.problems.has_errors:
        scope.error(node.place, 'it checks nothing; add an "expect", or "refused" to a move')
    seed = Whole(0).compile(part("seed", 1), "seed", scope) or 0
    recorded = bool(FLAG.compile(part("recorded", False), "recorded", scope))
    options = _options(part("options"), plan, scope)
    return Scenario(name, node.place, players, seed, options, events, before, recorded)


def _options(node: Node, plan: CompiledGame, scope: Scope) -> Lobby:
    typed = {
        name: TEXT.compile(item, name, scope) or "" for name, item in entries(node, "options", scope).items()
    }
    try:
        return option_steps(plan, typed, node.place)
    except InputError as error:
        scope.problems.extend(error.problems)
        return {}


@dataclass(frozen=True)
class _EventReader:
    scope: Scope
    seats: dict[str, str]

    def act(self, node: Node) -> Iterator[Event]:
        if node.value == "reload":
            yield Event("reload", node.place)
            return
        given = entries(node, "an act", self.scope)
        refused = given.pop("refused", None)
        if refused and given.keys() <= {*_OTHER_ACTS}:
            self.scope.error(refused.place, '"refused" has no move; put it under one, with no dash before it')
        for key, item in given.items():
            if key in self.seats:
                wanted = self._words(refused, "refused") if refused else None
                kind, detail = self._move(item, key)
                yield Event(kind, item.place, self.seats[key], detail, wanted)
            elif key == "host":
                yield Event("host", item.place, detail=_HOST_TOOL.compile(item, key, self.scope))
            elif key == "wait":
                yield Event("wait", item.place, detail=Whole(1, 3600).compile(item, key, self.scope))
            elif key == "command":
                yield Event("command", item.place, detail=self._command(item))
            elif key in ("arrange", "expect"):
                yield from self.arrange(item) if key == "arrange" else self.expect(item)
            else:
                self.scope.error(item.place, unknown("player or act", key, [*self.seats, *_OTHER_ACTS]))

    def _command(self, node: Node) -> object:
        with suppress(ValueError, TypeError, AttributeError, LookupError, RecursionError):
            command = json.loads(node.value if isinstance(node.value, str) else "")
            values = (
                each for value in command.values() for each in (value if type(value) is list else [value])
            )
            if isinstance(command["name"], str) and all(isinstance(each, str | int) for each in values):
                return command
        self.scope.error(node.place, "this command is not as `play` wrote it; save the moment again")
        return None

    def _move(self, node: Node, key: str) -> tuple[str, object]:
        if not isinstance(node.value, dict):
            return "move", self._words(node, key)
        given = node.value
        if given.keys() == {"flip"}:
            return "flip", _ZONE.compile(given["flip"], "flip", self.scope)
        if given.keys() != {"drag", "onto"}:
            forms = "a button's words, {drag: CARD, onto: CARD or PLAYER}, or {flip: ZONE}"
            self.scope.error(node.place, f"a move must be {forms}")
            return "move", ""
        onto = self.seats.get(str(given["onto"].value)) or _CARD.compile(given["onto"], "onto", self.scope)
        return "drag", (_CARD.compile(given["drag"], "drag", self.scope), onto)

    def _colored(self, words: str) -> str:
        return re.sub(r"\bP\d+\b", lambda match: self.seats.get(match[0], match[0]), words)

    def _words(self, node: Node, key: str) -> str:
        return self._colored(TEXT.compile(node, key, self.scope) or "")

    def _formula(self, key: str, node: Node) -> Typed | None:
        for card in re.findall(r"""\bthe\(\s*["']([^"']*)["']""", key):
            _CARD.compile(Node(card, node.place), key, self.scope)
        value: Typed | None = Formula().compile(Node(key, node.place), "the key", self.scope)
        return value

    def _cards(self, key: str, node: Node) -> list[str]:
        return [
            "" if (item.value or "") in _NO_CARD else _CARD.compile(item, key, self.scope) or ""
            for item in items(node)
        ]

    def arrange(self, node: Node, is_held: bool = False) -> Iterator[Event]:
        """Decks are stacked after the shops have been filled from them, and other lines come last."""
        zones: list[Arrangement] = []
        decks: list[Arrangement] = []
        later = []
        for key, item in entries(node, "arrange", self.scope).items():
            change = self._change(key, item)
            if isinstance(change, Event):
                later.append(change)
            elif change:
                (decks if change["zone"][1] in self.scope.names.game.decks else zones).append(change)
        if zones or decks:
            yield _arranging(node, *zones, {"restock": True}, *decks)
        yield from later
        if is_held:
            yield _arranging(node, {"go_on": True})

    def _change(self, key: str, node: Node) -> Event | Arrangement | None:
        scope = self.scope
        if key == "dice":
            rolls = [Node(_COINS.get(str(item.value), item.value), item.place) for item in items(node)]
            return Event(
                "dice", node.place, detail=ListOf(Whole(1)).compile(Node(rolls, node.place), key, scope)
            )
        if key == "steps":
            own = replace(scope.knowing(PLAYER), blocks={}, path=f"scenario/{node.place}")
            return _arranging(node, {"steps": STEPS.compile(node, key, own), "blocks": own.blocks})
        value = self._formula(key, node)
        match value and value.code:
            case None:
                return None
            case ["zone", *_] as zone:
                return {"zone": zone, "cards": self._cards(key, node)}
            case ["first", ["cards", ["zone", name, *_] as zone, _]] if name in scope.names.piles:
                return {"zone": zone, "cards": self._cards(key, node), "on_top": True}
            case ["counter", *counter]:
                number = Whole().compile(node, key, scope)
                return _arranging(node, {"counter": ["counter_of", *counter], "value": number})
            case ["variable", *_]:
                return self._change("steps", Node({"set": Node({key: node}, node.place)}, node.place))
            case ["round"]:
                return _arranging(node, {"round": Whole(1).compile(node, key, scope)})
        scope.error(
            node.place,
            f'"{key}" cannot be arranged; use a zone, top(pile), a counter, a variable, round, dice or steps',
        )
        return None

    def expect(self, node: Node) -> Iterator[Event]:
        for key, item in entries(node, "expect", self.scope).items():
            words = [self.seats.get(word, word) for word in _texts(item, key, self.scope)]
            if key in ("log", "not_in_log"):
                yield Event(key, item.place, key, wanted=[*map(self._colored, words)])
            elif key == "over":
                yield Event(key, item.place, key, wanted=self._spelt(words, "boolean", key, item))
            elif key in ("winners", "choices"):
                yield Event(key, item.place, key, wanted=words)
            elif value := self._formula(key, item):
                cards = value.kind in ("zone", "cards", "card") and item.value != "nothing"
                wanted = self._cards(key, item) if cards else self._spelt(words, value.kind, key, item)
                yield Event("value", item.place, key, value, wanted)

    def _spelt(self, words: list[str], kind: str, key: str, node: Node) -> list[str]:
        """As the game's values are compared: "true" for Yes, and "2" for +2."""
        if kind == "boolean":
            for word in (word for word in words if boolean(word) is None):
                self.scope.error(node.place, f'{key} is "{word}", but must be true or false')
            return [str(boolean(word)).lower() for word in words]
        numbers = (whole_number(word) if kind == "number" else None for word in words)
        return [word if number is None else str(number) for word, number in zip(words, numbers, strict=True)]


def _arranging(node: Node, *changes: Arrangement) -> Event:
    return Event("arrange", node.place, detail=list(changes))


def _texts(node: Node, key: str, scope: Scope) -> list[str]:
    return [TEXT.compile(item, key, scope) or "" if item.value else "" for item in items(node)]
