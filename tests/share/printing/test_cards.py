"""Which cards are printed, and how many of each."""

import io
import shutil
import subprocess

import pytest
from PIL import Image

from tests.build.games import color_of, edit
from tests.build.games import picture as flat_picture
from tests.share.printing.paper import banded_game, card, faces, pages, pairs, tint
from tests.support.net.server import serving
from tts_export import snapshot_game
from tts_export.share.printing.api import print_game
from tts_export.support.problems import InputError

TWO_DECKS = "{own: {cards: [card-0], per: player, back: navy}, market: {cards: all, back: navy}}"


@pytest.fixture
def fronts(tmp_path):
    def printed(game, **options):
        path = print_game(game, tmp_path / "out", **options).path
        found = pages(path)[:: 2 if options.get("backs", True) else 1] if path else []
        return [face for page in found for face in faces(page)]

    return printed


def test_a_card_is_printed_for_each_deck_and_each_player(write_game, fronts):
    game = write_game(banded_game(card(0, "copies: 2") + card(1) + card(2, "copies: 0"), TWO_DECKS))
    assert fronts(game) == [0] * 8 + [1]
    assert fronts(game, players=1) == [0] * 4 + [1]
    assert fronts(game, decks=["market"]) == [0, 0, 1]


def test_packs_are_printed_with_their_own_backs_unless_told(write_game, fronts, tmp_path):
    pack = {
        "packs/fans/pack.yaml": "format: 1\n",
        "packs/fans/cards.yaml": card(1, "type: card, back: b.png"),
        "packs/fans/art/b.png": flat_picture(color_of(7)),
    }
    game = write_game(banded_game(card(0)) | pack)
    assert pairs(print_game(game, tmp_path / "out").path) == [(0, "navy"), (1, 7)]
    assert fronts(game, packs=["fans"]) == [1]
    assert fronts(game, packs=[]) == [0]


def test_a_reverse_that_cannot_be_the_back_is_a_card_of_its_own(write_game, fronts, tmp_path):
    game = write_game(banded_game(card(0, f"reverse: {{type: other, tint: {tint(1)}}}")))
    assert fronts(game, backs=False) == [0, 1]
    result = print_game(game, tmp_path / "out")
    assert pairs(result.path) == [(0, "navy"), (1, "navy")]
    assert "its faces are 63 x 88 mm and 44 x 63 mm, so each is printed" in result.warnings[0].message


def sheet(first):
    image, buffer = Image.new("RGB", (126, 176)), io.BytesIO()
    for cell in range(4):
        image.paste(Image.new("RGB", (63, 88), color_of(first + cell)), (cell % 2 * 63, cell // 2 * 88))
    image.save(buffer, "PNG")
    return buffer.getvalue()


def on_sheets(url):
    grid = f'face_url: "{url}/faces", columns: 2, rows: 2'
    sheets = f'sheets:\n  a: {{{grid}, back_url: "{url}/back"}}\n'
    sheets += f'  b: {{{grid}, back_url: "{url}/backs", unique_back: true}}'
    return banded_game(
        "- {name: A, face: {sheet: a, cell: 1}}\n- {name: B, face: {sheet: b, cell: 2}}\n", more=sheets
    )


def test_cards_are_cut_from_existing_sheets(write_game, tmp_path):
    with serving() as web:
        web.pages |= {"/faces": sheet(0), "/backs": sheet(10), "/back": flat_picture("navy")}
        game = write_game(on_sheets(web.url))
        assert pairs(print_game(game, tmp_path / "out", bleed=True).path) == [(1, "navy"), (2, 12)]
        snapshot_game(game, "v1")
        edit(game / "cards/cards.yaml", "cell: 1", "cell: 2")
        assert pairs(print_game(game, tmp_path / "out", since="v1").path) == [(2, "navy")]


def test_a_sheet_that_is_gone_is_one_error_or_in_a_draft_a_placeholder(write_game, tmp_path):
    with serving() as web:
        game = write_game(on_sheets(web.url))
        with pytest.raises(InputError) as caught:
            print_game(game, tmp_path / "out", backs=False)
        (problem,) = caught.value.problems
        assert str(problem).startswith(f'cards/cards.yaml:1: A: sheet "{web.url}/faces" ')
        assert not (tmp_path / "out").exists()
        draft = print_game(game, tmp_path / "out", draft=True)
    assert (draft.copies, len(draft.warnings)) == (2, 3)


def test_since_prints_only_what_the_old_cards_cannot_stand_for(write_game, fronts):
    game = write_game(banded_game(card(0) + card(1, "copies: 2") + card(2) + card(3, "copies: 3") + card(4)))
    snapshot_game(game, "v1")
    assert fronts(game, since="v1") == []
    changed = card(1, "copies: 2").replace(tint(1), tint(11))
    write_game(banded_game(card(0, "note: unseen") + changed + card(2, "copies: 3") + card(3) + card(5)))
    assert fronts(game, since="v1") == [11, 11, 2, 2, 5]


def test_since_sees_a_new_template_and_a_new_back(write_game, fronts):
    game = write_game(banded_game(card(0) + card(1, "type: other")))
    snapshot_game(game, "v1")
    edit(game / "templates/other.yaml", "20%", "25%")
    assert fronts(game, since="v1") == [1]
    edit(game / "templates/navy.yaml", "navy", "teal")
    assert fronts(game, since="v1") == [0, 1]
    assert fronts(game, since="v1", backs=False) == [1]


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_since_sees_a_comma_in_a_git_revision(write_game, tmp_path):
    files = {
        "game.yaml": "format: 1\nname: Tiny\ncard_types: {card: {}}\ndecks: {main: {cards: all}}\n",
        "cards/cards.yaml": "- {name: A, text: Draw one. Go}\n- {name: B, text: Draw.}\n",
    }
    game = write_game(files)
    for words in ("init -q", "add .", "-c user.name=T -c user.email=t@example.com commit -qm First"):
        subprocess.run(["git", *words.split()], cwd=game, check=True)
    edit(game / "cards/cards.yaml", "Draw one. Go", '"Draw one, Go"')
    result = print_game(game, tmp_path / "out", since="HEAD")
    assert (result.copies, result.path.name) == (1, "tiny-changes.pdf")


def test_since_adds_the_set_for_a_new_player(write_game, fronts):
    game = write_game(banded_game(card(0) + card(1), TWO_DECKS))
    snapshot_game(game, "v1")
    edit(game / "game.yaml", "players: 3", "players: 4")
    assert fronts(game, since="v1") == [0]
