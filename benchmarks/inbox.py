"""Crowd GOD GAME's inbox, beside a review and imports, and kill it again and again. Time its previews too.

Usage: python -m benchmarks.inbox [--viewers N] [--kills N] [--imported N]
"""

import argparse
import itertools
import json
import os
import random
import re
import secrets
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from benchmarks.packs import write_submissions
from benchmarks.workload import painting
from tts_export.packs import review
from tts_export.packs.importing import open_game
from tts_export.packs.store import StoredPack
from tts_export.render.painter import Painter
from tts_export.support import resources
from tts_export.support.problems import Problems
from tts_export.web.inbox.checking import Checker, Draft
from tts_export.web.inbox.form import make_form

_PACK = "viewers"
_TEXT = "Battlecry: Steal 2 Coins from a rival. Every goose on the field honks until the next Chapter."
_PREVIEWS, _PREVIEWS_ALONE = 8, 40
_THINKING = (1.0, 9.0)  # Seconds between one viewer's previews.
_PATIENCE = 600
_PROGRAM = (sys.executable, "-m", "tts_export")


class Server:
    """The command, in a process of its own. It takes a free port each time."""

    def __init__(self, game: Path) -> None:
        self._game, self.is_up, self.kills = game, threading.Event(), 0

    def start(self) -> None:
        command = [*_PROGRAM, "inbox", str(self._game), "--pack", _PACK, "--port", "0"]
        self._process = subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8", errors="replace")
        lines = self._process.stderr or iter(())
        if not (found := re.search(r"http://(\S+)/", first := next(lines, ""))):
            sys.exit(first + "".join(lines))
        self.host = found[1]
        threading.Thread(target=list, args=(lines,), daemon=True).start()  # Or its pipe would fill.
        self.is_up.set()

    def kill(self) -> None:
        self.is_up.clear()
        self.kills += 1
        self._process.kill()
        self._process.wait()


class Viewer:
    """Asks as the page does. Every fourth has the same name and author, so `flavor` tells them apart."""

    def __init__(self, server: Server, number: int, picture: bytes) -> None:
        self._server, self._secret, self._dice = server, secrets.token_hex(16), random.Random(number)
        self._picture = picture
        name = f"Goose {number}" if number % 4 else "Goose"
        self.card = {"type": "skilled", "name": name, "author": "ann", "hp": "3", "flavor": f"No. {number}"}
        self.seconds: list[float] = []  # Of each preview before the first kill, with any retries.
        self.lost_answers, self.is_acknowledged = 0, False

    def ask(self, method: str, path: str, body: bytes | None = None) -> Any:
        headers = {"X-Card": self._secret, "Sec-Fetch-Site": "same-origin"}
        end = time.monotonic() + _PATIENCE
        while self._server.is_up.wait(_PATIENCE) and time.monotonic() < end:
            connection = HTTPConnection(self._server.host, timeout=45)
            try:
                connection.request(method, path, body, headers)
                answer = connection.getresponse()
                if "json" in answer.headers["Content-Type"]:
                    return json.loads(answer.read())
                if "Retry-After" not in answer.headers:
                    raise RuntimeError(f"{path} was refused: {answer.read().decode()}")
            except (OSError, HTTPException):
                self.lost_answers += method == "PUT"
            finally:
                connection.close()
            time.sleep(1)
        raise TimeoutError(path)

    def upload(self) -> None:
        self.card["art"] = self.ask("POST", "/picture", self._picture)["name"]

    def _with_card(self, method: str, path: str) -> Any:
        while problems := (answer := self.ask(method, path, json.dumps({"card": self.card}).encode())).get(
            "problems"
        ):
            if not any("lost" in problem for problem in problems):
                raise RuntimeError(problems)
            self.upload()  # A new run has none of the last one's uploads.
        return answer

    def preview(self, letters: int) -> None:
        self.card["text"], start = _TEXT[:letters], time.perf_counter()
        assert self._with_card("POST", "/preview")["picture"]
        if not self._server.kills:
            self.seconds.append(time.perf_counter() - start)

    def write(self) -> None:
        time.sleep(self._dice.uniform(*_THINKING))
        self.upload()
        for step in range(1, _PREVIEWS + 1):
            time.sleep(self._dice.uniform(*_THINKING))
            self.preview(len(_TEXT) * step // _PREVIEWS)

    def send(self) -> None:
        self.is_acknowledged = bool(self._with_card("PUT", "/card")["card"])


def _review(game: Path, stop: Path) -> list[tuple[str, str]]:
    """Judge the newest card, twice a second. Gives each verdict on a viewer's card, with its flavor."""
    verdicts: list[tuple[str, str]] = []
    for verdict in itertools.cycle(("approved", "rejected")):
        if stop.exists():
            break
        with review.opened(game, _PACK) as pack:
            if pack and pack.pending.cards:
                card = review.proposal(pack, [*pack.pending.cards][-1])
                review.judge(pack, {card.id: card.values if verdict == "approved" else None})
                verdicts += [(card.values["flavor"], verdict)] * (card.values["author"] == "ann")
        time.sleep(0.5)
    return verdicts


def _import(game: Path, sent: Path, stop: Path) -> int:
    """The same rows again and again, changed each time. Gives how often."""
    times = 0
    while not stop.exists():
        times += 1
        options = ["--pack", _PACK, "--review", "--default", f"flavor=Round {times}"]
        subprocess.run([*_PROGRAM, "import", game, sent, *options], capture_output=True, check=True)
        time.sleep(3)
    return times


def _drawing_seconds(root: Path, card: dict[str, str], picture: Path) -> float:
    """The floor: checking and drawing the same card in this process."""
    game = open_game(root)
    checker = Checker(game, make_form(game, Painter(game.without_cards(), Problems())), _PACK)
    seconds = []
    for letters in range(1, _PREVIEWS_ALONE + 1):
        start = time.perf_counter()
        checker.check(Draft(card | {"text": _TEXT[: 2 * letters]}, {card["art"]: picture}, 0))
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds)


