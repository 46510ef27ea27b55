"""Imported names that look like markup stay text on the table and in the gallery."""

import json

import pytest

from tests.play.rig import Rig
from tests.table.market import GAME, Market
from tests.web.browser import chromium, watched_page
from tests.web.preview.conftest import preview  # noqa: F401
from tts_export import import_pack
from tts_export.play.setting import plan_game
from tts_export.source.csv_writing import as_csv

NAMES = ["Tea & <Biscuits>", '"Run!" ]] \\ [b][ff0000]', "Łowca Épée", "=1+1", "<b>50%s</b> {x} &amp;"]
FILES = {"game.yaml": GAME, "cards/own.yaml": "- {name: Apple, cost: 0, points: 1}"}


def take(root, folder):
    sheet = folder / "form.csv"
    sheet.write_bytes(
        as_csv([["name", "author", "cost", "points"], *([name, "<i>ann", "0", "1"] for name in NAMES)])
    )
    assert [card.name for card in import_pack(root, sheet, "fans").added] == NAMES


def bought(lines):
    return {line.partition(" buys ")[2].removesuffix(".") for line in lines if " buys " in line}


@pytest.mark.slow
def test_in_the_panel_and_the_log(tmp_path):
    rig = Rig(tmp_path, FILES)
    take(rig.root, tmp_path)
    rig.plan = plan_game(rig.root)
    market = Market(rig)
    pack = json.loads((rig.table.save.parent / "objects/pack-fans.json").read_bytes())["ObjectStates"][0]
    market.table.spawn(pack, (9, 2, 9))
    market.settle()
    panel = set()
    for seat in (market.white, market.red) * 3:
        offers = market.table.ui.texts(seat.colour)
        seat.press("Buy ")
        panel.update(
            line for text in offers + market.table.ui.texts(seat.colour) for line in text.splitlines()
        )
        seat.end_turn()
    # The panel reads <tags> and the chat reads [tags]. A space makes either plain text.
    in_panel = {"Apple", *NAMES[:4], "< b>50%s< /b> {x} &amp;"}
    assert {f"Buy {name}" for name in in_panel} <= panel
    assert bought(panel) == in_panel
    assert bought(market.table.chat) == {"Apple", NAMES[0], '"Run!"  ] ] \\ [ b ][ ff0000 ]', *NAMES[2:]}


@pytest.mark.slow
@pytest.mark.xdist_group("chromium")
def test_in_the_gallery(preview, tmp_path):  # noqa: F811
    expect = pytest.importorskip("playwright.sync_api").expect
    running = preview(FILES)
    take(running.root, tmp_path)
    with chromium() as browser, watched_page(browser) as page:
        page.goto(running.address)
        expect(page.locator("#grid .title")).to_have_text(["Apple", *NAMES], timeout=30_000)
        expect(page.locator("#grid biscuits, #grid .title *")).to_have_count(0)
