-- What a game's own rules/*.lua are given. This is public: docs/reference/lua-api.md describes it.
local faults = require("engine.state.faults")
local lists = require("engine.api.lists")

require("engine.api.remember")
require("engine.api.values")

local api = { rules = require("engine.api.rules"), game = require("engine.api.game") }

api.call_at = faults.call_at

---The `require` of a game's files, which reaches their neighbours, and `lists` unless one has that name.
---@param load fun(name: string): any
---@return fun(name: string): any
function api.requirer(load)
  return function(name)
    local file = "rules/" .. name .. ".lua"
    local line = faults.first_line(file)
    if not line and name == "lists" then
      return lists
    end
    return faults.call_at(line or error("there is no file " .. file), load, file)
  end
end

return api
