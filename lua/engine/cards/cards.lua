-- What is known of a card: its printed facts, and the marks that it has picked up in play.
local lists = require("support.lists")
local memo = require("support.memo")
local messages = require("engine.words.messages")
local program = require("engine.rules.program")
local store = require("engine.state.store")
local text = require("support.text")
local work = require("support.work")

local cards = {}

-- Players bring their own cards, and an update can retire one of ours.
local UNKNOWN = messages.new("name.unknown_card")
local STRANGER =
  { name = messages.words(UNKNOWN), type = "", order = 0, fields = {}, homes = {}, stranger = true }
local NO_MARKS = {}

-- The number of an endless deck's original. Its copies are numbered on from here.
cards.ORIGINAL = 2000000
-- Copies of any other card come from, and go back to, this endless deck, which has no place on the table.
cards.COPIES = "+copies"

local ids, instances = {}, {}

---@param card string|false|nil
---@return string id
---@return integer instance
function cards.id(card)
  local id = ids[card or ""]
  if id then
    return id, instances[card]
  end
  work.spend(60)
  local at = card and string.find(card, "~", 1, true)
  if not at then
    return "", 0
  end
  ids[card], instances[card] = string.sub(card, 1, at - 1), text.whole_number(string.sub(card, at + 1)) or 0
  return ids[card], instances[card]
end

---@param list string[]|string Cards, or their ids. A game's Lua may give one alone.
---@return string[]
function cards.ids(list)
  return lists.map(type(list) == "table" and list or { list }, function(item)
    return program.cards[item] and item or (cards.id(item))
  end)
end

---Reads the facts that a card carries itself; definitions.lua provides it.
---@type fun(card: string, id: string): table|nil
cards.learn = nil

local known = {}

local function printed(card)
  if not known[card] then
    local id = cards.id(card)
    known[card] = program.cards[id] or cards.learn(card, id) or STRANGER
  end
  return known[card]
end

---@param card string|false|nil
---@return table
function cards.facts(card)
  if not card then
    return STRANGER
  end
  local facts = known[card] or printed(card)
  return facts.reverse and cards.marks(card)._reverse and facts.reverse or facts
end

---@param card string|false|nil
---@return Message
function cards.name(card)
  if not card then
    return messages.new("name.no_card")
  end
  local facts = cards.facts(card)
  return facts.stranger and UNKNOWN or facts.name
end

local MOST_NAMED = 12

---@param list string[]
---@return MessageValue
function cards.names(list)
  local names = lists.map(list[MOST_NAMED + 1] and lists.slice(list, 1, MOST_NAMED) or list, cards.name)
  if #list > MOST_NAMED then
    names[MOST_NAMED + 1] = messages.new("name.more_cards", { count = #list - MOST_NAMED })
  end
  return names[1] and names or messages.new("name.no_card")
end

local ranks = {}

---Orders cards as their files do, whatever order a hand is held in.
---@param card string
---@return integer
function cards.rank(card)
  if not ranks[card] then
    local _, instance = cards.id(card)
    ranks[card] = printed(card).order * 1e7 + instance
  end
  return ranks[card]
end

---The deck that this copy starts in.
---@param card string
---@return string|nil
function cards.home(card)
  local id, instance = cards.id(card)
  local homes = printed(card).homes
  if program.endless[id] and (instance >= cards.ORIGINAL or not homes[1]) then
    return program.endless[id]
  elseif instance > cards.ORIGINAL then
    return cards.COPIES
  end
  for _, home in ipairs(homes) do
    if instance <= home.last then
      return home.spot
    end
  end
  return homes[1] and homes[1].spot or nil
end

local MARKS_KEYS = memo(function(card)
  return "card:" .. card
end)

cards.MARKS_KEYS = MARKS_KEYS

---Counters by name, and under names that start with "_" or ".", how it lies and what the game's Lua notes.
---@param card string
---@return table
function cards.marks(card)
  return store.get(MARKS_KEYS[card]) or NO_MARKS
end

---@param card string
---@param name string
---@param value any
function cards.mark(card, name, value)
  local marks = lists.copy(cards.marks(card))
  marks[name] = value
  store.set(MARKS_KEYS[card], marks)
end

-- The mark that names a card's host. Games kept it so before the engine did, and their saves need no change.
cards.LINK = ".link"

---@param card string|false|nil
---@return {host: string, zone: string|nil, order: integer|nil}|nil
function cards.link(card)
  local link = card and program.has_attachments and cards.marks(card)[cards.LINK]
  return link and type(link) == "table" and type(link.host) == "string" and link or nil
end

local function order_attached(card)
  return (cards.link(card) or NO_MARKS).order or cards.rank(card) - 1e13
end

---@param list string[]
---@return string[]
function cards.in_order_attached(list)
  return list[2] and lists.sorted(list, order_attached) or list
end

local CARD_IN_KEY = memo(function(key)
  return string.sub(key, 1, 5) == "card:" and string.sub(key, 6)
end)

---@return string[] # The cards that have marks.
function cards.marked()
  local marked, count = {}, 0
  for _, key in ipairs(store.keys()) do
    work.spend(20)
    if CARD_IN_KEY[key] then
      count = count + 1
      marked[count] = CARD_IN_KEY[key]
    end
  end
  return marked
end

---@param card string
function cards.clear_marks(card)
  if store.get(MARKS_KEYS[card]) then
    store.set(MARKS_KEYS[card], nil)
  end
end

return cards
