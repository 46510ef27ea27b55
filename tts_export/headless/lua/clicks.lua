-- What a player does to the interface: XML UI, buttons, menus, dialogs, keys and chat.
local Vector = require("api.vector")
local args = require("api.args")
local errors = require("errors")
local people = require("people")
local scripts = require("scripts")
local ui = require("ui")
local views = require("views")
local world = require("world")

local clicks = {}

local refuse = errors.refuse

--- An element that has no id can be named by its text.
local function labelled(nodes, person, text)
  for _, node in ipairs(nodes) do
    local matches = not node.attributes.id and views.clickable(node) and ui.text(node) == text
    local found = ui.shows(node, person) and (matches and node or labelled(node.children, person, text))
    if found then
      return found
    end
  end
  return nil
end

local function element(person, owner, id)
  local node = ui.of(owner).by_id[id] or labelled(ui.of(owner).nodes, person, id)
  if owner.next_ui then
    refuse("the UI is still loading")
  elseif not node then
    refuse('the UI has no element with the id "' .. id .. '"')
  elseif not ui.visible(node, person) then
    refuse(person.colour .. ' cannot see "' .. id .. '"')
  elseif not ui.flag(node, "interactable", true) then
    refuse('"' .. id .. '" is not interactable')
  end
  return node
end

function clicks.click(person, owner_id, id, button)
  local owner = views.object(owner_id)
  local node = element(person, owner, id)
  if not views.clickable(node) then
    refuse('"' .. id .. '" has no onClick')
  elseif node.tag == "Toggle" or node.tag == "ToggleButton" then
    -- A toggle's state is each client's own until the script writes it.
    node.toggled = node.toggled or {}
    local on = node.toggled[person]
    on = not (on == nil and ui.flag(node, "isOn", false) or on)
    node.toggled[person] = on
    ui.fire(owner, node, "onValueChanged", person, on and "True" or "False")
  end
  ui.fire(owner, node, "onClick", person, button)
end

local REFUSED_CHARACTERS = { Integer = "[^%d-]", Decimal = "[^%d.-]", Alphanumeric = "%W" }

function clicks.type(person, owner_id, id, text)
  local owner = views.object(owner_id)
  local node = element(person, owner, id)
  if node.tag ~= "InputField" or ui.flag(node, "readOnly", false) then
    refuse('"' .. id .. '" is not an input field that can be typed in')
  end
  local unwanted, limit =
    REFUSED_CHARACTERS[ui.get(node, "characterValidation")], ui.get(node, "characterLimit")
  text = unwanted and string.gsub(text, unwanted, "") or text
  local characters = world.words(text, "[^\128-\191][\128-\191]*")
  limit = tonumber(limit or 0) or 0
  text = table.concat(characters, "", 1, limit > 0 and math.min(limit, #characters) or #characters)
  ui.fire(owner, node, "onValueChanged", person, text)
  ui.fire(owner, node, "onEndEdit", person, text)
end

function clicks.choose(person, owner_id, id, value)
  local owner = views.object(owner_id)
  local node = element(person, owner, id)
  local number = node.tag == "Slider" and tonumber(value)
  local offered = number
      and number >= tonumber(ui.get(node, "minValue") or 0)
      and number <= tonumber(ui.get(node, "maxValue") or 1)
    or node.tag == "Dropdown" and world.index_of(world.map(node.children, ui.text), value)
  if not offered then
    refuse('"' .. id .. '" does not offer "' .. value .. '"')
  end
  ui.fire(owner, node, "onValueChanged", person, value)
end

--- A button, an input or a menu item, by its label or its index from 0.
local function control(person, o, list, which, noun)
  if person.colour == "Grey" or views.invisible(o, person.colour) then
    refuse(person.colour .. " cannot use that " .. noun)
  end
  for i, item in ipairs(list) do
    if item.label == which or i - 1 == which then
      return item
    end
  end
  return refuse("there is no " .. noun .. ' "' .. which .. '"')
end

function clicks.press(person, id, which, alt)
  local o = views.object(id)
  local button = control(person, o, o.buttons, which, "button")
  if button.width == 0 or button.height == 0 then
    refuse('the button "' .. which .. '" is only a label')
  elseif not views.faces_up(o, button) then
    refuse('the button "' .. which .. '" is on the underside')
  end
  person.pointer, person.hovered = o.pos, o
  scripts.call_named(args.owner(button.function_owner), button.click_function, o.ref, person.colour, alt)
end

function clicks.fill(person, id, which, text)
  local o = views.object(id)
  local input = control(person, o, o.inputs, which, "input")
  for _, editing in ipairs({ true, false }) do
    local owner = args.owner(input.function_owner)
    local shown = scripts.call_named(owner, input.input_function, o.ref, person.colour, text, editing)
    input.value = type(shown) == "string" and shown or text
  end
end

function clicks.menu(person, id, label)
  local o = id and views.object(id)
  if o and o.interactable == false then
    refuse(person.colour .. " cannot touch that " .. o.type)
  end
  local item = control(person, o or world, (o or world).menu, label, "menu item")
  scripts.run(item.action, person.colour, Vector.new(o and o.pos), o and o.ref)
end

function clicks.answer(person, ok, text)
  local dialog = person.dialogs[1] or refuse(person.colour .. " has no dialog open")
  text = text or dialog.default
  local index = ok
    and dialog.options
    and (
      world.index_of(dialog.options, text) or refuse('the dialog does not offer "' .. tostring(text) .. '"')
    )
  table.remove(person.dialogs, 1)
  if not ok or dialog.kind == "info" then
    return
  elseif dialog.kind == "confirm" then
    scripts.run(dialog.callback, person.colour)
  elseif index then
    scripts.run(dialog.callback, text, index, person.colour)
  else
    scripts.run(dialog.callback, text, person.colour)
  end
end

function clicks.hotkey(person, label, id)
  local key = world.hotkeys[label] or refuse('there is no hotkey "' .. label .. '"')
  local o = id and views.object(id)
  for _, up in ipairs({ false, key.up and true or nil }) do
    scripts.run(key.action, person.colour, o and o.ref, Vector.new(o and o.pos), up)
  end
end

function clicks.numpad(person, index)
  scripts.emit("onScriptingButtonDown", index, person.colour)
  scripts.emit("onScriptingButtonUp", index, person.colour)
end

function clicks.say(person, text)
  return scripts.allowed(false, "onChat", text, person.ref) and people.say("chat", text)
end

return clicks
