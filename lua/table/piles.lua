-- What lies in a spot: nothing, a card, a deck, or several of those. It is found afresh each time.
local claims = require("table.claims")
local engine = require("engine.main")
local lists = require("support.lists")
local nearby = require("table.nearby")
local objects = require("table.objects")
local places = require("table.places")
local work = require("support.work")

local piles = {}

---The GM notes of the cards that have been seen inside piles.
---@type table<string, string>
piles.notes = {}

-- A zone learns of an object a frame or two late, so the newest arrivals are also remembered here.
local arrivals = {}
local spawned, first_spawned, last_spawned = {}, 1, 0
local ARRIVALS_KEPT = 2

---@param object Object
---@param spot string
function piles.arrive(object, spot)
  local kept = { object }
  for _, earlier in ipairs(arrivals[spot] or {}) do
    if earlier ~= object and #kept < ARRIVALS_KEPT and objects.alive(earlier) then
      kept[#kept + 1] = earlier
    end
  end
  arrivals[spot] = kept
  nearby.forget(spot)
end

---Notes a new object, to be looked at when there is time.
---@param object Object
function piles.notice(object)
  last_spawned = last_spawned + 1
  spawned[last_spawned] = object
end

function piles.catch_up()
  while first_spawned <= last_spawned do
    work.spend(250)
    local object = spawned[first_spawned]
    spawned[first_spawned] = nil
    first_spawned = first_spawned + 1
    if objects.is_cards(object) then
      if object.type == "Card" then
        objects.identify(object)
      end
      piles.arrive(object, places.at(object.getPosition()))
    end
  end
end

local function candidates(spot)
  local place = engine.spot(spot)
  if place.rule.kind == "hand" then
    return Player[place.seat].getHandObjects(1)
  end
  local listed = nearby.objects(spot)
  local count = #listed
  for _, object in ipairs(arrivals[spot] or {}) do
    count = count + 1
    listed[count] = object
  end
  return listed
end

---The cards and decks in a spot, topmost first. A deck that someone has lifted from it still counts.
---@param spot string
---@return Object[]
function piles.objects(spot)
  work.spend(150)
  if not places.box(spot) then
    return {}
  end
  piles.catch_up()
  local found, count, heights = {}, 0, {}
  for _, claim in ipairs(claims.list()) do
    work.spend(60)
    if not claim.card and claim.from == spot and objects.alive(claim.object) then
      count = count + 1
      found[count] = claim.object
      heights[claim.object] = claim.lifted_at.y
    end
  end
  local in_hand = engine.spot(spot).rule.kind == "hand"
  for _, object in ipairs(candidates(spot)) do
    work.spend(110)
    if not heights[object] and objects.is_cards(object) and not object.held_by_color then
      local point = object.getPosition()
      if places.holds(spot, point) and not claims.on(object) then
        count = count + 1
        found[count] = object
        heights[object] = point.y
      end
    end
  end
  if count < 2 or in_hand then
    return found
  end
  return lists.sorted(found, function(object)
    return -heights[object]
  end)
end

---Calls `visit` with each card of a card, deck or bag, from the top, until it returns true.
---@param object Object
---@param visit fun(card: string, index: integer|nil): boolean|nil
---@return boolean # Whether it was stopped.
function piles.each_card(object, visit)
  work.spend(120)
  if not objects.alive(object) then
    return false
  elseif object.type == "Card" then
    return visit(objects.identify(object), nil) == true
  end
  local entries = object.getObjects() or {}
  local size, down = #entries, object.is_face_down
  for depth = 1, size do
    work.spend(70)
    local entry = entries[down and depth or size + 1 - depth]
    local card = objects.name(entry.memo, entry.guid)
    if entry.gm_notes ~= "" then
      piles.notes[card] = entry.gm_notes
    end
    if visit(card, entry.index) then
      return true
    end
  end
  return false
end

---The cards that count as here though they are not, and those that have merged here but don't yet count.
local function pending(spot)
  local lent, early = {}, {}
  for _, claim in ipairs(claims.list()) do
    work.spend(60)
    if claim.card and claim.from == spot then
      lent[#lent + 1] = claim.card
    end
    if claim.card and claim.to == spot and not objects.alive(claim.object) then
      early[claim.card] = true
    end
  end
  return lent, early
end

---@param spot string
---@param most integer|nil
---@return string[]
function piles.look(spot, most)
  local found, early = pending(spot)
  local count = #found
  if most and count >= most then
    return lists.slice(found, 1, most)
  end
  local function collect(card)
    if early[card] then
      early[card] = nil
    else
      count = count + 1
      found[count] = card
    end
    return count == most
  end
  for _, object in ipairs(piles.objects(spot)) do
    if piles.each_card(object, collect) then
      break
    end
  end
  return found
end

---@param spot string
---@return integer
function piles.count(spot)
  local lent, early = pending(spot)
  local count = #lent
  for _ in pairs(early) do
    count = count - 1
  end
  for _, object in ipairs(piles.objects(spot)) do
    work.spend(50)
    count = count + (objects.alive(object) and math.max(object.getQuantity(), 1) or 0)
  end
  return math.max(count, 0)
end

return piles
