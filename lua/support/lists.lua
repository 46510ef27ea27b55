-- Lists and records as values: nothing here changes its arguments.
local loops = require("support.loops")
local work = require("support.work")

local lists = {
  clone = loops.clone,
  copy = loops.copy,
  deep_copy = loops.deep_copy,
  filter = loops.filter,
  find = loops.find,
  flatten = loops.flatten,
  index = loops.index,
  map = loops.map,
  new = loops.new,
  new_record = loops.new_record,
}

---@param list any[]
---@param first integer
---@param last integer|nil
---@return any[]
function lists.slice(list, first, last)
  local result, size = loops.new(), #list
  for index = first, last and last < size and last or size do
    work.spend(20)
    result[index - first + 1] = list[index]
  end
  return result
end

---@param one any[]
---@param other any[]
---@return boolean
function lists.equal(one, other)
  local size = #one
  work.spend(20 + 6 * size)
  for index = 1, size do
    if one[index] ~= other[index] then
      return false
    end
  end
  return other[size + 1] == nil
end

---@param list any[]
---@param unwanted any[]
---@return any[]
function lists.without(list, unwanted)
  local drop, kept, count = {}, loops.new(), 0
  for index = 1, #unwanted do
    work.spend(20)
    drop[unwanted[index]] = true
  end
  for index = 1, #list do
    work.spend(20)
    if not drop[list[index]] then
      count = count + 1
      kept[count] = list[index]
    end
  end
  return kept
end

---Keeps the first of the items that share a key.
---@param list any[]
---@param key_of (fun(item: any): any)|nil
---@return any[]
function lists.distinct(list, key_of)
  local seen, kept, count = {}, loops.new(), 0
  for index = 1, #list do
    work.spend(40)
    local key = key_of and key_of(list[index]) or list[index]
    if not seen[key] then
      seen[key], count = true, count + 1
      kept[count] = list[index]
    end
  end
  return kept
end

---@param list any[]
---@return any[]
function lists.reversed(list)
  local result, size = loops.new(), #list
  for index = 1, size do
    work.spend(20)
    result[index] = list[size + 1 - index]
  end
  return result
end

---A stable sort by number. `table.sort` is neither stable nor able to yield.
---@param list any[]
---@param rank_of fun(item: any): number
---@return any[]
function lists.sorted(list, rank_of)
  local result, ranks = loops.new(), loops.new()
  for count = 1, #list do
    work.spend(70)
    local item = list[count]
    local rank = rank_of(item)
    local at = count
    while at > 1 and ranks[at - 1] > rank do
      work.spend(30)
      result[at] = result[at - 1]
      ranks[at] = ranks[at - 1]
      at = at - 1
    end
    result[at] = item
    ranks[at] = rank
  end
  return result
end

---The items with the highest score.
---@param list any[]
---@param score_of fun(item: any): number
---@return any[]
function lists.best(list, score_of)
  local highest, best = nil, {}
  for index = 1, #list do
    work.spend(50)
    local score = score_of(list[index])
    if not highest or score > highest then
      highest, best = score, { list[index] }
    elseif score == highest then
      best[#best + 1] = list[index]
    end
  end
  return best
end

---A copy of `record` with `changes` laid over it.
---@param record table
---@param changes table
---@return table
function lists.with(record, changes)
  local result = lists.copy(record)
  for key, value in pairs(changes) do
    result[key] = value
  end
  work.spend(40)
  return result
end

return lists
