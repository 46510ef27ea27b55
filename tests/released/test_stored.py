"""The formats that came with the second release, each opened as its user would open it.

In `quay`, every game under way is at one moment. White has played a Lantern and a Vase, tied a Rope to the
Lantern, called an auction and bid 2. Red is still being asked. The game's Lua then gives White 10 coins.
"""

import json
import lzma
import shutil
import zipfile
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.build.games import edit
from tests.headless.ports import free_ports
from tests.support.net.server import serving
from tests.translation.games import entries
from tests.web.inbox.helpers import Sender, eventually, running_inbox
from tests.web.play.tab import Tab
from tts_export import Match, build_game, check_game, diff_games, push_game, update_save
from tts_export.build.compiled import compile_game
from tts_export.build.hosted import read_hosted
from tts_export.build.manifest import read_manifest
from tts_export.build.translate import translate
from tts_export.fetch.api import fetch_sheets
from tts_export.headless import Table
from tts_export.headless.editor import EditorPort
from tts_export.packs import review, undo_log
from tts_export.packs.store import StoredPack
from tts_export.play.scenario import run_scenario
from tts_export.play.scenario_file import read_scenarios
from tts_export.play.setting import in_memory, plan_game
from tts_export.share.install import record as installed
from tts_export.support.net import transfer
from tts_export.support.problems import Problems
from tts_export.tts import picture_use
from tts_export.versions.snapshots import snapshot_times
from tts_export.web.overlay.feed import read_feed
from tts_export.web.play.server import hosting
from tts_export.web.site.api import make_site

QUAY = Path("quay")
# After Red has bid 1.
COINS = {"White": 13, "Red": 2}


@pytest.fixture(
    autouse=True, params=sorted(Path(__file__).parent.glob("[0-9]*/quay")), ids=lambda path: path.parent.name
)
def _release(request, tmp_path, monkeypatch):
    """Two files hold their own folder's path, which is stored as HERE."""
    monkeypatch.chdir(shutil.copytree(request.param.parent, tmp_path / "release"))
    play = QUAY / ".tts-export.play"
    for file, path in ((play / "room.json", play), (Path("lists/saves.lock"), Path("table.json"))):
        edit(file, f'"HERE/{path.as_posix()}"', json.dumps(str(path.resolve())))


def stored(path):
    return json.loads(Path(path).read_bytes())


def coins(view):
    return {each["seat"]: each["value"] for each in view["counters"] if each["name"] == "coins"}


def bid(view):
    return next(offer["key"] for offer in view["offers"] if offer["label"] == "1")


def test_a_game_with_the_new_keys_opens_whole():
    checked = check_game(QUAY)
    assert (checked.problems, checked.cards) == ((), 4)
    assert [(each.name, each.phrase) for each in checked.sentences if each.phrase] == [
        ("Lantern", "Gain {few} coins."),
        ("Oar", "Gain {few} coins."),
    ]
    assert [(each.language, each.stale) for each in checked.languages] == [("de", 0)]
    assert not diff_games(QUAY, since="first").changed
    with zipfile.ZipFile(QUAY / "snapshots/first.zip") as snapshot:
        assert snapshot_times(QUAY)["first"].isoformat() == snapshot.infolist()[0].comment.decode()


def test_a_translation_keeps_its_columns_and_words():
    """A later release may list more texts, but may set no translation aside."""

    def translations():
        found = entries(QUAY).values()
        return {(e.key, e.forms) for e in found if any(e.forms) and not (e.is_fuzzy or e.is_obsolete)}

    before = translations()
    translate(QUAY, "de")
    assert (len(before) > 40, before - translations()) == (True, set())
    cards = compile_game(QUAY, Problems(), False, language="de").game.cards
    assert [cards[id].name for id in ("lantern", "rope", "vase")] == ["Laterne", "Tau", "Krug"]
    assert cards["lantern"].text == "Nimm 2 Münzen."


@pytest.mark.slow
def test_a_translation_is_drawn_with_its_own_art():
    def pictures():
        return {path.name for path in build_game(QUAY, language="de").sheets}

    with_its_own = pictures()
    shutil.copy(QUAY / "art/rope.png", QUAY / "translations/de/art")
    assert len(pictures() - with_its_own) == 1


