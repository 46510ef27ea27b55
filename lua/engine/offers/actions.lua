-- Taking up an offer: pay, move the card, choose any target, then the effects and the action's steps.
--
-- If the price or the destination depends on the target, or the action can be responded to, the target is
-- chosen first, and the card moves only when nobody has cancelled it.
local agenda = require("engine.state.agenda")
local cards = require("engine.cards.cards")
local counters = require("engine.rules.counters")
local ending = require("engine.turns.ending")
local expression = require("engine.rules.expression")
local faults = require("engine.state.faults")
local featured = require("engine.cards.featured")
local flow = require("engine.turns.flow")
local history = require("engine.state.history")
local kinds = require("engine.offers.kinds")
local lasting = require("engine.by_hand.lasting")
local lists = require("support.lists")
local log = require("engine.state.log")
local messages = require("engine.words.messages")
local moves = require("engine.cards.moves")
local offers = require("engine.offers.offers")
local open_cards = require("engine.by_hand.open_cards")
local played = require("engine.cards.played")
local port = require("engine.port")
local program = require("engine.rules.program")
local replays = require("engine.state.replays")
local seen = require("engine.state.seen")
local shops = require("engine.cards.shops")
local store = require("engine.state.store")
local terms = require("engine.offers.terms")
local zones = require("engine.cards.zones")

local actions = {}
local steps = agenda.steps

local NONE = {}

---Words for an offer that give no hidden card away.
---@param offer ListedOffer
---@return Message
function actions.public_label(offer)
  local hidden = offer.card and not zones.shows(offer.card, offer.from)
  return offer.title or hidden and offer.action.label or offer.label
end

-- The kinds of action that have a sentence of their own, when they are free and when they are not.
local FREE =
  { play = "action.play", discard = "action.discard", activate = "action.activate", buy = "action.buy" }
local PAID = {
  play = "action.play_paid",
  discard = "action.discard_paid",
  activate = "action.activate_paid",
  buy = "action.buy_paid",
}

local function pay(offer, vars)
  counters.pay(offer.costs, vars)
  if not vars._free then
    lasting.paid(offer.action, vars.player)
  end
end

local function announce(seat, offer, planned)
  if port.features_cards then
    featured.action(seat, offer, planned[1])
  end
  played.note(seat, planned[1])
  if offer.action.quiet or not log.is_wanted() then
    return
  end
  local kind, price = offer.action.kind, counters.price(offer.costs)
  if FREE[kind] then
    -- A card that responds from a hand is named, or nobody could tell that it may.
    local named = offer.action.answers and not offer.to and cards.name(offer.card)
      or moves.describe(
        planned[1] and planned or { { card = offer.card, from = offer.from, to = offer.from } }
      )
    log.say(
      price and messages.new(PAID[kind], { seat = seat, cards = named, price = price })
        or messages.new(FREE[kind], { seat = seat, cards = named })
    )
  elseif (kind ~= "draw" or price) and not (kind == "steps" and offer.action.names_target) then
    log.say(messages.new("action.taken", { seat = seat, action = actions.public_label(offer) }))
  end
end

---For an action that `names_target`. If it has no card, its one line in the log has waited for this.
local function announce_choice(action, label, vars)
  if not log.is_wanted() then
    return
  end
  local has_choice, is_own_line = vars.target and vars.target ~= "", action.kind == "steps" and label
  if is_own_line and has_choice then
    log.say(messages.new("action.taken_with", { seat = vars.player, action = label, choice = vars.target }))
  elseif is_own_line then
    log.say(messages.new("action.taken", { seat = vars.player, action = label }))
  elseif has_choice then
    log.say(messages.new("action.option_chosen", { seat = vars.player, option = vars.target }))
  end
end

---What every action is followed by.
function actions.tidy_up()
  shops.restock()
  ending.test("once")
end

local function ask_for_target(offer, vars, aims)
  local action = offer.action
  local question = { from = terms.targets(offer, vars), kind = action.target_kind }
  if aims and aims[1] then
    question.from = lists.map(aims, function(aim)
      return aim.target
    end)
    question.prices = lists.map(aims, function(aim)
      return counters.price(aim.costs) or false
    end)
  end
  question.prompt = expression.evaluate(action.prompt, vars) or messages.new("question.target")
  agenda.add("choose", messages.store(question, "prompt"), vars)
end

local function plan(card, offer, slot, target)
  local how = { slot = slot, host = target }
  return card and offer.to and moves.plan({ { card = card, at = offer.from } }, offer.to, how) or {}
end

---What a task needs in order to find its action, and the offer's card, again.
local function task_args(offer, slot)
  local taken = { from = offer.from, to = offer.to, slot = slot, data = offer.data }
  return { phase = offer.action.phase, action = offer.action.name, offer = taken }
end

