-- An object's members: its identity, properties, tags and script.
local Color = require("api.color")
local args = require("api.args")
local codec = require("codec")
local errors = require("errors")
local hands = require("hands")
local motion = require("motion")
local objects = require("objects")
local scripts = require("scripts")
local tags = require("tags")
local world = require("world")

local get, set, methods = objects.class.get, objects.class.set, objects.class.methods

local function saved(member, key, default)
  get[member] = function(o)
    if o.data[key] == nil then
      return default
    end
    return o.data[key]
  end
  set[member] = function(o, value)
    o.data[key] = errors.expect(value, type(default), member)
  end
end

local function unsaved(member, default)
  get[member] = function(o)
    if o[member] == nil then
      return default
    end
    return o[member]
  end
  set[member] = not objects.class.read_only[member] and function(o, value)
    o[member] = value
  end or nil
end

saved("auto_raise", "Autoraise", true)
saved("drag_selectable", "DragSelectable", true)
saved("grid_projection", "GridProjection", false)
saved("hide_when_face_down", "HideWhenFaceDown", false)
saved("ignore_fog_of_war", "IgnoreFoW", false)
saved("locked", "Locked", false)
saved("measure_movement", "MeasureMovement", false)
saved("script_code", "LuaScript", "")
saved("script_state", "LuaScriptState", "")
saved("sticky", "Sticky", true)
saved("tooltip", "Tooltip", true)
saved("use_grid", "Grid", true)
saved("use_hands", "Hands", false)
saved("use_snap_points", "Snap", true)
saved("value", "Value", 0)
unsaved("gizmo_selectable", true)
unsaved("interactable", true)
unsaved("loading_custom", false)
unsaved("max_typed_number", -1)
unsaved("resting", true)
unsaved("spawning", false)
unsaved("type")
unsaved("use_gravity", true)

function get.guid(o)
  return o.guid
end

function get.name(o)
  return o.data.Name
end

function get.memo(o)
  return o.data.Memo
end

function set.memo(o, value)
  o.data.Memo = value ~= nil and errors.expect(value, "string", "memo") or nil
end

function get.held_by_color(o)
  return o.holder and o.holder.colour
end

function set.held_by_color(o, colour)
  if colour ~= nil then
    errors.not_modelled("Giving an object to a player through held_by_color")
  end
  methods.drop(o)
end

--- A hand lets go of a card only in the next frame.
function set.use_hands(o, value)
  o.data.Hands = errors.expect(value, "boolean", "use_hands")
  if o.hand and not value then
    world.after(1, function()
      if o.hand and not o.data.Hands then
        hands.release(o)
        motion.wake(o)
      end
    end)
  end
end

function set.locked(o, value)
  o.data.Locked = value and true or false
  if not value then
    motion.wake(o)
  end
end

get.tag, methods.getGUID, methods.getMemo, methods.getLock = get.type, get.guid, get.memo, get.locked

function methods.setLock(o, value)
  set.locked(o, value)
  return true
end

function methods.lock(o)
  return methods.setLock(o, true)
end

function methods.unlock(o)
  return methods.setLock(o, false)
end

for name, key in
  next,
  { Name = "Nickname", Description = "Description", GMNotes = "GMNotes", LuaScript = "LuaScript" }
do
  methods["get" .. name] = function(o)
    return o.data[key] or ""
  end
  methods["set" .. name] = function(o, text)
    o.data[key] = args.text(text, "the text for set" .. name)
    return true
  end
end

function methods.getColorTint(o)
  return Color.new(o.data.ColorDiffuse or { 1, 1, 1 })
end

function methods.setColorTint(o, colour)
  o.data.ColorDiffuse = world.copy(args.colour(colour))
  return true
end

function methods.highlightOn(o, colour, seconds)
  local highlight = args.colour(colour or "White")
  o.highlight, o.highlight_until = highlight, seconds and world.frame + world.frames(seconds) or math.huge
  return true
end

function methods.highlightOff(o)
  o.highlight = nil
  return true
end

--- Each hider is a set of colours, or true for everyone. None of them is saved.
local function hider(field)
  return function(o, id, hidden, colours)
    o[field] = o[field] or {}
    o[field][id] = hidden and (colours == nil or world.set(colours)) or nil
    return true
  end
end

methods.attachHider, methods.attachInvisibleHider = hider("hiders"), hider("invisible")

function methods.setHiddenFrom(o, colours)
  return methods.attachHider(o, "", true, colours or {})
end

function methods.setInvisibleTo(o, colours)
  return methods.attachInvisibleHider(o, "", true, colours or {})
end

function methods.getTags(o)
  return world.copy(o.data.Tags or {})
end

function methods.setTags(o, list)
  o.data.Tags = world.copy(errors.expect(list, "table", "the tags"))
  return true
end

function methods.hasTag(o, tag)
  return tags.find(o.data.Tags, errors.expect(tag, "string", "a tag")) ~= nil
end

function methods.hasAnyTag(o)
  return methods.getTags(o)[1] ~= nil
end

function methods.hasMatchingTag(o, other)
  return tags.share(o.data.Tags, args.object(other, "the other object").data.Tags)
end

function methods.addTag(o, tag)
  local list = methods.getTags(o)
  list[#list + 1] = tag
  return not methods.hasTag(o, tag) and methods.setTags(o, list)
end

function methods.removeTag(o, tag)
  local list = methods.getTags(o)
  return methods.hasTag(o, tag) and table.remove(list, tags.find(list, tag)) and methods.setTags(o, list)
end

function methods.getData(o)
  return args.data(objects.data(o), tonumber)
end

function methods.getJSON(o)
  return codec.encode(objects.data(o))
end

function methods.isDestroyed(o)
  return o.doomed == true
end

function methods.destruct(o)
  objects.destroy(o)
  return true
end

methods.destroy = methods.destruct

function methods.reload(o)
  return objects.replace(o, objects.data(o)).ref
end

function methods.clone(o, params)
  local above = { x = o.pos.x, y = o.pos.y + 3, z = o.pos.z }
  local position = args.optional_vector(params and params.position) or above
  return objects.spawn(objects.data(o), { pos = position }).ref
end

local function globals(o)
  o.env = o.env or scripts.environment(o)
  return o.env
end

--- Some mods count on `call` and `setVar` passing a table itself, which the documentation rules out.
local function passed(value)
  if world.strict then
    return args.cross(value)
  end
  return value
end

function methods.call(o, name, argument)
  local action = scripts.handler(o, name) or errors.fail(scripts.lacks(o, name))
  return passed((action(passed(argument))))
end

function methods.getVar(o, name)
  local value = rawget(globals(o), name)
  if type(value) == "table" then
    errors.risky("getVar is not for tables; use getTable")
  end
  return value
end

function methods.getTable(o, name)
  local value = rawget(globals(o), name)
  return type(value) == "table" and args.cross(value) or nil
end

function methods.setVar(o, name, value)
  globals(o)[name] = type(value) == "function" and value or passed(value)
  return true
end

function methods.setTable(o, name, value)
  globals(o)[name] = args.cross(value)
  return true
end
