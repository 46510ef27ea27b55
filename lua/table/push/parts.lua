-- Keeps the parts of a push until its last message joins them: see tts_export/update/push/parts.py.
local parts = {}

---@type table<integer, any[]>
local kept = {}

---@param list {[1]: integer, [2]: any}[] Each piece, after the name that it is kept under.
---@return string[]
function parts.keep(list)
  for _, part in ipairs(list) do
    local pieces = kept[part[1]] or {}
    pieces[#pieces + 1] = part[2]
    kept[part[1]] = pieces
  end
  return { "kept" }
end

local function take(name)
  local pieces = kept[name]
  kept[name] = nil
  return pieces
end

---@param name integer
---@return string
function parts.text(name)
  return table.concat(take(name))
end

local function record(name)
  local joined = {}
  for _, piece in ipairs(take(name)) do
    for key, value in pairs(piece) do
      joined[key] = value
    end
  end
  return joined
end

---Defines one of a script's modules.
---@param name integer
---@param modules table
---@param require function
function parts.run(name, modules, require)
  take(name)[1](modules, require, record)
end

return parts
