"""Games a second in memory: python -m benchmarks.games [GAME...] [--seconds N]"""

import argparse
import functools
import sys
import time
from dataclasses import replace
from pathlib import Path

from tts_export.play.setting import in_memory, plan_game
from tts_export.play.simulate import Outcome, Trial, game_pool, play_game
from tts_export.support import resources
from tts_export.support.processes import cores


def measure(folder: Path, seconds: float) -> bool:
    """Prints the game's row, and says whether all three ways played the same games."""
    plan = plan_game(folder)
    trial = Trial(in_memory(plan), max(plan.game.min_players, min(plan.game.max_players, 2)))
    ways = (trial, replace(trial, fast=False))
    for way in ways:
        play_game(replace(way, most_moves=1), 0)
    # The two take turns, so that a busy machine slows both alike.
    outcomes: list[Outcome] = []
    spent, same = [0.0, 0.0], True
    while spent[0] < seconds:
        pair = []
        for index, way in enumerate(ways):
            start = time.process_time()
            pair.append(play_game(way, len(outcomes) + 1))
            spent[index] += time.process_time() - start
        outcomes.append(pair[0])
        same &= pair[0] == pair[1] and not pair[0].error
    games, moves = len(outcomes), sum(outcome.moves for outcome in outcomes)
    with game_pool() as pool:
        pool.prepare(sys.maxsize)
        list(pool.map(functools.partial(play_game, replace(trial, most_moves=1)), range(8 * cores())))
        start = time.perf_counter()
        together = list(pool.map(functools.partial(play_game, trial), [*range(1, games + 1)] * cores()))
        wall = time.perf_counter() - start
    print(
        f"| {plan.game.name} | {trial.players} | {moves / games:.0f} | {games / spent[0]:.1f} "
        f"| {len(together) / wall:.1f} | {spent[1] / spent[0]:.1f} |",
        flush=True,
    )
    return same and together == outcomes * cores()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    bundled = sorted(path.parent for path in resources.GAMES.glob("*/game.yaml"))
    parser.add_argument("games", nargs="*", type=Path, default=bundled)
    parser.add_argument("--seconds", type=float, default=3, help="of one core, for each game")
    arguments = parser.parse_args()
    print(f"| Game | Players | Moves a game | Games a CPU second | Games a second, {cores()} cores | Gain |")
    print("|---|---|---|---|---|---|")
    if wrong := [folder.name for folder in arguments.games if not measure(folder, arguments.seconds)]:
        raise SystemExit(f"Games failed, or differed between the ways of playing them: {', '.join(wrong)}")


if __name__ == "__main__":
    main()
