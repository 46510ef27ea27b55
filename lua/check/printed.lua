-- Runs the engine's own evaluator at build time, on one card as it is printed, with no game in play.
-- It is given a function that reads a module's source. Any module but these is empty here.
local source_of = ...
local REAL = {
  ["engine.rules.evaluator"] = true,
  ["engine.rules.expression"] = true,
  ["engine.rules.list_operations"] = true,
  ["engine.rules.modifiers"] = true,
  ["support.lists"] = true,
  ["support.loops"] = true,
  ["support.memo"] = true,
}
local MOST_WORK = 20000000
local NO_CARD = { name = "", type = "", fields = {} }

local spent, trouble = 0, nil

-- A card is its own facts.
local loaded = {
  ["engine.cards.cards"] = {
    facts = function(card)
      return card or NO_CARD
    end,
    id = function(card)
      return card.id
    end,
  },
  ["engine.rules.program"] = { modified = {} },
  ["engine.state.log"] = {
    warn = function(code)
      trouble = code
    end,
  },
  ["engine.words.messages"] = {
    new = function(code)
      return code
    end,
  },
  ["support.work"] = {
    spend = function(amount)
      spent = spent + amount
      if spent > MOST_WORK then
        error(MOST_WORK, 0)
      end
    end,
  },
}

local function find(name)
  if not loaded[name] then
    local globals = setmetatable({ require = find }, { __index = _G })
    loaded[name] = REAL[name] and assert(load(source_of(name), name, "t", globals))() or {}
  end
  return loaded[name]
end

local evaluate = find("engine.rules.expression").evaluate
for name in pairs(REAL) do
  find(name)
end

---@param code any
---@param vars table A card among them is its facts.
---@return any value Nil if it was given up.
---@return string|nil trouble The code of the warning that a game would log.
return function(code, vars)
  spent, trouble = 0, nil
  local is_done, value = pcall(evaluate, code, vars)
  if is_done then
    return value, trouble
  elseif spent > MOST_WORK then
    return nil, "trouble.long_list"
  end
  error(value, 0)
end
