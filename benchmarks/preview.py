"""Time the gallery in Chromium, from a save until the card's new picture is there.

Usage: python -m benchmarks.preview [--cards N] [--repeat N]
"""

import argparse
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks import programs
from benchmarks.workload import write_game

FIRST = "from the command to the first picture"
WHILE_CHECKING = "from a save to its picture, while the rest is checked"
CHECKED = "from a save to its picture, once all is checked"
_TARGET_SECONDS = 1.0
_NEW_PICTURE = """old => {
    const image = document.querySelector(".tile img");
    return image && image.complete && image.naturalWidth && image.currentSrc !== old && image.currentSrc;
}"""


def _picture_after(page: Page, old: str) -> str:
    return str(page.wait_for_function(_NEW_PICTURE, arg=old, polling=10).json_value())


def _edits(page: Page, file: Path, repeat: int) -> list[float]:
    seconds = []
    for _ in range(repeat):
        old, text = _picture_after(page, ""), file.read_text(encoding="utf-8")
        edited = re.sub(r"power: (\d+)", lambda match: f"power: {int(match[1]) + 1}", text, count=1)
        start = time.perf_counter()
        file.write_text(edited, encoding="utf-8")
        _picture_after(page, old)
        seconds.append(time.perf_counter() - start)
        time.sleep(0.3)
    return seconds


@contextmanager
def gallery(program: programs.Program, game: Path, query: str = "") -> Iterator[tuple[Page, float]]:
    """A page on the game's gallery, and the time at which its command was started."""
    command = [sys.executable, "-m", "tts_export", "preview", str(game), "--no-open", "--port", "0"]
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        start = time.perf_counter()
        with subprocess.Popen(
            command, stderr=subprocess.PIPE, text=True, env=program.environment()
        ) as process:
            try:
                assert process.stderr
                address = re.search(r"http://\S+", process.stderr.readline())
                assert address, "the gallery did not start"
                # The gallery would stop once its reports had filled the pipe.
                threading.Thread(target=process.stderr.read, daemon=True).start()
                page.goto(address[0] + query)
                yield page, start
            finally:
                process.terminate()


def measure(program: programs.Program, game: Path, repeat: int) -> dict[str, list[float]]:
    """The seconds that each case took, each time."""
    with gallery(program, game) as (page, start):
        _picture_after(page, "")
        cases = {FIRST: [time.perf_counter() - start]}
        file = min((game / "cards").iterdir())
        cases[WHILE_CHECKING] = _edits(page, file, repeat)
        page.wait_for_selector("#status.live", timeout=600_000)
        return cases | {CHECKED: _edits(page, file, repeat)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=2000)
    parser.add_argument("--repeat", type=int, default=5)
    options = parser.parse_args()
    if not shutil.which("chromium"):
        parser.error("chromium is not on the PATH")
    with tempfile.TemporaryDirectory() as scratch:
        write_game(Path(scratch), options.cards)
        cases = measure(programs.current(), Path(scratch), options.repeat)
    for case, seconds in cases.items():
        print(f"{case.capitalize()}: {statistics.median(seconds):.2f} s, at worst {max(seconds):.2f} s")
    return int(any(statistics.median(cases[case]) > _TARGET_SECONDS for case in (WHILE_CHECKING, CHECKED)))


if __name__ == "__main__":
    sys.exit(main())
