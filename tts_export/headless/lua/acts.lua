-- What a player does to the things on the table. Each act takes the person first, and returns false
-- or nil if a script vetoed it.
local args = require("api.args")
local containers = require("containers")
local errors = require("errors")
local faces = require("faces")
local hands = require("hands")
local motion = require("motion")
local objects = require("objects")
local people = require("people")
local players = require("api.players")
local scripts = require("scripts")
local shapes = require("shapes")
local tags = require("tags")
local views = require("views")
local world = require("world")
local zones = require("zones")

local acts = {}

local refuse = errors.refuse
local LIFT, SNAP_DISTANCE = 1.5, 1

local function reach(person, id, must_be_loose)
  local o = views.object(id)
  if person.colour == "Grey" then
    refuse("a spectator cannot touch the table")
  elseif o.is_zone or o.interactable == false or o.entering or views.invisible(o, person.colour) then
    refuse(person.colour .. " cannot touch that " .. o.type)
  elseif o.holder and o.holder ~= person then
    refuse(o.holder.colour .. " is holding that " .. o.type)
  elseif must_be_loose and o.data.Locked then
    refuse("that " .. o.type .. " is locked")
  end
  person.pointer, person.hovered = o.pos, o
  return o
end

local function permitted(person, action, targets)
  if
    not scripts.allowed(false, "onPlayerAction", person.ref, players.actions[action], args.refs(targets))
  then
    return false
  end
  return #world.map(targets, function(o)
    return objects.present(o) or nil
  end) == #targets
end

local function tried(o, name, ...)
  return scripts.tell(world.global, "tryObject" .. name, o.ref, ...) ~= false
    and scripts.tell(o, "try" .. name, ...) ~= false
    and objects.present(o)
end

--- A button with a size takes the click. On a strict table, the player reaches for just that part.
local function check_not_under_a_button(o)
  for _, host in ipairs(world.objects) do
    for _, button in ipairs(objects.present(host) and host.buttons or {}) do
      local box = button.width > 0
        and button.height > 0
        and views.faces_up(host, button)
        and shapes.button(host, button)
      local over = box and (host == o or box.pos.y >= shapes.top(o))
      if over and (world.strict and shapes.overlap(box, o) or shapes.covers(box, o.pos)) then
        refuse("that " .. o.type .. ' is under the button "' .. button.label .. '"; give a label no size')
      end
    end
  end
end

