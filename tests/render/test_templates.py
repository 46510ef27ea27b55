import pytest

from tests.render.renderer import BLUE, GREEN, RED, SQUARE, WHITE, ink, near, where
from tts_export.render.formats import POINT, Format
from tts_export.render.shapes import OUTLINES

FIELDS = "cost: {type: stat}, rarity: {type: string}, quick: {type: boolean}"


def own(text, **others):
    return {"templates/own.yaml": text, **{f"templates/{name}.yaml": it for name, it in others.items()}}


@pytest.mark.parametrize(
    ("keys", "box"),
    [
        ("inset: 5", (20, 20, 180, 180)),
        ("left: 1cm, top: 10%, width: 1in, height: 72pt", (40, 20, 142, 122)),
        ("right: 5, bottom: 0, width: 10, height: 10", (140, 160, 180, 200)),
        ("width: 10, height: 20", (80, 60, 120, 140)),
        ("width: 10, height: 20, rotate: 90", (60, 80, 140, 120)),
        ("width: 10, height: 10, rotate: 45", (72, 72, 128, 128)),
    ],
)
def test_boxes(renderer, keys, box):
    assert where(renderer("name: A", f"a: {{fill: red, {keys}}}").face(), RED, 130) == pytest.approx(
        box, abs=1
    )


@pytest.mark.parametrize("shape", OUTLINES)
def test_a_stroke_lies_inside_every_shape(renderer, shape):
    image = renderer(
        "name: A", f"a: {{shape: {shape}, inset: 5, fill: red, stroke: blue, stroke_width: 1}}"
    ).face()
    outer, inner = where(image, BLUE), where(image, RED)
    assert image.getpixel((100, 100)) == RED
    assert 20 <= outer[0] <= inner[0] - 3
    assert 20 <= outer[1] <= inner[1] - 3
    assert inner[2] + 3 <= outer[2] <= 180
    assert (image.getpixel((21, 21)) == WHITE) == (shape != "rectangle")


@pytest.mark.parametrize(
    ("direction", "red", "blue"),
    [
        ("down", (99, 0), (99, 199)),
        ("left", (199, 99), (0, 99)),
        ("135", (0, 0), (199, 199)),
        ("radial", (100, 100), (0, 0)),
    ],
)
def test_gradients(renderer, direction, red, blue):
    image = renderer("name: A", f"a: {{fill: [red, blue], gradient: {direction}}}").face()
    assert near(image.getpixel(red), RED)
    assert near(image.getpixel(blue), BLUE)


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("fill: red + 50% blue", (128, 0, 128)),
        ("fill: red / 50%", (255, 127, 127)),
        ("fill: red, opacity: 50%", (255, 127, 127)),
        ("fill: [red, none]", (255, 127, 127)),
        ("fill: on navy + 10% white, stroke: red", WHITE),
        ('fill: "{rarity}"', GREEN),
        ("""svg: '<svg viewBox="0 0 1 1"><circle r="2" fill="{rarity}"/></svg>'""", GREEN),
    ],
)
def test_colours(renderer, keys, expected):
    made = renderer("name: A, rarity: green", f"a: {{{keys}}}", fields=FIELDS)
    assert near(made.face().getpixel((100, 100)), expected)
    assert made.checked() == []


def test_a_value_stays_text_in_an_svg(renderer):
    layer = """a: {svg: '<svg viewBox="0 0 9 9"><desc>{name}</desc></svg>'}"""
    made = renderer("""name: '</desc><rect width="9" height="9"/><desc>'""", layer)
    assert ink(made.face()) is None
    assert made.checked() == []


