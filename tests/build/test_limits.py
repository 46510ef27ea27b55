"""Each limit of docs/reference/limits.md on a game lets in what meets it, and refuses more with its place."""

import base64
import struct
import zlib

import pytest

from tests.docs.pages import page
from tts_export import InputError, check_game, import_pack
from tts_export.model import cards, combinations, copies
from tts_export.render.art import picture, svg
from tts_export.render.template import load
from tts_export.rules.load import load_game
from tts_export.source import patterns, yaml_file, yaml_mistakes
from tts_export.support.problems import Problems

GAME = """\
format: 1
name: Large
card_types:
  card: {template: standard, fields: {code: string}}
decks:
  main: {cards: all}
"""
NEVER_ENDS = "{pattern: '^(a|aa)+$'}"


@pytest.fixture
def errors(write_game):
    def check(files):
        game = write_game({"game.yaml": GAME, "cards/a.csv": "name\nA\n"} | files)
        return [str(problem).partition(";")[0] for problem in check_game(game).errors]

    return check


def field(schema):
    return {"game.yaml": GAME.replace("string", schema)}


def thousands(count):
    return "name,copies\n" + "".join(f"Card {number},1000\n" for number in range(count))


def test_copies_count_in_every_deck_and_for_every_seat(write_game):
    def problems(count, more=""):
        found = Problems()
        load_game(write_game({"game.yaml": GAME + more, "cards/a.csv": thousands(count)}), found)
        return [str(problem).partition(", counting")[0] for problem in found]

    assert problems(100) == []
    assert problems(101) == ["game.yaml:6: main: the game would have 101,000 cards"]
    assert problems(21, "  own: {cards: all, per: player}") == [
        "game.yaml:7: own: the game would have 105,000 cards"
    ]


def test_reading_stops_at_too_many_cards(errors, monkeypatch):
    monkeypatch.setattr(cards, "MOST_COPIES", 2)
    assert errors({"cards/a.csv": "name\nA\nB\nC\nD\n"}) == ["cards/a.csv:4: a game may have at most 2 cards"]


def test_an_import_may_not_make_too_many(write_game, monkeypatch):
    monkeypatch.setattr(copies, "MOST_COPIES", 10)
    game = write_game({"game.yaml": GAME, "cards/a.csv": "name\nA\n"})
    for number in (8, 9):  # The second replaces the first.
        write_game({"../sent.csv": f"name,copies\nB,{number}\n"})
        import_pack(game, game.parent / "sent.csv", "fans")
    write_game({"../sent.csv": "name\nC\n"})
    with pytest.raises(InputError, match="the game would have 11 cards"):
        import_pack(game, game.parent / "sent.csv", "fans")
    assert check_game(game).cards == 2


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("cards/b.csv", 'name,text\nB,"{}"\nC,\n'),
        ("cards/b.tsv", "name\ttext\nB\t{}\n"),
        ("cards/b.yaml", "- name: B\n  text: {}"),
    ],
)
def test_a_long_value_is_not_blamed_on_a_quote(errors, file, text):
    assert errors({file: text.format("x" * 200_000)}) == [
        f"{file}:2: B: text has 200,000 characters, but may have at most 100,000"
    ]


@pytest.mark.parametrize(
    "value", ["[" * 2000, "[" * 61 + "]" * 61, "{a: " * 50_000], ids=["open", "closed", "keys"]
)
def test_nesting(errors, value):
    assert errors({"cards/b.yaml": f"- name: B\n  text: {value}"}) == [
        "cards/b.yaml:2: this is nested more than 60 deep"
    ]


def test_an_alias_of_a_long_text_counts_by_its_length(errors):
    text = f"- &long {'x' * 100_000}\n" + "- *long\n" * 101
    assert errors({"cards/b.yaml": text}) == ["cards/b.yaml:102: aliases repeat more than 1,000,000 values"]


@pytest.mark.parametrize("schema", [NEVER_ENDS, f"{{allOf: [{NEVER_ENDS}]}}"])
def test_a_pattern_that_never_ends_fails_only_its_own_card(errors, monkeypatch, schema):
    monkeypatch.setattr(patterns, "MOST_SECONDS", 0.05)
    (error,) = errors(field(schema) | {"cards/a.csv": f"name,code\nA,{'a' * 80}b\nB,aaa\n"})
    assert error.startswith("cards/a.csv:2: A: code is")
    assert error.endswith("which takes too long to match with ^(a|aa)+$")


@pytest.mark.parametrize(
    ("pattern", "fault"),
    [
        ("[0-9a-f]{32}-[(]{400}[)]{400}(-x{12}){40}", None),
        ("((a{1000}){1000}){1000}", "repeats more than 100,000 times"),
        ("(" * 2000 + ")" * 2000, "has too many brackets inside each other"),
        ("a" * 20_001, "has more than 20,000 characters"),
    ],
    ids=["fine", "repeats", "brackets", "long"],
)
def test_a_pattern_that_is_too_large(errors, pattern, fault):
    assert errors(field(f"{{pattern: '{pattern}'}}")) == [f"game.yaml:4: card.code: pattern {fault}"] * bool(
        fault
    )


