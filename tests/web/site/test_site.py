"""The files of a site: what is in them, what is kept out, and which are written again."""

import json
import os
import re
from html.parser import HTMLParser
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner
from PIL import Image

from tests.build.games import FLAT, contents, picture
from tts_export import InputError, snapshot_game
from tts_export.cli.site import command
from tts_export.support.file_names import windows_fault
from tts_export.web.site.api import make_site
from tts_export.web.site.names import author_page, card_page

GAME = """\
format: 1
name: Tiny
icons: {coin: coins}
keywords: {Rush: {help: "It may attack at once, for {coin}."}}
card_types:
  card: {template: flat, fields: {cost: {type: integer, better: lower}, memo: {show: never}}}
decks: {main: {cards: all}}
"""
CARDS = """\
- {name: Ant, cost: 1, memo: unsaid, art: red.png, text: "Rush. Gain {coin}.", author: Ann}
- {name: Bee, cost: 2, art: red.png, reverse: {name: Queen, art: blue.png, text: Rules the hive.}}
"""


@pytest.fixture
def game(write_game):
    art = {f"art/{color}.png": picture(color) for color in ("red", "blue")}
    return write_game({"game.yaml": GAME, "cards/a.yaml": CARDS, "templates/flat.yaml": FLAT, **art})


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.words = [], ""
        self.feed(path.read_text(encoding="utf-8"))
        self.words = " ".join(self.words.split())
        self.meta = {keys.get("property"): keys.get("content") for tag, keys in self.tags if tag == "meta"}

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))
        self.words += " " * (tag in ("dt", "dd", "li")) + "<icon>" * (dict(attrs).get("role") == "img")

    def handle_data(self, data):
        self.words += data


def everything(folder):
    texts = (f"{path.name} {path.read_bytes().decode(errors='replace')}" for path in folder.rglob("*.*"))
    return " ".join(texts).lower()


def test_a_cards_page_has_its_words_keywords_author_faces_and_preview(game, out):
    make_site(game, out, base_url="https://example.com/a")
    ant, bee = Page(out / "cards/ant.html"), Page(out / "cards/bee.html")
    assert "Cost 1 Rush. Gain <icon>. Rush It may attack at once, for <icon>. Author Ann" in ant.words
    assert ant.meta["og:description"] == "Card · Cost 1\nRush. Gain (coin).\n\nBy Ann"
    assert ant.meta["og:url"] == "https://example.com/a/cards/ant.html"
    assert (out / ant.meta["og:image"].removeprefix("https://example.com/a/")).is_file()
    sides = [Image.open(out / "cards" / keys["src"]) for tag, keys in bee.tags if tag == "img"]
    assert [side.getpixel((200, 200)).index(max(side.getpixel((200, 200)))) for side in sides] == [0, 2]
    assert [keys["alt"] for tag, keys in Page(out / "authors/ann.html").tags if tag == "img"] == ["Ant"]
    assert "unsaid" not in everything(out)


@pytest.mark.parametrize(
    ("hosting", "address"),
    [
        ("{}", ""),
        ("{to: ../www, base_url: 'https://example.com/g/'}", "https://example.com/g/site"),
        ("{to: 's3://cards/g'}", "https://cards.s3.amazonaws.com/g/site"),
        ("{to: 'git@github.com:Ann/cards.git'}", "https://ann.github.io/cards/site"),
        ("{to: 'https://github.com/ann/ann.github.io'}", "https://ann.github.io/site"),
    ],
)
def test_its_address_is_where_publish_would_put_it(game, write_game, out, hosting, address):
    write_game({"game.yaml": f"{GAME}hosting: {hosting}\n"})
    assert make_site(game, out).address == address
    assert ("og:image" in Page(out / "index.html").meta) == bool(address)


def test_users_text_stays_text_and_every_link_leads_to_a_file(game, write_game, out):
    odd = '"><script>x</script><style></style>{{7*7}}'
    card = {"name": odd, "text": odd, "flavor": odd, "author": odd, "tags": [odd], "art": "red.png"}
    rules = f"# How\n\n{odd} {{coin}} \\*a\\* [no](javascript:x) [file](game.yaml) ![A map](art/red.png)"
    snapshot_game(game, "v1")
    write_game({"cards/b.yaml": json.dumps([card]), "rules.md": rules})
    write_game({"game.yaml": GAME.replace("Tiny", json.dumps(odd))})
    make_site(game, out)
    for path in out.rglob("*.html"):
        page = Page(path)
        assert odd in page.words
        inline = [keys for tag, keys in page.tags if tag == "script" and "src" not in keys]
        assert inline in ([], [{"type": "application/json", "id": "words"}])
        for link in (keys[key] for _, keys in page.tags for key in ("href", "src", "action") if key in keys):
            assert not link.startswith("/")
            assert (path.parent / urlsplit(link).path).is_file(), link
    rules = Page(out / "rules.html")
    assert "<icon> *a* [no](javascript:x) file" in rules.words
    assert [keys["alt"] for tag, keys in rules.tags if tag == "img"] == ["A map"]


