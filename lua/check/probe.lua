-- How bots and scenarios look into a running game and arrange it, in memory or on the headless table.
-- It is never part of a mod.
local agenda = require("engine.state.agenda")
local cards = require("engine.cards.cards")
local counters = require("engine.rules.counters")
local dice = require("engine.rules.dice")
local ending = require("engine.turns.ending")
local expression = require("engine.rules.expression")
local flow = require("engine.turns.flow")
local history = require("engine.state.history")
local lists = require("support.lists")
local moves = require("engine.cards.moves")
local offers = require("engine.offers.offers")
local port = require("engine.port")
local program = require("engine.rules.program")
local prompts = require("engine.offers.prompts")
local seats = require("engine.turns.seats")
local store = require("engine.state.store")
local view = require("engine.client.view")
local zones = require("engine.cards.zones")

local probe = {}

-- Each seat's offers, as `probe.buttons` last gave them.
probe.listed = {}

---@return table
function probe.status()
  return {
    stage = flow.stage(),
    round = store.get("round") or 0,
    players = seats.all(),
    awaited = offers.awaited(),
    winners = ending.winners() or {},
    timed = store.get("clock") ~= nil,
    out_of_turn = offers.open() and lists.find(flow.phase().actions, function(action)
      return action.anyone or action.reacts
    end) ~= nil,
  }
end

---A seat's offers in the order of its buttons, where ending the phase comes last.
---@param seat string
---@return ListedOffer[]
function probe.offers(seat)
  return lists.sorted(view.buttons(seat), function(offer)
    return offer.key == offers.END and 1 or 0
  end)
end

local function action_name(offer)
  return offer.action and offer.action.name or offer.key == offers.END and "end" or "choose"
end

---@param seat string
---@return table[]
function probe.buttons(seat)
  probe.listed[seat] = probe.offers(seat)
  return lists.map(probe.listed[seat], function(offer)
    local card = not offer.blind and (offer.card or (offer.answer or {}).value)
    return {
      label = offer.label,
      refusal = offer.refusal or "",
      action = action_name(offer),
      card = type(card) == "string" and (cards.id(card)) or "",
      typed = offer.typed or "",
      weight = offer.weight or 1,
    }
  end)
end

---The id of an offer's card, if its seat may know it, or "".
local function card_seen(offer, seat)
  local card = not offer.blind and (offer.card or (offer.answer or {}).value)
  if type(card) ~= "string" or not port.find(card) then
    return ""
  end
  local known = zones.shows(card, port.find(card), seat) or offer.label == cards.name(card)
  return known and (cards.id(card)) or ""
end

---"taken" if an action would get its seat the card, "played" if it would use it, or else "".
local function card_use(offer, seat)
  if not (offer.action and offer.card) or offer.action.kind == "discard" then
    return ""
  end
  local foreign = zones.parse(offer.from or "").seat ~= seat
  local gained = offer.action.kind == "buy" or (foreign and zones.parse(offer.to or "").seat == seat)
  return gained and "taken" or "played"
end

---A seat's legal buttons as bots see them, in one flat list, which is quick to hand over: any open
---question, and then for each its index from 0, label, action, card, use, weight and whether it is typed.
---@param seat string
---@return any[]
function probe.legal(seat)
  probe.listed[seat] = probe.offers(seat)
  local flat, count = { (prompts.open() or {}).words or "" }, 1
  for index, offer in ipairs(probe.listed[seat]) do
    if not offer.refusal then
      flat[count + 1] = index - 1
      flat[count + 2] = offer.label
      flat[count + 3] = action_name(offer)
      flat[count + 4] = card_seen(offer, seat)
      flat[count + 5] = card_use(offer, seat)
      flat[count + 6] = offer.weight or 1
      flat[count + 7] = offer.typed ~= nil
      count = count + 7
    end
  end
  return flat
end

