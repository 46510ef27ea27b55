-- Tables that a game's Lua is given again in place of new ones. Each has its loan as its metatable, and the
-- game's files are rewritten to tell of their writes (tts_export/script/lending.py), so no change is missed.
local faults = require("engine.state.faults")

local lent = {}
local getmetatable, setmetatable = getmetatable, setmetatable

---@class Loan
---@field is_intact boolean False once one of its tables has been changed, or given to the engine.

---To be called before a table is changed.
---@generic T
---@param changed T
---@return T
local function changing(changed)
  local loan = getmetatable(changed)
  if loan then
    loan.is_intact = false
  end
  return changed
end
lent.changing = changing

---A loan's `__newindex`, which spares the commonest write, to the end of a list, from being rewritten.
---@param changed table
---@param key any
---@param value any
function lent.add_key(changed, key, value)
  rawset(changing(changed), key, value)
end

-- The loan of all that outlasts a step: cards' facts, and what the game's files made as they were loaded.
-- A lookup may have read any of that, so none is kept unless this is intact.
local LASTING = { is_intact = false, __newindex = lent.add_key }
lent.LASTING = LASTING

---What a game's files have in place of `table`.
lent.table = { concat = table.concat, pack = table.pack, unpack = table.unpack }
for _, name in ipairs({ "insert", "remove", "sort" }) do
  local change = table[name]
  lent.table[name] = function(list, ...)
    return change(changing(list), ...)
  end
end

---Ends the loans of all that a game's Lua hands over, since the engine may keep or change it.
---@param value table
local function take_back(value)
  local loan = getmetatable(value)
  if loan == LASTING then
    return
  elseif loan then
    loan.is_intact = false
  end
  for _, item in next, value do
    if type(item) == "table" then
      take_back(item)
    end
  end
end
lent.take_back = take_back

---Notes that a table, and those in it, outlast a step.
---@param value any
---@param on_function fun(found: function)|nil
function lent.mark_lasting(value, on_function)
  if type(value) == "function" and on_function then
    on_function(value)
  elseif type(value) == "table" and not getmetatable(value) then
    setmetatable(value, LASTING)
    for key, item in next, value do
      lent.mark_lasting(key, on_function)
      lent.mark_lasting(item, on_function)
    end
  end
end

---Marks every table that these values reach, even through the variables of the game's own functions.
---@param values any[]
---@param inspect Inspect
function lent.mark_all_lasting(values, inspect)
  local is_seen = {}
  local function on_function(found)
    if not is_seen[found] then
      is_seen[found] = true
      local info = inspect(found)
      lent.mark_lasting(faults.is_games_own(info.linedefined) and info.upvalues, on_function)
    end
  end
  lent.mark_lasting(values, on_function)
  LASTING.is_intact = true
end

return lent
