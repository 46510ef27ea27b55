-- An object as a body: its physical settings, forces, collisions and joints.
local Vector = require("api.vector")
local args = require("api.args")
local errors = require("errors")
local faces = require("faces")
local fields = require("api.fields")
local motion = require("motion")
local objects = require("objects")
local world = require("world")

local class, vector = objects.class, fields.kinds.vector
local methods = class.methods

fields.property(class, "mass", "Rigidbody.Mass", 1)
fields.property(class, "drag", "Rigidbody.Drag", 0.1)
fields.property(class, "angular_drag", "Rigidbody.AngularDrag", 0.1)
fields.property(class, "static_friction", "PhysicsMaterial.StaticFriction", 0.4)
fields.property(class, "dynamic_friction", "PhysicsMaterial.DynamicFriction", 0.4)
fields.property(class, "bounciness", "PhysicsMaterial.Bounciness", 0)
fields.unsaved(class, "held_flip_index", 0)
fields.unsaved(class, "held_spin_index", 0)
fields.unsaved(class, "held_reduce_force", false)
fields.unsaved(class, "held_position_offset", {}, vector)
fields.unsaved(class, "held_rotation_offset", {}, vector)
fields.unsaved(class, "use_rotation_value_flip", false)

function class.get.pick_up_position(o)
  return Vector.new(o.picked_up and o.picked_up.pos)
end

function class.get.pick_up_rotation(o)
  return Vector.new(o.picked_up and o.picked_up.rot)
end

function methods.setVelocity(o, velocity)
  motion.throw(o, args.vector(velocity, "the velocity"))
  return true
end

--- Types 1 and 2 act for one step of physics, and types 1 and 3 are divided by the mass.
function methods.addForce(o, force, force_type)
  force_type = force_type or 3
  local share = (force_type <= 2 and 1 / 90 or 1) / (force_type % 2 == 1 and class.get.mass(o) or 1)
  return methods.setVelocity(
    o,
    Vector.new(args.vector(force, "the force")):scale(share) + methods.getVelocity(o)
  )
end

--- Nothing tips here, so only a die or a coin can be spun: it comes down on any face.
local function spin(o, amount, member)
  if Vector.new(args.vector(amount, "the spin")):magnitude() == 0 or o.data.Locked then
    return true
  elseif o.contents or not faces.list(o)[1] then
    errors.not_modelled("Object." .. member .. " on a " .. o.type)
  end
  return faces.randomize(o)
end

function methods.addTorque(o, torque)
  return spin(o, torque, "addTorque")
end

function methods.setAngularVelocity(o, velocity)
  return spin(o, velocity, "setAngularVelocity")
end

function methods.getAngularVelocity(o)
  if o.tumble then
    return Vector(10, 0, 0) -- How fast is unknown; a script can only wait for it to stop.
  end
  return Vector()
end

function methods.registerCollisions(o, stay)
  o.collisions = { stay = stay }
  return true
end

function methods.unregisterCollisions(o)
  local was_registered = o.collisions ~= nil
  o.collisions = nil
  return was_registered
end

local JOINTS = { "Fixed", "Hinge", "Spring" }

function methods.getJoints(o)
  return world.map(JOINTS, function(kind)
    local joint = o.data["Joint" .. kind]
    return joint
      and {
        type = kind,
        joint_object_guid = joint.ConnectedBodyGUID,
        collision = joint.EnableCollision == true,
        break_force = tonumber(joint.BreakForce) or math.huge,
        break_torgue = tonumber(joint.BreakTorgue) or math.huge,
        axis = Vector.new(joint.Axis),
        anchor = Vector.new(joint.Anchor),
        connector_anchor = Vector.new(joint.ConnectedAnchor),
      }
  end)
end

--- With no argument it removes the object's joints.
function methods.jointTo(o, other)
  if other ~= nil then
    errors.not_modelled("Object.jointTo")
  end
  for _, kind in ipairs(JOINTS) do
    o.data["Joint" .. kind] = nil
  end
  return true
end
