"""Which sentences match a game's phrases, which stay reminders, and mistakes in phrases."""

import json

import pytest
import yaml
from click.testing import CliRunner

from tests.docs.pages import examples
from tts_export.cli.check import command
from tts_export.rules.compile import compile_rules
from tts_export.rules.load import load_game
from tts_export.support.problems import Problems

HEAD = """\
format: 1
name: Test
keywords: {Dusk: {remind: turn_end}}
card_types: {goods: {fields: {cost: integer}}}
decks: {deck: {cards: all}}
zones: {field: {per: player, slots: 3, in_play: true}}
counters: {coins: {per: player}, gems: {per: player}}
turn: [{phase: Main, actions: {play: {to: field}}}]
"""


def manual():
    """The manual's phrases, so that these tests check its examples too."""
    sections = {"placeholders": {}, "phrases": {}}
    for example in examples("rules/phrases.md", "yaml"):
        for name, section in yaml.safe_load(example).items():
            sections[name] |= section
    sections["phrases"] |= {"Heal your ally.": [], "Roll a die.": ["roll"], "Roll a d{n}.": {"roll": "n"}}
    return yaml.safe_dump(sections, sort_keys=False)


@pytest.fixture
def compiled(write_game):
    def compile(text, rules=None, **keys):
        cards = json.dumps([{"name": "Tea", "text": text, **keys}])
        problems = Problems()
        root = write_game({"game.yaml": HEAD + (rules or manual()), "cards/a.yaml": cards})
        return compile_rules(load_game(root, problems), problems), [str(each) for each in problems]

    return compile


def steps(rules):
    """By event, each step's op and its number or words."""
    program = rules.program

    def brief(step):
        value = next((step["args"][key] for key in ("count", "amount", "text") if key in step["args"]), "")
        return f"{step['op']} {value}".strip()

    effects = program["cards"]["tea"].get("effects", {})
    return {event: [*map(brief, program["blocks"][name])] for event, name in effects.items()}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Draw 2 cards.", ["draw 2"]),
        ("DRAW A CARD", ["draw 1"]),
        ("**Draw** *two*\u00a0 card(s)!", ["draw 2"]),
        ("Draw \uff13 car\u200bds .", ["draw 3"]),
        ("Draw {card.cost} cards.", ["draw 4"]),
        ("Draw 2\ncards.\nGain one {coin}.", ["draw 2", "add 1"]),
        ("Take a gem", ["add 1"]),
        ("Draw a card, then gain 2 coins, then draw 3 cards.", ["draw 1", "add 2", "draw 3"]),
        ("Roll a die. Gain that many {coin}.", ["roll", "add ['var', 'pips']"]),
        ("Heal your ally. Draw a card.", ["draw 1"]),
        ("Draw a card. Sing. Gain 2 coins.", ["draw 1", "remind Sing. Gain 2 coins."]),
        ("Draw a card. (Sing. Loudly.)", ["draw 1", "remind (Sing. Loudly.)"]),
    ],
)
def test_what_a_card_does_when_played(compiled, text, expected):
    rules, problems = compiled(text, cost=4)
    assert (steps(rules), problems) == ({"play": expected}, [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("When you buy this, draw a card.\nGain 1 coin.", {"buy": ["draw 1"], "play": ["add 1"]}),
        (
            "Dawn: Draw a card. Gain 1 coin.\nDraw 2 cards.",
            {"turn_start": ["draw 1", "add 1"], "play": ["draw 2"]},
        ),
        ("Dawn:\nDraw a card.\nGain 1 coin.", {"turn_start": ["draw 1", "add 1"]}),
        ("Sing. Dawn: Draw a card.", {"turn_start": ["draw 1"], "play": ["remind Sing."]}),
        ("Dawn: Sing.", {"turn_start": ["remind Dawn: Sing."]}),
        (
            "Dusk: Sing. Draw a card.\nGain 1 coin.",
            {"play": ["add 1"], "turn_end": ["remind Dusk: Sing. Draw a card."]},
        ),
        (
            "When you buy this, gain 1 coin. Draw a card.",
            {"buy": ["add 1", "remind Draw a card."]},
        ),
    ],
)
def test_moments(compiled, text, expected):
    assert steps(compiled(text)[0]) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Draw 2 cards for each ally.",
        "Draw 2 cards\nfor each ally.",
        "Do not draw 2 cards.",
        "Draw 2 cards?",
        "Draw -2 cards.",
        "Draw 1.5 cards.",
        "Draw 1,000 cards.",
        "Draw X cards.",
        "Draw twenty-one cards.",
        "Draw 9999999999 cards.",
        "Take 6 gems.",
        "Heal your allies.",
        "Gain 2 coins, then draws a card.",
        "Flip a coin. If you win, do the following. Draw 2 cards.",
        "Discard your hand.\nDraw 2 cards.",
        "Gain 3 coins. They can\u2019t buy spells.",
        "Draw a card. On a 6, draw 2 cards instead.",
        "Roll a die. On a 6, sing. Draw 2 cards instead.",
        "Choose one:\nDraw a card.\nGain 2 coins.",
        "Dusk: Choose one:\nDraw a card.\nGain 2 coins.",
        "Give an ally \u201cSing. Dawn: Draw a card. Sing.\u201d",
    ],
)
def test_a_card_that_is_not_carried_out_reminds_of_its_whole_text(compiled, text):
    rules, problems = compiled(text)
    assert (steps(rules), problems) == ({}, [])
    assert rules.program["cards"]["tea"]["remind"]
    assert all(each.reason for each in rules.names.sentences)


