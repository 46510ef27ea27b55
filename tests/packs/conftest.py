import pytest

from tests.packs.desk import MARKET, Desk


@pytest.fixture
def desk(write_game, tmp_path):
    return Desk(write_game(MARKET), tmp_path / "sent")
