"""The gallery's routes, for this computer alone."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tts_export.web.kit import server
from tts_export.web.kit.app import KEEP_FOR_A_DAY, in_thread, make_app
from tts_export.web.kit.guard import NO_FRAMES
from tts_export.web.preview.gallery import Gallery
from tts_export.web.preview.review.routes import review_routes

USUAL_PORT = 8047
_WAIT_SECONDS = 20


def serving(gallery: Gallery, port: int | None = None) -> AbstractContextManager[str]:
    return server.serving(make_app(_routes(gallery), Path(__file__).parent / "static"), port, USUAL_PORT)


async def _found(find: Callable[[], bytes | None]) -> bytes:
    if (body := await in_thread(find)) is None:
        raise HTTPException(404, "The gallery has no such thing.")
    return body


def _routes(gallery: Gallery) -> list[Route]:
    def get(
        path: str,
        kind: str,
        find: Callable[[Request], bytes | None],
        headers: Mapping[str, str] | None = None,
    ) -> Route:
        async def endpoint(request: Request) -> Response:
            return Response(await _found(lambda: find(request)), headers=headers, media_type=kind)

        return Route(path, endpoint)

    def state(request: Request) -> bytes:
        after, only_changes = request.query_params.get("after", ""), request.url.path == "/changes"
        return gallery.published.read(after, _WAIT_SECONDS, only_changes) or b"null"

    def queue(request: Request) -> bytes:
        gallery.queue.watch()
        after = request.query_params.get("after", "")
        return gallery.queue.published.read(after, _WAIT_SECONDS, only_changes=True) or b"null"

    return [
        get("/state", "application/json", state),
        get("/changes", "application/json", state),
        get(
            "/pictures/{name}", "image/jpeg", lambda r: gallery.picture(r.path_params["name"]), KEEP_FOR_A_DAY
        ),
        get("/table.png", "image/png", lambda _: gallery.table()),
        # That page brings a policy of its own, since it is also saved as a file.
        get("/stats", "text/html", lambda _: gallery.stats(), {"Content-Security-Policy": NO_FRAMES}),
        get("/review/changes", "application/json", queue),
        *review_routes(gallery.queue, gallery.in_loop),
    ]
