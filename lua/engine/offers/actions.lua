-- Taking up an offer: pay, move the card, choose any target, then the effects and the action's steps.
local agenda = require("engine.state.agenda")
local counters = require("engine.rules.counters")
local ending = require("engine.turns.ending")
local faults = require("engine.state.faults")
local flow = require("engine.turns.flow")
local history = require("engine.state.history")
local kinds = require("engine.offers.kinds")
local lists = require("support.lists")
local log = require("engine.state.log")
local messages = require("engine.words.messages")
local moves = require("engine.cards.moves")
local offers = require("engine.offers.offers")
local program = require("engine.rules.program")
local replays = require("engine.state.replays")
local shops = require("engine.cards.shops")
local store = require("engine.state.store")
local zones = require("engine.cards.zones")

local actions = {}

---Words for an offer that give no hidden card away.
---@param offer ListedOffer
---@return Message
function actions.public_label(offer)
  local hidden = offer.card and not zones.shows(offer.card, offer.from)
  return hidden and offer.action.label or offer.label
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

local function announce(seat, offer, planned)
  local kind, price = offer.action.kind, counters.price(offer.costs)
  if FREE[kind] then
    local named =
      moves.describe(planned[1] and planned or { { card = offer.card, from = offer.from, to = offer.from } })
    log.say(
      price and messages.new(PAID[kind], { seat = seat, cards = named, price = price })
        or messages.new(FREE[kind], { seat = seat, cards = named })
    )
  elseif not offer.action.quiet and (kind ~= "draw" or price) then
    log.say(messages.new("action.taken", { seat = seat, action = actions.public_label(offer) }))
  end
end

---What every action is followed by.
function actions.tidy_up()
  shops.restock()
  ending.test("once")
end

---@param offer ListedOffer
---@param taking Taking
function actions.take(offer, taking)
  local seat, slot, latest = taking.seat, taking.slot, (history.latest() or {}).taking
  -- An action that is taken again belongs to the later reaction, and is undone with it.
  if not latest or taking.serial > latest.serial then
    history.mark(seat, actions.public_label(offer), lists.with(taking, { dice = store.get("dice") }))
  end
  replays.begin(taking.serial)
  flow.attended()
  local action, vars = offer.action, { player = seat, card = offer.card or false }
  if not action then
    log.say(messages.new("action.taken", { seat = seat, action = offer.label }))
    agenda.add("end_phase", nil, vars)
    return
  end
  faults.line = kinds[action.kind].line -- A game's own kind of action answers for its offers.
  local placed = offer.card and offer.to and { { card = offer.card, at = offer.from } }
  local planned = placed and moves.plan(placed, offer.to, { slot = slot }) or {}
  announce(seat, offer, planned)
  offers.count_use(seat, action)
  moves.carry(planned)
  if action.target then
    local question = { from = offers.targets(offer, vars), prompt = messages.new("question.target") }
    messages.store(question, "prompt")
    agenda.add(action.target_kind == "player" and "choose_player" or "choose_card", question, vars)
  end
  local taken = { from = offer.from, to = offer.to, slot = slot, data = offer.data }
  agenda.add("act", { phase = action.phase, action = action.name, offer = taken }, vars)
  counters.pay(offer.costs, vars)
  actions.tidy_up()
end

function agenda.steps.act(args, vars)
  local action = lists.find((program.phase[args.phase] or { actions = {} }).actions, function(candidate)
    return candidate.name == args.action
  end)
  if not action then
    log.say(messages.new("trouble.action_gone"))
    return nil
  end
  if action.target then
    vars = lists.with(vars, { target = agenda.result() })
  end
  kinds[action.kind].run(action, args.offer, vars)
  agenda.add_rule(action.steps, vars)
  if action.ends then
    agenda.add("end_" .. action.ends, nil, vars)
  end
  return nil
end

return actions
