"""What the Review view asks of the server."""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from tts_export.model import packs
from tts_export.packs.inbox_folder import InboxFolder
from tts_export.support.files import reason
from tts_export.support.problems import InputError
from tts_export.web.kit.app import in_thread, read_json
from tts_export.web.preview.contents import Json
from tts_export.web.preview.review import verdicts
from tts_export.web.preview.review.form import Form
from tts_export.web.preview.review.queue import ReviewQueue
from tts_export.web.preview.review.verdicts import InLoop, Shown, Verdict

_MOST_BYTES = 20_000_000
_Kind = TypeVar("_Kind")


def review_routes(queue: ReviewQueue, in_loop: InLoop) -> list[Route]:
    pushing = threading.Lock()

    def judge(asked: Json) -> Json:
        return verdicts.judge(queue, in_loop, [*map(_verdict, _get(asked, "verdicts", list))])

    def undo(asked: Json) -> Json:
        return verdicts.undo(queue, in_loop, _get(asked, "token", str))

    def mend(asked: Json) -> Json:
        id, changes = _get(asked, "id", str), _changes(asked)
        if (shown := in_loop(lambda: queue.try_mend(id, changes))) is None:
            raise HTTPException(409, "This card can't be tried just now.")
        return dict(shown)

    def pause(asked: Json) -> Json:
        if (name := _get(asked, "pack", str)) not in packs.pack_names(queue.root):
            raise HTTPException(404, "The game has no such pack.")
        InboxFolder(queue.root, name).pause(_get(asked, "paused", bool))
        return {}

    def push(_: Json) -> Json:
        with pushing:
            return _push(queue.root)

    return [_post(action) for action in (judge, undo, mend, pause, push)]


def _post(action: Callable[[Json], Json]) -> Route:
    async def endpoint(request: Request) -> Response:
        asked = await read_json(request, _MOST_BYTES)
        try:
            return JSONResponse(await in_thread(lambda: action(asked)))
        except InputError as error:
            raise HTTPException(409, str(error)) from None
        except OSError as error:
            raise HTTPException(409, f"That could not be done ({reason(error)}).") from None

    return Route(f"/review/{action.__name__}", endpoint, methods=["POST"])


def _get(asked: Any, key: str, kind: type[_Kind]) -> _Kind:
    if isinstance(asked, dict) and isinstance(value := asked.get(key), kind):
        return value
    raise HTTPException(400, "That could not be read. Reload the page, and try again.")


def _changes(asked: Any) -> Form:
    changes = _get(asked, "changes", dict)
    return {key: _get(changes, key, str) for key in changes}


def _verdict(asked: Any) -> Verdict:
    cards = [
        Shown(_get(card, "id", str), _get(card, "ticket", str), _changes(card))
        for card in _get(asked, "cards", list)
    ]
    return Verdict(
        _get(asked, "token", str), _get(asked, "approved", bool), _get(asked, "reason", str), cards
    )


def _push(root: Path) -> Json:
    """In a process of its own, so that its drawing holds up no picture. It reports in this terminal too."""
    # It imports from where this process does, and never from a game's folder that is the current one.
    command = [sys.executable, "-P", "-m", "tts_export", "push", str(root), "--add", "--json"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run(
        command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, env=environment, check=False
    )
    try:
        return dict(json.loads(done.stdout))
    except ValueError:
        raise HTTPException(409, "The push failed. The terminal says why.") from None
