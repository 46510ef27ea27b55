-- TTS's Vector class.
local Vector = { __isVector = true }
local meta = {}

local AXES = { "x", "y", "z" }

local function new(x, y, z)
  return setmetatable({ x = x, y = y, z = z }, meta)
end

function Vector.new(x, y, z)
  if type(x) == "table" then
    return new(x.x or x[1] or 0, x.y or x[2] or 0, x.z or x[3] or 0)
  end
  return new(x or 0, y or 0, z or 0)
end

function Vector.min(a, b)
  return new(math.min(a.x, b.x), math.min(a.y, b.y), math.min(a.z, b.z))
end

function Vector.max(a, b)
  return new(math.max(a.x, b.x), math.max(a.y, b.y), math.max(a.z, b.z))
end

function Vector.between(a, b)
  return Vector.new(b):sub(a)
end

function Vector:setAt(axis, value)
  self[axis] = value
  return self
end

function Vector:set(x, y, z)
  self.x, self.y, self.z = x or self.x, y or self.y, z or self.z
  return self
end

function Vector:get()
  return self.x, self.y, self.z
end

Vector.copy = Vector.new

function Vector:add(other)
  other = Vector.new(other)
  return self:set(self.x + other.x, self.y + other.y, self.z + other.z)
end

function Vector:sub(other)
  return self:add(Vector.new(other):inverse())
end

function Vector:scale(by, y, z)
  by = type(by) == "number" and new(by, y or by, z or by) or Vector.new(by)
  return self:set(self.x * by.x, self.y * by.y, self.z * by.z)
end

function Vector:inverse()
  return self:scale(-1)
end

function Vector:dot(other)
  return self.x * other.x + self.y * other.y + self.z * other.z
end

function Vector:cross(b)
  return new(self.y * b.z - self.z * b.y, self.z * b.x - self.x * b.z, self.x * b.y - self.y * b.x)
end

function Vector:sqrMagnitude()
  return Vector.dot(self, self)
end

function Vector:magnitude()
  return math.sqrt(Vector.dot(self, self))
end

function Vector:distance(other)
  return Vector.between(self, other):magnitude()
end

function Vector:sqrDistance(other)
  return Vector.between(self, other):sqrMagnitude()
end

function Vector:normalize()
  local length = self:magnitude()
  return length > 0 and self:scale(1 / length) or self
end

function Vector:normalized()
  return Vector.new(self):normalize()
end

function Vector:clamp(most)
  return self:magnitude() > most and self:normalize():scale(most) or self
end

function Vector:project(onto)
  local unit = Vector.normalized(onto)
  return self:set(unit:scale(self:dot(unit)):get())
end

function Vector:projectOnPlane(normal)
  return self:sub(self:copy():project(normal))
end

function Vector:reflect(normal)
  return self:sub(self:copy():project(normal):scale(2))
end

function Vector:moveTowards(target, most)
  return self:add(Vector.between(self, target):clamp(most))
end

function Vector:lerp(other, share)
  return Vector.between(self, other):scale(share):add(self)
end

function Vector:angle(other)
  return math.deg(math.acos(math.max(-1, math.min(1, Vector.normalized(self):dot(Vector.normalized(other))))))
end

local function rotate(v, axis, degrees)
  local sin, cos = math.sin(math.rad(degrees)), math.cos(math.rad(degrees))
  return v:set((v * cos + axis:cross(v) * sin + axis * (axis:dot(v) * (1 - cos))):get())
end

function Vector:rotateOver(axis, degrees)
  return rotate(self, new(0, 0, 0):setAt(axis, 1), degrees)
end

function Vector:rotateTowards(target, most)
  return rotate(self, self:cross(target):normalize(), math.min(most, self:angle(target)))
end

Vector.rotateTowardsUnit = Vector.rotateTowards

function Vector:heading(axis)
  local x, y, z = math.atan2(self.y, self.z), math.atan2(self.x, self.z), math.atan2(self.x, self.y)
  if axis then
    return math.deg(new(x, y, z)[axis])
  end
  return math.deg(x), math.deg(y), math.deg(z)
end

function Vector:orthoNormalize(planar)
  local base = self:normalized()
  local normal =
    base:cross(Vector.new(planar or math.abs(base.y) < 0.9 and { 0, 1, 0 } or { 1, 0, 0 })):normalize()
  return base, normal, base:cross(normal)
end

function Vector:equals(other, margin)
  return Vector.sqrDistance(self, other) <= (margin or 0.001)
end

function Vector:string(prefix)
  return (prefix and prefix .. ": " or "") .. string.format("{ %g, %g, %g }", self.x, self.y, self.z)
end

function meta.__index(v, key)
  return AXES[key] and rawget(v, AXES[key]) or Vector[key]
end

function meta.__newindex(v, key, value)
  rawset(v, AXES[key] or key, value)
end

function meta.__add(a, b)
  return Vector.new(a):add(b)
end

function meta.__sub(a, b)
  return Vector.new(a):sub(b)
end

function meta.__mul(a, b)
  return type(a) == "number" and Vector.new(b):scale(a) or Vector.new(a):scale(b)
end

meta.__eq = Vector.equals

function meta.__tostring(v)
  return v:string("Vector")
end

return setmetatable(Vector, {
  __call = function(_, ...)
    return Vector.new(...)
  end,
})
