"""Whatever is sent, an import gives a pack that loads and is stable, or else a problem."""

import csv
import io
import json
import os
import shutil
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.packs.importer import picture, zipped
from tts_export import InputError

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],  # The examples are small, and shrinking one takes many imports.
    max_examples=int(os.environ.get("EXAMPLES", 30)),
    suppress_health_check=list(HealthCheck),
)
KEYS = ["name", "author", "cost", "points", "text", "type", "id", "copies", "tags", "art", "image", "back"]
KEYS += ["effects", "reverse", "face", "add", "flavor"]
# No piece makes an address, so nothing is fetched.
PIECES = [
    "1",
    "goods",
    "Fan",
    "null",
    "star",
    "a@b.org",
    "\\n",
    "**",
    "../",
    "- ",
    ": ",
    " #",
    *"\"'\n{}[],=&*|\t ",
]
words = st.lists(st.sampled_from(PIECES) | st.characters(codec="utf-8"), max_size=5).map("".join)
trees = st.recursive(
    words | st.none() | st.booleans() | st.integers(-2, 3) | st.just("\ud800"),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=4),
    max_leaves=6,
)


def holds(importer, content, name):
    shutil.rmtree(importer.root / "packs", ignore_errors=True)
    first = None
    with suppress(InputError):
        first = importer.import_text(content, name)
    if first:
        assert len(importer.cards()) == len(first.added)
        before = importer.files()
        assert not any(b"a@b.org" in data for data in before.values())
        importer.import_text(content, name)
        assert importer.files() == before


@pytest.mark.slow
@seeded
@given(st.sampled_from(KEYS[3:]), st.lists(st.tuples(words, words, words), max_size=4))
def test_any_cells(importer, key, rows):
    text = io.StringIO()
    csv.writer(text).writerows([["cost", "name", "author", key], *(("1", *row) for row in rows)])
    holds(importer, text.getvalue(), "a.csv")


@pytest.mark.slow
@seeded
@given(st.lists(st.dictionaries(st.sampled_from(KEYS), trees, max_size=2), max_size=4))
def test_any_values(importer, cards):
    holds(
        importer, json.dumps([{"name": f"C{n}", "cost": 1} | card for n, card in enumerate(cards)]), "a.json"
    )


@pytest.mark.slow
@seeded
@given(
    st.sampled_from(["a.zip", "fan.png", "fan.jpg", "fan.webp"]),
    st.floats(0, 1),
    st.binary(min_size=1, max_size=6),
)
def test_any_damage(importer, name, share, junk):
    def damaged(data):
        at = int(share * len(data))
        return data[:at] + junk + data[at + len(junk) :]

    files = {"a.csv": "name,cost\nFan,1"}
    if name == "a.zip":
        holds(importer, damaged(zipped(files)), name)
    else:
        art = picture(format={"fan.png": "PNG", "fan.jpg": "JPEG"}.get(name, "WEBP"))
        holds(importer, zipped(files | {name: damaged(art)}), "a.zip")
