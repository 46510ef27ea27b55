"""Messages as codes and values: the engine's, and those that a game's Lua adds."""

import json
import re

import pytest

from tests.play.rig import Rig, rig_fixture
from tts_export import Match, check_game
from tts_export.support import resources
from tts_export.support.problems import InputError

FILES = {
    "game.yaml": """
        format: 1
        name: Heist
        players: 2
        card_types: {thing: {}}
        decks: {deck: {cards: all}}
        zones: {van: {per: player, slots: 2}}
        counters: {coins: {per: player, start: 3}}
        setup: [{deal: {count: 1, from: deck, to: van}}]
        turn:
          - phase: Job
            actions:
              rob: {}
              peek: {steps: [{choose_card: {from: deck}}]}
              ask: {steps: [plan]}
              pick: {steps: [pick]}
              fumble: {steps: [fumble]}
              mumble: {steps: [mumble]}
    """,
    "cards/cards.yaml": "- {name: Gem, copies: 5}\n",
    "rules/heist.lua": """
        local coins = rules.message("coins", { one = "a coin", other = "{count} coins" })
        local takes = rules.message("takes", "{player} takes {haul} from {victims}.")
        local take = rules.message("take", "Take {haul}")
        local greedy = rules.message("greedy", "That is greedy.")
        local how_much = rules.message("how_much", "How much, {player}?")

        local function taking(count)
          return take({ haul = coins({ count = count }) })
        end

        rules.action("rob", {
          offers = function()
            local refused = { label = taking(9), refusal = greedy() }
            return { { label = taking(1), count = 1 }, { label = taking(2), count = 2 }, refused }
          end,
          run = function(offer, vars)
            local victims = { "Ann", "Bo", "Cy" }
            game.say(takes({ player = vars.player, haul = coins(offer), victims = victims, secret = "x" }))
            game.say("Plain words.")
            game.say(greedy(), vars.player)
          end,
        })

        rules.step("plan", {
          run = function(_, vars)
            local choices = { { label = taking(1), value = 1 }, { label = "Leave", value = 0 } }
            game.ask({ by = vars.player, prompt = how_much(vars), choices = choices })
          end,
        })

        rules.step("pick", {
          run = function(_, vars)
            game.run("say", { text = greedy() })
            game.run("choose_number", { max = 2, prompt = how_much(vars) })
          end,
        })

        rules.step("fumble", { run = function(_, vars) game.say(take(vars)) end })
        rules.step("mumble", { run = function() game.say(greedy) end })

        rules.caption(function() return coins({ count = 4 }) end)
        rules.plate(function() return coins({ count = 1 }) end)
        rules.protect(function() return greedy() end)
        rules.card_menu(taking(3), function(vars) game.add("coins", vars.player, 3) end)
    """,
}
rig = rig_fixture(FILES)


def labels(match):
    return [offer["label"] for offer in match.view("White")["offers"]]


def after(rig, label):
    match = Match(rig.root)
    match.take("White", match.view("White")["offers"][labels(match).index(label)]["key"])
    return match


def test_the_engines_messages_have_codes_and_values(rig):
    said = Match(rig.root).messages("Red")
    assert json.loads(json.dumps(said)) == said
    assert said[:2] == [
        {
            "text": "The game starts, with White and Red.",
            "code": "turn.game_starts",
            "values": {"seats": ["White", "Red"]},
            "private": False,
        },
        {
            "text": "White draws Gem.",
            "code": "cards.drawn",
            "values": {"seat": "White", "cards": ["Gem"]},
            "private": False,
        },
    ]


def test_a_games_message_keeps_only_the_values_that_it_shows(rig):
    haul = {"text": "2 coins", "code": "game.coins", "values": {"count": 2}}
    assert after(rig, "Take 2 coins").messages("White")[-3:] == [
        {
            "text": "White takes 2 coins from Ann, Bo and Cy.",
            "code": "game.takes",
            "values": {"player": "White", "haul": haul, "victims": ["Ann", "Bo", "Cy"]},
            "private": False,
        },
        {"text": "Plain words.", "code": None, "values": {}, "private": False},
        {"text": "That is greedy.", "code": "game.greedy", "values": {}, "private": True},
    ]


def test_offers_that_differ_only_in_a_value_are_told_apart(rig):
    offers = [each for each in Match(rig.root).view("White")["offers"] if each["action"] == "rob"]
    assert [(each["label"], each["refusal"]) for each in offers] == [
        ("Take a coin", None),
        ("Take 2 coins", None),
        ("Take 9 coins", "That is greedy."),
    ]
    assert after(rig, "Take a coin").view("Red")["undo"]["label"] == "Take a coin"


def test_built_in_steps_take_messages(rig):
    match = after(rig, "Pick")
    assert match.messages(None)[-1]["code"] == "game.greedy"
    assert match._driver.call("engine.main", "view", "White")["question"]["words"]["code"] == "game.how_much"


