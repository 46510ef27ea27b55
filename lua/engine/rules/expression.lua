-- Evaluates compiled expressions, and declares their basic operations.
-- "Nothing", such as the top card of an empty pile, is false. Evaluating changes no state.
local attachments = require("engine.cards.attachments")
local cards = require("engine.cards.cards")
local evaluator = require("engine.rules.evaluator")
local faults = require("engine.state.faults")
local lists = require("support.lists")
local memo = require("support.memo")
local messages = require("engine.words.messages")
local options = require("engine.turns.options")
local log = require("engine.state.log")
local port = require("engine.port")
local program = require("engine.rules.program")
local seats = require("engine.turns.seats")
local store = require("engine.state.store")
local work = require("support.work")
local zones = require("engine.cards.zones")

local expression = {}

local LARGEST = 999999999
local INFINITY = 1000000

local plain, special, compile, evaluate =
  evaluator.plain, evaluator.special, evaluator.compile, evaluator.evaluate
expression.plain, expression.special, expression.compile, expression.evaluate =
  plain, special, compile, evaluate

---@param operation any
---@return boolean
function expression.knows(operation)
  return (plain[operation] or special[operation]) ~= nil
end

---@param condition any Nil holds.
---@param vars table
---@return boolean
function expression.holds(condition, vars)
  return condition == nil or (evaluate(condition, vars) and true or false)
end

---@param number number
---@return integer
local function bounded(number)
  -- Adding zero keeps 0 * -1 from being shown as -0.
  return number > LARGEST and LARGEST or number < -LARGEST and -LARGEST or number + 0
end
expression.bounded = bounded

---The refusal of the first requirement that is not met.
---@param requirements any[][]|nil Each a refusal and a condition.
---@param vars table
---@param is_unworded boolean|nil Whether to give only true, and not the words.
---@return string|true|nil
function expression.unmet(requirements, vars, is_unworded)
  for index = 1, requirements and #requirements or 0 do
    local requirement = requirements[index]
    if not evaluate(requirement[2], vars) then
      return is_unworded or evaluate(requirement[1], vars)
    end
  end
  return nil
end

local COUNTER_KEYS = memo(function(name)
  return memo(function(seat)
    return "counter:" .. name .. (seat and "@" .. seat or "")
  end)
end)

---The key under which a counter of the game or of a player is stored. Partners share a team's.
---@param rule table
---@param owner string|false|nil
---@return string
function expression.counter_key(rule, owner)
  return COUNTER_KEYS[rule.name][rule.per == "player" and (rule.team and seats.team(owner)[1] or owner)]
end

local function first_value(rule, owner)
  return expression.clamp(rule, owner, evaluate(rule.start, { [rule.per] = owner, _printed = true }))
end

---For each counter, a function from its owner to its value.
---@type table<string, fun(owner: string|false|nil): integer>
local READERS = memo(function(name)
  local rule, keys = program.counter[name], COUNTER_KEYS[name]
  local is_fixed = type(rule.start) == "number" and type(rule.min) ~= "table" and type(rule.max) ~= "table"
  local start = is_fixed and math.max(math.min(rule.start, rule.max or LARGEST), rule.min or -LARGEST)
  if rule.per == "game" then
    local key = keys[false]
    return function(owner)
      return store.get(key) or start or first_value(rule, owner)
    end
  elseif rule.per == "card" then
    return function(card)
      return card and (cards.marks(card)[name] or start or first_value(rule, card)) or 0
    end
  end
  local is_shared = rule.team
  return function(seat)
    return seat
        and (store.get(keys[is_shared and seats.team(seat)[1] or seat]) or start or first_value(rule, seat))
      or 0
  end
end)
expression.COUNTER_READERS = READERS

---A counter's value. It lives here because a counter that was never set is its `start` expression.
---@param name string
---@param owner string|false|nil A seat or a card.
---@return integer
function expression.counter(name, owner)
  work.spend(60)
  return (READERS[name](owner))
end

---@param rule table A counter as declared.
---@param owner string|nil
---@param value integer
---@return integer
function expression.clamp(rule, owner, value)
  work.spend(100)
  local least, most = rule.min, rule.max
  if type(least) == "table" or type(most) == "table" then
    local vars = { [rule.per] = owner, _printed = true }
    most, least = evaluate(most, vars), evaluate(least, vars)
  end
  return math.max(math.min(value, most or LARGEST), least or -LARGEST)
end

local function quotient(left, right, rule)
  if right ~= 0 then
    return math.floor(left / right) + 0
  end
  log.warn(messages.new("trouble.zero"), rule)
  return 0
end

local function remainder(left, right, rule)
  return (right ~= 0 and left or 0) - right * quotient(left, right, rule)
end

