"""Play the games that a balance report needs."""

import functools
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from tts_export.balance.simulation.comparison import differences
from tts_export.balance.simulation.decks import DeckResults
from tts_export.balance.simulation.findings import findings
from tts_export.balance.simulation.page import render
from tts_export.balance.simulation.people import recorded_reports
from tts_export.balance.simulation.report import BalanceReport, Comparison, balance_report
from tts_export.balance.simulation.sample import Sample
from tts_export.balance.simulation.varying import Variation, read_variation, varied
from tts_export.build.compiled import CompiledGame
from tts_export.build.request import Progress
from tts_export.model.card import Value
from tts_export.model.load import CardEdit
from tts_export.play.bots import Bot, EagerBot, RandomBot
from tts_export.play.driver import PlayError
from tts_export.play.planner import USUAL_BUDGET, Planner, teach_planner
from tts_export.play.practice import practise
from tts_export.play.setting import option_steps, plan_game, prepared, program_of, usual_players
from tts_export.play.simulate import Trial, game_pool, play_game
from tts_export.support.files import destination
from tts_export.support.pages import write_page
from tts_export.support.problems import InputError, Place, Problem, bad_argument
from tts_export.support.processes import ProcessPool
from tts_export.versions.snapshots import game_at

BOTS = ("eager", "random", "learner", "planner")
PAGE = "balance.html"
# A game that has to be stopped takes seconds, so the run ends after this many.
_MOST_RUNAWAYS = 10
# One that never ends takes a planner minutes, so its run ends if this many do before any other.
_MOST_ENDLESS = 3


class RequestError(ValueError):
    """An `argument` does not suit the game."""

    def __init__(self, argument: str, message: str) -> None:
        super().__init__(message)
        self.argument = argument


class _Version(NamedTuple):
    """The trial of any but the present one is in memory, and so outlasts its folder."""

    plan: CompiledGame
    trial: Trial


def simulate_game(
    game: str | os.PathLike[str],
    games: int = 100,
    *,
    players: int | None = None,
    seed: int = 1,
    options: Mapping[str, str] | None = None,
    bots: Sequence[str] = ("eager",),
    practice: int = 200,
    against: str | None = None,
    against_seed: int | None = None,
    table: bool = False,
    meddle: bool = False,
    progress: Progress | None = None,
    budget: int = USUAL_BUDGET,
    vary: str | None = None,
    page: bool = False,
    output: str | os.PathLike[str] | None = None,
) -> BalanceReport:
    """Do what `tts-export simulate` does. Raises InputError for the game, and ValueError for an argument."""
    plan = plan_game(Path(game))
    players = players or usual_players(plan.game)
    _check_request(games, players, bots, against, against_seed, meddle)
    if vary is not None and meddle:
        raise RequestError("vary", "games that are meddled with say nothing of cards; leave out --meddle")
    path = _page_path(output, plan) if page or output is not None else None
    variation = None if vary is None else read_variation(vary, plan.game)
    open_trial = functools.partial(_trial, players=players, options=options or {})
    old = _old_version(game, against, open_trial) if against else None
    versions = _versions(game, variation, open_trial) if variation else {}
    at_table = table or meddle
    if at_table and "planner" in bots:
        raise RequestError("bot", "the planner plays only in memory; leave out --table and --meddle")
    with open_trial(plan, at_table) as trial, game_pool(slow=at_table or "planner" in bots) as pool:
        pool.prepare(max(games * (1 + bool(old) + len(versions)), practice if "learner" in bots else 0))
        seated = _bots(bots, trial, practice, budget, pool, progress)

        # The same bots play every version, or what they had learned would pass for a difference in the game.
        def play(version: _Version, first: int, stage: str) -> Sample:
            seeds, played = range(first, first + games), _counter(progress, stage, games)
            own = replace(version.trial, bots=seated, meddle=meddle)
            return _sample(version.plan, own, seeds, pool, played)

        sample = play(_Version(plan, trial), seed, "Playing")
        if progress:
            progress("Measuring", 0, 0)
        report = balance_report(sample, plan)
        others = {}
        if against and old:
            first = seed if against_seed is None else against_seed
            before = play(old, first, f"Playing {against}")
            others[against] = balance_report(before, old.plan)
            comparison = _comparison(against, first, before, _cards(old.plan), sample, _cards(plan))
            report = replace(report, against=comparison)
        if path:
            recorded, warnings = recorded_reports(plan, trial)
            others |= recorded
            report = replace(report, warnings=[*report.warnings, *warnings])
        if variation:

            def run(value: Value) -> tuple[CompiledGame, Sample]:
                version, stage = versions[value], f"Playing {variation.words(value)}"
                return version.plan, sample if value == variation.present else play(version, seed, stage)

            report = replace(report, varied=varied(variation, map(run, variation.values)))
    report = replace(report, cards=[], costs=[]) if meddle else report
    report = replace(report, findings=findings(report))
    return _with_page(report, path, plan.game.name, others) if path else report


def _comparison(
    revision: str, seed: int, old: Sample, old_cards: Mapping[str, Any], new: Sample, cards: Mapping[str, Any]
) -> Comparison:
    return Comparison(
        revision,
        seed,
        len(old.failures),
        added=[id for id in cards if id not in old_cards],
        removed=[id for id in old_cards if id not in cards],
        differences=differences(old, new, {id: cards[id] for id in cards if id in old_cards}),
    )


