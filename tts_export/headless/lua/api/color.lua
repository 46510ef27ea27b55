-- TTS's Color class.
local errors = require("errors")
local world = require("world")

local Color = { list = world.words("White Brown Red Orange Yellow Green Teal Blue Purple Pink Grey Black") }
Color.__isColor = true
local meta = {}

local CHANNELS = { "r", "g", "b", "a" }
local NAMED = {
  white = { 1, 1, 1 },
  brown = { 0.443, 0.231, 0.09 },
  red = { 0.856, 0.1, 0.094 },
  orange = { 0.956, 0.392, 0.113 },
  yellow = { 0.905, 0.898, 0.172 },
  green = { 0.192, 0.701, 0.168 },
  teal = { 0.129, 0.694, 0.607 },
  blue = { 0.118, 0.53, 1 },
  purple = { 0.627, 0.125, 0.941 },
  pink = { 0.96, 0.439, 0.807 },
  grey = { 0.5, 0.5, 0.5 },
  black = { 0.25, 0.25, 0.25 },
}

function Color.new(r, g, b, a)
  if type(r) == "table" then
    return Color.new(r.r or r[1], r.g or r[2], r.b or r[3], r.a or r[4])
  end
  return setmetatable({ r = r or 0, g = g or 0, b = b or 0, a = a or 1 }, meta)
end

function Color.fromString(name)
  return Color.new(NAMED[string.lower(name)] or errors.fail(name .. " is not a valid color string"))
end

function Color.fromHex(hex)
  return Color.new(world.map(world.words(hex, "%x%x"), function(digits)
    return tonumber(digits, 16) / 255
  end))
end

function Color.Add(name, colour)
  NAMED[string.lower(name)], Color.list[#Color.list + 1] = Color.new(colour), name
end

function Color:setAt(channel, value)
  self[channel] = value
  return self
end

function Color:set(r, g, b, a)
  self.r, self.g, self.b, self.a = r or self.r, g or self.g, b or self.b, a or self.a
  return self
end

function Color:get()
  return self.r, self.g, self.b, self.a
end

Color.copy = Color.new

function Color:toHex(with_alpha)
  return table.concat(world.map({ self.r, self.g, self.b, with_alpha and self.a or nil }, function(value)
    return string.format("%02x", math.floor(value * 255 + 0.5))
  end))
end

function Color:equals(other, margin)
  local distance = 0
  for _, channel in ipairs(CHANNELS) do
    distance = distance + math.abs(self[channel] - other[channel])
  end
  return distance <= (margin or 0.01)
end

function Color:toString(tolerance)
  for _, name in ipairs(Color.list) do
    if self:equals(Color.fromString(name), tolerance) then
      return name
    end
  end
  return nil
end

function Color:lerp(other, share)
  return Color.new(world.map(CHANNELS, function(channel)
    return self[channel] + (other[channel] - self[channel]) * share
  end))
end

function Color:dump(prefix)
  local name = self:toString()
  local channels = string.format("{ r = %g, g = %g, b = %g, a = %g }", self:get())
  return (prefix and prefix .. ": " or "") .. (name and name .. " " or "") .. channels
end

function meta.__index(colour, key)
  return CHANNELS[key] and rawget(colour, CHANNELS[key]) or rawget(Color, key)
end

function meta.__newindex(colour, key, value)
  rawset(colour, CHANNELS[key] or key, value)
end

meta.__eq = Color.equals

function meta.__tostring(colour)
  return colour:dump("Color")
end

return setmetatable(Color, {
  __call = function(_, ...)
    return Color.new(...)
  end,
  __index = function(_, name)
    return type(name) == "string" and NAMED[string.lower(name)] and Color.fromString(name) or nil
  end,
})
