"""A seed gives the same game on every interpreter, and whether or not the engine takes its short cuts."""

import functools
from dataclasses import replace

import pytest

from tests.balance.simulated import SHOP, files
from tests.games.test_bundled import GAMES, plan_of
from tests.play.rig import Rig
from tests.released.test_games import released
from tts_export.play import setting, simulate
from tts_export.play.bot_engine import INTERPRETERS, BotEngine
from tts_export.play.bot_game import BotGame
from tts_export.play.bots import EagerBot
from tts_export.play.driver import PlayError
from tts_export.play.planner import teach_planner
from tts_export.play.setting import in_memory
from tts_export.play.simulate import Trial, play_game


def played_on(interpreter, trial, seeds, monkeypatch, keep_log=True):
    """On the `BotEngine` alone: a game that it gave up would be played on the other, and prove nothing."""
    if interpreter not in INTERPRETERS:
        pytest.skip("lupa has no LuaJIT here")
    with monkeypatch.context() as patch:
        engine = functools.cache(lambda script: BotEngine(script, interpreter))
        patch.setattr(setting, "shared_bot_engine", engine)
        patch.delattr(simulate, "_play_with_care")
        return [play_game(trial, seed, keep_log) for seed in seeds]


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[pytest.mark.xdist_group(name), *[pytest.mark.slow] * (name != "skyport")])
        for name in GAMES
    ],
)
def test_each_interpreter_plays_the_same_game(name, monkeypatch):
    plan = plan_of(name)
    trial = Trial(in_memory(plan), max(plan.game.min_players, 2), most_moves=100, samples=True)
    careful = [play_game(replace(trial, fast=False), seed, keep_log=True) for seed in (1, 2)]
    assert all(outcome.moves > 5 and outcome.log for outcome in careful)
    for interpreter in ("lua52", "luajit21"):
        assert played_on(interpreter, trial, (1, 2), monkeypatch) == careful
        silent = played_on(interpreter, trial, (1, 2), monkeypatch, keep_log=False)
        assert silent == [replace(outcome, log=()) for outcome in careful]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["skyport", "hearts"])
def test_compiled_code_plays_the_same_games(name, monkeypatch):
    """LuaJIT compiles only what has run for a while."""
    trial = Trial(in_memory(plan_of(name)), plan_of(name).game.min_players, most_moves=200)
    games = [played_on(each, trial, range(25), monkeypatch) for each in ("luajit21", "lua52")]
    assert games[0] == games[1]


@pytest.mark.slow
@pytest.mark.parametrize("name", [pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in GAMES])
def test_a_planner_plays_the_same_game(name, monkeypatch):
    """It copies the game in the middle of a command, and plays on from that copy."""
    plan = plan_of(name)
    memory, players = in_memory(plan), max(plan.game.min_players, min(plan.game.max_players, 3))
    planner = teach_planner(memory, players, {}, 0, budget=60)
    trial = Trial(memory, players, most_moves=6 if name == "godgame" else 25, bots=(planner,))
    careful = simulate._play_with_care(trial, 0, True, None)
    assert (careful.error, careful.moves > 5) == ("", True)
    assert played_on(INTERPRETERS[0], trial, [0], monkeypatch) == [careful]


@pytest.mark.slow
def test_the_first_releases_god_game_is_played_alike(tmp_path, monkeypatch):
    """Its Lua looks up the same things again and again, and changes what it has looked up."""
    trial = Trial(in_memory(released("godgame", tmp_path)), 3)
    assert "units.read = ttsExportKeep(units.read)" in trial.setting.bot_script
    careful = [simulate._play_with_care(trial, seed, True, None) for seed in (1, 2, 3)]
    assert any(" reacts to " in line for outcome in careful for line in outcome.log)
    for interpreter in ("lua52", "luajit21"):
        assert played_on(interpreter, trial, (1, 2, 3), monkeypatch) == careful


# Each turn of the loop sets another key, and so adds an entry to the journal.
REACTIONS = SHOP.replace(
    "buy: {shop: stall, ends: turn}",
    """buy: {shop: stall, limit: 2}
      toil:
        limit: 2
        steps:
          - {roll: {sides: 400}, as: turns}
          - {repeat: turns, steps: [jot]}
      pick: {limit: 1, steps: [{choose_card: stall, as: found}, {move: {cards: found, to: hand}}]}
      tax: {reacts: always, limit: 3, weight: 3, steps: [{refresh: stall}]}
      haggle: {reacts: always, limit: 3, weight: 3, steps: [{choose_card: stall}, jot]}
      dither: {reacts: always, limit: 3, weight: 3, steps: [jot, withdraw, jot]}""",
)
NOTE = """
rules.step("jot", { run = function()
  game.set("notes", (game.get("notes") or 0) + 1)
  game.set("note" .. game.get("notes"), true)
end })
"""


