"""Put the parts of `play` together, and serve them."""

import ipaddress
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute

from tts_export.build.watch import Watcher
from tts_export.play.record import FOLDER
from tts_export.support.problems import Problem
from tts_export.web.kit import server
from tts_export.web.kit.app import KEEP_FOR_A_DAY, make_app
from tts_export.web.kit.rate import RateLimit
from tts_export.web.overlay.sender import Sender
from tts_export.web.play.archive import Archive, locked
from tts_export.web.play.files import GameFiles
from tts_export.web.play.hosting import Hosting
from tts_export.web.play.pictures import Pictures
from tts_export.web.play.replays import Replays
from tts_export.web.play.room import Room
from tts_export.web.play.seating import HOST, SPECTATORS, load_seating
from tts_export.web.play.sockets import BURST, PER_SECOND, Sockets

USUAL_PORT = 8048


@dataclass(frozen=True)
class Hosted:
    """`address` is for this computer."""

    address: str
    hosting: Hosting

    def link(self, whose: str) -> str:
        """Of "host", "spectators" or a seat."""
        seating = self.hosting.seating
        secret = {HOST: seating.host, SPECTATORS: seating.spectators}.get(whose)
        return f"{self.address}#{secret or self.hosting.seat(whose).secret}"


@contextmanager
def hosting(
    game: Path,
    port: int | None = None,
    listen: str = server.LOOPBACK,
    report: Callable[[tuple[Problem, ...]], None] = lambda _: None,
    language: str = "",
    *,
    records: Path | None = None,
    pace: float | None = None,
    seed: int | None = None,
    burst: int = BURST,
) -> Iterator[Hosted]:
    """Serve a game, going on with the last one that was played. `report` is told the files' problems.

    For tests: another folder for `records`, the bots' `pace`, the first game's `seed`, and a larger `burst`.
    """
    watcher = Watcher(game)
    folder = records or watcher.root / FOLDER
    with ExitStack() as stack:
        stack.enter_context(locked(folder))
        seating = load_seating(folder)
        seating.pace = seating.pace if pace is None else pace
        files = GameFiles(game, language, watcher, seating.pictures, report)
        pictures = Pictures(lambda: files.latest.edition)
        stack.callback(pictures.close)
        arranged = Hosting(files, Archive(folder), seating, pictures, seed)
        overlay = Sender(watcher.root)
        room = Room(arranged, Replays(pictures), overlay, seed)
        stack.enter_context(overlay.running(room.wake))
        routes = _routes(Sockets(room, seating, RateLimit(burst, PER_SECOND)), pictures)
        app = make_app(
            routes,
            Path(__file__).parent / "static",
            for_strangers=True,
            words=lambda request: files.latest.languages.for_browser(request),
        )
        address = stack.enter_context(server.serving(app, port, seating.port or USUAL_PORT, listen))
        seating.port = urlsplit(address).port or 0
        seating.save()
        arranged.addresses = _addresses_for_others(listen, seating.port)
        stop = threading.Event()
        # Reading a large game takes seconds, and Ctrl-C must not wait for that.
        threading.Thread(target=files.follow, args=(stop, room.wake), daemon=True).start()
        stack.callback(stop.set)
        thread = threading.Thread(target=room.run, daemon=True)
        thread.start()
        stack.callback(thread.join)
        stack.callback(room.stop)
        yield Hosted(address, arranged)


def _routes(sockets: Sockets, pictures: Pictures) -> list[BaseRoute]:
    async def picture(request: Request) -> Response:
        if not (found := await pictures.get(request.path_params["name"])):
            raise HTTPException(404, "There is no such picture.")
        return Response(found.data, headers=KEEP_FOR_A_DAY, media_type=found.kind)

    return [WebSocketRoute("/socket", sockets.endpoint), Route("/pictures/{name}", picture)]


def _addresses_for_others(listen: str, port: int) -> list[str]:
    """Those of this computer on its own network, as far as it knows them."""
    hosts: list[str] = []
    with suppress(OSError, UnicodeError):
        name = socket.gethostname() if listen in ("0.0.0.0", "::") else listen
        hosts = [str(found[4][0]) for found in socket.getaddrinfo(name, None, socket.AF_INET)]
    return [
        server.address_of(host, port)
        for host in dict.fromkeys(hosts)
        if not ipaddress.ip_address(host).is_loopback
    ]
