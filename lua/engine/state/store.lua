-- All of the game's state: flat keys holding plain values, which are replaced and never changed in place.
--
-- Each key has a line of text, so that saving only joins lines. Most tasks come and go between two moves of a
-- card, so the lines are written only by `flush`. Until then a save has the game as it was at the last one.
-- Keys that start with "~" are outside the game's history: undo leaves them alone.
local codec = require("support.codec")
local loops = require("support.loops")
local memo = require("support.memo")
local recall = require("support.recall")
local text = require("support.text")
local work = require("support.work")

local store = {}

-- See memory/store.lua. This store checks every value.
store.needs_check = true

local NOTHING = {}
-- What is outside the game's history, such as the journal, holds only what has been checked.
local IS_INSIDE = memo(function(key)
  return string.sub(key, 1, 1) ~= "~"
end)

local values = {}
local lines, line_count, line_of, key_of = {}, 0, {}, {}
-- The keys that the running step has set, and the value that each had.
local touched, touched_count, before = {}, 0, {}
-- The committed keys whose lines are out of date, and the tables in them that are known to be savable.
local unwritten, unwritten_count, is_unwritten, checked = {}, 0, {}, {}
local saved, sources, watchers = nil, {}, {}

-- Most calls of `store.get` are replaced by its body, which needs these: see tts_export/script/lean_lua.py.
store.recall, store.values, store.noted = recall, values, recall.noting(values, sources)

---@param key string
---@return any
function store.get(key)
  return store[recall.reader and "noted" or "values"][key]
end

local function replace(key, value)
  recall.write(values, key, value, sources)
  if watchers[key] then
    watchers[key](value)
  end
end

---@param key string
---@param tell fun(value: any) Called whenever the key is given a value. It must not wait.
function store.watch(key, tell)
  watchers[key] = tell
end

---@param key string
---@param value any
function store.set(key, value)
  work.spend(45)
  if before[key] == nil then
    before[key] = values[key] or values[key] == nil and NOTHING
    touched_count = touched_count + 1
    touched[touched_count] = key
  end
  if watchers[key] then
    replace(key, value)
  elseif sources[key] then
    recall.write(values, key, value, sources)
  else
    values[key] = value
  end
end

local function committed(key)
  local value = before[key]
  if value == nil then
    return values[key]
  elseif value == NOTHING then
    return nil
  end
  return value
end

---The committed keys.
---@return string[]
function store.keys()
  recall.read_unchecked()
  store.flush()
  local keys = {}
  for index = 1, line_count do
    work.spend(20)
    keys[index] = key_of[index]
  end
  return keys
end

---The keys that the running step has set.
---@return string[]
---@return integer # How many they are.
function store.touched()
  return touched, touched_count
end

-- What the latest lines from `committed_line` say, so that an undo need not decode them.
local MOST_KNOWN = 400
local entry_of, known = {}, 0

---The line that gives `key` its committed value, which may be none.
---@param key string
---@param _ integer Its first place in `store.touched`, which only the store in memory needs.
---@return string
function store.committed_line(key, _)
  local entry = { key, (committed(key)) }
  local line = not is_unwritten[key] and lines[line_of[key] or 0] or codec.encode(entry)
  if known == MOST_KNOWN then
    entry_of, known = {}, 0
  end
  entry_of[line], known = entry, known + 1
  return line
end

---@param line string
---@return string key
function store.set_from_line(line)
  local entry = entry_of[line] or codec.decode(line)
  store.set(entry[1], entry[2])
  return entry[1]
end

local function forget_changes()
  -- Making a table costs MoonSharp more than emptying a small one.
  if touched_count > 20 then
    touched, touched_count, before = {}, 0, {}
  end
  for index = touched_count, 1, -1 do
    before[touched[index]] = nil
    touched[index] = nil
  end
  touched_count = 0
end

function store.rollback()
  for index = 1, touched_count do
    work.spend(40)
    replace(touched[index], (committed(touched[index])))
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

-- For each key that holds a list of tables, the text of each, since such a list mostly just grows.
local item_texts = {}

local function encode_line(key, value)
  if not (type(value) == "table" and type(value[1]) == "table") then
    item_texts[key] = nil
    return codec.pair(key, value)
  end
  local earlier, texts = item_texts[key] or NOTHING, {}
  local items = loops.map(value, function(item)
    texts[item] = earlier[item] or codec.encode(item)
    return texts[item]
  end)
  item_texts[key] = texts
  return codec.join({ codec.encode(key), codec.join(items) })
end

---The state as of the last `flush`. It never waits.
---@return string
function store.last_save()
  saved = saved or table.concat(lines, "\n")
  return saved
end

---Brings the lines up to date with all that has been committed.
function store.flush()
  local keys, count, encoded = unwritten, unwritten_count, {}
  if count == 0 then
    return
  end
  for index = 1, count do
    work.spend(40)
    local value = committed(keys[index])
    encoded[index] = value ~= nil and encode_line(keys[index], value)
  end
  -- Many lines take several frames, during which a save must still get the old state whole.
  local is_large = count > 40
  if is_large then
    store.last_save()
  end
  for index = 1, count do
    place(keys[index], encoded[index])
    if is_large then
      work.spend(50)
    end
  end
  saved = nil
  unwritten, unwritten_count, is_unwritten, checked = {}, 0, {}, {}
  work.spend(is_large and 0 or count * 40)
end

---@return string
function store.save()
  store.flush()
  return store.last_save()
end

---Raises, and commits nothing, if a value cannot be saved.
function store.commit()
  for index = 1, touched_count do
    work.spend(50)
    local key = touched[index]
    if values[key] and IS_INSIDE[key] then
      codec.check_whole(values[key], 1, checked)
    end
    -- It does no harm to write a line again, should a later value fail.
    if not is_unwritten[key] then
      is_unwritten[key] = true
      unwritten_count = unwritten_count + 1
      unwritten[unwritten_count] = key
    end
  end
  forget_changes()
end

---Replaces the whole state. Raises if the text is damaged.
---@param state string
function store.load(state)
  values, lines, line_count, line_of, key_of = {}, {}, 0, {}, {}
  touched, touched_count, before = {}, 0, {}
  unwritten, unwritten_count, is_unwritten, checked = {}, 0, {}, {}
  saved, sources = nil, {}
  store.values, store.noted = values, recall.noting(values, sources)
  recall.forget()
  for _, tell in pairs(watchers) do
    tell(nil)
  end
  for _, line in ipairs(state == "" and {} or text.split(state, "\n")) do
    local entry = codec.decode(line)
    replace(entry[1], entry[2])
    place(entry[1], line)
  end
end

store.snapshot, store.restore = store.save, store.load

return store
