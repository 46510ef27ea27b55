"""Play many games through a built save while players meddle: python -m benchmarks.soak [GAME] [GAMES]"""

import argparse
import sys
import time
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path

from tts_export.play.setting import option_steps, plan_game, prepared
from tts_export.play.simulate import Outcome, Trial, game_pool, play_game
from tts_export.support import resources
from tts_export.support.problems import Place

# Without it, GOD GAME seats only four.
_NEEDED_OPTIONS = {"GOD GAME": {"extra_players": "true"}}


def _timed(trial: Trial, seed: int) -> tuple[Outcome, float]:
    started = time.process_time()
    return play_game(trial, seed), time.process_time() - started


def main(game: Path, games: int, counts: list[int], cap: int | None, options: dict[str, str]) -> bool:
    """With a `cap`, a game that has lost nothing by that move passes too."""
    plan = plan_game(game)
    counts = counts or [*range(plan.game.min_players, plan.game.max_players + 1)]
    lobby = option_steps(plan, _NEEDED_OPTIONS.get(plan.game.name, {}) | options, Place("--option"))
    meddling: Counter[str] = Counter()
    finished = failed = moves = 0
    with prepared(plan, at_table=True) as setting, game_pool(slow=True) as pool:
        for index, players in enumerate(counts):
            trial = Trial(setting, players, lobby, meddle=True)
            trial = replace(trial, most_moves=cap or trial.most_moves)
            # Blocks of seeds, since the frame rate and hotseat follow the seed.
            seeds = range(1 + games * index // len(counts), 1 + games * (index + 1) // len(counts))
            seconds = 0.0
            for outcome, spent in pool.map(partial(_timed, trial), seeds):
                finished += outcome.finished
                moves += outcome.moves
                meddling += outcome.meddling
                seconds += spent
                if outcome.error or not (outcome.finished or cap):
                    failed += 1
                    print(f"{players} players, seed {outcome.seed}: {outcome.error or 'no end'}", flush=True)
            print(f"{players} players: {len(seeds)} games in {seconds:.0f} s of CPU.", flush=True)
    stopped = f"; {games - finished - failed} were stopped at move {cap}" if cap else ""
    print(
        f"{games - failed} of {games} games lost nothing, in {moves:,} moves. {finished} finished{stopped}."
    )
    print(f"Meddling: {', '.join(f'{act} {count:,}' for act, count in meddling.most_common())}.")
    return not failed


if __name__ == "__main__":
    from benchmarks import soak  # A worker can't find a function of `__main__`.

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", type=Path, default=resources.GAMES / "skyport")
    parser.add_argument("games", nargs="?", type=int, default=200)
    parser.add_argument("--players", nargs="+", type=int, default=[], help="the games are shared among these")
    parser.add_argument("--moves", type=int, help="stop each game after so many")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    given = parser.parse_args()
    chosen = dict(each.partition("=")[::2] for each in given.option)
    sys.exit(not soak.main(given.game, given.games, given.players, given.moves, chosen))
