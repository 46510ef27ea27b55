-- Runs the engine's own reader of pasted deck lists at build time, with no game in play.
-- It is given a function that reads a module's source.
local source_of = ...

local function ignore() end

---@param program table The parts of one that the reader needs.
---@return table reading engine/decks/reading.lua
return function(program)
  local loaded = {
    ["engine.rules.program"] = program,
    ["engine.words.messages"] = { new = tostring },
    ["support.work"] = { spend = ignore },
  }
  local function find(name)
    local globals = setmetatable({ require = find }, { __index = _G })
    loaded[name] = loaded[name] or assert(load(source_of(name), name, "t", globals))()
    return loaded[name]
  end
  return find("engine.decks.reading")
end
