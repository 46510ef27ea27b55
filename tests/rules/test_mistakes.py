"""Mistakes in the rules are found at build time, each with its place and its remedy."""

import textwrap

import pytest

from tts_export.rules.compile import compile_rules
from tts_export.rules.load import load_game
from tts_export.support.problems import Problems

HEAD = """\
format: 1
name: Test
card_types: {goods: {fields: {cost: integer, weight: number, suit: {enum: [sun, moon]}}}}
decks: {market: {cards: all}}
"""
COUNTERS = "counters: {coins: {per: player}, wear: {per: card}}\n"


@pytest.fixture
def problems_of(write_game):
    def check(rules, cards="- name: Tea\n", head=HEAD):
        root = write_game({"game.yaml": head + textwrap.dedent(rules).lstrip("\n"), "cards/c.yaml": cards})
        problems = Problems()
        compile_rules(load_game(root, problems), problems)
        return [str(problem) for problem in problems]

    return check


def test_every_mistake_is_reported_in_one_run(problems_of):
    rules = """
        counters:
          coins: {per: palyer}
          my-score: {}
        shops:
          stall: {deck: markte, slots: 0, price: card.cots, currency: coin}
        turn:
          - phase: Market
            actions:
              buy: {shop: stal, limt: 1}
              shout: {}
        round_end:
          - refersh: {shop: stall}
        end:
          when: round >
    """
    assert problems_of(rules) == [
        'game.yaml:6: coins: per is "palyer", but must be one of: game, player, team, card',
        'game.yaml:7: my-score: its name is "my-score", but must have only letters, digits and underscores, '
        "as in my_score",
        'game.yaml:9: stall: unknown deck "markte"; did you mean "market"?',
        'game.yaml:9: stall: slots is "0", but must be from 1 to 20',
        'game.yaml:9: stall: price is "card.cots": unknown field "cots"; did you mean "cost"?',
        'game.yaml:9: stall: unknown counter "coin"; did you mean "coins"?',
        'game.yaml:13: buy: unknown key "limt"; did you mean "limit"?',
        'game.yaml:13: buy: unknown shop "stal"; did you mean "stall"?',
        'game.yaml:14: shout: unknown kind of action "shout"; use one of: buy, play, discard, activate, '
        'draw, steps (name its kind with "do")',
        'game.yaml:16: round_end: unknown step "refersh"; did you mean "refresh"?',
        'game.yaml:18: end: when is "round >": it ends where a number or a name should follow',
    ]


@pytest.mark.parametrize(
    ("expression", "reason"),
    [
        ("coins / 2 > 1", 'write "//" to divide; the result is rounded down'),
        ("coins = 2", 'write "==" to compare'),
        ("coins > 1 && coins < 5", 'write "and" in place of "&&"'),
        ("1 < coins < 5", 'join two comparisons with "and": 1 < coins and coins < 5'),
        ("coins > 1.5", "1.5 is not a whole number; for a half, write // 2"),
        ("(coins > 1", 'it ends where ")" should follow'),
        ("coins + 1", "a number stands where true or false should; write a comparison, such as ... > 0"),
        ("hand > 2", "a zone stands where a number should; write count(...)"),
        ("cions > 2", 'unknown name "cions"; did you mean "coins"?'),
        ("cost > 2", '"cost" is a field of a card; write card.cost, or it.cost after "where"'),
        ("hand.cost > 2", 'a zone has no "cost"; for its first card, write top(...)'),
        ('card.type == "gods"', 'unknown value "gods"; did you mean "goods"?'),
        ('card.suit != "star"', 'unknown value "star"; use one of: moon, sun'),
        ('phase == "Mian"', 'unknown value "Mian"; did you mean "Main"?'),
        ("card == player", "a card can never equal a player"),
        ("card.weight > 1", '"weight" may hold fractions, but rules use whole numbers; make it an integer'),
        ("sum(hand) > 1", "sum is written like sum(hand, it.points)"),
        ("it.cost > 1", '"it" stands for each item only after "where", or inside a function such as sum'),
        ("options.quick", 'unknown option "quick"; declare it under "options"'),
    ],
)
def test_a_bad_expression(problems_of, expression, reason):
    rules = (
        f"{COUNTERS}turn:\n- phase: Main\n  actions:\n    play:\n      to: market\n      when: {expression}\n"
    )
    assert problems_of(rules) == [f'game.yaml:11: play: when is "{expression}": {reason}']


