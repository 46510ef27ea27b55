-- What the engine says is a code and values, put into words only when it is shown.
local bots = require("engine.turns.bots")
local english = require("engine.words.english")
local lists = require("support.lists")
local memo = require("support.memo")
local origins = require("engine.words.origins")
local port = require("engine.port")
local text = require("support.text")
local work = require("support.work")

local messages = {}

---A code of the catalogue with its values, or words that a designer or a player wrote.
---@alias Message string|{code: string, values: table<string, MessageValue>}
---@alias MessageValue Message|integer|MessageValue[]

---An entry of the catalogue; english.lua describes them.
---@alias Wording string|{one: string, other: string}

---@class Template
---@field other string[] Text and the names of values, in turn.
---@field one string[] The same, for a `count` of 1.
---@field names string[]
---@field joins table<string, fun(list: MessageValue[]): string> For the lists that have no "and".

local NO_VALUES = {}
-- The values that are always a seat or a list of seats. Elsewhere "Red" may be a card or a suit.
local OF_SEATS = { seat = true, seats = true, by = true, who = true }

-- The messages that the game's own Lua has added.
---@type table<string, Wording>
local added = {}
---@type table<string, Template>
local templates = {}

local PLAIN = memo(function(code)
  return { code = code, values = NO_VALUES }
end)

---@param code string
---@param values table<string, MessageValue>|nil Only what the words show, since a client is given them.
---@return Message
function messages.new(code, values)
  return values and { code = code, values = values } or PLAIN[code]
end

---@param code string
---@param wording Wording
function messages.add(code, wording)
  added[code] = wording
end

---@param code string
---@return Wording
function messages.wording(code)
  return english[code] or added[code] or error('there is no message "' .. code .. '"', 0)
end

local words = nil

local function list_words(list, only_commas)
  local size = #list
  local result = words(list[1] or messages.new("list.empty"))
  for index = 2, size do
    work.spend(30)
    local code = (index < size or only_commas) and "list.more" or "list.last"
    result = words(messages.new(code, { items = result, item = list[index] }))
  end
  return result
end

local function with_commas(list)
  return list_words(list, true)
end

local function end_to_end(list)
  return table.concat(lists.map(list, words))
end

-- The code of a designer's sentence with values in it. Its `pieces` are as in origins.lua.
messages.SENTENCE = "sentence"
added.sentence = "{pieces}"
templates.sentence =
  { one = {}, other = { "", "pieces", "" }, names = { "pieces" }, joins = { pieces = end_to_end } }

