-- All of the game's state: flat keys holding plain values, which are replaced and never changed in place.
--
-- Each key is encoded once, when its step commits, so saving only joins lines.
-- Keys that start with "~" are outside the game's history: undo leaves them alone.
local codec = require("support.codec")
local text = require("support.text")
local work = require("support.work")

local store = {}

local values = {}
local lines, line_count, line_of, key_of = {}, 0, {}, {}
local touched, touched_count, before = {}, 0, {}
local saved = nil

---@param key string
---@return any
function store.get(key)
  return values[key]
end

---@param key string
---@param value any
function store.set(key, value)
  work.spend(45)
  if not before[key] then
    before[key] = { value = values[key] }
    touched_count = touched_count + 1
    touched[touched_count] = key
  end
  values[key] = value
end

---@return string[]
function store.keys()
  local keys = {}
  for index = 1, line_count do
    work.spend(20)
    keys[index] = key_of[index]
  end
  return keys
end

---The keys that the running step has set.
---@return string[]
function store.touched()
  return touched
end

---The line that gives `key` its committed value, which may be none.
---@param key string
---@return string
function store.committed_line(key)
  return lines[line_of[key] or 0] or codec.encode({ key })
end

---@param line string
---@return string key
function store.set_from_line(line)
  local entry = codec.decode(line)
  store.set(entry[1], entry[2])
  return entry[1]
end

local function forget_changes()
  touched, touched_count, before = {}, 0, {}
end

function store.rollback()
  for _, key in ipairs(touched) do
    work.spend(20)
    values[key] = before[key].value
  end
  forget_changes()
end

---@param key string
---@param line string|false
local function place(key, line)
  local index = line_of[key]
  if line and not index then
    line_count = line_count + 1
    index = line_count
    line_of[key] = index
    key_of[index] = key
  end
  if line then
    lines[index] = line
  elseif index then
    lines[index] = lines[line_count]
    key_of[index] = key_of[line_count]
    line_of[key_of[index]] = index
    line_of[key] = nil
    lines[line_count] = nil
    key_of[line_count] = nil
    line_count = line_count - 1
  end
end

---@return string
function store.save()
  saved = saved or table.concat(lines, "\n")
  return saved
end

---Raises, and commits nothing, if a value cannot be saved.
function store.commit()
  if touched_count == 0 then
    return
  end
  local encoded = {}
  for index, key in ipairs(touched) do
    work.spend(30)
    encoded[index] = values[key] ~= nil and codec.encode({ key, values[key] })
  end
  -- A large commit takes several frames, during which a save must still get the old state whole.
  local large = touched_count > 40
  if large then
    store.save()
  end
  for index, key in ipairs(touched) do
    place(key, encoded[index])
    if large then
      work.spend(50)
    end
  end
  saved = nil
  local cost = large and 0 or touched_count * 40
  forget_changes()
  work.spend(cost)
end

---Replaces the whole state. Raises if the text is damaged.
---@param state string
function store.load(state)
  values, lines, line_count, line_of, key_of = {}, {}, 0, {}, {}
  saved = nil
  forget_changes()
  for _, line in ipairs(state == "" and {} or text.split(state, "\n")) do
    local entry = codec.decode(line)
    values[entry[1]] = entry[2]
    place(entry[1], line)
  end
end

store.snapshot, store.restore = store.save, store.load

return store
