"""Finding TTS's folder on each system."""

import os
import sys

import pytest

from tests.build.games import cards_in, sheet_of
from tests.share.computers import MY_GAMES, NATIVE, PROTON, pretend, tts_folder
from tts_export import InputError
from tts_export.cli.install import install_and_report
from tts_export.share.install.api import install_build
from tts_export.tts.image_cache import usual_folders

FLATPAK = ".var/app/com.valvesoftware.Steam"
ON_DRIVE_C = r"file:///C:\users\steamuser\Documents\My Games\Tabletop Simulator\tts-export\tiny\images" + "\\"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")


def face_url(installed):
    return sheet_of(cards_in(installed.save)[0])["FaceURL"]


def used_at(folder, time):
    (folder / "Saves/TS_AutoSave.json").touch()
    os.utime(folder / "Saves/TS_AutoSave.json", (time, time))
    return folder


@pytest.mark.parametrize(
    ("platform", "path"),
    [
        ("win32", MY_GAMES),
        ("win32", f"OneDrive/{MY_GAMES}"),
        ("darwin", "Library/Tabletop Simulator"),
        ("linux", NATIVE),
        ("linux", f"snap/steam/common/{NATIVE}"),
        ("linux", f"{FLATPAK}/{NATIVE}"),
        ("linux", f".local/share/Steam/{PROTON}"),
        ("linux", f".steam/debian-installation/{PROTON}"),
        ("linux", f"{FLATPAK}/.local/share/Steam/{PROTON}"),
    ],
)
def test_the_usual_places(built, home, monkeypatch, platform, path):
    pretend(monkeypatch, home, platform)
    folder = tts_folder(home / path)
    installed = install_build(built)
    assert (installed.save, installed.other_folders) == (folder / "Saves/tiny.json", ())
    assert face_url(installed).startswith(ON_DRIVE_C) == ("drive_c" in path)
    assert folder / "Mods/Images" in usual_folders()


def test_redirected_documents_come_before_an_old_folder(built, home, tmp_path, monkeypatch):
    pretend(monkeypatch, home, "win32", documents=tmp_path / "D/Documents")
    old, new = tts_folder(home / MY_GAMES), tts_folder(tmp_path / "D" / MY_GAMES)
    installed = install_build(built)
    assert (installed.folder, installed.other_folders) == (new, (old,))


@pytest.mark.parametrize(
    "entry",
    ['"1"\n{{\n\t"path"\t\t"{}"\n\t"apps" {{ "286160" "4012" }}\n}}', '"1"\t\t"{}"'],
    ids=["new", "old"],
)
def test_proton_in_another_steam_library(built, home, tmp_path, entry):
    library = tmp_path / "Spiele für alle"
    folder = tts_folder(library / PROTON)
    listing = home / ".local/share/Steam/steamapps/libraryfolders.vdf"
    listing.parent.mkdir(parents=True)
    text = entry.format(str(library).replace("\\", "\\\\"))
    listing.write_text(f'"libraryfolders"\n{{\n{text}\n}}\n', encoding="utf-8")
    installed = install_build(built)
    assert installed.folder == folder
    assert (folder / "tts-export/tiny/images" / face_url(installed).removeprefix(ON_DRIVE_C)).is_file()
    assert (
        library / "steamapps/common/Tabletop Simulator/Tabletop Simulator_Data/Mods/Images" in usual_folders()
    )


@posix_only
def test_a_folder_with_two_names_is_one_and_keeps_its_drive(built, home):
    real = tts_folder(home / MY_GAMES)
    user = (home / ".local/share/Steam" / PROTON).parents[2]
    user.mkdir(parents=True)
    (user / "Documents").symlink_to(home / "Documents")
    (home / ".steam").mkdir()
    (home / ".steam/steam").symlink_to(home / ".local/share/Steam")
    assert install_build(built).other_folders == ()
    assert face_url(install_build(built, real)).startswith(ON_DRIVE_C)


def test_of_several_the_one_used_last_is_chosen_and_that_is_said(built, home, capsys):
    native = used_at(tts_folder(home / NATIVE), 1000)
    proton = used_at(tts_folder(home / ".local/share/Steam" / PROTON), 2000)
    install_build(built, native)  # Our own writing is no sign of use.
    assert install_and_report(built, None, explain=True).folder == proton
    assert capsys.readouterr().err.splitlines() == [
        f"Installed as {proton / 'Saves/tiny.json'}",
        "That is in the folder that TTS seems to have used last. It also has:",
        f"  {native}",
        "To choose, use --tts-folder DIR or set TTS_EXPORT_FOLDER.",
        "To play, in Tabletop Simulator choose Games > Save & Load > Tiny.",
        "To add a deck to another table, choose Objects > Saved Objects > tiny.",
    ]
    install_and_report(built, None, explain=False)
    assert capsys.readouterr().err == f"Installed as {proton / 'Saves/tiny.json'}\n"


@pytest.mark.parametrize("typed", ["{}", "{}/Saves", "{}/Saves/Saved Objects/", "{}/Mods", "{}/..", '"{}" '])
def test_the_setting_may_name_a_folder_nearby(built, home, tmp_path, monkeypatch, typed):
    tts_folder(home / NATIVE)
    folder = tts_folder(tmp_path / MY_GAMES)
    monkeypatch.setenv("TTS_EXPORT_FOLDER", typed.format(folder))
    installed = install_build(built)
    assert (installed.save, installed.warnings) == (folder / "Saves/tiny.json", ())


def test_the_argument_comes_before_the_setting(built, tmp_path, monkeypatch):
    monkeypatch.setenv("TTS_EXPORT_FOLDER", str(tmp_path / "typo"))
    with pytest.raises(
        InputError, match="this path, which TTS_EXPORT_FOLDER names, is not a folder that exists"
    ):
        install_build(built)
    (warning,) = install_build(built, tmp_path).warnings
    assert warning.message == "this folder had no Saves in it, so TTS may not look here"
    assert not (tmp_path / "typo").exists()


def test_no_folder_is_made_up(built, home, tmp_path):
    with pytest.raises(InputError, match=r"was not found .*; start TTS once.* --tts-folder"):
        install_build(built)
    assert not home.exists()
    (tmp_path / "Tabletop Simulator/Tabletop Simulator_Data").mkdir(parents=True)
    with pytest.raises(InputError, match="holds the TTS program, which keeps no saves there"):
        install_build(built, tmp_path / "Tabletop Simulator")
