"""The PDF, measured."""

import pytest
from pytest import approx  # noqa: PT013

from tests.build.games import picture as flat_picture
from tests.share.printing.paper import banded_game, card, faces, number_of, pages, pairs, tint, white_edges
from tts_export.share.printing.api import print_game
from tts_export.support import processes
from tts_export.support.problems import InputError


@pytest.fixture
def printed(write_game, tmp_path):
    return lambda files, **options: print_game(write_game(files), tmp_path / "out", **options)


def double(number):
    return card(number, f"reverse: {{tint: {tint(number + 20)}}}")


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_nine_poker_cards_fit_at_true_size_within_a_printers_reach(printed, paper, size):
    result = printed(banded_game(card(0, "copies: 10")), paper=paper)
    found = pages(result.path)
    assert [len(page.pictures) for page in found] == [9, 9, 1, 1]
    assert (result.cards, result.copies, result.pages, result.images) == (1, 10, 4, 2)
    assert "tiny, sheet 2 of 2, 63 x 88 mm. Print at actual size." in found[2].text
    for page in found:
        assert (page.width, page.height) == approx(size, abs=0.01)
        for x, y, width, height, pixels in page.pictures:
            assert (width, height) == approx((63, 88), abs=0.01)
            assert pixels == (744, 1039)
            assert min(x, y, page.width - x - width, page.height - y - height) > 6.35


@pytest.mark.parametrize("size", ["poker", "landscape", "mini"])
@pytest.mark.parametrize("bleed", [False, True])
def test_each_back_lies_behind_its_front_with_their_tops_together(printed, size, bleed):
    result = printed(banded_game(double(0) + double(1) + card(2) + double(3), size=size), bleed=bleed)
    assert pairs(result.path) == [(0, 20), (1, 21), (2, "navy"), (3, 23)]
    front, back = pages(result.path)
    for face, behind in zip(front.pictures, back.pictures, strict=True):
        assert (back.width - behind.x - behind.width, *behind[1:4]) == approx(face[:4], abs=0.01)
        assert len(white_edges(front.at, face)) == 1
        assert white_edges(back.through, face) == white_edges(front.at, face)


def test_wide_finished_pictures_have_their_tops_together_too(printed):
    wide = '<svg viewBox="0 0 88 63"><path d="M0 0H88V63H0Z" fill="navy"/>'
    wide += '<path d="M0 0H88V12H0Z" fill="#fff"/></svg>'
    cards = "- {name: A, image: w.svg, back: w.svg}\n- {name: B, image: w.svg, reverse: {image: w.svg}}\n"
    front, back = pages(printed(banded_game(cards) | {"w.svg": wide}).path)
    assert [white_edges(look, face) for look in (front.at, back.through) for face in front.pictures] == [
        ["left"]
    ] * 4


@pytest.mark.parametrize("bleed", [0, 3])
def test_crop_marks_point_at_every_cut_and_stay_off_the_cards(printed, bleed):
    front, back = pages(printed(banded_game(card(0, "copies: 8")), bleed=bool(bleed)).path)
    for page in (front, back):
        assert "tiny, sheet 1 of 1" in page.text
        first = min(each.y for each in page.pictures), min(each.x for each in page.pictures)
        above = [line.middle[0] for line in page.lines if line.middle[1] < first[0] - 1]
        beside = [line.middle[1] for line in page.lines if line.middle[0] < first[1] - 1]
        for x, y, width, height, _ in page.pictures:
            assert sorted((width, height)) == approx([63 + 2 * bleed, 88 + 2 * bleed], abs=0.01)
            for marks, start, length in ((above, x, width), (beside, y, height)):
                for cut in (start + bleed, start + length - bleed):
                    assert min(abs(mark - cut) for mark in marks) < 0.02
            for across, down in (line.middle for line in page.lines):
                inside = min(across - x, x + width - across, down - y, y + height - down)
                assert inside < bleed + 0.02


