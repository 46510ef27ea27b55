"""The inbox's routes. Whoever has a card's secret may see and change that card, and nothing else."""

import asyncio
import base64
import hashlib
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from tts_export.packs.card_list import Values
from tts_export.render.files import AssetError
from tts_export.web.inbox import limits, uploads
from tts_export.web.inbox.answers import pictures_in, read_answers
from tts_export.web.inbox.checking import Checked, Checker, Draft
from tts_export.web.inbox.form import Json
from tts_export.web.inbox.inbox import Inbox
from tts_export.web.inbox.limits import Allowance, Visitor, visitor_of
from tts_export.web.inbox.problem_words import reworded
from tts_export.web.kit import server
from tts_export.web.kit.app import in_thread, make_app, read_body, read_json
from tts_export.web.kit.words import Sentence

USUAL_PORT = 8049
_SECRET = re.compile(r"[0-9a-f]{32}")
# An answer waits this long for its card to be in the pack. After that it is enough that the card is kept.
_PACK_SECONDS = 2.0
_UPLOAD_SECONDS = 120
_PAUSED = Sentence("Cards are not being taken just now. Yours stays on this page, so you can send it later.")
_FULL = Sentence(
    "The queue is full. Your card stays on this page, so you can send it once some have been reviewed."
)


@contextmanager
def serving(inbox: Inbox, port: int | None = None, listen: str = server.LOOPBACK) -> Iterator[str]:
    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        workers = asyncio.create_task(inbox.workers.run())
        yield
        workers.cancel()
        with suppress(asyncio.CancelledError):
            await workers

    app = make_app(
        _Routes(inbox).all(), Path(__file__).parent / "static", True, lifespan, words=lambda _: inbox.words
    )
    with inbox.running(), server.serving(app, port, USUAL_PORT, listen) as address:
        yield address


def _only_pixels(_: Checker, content: bytes) -> tuple[str, bytes] | AssetError:
    return uploads.only_pixels(content)


