"""Measure the site of a game with 3,000 cards, in CPU time: making it, making it again, and using it.

Usage: python -m benchmarks.site [--cards N]
"""

import argparse
import json
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks import programs
from benchmarks.workload import write_game

_OWN_DECKS = """\
    endless: true
  deck:
    per: player
    built_from: creatures
    requires:
      "A deck has 60 cards, not {count(deck)}.": count(deck) == 60
      "Too much power.": sum(deck, it.power) <= 300
      "At most 4 of {card}.": copies <= (1 if card.power > 10 else 4)
turn: [{phase: Main, actions: {draw: {from: deck}}}]
"""


def _make(game: Path, site: Path) -> None:
    program, cache = programs.current(), game.parent / "cache"

    def run(case: str) -> None:
        done = program.python("-m", "tts_export", "site", game, "-o", site, "--json", cache=cache)
        result = json.loads(done.output)
        counts = f"drew {result['drawn']}, wrote {len(result['written'])}, removed {len(result['removed'])}"
        print(f"{case}: {done.cpu_seconds or done.seconds:.1f} s; {counts}", flush=True)

    def edit() -> None:
        file = min(game.glob("cards/*"))
        file.write_text(file.read_text("utf-8").replace("life: ", "life: 1", 1), "utf-8")

    run("the first run")
    run("nothing changed")
    edit()
    run("one card edited")
    program.python("-m", "tts_export", "snapshot", game, "v1", cache=cache)
    edit()
    run("one card edited, since a snapshot")
    sizes = [path.stat().st_size for path in site.rglob("*.*")]
    print(f"{len(sizes)} files, {sum(sizes) / 1e6:.0f} MB")


def _use(site: Path) -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        session = page.context.new_cdp_session(page)
        requests: list[object] = []
        page.on("request", lambda request: requests.append(request))

        session.send("Performance.enable", {"timeDomain": "threadTicks"})

        def spent() -> float:
            metrics = session.send("Performance.getMetrics")["metrics"]
            return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))

        def measure(case: str, act: Callable[[], object]) -> None:
            requests.clear()
            before = 0 if case.startswith("opening") else spent()  # Each page counts from 0.
            act()
            page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
            print(f"{case}: {(spent() - before) * 1000:.0f} ms; {len(requests)} files")
            page.locator("body").is_visible()  # Playwright loads its own script into each page.

        measure("opening the front page", lambda: page.goto((site / "index.html").as_uri()))
        measure("the first search", lambda: page.fill("[name=q]", "a"))
        measure("a later search", lambda: page.fill("[name=q]", "guard power<=3"))
        measure("opening the deck builder", lambda: page.goto((site / "decks.html").as_uri()))
        measure("adding a card", lambda: page.click(".tile .stepper button:last-child"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=3000)
    with tempfile.TemporaryDirectory() as scratch:
        game, site = Path(scratch, "game"), Path(scratch, "site")
        write_game(game, parser.parse_args().cards)
        with (game / "game.yaml").open("a", encoding="utf-8") as file:
            file.write(_OWN_DECKS)
        _make(game, site)
        _use(site)


if __name__ == "__main__":
    main()
