-- Handling cards where there is no table, as in a browser. What a table would leave to the players' own hands
-- is done here, logged, and can be undone.
local actions = require("engine.offers.actions")
local agenda = require("engine.state.agenda")
local attach = require("engine.steps.attach")
local attachments = require("engine.cards.attachments")
local cards = require("engine.cards.cards")
local commands = require("engine.client.commands")
local flow = require("engine.turns.flow")
local gestures = require("engine.client.gestures")
local hand_moves = require("engine.by_hand.hand_moves")
local history = require("engine.state.history")
local lists = require("support.lists")
local log = require("engine.state.log")
local messages = require("engine.words.messages")
local moves = require("engine.cards.moves")
local offers = require("engine.offers.offers")
local open_cards = require("engine.by_hand.open_cards")
local options = require("engine.turns.options")
local port = require("engine.port")
local seats = require("engine.turns.seats")
local zones = require("engine.cards.zones")

---@class Handling: Command
---@field card string A handle from the seat's view.
---@field from string Its spot.

local function is_playing(command)
  if flow.stage() ~= "playing" or not seats.playing(command.seat) then
    log.tell(command.by, messages.new("refusal.not_playing"))
    return false
  end
  return true
end

---The card that a handle stands for. Another player's hidden card is out of reach, unless it `may_be_taken`.
---@param command Handling
---@param may_be_taken any
---@return string|nil
local function reach(command, may_be_taken)
  local spot = zones.parse(command.from)
  if not is_playing(command) then
    return nil
  elseif string.sub(command.card, 1, 1) ~= "?" then
    return command.card
  elseif (spot.seat or command.seat) ~= command.seat and not may_be_taken then
    log.tell(command.by, messages.new("refusal.not_your_card", { seat = spot.seat }))
    return nil
  end
  -- A card is taken from a hand at random, which is done by its handle.
  return spot.rule.kind == "hand" and command.card or port.look(command.from, 1)[1]
end

local function begin(command)
  flow.attended()
  if open_cards.of(command.seat) then
    return open_cards.join(command.seat, flow.new_stamp())
  end
  history.mark(command.seat, messages.new("undo.by_hand"))
  return { player = command.seat }
end

local function move_freely(drag)
  local from, to = zones.parse(drag.from), zones.parse(drag.to)
  if drag.to == "" or not (drag.by_hand or options.mode() ~= "strict" or from.zone == to.zone) then
    log.tell(drag.by, messages.new("refusal.means_nothing"))
    return
  end
  local planned = moves.plan({ { card = drag.card, at = drag.from } }, to.zone, { slot = to.slot })
  local is_attached = from.rule.under and to.rule.beneath and port.look(drag.to, 1)[1]
  if not (planned[1] or is_attached) then
    log.tell(drag.by, messages.new("by_hand.no_room", { zone = zones.label(drag.to) }))
    return
  end
  local vars = begin(drag)
  if not attach.by_hand(drag) then
    hand_moves.announce(planned, vars)
    moves.carry(planned, nil, vars)
  end
  if offers.open() then
    actions.tidy_up()
  end
end

---As "drag". In `strict` mode, a move that means nothing to the rules is made only if it is `by_hand`.
---@param command Handling
function commands.place(command)
  local card = reach(command, open_cards.of(command.seat))
  if card and command.from ~= command.to then
    local from = attachments.counts_as_in(card, command.from)
    local drag = lists.with(command, { card = card, from = from, has_no_table = true })
    if gestures.judge(drag) == "free" then
      move_freely(drag)
    end
  end
end

local function turn_over(command, card)
  local face = zones.shows(card, command.from) and "down" or "up"
  if commands.flip(lists.with(command, { card = card, at = command.from })) == "free" then
    local values = { seat = command.seat, card = cards.name(card), zone = zones.label(command.from) }
    local vars = begin(command)
    agenda.steps.flip({ cards = { card }, face = face })
    open_cards.say(vars, messages.new(face == "up" and "by_hand.face_up" or "by_hand.face_down", values))
  end
end

---Changes how a card lies in a row: `how` is "flip", "reverse", or "turn" with `degrees`.
---@param command Handling
function commands.pose(command)
  local card = reach(command)
  if not card then
    return
  elseif zones.parse(command.from).rule.kind ~= "row" then
    log.tell(command.by, messages.new("refusal.not_in_row"))
  elseif command.how == "flip" then
    turn_over(command, card)
  else
    local vars, named =
      begin(command), moves.describe({ { card = card, from = command.from, to = command.from } })
    open_cards.say(vars, messages.new("by_hand.turns", { seat = command.seat, card = named }))
    agenda.add(
      command.how == "turn" and "rotate" or "transform",
      { cards = { card }, degrees = command.degrees }
    )
  end
end

---Shuffles the pile at `spot`.
---@param command Command
function commands.shuffle(command)
  if is_playing(command) then
    local values = { seat = command.seat, zone = zones.label(command.spot) }
    open_cards.say(begin(command), messages.new("by_hand.shuffles", values))
    agenda.add("shuffle", { zone = command.spot })
  end
end

return {}
