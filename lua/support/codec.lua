-- Plain data to one line of text and back. TTS's JSON is quadratic and garbles text outside ASCII.
--
-- A line is tokens joined by "|": n12, sText, t, f, and "{" key value ... "}" or "[" value ... "]".
local text = require("support.text")
local work = require("support.work")

local codec = {}

local ESCAPES = { ["\\"] = "\\e", ["|"] = "\\p", ["\n"] = "\\n", ["\r"] = "\\r" }
local ESCAPED = { e = "\\", p = "|", n = "\n", r = "\r" }
local DEEPEST = 20
codec.DEEPEST = DEEPEST

-- The tokens of values that have been written. Most are the same few names and numbers, and `gsub` makes more
-- garbage in MoonSharp than all the rest.
local LONGEST_KEPT, MOST_KEPT = 60, 3000
local token_of, barred, kept = {}, {}, 0

local function is_whole(value)
  return value % 1 == 0 and math.abs(value) < 1e14
end

local function refuse(value)
  error("only whole numbers, text, booleans and tables of them can be saved, not " .. tostring(value), 0)
end

---Raises as `encode` would. It does not look inside a table.
---@param value any
---@param depth integer How many tables it is inside.
function codec.check(value, depth)
  local kind = type(value)
  if
    kind == "function"
    or kind == "number" and not is_whole(value)
    or kind == "table" and depth > DEEPEST
  then
    refuse(value)
  end
end

local function check_table(value, depth, checked)
  if depth > DEEPEST then
    refuse(value)
  end
  for key, item in next, value do
    work.spend(36)
    if not token_of[key] then
      codec.check(key, depth + 1)
    end
    if not (token_of[item] or checked[item] and checked[item] > depth) then
      local kind = type(item)
      if kind == "table" then
        check_table(item, depth + 1, checked)
      elseif kind ~= "string" then
        codec.check(item, depth + 1)
      end
    end
  end
  checked[value] = depth
end

---Raises as `encode` would, for a value and all that is in it.
---@param value any
---@param depth integer
---@param checked table<table, integer> The tables that have passed, and how deep. It is added to.
function codec.check_whole(value, depth, checked)
  if token_of[value] or checked[value] and checked[value] >= depth then
    return
  elseif type(value) == "table" then
    check_table(value, depth, checked)
  else
    codec.check(value, depth)
  end
end

---A record's keys in an order that is the same on every run. Not for TTS, where texts sort by the locale.
---@param record table
---@return any[]
function codec.sorted_keys(record)
  local keys, count = {}, 0
  for key in pairs(record) do
    count = count + 1
    keys[count] = key
  end
  table.sort(keys, function(one, other)
    return tostring(one) < tostring(other)
  end)
  return keys
end

local function in_order(record, keys_of)
  local keys, at = keys_of(record), 0
  return function()
    at = at + 1
    return keys[at], record[keys[at]]
  end
end

local SPECIAL = { "\\", "|", "\n", "\r" }

---In MoonSharp a plain search makes a fiftieth of the garbage that a search for a set does.
local function escape(value)
  for index = 1, #SPECIAL do
    if string.find(value, SPECIAL[index], 1, true) then
      value = string.gsub(value, SPECIAL[index], ESCAPES)
    end
  end
  return value
end

local function new_token(value)
  work.spend(80)
  local kind, token = type(value), nil
  if kind == "string" then
    token = "s" .. escape(value)
  elseif kind == "number" and is_whole(value) then
    token = "n" .. text.number(value)
  elseif kind == "boolean" then
    token = value and "t" or "f"
  else
    refuse(value)
  end
  if #token <= LONGEST_KEPT then
    if kept == MOST_KEPT then
      token_of, barred, kept = {}, {}, 0
    end
    token_of[value], kept = token, kept + 1
  end
  return token
end

local function between_bars(key)
  local joined = "|" .. (token_of[key] or new_token(key)) .. "|"
  barred[key] = token_of[key] and joined
  return joined
end

local function write(value, depth, keys_of)
  if type(value) ~= "table" or depth > DEEPEST then
    return (new_token(value))
  end
  -- In MoonSharp, adding to a short text makes less garbage than adding to a list. A long one is cut up.
  local is_list, pieces = value[1] ~= nil, nil
  local line = is_list and "[" or "{"
  for key, item in (is_list and ipairs or keys_of and in_order or pairs)(value, keys_of) do
    work.spend(32)
    line = line
      .. (is_list and "|" or barred[key] or between_bars(key))
      .. (token_of[item] or write(item, depth + 1, keys_of))
    if #line >= 200 then
      pieces = pieces or { count = 0 }
      pieces.count = pieces.count + 1
      pieces[pieces.count], line = line, ""
    end
  end
  work.spend(30)
  return (pieces and table.concat(pieces) or "") .. line .. (is_list and "|]" or "|}")
end

---A table is either a list or a record, never both.
---@param value any
---@param keys_of (fun(record: table): any[])|nil Gives the order of each record's keys.
---@return string
function codec.encode(value, keys_of)
  return token_of[value] or write(value, 0, keys_of)
end

---As `codec.encode({ key, value })`, in fewer steps.
---@param key string
---@param value any Not nil.
---@return string
function codec.pair(key, value)
  return "[" .. (barred[key] or between_bars(key)) .. (token_of[value] or write(value, 1, nil)) .. "|]"
end

---The text of a list, from the texts of its items.
---@param items string[] At least one.
---@return string
function codec.join(items)
  return "[|" .. table.concat(items, "|") .. "|]"
end

---@param escaped string
---@return string
local function unescape(escaped)
  local pieces = text.split(escaped, "\\")
  for index = 2, #pieces do
    work.spend(30)
    pieces[index] = ESCAPED[string.sub(pieces[index], 1, 1)] .. string.sub(pieces[index], 2)
  end
  return table.concat(pieces)
end

---@return any value
---@return integer next
local function read(tokens, at)
  work.spend(50)
  local token = tokens[at] or ""
  local tag = string.sub(token, 1, 1)
  if tag == "s" then
    return unescape(string.sub(token, 2)), at + 1
  elseif tag == "n" then
    return assert(text.whole_number(string.sub(token, 2))), at + 1
  elseif tag == "t" or tag == "f" then
    return tag == "t", at + 1
  end
  assert(tag == "[" or tag == "{", "the saved text is damaged")
  local result, key = {}, 0
  at = at + 1
  while tokens[at] ~= "]" and tokens[at] ~= "}" do
    if tag == "{" then
      key, at = read(tokens, at)
    else
      key = key + 1
    end
    local value, after = read(tokens, at)
    result[key] = value
    at = after
  end
  return result, at + 1
end

---@param line string
---@return any
function codec.decode(line)
  return (read(text.split(line, "|"), 1))
end

return codec
