-- The card that was last played or bought in the open, for a client that shows it large. It is noted only
-- while `port.features_cards` is set. Whether everyone saw it is settled at once: a card that was played
-- face down must not be traced to its player when it is turned up later.
local agenda = require("engine.state.agenda")
local cards = require("engine.cards.cards")
local port = require("engine.port")
local store = require("engine.state.store")
local zones = require("engine.cards.zones")

local featured = {}

---@alias Face {id: string, name: string, reverse: true|nil}

---@param card string
---@return Face|nil # Nil for a card from another game.
function featured.face(card)
  local facts, is_reverse = cards.facts(card), cards.marks(card)._reverse
  return not facts.stranger and { id = (cards.id(card)), name = facts.name, reverse = is_reverse or nil }
    or nil
end

---@class Featured
---@field face Face As it was then, since the card may be hidden by now.
---@field seat string|nil
---@field kind "play"|"buy"|"activate"
---@field number integer It rises with each card, and an undo takes it back.

---@return Featured|nil
function featured.latest()
  return store.get("featured")
end

local function note(card, seat, kind)
  local face, number = featured.face(card), (featured.latest() or { number = 0 }).number + 1
  if face then
    store.set("featured", { face = face, seat = seat or nil, kind = kind, number = number })
  end
end

local KINDS = { play = "play", buy = "buy", activate = "activate", discard = false, draw = false }

---@param seat string
---@param offer ListedOffer
---@param move Move|nil Its card's.
function featured.action(seat, offer, move)
  local action, card = offer.action, offer.card
  local kind = KINDS[action.kind]
  if kind == nil and move and zones.parse(move.from).rule.kind == "hand" then
    kind = "play" -- A game's own kind of action.
  end
  if not (card and kind) then
    return
  end
  -- A quiet action tells nobody which card it used, unless that is seen to move.
  local is_told = move or not action.quiet
  local is_response = action.answers and not offer.to and not action.quiet
  if is_response or is_told and (zones.shows(card, offer.from) or move and zones.shows(card, move.to)) then
    note(card, seat, kind)
  end
end

---For a card that a rule plays. It is queued, since the card's move may be too.
function agenda.steps.feature(args)
  if zones.shows(args.card, port.find(args.card)) then
    note(args.card, args.seat, "play")
  end
end

return featured
