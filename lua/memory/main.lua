-- A game in memory, as bots and scenarios drive it: the probe, and what a table's buttons would do.
local engine = require("engine.main")
local hurry = require("memory.hurry")
local ledger = require("memory.ledger")
local memory = require("memory.port")
local probe = require("check.probe")
local store = require("engine.state.store")

local pressed = nil

---From now on, plays as fast as it can, and only for bots. Call it once.
function probe.hurry()
  hurry(function()
    local offer = pressed
    pressed = nil
    return offer
  end)
end

ledger.open()
probe.ledger = ledger.read

---@param shuffle_state integer
---@param seed integer
function probe.reset(shuffle_state, seed)
  store.load("")
  memory.reset(shuffle_state)
  ledger.reset()
  probe.fix_seed(seed)
  probe.load_dice({})
end

---@param command Command
---@return string[] # The errors that rules have raised.
function probe.obey(command)
  engine.obey(command)
  return memory.failures
end

---@param seat string
---@param number integer
---@param typed string
---@return string[]
function probe.press(seat, number, typed)
  pressed = probe.listed[seat][number]
  return probe.obey({
    name = "offer",
    by = seat,
    seat = seat,
    key = pressed.key,
    stamp = pressed.stamp,
    typed = typed,
  })
end

---@param items table[]
---@return string[]
function probe.arrange_now(items)
  probe.arrange(items, memory.remove)
  return memory.failures
end

function probe.reload()
  engine.load(engine.save())
  engine.run()
end

---@return {words: string, seat: string|nil}[]
function probe.said()
  return memory.said
end

return probe
