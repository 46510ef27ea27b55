-- An object's members for where it is and how it moves, and for dice and states.
local Vector = require("api.vector")
local args = require("api.args")
local errors = require("errors")
local faces = require("faces")
local motion = require("motion")
local objects = require("objects")
local scripts = require("scripts")
local shapes = require("shapes")
local world = require("world")
local zones = require("zones")

local methods = objects.class.methods

objects.class.get.is_face_down = shapes.face_down

for name, field in next, { getPosition = "pos", getRotation = "rot", getScale = "scale" } do
  methods[name] = function(o)
    return Vector.new(o[field])
  end
end

for name, axis in next, { Right = Vector(1, 0, 0), Up = Vector(0, 1, 0), Forward = Vector(0, 0, 1) } do
  methods["getTransform" .. name] = function(o)
    return Vector.new(shapes.turn(axis, o.rot))
  end
end

function methods.getPositionSmooth(o)
  return o.glide and Vector.new(o.glide.to)
end

function methods.getRotationSmooth(o)
  return o.spin and Vector.new(o.spin.to)
end

function methods.isSmoothMoving(o)
  return o.glide ~= nil or o.spin ~= nil
end

function methods.getVelocity(o)
  local glide = o.glide
  return glide and Vector.between(o.pos, glide.to):scale(world.fps / glide.left)
    or o.fall and Vector(o.fall.x, -o.fall.speed, o.fall.z)
    or Vector()
end

function methods.positionToWorld(o, point)
  return Vector.new(shapes.to_world(o, args.vector(point)))
end

function methods.positionToLocal(o, point)
  return Vector.new(shapes.to_local(o, args.vector(point)))
end

local function bounds(o, sin, cos)
  local size = Vector(o.hx * cos + o.hz * sin, o.hy, o.hx * sin + o.hz * cos) * (o.loading_custom and 0 or 2)
  local offset = Vector(0, o.hy - shapes.lift(o), 0)
  return { center = offset + o.pos, size = size, offset = offset }
end

function methods.getBounds(o)
  return bounds(o, math.abs(o.sin), math.abs(o.cos))
end

function methods.getBoundsNormalized(o)
  return bounds(o, 0, 1)
end

methods.getVisualBoundsNormalized = methods.getBoundsNormalized

function methods.setPosition(o, position)
  motion.set_position(o, args.vector(position, "the position"))
  return true
end

function methods.setRotation(o, rotation)
  motion.set_rotation(o, args.vector(rotation, "the rotation"))
  return true
end

function methods.setScale(o, scale)
  o.scale = args.vector(scale, "the scale")
  motion.set_rotation(o, o.rot)
  return true
end

function methods.scale(o, by)
  return methods.setScale(o, Vector.new(o.scale):scale(by))
end

--- A hand pulls its cards back, so the move comes to nothing.
function methods.setPositionSmooth(o, position, collide, fast)
  position = args.vector(position, "the position")
  if not o.hand then
    motion.glide(o, position, { collide = collide, fast = fast })
  end
  return true
end

function methods.setRotationSmooth(o, rotation, _, fast)
  motion.spin(o, args.vector(rotation, "the rotation"), fast)
  return true
end

function methods.translate(o, by)
  return methods.setPositionSmooth(o, Vector.new(o.pos):add(args.vector(by)))
end

function methods.rotate(o, by)
  return methods.setRotationSmooth(o, Vector.new(o.rot):add(args.vector(by)))
end

function methods.flip(o)
  motion.flip(o)
  return true
end

function methods.drop(o)
  objects.let_go(o)
  motion.wake(o)
  return true
end

function methods.getZones(o)
  return args.refs(o.zones)
end

function methods.shuffle(o)
  return o.contents ~= nil and faces.randomize(o)
end

function methods.randomize(o, colour)
  local done = faces.randomize(o)
  if done and colour then
    scripts.emit("onObjectRandomize", o.ref, colour)
    scripts.tell(o, "onRandomize", colour)
  end
  return done
end

function methods.roll(o)
  return not o.contents and faces.randomize(o)
end

function methods.getRotationValues(o)
  return world.map(faces.list(o), function(face)
    return { value = faces.value(face), rotation = Vector.new(face.Rotation) }
  end)
end

function methods.setRotationValues(o, list)
  o.data.RotationValues = world.map(list, function(face)
    return { Value = tostring(face.value), Rotation = args.vector(face.rotation) }
  end)
  return true
end

function methods.getRotationValue(o)
  return faces.value(faces.list(o)[faces.showing(o)])
end

function methods.setRotationValue(o, value)
  for _, face in ipairs(faces.list(o)) do
    if tostring(face.Value) == tostring(value) then
      return methods.setRotationSmooth(o, face.Rotation)
    end
  end
  return errors.fail("this object has no rotation value " .. tostring(value))
end

local function behaviour(o)
  return require("api.behaviours")[o.type]
end

function methods.getValue(o)
  if behaviour(o) then
    return behaviour(o).getValue(o)
  elseif o.type == "Hand" or o.type == "FogOfWar" then
    return o.data.FogColor
  end
  return faces.showing(o) or o.type == "Chip" and errors.not_modelled("Object.getValue on a Chip") or nil
end

function methods.setValue(o, value)
  if behaviour(o) then
    return behaviour(o).setValue(o, value)
  elseif o.type == "Hand" or o.type == "FogOfWar" then
    o.data.FogColor = errors.expect(value, "string", "the color")
    zones.touch(o)
    return true
  end
  local face = faces.list(o)[value] or errors.not_modelled("Object.setValue of this on a " .. o.type)
  return methods.setRotationSmooth(o, face.Rotation)
end

methods.getStateId = faces.state

function methods.getStates(o)
  local list = {}
  for key, state in next, o.data.States or {} do
    list[#list + 1] = {
      id = tonumber(key),
      guid = state.GUID,
      name = state.Nickname or "",
      nickname = state.Nickname or "",
      description = state.Description or "",
      lua_script = state.LuaScript or "",
      lua_script_state = state.LuaScriptState or "",
    }
  end
  table.sort(list, function(a, b)
    return a.id < b.id
  end)
  return list[1] and list
end

function methods.setState(o, number)
  return faces.set_state(o, number).ref
end

function methods.shuffleStates(o)
  local others = methods.getStates(o)
  return others and methods.setState(o, others[world.draw(world.streams.dice, #others)].id)
end
