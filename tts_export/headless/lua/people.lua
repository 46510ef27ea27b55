-- The people at the table, and whose turn it is. People outlast a load.
local errors = require("errors")
local hands = require("hands")
local refs = require("refs")
local scripts = require("scripts")
local world = require("world")

local people = { list = {}, class = refs.class("PlayerInstance", "LuaPlayer") }

local SEATS = world.words("White Brown Red Orange Yellow Green Teal Blue Purple Pink")
people.COLOURS = world.words("White Brown Red Orange Yellow Green Teal Blue Purple Pink Grey Black")

local HOTSEAT_SECONDS = 2

local joined, seat_refs = 0, {}

--- Whoever sits in a seat.
function people.at(colour)
  for _, person in ipairs(people.list) do
    if person.colour == colour then
      return person
    end
  end
  return nil
end

--- `Player[colour]`, which is not the same value as the one that events pass.
function people.seat_ref(colour)
  seat_refs[colour] = seat_refs[colour] or refs.new(people.class, { seat = colour })
  return seat_refs[colour]
end

--- What a script holds of a player is a person, or a seat that may be empty.
function people.person_of(target)
  return target.seat and people.at(target.seat) or target
end

--- The person, who must be here.
function people.present(target)
  local person = people.person_of(target)
  return world.index_of(people.list, person) and person
    or errors.fail("nobody is playing as " .. (target.seat or target.colour))
end

--- The colours that have a hand zone.
function people.available()
  return world.map(SEATS, function(colour)
    return hands.zones(colour)[1] and colour or nil
  end)
end

function people.seated()
  return world.map(SEATS, function(colour)
    return people.at(colour) and colour or nil
  end)
end

function people.add(colour)
  joined = joined + 1
  local number = world.hotseat and 1 or joined
  local person = {
    id = joined,
    colour = colour,
    host = number == 1,
    promoted = false,
    blindfolded = false,
    team = "None",
    steam_id = string.format("765611980000%05d", number),
    steam_name = "Player " .. joined,
    holding = {},
    dialogs = {},
  }
  person.ref = refs.new(people.class, person)
  people.list[#people.list + 1] = person
  return person
end

function people.change_seat(person, colour)
  person.colour, person.camera, person.searching = colour, nil, nil
  scripts.emit("onPlayerChangeColor", colour)
end

--- In hotseat, hand the one keyboard to a seat.
function people.activate(person)
  if world.active ~= person then
    world.active = person
    scripts.emit("onPlayerChangeColor", person.colour)
  end
end

--- Open the search window of a deck or a bag, or with nil close it.
function people.search(person, o)
  local old = person.searching
  person.searching = o
  if old and not (old.doomed or old.entered) then
    scripts.emit("onObjectSearchEnd", old.ref, person.colour)
    scripts.tell(old, "onSearchEnd", person.colour)
  end
  if o then
    scripts.emit("onObjectSearchStart", o.ref, person.colour)
    scripts.tell(o, "onSearchStart", person.colour)
  end
end

--- A deck that someone is searching takes no card and no shuffle, and says nothing of it.
function people.is_searching(o)
  for _, person in ipairs(o.type == "Deck" and people.list or {}) do
    if person.searching == o then
      return true
    end
  end
  return false
end

function people.remove(person)
  scripts.emit("onPlayerDisconnect", person.ref)
  world.remove(people.list, person)
  people.change_seat(person, "Grey")
end

--- The colours that take turns: the custom order, or the occupied seats clockwise.
function people.turn_order()
  local turns = world.save.Turns
  local order = turns.Type == 1 and world.copy(turns.TurnOrder or {}) or people.seated()
  if turns.Type ~= 1 then
    local function bearing(colour)
      local zone = hands.zones(colour)[1]
      local angle = zone and (math.deg(math.atan2(-zone.pos.x, -zone.pos.z)) + 45) % 360 or 360
      return angle + world.index_of(SEATS, colour) / 1000
    end
    table.sort(order, function(a, b)
      return bearing(a) < bearing(b)
    end)
  end
  return world.map(order, function(colour)
    local zone = hands.zones(colour)[1]
    return (not turns.SkipEmpty or people.at(colour) and zone and zone.held[1]) and colour or nil
  end)
end

---@param step 1|-1
function people.neighbour(step)
  local order, turns = people.turn_order(), world.save.Turns
  local at = world.index_of(order, turns.TurnColor)
  return at and order[(at - 1 + (turns.Reverse and -step or step)) % #order + 1] or order[1]
end

--- Pass the turn. The event comes late, and twice.
function people.set_turn(colour, previous)
  local turns = world.save.Turns
  turns.TurnColor = colour or ""
  if not (turns.Enable and colour) then
    return
  end
  previous = previous ~= "" and previous or nil
  local function announce()
    scripts.emit("onPlayerTurn", people.seat_ref(colour), previous and people.seat_ref(previous))
    if previous then
      scripts.emit("onPlayerTurnEnd", previous, colour)
    end
    scripts.emit("onPlayerTurnStart", colour, previous or "")
  end
  local delay = world.strict and world.jitter(1, 10) or 1
  world.after(delay, announce)
  if world.strict then
    world.after(delay + world.jitter(1, 10), announce)
  end
end

--- What setting `Turns.turn_color` does. In hotseat it resets the camera, and takes effect only later.
function people.ask_for_turn(colour)
  local function pass()
    people.set_turn(colour, world.save.Turns.TurnColor)
  end
  if not world.hotseat then
    return pass()
  end
  world.after(world.frames(HOTSEAT_SECONDS), function()
    pass()
    for _, person in ipairs(people.list) do
      person.camera = nil
    end
    people.activate(world.save.Turns.Enable and people.at(colour) or world.active)
  end)
end

--- Add a line to the chat. `to` is a colour, "Host", or nil for everyone.
function people.say(kind, text, to)
  world.chat[#world.chat + 1] = { kind = kind, text = text, to = to, frame = world.frame }
  return true
end

return people
