"""Mistakes in a template that would otherwise just leave a card looking wrong."""

import pytest

FIELDS = (
    "rarity: {enum: [common, rare]}, cost: {type: integer}, quick: {type: boolean}, "
    "power: {type: stat}, sign: {type: string}, kin: {type: array, items: {enum: [elf, orc]}}"
)
SVG = "<svg viewBox='0 0 9 9'><style>a{fill:red}</style><rect width='9' height='9' fill='{%s}'/></svg>"


def messages(renderer, text, **others):
    files = {f"templates/{name}.yaml": it for name, it in {"own": text, **others}.items()}
    made = renderer(["name: A", "name: B"], fields=FIELDS, files=files)
    return [message.removeprefix("templates/own.yaml:") for message in made.checked()]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("{by: type, values: {Units: red}}", 'unknown card type "Units"; did you mean "unit"?'),
        ("{by: rarity, values: {rare: red, epic: blue}}", 'unknown rarity "epic"; use one of: common, rare'),
        ("{by: kin, values: {elfs: red}}", 'unknown kin "elfs"; did you mean "elf"?'),
        ("{by: cost, values: {1-3: red}}", 'cost is never "1-3"; write one number'),
        ("{by: quick, values: {fast: red}}", 'quick is never "fast"; write true or false'),
    ],
)
def test_a_colour_for_a_value_that_no_card_can_have(renderer, line, message):
    assert messages(renderer, f"extends: standard\ncolors: {{frame: {line}}}") == [
        f"2: warning: frame: {message}"
    ]


@pytest.mark.parametrize(
    ("layer", "message"),
    [
        ("a: {if: rarity != rar, fill: red}", 'warning: a: unknown rarity "rar"; did you mean "rare"?'),
        ("a: {if: kin has ork, fill: red}", 'warning: a: unknown kin "ork"; did you mean "orc"?'),
        (
            "a: {if: sign > 2, fill: red}",
            "warning: a: sign is text, so > never holds; use ==, or make it a number",
        ),
        ("nam: {color: red}", 'warning: unknown layer "nam"; did you mean "name"?'),
        ("body: {layers: {autor: {hide: true}}}", 'warning: unknown layer "autor"; did you mean "author"?'),
        (
            "a: {fill: red, left: 300, width: 20}",
            "warning: a: it lies outside the card; lengths are in millimetres, not pixels",
        ),
        (
            "a: {image: fire, top: 10, bottom: 80}",
            "warning: a: its sides leave it no room; right and bottom are measured from those edges",
        ),
        ("a: {icons: starr, height: 4}", 'warning: a: unknown icon "starr"; did you mean "star"?'),
        (
            'a: {text: "{gi:zzz}", align: center}',
            'a: unknown icon "gi:zzz"; declare it under icons in game.yaml',
        ),
        (
            f'a: {{svg: "{SVG % "fram"}"}}',
            'warning: a: unknown colour or field "fram"; did you mean "frame"?',
        ),
        ("a: {svg: logo.svg}", 'a: svg must be an SVG typed in place; for a file, use "image"'),
        ("name: {font-size: 9}", 'name: unknown key "font-size"; did you mean "size"?'),
        (
            "name: {font: Papyrus.ttf}",
            'name: unknown font "Papyrus.ttf"; declare its file under fonts in game.yaml, '
            "and use that name here",
        ),
    ],
)
def test_a_slip_in_a_layer_is_reported_once_in_the_template(renderer, layer, message):
    assert messages(renderer, f"extends: standard\nlayers: {{{layer}}}") == [f"2: {message}"]


def test_slips_in_the_rest_of_a_template(renderer):
    assert messages(renderer, "extends: standard\ncolors: {fram: red, glow: red}\nsize: [750, 1050]") == [
        '2: warning: no layer uses colour "fram"; did you mean "frame"?',
        '2: warning: no layer uses colour "glow"; use it, as in "fill: glow", or remove it',
        "3: warning: a card of 750 x 1050 mm is huge; size is in millimetres, not pixels",
    ]
    assert messages(renderer, "layers: {box: {color: red}}") == [
        "1: warning: box: it shows nothing; give it a fill, a text or an image"
    ]


def test_what_is_meant_gets_no_warning(renderer):
    base = "extends: standard\ncolors: {spare: red}\nlayers: {slot: {top: 3}}"
    text = f"""
        extends: base
        colors:
          frame: {{by: rarity, values: {{RARE: glow}}}}
          glow: {{by: quick, values: {{yes: red}}}}
          drawn: {{by: sign, values: {{anything: red}}}}
        layers:
          a: {{if: power > 1 and power != X and cost == 2 and type == Unit, svg: "{SVG % "drawn"}"}}
          b: {{fill: red, hide: true}}
          body: {{layers: {{spacer: {{height: 1}}}}}}
    """
    assert messages(renderer, text, base=base) == []
