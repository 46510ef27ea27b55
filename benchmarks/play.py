"""Measure `play` with GOD GAME: a move among many people, a thinking planner, and opening with a large pack.

Usage: python -m benchmarks.play [--moves N] [--cards N] [CASE ...]
"""

import argparse
import asyncio
import itertools
import json
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from unittest import mock

from playwright.sync_api import sync_playwright
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

from benchmarks import programs
from benchmarks.packs import write_submissions
from benchmarks.speed import Row, print_table
from tts_export.build.jobs import CardRenderer
from tts_export.play.live import SPECTATOR, LiveGame
from tts_export.play.record import FOLDER, Json, read_record, record_paths
from tts_export.support import resources
from tts_export.web.play.edition import edition_of
from tts_export.web.play.server import hosting
from tts_export.web.play.sockets import PER_SECOND

_PLAYERS, _SPECTATORS = 10, 100
_TARGET_SECONDS = 0.1
_PLANNERS_MOVES = 10
_HAS_PICTURES = """() => {
    const images = [...document.querySelectorAll(".card img[src]")];
    return images.length && images.every((image) => image.complete);
}"""
_ids = itertools.count()


class _Tab:
    """A page without a browser. It notes when each message came, and reads it only when it is asked to."""

    def __init__(self, socket: ClientConnection) -> None:
        self._socket = socket
        self._unread: asyncio.Queue[tuple[float, str | bytes]] = asyncio.Queue()
        self.state: Json = {}
        self.moved_at: float | None = None

    async def listen(self) -> None:
        async for text in self._socket:
            self._unread.put_nowait((time.perf_counter(), text))

    async def read(self) -> Json:
        at, text = await asyncio.wait_for(self._unread.get(), 600)
        message: Json = json.loads(text)
        if message["type"] == "state":
            self.state |= message
            if message.keys() & {"view", "zones", "log"}:
                self.moved_at = self.moved_at or at
        return message

    async def until(self, holds: Callable[[Json], object]) -> None:
        while not holds(self.state):
            await self.read()

    async def do(self, type: str, **fields: object) -> str:
        """Gives the request's id."""
        id = str(next(_ids))
        await self._socket.send(json.dumps({"type": type, "id": id, "at": self.state["you"]["at"], **fields}))
        while (message := await self.read())["type"] != "done":
            pass
        assert not message["refusal"], message["refusal"]
        return id

    async def move(self, dice: random.Random) -> str:
        legal = [offer for offer in self.state["view"]["offers"] if not offer["refusal"]]
        offer = dice.choice([each for each in legal if each["weight"] > 0] or legal)
        return await self.do("offer", key=offer["key"], typed="1")


@asynccontextmanager
async def _tab(link: str) -> AsyncIterator[_Tab]:
    address, _, secret = link.partition("/#")
    target = address.replace("http", "ws", 1) + "/socket"
    async with connect(target, origin=Origin(address), proxy=None, max_size=None) as socket:
        tab = _Tab(socket)
        listening = asyncio.create_task(tab.listen())
        await socket.send(json.dumps({"type": "hello", "secret": secret}))
        await tab.read()
        try:
            yield tab
        finally:
            listening.cancel()


@contextmanager
def _served(game: Path) -> Iterator[str]:
    """Gives the host's link."""
    command = [sys.executable, "-m", "tts_export", "play", str(game), "--no-open", "--port", "0"]
    environment = programs.current().environment()
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as process:
        try:
            yield next(
                found[0] for line in process.stderr or () if (found := re.search(r"http://\S+#\S+", line))
            )
        finally:
            process.terminate()


async def _seat(host: _Tab, players: int, others: str) -> list[str]:
    await host.do("players", count=players)
    await host.do("option", name="quick_start", value=True)
    await host.do("option", name="extra_players", value=players > 4)
    seats = [each["seat"] for each in host.state["room"]["seats"][1:]]
    for seat in seats:
        await host.do("seat", seat=seat, player=others)
    return seats


async def _play_among_many(link: str, moves: int) -> dict[str, float]:
    """By each move's id, the seconds from sending it until the last tab that it concerns had it."""
    async with AsyncExitStack() as stack:
        host = await stack.enter_async_context(_tab(link))
        guests = [*await _seat(host, _PLAYERS, "friend"), *["spectators"] * _SPECTATORS]
        links = (f"{link.partition('#')[0]}#{host.state['host']['links'][each]}" for each in guests)
        tabs = [host, *[await stack.enter_async_context(_tab(each)) for each in links]]
        paces = itertools.cycle((2, 3))

        async def catch_up() -> None:
            """Every tab is told the bots' pace, so one that has the new pace has all that came before."""
            await asyncio.sleep(2 / PER_SECOND)
            await host.do("pace", pace=(pace := next(paces)))
            for tab in tabs:
                await tab.until(lambda state: state["room"]["pace"] == pace)

        await host.do("start")
        await catch_up()
        seconds: dict[str, float] = {}
        dice = random.Random(1)
        while len(seconds) < moves and not host.state["view"]["over"]:
            mover = next(tab for tab in tabs if tab.state["you"]["awaited"])
            for tab in tabs:
                tab.moved_at = None
            start = time.perf_counter()
            id = await mover.move(dice)
            await catch_up()
            seconds[id] = max(tab.moved_at or start for tab in tabs) - start
        return seconds


