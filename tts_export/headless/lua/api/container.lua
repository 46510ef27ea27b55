-- An object's members for what it holds.
local Vector = require("api.vector")
local args = require("api.args")
local containers = require("containers")
local errors = require("errors")
local ground = require("ground")
local hands = require("hands")
local meter = require("meter")
local motion = require("motion")
local objects = require("objects")
local people = require("people")
local scripts = require("scripts")
local shapes = require("shapes")
local stacks = require("stacks")
local world = require("world")
local zones = require("zones")

local methods = objects.class.methods

function objects.class.get.remainder(o)
  return o.remainder and o.remainder.ref
end

function methods.getObjects(o, ignore_tags)
  if o.is_zone then
    local members = args.refs(zones.members(o, ignore_tags))
    return world.strict and world.shuffle(members, world.streams.timing) or members
  elseif o.contents then
    return meter.exempt(containers.describe, o.contents)
  end
  scripts.report(errors.located("getObjects was called on a " .. o.type .. ", which holds nothing"))
  return nil
end

function methods.getQuantity(o)
  return o.contents and o.type ~= "Infinite" and #o.contents or o.data.Number or -1
end

local function index_for(o, params)
  if params.index and params.guid then
    errors.fail("takeObject takes an index or a guid, not both")
  elseif params.guid then
    for i, entry in ipairs(o.contents) do
      if entry.GUID == params.guid then
        return i
      end
    end
    errors.fail("takeObject found no object with the guid " .. tostring(params.guid))
  elseif params.index and not o.contents[errors.expect(params.index, "number", "the index") + 1] then
    errors.fail(
      "takeObject found nothing at index " .. params.index .. " among " .. #o.contents .. " objects"
    )
  end
  return params.index and params.index + 1 or containers.next_index(o, params.top == false)
end

--- Taking the last card from a deck that has just collapsed can fail in TTS, but some mods count on it.
local function take_remainder(o, at, done)
  local last = o.remainder
  if last then
    o.remainder = nil
    motion.set_position(last, at.pos or last.pos)
    motion.set_rotation(last, at.rot or last.rot)
    world.after(1, function()
      done(last)
    end)
  end
  return last
end

function methods.takeObject(o, params)
  params = errors.expect(params or {}, "table", "takeObject's parameters")
  local is_stack = not o.contents and stacks.is_stack(o)
  if not (o.contents or is_stack) then
    errors.fail("takeObject was called on a " .. o.type .. ", which holds nothing")
  end
  local to = args.optional_vector(params.position, "the position")
    or { x = o.pos.x + 2, y = o.pos.y, z = o.pos.z }
  local rot = args.optional_vector(params.rotation, "the rotation")
    or params.flip and o.type == "Deck" and { x = o.rot.x, y = o.rot.y, z = o.rot.z + 180 }
    or nil
  local smooth, done = params.smooth ~= false, args.callback(params)
  local at = smooth and {} or { pos = to, rot = rot }
  local taken = not world.strict and take_remainder(o, at, done)
    or is_stack and stacks.take(o, at, done)
    or containers.take(o, o.doomed and 1 or index_for(o, params), at, done)
  if taken and smooth then
    motion.glide(taken, to, {})
    if rot then
      motion.spin(taken, rot)
    end
  elseif taken then
    taken.placed = true
  end
  return taken and taken.ref
end

function methods.putObject(o, other, index)
  other = args.object(other, "what is put")
  local is_pile = o.is_cards and other.is_cards
  if not o.contents and not o.is_cards and stacks.match(o, other) then
    return (containers.may_enter(o, other) and stacks.put(o, other) or o).ref
  elseif not is_pile and (o.is_cards or not o.contents) then
    errors.fail("a " .. other.type .. " cannot be put into a " .. o.type)
  elseif o.doomed or o.entering or other.doomed or other.entering then
    errors.risky("putObject was given an object that is already on its way into a container, or destroyed")
    return o.ref
  elseif is_pile and o.data.Locked or not containers.may_enter(o, other) then
    return o.ref
  end
  local on_table = shapes.bottom(other) <= ground.height(other) + 0.01
  local above = other.pos.y > o.pos.y and not on_table and shapes.face_down(o) == shapes.face_down(other)
  local where = index and index + 1 or above and "top" or "bottom"
  if o.type == "Card" then
    return containers.merge(o, other, (where == "top" or where == 1) and "top" or "bottom").ref
  end
  containers.put(o, other, where)
  return o.ref
end

local function hand_zone(colour, index)
  return hands.zones(errors.expect(colour, "string", "the color"))[index or 1]
end

function methods.deal(o, count, colour, index, from_bottom)
  errors.expect(count, "number", "the number to deal")
  if o.spawning then
    errors.risky("deal is unreliable on an object that is still spawning; wait until spawning is false")
  end
  local everyone = colour == nil or colour == "" or colour == "Seated"
  local targets = world.map(
    everyone and people.seated() or colour == "All" and people.available() or { colour },
    function(seat)
      return hand_zone(seat, index)
    end
  )
  local pile = (o.contents or not o.doomed and not o.entering) and o or nil
  for _ = 1, count do
    for _, zone in ipairs(targets) do
      pile = pile and containers.deal(pile, zone, from_bottom)
    end
  end
  return targets[1] ~= nil
end

methods.dealToColor = methods.deal

function methods.dealToColorWithOffset(o, offset, flip, colour)
  local zone = hand_zone(colour) or errors.fail(colour .. " has no hand zone")
  local position = Vector.new(shapes.turn(args.vector(offset), zone.rot)):add(hands.centre(zone))
  local rotation = { x = 0, y = zone.rot.y + 180, z = o.rot.z + (flip and 180 or 0) }
  return methods.takeObject(o, { position = position, rotation = rotation })
end
