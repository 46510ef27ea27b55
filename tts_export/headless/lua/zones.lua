-- Which objects each zone holds. A move is noticed at the end of its frame, and takes effect at the
-- end of the next. Only objects that moved are tested, and only against the zones near them.
local scripts = require("scripts")
local shapes = require("shapes")
local tags = require("tags")
local world = require("world")

local zones = {}

local CELL = 4
local all, cells, moved, noticed

function zones.reset()
  all, cells, moved, noticed = {}, {}, {}, {}
end

function zones.busy()
  return moved[1] ~= nil or noticed[1] ~= nil
end

--- Note that an object has appeared, moved or changed its size.
function zones.touch(o)
  if o.is_zone then
    cells = {}
    if not o.members then
      o.members, all[#all + 1] = {}, o
    end
    for _, other in ipairs(world.objects) do
      if not other.is_zone then
        zones.touch(other)
      end
    end
  elseif not o.touched then
    o.touched, moved[#moved + 1] = true, o
  end
end

local function near(o)
  if o.radius > CELL / 2 then
    return all
  end
  local column, row = math.floor(o.pos.x / CELL), math.floor(o.pos.z / CELL)
  local key = column * 65536 + row
  if not cells[key] then
    local centre = { x = (column + 0.5) * CELL, z = (row + 0.5) * CELL }
    cells[key] = world.map(all, function(zone)
      return shapes.distance(zone.pos, centre) < zone.radius + CELL * 1.25 and zone or nil
    end)
  end
  return cells[key]
end

--- Where an object's size is a guess, a table that is not strict goes by what mods expect: a piece is
--- tall enough to reach a zone above it, scenery is in no zone unless its centre is, and text is in none.
local function around(o)
  local found, candidates = {}, not world.strict and o.type == "3D Text" and {} or near(o)
  local is_guess = not world.strict and shapes.is_nominal(o)
  local is_scenery = is_guess and o.data.Locked
  local half = is_guess and math.max(o.hy, 0.75) or o.hy
  local middle = shapes.bottom(o) + half
  for i = 1, #candidates do
    local zone = candidates[i]
    local is_over = is_scenery and shapes.covers(zone, o.pos) or not is_scenery and shapes.overlap(zone, o)
    if is_over and math.abs(zone.pos.y - middle) <= zone.hy + half then
      found[#found + 1] = zone
    end
  end
  return found
end

local function announce(event, zone, o)
  if tags.accepts(zone.data.Tags, o.data.Tags) then
    scripts.emit(event .. "Zone", zone.ref, o.ref)
    if zone.type == "Scripting" then
      scripts.emit(event .. "ScriptingZone", zone.ref, o.ref)
    end
  end
end

local function apply(o, now)
  local before = o.zones
  o.zones = now
  for i = 1, #before do
    if not world.index_of(now, before[i]) and not before[i].dead then
      world.remove(before[i].members, o)
      announce("onObjectLeave", before[i], o)
    end
  end
  for i = 1, #now do
    if not world.index_of(before, now[i]) and not now[i].dead then
      table.insert(now[i].members, o)
      announce("onObjectEnter", now[i], o)
    end
  end
end

function zones.end_frame()
  local due = noticed
  noticed = {}
  for i = 1, #due, 2 do
    if not due[i].dead then
      apply(due[i], due[i + 1])
    end
  end
  local list = moved
  moved = {}
  for i = 1, #list do
    list[i].touched = false
    noticed[2 * i - 1], noticed[2 * i] = list[i], around(list[i])
  end
end

--- Have the zones hold what is in them now, with no events.
function zones.fill()
  for _, o in ipairs(moved) do
    o.touched, o.zones = false, around(o)
    for _, zone in ipairs(o.zones) do
      table.insert(zone.members, o)
    end
  end
  moved = {}
end

--- Take away an object or a zone that is about to die.
function zones.forget(o)
  if o.is_zone then
    world.remove(all, o)
    cells = {}
    for _, member in ipairs(o.members) do
      world.remove(member.zones, o)
    end
  else
    apply(o, {})
  end
end

--- What a zone holds, in the order of arrival.
function zones.members(zone, ignore_tags)
  return world.map(zone.members, function(o)
    return (ignore_tags or tags.accepts(zone.data.Tags, o.data.Tags)) and o or nil
  end)
end

return zones
