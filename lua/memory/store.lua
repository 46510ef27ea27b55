-- Stands in for engine/state/store.lua. A table must be ready to save in any frame, so that store encodes
-- each value as it commits. This one encodes only when asked to save, and its lines are plain values.
local codec = require("support.codec")
local kept = require("memory.kept")
local lists = require("support.lists")
local memo = require("support.memo")
local same = require("memory.same")

local store = {}

local NONE = {}
-- The codec takes any whole number up to this.
local SAFE = 1e9
local DEEPEST = codec.DEEPEST
local CHECKS = require("data.scripts")[1] ~= nil

---Only a game's own Lua can make a value that could not be saved. So values are checked at the next commit
---only once this is set, when that Lua has handed over something unchecked or a command begins.
store.needs_check = false

-- The journal and the like hold only what has been checked, and so do the keys that the game's Lua can set.
local IS_CHECKED = memo(function(key)
  return string.find(key, "^~") or string.find(key, "^card:") or string.find(key, "^own:") or key == "tasks"
end)

local values = {}
-- Each key that the running step has set, as often as it did, and the value that it had.
local touched, before, count = {}, {}, 0

local read, readers, changed = kept.read, kept.readers, kept.changed

---@param key string
---@return any
function store.get(key)
  local reader = kept.reader
  if reader and reader.reads[key] ~= reader.run then
    read(key)
  end
  return values[key]
end

---@param key string
---@param value any
function store.set(key, value)
  local at, old = count + 1, values[key]
  count = at
  touched[at] = key
  before[at] = old
  values[key] = value
  if readers[key] and value ~= old then
    changed(key)
  end
end

---Sets a key that the running step has not touched, as if an earlier one had. No kept result may read it.
---@param key string
---@param value any
function store.set_committed(key, value)
  values[key] = value
end

---For bots whose game is given up at its first error, and that keep no journal: no change is taken back.
function store.make_final()
  store.is_final = true
  function store.get(key)
    return values[same[key]]
  end
  function store.set(key, value)
    values[same[key]] = value
  end
  store.set_committed = store.set
end

---@return string[]
function store.keys()
  return codec.sorted_keys(values)
end

---@return string[]
---@return integer # How much of that is in use.
function store.touched()
  return touched, count
end

---@param key string
---@param index integer Its first place among those that have been touched.
---@return table
function store.committed_line(key, index)
  return { key, before[index] }
end

---@param line table
---@return string key
function store.set_from_line(line)
  store.set(line[1], line[2])
  return line[1]
end

function store.rollback()
  for index = count, 1, -1 do
    values[touched[index]] = before[index]
    changed(touched[index])
  end
  count = 0
end

-- A rule's tasks all hold the same variables.
local checked_vars = nil

local function check(value, depth)
  if depth > DEEPEST then
    codec.check(value, depth)
  end
  for key, item in next, value do
    local kind = type(item)
    if kind == "table" then
      if key ~= "vars" or item ~= checked_vars or depth > 1 then
        check(item, depth + 1)
        checked_vars = key == "vars" and item or checked_vars
      end
    elseif kind == "function" or kind == "number" and (item % 1 ~= 0 or item > SAFE or item < -SAFE) then
      codec.check(item, depth + 1)
    end
  end
end

---Checks a task that is not in the store, as a commit would if it were.
---@param args table|nil
---@param vars table|nil
function store.check_task(args, vars)
  if CHECKS and args then
    check(args, 2)
  end
  if CHECKS and vars and vars ~= checked_vars then
    check(vars, 2)
    checked_vars = vars
  end
end

function store.commit()
  if CHECKS and store.needs_check then
    local keys, is_checked, now = touched, IS_CHECKED, values
    for index = 1, count do
      local key = keys[index]
      local value = not is_checked[key] and now[key]
      if value then
        local checker = type(value) == "table" and check or codec.check
        checker(value, 1)
      end
    end
    store.needs_check = false
  end
  count, kept.task = 0, kept.task + 1
end

---@return table # Values are never changed in place, so a copy can share them.
function store.snapshot()
  return lists.copy(values)
end

---@param snapshot table
function store.restore(snapshot)
  values, count = lists.copy(snapshot), 0
  kept.forget()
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
