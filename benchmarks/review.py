"""Time reviewing a long queue on GOD GAME in Chromium, against a short one.

Usage: python -m benchmarks.review [--cards N] [--repeat N]
"""

import argparse
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page

from benchmarks import programs
from benchmarks.packs import write_submissions
from benchmarks.preview import gallery
from tts_export import import_pack
from tts_export.support import resources

_SHORT = 20
_NEXT = "From Approve until the next card can be judged"
_MOST_RATIO = 2
_READY = "() => document.querySelector('#approve:enabled')"
_CHECKED = "() => document.querySelector('#checking').hidden"
_SAVED = "() => document.querySelector('#verdict').textContent.startsWith('Approved')"


def _until(page: Page, condition: str, start: float) -> float:
    page.wait_for_function(condition, polling=10, timeout=600_000)
    return time.perf_counter() - start


def _measure(folder: Path, cards: int, repeat: int) -> dict[str, float]:
    game = shutil.copytree(resources.GAMES / "godgame", folder / "game")
    write_submissions(folder / "sent", cards)
    import_pack(game, folder / "sent", "viewers", review=True)
    with gallery(programs.current(), game, "?view=review") as (page, start):
        cases = {"From the command to the first card": _until(page, _READY, start)}
        cases["Until every card is checked"] = _until(page, _CHECKED, start)
        verdicts = []
        for _ in range(repeat):
            start = time.perf_counter()
            page.keyboard.press("a")
            verdicts.append((_until(page, _READY, start), _until(page, _SAVED, start)))
        cases[_NEXT], cases["Until it is saved too"] = map(statistics.median, zip(*verdicts, strict=True))
        page.click("#as-many")
        for button in ("#all", "#approve", "#sure"):
            start = time.perf_counter()
            page.click(button)
        return cases | {"Approving all the rest at once": _until(page, _SAVED, start)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=2000)
    parser.add_argument("--repeat", type=int, default=7, choices=range(1, _SHORT), metavar="N")
    options = parser.parse_args()
    if not shutil.which("chromium"):
        parser.error("chromium is not on the PATH")
    with tempfile.TemporaryDirectory() as scratch:
        short = _measure(Path(scratch, "short"), _SHORT, options.repeat)
        long = _measure(Path(scratch, "long"), options.cards, options.repeat)
    print(f"| Case | {_SHORT} cards | {options.cards:,} cards | Ratio |\n|---|---|---|---|")
    for case, seconds in long.items():
        print(f"| {case} | {short[case]:.2f} s | {seconds:.2f} s | {seconds / short[case]:.1f} |")
    holds = long[_NEXT] <= _MOST_RATIO * short[_NEXT]
    print(f"The next card may take {_MOST_RATIO} times as long: {'holds' if holds else 'MISSED'}.")
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
