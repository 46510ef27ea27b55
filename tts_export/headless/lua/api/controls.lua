-- An object's buttons, inputs and context menu. None of them is saved.
local Vector = require("api.vector")
local args = require("api.args")
local errors = require("errors")
local objects = require("objects")
local world = require("world")

local methods = objects.class.methods

local VECTORS = world.set({ "position", "rotation", "scale" })
local COLOURS = world.set({ "color", "font_color", "hover_color", "press_color" })
local DEFAULTS = {
  label = "",
  tooltip = "",
  position = { 0, 0, 0 },
  rotation = { 0, 0, 0 },
  scale = { 1, 1, 1 },
  width = 100,
  height = 100,
  font_size = 100,
  color = { 1, 1, 1 },
  font_color = { 0, 0, 0 },
}

local NUMBERS = world.set({ "width", "height", "font_size" })

local function assign(control, params)
  for key, value in next, params do
    control[key] = VECTORS[key] and Vector.new(args.vector(value, key))
      or COLOURS[key] and args.colour(value)
      or NUMBERS[key] and errors.expect(tonumber(value) or value, "number", key)
      or (key == "label" or key == "value") and tostring(value)
      or value
  end
  return control
end

local function define(noun, field, callback, own_defaults)
  local function at(o, index)
    return o[field][errors.expect(index, "number", "the index") + 1]
      or errors.doubtful("this object has no " .. string.lower(noun) .. " with the index " .. index)
  end
  methods["create" .. noun] = function(o, params)
    if params == nil then
      errors.doubtful("the parameters must be a table, but is nil")
      return false
    end
    errors.expect(errors.expect(params, "table", "the parameters")[callback], "string", callback)
    table.insert(o[field], assign(assign(world.copy(own_defaults), DEFAULTS), params))
    return true
  end
  methods["edit" .. noun] = function(o, params)
    local control = at(o, params.index or not world.strict and 0 or nil)
    return control ~= nil and assign(control, params) ~= nil
  end
  methods["remove" .. noun] = function(o, index)
    return world.remove(o[field], at(o, index)) ~= nil
  end
  methods["clear" .. noun .. "s"] = function(o)
    o[field] = {}
    return true
  end
  methods["get" .. noun .. "s"] = function(o)
    return o[field][1]
      and world.map(o[field], function(control, i)
        return assign(assign({}, control), { index = i - 1 })
      end)
  end
end

define("Button", "buttons", "click_function", {})
define("Input", "inputs", "input_function", { value = "", alignment = 1, validation = 1, tab = 1 })

function methods.addContextMenuItem(o, label, action)
  label = errors.expect(label, "string", "the label")
  table.insert(o.menu, { label = label, action = errors.expect(action, "function", "the menu's callback") })
  world.menu_functions[action] = true
  return true
end

function methods.clearContextMenu(o)
  o.menu = {}
  return true
end
