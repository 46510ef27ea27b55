-- Records that a game's Lua is given again and again in place of copies. It is not meant to change them, but
-- if it does the game is given up, so that it can't differ from one that is played with copies.
local lists = require("support.lists")

local lent = {}

---Each record, a copy of it as it was lent, and how many fields it had.
---@type {record: table, original: table, size: integer}[]
local loans = {}

---@param record table
---@return table record
function lent.lend(record)
  local size = 0
  for _ in next, record do
    size = size + 1
  end
  loans[#loans + 1] = { record = record, original = lists.copy(record), size = size }
  return record
end

local function is_changed(loan)
  local original, left = loan.original, loan.size
  for key, value in next, loan.record do
    if original[key] ~= value then
      return true
    end
    left = left - 1
  end
  return left > 0 or getmetatable(loan.record) ~= nil
end

---Raises if any has been changed.
function lent.check()
  for index = 1, #loans do
    if is_changed(loans[index]) then
      error("a lent record was changed", 0)
    end
  end
end

return lent
