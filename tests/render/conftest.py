from functools import partial

import pytest

from tests.render.renderer import Renderer


@pytest.fixture
def renderer(write_game, tmp_path, monkeypatch):
    monkeypatch.setenv("TTS_EXPORT_CACHE", str(tmp_path / "cache"))
    return partial(Renderer, write_game)
