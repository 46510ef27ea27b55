-- The most used of `lists`, which share out their work item by item. memory/loops.lua stands in for them.
local work = require("support.work")

local loops = {}

---An empty list, which is about to be filled.
---@return any[]
function loops.new()
  return {}
end

loops.new_record = loops.new

---@param list any[]
---@return any[]
function loops.clone(list)
  local result = {}
  for index = 1, #list do
    work.spend(20)
    result[index] = list[index]
  end
  return result
end

---@param record table
---@return table
function loops.copy(record)
  local result = {}
  for key, value in next, record do
    work.spend(15)
    result[key] = value
  end
  return result
end

---@param original table
---@return table
local function deep_copy(original)
  local result = {}
  for key, item in next, original do
    work.spend(40)
    result[key] = type(item) == "table" and deep_copy(item) or item
  end
  return result
end
loops.deep_copy = deep_copy

---@param list any[]
---@param value any
---@return integer|nil
function loops.index(list, value)
  for index, item in ipairs(list) do
    if item == value then
      return index
    end
    work.spend(15)
  end
  return nil
end

---Calls `change` on each item, and lists the results that are not nil.
---@param list any[]
---@param change fun(item: any, index: integer): any
---@return any[]
function loops.map(list, change)
  -- MoonSharp recounts a list at each `#`, so long ones are built with a counter.
  local result, count = {}, 0
  for index, item in ipairs(list) do
    work.spend(50)
    local value = change(item, index)
    if value ~= nil then
      count = count + 1
      result[count] = value
    end
  end
  return result
end

---@param list any[]
---@param keep fun(item: any, index: integer): any
---@return any[]
function loops.filter(list, keep)
  local result, count = {}, 0
  for index, item in ipairs(list) do
    work.spend(50)
    if keep(item, index) then
      count = count + 1
      result[count] = item
    end
  end
  return result
end

---@param list any[]
---@param test fun(item: any): any
---@return any
function loops.find(list, test)
  for _, item in ipairs(list) do
    work.spend(40)
    if test(item) then
      return item
    end
  end
  return nil
end

---@param groups any[][]
---@return any[]
function loops.flatten(groups)
  local result, count = {}, 0
  for _, group in ipairs(groups) do
    work.spend(25)
    for _, item in ipairs(group) do
      work.spend(20)
      count = count + 1
      result[count] = item
    end
  end
  return result
end

return loops