def test_a_chain_of_extends(errors):
    def chain(length):
        files = {f"templates/t{number}.yaml": f"extends: t{number + 1}" for number in range(length)}
        return files | {
            f"templates/t{length}.yaml": "layers: {}",
            "game.yaml": GAME.replace("standard", "t0"),
        }

    assert errors(chain(50)) == []
    assert errors(chain(51)) == ['templates/t50.yaml:1: this ends a chain of more than 50 "extends"']


@pytest.mark.parametrize(
    ("key", "value", "count", "fault"),
    [("layers", "{fill: red}", 1001, "1,000 layers"), ("colors", "red", 501, "500 named colours")],
)
def test_a_large_template(errors, key, value, count, fault):
    text = f"extends: standard\n{key}:\n" + "".join(f"  n{number}: {value}\n" for number in range(count))
    assert errors({"templates/standard.yaml": text}) == [
        f"templates/standard.yaml:1: with what it extends, this template has more than {fault}"
    ]


def test_layers_that_nest_through_several_files(errors):
    def nested(first):
        return "layers: " + "".join(f"{{n{first + n}: {{layers: " for n in range(25)) + "{}" + "}}" * 25

    files = {f"templates/t{n}.yaml": f"extends: t{n - 1}\n" * bool(n) + nested(24 * n) for n in range(3)}
    assert errors(files | {"game.yaml": GAME.replace("standard", "t2")}) == [
        "templates/t2.yaml:1: its layers are nested more than 60 deep"
    ]


def test_colours_that_each_mix_the_next_many_times_are_worked_out(errors):
    mixes = "".join(f"  c{n}: c{n + 1}{f' + 9% c{n + 1}' * 4}\n" for n in range(17))
    text = f"extends: standard\ncolors:\n  frame: {'on ' * 2000}c0\n{mixes}  c17: red"
    assert errors({"templates/standard.yaml": text}) == []


def png_header(width, height):
    chunks = (b"IHDR" + struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0), b"IDAT")
    framed = (
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def drawing(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{body}</svg>'


PICTURES = {
    "large": (png_header(13_000, 13_000), "has too many pixels"),
    "thin": (png_header(1, 65_536), "has too many pixels"),
    "embedded": (
        drawing(
            f'<image href="data:image/png;base64,{base64.b64encode(png_header(13_000, 13_000)).decode()}"/>'
        ),
        "holds a picture that has too many pixels",
    ),
    "fine": (drawing("<g>" * 59 + "</g>" * 59), None),
    "groups": (drawing("<g>" * 5000 + "</g>" * 5000), "nests more than 60 deep"),
    "links": (
        drawing("".join(f'<use id="n{n + 1}" href="#n{n}"/>' for n in range(60))),
        "nests more than 60 deep",
    ),
    "masks": (
        drawing("".join(f'<mask id="n{n}" mask="url(#n{n + 1})"/>' for n in range(2000))),
        "nests more than 60 deep",
    ),
}


@pytest.mark.parametrize("name", PICTURES)
def test_pictures(errors, name):
    content, fault = PICTURES[name]
    found = errors({"cards/a.csv": "name,art\nA,it\n", "art/it": content})
    assert found == [f'cards/a.csv:2: A: art "it" {fault}'] * bool(fault)


def test_an_icon_set_that_nests_too_deeply(errors):
    assert errors({"game.yaml": GAME + "icons: {set: set.json}", "set.json": "[" * 100_000}) == [
        'game.yaml:7: set: "set.json" is not an Iconify set: a JSON file with "icons" in it'
    ]


@pytest.mark.parametrize(
    ("row", "numbers"),
    [
        ("Cards in all", [copies.MOST_COPIES]),
        ("Cards that one entry", [combinations.MOST_CARDS]),
        ("A card's value", [cards.MOST_CHARACTERS]),
        ("Nesting in YAML", [yaml_mistakes.MOST_DEPTH]),
        ("What a YAML file's aliases", [yaml_file.MOST_ALIASED_VALUES, yaml_file.CHARACTERS_PER_VALUE]),
        ("A field's `pattern`", [patterns.MOST_CHARACTERS, patterns.MOST_REPEATS, patterns.MOST_SECONDS]),
        ("A chain", [load.MOST_EXTENDS]),
        ("A template", [load.MOST_LAYERS, load.MOST_DEPTH, load.MOST_COLORS]),
        ("A picture, alone", [picture.MOST_PIXELS // 10**6, picture.LONGEST_SIDE]),
        ("Nesting in an SVG", [svg.MOST_DEPTH]),
    ],
)
def test_the_manual_has_the_numbers(row, numbers):
    (line,) = (line for line in page("reference/limits.md").splitlines() if line.startswith(f"| {row}"))
    words = (word.rstrip(".") for word in line.replace(",", "").split())
    assert [int(word) for word in words if word.isdigit()] == numbers
