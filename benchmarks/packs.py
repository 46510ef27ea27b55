"""Time importing a form's 2,000 cards, each with a picture, against building them; then play with them.

Usage: python -m benchmarks.packs [--cards N] [--no-play]
"""

import argparse
import csv
import itertools
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from benchmarks.workload import painting
from tts_export.support import resources

_HEADERS = (
    "Timestamp",
    "Email",
    "Your Twitch name",
    "What is your card called?",
    "What type of card is it?",
    "Health",
    "Damage",
    "Statuses",
    "What does it do?",
)
_WORDS = "give each ally enemy one two three heal draw a card coin until the next chapter then summon goose"
_PAINTINGS = 20


def write_submissions(folder: Path, cards: int) -> None:
    """Art is matched by its file's name. Every file has bytes of its own, in a segment that is kept."""
    folder.mkdir()
    paintings = itertools.cycle(map(painting, range(_PAINTINGS)))
    dice = random.Random(1)
    with (folder / "responses.csv").open("w", encoding="utf-8", newline="") as file:
        sheet = csv.writer(file)
        sheet.writerow(_HEADERS)
        for number in range(cards):
            author, name = f"viewer{number % 400}", f"Idol {number}"
            kind = dice.choice(("Basic", "basic", "Skilled", "Champion", "Consumable"))
            stats = [
                str(dice.randrange(1, 9)),
                dice.choice("1234?"),
                dice.choice(("", "taunt, flight", "Swift")),
            ]
            text = " ".join(dice.choices(_WORDS.split(), k=dice.randrange(10, 30)))
            stats = ["", "N/A", ""] if kind == "Consumable" else stats
            sheet.writerow(
                [number, f"{author}@example.com", author, name, kind, *stats, f"Battlecry: {text}."]
            )
            picture = next(paintings)
            (folder / f"{name}.jpg").write_bytes(picture[:2] + b"\xff\xe7\x00\x0a%08d" % number + picture[2:])


def _run(cache: Path, *arguments: str | Path) -> tuple[float, Any]:
    start = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-m", "tts_export", *arguments, "--json"],
        capture_output=True,
        env={**os.environ, "TTS_EXPORT_CACHE": str(cache)},
        check=False,
    )
    if done.returncode:
        sys.exit(done.stderr.decode(errors="replace"))
    return time.perf_counter() - start, json.loads(done.stdout)


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure importing a pack against building it.")
    parser.add_argument("--cards", type=int, default=2000)
    parser.add_argument("--no-play", action="store_true", help="skip the game on the headless table")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        game, cache = shutil.copytree(resources.GAMES / "godgame", folder / "game"), folder / "cache"
        write_submissions(folder / "sent", options.cards)
        # The game's own cards are built first, so that the second build's time is the pack's.
        _run(cache, "build", game, "-o", folder / "output")
        importing, result = _run(cache, "import", game, folder / "sent", "--pack", "viewers")
        building, _ = _run(cache, "build", game, "-o", folder / "output")
        holds = importing <= 2 * building and len(result["added"]) == options.cards
        measured = f"{importing / building:.2f} times building them ({importing:.1f} s, {building:.1f} s)"
        print("| Case | Measured | Target | |\n|---|---|---|---|")
        case = f"Importing {len(result['added']):,} cards"
        print(f"| {case} | {measured} | at most 2 | {'holds' if holds else 'MISSED'} |", flush=True)
        if not options.no_play:
            seconds, played = _run(
                cache, "simulate", game, "--games=1", "--table", "--option=pack_viewers=all"
            )
            ended = played["finished"] == 1 and not played["errors"]
            verdict = "holds" if ended else "MISSED"
            print(f"| A game with them on the headless table | {seconds:.1f} s | it ends | {verdict} |")
            holds &= ended
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
