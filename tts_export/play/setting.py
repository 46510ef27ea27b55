"""All that it takes to start games of one game, in a form that can be sent to another process."""

import json
import random
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from tts_export.build.compiled import CompiledGame, compile_game
from tts_export.build.names import larger_stem
from tts_export.build.undrawn import build_undrawn
from tts_export.headless import Table
from tts_export.headless.stream import Stream
from tts_export.layout.homes import starting_decks, with_homes
from tts_export.model.copies import number_cards, pack_decks
from tts_export.model.deck_lists import has_count
from tts_export.model.game import Deck, Game
from tts_export.model.load import CardEdit
from tts_export.play.at_table import TableDriver
from tts_export.play.bot_engine import shared_bot_engine, suits
from tts_export.play.driver import Driver, Lobby
from tts_export.play.engine import Engine, shared_engine
from tts_export.play.in_memory import MemoryDriver
from tts_export.rules.program import BaggedCard, CompiledOption, Program
from tts_export.script.bundle import bundle, source_of
from tts_export.script.lending import OPENING, with_lending
from tts_export.script.loop_guards import with_loop_guards
from tts_export.script.table_sizes import with_table_sizes
from tts_export.script.words import for_memory
from tts_export.source.scalars import boolean, whole_number
from tts_export.support.problems import ArgumentError, Place, Problem, Problems, unknown
from tts_export.support.scratch import scratch_folder
from tts_export.words import Words

_CLIENTS = ["memory.main", "memory.bot_game", "play.sight"]
_AMONG_PEOPLE = ["memory.live", "overlay.in_memory", "planner.seated"]
_NO_FRAMES = {"support.work": "memory.work", "support.loops": "memory.loops"}
_SCRIPT_LINE = re.compile(r"\bGlobal:(\d+)(?:: )?")
_FAST = {**_NO_FRAMES, "engine.state.store": "memory.store"}


@dataclass(frozen=True)
class Setting:
    """With a `save`, games are played through it on the headless table; without, in memory.

    In memory, `script` is the fast one. `test_script` has the probe, and keeps its state as a table does.
    """

    seats: tuple[str, ...]
    script: str
    test_script: str
    save: Path | None = None
    sizes: tuple[int, ...] = ()  # How many each table seats, if there are several.
    bot_script: str = ""  # For the `BotEngine`, if the game suits that.

    def save_for(self, players: int) -> Path:
        """The save of the smallest table that seats them. The larger ones lie beside `save`."""
        assert self.save
        if not self.sizes or players <= self.sizes[0]:
            return self.save
        return self.save.with_stem(larger_stem(self.save.stem, next(n for n in self.sizes if n >= players)))

    def open(self, players: int, seed: int, dice: int | None = None, **table: Any) -> Driver:
        """A game in its lobby, for a test. `dice` seeds the dice, and `table` is for the headless table."""
        seats, dice = self.seats[:players], seed if dice is None else dice
        if self.save is None:
            engine = shared_engine(self.test_script)
            driver = MemoryDriver(engine, engine.new_game(Stream(seed).s, dice, keeps_ledger=True), seats)
            driver.probe("load_dice", [])
            driver.probe("stop_before")
            return driver
        return TableDriver(Table(self.save_for(players), seed, seats=seats, **table), seats, dice)

    def open_fast(self, players: int, seed: int, for_bots: bool = False) -> MemoryDriver:
        """A game in its lobby and in memory, which nobody can arrange."""
        return self._open_on(shared_engine(self.script), players, seed, for_bots)

    def open_for_bots(self, players: int, seed: int) -> MemoryDriver | None:
        """The same on the `BotEngine`, if that can play this game."""
        engine = shared_bot_engine(self.bot_script)
        return self._open_on(engine, players, seed, for_bots=True) if engine else None

    def _open_on(self, engine: Engine, players: int, seed: int, for_bots: bool) -> MemoryDriver:
        game = engine.new_game(Stream(seed).s, dice_seed(seed), keeps_ledger=for_bots, for_bots=for_bots)
        return MemoryDriver(engine, game, self.seats[:players])

    def explain(self, error: Exception) -> str:
        """An error's words, with the game's own file and line in place of a line of the save's script."""
        words = str(error)
        if self.save and (found := _SCRIPT_LINE.match(words)):
            script = json.loads(self.save.read_text(encoding="utf-8"))["LuaScript"]
            for line in _SCRIPT_LINE.findall("\n".join([words, *getattr(error, "__notes__", ())])):
                if (place := source_of(script, int(line))) and place.file.startswith("rules/"):
                    return f"Script error: {place}: {words[found.end() :]}"
        return words


def dice_seed(seed: int) -> int:
    """Neighbouring seeds would roll alike, and in step with their own shuffles."""
    return random.Random(f"dice {seed}").getrandbits(30)


def plan_game(game: Path, edit: CardEdit | None = None, language: str = "") -> CompiledGame:
    """Raises InputError unless the game is sound and has rules to play."""
    problems = Problems()
    plan = compile_game(game, problems, draft=True, edit=edit, language=language)
    if plan and plan.rules.program is None:
        problems.error(Place("game.yaml"), 'there are no rules to play; add a "turn"')
    problems.raise_errors()
    assert plan is not None
    return plan


