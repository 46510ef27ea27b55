"""Play GOD GAME under each house rule in turn: python -m benchmarks.house_rules [IN_MEMORY] [AT_TABLE]"""

import sys
from collections import Counter
from functools import partial
from operator import call
from statistics import median

from tts_export.build.compiled import CompiledGame
from tts_export.play.setting import option_steps, plan_game, prepared, program_of
from tts_export.play.simulate import Trial, game_pool, play_game
from tts_export.support import resources
from tts_export.support.problems import Place

_CROWDED = 50  # One game in this many has ten players.
_MOST_MOVES = 20_000


def _terms(switches: list[str], seed: int) -> tuple[int, list[str]]:
    """How many play, and which options are on."""
    rounds, at = divmod(seed, len(switches) + 1)
    chosen = switches[at : at + 1]
    if seed % _CROWDED == 0:
        return 10, [*chosen, "extra_players"]
    return 4 if chosen == ["teams"] else 2 + (rounds + at) % 3, chosen


def soak(plan: CompiledGame, games: int, at_table: bool) -> bool:
    options = program_of(plan)["options"]
    switches = [option["name"] for option in options if isinstance(option["default"], bool)]
    terms = {seed: _terms(switches, seed) for seed in range(1, games + 1)}
    chapters, players = [], Counter[int]()
    with prepared(plan, at_table) as setting, game_pool(at_table) as pool:
        trials = {
            seed: Trial(
                setting, count, option_steps(plan, dict.fromkeys(on, "true"), Place("")), False, _MOST_MOVES
            )
            for seed, (count, on) in terms.items()
        }
        for outcome in pool.map(call, [partial(play_game, trial, seed) for seed, trial in trials.items()]):
            if outcome.finished:
                chapters.append(outcome.rounds)
                players[terms[outcome.seed][0]] += 1
            else:
                print(f"Seed {outcome.seed}, {terms[outcome.seed]}: {outcome.error or 'no end'}", flush=True)
    where = "At the table" if at_table else "In memory"
    print(
        f"{where}: {len(chapters)} of {games} games finished, after a median of {median(chapters)} Chapters."
    )
    print(f"  Games by players: {dict(sorted(players.items()))}; house rules: {len(switches)}.", flush=True)
    return len(chapters) == games


if __name__ == "__main__":
    godgame = plan_game(resources.GAMES / "godgame")
    counts = [*map(int, sys.argv[1:3]), *(1000, 50)[len(sys.argv) - 1 :]]
    results = [
        soak(godgame, count, at_table) for count, at_table in zip(counts, (False, True), strict=True) if count
    ]
    sys.exit(not all(results))
