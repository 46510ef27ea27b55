-- The one list of what each player could do now, each with the reason if they may not.
-- The buttons, the drags, the bots and the scenarios all read it.
local agenda = require("engine.state.agenda")
local cards = require("engine.cards.cards")
local counters = require("engine.rules.counters")
local expression = require("engine.rules.expression")
local flow = require("engine.turns.flow")
local kinds = require("engine.offers.kinds")
local lists = require("support.lists")
local memo = require("support.memo")
local messages = require("engine.words.messages")
local port = require("engine.port")
local precedence = require("engine.offers.precedence")
local program = require("engine.rules.program")
local prompts = require("engine.offers.prompts")
local recall = require("support.recall")
local seats = require("engine.turns.seats")
local store = require("engine.state.store")
local terms = require("engine.offers.terms")
local text = require("support.text")
local work = require("support.work")
local zones = require("engine.cards.zones")

local offers = {}

---@class ListedOffer: Offer
---@field key string Names it within its stamp.
---@field stamp integer The phase or prompt that it was made in.
---@field action table|nil
---@field answer {value: any}|nil
---@field typed "text"|"number"|nil
---@field unpriced Message|nil An action's label without its price.
---@field weight integer|nil How much a bot likes it.
---@field is_brief boolean|nil Whether it is for a bot, and so has no key, label or reason until it is taken.
---@field is_labelled boolean|nil
---@field own_costs Cost[]|nil Its `costs` without the action's.
---@field aims {target: any, costs: Cost[], to: string|nil}[]|nil The legal targets, with their terms.
---@field further string|nil For a reaction that goes ahead of the last two actions, the usual one's key.
---@field by_hand (fun(taking: Taking))|nil What it does, if it is about carrying out a card by hand.
---@field title Message|nil For one of those that can be undone, what everyone may call it.

offers.END = "end"

local NONE = {}

---A seat's offers for carrying out cards by hand, and one by its key. by_hand/offers.lua provides them.
---@type fun(seat: string): ListedOffer[]
offers.by_hand = nil
---@type fun(seat: string, key: string): ListedOffer|nil
offers.find_by_hand = nil

---Who the game is waiting for.
---@return string[]
function offers.awaited()
  if prompts.open() then
    return prompts.awaited()
  end
  return flow.stage() == "playing" and flow.waiting() or {}
end

---The same for everyone to read: being asked at all can give a hand away.
---@return MessageValue
function offers.awaited_names()
  local awaited = prompts.is_anonymous() and {} or offers.awaited()
  return awaited[1] and awaited or messages.new("name.anonymous_answer")
end

---@param seat string
---@param action table
---@return integer
local USES = memo(function(seat)
  return memo(function(name)
    return seat .. " " .. name
  end)
end)

local function times_used(seat, action)
  return (store.get("used") or NONE)[USES[seat][action.name]] or 0
end

---@param seat string
---@param action table
function offers.count_use(seat, action)
  local used = lists.copy(store.get("used") or NONE)
  used[USES[seat][action.name]] = times_used(seat, action) + 1
  store.set("used", used)
end

local function out_of_turn(seat)
  if lists.index(flow.waiting(), seat) then
    return nil
  end
  return flow.phase().taken == "together" and messages.new("refusal.finished")
    or messages.new("refusal.out_of_turn", { seat = seats.active() })
end

local LOW_LIMITS = { "refusal.only_once", "refusal.only_twice" }

---Whether a reaction of an earlier phase can still go ahead of that phase's last action.
local function is_in_time(seat, action)
  return not offers.open()
    and lists.index(precedence.reactions(), action) ~= nil
    and precedence.holds(seat, action, true)
end

local function refuse_again(seat, action)
  local limit = action.limit and expression.evaluate(action.limit, { player = seat })
  if not limit or times_used(seat, action) < limit then
    return nil
  elseif limit > #LOW_LIMITS then
    return messages.new("refusal.limit", { action = action.label, count = limit })
  end
  return messages.new(LOW_LIMITS[limit] or "refusal.never", { action = action.label })
