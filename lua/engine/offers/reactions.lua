-- A reaction happens before the action that it answers: that action is undone, the reaction is taken, and
-- the action is taken again, with the same dice and answers, if it is still legal.
local actions = require("engine.offers.actions")
local agenda = require("engine.state.agenda")
local dice = require("engine.rules.dice")
local ending = require("engine.turns.ending")
local flow = require("engine.turns.flow")
local history = require("engine.state.history")
local lists = require("support.lists")
local log = require("engine.state.log")
local messages = require("engine.words.messages")
local offers = require("engine.offers.offers")
local prompts = require("engine.offers.prompts")
local seats = require("engine.turns.seats")
local store = require("engine.state.store")
local zones = require("engine.cards.zones")

local reactions = {}

---Puts the state and the cards back to before the last thing done.
function reactions.undo()
  local taking = history.latest().taking
  store.set("~seconds", history.latest().seconds)
  local moves = history.undo()
  -- A reaction is marked with its own step still on the agenda, which must not run again.
  local top = agenda.top() or {}
  if taking and top.op == "take" and top.args.serial == taking.serial then
    agenda.drop_top()
  end
  agenda.add("carry", { moves = moves, undoing = true })
end

---Whether the last thing done was an action of someone else's, other than the one that began this
---player's own move: what they do then is simply their move.
---@param seat string
---@return boolean
function reactions.possible(seat)
  local latest = history.latest()
  if not (latest and latest.taking) or latest.by == seat then
    return false
  end
  return latest.stamp == store.get("stamp") or not lists.index(flow.waiting(), seat)
end

---@param seat string
---@param offer ListedOffer
function reactions.react(seat, offer)
  local latest, later_dice = history.latest(), store.get("dice")
  log.say(messages.new("action.reaction", { by = seat, seat = latest.by, action = latest.label }), true)
  reactions.undo()
  local serial = flow.new_stamp()
  -- Fresh dice, or the reaction would roll what the action did.
  agenda.add(
    "take",
    { serial = serial, seat = seat, key = offer.key, reaction = true, seed = later_dice + serial }
  )
  agenda.add("take", latest.taking)
end

---@param taking Taking
function agenda.steps.take(taking)
  local offer = offers.in_phase(taking.seat, taking.key)
  if not offer or (offer.refusal and not taking.allowed) then
    local code = taking.reaction and "action.reaction_impossible" or "action.impossible"
    log.say(messages.new(code, { seat = taking.seat }), true)
    return nil
  end
  if taking.dice then
    store.set("dice", taking.dice)
  else
    dice.seed(taking.seed)
  end
  actions.take(offer, taking)
  return nil
end

local function legal_reactions(seat)
  return lists.filter(
    flow.phase() and reactions.possible(seat) and offers.reactions(seat) or {},
    function(offer)
      return not offer.refusal
    end
  )
end

---Before the game ends, everyone who could react is asked whether they will.
function ending.last_chance()
  for _, seat in ipairs(seats.from(seats.active())) do
    if legal_reactions(seat)[1] then
      agenda.add("last_chance", { seat = seat })
    end
  end
end

function agenda.steps.last_chance(args)
  local anonymous = nil
  local choices = lists.map(legal_reactions(args.seat), function(offer)
    -- To be asked would show that this player holds such a card.
    anonymous = anonymous or offer.card and not zones.shows(offer.card, offer.from) or nil
    return { label = offer.label, value = offer.key, weight = offer.weight }
  end)
  choices[#choices + 1] = { label = messages.new("choice.pass"), value = false }
  local words = messages.new("question.last_chance")
  prompts.ask({ seats = { args.seat }, words = words, choices = choices, once = true, anonymous = anonymous })
  agenda.add("last_word", args)
end

function agenda.steps.last_word(args)
  local offer = lists.find(legal_reactions(args.seat), function(candidate)
    return candidate.key == agenda.result()
  end)
  if offer then
    reactions.react(args.seat, offer)
  end
end

return reactions
