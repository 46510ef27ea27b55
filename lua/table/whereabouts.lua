-- Which spot each card and deck is in. Every object is looked at as a job starts, and then only those that
-- move, so that a question about a spot seldom has to ask TTS anything.
local engine = require("engine.main")
local flights = require("table.flights")
local layout = require("data.layout")
local objects = require("table.objects")
local places = require("table.places")
local recall = require("support.recall")
local work = require("support.work")

local whereabouts = {}

---@class Lying
---@field object Object
---@field card string|nil Nil for a deck.
---@field spot string|nil "" if it is in none, and nil while someone holds it.
---@field x number|nil With `y` and `z`, where it was last seen.
---@field entries table[]|nil What a deck held when it was last read.

-- Another script, or a knock, can move a card with no event.
local TRUSTED_SECONDS, TRUSTED_WHILE_MOVING = 1, 0.1
local NONE = {}

---False for an object that is no card or deck.
---@type table<Object, Lying|false>
local known = {}
---Topmost first. A list is replaced and never changed, since its reader may yield.
---@type table<string, Lying[]>
local in_spot = {}
local changed, first_changed, last_changed, is_changed = {}, 1, 0, {}
local moving, is_moving = {}, {}
local is_expired, surveyed_at, followed_at = true, 0, 0
-- TTS can still show these for the rest of the frame.
local is_destroyed = {}

-- Whether `catch_up` has anything to do.
local has_news = true
---The cards of each spot from the top: nil if it is empty, and false if it has a deck. A list is replaced
---only when its cards change.
---@type table<string, string[]|false>
local loose_in = {}
---@type table<string, string>
local spot_of = {}
---The slots of each row in which anything lies, from the left.
---@type table<string, string[]>
local filled = {}
local spot_sources, card_sources, row_sources = {}, {}, {}
local noted_loose_in = recall.noting(loose_in, spot_sources)
local noted_spot_of = recall.noting(spot_of, card_sources)
local noted_filled = recall.noting(filled, row_sources)

-- The phases in which some spots borrow the places of others, and which of them it was at the last look.
local BORROWING, borrowed_for, phase = nil, nil, nil
for _, spot in ipairs(layout.spots) do
  if spot.during then
    BORROWING = BORROWING or {}
    BORROWING[spot.during] = spot.during
  end
end

engine.watch_phase(function(name)
  phase, has_news = name, true
end)

