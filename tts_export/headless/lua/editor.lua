-- The External Editor API: what TTS does with an editor's messages. editor.py carries them.
local meter = require("meter")
local objects = require("objects")
local saves = require("saves")
local scripts = require("scripts")
local world = require("world")

require("api.globals") -- It gives Global the two methods that are replaced below.

local editor = {}

local options, chunks = {}, 0

--- `chosen` says which way the unverified facts fall. With none, the editor has gone.
function editor.attach(chosen)
  options, world.outbox = chosen or {}, chosen and {}
end

function editor.outbox()
  local messages = world.outbox
  world.outbox = {}
  return messages
end

function objects.global_class.methods.setLuaScript(global, source)
  if (options.set_script or "shows") == "shows" then
    global.shown_script = source
  elseif options.set_script ~= "ignores" then
    objects.class.methods.setLuaScript(global, source)
  end
  if options.set_script == "runs" then
    scripts.stop(global)
    scripts.start(global)
    scripts.load(global)
  end
  return true
end

function objects.global_class.methods.getLuaScript(global)
  return global.shown_script or global.data.LuaScript
end

--- It calls no onSave: all that has happened since the last save is lost.
local function save_and_play(message)
  local save = world.deep_copy(saves.file)
  for _, state in ipairs(message.scriptStates or {}) do
    for _, data in ipairs(state.guid == "-1" and { save } or save.ObjectStates) do
      if data == save or data.GUID == state.guid then
        data.LuaScript, data.XmlUI = state.script or "", state.ui or ""
      end
    end
  end
  saves.file = save
  meter.end_frame(world.frame)
  saves.load(save)
end

local function custom_message(message)
  local data = message.customMessage
  if type(data) == "table" then
    scripts.emit("onExternalMessage", data)
  end
end

local function execute(message)
  local owner = message.guid == "-1" and world.global or world.by_guid[message.guid]
  local is_bare = not owner or (owner.data.LuaScript or "") == ""
  if is_bare and not (owner == world.global and options.bare_global) then
    return scripts.report("function <executeScript>: Object reference not set to an instance of an object")
  end
  chunks = chunks + 1
  local chunk, failure = scripts.compile(owner, message.script or "", "chunk_" .. chunks)
  if not chunk then
    return scripts.report(failure)
  elseif not world.index_of(world.scripts, owner) then
    table.insert(world.scripts, owner)
  end
  local value = scripts.run(chunk)
  -- What becomes of a table is unverified, so it is lost.
  if value ~= nil and type(value) ~= "table" then
    world.tell_editor(5, { returnValue = value, returnID = options.echo_id and message.returnID or nil })
  end
end

local HANDLERS = { [0] = saves.send_scripts, save_and_play, custom_message, execute }

function editor.receive(message)
  local handler = HANDLERS[message.messageID]
  if handler then
    handler(message)
  end
end

return editor
