"""A template's comparisons and limits, on either side of the line."""

import pytest

from tests.render.renderer import RED


@pytest.mark.parametrize(("sign", "costs"), [("<", [2]), ("<=", [2, 3]), (">", [4]), (">=", [3, 4])])
def test_a_layer_shows_on_the_cards_whose_cost_compares_so(renderer, sign, costs):
    cards = [f"name: Card {cost}, cost: {cost}" for cost in (2, 3, 4)]
    made = renderer(cards, f'a: {{fill: red, if: "cost {sign} 3"}}', fields="cost: integer")
    assert [cost for at, cost in enumerate((2, 3, 4)) if made.face(at).getpixel((9, 9)) == RED] == costs


def test_true_is_not_a_number(renderer):
    made = renderer("name: A, quick: true", 'a: {fill: red, if: "quick > 0"}', fields="quick: boolean")
    assert made.face().getpixel((9, 9)) != RED


def test_only_a_number_can_be_compared_with(renderer):
    made = renderer("name: A, cost: 1", 'a: {fill: red, if: "cost > high"}', fields="cost: integer")
    assert made.checked() == [
        'templates/own.yaml:4: a: if is "cost > high", but must be a test, such as: '
        "not art, cost >= 3, tags has fire"
    ]


def test_a_number_is_shown_as_at_most_fifty_icons(renderer):
    cards = ["name: Fits, cost: 50", "name: Over, cost: 51"]
    made = renderer(cards, 'a: {icons: sword, count: "{cost}"}', fields="cost: integer")
    assert made.checked() == [
        'cards/a.yaml:2: warning: Over: cost is "51", '
        "but must be a whole number from 0 to 50 to be shown as icons"
    ]
