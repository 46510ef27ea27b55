-- What a game's files are given once tts_export/script/lending.py has rewritten them.
local api = require("engine.api")
local lent = require("lending.lent")
local lookups = require("lending.lookups")
local scripts = require("data.scripts")

local lending = {}

local is_used = false
-- The engine can reach the game's functions and tables only through what `rules` was given.
local handed = {}

local rules = {}
for name, add in pairs(api.rules) do
  rules[name] = function(...)
    handed[#handed + 1] = { ... }
    return add(...)
  end
end

function rules.remember(look_up)
  handed[#handed + 1] = look_up
  return lookups.keep(look_up)
end

function rules.query(name, query)
  handed[#handed + 1] = query
  local takes = #(query.takes or {})
  api.rules.query(name, takes > 1 and query or {
    takes = query.takes,
    gives = query.gives,
    run = lookups.keep(query.run),
  })
end

---@return table rules
---@return table table
---@return function changing
---@return function keep
function lending.open()
  is_used = true
  return rules, lent.table, lent.changing, lookups.keep
end

---Call it when the game's files have been loaded.
---@param inspect Inspect
---@return table # For `engine.connect`. It is empty unless they were rewritten.
function lending.begin(inspect)
  if not is_used then
    return {}
  end
  for _, name in ipairs(scripts) do
    handed[#handed + 1] = require(name)
  end
  lent.all_for_good(handed, inspect)
  lookups.is_on = true
  return { share = lent.for_good, take_back = lent.take_back }
end

return lending
