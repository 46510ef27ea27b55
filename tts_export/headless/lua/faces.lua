-- Objects that show one of several things: the faces of dice and coins, and states.
local errors = require("errors")
local meter = require("meter")
local motion = require("motion")
local objects = require("objects")
local people = require("people")
local scripts = require("scripts")
local shapes = require("shapes")
local world = require("world")

local faces = {}

local D6 = { { -90, 0 }, { 0, 0 }, { 0, -90 }, { 0, 90 }, { 0, -180 }, { 90, 0 } }
local CUSTOM_SIDES = { [0] = 4, 6, 8, 10, 12, 20 }

--- An object's RotationValues. A die that lists none gets evenly spaced ones.
function faces.list(o)
  local list = o.data.RotationValues
  if list and list[1] or o.type ~= "Dice" and o.type ~= "Coin" then
    return list or {}
  end
  local custom = o.data.CustomImage and o.data.CustomImage.CustomDice
  local sides = o.type == "Coin" and 2
    or tonumber(string.match(o.data.Name, "^Die_(%d+)") or CUSTOM_SIDES[custom and custom.Type] or 6)
  list = {}
  for i = 1, sides do
    local angles = sides == 6 and D6[i] or { 0, 360 * (i - 1) / sides }
    local value = o.type == "Coin" and (i == 1 and "Tails" or "Heads") or tostring(i)
    list[i] = { Value = value, Rotation = { x = angles[1], y = 0, z = angles[2] } }
  end
  return list
end

local function up(rot)
  local v = shapes.turn({ x = 0, y = 1, z = 0 }, { x = -rot.x, y = 0, z = 0 })
  return shapes.turn(v, { x = 0, y = 0, z = -rot.z })
end

--- The number of the face that is uppermost.
---@return integer?
function faces.showing(o)
  local own, best, best_match = up(o.rot), nil, -2
  for i, face in ipairs(faces.list(o)) do
    local other = up(face.Rotation)
    local match = own.x * other.x + own.y * other.y + own.z * other.z
    if match > best_match then
      best, best_match = i, match
    end
  end
  return best
end

function faces.value(face)
  return face and (tonumber(face.Value) or face.Value)
end

--- Shuffle a container, or throw a die or a coin.
function faces.randomize(o)
  local list = faces.list(o)
  if people.is_searching(o) then
    return true
  elseif o.contents then
    meter.exempt(world.shuffle, o.contents, world.streams.shuffle)
  elseif list[1] and not o.data.Locked then
    motion.tumble(o, list, list[world.draw(world.streams.dice, #list)].Rotation)
  end
  return o.contents ~= nil or list[1] ~= nil
end

--- The active state is the one that `States` leaves out; -1 if there are none.
function faces.state(o)
  local states, number = o.data.States, 1
  if not states or not next(states) then
    return -1
  end
  while states[tostring(number)] do
    number = number + 1
  end
  return number
end

function faces.set_state(o, number)
  local key = tostring(number)
  if not (o.data.States and o.data.States[key]) then
    errors.fail("this object has no other state " .. key)
  end
  scripts.store(o)
  local old, new = objects.data(o), world.copy(o.data.States[key])
  new.States, old.States = world.copy(o.data.States), nil
  new.States[key], new.States[tostring(faces.state(o))] = nil, old
  return objects.replace(o, new, function(changed)
    if not changed.doomed then
      scripts.emit("onObjectStateChange", changed.ref, old.GUID)
      scripts.tell(changed, "onStateChange", old.GUID)
    end
  end)
end

return faces
