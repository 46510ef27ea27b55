import io

import pytest
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike

from tests.render.renderer import BLACK, RED, ink, solid, where
from tts_export.render.text import scripts, system_fonts

# 72 pt is an inch, which is 100 pixels here.
BIG = 'a: {text: "{text}", size: 72, valign: top%s}'
SIZE = (197, 197)


def font(characters, color=""):
    """Each character is a block half an em wide and high; in red if `color` names a way to store it."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 500), (500, 500), (500, 0)):
        pen.lineTo(corner)
    pen.closePath()
    block = pen.glyph()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "block", "paint"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "block"))
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "block": block, "paint": block})
    builder.setupHorizontalMetrics(dict.fromkeys([".notdef", "block", "paint"], (600, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupOS2()
    builder.setupPost()
    if color == "sbix":
        strike = Strike(ppem=80)
        strike.glyphs["block"] = Glyph(glyphName="block", graphicType="png ", imageData=solid(RED))
        builder.font["sbix"] = newTable("sbix")
        builder.font["sbix"].strikes = {80: strike}
    elif color:
        paint = {"Format": 10, "Glyph": "paint", "Paint": {"Format": 2, "PaletteIndex": 0, "Alpha": 1}}
        layers = [("paint", 0)] if color == "COLRv0" else paint
        builder.font["COLR"] = buildCOLR({"block": layers}, glyphMap=builder.font.getReverseGlyphMap())
        builder.font["CPAL"] = buildCPAL([[(1, 0, 0, 1)]])
    buffer = io.BytesIO()
    builder.save(buffer)
    return buffer.getvalue()


def size_of(box):
    return box[2] - box[0], box[3] - box[1]


def needs(text, emoji=False):
    if not system_fonts.find(text, "ja", emoji, False):
        pytest.skip(f"no system font has {text}")


@pytest.fixture
def system(tmp_path, monkeypatch):
    folder = tmp_path / "system"
    folder.mkdir()
    monkeypatch.setenv("TTS_EXPORT_FONTS", str(folder))
    return folder


def test_a_game_font_takes_the_place_of_a_role(renderer):
    made = renderer(
        "name: A, text: A", BIG % "", game="fonts: {body: my.ttf}", files={"fonts/My.TTF": font("A")}
    )
    assert size_of(ink(made.face(size=SIZE))) == pytest.approx((50, 50), abs=1)


def test_bold_and_italic_are_imitated(renderer):
    cards = [f'name: N{i}, text: "{text}"' for i, text in enumerate(["A", "**A**", "*A*"])]
    made = renderer(cards, BIG % ", left: 5", game="fonts: {body: my.ttf}", files={"my.ttf": font("A")})
    plain, bold, italic = (size_of(ink(made.face(index, SIZE)))[0] for index in range(3))
    assert plain < bold < italic


def test_fallback_is_the_games_fonts_then_ours_then_the_systems(renderer, system):
    (system / "a.ttf").write_bytes(font("אب竜"))
    (system / "0-broken.ttf").write_bytes(b"")
    cards = [f"name: N{i}, text: {text}" for i, text in enumerate("אب竜")]
    made = renderer(cards, BIG % "", game="fonts: {other: my.ttf}", files={"my.ttf": font("א")})
    is_block = [size_of(ink(made.face(index, SIZE))) == pytest.approx((50, 50), abs=1) for index in range(3)]
    assert is_block == [True, False, True]
    assert made.checked() == []


def test_a_character_that_no_font_has_is_reported(renderer, system):
    assert renderer("name: Imp, text: Zoë Ωж क 竜").checked() == [
        'cards/a.yaml:1: warning: Imp: no font has "竜" (U+7ADC); '
        "add a font that does under fonts in game.yaml"
    ]


@pytest.mark.parametrize("kind", ["COLRv0", "COLRv1", "sbix"])
def test_emoji_are_in_colour_however_the_system_stores_them(renderer, system, kind):
    (system / "a-plain.ttf").write_bytes(font("🔥"))
    (system / "b-color.ttf").write_bytes(font("🔥", kind))
    image = renderer("name: A, text: H🔥", BIG % "").face(size=SIZE)
    emoji = where(image, RED, slack=100)
    assert size_of(emoji) == pytest.approx((50, 50), abs=1)
    assert emoji[3] == pytest.approx(where(image, BLACK)[3], abs=1)


def test_an_emoji_sequence_is_one_glyph(renderer):
    needs("👩", emoji=True)
    made = renderer("name: A, text: 👩‍🚒", BIG % "")
    image = made.face(size=SIZE)
    assert size_of(ink(image))[0] < 140
    assert image.convert("HSV").getchannel("S").getextrema()[1] > 150
    assert made.checked() == []


def test_japanese_breaks_between_characters_but_not_before_a_full_stop(renderer):
    needs("引く")
    made = renderer("name: A, text: カードを引く。次の番へ。", 'a: {text: "{text}", width: 26, size: 12}')
    assert made.lines() == ["カードを引", "く。次の番", "へ。"]


@pytest.mark.parametrize(
    ("text", "language"), [("竜の", "ja"), ("龙王", "zh-Hans"), ("龍說", "zh-Hant"), ("용", "ko"), ("é", "")]
)
def test_the_language_is_guessed_for_its_letter_forms(text, language):
    assert scripts.language(text) == language


def test_missing_and_broken_fonts(renderer):
    game = "fonts:\n  a: fonts/Pirate.ttf\n  b: web.ttf\n"
    made = renderer(
        "name: Imp", game=game, files={"fonts/Pirata.ttf": font("A"), "web.ttf": b"wOF2 and so on"}
    )
    assert made.checked() == [
        'game.yaml:7: a: font "fonts/Pirate.ttf" was not found; did you mean "fonts/Pirata.ttf"?',
        'game.yaml:8: b: font "web.ttf" can\'t be read; use a TrueType (.ttf) or OpenType (.otf) file',
    ]