def program_of(plan: CompiledGame) -> Program:
    assert plan.rules.program is not None, "plan_game refuses a game with no rules"
    return plan.rules.program


def usual_players(game: Game) -> int:
    return max(game.min_players, min(game.max_players, 2))


def in_memory(plan: CompiledGame, languages: Sequence[Words] = ()) -> Setting:
    """`languages` are those that a viewer may ask for, besides the plan's own."""
    program = with_homes(
        program_of(plan), starting_decks(plan.game, plan.layout.seating(plan.game.max_players))
    )
    program["bags"] = [
        {"id": pack, "name": pack, "label": plan.game.packs[pack].label, "cards": _bagged(decks)}
        for pack, decks in pack_decks(plan.game).items()
    ]
    scripts = plan.rules.scripts
    own, every = (for_memory(program, plan.game.words, others) for others in ((), languages))
    data = {"program": program, **own.data}
    fast = bundle(
        [*_CLIENTS, *_AMONG_PEOPLE], data | every.data, scripts, "return require", _FAST | every.stand_ins
    )
    for_bots = _bot_script(data, scripts, _FAST | own.stand_ins) if suits(scripts.values()) else ""
    for_tests = bundle(
        [*_CLIENTS, "check.in_memory"], data, scripts, "return require", _NO_FRAMES | own.stand_ins
    )
    return Setting(
        plan.layout.all_colors, fast, for_tests, bot_script=for_bots, sizes=plan.layout.settings.sizes
    )


def _bot_script(data: Mapping[str, Any], scripts: Mapping[str, str], stand_ins: Mapping[str, str]) -> str:
    guarded = {name: with_loop_guards(with_table_sizes(text)) for name, text in scripts.items()}
    lent = with_lending(guarded)
    opening = OPENING if lent else ""
    return bundle(
        _CLIENTS, data, lent or guarded, "return require", stand_ins, has_call_lines=False, opening=opening
    )


def _bagged(decks: Mapping[str, Deck]) -> list[BaggedCard]:
    numbered = number_cards(decks).items()
    return [
        {"card": f"{card.id}~{number}", "deck": deck} for deck, copies in numbered for card, number in copies
    ]


@contextmanager
def prepared(plan: CompiledGame, at_table: bool) -> Iterator[Setting]:
    """For the table, the game is built with no pictures, into a folder that lasts as long as this context."""
    if not at_table:
        yield in_memory(plan)
        return
    with scratch_folder() as folder:
        yield replace(in_memory(plan), save=build_undrawn(plan, folder))


def option_steps(plan: CompiledGame, wanted: Mapping[str, str], place: Place) -> Lobby:
    """How many clicks on each option's arrow give it the value that was typed, and the decks to bring."""
    declared = {option["name"]: option for option in program_of(plan)["options"]}
    decks = _own_decks(plan)
    steps: dict[str, int | str] = {}
    problems = []
    # What is given for one seat comes after what is given for all.
    for name, typed in sorted(wanted.items(), key=lambda pair: "." in pair[0]):
        if name not in declared and name in decks:
            key, deck = decks[name]
            steps[key] = next((each for each in deck.lists if each.casefold() == typed.casefold()), typed)
            if steps[key] not in deck.lists and "\n" not in typed and not has_count(typed):
                remedy = 'give its cards, in lines such as "4x Name"'
                problems.append(Problem(place, unknown("list", typed, deck.lists, remedy)))
            continue
        if name not in declared:
            problems.append(
                Problem(place, unknown("option", name, [*declared, *decks], "this game has none"))
            )
            continue
        option = declared[name]
        values, value = _values(option, typed)
        if value is not None and value in values:
            steps[name] = values.index(value) - values.index(option["default"])
        else:
            allowed = f"from {values[0]} to {values[-1]}" if option["kind"] == "number" else None
            choices = allowed or " or ".join(str(value).lower() for value in values)
            problems.append(Problem(place, f'the option {name} is "{typed}", but must be {choices}'))
    if problems:
        raise ArgumentError(problems)
    return steps


def _own_decks(plan: CompiledGame) -> dict[str, tuple[str, Deck]]:
    """The names that a deck is given by, such as "deck" and "P2.deck", each with its key in a `Lobby`."""
    owners = {"": ""}
    for number, seat in enumerate(plan.layout.all_colors, 1):
        owners[f"P{number}."] = owners[f"{seat}."] = f"{seat}."
    return {
        typed + name: (owner + name, deck)
        for name, deck in plan.game.decks.items()
        if deck.built_from
        for typed, owner in owners.items()
    }


def _values(option: CompiledOption, typed: str) -> tuple[Sequence[int | str], int | str | None]:
    if option["kind"] == "number":
        number = whole_number(typed)
        return range(option["min"], option["max"] + 1), option["min"] - 1 if number is None else number
    return (option["choices"], typed) if option["kind"] == "text" else ([False, True], boolean(typed))
