-- A drag by a player who has a card open. It is that card's effect: a plain move, or else a free action.
local agenda = require("engine.state.agenda")
local dice = require("engine.rules.dice")
local drags = require("engine.offers.drags")
local drops = require("engine.offers.drops")
local flow = require("engine.turns.flow")
local hand_moves = require("engine.by_hand.hand_moves")
local history = require("engine.state.history")
local lists = require("support.lists")
local log = require("engine.state.log")
local messages = require("engine.words.messages")
local open_cards = require("engine.by_hand.open_cards")
local port = require("engine.port")
local rehearsal = require("engine.offers.rehearsal")
local seats = require("engine.turns.seats")
local seen = require("engine.state.seen")
local tools = require("engine.by_hand.tools")
local zones = require("engine.cards.zones")

local hand_drags = {}

---A client that can't see a card names it by its handle. Where a card lies in a hand could tell which it is,
---so that one is taken at random.
local function dragged_card(drag)
  if string.sub(drag.card, 1, #drag.from + 2) ~= "?" .. drag.from .. ":" then
    return port.find(drag.card) == drag.from and drag.card or nil
  elseif zones.parse(drag.from).rule.kind == "hand" then
    return dice.pick(zones.cards(drag.from)) or nil
  end
  return port.look(drag.from, 1)[1]
end

---Buying and drawing would send the card somewhere else, or bring others. And a card that is put on the
---discard pile is discarded, even in a game whose played cards go there too.
local function actions_of(drag)
  local is_discarded = zones.parse(drag.to).rule.name == "discard"
  return lists.filter(
    flow.phase() and not is_discarded and drags.offers(drag.seat, drag) or {},
    function(offer)
      return offer.card and offer.action.kind ~= "buy" and not offer.action.reacts
    end
  )
end

---A card that is put in an empty slot is given, and not aimed at that slot's owner.
local function aim_of(drag)
  local card, player = drops.onto(drag), drag.to == "" and drag.side ~= drag.seat and drag.side
  return card and { card = card } or player and seats.playing(player) and { player = player } or nil
end

local function hitting(drag, aim, listed)
  return lists.map(aim and listed or {}, function(offer)
    local met = rehearsal.run(drag, aim, function()
      hand_moves.act(offer, {}, { player = drag.seat })
    end, agenda.top())
    return met and met.choice and offer.key or nil
  end)
end

---@param drag Drag
---@return "free"|nil
function hand_drags.take(drag)
  local listed, aim = actions_of(drag), aim_of(drag)
  local fitting, offer, card = hitting(drag, aim, listed), drags.offer(listed, drag), dragged_card(drag)
  if not card then
    log.tell(drag.by, messages.new("refusal.gone"))
    return nil
  elseif drag.has_no_table and drag.to == "" and not (fitting[1] or offer) then
    return "free"
  end
  local vars = open_cards.join(drag.seat, flow.new_stamp())
  local move = { card = card, from = drag.from, to = drag.to, on = aim and aim.card }
  flow.attended()
  if fitting[1] then
    tools.start("act", lists.with(vars, { fitting = fitting, aim = aim }))
    return nil
  elseif offer then
    hand_moves.act(offer, { slot = zones.parse(drag.to).slot }, vars)
  elseif drag.to == "" then
    -- It stays where it was dropped, where anyone can turn it over.
    hand_moves.announce({ move }, vars)
    history.moved({ move })
    seen.examine(card)
    return "free"
  else
    hand_moves.move(move, vars)
  end
  tools.tidy_up()
  return nil
end

return hand_drags