def _engines_seconds(game: Path) -> dict[str, tuple[float, float]]:
    """The record is run again. By each move's id, what its command took, and what everyone's views did."""
    record = read_record(record_paths(game / FOLDER)[-1])
    live, seconds = LiveGame(edition_of(record).engine, record.header["seed"]), {}
    viewers = [SPECTATOR, *record.status["players"]]
    for entry in record.entries:
        start = time.perf_counter()
        live.obey(entry["command"], [(viewer, "") for viewer in viewers])
        obeyed = time.perf_counter()
        for viewer in viewers:
            live.view(viewer)
        seconds[entry.get("id", "")] = obeyed - start, time.perf_counter() - obeyed
    return seconds


def _percentile_95(seconds: Sequence[float]) -> float:
    return statistics.quantiles(seconds, n=20, method="inclusive")[-1]


def _words(seconds: Sequence[float]) -> str:
    return f"{1000 * _percentile_95(seconds):.0f} ms (median {1000 * statistics.median(seconds):.0f})"


def moves(game: Path, options: argparse.Namespace) -> Iterator[Row]:
    with _served(game) as link:
        whole = asyncio.run(_play_among_many(link, options.moves))
    engine = _engines_seconds(game)
    beyond = [seconds - sum(engine[id]) for id, seconds in whole.items()]
    case = f"{len(whole)} moves to {_PLAYERS} players and {_SPECTATORS} spectators, beyond the engine's time"
    yield Row(case, _words(beyond), "at most 100 ms", _percentile_95(beyond) <= _TARGET_SECONDS)
    yield Row("The engine's command", _words([engine[id][0] for id in whole]), "", True)
    yield Row(f"The engine's {_PLAYERS + 1} views", _words([engine[id][1] for id in whole]), "", True)
    yield Row("All together", _words([*whole.values()]), "", True)


async def _ask_while_planners_think(link: str, game: Path) -> list[float]:
    """The seconds that each answer took, of those asked for while a planner was awaited."""
    async with _tab(link) as host:
        await _seat(host, 3, "planner")
        await host.do("pace", pace=0)
        await host.do("start")
        seconds, dice, path = [], random.Random(1), record_paths(game / FOLDER)[-1]
        while path.read_bytes().count(b'{"by":"planner"') < _PLANNERS_MOVES:
            assert not host.state["view"]["over"], "the planners made too few moves"
            await asyncio.sleep(2 / PER_SECOND)
            if host.state["view"]["awaited"] == host.state["you"]["seats"]:
                await host.move(dice)
            else:
                start = time.perf_counter()
                await host.do("look", seat=host.state["you"]["seat"])
                seconds.append(time.perf_counter() - start)
        return seconds


def thinking(game: Path, _: argparse.Namespace) -> Iterator[Row]:
    with _served(game) as link:
        seconds = asyncio.run(_ask_while_planners_think(link, game))
    case = f"{len(seconds)} answers to the host while planners practise and make {_PLANNERS_MOVES} moves"
    measured = f"{_words(seconds)}, at worst {1000 * max(seconds):.0f}"
    yield Row(case, measured, "at most 100 ms", _percentile_95(seconds) <= _TARGET_SECONDS)


async def _start_with_the_pack(link: str) -> None:
    async with _tab(link) as host:
        await host.do("option", name="pack_viewers", value="all")
        await _seat(host, 2, "friend")
        await host.do("start")


def pack(game: Path, options: argparse.Namespace) -> Iterator[Row]:
    """The server is in this process, so that what it draws can be counted."""
    write_submissions(sent := game.parent / "sent", options.cards)
    programs.current().command("import", game, sent, "--pack", "viewers", cache=game.parent / "cache")
    counting = mock.patch.object(CardRenderer, "do", autospec=True, side_effect=CardRenderer.do)
    with sync_playwright() as playwright, counting as draw:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        start = time.perf_counter()
        with hosting(game, 0) as hosted, ThreadPoolExecutor(1) as thread:
            served = time.perf_counter() - start
            # Playwright has this thread's event loop.
            thread.submit(asyncio.run, _start_with_the_pack(hosted.link("host"))).result()
            page.goto(hosted.link("host"))
            page.wait_for_function(_HAS_PICTURES, timeout=600_000)
            seconds, cards = time.perf_counter() - start, len(hosted.hosting.playing().edition.looks().cards)
    case, holds = f"Opening with a pack of {options.cards:,}", 0 < draw.call_count <= cards / 10
    yield Row(case, f"{draw.call_count} of {cards:,} cards drawn", "at most a tenth", holds)
    yield Row(
        "Until it is served; until the table has its pictures", f"{served:.1f} s; {seconds:.1f} s", "", True
    )


def main() -> int:
    cases = {each.__name__: each for each in (moves, thinking, pack)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=[*cases], metavar="CASE", help=", ".join(cases))
    parser.add_argument("--moves", type=int, default=200)
    parser.add_argument("--cards", type=int, default=2000)
    options = parser.parse_args()
    if unknown := set(options.cases) - set(cases):
        parser.error(f"there is no case {min(unknown)}")
    if "pack" in options.cases and not shutil.which("chromium"):
        parser.error("chromium is not on the PATH; name the cases other than pack")
    with tempfile.TemporaryDirectory() as scratch:

        def rows(case: str) -> Iterator[Row]:
            game = Path(scratch, case, "game")
            shutil.copytree(resources.GAMES / "godgame", game, ignore=shutil.ignore_patterns(FOLDER))
            return cases[case](game, options)

        return print_table(row for case in options.cases for row in rows(case))


if __name__ == "__main__":
    sys.exit(main())