def test_a_question_keeps_its_codes_through_a_save(rig):
    match = Match.load(rig.root, after(rig, "Ask").save())
    view = match._driver.call("engine.main", "view", "White")
    assert view["question"]["words"] == {"code": "game.how_much", "values": {"player": "White"}}
    assert view["offers"][0]["label"]["code"] == "game.take"
    assert labels(match) == ["Take a coin", "Leave"]


@pytest.mark.parametrize(
    ("action", "words", "choices"),
    [
        ("Ask", "How much, White?", ["Take a coin", "Leave"]),
        ("Peek", "Choose a card", ["Hidden card 1", "Hidden card 2", "Hidden card 3"]),
    ],
)
def test_the_fields_that_earlier_releases_read_hold_english(rig, action, words, choices):
    stored = after(rig, action)._driver.call("engine.offers.prompts", "open")
    assert (stored["words"], [choice["label"] for choice in stored["choices"]]) == (words, choices)


@pytest.mark.parametrize(("old", "new"), [('"how_much"', '"renamed"'), ("much, {player}", "much, {who}")])
def test_a_saved_question_outlives_a_change_to_its_message(rig, tmp_path, old, new):
    changed = Rig(tmp_path, FILES | {"rules/heist.lua": FILES["rules/heist.lua"].replace(old, new)})
    match = Match.load(changed.root, after(rig, "Ask").save())
    assert match.view("White")["question"]["words"] == "How much, White?"


@pytest.mark.parametrize(
    ("action", "problem"),
    [
        ("Fumble", '38: the message "take" needs "haul": text, a whole number, a message or a list'),
        ("Mumble", "39: a function is not words; to use a message, call it"),
    ],
)
def test_a_misused_message_names_its_line(rig, action, problem):
    with pytest.raises(InputError, match=re.escape(f"rules/heist.lua:{problem}")):
        after(rig, action)


def test_the_table_shows_a_games_messages(rig):
    match = rig.table.open(2, 1)
    match.start({})
    white = match.table.player("White")
    gem = next(thing for thing in match.table.objects if thing.buttons)
    assert gem.buttons == ("4 coins", "a coin")
    assert not white.delete(gem)
    assert match.table.chat[-1] == "That is greedy."
    white.menu(gem, "Take 3 coins")
    match.settle()
    assert match.table.ui.text("White_value_coins") == "6"
    match.press("White", [button.label for button in match.buttons("White")].index("Ask"))
    match.reload()
    assert match.table.ui.text("White_title") == "How much, White?"
    assert [button.label for button in match.buttons("White")] == ["Take a coin", "Leave"]


def test_the_manuals_example_says_what_it_claims(tmp_path):
    manual = (resources.LUA.parent / "docs/reference/lua-api.md").read_text(encoding="utf-8")
    lua, claim = re.search(r'## Messages.*?```lua\n(.*?)```\s+This says "(.*?)"', manual, re.DOTALL).groups()
    game = FILES["game.yaml"].partition("rob:")[0] + "boast: {steps: [boast]}"
    rig = Rig(tmp_path, FILES | {"game.yaml": game, "rules/heist.lua": lua})
    assert after(rig, "Boast").messages(None)[-1]["text"] == claim


@pytest.mark.parametrize(
    ("lua", "problem"),
    [
        ('rules.message("Hello there")', '1: rules.message needs a name first, such as "my_message"'),
        (
            'rules.message("a", { one = "A" })',
            '1: rules.message needs words after the name, or { one = "...", other = "..." }',
        ),
        (
            'rules.message("a", { one = "A", other = "B", few = "C" })',
            '1: rules.message: a message has no form "few"; give only "one" and "other"',
        ),
        (
            'rules.message("a", "Hello {player")',
            "1: rules.message: braces in a message must hold only the name of a value, as in {player}",
        ),
        (
            'rules.message("a", "A")\nrules.message("a", "B")',
            '2: rules.message: the name "a" is taken; choose another',
        ),
        (
            'local hi = rules.message("hi", "Hi, {player}")\nreturn hi({ palyer = "Red" })',
            '2: the message "hi" needs "player"; add player = ... to its values',
        ),
        (
            'local some = rules.message("some", { one = "A coin", other = "Coins" })\nreturn some()',
            '2: the message "some" needs "count"; add count = ... to its values',
        ),
    ],
)
def test_check_finds_mistakes_in_messages(write_game, lua, problem):
    root = write_game(
        {
            "game.yaml": "format: 1\nname: X\ncard_types: {a: {}}\ndecks: {d: {cards: all}}\n",
            "cards/c.yaml": "- name: A\n",
            "rules/x.lua": lua.encode(),
        }
    )
    assert [str(each) for each in check_game(root).problems] == [f"rules/x.lua:{problem}"]
