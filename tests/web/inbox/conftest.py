import shutil
import textwrap

import pytest

from tests.web.inbox.helpers import eventually, picture, running_inbox
from tts_export.model import packs
from tts_export.packs.folder import locked_pack
from tts_export.packs.store import StoredPack

MARKET = {
    "game.yaml": """
        format: 1
        name: Market
        keywords:
          Fragile: {help: It breaks when sold.}
        card_types:
          goods:
            fields:
              cost: {type: integer, minimum: 0}
              traits: {type: array, items: {enum: [Fragile, Heavy]}}
              rare: {type: boolean}
            required: [cost]
          person:
            template: person
            fields: {portrait: {}, guild: {}}
          rule: {}
        decks:
          stock: {cards: all}
        submissions:
          types: {goods: Something to buy., person: Somebody to meet.}
          blocked_words: [darn]
          blocked_authors: [troll]
          limits:
            cost: {max: 9}
        counters:
          coins: {per: player}
        turn:
          - phase: main
            actions: {play: {to: stock}}
        phrases:
          Gain {n} coins.: [{add: {coins: n}}]
          "Dawn: ...": {on_turn_start: ...}
        """,
    "templates/person.yaml": """
        format: 1
        layers:
          portrait: {image: "{portrait}", left: 0, top: 0, width: 63, height: 42}
          badge: {image: "art/{guild}.png", left: 0, top: 44, width: 63, height: 20}
          name: {text: "{name} {author}", left: 5, top: 70, width: 50, height: 10}
        """,
    "cards/a.yaml": """
        - {name: Pot, type: goods, cost: 1, traits: [Heavy]}
        - {name: Ann, type: person, guild: smiths}
        - {name: Bob, type: person, guild: smiths}
        - {name: Order, type: rule}
        """,
    "art/smiths.png": picture("blue", format="PNG"),
    "art/unreleased.png": picture("lime", format="PNG"),
}
LAMP = {"type": "goods", "name": "Lamp", "author": "ann", "cost": "2"}


def stored(root):
    return StoredPack(root, "viewers")


@pytest.fixture(scope="module")
def _inbox(tmp_path_factory):
    root = tmp_path_factory.mktemp("market")
    for name, content in MARKET.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_bytes(
            content if isinstance(content, bytes) else textwrap.dedent(content).encode()
        )
    with running_inbox(root) as inbox:
        inbox.root = root
        yield inbox


@pytest.fixture
def inbox(_inbox):
    """One for a whole module, since its workers are slow to start. Each test finds its pack empty."""
    yield _inbox
    _inbox.queue.folder.pause(False)
    with locked_pack(_inbox.root, "viewers"):
        shutil.rmtree(_inbox.root / packs.FOLDER / "viewers", ignore_errors=True)
    eventually(lambda: _inbox.queue.count_waiting() == 0)
    _inbox.problems.clear()