def test_a_save_for_every_language_stays_one():
    edit(Path("plain/cards/cards.yaml"), "Eimer", "Kübel")
    updated = update_save("plain", "every-language.json", base_url="https://example.com/plain")
    (deck,) = (each for each in stored("every-language.json")["ObjectStates"] if "DeckIDs" in each)
    names = {card["Nickname"] for card in deck["ContainedObjects"]}
    assert (names, updated.retired) == ({"{en}Bucket{de}Kübel", "{en}Key{de}Schlüssel"}, ())


def test_each_language_keeps_its_hosted_pictures():
    hosted = read_hosted(QUAY, problems := Problems())
    own, german = hosted.current, hosted.translated["de"]
    assert ([*problems], own | german) == ([], hosted.urls.keys())
    assert [name.partition("-")[0] for name in own & german] == ["board"]
    assert len(own) == len(german)


def test_a_fetched_sheet_is_refreshed_from_its_link(monkeypatch):
    get, sheet = transfer.get, (QUAY / "cards/wares.csv").read_bytes()
    with serving() as web:
        web.pages["/quay/wares.csv"] = sheet.replace(b"Goods,4", b"Goods,5")
        monkeypatch.setattr(
            transfer, "get", lambda url, limits, _: get(web.url + urlsplit(url).path, limits, True)
        )
        assert fetch_sheets(QUAY).written == ("cards/wares.csv",)


def test_an_edit_of_an_extracted_mod_can_be_taken_back():
    assert not update_save("extracted", "mod/mod.json").changed
    edit(Path("extracted/cards/spells.yaml"), "name: Fiend", "name: Imp")
    update_save("extracted", "mod/mod.json")
    cards = stored("mod/mod.json")["ObjectStates"][0]["ContainedObjects"]
    assert [(card["Nickname"], card["CardID"]) for card in cards] == [("Imp", 100), ("", 101)]


def test_a_site_replaces_and_removes_its_own_files():
    edit(Path("game/cards/goods.yaml"), "name: Apple", "name: Pear")
    made = make_site("game", "site")
    assert ("index.html" in made.written, made.removed) == (True, ("cards/apple.html",))


def test_the_lists_of_written_files_lose_no_entry():
    lists = Path("lists")
    built = stored(lists / ".tts-export.json")["games"]["fair"]
    assert read_manifest(lists)["fair"] == {*map(tuple, built)}
    files = stored(lists / "installed.json")["files"]
    assert installed.read_record(lists / "installed.json", "fair") == {*map(tuple, files)}
    record = picture_use.read_record(lists)
    (picture,) = map(picture_use.digest_in, record.written)
    assert picture in record.saves[str(Path("table.json").resolve())]


def test_verdicts_can_be_undone():
    with review.opened(QUAY, "viewers") as pack:
        verdicts = undo_log.read(pack.folder)
        assert [(each.approved, each.reason) for each in verdicts] == [(True, ""), (False, "Too cheap.")]
    for verdict in reversed(verdicts):
        with review.opened(QUAY, "viewers") as pack:
            review.undo(pack, verdict.token)
    pack = StoredPack(QUAY, "viewers")
    assert ([*pack.live.cards], [*pack.pending.cards]) == ([], ["oar-ann", "net-bob", "buoy-cy"])


@pytest.mark.slow
def test_an_inbox_takes_up_its_queue_and_its_private_links():
    with running_inbox(QUAY) as inbox:
        sail = eventually(lambda: StoredPack(QUAY, "viewers").pending.cards.get("sail-di"))
        states = [Sender(inbox.address, letter * 32).ask("GET", "/card").json for letter in "abcd"]
    assert (QUAY / "packs/viewers" / sail["art"]).is_file()
    assert all(state["paused"] for state in states)
    assert [(c["values"]["name"], c["verdict"], c["reason"]) for c in (each["card"] for each in states)] == [
        ("Oar", "approved", ""),
        ("Net", "rejected", "Too cheap."),
        ("Buoy", "waiting", ""),
        ("Sail", "waiting", ""),
    ]