def _send_through_kills(server: Server, viewers: Sequence[Viewer], kills: int) -> None:
    with ThreadPoolExecutor(len(viewers)) as threads:
        sending = [threads.submit(viewer.send) for viewer in viewers]
        for kill in range(1, kills + 1):  # The last comes just after the last answer.
            while sum(map(Future.done, sending)) < 1 + (len(viewers) - 1) * (kill - 1) // max(kills - 1, 1):
                time.sleep(0.005)
            server.kill()
            server.start()
    for each in sending:
        each.result()


def _count_kept_once(game: Path, viewers: Sequence[Viewer], verdicts: Sequence[tuple[str, str]]) -> int:
    """A card must be in the queue or have had one verdict, be whole, and have a link that says so."""
    end, judged = time.monotonic() + 60, dict(verdicts)

    def is_told(viewer: Viewer) -> bool:
        card = viewer.ask("GET", "/card")["card"]
        return bool(card and card["id"] and card["verdict"] == judged.get(viewer.card["flavor"], "waiting"))

    while not all(map(is_told, viewers)) and time.monotonic() < end:
        time.sleep(1)
    pack = StoredPack(game, _PACK)
    places = Counter(verdicts)
    for place, cards in (("waiting", pack.pending.cards), ("live", pack.live.cards)):
        places.update((card["flavor"], place) for card in cards.values())
    stored = {card["flavor"]: card for card in (pack.live.cards | pack.pending.cards).values()}

    def is_kept_once(viewer: Viewer) -> bool:
        flavor = viewer.card["flavor"]
        found = sorted(place for each, place in places.elements() if each == flavor)
        is_whole = viewer.card.items() <= stored.get(flavor, {}).items()
        is_whole &= (pack.folder / viewer.card["art"]).is_file()
        return found == ["rejected"] or (is_whole and found in (["waiting"], ["approved", "live"]))

    return sum(viewer.is_acknowledged and is_told(viewer) and is_kept_once(viewer) for viewer in viewers)


def _timing(seconds: Sequence[float], floor: float) -> str:
    median, most = statistics.median(seconds), statistics.quantiles(seconds, n=20)[-1]
    return (
        f"{median / floor:.1f} times drawing it: median {median * 1000:.0f} ms, 95% in {most * 1000:.0f} ms"
    )


def _measure(folder: Path, server: Server, options: argparse.Namespace) -> bool:
    game, stop = folder / "game", folder / "stop"
    pictures = [painting(number) for number in range(20)]
    (folder / "picture.jpg").write_bytes(pictures[0])
    alone = Viewer(server, 0, pictures[0])
    alone.upload()
    for letters in range(1, _PREVIEWS_ALONE + 1):
        time.sleep(0.25)  # The page asks no more often.
        alone.preview(2 * letters)
    floor = _drawing_seconds(game, alone.card, folder / "picture.jpg")
    print("| Case | Measured |\n|---|---|")
    print(f"| Checking and drawing a card, with no server | {floor * 1000:.0f} ms |")
    print(f"| A preview, for one viewer | {_timing(alone.seconds, floor)} |", flush=True)
    viewers = [Viewer(server, number, pictures[number % 20]) for number in range(options.viewers)]
    with (
        ProcessPoolExecutor(1, get_context("spawn")) as other,
        ThreadPoolExecutor(len(viewers) + 1) as threads,
    ):
        reviewing, importing = (
            other.submit(_review, game, stop),
            threads.submit(_import, game, folder / "sent", stop),
        )
        try:
            list(threads.map(Viewer.write, viewers))
            seconds = [each for viewer in viewers for each in viewer.seconds]
            print(f"| A preview, among {len(viewers)} viewers | {_timing(seconds, floor)} |", flush=True)
            _send_through_kills(server, viewers, options.kills)
        finally:
            stop.touch()
    kept = _count_kept_once(game, viewers, reviewing.result())
    trials = (
        f"{options.kills} kills, {sum(viewer.lost_answers for viewer in viewers)} lost answers, "
        f"{len(reviewing.result())} verdicts on them and {importing.result()} imports"
    )
    print(f"| Acknowledged cards that were kept once | {kept} of {len(viewers)}, through {trials} |")
    return kept == len(viewers)


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the inbox in a crowd, and through being killed.")
    parser.add_argument("--viewers", type=int, default=200)
    parser.add_argument("--kills", type=int, default=5)
    parser.add_argument("--imported", type=int, default=200, help="how many cards each import has")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        os.environ["TTS_EXPORT_CACHE"] = str(folder / "cache")
        server = Server(shutil.copytree(resources.GAMES / "godgame", folder / "game"))
        write_submissions(folder / "sent", options.imported)
        server.start()
        try:
            return 0 if _measure(folder, server, options) else 1
        finally:
            server.kill()


if __name__ == "__main__":
    sys.exit(main())
