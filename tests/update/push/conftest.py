import pytest

from tests.headless.ports import free_ports
from tests.play.rig import Rig
from tests.update.push.games import FILES
from tts_export.tts import folders
from tts_export.update.push import api, remote


@pytest.fixture(autouse=True)
def ports(tmp_path, monkeypatch):
    """TTS's port, and the editor's."""
    chosen = free_ports()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(folders, "this_computer", lambda: folders.Computer("linux", tmp_path))
    monkeypatch.setenv("TTS_EXPORT_PORTS", "{},{}".format(*chosen))
    monkeypatch.setattr(api, "_PAUSE_SECONDS", 0.02)
    monkeypatch.setattr(remote, "_POLL_SECONDS", 0.02)
    return chosen


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    rig = Rig(tmp_path_factory.mktemp("fair"), FILES)
    assert rig.table.save
    return rig


@pytest.fixture
def rig(built):
    """One build serves every test, and each may edit the game's folder."""
    yield built
    (built.root / "rules/own.lua").unlink(missing_ok=True)
    for name, text in FILES.items():
        built.write(name, text)
