"""Which links a save or a game has, and what the command says of them."""

import json
import re

import pytest

from tests.build.games import GAME, contents, flat_game
from tests.share.links.mods import SITE, broken, deck, picture, save, tile
from tts_export import build_game
from tts_export.build.hosted import HOSTING_LOCK, HostedImages
from tts_export.share.links import faults
from tts_export.share.links.api import check_links
from tts_export.support.net import transfer

GONE = "can't be fetched (HTTP 404); check the address"
OLD_STEAM, STEAM = "http://cloud-3.steamusercontent.com/", "https://steamusercontent-a.akamaihd.net/"


def users(links):
    return {link.url.rpartition("/")[2]: list(link.used_by) for link in links}


@pytest.fixture
def fetched(monkeypatch):
    """In place of the network, every address gives one good picture."""
    urls, parts = [], [picture(size=(1000, 700))]

    def stream(url, read, *_):
        urls.append(url)
        return read(transfer.Body(url, {}, 0, iter(parts)))

    monkeypatch.setattr(transfer, "stream", stream)
    return urls


def test_the_command_names_the_cards_and_the_line(web, check):
    web.pages["/back"] = picture()
    path = save(deck(f"{SITE}/faces", f"{SITE}/back", ["[b]Ace[/b]", "King", "King"]))
    line = path.read_text("utf-8").partition("/faces")[0].count("\n") + 1
    result = check(path, "--links", "--allow-private", "--json")
    assert result.exit_code == 1
    assert result.stderr.splitlines() == [
        f'save.json:{line}: Ace, King: sheet "{SITE}/faces" {GONE}',
        "Checked Demo: 2 links. 1 error.",
    ]
    link = {"url": f"{SITE}/faces", "severity": "error", "message": GONE, "used_by": ["Ace", "King"]}
    printed = json.loads(result.stdout)
    assert (printed["ok"], printed["links"], printed["broken"]) == (False, 2, [link])


def test_private_addresses_are_not_fetched_unless_allowed(web, check):
    web.pages["/a"] = picture()
    path = save(tile(f"{web.url}/a"))
    refused = check(path, "--links")
    assert (refused.exit_code, web.asked) == (1, [])
    assert "check with --allow-private" in refused.stderr
    assert check(path, "--links", "--allow-private", "--strict").exit_code == 0
    assert check(path, "--allow-private").exit_code == 2
    assert "to check a save's links, add --links" in check(path).stderr


def test_every_kind_of_thing_in_a_save():
    def url(name):
        return f"{SITE}/{name}"

    stale = deck(url("faces"), url("back"), ["Ace"])
    stale["ContainedObjects"][0]["CustomDeck"] = {"7": stale["CustomDeck"]["1"]}
    stale["CustomDeck"]["2"] = {"FaceURL": url("unused")}
    old = deck(url("old"), url("back"), "AB") | {"ContainedObjects": None, "Nickname": "Events"}
    bag = {
        "Name": "Custom_Model_Bag",
        "GUID": "a1b2c3",
        "CustomMesh": {"MeshURL": "site.test/mesh", "DiffuseURL": url("skin"), "ColliderURL": ""},
        "ContainedObjects": [stale | {"Nickname": "Poker"}, old],
        "States": {"2": tile(f"{{en}}{url('en')}{{fr}}{url('fr')}", "State")},
        "ChildObjects": [{"Nickname": "Rules", "CustomPDF": {"PDFUrl": url("pdf")}}],
        "AttachedDecals": [{"CustomDecal": {"Name": "Star", "ImageURL": url("star")}}],
    }
    others = [
        {"Nickname": "Lamp", "CustomAssetbundle": {"AssetbundleURL": "{verifycache}" + url("bundle")}},
        {"Name": "Tablet", "Tablet": {"PageURL": url("page")}},
    ]
    table = {
        "TableURL": url("table"),
        "SkyURL": url("sky"),
        "CustomUIAssets": [{"Type": 0, "Name": "logo", "URL": url("logo")}],
        "DecalPallet": [{"Name": "Moon", "ImageURL": url("moon")}],
        "MusicPlayer": {"AudioLibrary": [{"Item1": url("song"), "Item2": "Theme"}]},
    }
    assert users(broken(bag, *others, **table)) == {
        "faces": ["Ace"],
        "back": ["Ace", "unnamed cards in Events"],
        "unused": ["Poker"],
        "old": ["unnamed cards in Events"],
        "mesh": ["Custom Model Bag a1b2c3"],
        "skin": ["Custom Model Bag a1b2c3"],
        "en": ["State"],
        "fr": ["State"],
        "pdf": ["Rules"],
        "star": ['the decal "Star"'],
        "bundle": ["Lamp"],
        "table": ["the table"],
        "sky": ["the sky"],
        "logo": ['the UI of the table ("logo")'],
        "moon": ['the decal "Moon"'],
        "song": ["the music player"],
    }


def test_the_retired_steam_host_is_one_warning(fetched, check):
    path = save(tile(f"{OLD_STEAM}ugc/1/", "A"), tile(f"{OLD_STEAM}ugc/2/", "B"), tile(f"{STEAM}ugc/1/", "C"))
    result = check(path, "--links")
    assert sorted(fetched) == [f"{STEAM}ugc/1/", f"{STEAM}ugc/2/"]
    assert result.stderr.splitlines()[0].endswith(
        f'warning: A, B: 2 links, such as "{OLD_STEAM}ugc/1/", {faults.RETIRED.plural}'
    )
    assert (result.exit_code, check(path, "--links", "--strict").exit_code) == (0, 1)