def test_colours_by_field(renderer):
    text = "colors: {gem: {by: rarity, values: {rare: red, epic: blue}, default: green}}\n"
    text += "layers: {a: {fill: gem}}"
    made = renderer(
        ["name: A, rarity: Rare", "name: B, rarity: epic", "name: C"], fields=FIELDS, files=own(text)
    )
    assert [made.face(index).getpixel((9, 9)) for index in range(3)] == [RED, BLUE, GREEN]


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        *((test, True) for test in ("cost", "not art", "cost < 1", "rarity == 'very rare'", "tags has Fire")),
        *((test, True) for test in ("quick == no", "art and cost or name", "type == unit and cost != 1")),
        *((test, False) for test in ("quick", "cost > 0", "rarity > 0", "tags has fir", "cost and text")),
    ],
)
def test_conditions(renderer, condition, holds):
    card = "name: A, cost: 0, rarity: Very Rare, quick: false, tags: [fire, ice]"
    made = renderer(card, f'a: {{fill: red, if: "{condition}"}}', fields=FIELDS)
    assert made.face().getpixel((9, 9)) == (RED if holds else WHITE)
    never = "templates/own.yaml:4: warning: a: rarity is text, so > never holds; use ==, or make it a number"
    assert made.checked() == ([never] if condition == "rarity > 0" else [])


def test_a_stack_gives_an_absent_layers_room_to_the_rest(renderer):
    layers = """
        all:
          stack: down
          gap: 5
          layers:
            rest: {fill: red}
            words: {text: "{text}", height: auto, min_height: 10, fill: blue}
    """
    made = renderer(["name: A, text: Hi", "name: B", r'name: C, text: "a\nb\nc"'], layers)
    assert [where(made.face(index), RED)[3] for index in range(3)] == [140, 200, 116]


def test_a_row_of_icons(renderer):
    layer = 'a: {icons: square-full, count: "{cost}", top: 0, height: 5, gap: 1, color: red, align: right}'
    made = renderer(
        ["name: A, cost: 3", "name: B, cost: 20", "name: C", "name: D, cost: X"], layer, fields=FIELDS
    )
    assert [ink(made.face(index)) for index in (0, 2)] == [(132, 0, 200, 20), None]
    assert ink(made.face(1))[::2] == (0, 200)
    assert made.checked() == [
        'cards/a.yaml:4: warning: D: cost is "X", but must be a whole number from 0 to 50 '
        "to be shown as icons"
    ]


def test_extending_changes_hides_adds_and_reorders(renderer):
    base = SQUARE + "layers:\n  g: {layers: {a: {fill: red, inset: 5}}}\n  b: {fill: black}\n"
    text = "extends: base\nlayers:\n  a: {fill: blue}\n  b: {hide: true}\n  c: {fill: green, below: a}\n"
    image = renderer("name: A", files=own(text, base=base)).face()
    assert where(image, BLUE) == (20, 20, 180, 180)
    assert image.getpixel((2, 2)) == GREEN


def test_a_games_standard_may_extend_the_bundled_one(renderer):
    made = renderer(
        "name: Imp", files={"templates/standard.yaml": "extends: standard\nlayers: {name: {caps: true}}"}
    )
    assert made.lines("name") == ["IMP"]
    assert made.checked() == []


def test_a_new_size_scales_what_is_inherited_but_not_what_is_added(renderer):
    made = renderer(
        "name: Imp",
        files=own("extends: standard\nsize: mini\nlayers: {x: {text: x, size: 10, align: center}}"),
    )
    assert made.texts("name")[0].block.size == pytest.approx(14.5 * POINT * 44 / 63)
    assert made.texts("x")[0].block.size == pytest.approx(10 * POINT)


@pytest.mark.parametrize(
    ("size", "format"),
    [
        ("tarot", Format(70, 120)),
        ("landscape", Format(63, 88, sideways=True)),
        ("hex", Format(82, 71, 2)),
        ("round", Format(70, 70, 4)),
        ("[2in, 3in]\nshape: rectangle", Format(50.8, 3 * 25.4, 1)),
    ],
)
def test_formats(renderer, size, format):
    made = renderer("name: A", files=own(f"size: {size}\nlayers: {{}}"))
    assert made.painter.format(made.cards[0]) == format


def test_a_landscape_card_lies_turned_in_its_cell(renderer):
    made = renderer("name: A", files=own("size: landscape\nlayers: {a: {top: 0, height: 10, fill: red}}"))
    assert where(made.face(size=(63, 88)), RED) == (0, 0, 10, 88)


