import itertools
import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml
from PIL import ImageStat

from tests.render.renderer import RED, solid, where
from tts_export.render.colors import assign_colors
from tts_export.render.formats import SHAPES, SIZES, Format
from tts_export.render.icons import CREDIT
from tts_export.render.marks import ShapeMark
from tts_export.render.shapes import OUTLINES
from tts_export.render.template import keys
from tts_export.source.schema import load_schema
from tts_export.support import resources
from tts_export.support.problems import Problems

DOCS = Path(__file__).resolve().parents[2] / "docs" / "cards/templates.md"
FILES = sorted(resources.TEMPLATES.glob("*.yaml"))
NAMES = [
    f"{kind}_delta_fallback" for kind in ("power", "chaos", "hot", "cold", "light", "dark", "wall", "luck")
]
FIELDS = ", ".join(f"{name}: {{type: integer}}" for name in [*NAMES, "cost"])
FIELDS += ", upkeep: {type: string}, quick: {type: boolean}"
LONG = " ".join(["Whenever a player draws a card, they may pay 2 {coin}."] * 7)
CARDS = [
    "name: A",
    f'name: The Long-Winded Archivist of the Northern Wastes, text: "{LONG}", flavor: Hush., author: Someone',
    "name: Many, flavor: Pale and spongy., cost: 3, " + ", ".join(f"{name}: -1" for name in NAMES),
    "name: Few, cost: 0, quick: true, upkeep: Pay a coin at the start of each turn.",
    "name: Bare, cost: 2, quick: true",
]
PLAIN = (63, 88)


@pytest.mark.parametrize("template", ["standard", "full_art", "text_only", "landscape", "round", "hex"])
def test_all_is_shown_within_the_safe_zone_and_nothing_overlaps(renderer, template):
    # The safe zone is only checked in a game's own templates.
    made = renderer(CARDS, fields=FIELDS, files={"templates/own.yaml": f"extends: {template}"})
    assert made.checked() == []
    shown = [" ".join(made.lines(index=index)).lower() for index in range(len(CARDS))]
    assert all(part in shown[1] for part in ("northern wastes", "unit", "hush.", "someone"))
    assert all(f"−1 {name.replace('_', ' ')}" in shown[2] for name in NAMES)
    assert all(part in shown[3] for part in ("0", "quick", "upkeep: pay a coin"))
    assert all(text.count("cost") == text.count("quick") == 1 for text in shown[3:])
    for index in range(len(CARDS)):
        boxes = [mark.box.grown(-0.3) for mark in made.texts(index=index)]
        assert not any(one.overlaps(other) for one, other in itertools.combinations(boxes, 2))


@pytest.mark.parametrize("size", ["bridge", "mini", "tarot", "square"])
def test_standard_suits_other_sizes(renderer, size):
    made = renderer(CARDS, fields=FIELDS, files={"templates/own.yaml": f"extends: standard\nsize: {size}"})
    assert made.checked() == []


def test_a_field_with_a_layer_of_its_own_gets_no_badge(renderer):
    text = 'extends: standard\nlayers: {x: {text: "{a.label} {a}", inset: 20}}'
    made = renderer(
        "name: A, a: 1, b: 2",
        fields="a: {type: integer}, b: {type: integer}",
        files={"templates/own.yaml": text},
    )
    assert (made.lines("x"), made.lines("badges")) == (["A 1"], ["2", "B"])


def test_with_no_text_the_type_is_clear_of_the_badges(renderer):
    made = renderer("name: A, attack: 1", fields="attack: integer")
    shapes = [
        mark for mark in made.painter.marks(made.cards[0], made.problems) if isinstance(mark, ShapeMark)
    ]
    (plaque,) = (shape.box for shape in shapes if shape.outline == "banner")
    badges = [shape.box.y for shape in shapes if shape.box.y > plaque.y]
    assert min(badges) >= plaque.y + plaque.height


def test_too_many_badges_are_reported(renderer):
    names = [f"a_rather_long_label_{number}" for number in range(30)]
    fields = ", ".join(f"{name}: {{type: integer}}" for name in names)
    assert renderer("name: Imp, " + ", ".join(f"{name}: 1" for name in names), fields=fields).checked() == [
        "cards/a.yaml:1: warning: Imp: its 30 badges don't fit; "
        'shorten their labels, or give layer "badges" more room'
    ]


def differ(one, other):
    means = zip(ImageStat.Stat(one).mean, ImageStat.Stat(other).mean, strict=True)
    return sum(abs(a - b) for a, b in means) > 30


def test_each_type_has_a_colour_by_itself(renderer):
    made = renderer(["name: A, type: unit", "name: B, type: spell"])
    game = made.root / "game.yaml"
    text = (
        game.read_text("utf-8")
        .replace("decks:", "  spell: {}\ndecks:")
        .replace("type: unit", "type: [unit, spell]")
    )
    game.write_text(text, "utf-8")
    assert differ(made.reload().face(0, PLAIN), made.face(1, PLAIN))


