-- `Lighting`, `Grid`, `Info`, `Backgrounds` and `Tables`: the settings of the room, as the save holds them.
local errors = require("errors")
local fields = require("api.fields")
local objects = require("objects")
local refs = require("refs")
local shapes = require("shapes")
local world = require("world")

local choice, colour, property = fields.kinds.choice, fields.kinds.colour, fields.property

local Lighting = refs.class("Lighting")
property(Lighting, "ambient_intensity", "Lighting.AmbientIntensity", 1.3)
property(Lighting, "ambient_type", "Lighting.AmbientType", 0, choice)
property(Lighting, "light_intensity", "Lighting.LightIntensity", 0.54)
property(Lighting, "lut_contribution", "Lighting.LutContribution", 1)
property(Lighting, "lut_index", "Lighting.LutIndex", 0)
property(Lighting, "lut_url", "Lighting.LutURL", "")
property(Lighting, "reflection_intensity", "Lighting.ReflectionIntensity", 1)
fields.methods(Lighting, "LightColor", "Lighting.LightColor", { 1, 1, 1 }, colour)
for _, name in ipairs({ "AmbientEquatorColor", "AmbientGroundColor", "AmbientSkyColor" }) do
  fields.methods(Lighting, name, "Lighting." .. name, { 0.5, 0.5, 0.5 }, colour)
end

function Lighting.methods.apply()
  return true -- Each change is already in the save.
end

local Grid = refs.class("Grid")
property(Grid, "type", "Grid.Type", 0, choice)
property(Grid, "show_lines", "Grid.Lines", false)
property(Grid, "color", "Grid.Color", { 0, 0, 0 }, colour)
property(Grid, "opacity", "Grid.Opacity", 0.75)
property(Grid, "thick_lines", "Grid.ThickLines", false)
property(Grid, "offsetX", "Grid.PosOffset.x", 0)
property(Grid, "offsetY", "Grid.PosOffset.z", 0)
property(Grid, "sizeX", "Grid.xSize", 2)
property(Grid, "sizeY", "Grid.ySize", 2)

--- 1 is off, 2 lines, 3 centres and 4 both.
function Grid.get.snapping()
  local grid = world.save.Grid or {}
  return grid.BothSnapping and 4 or grid.Offset and 3 or grid.Snapping and 2 or 1
end

function Grid.set.snapping(_, mode)
  if mode ~= 1 then
    errors.not_modelled("Snapping to the grid")
  end
  for _, key in ipairs({ "Snapping", "Offset", "BothSnapping" }) do
    fields.write(world.save, "Grid." .. key, false)
  end
end

local Info = refs.class("Info")
property(Info, "complexity", "GameComplexity", "")
property(Info, "name", "GameMode", "")
property(Info, "number_of_players", "PlayerCounts", { 0, 0 })
property(Info, "playing_time", "PlayingTime", { 0, 0 })
property(Info, "tags", "Tags", {})
property(Info, "type", "GameType", "")

local Backgrounds = refs.class("Backgrounds")
fields.methods(Backgrounds, "Background", "Sky", "")

function Backgrounds.methods.setBackground(_, name)
  world.save.Sky, world.save.SkyURL = errors.expect(name, "string", "the background's name"), nil
  return true
end

function Backgrounds.methods.getCustomURL()
  return world.save.SkyURL ~= "" and world.save.SkyURL or nil
end

function Backgrounds.methods.setCustomURL(_, url)
  world.save.SkyURL = errors.expect(url, "string", "the address")
  return true
end

local Tables = refs.class("Tables")
local TABLES = {
  ["Custom Rectangle"] = "Table_Custom",
  ["Custom Square"] = "Table_Custom_Square",
  ["Round Glass"] = "Table_Glass",
  ["Round Plastic"] = "Table_Plastic",
  Hexagon = "Table_Hexagon",
  None = "Table_None",
  Octagon = "Table_Octagon",
  Poker = "Table_Poker",
  Rectangle = "Table_RPG",
  Round = "Table_Circular",
  Square = "Table_Square",
}

function Tables.methods.getTable()
  return world.save.Table or "Table_None"
end

function Tables.methods.setTable(_, wanted)
  for shown, name in next, TABLES do
    if wanted == shown or wanted == name then
      world.save.Table = name
      return true
    end
  end
  return false
end

local function is_custom_table()
  return string.find(Tables.methods.getTable(), "^Table_Custom") ~= nil
end

function Tables.methods.getCustomURL()
  return is_custom_table() and (world.save.TableURL or "") or nil
end

function Tables.methods.setCustomURL(_, url)
  if is_custom_table() then
    world.save.TableURL = errors.expect(url, "string", "the address")
  end
  return is_custom_table()
end

--- The table is an object that no search finds. It is made when a script first asks for it.
function Tables.methods.getTableObject()
  local name, surface = Tables.methods.getTable(), world.global.surface
  if not surface or surface.data.Name ~= name then
    surface = objects.new({ Name = name, Locked = true }, { pos = { x = 0, y = shapes.surface(), z = 0 } })
    surface.type, surface.interactable, world.global.surface = "Surface", false, surface
  end
  return surface.ref
end
