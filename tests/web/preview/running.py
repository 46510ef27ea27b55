"""A gallery that the test has started."""

import json
import os
import threading
import time
from contextlib import ExitStack, contextmanager
from unittest.mock import patch
from urllib.parse import urlsplit

from tests.headless.ports import free_ports
from tests.web.client import request
from tts_export.web.preview.gallery import Gallery
from tts_export.web.preview.server import serving


class RunningPreview:
    def __init__(self, root, stack, language=""):
        self.root, self.reports, self.version = root, [], ""
        # So that no push ever goes to a real game's ports.
        self.push_ports = free_ports()
        stack.enter_context(patch.dict(os.environ, TTS_EXPORT_PORTS="{},{}".format(*self.push_ports)))
        gallery = Gallery(root, self.reports.append, language)
        self.address = stack.enter_context(serving(gallery, 0))
        self.port = urlsplit(self.address).port
        thread = threading.Thread(target=gallery.run)
        thread.start()
        stack.callback(thread.join)
        stack.callback(gallery.stop)

    def get(self, path, method="GET", **headers):
        return request(self.address, path, method, **headers)

    def post(self, action, body):
        return self.get(f"/review/{action}", "POST", body=json.dumps(body), Origin=self.address.rstrip("/"))

    def queue(self, is_wanted=lambda state: True):
        """The first state of the queue that is wanted, and checked to the end."""
        version, end = "", time.monotonic() + 60
        while time.monotonic() < end:
            state = json.loads(self.get("/review/changes").body)
            if state and not state["checking"] and is_wanted(state):
                return state
            version = state["version"] if state else version
            self.get(f"/review/changes?after={version}")
        raise AssertionError("the queue did not change")

    def next_state(self):
        """The first that is newer than the last one given, and checked to the end."""
        end = time.monotonic() + 60
        while time.monotonic() < end:
            if state := json.loads(self.get(f"/state?after={self.version}").body):
                self.version = state["version"]
                if not state["checking"]:
                    return state
        raise AssertionError("the gallery did not change")

    def save(self, name, content):
        waiting = self.root.parent / "waiting"
        waiting.write_bytes(content if isinstance(content, bytes) else content.encode())
        waiting.replace(self.root / name)


@contextmanager
def running_preview(root, language=""):
    with ExitStack() as stack:
        yield RunningPreview(root, stack, language)
