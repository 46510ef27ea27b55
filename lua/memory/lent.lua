-- Records that a game's Lua is given again and again in place of copies. It is not meant to change them, but
-- if it does the game is given up, so that it can't differ from one that is played with copies.
local lists = require("support.lists")

local lent = {}

---Each record, and a copy of it as it was lent.
---@type table<table, table>
local originals = {}

---@param record table
---@return table record
function lent.lend(record)
  originals[record] = lists.copy(record)
  return record
end

local function is_within(part, whole)
  for key, value in next, part do
    if whole[key] ~= value then
      return false
    end
  end
  return true
end

---Raises if any has been changed.
function lent.check()
  for record, original in next, originals do
    if getmetatable(record) or not (is_within(record, original) and is_within(original, record)) then
      error("a lent record was changed", 0)
    end
  end
end

return lent
