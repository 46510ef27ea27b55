"""`test` and `simulate`, as a designer meets them."""

import json

import pytest
from click.testing import CliRunner

from tests.play.rig import Rig, rig_fixture
from tests.table.market import FILES, GAME
from tts_export.cli.commands import commands

rig = rig_fixture(FILES)


def run(*arguments):
    return CliRunner().invoke(commands, [str(argument) for argument in arguments], catch_exceptions=False)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("expect: {P1.coins: 9}", "P1.coins is 4, but should be 9"),
        ("expect: {stall: [apple, crown]}", "stall is [apple, bell, crown], but should be [apple, crown]"),
        ("expect: {active: P2}", "active is White, but should be Red"),
        ("expect: {round > 1: true}", "round > 1 is false, but should be true"),
        ("expect: {top(P1.hand): bell}", "top(P1.hand) is nothing, but should be bell"),
        ("expect: {winners: [P1]}", "the game should be over, but is not"),
        ("expect: {over: true}", "over is false, but should be true"),
        ("expect: {over: soon}", 'over is "soon", but must be true or false'),
        ("expect: {P1.coins: +9.0}", "P1.coins is 4, but should be 9"),
        ("{P1: buy crown, refused: false}", '"buy crown" was refused: Crown costs 9 coins; you have 4.'),
        ("refused: poor", '"refused" has no move; put it under one, with no dash before it'),
        ("expect: {choices: [apple]}", "choices is [], but should be [apple]"),
        ("expect: {log: P1 buys}", 'the log should say "White buys", but does not'),
        ("{P1: end, expect: {not_in_log: P2}}", None),
        ("P1: buy crown", '"buy crown" was refused: Crown costs 9 coins; you have 4.'),
        ("{P1: buy apple, refused: poor}", '"buy apple" was allowed, but should be refused with "poor"'),
        (
            "{P2: buy apple, refused: poor}",
            '"buy apple" was refused with "It is White\'s turn.", but should be refused with "poor"',
        ),
        (
            "P1: buy fan",
            'White has no button for "buy fan", only '
            '["Buy Apple (1 coin)", "Buy Bell (2 coins)", "Buy Crown (9 coins)", "End turn"]',
        ),
        ("arrange: {P1.hand: [egg, egg]}", "this cannot be arranged: there is no spare copy of egg"),
        ("arrange: {P1.hand: [eggs]}", 'unknown card id "eggs"; did you mean "egg"?'),
        (
            "arrange: {active: P2}",
            '"active" cannot be arranged; use a zone, top(pile), a counter, a variable, round, dice or steps',
        ),
        (
            "P3: end",
            'unknown player or act "P3"; use one of: P1, P2, White, Red, '
            "host, wait, command, arrange, expect",
        ),
    ],
)
def test_a_scenario_fails_at_its_line_with_what_happened(rig, line, message):
    message = message or 'the log says "Red", but should not'
    found = rig.run(f"- name: Try\n  expect: {{count(players): 2}}\n  act:\n    - {line}\n")
    assert found == [f"scenarios/s.yaml:4: Try: {message}"]


def test_a_scenario_must_check_something(rig):
    assert rig.run("- name: Idle\n  act: [{P1: end}]\n") == [
        'scenarios/s.yaml:1: Idle: it checks nothing; add an "expect", or "refused" to a move'
    ]


def test_the_test_command_shows_failures_with_the_log(rig):
    rig.write("scenarios/s.yaml", "- {name: Good, expect: {round: 1}}\n- {name: Bad, expect: {round: 2}}\n")
    result = run("test", rig.root, "--json")
    assert result.exit_code == 1
    assert result.stderr.splitlines()[:2] == [
        "scenarios/s.yaml:2: Bad: round is 1, but should be 2",
        "    The game starts, with White and Red.",
    ]
    assert result.stderr.endswith("1 scenario passed, 1 failed.\n")
    assert json.loads(result.stdout)["failed"] == 1
    assert run("test", rig.root, "--only", "good", "--memory").exit_code == 0


def test_scenario_files_are_found_as_other_systems_name_them(tmp_path):
    good = "- {name: Good, act: [{P1: buy apple, refused: no}], expect: {P1.coins: 3.0, over: No}}\n"
    names = ("A.YAML", "more/b.yml", "c.yaml.txt")
    files = {f"scenarios/{name}": good for name in names} | {"scenarios/._A.yaml": "\0\5"}
    assert run("test", Rig(tmp_path, FILES | files).root, "--memory").stderr.splitlines() == [
        'scenarios/c.yaml.txt: warning: this file is not read; take ".txt" off the end of its name',
        "2 scenarios passed, 0 failed.",
    ]


@pytest.mark.parametrize("words", ["test", "simulate", "stats", "import --template", "diff --since v1"])
def test_json_is_printed_even_if_there_is_no_game(tmp_path, words):
    result = run(*words.split(), tmp_path / "nowhere", "--json")
    printed = json.loads(result.stdout)
    assert (result.exit_code, printed["ok"], len(printed["problems"])) == (1, False, 1)


@pytest.mark.slow
def test_simulate_gives_the_same_games_in_memory_and_on_the_table(rig):
    found = [
        json.loads(run("simulate", rig.root, "--games", 3, "--json", *how).stdout)
        for how in ((), ["--table"])
    ]
    assert found[0] == found[1]
    assert (found[0]["games"], found[0]["finished"], found[0]["errors"]) == (3, 3, 0)
    assert sum(found[0]["wins_by_seat"].values()) >= 3


def test_a_failed_game_prints_its_log_and_how_to_replay_it(tmp_path):
    game = GAME.replace("buy: {shop: stall, limit: 1}", "buy: {shop: stall, steps: [slip]}")
    lua = """
        rules.step("slip", { run = function(_, vars)
          assert(game.card(vars.card).id ~= "bell", "ouch")
        end })
    """
    root = Rig(tmp_path, {**FILES, "game.yaml": game, "rules/slip.lua": lua}).root
    result = run("simulate", root, "--games", 1, "--seed", 5)
    *log, failure, replay, summary = result.stderr.splitlines()
    assert (result.exit_code, summary) == (1, "Played 1 game: 0 finished, 0 did not end, 1 error.")
    assert failure.startswith("Seed 5, move ")
    assert failure.endswith("Script error: rules/slip.lua:2: ouch")
    assert replay.endswith("--games 1 --players 2 --bot eager --seed 5")
    assert any("buys Bell" in line for line in log)
    assert run("simulate", root, "--games", 1, "--seed", 5).stderr == result.stderr


def test_simulate_refuses_what_the_game_does_not_have(rig, write_game):
    assert "Fair is for 2 to 4 players" in run("simulate", rig.root, "--players", 5).stderr
    assert 'unknown option "fast"; this game has none' in run("simulate", rig.root, "--option", "fast").stderr
    bare = {
        "game.yaml": "format: 1\nname: X\ncard_types: {a: {}}\ndecks: {d: {cards: all}}",
        "cards/c.csv": "name\nA",
    }
    assert 'there are no rules to play; add a "turn"' in run("simulate", write_game(bare)).stderr


def test_a_game_in_which_nobody_ever_acts_is_stopped(tmp_path):
    game = GAME.partition("      - phase: Market")[0]
    outcome = json.loads(
        run("simulate", Rig(tmp_path, {**FILES, "game.yaml": game}).root, "--games", 1, "--json").stdout
    )
    assert (outcome["finished"], outcome["errors"]) == (0, 1)
    assert "The rounds go by with nothing for anyone to do" in outcome["failures"][0]["error"]
