-- The globals that every script starts with.
local Color = require("api.color")
local Notes = require("api.notes")
local Vector = require("api.vector")
local args = require("api.args")
local codec = require("codec")
local containers = require("containers")
local errors = require("errors")
local json = require("api.json")
local objects = require("objects")
local people = require("people")
local players = require("api.players")
local refs = require("refs")
local sandbox = require("sandbox")
local saves = require("saves")
local scripts = require("scripts")
local tags = require("tags")
local time = require("api.time")
local waits = require("waits")
local world = require("world")

require("api.container")
require("api.controls")
require("api.object")
require("api.transform")
require("api.ui")

local OF_GLOBAL = [[UI addDecal call getDecals getGUID getLuaScript getName getSnapPoints getTable getVar
  getVectorLines guid isDestroyed script_code script_state setDecals setLuaScript setSnapPoints setTable
  setVar setVectorLines]]

local function share_with_global()
  for _, name in ipairs(world.words(OF_GLOBAL)) do
    for _, part in ipairs({ "methods", "get", "set" }) do
      objects.global_class[part][name] = objects.global_class[part][name] or objects.class[part][name]
    end
  end
end

share_with_global()

local THE_REST = [[attachments behaviours body collect components custom decor music physics piles pointer
  scene web]]
local has_the_rest = false

function refs.load_the_rest()
  if not has_the_rest then
    has_the_rest = true
    for _, name in ipairs(world.words(THE_REST)) do
      require("api." .. name)
    end
    share_with_global()
  end
end

local base = { vector = Vector.new, stringColorToRGB = Color.fromString }

local function search(test)
  return world.map(world.objects, function(o)
    return test(o) and o.ref or nil
  end)
end

function base.getObjects()
  return args.refs(world.objects)
end

function base.getAllObjects()
  return search(function(o)
    return o.type ~= "Hand"
  end)
end

function base.getObjectsWithAnyTags(wanted)
  return search(function(o)
    return tags.share(wanted, o.data.Tags)
  end)
end

function base.getObjectsWithTag(tag)
  return base.getObjectsWithAnyTags({ errors.expect(tag, "string", "the tag") })
end

function base.getObjectsWithAllTags(wanted)
  return search(function(o)
    return #wanted == #world.map(wanted, function(tag)
      return tags.find(o.data.Tags, tag)
    end)
  end)
end

function base.getObjectFromGUID(guid)
  local o = guid == "-1" and world.global or world.by_guid[guid]
  return o and o.ref
end

function base.destroyObject(o)
  objects.destroy(args.object(o, "what is destroyed"))
  return true
end

function base.group(list)
  return args.refs({ containers.group(args.objects(list, "the objects to group")) })
end

local function spawn(data, params)
  errors.expect(data.Name, "string", "the object's Name")
  local at = {
    pos = args.optional_vector(params.position),
    rot = args.optional_vector(params.rotation),
    scale = args.optional_vector(params.scale),
    is_new = true,
  }
  return objects.spawn(data, at, args.callback(params)).ref
end

function base.spawnObject(params)
  local name = errors.expect(params.type, "string", "the type")
  local data = require("catalogue").data(world.strict and name or objects.spelling(name))
  data.Transform = { posY = 3, scaleX = 1, scaleY = 1, scaleZ = 1 }
  return spawn(data, params)
end

function base.spawnObjectData(params)
  return spawn(args.data(errors.expect(params.data, "table", "the data"), tostring), params)
end

function base.spawnObjectJSON(params)
  return spawn(codec.decode(errors.expect(params.json, "string", "the json"), codec.OBJECT), params)
end

function base.copy(list)
  world.clipboard = objects.copy(args.objects(list, "the objects to copy"))
  return true
end

function base.paste(params)
  local position = args.vector(params and params.position or { 0, 3, 0 }, "the position")
  return args.refs(objects.paste(world.clipboard or {}, position))
end

