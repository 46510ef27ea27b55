-- `Physics`: casts, which mods use to find what lies at a place, and the room's settings.
local Vector = require("api.vector")
local args = require("api.args")
local errors = require("errors")
local fields = require("api.fields")
local motion = require("motion")
local refs = require("refs")
local shapes = require("shapes")
local world = require("world")

local Physics = refs.class("Physics")

local RAY, BOX = 1, 3
local AXES = { { x = 1, y = 0, z = 0 }, { x = 0, y = 1, z = 0 }, { x = 0, y = 0, z = 1 } }
local abs, dot = math.abs, Vector.dot

fields.property(Physics, "play_area", "PlayArea", 0.5)

--- Half the length of a box's shadow on a line.
local function shadow(box, line)
  local axes = box.axes
  return box.hx * abs(dot(axes[1], line))
    + box.hy * abs(dot(axes[2], line))
    + box.hz * abs(dot(axes[3], line))
end

--- How far `probe` travels before it touches an object, if it does, and the side that it meets.
--- Two boxes touch when their shadows overlap on each axis of both.
local function sweep(probe, direction, reach, o)
  local apart = { x = o.pos.x - probe.x, y = shapes.bottom(o) + o.hy - probe.y, z = o.pos.z - probe.z }
  local along = math.max(0, math.min(reach, dot(apart, direction)))
  if
    dot(apart, apart) - 2 * along * dot(apart, direction) + along ^ 2 > (probe.radius + o.radius + o.hy) ^ 2
  then
    return nil
  end
  local axes = { { x = o.cos, y = 0, z = -o.sin }, AXES[2], { x = o.sin, y = 0, z = o.cos } }
  local box, first, last, normal = { axes = axes, hx = o.hx, hy = o.hy, hz = o.hz }, 0, reach, direction * -1
  for i = 1, 6 do
    local line = axes[i] or probe.axes[i - 3]
    local gap, width, speed = dot(apart, line), shadow(probe, line) + shadow(box, line), dot(direction, line)
    if abs(speed) > 1e-9 then
      local enters = gap / speed - width / abs(speed)
      if enters > first then
        first, normal = enters, Vector.new(line):scale(speed > 0 and -1 or 1)
      end
      last = math.min(last, gap / speed + width / abs(speed))
    elseif abs(gap) > width then
      return nil
    end
  end
  return first <= last and first or nil, normal
end

--- A sphere counts as the box around it. The table itself is never among the hits, and as in
--- Unity a ray misses what it starts in.
function Physics.methods.cast(_, params)
  local origin = args.vector(errors.expect(params, "table", "the parameters").origin or {}, "the origin")
  local direction = Vector.new(args.vector(params.direction or {}, "the direction")):normalize()
  local reach, kind = params.max_distance or math.huge, params.type or RAY
  local size = Vector.new(kind ~= RAY and args.vector(params.size or {}, "the size") or nil)
  local orientation = args.vector(kind == BOX and params.orientation or {}, "the orientation")
  local probe = world.copy(origin)
  probe.hx, probe.hy, probe.hz, probe.radius =
    abs(size.x) / 2, abs(size.y) / 2, abs(size.z) / 2, size:magnitude() / 2
  probe.axes = world.map(AXES, function(axis)
    return shapes.turn(axis, orientation)
  end)
  local hits = world.map(world.objects, function(o)
    if o.is_zone or o.is_intangible or o.entered then
      return nil
    end
    local distance, normal = sweep(probe, direction, reach, o)
    local is_hit = distance and not (kind == RAY and distance == 0)
    return is_hit and { o = o, distance = distance, normal = normal } or nil
  end)
  table.sort(hits, function(a, b)
    return a.distance < b.distance or a.distance == b.distance and a.o.id < b.o.id
  end)
  return world.map(hits, function(hit)
    local point = direction * hit.distance + origin
    return { hit_object = hit.o.ref, distance = hit.distance, point = point, normal = hit.normal }
  end)
end

function Physics.methods.getGravity()
  return Vector(0, -motion.gravity, 0)
end

function Physics.methods.setGravity(_, direction)
  direction = args.vector(direction, "the direction")
  if direction.x ~= 0 or direction.y >= 0 or direction.z ~= 0 then
    errors.not_modelled("Gravity that does not pull straight down")
  end
  motion.gravity = -direction.y
  return true
end
