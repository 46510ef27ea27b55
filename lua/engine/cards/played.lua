-- Who played each card that lies in a shared row, such as a trick. It is noted only while
-- `port.notes_players` is set, and only for a card that arrives face up: one that is turned up later must not
-- be traced to its player.
local port = require("engine.port")
local store = require("engine.state.store")
local zones = require("engine.cards.zones")

local played = {}

local function key(card)
  return "laid:" .. card
end

---@param seat string
---@param move Move|nil That of the card which `seat` takes an action with.
function played.note(seat, move)
  if not (port.notes_players and move) then
    return
  end
  local from, to = zones.parse(move.from), zones.parse(move.to)
  if from.seat == seat and to.rule.kind == "row" and not to.seat and zones.shows(move.card, move.to) then
    store.set(key(move.card), { seat = seat, from = from.zone, to = to.zone })
  end
end

---Any other move of the card ends it, since that may hide the card among others.
---@param move Move
function played.note_arrival(move)
  local noted = port.notes_players and store.get(key(move.card))
  if noted and (noted.from ~= zones.parse(move.from).zone or noted.to ~= zones.parse(move.to).zone) then
    store.set(key(move.card), nil)
  end
end

---@param card string
---@param at string
---@return string|nil
function played.by(card, at)
  local noted = store.get(key(card))
  return noted and noted.to == zones.parse(at).zone and zones.shows(card, at) and noted.seat or nil
end

return played
