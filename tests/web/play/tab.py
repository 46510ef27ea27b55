"""A page without a browser: it speaks to `play` as the real one does, and keeps all that it receives."""

import json
from secrets import randbits
from urllib.parse import urlsplit

from websockets.sync.client import connect

PATIENCE = 120


class Tab:
    """`state` is what the page would know, and `received` has the text of every message."""

    def __init__(self, link, **hello):
        parts = urlsplit(link)
        self.address = f"http://{parts.netloc}/"
        connecting = connect(
            f"ws://{parts.netloc}/socket",
            origin=f"http://{parts.netloc}",
            proxy=None,
            max_size=None,
            max_queue=None,
        )
        self.socket = connecting.__enter__()
        self.state, self.received = {}, []
        self.socket.send(json.dumps({"type": "hello", "secret": parts.fragment, **hello}))
        self.receive()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def __getitem__(self, part):
        return self.state[part]

    def receive(self):
        self.received.append(self.socket.recv(PATIENCE))
        message = json.loads(self.received[-1])
        if message["type"] == "state":
            self.state = merged(self.state, message)
        return message

    def until(self, holds):
        while not holds(self):
            self.receive()

    def ask(self, type, **fields):
        """The server's answer. A move is made in the state that this tab has."""
        request = {"type": type, "id": f"id-{randbits(64)}", "at": self["you"]["at"], **fields}
        self.socket.send(json.dumps(request))
        while (message := self.receive())["type"] != "done":
            pass
        return message

    def do(self, type, **fields):
        answer = self.ask(type, **fields)
        assert answer["refusal"] is None, answer["refusal"]
        return answer.get("result")

    def catch_up(self):
        self.do("look", seat=self["you"]["seat"])
        return self

    def offers(self, action=None):
        legal = (offer for offer in self["view"]["offers"] if not offer["refusal"])
        return [offer for offer in legal if action in (None, offer["action"])]

    def take(self, action):
        self.do("offer", key=self.offers(action)[0]["key"])

    def cards(self, zone):
        return self["zones"][zone]["cards"]

    def counter(self, name, seat=None):
        return next(
            each["value"] for each in self["view"]["counters"] if (each["name"], each["seat"]) == (name, seat)
        )

    @property
    def log(self):
        return [line["text"] for line in self["log"]]


def merged(state, message):
    old = {"zones": {}, "cards": {}, "log": []} if message.get("reset") else state
    zones = {key: zone for key, zone in (old["zones"] | message.get("zones", {})).items() if zone}
    cards, log = old["cards"] | message.get("cards", {}), old["log"] + message.get("log", [])
    return old | {"pauses": []} | message | {"zones": zones, "cards": cards, "log": log}
