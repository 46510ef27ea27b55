import json
import threading
import time
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from tests.web.client import request
from tts_export.web.preview.gallery import Gallery
from tts_export.web.preview.server import serving


class RunningPreview:
    def __init__(self, root, stack):
        self.root, self.reports, self.version = root, [], ""
        gallery = Gallery(root, self.reports.append)
        self.address = stack.enter_context(serving(gallery, 0))
        self.port = urlsplit(self.address).port
        thread = threading.Thread(target=gallery.run)
        thread.start()
        stack.callback(thread.join)
        stack.callback(gallery.stop)

    def get(self, path, method="GET", **headers):
        return request(self.address, path, method, **headers)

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


@pytest.fixture
def preview(write_game):
    with ExitStack() as stack:
        yield lambda files: RunningPreview(write_game(files), stack)