end

local ACTIONS_IN = memo(function(phase)
  local is_in = {}
  for _, action in ipairs(phase.actions) do
    is_in[action] = true
  end
  return is_in
end)

---Why `seat` may not take this action at all, whatever the card.
local function refuse_action(seat, action)
  local phase = flow.phase()
  if seats.is_out(seat) then
    return messages.new("refusal.out")
  end
  local reason = not (action.anyone or action.reacts) and out_of_turn(seat)
  if reason then
    return reason
  elseif not (ACTIONS_IN[phase][action] or action.reacts and is_in_time(seat, action)) then
    return messages.new("refusal.wrong_phase", { action = action.label, phase = phase.name })
  end
  return (refuse_again(seat, action))
end

local function card_label(offer)
  local action = offer.action.label
  if not offer.blind then
    return messages.new("offer.card", { action = action, card = cards.name(offer.card) })
  end
  local slot, zone = zones.parse(offer.from).slot, zones.label(offer.from)
  return slot and messages.new("offer.slot_card", { action = action, slot = slot, zone = zone })
    or messages.new("offer.top_card", { action = action, zone = zone })
end

---@param offer ListedOffer
---@return Message
function offers.label(offer)
  if offer.is_labelled or not offer.action then
    return offer.label
  end
  local named = offer.label or offer.card and card_label(offer) or offer.action.label
  -- Copies in a row of one's own differ in their counters, so each gets its own button.
  local spot = offer.action.kind == "activate" and zones.parse(offer.from)
  if spot and (spot.rule.slots or 0) > 1 then
    named = messages.new("offer.in_slot", { offer = named, slot = spot.slot })
  end
  local price = counters.price(offer.costs)
  offer.label = price and messages.new("offer.priced", { offer = named, price = price }) or named
  offer.unpriced, offer.is_labelled = named, true
  return offer.label
end

---Gives an action's offer its key, its stamp and its label.
---@param offer ListedOffer
function offers.complete(offer)
  offer.is_brief = nil
  offer.stamp = store.get("stamp")
  offer.key = offer.action.name .. ":" .. (offer.key or offer.card or "")
  offers.label(offer)
end

local function mentions_card(code)
  for _, part in pairs(type(code) == "table" and code or NONE) do
    if mentions_card(part) then
      return true
    end
  end
  return code == "card"
end

local HAS_ONE_WEIGHT = memo(function(action)
  return not (action.target or mentions_card(action.weight))
end)
local kept_weights = memo(lists.new)

local function weight_of(seat, action)
  return (expression.evaluate(action.weight, { player = seat }))
end

---Works out an offer's terms, unless the action is not for its card.
---@return boolean # Whether it is to be listed.
local function settle(offer, action, vars, refusal, is_brief, is_response)
  work.spend(400)
  -- A condition on an unseen card would give it away.
  vars.card = not offer.blind and offer.card or false
  if action.only ~= nil and not expression.evaluate(action.only, vars) then
    return false
  end
  offer.action, offer.is_brief = action, is_brief
  refusal = terms.settle(offer, vars, refusal or offer.refusal)
  if refusal and is_brief then
    return false
  elseif not is_brief then
    offer.refusal = refusal
    offers.complete(offer)
  end
  if action.weight and not offer.weight then
    -- What a weight is worked out from changes far more often than it does, which would spoil a kept offer.
    offer.weight = recall.reader
        and not is_response
        and HAS_ONE_WEIGHT[action]
        and recall.keep(kept_weights[vars.player], action, weight_of, vars.player, action)
      or expression.evaluate(action.weight, vars)
  end
  return true
end

---@type Sift
local function is_legal(offer, action, vars)
  return not offer.refusal and settle(offer, action, vars, nil, true)
end

local function is_offered(action, vars)
  return action.only_at_all == nil or expression.evaluate(action.only_at_all, vars)
end