function acts.pick_up(person, id, top)
  local o = reach(person, id)
  check_not_under_a_button(o)
  local takes = top and o.contents
  if not takes then
    reach(person, id, true)
  elseif not o.contents[1] then
    refuse("that " .. o.type .. " is empty")
  end
  if o.holder and not takes then
    refuse(person.colour .. " is already holding that " .. o.type)
  elseif not permitted(person, "PickUp", { o }) then
    return nil
  end
  o = takes and containers.take(o, containers.next_index(o), {}) or o
  if not objects.present(o) then
    return nil
  end
  hands.release(o)
  motion.halt(o)
  motion.vacate(o)
  o.picked_up = { pos = o.pos, rot = o.rot }
  o.holder, o.resting, person.holding[#person.holding + 1] = person, false, o
  o.pos = { x = o.pos.x, y = o.pos.y + LIFT, z = o.pos.z }
  zones.touch(o)
  scripts.emit("onObjectPickUp", person.colour, o.ref)
  scripts.tell(o, "onPickUp", person.colour)
  return o.id
end

local function snap(o)
  local best, nearest = nil, SNAP_DISTANCE
  local function consider(points, host)
    for _, point in ipairs(points or {}) do
      local at = host and shapes.to_world(host, point.Position) or point.Position
      if shapes.distance(at, o.pos) < nearest and tags.accepts(point.Tags, o.data.Tags) then
        nearest = shapes.distance(at, o.pos)
        best = { at = at, turn = point.Rotation and point.Rotation.y + (host and host.rot.y or 0) }
      end
    end
  end
  consider(world.save.SnapPoints)
  for _, host in ipairs(world.objects) do
    consider(host ~= o and host.data.AttachedSnapPoints, host)
  end
  if best then
    o.pos = { x = best.at.x, y = o.pos.y, z = best.at.z }
    motion.set_rotation(o, { x = o.rot.x, y = best.turn or o.rot.y, z = o.rot.z })
  end
end

--- A place is {x, z}, {x, y, z}, an object's id, or the colour of a hand.
local function resolve(place)
  if type(place) == "string" then
    return hands.centre(hands.zones(place)[1] or refuse(place .. " has no hand zone")), true
  elseif type(place) == "number" then
    local target = views.object(place)
    return target.held and hands.centre(target) or { x = target.pos.x, z = target.pos.z }, target.held ~= nil
  end
  return { x = place[1], y = place[3] and place[2], z = place[3] or place[2] }, false
end

--- Carry what is held to a place, clear of whatever lies there.
function acts.carry(person, place)
  if not person.holding[1] then
    refuse(person.colour .. " is holding nothing")
  end
  local at = resolve(place)
  for i, o in ipairs(person.holding) do
    o.pos = { x = at.x, y = 1e6, z = at.z }
    o.pos.y = (at.y or motion.floor(o) + o.hy + LIFT) + (i - 1) / 10
    person.pointer = o.pos
    zones.touch(o)
  end
end

function acts.drop(person, place)
  if place then
    acts.carry(person, place)
  elseif not person.holding[1] then
    refuse(person.colour .. " is holding nothing")
  end
  for _, o in ipairs(world.copy(person.holding)) do
    objects.let_go(o)
    if o.data.Snap ~= false and not hands.catcher(o, o.pos) then
      snap(o)
    end
    o.placed = false
    motion.wake(o)
    scripts.emit("onObjectDrop", person.colour, o.ref)
    scripts.tell(o, "onDrop", person.colour)
  end
end

local function turn(person, o, action, spin, flip)
  local from = o.spin and o.spin.to or o.rot
  spin, flip = (from.y + spin) % 360, (from.z + flip) % 360
  if
    not permitted(person, action, { o }) or not tried(o, "Rotate", spin, flip, person.colour, from.y, from.z)
  then
    return false
  end
  motion.spin(o, { x = from.x, y = spin, z = flip })
  scripts.emit("onObjectRotate", o.ref, spin, flip, person.colour, from.y, from.z)
  scripts.tell(o, "onRotate", spin, flip, person.colour, from.y, from.z)
  return true
end

function acts.flip(person, id)
  return turn(person, reach(person, id, true), "FlipOver", 0, 180)
end

function acts.rotate(person, id, degrees)
  local action = degrees < 0 and "RotateIncrementalLeft" or "RotateIncrementalRight"
  return turn(person, reach(person, id, true), action, degrees, 0)
end

function acts.point(person, id)
  local before = person.hovered
  person.hovered = id and reach(person, id) or nil
  if person.hovered ~= before then
    scripts.emit("onObjectHover", person.colour, person.hovered and person.hovered.ref)
    if person.hovered then
      scripts.tell(person.hovered, "onHover", person.colour)
    end
  end
end

function acts.lock(person, id, locked)
  objects.class.set.locked(reach(person, id), locked)
end

function acts.delete(person, id)
  local o = reach(person, id)
  if not permitted(person, "Delete", { o }) then
    return false
  end
  objects.destroy(o)
  return true
end

function acts.copy(person, id)
  local o = reach(person, id)
  if not permitted(person, "Copy", { o }) then
    return false
  end
  person.clipboard = objects.copy({ o })
  return true
end

function acts.paste(person, place)
  local copied, at = person.clipboard or refuse(person.colour .. " has copied nothing"), resolve(place)
  at.y = at.y or shapes.surface() + 3
  return permitted(person, "Paste", {}) and objects.paste(copied, at)[1].id or nil
end

function acts.shuffle(person, id)
  local o = reach(person, id)
  if not o.contents and not faces.list(o)[1] then
    refuse("a " .. o.type .. " cannot be shuffled or rolled")
  end
  return permitted(person, "Randomize", { o })
    and tried(o, "Randomize", person.colour)
    and objects.class.methods.randomize(o, person.colour)
end

--- Open the search window of a deck or a bag, or with no id close it.
function acts.search(person, id)
  local o = id and reach(person, id)
  if o and not o.contents then
    refuse("a " .. o.type .. " cannot be searched")
  end
  people.search(person, o)
end

function acts.group(person, ids)
  local list = world.map(ids, function(id)
    return reach(person, id, true)
  end)
  local deck = permitted(person, "Group", list) and containers.group(list)
  return deck and deck.id or nil
end

--- Type a number over a pile. Here it is true that cancels.
function acts.draw(person, id, count)
  local o = reach(person, id)
  local zone = hands.zones(person.colour)[1] or refuse(person.colour .. " has no hand zone")
  if
    not scripts.allowed(true, "onObjectNumberTyped", o.ref, person.colour, count, false)
    or scripts.tell(o, "onNumberTyped", person.colour, count, false) == true
    or not objects.present(o)
  then
    return false
  end
  for _ = 1, count do
    o = o and objects.present(o) and containers.deal(o, zone) or nil
  end
  return true
end

function acts.set_state(person, id, number)
  local o = reach(person, id)
  if not (o.data.States and o.data.States[tostring(number)]) then
    refuse("that " .. o.type .. " has no other state " .. number)
  end
  return tried(o, "StateChange", number, person.colour) and faces.set_state(o, number).id or nil
end

--- A lone player's End Turn raises no event.
function acts.end_turn(person)
  local turns = world.save.Turns
  if not turns.Enable or turns.TurnColor ~= person.colour then
    refuse("it is not " .. person.colour .. "'s turn in TTS's own turn system")
  elseif #people.seated() > 1 then
    people.set_turn(people.neighbour(1), person.colour)
  end
end

function acts.check_seat(colour)
  if not world.index_of(people.COLOURS, colour) then
    refuse('"' .. colour .. '" is not a colour; use one of: ' .. table.concat(people.COLOURS, ", "))
  elseif colour ~= "Grey" and people.at(colour) then
    refuse("someone is already playing as " .. colour)
  end
end

function acts.change_seat(person, colour)
  acts.check_seat(colour)
  if person.holding[1] then
    acts.drop(person)
  end
  people.change_seat(person, colour)
end

function acts.leave(person)
  if person.holding[1] then
    acts.drop(person)
  end
  people.remove(person)
end

return acts
