-- Stands in for support/loops.lua, with counted loops, which are far quicker here than `ipairs`.
local loops = {}

-- Growing a list three times costs more than all else that is done with a short one.
local function new()
  return { nil, nil, nil, nil, nil, nil, nil, nil }
end
loops.new = new

-- On LuaJIT, memory/watchdog.lua provides it.
local sized = rawget(table, "new") or function()
  return {}
end

function loops.new_record()
  return sized(0, 4)
end

function loops.copy(record)
  local result = sized(0, 4)
  for key, value in next, record do
    result[key] = value
  end
  return result
end

local function deep_copy(original)
  local result = #original == 0 and sized(0, 4) or { nil, nil, nil, nil }
  for key, item in next, original do
    if type(item) == "table" then
      item = deep_copy(item)
    end
    result[key] = item
  end
  return result
end
loops.deep_copy = deep_copy

function loops.clone(list)
  if list[2] == nil then
    return { list[1] }
  end
  local result = new()
  for index = 1, #list do
    result[index] = list[index]
  end
  return result
end

function loops.index(list, value)
  for index = 1, #list do
    if list[index] == value then
      return index
    end
  end
  return nil
end

function loops.map(list, change)
  local result, count, index, item = new(), 0, 1, list[1]
  while item ~= nil do
    local value = change(item, index)
    if value ~= nil then
      count = count + 1
      result[count] = value
    end
    index = index + 1
    item = list[index]
  end
  return result
end

function loops.filter(list, keep)
  local result, count, index, item = new(), 0, 1, list[1]
  while item ~= nil do
    if keep(item, index) then
      count = count + 1
      result[count] = item
    end
    index = index + 1
    item = list[index]
  end
  return result
end

function loops.find(list, test)
  local index, item = 1, list[1]
  while item ~= nil and not test(item) do
    index = index + 1
    item = list[index]
  end
  return item
end

function loops.flatten(groups)
  local result, count, outer, group = new(), 0, 1, groups[1]
  while group ~= nil do
    for inner = 1, #group do
      result[count + inner] = group[inner]
    end
    count = count + #group
    outer = outer + 1
    group = groups[outer]
  end
  return result
end

return loops
