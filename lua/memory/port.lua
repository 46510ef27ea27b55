-- The port in plain memory, for bots. Given the same seed, it shuffles as the headless table does.
local engine = require("engine.main")
local kept = require("memory.kept")
local ledger = require("memory.ledger")
local lists = require("support.lists")
local memo = require("support.memo")
local program = require("data.program")

local COPIES_APART = 100000
local NONE = {}

local port = { keeps_messages = true, fixes_lists = true }

---@class Piles
---@field cards table<string, string[]> Each spot's cards, from the bottom.
---@field shuffler integer The state of the random numbers that shuffle.
---@field seed integer What the dice start from.

-- The game that is being played.
---@type Piles
local game = nil
local piles, spot_of, notes = {}, {}, nil
-- Each spot's cards from the top, from when they were first wanted until they change.
local from_top = {}
-- The same for each row's slots that have cards, and for its cards.
local filled, rows = {}, {}
-- What a census reads, which any move changes.
local ALL = {}

local ZONES = memo(function(spot)
  return engine.spot(spot).zone
end)

local read, changed = kept.read, kept.changed

local function note_change(spot, card)
  local zone = ZONES[spot]
  from_top[spot], filled[zone], rows[zone] = nil, nil, nil
  if kept.is_used then
    changed(zone)
    changed(ALL)
    changed(card)
  end
end

---@type string[]
port.failures = {}
---@type string|nil
port.correction = nil

