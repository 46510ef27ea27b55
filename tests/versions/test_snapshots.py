import shutil
import subprocess
import zipfile

import pytest

from tts_export import InputError
from tts_export.versions.snapshots import game_at, snapshot_game

GAME = "format: 1\nname: Tiny\ncard_types: {card: {}}\ndecks: {main: {cards: all}}\n"
needs_git = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")


@pytest.fixture
def game(tmp_path):
    folder = tmp_path / "shelf" / "my game"
    (folder / "cards").mkdir(parents=True)
    (folder / "game.yaml").write_text(GAME)
    (folder / "cards/all.yaml").write_text("- name: Old\n")
    return folder


def git(folder, *arguments):
    who = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    return subprocess.run(["git", *who, *arguments], cwd=folder, check=True, capture_output=True).stdout


def refusal(game, revision):
    with pytest.raises(InputError) as caught, game_at(game, revision):
        pass
    return caught.value.problems[0].message


def test_a_snapshot_gives_the_game_back_as_it_was(game):
    snapshot_game(game, "Playtest 1")
    (game / "cards/all.yaml").write_text("- name: New\n")
    with game_at(game, "playtest 1") as old:
        assert (old / "cards/all.yaml").read_text() == "- name: Old\n"
    assert not old.exists()


def test_a_snapshot_leaves_out_builds_and_other_snapshots(game):
    (game / "output/tiny/images").mkdir(parents=True)
    for name in (".tts-export.json", "tiny.json", "images/sheet.jpg"):
        (game / "output/tiny" / name).write_text("{}")
    snapshot_game(game, "v1")
    with zipfile.ZipFile(snapshot_game(game, "v2")) as archive:
        assert archive.namelist() == ["cards/all.yaml", "game.yaml"]


def test_a_snapshot_is_replaced_only_when_asked(game):
    before = snapshot_game(game, "v1").read_bytes()
    (game / "cards/all.yaml").write_text("- name: New\n")
    with pytest.raises(InputError) as caught:
        snapshot_game(game, "V1")
    assert str(caught.value) == (
        "snapshots/v1.zip: this snapshot already exists; choose another name, or add --replace"
    )
    assert (game / "snapshots/v1.zip").read_bytes() == before
    assert snapshot_game(game, "v1", replace=True).read_bytes() != before


@pytest.mark.parametrize("name", ["", "a/b", "what?", "nul", "v1."])
def test_a_name_that_no_file_could_have_is_refused(game, name):
    with pytest.raises(InputError, match="cannot name a snapshot"):
        snapshot_game(game, name)
    assert not (game / "snapshots").exists()


def test_unknown_and_damaged_snapshots_are_explained(game):
    assert refusal(game, "v1").endswith('"v1"; record a version first, with "tts-export snapshot"')
    snapshot_game(game, "playtest").write_text("not a zip")
    assert refusal(game, "playtset").endswith('"playtset"; did you mean "playtest"?')
    assert refusal(game, "playtest") == "this snapshot cannot be read; restore it, or choose another"


@needs_git
@pytest.mark.parametrize("at_top", [True, False])
def test_a_git_revision_gives_the_game_and_leaves_the_repository_alone(game, at_top):
    top = game if at_top else game.parent
    git(top, "init")
    git(top, "commit", "--allow-empty", "-m", "Nothing")
    git(top, "add", ".")
    git(top, "commit", "-m", "First")
    (game / "cards/all.yaml").write_text("- name: New\n")
    git(top, "add", ".")
    status = git(top, "status", "--short")
    with game_at(game / "game.yaml", "HEAD") as old:
        assert old.name == "game.yaml"
        assert (old.parent / "cards/all.yaml").read_text() == "- name: Old\n"
    assert git(top, "status", "--short") == status
    assert refusal(game, "HEAD~1") == 'this folder had no game.yaml at "HEAD~1"; choose a later version'
    assert refusal(game, "nope").startswith('unknown snapshot or git revision "nope"')