def test_a_name_that_suggests_a_colour_gets_it_and_no_two_are_alike():
    given = assign_colors(("red_team", "fire", "forest", *(f"type_{number}" for number in range(30))))
    assert len(set(given.values())) == len(given)
    assert [max(range(3), key=given[name].__getitem__) for name in ("red_team", "forest")] == [0, 1]


def test_backs(renderer):
    game = "decks: {one: {cards: {type: unit}}, two: {cards: {type: unit}}}"
    files = {"art/back.png": solid(RED), "templates/mine.yaml": "layers: {a: {if: deck == two, fill: red}}"}
    made = renderer("name: A", game=game, files=files)

    def back(name, deck="one"):
        return made.painter.back(name, Format(), PLAIN, made.problems, deck)

    assert differ(back(""), back("", "two"))
    assert differ(back(""), back("#118811"))
    assert back("skull") != back("")
    assert not differ(back("skull"), back(""))
    assert where(back("back"), RED) == where(back("mine", "two"), RED) == (0, 0, *PLAIN)
    assert where(back("mine"), RED) is None
    assert made.messages() == []


@pytest.mark.parametrize(("back", "alike"), [("", False), ("#7a1f2b", True), ("icon:star", True)])
def test_decks_that_give_the_same_back_cannot_be_told_apart(renderer, back, alike):
    made = renderer("name: A", game="decks: {one: {cards: all}, two: {cards: all}}")
    one, two = (made.painter.back(back, Format(), PLAIN, made.problems, deck) for deck in made.game.decks)
    assert (one == two, made.messages()) == (alike, [])


def test_missing_backs_are_found_without_drawing(renderer):
    game = "decks: {main: {cards: {type: unit}, back: fancyy}}"
    made = renderer("name: Imp, back: b.png", game=game, files={"templates/fancy.yaml": "extends: back"})
    expected = [
        'cards/a.yaml:1: Imp: back "b.png" was not found; put the file in the game\'s folder',
        'game.yaml:5: main: back "fancyy" was not found; did you mean "fancy"?',
    ]
    assert made.messages() == expected
    made.painter.back("b.png", Format(), PLAIN, made.problems, "main")
    assert made.checked() == expected


@pytest.mark.parametrize("template", ["token", "tile", "die_face", "board"])
def test_pieces_show_each_value(renderer, template):
    made = renderer("name: A")
    values = {"name": "First player", "text": "Gain 1", "art": "crown", "color": "#aa2222"}

    def piece(**changes):
        return made.painter.piece(template, values | changes, (150, 120), made.problems)

    assert piece().getpixel((0, 0))[3] == (0 if template == "token" else 255)
    assert all(piece(**{key: ""}) != piece() for key in values)
    assert made.messages() == []


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_bundled_templates_pass_the_checks_of_a_games_own(renderer, path):
    text = path.read_text("utf-8")
    jsonschema.validate(yaml.safe_load(text), load_schema("template"))
    made = renderer(
        "name: A", fields="cost: stat, art_focus: string, suit: string", files={"templates/own.yaml": text}
    )
    assert made.messages() == []


def test_the_schema_the_reader_and_the_manual_agree():
    schema, manual = load_schema("template"), DOCS.read_text("utf-8")
    top, layer = schema["properties"], schema["$defs"]["layer"]["properties"]
    assert top.keys() == {*keys.TEMPLATE, "colors", "layers"}
    assert layer.keys() == {*keys.LAYER, "layers"}
    assert (layer["shape"]["enum"], top["shape"]["enum"]) == (list(OUTLINES), list(SHAPES))
    assert top["size"]["anyOf"][0]["enum"] == list(SIZES)
    before, after = (
        set(re.findall(r"^\| `(\w+)` \|", part, re.MULTILINE)) for part in manual.split("## Layers")
    )
    assert top.keys() <= before
    assert layer.keys() <= after
    choices = re.findall(r'"enum": (\[.*?\])', json.dumps(schema))
    words = [*(word for group in choices for word in json.loads(group)), *(path.stem for path in FILES)]
    assert [word for word in words if f"`{word}`" not in manual] == []
    assert CREDIT in manual


def test_the_manuals_example_works(renderer):
    example = re.search(r"# templates/relic.yaml\n(.*?)```", DOCS.read_text("utf-8"), re.DOTALL)[1]
    fields = "rarity: {type: string}, level: {type: integer}"
    made = renderer("name: A, rarity: common, level: 3", fields=fields, files={"templates/own.yaml": example})
    assert where(made.painter.face(made.cards[0], (252, 352), Problems()), (255, 215, 0))[2] == pytest.approx(
        232, abs=2
    )
    assert made.checked() == []
