-- Members that stand for a value in the save, or in an object's data. Each is found by a path such as
-- "CustomImage.CustomTile.Type".
local Color = require("api.color")
local Vector = require("api.vector")
local args = require("api.args")
local errors = require("errors")
local world = require("world")

local fields = {}

---@class Kind how a script's value is stored, and how it is given back
---@field store fun(value: any, member: string): any
---@field show fun(stored: any): any

---@type table<string, Kind>
fields.kinds = {
  colour = {
    store = function(value)
      return world.copy(args.colour(value))
    end,
    show = Color.new,
  },
  vector = { store = args.vector, show = Vector.new },
  -- Lua counts from 1 where the save counts from 0.
  choice = {
    store = function(value, member)
      return errors.expect(value, "number", member) - 1
    end,
    show = function(stored)
      return stored + 1
    end,
  },
}

---@param data table
---@param path string
---@return any
function fields.read(data, path)
  local value = data[path]
  if value ~= nil then
    return value
  end
  local outer, inner = string.match(path, "^([^.]+)%.(.+)$")
  if outer and type(data[outer]) == "table" then
    return fields.read(data[outer], inner)
  end
  return nil
end

--- Nested tables are copied, as saves and clones share them.
---@param data table
---@param path string
function fields.write(data, path, value)
  local outer, inner = string.match(path, "^([^.]+)%.(.+)$")
  if outer then
    data[outer] = world.copy(data[outer] or {})
    return fields.write(data[outer], inner, value)
  end
  data[path] = value
end

--- An object's own data, or the save for Global and for TTS's global classes.
---@param target table
---@return table
function fields.data_of(target)
  return target ~= world.global and target.data or world.save
end

--- What TTS doesn't save is kept on the target itself.
local function itself(target)
  return target
end

local function accessors(holder, member, path, default, kind)
  local function get(target)
    local value = fields.read(holder(target), path)
    if value == nil then
      value = default
    end
    return (kind and kind.show or world.deep_copy)(value)
  end
  local function set(target, value)
    local stored = kind and kind.store(value, member) or errors.expect(value, type(default), member)
    fields.write(holder(target), path, world.deep_copy(stored))
    return true
  end
  return get, set
end

--- A property that is saved.
---@param class Class
---@param kind Kind? if it is not stored just as `default` is
function fields.property(class, member, path, default, kind)
  class.get[member], class.set[member] = accessors(fields.data_of, member, path, default, kind)
end

--- A property that a load forgets.
---@param class Class
---@param kind Kind?
function fields.unsaved(class, member, default, kind)
  class.get[member], class.set[member] = accessors(itself, member, member, default, kind)
end

--- A pair of methods, such as getFontSize and setFontSize.
---@param class Class
---@param kind Kind?
function fields.methods(class, noun, path, default, kind)
  class.methods["get" .. noun], class.methods["set" .. noun] =
    accessors(fields.data_of, "the value for set" .. noun, path, default, kind)
end

return fields
