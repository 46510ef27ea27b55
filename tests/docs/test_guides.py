"""Follow each guide from top to bottom, as its reader would."""

import hashlib
import json
import re
import shlex
from contextlib import nullcontext
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from tests.docs.pages import blocks, page
from tests.headless.ports import free_ports
from tests.web.inbox.helpers import running_inbox
from tts_export.cli.commands import commands
from tts_export.headless import Table
from tts_export.headless.editor import EditorPort
from tts_export.support.file_urls import local_file

SAVE = Path("tts/Saves/TS_Save_12.json")


@pytest.fixture
def follow(tmp_path, monkeypatch):
    """Gives what each command printed, by the end of its line."""
    monkeypatch.chdir(tmp_path)
    Path("tts/Saves").mkdir(parents=True)
    ports = free_ports()
    monkeypatch.setenv("TTS_EXPORT_FOLDER", "tts")
    monkeypatch.setenv("TTS_EXPORT_PORTS", "{},{}".format(*ports))

    def run(name):
        said = {}
        for kind, text in blocks(page(f"guides/{name}.md")):
            if kind:
                write(kind, *text.split("\n", 1))
            else:
                said |= {line.removeprefix("tts-export "): call(line, ports) for line in text.splitlines()}
        return said

    return run


def write(kind, heading, text):
    path = Path(heading.removeprefix("# "))
    old = path.read_text(encoding="utf-8") if path.exists() else ""
    if kind == "diff":
        before, after = ("\n".join(line[1:] for line in text.splitlines() if line[0] != x) for x in "+-")
        assert old.count(before) == 1
        text = old.replace(before, after)
    elif kind == "yaml":
        text = yaml.safe_dump(
            yaml.load(old, yaml.BaseLoader) | yaml.load(text, yaml.BaseLoader), sort_keys=False
        )
    path.write_text(text, encoding="utf-8")


def call(line, ports):
    words = [word for word in shlex.split(line)[1:] if word != "--watch"]
    # These run until Ctrl-C, and have tests of their own.
    if words[0] == "inbox" and "--pause" not in words:
        with running_inbox(Path(words[1]), words[3]) as inbox:
            return " ".join(inbox.problems)
    if words[0] in ("preview", "overlay"):
        words = ["check", words[1]]
    built = next(Path("output").glob("*/[!.]*.json"), None)
    if SAVE.name in words and not SAVE.exists():
        text = built.read_text(encoding="utf-8")
        SAVE.write_text(uploaded(text) if words[0] == "publish" else text, encoding="utf-8")
    with EditorPort(Table(built), *ports) if {"push", "--push"} & {*words} else nullcontext():
        done = CliRunner().invoke(commands, words, catch_exceptions=False)
    assert done.exit_code == 0, f"{line}\n{done.output}"
    return done.output


def uploaded(save):
    def address(found):
        return f"https://cloud.example/{hashlib.sha1(local_file(found[0]).read_bytes()).hexdigest()}/"

    return re.sub('file:[^"]+', address, save)


@pytest.mark.slow
def test_building_a_mod(follow):
    said = follow("build-a-mod")
    assert "No problems." in said["check harbour-fair"]
    assert json.loads(Path("tts/Saves/harbour-fair.json").read_bytes())["SaveName"] == "Harbour Fair"
    assert b"file:" not in Path("tts/Saves/harbour-fair.json").read_bytes()
    assert Path("output/harbour-fair/harbour-fair.pdf").is_file()


@pytest.mark.slow
def test_rebalancing(follow):
    said = follow("rebalance")
    assert "at least" not in said["simulate my-game --games 30 --against playtest-3"]
    assert "nerf" in said["diff my-game --since playtest-3 --markdown"].lower()
    assert "Cloud Broker x5" in said["update my-game TS_Save_12.json"]
    assert "Cloud Broker x5" in said["push my-game"]
    assert "5 cards" in said["print my-game --since playtest-3"]


@pytest.mark.slow
def test_importing_packs(follow):
    said = follow("import-packs")
    assert 'did you mean "Crew"' in said["import my-game responses.csv --pack viewers"]
    pack = Path("tts/Saves/Saved Objects/my-game/pack-viewers.json").read_text(encoding="utf-8")
    assert [name for name in ("Sky Whale", "Wind Organ", "Stowaway") if name not in pack] == []
    assert not Path("my-game/packs/viewers").exists()


@pytest.mark.slow
def test_streaming(follow):
    said = follow("stream")
    assert said["inbox my-game --pack viewers"] == ""
    assert "paused" in said["inbox my-game --pack viewers --pause"]
    assert Path("output/my-game/site/index.html").is_file()
