-- Building the view asks about the same spots once for each seat. It changes nothing, so within one
-- build each question goes to the table once.
local port = require("engine.port")
local work = require("support.work")

local QUESTIONS = { "count", "look", "find" }

local function remembering(ask)
  local known = {}
  return function(subject, most)
    work.spend(40)
    local key = subject .. " " .. tostring(most)
    known[key] = known[key] or { answer = (ask(subject, most)) }
    return known[key].answer
  end
end

---@generic T
---@param build fun(): T
---@return T
return function(build)
  local direct = {}
  for _, name in ipairs(QUESTIONS) do
    direct[name] = port[name]
    port[name] = remembering(port[name])
  end
  local ok, result = pcall(build)
  for _, name in ipairs(QUESTIONS) do
    port[name] = direct[name]
  end
  return ok and result or error(result, 0)
end
