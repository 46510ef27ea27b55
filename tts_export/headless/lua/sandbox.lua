-- Lua's own library as a script in TTS gets it. Where MoonSharp raises, so does this. Where it gives
-- another answer than Lua 5.2, a strict table raises, since the script could not be trusted on both.
local errors = require("errors")
local meter = require("meter")
local refs = require("refs")
local strings = require("strings")
local world = require("world")

local differs, native, find, gsub = errors.differs, errors.native, string.find, string.gsub

--- The results of a protected call, unless its error is one that cannot be caught.
local function caught(ok, ...)
  if not ok and not errors.escaping and type(...) == "string" and find(..., "stack overflow", 1, true) then
    errors.escaping = { message = errors.blame_script((...)) }
  end
  if errors.escaping then
    error(errors.escaping.message, 0)
  end
  return ok, ...
end

local base = {}
for _, name in ipairs(world.words("assert getmetatable ipairs next rawequal rawget rawlen rawset select")) do
  base[name] = _G[name]
end
base.setmetatable, base.type, base.unpack, base._VERSION =
  setmetatable, type, table.unpack, "MoonSharp 2.0.0.0"

--- MoonSharp adds a position only as an error leaves a function that is written in Lua.
local function caught_from_library(ok, ...)
  if ok then
    return ok, ...
  end
  return ok, errors.without_current_position((...))
end

function base.pcall(action, ...)
  if type(action) == "function" and errors.is_simulator(debug.getinfo(action, "S").source) then
    return caught_from_library(caught(xpcall(action, errors.as_caught, ...)))
  end
  return caught(xpcall(action, errors.as_caught, ...))
end

function base.xpcall(action, handler, ...)
  return caught(xpcall(action, function(message)
    return errors.escaping and message or handler(errors.as_caught(message))
  end, ...))
end

--- MoonSharp ignores the level, even 0.
function base.error(message)
  if type(message) ~= "string" and type(message) ~= "number" then
    errors.fail("bad argument #1 to 'error' (string expected, got " .. type(message) .. ")")
  end
  errors.fail(tostring(message))
end

function base.tostring(...)
  local value = ...
  if select("#", ...) == 0 then
    errors.fail("bad argument #1 to 'tostring' (value expected)")
  elseif type(value) ~= "number" then
    return tostring(value)
  elseif value - value ~= 0 then
    return value ~= value and "NaN" or value > 0 and "Infinity" or "-Infinity"
  end
  return value == 0 and "0" or string.upper(string.format("%.15g", value))
end

-- Lua reads the first, and .NET the rest: 1,000 and 5- and (5) and the names of what is no number.
local DISPUTED_NUMBERS = {
  "^%s*[-+]?0[xX]%x",
  "^%s*[-+]?%d[%d.]*[,-][%d,.]*%s*$",
  "^%s*%.?%d[%d,.eE]*%s*[-+]%s*$",
  "^%s*%(%.?%d[%d,.eE]*%s*%)%s*$",
  "^%s*%-?Infinity%s*$",
  "^%s*NaN%s*$",
}

local function is_disputed_number(text)
  for _, pattern in ipairs(DISPUTED_NUMBERS) do
    if find(text, pattern) then
      return true
    end
  end
  return math.abs(tonumber(text) or 0) == math.huge
end

function base.tonumber(value, radix)
  if radix then
    return native(tonumber, value, radix) or errors.escape("tonumber cannot read this in base " .. radix)
  elseif type(value) == "string" and not find(value, "^%-?%d+$") and is_disputed_number(value) then
    differs('tonumber("' .. value .. '")', "match the text against ^%-?%d+$ first")
  end
  return tonumber(value)
end

local RANKS = { number = 1, string = 2, boolean = 3, userdata = 4 }

local function key_order(a, b)
  local rank_a, rank_b = RANKS[type(a)] or 5, RANKS[type(b)] or 5
  if rank_a ~= rank_b then
    return rank_a < rank_b
  elseif rank_a == 4 then
    return (refs.target(a, "Object") or { id = 0 }).id < (refs.target(b, "Object") or { id = 0 }).id
  end
  return rank_a <= 2 and a < b or rank_a == 3 and b and not a
end

local function sorted_keys(source)
  local keys, count, kind, alike = {}, 0, nil, true
  for key in next, source do
    count = count + 1
    keys[count], kind = key, kind or type(key)
    alike = alike and type(key) == kind
  end
  table.sort(keys, not (alike and (kind == "string" or kind == "number")) and key_order or nil)
  return keys
end

