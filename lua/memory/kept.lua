-- Keeps a bot's offers, and that a step has nothing to do, for as long as all that was read for it is the
-- same. Unlike support/recall.lua it is told of no write, since bots write far more often than a table does.
local memo = require("support.memo")

local kept = {}

---@class KeptOffers
---@field value any
---@field era integer|nil Unless it is the present one, the value has to be worked out again.
---@field size integer How much of `reads` is in use.
---@field reads any[] In threes: a table, a key, and what it held.

local era, runs = 1, 0
local reads, size = nil, 0
local listeners = {}

---@param listen fun(run: integer|nil) Told a new number as each working out begins, and nil as it ends.
function kept.tell(listen)
  listeners[#listeners + 1] = listen
end

local function announce(run)
  for index = 1, #listeners do
    listeners[index](run)
  end
end

---Notes that `holder[key]` is being read. Once in a run is enough.
---@param holder table
---@param key any
function kept.read(holder, key)
  local noted, last = reads, size + 3
  size = last
  noted[last - 2] = holder
  noted[last - 1] = key
  noted[last] = holder[key]
end

---Has everything worked out again. Call it when a holder is replaced.
function kept.forget()
  era = era + 1
  announce(nil)
end

local function holds(result)
  local noted = result.reads
  for at = 1, result.size, 3 do
    if noted[at][noted[at + 1]] ~= noted[at + 2] then
      return false
    end
  end
  return true
end

---Gives `work_out(first, second)`, which must not come back here.
---@generic T
---@param results table<any, KeptOffers> Where to keep it.
---@param work_out fun(first: any, second: any): T
---@param first any The value must not depend on it, unless it is the same for each use of `second`.
---@param second any Its key there.
---@return T
function kept.keep(results, work_out, first, second)
  local result = results[second]
  if not result then
    result = { reads = {} }
    results[second] = result
  end
  if result.era ~= era or not holds(result) then
    runs, reads, size, result.era = runs + 1, result.reads, 0, nil
    announce(runs)
    result.value = work_out(first, second)
    announce(nil)
    result.era, result.size = era, size
  end
  return result.value
end

---Gives a port's `unless_idle`. Games look the table over after each action, and mostly find nothing to do.
---@param takes_nothing fun(own: function): boolean Such a function can depend on nothing but the game.
---@return fun(own: function, is_idle: (fun(args: table): boolean), args: table)
function kept.unless_idle(takes_nothing)
  local results, can_be_kept = {}, memo(takes_nothing)
  return function(own, is_idle, args)
    if not can_be_kept[own] then
      is_idle(args)
    elseif not kept.keep(results, is_idle, args, own) then
      results[own].era = nil
    end
  end
end

return kept
