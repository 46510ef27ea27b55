-- What happens to each card in a game, for the balance report. It only watches, and no bot reads its entries.
local codec = require("support.codec")
local engine = require("engine.main")
local memo = require("support.memo")

local ledger = {}

local CHANCE = { taken = "chance_taken", played = "chance_played" }
local WAYS = { "taken", "played", "drawn" }
local summed, uses = {}, {}
local TURN_MARKS = { round_start = true, turn_start = true, phase_end = true }

---@class Ledger
---@field entries table<string, table<string, table>> By seat and card id: how often it was `offered`,
---`taken`, `played` and `pressed`, and its `luck` and `variance` by the way that it could be had.
---@field unseen table Each face-down pile's cards that have not moved since its shuffle: any could be next.
---@field trail table[]|nil If it is wanted: in order, each `card` of a `deck` that came into view, and each
---`event` that marks off the turns. Each is for one `seat`, or with none for all.
---@field watcher fun(move: Move|nil, shuffled: string|nil)|nil Told before each move and after each shuffle.

---@return Ledger
function ledger.new()
  return { entries = {}, unseen = {} }
end

local IDS = memo(function(card)
  return (engine.card_id(card))
end)

local function entry(notes, seat, id)
  local own = notes.entries[seat]
  if not own then
    own = {}
    notes.entries[seat] = own
  end
  if not own[id] then
    own[id] = { offered = 0, taken = 0, played = 0, pressed = 0, luck = {}, variance = {} }
  end
  return own[id]
end

---Adds whether something happened, less the chance that it would.
local function note_luck(own, way, has_happened, chance)
  own.luck[way] = (own.luck[way] or 0) + (has_happened and 1 or 0) - chance
  own.variance[way] = (own.variance[way] or 0) + chance * (1 - chance)
end

