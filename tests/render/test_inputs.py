"""A cache keyed on `inputs` is never wrong, and the painter's own caches never show."""

import pytest

from tests.render.renderer import BLUE, GREEN, RED, solid
from tests.render.test_fonts import font
from tts_export.render import image_cache
from tts_export.render.formats import Format

SIZE = (126, 176)
FILES = {
    "art/a.png": solid(RED),
    "dot.png": solid(RED),
    "corner.png": solid(GREEN),
    "my.ttf": font("I"),
    "templates/own.yaml": "extends: base",
    "templates/base.yaml": "extends: standard\nlayers: {x: {image: corner.png, width: 5, height: 5}}",
}
GAME = "keywords: {Flying: {color: red}}\nicons: {dot: dot.png, hot: fire in red}\nfonts: {title: my.ttf}\n"
CARD = 'name: Imp, art: a, power: 1, text: "Flying {dot} {hot}"'


def key(inputs):
    return inputs.data, [path.read_bytes() for path in inputs.files]


def assert_face_and_inputs_change(made, file, change):
    face, before = made.face(size=SIZE), key(made.painter.inputs(made.cards[0]))
    path = made.root / file
    path.write_bytes(
        change if isinstance(change, bytes) else path.read_text("utf-8").replace(*change).encode()
    )
    assert made.reload().face(size=SIZE) != face
    assert key(made.painter.inputs(made.cards[0])) != before


def made_with(renderer, cards):
    return renderer(cards, game=GAME, fields="power: {type: integer}", files=FILES)


@pytest.mark.parametrize(
    ("file", "change"),
    [
        *((name, solid(BLUE, (41, 41))) for name in ("art/a.png", "a.png", "dot.png", "corner.png")),
        ("my.ttf", font("m")),
        ("templates/base.yaml", ("width: 5", "width: 9")),
        ("templates/standard.yaml", b"extends: standard\ncolors: {frame: red}"),
        ("cards/a.yaml", ("power: 1", "power: 2")),
        ("game.yaml", ("color: red", "color: blue")),
        ("game.yaml", ("in red", "in blue")),
        ("game.yaml", ("title:", "body:")),
        ("game.yaml", ("type: integer", "type: integer, title: Might")),
        ("game.yaml", ("card_types:", "card_types:\n  first: {}")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_changes_a_face_changes_its_inputs(renderer, file, change):
    made = made_with(renderer, f"type: unit, {CARD}")
    assert_face_and_inputs_change(made, file, change)


def test_other_cards_and_a_cards_line_are_not_inputs(renderer):
    alone = made_with(renderer, CARD)
    before = key(alone.painter.inputs(alone.cards[0]))
    made = made_with(renderer, ["name: Other, art: dot.png", CARD])
    assert key(made.painter.inputs(made.cards[1])) == before


def test_system_fonts_are_inputs_only_of_cards_that_may_need_them(renderer, tmp_path, monkeypatch):
    made, keys = renderer(["name: Zoë’s", "name: 竜"]), []
    for name in ("one", "two"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "a.ttf").write_bytes(font("竜"))
        monkeypatch.setenv("TTS_EXPORT_FONTS", str(tmp_path / name))
        keys.append([made.reload().painter.inputs(card) for card in made.cards])
    assert [one == other for one, other in zip(*keys, strict=True)] == [True, False]


def test_the_games_name_is_an_input_of_its_back(renderer):
    made = renderer("name: A")

    def state():
        return made.painter.back("", Format(), SIZE, made.problems, "main"), key(
            made.painter.back_inputs("", "main")
        )

    before = state()
    path = made.root / "game.yaml"
    path.write_text(path.read_text("utf-8").replace("Tiny", "Huge"), "utf-8")
    made.reload()
    assert [one == other for one, other in zip(before, state(), strict=True)] == [False, False]


def test_a_face_does_not_depend_on_what_was_drawn_before(renderer, monkeypatch):
    cards = [f'name: Imp {n}, power: {n}, text: "{"Flying {dot} and *so* on. " * n * 2}"' for n in range(6)]
    made = made_with(renderer, cards)
    first = [made.face(index, SIZE) for index in range(6)]
    made.face(0, SIZE).paste(RED, (0, 0, *SIZE))
    made.face(0, (127, 176))
    assert [made.face(index, SIZE) for index in reversed(range(6))] == first[::-1]
    monkeypatch.setattr(image_cache, "_MOST_PIXELS_KEPT", 0)
    assert [made.reload().face(index, SIZE) for index in range(6)] == first


@pytest.mark.parametrize(
    ("image", "file", "change"),
    [
        ("hot", "game.yaml", ("in red", "in blue")),
        ("icon:dot", "dot.png", solid(BLUE)),
        ("absent.png", "cards/a.yaml", ("Imp", "Elf")),
        ("absent.png", "game.yaml", ("title:", "body:")),
    ],
    ids=["icon", "icon's file", "placeholder", "placeholder's font"],
)
def test_what_changes_a_finished_face_changes_its_inputs(renderer, image, file, change):
    made = renderer(f'id: a, name: Imp, image: "{image}"', game=GAME, files=FILES, draft=True)
    assert_face_and_inputs_change(made, file, change)


def test_backs_with_the_same_inputs_have_the_same_placeholder(renderer):
    decks = "decks: {one: {cards: {type: unit}, back: no.png}, two: {cards: {type: unit}, back: no.png}}"
    made = renderer("name: A", game=decks, draft=True)
    one, two = (
        (
            made.painter.back_inputs("no.png", deck),
            made.painter.back("no.png", Format(), SIZE, made.problems, deck),
        )
        for deck in ("one", "two")
    )
    assert one == two