def test_every_link_of_the_real_saves_is_found(shared, fetched):
    paths = sorted((shared / "tts/saves").glob("*.json"))
    assert paths
    for path in paths:
        fetched.clear()
        result = check_links(path)
        written = re.findall(r'"(?:\w*URL|PDFUrl|Item1)": (".+")', path.read_text(encoding="utf-8"))
        assert result.links == len({json.loads(url).strip() for url in written}), path.name
        assert len(fetched) == len(set(fetched))
        assert {link.message for link in result.broken if link.severity == "error"} <= {
            faults.MISSING.message
        }
        assert all(problem.place.line and problem.subject for problem in result.problems)


def test_odd_values_and_files_give_no_traceback(web, tmp_path, check):
    odd = [None, 3, {"CardID": "x", "CustomDeck": {"1": 5}}, {"DeckIDs": [{}, -1], "CustomImage": [[7]]}]
    urls = ["http://[", "http://", "ftp://site.test/a", "http://site.test:99999/", "http://a..b/\udc80"]
    assert [link.url for link in broken(*odd, *map(tile, urls))] == [url.rstrip("\udc80") for url in urls]
    (tmp_path / "cut.json").write_text('{"ObjectStates": [', encoding="utf-8")
    assert check("cut.json", "--links").stderr.startswith("cut.json: is damaged at line 1; save or")
    assert check("no.json", "--links").stderr == "no.json: was not found; check its name\n1 error.\n"


def test_every_kind_of_link_in_a_game(web, write_game, tmp_path):
    game = write_game(
        {
            "game.yaml": f"""
                format: 1
                name: Tiny
                card_types:
                  card: {{template: framed, fields: {{crest: {{type: string}}, site: {{type: string}}}}}}
                decks:
                  main: {{cards: all, back: "{SITE}/back"}}
                sheets:
                  old:
                    face_url: {SITE}/faces
                    back_url: {SITE}/gif
                components:
                  coin: {{kind: token, image: "{SITE}/coin"}}
                  fate: {{kind: die, faces: [a, {{art: "{SITE}/pip"}}]}}
                  rules: {{kind: pdf, file: "{SITE}/pdf"}}
                table: {{image: "{SITE}/cloth"}}
            """,
            "templates/framed.yaml": f"""
                format: 1
                layers:
                  frame: {{image: "{SITE}/frame"}}
                  art: {{image: "{{art}}"}}
                  crest: {{image: "{SITE}/{{crest}}"}}
            """,
            "cards/cards.yaml": f"""
                - {{name: Ace, art: "{SITE}/art", crest: lion, site: "{SITE}/home"}}
                - {{name: King, art: "{SITE}/gif", back: "{SITE}/own", art (de): "{SITE}/bild"}}
                - {{name: Old, face: {{sheet: old, cell: 3}}}}
            """,
        }
    )
    web.pages["/gif"] = picture("GIF")
    before = contents(tmp_path)
    assert users(check_links(game, allow_private=True).broken) == {
        "art": ["Ace"],
        "lion": ["Ace"],
        "frame": ["Ace", "King"],
        "back": ["Ace"],
        "own": ["King"],
        "bild": ["King"],
        "faces": ["Old"],
        "gif": ["Old"],
        "coin": ["coin"],
        "pip": ["fate"],
        "pdf": ["rules"],
        "cloth": ["the table"],
    }
    assert contents(tmp_path) == before


def test_a_game_gets_its_usual_check_too(web, write_game, check, tmp_path):
    sheets = f"sheets:\n  old:\n    face_url: {SITE}/faces\n    back_url: {SITE}/good\n"
    cards = f"""
        - {{name: Ace, art: "{SITE}/art"}}
        - {{name: King, art: "{SITE}/good"}}
        - {{name: Spare, copies: 0}}
        - {{name: Old, face: {{sheet: old, cell: 3}}}}
    """
    game = write_game(flat_game(0) | {"game.yaml": GAME + sheets, "cards/cards.yaml": cards})
    web.pages["/good"] = picture()
    before = contents(tmp_path)
    assert check(game, "--links", "--allow-private").stderr.splitlines() == [
        f'cards/cards.yaml:1: Ace: art "{SITE}/art" {GONE}',
        "cards/cards.yaml:3: warning: Spare: copies is 0, so this card is left out",
        f'game.yaml:11: Old: face_url "{SITE}/faces" {GONE}',
        "Checked Tiny: 3 cards in 1 deck, and 3 links. 2 errors and 1 warning.",
    ]
    assert sorted(web.asked) == ["/art", "/faces", "/good"]
    assert contents(tmp_path) == before


def test_published_images_name_the_cards_on_them(web, write_game, tmp_path):
    game = write_game(flat_game(2) | {"game.yaml": GAME.replace("main:", "Main_Deck:")})
    names = sorted(path.name for path in (build_game(game, tmp_path / "out").folder / "images").glob("main*"))
    earlier = HostedImages({"main-1-0123456789abcdef.jpg": f"{SITE}/earlier"})
    (game / HOSTING_LOCK).write_bytes(earlier.with_current({n: f"{SITE}/{n}" for n in names}).as_bytes())
    result = check_links(game, allow_private=True)
    assert len(names) == 2
    assert users(result.broken) == {name: ["Card 0", "Card 1"] for name in names}
    lines = (game / HOSTING_LOCK).read_text("utf-8").splitlines()
    assert [lines[problem.place.line - 1].partition(":")[0] for problem in result.problems] == names
