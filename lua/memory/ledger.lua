-- What happens to each card in a game, for the balance report. It only watches, and no bot reads it.
local agenda = require("engine.state.agenda")
local cards = require("engine.cards.cards")
local events = require("engine.rules.events")
local port = require("engine.port")
local zones = require("engine.cards.zones")

local ledger = {}

-- By seat and card id.
local entries = {}
-- The cards of each face-down pile that nothing has moved since it was shuffled: any could be the next.
local unseen = {}
local drawing = false

local function entry(seat, id)
  entries[seat] = entries[seat] or {}
  local own = entries[seat]
  own[id] = own[id] or { taken = 0, played = 0, luck = 0, variance = 0 }
  return own[id]
end

---For every card that a draw could have given: whether it did, less the chance that it would.
local function note_draw(seat, card, pile)
  for id, copies in pairs(pile.copies) do
    local chance, own = copies / pile.size, entry(seat, id)
    own.luck = own.luck - chance
    own.variance = own.variance + chance * (1 - chance)
  end
  local own = entry(seat, (cards.id(card)))
  own.luck = own.luck + 1
end

local function note_move(card, from, to)
  local id, pile = cards.id(card), unseen[from]
  local seat = zones.parse(to).seat
  if seat and seat ~= zones.parse(from).seat then
    entry(seat, id).taken = entry(seat, id).taken + 1
  end
  if pile and pile.has[card] then
    if drawing and seat then
      note_draw(seat, card, pile)
    end
    pile.has[card] = nil
    pile.size = pile.size - 1
    pile.copies[id] = pile.copies[id] > 1 and pile.copies[id] - 1 or nil
  end
end

local function note_shuffle(spot)
  local pile = { has = {}, copies = {}, size = port.count(spot) }
  for _, card in ipairs(port.look(spot)) do
    local id = cards.id(card)
    pile.has[card] = true
    pile.copies[id] = (pile.copies[id] or 0) + 1
  end
  unseen[spot] = zones.parse(spot).rule.face == "down" and pile or nil
end

---Starts to watch. Call it once.
function ledger.open()
  local move, shuffle, carry, emit = port.move, port.shuffle, agenda.steps.carry, events.emit

  function port.move(moves)
    for _, planned in ipairs(moves) do
      local from = port.find(planned.card)
      if from then
        note_move(planned.card, from, planned.to)
      end
    end
    return move(moves)
  end

  function port.shuffle(spot)
    shuffle(spot)
    note_shuffle(spot)
  end

  -- Only a draw is blind: any other move may have picked its card by name.
  function agenda.steps.carry(args, vars)
    drawing = args.event == "draw"
    return carry(args, vars)
  end

  function events.emit(name, vars, cause)
    if (name == "play" or name == "activate") and vars.player and vars.card then
      local own = entry(vars.player, (cards.id(vars.card)))
      own.played = own.played + 1
    end
    emit(name, vars, cause)
  end
end

function ledger.reset()
  entries, unseen = {}, {}
end

---@return table<string, table<string, {taken: integer, played: integer, luck: number, variance: number}>>
function ledger.read()
  return entries
end

return ledger
