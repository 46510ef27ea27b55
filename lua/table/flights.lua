-- The cards that the script has sent to a slot or a hand, and that have yet to land. Nothing waits for them:
-- such a card counts as lying where it is going, and a save says where that is.
local objects = require("table.objects")
local text = require("support.text")

local flights = {}

---@class Flight
---@field card string
---@field to string
---@field object Object|nil Nil in one that was loaded from a save.
---@field deadline number When to stop waiting for it.
---@field tries integer How often the card has been sent there.
---@field is_astray boolean|nil Whether it has come down elsewhere, and must be fetched from there.

local LONGEST_SECONDS = 3

---@type Flight[]
local all = {}
---By its card's name, and by its object.
---@type table<string|Object, Flight>
local flight_of = {}
-- For looking at every card on the table, where a call for each would be dear.
flights.by_object = flight_of

---How often each card has been sent anywhere.
---@type table<string, integer>
flights.count = {}

---@param card string
---@return Flight|nil # The one that it had.
function flights.cancel(card)
  local flight = flight_of[card]
  if flight then
    local at = 1
    while all[at] ~= flight do
      at = at + 1
    end
    table.remove(all, at)
    flight_of[card] = nil
    flight_of[flight.object or card] = nil
  end
  return flight
end

local function add(flight)
  all[#all + 1] = flight
  flight_of[flight.card] = flight
  flight_of[flight.object or flight.card] = flight
end

---@param card string
---@param object Object
---@param to string
function flights.start(card, object, to)
  flights.count[card] = (flights.count[card] or 0) + 1
  local earlier = flights.cancel(card)
  local tries = earlier and earlier.to == to and earlier.tries + 1 or 1
  add({ card = card, object = object, to = to, deadline = Time.time + LONGEST_SECONDS, tries = tries })
end

---@param card string|Object
---@return Flight|nil
function flights.of(card)
  return flight_of[card]
end

---@return Flight[] # A new list.
function flights.list()
  return { table.unpack(all) }
end

---@return boolean
function flights.any()
  return all[1] ~= nil
end

---Waits for a card to stop, since TTS may ignore a move that is given during another.
---@param object Object
function flights.wait(object)
  local flight = flight_of[object]
  if flight then
    objects.wait(function()
      return flight_of[object] ~= flight or not (objects.alive(object) and object.isSmoothMoving())
    end, flight.deadline - Time.time)
  end
end

---Ends the flight of a card that a player has caught, or that the script will see to itself.
---@param object Object
---@return string|nil # Where it was going, if it had one.
function flights.catch(object)
  local flight = flight_of[object]
  if not flight then
    return nil
  end
  flights.cancel(flight.card)
  object.use_hands = true
  return flight.to
end

---As one text, since a hundred cards may be in the air, and a save has only one frame.
---@return string
function flights.save()
  local saved = {}
  for index = 1, #all do
    saved[index] = all[index].card .. ";" .. all[index].to
  end
  return table.concat(saved, ";")
end

---@param saved string
function flights.load(saved)
  all, flight_of = {}, {}
  flights.by_object = flight_of
  local parts = text.split(saved, ";")
  for index = 2, #parts, 2 do
    add({ card = parts[index - 1], to = parts[index], deadline = 0, tries = 0 })
  end
end

return flights
