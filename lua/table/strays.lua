-- Tells players when a pile has left its place, since the game then takes it to be empty.
local carry = require("table.carry")
local chat = require("table.chat")
local engine = require("engine.main")
local lists = require("support.lists")
local objects = require("table.objects")
local piles = require("table.piles")
local places = require("table.places")
local work = require("support.work")

local strays = {}

---Each deck on the table, with the pile's spot that it was last seen in.
---@type {object: Object, spot: string|nil, is_loaded: boolean|nil}[]
local decks = {}
-- The spots that have been reported, and have not held a card since.
local reported = {}

---@param object Object
---@param is_loaded boolean|nil Whether it came with the save, so that nobody knows where it has been.
function strays.notice(object, is_loaded)
  if object.type == "Deck" then
    decks[#decks + 1] = { object = object, is_loaded = is_loaded }
  end
end

local function is_pile(spot)
  return spot ~= "" and carry.kind_of(spot) == "pile"
end

---A shared pile concerns everyone, and a player's own only them and whoever moved it.
local function report(spot, mover)
  if reported[spot] or not places.box(spot) or engine.spot(spot).rule.endless or piles.count(spot) > 0 then
    return
  end
  reported[spot] = true
  local place = engine.spot(spot)
  local zone = place.seat and engine.message("name.zone", { seat = place.seat, zone = place.rule.label })
  local message = engine.message("table.off_its_place", { zone = zone or place.rule.label })
  for _, seat in ipairs(lists.distinct({ place.seat or false, place.seat and mover })) do
    chat.say(message, seat or nil, true)
  end
end

---A player has moved a whole pile. To put the discards on a deck is a reshuffle, and no mistake.
---@param claim Claim
function strays.moved(claim)
  if is_pile(claim.from) and (engine.spot(claim.from).rule.deck or not is_pile(claim.to)) then
    report(claim.from, claim.by)
  end
end

---@return string|nil
local function home_of(object)
  local home = nil
  piles.each_card(object, function(card)
    home = engine.home(card)
    return true
  end)
  return home
end

---Finds the decks that have been knocked away, or were off their places when the game was saved.
---@param is_judged boolean Whether to say so.
function strays.look(is_judged)
  local known = decks
  decks = {}
  for _, deck in ipairs(known) do
    work.spend(90)
    local object = deck.object
    local is_alive = objects.alive(object)
    decks[#decks + 1] = is_alive and deck or nil
    local point = is_alive and objects.still(object) and not object.held_by_color and object.getPosition()
    local spot = point and (deck.spot and places.holds(deck.spot, point) and deck.spot or places.at(point))
    if spot and is_pile(spot) then
      deck.spot, reported[spot] = spot, nil
    elseif spot and is_judged then
      local place = deck.spot or deck.is_loaded and home_of(object)
      deck.spot, deck.is_loaded = nil, nil
      if place then
        report(place)
      end
    end
  end
end

return strays
