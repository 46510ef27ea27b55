import pytest

from tests.layout.tables import EPIC, MARKET, Laid, pile

ZONES = [*MARKET, pile("mine", per_player=True)]

TABLE = {
    "kind: rectangel": 'table: kind is "rectangel"; did you mean "rectangle"?',
    "color: bleu": 'table: color is "bleu", but must be a solid colour such as navy or "#1d3247"',
    "seats: [Red, Blue]": "table: seats must list one colour for each of 4 players, not 2",
    "seats: [Red, Red, Blue, Teal]": "table: seats has Red twice; give each seat its own colour",
    "places: {markt: {}}": 'table: unknown place "markt"; did you mean "market"?',
    "places: {market: {columns: 2}}": 'table: "market" is one pile, so it has no columns; remove them',
    "shared_rows: [[mine]]": 'table: "mine" is per player; list it under player_rows',
    "shared_rows: [[stall], [stall]]": 'table: shared_rows has "stall" twice; remove one',
    "shared_rows: [[stall]], places: {stall: {position: [0, 0]}}": (
        'table: "stall" has a position and is in shared_rows; remove one of the two'
    ),
    "image: felt.png": 'table: image "felt.png" was not found; put the file in the game\'s folder',
    "kind: square, image: 'https://example.com/felt.png'": (
        "table: the square table can't show an image; "
        "set kind to one of: custom_square, custom_rectangle, own"
    ),
    "places: {market: {position: [0, 0]}, discard: {position: [2, 1]}}": (
        'discard: overlaps "market", which covers x -1.45 to 1.45 and z -2.8 to 1.9; move one of them'
    ),
    "kind: rectangle, places: {market: {position: [30, 0]}}": (
        "market: is off the table: it covers x 28.55 to 31.45 and z -2.8 to 1.9, "
        "and the rectangle table reaches x ±27.5 and z ±17.3; move it inwards"
    ),
    "places: {market: {position: [0, 300]}}": (
        "market: is off the table: it covers x -1.45 to 1.45 and z 297.2 to 301.9, "
        "and the largest table reaches x ±120 and z ±120; move it inwards"
    ),
    "kind: round, places: {market: {position: [0, -12]}}": (
        "market: overlaps White's mat on the round table; move it nearer the middle, or use a larger table"
    ),
    "places: {mine: {position: [0, 1]}}": "mine: is too close to the player's hand; make its z at least 4.4",
}

COMPONENTS = {
    "a: {kind: tokn}": 'a: kind is "tokn"; did you mean "token"?',
    "a: {count: 2}": "a: kind is missing; add it",
    "market: {kind: die}": "market: a deck, shop or zone has this name too; rename one of them",
    "a: {kind: token, sides: 6}": "a: a token has no sides; remove it, or set kind to one of: die",
    "a: {kind: die, faces: [a, b, c, d]}": "a: faces lists 4, but must list 6, or 2 or 3 to be repeated",
    "a: {kind: die, sides: 8, faces: [a, b]}": (
        "a: only a six-sided die can have its own faces; remove sides or faces"
    ),
    "a: {kind: die, size: [1, 2]}": "a: a die keeps its proportions, so size must be one number",
    "a: {kind: die, count: 0, position: [0, 0]}": "a: has a position, but its count is 0; remove one of them",
    "a: {kind: bag, contents: {con: 2}}, coin: {kind: token}": (
        'a: unknown component "con"; did you mean "coin"?'
    ),
    "a: {kind: bag, contents: {a: 1}}": 'a: "a" is a bag, which can\'t go in a bag; remove it',
    "a: {kind: bag, contents: {market: 1}}": (
        'a: "market" is a deck, and a bag holds only components; remove it'
    ),
    "a: {kind: bag, infinite: yes}": (
        "a: an infinite bag holds exactly one component, as in contents: {coin: 1}"
    ),
    "a: {kind: token, art: mapp.png}": 'a: art "mapp.png" was not found; did you mean "map.png"?',
    "a: {kind: die, faces: [a, {art: mapp}]}": 'a: art "mapp" was not found; did you mean "map.png"?',
    "a: {kind: tile, template: tokn}": 'a: unknown template "tokn"; did you mean "token"?',
    "a: {kind: pdf}": "a: file is missing; add the PDF's file or URL",
    "a: {kind: pdf, file: rule.pdf}": 'a: file "rule.pdf" was not found; did you mean "rules.pdf"?',
    "a: {kind: pdf, file: rules.pdf}": 'a: file "rules.pdf" is not a PDF; export it as one',
    "a: {kind: pdf, file: ../rules.pdf}": (
        'a: "../rules.pdf" is outside the game\'s folder; copy it in, and name it from there'
    ),
    "a: {kind: board, image: map.png}": (
        'a: image "map.png" is not a picture; save it as PNG, JPEG, WebP, GIF or SVG'
    ),
    "a: {kind: board, image: 'https://example.com/a.png', text: Hi}": (
        "a: image is used as it is, so text would not show; remove one of them"
    ),
}


@pytest.mark.parametrize("yaml", TABLE)
def test_a_mistake_in_table(yaml):
    laid = Laid(ZONES, yaml=f"table: {{{yaml}}}")
    assert laid.messages == [f"game.yaml:1: {TABLE[yaml]}"]
    assert len(laid.spots) == 10


@pytest.mark.parametrize("yaml", COMPONENTS)
def test_a_mistake_in_components(yaml, write_game):
    root = write_game({"rules.pdf": "Dear reader", "map.png": "A map"})
    assert Laid(yaml=f"components: {{{yaml}}}", root=root).messages == [f"game.yaml:1: {COMPONENTS[yaml]}"]


def test_a_table_that_is_too_small_names_one_that_is_not():
    assert Laid(EPIC, yaml="table:\n  sky: forest\n  kind: square").messages == [
        "game.yaml:3: table: the places for 4 players don't fit on the square table; "
        "use kind: custom_rectangle, or leave kind out"
    ]


def test_every_problem_is_reported_at_its_own_line_with_no_false_ones():
    laid = Laid(
        yaml="""
        components:
          coin: {kind: tokn}
          purse:
            kind: bag
            infinite: true
            contents: {coin: 1}
            position: [1, 1]
        table:
          shared_rows: [[coin]]
          places:
            market:
              position: [0, 0]
        """
    )
    assert laid.messages == [
        'game.yaml:2: coin: kind is "tokn"; did you mean "token"?',
        'game.yaml:12: market: overlaps "purse", which covers x -0.5 to 2.5 and z -1.8 to 2.9; '
        "move one of them",
    ]


@pytest.mark.parametrize("section", ["table", "components"])
@pytest.mark.parametrize("value", ["yes", "[a, b]", "{a: [1]}", "{places: 3}", "{places: {market: [1]}}"])
def test_a_section_of_the_wrong_shape_is_refused(section, value):
    laid = Laid(yaml=f"{section}: {value}")
    assert laid.problems.has_errors
    assert len(laid.spots) == 6


def test_laying_out_fetches_nothing(monkeypatch):
    fetched = []
    monkeypatch.setattr("tts_export.render.art.fetch.fetch", lambda url, label: fetched.append(url))
    url = "'https://example.com/a.png'"
    laid = Laid(yaml=f"components: {{a: {{kind: token, art: {url}}}, b: {{kind: board, image: {url}}}}}")
    assert (laid.messages, fetched) == ([], [])