@pytest.mark.parametrize(
    "text",
    [
        "Dawn: Draw a card.\nDawn: Gain 2 coins.",
        "Dawn: Draw a card.\nOn a 6, draw 2 cards instead.",
        "Choose one:\nSing.\nDawn: Draw a card.",
        "Flip a coin. When you buy this, draw a card.",
    ],
)
def test_a_lead_in_in_doubt_only_reminds(compiled, text):
    done = [step for each in steps(compiled(text)[0]).values() for step in each]
    assert {step.split()[0] for step in done} == {"remind"}


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("If you have no coins, draw a card, then gain 1 coin.", "it can be read in two ways"),
        ("Roll a d0.", "its steps can't work: sides is 0"),
    ],
)
def test_a_near_match_is_warned_of(compiled, text, why):
    rules, (problem,) = compiled(text)
    assert problem.startswith(f'cards/a.yaml:1: warning: Tea: "{text}" stays a reminder, as {why}')
    assert not [name for name in rules.program["blocks"] if name.startswith(("cards/", "phrases/"))]


def test_effects_win(compiled):
    assert steps(compiled("Draw 2 cards.", effects=[{"draw": 5}])[0]) == {"play": ["draw 5"]}
    assert steps(compiled("Draw 2 cards.", effects=[])[0]) == {}


def test_a_value_can_be_a_step_s_keys_and_a_letter_in_words_is_left_alone(compiled):
    rules, problems = compiled(
        "Shout 3 times at the left.",
        "placeholders: {side: {the left: {to: next}}}\n"
        "phrases:\n"
        '  Shout {n} times at {side}.: [{say: "rock n roll {n}", "{side}"}, draw: {n}]\n',
    )
    say, draw = rules.program["blocks"]["cards/tea/on_play"]
    assert (say["args"]["text"], "to" in say["args"], draw["args"]["count"]) == ("rock n roll 3", True, 3)
    assert problems == []


@pytest.mark.parametrize(
    ("rules", "problem"),
    [
        ("phrases: {Sing.: [sang]}", 'Sing.: unknown step "sang"'),
        ("phrases: {Sing.: }", "this has no steps; give it some, or [] if the sentence needs none"),
        ("phrases: {Sing.: {on_by: draw}}", 'did you mean "on_buy"?'),
        ("phrases: {Sing.: [], sing: []}", 'this reads the same as "Sing."; keep one of them'),
        ('phrases: {"...": ...}', "a phrase needs some words"),
        ('phrases: {"": []}', "a phrase needs some words"),
        ('phrases: {"Twice ...": draw}', 'the phrase has 1 of "..." and its steps have 0'),
        ('phrases: {"{n} by {n}": []}', "{n} is in this phrase twice; give the second another name"),
        (
            'phrases: {"Draw {many}.": {draw: many}}',
            "if {many} stands for a number or a word, declare it under",
        ),
        ('placeholders: {w: [coins, gold]}\nphrases: {"Get {w}": {add: "{w}"}}', '"gold"'),
        (
            'placeholders: {w: 5..1}\nphrases: {"Get {w}": {draw: w}}',
            "w: a placeholder must be a list of words",
        ),
        ('placeholders: {"{w}": [x]}', "its name must have only letters"),
        ("phrases: [Sing.]", "phrases must be a set of keys"),
    ],
)
def test_a_mistake_is_found_though_no_card_uses_the_phrase(compiled, rules, problem):
    (found,) = compiled("Dance.", rules)[1]
    assert found.startswith("game.yaml:")
    assert problem in found


def test_check_lists_the_sentences(write_game):
    cards = "- name: Busker\n  text: Draw a card. Sing a song. Gain 2 coins.\n"
    root = write_game({"game.yaml": HEAD + manual(), "cards/a.yaml": cards})
    result = CliRunner().invoke(command, [str(root), "--phrases", "--json"])
    assert result.stderr.startswith(examples("rules/phrases.md", "text")[0])
    first, second, _ = json.loads(result.stdout)["sentences"]
    assert first == {
        "card": "busker",
        "name": "Busker",
        "place": "cards/a.yaml:2",
        "text": "Draw a card.",
        "phrase": "Draw {n} cards.",
        "reason": "",
    }
    assert (second["phrase"], second["reason"]) == ("", "no phrase matches it")