def _page_path(output: str | os.PathLike[str] | None, plan: CompiledGame) -> Path:
    """A folder that was named is checked now, and not after a long run."""
    if output is None:
        return Path("output", plan.game.slug, PAGE).absolute()
    folder = destination(output)
    if not next(each for each in (folder, *folder.parents) if each.exists()).is_dir():
        raise bad_argument(output, "a file is in the way; choose another folder with -o")
    return folder / PAGE


def _with_page(
    report: BalanceReport, path: Path, game: str, others: Mapping[str, BalanceReport]
) -> BalanceReport:
    """The games are not lost for want of a page."""
    try:
        write_page(path, render(game, [("Now" if report.against else "Bots", report), *others.items()]))
    except InputError as error:
        return replace(report, warnings=[str(problem) for problem in error.problems])
    return replace(report, page=str(path))


def _check_request(
    games: int, players: int, bots: Sequence[str], against: str | None, against_seed: int | None, meddle: bool
) -> None:
    if games < 1:
        raise RequestError("games", "at least 1 game must be played")
    if not bots or not set(bots) <= set(BOTS):
        raise RequestError("bot", f"the bots are {', '.join(BOTS)}")
    if len(bots) > players:
        raise RequestError(
            "bot", f"there are {len(bots)} bots for {players} seats; name fewer, or add players"
        )
    if against_seed is not None and not against:
        raise RequestError("against_seed", "there is no version to play on those seeds; add --against")
    if against and meddle:
        raise RequestError("against", "games that are meddled with cannot be compared; leave out --meddle")


@contextmanager
def _trial(plan: CompiledGame, at_table: bool, players: int, options: Mapping[str, str]) -> Iterator[Trial]:
    least, most = plan.game.min_players, plan.game.max_players
    if not least <= players <= most:
        raise RequestError("players", f"{plan.game.name} is for {least} to {most} players")
    steps = option_steps(plan, options, Place("--option"))
    with prepared(plan, at_table) as setting:
        if any(isinstance(value, str) for value in steps.values()):
            try:
                setting.open_fast(players, 1).start(steps)
            except PlayError as error:
                raise InputError([Problem(Place("--option"), str(error))]) from error
        yield Trial(
            setting, players, steps, samples=True, places=plan.rules.names.places if plan.rules.names else {}
        )


def _version(
    folder: Path, where: str, open_trial: Callable[..., Any], edit: CardEdit | None = None
) -> _Version:
    """`where` tells it from the present version, in a message."""
    try:
        plan = plan_game(folder, edit)
        with open_trial(plan, False) as trial:
            return _Version(plan, trial)
    except RequestError as error:
        raise RequestError(error.argument, f"{where}, {error}") from error
    except InputError as error:
        raise type(error)([replace(p, message=f"{p.message} ({where})") for p in error.problems]) from error


def _old_version(game: str | os.PathLike[str], revision: str, open_trial: Callable[..., Any]) -> _Version:
    with game_at(game, revision) as folder:
        return _version(folder, f'at "{revision}"', open_trial)


def _versions(
    game: str | os.PathLike[str], variation: Variation, open_trial: Callable[..., Any]
) -> dict[Value, _Version]:
    return {
        value: _version(
            Path(game), variation.words(value), open_trial, functools.partial(variation.edited, value)
        )
        for value in variation.values
    }


def _cards(plan: CompiledGame) -> Mapping[str, Mapping[str, Any]]:
    cards: Mapping[str, Mapping[str, Any]] = program_of(plan)["cards"]
    return cards


def _bots(
    names: Sequence[str],
    trial: Trial,
    practice: int,
    budget: int,
    pool: ProcessPool,
    progress: Progress | None,
) -> tuple[Bot, ...]:
    def counter() -> Callable[[], None]:
        return _counter(progress, "Practising", practice)

    makers: dict[str, Callable[[], Bot]] = {
        "eager": EagerBot,
        "random": RandomBot,
        "learner": lambda: practise(trial, practice, pool, counter()),
        "planner": lambda: teach_planner(
            trial.setting, trial.players, trial.options, practice, budget, counter()
        ),
    }
    made = {name: makers[name]() for name in dict.fromkeys(names)}
    return tuple(made[name] for name in names)


def _counter(progress: Progress | None, stage: str, total: int) -> Callable[[], None]:
    done = 0

    def played() -> None:
        nonlocal done
        done += 1
        if progress:
            progress(stage, done, total)

    return played


def _sample(
    plan: CompiledGame, trial: Trial, seeds: Sequence[int], pool: ProcessPool, played: Callable[[], None]
) -> Sample:
    decks = DeckResults(len(seeds), program_of(plan)["zones"], trial.options)
    sample = Sample(trial.setting.seats[: trial.players], len(seeds), decks)
    runaways, endless = 0, 0
    has_planner = any(isinstance(bot, Planner) for bot in trial.bots)
    for outcome in pool.map(functools.partial(play_game, trial), seeds):
        sample.add(outcome)
        played()
        runaways += outcome.ran_away
        endless += not (outcome.finished or outcome.error)
        if runaways == _MOST_RUNAWAYS or (has_planner and endless == sample.played == _MOST_ENDLESS):
            break
    sample.close()
    return sample
