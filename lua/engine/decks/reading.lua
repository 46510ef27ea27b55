-- Reads a deck list that a player has pasted, in the forms that tts_export/model/deck_lists.py takes.
-- It may be in any alphabet, so no pattern runs on it but for `gsub` through a table.
local lists = require("support.lists")
local messages = require("engine.words.messages")
local program = require("engine.rules.program")
local text = require("support.text")
local work = require("support.work")

local reading = {}

---@class ListEntry
---@field id string
---@field count integer

local LONGEST_LIST, LONGEST_LINE, MOST_CARDS, MOST_FAULTS = 30000, 200, 500, 5
-- The last two are a no-break space and a byte order mark.
local SPACES = { "\t", "\r", " ", "﻿" }
local PUNCTUATION = { "’", "‘", "“", "”", "–", "—" }

local FOLDED = {}
for code = 32, 126 do
  local character = string.char(code)
  FOLDED[character] = string.find(character, "[A-Za-z0-9]") and string.lower(character) or ""
end

local function replaced(words, unwanted, replacement)
  for _, piece in ipairs(unwanted) do
    work.spend(30)
    local first, last = string.find(words, piece, 1, true)
    while first do
      work.spend(40)
      words = string.sub(words, 1, first - 1) .. replacement .. string.sub(words, last + 1)
      first, last = string.find(words, piece, 1, true)
    end
  end
  return words
end

---Without ASCII capitals, spaces or punctuation.
local function folded(name)
  work.spend(100)
  return (string.gsub(replaced(name, PUNCTUATION, ""), "[ -~]", FOLDED))
end

---A card's name, in each language that players may see it in.
local function names_of(id)
  local name = program.cards[id].name
  return messages.other_names and lists.flatten({ { name }, messages.other_names(name) }) or { name }
end

---For each endless deck, its cards' ids by their folded names, and those names in order.
local indexes = {}

local function index_of(pool)
  if not indexes[pool] then
    local ids, names, count = {}, {}, 0
    for _, id in ipairs(program.zone[pool].endless) do
      local spellings = program.zone[pool].spellings[id]
      spellings = spellings and lists.flatten({ spellings, names_of(id) }) or names_of(id)
      for _, name in ipairs(lists.distinct(lists.map(spellings, folded))) do
        if not ids[name] then
          count = count + 1
          ids[name], names[count] = {}, name
        end
        table.insert(ids[name], id)
      end
    end
    indexes[pool] = { ids = ids, names = names }
  end
  return indexes[pool]
end

---The ids that a name may mean. The game's own cards come first, so that no pack can spoil a list.
local function find(name, pool)
  if program.endless[name] == pool then
    return { name }
  end
  local found = index_of(pool).ids[folded(name)] or {}
  for _, prefer in ipairs({
    function(id)
      return not string.find(id, "/", 1, true)
    end,
    function(id)
      return lists.index(names_of(id), name)
    end,
  }) do
    local preferred = lists.filter(found, prefer)
    found = preferred[1] and preferred or found
  end
  return found
end

---What to write for a card: its name, or its id if others have that name.
---@param id string
---@return string
function reading.name(id)
  local name = program.endless[id] and program.cards[id].name
  local found = name and find(name, program.endless[id]) or {}
  return found[1] == id and not found[2] and name or id
end

---How many characters two texts share at their starts and their ends.
local function overlap(one, other)
  local shorter, start, finish = math.min(#one, #other), 0, 0
  while
    start < shorter and string.sub(one, start + 1, start + 1) == string.sub(other, start + 1, start + 1)
  do
    work.spend(25)
    start = start + 1
  end
  while
    start + finish < shorter
    and string.sub(one, -finish - 1, -finish - 1) == string.sub(other, -finish - 1, -finish - 1)
  do
    work.spend(25)
    finish = finish + 1
  end
  return start + finish
end

---The name of a card that differs by one slip of the fingers.
local function near(name, pool)
  local index, typed = index_of(pool), folded(name)
  local match = lists.find(index.names, function(candidate)
    work.spend(50)
    local longer = math.max(#typed, #candidate)
    return math.abs(#typed - #candidate) <= 2 and overlap(typed, candidate) >= math.max(longer - 2, 3)
  end)
  return match and program.cards[index.ids[match][1]].name
end

---The number in "4" or "4x", or with `after` in "x4".
local function count_in(word, after)
  local digits = text.ascii_start(word, 12) == word
    and string.match(word, after and "^[xX]([0-9]+)$" or "^([0-9]+)[xX]?$")
  return digits and tonumber(digits) or nil
end

local function is_times(word)
  return word == "x" or word == "X"
end

---Each count and name that a line could be. The whole line comes first, as it may be "2 of Clubs".
---@param words string[]
local function readings(words)
  local size = #words
  local found = { { count = 1, name = table.concat(words, " ") } }
  local function add(count, first, last)
    found[#found + 1] = count
        and first <= last
        and { count = count, name = table.concat(words, " ", first, last) }
      or nil
  end
  add(is_times(words[2]) and count_in(words[1]), 3, size)
  add(count_in(words[1]), 2, size)
  add(count_in(words[size], true), 1, size - 1)
  add(is_times(words[size - 1]) and count_in(words[size]), 1, size - 2)
  return found
end

---@return ListEntry|nil
---@return Message|nil fault
local function read_line(line, number, pool)
  if #line > LONGEST_LINE then
    return nil, messages.new("deck.long_line", { line = number })
  end
  local spaced = replaced(replaced(line, SPACES, " "), { "×" }, " x ")
  local words = lists.without(text.split(spaced, " "), { "" })
  if not words[1] or string.sub(words[1], 1, 1) == "#" or string.sub(words[1], 1, 2) == "//" then
    return nil, nil
  end
  local all = readings(words)
  local meant = lists.find(all, function(each)
    return find(each.name, pool)[1]
  end)
  local ids = meant and find(meant.name, pool)
  if ids and ids[2] then
    return nil,
      messages.new("deck.ambiguous", { line = number, name = meant.name, ids = lists.slice(ids, 1, 4) })
  elseif ids then
    return { id = ids[1], count = meant.count }, nil
  end
  local name = (all[2] or all[1]).name
  local guess = near(name, pool)
  return nil,
    guess and messages.new("deck.misspelt", { line = number, name = name, card = guess }) or messages.new(
      "deck.unknown_card",
      { line = number, name = name }
    )
end

---@param typed string
---@param pool string The endless deck that has the cards.
---@return ListEntry[] # One for each card, in the order of its first line.
---@return Message[] faults The first few.
function reading.read(typed, pool)
  if #typed > LONGEST_LIST then
    return {}, { messages.new("deck.too_large", { most = MOST_CARDS }) }
  end
  local entries, by_id, faults, total = {}, {}, {}, 0
  -- Old Macs end a line with a return alone.
  local ending = string.find(typed, "\n", 1, true) and "\n" or "\r"
  for number, line in ipairs(text.split(typed, ending)) do
    work.spend(200)
    local entry, fault = read_line(line, number, pool)
    faults[#faults + 1] = fault
    if entry and by_id[entry.id] then
      by_id[entry.id].count = by_id[entry.id].count + entry.count
    elseif entry and entry.count > 0 then
      by_id[entry.id] = entry
      entries[#entries + 1] = entry
    end
    total = total + (entry and entry.count or 0)
    if total > MOST_CARDS then
      return {}, { messages.new("deck.too_large", { most = MOST_CARDS }) }
    elseif faults[MOST_FAULTS] then
      break
    end
  end
  return entries, (faults[1] or entries[1]) and faults or { messages.new("deck.empty") }
end

return reading
