"""An error in a game's Lua names its file and line: in memory, and in each of TTS's position formats."""

import lupa.lua52
import pytest

from tests.play.rig import rig_fixture
from tts_export.play.driver import PlayError
from tts_export.script.bundle import bundle
from tts_export.script.call_lines import CALLER, with_call_lines

HALF = "only whole numbers, text, booleans and tables of them can be saved, not 0.5"
NO_COUNTER = 'there is no counter "coinz"'
# The second line of a step's `run`; where the error is placed, counted from the rule's first line; its words.
FAULTS = {
    "index": ("local none = nil none.field = 1", 2, "attempt to index"),
    "plain": ('error("Kočka: 12: Рыцарь 騎士")', 2, "Kočka: 12: Рыцарь 騎士"),
    "level_0": ('error("no", 0)', 2, "no"),
    "level_3": ('error("no", 3)', 2, "no"),
    "returned": ('return error("no")', 2, "no"),
    "asserted": ('assert(false, "no")', 2, "no"),
    "raised_again": ('local _, why = pcall(function() error("no", 0) end)\nerror(why)', 2, "no"),
    "misuse": ('game.add("coinz", nil, 1)', 2, NO_COUNTER),
    "misuse_returned": ('return game.counter("coinz")', 2, NO_COUNTER),
    "outer_call": ('game.add("coinz", nil,\ngame.round())', 2, NO_COUNTER),
    "inner_call": ('game.add("coins", nil,\ngame.counter("coinz"))', 3, NO_COUNTER),
    "no_brackets": ("game.ask{ by = {} }", 2, "game.ask needs by, prompt and choices"),
    "deep_in_the_engine": ("game.get(nil)", 2, "attempt to concatenate"),
    "board": ('game.board("none")', 2, 'there is no board "none" with spaces'),
    "unsavable": ('game.set("x", { 0.5 })', 2, HALF),
    "queued": ('game.run("roll_die", { die = "none" })', 2, 'there is no die "none" with faces'),
    "no_file": ('require("none")', 0, "there is no file rules/none.lua"),
    "alias": ('local add = game.add game.round()\nadd("coinz", nil, 1)', 0, NO_COUNTER),
    "result": ("return 0.5", 0, HALF),
}
STEP = """-- Line 1.
rules.step("{}", {{ gives = "any", run = function()
  game.round()
  {}
end }})
"""
GAME = """
format: 1
name: Faults
players: 2
card_types: {thing: {}}
decks: {deck: {cards: all}}
counters: {coins: {}}
turn:
  - phase: Job
    actions:
      in_a_query: {steps: [{say: "{greedy()}"}]}
      wrong_type: {steps: [{say: "{listed() + 1}"}]}
      bad_offer: {}
      in_another_file: {steps: [borrow]}
"""
rig = rig_fixture(
    {
        "game.yaml": GAME + "".join(f"      {name}: {{steps: [{name}]}}\n" for name in FAULTS),
        "cards/cards.yaml": "- {name: Gem}",
        **{f"rules/{name}.lua": STEP.format(name, code) for name, (code, _, _) in FAULTS.items()},
        "rules/query.lua": 'rules.query("greedy", { run = function()\ngame.add("coins", nil, 1) end })',
        "rules/listed.lua": '--\nrules.query("listed", { gives = "number", run = function() return {} end })',
        "rules/offer.lua": """
            local function offers() return { { label = "Bad offer", share = 0.5 } } end
            rules.action("bad_offer", { offers = offers, run = function() end })
        """,
        "rules/borrow.lua": 'rules.step("borrow", { run = function() require("lend")() end })',
        "rules/lend.lua": 'return function()\ngame.counter("coinz")\nend',
    }
)
EXPECTED = {
    **{name: f"rules/{name}.lua:{2 + line}: {words}" for name, (_, line, words) in FAULTS.items()},
    "in_a_query": "rules/query.lua:2: a query or a list of offers cannot change the game",
    "wrong_type": "rules/listed.lua:2: attempt to perform arithmetic",
    "bad_offer": f"rules/offer.lua:2: {HALF}",
    "in_another_file": f"rules/lend.lua:2: {NO_COUNTER}",
}


def failure(match, name):
    labels = [button.label.lower().replace(" ", "_") for button in match.buttons("White")]
    with pytest.raises(PlayError) as raised:
        match.press("White", labels.index(name))
    return str(raised.value).removeprefix("Script error: ")


@pytest.mark.parametrize("where", ["memory", "table"])
@pytest.mark.parametrize("name", EXPECTED)
def test_an_error_is_placed(rig, where, name):
    match = getattr(rig, where).open(2, 1 + list(EXPECTED).index(name))
    match.start({})
    assert failure(match, name).startswith(EXPECTED[name])


@pytest.mark.parametrize(
    "position",
    [
        "Global:{}: ",
        '[string "x"]:{}: ',
        "chunk_0:({},9-20): ",
        "Global:({},9): ",
        "Global:({},27-9999,5): ",
        "(Global: line {}, cols 9-20): ",
        "(3: line {}, col 2): ",
        "(3: line {}, col 2 - line 9999, col4): ",
    ],
)
def test_every_position_format_is_read(position):
    script = bundle(
        ["engine.state.faults"], {}, {"rules/é.lua": "\nboom()"}, 'return require("engine.state.faults")'
    )
    locate, lines = lupa.lua52.LuaRuntime().execute(script).locate, script.split("\n")
    in_game, in_engine = (position.format(lines.index(line) + 1) for line in ("boom()", "return faults"))
    for positions in (in_game, in_engine + in_game, in_game + in_engine):
        assert locate(positions + "Kočka at 10:30: no") == "rules/é.lua:2: Kočka at 10:30: no"
    assert locate(in_engine + "no").startswith("lua/engine/state/faults.lua:")
    assert locate(position.format(99999) + "no") == position.format(99999) + "no"


@pytest.mark.parametrize(
    ("source", "marked"),
    [
        ("\n game.add(a, game.round( --[[)]] ))", "\n @(11, game.add,a, @(11, game.round --[[)]] ))"),
        ("game.ask { a = { '}' } } -- x\nf()", "@(10, game.ask ,{ a = { '}' } }) -- x\nf()"),
        ("x = 'a'..game.zone[[\n]]..error'b'", "x = 'a'..@(10, game.zone,[[\n]])..@(11, error,'b')"),
        (
            "-- game.add(\n--[=[\n]] ]=] rules.event('a')",
            "-- game.add(\n--[=[\n]] ]=] @(12, rules.event,'a')",
        ),
        ('x = "\\"game.add(" .. [==[]]game.add(]==]', None),
        ("my.game.add(1) log:error(1) game.mine(1) f(game.add) x = a - -b", None),
        ("function game.add(a) end local function error(b) end", None),
        ("", None),
    ],
)
def test_only_calls_to_the_engine_are_given_their_lines(source, marked):
    assert with_call_lines(source, 10) == (marked.replace("@", CALLER) if marked else source)
