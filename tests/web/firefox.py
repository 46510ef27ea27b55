"""A real Firefox, driven by WebDriver BiDi, since Playwright drives only a build of its own."""

import itertools
import json
import re
import shutil
import subprocess
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from websockets.sync.client import connect

_KEYS = {"Enter": "\ue007", "Escape": "\ue00c"}
_SECONDS = 120
# Otherwise it looks for updates and the like as it starts.
_OFFLINE = {"network.dns.disabled": True, "network.proxy.type": 0, "ui.prefersReducedMotion": 1}


class Page:
    """The few methods of a Playwright page that a test needs. `errors` lists those that its scripts raise."""

    def __init__(self, socket):
        self._socket, self._numbers, self.errors = socket, itertools.count(), []
        self._ask("session.new", capabilities={})
        self._ask("session.subscribe", events=["log.entryAdded"])
        self._context = self._ask("browsingContext.getTree")["contexts"][0]["context"]
        down, up = {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}
        self.mouse = SimpleNamespace(
            move=lambda x, y: self._act("pointer", _to(x, y)),
            down=lambda: self._act("pointer", down),
            up=lambda: self._act("pointer", up),
            click=lambda x, y: self._act("pointer", _to(x, y), down, up),
        )
        self.keyboard = SimpleNamespace(press=self._press)

    def goto(self, url, width=1440, height=900):
        size = {"width": width, "height": height}
        self._ask("browsingContext.setViewport", context=self._context, viewport=size)
        self._ask("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def evaluate(self, script):
        script = f"(async () => JSON.stringify((await ({script})) ?? null))()"
        answer = self._ask(
            "script.evaluate", expression=script, target={"context": self._context}, awaitPromise=True
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def _press(self, key):
        self._act("key", *({"type": kind, "value": _KEYS.get(key, key)} for kind in ("keyDown", "keyUp")))

    def _act(self, device, *actions):
        source = {"type": device, "id": device, "actions": actions}
        self._ask("input.performActions", context=self._context, actions=[source])

    def _ask(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(_SECONDS))).get("id") != number:
            if message["params"].get("level") == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]


def _to(x, y):
    return {"type": "pointerMove", "x": x, "y": y}


@contextmanager
def firefox_page(profile):
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    if not path:
        pytest.skip("firefox is not on the PATH")
    profile.mkdir()
    settings = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in _OFFLINE.items())
    (profile / "user.js").write_text("".join(settings), encoding="utf-8")
    command = [
        path,
        "--headless",
        "--no-remote",
        "--profile",
        profile,
        "--remote-debugging-port=0",
        "about:blank",
    ]
    log = profile / "log.txt"
    with log.open("wb") as output, subprocess.Popen(command, stdout=output, stderr=output) as process:
        try:
            with connect(f"{_address(process, log)}/session", proxy=None, max_size=None) as socket:
                page = Page(socket)
                yield page
                assert page.errors == []
        finally:
            process.terminate()


def _address(process, log):
    for _ in range(_SECONDS * 10):
        if found := re.search(r"BiDi listening on (ws://\S+)\n", log.read_text("utf-8", "replace")):
            return found[1]
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.1)
    raise AssertionError(log.read_text("utf-8", "replace"))