@pytest.mark.parametrize(
    ("step", "message"),
    [
        (
            "add: coins",
            '"coins" belongs to a player, but no player is acting here; '
            'to do this for everyone, put it under "for_each: players"',
        ),
        ("add: {amount: 1}", 'add needs "counter": the counter, such as coins or target.coins'),
        (
            "add: active.coins + 1",
            'counter is "active.coins + 1": only a counter can change; declare one under "counters"',
        ),
        ("shuffle: active.hand", 'zone is "active.hand": only a deck or a pile will do here'),
        ("move: {cards: market, to: bin}", 'unknown zone "bin"; use one of: hand, market'),
        ("say: {text: Hello, my friend}", "say: text with a comma in it needs quotes around it"),
        ("{shuffle: market, reverse: }", '"reverse" is a step of its own; start its line with "- "'),
        ("vote: Well?", 'vote needs either "options" or "among"'),
        ("{roll: 6, as: round}", 'as is "round", but expressions already use that word; choose another'),
    ],
)
def test_a_bad_step(problems_of, step, message):
    assert problems_of(f"{COUNTERS}setup:\n- {step}\n") == [f"game.yaml:7: setup: {message}"]


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("zones: {market: {}}\nsetup: [reverse]", 'market: "decks" has this name too; give each its own'),
        ("counters: {a: {min: 3, max: 1}}", "a: min is 3, which is more than max, 1; swap them"),
        ("counters: {a: {start: a + 1}}", "a: its start, min or max depends on itself; use a number"),
        (
            "shops: {s: {deck: market, slots: 2, price: 1}}",
            's: it has a price but no "currency"; name the counter that pays',
        ),
        ("turn: [{phase: A}, {phase: A}]", "A: an earlier phase has this name; give each its own"),
        (
            "triggers: [{on: change, steps: [reverse]}]",
            'on change: "counter" and the event "change" go together; give both or neither',
        ),
        ("options: {n: {default: 9, max: 5}}", 'n: default is "9", but must be from 0 to 5'),
        (
            "turn: [{phase: A, timer: 9}]",
            'A: with no actions it ends at once; add "wait: true" to keep it open',
        ),
        (
            "shops: {s: {deck: market, slots: 1, to: s}}",
            "s: a purchase cannot go back into its shop; name another zone",
        ),
        (
            "turn: [{phase: A, actions: {draw: {cost: {hp: 1}}}}]\ncounters: {hp: {per: card}}",
            'draw: "hp" belongs to a card, and this action has none',
        ),
        (
            "end: {when: round > 1}",
            'warning: end: nobody wins; add a "winner", such as {most: score}, players or nothing',
        ),
        ("counters: [coins]", "counters must be a set of keys, each written as name: value"),
    ],
)
def test_a_bad_declaration(problems_of, rules, message):
    assert problems_of(rules) == [f"game.yaml:5: {message}"]


def test_a_mistake_in_an_effect_names_the_card(problems_of):
    cards = "- name: Tea\n  effects:\n    on_paly: [reverse]\n- name: Jam\n  effects: [{add: coin}]\n"
    assert problems_of(COUNTERS, cards) == [
        'cards/c.yaml:3: Tea: unknown effect "on_paly"; did you mean "on_play"?',
        'cards/c.yaml:5: Jam: unknown counter "coin"; did you mean "coins"?',
    ]


def test_effects_that_can_never_run_are_pointed_out(problems_of):
    cards = "- {name: Tea, effects: [reverse]}\n- {name: Jam, effects: {on_turn_end: [reverse]}}\n"
    assert problems_of(COUNTERS, cards) == [
        'cards/c.yaml:1: warning: Tea: on_play never runs: no action or step is of the kind "play"',
        'cards/c.yaml:2: warning: Jam: on_turn_end never runs: no zone has "in_play: true"',
    ]


def test_a_comma_inside_brackets_needs_no_quotes(problems_of):
    assert problems_of(f"{COUNTERS}setup:\n- add: {{counter: active.coins, amount: max(1, round)}}") == []


def test_a_table_of_decks_has_no_script_and_says_that_effects_are_idle(problems_of):
    assert problems_of("", "- {name: Tea, effects: [reverse]}\n") == [
        "cards/c.yaml:1: warning: Tea: "
        'effects do nothing until game.yaml has a "turn" in which cards are played'
    ]


EARLY = """
    zones: {field: {per: player, slots: 1, in_play: true}}
    formulas: {diving: phase == Dive}
    steps: {cheer: [{say: Hurrah, when: diving}]}
    turn: [{phase: Dive, wait: true}]
"""


@pytest.mark.parametrize(
    ("trigger", "is_early"),
    [
        ("{on: turn_start, when: phase == Dive, steps: [reverse]}", True),
        ("{on: turn_start, steps: [{if: true, then: [cheer]}]}", True),
        ("{on: round_start, when: diving, steps: [cheer]}", True),
        ("{on: turn_start, steps: [{say: phase}]}", False),
        ("{on: phase_start, when: diving, steps: [cheer]}", False),
    ],
)
def test_a_trigger_that_reads_the_phase_before_it_has_begun(problems_of, trigger, is_early):
    found = [line for line in problems_of(f"{EARLY}    triggers: [{trigger}]") if "previous phase" in line]
    event = trigger.split()[1].rstrip(",")
    message = f'at {event}, "phase" is still the previous phase; use phase_start to test for the new one'
    assert found == [f"game.yaml:9: warning: triggers: {message}"] * is_early


def test_an_effect_that_reads_the_phase_before_it_has_begun(problems_of):
    cards = """\
        - {name: Tea, effects: {on_turn_start: [cheer]}}
        - {name: Jam, effects: {on_phase_start: [cheer], on_turn_end: [cheer]}}
    """
    assert problems_of(EARLY, textwrap.dedent(cards)) == [
        'cards/c.yaml:1: warning: Tea: at on_turn_start, "phase" is still the previous phase; '
        "use on_phase_start to test for the new one"
    ]


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("quantity(2, coin)", 'unknown counter "coin"; did you mean "coins"?'),
        ("quantity(coins, 2)", "quantity is written like quantity(bid, coins)"),
        ("phase == Deep dive", "if these words are one name or text, put them in quotes"),
        ("phase == dive", 'unknown name "dive"; did you mean "Dive"?'),
    ],
)
def test_a_slip_in_a_quantity_or_a_phase(problems_of, value, message):
    (found,) = problems_of(f"{COUNTERS}turn:\n- phase: Dive\n  steps:\n  - let: {value}\n    as: found")
    assert found.endswith(message)