def test_the_rules_link_to_their_own_headings_and_authors_are_in_order(game, write_game, out):
    snapshot_game(game, "v1")
    cards = [{"name": name, "author": name, "art": "red.png"} for name in ("Яна", "Zed", "Émile")]
    write_game({"rules.md": "[Go](#lépée--co)\n\n## L'Épée & Co\n", "cards/b.yaml": json.dumps(cards)})
    make_site(game, out)
    tags = Page(out / "rules.html").tags
    assert ("a", {"href": "#on-lépée--co"}) in tags
    assert ("h2", {"id": "on-lépée--co"}) in tags
    assert re.findall(r"(\w+) 1 card", Page(out / "authors.html").words) == ["Ann", "Émile", "Zed", "Яна"]
    assert "Zed by Zed" in Page(out / "notes.html").words


def test_any_id_or_author_gets_a_file_of_its_own_on_any_disk():
    ids = [
        "a",
        "A",
        "a-b",
        "a_b",
        "a/b",
        "a b",
        "a--b",
        "con",
        "con/x",
        "NUL",
        "..",
        "_x",
        "é",
        "e",
        "猫",
        "?",
    ]
    ids += ["x" * 300, "x" * 301, "a.", "a\ud800"]
    stems = [card_page(each).removeprefix("cards/") for each in ids]
    assert len(set(stems)) == len(ids)
    assert all(re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,63}\.html", stem) for stem in stems)
    assert not any(map(windows_fault, stems))
    assert author_page("Ann  Lee") == author_page("ann lee") != author_page("ann-lee")


@pytest.mark.parametrize("is_inside", [False, True])
def test_only_what_changed_is_drawn_and_written(game, write_game, tmp_path, monkeypatch, is_inside):
    out = (game if is_inside else tmp_path) / "out"
    make_site(game, out)
    write_game({"cards/a.yaml": CARDS.replace("cost: 2", "cost: 3")})
    times = {path: path.stat().st_mtime_ns for path in out.rglob("*.*")}
    done = make_site(game, out)
    assert [re.sub("-[0-9a-f]{16}", "", path) for path in done.written] == [
        "cards.js",
        "cards/bee.html",
        "index.html",
    ]
    assert times[out / "cards/ant.html"] == (out / "cards/ant.html").stat().st_mtime_ns
    assert (done.drawn, len(done.removed)) == (1, 1)
    assert make_site(game, out).written == ()

    lost = min(out.glob("images/*"))
    lost.write_bytes(b"damaged")
    mended = make_site(game, out)
    assert mended.written == (f"images/{lost.name}",)
    write_game({"cards/a.yaml": CARDS.replace("cost: 2", "cost: 3") + "# No change to a card."})
    assert make_site(game, out).drawn == 0
    monkeypatch.setenv("TTS_EXPORT_CACHE", str(tmp_path / "another cache"))
    assert make_site(game, out).written == ()


@pytest.mark.slow
def test_a_page_that_is_kept_is_the_one_that_a_first_run_writes(game, write_game, out):
    setup = GAME.replace("coin: coins", "coin: art/coin.png")
    for number, edit in enumerate(
        [
            {"game.yaml": setup, "art/coin.png": picture("gold")},
            {"art/coin.png": picture("silver")},
            {
                "game.yaml": setup.replace("It may", "It must").replace(
                    "cards: all", "cards: all, label: Heap"
                )
            },
            {"cards/a.yaml": CARDS.replace(", author: Ann", "")},
        ]
    ):
        write_game(edit)
        make_site(game, out)
        assert contents(out) == contents(make_site(game, out.with_name(f"fresh-{number}")).folder)


def test_other_peoples_files_are_neither_replaced_nor_removed(game, write_game, out):
    (out / "cards").mkdir(parents=True)
    for name in ("index.html", "cards/mine.html"):
        (out / name).write_text("Mine", encoding="utf-8")
    with pytest.raises(InputError, match="which it did not write"):
        make_site(game, out)
    assert sorted(path.name for path in out.rglob("*")) == ["cards", "index.html", "mine.html"]
    (out / "index.html").unlink()
    make_site(game, out)
    (out / "cards/bee.html").write_text("Edited", encoding="utf-8")
    write_game({"cards/a.yaml": "- {name: Cat, art: red.png}"})
    (warning,) = make_site(game, out).warnings
    assert "bee.html: " in str(warning)
    assert sorted(path.name for path in out.glob("cards/*")) == ["bee.html", "cat.html", "mine.html"]


