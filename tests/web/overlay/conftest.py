import pytest

from tests.play.rig import Rig
from tests.table.market import CARDS, GAME
from tests.web.overlay.running import running_overlay


@pytest.fixture(scope="module")
def rig(tmp_path_factory):
    cards = CARDS.replace("name: Bell,", "name: Bell, author: <i>Zoë</i>,")
    return Rig(tmp_path_factory.mktemp("rig"), {"game.yaml": GAME, "cards/goods.yaml": cards})


@pytest.fixture
def address(rig):
    with running_overlay(rig.root) as address:
        yield address
