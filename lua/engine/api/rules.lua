-- `rules`, with which a game's own Lua adds to the vocabulary.
local agenda = require("engine.state.agenda")
local choices = require("engine.api.choices")
local counters = require("engine.rules.counters")
local faults = require("engine.state.faults")
local guard = require("engine.api.guard")
local kinds = require("engine.offers.kinds")
local lists = require("support.lists")
local messages = require("engine.words.messages")
local port = require("engine.port")
local program = require("engine.rules.program")
local store = require("engine.state.store")
local work = require("support.work")

local rules = {}
local changing, reading = guard.changing, guard.reading

local NONE = {}

local function costs_of(offer)
  local costs = {}
  for _, counter in ipairs(offer.cost and program.counters or NONE) do
    work.spend(25)
    if offer.cost[counter.name] then
      costs[#costs + 1] = counters.cost({ counter.name }, offer.cost[counter.name])
    end
  end
  return costs
end

---What a game's own kind of action has listed, as the engine's offers.
local function own_offers(listed, skips_refused)
  local offers = {}
  for index, offer in ipairs(listed or NONE) do
    work.spend(120)
    local label = offer.label and guard.message(offer.label)
    local refusal = offer.refusal and guard.message(offer.refusal)
    if not (refusal and skips_refused) then
      offers[#offers + 1] = {
        key = tostring(offer.key or offer.card or label and messages.words(label) or index),
        label = label,
        card = offer.card,
        from = offer.card and port.find(offer.card) or "",
        to = offer.card and offer.to,
        costs = costs_of(offer),
        refusal = refusal,
        weight = offer.weight,
        data = offer,
      }
    end
  end
  return offers
end

local BLANKS = { number = 0, text = "", zone = "", cards = {}, players = {}, texts = {} }

---@param name string
---@param step {takes: table<string, string>|nil, gives: string|nil, run: fun(args: table, vars: table): any}
function rules.step(name, step)
  local line = faults.line
  local function run(args)
    local value = step.run(choices.spell(step.takes, guard.copy(args)), guard.shown(guard.running))
    return value
  end
  local function is_idle(args)
    guard.has_only_looked = true
    run(args)
    return guard.has_only_looked
  end
  local function run_unless_idle(args)
    port.unless_idle(step.run, is_idle, args)
  end
  agenda.steps["own:" .. name] = function(args, vars)
    local may_skip = port.unless_idle and not (step.takes or step.gives)
    local result = changing(line, vars, may_skip and run_unless_idle or run, nil, args)
    if step.gives and result ~= nil then
      store.needs_check = true
      agenda.give(result)
    end
  end
end

---A step that only the game's Lua can run. The build keeps it from the rest.
---@param name string
---@param run fun(args: table, vars: table): any
function rules.stage(name, run)
  rules.step(name, { gives = "any", run = run })
end

rules.choices = choices.add

---@param name string
---@param query {takes: string[]|nil, gives: string|nil, run: fun(...): any}
function rules.query(name, query)
  local line = faults.line
  local blank = BLANKS[query.gives or ""] or false
  local takes = query.takes or {}
  local function ask(values)
    for index = 1, #takes do
      -- A zone's list of cards is shared.
      if type(values[index]) == "table" then
        values[index] = guard.copy(values[index])
      end
    end
    local value = query.run(table.unpack(choices.spell(takes, values), 1, #takes))
    return value
  end
  program.queries[name] = {
    blank = blank,
    run = function(values, vars)
      local result = changing(line, nil, ask, vars, values)
      store.needs_check = true
      -- Some wrong types do no harm, so the query is named only if the step goes on to fail.
      if result and blank and type(result) ~= type(blank) then
        faults.line = line
      end
      return result
    end,
  }
end

---@param name string
---@param action {offers: (fun(player: string): table[]), run: fun(offer: table, vars: table)}
function rules.action(name, action)
  local line = faults.line
  local function all_offers(player)
    return (own_offers(action.offers(player), false))
  end
  local function unrefused_offers(player)
    return (own_offers(action.offers(player), true))
  end
  local function list(vars, sift)
    return (changing(line, nil, sift and unrefused_offers or all_offers, vars, vars.player))
  end
  kinds[name] = {
    line = line,
    offers = function(_, vars, sift)
      store.needs_check = true
      return faults.guard(NONE, list, vars, sift)
    end,
    run = function(_, offer, vars)
      changing(line, vars, function()
        action.run(guard.copy(offer.data), guard.shown(vars))
        return nil
      end)
    end,
  }
end

---Only the build needs to know of an event ahead of its use.
function rules.event() end

---@param name string
---@param wording Wording
---@return fun(values: table|nil): Message # It keeps only the values that the words show.
function rules.message(name, wording)
  local code = "game." .. name
  messages.add(code, wording)
  return function(given)
    local values = {}
    for _, key in ipairs(messages.value_names(code)) do
      work.spend(40)
      local value = type(given) == "table" and given[key]
      if not messages.is_valid(value) then
        error(
          'the message "' .. name .. '" needs "' .. key .. '": text, a whole number, a message or a list',
          0
        )
      end
      values[key] = type(value) == "table" and not value.code and lists.slice(value, 1) or value
    end
    return { code = code, values = values }
  end
end

local function as_step(run)
  local line = faults.line
  return function(vars)
    changing(line, vars, function()
      local shown = guard.shown(vars)
      shown.counter = vars._counter or shown.counter
      run(shown)
      return nil
    end)
  end
end

---@param event string
---@param run fun(vars: table)
function rules.on(event, run)
  program.hooks[event] = lists.flatten({ program.hooks[event] or {}, { as_step(run) } })
end

---Gives a function that asks `ask` about a card, and gives nil if that fails.
local function about_card(ask)
  local line = faults.line
  return function(card, target, player)
    return faults.guard(nil, function()
      return reading(line, function()
        local words = ask(card, target, player)
        return words and guard.message(words) or nil
      end)
    end)
  end
end

---@param caption fun(card: string): Message|nil, string[]|nil The second is the keywords that it has now.
function rules.caption(caption)
  local line = faults.line
  program.captions[#program.captions + 1] = function(card)
    return faults.guard(nil, function()
      return reading(line, function()
        local words, keywords = caption(card)
        local is_list = keywords and type(keywords) == "table"
        return { words = words and guard.message(words) or "", keywords = is_list and keywords or nil }
      end)
    end)
  end
end

---@param plate fun(card: string): Message|nil
function rules.plate(plate)
  program.plates[#program.plates + 1] = about_card(plate)
end

---@param reason fun(card: string): Message|nil
function rules.protect(reason)
  program.protections[#program.protections + 1] = about_card(reason)
end

---@param reason fun(card: string, target: string, player: string): Message|nil
function rules.refuse_drop(reason)
  program.drop_refusals[#program.drop_refusals + 1] = about_card(reason)
end

---@param reason fun(card: string, to: string, player: string): Message|nil
function rules.refuse_move(reason)
  program.move_refusals[#program.move_refusals + 1] = about_card(reason)
end

---@param label Message
---@param run fun(vars: table)
function rules.card_menu(label, run)
  program.card_menu[#program.card_menu + 1] = { label = guard.message(label), run = as_step(run) }
end

return rules
