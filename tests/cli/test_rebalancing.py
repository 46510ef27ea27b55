"""`diff` and `update` from the command line, with the options that change what they compare and write."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.play.rig import Rig
from tests.table.market import CARDS, FILES, Market
from tts_export.cli.commands import commands

DEARER = CARDS.replace("Bell, cost: 2", "Bell, cost: 3")


@pytest.fixture
def rig(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Rig(tmp_path, FILES)


def run(*arguments):
    result = CliRunner().invoke(commands, [str(argument) for argument in arguments], catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def changes(*arguments):
    changed = json.loads(run("diff", *arguments, "--json"))["changed"]
    return [
        (card["id"], change["field"], change["old"], change["new"])
        for card in changed
        for change in card["changes"]
    ]


def test_two_folders_are_compared(rig):
    shutil.copytree(rig.root, "old")
    rig.write("cards/goods.yaml", DEARER.replace("Apple", '"[b]Apple"'))
    assert changes("old", rig.root)[-1:] == [("bell", "cost", 2, 3)]
    notes = run("diff", "old", rig.root, "--bbcode")
    assert "Bell" in notes
    assert "[b]Apple → [ b ]Apple[/b]" in notes


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_a_game_is_compared_with_a_git_revision(rig):
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], ["commit", "-m", "First"]):
        subprocess.run([*git, *arguments], cwd=rig.root, check=True, capture_output=True)
    rig.write("cards/goods.yaml", DEARER)
    assert changes(rig.root, "--since", "HEAD") == [("bell", "cost", 2, 3)]


def updated(rig, save, *options):
    Path("table.json").write_text(json.dumps(save), encoding="utf-8")
    rig.write("cards/goods.yaml", DEARER)
    run("update", rig.root, "table.json", *options)
    return json.loads(Path("table.json").read_bytes())


def deck(save):
    return next(made for made in save["ObjectStates"] if made["Name"] == "Deck")


@pytest.mark.slow
def test_the_script_can_be_kept_while_the_cards_are_hosted_anew(rig):
    before = json.loads(rig.table.save.read_bytes())
    after = updated(rig, before, "--keep-script", "--base-url", "https://example.com/fair")
    assert after["LuaScript"] == before["LuaScript"]
    (url,) = (sheet["FaceURL"] for sheet in deck(after)["CustomDeck"].values())
    assert Path("output/fair", url.removeprefix("https://example.com/fair/")).is_file()


@pytest.mark.slow
def test_cards_can_be_matched_by_name(rig):
    before = json.loads(rig.table.save.read_bytes())
    del deck(before)["ContainedObjects"][1]["Memo"]
    bell = deck(updated(rig, before, "--by-name"))["ContainedObjects"][1]
    assert bell["Memo"].startswith("tts-export:1:fair:bell~")
    assert "3" in bell["Description"]


@pytest.mark.slow
def test_a_users_own_lua_and_xml_are_kept(rig):
    market = Market(rig)
    before = market.table.save()
    before["LuaScript"] = f"first = 1\n{before['LuaScript']}\nlast = 2\n"
    before["XmlUI"] += '\n<Text id="mine">Hello</Text>'
    market.table.reload(updated(rig, before))
    market.settle()
    market.white.buy("Bell")
    assert (market.white.coins, market.table.evaluate("first + last"), market.table.ui.text("mine")) == (
        1,
        3,
        "Hello",
    )
