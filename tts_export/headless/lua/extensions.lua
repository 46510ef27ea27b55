-- What MoonSharp's library has beyond Lua's, or allows where Lua's does not. A strict table has none of it,
-- as a script that uses it runs on nothing else.
local errors = require("errors")
local world = require("world")

local extensions = {}

local function both_texts(text, part)
  return errors.expect(text, "string", "the text"), errors.expect(part, "string", "what is looked for")
end

local strings = {}

function strings.startsWith(...)
  local text, part = both_texts(...)
  return string.sub(text, 1, #part) == part
end

function strings.endsWith(...)
  local text, part = both_texts(...)
  return string.sub(text, #text - #part + 1) == part
end

function strings.contains(...)
  local text, part = both_texts(...)
  return string.find(text, part, 1, true) ~= nil
end

function strings.sub(text, from, to)
  return errors.native(string.sub, text, from or 1, to)
end

--- The codes of some characters, counted from 1.
function strings.unicode(text, from, to)
  local characters = world.words(errors.expect(text, "string", "the text"), "[^\128-\191][\128-\191]*")
  local codes = world.map(characters, function(character)
    local code = string.byte(character) % (#character == 1 and 128 or 2 ^ (7 - #character))
    for i = 2, #character do
      code = code * 64 + string.byte(character, i) % 64
    end
    return code
  end)
  return table.unpack(codes, from or 1, math.min(#codes, to or from or 1))
end

--- Add to the one string library that all scripts share.
function extensions.extend_strings(library)
  for name, action in next, strings do
    library[name] = action
  end
end

local function insert(list, position, value)
  if value == nil then
    position, value = #errors.expect(list, "table", "the list") + 1, position
  end
  errors.native(table.insert, list, position, value)
  return list
end

--- Add to the globals of one script.
function extensions.extend(env)
  local remove, sort, random = env.table.remove, env.table.sort, env.math.random
  env.pack, env.table.insert = table.pack, insert

  function env.collectgarbage() end

  function env.table.remove(list, position)
    return (remove(list, (position ~= 0 or #list > 0) and position or nil))
  end

  function env.table.sort(list, before)
    sort(list, before)
    return list
  end

  function env.math.random(first, second)
    if first == nil and second == nil then
      return random()
    end
    first = errors.native(math.floor, first)
    second = errors.native(math.floor, second or 1)
    return random(math.min(first, second), math.max(first, second))
  end
end

return extensions