---@param place Spot
local function note_filled(spot, place, is_filled)
  local before, after = filled[place.zone] or NONE, {}
  for index = 1, #before do
    if is_filled and engine.spot(before[index]).slot > place.slot then
      after[#after + 1], is_filled = spot, false
    end
    after[#after + 1] = before[index] ~= spot and before[index] or nil
  end
  after[#after + 1] = is_filled and spot or nil
  recall.write(filled, place.zone, after, row_sources)
end

local function name_cards(spot)
  local is_filled = in_spot[spot][1] ~= nil
  if is_filled ~= (loose_in[spot] ~= nil) and engine.spot(spot).slot then
    note_filled(spot, engine.spot(spot), is_filled)
  end
  local list, before, names = in_spot[spot], loose_in[spot] or NONE, {}
  local is_same = #list == #before
  for index = 1, #list do
    names[index] = list[index].card
    if not names[index] then
      recall.write(loose_in, spot, false, spot_sources)
      return
    end
    is_same = is_same and names[index] == before[index]
  end
  recall.write(loose_in, spot, names[1] and (is_same and before or names) or nil, spot_sources)
end

local function move_to(lying, spot)
  -- The first look at a spot's key can wait, which must not happen halfway through.
  engine.spot(spot or "")
  local was = lying.spot
  if lying.card then
    recall.write(spot_of, lying.card, spot, card_sources)
  end
  if was and was ~= "" then
    local kept = {}
    for _, other in ipairs(in_spot[was]) do
      kept[#kept + 1] = other ~= lying and other or nil
    end
    in_spot[was] = kept
    if was ~= spot then
      name_cards(was)
    end
  end
  lying.spot = spot
  if spot and spot ~= "" then
    local list, at = { table.unpack(in_spot[spot] or NONE) }, 1
    while list[at] and list[at].y >= lying.y do
      at = at + 1
    end
    table.insert(list, at, lying)
    in_spot[spot] = list
    name_cards(spot)
  end
  work.spend(100 + 25 * #(in_spot[spot or was] or NONE))
end

local function is_hand(spot)
  return spot and engine.spot(spot).rule.kind == "hand"
end

local function locate(lying)
  local object = lying.object
  local flight = flights.by_object[object]
  if flight or object.held_by_color then
    lying.x, lying.y = nil, 1000
    return move_to(lying, flight and flight.to)
  end
  local point = object.getPosition()
  if point.x == lying.x and point.z == lying.z and point.y == lying.y then
    return nil
  end
  local spot = lying.spot
  local is_still = objects.still(object)
  lying.x, lying.y, lying.z = point.x, point.y, point.z
  -- The cards in a hand shift all the time.
  if not (is_hand(spot) and places.holds(spot, point)) then
    spot = places.at(point)
    move_to(lying, spot)
  end
  if not (is_still or is_moving[object] or is_hand(spot)) then
    is_moving[object] = true
    moving[#moving + 1] = object
  end
  return nil
end

local function look_at(object)
  local lying = known[object]
  if is_destroyed[object] or not objects.alive(object) then
    known[object] = nil
    return lying and move_to(lying, nil)
  elseif lying == nil then
    lying = objects.is_cards(object) and { object = object }
    known[object] = lying
  end
  if lying then
    lying.entries, lying.x = nil, nil
    local card = object.type == "Card" and objects.identify(object) or nil
    if lying.card then
      recall.write(spot_of, lying.card, nil, card_sources)
    end
    lying.card = card
    if card then
      recall.write(spot_of, card, lying.spot, card_sources)
    end
    locate(lying)
  end
  return nil
end

---Call it when an object has appeared, gone, moved or changed. It is looked at when there is time.
---@param object Object
function whereabouts.change(object)
  if known[object] ~= false and not is_changed[object] then
    is_changed[object] = true
    last_changed = last_changed + 1
    changed[last_changed] = object
    has_news = true
  end
end

---@param object Object
function whereabouts.destroy(object)
  is_destroyed[object] = known[object] and true or nil
  whereabouts.change(object)
end

---Has every object looked at again before the next answer.
function whereabouts.expire()
  is_expired, has_news = true, true
end

---Call it in each frame of work.
function whereabouts.tick()
  local now = Time.time
  if surveyed_at and now > surveyed_at + TRUSTED_SECONDS then
    whereabouts.expire()
  elseif followed_at and moving[1] and now > followed_at + TRUSTED_WHILE_MOVING then
    for _, object in ipairs(moving) do
      whereabouts.change(object)
    end
    moving, is_moving = {}, {}
  end
end

local function survey()
  local all = getObjects()
  for index = 1, #all do
    local object = all[index]
    local lying = known[object]
    if lying and not object.isDestroyed() then
      if lying.entries then
        lying.entries = nil
      end
      locate(lying)
      work.spend(60)
    elseif lying == false then
      work.spend(15)
    else
      look_at(object)
      work.spend(250)
    end
  end
end

---Brings what is known up to date.
function whereabouts.catch_up()
  if not has_news then
    return
  elseif BORROWING and BORROWING[phase] ~= borrowed_for then
    borrowed_for = BORROWING[phase]
    for _, object in ipairs(getObjects()) do
      work.spend(40)
      whereabouts.change(object)
    end
  end
  -- The clocks stop meanwhile, or a large table would never be caught up with.
  followed_at = nil
  if is_expired then
    is_expired, surveyed_at = false, nil
    survey()
    surveyed_at = Time.time
  end
  while first_changed <= last_changed do
    local object = changed[first_changed]
    changed[first_changed], is_changed[object] = nil, nil
    first_changed = first_changed + 1
    look_at(object)
    work.spend(200)
  end
  followed_at, has_news = Time.time, is_expired
end

---@param spot string
---@return Lying[] # Topmost first. Some may have just been destroyed.
function whereabouts.in_spot(spot)
  if has_news then
    whereabouts.catch_up()
  end
  return in_spot[spot] or NONE
end

---@param spot string
---@return string[]|nil # Its cards from the top, unless it has a deck.
function whereabouts.loose_in(spot)
  if has_news then
    whereabouts.catch_up()
  end
  local cards = (recall.reader and noted_loose_in or loose_in)[spot]
  return cards or cards == nil and NONE or nil
end

---@param zone string A row.
---@return string[]
function whereabouts.filled(zone)
  if has_news then
    whereabouts.catch_up()
  end
  return (recall.reader and noted_filled or filled)[zone] or NONE
end

---@param card string
---@return string|nil # Nil unless it is a loose card that nobody holds.
function whereabouts.spot_of(card)
  if has_news then
    whereabouts.catch_up()
  end
  return (recall.reader and noted_spot_of or spot_of)[card]
end

---@param object Object
---@return Lying|nil
function whereabouts.of(object)
  return known[object] or nil
end

---A deck's or a bag's `getObjects()`, which is costly.
---@param object Object
---@return table[]
function whereabouts.entries(object)
  local lying = not is_changed[object] and not is_expired and known[object]
  if not lying then
    return object.getObjects() or NONE
  elseif not lying.entries or #lying.entries ~= object.getQuantity() then
    lying.entries = object.getObjects() or NONE
  end
  return lying.entries
end

---Leaves out a card that has entered a deck, though TTS shows it for a few frames more.
---@param object Object
---@param is_gone boolean
function whereabouts.set_gone(object, is_gone)
  local lying = known[object]
  if is_gone then
    known[object] = false
  else
    known[object] = nil
    whereabouts.change(object)
  end
  if lying then
    move_to(lying, nil)
  end
end

---@param object Object
---@return boolean
function whereabouts.is_gone(object)
  return known[object] == false
end

return whereabouts
