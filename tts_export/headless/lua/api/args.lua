-- Reads the arguments that scripts pass to the API.
local Color = require("api.color")
local errors = require("errors")
local refs = require("refs")
local scripts = require("scripts")
local world = require("world")

local args = {}

function args.vector(value, what)
  errors.expect(value, "table", what or "a vector")
  local result = { x = value.x or value[1] or 0, y = value.y or value[2] or 0, z = value.z or value[3] or 0 }
  for axis, number in next, result do
    number = tonumber(number)
    result[axis] = number and number - number == 0 and number
      or errors.fail("a vector must hold finite numbers")
  end
  return result
end

function args.optional_vector(value, what)
  return value ~= nil and args.vector(value, what) or nil
end

function args.colour(value)
  local colour = type(value) == "string" and Color.fromString(value)
  return colour or Color.new(errors.expect(value, "table", "a color"))
end

function args.text(value, what)
  return value == nil and "" or errors.expect(value, "string", what)
end

local function target(value, what)
  local o = refs.target(value, "Object") or errors.fail(what .. " must be an object, but is " .. type(value))
  return not o.dead and o or errors.fail(what .. " is an object that no longer exists")
end

function args.object(value, what)
  local o = target(value, what)
  return o ~= world.global and o or errors.fail(what .. " must be an object on the table, not Global")
end

function args.objects(list, what)
  return world.map(errors.expect(list, "table", what), function(value)
    return args.object(value, "an entry of " .. what)
  end)
end

--- Global, unless the value is an object.
function args.owner(value)
  return value == nil and world.global or target(value, "the function's owner")
end

--- What is to be done with a new object. Old mods give a function's name, its owner and a value for it.
---@return fun(o: table)
function args.callback(params)
  local action, name, value = params.callback_function, params.callback, params.params
  local owner = name and args.owner(params.callback_owner)
  return function(o)
    if action then
      scripts.run(action, o.ref)
    elseif name and name ~= "" then
      scripts.call_named(owner, name, o.ref, value)
    end
  end
end

function args.refs(list)
  return world.map(list, function(o)
    return o.ref
  end)
end

--- A copy of a value that passes between scripts. TTS may refuse a function in it.
function args.cross(value, seen)
  if type(value) == "function" then
    errors.doubtful("attempt to perform operations with resources owned by different scripts")
  end
  if type(value) ~= "table" then
    return value
  end
  seen = seen or {}
  if not seen[value] then
    seen[value] = {}
    for key, item in next, value do
      seen[value][key] = args.cross(item, seen)
    end
  end
  return seen[value]
end

--- Copy an object's data. A script sees the keys of CustomDeck and States as numbers, a save as text.
---@param convert fun(key: any): any
function args.data(value, convert, parent_key)
  if type(value) ~= "table" then
    return value
  end
  local result, numbered = {}, parent_key == "CustomDeck" or parent_key == "States"
  for key, item in next, value do
    result[numbered and convert(key) or key] = args.data(item, convert, key)
  end
  return result
end

return args