def test_changes_are_told_from_snapshot_to_snapshot_in_the_order_taken(game, write_game, out):
    snapshot_game(game, "zero")
    write_game({"cards/a.yaml": CARDS.replace("cost: 1", "cost: 2").replace("Bee", "Wasp")})
    os.utime(snapshot_game(game, "one"), (1e9, 1e9))
    write_game(
        {"cards/a.yaml": CARDS.replace("cost: 1", "cost: 2").replace("Bee", "Wasp").replace("Gain", "Pay")}
    )
    write_game({"snapshots/bad.zip": b"no"})
    (warning,) = make_site(game, out).warnings
    assert str(warning.place) == "snapshots/bad.zip"
    story = Page(out / "cards/ant.html").words.partition("Changes ")[2]
    assert re.match(r"Since one Text Rush\. GainPay <icon>\. one [-\d]{10} Nerf Cost 1 → 2 Built", story)
    assert "Name Bee → Wasp" in Page(out / "cards/wasp.html").words
    assert re.search(
        r"Since one Ant .* Ant Nerf Cost 1 → 2 Wasp Name Bee → Wasp Built", Page(out / "notes.html").words
    )


def test_nothing_that_is_not_approved_today_is_anywhere(game, write_game, out):
    def pack(*cards):
        return {"packs/chat/cards.yaml": json.dumps([{"art": "icon:cat", **card} for card in cards])}

    def fox(text):
        return {"id": "slur-realname", "name": "Fox", "text": text}

    write_game(
        {
            **pack({"name": "Withdrawn", "author": "Troll"}, fox("Deal 1, slur.") | {"author": "Realname"}),
            "packs/chat/pending.yaml": json.dumps(
                [{"name": "Waiting", "author": "Newcomer"}, fox("Resubmitted")]
            ),
            "packs/chat/rejects.csv": "name,reason\nRejected,no\n",
        }
    )
    snapshot_game(game, "v1")
    make_site(game, out)
    assert (out / card_page("chat/withdrawn")).exists()
    pictures = len([*out.glob("images/*")])
    write_game({**pack(fox("Deal 1.")), "game.yaml": GAME + "submissions: {blocked_authors: [Troll]}\n"})
    snapshot_game(game, "v2")
    write_game(pack(fox("Deal 2.")))
    make_site(game, out)
    unwanted = ("withdrawn", "troll", "slur", "realname", "waiting", "newcomer", "resubmitted", "rejected")
    assert [word for word in unwanted if word in everything(out)] == []
    assert len([*out.glob("images/*")]) <= pictures
    notes = Page(out / "notes.html").words
    assert "Fox Text Deal 1. → Deal 2." in notes
    assert "Fox Text Changed Removed 1 card of a pack" in notes


def test_sideways_cards_and_cells_of_existing_sheets_are_upright(game, write_game, out):
    sheets = "sheets:\n" + "".join(
        f"  {name}: {{face_url: {name}.png, back_url: art/red.png, columns: 2, rows: 2, sideways: true}}\n"
        for name in ("here", "gone")
    )
    cards = "".join(f"- {{name: {name}, face: {{sheet: {name}, cell: 1}}}}\n" for name in ("here", "gone"))
    files = {"game.yaml": GAME + sheets, "cards/b.yaml": cards, "here.png": picture("green", (126, 176))}
    write_game(files | {"templates/flat.yaml": FLAT.replace("poker", "landscape")})
    assert "gone.png" in str(make_site(game, out).warnings)
    assert all(image.width > image.height for image in map(Image.open, out.glob("images/*")))
    assert [
        len(re.findall("<img", (out / f"cards/{name}.html").read_text("utf-8"))) for name in ("here", "gone")
    ] == [1, 0]


def test_the_command_reports_and_an_error_leaves_the_site_as_it_was(game, write_game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = json.loads(CliRunner().invoke(command, [str(game), "--json"]).stdout)
    assert (done["index"], done["cards"]) == (str(tmp_path / "output/tiny/site/index.html"), 2)
    before = everything(tmp_path / "output")
    write_game({"cards/a.yaml": "- {name: Cat, art: missing.png}"})
    failed = CliRunner().invoke(command, [str(game)])
    assert (failed.exit_code, "missing.png" in failed.stderr) == (1, True)
    assert everything(tmp_path / "output") == before
    assert "the game's own folder" in CliRunner().invoke(command, [str(game), "-o", str(game)]).stderr
