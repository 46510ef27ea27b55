import pytest

from tts_export.source.schema import as_typed
from tts_export.source.yaml_file import parse_yaml
from tts_export.support.problems import Place, Problems


def read(text):
    problems = Problems()
    node = parse_yaml(text, Place("a.yaml"), problems)
    return node and as_typed(node), [str(problem) for problem in problems]


def test_scalars_stay_text():
    assert read("[No, 1:30, 007, null, 2026-01-02, 1e3, '']") == (
        ["No", "1:30", "007", "null", "2026-01-02", "1e3", ""],
        [],
    )


def test_a_value_has_the_line_of_its_key():
    node = parse_yaml("# note\na:\n  - x\n  - y\nb:\n", Place("a.yaml"), Problems())
    assert [item.place.line for item in (node.value["a"], *node.value["a"].value)] == [2, 3, 4]
    assert node.value["b"] == (None, Place("a.yaml", 5))


def test_everything_in_a_cell_has_the_place_of_its_row():
    row = Place("a.xlsx", 9, "Spells")
    node = parse_yaml("- draw: 1\n- draw: 2", row, Problems())
    assert [item.value["draw"].place for item in node.value] == [row, row]


def test_own_keys_come_before_merged_ones_and_earlier_merges_before_later():
    text = "- &a {x: 1, y: 1}\n- &b {y: 2, z: 2}\n- x: 3\n  <<: [*a, *b]\n"
    assert read(text)[0][2] == {"x": "3", "y": "1", "z": "2"}


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("{fire} Burn.", 'starts with "{", so it must be in quotes: "{fire} Burn."'),
        ("{tap}: Draw.", 'starts with "{", so it must be in quotes: "{tap}: Draw."'),
        ("**Haste** Go.", 'starts with "*", so it must be in quotes: "**Haste** Go."'),
        ("*Sigh*", 'starts with "*", so it must be in quotes: "*Sigh*"'),
        ("*Sigh", 'starts with "*", so it must be in quotes: "*Sigh"'),
        ("!Boom goes it", 'starts with "!", so it must be in quotes: "!Boom goes it"'),
        ("@home", 'starts with "@", so it must be in quotes: "@home"'),
        ("- 1 life", 'starts with "-", so it must be in quotes: "- 1 life"'),
        ("[Once] Draw.", 'starts with "[", so it must be in quotes: "[Once] Draw."'),
        ("Play: draw.", 'has a colon in it, so it must be in quotes: "Play: draw."'),
        ("Choose one:", 'has a colon in it, so it must be in quotes: "Choose one:"'),
        ('"Run," I said.', """has quotes of its own, so all of it must be in quotes: '"Run," I said.'"""),
    ],
)
def test_text_that_needs_quotes_is_shown_with_them_and_the_rest_is_read(value, message):
    assert read(f"- name: A\n  text: {value}\n- name: B\n") == (
        [{"name": "A", "text": value}, {"name": "B"}],
        [f"a.yaml:2: text {message}"],
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nb: 2\na: 3", '3: "a" is already given on line 1; remove one'),
        (
            "- name: A\n  name: B",
            '2: "name" is already given on line 1; '
            'remove one, or put "- " before the first line of a new card',
        ),
        ("a:\n\tb: 1", "2: this line is indented with a tab; use ordinary spaces"),
        ("a: 1\nb:2\nc: 3", '2: put an ordinary space after the colon: "b: 2"'),
        ("- id:\xa0a\n  name: A", '1: put an ordinary space after the colon: "id: a"'),
        ('art: "art\\wolf.png"', "1: art has a backslash, so it must be in single quotes: 'art\\wolf.png'"),
        ('a: "open\nb: 2\n', "1: the quote that opens on this line is never closed; close it"),
        (
            "a:\n    b: 1\n  c: 2",
            "3: this line does not line up with the keys above it; check the spaces at its start",
        ),
        ('a: "open\nb: 2\nc: "shut"', "1: the quote that opens on this line is never closed; close it"),
        ("a: &common 1\nb: *comon", '2: nothing above is marked "&comon"; did you mean "*common"?'),
        (
            "a:\n    b: &x 1\n  c: *x",
            "3: this line does not line up with the keys above it; check the spaces at its start",
        ),
        ("color: #ff0000", '1: # starts a comment; put the colour in quotes: "#ff0000"'),
        ("a: {color: #f00}\nb: 1", '1: # starts a comment; put the colour in quotes: "#f00"'),
        (
            "name: Fan #1",
            '1: warning: "#1" is read as a comment; put the whole text in quotes, or a space after #',
        ),
        (
            "a: 1\n---\nb: 2",
            '3: a second YAML document starts here; remove the "---" above it, or move it to a new file',
        ),
        ("- *common", '1: nothing above is marked "&common"; if "*common" is text, put it in quotes'),
        ("- &a [*a]", '1: nothing above is marked "&a"; if "*a" is text, put it in quotes'),
        ("<<: text", '1: "<<" must name a set of keys, as in "<<: *common"'),
        ("[" * 5000, "1: this is nested more than 60 deep; flatten it"),
    ],
)
def test_mistakes_are_put_in_plain_words(text, message):
    assert read(text)[1] == [f"a.yaml:{message}"]


def test_every_line_that_needs_quotes_is_found_in_one_run():
    _, problems = read("".join(f"- text: **{number}** up\n" for number in range(120)))
    assert [problem.split(":")[1] for problem in problems] == [str(line) for line in range(1, 121)]


def test_aliases_cannot_multiply_without_limit():
    lines = ["- &a0 [x, x]", *(f"- &a{n + 1} [*a{n}, *a{n}]" for n in range(40))]
    assert read("\n".join(lines)) == (
        None,
        ["a.yaml:18: aliases repeat more than 1,000,000 values; use fewer of them"],
    )


def test_aliases_cannot_nest_without_limit():
    lines = ["- &a0 [x]", *(f"- &a{n + 1} [*a{n}]" for n in range(100))]
    assert read("\n".join(lines)) == (None, ["a.yaml:60: this is nested more than 60 deep; flatten it"])