def test_bleed_is_the_templates_own_and_a_finished_face_is_extended(printed):
    files = banded_game(
        card(0, f"reverse: {{type: other, tint: {tint(1)}}}") + "- {name: B, image: b.png}\n", other="poker"
    )
    files |= {
        "b.png": flat_picture("navy"),
        "templates/banded.yaml": files["templates/banded.yaml"] + "bleed: 5\n",
    }
    front, back = pages(printed(files, bleed=True).path)
    assert {each.pixels for each in front.pictures + back.pictures} == {(862, 1157)}
    corners = [(each.x + 1, each.y + each.height - 1) for each in front.pictures]
    assert [number_of(front.at(*corner)) for corner in corners] == [0, "navy"]
    assert number_of(back.through(*corners[0])) == 1


def test_an_offset_moves_only_the_backs(printed):
    plain = pages(printed(banded_game(card(0))).path)
    moved = pages(printed(banded_game(card(0)), offset=(1.5, -0.5)).path)
    assert moved[0].pictures == plain[0].pictures
    x, y = plain[1].pictures[0].middle
    assert moved[1].pictures[0].middle == approx((x + 1.5, y - 0.5), abs=0.01)


def test_each_size_has_its_own_sheets(printed):
    found = pages(printed(banded_game(card(0) + card(1, "type: other") + card(2)), backs=False).path)
    assert [faces(page) for page in found] == [[0, 2], [1]]
    assert sorted(found[1].pictures[0][2:4]) == approx([44, 63], abs=0.01)


@pytest.mark.parametrize(("shape", "size"), [("hex", (82, 71)), ("round", (70, 70))])
def test_hex_and_round_cards_get_a_line_to_cut_along(printed, shape, size):
    front, back = pages(printed(banded_game(card(0), size=shape)).path)
    (outline,) = (line for line in front.lines if line.width > 10)
    assert front.pictures[0][2:4] == approx(size, abs=0.01)
    assert outline[:4] == approx(front.pictures[0][:4], abs=0.7)
    assert not [line for line in back.lines if line.width > 10]


def test_a_card_larger_than_the_page_comes_in_parts_at_true_size(printed):
    result = printed(banded_game(double(0), size="[200, 300]"))
    assert [str(each) for each in result.warnings] == [
        "game.yaml:5: warning: card: a card of 200 x 300 mm doesn't fit the paper, "
        "so it is printed in parts to join"
    ]
    found = pages(result.path)
    assert [page.pictures[0][2:4] for page in found] == [approx((300, 200), abs=0.01)] * 4
    assert found[0].pictures[0].x - found[2].pictures[0].x == approx(150, abs=0.01)
    # Each part is 150 mm wide, from 30 mm in, and the card's top is at the right of the second.
    across = (25, 35, 175, 185)
    assert [number_of(found[0].at(x, 150)) for x in across] == ["white", 0, 0, "white"]
    assert [number_of(found[2].at(x, 150)) for x in across] == ["white", 0, "white", "white"]
    assert [number_of(found[3].through(x, 150)) for x in across] == ["white", 20, "white", "white"]


def test_a_size_given_in_pixels_is_refused(printed):
    with pytest.raises(InputError, match="card: 750 x 1050 mm with 0 mm of bleed is too large to print"):
        printed(banded_game(card(0), size="[750, 1050]"))


def test_a_picture_is_embedded_once_and_workers_give_the_same_bytes(printed, monkeypatch):
    files = banded_game(card(0, "copies: 12") + card(0).replace("Card 0", "Twin") + card(1))
    alone = printed(files).path.read_bytes()
    assert alone.count(b"/DCTDecode") == 3
    assert b"/Duplex /DuplexFlipLongEdge" in alone
    assert b"/PrintScaling /None" in alone
    monkeypatch.setattr(processes, "cores", lambda: 2)
    monkeypatch.setattr(processes, "_FEW_CORES", 0)
    monkeypatch.setattr(processes, "_JOBS_PER_PROCESS", 1)

    def do(self, job):
        pytest.fail("A worker should have drawn this.")

    monkeypatch.setattr("tts_export.share.printing.renderer.PrintRenderer.do", do)
    assert printed(files).path.read_bytes() == alone
