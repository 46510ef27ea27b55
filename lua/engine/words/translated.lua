-- Stands in for speakers.lua in a script that has other languages, which tts_export/script/words.py writes.
-- The rules and the state keep the game's own text, and it is looked up here as it is shown.
local data = require("data.words")
local lists = require("support.lists")
local memo = require("support.memo")
local messages = require("engine.words.messages")
local origins = require("engine.words.origins")
local text = require("support.text")
local work = require("support.work")

---`rule` has a digit for each number; see tts_export/words/plurals.py.
---@alias Plural {forms: string[], rule: string}

---@class Language
---@field catalogue table<string, string|Plural> By code.
---@field texts table<string, string> By the game's own text, as are the rest.
---@field seats table<string, string>
---@field counters table<string, string>
---@field cards table<string, string>
---@field actions table<string, string>
---@field plurals table<string, Plural>
---@field sentences table<string, (string|integer)[]> With {} for a value. Words and numbers, in turn.

-- Where a value is looked for first, by its name. A card or an action may be called the same as a pile.
local LOOKED_FOR_IN = {}
for kind, names in pairs({
  seats = { "seat", "seats", "by", "who", "colour", "colours" },
  cards = { "card", "cards", "host", "other", "subject", "target", "targets" },
  counters = { "counter" },
  actions = { "action", "attempt", "offer", "tool" },
}) do
  for _, name in ipairs(names) do
    LOOKED_FOR_IN[name] = kind
  end
end

-- These quote what a player typed, or has to type.
local QUOTED = { name = true, id = true, ids = true }

local ZERO = string.byte("0")

---@param plural Plural
---@param count any
---@return string
local function form_for(plural, count)
  local number = type(count) == "number" and math.abs(count) or 0
  number = number < 200 and number or 100 + number % 100
  local form = string.byte(plural.rule, math.min(number + 1, #plural.rule)) - ZERO + 1
  return plural.forms[math.min(form, #plural.forms)]
end

local templates = {}

local function filled(form, value_of)
  if not templates[form] then
    local joins = {}
    templates[form] = { parts = messages.split(form, {}, joins), joins = joins }
  end
  local parts, joins = templates[form].parts, templates[form].joins
  local result = parts[1]
  work.spend(60 + 35 * #parts)
  for index = 2, #parts, 2 do
    result = result .. value_of(parts[index], joins[parts[index]]) .. parts[index + 1]
  end
  return result
end

---@param language Language
---@return Speaker
local function speaker(language)
  local show = nil
  -- A list of one name reads as that name, and is then its origin.
  local being_traced = nil

  local function form_of(code, count)
    local wording = language.catalogue[code] or messages.wording(code)
    if type(wording) == "string" then
      return not language.catalogue[code] and language.texts[wording] or wording
    end
    local plural = wording.forms and wording or language.plurals[wording.other]
    return plural and form_for(plural, count) or count == 1 and wording.one or wording.other
  end

  local function sentence(pieces)
    work.spend(60 + 30 * #pieces)
    local own = lists.filter(pieces, function(_, index)
      return index % 2 == 1
    end)
    local translation = language.sentences[table.concat(own, "{}")]
    return table.concat(lists.map(translation or pieces, function(piece, index)
      return index % 2 == 1 and piece or show(translation and pieces[2 * piece] or piece)
    end))
  end

  local function plain(original, name)
    local first = language[LOOKED_FOR_IN[name or ""] or "texts"]
    local found = first[original] or language.texts[original]
    local origin = not found and original ~= being_traced and origins.of(original)
    if not origin then
      return found or original
    end
    local outer = being_traced
    being_traced = original
    found = type(origin) == "table" and not origin.code and sentence(origin) or show(origin, name)
    being_traced = outer
    return found
  end

  local function list(items, name, only_commas)
    local result = show(items[1] or messages.new("list.empty"), name)
    for index = 2, #items do
      local values = { items = result, item = show(items[index], name) }
      result = filled(form_of((index < #items or only_commas) and "list.more" or "list.last"), function(key)
        return values[key]
      end)
    end
    return result
  end

  local function coded(code, values)
    return filled(form_of(code, values.count), function(name, only_commas)
      if QUOTED[name] and string.sub(code, 1, 5) == "deck." then
        return only_commas and table.concat(values[name], ", ") or values[name]
      end
      local unit = (name == "singular" or name == "plural") and language.plurals[values.plural]
      local value = messages.naming_bots(name, values[name] or "")
      return unit and form_for(unit, values.count)
        or only_commas and type(value) == "table" and list(value, name, true)
        or show(value, name)
    end)
  end

  function show(value, name)
    if type(value) ~= "table" then
      return type(value) == "number" and text.number(value) or plain(value, name)
    elseif not value.code then
      return list(value, name, false)
    end
    return value.code == messages.SENTENCE and sentence(value.values.pieces)
      or coded(value.code, value.values)
  end

  return function(message, name)
    being_traced = nil
    -- Text that stands alone is most often on a button.
    return show(message, type(name) == "string" and name or "action")
  end
end

local SPEAKERS = memo(function(code)
  local language = data.others[code] or data.shown
  return language and speaker(language) or messages.words
end)

function messages.other_names(name)
  local names = {}
  for _, languages in ipairs({ { data.shown }, data.others }) do
    for _, language in pairs(languages) do
      names[#names + 1] = language.cards[name] or language.texts[name]
    end
  end
  return names
end

origins.most = 5000
messages.show_with(SPEAKERS[""])

---@param code string|nil A language that the script lacks gives the one that it was built for.
---@return Speaker
---@return boolean translates
return function(code)
  return SPEAKERS[data.others[code or ""] and code or ""], true
end
