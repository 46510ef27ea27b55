-- Stacks of like chips, checkers, tokens and tiles: one object, with a `Number`.
local errors = require("errors")
local objects = require("objects")
local scripts = require("scripts")
local shapes = require("shapes")
local world = require("world")

local stacks = {}

function stacks.is_stack(o)
  return string.find(o.data.Name, "Stack$") ~= nil
end

--- The data of one of a stack's pieces, or of a lone piece.
local function piece(o)
  local data = objects.data(o)
  if data.Name == "ChipStack" then
    data.Name, data.MeshIndex = "Chip_" .. (data.MeshIndex or 10), nil
  elseif data.Name == "CheckerStack" then
    errors.not_modelled("A stack of checkers")
  end
  data.Name, data.Number = string.gsub(data.Name, "_Stack$", ""), nil
  return data
end

--- What pieces must share in order to stack; nil for a piece that never does.
local function likeness(data)
  local image, mesh = data.CustomImage or {}, data.CustomMesh or {}
  local stackable = (image.CustomTile or image.CustomToken or {}).Stackable
  if stackable or mesh.TypeIndex == 5 or string.find(data.Name, "^Chip_") then
    return table.concat({ data.Name, image.ImageURL or "", mesh.MeshURL or "", mesh.DiffuseURL or "" }, " ")
  end
  return nil
end

--- Take a piece off. The last but one ends the stack, as it does a deck.
function stacks.take(o, at, done)
  if not objects.present(o) then
    errors.escape("this stack is gone: it ends with its last but one piece; use remainder")
  end
  local data = piece(o)
  data.GUID, o.data.Number = objects.new_guid(), (o.data.Number or 2) - 1
  at.pos, at.rot = at.pos or { x = o.pos.x, y = shapes.top(o) + 0.2, z = o.pos.z }, at.rot or o.rot
  local taken = objects.spawn(data, at, done)
  if o.data.Number < 2 then
    data = world.copy(data)
    data.GUID = objects.new_guid()
    o.remainder = objects.spawn(data, {})
    objects.destroy(o)
  end
  scripts.emit("onObjectLeaveContainer", o.ref, taken.ref)
  return taken
end

--- Whether two pieces or stacks can become one stack.
function stacks.match(o, other)
  local own = likeness(piece(o))
  return own ~= nil and own == likeness(piece(other))
end

--- Add `other` to a stack, or make one of two pieces, and return the stack.
function stacks.put(o, other)
  local stack, members = o, { other }
  if not stacks.is_stack(o) then
    local data = objects.data(o)
    local chip = tonumber(string.match(data.Name, "^Chip_(%d+)$") or "")
    data.Name, data.MeshIndex = chip and "ChipStack" or data.Name .. "_Stack", chip
    data.GUID, data.Number = objects.new_guid(), 0
    stack, members = objects.spawn(data, {}), { o, other }
  end
  for _, member in ipairs(members) do
    stack.data.Number = stack.data.Number + (stacks.is_stack(member) and member.data.Number or 1)
    scripts.emit("onObjectEnterContainer", stack.ref, member.ref)
    objects.destroy(member)
  end
  return stack
end

return stacks
