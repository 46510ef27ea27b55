-- `rules.remember`, with which a game's Lua spares a table from working out the same thing again.
local faults = require("engine.state.faults")
local guard = require("engine.api.guard")
local port = require("engine.port")
local recall = require("support.recall")
local rules = require("engine.api.rules")
local store = require("engine.state.store")

local NO_ARGUMENT = {}

-- Stands for a result, and is equal to none.
local function failed() end

---@generic T
---@param ask fun(given: any): T
---@return fun(given: any): T
function rules.remember(ask)
  -- Only a table's store notes what is read from it.
  if not store.watch then
    return function(given)
      local value = ask(given)
      return value
    end
  end
  local results = {}

  -- It may be run again for whichever rule is running, so it leaves no trace there, not even an error.
  local function work_out(given)
    local running, asking, line = guard.running, guard.asking, faults.line
    guard.running, guard.asking = nil, nil
    local ok, value = pcall(ask, given)
    guard.running, guard.asking, faults.line = running, asking, line
    if ok then
      return value
    end
    recall.read_unchecked()
    return failed
  end

  return function(given)
    local key = given or given == nil and NO_ARGUMENT
    if port.keep and (results[key] or type(given) ~= "table") then
      local value = port.keep(results, key, work_out, given)
      if value ~= failed then
        return value
      end
    end
    local value = ask(given)
    return value
  end
end