@pytest.mark.parametrize("interpreter", INTERPRETERS)
def test_held_tasks_leave_the_same_state_and_as_much_to_take_back(tmp_path, interpreter):
    memory = Rig(tmp_path, {**files(REACTIONS), "rules/own.lua": NOTE}).memory
    engine, said, marks = BotEngine(memory.bot_script, interpreter), [], set()

    def state_after(match, seed, moves):
        match.start({})
        BotGame(match).play(seed, dict.fromkeys(match.status().players, EagerBot()), moves, samples=False)
        said.extend(words for words, _ in match.said)
        piles, state = match.call("memory.port", "census"), match.call("engine.state.store", "snapshot")
        marks.add(len(state.get("~marks") or ()))
        return piles, {key: value for key, value in state.items() if not key.startswith("~past:")}

    for seed in range(16):
        quick = state_after(memory._open_on(engine, 3, seed, for_bots=True), seed, 2 * seed)
        assert quick == state_after(memory.open_fast(3, seed, for_bots=True), seed, 2 * seed)
    assert any(" reacts to " in line for line in said)
    assert min(marks) == 0 < max(marks)  # None is left after an action that is too long to take back.


def test_lua_that_luajit_cannot_load_is_still_played(tmp_path):
    names = [f"n{number}" for number in range(70)]
    lua = "".join(f"local {name} = 1\n" for name in names)
    lua += f'rules.step("tally", {{ run = function() game.say({" + ".join(names)}) end }})\n'
    game = SHOP.replace("ends: turn}", "ends: turn, steps: [tally]}")
    rig = Rig(tmp_path, {**files(game), "rules/tally.lua": lua})
    outcome = play_game(Trial(rig.memory, 2), 1, keep_log=True)
    assert (outcome.error, outcome.finished, "70" in outcome.log) == ("", True, True)


@pytest.mark.slow
def test_compiled_code_that_runs_away_is_given_up(tmp_path):
    endless = "any(range(1, 9000), any(range(1, 9000), any(range(1, 9000), it < 0)))"
    game = SHOP.replace("ends: turn}", f'ends: turn, steps: [{{say: hello, when: "{endless}"}}]}}')
    match = Rig(tmp_path, files(game)).memory.open_for_bots(2, 1)
    match.start({})
    with pytest.raises(PlayError, match="given up"):
        BotGame(match).play(1, dict.fromkeys(match.status().players, EagerBot()), 50, samples=False)


def with_step(tmp_path, body, parameters=""):
    game = SHOP.replace("ends: turn}", "ends: turn, steps: [own]}")
    lua = f'rules.step("own", {{ run = function({parameters})\n{body}\nend }})\n'
    return Rig(tmp_path, {**files(game), "rules/own.lua": lua})


@pytest.mark.slow
@pytest.mark.parametrize("interpreter", INTERPRETERS)
@pytest.mark.parametrize(
    "loop",
    [
        "while true do end",
        "repeat until false",
        "for _ = 1, math.huge do end",
        "for _ in math.abs, 1 do end",
        "local function again(--[[ ) ]]) return again() end again()",
        "local function again(...) return again(...) end again(1)",
        "local function again(_, ... --[[ ) ]]) return again(1, ...) end again(1)",
        "local all = { 1, 2 } while true do for _ in pairs(all) do end end",
        "local function both(n) return n > 0 and (both(n - 1) or both(n - 1)) end both(90)",
        'local text = "x" while true do text = text .. text end',
    ],
)
def test_own_lua_that_runs_away_is_given_up(tmp_path, monkeypatch, interpreter, loop):
    monkeypatch.setattr(setting, "shared_bot_engine", lambda script: BotEngine(script, interpreter))
    match = with_step(tmp_path, loop).memory.open_for_bots(2, 1)
    match.start({})
    with pytest.raises(PlayError, match="given up"):
        BotGame(match).play(1, dict.fromkeys(match.status().players, EagerBot()), 50, samples=False)


