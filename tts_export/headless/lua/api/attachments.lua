-- Attachments: objects that have become part of another. They are placed in that one's own space.
local args = require("api.args")
local containers = require("containers")
local errors = require("errors")
local objects = require("objects")
local scripts = require("scripts")
local shapes = require("shapes")
local world = require("world")

local methods = objects.class.methods

local function children(o)
  return world.copy(o.data.ChildObjects or {})
end

function methods.getAttachments(o)
  return containers.describe(children(o))
end

--- Turns are added axis by axis, which is exact while the parent is upright.
function methods.addAttachment(o, other)
  other = args.object(other, "the attachment")
  scripts.store(other)
  local list, data, rot, scale = children(o), objects.data(other), {}, {}
  for axis in next, o.rot do
    rot[axis], scale[axis] = (other.rot[axis] - o.rot[axis]) % 360, other.scale[axis] / o.scale[axis]
  end
  data.Transform = objects.transform(shapes.to_local(o, other.pos), rot, scale)
  list[#list + 1], o.data.ChildObjects = data, list
  objects.destroy(other)
  return true
end

local function detach(o, index)
  local list = children(o)
  if not list[errors.expect(index, "number", "the index") + 1] then
    errors.fail("this object has no attachment with the index " .. index)
  end
  local data = table.remove(list, index + 1)
  o.data.ChildObjects = list[1] and list
  return data
end

function methods.removeAttachment(o, index)
  local data = detach(o, index)
  local pos, rot, scale = objects.pose(data)
  for axis in next, o.rot do
    rot[axis], scale[axis] = rot[axis] + o.rot[axis], scale[axis] * o.scale[axis]
  end
  return objects.spawn(data, { pos = shapes.to_world(o, pos), rot = rot, scale = scale }).ref
end

function methods.removeAttachments(o)
  return world.map(children(o), function()
    return methods.removeAttachment(o, 0)
  end)
end

function methods.destroyAttachment(o, index)
  return detach(o, index) ~= nil
end

function methods.destroyAttachments(o)
  o.data.ChildObjects = nil
  return true
end
