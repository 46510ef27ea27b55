-- Zones and their spots. A zone's key is its name and any owner, "field@Red"; a slot adds "#2".
local cards = require("engine.cards.cards")
local lists = require("support.lists")
local memo = require("support.memo")
local messages = require("engine.words.messages")
local port = require("engine.port")
local program = require("engine.rules.program")
local reserved = require("engine.cards.reserved")
local store = require("engine.state.store")
local text = require("support.text")
local work = require("support.work")

local zones = {}

local NOWHERE = { name = "", label = messages.new("name.no_zone"), kind = "pile", face = "down" }
local NO_CARDS = {}
local parsed = { [cards.COPIES] = { zone = cards.COPIES, rule = lists.with(NOWHERE, { endless = {} }) } }
-- For tts_export/script/lean_lua.py.
zones.parsed = parsed

---@class Spot
---@field zone string The key of its zone.
---@field rule table The zone as declared.
---@field seat string|nil
---@field slot integer|nil

---@param key string A spot's key or a zone's.
---@return Spot
function zones.parse(key)
  local spot = parsed[key]
  if not spot then
    work.spend(100)
    local zone, slot = table.unpack(text.split(key, "#"), 1, 2)
    local name, seat = table.unpack(text.split(zone, "@"), 1, 2)
    spot = { zone = zone, rule = program.zone[name] or NOWHERE, seat = seat, slot = slot and tonumber(slot) }
    parsed[key] = spot
  end
  return spot
end

local OWN_KEYS = memo(function(name)
  return memo(function(seat)
    return name .. "@" .. seat
  end)
end)

---@param name string
---@param seat string|false|nil Ignored for a shared zone.
---@return string
function zones.key(name, seat)
  if program.zone[name].per ~= "player" then
    return name
  end
  -- The zone of nobody, as in `nothing.hand`, is empty and has no room.
  return seat and OWN_KEYS[name][seat] or ""
end

local spots_of = { [""] = {} }

---@param zone string
---@return string[]
function zones.spots(zone)
  if not spots_of[zone] then
    local spots = { zone }
    for slot = 1, zones.parse(zone).rule.slots or 0 do
      work.spend(30)
      spots[slot] = zone .. "#" .. text.number(slot)
    end
    spots_of[zone] = spots
  end
  return spots_of[zone]
end

---@param spot string
---@return boolean
function zones.is_hidden_pile(spot)
  local rule = zones.parse(spot).rule
  return rule.kind == "pile" and rule.face == "down" and not rule.endless and spot ~= ""
end

---The cards that a reaction passes over, as if they were not there.
local function reserved_at(spot)
  return program.has_reactions and reserved.at(spot)
end

-- Each hand as it was last looked at, and the same cards in order. Every condition on a hand asks for those.
local last_held, last_sorted = {}, {}

local function in_order(hand, held)
  if port.fixes_lists then
    last_sorted[hand] = held == last_held[hand] and last_sorted[hand] or lists.sorted(held, cards.rank)
    last_held[hand] = held
  elseif not lists.equal(held, last_held[hand] or NO_CARDS) then
    local sorted = lists.sorted(held, cards.rank)
    last_held[hand], last_sorted[hand] = lists.slice(held, 1), sorted
  end
  return last_sorted[hand] or NO_CARDS
end

local function at_most(list, most)
  return most and list[most + 1] and lists.slice(list, 1, most) or list
end

