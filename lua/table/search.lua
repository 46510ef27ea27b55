-- Finding a card, wherever someone may have put it.
local claims = require("table.claims")
local lists = require("support.lists")
local objects = require("table.objects")
local piles = require("table.piles")
local places = require("table.places")
local work = require("support.work")

local search = {}

---@class Found
---@field object Object The card, or the deck or bag that it is in.
---@field index integer|nil Its index there.
---@field at string

local function holders()
  return lists.filter(getObjects(), function(object)
    return objects.is_cards(object)
      or (objects.alive(object) and object.type == "Bag" and not objects.pack_name(object))
  end)
end

local function spot_of(object)
  local claim = object.type == "Deck" and claims.on(object)
  return claim and claim.from or object.type ~= "Bag" and places.at(object.getPosition()) or ""
end

---@return Found|nil
local function among(list, card)
  for _, object in ipairs(list) do
    local found = nil
    piles.each_card(object, function(name, index)
      found = name == card and { object = object, index = index } or nil
      return found ~= nil
    end)
    if found and objects.alive(object) then
      found.at = spot_of(object)
      return found
    end
  end
  return nil
end

---Whether what was found is still so. Nothing may yield between this and using it.
---@param found Found
---@param card string
---@return boolean
function search.holds(found, card)
  if not objects.alive(found.object) then
    return false
  end
  local entry = found.index and found.object.getObjects()[found.index + 1]
  return not found.index or (entry ~= nil and objects.name(entry.memo, entry.guid) == card)
end

---@param card string
---@param likely string|nil The spot to try first.
---@return Found|nil
function search.locate(card, likely)
  work.spend(300)
  piles.catch_up()
  local object = objects.loose(card)
  local found = object and { object = object, at = spot_of(object) }
  if found and (not likely or found.at == likely or claims.on(object)) then
    return found
  end
  -- A pasted copy inside a deck shares its name with the original, so the expected place goes first.
  return likely and among(piles.objects(likely), card) or found or among(holders(), card)
end

-- The deck that each card was last seen in, trusted while that deck keeps its size. Without it, asking
-- about every card of a pile would read the pile once for each.
local seen_in = {}

local function remembered(card)
  local seen = seen_in[card]
  local trusted = seen and objects.alive(seen.object) and seen.object.getQuantity() == seen.size
  return objects.loose(card) or trusted and seen.object or nil
end

local function size(object)
  return objects.alive(object) and object.getQuantity() or 0
end

---@param card string
---@return string|nil
function search.find(card)
  work.spend(200)
  local claim = claims.of(card)
  if claim then
    return claim.from
  end
  piles.catch_up()
  for _, object in ipairs(remembered(card) and {} or lists.sorted(holders(), size)) do
    local seen = { object = object, size = size(object) }
    piles.each_card(object, function(name, index)
      seen_in[name] = index and seen or nil
      return false
    end)
    if remembered(card) then
      break
    end
  end
  local object = remembered(card)
  return object and spot_of(object) or nil
end

---@return {card: string, at: string}[]
function search.census()
  local all, count = {}, 0
  for _, object in ipairs(holders()) do
    work.spend(100)
    local at = objects.alive(object) and spot_of(object)
    piles.each_card(object, function(card)
      count = count + 1
      all[count] = { card = card, at = at }
      return false
    end)
  end
  return all
end

return search
