import pytest

from tests.translation.games import FILES, fill_in


@pytest.fixture
def game(write_game):
    return write_game(FILES)


@pytest.fixture
def german(game):
    return fill_in(game)
