import pytest

from tests.packs.importer import MARKET, Importer


@pytest.fixture
def importer(write_game, tmp_path):
    return Importer(write_game(MARKET), tmp_path / "sent")
