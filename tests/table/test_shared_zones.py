"""A table with too many spots for each to have a scripting zone."""

import json

import pytest

from tests.play.rig import Rig, rig_fixture
from tests.table.market import FILES, GAME, Market
from tts_export import update_save
from tts_export.script.data import read_data

WIDE = GAME.replace("shelf: {per: player, slots: 2}", "shelf: {per: player, slots: 18}")
rig = rig_fixture({**FILES, "game.yaml": WIDE})


def zones(save):
    return [each for each in save["ObjectStates"] if each["Name"] == "ScriptingTrigger"]


def test_each_place_has_one_zone_and_play_goes_on(rig):
    market = Market(rig)
    assert (len(market.spots), len(zones(market.table.save()))) == (80, 10)
    market.white.drag("Bell", "hand")
    market.white.drag("Bell", "shelf@White#18")
    market.white.drag("Bell", "shelf@White#1")
    market.white.end_turn()
    market.red.buy("Apple")
    assert (market.stall, market.pile("shelf@White#1")) == (["Egg", "Drum", "Crown"], ["Bell"])
    look = 'ttsExportModule("table.piles").look("shelf@White#{}")'
    assert [market.table.evaluate(look.format(slot)) for slot in (1, 18)] == [["bell~1"], []]


def test_with_too_many_places_each_seat_has_one(tmp_path):
    piles = "".join(f"      pile{number}: {{per: player}}\n" for number in range(16))
    market = Market(
        Rig(tmp_path, {**FILES, "game.yaml": GAME.replace("    zones:\n", f"    zones:\n{piles}")})
    )
    assert len(zones(market.table.save())) == 5
    market.white.buy("Bell")
    market.white.press("Stash Bell")
    assert (market.stall, market.pile("safe@White#1")) == (["Apple", "Drum", "Crown"], ["Bell"])


def test_an_update_moves_all_the_spots_of_a_zone_that_was_moved(rig, tmp_path):
    def updated_spots():
        path = tmp_path / "table.json"
        path.write_text(json.dumps(save), encoding="utf-8")
        update_save(rig.root, path, build_folder=rig.root.parent / "built")
        return read_data(json.loads(path.read_bytes())["LuaScript"], "layout")["spots"]

    save = Market(rig).table.save()
    before = read_data(save["LuaScript"], "layout")["spots"]
    assert updated_spots() == before
    stall = [spot for spot in before if spot["key"].startswith("stall")]
    place = next(zone for zone in zones(save) if zone["GUID"] == stall[0]["guid"])["Transform"]
    place["posZ"] += 4
    place["rotY"] += 180
    moved = [spot for spot in updated_spots() if spot not in before]
    assert [(spot["x"], spot["z"], spot["turn"], spot["width"]) for spot in moved] == [
        pytest.approx((spot["x"], spot["z"] + 4, 0, spot["width"]), abs=0.001) for spot in reversed(stall)
    ]
