-- For bots, a lookup in a game's Lua gives the same result again until something that it read changes. The
-- game can't tell: it never holds one table twice, and a table that it changes is not given again.
local guard = require("engine.api.guard")
local kept = require("memory.kept")
local lent = require("lending.lent")

local lookups = {}
local getmetatable, setmetatable, read = getmetatable, setmetatable, kept.read

---@class Lookup: Loan, KeptResult
---@field given_in integer The last `kept.task` in which it was given.
---@field parts Lookup[] The other results that its value holds.
---@field other Lookup|nil The same again, for another call in one task.

local LASTING = lent.LASTING
local NO_ARGUMENT, NO_PARTS = {}, {}
local MOST_AT_ONCE = 8
-- A function is no longer kept once its credit is gone. Using a result again earns 1.
local FIRST_CREDIT, COST_OF_A_RESULT = 400, 2

local function add_part(result, part)
  local parts = result.parts == NO_PARTS and {} or result.parts
  local at = #parts + 1
  result.parts = parts
  parts[at] = part
  for index = 1, #part.parts do
    parts[at + index] = part.parts[index]
  end
end

---Makes the new tables in `value` the result's own.
---@param result Lookup
---@param value table
---@return boolean # Whether it holds only what can be given again.
local function claim(result, value)
  local loan = getmetatable(value)
  if loan == result or loan == LASTING then
    return true
  elseif loan and loan.is_intact then
    add_part(result, loan)
    return true
  end
  setmetatable(value, result)
  for key, item in next, value do
    local kind = type(item)
    if kind == "function" or type(key) == "table" or kind == "table" and not claim(result, item) then
      return false
    end
  end
  return true
end

---@return boolean # False if one has changed, or has been given already.
local function take_parts(parts, task)
  for at = 1, #parts do
    local part = parts[at]
    if not part.is_intact or part.given_in == task then
      return false
    end
  end
  for at = 1, #parts do
    parts[at].given_in = task
  end
  return true
end

local function finish(result, outer, had_only_looked, ...)
  kept.finish(result, outer)
  local value = ...
  local kind = type(value)
  result.value = value
  result.parts = NO_PARTS
  result.is_intact = guard.has_only_looked
    and select("#", ...) == 1
    and kind ~= "function"
    and (kind ~= "table" or claim(result, value))
  guard.has_only_looked = had_only_looked and guard.has_only_looked
  return ...
end

local function work_out(result, look_up, given)
  local had_only_looked = guard.has_only_looked
  guard.has_only_looked = true
  return finish(result, kept.begin(result), had_only_looked, look_up(given))
end

---@return Lookup
local function new_result()
  local result = kept.new() --[[@as Lookup]]
  result.given_in = 0
  result.parts = NO_PARTS
  result.__newindex = lent.add_key
  return result
end

---@param look_up fun(given: any): any It takes at most one value, and is kept only for a text or none.
---@return fun(given: any): any
function lookups.keep(look_up)
  local results, credit = {}, FIRST_CREDIT
  return function(given)
    local key = given == nil and NO_ARGUMENT or given
    local result, task = results[key], kept.task
    if not result then
      if not (credit > 0 and LASTING.is_intact and (given == nil or type(given) == "string")) then
        return look_up(given)
      end
      result = new_result()
      results[key] = result
    end
    local held = 0
    while result.given_in == task do
      held = held + 1
      if held == MOST_AT_ONCE then
        return look_up(given)
      end
      result.other = result.other or new_result()
      result = result.other
    end
    result.given_in = task
    local is_good = result.fresh_in == kept.era and result.is_intact and LASTING.is_intact
    if is_good and (result.parts == NO_PARTS or take_parts(result.parts, task)) then
      if kept.reader then
        read(result.key)
      end
      credit = credit + 1
      return result.value
    end
    credit = LASTING.is_intact and credit - COST_OF_A_RESULT or 0
    if credit <= 0 then
      results = {}
    end
    return work_out(result, look_up, given)
  end
end

return lookups
