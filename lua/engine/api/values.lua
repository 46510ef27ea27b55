-- Adds to `game` the calls for the constants, variables and modifiers of game.yaml.
local cards = require("engine.cards.cards")
local expression = require("engine.rules.expression")
local game = require("engine.api.game")
local guard = require("engine.api.guard")
local lists = require("support.lists")
local modifiers = require("engine.rules.modifiers")
local program = require("engine.rules.program")
local variables = require("engine.rules.variables")

local require_that, require_named = guard.require_that, guard.require_named

---@param name string
---@param key any What to look up, if it has keys.
---@return any
function game.constant(name, key)
  local constant = require_named(program.constants, "constant", name)
  local value = expression.evaluate(constant.value, {})
  if constant.keys then
    require_that(key ~= nil, name .. " has keys; give the one to look up")
    value = value[lists.index(expression.evaluate(constant.keys, {}), key) or 0]
  end
  return guard.copy(value)
end

---A card's field as an expression reads it: with lasting effects, unless it is one of those that asks.
---@param card string
---@param name string
---@return any
function game.stat(card, name)
  require_named(program.field_kinds, "field", name)
  local vars = guard.asker()
  if vars._printed then
    return guard.copy(cards.facts(card).fields[name])
  end
  return guard.copy((modifiers.present(card, name, vars.player)))
end

---@param name string
---@param owner string|nil A player or a card.
---@return any
function game.variable(name, owner)
  require_named(program.variable, "variable", name)
  return guard.copy(variables.get(name, owner))
end

---@param name string
---@param owner string|nil
---@param value any
function game.set_variable(name, owner, value)
  guard.require_step()
  local rule = require_named(program.variable, "variable", name)
  require_that(
    variables.fits(rule, value or false),
    "this value does not fit "
      .. name
      .. ", which holds "
      .. (rule.choices and "only " .. table.concat(rule.choices, ", ") or rule.holds)
  )
  variables.set(name, owner, guard.copy(value or false))
end
