-- What scripts hold in place of TTS's own values: real userdata, whose unknown members raise.
local errors = require("errors")
local world = require("world")

local refs = {}

local records, classes = {}, {}

--- Loads the members that few scripts use, so that a new table need not. It is set from above.
---@type fun()
refs.load_the_rest = nil

---@class Class
---@field name string as members.json has it
---@field shown string as error messages have it
---@field methods table<string, fun(target: table, ...): any>
---@field old_methods table<string, fun(target: table, ...): any> which a strict table lacks
---@field get table<string, fun(target: table): any>
---@field set table<string, fun(target: table, value: any)>

--- The same names give the same class, so that several modules can add to it.
---@return Class
function refs.class(name, shown)
  shown = shown or "Lua" .. name
  classes[shown] = classes[shown]
    or {
      name = name,
      shown = shown,
      known = world.set(world.words(world.facts.members[name])),
      read_only = world.set(world.words(world.facts.read_only[name])),
      methods = {},
      old_methods = {},
      get = {},
      set = {},
    }
  return classes[shown]
end

--- Add methods that change only what is on a screen, which nothing can read back.
---@param class Class
---@param names string
function refs.only_shown(class, names)
  for _, name in ipairs(world.words(names)) do
    class.methods[name] = function()
      return true
    end
  end
end

--- Lua 5.2 can make userdata in one way only: the address of an upvalue, which `keep` keeps in use.
---@param class Class
function refs.new(class, target)
  local record = { class = class, target = target or {}, bound = {} }
  record.keep = function()
    return record
  end
  local ref = debug.upvalueid(record.keep, 1)
  records[ref] = record
  return ref
end

--- What a reference of this class stands for, or nil if the value is something else.
function refs.target(value, class_name)
  local record = records[value]
  return record and record.class.name == class_name and record.target or nil
end

function refs.is_dead(value)
  return records[value] ~= nil and records[value].target.dead == true
end

--- What syntax.lua has scripts compare with in place of nil: in TTS, a dead reference equals nil.
refs.NIL = setmetatable({}, {
  __le = function(_, value)
    return value == nil or refs.is_dead(value)
  end,
  __lt = function(_, value)
    return value ~= nil and not refs.is_dead(value)
  end,
})

local function dead(key)
  errors.fail(
    "cannot use " .. tostring(key) .. " of an object that no longer exists; test isDestroyed() first"
  )
end

local function missing(class, key)
  if class.known[key] then
    errors.not_modelled(class.name .. "." .. key)
  end
  errors.fail("cannot access field " .. tostring(key) .. " of userdata<" .. class.shown .. ">")
end

--- The member that a script means by a name which its class has not yet got. MoonSharp also finds
--- `getName` as `GetName` or `get_name`, if TTS's own source spells it to suit.
local function find_member(class, key)
  refs.load_the_rest()
  if class.known[key] or world.strict or type(key) ~= "string" then
    return key
  end
  local joined = string.gsub(key, "_(%a)", string.upper)
  for _, change in ipairs({ string.lower, string.upper }) do
    local spelling = string.gsub(joined, "^%a", change)
    if class.known[spelling] then
      return spelling
    end
  end
  return key
end

local function bind(ref, target, key, method)
  return function(...)
    if target.dead and key ~= "isDestroyed" then
      dead(key)
    elseif ... == ref then
      errors.risky("call " .. key .. " with a dot, not a colon, and not on the object itself")
      return (method(target, select(2, ...)))
    end
    return (method(target, ...)) -- Not a tail call, which would hide the script's line from errors.
  end
end

local meta = { __metatable = false }

function meta.__index(ref, key)
  local record = records[ref]
  local class, target = record.class, record.target
  if target.dead and key ~= "isDestroyed" then
    dead(key)
  end
  local bound = record.bound[key]
  if bound then
    return bound
  end
  local name = (class.get[key] or class.methods[key]) and key or find_member(class, key)
  if class.get[name] then
    return class.get[name](target)
  end
  local method = class.methods[name] or not world.strict and class.old_methods[name] or missing(class, name)
  record.bound[key] = bind(ref, target, name, method)
  return record.bound[key]
end

function meta.__newindex(ref, key, value)
  local class, target = records[ref].class, records[ref].target
  key = class.set[key] and key or find_member(class, key)
  if target.dead then
    dead(key)
  elseif class.set[key] then
    class.set[key](target, value)
  elseif class.read_only[key] or class.methods[key] then
    errors.fail("cannot assign to field " .. key .. " of userdata<" .. class.shown .. ">")
  else
    missing(class, key)
  end
end

function meta.__tostring(ref)
  local record = records[ref]
  if record.class.name == "Object" then
    return record.target.dead and "null" or record.target.data.Name .. "(Clone) (LuaGameObjectScript)"
  end
  return record.class.shown
end

debug.setmetatable(refs.new({}), meta) -- All light userdata share one metatable.

return refs
