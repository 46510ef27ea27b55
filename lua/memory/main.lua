-- Games in memory. One loaded script plays any number of them, by taking each up when it is asked about.
local codec = require("support.codec")
local engine = require("engine.main")
local kept = require("memory.kept")
local ledger = require("memory.ledger")
local lists = require("support.lists")
local port = require("memory.port")

local games = {}

---@class Game
---@field piles Piles
---@field snapshot table|nil The engine's part, while another game is being played.
---@field ledger Ledger|nil
---@field is_for_bots boolean|nil Whether to do without Undo, and the words of a view's log or a save.
---@field is_silent boolean|nil Whether to do without its messages too.
---@field progress Progress|nil How far its bots have got.
---@field planning Planning|nil With `watched`, if a planner has a seat.
---@field watched Watched|nil
---@field fault string|nil The first that the engine corrected.

engine.connect(port)
collectgarbage("setpause", 400)

---@type Game|nil
local current = nil

---Leaves all that there is of the game being played in its `Game`.
function games.put_down()
  if current then
    current.snapshot = engine.snapshot()
  end
  current = nil
end

---@param game Game
local function take_up(game)
  if game ~= current then
    games.put_down()
    current = game
    port.use(game.piles, game.ledger)
    local skips = game.is_for_bots == true
    engine.connect({ skips_undo = skips, skips_words = skips, skips_log = game.is_silent == true })
    if game.snapshot then
      engine.restore(game.snapshot)
    else
      engine.load("")
    end
  end
end

---Calls a function of any client of the engine, for one game.
---@param game Game
---@param call function
---@return any result
---@return string|nil # The first error that a rule raised meanwhile.
function games.call(game, call, ...)
  take_up(game)
  port.failures, port.correction = {}, nil
  local result = call(...)
  game.fault = game.fault or port.correction
  return result, port.failures[1]
end

---A game in its lobby.
---@param shuffler integer
---@param seed integer
---@param keeps_ledger boolean
---@param is_for_bots boolean
---@return Game
function games.new(shuffler, seed, keeps_ledger, is_for_bots)
  local piles = { cards = {}, shuffler = shuffler, seed = seed }
  local game = { piles = piles, ledger = keeps_ledger and ledger.new() or nil, is_for_bots = is_for_bots }
  games.call(game, port.lay_out)
  return game
end

---Gives what `debug.getinfo` does, and the function's `upvalues`. The sandbox has no `debug`.
---@alias Inspect fun(own: function): table

---From now on an error in a rule may be raised, and leave this script unfit for use. It is for bots alone.
---@param commanded fun() Told as each command begins.
---@param inspect Inspect
function games.hurry(commanded, inspect)
  local has_own_lua = require("data.scripts")[1] ~= nil
  engine.connect({
    commanded = commanded,
    -- The built-in offers are as quick to list as to check.
    keep_legal = has_own_lua and kept.keep or nil,
    unless_idle = kept.unless_idle(inspect),
  })
  if has_own_lua then
    engine.connect(require("lending.main").begin(inspect))
  end
  engine.hurry()
  -- A reaction takes steps back, and a game's own Lua may well fail in a planner's guess.
  if not (engine.HAS_REACTIONS or has_own_lua) then
    engine.make_final()
  end
end

-- The rest are for `games.call`.

---@return Game
function games.current()
  return current
end

---No more messages are kept.
function games.silence()
  current.is_silent = true
  engine.connect({ skips_log = true })
end

local function copy_of(piles)
  local cards = {}
  for spot, pile in pairs(piles.cards) do
    cards[spot] = lists.slice(pile, 1)
  end
  return lists.with(piles, { cards = cards })
end

---@return Game
function games.copy()
  return { piles = copy_of(current.piles), snapshot = engine.snapshot() }
end

---Puts the game back as it was. The copy is left as it is, and so can be used again.
---@param copy Game From `games.copy`.
function games.restore(copy)
  current.piles = copy_of(copy.piles)
  port.use(current.piles, current.ledger)
  engine.restore(copy.snapshot)
end

---Lets a bot play ahead. The ledger is not told of it, and the game is then put back, faults and all.
---@param play fun(): any
---@return any # What `play` gives.
function games.trying(play)
  local before, notes, failures, correction = games.copy(), current.ledger, port.failures, port.correction
  current.ledger, port.failures = nil, {}
  port.use(current.piles, nil)
  local result = play()
  current.ledger, port.failures, port.correction = notes, failures, correction
  games.restore(before)
  return result
end

---@return string # A line for the piles, and then the engine's own state.
function games.save()
  return codec.encode(current.piles, codec.sorted_keys) .. "\n" .. engine.save()
end

---Replaces the game. Raises if the text is damaged.
---@param saved string
function games.load(saved)
  local first = assert(string.find(saved, "\n", 1, true))
  current.piles = codec.decode(string.sub(saved, 1, first - 1))
  port.use(current.piles, current.ledger)
  engine.load(string.sub(saved, first + 1))
  engine.resume()
end

---@return table
function games.ledger()
  return ledger.rows(current.ledger)
end

---The ledger's trail since the last call. None is kept before the first.
---@return table[]
function games.trail()
  local trail = current.ledger.trail or {}
  current.ledger.trail = {}
  return trail
end

return games
