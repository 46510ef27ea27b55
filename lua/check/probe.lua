-- How tests and scenarios see hidden cards, arrange cards and load dice, in memory or on the headless table.
-- It is never part of a mod, and is not loaded for bots or for `tts_export.Match`.
local agenda = require("engine.state.agenda")
local attachments = require("engine.cards.attachments")
local cards = require("engine.cards.cards")
local choices = require("engine.client.choices")
local counters = require("engine.rules.counters")
local dice = require("engine.rules.dice")
local endless = require("engine.cards.endless")
local expression = require("engine.rules.expression")
local flow = require("engine.turns.flow")
local history = require("engine.state.history")
local lists = require("support.lists")
local messages = require("engine.words.messages")
local moves = require("engine.cards.moves")
local port = require("engine.port")
local program = require("engine.rules.program")
local seats = require("engine.turns.seats")
local shops = require("engine.cards.shops")
local store = require("engine.state.store")
local supplies = require("engine.cards.supplies")
local undo = require("engine.client.undo")
local zones = require("engine.cards.zones")

local probe = {}

---A seat's offers, each with the id of its card even if that is hidden: a scenario may name it.
---@param seat string
---@return table[]
function probe.buttons(seat)
  local shown, listed = choices.list(seat)
  return lists.map(shown, function(offer, index)
    local answer = listed[index].answer or {}
    local card = not listed[index].blind and (listed[index].card or answer.card or answer.value)
    return {
      label = messages.words(offer.label),
      refusal = messages.words(offer.refusal or ""),
      action = offer.action,
      card = type(card) == "string" and (cards.id(card)) or "",
      typed = offer.typed or "",
      has_target = (listed[index].action or {}).target ~= nil,
      is_hidden = offer.action == "end" and offer.refusal ~= nil and flow.phase().can_end == false,
    }
  end)
end

---@param seat string
---@return string # Why Undo would not work at once, or "".
function probe.undo_refusal(seat)
  return messages.words(undo.obstacle(seat) or "")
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

local PROMINENCE = { row = 1, hand = 2, pile = 3 }

---Lowest for the copy that is furthest into play.
local function prominence(copy)
  local rule = zones.parse(copy.at).rule
  return (PROMINENCE[rule.kind] + ((rule.deck or program.shop[rule.name]) and 3 or 0)) * 1e13
    + cards.rank(copy.card)
end

program.queries.the = {
  blank = false,
  run = function(values)
    local placed = lists.sorted(copies(values[1]), prominence)
    return placed[1] and placed[1].card
  end,
}

---The copy of a card that a player would reach for: their own, or if it is a target someone else's.
---@param id string
---@param seat string
---@param dragged string|nil The card that is being dropped on it.
---@return {card: string, at: string}|nil
function probe.reach_for(id, seat, dragged)
  local in_reach = lists.filter(copies(id), function(copy)
    return zones.parse(copy.at).rule.kind ~= "pile" or port.look(copy.at, 1)[1] == copy.card
  end)
  local found = lists.sorted(in_reach, function(copy)
    local is_own = zones.parse(copy.at).seat == seat
    local is_wrong_side = dragged and is_own or not dragged and not is_own
    return (copy.card == dragged and 20 or is_wrong_side and (dragged and 0.5 or 1.5) or 0) * 1e13
      + prominence(copy)
  end)[1]
  local host = found and dragged and attachments.host(found.card)
  return host and { card = host, at = port.find(host) } or found
end

---@param name string
---@param seat string
---@return string|nil # The first card of that zone, or of the seat's own.
function probe.first_in(name, seat)
  return zones.cards(zones.key(name, seat), 1)[1]
end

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
  if not zones.parse(zone).rule.slots then
    return zones.cards(zone)
  end
  return lists.map(zones.spots(zone), function(spot)
    return port.look(spot, 1)[1] or ""
  end)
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

local start_phase, held_phase = agenda.steps.phase, nil

function agenda.steps.phase(args)
  if args.name == held_phase then
    return agenda.WAIT
  end
  return (start_phase(args))
end

---Keeps a phase from starting until an arrangement has `go_on`.
---@param phase string|nil
function probe.stop_before(phase)
  held_phase = phase
end

local complaint = ""

---@return string # Why the last arrangement could not be made, or "".
function probe.complaint()
  return complaint
end

local function pick_copy(id, zone, taken)
  local seat = zones.parse(zone).seat
  local free = lists.filter(copies(id), function(copy)
    return not taken[copy.card]
  end)
  local here = lists.find(free, function(copy)
    return zones.parse(copy.at).zone == zone
  end)
  if program.endless[id] and not here then
    local made = endless.copy(id, zone)
    return { card = made.card, at = made.from }
  end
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
      complaint = copy and "there are more cards than slots" or "there is no spare copy of " .. id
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
  if item.zone and zones.parse(probe.value(item.zone)).rule.piles then
    local zone = probe.value(item.zone)
    moves.carry(moves.plan(zones.placed(zone), shops.deck(zone)))
    supplies.stock(zone, item.cards)
    local missing = lists.without(item.cards, zones.piles(zone))[1]
    complaint = missing and "the shop can have no pile of " .. missing or complaint
  elseif item.zone and item.cards[1] and zones.parse(probe.value(item.zone)).rule.under then
    complaint = 'each card there needs a host; arrange it with the step "attach"'
  elseif item.zone then
    fill(probe.value(item.zone), item.cards, item.on_top, remove)
  elseif item.counter then
    local counter = probe.value(item.counter)
    counters.put(counter.name, counter.owner, item.value)
  elseif item.blocks then
    program.blocks = lists.with(program.blocks, item.blocks)
    agenda.add_rule(item.steps, lists.with(variables(), { player = seats.active() }))
  elseif item.go_on then
    local is_held = (agenda.top() or {}).op == "phase"
    complaint = not is_held and "the game has not come to the phase " .. held_phase or complaint
    held_phase = nil
  elseif item.restock then
    agenda.add("restock")
  else
    store.set("round", item.round)
  end
end

---@param items table[] Each sets a zone, a counter or the round, or runs steps.
---@param remove fun(card: string) Takes a card out of the game.
function probe.arrange(items, remove)
  complaint = ""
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