def test_a_saved_match_goes_on():
    match = Match.load(QUAY, Path("match.json").read_text(encoding="utf-8"))
    assert match.view("Red")["question"]["words"] == "How many coins do you bid?"
    match.take("Red", bid(match.view("Red")))
    view = match.view("White")
    zones = {zone["key"]: zone["cards"] for zone in view["zones"]}
    (lantern, vase), (rope,) = zones["booth@White"], zones["gear@White"]
    assert (coins(view), rope["host"], vase["counters"][0]["value"]) == (COINS, lantern["handle"], 1)
    assert [each["value"] for each in view["variables"]] == ["White"]


def test_play_resumes_a_recorded_game_at_the_same_links():
    room = stored(QUAY / ".tts-export.play/room.json")
    with (
        hosting(QUAY, 0) as hosted,
        Tab(f"{hosted.address}#{room['host']}") as host,
        Tab(f"{hosted.address}#{room['seats'][1]['secret']}", language="de") as red,
    ):
        assert [seat["name"] for seat in host["room"]["seats"]] == ["", "Zoé"]
        assert red["view"]["question"]["words"] == "Wie viele Münzen bietest du?"
        red.do("offer", key=bid(red["view"]))
        assert (host.catch_up()["room"]["game"], coins(host["view"])) == (1, COINS)
        host.do("replay", game=1, step=6, seat="White")
        assert coins(host["view"]) == {"White": 3, "Red": 3}
        assert [note["note"] for note in hosted.hosting.archive.last.notes] == ["The lantern is too cheap."]
        assert host.do("scenario", game=1, step=7, name="Both bids") == "scenarios/both-bids.yaml"


def test_a_scenario_that_play_saved_passes():
    game, problems = plan_game(QUAY), Problems()
    (scenario,) = read_scenarios(game, problems)
    assert ([*problems], run_scenario(in_memory(game), scenario).problem) == ([], None)


def test_the_overlay_reads_what_a_released_mod_sends():
    feed = read_feed(Path("feed.txt").read_bytes())
    assert (feed["awaited"], feed["columns"], feed["played"]["name"]) == (["Red"], ["Münzen"], "Tau")
    assert [row["values"] for row in feed["rows"]] == [[3], [3]]


def german_table():
    return json.loads(lzma.decompress(Path("question-de.json.xz").read_bytes()))


def finish_the_auction(table):
    """Gives all that White can then read on the panel."""
    table.settle()
    table.wait(1)
    button = next(id for id in table.ui.clickable("Red") if "_offer_" in id and table.ui.text(id) == "1")
    table.player("Red").click(button)
    table.settle()
    assert {seat: int(table.ui.text(f"{seat}_value_coins")) for seat in COINS} == COINS
    return table.ui.texts("White")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "words"),
    [(None, {"Spielen: Laterne", "Glocke läuten"}), ("en", {"Play Lantern", "End turn"})],
)
def test_a_save_at_a_question_is_updated_and_goes_on(language, words):
    Path("saved.json").write_text(json.dumps(german_table()), encoding="utf-8")
    edit(QUAY / "game.yaml", "it.coins >= goal", "it.coins > goal")
    lock = (QUAY / "game.lock").read_bytes()
    updated = update_save(QUAY, "saved.json", language=language)
    assert (updated.script, updated.retired, (QUAY / "game.lock").read_bytes()) == (True, (), lock)
    assert words <= {*finish_the_auction(Table("saved.json", seats=tuple(COINS)))}


@pytest.mark.slow
def test_a_push_reaches_a_table_that_runs_the_released_script(monkeypatch):
    ports, table = free_ports(), Table(german_table(), seats=tuple(COINS))
    monkeypatch.setenv("TTS_EXPORT_PORTS", "{},{}".format(*ports))
    table.settle()
    edit(QUAY / "game.yaml", "it.coins >= goal", "it.coins > goal")
    edit(QUAY / "cards/wares.csv", "Laterne", "Lampe")
    with EditorPort(table, *ports, set_script="stores") as tts:
        assert push_game(QUAY).script
    assert not tts.errors
    assert "Spielen: Lampe" in finish_the_auction(table)
    assert [card.name for card in table.player("White").hand] == ["Lampe", "Lampe"]
