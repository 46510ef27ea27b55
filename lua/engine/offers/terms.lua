-- An offer's terms: what it costs, where its card goes, what it can aim at, and whether they can be met.
local cards = require("engine.cards.cards")
local counters = require("engine.rules.counters")
local expression = require("engine.rules.expression")
local lasting = require("engine.by_hand.lasting")
local lists = require("support.lists")
local messages = require("engine.words.messages")
local port = require("engine.port")
local work = require("support.work")
local zones = require("engine.cards.zones")

local terms = {}

---What a refusal calls the offer, or its card.
---@param offer ListedOffer
---@return Message
local function subject(offer)
  if not offer.card then
    return offer.action.label
  elseif not offer.blind then
    return cards.name(offer.card)
  end
  local slot, zone = zones.parse(offer.from).slot, zones.label(offer.from)
  return slot and messages.new("subject.slot_card", { slot = slot, zone = zone })
    or messages.new("subject.top_card", { zone = zone })
end

---@param offer ListedOffer
---@param vars table
---@return any[]
function terms.targets(offer, vars)
  local moves_card = offer.to or offer.action.to_each
  return lists.without(expression.evaluate(offer.action.target, vars), { moves_card and offer.card })
end

---The variables without a card that the player can't see, since a condition or a price would give it away.
local function as_known(action, vars)
  local is_hidden = action.target_kind == "card"
    and vars.target
    and not zones.shows(vars.target, port.find(vars.target), vars.player)
  return is_hidden and lists.with(vars, { target = false }) or vars
end

---What an offer costs, and where its card goes.
---@param offer ListedOffer
---@param vars table
---@return Cost[]
---@return string|nil
function terms.of(offer, vars)
  local action = offer.action
  local costs = offer.own_costs or counters.FREE
  local to = offer.to
  if action.cost or action.to_each then
    vars = as_known(action, vars)
    costs = lists.flatten({ costs, counters.costs(action.cost, vars) })
    to = expression.evaluate(action.to_each, vars) or to
  end
  return vars._free and counters.FREE or lasting.price(costs, action, vars.player), to
end

local function too_dear(offer, costs, vars)
  local _, shortfall = counters.bill(costs, vars)
  local price, held = shortfall.price, shortfall.held
  return held and messages.new("refusal.cost", { subject = subject(offer), price = price, held = held })
    or messages.new("refusal.hidden_cost", { subject = subject(offer), price = price })
end

local function refuse_terms(offer, costs, to, vars)
  local action = offer.action
  if action.when ~= nil and not expression.evaluate(action.when, vars) then
    return offer.is_brief or expression.evaluate(action.refusal, vars)
  end
  local unmet = action.requires and expression.unmet(action.requires, vars, offer.is_brief)
  if unmet then
    return unmet
  elseif costs[1] and not counters.can_pay(costs, vars) then
    return offer.is_brief or too_dear(offer, costs, vars)
  elseif to and not zones.has_room(to) then
    return offer.is_brief or messages.new("refusal.full", { zone = zones.label(to) })
  end
  return nil
end

local NO_TARGET = { number = "refusal.no_number", text = "refusal.no_word" }

local function no_target(offer)
  return messages.new(
    NO_TARGET[offer.action.target_kind] or "refusal.no_target",
    { subject = subject(offer) }
  )
end

local function refuse_offer(offer, vars)
  return refuse_terms(offer, offer.costs, offer.to, vars)
    or offer.action.target and not terms.targets(offer, vars)[1] and no_target(offer)
    or nil
end

---Works out the terms for each target. The offer shows them only if there is just one legal target.
---@return Message|nil refusal
local function take_aim(offer, vars)
  local first = nil
  offer.aims = lists.map(terms.targets(offer, vars), function(target)
    work.spend(250)
    local aimed = lists.with(vars, { target = target })
    local costs, to = terms.of(offer, aimed)
    local refusal = refuse_terms(offer, costs, to, as_known(offer.action, aimed))
    first = first or refusal
    return not refusal and { target = target, costs = costs, to = to } or nil
  end)
  local sole = not offer.aims[2] and offer.aims[1]
  offer.costs, offer.to = sole and sole.costs or offer.own_costs or {}, sole and sole.to or offer.to
  return not offer.aims[1] and (first or no_target(offer)) or nil
end

---The legal targets that send an offer's card to a zone; all of them if none does.
---@param offer ListedOffer
---@param zone string|nil
---@return table[]|nil
function terms.aims_at(offer, zone)
  local fitting = lists.filter(zone and offer.aims or {}, function(aim)
    return aim.to == zone
  end)
  return fitting[1] and fitting or offer.aims
end

---Why the terms can't be met for one of the action's targets, if they depend on it.
---@param offer ListedOffer
---@param seat string
---@param target string
---@return Message|nil
function terms.refuse_target(offer, seat, target)
  local vars = { player = seat, card = offer.card }
  if not (offer.action.target_first and lists.index(terms.targets(offer, vars), target)) then
    return nil
  end
  vars.target = target
  local costs, to = terms.of(offer, vars)
  return (refuse_terms(offer, costs, to, as_known(offer.action, vars)))
end

---Fills in an offer's `costs`, `to` and `aims`.
---@param offer ListedOffer
---@param vars table
---@param refusal Message|nil One that stands already, in which case no other is looked for.
---@return Message|nil refusal
function terms.settle(offer, vars, refusal)
  offer.own_costs = offer.costs
  local action = offer.action
  if not (offer.costs or action.cost or action.to_each or action.target) then
    offer.costs = counters.FREE
    return refusal or refuse_terms(offer, offer.costs, offer.to, vars)
  elseif action.target_first then
    local misses = take_aim(offer, vars)
    return refusal or misses
  end
  offer.costs, offer.to = terms.of(offer, vars)
  return refusal or refuse_offer(offer, vars)
end

return terms
