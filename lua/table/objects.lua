-- Telling which card a TTS object is. A reference can die between any two frames, so after every wait
-- or `work.spend`, test it with `objects.alive` before using it.
local engine = require("engine.main")
local layout = require("data.layout")
local text = require("support.text")
local work = require("support.work")

local objects = {}

local PREFIX = layout.memo_prefix
local PREFIX_SIZE = #PREFIX
local ORIGINAL = "~" .. text.number(engine.ORIGINAL)

-- The build numbers the copies of a card from 1; those that players paste go on from here.
objects.last_instance = 1000000

local loose = {}

---@param object Object|nil
---@return boolean
function objects.alive(object)
  return object ~= nil and not object.isDestroyed()
end

---@param object Object|nil
---@return boolean
function objects.is_cards(object)
  return objects.alive(object) and (object.type == "Card" or object.type == "Deck")
end

local CARD_THICKNESS, TALLEST_DECK = 0.01, 213

---@param cards integer
---@return number # How tall a pile of so many is. TTS's decks stop growing.
function objects.thickness(cards)
  return math.min(math.max(cards, 1), TALLEST_DECK) * CARD_THICKNESS
end

---A card from elsewhere has no memo of ours, and goes by its GUID.
---@param memo string|nil
---@param guid string
---@return string
function objects.name(memo, guid)
  if memo and string.sub(memo, 1, PREFIX_SIZE) == PREFIX then
    return string.sub(memo, PREFIX_SIZE + 1)
  end
  return "?" .. guid
end

---@param object Object
---@return string|nil
function objects.pack_name(object)
  local name = object.type == "Bag" and objects.name(object.memo, "")
  return name and string.sub(name, 1, 5) == "pack:" and string.sub(name, 6) or nil
end

---@param object Object
---@return boolean
function objects.is_endless_bag(object)
  return object.type == "Infinite" and string.sub(objects.name(object.memo, ""), 1, 8) == "endless:"
end

---The loose card of this name, if one has been seen and is still there.
---@param card string
---@return Object|nil
function objects.loose(card)
  local object = loose[card]
  if
    objects.alive(object)
    and (object.memo == PREFIX .. card or objects.name(object.memo, object.guid) == card)
  then
    return object
  end
  loose[card] = nil
  return nil
end

---Names a loose card. If another has that name, as an original in a bag may, this one is a copy, and gets
---a number of its own.
---@param object Object
---@return string
function objects.identify(object)
  local card = objects.name(object.memo, object.guid)
  if loose[card] ~= object then
    local at = (objects.loose(card) or string.sub(card, -#ORIGINAL) == ORIGINAL)
      and string.find(card, "~", 1, true)
    if at then
      objects.last_instance = objects.last_instance + 1
      card = string.sub(card, 1, at) .. text.number(objects.last_instance)
      object.memo = PREFIX .. card
    end
    loose[card] = object
  end
  return card
end

---Waits for `done`, or gives up: a card that someone is holding may never land.
---@param done fun(): any
---@param seconds number
function objects.wait(done, seconds)
  local deadline = Time.time + seconds
  while not done() and Time.time < deadline do
    work.next_frame()
  end
end

---Waits until a new object can be used.
---@param object Object
---@return boolean # Whether it is still there.
function objects.ready(object)
  objects.wait(function()
    return not objects.alive(object) or not object.spawning
  end, 2)
  return objects.alive(object)
end

---@param object Object
---@return boolean
function objects.still(object)
  return not objects.alive(object) or (object.resting and not object.spawning and not object.isSmoothMoving())
end

---@param list Object[]
function objects.wait_until_still(list)
  -- `resting` can still be true in the frame in which something starts to move.
  work.next_frame()
  work.next_frame()
  local deadline = Time.time + 3
  for _, object in ipairs(list) do
    work.spend(100)
    objects.wait(function()
      return objects.still(object) or object.held_by_color
    end, deadline - Time.time)
  end
end

return objects