local function put(card, spot, bottom)
  local pile = piles[spot] or {}
  if bottom then
    table.insert(pile, 1, card)
  else
    pile[#pile + 1] = card
  end
  piles[spot], spot_of[card] = pile, spot
  note_change(spot, card)
end

---Plays on with these piles, which it changes in place.
---@param chosen Piles
---@param its_ledger Ledger|nil
function port.use(chosen, its_ledger)
  game, piles, spot_of, notes = chosen, chosen.cards, {}, its_ledger
  from_top, filled, rows = {}, {}, {}
  kept.forget()
  for spot, pile in pairs(piles) do
    for _, card in ipairs(pile) do
      spot_of[card] = spot
    end
  end
end

local function starting_piles()
  local all, laid = {}, {}
  for id, facts in pairs(program.cards) do
    for instance = 1, facts.homes[1] and facts.homes[#facts.homes].last or 0 do
      all[#all + 1] = id .. "~" .. tostring(instance)
    end
  end
  table.sort(all, function(one, other)
    return engine.rank(one) < engine.rank(other)
  end)
  -- A face-down deck has its first card on top; a face-up one shows its last.
  for _, card in ipairs(all) do
    local home = engine.home(card)
    laid[home] = laid[home] or {}
    table.insert(laid[home], engine.spot(home).rule.face == "down" and 1 or #laid[home] + 1, card)
  end
  return laid
end

local starting = nil

---Lays out the decks as the build does.
function port.lay_out()
  starting = starting or starting_piles()
  for spot, pile in pairs(starting) do
    piles[spot] = lists.slice(pile, 1)
  end
  port.use(game, notes)
end

function port.count(spot)
  if kept.reader then
    read(ZONES[spot])
  end
  return #(piles[spot] or program.zone[spot] and engine.originals(spot) or NONE)
end

function port.look(spot, most)
  if kept.reader then
    read(ZONES[spot])
  end
  local known = from_top[spot]
  if known and not (most and known[most + 1]) then
    return known
  end
  local pile = piles[spot]
  if not pile then
    local originals = program.zone[spot] and engine.originals(spot)
    from_top[spot] = not originals and NONE or nil
    return originals and lists.slice(originals, 1, most) or NONE
  end
  local size = #pile
  local is_whole = not most or most >= size
  local found = size == 1 and { nil } or lists.new()
  for depth = 1, is_whole and size or most do
    found[depth] = pile[size + 1 - depth]
  end
  from_top[spot] = is_whole and found or known
  return found
end

function port.filled(zone)
  if kept.reader then
    read(zone)
  end
  if filled[zone] == nil then
    local spots, found = engine.spots(zone), lists.new()
    for slot = 1, #spots do
      found[#found + 1] = (piles[spots[slot]] or NONE)[1] and spots[slot]
    end
    filled[zone] = spots[2] ~= nil and found
  end
  return filled[zone] or nil
end

function port.row(zone)
  if kept.reader then
    read(zone)
  end
  local row = rows[zone]
  if row == nil then
    local spot = engine.spot(zone)
    row = spot.rule.slots and not (spot.slot or spot.rule.under) and lists.new() or false
    local spots = row and engine.spots(zone) or NONE
    for slot = 1, #spots do
      local pile = piles[spots[slot]] or NONE
      for height = #pile, 1, -1 do
        row[#row + 1] = pile[height]
      end
    end
    rows[zone] = row
  end
  return row or nil
end

function port.find(card)
  if kept.reader and card then
    read(card)
  end
  return spot_of[card] or engine.original_in(card)
end

function port.census()
  if kept.reader then
    read(ALL)
  end
  local all = {}
  for card, spot in pairs(spot_of) do
    all[#all + 1] = { card = card, at = spot }
  end
  table.sort(all, function(one, other)
    return engine.rank(one.card) < engine.rank(other.card)
  end)
  return all
end

---@param card string
function port.remove(card)
  local pile = piles[spot_of[card]]
  for index = #pile, 1, -1 do
    if pile[index] == card then
      table.remove(pile, index)
      break
    end
  end
  note_change(spot_of[card], card)
  spot_of[card] = nil
end

local function carry(move, is_draw)
  local from, destroys = spot_of[move.card], engine.spot(move.to).rule.endless
  if not (from or destroys or engine.spot(move.from).rule.endless) or move.to == "" then
    return false
  end
  if notes then
    ledger.note_move(notes, move.card, from or move.from, move.to, is_draw)
  end
  if from then
    port.remove(move.card)
  end
  if not destroys then
    put(move.card, move.to, move.bottom)
  end
  return move.card
end

function port.move(moves, event)
  local arrived = lists.new()
  for index = 1, #moves do
    arrived[index] = carry(moves[index], event == "draw")
  end
  return arrived
end

function port.shuffle(spot)
  local pile, state = piles[spot] or {}, game.shuffler
  -- The table counts a face-down pile from its top.
  local is_down, beyond = engine.spot(spot).rule.face == "down", #pile + 1
  for index = #pile, 2, -1 do
    state = state * 48271 % 2147483647
    local one, other = index, state % index + 1
    if is_down then
      one, other = beyond - one, beyond - other
    end
    pile[one], pile[other] = pile[other], pile[one]
  end
  piles[spot], game.shuffler = pile, state
  note_change(spot)
  if notes then
    ledger.note_shuffle(notes, spot, piles[spot])
  end
end

local function bag(id)
  return lists.find(program.bags, function(candidate)
    return candidate.id == id
  end)
end

function port.packs()
  return lists.map(program.bags, function(pack)
    return { id = pack.id, name = pack.name, label = pack.label, shelved = true }
  end)
end

function port.pack_cards(id)
  return bag(id).cards
end

function port.bring(_, _, wanted, spot)
  for _, card in ipairs(engine.spot(spot).rule.face == "down" and lists.reversed(wanted) or wanted) do
    -- Each seat's own deck gets the same cards. As at a table, a second one takes a number of its own.
    local id, instance = engine.card_id(card)
    while spot_of[card] do
      instance = instance + COPIES_APART
      card = id .. "~" .. tostring(instance)
    end
    put(card, spot)
  end
end

function port.remove_packs()
  for _, placed in ipairs(port.census()) do
    if string.find(placed.card, "/", 1, true) then
      port.remove(placed.card)
    end
  end
end

function port.seed()
  return game.seed
end

function port.happened(event, vars)
  if notes then
    ledger.note_event(notes, event, vars)
  end
end

function port.said() end

function port.failed(message)
  port.failures[#port.failures + 1] = message
end

function port.corrected(message)
  port.correction = port.correction or message
end

return port
