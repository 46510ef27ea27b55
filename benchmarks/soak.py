"""Play many games through a built save while players meddle: python -m benchmarks.soak [GAME] [GAMES]"""

import sys
from collections import Counter
from pathlib import Path

from tts_export.play.setting import plan_game, prepared
from tts_export.play.simulate import Trial, play_games
from tts_export.support import resources


def main(game: Path, games: int) -> bool:
    plan = plan_game(game)
    counts = range(plan.game.min_players, plan.game.max_players + 1)
    meddling: Counter[str] = Counter()
    finished = moves = 0
    with prepared(plan, at_table=True) as setting:
        for index, players in enumerate(counts):
            # Blocks of seeds, since the frame rate and hotseat follow the seed.
            seeds = range(1 + games * index // len(counts), 1 + games * (index + 1) // len(counts))
            for outcome in play_games(Trial(setting, players, meddle=True), seeds):
                finished += outcome.finished
                moves += outcome.moves
                meddling += outcome.meddling
                if not outcome.finished:
                    print(f"{players} players, seed {outcome.seed}: {outcome.error or 'no end'}", flush=True)
    print(f"{finished} of {games} games finished, in {moves:,} moves.")
    print(f"Meddling: {', '.join(f'{act} {count:,}' for act, count in meddling.most_common())}.")
    return finished == games


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else resources.GAMES / "skyport"
    sys.exit(not main(folder, int(sys.argv[2]) if len(sys.argv) > 2 else 200))
