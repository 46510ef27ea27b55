"""The command, in a process of its own, which is killed as a power cut would end it."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPException

import pytest

from tests.web.inbox.conftest import LAMP, MARKET, stored
from tests.web.inbox.helpers import Sender, eventually, picture
from tts_export.packs import review
from tts_export.packs.folder import locked_pack

pytestmark = pytest.mark.slow


def command(root, *more):
    return [sys.executable, "-m", "tts_export", "inbox", str(root), "--pack", "viewers", *more]


@contextmanager
def started(root):
    with subprocess.Popen(command(root, "--port", "0"), stderr=subprocess.PIPE, encoding="utf-8") as server:
        try:
            server.address = re.search(r"http://\S+/", server.stderr.readline())[0]
            yield server
        finally:
            server.kill()


def test_every_acknowledged_card_is_kept_once_through_kills(write_game):
    root = write_game(MARKET)
    cards = [LAMP | {"flavor": f"No. {number}"} for number in range(50)]
    acknowledged = set()

    def send(number):
        with suppress(OSError, HTTPException):
            assert senders[number].send(cards[number]).status == 200
            acknowledged.add(number)

    def at(server):
        for sender in senders:
            sender.address = server.address

    def waiting():
        with locked_pack(root, "viewers"):
            return list(stored(root).pending.cards.values())

    # While an import has the pack, the card and its picture are only in the inbox's own file.
    with started(root) as server, locked_pack(root, "viewers"):
        senders = [Sender(server.address) for _ in cards]
        cards[0]["art"] = senders[0].upload(picture("red"))
        send(0)
        server.kill()
        server.wait()
    assert (acknowledged, waiting()) == ({0}, [])

    with started(root) as server, ThreadPoolExecutor(len(cards)) as threads:
        at(server)
        eventually(waiting)
        assert (root / "packs/viewers" / cards[0]["art"]).is_file()
        review.reject(root, "viewers/lamp-ann", reason="Too dim")
        sending = threads.map(send, range(1, len(cards)))
        eventually(lambda: len(acknowledged) > 1)
        server.kill()
        list(sending)

    with started(root) as server, ThreadPoolExecutor(len(cards)) as threads:
        at(server)
        assert all(senders[number].card() for number in acknowledged)
        # Any of the answers may have been lost, so everybody sends again.
        list(threads.map(send, range(len(cards))))
        eventually(lambda: all(sender.card()["id"] for sender in senders))
        assert sorted(card["flavor"] for card in waiting()) == sorted(card["flavor"] for card in cards[1:])
        assert senders[0].card()["reason"] == "Too dim"


def test_it_is_paused_from_another_window_and_says_nothing_of_a_cards_words(write_game):
    root = write_game(MARKET)
    with started(root) as server:
        ann = Sender(server.address)
        subprocess.run(command(root, "--pause"), check=True)
        assert ann.send(LAMP).status == 423
        subprocess.run(command(root, "--resume"), check=True)
        assert ann.send(LAMP).status == 200
        said = next(line for line in server.stderr if "came in" in line)
        assert said.partition(" ")[2] == "1 card came in, making 1 to review.\n"
