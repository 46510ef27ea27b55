-- The one timer. It counts the seconds that the table reports, so it stands still in a saved game.
local agenda = require("engine.state.agenda")
local log = require("engine.state.log")
local messages = require("engine.words.messages")
local store = require("engine.state.store")

local clock = {}

---@param seconds integer
---@param task Task What to do when it runs out.
function clock.start(seconds, task)
  store.set("clock", task)
  store.set("~seconds", seconds)
end

function clock.stop()
  if store.get("clock") then
    store.set("clock", nil)
  end
end

---@return Task|nil
function clock.task()
  return store.get("clock")
end

---@return integer|nil
function clock.left()
  return clock.task() and math.max(store.get("~seconds") or 0, 0) or nil
end

---@return boolean # Whether it has run out.
function clock.tick()
  local task = clock.task()
  if not task then
    return false
  end
  store.set("~seconds", clock.left() - 1)
  if clock.left() > 0 then
    return false
  end
  clock.stop()
  log.say(messages.new("turn.time_up"), true)
  agenda.add(task.op, task.args, task.vars)
  return true
end

return clock