def test_what_touches_the_edge_runs_on_into_the_bleed(renderer):
    made = renderer("name: A", "a: {top: 0, height: 10, fill: red}\nb: {inset: 20, fill: blue}")
    image = made.face(size=(56, 56), bleed=True)
    assert (where(image, RED), where(image, BLUE)) == ((0, 0, 56, 13), (23, 23, 33, 33))


def test_text_outside_the_safe_zone_is_reported_once(renderer):
    text = (
        'size: round\nlayers:\n  a: {text: "{name}", inset: 5, valign: top}\n  b: {text: "{name}", inset: 5}'
    )
    assert renderer(["name: A", "name: B"], files=own(text)).checked() == [
        "templates/own.yaml:3: warning: a: its text comes within 2 mm of the card's edge; "
        "move it in, or lower safe"
    ]


def test_every_mistake_in_a_template_is_reported_in_one_run(renderer):
    text = """
        size: pokr
        colors:
          loop: loop + 10% loop
          gem: {by: rarety, values: {a: red}}
        layers:
          a: {fil: red}
          b: {width: wide}
          c: {fill: crimsn}
          d: {text: "{cots}", font: Volkorn, align: center}
          e: {text: {name}}
          f: {if: cost => 3}
          g: {svg: x, image: y, hide: true}
          h: {above: zzz}
          i: {image: frame.png}
          j: {width: 750, fill: loop}
          k:
            fill:
          l: {layers: {k: {}}}
    """
    made = renderer("name: A", fields=FIELDS, files=own(text))
    assert [message.removeprefix("templates/own.yaml:") for message in made.checked()] == [
        '1: size is "pokr", but must be [width, height] or one of: '
        "poker, bridge, mini, tarot, square, landscape, hex, round",
        '3: loop: colour "loop" is made from itself; start from another colour',
        '4: gem: unknown field "rarety"; did you mean "rarity"?',
        '6: a: unknown key "fil"; did you mean "fill"?',
        '7: b: width is "wide", but must be auto, fill or a length, such as 3, 3mm, 0.125in or 50%',
        '8: c: unknown colour "crimsn"; did you mean "crimson"?',
        '9: d: unknown font "Volkorn"; did you mean "Vollkorn"?',
        '9: d: unknown field "cots"; did you mean "cost"?',
        '10: e: text must be text; put quotes around text that starts with a brace: "{name}"',
        '11: f: if is "cost => 3", but must be a test, such as: not art, cost >= 3, tags has fire',
        "12: g: a layer can't hold both image and svg; make it two layers",
        '13: h: unknown layer "zzz"; use one of: a, b, c, d, e, f, g',
        '14: i: image "frame.png" was not found; put the file in the game\'s folder',
        "15: j: it is many times the size of the card; lengths are in millimetres, not pixels",
        '17: k: fill must be a colour; put quotes around a code: "#c2300f"',
        "18: k: line 16 has a layer of this name; rename one",
    ]
    assert made.face().size == (200, 200)


def test_a_template_that_cannot_be_read_gives_way_to_standard(renderer):
    made = renderer("name: Imp", template="ful_art")
    assert made.checked() == ['game.yaml:4: unknown template "ful_art"; did you mean "full_art"?']
    assert made.lines("name") == ["Imp"]
    assert renderer("name: Imp", files=own("extends: other", other="extends: own")).checked() == [
        'templates/other.yaml:1: templates extend each other in a circle; remove "extends: own"'
    ]


def test_a_colours_code_gets_no_badge(renderer):
    made = renderer(
        ['name: A, color: "#c2300f", tint: "#123456", number: "#100"', "name: B, color: red"],
        fields="color: {type: string}, tint: {type: string}, number: {type: string}",
        files=own('extends: standard\ncolors: {trim: "{tint}"}'),
    )
    assert [made.lines("badges", index) for index in (0, 1)] == [["#100", "Number"], ["red", "Color"]]
