import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.model.games import load
from tts_export.cli.commands import commands
from tts_export.new import create
from tts_export.new.create import new_game
from tts_export.support.problems import InputError

pytestmark = pytest.mark.usefixtures("bundled")


def files(folder="."):
    return sorted(path.as_posix() for path in Path(folder).rglob("*") if path.is_file())


def run(*arguments):
    result = CliRunner().invoke(commands, ["new", *arguments], catch_exceptions=False)
    return result.exit_code, result.stderr.splitlines()


@pytest.mark.parametrize(
    ("folder", "name"),
    [
        ("games/sky-pirates", "Sky Pirates"),
        ("Forêt #2 & {co}", "Forêt #2 & {co}"),
        ("no", "No"),
        ("007", "007"),
    ],
)
def test_a_new_game_is_a_copy_named_after_its_folder(folder, name):
    made = new_game(folder)
    game, problems = load(made.root)
    assert (made.name, game.name, list(game.cards), problems) == (name, name, ["kite"], [])
    assert "# A comment that the copy keeps." in (made.root / "game.yaml").read_text(encoding="utf-8")
    assert [file.removeprefix(f"{folder}/") for file in files()] == [
        ".schemas/cards.schema.json",
        ".schemas/game.schema.json",
        ".schemas/template.schema.json",
        ".vscode/extensions.json",
        ".vscode/settings.json",
        "cards/ships.yaml",
        "game.yaml",
    ]


def test_nothing_is_overwritten():
    Path("mine").mkdir()
    Path("mine/game.yaml").write_bytes(b"precious")
    assert run("mine") == (
        1,
        ["mine: this folder already has files in it; choose a new or empty folder", "1 error."],
    )
    assert run("mine/game.yaml")[1][0] == "mine/game.yaml: this is a file; choose a new or empty folder"
    assert (files(), Path("mine/game.yaml").read_bytes()) == (["mine/game.yaml"], b"precious")


def test_the_current_folder_may_hold_only_the_spreadsheet_and_git():
    Path(".git").mkdir()
    Path("a.csv").write_bytes(b"name\nTea")
    assert new_game(".", cards="a.csv").name == "Work"
    assert list(load(Path())[0].cards) == ["tea"]
    assert {path.name for path in Path().iterdir()} == {
        ".git",
        ".schemas",
        ".vscode",
        "a.csv",
        "cards",
        "game.yaml",
    }


@pytest.mark.parametrize("folder", ["deep/mine", "."])
def test_a_failure_leaves_nothing(monkeypatch, folder):
    def full_disk(game):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(create, "set_up_editor", full_disk)
    with pytest.raises(InputError) as raised:
        new_game(folder)
    assert str(raised.value) == (
        f"{folder}: the game could not be written here (no space left on device); choose another folder"
    )
    assert list(Path().iterdir()) == []


def test_a_failure_while_filling_a_folder_takes_back_what_was_moved(monkeypatch):
    rename = Path.rename

    def interrupted(path, target):
        if path.name == "game.yaml":
            raise KeyboardInterrupt
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", interrupted)
    with pytest.raises(KeyboardInterrupt):
        new_game(".")
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--from", "skyprot"], '--from: unknown bundled game "skyprot"; did you mean "skyport"?'),
        (["--cards", "lost.csv"], "lost.csv: there is no such file"),
        (["--cards", "a.pdf"], "a.pdf: this must be a spreadsheet: .csv, .tsv, .xlsx or .ods"),
        (
            ["--cards", "a.csv"],
            "a.csv: there are no cards here; give it a row of headers, and a row for each card",
        ),
    ],
)
def test_bad_input_writes_nothing(arguments, message):
    Path("a.csv").write_bytes(b"name,cost\n")
    assert run("mine", *arguments) == (1, [message, "1 error."])
    assert [path.name for path in Path().iterdir()] == ["a.csv"]


def test_from_and_cards_exclude_each_other():
    assert run("mine", "--from", "skyport", "--cards", "a.csv")[0] == 2


def test_the_command_shows_the_columns_and_what_to_do_next():
    Path("a.csv").write_bytes(b"Title,Cost,Notes\nTea,2,cheap?\nTea,3,\n")
    assert run("my game", "--cards", "a.csv") == (
        1,
        [
            "The columns of a.csv are read as:",
            "  Title  name",
            "  Cost   cost (integer)",
            "  Notes  ignored",
            'cards/a.csv:3: Tea: the id "tea" is already used by Tea (cards/a.csv:2); '
            "give one of them an id of its own",
            "Started My Game in my game, with 1 card.",
            "Its cards are a copy of your spreadsheet: "
            f"from now on, edit the one in {Path('my game/cards')}.",
            'Mend the errors above, then run: tts-export build "my game"',
        ],
    )
    assert run("other") == (0, ["Started Other in other, with 1 card.", "Next: tts-export build other"])


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere file names don't follow the locale")
def test_an_accented_name_survives_an_ascii_locale(tmp_path):
    locale = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "tts_export", "new", "Été".encode()]
    done = subprocess.run(command, cwd=tmp_path, env=locale, capture_output=True, check=True)
    assert done.stderr.decode().startswith("Started Été in Été, ")
