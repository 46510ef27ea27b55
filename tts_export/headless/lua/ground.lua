-- The height of the ground. Many mods build their own table from models, whose true shapes are not in
-- the save. But a save that TTS wrote has everything at rest, so its objects show where the ground is.
local shapes = require("shapes")
local world = require("world")

local ground = {}

-- Where the save had objects with nothing known beneath them, and the usual height of those.
local places, usual = {}, nil

function ground.reset()
  places, usual = {}, nil
end

--- Whether the objects of this save may rest on something of unknown shape. A strict table never guesses.
function ground.is_unknown()
  for _, o in ipairs(world.strict and {} or world.objects) do
    if o.data.Locked and shapes.is_nominal(o) then
      return true
    end
  end
  return false
end

--- Take it that these objects are at rest where they are.
function ground.learn(resting)
  local heights = {}
  for i, o in ipairs(resting) do
    local height = shapes.bottom(o)
    places[i] =
      { pos = o.pos, hx = o.hx, hz = o.hz, radius = o.radius, sin = o.sin, cos = o.cos, height = height }
    heights[#heights + 1] = not shapes.is_nominal(o) and height or nil
  end
  table.sort(heights)
  usual = heights[math.ceil(#heights / 2)]
end

--- The ground beneath an object: that of the nearest place which it overlaps, or else the usual.
---@return number
function ground.height(o)
  local highest, nearest = shapes.top(o) + 0.3, math.huge
  local height = usual and usual <= highest and usual or shapes.surface()
  for _, place in ipairs(places) do
    if
      place.height <= highest
      and shapes.overlap(place, o)
      and shapes.distance(place.pos, o.pos) < nearest
    then
      height, nearest = place.height, shapes.distance(place.pos, o.pos)
    end
  end
  return height
end

return ground