@pytest.mark.parametrize("where", ["careful", "lua52", "luajit21"])
def test_own_lua_cannot_reach_the_computer(tmp_path, monkeypatch, where):
    """It is put in after the lints, which refuse only the plainest ways to name these."""
    ways = ["os.execute", "os.remove", "io", "debug", "package", "dofile", "python", "jit", "getfenv"]
    probe = " .. ".join(f"type({way})" for way in ways)
    rig = with_step(tmp_path, 'game.say("found " .. PROBE)')
    rig.plan.rules.scripts["rules/own.lua"] = rig.plan.rules.scripts["rules/own.lua"].replace("PROBE", probe)
    trial = Trial(in_memory(rig.plan), 2)
    if where == "careful":
        outcome = play_game(replace(trial, fast=False), 1, keep_log=True)
    else:
        [outcome] = played_on(where, trial, [1], monkeypatch)
    assert f"found {'nil' * len(ways)}" in outcome.log


def test_guards_leave_text_and_comments_alone(tmp_path, monkeypatch):
    rig = with_step(tmp_path, 'game.say("function(...)" .. [[ function(...) ]] .. "so") -- function(...)')
    [outcome] = played_on(INTERPRETERS[0], Trial(rig.memory, 2), [1], monkeypatch)
    assert "function(...) function(...) so" in outcome.log


def test_room_for_later_fields_changes_no_record(tmp_path, monkeypatch):
    body = """
      local unit, count = { hp = 2 }, 0
      local other = { hp = 3, name = "Imp" }
      for _ in pairs(other) do count = count + 1 end
      other.dmg = other.hp + unit.hp
      other.hp = other.dmg == 5 and 7
      game.say(other.name .. count .. other.dmg .. other.hp)
    """
    rig = with_step(tmp_path, body)
    assert "dmg = nil" in rig.memory.bot_script
    [outcome] = played_on(INTERPRETERS[0], Trial(rig.memory, 2), [1], monkeypatch)
    assert "Imp257" in outcome.log


def test_room_for_items_changes_no_length(tmp_path, monkeypatch):
    body = """
      local by_slot, found = {}, {}
      by_slot[3] = "Imp"
      found[#found + 1] = by_slot[3]
      game.say(found[1] .. #found .. #by_slot)
    """
    rig = with_step(tmp_path, body)
    assert "found = {}, {nil, " in rig.memory.bot_script
    [outcome] = played_on(INTERPRETERS[0], Trial(rig.memory, 2), [1], monkeypatch)
    assert "Imp10" in outcome.log


@pytest.mark.slow
@pytest.mark.skipif("luajit21" not in INTERPRETERS, reason="lupa has no LuaJIT here")
def test_a_loop_that_has_often_ended_is_still_watched(tmp_path):
    """LuaJIT stops counting a loop that it has failed to compile a dozen times."""
    lua = """
      local calls = 0
      rules.action("press", {
        offers = function() return { { label = "Press", weight = 1000 } } end,
        run = function()
          calls = calls + 1
          for _ = 1, calls < 30 and 100000 or math.huge do end
        end,
      })
    """
    game = SHOP.replace("actions:\n", "actions:\n      press: {}\n")
    match = Rig(tmp_path, {**files(game), "rules/press.lua": lua}).memory.open_for_bots(2, 1)
    match.start({})
    bots = dict.fromkeys(match.status().players, EagerBot())
    BotGame(match).play(1, bots, 25, samples=False)
    with pytest.raises(PlayError, match="given up"):
        BotGame(match).play(1, bots, 100, samples=False)


def test_an_offer_that_cannot_be_saved_is_an_error_even_if_it_was_kept(tmp_path):
    lua = """
      rules.action("press", {
        offers = function() return { { label = "Press", weight = 1, share = 0.5 } } end,
        run = function() end,
      })
    """
    game = SHOP.replace("actions:\n", "actions:\n      press: {}\n")
    trial = Trial(Rig(tmp_path, {**files(game), "rules/press.lua": lua}).memory, 2)
    for seed in (1, 2, 3):
        assert "can be saved, not 0.5" in play_game(trial, seed).error


def test_lua_may_change_the_lists_that_it_is_given(tmp_path, monkeypatch):
    lua = """
      rules.query("emptied", { takes = { "cards" }, gives = "number", run = function(cards)
        local size = #cards
        table.remove(cards)
        table.remove(game.cards(game.zone("stall")))
        return size - #game.cards(game.zone("stall"))
      end })
    """
    game = SHOP.replace("ends: turn}", 'ends: turn, steps: [{say: "Lost {emptied(stall)}"}]}')
    rig = Rig(tmp_path, {**files(game), "rules/own.lua": lua})
    [outcome] = played_on(INTERPRETERS[0], Trial(rig.memory, 2), [1], monkeypatch)
    assert {line for line in outcome.log if line.startswith("Lost")} == {"Lost 0"}


