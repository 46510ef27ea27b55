"""A pack card's own back comes from its pack, like its art."""

import json

import pytest
from PIL import Image

from tests.build.games import flat_game, picture
from tests.support.net.server import serving
from tts_export import build_game
from tts_export.support.file_urls import local_file


def pack(name, color, back="back.png"):
    return {
        f"packs/{name}/cards.yaml": f"- {{name: {name}, art: back.png, back: '{back}'}}",
        f"packs/{name}/art/back.png": picture(color),
    }


def test_each_pack_shows_its_own_file(write_game, tmp_path):
    built = build_game(write_game(flat_game(1) | pack("red", "red") | pack("lime", "lime")), tmp_path / "out")
    things, backs = json.loads(built.save.read_bytes())["ObjectStates"], {}
    for thing in things:
        things += thing.get("ContainedObjects", [])
        if thing["Name"] == "Card":
            with Image.open(local_file(thing["CustomDeck"][str(thing["CardID"] // 100)]["BackURL"])) as image:
                backs[thing["Nickname"]] = image.getpixel((9, 9))
    assert backs["red"] == pytest.approx((255, 0, 0), abs=8)
    assert backs["lime"] == pytest.approx((0, 255, 0), abs=8)


def test_a_url_is_never_fetched(write_game, tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with serving() as web:
        web.pages["/b"] = picture("blue")
        build_game(
            write_game(flat_game(1) | pack("red", "red", f"{web.url}/b")), tmp_path / "out", draft=True
        )
    assert web.asked == []
