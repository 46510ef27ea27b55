"""The overlay's routes, for this computer alone, and the loop that follows the game's files."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute

from tts_export.build.watch import Watcher
from tts_export.play.setting import plan_game
from tts_export.support.problems import InputError
from tts_export.translation.api import checked_code
from tts_export.web.kit import server
from tts_export.web.kit.app import KEEP_FOR_A_DAY, in_thread, make_app, read_body
from tts_export.web.overlay import feed
from tts_export.web.overlay.cards import Cards, may_change_cards
from tts_export.web.overlay.pages import Pages
from tts_export.web.overlay.port_note import noted
from tts_export.web.overlay.screen import Screen

USUAL_PORT = 8050
PARTS = ("all", "card", "turn", "counters", "events")
_STATIC = Path(__file__).parent / "static"
_LARGEST_FEED = 256_000
_SECONDS_BETWEEN_LOOKS = 0.5


class Overlay:
    """Raises InputError if the game has errors. Later ones go to `report`, and change no card."""

    def __init__(self, game: Path, report: Callable[[InputError], None], language: str = "") -> None:
        self._language = language and checked_code(language)
        self._game, self._report, self._watcher = game, report, Watcher(game)
        self._screen = Screen(Cards(plan_game(game, language=language)))
        self._stopping = threading.Event()

    @contextmanager
    def serving(self, port: int | None = None) -> Iterator[str]:
        app = make_app(
            _routes(self._screen),
            _STATIC,
            from_programs=[feed.PATH],
            words=lambda _: self._screen.cards.words,
        )
        with server.serving(app, port, USUAL_PORT) as address, noted(self._watcher.root, port_of(address)):
            yield address

    def run(self) -> None:
        """Reads the game again whenever its cards may have changed, until `stop`."""
        while not self._stopping.wait(_SECONDS_BETWEEN_LOOKS):
            if may_change_cards(self._watcher.changed(), self._watcher.root):
                try:
                    self._screen.cards = Cards(plan_game(self._game, language=self._language))
                except InputError as error:
                    self._report(error)

    def stop(self) -> None:
        self._stopping.set()


def port_of(address: str) -> int:
    return urlsplit(address).port or 80


def _routes(screen: Screen) -> list[BaseRoute]:
    pages = Pages(screen)

    async def take_feed(request: Request) -> Response:
        try:
            is_taken = screen.take(feed.read_feed(await read_body(request, _LARGEST_FEED)))
        except feed.NewerFeedError:
            screen.refuse({"reason": "newer"})
            is_taken = False
        except ValueError:
            raise HTTPException(400, "That is not a game's feed.") from None
        pages.wake()
        return Response(status_code=204 if is_taken else 409)

    async def picture(request: Request) -> Response:
        id, is_reverse = request.query_params.get("card", ""), "reverse" in request.query_params
        if (jpeg := await in_thread(lambda: screen.cards.picture(id, is_reverse))) is None:
            raise HTTPException(404, "The game has no such card.")
        return Response(jpeg, headers=KEEP_FOR_A_DAY, media_type="image/jpeg")

    async def source(_: Request) -> Response:
        return HTMLResponse(screen.cards.words.page(_STATIC / "source.html"))

    return [
        Route(feed.PATH, take_feed, methods=["PUT"]),
        Route("/picture", picture),
        WebSocketRoute("/socket", pages.serve),
        *(Route(f"/{part}", source) for part in PARTS),
    ]
