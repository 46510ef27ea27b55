import pytest
from PIL import Image, ImageStat

from tests.render.renderer import BLACK, BLUE, RED, WHITE, ink, solid, where
from tts_export.render.formats import POINT
from tts_export.render.text import block, scripts

BOX = 'body: {text: "{text}", inset: 5, size: 12, min_size: 6%s}'
PLAIN = BOX % ""
SENTENCE = "Draw two cards, then discard one of them at random."


def card(text):
    return f'name: Imp, text: "{text}"'


def left_to_right(made):
    (mark,) = made.texts()
    return [
        chunk.text for line in mark.block.lines for _, chunk in block.place(line, mark.box.width, "start")
    ]


def darkness(image):
    return 255 - ImageStat.Stat(image.convert("L")).mean[0]


def test_text_wraps_at_full_size_while_it_fits(renderer):
    made = renderer(card(SENTENCE), PLAIN)
    assert made.lines() == ["Draw two cards,", "then discard one of", "them at random."]
    assert made.texts()[0].block.size == pytest.approx(12 * POINT)


@pytest.mark.parametrize("text", [" ".join([SENTENCE] * 5), "Donaudampfschifffahrtskapitän"])
def test_text_shrinks_to_fit_either_axis(renderer, text):
    made = renderer(card(text), PLAIN)
    assert 6 * POINT < made.texts()[0].block.size < 12 * POINT
    assert " ".join(made.lines()) == text
    left, top, right, bottom = ink(made.face())
    assert min(left, top) >= 19
    assert max(right, bottom) <= 181
    assert made.checked() == []


def test_a_word_too_long_for_any_size_breaks_inside(renderer):
    made = renderer(card("ha" * 40), PLAIN)
    assert len(made.lines()) > 1
    assert "".join(made.lines()) == "ha" * 40
    assert made.checked() == []


def test_text_that_cannot_fit_is_reported_and_ends_in_an_ellipsis(renderer):
    made = renderer(card(" ".join([SENTENCE] * 30)), PLAIN)
    assert made.checked() == [
        "cards/a.yaml:1: warning: Imp: text doesn't fit, even at 6 pt; "
        'shorten it, or give layer "body" more room'
    ]
    assert made.lines()[-1].endswith("…")
    assert max(ink(made.face())[2:]) <= 181
    assert len(made.messages()) == 1


def test_text_lies_in_the_same_place_at_every_resolution(renderer):
    made = renderer(card(" ".join([SENTENCE] * 4)), PLAIN)
    small, large = ink(made.face(size=(200, 200))), ink(made.face(size=(1000, 1000)))
    assert small == pytest.approx([edge / 5 for edge in large], abs=1.5)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("align: left, valign: top", (30, 30)),
        ("align: center", (100, 100)),
        ("align: right, valign: bottom", (170, 170)),
    ],
)
def test_alignment(renderer, keys, expected):
    left, top, right, bottom = ink(renderer(card("HH"), BOX % f", {keys}").face())
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx(expected, abs=2)


def test_justified_lines_reach_both_sides(renderer):
    text = card("Draw one card unquestionably")
    assert ink(renderer(text, PLAIN).face())[2] < 150
    assert ink(renderer(text, BOX % ", align: justify").face())[2] == pytest.approx(180, abs=2)


def test_centred_text_does_not_end_in_a_stub(renderer):
    text = card("Draw a card, then stop.")
    assert renderer(text, PLAIN).lines() == ["Draw a card, then", "stop."]
    assert renderer(text, BOX % ", align: center").lines() == ["Draw a card,", "then stop."]


def test_line_breaks_and_control_characters(renderer):
    made = renderer(card(r"One\ttwo\x07\nThree\n\nFour"), PLAIN)
    assert made.lines() == ["One two", "Three", "Four"]
    first, second, third = (line.baseline for line in made.texts()[0].block.lines)
    assert third - second > second - first


def test_bold_is_darker_and_italic_leans(renderer):
    made = renderer([f'name: N{i}, text: "{text}"' for i, text in enumerate(["l", "**l**", "*l*"])], PLAIN)
    plain, bold, italic = (made.face(index, (800, 800)) for index in range(3))
    assert darkness(bold) > 1.4 * darkness(plain)

    def lean(image):
        _, top, _, bottom = ink(image)
        return (
            ink(image.crop((0, top + 4, 800, top + 5)))[0]
            - ink(image.crop((0, bottom - 15, 800, bottom - 14)))[0]
        )

    assert lean(plain) == 0
    assert lean(italic) > 2


