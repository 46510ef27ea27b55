"""What a build puts on the table."""

import json
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from tests.build.games import (
    FLAT,
    GAME,
    cards_in,
    color_of,
    contents,
    flat_game,
    near,
    opened,
    picture,
    piles,
    sheet_of,
    shown,
)
from tts_export import build_game, check_game

VARIED = {
    "game.yaml": """
        format: 1
        name: Varied
        players: 2
        table: {mats: false}
        card_types:
          card: {template: flat}
        sheets:
          old: {face_url: "https://example.com/f", back_url: "https://example.com/b", columns: 4, rows: 2,
                unique_back: true, back_is_hidden: false, sideways: true}
        decks:
          main: {cards: [twin, odd, both, kept], back: back.png}
          con: {cards: [both], back: art/5.png, face: up}
          starter: {cards: [both, odd], per: player, back: back.png}
    """,
    "cards/cards.yaml": """
        - {name: Twin, art: art/0.png, copies: 2, reverse: {name: Other Twin, art: art/1.png}}
        - {name: Odd, art: art/2.png, back: art/4.png}
        - {name: Both, art: art/3.png}
        - {name: Kept, face: {sheet: old, cell: 5}}
    """,
}


@pytest.mark.parametrize(("count", "sheets"), [(1, 1), (2, 1), (3, 1), (71, 2)])
def test_every_card_shows_its_own_picture(write_game, out, count, sheets):
    result = build_game(write_game(flat_game(count)), out)
    cards = cards_in(result.save)
    assert [card["Nickname"] for card in cards] == [f"Card {number}" for number in range(count)]
    assert all(near(shown(card), color_of(number)) for number, card in enumerate(cards))
    assert near(shown(cards[-1], "BackURL"), (0, 0, 128))
    assert (len(result.sheets), result.warnings) == (sheets, ())
    for path in (result.save, *result.objects):
        (pile,) = piles(path)
        assert pile["Name"] == ("Card" if count == 1 else "Deck")
        assert pile.get("DeckIDs", [100]) == [card["CardID"] for card in cards]


def test_backs_states_shared_cards_and_existing_sheets(write_game, out):
    result = build_game(write_game(flat_game(6) | VARIED), out)
    main, single, white, red = piles(result.save)
    twin, second_twin, odd, both, kept = main["ContainedObjects"]

    other = twin["States"]["2"]
    assert (other["Nickname"], other["Memo"]) == ("Other Twin", twin["Memo"])
    assert near(shown(twin), color_of(0))
    assert near(shown(other), color_of(1))
    assert second_twin["CardID"] == twin["CardID"]

    assert near(shown(odd, "BackURL"), color_of(4))
    assert near(shown(both, "BackURL"), (0, 0, 128))
    assert near(shown(single, "BackURL"), color_of(5))
    assert near(shown(single), color_of(3))
    assert (main["Transform"]["rotZ"], single["Transform"]["rotZ"]) == (180, 0)

    assert (kept["CardID"] % 100, kept["SidewaysCard"]) == (5, True)
    assert sheet_of(kept) == {
        "FaceURL": "https://example.com/f",
        "BackURL": "https://example.com/b",
        "NumWidth": 4,
        "NumHeight": 2,
        "BackIsHidden": False,
        "UniqueBack": True,
        "Type": 0,
    }

    assert white["DeckIDs"] == red["DeckIDs"]
    assert white["Transform"]["posZ"] < 0 < red["Transform"]["posZ"]
    memos = [card["Memo"].removeprefix("tts-export:1:varied:") for card in cards_in(result.save)]
    assert " ".join(memos) == "twin~1 twin~2 odd~1 both~1 kept~1 both~2 odd~2 both~3 odd~3 both~4"
    assert [len(cards_in(path)) for path in result.objects] == [5, 1, 2]
    assert "con.json" not in [path.name for path in result.objects]
    for path in (result.save, *result.objects):
        with Image.open(path.with_suffix(".png")) as thumbnail:
            assert (thumbnail.size, thumbnail.mode) == ((256, 256), "RGBA")


@pytest.mark.parametrize(
    ("size", "shape", "sideways", "millimetres"),
    [
        ("mini", 0, False, (44, 63)),
        ("landscape", 0, True, (63, 88)),
        ("hex", 2, False, (82, 71)),
        ("round", 4, False, (70, 70)),
    ],
)
def test_a_card_has_its_shape_and_its_real_size(write_game, out, size, shape, sideways, millimetres):
    game = write_game(flat_game(1) | {"templates/flat.yaml": FLAT.replace("poker", size)})
    (card,) = piles(build_game(game, out).save)
    width, height = millimetres
    assert (sheet_of(card)["Type"], card["SidewaysCard"]) == (shape, sideways)
    assert [card["Transform"][f"scale{axis}"] for axis in "XYZ"] == pytest.approx(
        [height / 88, 1, height / 88], 1e-3
    )
    with opened(sheet_of(card)["FaceURL"]) as image:
        assert image.width / image.height == pytest.approx(width / height, 0.01)


def test_a_deck_of_mixed_sizes_is_warned_of(write_game):
    files = {
        "game.yaml": GAME.replace("decks:", "  small: {template: small}\ndecks:"),
        "templates/small.yaml": FLAT.replace("poker", "mini"),
        "cards/cards.yaml": "- {name: Big, type: card}\n- {name: Wee, type: small}",
    }
    assert [str(problem) for problem in check_game(write_game(flat_game(1) | files)).problems] == [
        "game.yaml:9: warning: main: this deck mixes sizes (Big is 63 x 88 mm, Wee is 44 x 63 mm), "
        "but TTS shows a pile in one; give each size a deck"
    ]


