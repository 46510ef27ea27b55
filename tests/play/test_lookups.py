"""Bots reuse what a game's Lua looks up, and no game can tell."""

from dataclasses import replace

import pytest

from tests.balance.simulated import SHOP, files
from tests.play.rig import Rig
from tests.play.test_bot_engine import played_on
from tts_export.play import simulate
from tts_export.play.bot_engine import INTERPRETERS, BotEngine
from tts_export.play.bot_game import BotGame
from tts_export.play.bots import EagerBot
from tts_export.play.planner import teach_planner
from tts_export.play.simulate import Trial
from tts_export.script.lending import with_lending

GAME = SHOP.replace("ends: turn}", "ends: turn, steps: [own, own, {say: 'Asked {asked()}'}, own]}")
LOOKUPS = """
local own = {}
function own.purse(player)
  return { coins = game.counter("coins", player), list = { "b", "a" }, inner = { count = 0 } }
end
local function purses()
  return { own.purse("Red"), own.purse("Blue") }
end
local function shown(value)
  if type(value) ~= "table" then return type(value) == "function" and "?" or tostring(value) end
  local parts = {}
  for _, key in ipairs({ 1, 2, 3, "coins", "list", "inner", "count", "extra" }) do
    parts[#parts + 1] = value[key] ~= nil and key .. "=" .. shown(value[key]) or nil
  end
  return "(" .. table.concat(parts, " ") .. ")"
end
"""


def trial_of(tmp_path, body, top="", query="return 0", game=GAME):
    """`body` runs three times after each purchase, and says what it returns."""
    lua = f"""{LOOKUPS}{top}
local function look(_, vars)\n{body}\nend
rules.step("own", {{ run = function(args, vars)
  game.say("Saw " .. shown(look(args, vars)) .. shown(purses()))
end }})
rules.query("asked", {{ gives = "number", run = function() {query} end }})
"""
    return Trial(Rig(tmp_path, {**files(game), "rules/own.lua": lua}).memory, 2)


def careful_games(trial):
    games = [simulate._play_with_care(trial, seed, True, None) for seed in (1, 2)]
    assert [(game.error, sum("Saw " in line for line in game.log) > 5) for game in games] == [("", True)] * 2
    return games


def assert_alike(trial, monkeypatch):
    assert "own.purse = ttsExportKeep(own.purse)" in trial.setting.bot_script
    careful = careful_games(trial)
    for interpreter in INTERPRETERS:
        assert played_on(interpreter, trial, (1, 2), monkeypatch) == careful


@pytest.mark.parametrize("interpreter", INTERPRETERS)
def test_a_lookup_runs_again_only_when_what_it_read_has_changed(tmp_path, interpreter):
    script = trial_of(tmp_path, "return own.purse('Red')", game=GAME.replace("> 2", "> 3")).setting
    counted = script.bot_script.replace(
        "own.purse(player)", "own.purse(player) rawset(_G, 'RUNS', (RUNS or 0) + 1)"
    )
    engine = BotEngine(counted, interpreter)
    match = script._open_on(engine, 2, 1, for_bots=True)
    match.start({})
    BotGame(match).play(1, dict.fromkeys(match.status().players, EagerBot()), 50, samples=False)
    assert sum("Saw " in said.words for said in match.said) > 9
    assert engine._state.eval("RUNS") == 3  # The cards are free. Red's purse is held twice at once.


@pytest.mark.parametrize(
    "change",
    [
        "purse.coins = purse.coins + 1",
        "purse.coins = nil",
        "purse.extra = (purse.extra or 0) + 1",
        "purse.inner.count = purse.inner.count + 1",
        'purse["inner"]["count"], purse.coins = purse.inner.count + 1, purse.coins',
        "local list = purse.list list[#list + 1] = 'c'",
        "purse.list[#purse.list + 1] = 'c'",
        "local list = purse.list list[#list] = nil",
        "table.insert(purse.list, 1, 'c')",
        "table.remove(purse.list)",
        "table.sort(purse.list)",
        "local library = table library.remove(purse.list)",
        "local mine = {} mine = purse mine.coins = 99",
        "local mine = { purse } mine[1].coins = 99",
        "local mine = {} do local mine = purse mine.coins = 99 end mine.coins = 1",
        "(function() purse.coins = 99 end)()",
        "(purse or {}).coins = 99",
        "own.spend(purse)",
        "local thing = { spend = own.spend } thing.spend(purse)",
        "purses()[2].inner.count = 7",
        "purses()[1] = nil",
        "local was = purse.coins purse.coins = 99 purse.extra = own.purse('Red').coins purse.coins = was",
    ],
)
def test_a_change_stays_with_the_table_that_was_changed(tmp_path, monkeypatch, change):
    top = "function own.spend(self) self.coins = self.coins - 1 end"
    body = (
        f"local purse = own.purse('Red'); local before = shown(purse); {change} return before .. shown(purse)"
    )
    assert_alike(trial_of(tmp_path, body, top), monkeypatch)


