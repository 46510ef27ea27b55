-- Hands: the zones that are the seats, and the objects that float in them.
local shapes = require("shapes")
local tags = require("tags")
local world = require("world")
local zones = require("zones")

local hands = {}

--- The hand zones of one colour, or of all, in the order of creation.
function hands.zones(colour)
  return world.map(world.hand_zones, function(zone)
    return (colour == nil or zone.data.FogColor == colour) and zone or nil
  end)
end

function hands.accepts(zone, o)
  return o.data.Hands == true
    and not o.data.Locked
    and world.save.Hands.Enable ~= false
    and tags.accepts(zone.data.Tags, o.data.Tags)
end

--- The hand zone that would hold an object at this position.
function hands.catcher(o, position)
  for _, zone in ipairs(o.data.Hands and world.hand_zones or {}) do
    if shapes.covers(zone, position) and math.abs(position.y - zone.pos.y) <= zone.hy then
      return hands.accepts(zone, o) and zone or nil
    end
  end
  return nil
end

--- The height at which a zone holds its cards.
function hands.centre(zone)
  return { x = zone.pos.x, y = math.max(zone.pos.y - zone.hy / 3, shapes.surface() + 1), z = zone.pos.z }
end

function hands.arrange(zone)
  local count, centre = #zone.held, hands.centre(zone)
  local gap = math.min(2.3, math.max(0, 2 * zone.hx - 2.3) / math.max(1, count - 1))
  for i, o in ipairs(zone.held) do
    local along = (i - (count + 1) / 2) * gap
    o.pos =
      { x = centre.x + along * zone.cos, y = centre.y + i / count / 10, z = centre.z - along * zone.sin }
    zones.touch(o)
  end
end

function hands.hold(zone, o)
  o.hand, zone.held[#zone.held + 1] = zone, o
  o.rot = { x = 0, y = (zone.rot.y + 180) % 360, z = shapes.face_down(o) and 180 or 0 }
  shapes.measure(o)
  hands.arrange(zone)
end

local function sort(zone)
  local along, index = {}, {}
  for i, o in ipairs(zone.held) do
    local at = o.slid_to or o.pos
    along[o], index[o], o.slid_to = at.x * zone.cos - at.z * zone.sin, i, nil
  end
  table.sort(zone.held, function(a, b)
    return along[a] < along[b] or along[a] == along[b] and index[a] < index[b]
  end)
  hands.arrange(zone)
end

--- Move a card within its hand, which then takes the order of the cards' positions: so mods sort hands.
function hands.slide(o, position)
  local zone = o.hand
  o.slid_to = position
  world.after(1, function()
    sort(zone)
  end)
end

function hands.release(o)
  local zone = o.hand
  if zone then
    o.hand, o.slid_to = nil, nil
    world.remove(zone.held, o)
    hands.arrange(zone)
  end
end

return hands
