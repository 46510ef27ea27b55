-- The port in plain memory, for bots. Given the same seed, it shuffles as the headless table does.
local cards = require("engine.cards.cards")
local lists = require("support.lists")
local port = require("engine.port")
local program = require("engine.rules.program")
local zones = require("engine.cards.zones")

local memory = {}

-- Each spot's cards, from the bottom.
local piles, spot_of = {}, {}
local shuffler = 1

---@type {words: string, seat: string|nil}[]
memory.said = {}
---@type string[]
memory.failures = {}

local function put(card, spot, bottom)
  piles[spot] = piles[spot] or {}
  table.insert(piles[spot], bottom and 1 or #piles[spot] + 1, card)
  spot_of[card] = spot
end

---Lays out the decks as the build does.
---@param shuffle_state integer
function memory.reset(shuffle_state)
  piles, spot_of = {}, {}
  shuffler = shuffle_state
  memory.said = {}
  memory.failures = {}
  local all = {}
  for id, facts in pairs(program.cards) do
    for instance = 1, facts.homes[1] and facts.homes[#facts.homes].last or 0 do
      all[#all + 1] = id .. "~" .. tostring(instance)
    end
  end
  table.sort(all, function(one, other)
    return cards.rank(one) < cards.rank(other)
  end)
  -- A face-down deck has its first card on top; a face-up one shows its last.
  for _, card in ipairs(all) do
    local home = cards.home(card)
    put(card, home, zones.parse(home).rule.face == "down")
  end
end

function port.count(spot)
  return #(piles[spot] or {})
end

function port.look(spot, most)
  local pile, found = piles[spot] or {}, {}
  for depth = 1, math.min(most or #pile, #pile) do
    found[depth] = pile[#pile + 1 - depth]
  end
  return found
end

function port.find(card)
  return spot_of[card]
end

function port.census()
  local all = {}
  for card, spot in pairs(spot_of) do
    all[#all + 1] = { card = card, at = spot }
  end
  return lists.sorted(all, function(placed)
    return cards.rank(placed.card)
  end)
end

---@param card string
function memory.remove(card)
  local pile = piles[spot_of[card]]
  for index = #pile, 1, -1 do
    if pile[index] == card then
      table.remove(pile, index)
      break
    end
  end
  spot_of[card] = nil
end

function port.move(moves)
  return lists.map(moves, function(move)
    if not spot_of[move.card] or move.to == "" then
      return false
    end
    memory.remove(move.card)
    put(move.card, move.to, move.bottom)
    return move.card
  end)
end

function port.shuffle(spot)
  local down = zones.parse(spot).rule.face == "down"
  local entries = down and lists.reversed(piles[spot] or {}) or piles[spot] or {}
  for index = #entries, 2, -1 do
    shuffler = shuffler * 48271 % 2147483647
    local other = shuffler % index + 1
    entries[index], entries[other] = entries[other], entries[index]
  end
  piles[spot] = down and lists.reversed(entries) or entries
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
  for _, card in ipairs(zones.parse(spot).rule.face == "down" and lists.reversed(wanted) or wanted) do
    put(card, spot)
  end
end

function port.remove_packs()
  for _, placed in ipairs(port.census()) do
    if string.find(placed.card, "/", 1, true) then
      memory.remove(placed.card)
    end
  end
end

function port.say(words, seat)
  memory.said[#memory.said + 1] = { words = words, seat = seat }
end

function port.failed(message)
  memory.failures[#memory.failures + 1] = message
end

return memory