@pytest.mark.parametrize(
    "body",
    [
        "return own.purse('Red') == own.purse('Red')",
        "return purses()[1] == own.purse('Red')",
        "return own.purse('Red').list == purses()[1].list",
        "local card = game.cards('stall')[1] return game.card(card) == game.card(card)",
        "local seen, count = {}, 0 for _ = 1, 12 do local purse = own.purse('Red') "
        "count = count + (seen[purse] and 0 or 1) seen[purse] = true end return count",
    ],
)
def test_no_table_is_held_twice(tmp_path, monkeypatch, body):
    assert_alike(trial_of(tmp_path, body), monkeypatch)


@pytest.mark.parametrize(
    "lookup",
    [
        "return game.counter('score', player)",
        "return game.cards('stall')",
        "return game.count('goods')",
        "local all = '' for _, id in ipairs({ 'apple', 'bell', 'crown', 'drum', 'egg', 'fan' }) do "
        "for copy = 1, 3 do all = all .. game.where(id .. '~' .. copy).zone end end return all",
        "return game.get('visits')",
        "return game.mark('apple~1', 'visits')",
        "return game.active() .. game.round()",
        "return game.lines_logged()",
        "return game.stat(game.cards('stall')[1], 'points')",
        "return game.roll(100)",
        "game.run('wave') return 1",
        "game.run('wave') return own.purse(game.round() > 1 and 'Blue' or 'Red').coins",
        "return table.unpack({ 1, game.round() })",
        "return table.unpack(game.cards('hand@Nobody'))",
        "local count = { 0 } return function() count[1] = count[1] + game.round() return count[1] end",
        "return { [own.purse(player)] = true }",
        "local purse = own.purse(player) purse.coins = purse.coins + 1 return { purse, purse }",
        "local ring = { coins = game.round() } ring.again = ring return ring",
        "return player == 'Red' and { own.inner('Blue'), game.round() } or game.get('visits')",
    ],
)
def test_a_lookup_follows_the_game(tmp_path, monkeypatch, lookup):
    top = f"""
      rules.stage("wave", function() game.say("Waved") end)
      function own.inner(player) {lookup} end
      function own.outer(player) return {{ own.inner(player) }} end
    """
    body = """
      local found = own.outer("Red")
      local value = found[1]
      for key in next, type(value) == "table" and value or {} do
        if type(key) == "table" then key.coins = key.coins + 1 value = key end
      end
      if game.roll(3) == 1 then
        game.set("visits", (game.get("visits") or 0) + 1)
        game.set_mark("apple~1", "visits", { game.get("visits") })
        game.add("score", "Red", 1)
      end
      return { type(value) == "function" and value() or value, #found, { 0, own.inner("Blue") } }
    """
    trial = trial_of(tmp_path, body, top)
    assert "own.inner = ttsExportKeep(own.inner)" in trial.setting.bot_script
    assert_alike(trial, monkeypatch)


def test_results_that_hold_each_other_are_asked_for_and_changed_at_random(tmp_path, monkeypatch):
    top = """
      local function all() return { purses(), own.purse("Blue") } end
      local function total() return own.purse("Red").coins + all()[2].coins end
      local ASKS = { purses, all, total, function() return own.purse("Red") end }
      local function gather(value, tables)
        if type(value) == "table" then
          tables[#tables + 1] = value
          gather(value[1], tables) gather(value[2], tables) gather(value.inner, tables)
        end
        return tables
      end
      rules.step("shake", { run = function(_)
        local tables, words = {}, ""
        for _ = 1, game.roll(3) do
          local found, luck = ASKS[game.roll(#ASKS)](), game.roll(16)
          words, tables = words .. shown(found), gather(found, tables)
          if luck <= 2 and tables[1] then
            tables[game.roll(#tables)].extra = luck
          elseif luck == 3 then
            game.add("coins", game.roll(2) == 1 and "Red" or "Blue", 1, true)
          end
        end
        local is_held = {}
        for _, each in ipairs(tables) do
          words, is_held[each] = words .. (is_held[each] and " twice" or ""), true
        end
        game.say(words)
      end })
    """
    game = GAME.replace("[own, own,", "[own, own, {repeat: 80, steps: [shake]},")
    assert_alike(trial_of(tmp_path, "return 0", top, game=game), monkeypatch)


def test_what_the_engine_was_given_does_not_change_afterwards(tmp_path, monkeypatch):
    top = """
      local named = rules.message("named", "Met {names}")
      local function names() return { game.active(), "Imp" } end
      local function greeting() return named({ names = names() }) end
      rules.step("give", { gives = "texts", run = function() return names() end })
      rules.query("names", { gives = "texts", run = function() return (names()) end })
      rules.step("greet", { run = function()
        game.say(greeting())
        game.say(named({ names = { names(), "Orc" } }))
      end })
    """
    body = "names()[2] = 'Elf' greeting().values.names[2] = 'Elf' return 0"
    steps = "[{give: {}, as: given}, own, {let: names(), as: kept}, own, greet, own, {say: '{given} {kept}'}]"
    game = SHOP.replace("ends: turn}", f"ends: turn, steps: {steps}}}")
    assert_alike(trial_of(tmp_path, body, top, game=game), monkeypatch)