---For each counter of a player's that the panel shows, how far `seat` is ahead of the others' mean.
---@param seat string
---@return number[]
function probe.leads(seat)
  local players = seats.all()
  return lists.map(program.counters, function(rule)
    if rule.per ~= "player" or rule.show == "hidden" then
      return nil
    end
    local lead = 0
    for _, owner in ipairs(expression.holds(rule.show_when, {}) and players or {}) do
      lead = lead + counters.get(rule.name, owner) * (owner == seat and 1 or -1 / (#players - 1))
    end
    return lead
  end)
end

local function variables()
  local vars = {}
  for index, seat in ipairs(seats.all()) do
    vars[seat] = seat
    vars["P" .. tostring(index)] = seat
  end
  return vars
end

local function copies(id)
  return lists.filter(port.census(), function(placed)
    return cards.id(placed.card) == id
  end)
end

-- the("goblin") is the copy that is furthest into play.
local PROMINENCE = { row = 1, hand = 2, pile = 3 }
program.queries.the = {
  blank = false,
  run = function(values)
    local placed = lists.sorted(copies(values[1]), function(copy)
      local rule = zones.parse(copy.at).rule
      return (PROMINENCE[rule.kind] + ((rule.deck or program.shop[rule.name]) and 3 or 0)) * 1e13
        + cards.rank(copy.card)
    end)
    return placed[1] and placed[1].card
  end,
}

---@param code any
---@return any
function probe.value(code)
  return expression.evaluate(code, variables())
end

---The cards of a zone; for a row, one for each slot, with "" where it is empty.
---@param code any
---@return string[]
function probe.slots(code)
  local zone = probe.value(code)
  if zones.parse(zone).rule.kind ~= "row" then
    return zones.cards(zone)
  end
  return lists.map(zones.spots(zone), function(spot)
    return port.look(spot, 1)[1] or ""
  end)
end

---@param seed integer
function probe.fix_seed(seed)
  port.seed = function()
    return seed
  end
end

local fair_roll = dice.roll

---@param rolls integer[] What the next dice and coins come up as.
function probe.load_dice(rolls)
  local used = 0
  dice.roll = function(sides)
    if not rolls[used + 1] or rolls[used + 1] > sides then
      return (fair_roll(sides))
    end
    used = used + 1
    return rolls[used]
  end
end

---Why the last arrangement could not be made, or "".
probe.complaint = ""

local function pick_copy(id, zone, taken)
  local seat = zones.parse(zone).seat
  local free = lists.filter(copies(id), function(copy)
    return not taken[copy.card]
  end)
  return lists.sorted(free, function(copy)
    local spot = zones.parse(copy.at)
    local distance = spot.zone == zone and 0 or spot.rule.deck and 1 or spot.rule.kind == "pile" and 2 or 3
    return (distance + (spot.seat and spot.seat ~= seat and 4 or 0)) * 1e13 + cards.rank(copy.card)
  end)[1]
end

local taken = {}

local function evict(placed, zone, remove)
  return lists.map(placed, function(item)
    local home = cards.home(item.card)
    if taken[item.card] or not home then
      return nil
    elseif home == zone then
      remove(item.card)
      return nil
    end
    return { card = item.card, from = item.at, to = home, bottom = true }
  end)
end

---Makes a zone hold the cards with these ids. With `on_top`, and in a shop, the others stay.
local function fill(zone, ids, on_top, remove)
  local rule, spots, planned = zones.parse(zone).rule, zones.spots(zone), {}
  for index, id in ipairs(ids) do
    local copy = id ~= "" and pick_copy(id, zone, taken)
    if id ~= "" and not (copy and spots[rule.kind == "row" and index or 1]) then
      probe.complaint = copy and "there are more cards than slots" or "there is no spare copy of " .. id
      return
    elseif copy then
      taken[copy.card] = true
      -- By way of its deck, so that a card can take a slot that another is leaving.
      local parked = rule.kind == "row" and zones.parse(copy.at).rule.kind == "row" and cards.home(copy.card)
      moves.carry({ parked and { card = copy.card, from = copy.at, to = parked, bottom = true } or nil })
      planned[#planned + 1] = { card = copy.card, from = parked or copy.at, to = spots[index] or spots[1] }
    end
  end
  local present = lists.filter(on_top and {} or zones.placed(zone), function(item)
    return not (program.shop[rule.name] and ids[1] and zones.parse(item.at).slot > #ids)
  end)
  moves.carry(evict(present, zone, remove))
  moves.carry(rule.kind == "pile" and lists.reversed(planned) or planned)
end

local function change(item, remove)
  if item.zone then
    fill(probe.value(item.zone), item.cards, item.on_top, remove)
  elseif item.counter then
    local counter = probe.value(item.counter)
    counters.put(counter.name, counter.owner, item.value)
  elseif item.blocks then
    program.blocks = lists.with(program.blocks, item.blocks)
    agenda.add_rule(item.steps, lists.with(variables(), { player = seats.active() }))
  elseif item.restock then
    agenda.add("restock")
  else
    store.set("round", item.round)
  end
end

---@param items table[] Each sets a zone, a counter or the round, or runs steps.
---@param remove fun(card: string) Takes a card out of the game.
function probe.arrange(items, remove)
  probe.complaint = ""
  taken = {}
  for _, item in ipairs(items) do
    agenda.attempt(function()
      history.clear()
      change(item, remove)
      return nil
    end)
    agenda.run()
  end
end

return probe
