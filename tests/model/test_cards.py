import pytest

from tests.model.games import GAME, load
from tts_export.model.card import SheetCell
from tts_export.model.names import game_slug, label, slug

UNITS = """\
format: 1
name: Skirmish
card_types:
  unit:
    fields:
      attack: {type: stat, minimum: 0, title: ATK}
      hit_points: {type: integer, default: 1}
      rarity: {enum: [common, rare]}
      traits: {type: array, items: {enum: [Taunt, Flying]}}
    required: [attack, hit_points]
  spell:
decks:
  main: {cards: all}
sheets:
  old: {face_url: faces.png, back_url: back.png, columns: 2, rows: 2}
"""


@pytest.fixture
def read(write_game):
    return lambda cards, game=UNITS: load(write_game({"game.yaml": game, "cards/a.yaml": cards}))


def test_fields_take_their_types_defaults_and_labels(read):
    game, problems = read("- {name: Imp, type: Unit, attack: x, rarity: RARE, traits: 'taunt, flying'}")
    assert problems == []
    assert game.cards["imp"].fields == {
        "attack": "X",
        "hit_points": 1,
        "rarity": "rare",
        "traits": ("Taunt", "Flying"),
    }
    assert [(field.label, field.kind) for field in game.card_types["unit"].fields.values()] == [
        ("ATK", "stat"),
        ("Hit Points", "integer"),
        ("Rarity", "string"),
        ("Traits", "array"),
    ]


def test_every_problem_is_found_in_one_run_and_none_twice(read):
    game, problems = read("""
        - name: Imp
          type: unit
          attack: seven
        - name: Ogre
          type: unit
          atack: 3
        - {name: Elf, type: unit}
        - {name: Zap, type: spel}
        - {name: Pow, type: spell, attack: 1, qty: 2}
        - {name: Imp, type: spell}
        - {name: Odd}
        - {type: spell, text: Draw, then discard}
        - Just words
        - {name: Hex, id: two words, type: spell, copies: -1, text: "**Hex"}
        """)
    assert problems == [
        'cards/a.yaml:3: Imp: attack is "seven", but must be a whole number, ?, X or ∞',
        'cards/a.yaml:6: Ogre: unknown field "atack"; did you mean "attack"?',
        "cards/a.yaml:7: Elf: attack is missing; every unit card must have it",
        'cards/a.yaml:8: Zap: unknown type "spel"; did you mean "spell"?',
        "cards/a.yaml:9: Pow: attack is a field of unit, but this card's type is spell; "
        "leave it blank, or add it to that type's fields",
        'cards/a.yaml:9: Pow: unknown field "qty"; did you mean "copies"?',
        'cards/a.yaml:10: Imp: the id "imp" is already used by Imp (cards/a.yaml:1); '
        "give one of them an id of its own",
        "cards/a.yaml:11: Odd: type is missing; use one of: unit, spell",
        'cards/a.yaml:12: unknown field "then discard"; inside { }, text with a comma must be in quotes',
        "cards/a.yaml:12: this card has no name; give it one",
        'cards/a.yaml:13: a card must be a set of keys, such as "name: Lantern"',
        'cards/a.yaml:14: Hex: id is "two words", but must be letters, digits, hyphens and '
        "underscores, as in jade-dragon",
        "cards/a.yaml:14: Hex: copies is -1, but must be at least 0",
        "cards/a.yaml:14: warning: Hex: text has a ** with no partner, so it prints as typed; "
        "write bold as **this**",
    ]
    assert list(game.cards) == ["imp", "ogre", "elf", "pow", "hex"]


def test_ids_must_differ_by_more_than_case(read):
    assert read("- {name: A, id: x}\n- {name: B, id: X}", GAME)[1] == [
        'cards/a.yaml:2: B: the id "X" is already used by A (cards/a.yaml:1); change one of them'
    ]


def test_a_second_face_is_a_card_of_its_own(read):
    game, problems = read("""
        - name: Farmer
          type: unit
          attack: 1
          author: me
          back: moon.png
          reverse: {name: Wolf, attack: 5, image: wolf.png}
        """)
    wolf = game.cards["farmer"].reverse
    assert problems == []
    assert (wolf.id, wolf.type, wolf.author, wolf.image) == ("farmer~reverse", "unit", "me", "wolf.png")
    assert (wolf.fields["attack"], game.cards["farmer"].back) == (5, "moon.png")


def test_a_face_is_a_cell_of_a_declared_sheet(read):
    game, problems = read("""
        - {name: A, type: spell, face: {sheet: old, cell: 3}}
        - {name: B, type: spell, face: {sheet: old, cell: 4}}
        - {name: C, type: spell, face: {sheet: olde, cell: 0}}
        - {name: D, type: spell, face: {sheet: old, cell: 0}, image: d.png}
        - {name: E, type: spell, reverse: {copies: 2}}
        """)
    assert game.cards["a"].face == SheetCell("old", 3)
    assert problems == [
        'cards/a.yaml:2: B: cell is 4, but "old" has cells 0 to 3',
        'cards/a.yaml:3: C: unknown sheet "olde"; did you mean "old"?',
        "cards/a.yaml:4: D: image and face each give the card's whole face; remove one",
        "cards/a.yaml:5: E: copies belongs to the whole card; move it out of reverse",
    ]


def test_a_declared_field_shadows_a_later_built_in_key(read):
    game, problems = read("- {name: A, reverse: yes}", GAME.replace("points: integer", "reverse: boolean"))
    assert (game.cards["a"].fields, game.cards["a"].reverse, problems) == ({"reverse": True}, None, [])


def test_only_card_files_are_read_and_others_are_named(write_game):
    litter = dict.fromkeys(
        ["cards/~$a.xlsx", "cards/.~lock.a.ods#", "cards/Thumbs.db", "cards/._a.csv"], b"\0"
    )
    files = {"game.yaml": GAME, "cards/B.yml": "name: B", "cards/a.yaml": "- name: A", "cards/c.numbers": ""}
    game, problems = load(write_game(files | litter))
    assert list(game.cards) == ["a", "b"]
    assert problems == [
        "cards/c.numbers: warning: this file is not read; save cards as .yaml, .csv, .tsv, .xlsx or .ods"
    ]


def test_ids_never_change():
    names = [
        "Crème Brûlée",
        "Salt & Pepper",
        "Dragon’s Hoard",
        "Łowca",
        "Straße",
        "007",
        "Самовар",
        "Tea 茶",
        "?!",
    ]
    assert [slug(name) for name in names] == [
        "creme-brulee",
        "salt-pepper",
        "dragons-hoard",
        "lowca",
        "strasse",
        "007",
        "34820222",
        "tea-ec9db6af",
        "545f940d",
    ]


def test_a_games_slug_is_a_safe_file_name():
    assert [game_slug(name) for name in ["../Night Market", "CON", "Table"]] == [
        "night-market",
        "con-game",
        "table-game",
    ]


def test_labels():
    assert [label(name) for name in ["max_hp", "cost-to-play", "hitPoints", "ATK"]] == [
        "Max HP",
        "Cost to Play",
        "Hit Points",
        "ATK",
    ]


def test_yaml_that_notepad_named_as_text_gets_its_remedy(write_game):
    game = "format: 1\nname: A\ncard_types: {card: {}}\ndecks: {main: {cards: all}}\n"
    _, problems = load(write_game({"game.yaml": game, "cards/a.yaml.txt": "- name: Kite"}))
    assert problems == ["cards/a.yaml.txt: this is named as a text file; rename it to a.yaml"]
