"""Keeps other sites' pages from reading or acting, and gives every answer its protective headers."""

from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

NO_FRAMES = "frame-ancestors 'none'"
ONLY_OURS = f"default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; {NO_FRAMES}"
_NOT_OUR_PAGE = "Only this server's own pages may ask for this."
_LOOPBACK_NAMES = ("127.0.0.1", "localhost", "[::1]")
# An answer may set any of these itself.
_USUAL_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": ONLY_OURS,
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    """An app that is `for_strangers` answers to any name, as it must behind a tunnel.

    It must then ask for a secret wherever it matters who is asking: the address of a request proves nothing.

    The paths `from_programs` also take a PUT that no browser made, such as Tabletop Simulator's.
    """

    def __init__(self, app: ASGIApp, for_strangers: bool, from_programs: Collection[str] = ()) -> None:
        self._app, self._for_strangers, self._from_programs = app, for_strangers, from_programs

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _USUAL_HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        refusal = "" if scope["type"] == "lifespan" else self._refusal(scope)
        if not refusal:
            await self._app(scope, receive, send_guarded)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await PlainTextResponse(refusal, 403)(scope, receive, send_guarded)

    def _refusal(self, scope: Scope) -> str:
        headers, port = Headers(scope=scope), scope["server"][1]
        only_reads = scope.get("method") in ("GET", "HEAD")
        if not self._for_strangers and not _is_loopback_name(headers.get("Host", ""), port):
            return f"Open this at http://127.0.0.1:{port}/" if only_reads else _NOT_OUR_PAGE
        site = headers.get("Sec-Fetch-Site")
        if only_reads:
            follows_link = headers.get("Sec-Fetch-Dest") == "document"
            return "" if follows_link or site not in ("cross-site", "same-site") else _NOT_OUR_PAGE
        # A browser always gives a PUT an Origin, and first asks leave to send it to another site.
        if scope.get("method") == "PUT" and scope["path"] in self._from_programs and not site:
            return _NOT_OUR_PAGE if "Origin" in headers else ""
        return "" if (site == "same-origin" if site else _has_own_origin(headers)) else _NOT_OUR_PAGE


def _is_loopback_name(host: str, port: int) -> bool:
    """Another site can point a name of its own at 127.0.0.1, but can't make the browser send ours."""
    return host.lower() in (f"{name}:{port}".removesuffix(":80") for name in _LOOPBACK_NAMES)


def _has_own_origin(headers: Headers) -> bool:
    """Browsers leave out Sec-Fetch-Site on plain http, and some on a WebSocket. A proxy may change Host."""
    try:
        origin = urlsplit(headers.get("Origin", "")).netloc.lower()
    except ValueError:
        return False
    return bool(origin) and origin in (headers.get(name, "").lower() for name in ("Host", "X-Forwarded-Host"))