def test_a_query_is_kept_by_what_it_reads(tmp_path, monkeypatch):
    assert_alike(trial_of(tmp_path, "return 0", query="return game.count('goods')"), monkeypatch)


def test_a_querys_function_may_be_replaced_as_the_files_load(tmp_path, monkeypatch):
    top = """
      local bonus = { gives = "number", run = function() return 1 end }
      rules.query("bonus", bonus)
      bonus.run = function() return 2 end
    """
    assert_alike(trial_of(tmp_path, "return 0", top, game=GAME.replace("asked()", "bonus()")), monkeypatch)


@pytest.mark.parametrize(
    ("top", "change"),
    [
        ("local state = { seat = 'Red' } local function get() return state.seat end", "state.seat = seat"),
        ("local function get() return own.seat end", "own.seat = seat"),
        (
            "local get, set = (function() local state = {} "
            "return function() return state[#state] end, function(seat) state[#state + 1] = seat end end)()",
            "set(seat)",
        ),
        (
            "local function get() return game.card('apple~1').fields.seat end",
            "game.card('apple~1').fields.seat = seat",
        ),
        (
            "local function get() return game.card('apple~1').tags[1] end",
            "table.insert(game.card('apple~1').tags, 1, seat)",
        ),
    ],
)
def test_a_game_that_changes_a_lasting_table_is_played_without_lookups(tmp_path, monkeypatch, top, change):
    top += " local function chosen() return { game.round(), get() } end"
    trial = trial_of(tmp_path, f"local seat = game.roll(100) {change} return chosen()", top)
    assert "chosen = ttsExportKeep(chosen)" in trial.setting.bot_script
    assert_alike(trial, monkeypatch)


@pytest.mark.parametrize(
    "top",
    [
        """
          local busy = {}
          local function power(player)
            if busy[player] then return 0 end
            busy[player] = true
            local total = 1 + power(game.others(player)[1])
            busy[player] = nil
            return total
          end
        """,
        "local ids = { 0 } local function power() ids[1] = ids[1] % 2 + 1 return game.active() .. ids[1] end",
        "local power = rules.remember(function(player, extra) return player .. tostring(extra) end)",
    ],
)
def test_a_lookup_may_have_tables_of_its_own_or_be_given_too_much(tmp_path, monkeypatch, top):
    assert_alike(trial_of(tmp_path, "return power(vars.player, 100)", top), monkeypatch)


@pytest.mark.parametrize(
    "lua",
    [
        "local seat local function choose(given) seat = given end",
        "local function counter() local count = 0 return function() count = count + 1 end end",
        "cache = {}",
        "function helper() end",
        "local function add(thing) function thing.act() end end",
        "local function add(thing) function thing:act() end end",
        "local set = rawset",
        "local thing = setmetatable({}, {})",
        "local function now() return os.time() end",
    ],
)
def test_no_file_is_rewritten_if_one_could_keep_state_unseen(lua):
    assert with_lending({"rules/a.lua": LOOKUPS + "repeat local done = true until done"}) is not None
    assert with_lending({"rules/a.lua": LOOKUPS, "rules/b.lua": lua}) is None


def test_rewriting_leaves_text_and_comments_alone(tmp_path, monkeypatch):
    top = """
      local function--[[ a.b = 1 ]]é() end
      function own
        . -- x.y = 1
        far(player)return"é.x = 1"..game.counter("coins",player)..[[ a[1] = 2 ]]end;(function() end)()
    """.replace("]]é", "]]near")
    body = "local purse = own.purse('Red')purse --[[ . ]] . coins = own.far('Red')return purse"
    assert_alike(trial_of(tmp_path, body, top), monkeypatch)


@pytest.mark.slow
def test_a_planner_whose_guesses_fail_plays_the_same_game(tmp_path, monkeypatch):
    """The failing step is taken back, and so are the results that had read its changes."""
    top = """
      local function checked(player)
        assert(game.counter("score", player) < 1000)
        return own.purse(player)
      end
    """
    body = """
      game.add("coins", "Red", 1)
      own.purse("Red")
      if game.roll(40) == 1 then game.add("score", "Red", 1000) end
      return checked("Red")
    """
    trial = trial_of(tmp_path, body, top)
    trial = replace(trial, bots=(teach_planner(trial.setting, 2, {}, 0, budget=40),))
    careful = [simulate._play_with_care(trial, seed, True, None) for seed in range(8)]
    whole = [game for game in careful if not game.error]
    assert 2 < len(whole) < len(careful)
    assert played_on(INTERPRETERS[0], trial, [game.seed for game in whole], monkeypatch) == whole
