"""Seeded bot games."""

import contextlib
import functools
import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from tts_export.headless.errors import RunawayScriptError, ScriptError
from tts_export.play.at_table import TableDriver
from tts_export.play.bot_game import BotGame, Sample, did_not_start, stuck
from tts_export.play.bots import Bot, Decision, EagerBot, choices_of, decide, seat_bots
from tts_export.play.card_notes import CardNote
from tts_export.play.driver import Driver, Lobby, PlayError, RunawayError, placed_fault
from tts_export.play.in_memory import MemoryDriver
from tts_export.play.meddler import Meddler
from tts_export.play.planner import seat_planners
from tts_export.play.setting import Setting, dice_seed
from tts_export.support.problems import Place
from tts_export.support.processes import ProcessPool

_FRAME_RATES = (30, 60, 144)

Watch = Callable[[Driver, Decision], None]


@dataclass(frozen=True)
class Trial:
    """How each game of a run is played. `options` are as `option_steps` gives them."""

    setting: Setting
    players: int
    options: Lobby = field(default_factory=dict)
    meddle: bool = False
    most_moves: int = 5000
    count: bool = False  # Whether to count Lua instructions, which is slow.
    bots: tuple[Bot, ...] = (EagerBot(),)  # They are seated by `seat_bots`.
    fast: bool = True  # If not, a game in memory keeps its state as a table does, and a test can probe it.
    samples: bool = False  # Whether to note the counters in each round.
    places: Mapping[str, Place] = field(
        default_factory=dict
    )  # Of each rule by its path, to name a faulty one.


@dataclass(frozen=True)
class Outcome:
    """A game that reaches `most_moves` is neither finished nor an error."""

    seed: int
    finished: bool = False
    winners: tuple[str, ...] = ()
    rounds: int = 0
    moves: int = 0
    error: str = ""
    ran_away: bool = False  # Whether the error is that it took too long, or too much memory.
    log: tuple[str, ...] = ()
    meddling: Counter[str] = field(default_factory=Counter)
    peak_instructions: int = 0
    bots: Mapping[str, str] = field(default_factory=dict)  # Each seat's, by name.
    cards: Mapping[tuple[str, str], CardNote] = field(default_factory=dict)  # By id and seat.
    samples: tuple[Sample, ...] = ()


def play_game(trial: Trial, seed: int, keep_log: bool = False, watch: Watch | None = None) -> Outcome:
    """`watch` is shown each decision before it is carried out. Cards and counters are then not noted."""
    if trial.fast and trial.setting.save is None and not watch:
        with contextlib.suppress(PlayError):
            if match := trial.setting.open_for_bots(trial.players, seed):
                if not keep_log:
                    match.call("memory.main", "silence")
                seat_planners(match, _seated(trial, seed), seed)
                match.start(trial.options)
                return _play_in_lua(trial, seed, BotGame(match), keep_log)
    return _play_with_care(trial, seed, keep_log, watch)


def _play_with_care(trial: Trial, seed: int, keep_log: bool, watch: Watch | None) -> Outcome:
    """So that an error is told with its place, its move and the log."""
    hotseat = trial.meddle and seed % 5 == 0
    match, meddler, in_lua, moves = None, None, None, 0
    try:
        match = _open(trial, seed, hotseat)
        seat_planners(match, _seated(trial, seed), seed)
        match.start(trial.options)
        if isinstance(match, MemoryDriver) and not watch:
            in_lua = BotGame(match)
            return _play_in_lua(trial, seed, in_lua, keep_log)
        if trial.meddle and isinstance(match, TableDriver):
            meddler = Meddler(match, seed, hotseat)
        for decision in decisions(match, seed, _seated(trial, seed), trial.most_moves):
            moves += 1
            if watch:
                watch(match, decision)
            choice = decision.chosen
            if meddler:
                meddler.press(choice)
            else:
                match.press(choice.seat, choice.index_, choice.typed)
        if meddler:
            meddler.count_cards()
        outcome = replace(_ending(trial, seed, match, keep_log), moves=moves)
    except (PlayError, ScriptError) as error:
        # Whatever goes wrong after a fault may only follow from it.
        words = (
            placed_fault(match.fault, trial.places) if match and match.fault else trial.setting.explain(error)
        )
        ran_away = isinstance(error, RunawayError | RunawayScriptError)
        moves = in_lua.moves if in_lua else moves
        return Outcome(seed, moves=moves, error=words, ran_away=ran_away, log=_log(match))
    if trial.count and isinstance(match, TableDriver):
        outcome = replace(outcome, peak_instructions=match.table.peak_instructions)
    if meddler or watch:
        return replace(outcome, meddling=meddler.done) if meddler else outcome
    # Only memory keeps notes, and it plays the same game.
    noted = play_game(replace(trial, setting=replace(trial.setting, save=None), fast=True), seed)
    return replace(outcome, cards=noted.cards, samples=noted.samples)


def _play_in_lua(trial: Trial, seed: int, game: BotGame, keep_log: bool) -> Outcome:
    game.play(seed, _seated(trial, seed), trial.most_moves, trial.samples)
    outcome = _ending(trial, seed, game.match, keep_log)
    return replace(outcome, moves=game.moves, cards=game.card_notes(), samples=game.samples())


def _seated(trial: Trial, seed: int) -> dict[str, Bot]:
    return seat_bots(trial.bots, trial.setting.seats[: trial.players], seed)


def _ending(trial: Trial, seed: int, match: Driver, keep_log: bool) -> Outcome:
    """Raises PlayError if a rule had a fault."""
    status = match.status()
    if match.fault:
        raise PlayError(match.fault)
    return Outcome(
        seed,
        finished=status.stage == "over",
        winners=tuple(status.winners),
        rounds=status.round,
        log=_log(match) if keep_log else (),
        bots={seat: bot.name for seat, bot in _seated(trial, seed).items()},
    )


def _open(trial: Trial, seed: int, hotseat: bool) -> Driver:
    if trial.fast and trial.setting.save is None:
        return trial.setting.open_fast(trial.players, seed, for_bots=True)
    # Meddling also varies the host: how fast it runs, and whether one person plays every seat.
    fps = _FRAME_RATES[seed % len(_FRAME_RATES)] if trial.meddle else 60
    return trial.setting.open(
        trial.players, seed, dice_seed(seed), fps=fps, hotseat=hotseat, count_instructions=trial.count
    )


def _log(match: Driver | None) -> tuple[str, ...]:
    return tuple(f"(to {seat}) {words}" if seat else words for words, seat in (match.said if match else ()))


def decisions(match: Driver, seed: int, bots: Mapping[str, Bot], most: int) -> Iterator[Decision]:
    """The bots' moves, which the caller must make. They end with the game, or at a fault in its rules."""
    chance = random.Random(seed)
    for _ in range(most):
        status = match.status()
        if status.stage == "over" or match.fault:
            return
        if status.stage == "lobby":
            raise did_not_start(match)
        if choices := choices_of(match, status, bots):
            yield decide(choices, status, chance)
        elif status.timed:
            match.wait(1)
        else:
            raise stuck(status)


def game_pool(slow: bool = False) -> ProcessPool:
    """Games are `slow` at a table, and with a planner."""
    return ProcessPool("playing games", preload=__name__, slow=slow)


def play_games(trial: Trial, seeds: Sequence[int]) -> Iterator[Outcome]:
    """The outcomes, in order, played on every core if that is worth starting processes for."""
    with game_pool(slow=trial.setting.save is not None) as pool:
        yield from pool.map(functools.partial(play_game, trial), seeds)
