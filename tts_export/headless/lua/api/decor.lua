-- An object's snap points, lines and decals, and how it is shown.
local Color = require("api.color")
local Vector = require("api.vector")
local args = require("api.args")
local errors = require("errors")
local fields = require("api.fields")
local objects = require("objects")
local world = require("world")

local methods = objects.class.methods

local WHITE, LINE_THICKNESS = { r = 1, g = 1, b = 1 }, 0.1

local function snap_holder(o)
  if o == world.global then
    return world.save, "SnapPoints"
  end
  return o.data, "AttachedSnapPoints"
end

function methods.getSnapPoints(o)
  local holder, key = snap_holder(o)
  return world.map(holder[key] or {}, function(point)
    return {
      position = Vector.new(point.Position),
      rotation = Vector.new(point.Rotation),
      rotation_snap = point.Rotation ~= nil,
      tags = world.copy(point.Tags or {}),
    }
  end)
end

function methods.setSnapPoints(o, points)
  local holder, key = snap_holder(o)
  holder[key] = world.map(errors.expect(points, "table", "the snap points"), function(point)
    return {
      Position = args.vector(point.position or {}),
      Rotation = point.rotation_snap and args.vector(point.rotation or {}) or nil,
      Tags = point.tags and world.copy(point.tags),
    }
  end)
  return true
end

local function line_holder(o)
  if o == world.global then
    return world.save, "VectorLines"
  end
  return o.data, "AttachedVectorLines"
end

function methods.getVectorLines(o)
  local holder, key = line_holder(o)
  return world.map(holder[key] or {}, function(line)
    return {
      points = world.map(line.points3 or {}, function(point)
        return Vector.new(point)
      end),
      color = Color.new(line.color or WHITE),
      thickness = line.thickness or LINE_THICKNESS,
      rotation = Vector.new(line.rotation),
    }
  end)
end

function methods.setVectorLines(o, lines)
  local holder, key = line_holder(o)
  local set = world.map(errors.expect(lines, "table", "the lines"), function(line)
    local points = errors.expect(errors.expect(line, "table", "a line").points, "table", "a line's points")
    if #points < 2 then
      errors.doubtful("a line needs two points or more")
    end
    return {
      points3 = world.map(points, function(point)
        return args.vector(point, "a line's point")
      end),
      color = args.colour(line.color or WHITE),
      thickness = errors.expect(line.thickness or LINE_THICKNESS, "number", "a line's thickness"),
      rotation = args.vector(line.rotation or {}),
    }
  end)
  holder[key] = set[1] and set or nil
  return true
end

local function decal_key(o)
  return o == world.global and "Decals" or "AttachedDecals"
end

function methods.getDecals(o)
  return world.map(fields.data_of(o)[decal_key(o)] or {}, function(decal)
    local position, rotation, scale = objects.pose(decal)
    return {
      name = decal.CustomDecal.Name,
      url = decal.CustomDecal.ImageURL,
      position = Vector.new(position),
      rotation = Vector.new(rotation),
      scale = Vector.new(scale),
    }
  end)
end

function methods.setDecals(o, decals)
  local set = world.map(errors.expect(decals, "table", "the decals"), function(decal)
    local position, rotation = args.vector(decal.position or {}), args.vector(decal.rotation or {})
    return {
      Transform = objects.transform(position, rotation, args.vector(decal.scale or { 1, 1, 1 })),
      CustomDecal = {
        Name = args.text(decal.name, "a decal's name"),
        ImageURL = args.text(decal.url, "a decal's url"),
        Size = 1,
      },
    }
  end)
  fields.data_of(o)[decal_key(o)] = set[1] and set or nil
  return true
end

function methods.addDecal(o, decal)
  local decals = methods.getDecals(o)
  decals[#decals + 1] = errors.expect(decal, "table", "the decal")
  return methods.setDecals(o, decals)
end

fields.property(objects.class, "alt_view_angle", "AltLookAngle", {}, fields.kinds.vector)
fields.unsaved(objects.class, "value_flags", 0)

function methods.getFogOfWarReveal(o)
  return world.copy(o.fog_reveal or { reveal = false, color = "All", range = 5 })
end

function methods.setFogOfWarReveal(o, settings)
  local reveal = methods.getFogOfWarReveal(o)
  for key, old in next, reveal do
    reveal[key] = errors.expect(settings[key] == nil and old or settings[key] or false, type(old), key)
  end
  o.fog_reveal = reveal
  return true
end
