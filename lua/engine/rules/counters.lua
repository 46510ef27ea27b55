-- Changing counters, and paying with them.
local cards = require("engine.cards.cards")
local events = require("engine.rules.events")
local expression = require("engine.rules.expression")
local lists = require("support.lists")
local log = require("engine.state.log")
local messages = require("engine.words.messages")
local port = require("engine.port")
local program = require("engine.rules.program")
local seats = require("engine.turns.seats")
local store = require("engine.state.store")
local work = require("support.work")
local zones = require("engine.cards.zones")

local counters = {}

counters.get = expression.counter

-- Every list of offers names the same few prices, so each is made once.
---@type table<string, table<integer, Message>>
local known_amounts = {}

---@param name string
---@param amount integer
---@return Message
local function amount_of(name, amount)
  local known = known_amounts[name] or {}
  if not known[amount] then
    local rule = program.counter[name]
    known[amount] = messages.new("name.amount", { count = amount, singular = rule.one, plural = rule.many })
    known_amounts[name] = known
  end
  return known[amount]
end

function expression.plain.quantity(amount, name)
  return program.counter[name] and messages.for_rules(amount_of(name, amount)) or messages.words(amount)
end

---Words for a counter that everyone may see, or nil.
---@param name string
---@param owner string|nil
---@return Message|nil
function counters.title(name, owner)
  local rule = program.counter[name]
  if rule.show == "hidden" or (rule.per == "card" and not zones.shows(owner, port.find(owner))) then
    return nil
  elseif rule.per == "game" then
    return rule.label
  elseif rule.per == "card" then
    return messages.new("name.card_counter", { card = cards.name(owner), counter = rule.many })
  end
  return messages.new(
    "name.player_counter",
    { seat = rule.team and seats.team(owner) or owner, counter = rule.many }
  )
end

---Once a card has taken a counter past its bounds, rules can bring it back towards them, but no further out.
local function bounded(rule, owner, value, is_unbounded)
  local within = expression.clamp(rule, owner, value)
  if within == value then
    return value
  elseif is_unbounded then
    store.set("unbounded:" .. rule.name, true)
    return expression.bounded(value)
  elseif not store.get("unbounded:" .. rule.name) then
    return within
  end
  local old = counters.get(rule.name, owner)
  return math.max(math.min(within, old), math.min(value, math.max(within, old)))
end

---Sets a counter, within its bounds, and sets nothing off.
---@param name string
---@param owner string|false|nil
---@param value integer
---@param is_unbounded boolean|nil
---@return integer change
function counters.put(name, owner, value, is_unbounded)
  local rule = program.counter[name]
  if rule.per ~= "game" and not owner then
    return 0
  end
  value = bounded(rule, owner, value, is_unbounded)
  local change = value - counters.get(name, owner)
  if rule.per == "card" then
    cards.mark(owner, name, value)
  else
    store.set(expression.counter_key(rule, owner), value)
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
  local change = counters.put(name, owner, value, cause._unbounded)
  if change ~= 0 and events.is_answered("change") then
    events.emit("change", { _counter = name, amount = change, [program.counter[name].per] = owner }, cause)
  end
  return change
end

---The same, with a line in the log.
---@param name string
---@param owner string|false|nil
---@param value integer
---@param cause table
---@param reason Message|string|nil
function counters.change(name, owner, value, cause, reason)
  local change = counters.set(name, owner, value, cause)
  local rule = program.counter[name]
  local is_told = change ~= 0 and rule.show == "number" and not rule.quiet and log.is_wanted()
  local title = is_told and counters.title(name, owner)
  if title then
    local code = change > 0 and "counter.raised" or "counter.lowered"
    local amount = math.abs(change)
    amount = reason and messages.new("counter.reason", { amount = amount, reason = reason }) or amount
    log.say(messages.new(code, { counter = title, amount = amount, value = counters.get(name, owner) }))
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

---@type Cost[]
counters.FREE = {}

