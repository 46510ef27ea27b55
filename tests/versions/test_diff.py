import json
import re

import pytest
from click.testing import CliRunner

from tts_export import build_game, check_game
from tts_export.cli.diff import command
from tts_export.versions.snapshots import snapshot_game

GAME = """\
format: 1
name: Tiny
card_types:
  card: {fields: {cost: {type: integer, better: lower}, power: {type: stat, better: higher}}}
decks: {main: {cards: all}}
counters: {coins: {start: 3}}
"""
CARDS = """\
- {name: Ant, cost: 1, power: 1}
- {name: Bee, cost: 2, power: 2, text: Stings.}
- {name: Cat, cost: 3, power: 3}
- {name: Dog, id: dog, cost: 4}
"""


@pytest.fixture
def game(write_game):
    root = write_game({"game.yaml": GAME, "cards/a.yaml": CARDS})
    snapshot_game(root, "v1")
    return root


def run(game, *options):
    return CliRunner().invoke(
        command, [str(game), "--since", "v1", *map(str, options)], catch_exceptions=False
    )


def test_patch_notes(game, write_game):
    cards = """
        - {name: Ant, cost: 2, power: inf}
        - {name: Wasp, cost: 1, power: 2, text: Stings.}
        - {name: Hound, id: dog, cost: 5}
        - {name: Eel, cost: 7}
    """
    write_game({"game.yaml": GAME.replace("start: 3", "start: 4"), "cards/a.yaml": cards})
    result = run(game)
    assert result.stdout.split("\n\n")[1:] == [
        "Changed\n  Ant (mixed)\n    Cost: 1 → 2 (nerf)\n    Power: 1 → ∞ (buff)",
        "Renamed\n  Dog → Hound (nerf)\n    Cost: 4 → 5\n  Bee → Wasp (buff)\n    Cost: 2 → 1",
        "Added\n  Eel\n    Type: card\n    Cost: 7\n    Copies: 1",
        "Removed\n  Cat",
        "Rules\n  counters › coins › start: 3 → 4",
        "Sheets to upload again\n  images/main-1-*.jpg\n",
    ]
    assert result.stderr == (
        'warning: Wasp seems to be Bee renamed; to keep its identity in saves, give it "id: bee"\n'
    )
    data = json.loads(run(game, "--json").stdout)
    ids = [[card["id"] for card in data[key]] for key in ("added", "removed", "changed")]
    assert ids == [["wasp", "eel"], ["bee", "cat"], ["ant", "dog"]]


def test_moving_and_reformatting_is_no_change(game, write_game):
    (game / "cards/a.yaml").unlink()
    rows = "name,id,cost,power,text\nDog,dog,4,,\nCat,,3.0,3,\nBee,,2,2,Stings.\nAnt,,1,1,\n"
    write_game(
        {"cards/b.csv": rows, "game.yaml": GAME.replace("{coins: {start: 3}}", "\n  coins:\n    start: '3'")}
    )
    assert run(game).stdout == "Tiny: what has changed\n\nNo changes.\n"


def test_copies_need_no_upload(game, write_game):
    write_game({"cards/a.yaml": CARDS.replace("Ant,", "Ant, copies: 3,")})
    assert run(game).stdout.endswith("Changed\n  Ant\n    Copies: 1 → 3\n")


def test_users_text_stays_text(game, write_game, tmp_path):
    write_game({"cards/a.yaml": CARDS + '- {name: "<i>[a](b) *x* @all"}'})
    notes = run(game, "--markdown", "--html", tmp_path / "a.html").stdout
    assert "- **\\<i\\>\\[a\\](b) \\*x\\* @\u200ball**\n" in notes
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert "<i>" not in page
    assert "<bdi>&lt;i&gt;[a](b) *x* @all</bdi>" in page


def test_check_notices_a_rename_until_the_next_build(game, write_game, tmp_path):
    build_game(game, tmp_path / "out")
    write_game({"cards/a.yaml": CARDS.replace("Bee", "Wasp")})
    assert [str(problem) for problem in check_game(game).problems] == [
        'cards/a.yaml:2: warning: Wasp: this seems to be "bee" renamed; '
        'to keep its identity in saves, give it "id: bee" (a new card needs nothing)'
    ]
    build_game(game, tmp_path / "out")
    write_game({"cards/a.yaml": CARDS.replace("Bee", "Wasp") + "- {name: Beet}"})
    assert check_game(game).problems == ()


def test_better_needs_an_order(game, write_game):
    write_game({"game.yaml": GAME.replace("type: stat", "type: string")})
    result = check_game(game)
    assert [problem.message for problem in result.errors] == [
        "better needs values that have an order; make this field a number, or give it an enum"
    ]


def test_the_page_marks_the_words_that_changed_and_escapes_them(game, write_game, tmp_path):
    write_game({"cards/a.yaml": CARDS.replace("Stings.", "Stings a foe once & dies.")})
    snapshot_game(game, "v1", replace=True)
    write_game({"cards/a.yaml": CARDS.replace("Stings.", "Stings a foe <twice> & dies.")})
    run(game, "--html", tmp_path / "a.html")
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert "<dd>Stings a foe <del>once</del><ins>&lt;twice&gt;</ins> &amp; dies.</dd>" in page
    assert page.count('<img alt="Bee" src="data:image/jpeg;base64,') == 2


def test_markup_is_read_in_every_form_of_the_notes(write_game, tmp_path):
    setup = GAME + "icons: {coin: coins, gone: fire}\nkeywords: {Rush: {color: red, help: 'Pay {coin}.'}}\n"
    game = write_game({"game.yaml": setup, "cards/a.yaml": "- {name: Ant, text: 'Pay {gone}.'}"})
    snapshot_game(game, "v1")
    cards = "- {name: Ant, text: 'Rush. *Gain* {coin}.'}\n- {name: Bee, text: '**Lose** {coin} {odd}'}"
    edited = setup.replace(", gone: fire", "").replace("Pay {coin}", "Take {coin}")
    write_game({"game.yaml": edited, "cards/a.yaml": cards})

    text = run(game, "--html", tmp_path / "notes.html").stdout
    for line in ("Pay (gone). → Rush. Gain (coin).", "Lose (coin) {odd}", "help: Pay (coin). → Take (coin)."):
        assert line in text
    assert "Text: Pay (gone). → **Rush**. *Gain* (coin)." in run(game, "--markdown").stdout
    assert "Text: Pay (gone). → [b]Rush[/b]. [i]Gain[/i] (coin)." in run(game, "--bbcode").stdout
    assert json.loads(run(game, "--json").stdout)["changed"][0]["changes"][0]["new"] == "Rush. *Gain* {coin}."

    page = (tmp_path / "notes.html").read_text(encoding="utf-8")
    assert "{coin}" not in page
    assert "Pay (gone)." in page
    assert (
        '<b class="keyword" style="--keyword:#ff0000" title="Take (coin).">Rush</b>. <i>Gain</i> <span'
        in page
    )
    (icon,) = set(re.findall(r'class="icon (\w+)" role="img" aria-label="coin"', page))
    assert re.search(rf"\.{icon}{{[^}}]*mask:url\(data:image/png", page)
