-- Stands in for engine/state/store.lua. A table must be ready to save in any frame, so that store encodes
-- each value as it commits. This one encodes only when asked to save, and its lines are plain values.
local codec = require("support.codec")
local lists = require("support.lists")

local store = {}

local NONE = {}
-- Only a game's own Lua can make a value that could not be saved.
local CHECKS = require("data.scripts")[1] ~= nil

local values, before, touched, count = {}, {}, {}, 0

local function forget_changes()
  for index = count, 1, -1 do
    before[touched[index]] = nil
    touched[index] = nil
  end
  count = 0
end

---@param key string
---@return any
function store.get(key)
  return values[key]
end

---@param key string
---@param value any
function store.set(key, value)
  if before[key] == nil then
    local old = values[key]
    before[key] = old == nil and NONE or old
    count = count + 1
    touched[count] = key
  end
  values[key] = value
end

---@return string[]
function store.keys()
  return codec.sorted_keys(values)
end

---@return string[]
function store.touched()
  return touched
end

---@param key string
---@return table
function store.committed_line(key)
  local old = before[key]
  if old == nil then
    old = values[key]
  end
  return old == NONE and { key } or { key, old }
end

---@param line table
---@return string key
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

local function check(value, depth)
  codec.check(value, depth)
  for _, item in next, type(value) == "table" and value or NONE do
    if type(item) ~= "string" then
      check(item, depth + 1)
    end
  end
end

function store.commit()
  for index = 1, CHECKS and count or 0 do
    -- The journal holds only what was checked when it was set.
    if string.sub(touched[index], 1, 5) ~= "~past" then
      check(values[touched[index]], 1)
    end
  end
  forget_changes()
end

---@return table # Values are never changed in place, so a copy can share them.
function store.snapshot()
  return lists.with(values, NONE)
end

---@param snapshot table
function store.restore(snapshot)
  forget_changes()
  values = lists.with(snapshot, NONE)
end

---@return string
function store.save()
  return codec.encode(values, codec.sorted_keys)
end

---@param state string
function store.load(state)
  store.restore(state == "" and NONE or codec.decode(state))
end

return store
