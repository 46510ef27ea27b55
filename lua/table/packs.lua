-- Packs are bags of piles. Their cards join a game as copies, so a bag is never used up.
local carry = require("table.carry")
local engine = require("engine.main")
local layout = require("data.layout")
local lists = require("support.lists")
local objects = require("table.objects")
local piles = require("table.piles")
local places = require("table.places")
local search = require("table.search")
local work = require("support.work")

local packs = {}

local bags = {}

---@param object Object
function packs.notice(object)
  if objects.pack_name(object) then
    bags[#bags + 1] = object
  end
end

---@return PackBag[]
function packs.list()
  return lists.map(bags, function(bag)
    -- A new object may share a GUID with an old one until it has spawned.
    local name = objects.alive(bag) and not bag.spawning and objects.pack_name(bag)
    return name
        and { id = bag.guid, name = name, label = bag.getName(), shelved = layout.packs[bag.guid] ~= nil }
      or nil
  end)
end

local function cards_of(data)
  return data.DeckIDs and data.ContainedObjects or { data }
end

local function name_of(data)
  return objects.name(data.Memo, data.GUID or "")
end

---Each pile in a bag, with the deck that it is for.
local function contents(id)
  local bag = getObjectFromGUID(id)
  return lists.map(bag ~= nil and bag.getData().ContainedObjects or {}, function(pile)
    return { data = pile, deck = engine.deck_for(cards_of(pile)[1].GMNotes) or "" }
  end)
end

---@param id string
---@return {card: string, deck: string}[]
function packs.cards(id)
  return lists.flatten(lists.map(contents(id), function(pile)
    return lists.map(cards_of(pile.data), function(card)
      work.spend(30)
      return { card = name_of(card), deck = pile.deck }
    end)
  end))
end

---The data of a pile with only some of its cards: nothing, a card or a deck.
local function narrowed(data, keep)
  local kept = lists.filter(cards_of(data), function(card)
    work.spend(40)
    return keep(name_of(card))
  end)
  if not data.DeckIDs or not kept[1] then
    return kept[1]
  end
  local ids = lists.map(kept, function(card)
    return card.CardID
  end)
  if kept[2] then
    return lists.with(data, { ContainedObjects = kept, DeckIDs = ids })
  end
  -- A card inside a deck need not carry its own sheet.
  local key = math.floor(ids[1] / 100)
  local sheet = (data.CustomDeck or {})[key]
  return lists.with(kept[1], { Transform = data.Transform, CustomDeck = sheet and { [key] = sheet } })
end

---@param id string
---@param deck string
---@param wanted string[]
---@param spot string
function packs.bring(id, deck, wanted, spot)
  local chosen = {}
  for _, card in ipairs(wanted) do
    work.spend(20)
    chosen[card] = true
  end
  for _, pile in ipairs(wanted[1] and contents(id) or {}) do
    local data = pile.deck == deck and narrowed(pile.data, function(card)
      return chosen[card]
    end)
    if data then
      -- Over its deck, so that it falls into it even if a save lands here.
      local box = places.box(spot)
      local height = objects.thickness(piles.count(spot)) + objects.thickness(#wanted) / 2 + 1
      local position = { box.x, box.y + height, box.z }
      local object = spawnObjectData({ data = data, position = position, rotation = places.rotation(spot) })
      if objects.ready(object) then
        objects.wait_until_still({ carry.stack(object, spot) })
      end
    end
  end
end

local function is_own(card)
  return not string.find(card, "/", 1, true)
end

---Takes every pack's card off the table. A deck is replaced in one frame, so no save can catch it missing.
function packs.remove_all()
  local replacements = lists.map(lists.filter(getObjects(), objects.is_cards), function(object)
    local mixed = piles.each_card(object, function(card)
      return not is_own(card)
    end)
    while mixed and objects.alive(object) do
      local size = object.getQuantity()
      local data = narrowed(object.getData(), is_own)
      if objects.alive(object) and object.getQuantity() == size then
        local place = { data = data, position = object.getPosition(), rotation = object.getRotation() }
        object.destruct()
        return data and spawnObjectData(place) or nil
      end
    end
    return nil
  end)
  objects.wait_until_still(replacements)
end

---@param card string
---@return string|nil
function packs.definition(card)
  if not piles.notes[card] then
    search.find(card)
  end
  local object = objects.loose(card)
  return piles.notes[card] or object and object.getGMNotes() or nil
end

return packs
