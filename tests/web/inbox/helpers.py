"""An inbox, and viewers of it: one that makes plain requests, and one with a phone."""

import io
import json
import re
import secrets
import time
from contextlib import contextmanager

from PIL import Image

from tests.web.client import request
from tts_export.web.inbox.inbox import Inbox, Reports
from tts_export.web.inbox.server import serving

PHONE = {"width": 390, "height": 780}
# A browser allows what a test's own code waits for this long, since the machine may be busy.
PATIENCE = 60_000


@contextmanager
def running_inbox(game, pack="viewers", language=""):
    """The Inbox, with its `address`, and the `problems` that it has told the streamer of."""
    problems = []
    inbox = Inbox(
        game, pack, Reports(lambda *_: None, lambda found, _: problems.extend(map(str, found))), language
    )
    with serving(inbox, 0) as inbox.address:
        inbox.problems = problems
        yield inbox


def eventually(look):
    """What `look` gives, once that is something."""
    end = time.monotonic() + PATIENCE / 1000
    while not (found := look()):
        assert time.monotonic() < end, "it never happened"
        time.sleep(0.02)
    return found


def picture(color, size=(64, 48), format="JPEG", **options):
    Image.new("RGB", size, color).save(data := io.BytesIO(), format, **options)
    return data.getvalue()


class Sender:
    """The author of one card, who asks as the page does. An answer has `status`, `text` and `json`."""

    def __init__(self, address, secret=None, **headers):
        self.address, self.secret, self._headers = address, secret or secrets.token_hex(16), headers

    def ask(self, method, path, body=None):
        data = body if body is None or isinstance(body, bytes) else json.dumps(body)
        headers = {"X_Card": self.secret, "Sec_Fetch_Site": "same-origin", **self._headers}
        answer = request(self.address, path, method, data, **headers)
        answer.text = answer.body.decode()
        answer.json = json.loads(answer.text) if "json" in answer.headers["Content-Type"] else None
        return answer

    def upload(self, content):
        return self.ask("POST", "/picture", content).json["name"]

    def preview(self, card, face=0):
        return self.ask("POST", "/preview", {"card": card, "face": face})

    def send(self, card):
        return self.ask("PUT", "/card", {"card": card})

    def card(self):
        # As if from a new browser each time, since a test looks more often than one may.
        return (
            Sender(self.address, self.secret, X_Browser=secrets.token_hex()).ask("GET", "/card").json["card"]
        )


class CardMaker:
    """A viewer on a phone. A field is named by its key, such as "hp" or "reverse.name"."""

    def __init__(self, page, address):
        self.page = page
        page.set_default_timeout(PATIENCE)
        page.set_viewport_size(PHONE)
        page.goto(address)

    def field(self, key):
        return self.page.locator(f'[data-key="{key}"]')

    def press(self, words, within=None):
        (within or self.page).get_by_role("button", name=words, exact=True).click()

    def fill(self, values=None, **more):
        """A list's items are picked one by one. `type` is the type's name, and must come first."""
        for key, value in {**(values or {}), **more}.items():
            field = self.field(key)
            field.wait_for(state="attached")
            if not field.is_visible():
                self.page.locator("details", has=field).locator("summary").click()
            if isinstance(value, list):
                for item in value:
                    field.get_by_text("Add…").click()
                    self.page.locator("dialog").get_by_text(item, exact=True).click()
            elif isinstance(value, bool):
                field.get_by_role("checkbox").set_checked(value)
            elif field.locator("select").count():
                field.locator("select").select_option(value)
            else:
                field.locator(".input").fill(str(value))
        return self.drawn()

    def choose_picture(self, content, key="art"):
        """This leaves the picture open, to be cropped."""
        file = {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": content}
        self.field(key).locator("input[type=file]").set_input_files(file)

    def add_picture(self, content, key="art"):
        self.choose_picture(content, key)
        return self.use_picture(key)

    def use_picture(self, key="art"):
        self.press("Use this picture")
        self.field(key).get_by_text("Change the picture").wait_for()
        return self.drawn()

    def drawn(self):
        """Wait until the card and its problems are those of what has been typed."""
        self.page.locator('#preview[aria-busy="false"]').wait_for()
        return self

    def problems(self, key):
        return self.field(key).locator(".problems .problem").all_inner_texts()

    def sentences(self):
        """Each of the card's sentences, with whether the table carries it out."""
        rows = self.field("text").locator(".sentence").all()
        return [(row.locator("span").inner_text(), "good" in row.get_attribute("class")) for row in rows]

    def send(self):
        """Gives the private link."""
        self.page.get_by_role("button", name=re.compile("^Send ")).click()
        self.verdict("waiting")
        return self.page.get_by_label("Your private link").input_value()

    def verdict(self, expected):
        """What the page says, once the card is "waiting", "approved", "rejected" or "removed"."""
        panel = self.page.locator(f'[data-verdict="{expected}"]')

        def is_shown():
            # The page looks as soon as it is returned to, and otherwise only every few seconds.
            self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
            self.page.wait_for_timeout(200)
            return panel.count()

        eventually(is_shown)
        return panel.inner_text()

    def change(self, **values):
        self.press("Change this card")
        return self.fill(values)