-- stylua: ignore start
plain["+"] = function(left, right) return bounded(left + right) end
plain["-"] = function(left, right) return bounded(left - right) end
plain["*"] = function(left, right) return bounded(left * right) end
plain["//"] = quotient
plain["%"] = remainder
plain["<"] = function(left, right) return left < right end
plain["<="] = function(left, right) return left <= right end
plain[">"] = function(left, right) return left > right end
plain[">="] = function(left, right) return left >= right end
plain["!="] = function(left, right) return left ~= right end
plain.min = function(left, right) return math.min(left, right) end
plain.max = function(left, right) return math.max(left, right) end
plain.abs = function(value) return math.abs(value) end
plain.round = function() return store.get("round") or 1 end
plain.phase = function() return store.get("phase") or "" end
plain.refused = function() return (options.refused() or {}).label or "" end
plain.lap = function() return store.get("lap") and store.get("lap").number or 1 end
plain.players = seats.remaining
plain.everyone = seats.all
plain.teams = seats.team_leaders
plain.team = seats.team
plain.partners = function(seat) return lists.without(seats.team(seat), { seat }) end
plain.opponents = function(seat) return lists.without(seats.others(seat), seats.team(seat)) end
plain.public = function(card) return card and zones.shows(card, port.find(card)) or false end
plain.played_by = function(card) return card and store.get("played:" .. card) or false end
plain.active = seats.active
plain.next = function(seat) return seats.after(seat, 1) end
plain.previous = function(seat) return seats.after(seat, -1) end
plain.others = seats.others
plain.option = options.get
plain.counter = expression.counter
plain.counter_of = function(name, owner) return { name = name, owner = owner } end
plain.zone = zones.key
plain.size = zones.count
plain.cards = function(zone, most) return zones.cards(zone, most and math.max(most, 0)) end
plain.names = function(list) return messages.for_rules(cards.names(list)) end
-- stylua: ignore end

function special.quote(code)
  local value = code[2]
  return function()
    return value
  end
end

local function item(_, it)
  return it or false
end

function special.var(code)
  local name = code[2]
  return name == "it" and item or function(vars)
    return vars[name] or false
  end
end

special["=="] = function(code)
  local left, right, value = compile(code[2]), compile(code[3]), code[3]
  if type(value) ~= "table" then
    return function(vars, it)
      work.spend(20)
      return left(vars, it) == value
    end
  end
  return function(vars, it)
    work.spend(25)
    return left(vars, it) == right(vars, it)
  end
end

special["not"] = function(code)
  local operand = compile(code[2])
  return function(vars, it)
    return not operand(vars, it)
  end
end

special["and"] = function(code)
  local left, right = compile(code[2]), compile(code[3])
  return function(vars, it)
    work.spend(25)
    return left(vars, it) and right(vars, it) and true
  end
end

special["or"] = function(code)
  local left, right = compile(code[2]), compile(code[3])
  return function(vars, it)
    work.spend(25)
    return (left(vars, it) or right(vars, it)) and true
  end
end

special["if"] = function(code)
  local condition, yes, no = compile(code[2]), compile(code[3]), compile(code[4])
  return function(vars, it)
    work.spend(25)
    if condition(vars, it) then
      return yes(vars, it)
    end
    return no(vars, it)
  end
end

function plain.number(value)
  if type(value) == "number" then
    return value
  end
  return value == "∞" and INFINITY or 0
end

function plain.about(card, name, blank)
  if not card then
    return blank
  end
  return name == "id" and (cards.id(card)) or cards.facts(card)[name] or blank
end

function plain.where_is(card, what)
  local spot = zones.parse(card and port.find(card) or "")
  if what == "owner" then
    return spot.seat or false
  end
  return what == "zone" and spot.rule.name or attachments.slot(card, spot) or 0
end

---A formula's body, and then each name that it is given, with its value.
function special.with(code)
  local body, names, values = compile(code[2]), {}, {}
  for index = 1, (#code - 2) / 2 do
    names[index], values[index] = code[2 * index + 1], compile(code[2 * index + 2])
  end
  return function(vars, it)
    local inner = lists.copy(vars)
    inner.it = it
    for index = 1, #names do
      inner[names[index]] = values[index](vars, it)
    end
    return body(inner, inner.it)
  end
end

---The cards of a zone when `let` named it. A game that was saved by the first release has only the zone.
function special.kept(code)
  local name, cards_name = code[2], code[2] .. "#"
  return function(vars)
    return vars[cards_name] or zones.cards(vars[name] or "")
  end
end

---Gives a list of the values of the operands from `first` on.
---@param code table
---@param first integer
---@return Compiled
function expression.operands(code, first)
  local operands = lists.map(lists.slice(code, first), compile)
  return function(vars, it)
    local values, count = lists.new(), 0
    for index = 1, #operands do
      work.spend(25)
      local value = operands[index](vars, it)
      if value ~= nil then
        count = count + 1
        values[count] = value
      end
    end
    return values
  end
end

local function in_words(value)
  if type(value) == "table" then
    return messages.for_rules(lists.map(value, tostring))
  elseif type(value) == "boolean" then
    return messages.for_rules(messages.new(value and "word.yes" or "word.no"))
  end
  return messages.words(value)
end

function special.words(code)
  local operands = expression.operands(code, 2)
  return function(vars, it)
    return messages.sentence(lists.map(operands(vars, it), in_words))
  end
end

function special.query(code)
  local name, operands = code[2], expression.operands(code, 3)
  return function(vars, it)
    local query = program.queries[name]
    return faults.guard(query.blank, query.run, operands(vars, it), vars)
  end
end

return expression