@pytest.mark.parametrize(
    "read",
    [
        'game.counter("coins", player)',
        'game.count(game.zone("goods"))',
        '#game.cards(game.zone("hand", player))',
        'table.concat(game.cards(game.zone("stall")))',
        'game.get("presses") or 0',
    ],
)
def test_kept_offers_follow_what_they_read(tmp_path, monkeypatch, read):
    lua = f"""
      rules.action("press", {{
        offers = function(player) return {{ {{ label = "Press " .. ({read}) }} }} end,
        run = function() game.set("presses", (game.get("presses") or 0) + 1) end,
      }})
    """
    game = SHOP.replace("actions:\n", "actions:\n      press: {}\n")
    trial = Trial(Rig(tmp_path, {**files(game), "rules/press.lua": lua}).memory, 2)
    careful = [play_game(replace(trial, fast=False), seed, keep_log=True) for seed in (1, 2)]
    assert len({line.split("Press ")[1] for each in careful for line in each.log if "Press " in line}) > 1
    assert played_on(INTERPRETERS[0], trial, (1, 2), monkeypatch) == careful


def as_with_care(rig, monkeypatch):
    """The lines of two games, which are the same with the short cuts as without."""
    trial = Trial(rig.memory, 2)
    careful = [play_game(replace(trial, fast=False), seed, keep_log=True) for seed in (1, 2)]
    assert played_on(INTERPRETERS[0], trial, (1, 2), monkeypatch) == careful
    return [line for outcome in careful for line in outcome.log]


@pytest.mark.parametrize(
    ("parameters", "body"),
    [
        ("", 'game.say("Seen")'),
        ("", 'game.say("Seen", "Red")'),
        ("", 'if game.round() > 1 then game.say("Seen") end'),
        ("", 'if game.count(game.zone("hand", "Red")) > 0 then game.say("Seen") end'),
        ("_, vars", 'if vars.player ~= "Red" then game.say("Seen") end'),
        ("...", 'if select(2, ...).player ~= "Red" then game.say("Seen") end'),
    ],
)
def test_a_step_is_skipped_only_if_it_would_do_nothing(tmp_path, monkeypatch, parameters, body):
    lines = as_with_care(with_step(tmp_path, body, parameters), monkeypatch)
    assert sum("Seen" in line for line in lines) > 2


def test_lua_that_changes_a_cards_facts_plays_the_same_game(tmp_path, monkeypatch):
    body = """
      local facts = game.card(game.cards(game.zone("stall"))[1] or "")
      facts.visits = (facts.visits or 0) + 1
      game.say("Visit " .. facts.visits)
    """
    trial = Trial(with_step(tmp_path, body).memory, 2)
    careful = [play_game(replace(trial, fast=False), seed, keep_log=True) for seed in (1, 2)]
    assert {line for line in careful[0].log if line.startswith("Visit")} == {"Visit 1"}
    assert play_game(trial, 1, keep_log=True) == careful[0]
    monkeypatch.delattr(simulate, "_play_with_care")
    assert play_game(trial, 2, keep_log=True) == careful[1]


def test_an_empty_table_that_is_changed_is_not_shared(tmp_path, monkeypatch):
    body = """
      local none = game.get("none")
      local function grown(list) list[#list + 1] = "Imp" return list end
      local first = grown(none or {})[1]
      ;(none or {}).name = "Imp"
      for _, name in ipairs(none or{}) do first = first .. name end
      game.say(first .. tostring((none or {}).name))
    """
    rig = with_step(tmp_path, body)
    assert rig.memory.bot_script.count(" ttsExportEmpty)") == 2
    assert "Impnil" in as_with_care(rig, monkeypatch)


@pytest.mark.parametrize(
    ("lua", "steps"),
    [
        ('rules.step("own", { gives = "number", run = function() return 0.5 end })', "own"),
        (
            'rules.query("own", { gives = "number", run = function() return 0.5 end })',
            "{let: {value: own()}}",
        ),
        ('rules.step("own", { run = function() game.run("own", { share = 0.5 }) end })', "own"),
        (
            'rules.step("own", { run = function() game.emit("x", { n = 0.5 }) end }) rules.event("x")'
            ' rules.on("x", function() end)',
            "own",
        ),
    ],
)
def test_what_cannot_be_saved_is_an_error_as_at_a_table(tmp_path, lua, steps):
    game = SHOP.replace("ends: turn}", f"ends: turn, steps: [{{say: hello}}, {steps}]}}")
    trial = Trial(Rig(tmp_path, {**files(game), "rules/own.lua": lua}).memory, 2)
    error = play_game(trial, 1).error
    assert "not 0.5" in error
    assert error == play_game(replace(trial, fast=False), 1).error
