-- What a game's files are given once tts_export/script/lending.py has rewritten them.
local api = require("engine.api")
local lent = require("lending.lent")
local lookups = require("lending.lookups")
local scripts = require("data.scripts")

local lending = {}

local is_used = false
-- The engine can reach the game's functions and tables only through what `rules` was given. This list
-- becomes a lasting table too, so a call to `rules` during play ends all lookups.
local handed = {}

local rules = {}
for name, add in pairs(api.rules) do
  rules[name] = function(...)
    handed[#handed + 1] = { ... }
    return add(...)
  end
end

local function keep(look_up)
  -- The game's files now hold only what stands in for it.
  handed[#handed + 1] = look_up
  return lookups.keep(look_up)
end

function rules.remember(look_up)
  handed[#handed + 1] = look_up
  return keep(api.rules.remember(look_up))
end

function rules.query(name, query)
  handed[#handed + 1] = query
  local function run(given)
    return query.run(given)
  end
  local is_lookup = #(query.takes or {}) <= 1
  api.rules.query(name, is_lookup and { takes = query.takes, gives = query.gives, run = keep(run) } or query)
end

---@return table rules
---@return table table
---@return function changing
---@return function keep
function lending.open()
  is_used = true
  return rules, lent.table, lent.changing, keep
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
  lent.mark_all_lasting(handed, inspect)
  return { share = lent.mark_lasting, take_back = lent.take_back }
end

return lending
