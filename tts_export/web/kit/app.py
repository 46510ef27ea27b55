"""Make an app from routes and a folder of static files. No part of a request ever names a file."""

import json
import logging
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from anyio import to_thread
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Route
from starlette.types import ASGIApp, Lifespan

from tts_export.web.kit.guard import Guard
from tts_export.web.kit.words import KIT, PageWords, Sentence
from tts_export.words import ENGLISH

# For a picture that is named by its contents.
KEEP_FOR_A_DAY = {"Cache-Control": "private, max-age=86400, immutable"}
FAILED = Sentence("Something went wrong on the server. Try again.")
_STATIC = Path(__file__).parent / "static"
# Windows' own list of these can be wrong, and a browser then refuses the script.
_KINDS = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_Result = TypeVar("_Result")


def make_app(
    routes: Sequence[BaseRoute],
    static: Path,
    for_strangers: bool = False,
    lifespan: Lifespan[Starlette] | None = None,
    from_programs: Sequence[str] = (),
    words: Callable[[Request], PageWords] = lambda _: PageWords(ENGLISH, KIT),
) -> ASGIApp:
    """The files in `static` are served at the root, index.html as `/`, and the kit's own under `/kit/`.

    A route refuses by raising HTTPException, whose words the page can show. A `Sentence` is put into the
    language of `words`, and so is index.html.
    """

    async def index(request: Request) -> Response:
        return HTMLResponse(words(request).page(static / "index.html"))

    async def refused(request: Request, error: Exception) -> Response:
        assert isinstance(error, HTTPException)
        return PlainTextResponse(words(request).said(error.detail), error.status_code, error.headers)

    def failed(request: Request, error: Exception) -> Response:
        logging.getLogger(__name__).error("tts-export failed; please report this as a bug.", exc_info=error)
        return PlainTextResponse(words(request).said(FAILED), 500)

    app = Starlette(
        routes=[*routes, Route("/", index), *_files(static, "/"), *_files(_STATIC, "/kit/")],
        exception_handlers={ClientDisconnect: _hung_up, HTTPException: refused, Exception: failed},
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False
    return Guard(app, for_strangers, from_programs)


def _files(folder: Path, prefix: str) -> list[Route]:
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path.suffix in _KINDS}
    return [_file_route(prefix + name, path) for name, path in files.items() if name != "index.html"]


def _file_route(address: str, path: Path) -> Route:
    async def endpoint(_: Request) -> Response:
        return Response(path.read_bytes(), media_type=_KINDS[path.suffix])

    return Route(address, endpoint)


def _hung_up(*_: object) -> Response:
    return Response(status_code=400)


async def in_thread(work: Callable[[], _Result]) -> _Result:
    """For work that blocks. Stopping the server doesn't wait for it."""
    return await to_thread.run_sync(work, abandon_on_cancel=True)


async def read_body(request: Request, most_bytes: int) -> bytes:
    """One that is too large is refused before it is read."""
    too_large = HTTPException(
        413, Sentence("That is too large: the most is {most} kB.", most=most_bytes // 1000)
    )
    if int(request.headers.get("Content-Length", 0)) > most_bytes:
        raise too_large
    body = bytearray()
    async for part in request.stream():
        body += part
        if len(body) > most_bytes:
            raise too_large
    return bytes(body)


async def read_json(request: Request, most_bytes: int = 64_000) -> dict[str, Any]:
    try:
        return json_object(await read_body(request, most_bytes))
    except ValueError:
        raise HTTPException(
            400, Sentence("That could not be read. Reload the page, and try again.")
        ) from None


def json_object(text: str | bytes) -> dict[str, Any]:
    """Raises ValueError for anything else, and for what could not be written as JSON in UTF-8 again."""
    try:
        value = json.loads(text)
        json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
    except RecursionError:
        raise ValueError("it nests too deeply") from None
    if not isinstance(value, dict):
        raise ValueError("it is not an object")
    return value