---@param form string
---@param names string[] It is added to, as is `joins`.
---@return string[] # Text and the names of values, in turn.
function messages.split(form, names, joins)
  local parts = text.split(text.replace(form, "}", "{"), "{")
  for index = 2, #parts, 2 do
    work.spend(70)
    local name = text.split(parts[index], ",")[1]
    joins[name] = name ~= parts[index] and with_commas or nil
    parts[index] = name
    names[#names + 1] = name
  end
  return parts
end

---@return Template
local function parse(code)
  local wording = messages.wording(code)
  local is_plural = type(wording) == "table"
  local names, joins = is_plural and { "count" } or {}, {}
  local other = messages.split(is_plural and wording.other or wording, names, joins)
  local one = is_plural and messages.split(wording.one, names, joins) or other
  templates[code] = { one = one, other = other, names = lists.distinct(names), joins = joins }
  return templates[code]
end

---@param code string
---@return string[]
function messages.value_names(code)
  return (templates[code] or parse(code)).names
end

local function naming_bots(value)
  if type(value) == "table" then
    return value[1] and lists.map(value, naming_bots) or value
  end
  return bots.giver(value) and messages.new("name.bot", { colour = value }) or value
end

---@param name string
---@param value MessageValue
---@return MessageValue # With "Red Bot" for a seat that a bot plays.
function messages.naming_bots(name, value)
  return OF_SEATS[name] and bots.any() and naming_bots(value) or value
end

---In English, with the game's own text as it was written. It is the same whatever language is shown.
---@param message MessageValue
---@return string
function messages.words(message)
  if type(message) ~= "table" then
    return type(message) == "number" and text.number(message) or message
  elseif not message.code then
    return list_words(message, false)
  end
  local template, values = templates[message.code] or parse(message.code), message.values
  local parts = values.count == 1 and template.one or template.other
  local result, size = parts[1], #parts
  work.spend(35 + 17 * size)
  for index = 2, size, 2 do
    local value = values[parts[index]]
    if OF_SEATS[parts[index]] and bots.any() then
      work.spend(40)
      value = naming_bots(value)
    end
    if type(value) ~= "string" then
      value = (template.joins[parts[index]] or words)(value)
    end
    result = result .. value .. parts[index + 1]
  end
  return result
end
words = messages.words

---The same, for text that a rule can read and may then show.
---@param message MessageValue
---@return string
function messages.for_rules(message)
  local result = words(message)
  if type(message) == "table" and result ~= message[1] and not port.skips_words then
    origins.note(result, message.code and message or messages.new("choice.group", { items = message }))
  end
  return result
end

---@param pieces string[] A designer's words and the values among them, in turn.
---@return string
function messages.sentence(pieces)
  local result = table.concat(pieces)
  if not (port.skips_words or result == pieces[2]) then
    origins.note(result, pieces)
  end
  return result
end

---What a card is called in the script's other languages. translated.lua provides it.
---@type (fun(name: string): string[])|nil
messages.other_names = nil

-- In the language that the script was built for.
local shown = words

added["named.card"], added["named.zone"] = "{card}", "{zone}"

---For a name that stands alone on a button, where it could be taken for an action's and translated as that.
---@param kind "card"|"zone"
---@param name Message
---@return Message
function messages.named(kind, name)
  return shown == words and name or { code = "named." .. kind, values = { [kind] = name } }
end

---@param speaker Speaker
function messages.show_with(speaker)
  function shown(message)
    local result = speaker(message)
    if result ~= message then
      local is_list = type(message) == "table" and not message.code
      origins.note(result, is_list and messages.new("choice.group", { items = message }) or message)
    end
    return result
  end
end

---Whether two messages would read alike in every language.
---@param one MessageValue
---@param other MessageValue
---@return boolean
function messages.same(one, other)
  if one == other or type(one) ~= "table" or type(other) ~= "table" then
    return one == other
  elseif one.code ~= other.code or #one ~= #other then
    return false
  end
  local others = other.values or other
  for key, value in pairs(one.values or one) do
    work.spend(40)
    if value ~= others[key] and not messages.same(value, others[key]) then
      return false
    end
  end
  return true
end

---Whether a value that comes from a save, or from a game's Lua, can be put into words.
---@param value any
---@return boolean
function messages.is_valid(value)
  work.spend(50)
  if type(value) ~= "table" then
    return type(value) == "string" or type(value) == "number" and value % 1 == 0
  end
  local code = value.code
  if code and not ((english[code] or added[code]) and type(value.values) == "table") then
    return false
  end
  local names = code and messages.value_names(code)
  for index = 1, #(names or value) do
    if not messages.is_valid(names and value.values[names[index]] or value[index]) then
      return false
    end
  end
  return code ~= nil or value[1] ~= nil or next(value) == nil
end

---What the saved state keeps of a message: its words as they are shown, unless nobody will read that.
---@param message MessageValue
---@return MessageValue
function messages.for_state(message)
  return port.skips_words and message or shown(message)
end

---@return Message|nil # What these words were made from, unless they are as the designer wrote them.
local function origin_of(whole)
  local origin = origins.of(whole)
  if type(origin) ~= "table" or origin.code then
    return type(origin) == "table" and origin or nil
  end
  local pieces = lists.map(origin, function(piece, index)
    return index % 2 == 0 and piece ~= whole and origin_of(piece) or piece
  end)
  return { code = messages.SENTENCE, values = { pieces = pieces } }
end

---Readies a field of a record for the saved state. Earlier releases read the field, so it gets the words,
---and the code and values go beside it.
---@param record table It is changed.
---@param field string
---@return table record
function messages.store(record, field)
  local message = record[field]
  if port.skips_words then
    return record
  elseif type(message) == "table" then
    record[field] = shown(message)
    record["_" .. field] = message
  elseif type(message) == "string" and origins.of(message) then
    record["_" .. field] = origin_of(message)
  end
  return record
end

---The message that was stored, or only its words if an update has since changed its code or its values.
---@param record table
---@param field string
---@return Message|nil
function messages.stored(record, field)
  local message = record[field] and record["_" .. field]
  return message and messages.is_valid(message) and message or record[field]
end

return messages