---@param names string[] The counters that pay, before any that are wild for the first.
---@param amount integer
---@return Cost
function counters.cost(names, amount)
  local wild = program.wild[names[1]]
  return { counters = wild and lists.distinct(lists.flatten({ names, wild })) or names, amount = amount }
end

---@param pairs_ table[]|nil Each a counter and an expression.
---@param vars table
---@param wild string[]|nil Counters that make up for any of them, unless they are among them.
---@return Cost[]
function counters.costs(pairs_, vars, wild)
  if not (pairs_ and pairs_[1]) then
    return counters.FREE
  end
  local spare = wild
    and lists.without(
      wild,
      lists.map(pairs_, function(pair)
        return pair[1]
      end)
    )
  local costs = lists.new()
  for index = 1, #pairs_ do
    work.spend(80)
    local names = { pairs_[index][1] }
    names = spare and lists.flatten({ names, spare }) or names
    costs[index] = counters.cost(names, expression.evaluate(pairs_[index][2], vars))
  end
  return costs
end

local function amount_due(cost)
  return cost.amount > 0 and amount_of(cost.counters[1], cost.amount) or nil
end

---@param costs Cost[]
---@return Message[]|nil # Nil if it is free.
function counters.price(costs)
  if not costs[1] then
    return nil
  end
  local amounts = lists.map(costs, amount_due)
  return amounts[1] and amounts or nil
end

local function spendable(name, vars)
  local rule = program.counter[name]
  return counters.get(name, vars[rule.per] or false) - (expression.evaluate(rule.min, vars) or 0)
end

---The most that could be paid of a cost.
---@param cost Cost
---@param vars table
---@return integer
function counters.means(cost, vars)
  local sum = 0
  for _, name in ipairs(cost.counters) do
    sum = sum + (program.counter[name].per == "card" and math.huge or math.max(spendable(name, vars), 0))
  end
  return sum
end

---What each counter would give up, and, if they fall short, the first such price and what is held.
---@param costs Cost[]
---@param vars table
---@return {name: string, owner: string|false, amount: integer}[] payments
---@return {price: Message, held: integer|nil}|nil shortfall What a hidden counter holds is not told.
function counters.bill(costs, vars)
  local payments, promised, shortfall = {}, {}, nil
  for _, cost in ipairs(costs) do
    local due, earlier, is_secret = math.max(cost.amount, 0), promised[cost.counters[1]] or 0, false
    for _, name in ipairs(cost.counters) do
      local rule = program.counter[name]
      local owner = vars[rule.per] or false
      local amount = math.min(due, math.max(spendable(name, vars) - (promised[name] or 0), 0))
      is_secret = is_secret or rule.show == "hidden"
      promised[name] = (promised[name] or 0) + amount
      payments[#payments + 1] = { name = name, owner = owner, amount = amount }
      due = due - amount
    end
    if due > 0 and not shortfall then
      local needed = earlier + cost.amount
      shortfall =
        { price = amount_of(cost.counters[1], needed), held = not is_secret and needed - due or nil }
    end
  end
  return payments, shortfall
end

---Whether the bill would have no shortfall. That is quicker to tell if each cost has a counter to itself.
---@param costs Cost[]
---@param vars table
---@return boolean
function counters.can_pay(costs, vars)
  for index = 1, #costs do
    local names, amount = costs[index].counters, costs[index].amount
    if names[2] or index > 2 or index == 2 and names[1] == costs[1].counters[1] then
      local _, shortfall = counters.bill(costs, vars)
      return not shortfall
    elseif amount > 0 and spendable(names[1], vars) < amount then
      return false
    end
  end
  return true
end

---Takes as much as there is: an overruled purchase still goes through.
---@param costs Cost[]
---@param vars table
function counters.pay(costs, vars)
  for _, payment in ipairs(costs[1] and counters.bill(costs, vars) or costs) do
    local left = counters.get(payment.name, payment.owner) - payment.amount
    counters.set(payment.name, payment.owner, left, vars)
  end
end

return counters
