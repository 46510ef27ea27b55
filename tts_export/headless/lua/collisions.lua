-- Collision events. The only contacts here are those of an object with the one that it rests on.
local scripts = require("scripts")
local shapes = require("shapes")
local world = require("world")

local collisions = {}

--- It comes in the next frame, so that no script runs in the middle of a move.
local function announce(o, other, event, point)
  local everyone = o.collisions and (event ~= "Stay" or o.collisions.stay)
  if not (everyone or scripts.handler(o, "onCollision" .. event)) then
    return
  end
  local function details()
    return { collision_object = other.ref, contact_points = { point }, relative_velocity = { 0, 0, 0 } }
  end
  world.after(1, function()
    if not (o.doomed or other.doomed) then
      scripts.tell(o, "onCollision" .. event, details())
      if everyone then
        scripts.emit("onObjectCollision" .. event, o.ref, details())
      end
    end
  end)
end

local function announce_to_both(o, support, event)
  if o.env or o.collisions or support.env or support.collisions then
    local point = { o.pos.x, shapes.top(support), o.pos.z }
    announce(o, support, event, point)
    announce(support, o, event, point)
  end
end

function collisions.begin(o, support)
  announce_to_both(o, support, "Enter")
  announce_to_both(o, support, "Stay")
end

function collisions.finish(o, support)
  announce_to_both(o, support, "Exit")
end

return collisions
