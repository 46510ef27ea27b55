-- Faithful JSON between Python and the simulator. What a mod sees as `JSON` is in api/json.lua.
local codec = {}

local find, sub, gsub, byte, format = string.find, string.sub, string.gsub, string.byte, string.format

--- Marks a table that is an object even when it is empty.
codec.OBJECT = {}

local ESCAPES = { ['"'] = '\\"', ["\\"] = "\\\\", ["\n"] = "\\n", ["\r"] = "\\r", ["\t"] = "\\t" }
for code = 0, 31 do
  ESCAPES[string.char(code)] = ESCAPES[string.char(code)] or format("\\u%04x", code)
end
local UNESCAPES = { b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }
-- Old saves give the strength of a joint as a bare Infinity, and later ones as text.
local WORDS =
  { ["true"] = true, ["false"] = false, Infinity = "Infinity", ["-Infinity"] = "-Infinity", NaN = "NaN" }

---@param text string
function codec.quote(text)
  return '"' .. gsub(text, '[\0-\31"\\]', ESCAPES) .. '"'
end

---@param value number
function codec.number(value)
  if value ~= value or value == math.huge or value == -math.huge then
    return "null"
  end
  return value % 1 == 0 and value < 2 ^ 53 and value > -2 ^ 53 and format("%d", value)
    or format("%.15g", value)
end

---@param code integer
function codec.utf8(code)
  if code < 0x80 then
    return string.char(code)
  end
  local tail, room = "", 0x40
  while code >= room do
    tail, code, room = string.char(0x80 + code % 0x40) .. tail, math.floor(code / 0x40), room / 2
  end
  return string.char(0x100 - 2 * room + code) .. tail
end

local function encode(value, depth)
  local kind = type(value)
  if kind == "string" then
    return codec.quote(value)
  elseif kind == "number" then
    return codec.number(value)
  elseif kind == "boolean" then
    return tostring(value)
  elseif kind ~= "table" then
    return kind == "nil" and "null" or codec.quote(tostring(value))
  elseif depth > 100 then
    error("this table contains itself, so it has no Python value", 0)
  end
  local parts, count = {}, 0
  for _ in next, value do
    count = count + 1
  end
  if count == rawlen(value) and getmetatable(value) ~= codec.OBJECT then
    for i = 1, count do
      parts[i] = encode(value[i], depth + 1)
    end
    return "[" .. table.concat(parts, ",") .. "]"
  end
  for key, item in next, value do
    parts[#parts + 1] = codec.quote(tostring(key)) .. ":" .. encode(item, depth + 1)
  end
  table.sort(parts)
  return "{" .. table.concat(parts, ",") .. "}"
end

---@return string
function codec.encode(value)
  return encode(value, 0)
end

local function bad(at)
  error("the text is not valid JSON at character " .. at, 0)
end

local function read_string(text, at)
  local stop = find(text, '["\\]', at + 1) or bad(at)
  if byte(text, stop) == 34 then
    return sub(text, at + 1, stop - 1), stop + 1
  end
  while byte(text, stop) ~= 34 do
    stop = find(text, '["\\]', stop + 2) or bad(at)
  end
  local result = gsub(sub(text, at + 1, stop - 1), "\\(.)(%x?%x?%x?%x?)", function(letter, digits)
    if letter == "u" then
      return codec.utf8(#digits == 4 and tonumber(digits, 16) or bad(at))
    end
    return (UNESCAPES[letter] or letter) .. digits
  end)
  return result, stop + 1
end

local function skip(text, at)
  local char = byte(text, at)
  if char and char > 32 then
    return at, char
  end
  at = find(text, "%S", at) or bad(at)
  return at, byte(text, at)
end

local function read(text, from, mark)
  local at, char = skip(text, from)
  if char == 34 then
    return read_string(text, at)
  elseif char ~= 123 and char ~= 91 then
    local _, stop, word = find(text, "^([%w.+-]+)", at)
    if word ~= "null" and WORDS[word] == nil then
      return tonumber(word or "") or bad(at), stop + 1
    end
    return WORDS[word], stop + 1
  end
  local result, count, close = {}, 0, char + 2
  at, char = skip(text, at + 1)
  if char == close then
    return close == 125 and setmetatable(result, mark) or result, at + 1
  end
  repeat
    count = count + 1
    local key = count
    if close == 125 then
      at, char = skip(text, at)
      key, at = read_string(text, char == 34 and at or bad(at))
      at, char = skip(text, at)
      at = char == 58 and at + 1 or bad(at)
    end
    result[key], at = read(text, at, mark)
    at, char = skip(text, at)
    at = at + 1
  until char ~= 44
  return char == close and result or bad(at - 1), at
end

--- Trailing text is ignored, and `null` is nil. Empty objects get the metatable `mark`.
---@param text string
---@param mark table?
function codec.decode(text, mark)
  return (read(text, 1, mark))
end

return codec
