"""Make-believe computers, whose home is a temporary folder."""

from tts_export.tts import folders

NATIVE = ".local/share/Tabletop Simulator"
MY_GAMES = "Documents/My Games/Tabletop Simulator"
PROTON = f"steamapps/compatdata/286160/pfx/drive_c/users/steamuser/{MY_GAMES}"


def pretend(monkeypatch, home, platform="linux", **facts):
    monkeypatch.delenv("TTS_EXPORT_FOLDER", raising=False)
    monkeypatch.setattr(folders, "this_computer", lambda: folders.Computer(platform, home, **facts))


def tts_folder(path):
    (path / "Saves").mkdir(parents=True)
    return path
