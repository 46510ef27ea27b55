-- Changing counters, and paying with them.
local cards = require("engine.cards.cards")
local events = require("engine.rules.events")
local expression = require("engine.rules.expression")
local lists = require("support.lists")
local log = require("engine.state.log")
local port = require("engine.port")
local program = require("engine.rules.program")
local store = require("engine.state.store")
local text = require("support.text")
local zones = require("engine.cards.zones")

local counters = {}

counters.get = expression.counter

---@param name string
---@param amount integer
---@return string
local function in_words(name, amount)
  local rule = program.counter[name]
  return text.counted(amount, rule.one, rule.many)
end

---Words for a counter that everyone may see, or nil.
---@param name string
---@param owner string|nil
---@return string|nil
function counters.title(name, owner)
  local rule = program.counter[name]
  if rule.show == "hidden" or (rule.per == "card" and not zones.shows(owner, port.find(owner))) then
    return nil
  elseif rule.per == "game" then
    return rule.label
  end
  return (rule.per == "card" and cards.name(owner) or owner) .. "'s " .. rule.many
end

---Sets a counter, within its bounds, and sets nothing off.
---@param name string
---@param owner string|false|nil
---@param value integer
---@return integer change
function counters.put(name, owner, value)
  local rule = program.counter[name]
  if rule.per ~= "game" and not owner then
    return 0
  end
  value = expression.clamp(rule, owner, value)
  local change = value - counters.get(name, owner)
  if rule.per == "card" then
    cards.mark(owner, name, value)
  else
    store.set("counter:" .. name .. (rule.per == "player" and "@" .. owner or ""), value)
  end
  return change
end

---The same, and tells its triggers.
---@param name string
---@param owner string|false|nil
---@param value integer
---@param cause table
---@return integer change
function counters.set(name, owner, value, cause)
  local change = counters.put(name, owner, value)
  if change ~= 0 then
    events.emit("change", { _counter = name, amount = change, [program.counter[name].per] = owner }, cause)
  end
  return change
end

---The same, with a line in the log.
---@param name string
---@param owner string|false|nil
---@param value integer
---@param cause table
function counters.change(name, owner, value, cause)
  local change = counters.set(name, owner, value, cause)
  local title = change ~= 0 and program.counter[name].show == "number" and counters.title(name, owner)
  if title then
    local now = text.number(counters.get(name, owner))
    log.say(title .. ": " .. (change > 0 and "+" or "") .. text.number(change) .. ", now " .. now .. ".")
  end
end

---Fixes the first values, so that a `start` that depends on the round or the table is read once.
---@param players string[]
function counters.begin(players)
  for _, rule in ipairs(program.counters) do
    for _, owner in ipairs(rule.per == "player" and players or { false }) do
      if rule.per ~= "card" then
        counters.put(rule.name, owner, counters.get(rule.name, owner))
      end
    end
  end
end

---@class Cost
---@field amount integer
---@field counters string[] The first pays what it can, and later ones the rest.

---@param pairs_ table[]|nil Each a counter and an expression.
---@param vars table
---@return Cost[]
function counters.costs(pairs_, vars)
  return lists.map(pairs_ or {}, function(pair)
    return { counters = { pair[1] }, amount = expression.evaluate(pair[2], vars) }
  end)
end

---@param costs Cost[]
---@return string # Empty if it is free.
function counters.price(costs)
  local amounts = lists.map(costs, function(cost)
    return cost.amount > 0 and in_words(cost.counters[1], cost.amount) or nil
  end)
  return text.listed(amounts, "")
end

---What each counter would give up, and, if they fall short, words such as "7 coins; you have 4".
---@param costs Cost[]
---@param vars table
---@return {name: string, owner: string|false, amount: integer}[] payments
---@return string|nil shortfall
function counters.bill(costs, vars)
  local payments, promised, shortfall = {}, {}, nil
  for _, cost in ipairs(costs) do
    local due, earlier = math.max(cost.amount, 0), 0
    for _, name in ipairs(cost.counters) do
      local rule = program.counter[name]
      local owner = vars[rule.per] or false
      local least = expression.evaluate(rule.min, vars) or 0
      local amount = math.min(due, math.max(counters.get(name, owner) - least - (promised[name] or 0), 0))
      earlier = earlier + (promised[name] or 0)
      promised[name] = (promised[name] or 0) + amount
      payments[#payments + 1] = { name = name, owner = owner, amount = amount }
      due = due - amount
    end
    if due > 0 and not shortfall then
      local held = text.number(earlier + cost.amount - due)
      shortfall = in_words(cost.counters[1], earlier + cost.amount) .. "; you have " .. held
    end
  end
  return payments, shortfall
end

---Takes as much as there is: an overruled purchase still goes through.
---@param costs Cost[]
---@param vars table
function counters.pay(costs, vars)
  for _, payment in ipairs((counters.bill(costs, vars))) do
    local left = counters.get(payment.name, payment.owner) - payment.amount
    counters.set(payment.name, payment.owner, left, vars)
  end
end

return counters
