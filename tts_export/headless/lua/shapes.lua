-- Geometry. Every object is an upright box, turned about the vertical.
local world = require("world")

local shapes = {}

local sin, cos, rad, abs = math.sin, math.cos, math.rad, math.abs

local CARD_THICKNESS, TALLEST_DECK = 0.01, 213
local BUTTON_UNITS = 500 -- To one unit of the object.
local SURFACES = { Table_Circular = 1.3, Table_Glass = 1.5 }
local SIZES = {
  Dice = { 0.66, 0.66, 0.66 },
  Bag = { 2.4, 2, 2.4 },
  Infinite = { 2.4, 2, 2.4 },
  Board = { 18, 0.5, 18 },
  Notecard = { 4.4, 0.1, 2.8 },
  Counter = { 2, 0.4, 2.4 },
  Tile = { 2, 0.1, 2 },
  Other = { 1, 0.5, 1 },
}

function shapes.surface()
  return SURFACES[world.save.Table] or 0.96
end

--- Work out the half sizes and heading again, after a turn or a change of scale or contents.
function shapes.measure(o)
  local size = SIZES[o.type] or SIZES.Other
  local width, height, depth = size[1], size[2], size[3]
  if o.is_zone then
    width, height, depth = 1, 1, 1
  elseif o.is_cards then
    width, height, depth = 2.2, CARD_THICKNESS * math.min(o.contents and #o.contents or 1, TALLEST_DECK), 3.1
  elseif o.type == "Tile" then
    local image = o.data.CustomImage or {}
    height = image.CustomTile and image.CustomTile.Thickness or height
    width = (image.WidthScale or 0) > 0 and width * image.WidthScale or width
  end
  o.hx, o.hy, o.hz = abs(width * o.scale.x) / 2, abs(height * o.scale.y) / 2, abs(depth * o.scale.z) / 2
  o.radius = math.sqrt(o.hx * o.hx + o.hz * o.hz)
  o.sin, o.cos = sin(rad(o.rot.y)), cos(rad(o.rot.y))
end

--- Whether an object's size here is only a guess.
function shapes.is_nominal(o)
  return not (o.is_zone or o.is_cards or o.type == "Tile" or o.type == "Dice" or o.type == "3D Text")
end

--- A tile rises from its position; everything else is centred on it.
function shapes.lift(o)
  return o.type == "Tile" and 0 or o.hy
end

function shapes.bottom(o)
  return o.pos.y - shapes.lift(o)
end

function shapes.top(o)
  return shapes.bottom(o) + 2 * o.hy
end

function shapes.face_down(o)
  return cos(rad(o.rot.x)) * cos(rad(o.rot.z)) < -1e-6
end

--- Turn a vector as Unity does: about z, then x, then y.
function shapes.turn(v, rot)
  local sx, cx, sy, cy = sin(rad(rot.x)), cos(rad(rot.x)), sin(rad(rot.y)), cos(rad(rot.y))
  local sz, cz = sin(rad(rot.z)), cos(rad(rot.z))
  local x, y, z = v.x * cz - v.y * sz, v.x * sz + v.y * cz, v.z
  y, z = y * cx - z * sx, y * sx + z * cx
  return { x = x * cy + z * sy, y = y, z = z * cy - x * sy }
end

function shapes.to_world(o, v)
  local d = shapes.turn({ x = v.x * o.scale.x, y = v.y * o.scale.y, z = v.z * o.scale.z }, o.rot)
  return { x = o.pos.x + d.x, y = o.pos.y + d.y, z = o.pos.z + d.z }
end

function shapes.to_local(o, v)
  local d = { x = v.x - o.pos.x, y = v.y - o.pos.y, z = v.z - o.pos.z }
  d = shapes.turn(d, { x = 0, y = -o.rot.y, z = 0 })
  d = shapes.turn(d, { x = -o.rot.x, y = 0, z = 0 })
  d = shapes.turn(d, { x = 0, y = 0, z = -o.rot.z })
  return { x = d.x / o.scale.x, y = d.y / o.scale.y, z = d.z / o.scale.z }
end

--- A button of `o`, as a box that `covers` and `overlap` take.
function shapes.button(o, button)
  local at, turn = button.position, rad(o.rot.y + button.rotation.y)
  local hx = abs(button.width * button.scale.x * o.scale.x) / BUTTON_UNITS / 2
  local hz = abs(button.height * button.scale.z * o.scale.z) / BUTTON_UNITS / 2
  return {
    pos = shapes.to_world(o, { x = -at.x, y = at.y, z = at.z }),
    hx = hx,
    hz = hz,
    radius = math.sqrt(hx * hx + hz * hz),
    sin = sin(turn),
    cos = cos(turn),
  }
end

function shapes.distance(a, b)
  return math.sqrt((a.x - b.x) ^ 2 + (a.z - b.z) ^ 2)
end

--- Whether a point is over or under an object.
function shapes.covers(o, point)
  local dx, dz = point.x - o.pos.x, point.z - o.pos.z
  return abs(dx * o.cos - dz * o.sin) <= o.hx and abs(dx * o.sin + dz * o.cos) <= o.hz
end

--- Whether two objects overlap when seen from above, by separating axes.
function shapes.overlap(a, b)
  local dx, dz, reach = b.pos.x - a.pos.x, b.pos.z - a.pos.z, a.radius + b.radius
  if dx * dx + dz * dz >= reach * reach then
    return false
  end
  local c, s = abs(a.cos * b.cos + a.sin * b.sin), abs(a.sin * b.cos - a.cos * b.sin)
  return abs(dx * a.cos - dz * a.sin) < a.hx + b.hx * c + b.hz * s
    and abs(dx * a.sin + dz * a.cos) < a.hz + b.hx * s + b.hz * c
    and abs(dx * b.cos - dz * b.sin) < b.hx + a.hx * c + a.hz * s
    and abs(dx * b.sin + dz * b.cos) < b.hz + a.hx * s + a.hz * c
end

return shapes