--- Stock Lua's order changes from run to run, which would make a seed worthless; so keys come sorted.
function base.pairs(source)
  if type(source) ~= "table" then
    errors.fail("bad argument #1 to 'pairs' (table expected, got " .. type(source) .. ")")
  elseif getmetatable(source) and rawget(debug.getmetatable(source), "__pairs") then
    return pairs(source)
  end
  local keys, at = meter.exempt(sorted_keys, source), 0
  local cleared = false
  return function()
    cleared = cleared or at > 0 and rawget(source, keys[at]) == nil
    for i = at + 1, #keys do
      local value = rawget(source, keys[i])
      if value ~= nil then
        at = i
        return keys[i], value
      end
    end
    local known = cleared and world.set(keys)
    for key in next, known and source or {} do
      if not known[key] and key ~= false then
        errors.fail("invalid key to 'next': a key was cleared and another added inside pairs")
      end
    end
    return nil
  end,
    source,
    nil
end

local tables = world.copy(table)

function tables.insert(list, ...)
  if select("#", ...) == 2 and select(2, ...) == nil then
    differs("inserting nil into a list", "test the value first")
  end
  return native(table.insert, list, ...)
end

function tables.remove(list, position)
  if position and type(list) == "table" and (position < 1 or position > #list) then
    errors.fail("bad argument #2 to 'remove' (position out of bounds)")
  end
  return native(table.remove, list, position)
end

--- Whether .NET also puts `first` before `second`. Its order is by alphabet, and skips some punctuation.
local function keeps_order(first, second)
  local low, high, at = string.lower(first), string.lower(second), 1
  if low >= high then
    return first == second
  end
  while string.byte(low, at) == string.byte(high, at) do
    at = at + 1
  end
  return at > #low or find(string.sub(low, at, at) .. string.sub(high, at, at), "^[%w ]%w$") ~= nil
end

function tables.sort(list, before)
  errors.expect(list, "table", "the list to sort")
  if not before then
    native(table.sort, list)
    for i = 2, type(list[1]) == "string" and #list or 0 do
      if not meter.exempt(keeps_order, list[i - 1], list[i]) then
        differs('the order of "' .. list[i - 1] .. '" and "' .. list[i] .. '"', "sort by numbers")
      end
    end
    return
  end
  table.sort(list, before)
  -- The checks are ours, so their instructions are not the mod's.
  local used = meter.used
  for i = 2, #list do
    local a, b = list[i - 1], list[i]
    if before(b, a) then
      errors.fail("invalid order function for sorting; compare with <, not <=")
    elseif world.strict and a ~= b and not before(a, b) then
      differs("the order of ties in table.sort", "break ties by a unique number")
    end
  end
  meter.used = used
end

local maths = world.copy(math)
maths.huge = 1.7976931348623157e308 -- The largest number, and not infinity.

function maths.random(low, high)
  if not low then
    return (world.draw(world.streams.random, 2147483646) - 1) / 2147483646
  elseif not high then
    low, high = 1, low
  end
  if high < low then
    differs("math.random of an empty range", "test the range first")
    return low
  end
  return math.floor(low) - 1 + world.draw(world.streams.random, math.floor(high) - math.floor(low) + 1)
end

function maths.randomseed(seed)
  world.streams.random.s = math.floor(errors.expect(tonumber(seed) or seed, "number", "the seed"))
      % 2147483646
    + 1
end

function maths.fmod(a, b)
  return a - b * math.floor(a / b + 0.5)
end

function maths.modf(value)
  return math.floor(value), value - math.floor(value)
end

local coroutines = world.copy(coroutine)

function coroutines.create(body)
  local thread = native(coroutine.create, body)
  meter.attach(thread)
  return thread
end

--- Leaves a failure as it was raised, for those who raise it again.
local function resume(thread, ...)
  return caught(coroutine.resume(errors.expect(thread, "thread", "what is resumed"), ...))
end

local function resumed(ok, ...)
  if ok then
    return ok, ...
  end
  return ok, errors.as_caught((...))
end

function coroutines.resume(thread, ...)
  return resumed(resume(thread, ...))
end

local function rethrow(ok, ...)
  if not ok then
    error(..., 0)
  end
  return ...
end

function coroutines.wrap(body)
  local thread = coroutines.create(body)
  return function(...)
    return rethrow(resume(thread, ...))
  end
end

-- The table's clock starts at a fixed date, so that a seed always gives the same game.
local EPOCH = 1700000000
local system = { difftime = os.difftime }

function system.clock()
  return world.frame / world.fps
end

function system.time(date)
  return date and os.time(date) or EPOCH + system.clock()
end

function system.date(format, time)
  return os.date("!" .. gsub(format or "%c", "^!", ""), math.floor(time or system.time()))
end

local sandbox = { coroutine = { create = coroutines.create, resume = resume } }

--- Strings have one metatable for all scripts, so they share this library until the next load.
function sandbox.reset()
  errors.choose_position_format()
  getmetatable("").__index = world.copy(strings)
  if not world.strict then
    require("extensions").extend_strings(getmetatable("").__index)
  end
end

function sandbox.globals()
  local env = world.copy(base)
  env._G, env.string = env, getmetatable("").__index
  env.table, env.math, env.coroutine = world.copy(tables), world.copy(maths), world.copy(coroutines)
  env.os, env.bit32 = world.copy(system), world.copy(bit32)
  return env
end

return sandbox
