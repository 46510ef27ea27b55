-- Unity's components, which mods use to change how an object looks and sounds. What an object really
-- has is in its model, which is not read. So each child, component or material that a script asks
-- for is there, and gives back what the script has set on it.
local errors = require("errors")
local objects = require("objects")
local refs = require("refs")
local world = require("world")

local GameObject = refs.class("GameObject", "LuaGameObjectReference")
local Component = refs.class("Component", "LuaComponentReference")
local Material = refs.class("Material", "LuaMaterialReference")

--- The part of `parent` that goes by this name or number.
local function part(parent, class, name)
  local key = class.name .. " " .. name
  parent.parts = parent.parts or {}
  if not parent.parts[key] then
    local new = { name = tostring(name), parent = parent, o = parent.o or parent, vars = {} }
    new.ref = refs.new(class, new)
    parent.parts[key] = new
  end
  return parent.parts[key]
end

--- A loop over such a list finds nothing, but a script that knows its model can index it.
local function list_of(class)
  return function(parent, name)
    if name then
      return { part(parent, class, name).ref }
    end
    return setmetatable({}, {
      __index = function(_, index)
        return type(index) == "number" and part(parent, class, index).ref or nil
      end,
    })
  end
end

local function one_of(class)
  return function(parent, name)
    return part(parent, class, errors.expect(name, "string", "the name")).ref
  end
end

for _, methods in ipairs({ objects.class.methods, GameObject.methods }) do
  methods.getChild, methods.getChildren = one_of(GameObject), list_of(GameObject)
  methods.getComponent, methods.getComponentInChildren = one_of(Component), one_of(Component)
  methods.getComponents, methods.getComponentsInChildren = list_of(Component), list_of(Component)
end
GameObject.methods.getMaterials = list_of(Material)
GameObject.methods.getMaterialsInChildren = list_of(Material)

function GameObject.get.name(target)
  return target.name
end

Component.get.name = GameObject.get.name

for _, class in ipairs({ Component, Material }) do
  function class.get.game_object(target)
    local parent = target.parent
    if parent ~= target.o then
      return parent.ref
    end
    local own = part(parent, GameObject, parent.data.Name .. "(Clone)")
    own.parts = parent.parts
    return own.ref
  end

  function class.methods.get(target, name)
    if target.vars[name] == nil then
      errors.not_modelled("The first value of " .. class.name .. "." .. tostring(name))
    end
    return world.deep_copy(target.vars[name])
  end

  function class.methods.set(target, name, value)
    target.vars[errors.expect(name, "string", "the name")] = world.deep_copy(value)
    local is_solidity = name == "enabled" and string.find(target.name, "Collider$")
      or name == "detectCollisions"
    if is_solidity then
      target.o.is_intangible = not value
    end
    return true
  end

  function class.methods.getVars(target)
    local types = {}
    for name, value in next, target.vars do
      types[name] = type(value)
    end
    return types
  end
end
