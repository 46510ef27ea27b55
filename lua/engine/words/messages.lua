-- What the engine says is a code and values, put into words only when it is shown.
local english = require("engine.words.english")
local text = require("support.text")
local work = require("support.work")

local messages = {}

---A code of the catalogue with its values, or words that a designer or a player wrote.
---@alias Message string|{code: string, values: table<string, Message|integer>}

local NO_VALUES = {}

---@param code string
---@param values table<string, Message|integer>|nil
---@return Message
function messages.new(code, values)
  return { code = code, values = values or NO_VALUES }
end

-- Each template's text and names, in turn.
local parsed = {}

local function parts_of(code)
  if not parsed[code] then
    local template = english[code] or error('there is no message "' .. code .. '"', 0)
    parsed[code] = text.split(text.replace(template, "}", "{"), "{")
  end
  return parsed[code]
end

---@param message Message|integer
---@return string
function messages.words(message)
  if type(message) ~= "table" then
    return type(message) == "number" and text.number(message) or message
  end
  local words = ""
  for index, part in ipairs(parts_of(message.code)) do
    work.spend(30)
    words = words .. (index % 2 == 0 and messages.words(message.values[part]) or part)
  end
  return words
end

---The same for two messages just when they would read alike in every language.
---@param message Message|integer
---@return string
function messages.identity(message)
  if type(message) ~= "table" then
    return tostring(message)
  end
  local identity, parts = message.code, parts_of(message.code)
  for index = 2, #parts, 2 do
    work.spend(30)
    identity = identity .. "|" .. messages.identity(message.values[parts[index]])
  end
  return identity
end

return messages