---The cards of one spot, in the order that `zones.cards` has.
---@param spot string
---@param most integer|nil
---@return string[]
function zones.look(spot, most)
  local rule = (parsed[spot] or zones.parse(spot)).rule
  if rule.kind == "hand" then
    return at_most(in_order(spot, port.look(spot)), most)
  elseif rule.under then
    return at_most(cards.in_order_attached(port.look(spot)), most)
  end
  local kept = rule.kind == "pile" and reserved_at(spot)
  if kept then
    return at_most(lists.without(port.look(spot, most and most + #kept), kept), most)
  end
  return port.look(spot, most)
end

local function list_cards(zone, most)
  local spots = zones.spots(zone)
  if not spots[2] then
    return spots[1] and zones.look(spots[1], most) or NO_CARDS
  end
  spots = port.filled and port.filled(zone) or spots
  local all, count = spots[1] and lists.new() or {}, 0
  for slot = 1, #spots do
    work.spend(50)
    local found = port.look(spots[slot], most)
    for index = 1, #found do
      work.spend(20)
      count = count + 1
      all[count] = found[index]
    end
  end
  return at_most(all, most)
end

local kept_rows = {}

---The cards of a pile from the top, of a row from the left, or of a hand in the order of their files.
---The list may be shared, so nobody changes it.
---@param zone string
---@param most integer|nil
---@return string[]
function zones.cards(zone, most)
  if port.keep and not most and (parsed[zone] or zones.parse(zone)).rule.kind == "row" then
    return (port.keep(kept_rows, zone, list_cards, zone))
  end
  return not most and port.row and port.row(zone) or list_cards(zone, most)
end

---Like `cards`, with the spot of each.
---@param zone string
---@param most integer|nil The most from each spot.
---@param placed {card: string, at: string}[]|nil A list to add them to.
---@return {card: string, at: string}[]
function zones.placed(zone, most, placed)
  placed = placed or lists.new()
  local spots, count = port.filled and port.filled(zone) or zones.spots(zone), #placed
  for slot = 1, #spots do
    work.spend(70)
    local found = zones.look(spots[slot], most)
    for index = 1, #found do
      work.spend(30)
      count = count + 1
      placed[count] = { card = found[index], at = spots[slot] }
    end
  end
  return placed
end

---@param zone string
---@return integer
function zones.count(zone)
  local rule = port.keep and zones.parse(zone).rule
  if rule and rule.kind == "row" and not rule.piles then
    return #port.keep(kept_rows, zone, list_cards, zone)
  end
  local row = port.row and port.row(zone)
  if row then
    return #row
  end
  local spots, total = port.filled and port.filled(zone) or zones.spots(zone), 0
  for slot = 1, #spots do
    local kept = reserved_at(spots[slot])
    total = total + port.count(spots[slot]) - (kept and #kept or 0)
  end
  return total
end

---The id of the card that each slot of a shop of piles is for.
---@param zone string
---@return string[]
function zones.piles(zone)
  return store.get("piles:" .. zone) or {}
end

---Where each of the next `wanted` cards would go; the list is shorter if there is no room.
---@param zone string
---@param wanted integer
---@param slot integer|nil A slot to use first, if it is free.
---@return string[]
function zones.room(zone, wanted, slot)
  local rule, spots = zones.parse(zone).rule, zones.spots(zone)
  if rule.slots and not rule.piles then
    local order = spots[slot or 0] and lists.distinct(lists.flatten({ { spots[slot] }, spots })) or spots
    local free, count = lists.new(), 0
    for index = 1, #order do
      work.spend(50)
      if count < wanted and port.count(order[index]) == 0 then
        count = count + 1
        free[count] = order[index]
      end
    end
    return free
  end
  local room = lists.new()
  for index = 1, math.min(wanted, rule.capacity and rule.capacity - port.count(zone) or wanted) do
    work.spend(20)
    room[index] = spots[1]
  end
  return room
end

---@param zone string
---@return boolean # Whether one more card would fit.
function zones.has_room(zone)
  local rule = zones.parse(zone).rule
  if rule.slots and not rule.piles then
    local spots = zones.spots(zone)
    -- A row fills from the left.
    for index = #spots, 1, -1 do
      work.spend(40)
      if port.count(spots[index]) == 0 then
        return true
      end
    end
    return false
  end
  return zone ~= "" and (not rule.capacity or port.count(zone) < rule.capacity)
end

---@param key string
---@return Message
function zones.label(key)
  local spot = zones.parse(key)
  return spot.seat and messages.new("name.zone", { seat = spot.seat, zone = spot.rule.label })
    or spot.rule.label
end

---@param key string
---@return Message
function zones.slot_label(key)
  local spot = zones.parse(key)
  local zone = zones.label(key)
  return (spot.rule.slots or 0) > 1 and messages.new("name.slot", { zone = zone, slot = spot.slot }) or zone
end

---Whether `viewer`, or everyone if that is nil, may know which card this is.
---@param card string
---@param at string|nil
---@param viewer string|nil
---@return boolean
function zones.shows(card, at, viewer)
  local spot = parsed[at or ""] or zones.parse(at or "")
  local kind = spot.rule.kind
  if viewer and spot.seat == viewer and (kind == "hand" or kind == "row") then
    return true
  elseif kind == "hand" then
    return false
  elseif kind == "row" then
    local up = cards.marks(card)._up
    return up or up == nil and spot.rule.face ~= "down"
  end
  if spot.rule.endless then
    -- A copy on its way between here and a hand is as secret as the hand.
    local _, instance = cards.id(card)
    return instance == cards.ORIGINAL
  end
  return spot.rule.face ~= "down"
end

return zones