MIXED = "game.yaml:5: warning: discard: the rules can bring different shapes here"
SHAPED = """
    format: 1
    name: Shaped
    card_types: {card: {}, disc: {template: round}}
    decks: {main: {cards: {type: card}}, discs: {cards: {type: disc}}}
    zones: {discard: {}}
    setup: [{deal: {from: main}}, {deal: {from: discs}}]
    turn:
      - phase: Play
        actions: {play: {to: discard}}
"""


@pytest.mark.parametrize(
    ("old", "new", "warning"),
    [
        ("", "", MIXED),
        ("{to: discard}", "{to: discard, when: card.type == 'disc'}", None),
        ("play: {to: discard}", "a: {target: hand, steps: [{move: {cards: target, to: discard}}]}", MIXED),
        ("play: {to: discard}", "a: {do: activate, from: hand, steps: [{discard: card}]}", MIXED),
        ("play: {to: discard}", "a: {steps: [{for_each: {in: hand, steps: [{discard: card}]}}]}", MIXED),
        ("{to: discard}", "{to: discard, only: card.type == 'disc'}", None),
        ("{cards: {type: card}}", "{cards: all}", "game.yaml:4: warning: main: this deck mixes shapes"),
    ],
)
def test_shapes_that_would_share_a_pile_are_warned_of(write_game, old, new, warning):
    cards = "- {name: Flat, type: card}\n- {name: Coin, type: disc}"
    problems = check_game(write_game({"game.yaml": SHAPED.replace(old, new), "cards/c.yaml": cards})).problems
    rest = " (Flat is rounded, Coin is round), but TTS never joins those in one pile"
    assert [str(problem).partition(";")[0] for problem in problems] == ([warning + rest] if warning else [])


def test_tooltips_and_the_notebook_keep_users_text_as_text(write_game, out):
    files = {
        "game.yaml": """
            format: 1
            name: Words
            description: A *short* game [beta].
            players: {min: 2, max: 3}
            table: {mats: false}
            keywords: {Flying: {color: blue}}
            icons: {fire: art/0.png}
            card_types:
              beast:
                template: flat
                fields: {cost: {type: integer}, rare: {type: boolean}, unset: {type: string}}
            decks:
              main: {cards: all}
        """,
        "cards/cards.yaml": """
            - name: "[b]Loud"
              art: art/0.png
              cost: 0
              rare: no
              tags: [big]
              text: "Flying. **Pay** {fire}: deal [10]."
              flavor: It roars.
              author: "[ff0000]Red"
        """,
        "rules.md": "# Aim\nWin **all** the\ncards.\n\n- See [the map](https://example.com)\n- Roll [2]\n",
    }
    result = build_game(write_game(flat_game(1) | files), out)
    (card,) = piles(result.save)
    assert card["Nickname"] == "[ b ]Loud"
    assert card["Description"] == (
        "[i]Beast, big[/i]\nCost: 0\nRare: no\n\n[b]Flying[/b]. [b]Pay[/b] (fire): deal [ 10 ].\n\n"
        "[i]It roars.[/i]\n\nBy [ ff0000 ]Red"
    )
    tabs = {tab["title"]: tab["body"] for tab in json.loads(result.save.read_bytes())["TabStates"].values()}
    assert tabs["Rules"] == (
        "[b]Words[/b]\nFor 2 to 3 players.\n\nA [i]short[/i] game [ beta ].\n\n"
        "[b]Aim[/b]\nWin [b]all[/b] the cards.\n\n• See the map (https://example.com)\n• Roll [ 2 ]"
    )
    assert tabs["Credits"].startswith("[b]Cards by[/b]\n[ ff0000 ]Red (1)\n\nIcons: Font Awesome")


def test_the_same_game_gives_the_same_bytes_anywhere(write_game, tmp_path):
    game = write_game(flat_game(6) | VARIED)
    copy = shutil.copytree(game, tmp_path / "élan vital")
    first = build_game(game, tmp_path / "one", base_url="https://example.com/my game/")
    command = [sys.executable, "-m", "tts_export", "build", copy, "-o", tmp_path / "two"]
    subprocess.run([*command, "--base-url", "https://example.com/my%20game"], check=True, capture_output=True)
    assert contents(tmp_path / "one") == contents(tmp_path / "two")
    assert contents(game) == contents(copy)
    url = sheet_of(cards_in(first.save)[0])["FaceURL"]
    assert url == f"https://example.com/my%20game/images/{first.sheets[0].name}"


def test_the_table_picture_shows_the_top_card_of_a_hosted_build(write_game, out):
    files = {"game.yaml": GAME.replace("back: back.png", "face: up"), "art/1.png": picture("#ff00ff")}
    result = build_game(write_game(flat_game(2) | files), out, base_url="https://example.com")
    with Image.open(result.table_picture) as table:
        assert sum(count for count, color in table.getcolors(2**24) if near(color, (255, 0, 255))) > 2000


@pytest.mark.parametrize("example", ["night-market", None])
def test_the_independent_checker_finds_no_problem(shared, write_game, tmp_path, example):
    source = shared / "examples" / example if example else write_game(flat_game(6) | VARIED)
    result = build_game(shutil.copytree(source, tmp_path / "copy"), tmp_path / "a 100% café")
    saves = [result.save, *result.objects]
    checked = subprocess.run(
        [sys.executable, shared / "tools/check_save.py", *saves], capture_output=True, text=True
    )
    assert checked.stdout == f"{len(saves)} saves, 0 problems\n"
