import json

import pytest
from click.testing import CliRunner
from PIL import Image

from tests.headless.saves import card, save
from tts_export.cli.selftest import command
from tts_export.headless import ScriptError, Table, runtime
from tts_export.tts.selftest import selftest_object

PICTURE = "file:///C:\\a.png"


def start(table):
    [block] = [each for each in table.objects if each.buttons]
    table.settle()
    table.player("Red").press(block, "Run self-test")


def printed(table):
    return [message.text for message in table.messages if message.kind != "log"][1:]


@pytest.mark.parametrize("seed", range(4))
def test_it_passes_and_cleans_up(tts_table, seed):
    table = tts_table(save(selftest_object(PICTURE), card("mine", 20)), seed)
    before = table.objects
    start(table)
    assert table.settle()
    assert printed(table) == ["Self-test finished: 48 as expected, 0 different, 0 not tried."]
    assert (table.objects, table.idle, table.turn) == (before, True, None)


def change_tts(monkeypatch, old, new):
    source = runtime._source
    monkeypatch.setattr(runtime, "_source", lambda module: source(module).replace(old, new))


def test_it_notices_a_tts_that_merges_opposite_faces(monkeypatch):
    change_tts(monkeypatch, b"shapes.face_down(o) == shapes.face_down(target)", b"true")
    table = Table(save(selftest_object(PICTURE)))
    start(table)
    table.settle()
    assert printed(table) == [
        'DIFFERS: a face-up card dropped on a face-down one: expected "2 piles", saw "1 piles"',
        "Self-test finished: 47 as expected, 1 different, 0 not tried.",
    ]


def test_it_goes_on_after_an_error_that_escapes_pcall(monkeypatch):
    change_tts(
        monkeypatch, b'errors.fail("takeObject found no object', b'errors.escape("takeObject found no object'
    )
    table = Table(save(selftest_object(PICTURE)))
    start(table)
    with pytest.raises(ScriptError):
        table.settle()
    table.settle()
    assert printed(table) == [
        'DIFFERS: taking by an unknown guid: expected "an error", saw "an error that pcall cannot catch"',
        "Self-test finished: 47 as expected, 1 different, 0 not tried.",
    ]


def test_it_will_not_start_among_the_players_cards():
    table = Table(save(selftest_object(PICTURE), card("mine")))
    start(table)
    assert table.chat == ["The self-test needs room. Move it to a clear part of the table."]


def test_the_command_writes_a_saved_object(tmp_path):
    assert CliRunner().invoke(command, ["-o", str(tmp_path / "out")]).exit_code == 0
    written = tmp_path / "out" / "tts-export-selftest.json"
    block, tile = json.loads(written.read_text(encoding="utf-8"))["ObjectStates"]
    picture = tile["CustomImage"]["ImageURL"]
    assert (block, picture) == (selftest_object(picture), f"file:///{written.with_name('picture é.png')}")
    assert Image.open(written.with_name("picture é.png")).size == (512, 512)
    table = Table(written)
    start(table)
    assert table.chat[0].startswith("Self-test started")