---A draw is a chance at every card in the pile. So that it need not visit each, the pile sums each seat's
---chances at a single card, and their squares, and a card is charged with those as it leaves.
local function note_draw(notes, seat, drawn, pile)
  local sums = pile.sums[seat]
  if not sums then
    sums = { seat = seat, chances = 0, squares = 0 }
    pile.sums[seat], pile.drawers[#pile.drawers + 1] = sums, sums
  end
  sums.chances, sums.squares = sums.chances + 1 / pile.size, sums.squares + 1 / (pile.size * pile.size)
  note_luck(entry(notes, seat, drawn), "drawn", true, 0)
end

---Leaves only this many of a card's copies in the pile.
local function charge(notes, pile, id, left)
  local had = pile.copies[id]
  for index = 1, had > left and #pile.drawers or 0 do
    local sums = pile.drawers[index]
    local own, expected = entry(notes, sums.seat, id), (had - left) * sums.chances
    own.luck.drawn = (own.luck.drawn or 0) - expected
    own.variance.drawn = (own.variance.drawn or 0) + expected - (had * had - left * left) * sums.squares
  end
  pile.copies[id] = left
end

---Charges the cards that are still in a pile with the draws so far.
local function settle(notes, pile)
  for _, id in ipairs(pile.ids) do
    local copies = pile.copies[id]
    charge(notes, pile, id, 0)
    pile.copies[id] = copies
  end
  pile.sums, pile.drawers = {}, {}
end

---What was certain must come to 0, and not to an error of rounding.
local function rounded(sum)
  return sum ~= nil and (math.abs(sum) < 1e-9 and 0 or sum)
end

---@param notes Ledger
---@param choices Choice[]
---@param total number The sum of their odds.
---@param chosen Choice
function ledger.note_decision(notes, choices, total, chosen)
  -- Several offers can give a seat the same card, so each entry first sums its chances.
  local count = 0
  for index = 1, #choices do
    local choice = choices[index]
    local use = choice.offer.use
    if use then
      local own = entry(notes, choice.seat, choice.offer.card)
      if not own[CHANCE[use]] then
        count = count + 1
        summed[count], uses[count] = own, use
      end
      own[CHANCE[use]] = (own[CHANCE[use]] or 0) + choice.odds / total
    end
  end
  local way = chosen.offer.use
  local winner = way and entry(notes, chosen.seat, chosen.offer.card)
  for index = 1, count do
    local own, use = summed[index], uses[index]
    own.offered = own.offered + 1
    note_luck(own, use, own == winner and use == way, own[CHANCE[use]])
    own[CHANCE[use]] = false
  end
  if way == "played" then
    winner.pressed = winner.pressed + 1
  end
end

---The entries in one flat list, which is quick to hand over; tts_export/play/card_notes.py reads it.
---@param notes Ledger
---@return any[]
function ledger.rows(notes)
  for _, spot in ipairs(codec.sorted_keys(notes.unseen)) do
    settle(notes, notes.unseen[spot])
  end
  local rows = {}
  for seat, entries in pairs(notes.entries) do
    for id, own in pairs(entries) do
      -- A step can play a card with no button, and a game's own action with no event.
      local at = #rows
      rows[at + 1], rows[at + 2], rows[at + 3], rows[at + 4] = id, seat, own.offered, own.taken
      rows[at + 5] = math.max(own.played, own.pressed)
      for index, way in ipairs(WAYS) do
        rows[at + 4 + 2 * index], rows[at + 5 + 2 * index] =
          rounded(own.luck[way]), rounded(own.variance[way])
      end
    end
  end
  return rows
end

---A player sees what reaches their own zones, and what is turned up from a pile for all. What the others
---play from their hands, or take from decks of their own, is no chance of drawing it.
local function note_sighting(trail, card, from, to)
  local home = engine.spot(engine.home(card) or "")
  local is_turned_up = from.rule.kind == "pile" and (from.rule.face == "down" or from.rule == home.rule)
  local is_hidden = to.rule.face == "down" and (to.rule.kind == "pile" or not to.seat)
  local seat = to.seat or from.seat or home.seat
  if not is_hidden and (to.seat or is_turned_up) and (home.seat or seat) == seat then
    trail[#trail + 1] = { card = card, deck = home.rule.name, seat = seat }
  end
end

---@param notes Ledger
---@param card string
---@param from string
---@param to string
---@param is_draw boolean Only a draw is blind: any other move may have picked its card by name.
function ledger.note_move(notes, card, from, to, is_draw)
  local id, pile, seat = IDS[card], notes.unseen[from], engine.spot(to).seat
  if notes.watcher then
    notes.watcher({ card = card, from = from, to = to })
  end
  if notes.trail then
    note_sighting(notes.trail, card, engine.spot(from), engine.spot(to))
  end
  if seat and seat ~= engine.spot(from).seat then
    local own = entry(notes, seat, id)
    own.taken = own.taken + 1
  end
  if pile and pile.has[card] then
    if is_draw and seat then
      note_draw(notes, seat, id, pile)
    end
    pile.has[card] = nil
    pile.size = pile.size - 1
    charge(notes, pile, id, pile.copies[id] - 1)
  end
end

---@param notes Ledger
---@param spot string
---@param cards string[]
function ledger.note_shuffle(notes, spot, cards)
  if notes.watcher then
    notes.watcher(nil, spot)
  end
  if notes.unseen[spot] then
    settle(notes, notes.unseen[spot])
  end
  local pile = { has = {}, ids = {}, copies = {}, sums = {}, drawers = {}, size = #cards }
  for _, card in ipairs(cards) do
    local id = IDS[card]
    pile.has[card] = true
    pile.ids[#pile.ids + 1] = not pile.copies[id] and id or nil
    pile.copies[id] = (pile.copies[id] or 0) + 1
  end
  notes.unseen[spot] = engine.spot(spot).rule.face == "down" and pile or nil
end

---@param notes Ledger
---@param event string
---@param vars table
function ledger.note_event(notes, event, vars)
  if notes.trail and TURN_MARKS[event] then
    notes.trail[#notes.trail + 1] = { event = event, seat = vars.player }
  elseif (event == "play" or event == "activate") and vars.player and vars.card then
    local own = entry(notes, vars.player, IDS[vars.card])
    own.played = own.played + 1
  end
end

return ledger
