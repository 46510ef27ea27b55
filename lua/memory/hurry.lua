-- Leaves out the work that only a table or a person needs. The game that is played stays the same,
-- but it cannot be saved, and unless it has reactions it cannot be undone.
local cards = require("engine.cards.cards")
local codec = require("support.codec")
local history = require("engine.state.history")
local lists = require("support.lists")
local offers = require("engine.offers.offers")
local program = require("engine.rules.program")
local store = require("engine.state.store")
local text = require("support.text")

local function nothing() end

local DEEPEST = 20

local function savable(value, depth)
  local kind = type(value)
  if kind ~= "table" then
    return kind == "string"
      or kind == "boolean"
      or (kind == "number" and value % 1 == 0 and value > -1e14 and value < 1e14)
  elseif depth > DEEPEST then
    return false
  end
  for _, item in next, value do
    if type(item) ~= "string" and not savable(item, depth + 1) then
      return false
    end
  end
  return true
end

---A store whose lines are the values themselves. `check` still refuses what could not be saved.
local function plain_store(check)
  local NONE = {}
  local values, before, touched, count = {}, {}, {}, 0

  local function forget_changes()
    for index = count, 1, -1 do
      before[touched[index]] = nil
      touched[index] = nil
    end
    count = 0
  end

  function store.get(key)
    return values[key]
  end

  function store.set(key, value)
    if before[key] == nil then
      local old = values[key]
      before[key] = old == nil and NONE or old
      count = count + 1
      touched[count] = key
    end
    values[key] = value
  end

  function store.touched()
    return touched
  end

  function store.committed_line(key)
    local old = before[key]
    if old == nil then
      old = values[key]
    end
    return old == NONE and { key } or { key, old }
  end

  function store.set_from_line(line)
    store.set(line[1], line[2])
    return line[1]
  end

  function store.rollback()
    for index = 1, count do
      values[touched[index]] = store.committed_line(touched[index])[2]
    end
    forget_changes()
  end

  function store.commit()
    for index = 1, check and count or 0 do
      local key = touched[index]
      -- The journal holds only what was checked when it was set.
      if values[key] and string.sub(key, 1, 5) ~= "~past" and not savable(values[key], 1) then
        codec.encode({ key, values[key] })
      end
    end
    forget_changes()
  end

  function store.load()
    forget_changes()
    values = {}
  end
end

---The busiest of `lists`, with counted loops, which are far quicker here than `ipairs`.
local function quick_lists()
  function lists.index(list, value)
    for index = 1, #list do
      if list[index] == value then
        return index
      end
    end
    return nil
  end

  function lists.map(list, change)
    local result, count, index, item = {}, 0, 1, list[1]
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

  function lists.filter(list, keep)
    local result, count, index, item = {}, 0, 1, list[1]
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

  function lists.flatten(groups)
    local result, count, outer, group = {}, 0, 1, groups[1]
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
end

local function remember_answers()
  local id_of, number_words = cards.id, text.number
  local ids, instances, words = {}, {}, {}

  function cards.id(card)
    card = card or ""
    if not ids[card] then
      ids[card], instances[card] = id_of(card)
    end
    return ids[card], instances[card]
  end

  function text.number(number)
    local found = words[number]
    if not found then
      found = number_words(number)
      words[number] = found
    end
    return found
  end
end

local function has_reactions()
  return lists.find(program.phases, function(phase)
    return lists.find(phase.actions, function(action)
      return action.reacts
    end)
  end)
end

---@param pressed fun(): ListedOffer|nil Gives, once, the offer being taken up, as it was just listed.
return function(pressed)
  plain_store(require("data.scripts")[1] ~= nil)
  quick_lists()
  remember_answers()
  local find = offers.find
  function offers.find(seat, key)
    return pressed() or (find(seat, key))
  end
  if not has_reactions() then
    history.mark, history.moved, history.record = nothing, nothing, nothing
  end
  collectgarbage("setpause", 400)
end
