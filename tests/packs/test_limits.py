"""Each limit lets in what just meets it, and refuses one more."""

import pytest

from tests.packs.importer import names, picture, reasons, zipped
from tts_export import InputError
from tts_export.packs import limits


def sheet(*cards):
    return "name,cost\n" + "".join(f"{name},1\n" for name in cards)


def refusal(importer, source):
    before = importer.files()
    with pytest.raises(InputError) as raised:
        importer.import_from(source)
    assert importer.files() == before
    return [problem.message for problem in raised.value.problems]


def test_cards(importer, monkeypatch):
    monkeypatch.setattr(limits, "CARDS", 2)
    assert names(importer.import_text(sheet("A", "B")).added) == ["A", "B"]
    for source in (
        importer.write("long.csv", sheet("C", "D", "E")),
        importer.write("long.yaml", "- {name: C, cost: 1}\n" * 3),
        [importer.write("one.csv", sheet("C", "D")), importer.write("two.csv", sheet("E"))],
    ):
        assert refusal(importer, source) == ["this makes more than 2 cards; import them in parts"]


def test_files(importer, monkeypatch):
    monkeypatch.setattr(limits, "FILES", 2)
    files = {f"{name}.csv": sheet(name) for name in "ABC"}
    two = dict(list(files.items())[:2])
    assert names(importer.import_text(zipped(two), "two.zip").added) == ["A", "B"]
    assert names(importer.import_from(importer.inbox).unchanged) == ["A", "B"]
    too_many = "this zip has more than 2 files; send it in parts"
    assert refusal(importer, importer.write("three.zip", zipped(files))) == [too_many]
    assert len(importer.import_from(importer.inbox).unchanged) == 2
    assert refusal(importer, importer.write("nested.zip", zipped({"two.zip": zipped(two)}))) == [too_many]
    assert refusal(importer, importer.inbox) == ["this folder has more than 2 files; import it in parts"]


def test_the_size_of_a_list_and_of_a_picture(importer, monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 2 * limits.MB)
    monkeypatch.setattr(limits, "SVG_BYTES", limits.MB)
    assert refusal(importer, importer.write("big.csv", sheet("A").ljust(2 * limits.MB + 1))) == [
        "this file is larger than 2 MB; send it in parts"
    ]
    importer.write("fits.png", picture().ljust(2 * limits.MB))
    importer.write("big.png", picture().ljust(2 * limits.MB + 1))
    importer.write("drawn.svg", '<svg viewBox="0 0 1 1"/>'.ljust(limits.MB + 1))
    result = importer.import_text(sheet("Fits", "Big", "Drawn"))
    assert names(result.added) == ["Fits"]
    assert reasons(result) == [
        'sheet.csv:3: art "big.png" is larger than 2 MB; scale it down',
        'sheet.csv:4: art "drawn.svg" is an SVG of more than 1 MB; save it as PNG',
    ]
