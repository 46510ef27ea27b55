import pytest

from tts_export.source.schema import convert
from tts_export.source.yaml_file import parse_yaml
from tts_export.support.problems import Place, Problems

POINT = {"properties": {"x": {"type": "integer"}}, "required": ["x"], "additionalProperties": False}
SIZE = {"anyOf": [{"enum": ["poker", "mini"]}, {"type": "number", "minimum": 1}, {"$ref": "#/$defs/point"}]}


def converted(text, schema):
    problems = Problems()
    root = {"properties": {"v": schema}, "$defs": {"point": POINT}}
    value = convert(parse_yaml(f"v: {text}", Place("a.yaml"), problems), root, problems)
    return value.get("v"), [problem.message for problem in problems]


@pytest.mark.parametrize(
    ("text", "schema", "value"),
    [
        ("007", {"type": "string"}, "007"),
        ("2.0", {"type": "integer"}, 2),
        ("2", {"type": ["string", "integer"]}, 2),
        ("RARE", {"enum": ["common", "rare"]}, "rare"),
        ("no", {"enum": ["auto", False]}, False),
        ("x", {"type": "stat", "minimum": 0}, "X"),
        ("0.3", {"type": "number", "multipleOf": 0.1}, 0.3),
        ("1, 2; 3", {"items": {"type": "integer"}}, [1, 2, 3]),
        ("[1, a]", {"type": "array", "prefixItems": [{"type": "integer"}]}, [1, "a"]),
        ("{a: [1]}", {}, {"a": ["1"]}),
        ("{a: }", {"additionalProperties": {"type": "object"}}, {"a": {}}),
        ("Mini", SIZE, "mini"),
        ("2.5", SIZE, 2.5),
        ("{x: 1}", SIZE, {"x": 1}),
        ("", {"type": "integer"}, None),
    ],
)
def test_text_becomes_what_its_schema_says(text, schema, value):
    assert converted(text, schema) == (value, [])


@pytest.mark.parametrize(
    ("text", "schema", "message"),
    [
        ("seven", {"type": "integer"}, 'v is "seven", but must be a whole number'),
        ("1,200", {"type": "integer"}, 'v is "1,200", which could mean 1200 or 1.2; write the one you mean'),
        ("-1", {"type": "stat", "minimum": 0}, "v is -1, but must be at least 0"),
        ("rair", {"enum": ["common", "rare"]}, 'v is "rair"; did you mean "rare"?'),
        ("gold", {"enum": ["rare", "epic"]}, 'v is "gold", but must be one of: rare, epic'),
        ("abc", {"type": "string", "maxLength": 2}, "v has 3 characters, but must have at most 2"),
        ("a", {"type": "string", "pattern": "^#", "x-must-be": "a colour"}, 'v is "a", but must be a colour'),
        ("[a, a]", {"type": "array", "uniqueItems": True}, 'v has "a" twice; remove one'),
        ("13", {"type": "integer", "not": {"const": 13}}, "v is 13, which is not allowed"),
        (
            "{fire}",
            {"type": "string"},
            "v is a set of keys, but must be text; if it is meant as text, put it in quotes",
        ),
        ("{}", POINT, "x is missing from v; add it"),
        ("{xx: 1}", POINT, 'unknown key "xx"; did you mean "x"?'),
        ("0", SIZE, "v is 0, but must be at least 1"),
        ("{x: a}", SIZE, 'x is "a", but must be a whole number'),
        ("[1]", SIZE, "v is a list, but must be one of: poker, mini; or a number; or a set of keys (x)"),
    ],
)
def test_a_bad_value_is_reported_once_and_left_out(text, schema, message):
    assert converted(text, schema) == (None, [message])


def test_good_values_outlive_bad_ones():
    assert converted("[{x: 1}, {x: a}, {x: 3}]", {"items": POINT})[0] == [{"x": 1}, {"x": 3}]