local function add_legal(listed, action, vars)
  if not is_offered(action, vars) or refuse_again(vars.player, action) then
    return
  end
  local kind = kinds[action.kind]
  local found = kind.offers(action, vars, is_legal, listed)
  for index = 1, kind.can_sift and 0 or #found do
    if is_legal(found[index], action, vars) then
      listed[#listed + 1] = found[index]
    end
  end
end

---@param seat string
---@param action table Of any phase, or a response.
---@param known table|nil What a response knows of the attempt.
---@return ListedOffer[]
function offers.of_action(seat, action, known)
  local listed, vars = {}, known and lists.with(known, { player = seat }) or { player = seat, card = nil }
  if is_offered(action, vars) then
    local refusal = not known and refuse_action(seat, action) or nil
    local found = kinds[action.kind].offers(action, vars)
    for index = 1, #found do
      listed[#listed + 1] = settle(found[index], action, vars, refusal, nil, known) and found[index] or nil
    end
  end
  return listed
end

local function answers(prompt)
  local listed = lists.new()
  for index = 1, #prompt.choices do
    work.spend(60)
    local choice = prompt.choices[index]
    listed[index] = {
      key = text.number(index),
      stamp = prompt.stamp,
      label = messages.stored(choice, "label"),
      answer = choice,
      weight = choice.weight,
    }
  end
  if prompt.typed then
    listed[#listed + 1] =
      { key = "typed", stamp = prompt.stamp, label = messages.new("offer.typed"), typed = prompt.typed }
  end
  return listed
end

local function is_unrefused(offer)
  return not offer.refusal
end

---A player with nothing legal to do may always stop, so that no rule can trap the game.
local function may_end(seat, others)
  local condition = flow.phase().can_end
  return condition == nil
    or not lists.find(others, is_unrefused)
    or expression.evaluate(condition, { player = seat })
end

local function end_offer(seat, others)
  local phase = flow.phase()
  local named = phase.taken == "together" and messages.new("offer.done")
    or phase.ends_turn and messages.new("offer.end_turn")
    or messages.new("offer.end_phase", { phase = phase.name })
  local refusal = out_of_turn(seat) or not may_end(seat, others) and messages.new("refusal.must_act") or nil
  return { key = offers.END, stamp = store.get("stamp"), label = named, refusal = refusal }
end

---Whether actions can be taken, as against a question being open or the game not running.
---@return boolean
function offers.open()
  return (agenda.top() or NONE).op == "actions" and flow.phase() ~= nil
end

local function is_for_anyone(action)
  return action.anyone or action.reacts
end

---Whether the open question is one that this player has put to the others, and can drop by playing on.
---@param seat string
---@return boolean
function offers.is_asker(seat)
  return (prompts.open() or NONE).asker == seat
end

---Whether players who are not awaited may act too.
---@return boolean
function offers.are_for_anyone()
  return (prompts.open() or NONE).asker ~= nil
    or lists.find(offers.open() and flow.phase().actions or precedence.during_question(), is_for_anyone)
      ~= nil
end

-- By seat, and then by the action or the function that lists them.
local kept = memo(function()
  return {}
end)

recall.has_one_reader[offers.of_action] = true

local function of_actions(seat)
  return lists.flatten(lists.map(flow.phase().actions, function(action)
    return recall.keep(kept[seat], action, offers.of_action, seat, action)
  end))
end

---The offers of those of these reactions that would go ahead of the last action.
---@param seat string
---@param reactions table[]
---@param is_last_chance boolean|nil
---@return ListedOffer[]
function offers.reactions(seat, reactions, is_last_chance)
  return lists.flatten(lists.map(reactions, function(action)
    return precedence.holds(seat, action, is_last_chance)
        and recall.keep(kept[seat], action, offers.of_action, seat, action)
      or nil
  end))
end

---The legal reactions during a question, and the same again for going ahead of the action before.
local function reactions_now(seat)
  local reactions = precedence.during_question()
  local legal = lists.filter(reactions[1] and offers.reactions(seat, reactions) or reactions, is_unrefused)
  local previous = legal[1] and precedence.previous(seat)
  for index = 1, previous and #legal or 0 do
    local offer = legal[index]
    local words = messages.new("offer.further", { offer = offer.label, seat = previous.by })
    legal[#legal + 1] = lists.with(offer, { key = offer.key .. "<", further = offer.key, label = words })
  end
  return legal
end

local function afresh(_, _, list, seat, action)
  return (list(seat, action))
end

---One offer of the phase, by its key, whether or not a question is open.
---@param seat string
---@param key string
---@return ListedOffer|nil
function offers.in_phase(seat, key)
  if not flow.phase() then
    return nil
  elseif key == offers.END then
    return end_offer(seat, flow.phase().can_end ~= nil and of_actions(seat) or {})
  end
  local name = text.split(key, ":")[1]
  if name == "by_hand" then
    return offers.find_by_hand(seat, key)
  end
  -- A drag can name an action of another phase, which the host may then allow.
  local function is_named(candidate)
    return candidate.name == name
  end
  local action = lists.find(flow.phase().actions, is_named)
  for _, phase in ipairs(action and NONE or program.phases) do
    action = action or lists.find(phase.actions, is_named)
  end
  local listed = action and (port.keep or afresh)(kept[seat], action, offers.of_action, seat, action)
  local found = lists.find(listed or NONE, function(offer)
    return offer.key == key
  end)
  return found and lists.copy(found)
end

---@param seat string
---@return ListedOffer[]
function offers.list(seat)
  if not seats.playing(seat) then
    return {}
  elseif not recall.keep(kept[seat], offers.open, offers.open) then
    if offers.is_asker(seat) then
      local listed = of_actions(seat)
      return lists.flatten({ listed, { end_offer(seat, listed) } })
    end
    local prompt = prompts.of(seat)
    local tools = prompt and prompt.by_hand and offers.by_hand(seat) or {}
    return lists.flatten({ prompt and answers(prompt) or {}, tools, reactions_now(seat) })
  end
  local listed, by_hand = of_actions(seat), recall.keep(kept[seat], offers.by_hand, offers.by_hand, seat)
  return lists.flatten({ listed, by_hand, { end_offer(seat, listed) } })
end

local kept_legal = memo(function()
  return {}
end)

local function legal_of(seat, action)
  local listed = {}
  add_legal(listed, action, { player = seat, card = nil })
  for index = 1, #listed do
    -- A label is added later, and names the side that is up.
    cards.facts(listed[index].card)
  end
  return listed
end

local function is_for_bots(offer)
  return not offer.by_hand
end

---The legal ones of `offers.list`. Those of actions are brief.
---@param seat string
---@return ListedOffer[]
function offers.legal(seat)
  if not (offers.open() and seats.playing(seat)) then
    return lists.filter(offers.list(seat), is_for_bots)
  end
  local listed, actions, vars = lists.new(), flow.phase().actions, { player = seat, card = nil }
  local is_awaited = lists.index(flow.waiting(), seat)
  for index = 1, seats.is_out(seat) and 0 or #actions do
    work.spend(80)
    local action = actions[index]
    vars.card = nil
    local may_take = is_awaited or is_for_anyone(action)
    if may_take and port.keep_legal then
      local found = port.keep_legal(kept_legal[seat], legal_of, seat, action)
      for at = 1, #found do
        listed[#listed + 1] = found[at]
      end
    elseif may_take then
      add_legal(listed, action, vars)
    end
  end
  if is_awaited and may_end(seat, listed) then
    listed[#listed + 1] = end_offer(seat, NONE)
  end
  return listed
end

---One of `offers.list`, without working out the rest.
---@param seat string
---@param key string
---@return ListedOffer|nil
function offers.find(seat, key)
  if offers.open() and seats.playing(seat) then
    return offers.in_phase(seat, key)
  end
  return lists.find(offers.list(seat), function(offer)
    return offer.key == key
  end)
end

return offers