function base.startLuaCoroutine(owner, name)
  owner = args.owner(owner)
  local body = scripts.handler(owner, name)
  if not body then
    errors.fail(scripts.lacks(owner, name))
  end
  local thread = sandbox.coroutine.create(body)
  local function resume()
    local ok, result = sandbox.coroutine.resume(thread)
    if not ok then
      error(result, 0)
    elseif coroutine.status(thread) == "dead" and result ~= 1 then
      errors.risky('the coroutine "' .. name .. '" must end with return 1')
    end
    return coroutine.status(thread) == "dead"
  end
  if scripts.run(resume) == false then
    waits.poll({ owner = owner, test = resume, is_coroutine = true })
  end
  return true
end

base.getSeatedPlayers = people.seated

for _, kind in ipairs({ "print", "broadcast" }) do
  base[kind .. "ToAll"] = function(message, tint)
    args.colour(tint or "White")
    return people.say(kind, errors.expect(message, "string", "the message"))
  end
  base[kind .. "ToColor"] = function(message, colour, tint)
    args.colour(tint or "White")
    if not people.at(colour) then
      errors.fail("nobody is playing as " .. tostring(colour))
    end
    return people.say(kind, errors.expect(message, "string", "the message"), colour)
  end
end

function base.print(...)
  local parts = table.pack(...)
  for i = 1, parts.n do
    parts[i] = tostring(parts[i])
  end
  people.say("print", table.concat(parts, "\t"), "Host")
  world.tell_editor(2, { message = table.concat(parts, "\t") })
end

function base.sendExternalMessage(data)
  world.tell_editor(4, { customMessage = world.deep_copy(errors.expect(data, "table", "the message")) })
  return true
end

function base.logString(value, label)
  local ok, text = pcall(codec.encode, value)
  return (label and label .. " " or "") .. (ok and type(value) == "table" and text or tostring(value))
end

function base.log(value, label)
  return people.say("log", base.logString(value, label), "Host")
end

-- These change only the host's console, a menu and the list of servers.
for _, name in ipairs({ "logStyle", "showHotkeyConfig", "setLookingForPlayers" }) do
  base[name] = function()
    return true
  end
end

function base.addContextMenuItem(label, action)
  return objects.class.methods.addContextMenuItem(world, label, action)
end

function base.clearContextMenu()
  return objects.class.methods.clearContextMenu(world)
end

function base.addHotkey(label, action, on_key_up)
  world.hotkeys[label] =
    { action = errors.expect(action, "function", "the hotkey's callback"), up = on_key_up }
  return true
end

function base.clearHotkeys()
  world.hotkeys = {}
  return true
end

function base.storeRewindState(done, block)
  world.after(1, function()
    saves.checkpoint(block and 60)
    if done then
      scripts.run(done, true, true)
    end
  end)
end

function base.allowRewindStore()
  saves.allow_checkpoints()
end

base.setNotes, base.getNotebookTabs = Notes.setNotes, Notes.getNotebookTabs

for _, name in ipairs(world.words(world.facts.members.Base)) do
  base[name] = base[name] or function()
    errors.not_modelled(name)
  end
end

base.Vector, base.Color, base.JSON, base.json, base.Notes = Vector, Color, json.JSON, json.json, Notes
base.Player, base.Turns, base.Hands, base.Time = players.Player, players.Turns, players.Hands, time.Time
for _, name in ipairs(world.words(world.facts.statics)) do
  base[name] = base[name] or refs.new(refs.class(name))
end

function scripts.environment(owner)
  local env = sandbox.globals()
  for name, value in next, base do
    env[name] = value
  end
  env.self, env.Global, env.UI = owner.ref, world.global.ref, objects.class.get.UI(world.global)
  if not world.strict then
    require("extensions").extend(env)
    for name, value in next, require("api.old_names") do
      env[name] = value
    end
  end
  env.__NIL = world.dead_is_nil and refs.NIL or nil
  env.Wait, env.Timer = refs.new(time.Wait, { owner = owner }), refs.new(time.Timer, { owner = owner })
  return env
end
