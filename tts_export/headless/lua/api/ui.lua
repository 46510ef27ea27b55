-- The `UI` of Global and of each object.
local errors = require("errors")
local objects = require("objects")
local refs = require("refs")
local ui = require("ui")
local world = require("world")

local class = refs.class("UI")
local methods = class.methods

function class.get.loading(owner)
  return owner.next_ui ~= nil
end

local function read(owner, id)
  local node = ui.of(owner).by_id[errors.expect(id, "string", "the id")]
  if not node and not owner.next_ui then
    errors.risky('the UI has no element with the id "' .. id .. '"')
  end
  return node
end

local function write(owner, id)
  if owner.next_ui then
    errors.risky("a change to the UI is lost while UI.loading is true")
    return nil
  end
  return read(owner, id)
end

function methods.getAttribute(owner, id, name)
  local node = read(owner, id)
  return node and ui.get(node, name)
end

function methods.getAttributes(owner, id)
  local node = read(owner, id)
  return node and world.copy(node.attributes)
end

local function as_text(name, value)
  local kind = type(value)
  if value == nil then
    errors.risky('what TTS does with nil for the attribute "' .. tostring(name) .. '" is unknown; pass ""')
    return ""
  elseif kind ~= "string" and kind ~= "number" and kind ~= "boolean" then
    errors.doubtful('the attribute "' .. tostring(name) .. '" cannot be set to ' .. kind)
  end
  return tostring(value)
end

local function assign(owner, node, name, value)
  name = ui.spelling(node.attributes, errors.expect(name, "string", "the attribute's name"))
  if node.attributes[name] == nil then
    ui.check_attribute(owner.ui, node.tag, name)
  end
  node.attributes[name] = as_text(name, value)
  node.toggled = name ~= "isOn" and node.toggled or nil
  if name == "class" then
    ui.inherit(node)
  end
end

function methods.setAttributes(owner, id, values)
  local node = write(owner, id)
  for name, value in next, node and errors.expect(values, "table", "the attributes") or {} do
    assign(owner, node, name, value)
  end
  if node and values.active ~= nil and (ui.get(node, "visibility") or "") ~= "" then
    errors.risky(
      'setting "active" may show "' .. id .. '" to everyone; put its visibility on an outer element'
    )
  end
  if node and node.tag == "Button" and world.strict and values.text ~= nil and not values.textColor then
    node.attributes.textColor = ui.get(node, "textColor") and "#323232" -- A new label resets it.
  end
  return node ~= nil
end

function methods.setAttribute(owner, id, name, value)
  return methods.setAttributes(
    owner,
    id,
    { [errors.expect(name, "string", "the name")] = as_text(name, value) }
  )
end

function methods.setClass(owner, id, names)
  return methods.setAttribute(owner, id, "class", names)
end

function methods.show(owner, id)
  return methods.setAttribute(owner, id, "active", true)
end

function methods.hide(owner, id)
  return methods.setAttribute(owner, id, "active", false)
end

function methods.getValue(owner, id)
  local node = read(owner, id)
  return node and (node.value or "")
end

function methods.setValue(owner, id, value)
  local node = write(owner, id)
  if node and node.tag == "Button" then
    errors.risky('UI.setValue does not relabel a Button; set its "text" attribute')
  elseif node then
    node.value, node.attributes.text = as_text("value", value), nil
  end
  return node ~= nil
end

local ENTITIES = { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;", ["\n"] = "&#10;" }

local function escape(value)
  return (string.gsub(tostring(value), '[&<>"\n]', ENTITIES))
end

local function to_xml(nodes)
  return table.concat(world.map(nodes.tag and { nodes } or nodes, function(node)
    local tag, attributes = errors.expect(node.tag, "string", "an element's tag"), {}
    for name, value in next, node.attributes or {} do
      attributes[#attributes + 1] = " " .. name .. '="' .. escape(value) .. '"'
    end
    table.sort(attributes)
    local inside = escape(node.value or "") .. to_xml(node.children or {})
    return "<" .. tag .. table.concat(attributes) .. ">" .. inside .. "</" .. tag .. ">"
  end))
end

local function to_table(nodes)
  return world.map(nodes, function(node)
    local attributes = world.copy(node.attributes)
    return {
      tag = node.written,
      attributes = attributes,
      value = node.value,
      children = to_table(node.children),
    }
  end)
end

function methods.getXmlTable(owner)
  return to_table(ui.of(owner).nodes)
end

function methods.getXml(owner)
  return to_xml(methods.getXmlTable(owner))
end

local function holder(owner)
  return owner == world.global and world.save or owner.data
end

function methods.getCustomAssets(owner)
  return world.map(holder(owner).CustomUIAssets or {}, function(asset)
    return { name = asset.Name, url = asset.URL }
  end)
end

function methods.setCustomAssets(owner, assets)
  holder(owner).CustomUIAssets = world.map(assets, function(asset)
    return { Type = 0, Name = asset.name, URL = asset.url }
  end)
  return true
end

function methods.setXml(owner, xml, assets)
  ui.of(owner)
  ui.load(owner, errors.expect(xml, "string", "the XML"))
  return not assets or methods.setCustomAssets(owner, assets)
end

function methods.setXmlTable(owner, nodes, assets)
  return methods.setXml(owner, to_xml(errors.expect(nodes, "table", "the elements")), assets)
end

function objects.class.get.UI(owner)
  owner.ui_ref = owner.ui_ref or refs.new(class, owner)
  return owner.ui_ref
end