def test_only_the_keyword_takes_its_colour(renderer):
    made = renderer(card("Has Flying"), PLAIN, game="keywords: {Flying: {color: red}}")
    image = made.face(size=(400, 400))
    assert where(image, BLACK)[2] < where(image, RED)[0]


def test_an_outline_surrounds_the_letters(renderer):
    image = renderer(card("H"), BOX % ", color: red, outline: blue, outline_width: 0.5").face(size=(500, 500))
    left, top, right, bottom = where(image, RED)
    assert where(image, BLUE) == pytest.approx((left - 5, top - 5, right + 5, bottom + 5), abs=1.5)


@pytest.mark.parametrize("side", [200, 1000])
def test_an_icon_is_centred_on_the_capitals_beside_it(renderer, side):
    made = renderer(card("H{dot}H"), PLAIN, game="icons: {dot: dot.png}", files={"dot.png": solid(RED)})
    image = made.face(size=(side, side))
    icon, letters = where(image, RED), where(image, BLACK, slack=110)
    assert letters[0] < icon[0] < icon[2] < letters[2]
    assert icon[1] + icon[3] == pytest.approx(letters[1] + letters[3], abs=2)


def test_a_number_stays_with_its_icon(renderer):
    assert renderer(card("Draw two cards, pay 2 {coin}."), PLAIN).lines() == [
        "Draw two cards, pay",
        "2 \ufffc.",
    ]


def test_unknown_icons_and_unclosed_bold_print_as_typed(renderer):
    made = renderer(
        'name: Imp, text: "{fier} **x", rule: "**y"',
        'a: {text: "{text} {rule}"}',
        fields="rule: {type: string}",
        game="icons: {fire: fire}",
    )
    assert made.lines() == ["{fier} **x **y"]
    assert sorted(made.checked()) == [
        "cards/a.yaml:1: warning: Imp: rule has a ** with no partner, so it prints as typed; "
        "write bold as **this**",
        "cards/a.yaml:1: warning: Imp: text has a ** with no partner, so it prints as typed; "
        "write bold as **this**",
        'cards/a.yaml:1: warning: Imp: unknown icon "fier"; did you mean "fire"?',
    ]


def test_a_name_is_never_markup_and_text_is_never_a_template(renderer):
    made = renderer('name: "*A* {fire}", text: "{name}"', 'a: {text: "{name}|{text}"}')
    assert made.lines() == ["*A* {fire}|{name}"]


def test_hebrew_runs_from_the_right_around_latin_and_numbers(renderer):
    made = renderer(card("אב 12 ab cd גד"), PLAIN)
    assert left_to_right(made) == ["גד", "ab", "cd", "12", "אב"]
    assert ink(made.face())[2] == pytest.approx(180, abs=2)
    assert made.checked() == []


def test_direction_marks_and_joiners_are_taken_in_stride(renderer):
    made = renderer(card("\u2067می\u200cخواهم\u2069 ok"), PLAIN)
    assert left_to_right(made)[0] == "ok"
    assert made.checked() == []


def test_arabic_letters_join(renderer):
    image = renderer(card("ببب"), PLAIN).face(size=(600, 600))
    left, top, right, bottom = ink(image)
    assert all(ink(image.crop((x, top, x + 1, bottom))) for x in range(left, right))


def test_a_label_fits_its_box_on_any_image(renderer):
    painter = renderer("name: Imp").painter
    image = Image.new("RGBA", (200, 200))
    painter.label(image, "The discard pile of the first player", (20, 80, 160, 40), "white")
    left, top, right, bottom = image.getbbox()
    assert 20 <= left < right <= 180
    assert 80 <= top < bottom <= 120
    assert {color[:3] for _, color in image.getcolors() if color[3]} == {WHITE}
    turned = Image.new("RGB", (200, 200), WHITE)
    painter.label(turned, "The discard pile of the first player", (20, 80, 160, 40), "black", rotate=90)
    assert ink(turned) == pytest.approx((200 - bottom, left, 200 - top, right), abs=1)


def test_a_soft_hyphen_shows_only_where_a_line_breaks(renderer):
    made = renderer(card("Der Donau\xaddampf\xadschiff\xadfahrts\xadkapitän"), PLAIN)
    assert [line.replace("\xad", "") for line in made.lines()] == ["Der Donaudampf-", "schifffahrtskapitän"]
    typed = renderer(card("Der Donaudampf-"), BOX % ", valign: top")
    assert made.texts()[0].block.lines[0].width == pytest.approx(typed.texts()[0].block.width, abs=0.3)


def test_korean_breaks_between_words():
    assert scripts.breaks("카드를 2장 뽑습니다.") == [4, 7, 12]