class _Routes:
    def __init__(self, inbox: Inbox) -> None:
        self._inbox, self._queue = inbox, inbox.queue
        self._requests = Allowance(
            limits.REQUESTS, Sentence("That was a lot at once. Wait a moment, and try again.")
        )
        self._pictures = Allowance(
            limits.PICTURES, Sentence("That is a lot of pictures. Wait a moment, and try again.")
        )
        self._cards = Allowance(
            limits.CARDS, Sentence("You have sent a lot of cards. Wait a minute, and send it again.")
        )

    def all(self) -> list[Route]:
        return [
            Route("/form", self._form),
            Route("/card", self._card),
            Route("/card", self._send, methods=["PUT"]),
            Route("/preview", self._preview, methods=["POST"]),
            Route("/picture", self._picture, methods=["POST"]),
        ]

    def _asker(self, request: Request) -> tuple[str, Visitor]:
        """The secret is in a header, which proxies don't log, and only its digest is stored."""
        if not _SECRET.fullmatch(secret := request.headers.get("X-Card", "")):
            raise HTTPException(400, Sentence("This link is not whole. Copy all of it, and try again."))
        owner = hashlib.sha256(secret.encode()).hexdigest()[:32]
        self._requests.spend(visitor := visitor_of(request, owner))
        return owner, visitor

    def _admitted(self, request: Request) -> tuple[str, Visitor]:
        """During a pause, work is done only for those who have sent a card, so that they can still see it."""
        owner, visitor = self._asker(request)
        if self._queue.folder.is_paused and not self._queue.card(owner):
            raise HTTPException(423, _PAUSED)
        return owner, visitor

    def _is_full(self, owner: str) -> bool:
        card = self._queue.card(owner)
        return (
            not (card and card.verdict == "waiting")
            and self._queue.count_waiting() >= self._inbox.most_waiting
        )

    def _state(self, owner: str) -> Json:
        card = self._queue.card(owner)
        return {
            "version": self._inbox.version,
            "paused": self._queue.folder.is_paused,
            "full": self._is_full(owner),
            "card": card and card._asdict(),
        }

    async def _form(self, _: Request) -> Response:
        stated = {
            "waiting": self._inbox.most_waiting,
            "items": limits.LIST_ITEMS,
            "pictureSide": limits.PICTURE_SIDE,
            "pictureBytes": limits.PICTURE_BYTES,
            "picturesAtOnce": limits.PICTURES[0],
            "cardsAtOnce": limits.CARDS[0],
        }
        return JSONResponse({"version": self._inbox.version, "limits": stated, **self._inbox.form.page})

    async def _card(self, request: Request) -> Response:
        return JSONResponse(self._state(self._asker(request)[0]))

    async def _picture(self, request: Request) -> Response:
        owner, visitor = self._admitted(request)
        if self._queue.folder.is_paused:
            raise HTTPException(423, _PAUSED)
        self._pictures.spend(visitor)
        try:
            async with asyncio.timeout(_UPLOAD_SECONDS):
                content = await read_body(request, limits.PICTURE_BYTES)
        except TimeoutError:
            raise HTTPException(408, Sentence("The picture took too long to arrive. Try again.")) from None
        made = await self._inbox.workers.do((_only_pixels, content), visitor.group, size=len(content))
        if isinstance(made, AssetError):
            raise HTTPException(422, made.args[0])
        self._inbox.uploads.add(owner, *made)
        return JSONResponse({"name": made[0]})

    def _draft(self, owner: str, card: Any, face: int | None) -> Draft:
        """A card may have the pictures that its own author uploaded, now or when they last sent it."""
        form, sent = self._inbox.form, self._queue.card(owner)
        values = read_answers(card, form)
        earlier = {*pictures_in(sent.values, form).values()} if sent else set()
        pictures = {}
        for name in pictures_in(values, form).values():
            if path := self._inbox.uploads.find(owner, name) or (
                name in earlier and self._queue.picture(name)
            ):
                pictures[name] = path
        return Draft(values, pictures, face, sent.id if sent else "")

    async def _preview(self, request: Request) -> Response:
        owner, visitor = self._admitted(request)
        body, version = await read_json(request, limits.CARD_BYTES), self._inbox.version
        draft = self._draft(owner, body.get("card"), int(body.get("face") == 1))
        checked: Checked = await self._inbox.workers.do((Checker.check, draft), visitor.group, replaces=owner)
        picture = checked.shape and checked.shape | {"jpeg": base64.b64encode(checked.jpeg).decode()}
        return JSONResponse(
            {
                "version": version,
                "picture": picture,
                "problems": self._worded(checked.problems),
                "sentences": checked.sentences,
            }
        )

    async def _send(self, request: Request) -> Response:
        """Sending the same card again changes nothing, so the page may retry if an answer is lost."""
        owner, visitor = self._admitted(request)
        if not self._queue.card(owner):
            self._check_room(owner)
        draft = self._draft(owner, (await read_json(request, limits.CARD_BYTES)).get("card"), None)
        checked: Checked = await self._inbox.workers.do((Checker.check, draft), visitor.group)
        if checked.values is None:
            return JSONResponse({"problems": self._worded(checked.problems)}, 422)
        before = self._queue.card(owner)
        if not before or before.values != checked.values:
            if before and before.verdict == "removed":
                raise HTTPException(
                    410, Sentence("This card has been taken out of the game, so it can't be changed.")
                )
            self._check_room(owner)
            self._cards.spend(visitor)
            await self._keep(owner, checked.values, draft)
        return JSONResponse(self._state(owner))

    def _worded(self, problems: list[Json]) -> list[Json]:
        return [each | {"message": reworded(each["message"], self._inbox.words)} for each in problems]

    def _check_room(self, owner: str) -> None:
        if self._queue.folder.is_paused:
            raise HTTPException(423, _PAUSED)
        if self._is_full(owner):
            raise HTTPException(429, _FULL)

    async def _keep(self, owner: str, values: Values, draft: Draft) -> None:
        try:
            await in_thread(
                lambda: self._queue.keep(owner, values, draft.pictures, lambda: self._check_room(owner))
            )
        except OSError as error:
            self._inbox.report_unkept(error)
            raise HTTPException(
                507, Sentence("Your card could not be saved. It stays on this page; try again later.")
            ) from None
        self._inbox.wake()
        with suppress(TimeoutError):
            async with asyncio.timeout(_PACK_SECONDS):
                while self._queue.is_kept(owner):
                    await asyncio.sleep(0.03)
