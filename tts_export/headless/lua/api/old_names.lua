-- Functions that have left TTS's documentation, but that mods still call. A strict table has none of them.
local Notes = require("api.notes")
local Vector = require("api.vector")
local args = require("api.args")
local objects = require("objects")
local people = require("people")
local refs = require("refs")
local world = require("world")

local methods = objects.class.methods

objects.class.old_methods.destroyObject = methods.destruct

function objects.class.old_methods.dealToAll(o, count)
  return methods.deal(o, count)
end

function objects.global_class.old_methods.getPosition()
  return Vector()
end

local HAND_KEYS = {
  position = "pos_",
  rotation = "rot_",
  forward = "trigger_forward_",
  right = "trigger_right_",
  up = "trigger_up_",
}

--- The hand's transform with a key for each number, such as `pos_x`.
function people.class.old_methods.getPlayerHand(target)
  local transform, result = people.class.methods.getHandTransform(target), {}
  for key, prefix in next, transform and HAND_KEYS or {} do
    for axis, value in next, transform[key] do
      result[prefix .. axis] = value
    end
  end
  return transform and result
end

local globals = {}

for _, name in ipairs(world.words("addNotebookTab editNotebookTab removeNotebookTab getNotes")) do
  globals[name] = Notes[name]
end

function globals.getPlayerHandPositionAndRotation(colour)
  return people.class.old_methods.getPlayerHand(refs.target(people.seat_ref(colour), "PlayerInstance"))
end

function globals.callLuaFunctionInOtherScript(owner, name, argument)
  return methods.call(args.owner(owner), name, argument)
end

globals.callLuaFunctionInOtherScriptWithParams = globals.callLuaFunctionInOtherScript

for old, new in
  next,
  {
    getGlobalScriptVar = "getVar",
    setGlobalScriptVar = "setVar",
    getGlobalScriptTable = "getTable",
    setGlobalScriptTable = "setTable",
  }
do
  globals[old] = function(...)
    return methods[new](world.global, ...)
  end
end

return globals