---Starts an action or a response.
---@param offer ListedOffer
---@param vars table
---@param how {slot: integer|nil, to: string|nil} Where its card was dragged to, if it was.
function actions.begin(offer, vars, how)
  local action = offer.action
  faults.line = kinds[action.kind].line -- A game's own kind of action answers for its offers.
  local args = task_args(offer, how.slot)
  if action.peeks then
    seen.peek(nil)
  end
  if action.target_first or action.answerable or action.answers then
    if action.target then
      ask_for_target(offer, vars, terms.aims_at(offer, how.to))
    end
    agenda.add("declare", lists.with(args, { costs = offer.own_costs, label = offer.label }), vars)
    return
  end
  local planned = plan(offer.card, offer, how.slot)
  announce(vars.player, offer, planned)
  moves.carry(planned)
  if action.target then
    ask_for_target(offer, vars)
    args.label = action.names_target and offer.label or nil
  end
  agenda.add("act", args, vars)
  pay(offer, vars)
end

---@param offer ListedOffer
---@param taking Taking
function actions.take(offer, taking)
  local seat, latest = taking.seat, (history.latest() or NONE).taking
  if offer.by_hand and not offer.title then
    offer.by_hand(taking)
    return
  end
  -- An action that is taken again belongs to the later reaction, and is undone with it.
  if history.is_kept() and (not latest or taking.serial > latest.serial) then
    local known = { dice = store.get("dice"), card = not offer.blind and offer.card or nil }
    known.phase, known.reacts = store.get("phase"), (offer.action or {}).reacts and true or nil
    -- Everyone can read what Undo would take back.
    local label = (offer.action or {}).quiet and messages.new("undo.quiet") or actions.public_label(offer)
    history.mark(seat, label, lists.with(taking, known))
  end
  replays.begin(taking.serial)
  flow.attended()
  if offer.by_hand then
    offer.by_hand(taking)
    return
  end
  open_cards.close_all(seat)
  local vars = { player = seat, card = offer.card or false }
  if not offer.action then
    log.say(messages.new("action.taken", { seat = seat, action = offer.label }))
    agenda.add("end_phase", nil, vars)
    return
  end
  offers.count_use(seat, offer.action)
  actions.begin(offer, vars, taking)
  actions.tidy_up()
end

local function action_of(args)
  local listed = args.phase == "" and program.responses
    or (program.phase[args.phase] or { actions = {} }).actions
  for index = 1, #listed do
    if listed[index].name == args.action then
      return listed[index]
    end
  end
  log.say(messages.new("trouble.action_gone"))
  return nil
end

local function finish(action, vars)
  if action.ends then
    agenda.add("end_" .. action.ends, nil, vars)
  end
end

local function carry_out(action, offer, vars)
  kinds[action.kind].run(action, offer, vars)
  agenda.add_rule(action.steps, vars)
end

function steps.act(args, vars)
  local action = action_of(args)
  if action then
    vars = action.target and lists.with(vars, { target = agenda.result() }) or vars
    if action.names_target then
      announce_choice(action, args.label, vars)
    end
    carry_out(action, args.offer, vars)
    finish(action, vars)
  end
end

---Those who may respond need to know what they are responding to.
local function announce_target(action, target)
  if action.quiet or not action.target or not target then
    return
  elseif action.target_kind == "card" then
    local at = port.find(target)
    target = moves.describe({ { card = target, from = at, to = at } })
  end
  log.say(messages.new("action.target", { target = target }))
end

---The target is known: the action is announced and paid for, and the others may respond.
function steps.declare(args, vars)
  local action = action_of(args)
  if not action then
    return
  end
  vars = action.target and lists.with(vars, { target = agenda.result() }) or vars
  local offer = lists.with(args.offer, { action = action, card = vars.card or nil, label = args.label })
  offer.costs, offer.to = terms.of(lists.with(offer, { own_costs = args.costs }), vars)
  local planned = plan(offer.card, offer, offer.slot, vars.target)
  announce(vars.player, offer, planned)
  if action.names_target then
    announce_choice(action, args.label, vars)
  end
  pay(offer, vars)
  local task = { op = "follow_through", args = task_args(offer, offer.slot) }
  if action.answerable then
    announce_target(action, vars.target)
    local is_named = planned[1] and zones.shows(offer.card, planned[1].to) or action.answers and not offer.to
    local attempt = { name = action.name, label = action.label, victim = vars.target, is_named = is_named }
    agenda.add("attempt", lists.with(attempt, { next = task }), vars)
  else
    agenda.add(task.op, task.args, vars)
  end
  finish(action, vars)
end

function steps.follow_through(args, vars)
  local action = action_of(args)
  if action then
    -- A response may have moved the card, so it is looked for afresh.
    moves.carry(plan(vars.card, { to = args.offer.to }, args.offer.slot, vars.target))
    carry_out(action, args.offer, vars)
  end
end

return actions
