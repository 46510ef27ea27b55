-- The commands that players give by handling cards. Each comes down to an offer, as a click does.
local accept = require("engine.client.accept")
local agenda = require("engine.state.agenda")
local aims = require("engine.offers.aims")
local attach = require("engine.steps.attach")
local attachments = require("engine.cards.attachments")
local cards = require("engine.cards.cards")
local commands = require("engine.client.commands")
local drags = require("engine.offers.drags")
local drops = require("engine.offers.drops")
local endless = require("engine.cards.endless")
local flow = require("engine.turns.flow")
local hand_drags = require("engine.by_hand.hand_drags")
local history = require("engine.state.history")
local lists = require("support.lists")
local log = require("engine.state.log")
local messages = require("engine.words.messages")
local moves = require("engine.cards.moves")
local offers = require("engine.offers.offers")
local open_cards = require("engine.by_hand.open_cards")
local options = require("engine.turns.options")
local port = require("engine.port")
local program = require("engine.rules.program")
local prompts = require("engine.offers.prompts")
local rehearsal = require("engine.offers.rehearsal")
local seats = require("engine.turns.seats")
local store = require("engine.state.store")
local zones = require("engine.cards.zones")

local gestures = {}

local function is_enforced()
  return flow.stage() == "playing" and options.mode() ~= "off"
end

local function is_judged(command)
  return is_enforced() and (seats.playing(command.seat) or not command.admin)
end

---A reaction may be taken even during a question.
local function can_be_taken(seat, offer)
  return offers.open() or offers.find(seat, offer.key) ~= nil
end

local function tell_to_wait(command)
  local own = lists.index(offers.awaited(), command.seat)
  log.tell(
    command.by,
    own and messages.new("refusal.answer_first")
      or messages.new("refusal.waiting", { who = offers.awaited_names() })
  )
end

---The answer that a card stands for. Copies in one place are offered once.
local function answer_for(prompt, drag)
  local choice = lists.find(prompt.choices, function(candidate)
    local card = candidate.card or candidate.value
    return type(card) == "string"
      and (cards.id(card)) == (cards.id(drag.card))
      and port.find(card) == drag.from
  end)
  return choice and (choice.card and choice.value or drag.card)
end

---Moving a card that a question offers answers it, and so does dropping any card on one.
---@param drag Drag
---@param aim Aim|nil
---@return boolean # Whether the drag has been dealt with.
local function answer_by_drag(drag, aim)
  local prompt = prompts.of(drag.seat)
  local value = prompt and answer_for(prompt, drag)
  local is_aimed = prompt and aim and drops.is_deliberate(drag, aim)
  if value then
    local met = is_aimed
      and rehearsal.run(drag, aim, function()
        prompts.answer(drag.seat, value)
      end)
    -- A card that is only moved out of the way may land on anyone's side.
    if met and not met.choice and zones.parse(drag.from).rule.kind == "hand" then
      log.tell(drag.by, drops.refusal(drag, aim, met.prompt))
    else
      accept.answer(drag, { answer = { value = value } })
      aims.hold(drag.seat, met and met.choice and aim or nil)
    end
    return true
  end
  local choice = prompt and aim and aims.choice(aim, prompt)
  if choice then
    accept.answer(drag, { answer = choice })
  elseif is_aimed and aims.is_about_targets(prompt) then
    log.tell(drag.by, drops.refusal(drag, aim, prompt))
  else
    return false
  end
  return true
end

local function ask_which(drag, aim, fitting)
  local choices = lists.map(fitting, function(offer)
    return { label = offer.label, value = offer.key, weight = offer.weight }
  end)
  choices[#choices + 1] = { label = messages.new("choice.cancel"), value = false }
  local words = messages.new("question.which_offer", { card = cards.name(drag.card) })
  prompts.ask({ seats = { drag.seat }, words = words, choices = choices, aside = true })
  agenda.add("offer_picked", { by = drag.by, seat = drag.seat, stamp = store.get("stamp"), aim = aim })
end

---The offer is taken afterwards, so that undoing it does not bring the question back.
function agenda.steps.offer_picked(args)
  store.set("~picked", agenda.result() and lists.with(args, { key = agenda.result() }) or nil)
end

---@return boolean # Whether `gestures.finish` has anything to do.
function gestures.is_unfinished()
  return (store.get("~picked") ~= nil or aims.is_held()) and offers.open()
end

---Once play goes on: drops an aim that no question used, and takes the offer that a player picked for a drop.
function gestures.finish()
  local picked = store.get("~picked")
  store.set("~picked", nil)
  aims.hold("", nil)
  if picked then
    commands.offer(picked)
  end
end

---@return Message|nil
local function refuse_plain_move(drag)
  if not seats.playing(drag.seat) then
    return drags.from_shop(drag) and messages.new("refusal.not_playing") or nil
  end
  local to = drag.to == "" and drag.side or zones.parse(drag.to).zone
  for _, refuse in ipairs(program.move_refusals) do
    local reason = refuse(drag.card, to, drag.seat)
    if reason then
      return reason
    end
  end
  return drags.from_shop(drag) and messages.new("refusal.not_for_sale") or nil
end

---A move that takes no offer is the player's own business, unless it robs a shop or crowds a slot, or the
---game's Lua objects.
local function judge_plain_move(drag, aim)
  local refusal = refuse_plain_move(drag)
  if refusal then
    log.tell(drag.by, refusal)
    return options.mode() ~= "strict" and not (aim and aim.card) and "free" or nil
  elseif
    aim
    and aim.card
    and not (zones.parse(drag.from).rule.under and zones.parse(drag.to).rule.beneath)
  then
    log.tell(drag.by, messages.new("refusal.slot_taken", { slot = zones.slot_label(drag.to) }))
    return nil
  end
  return "free"
end

---@param drag Drag
---@return "free"|nil
local function judge(drag)
  local from, to = zones.parse(drag.from), zones.parse(drag.to)
  if flow.stage() == "playing" and open_cards.of(drag.seat) and drag.from ~= drag.to then
    return not answer_by_drag(drag, drops.aim(drag)) and hand_drags.take(drag) or nil
  elseif not is_judged(drag) then
    return "free"
  elseif drag.from == drag.to then
    return not drags.from_shop(drag) and "free" or nil
  end
  local aim = drops.aim(drag)
  if answer_by_drag(drag, aim) or (from.zone == to.zone and drags.from_shop(drag)) then
    return nil
  elseif from.zone == to.zone and not (aim and aim.card) then
    return "free"
  end
  local listed = seats.playing(drag.seat) and flow.phase() and drags.offers(drag.seat, drag) or {}
  local offer = from.zone ~= to.zone and drags.offer(listed, drag)
  local is_aimed = aim and (aim.card or not offer) and not drags.from_shop(drag)
  local drop = is_aimed and drops.weigh(drag, aim, listed) or { offers = {} }
  if drop.refusal and (not offer or offer.action.to_each) then
    log.tell(drag.by, drop.refusal)
    return options.mode() ~= "strict" and not aim.card and "free" or nil
  end
  offer = drop.offers[1] or offer
  if not offer then
    return (judge_plain_move(drag, aim))
  elseif not can_be_taken(drag.seat, offer) then
    tell_to_wait(drag)
  elseif drop.is_doubtful then
    ask_which(drag, aim, drop.offers)
  else
    local is_bound = to.zone == offer.to or offer.aims
    local aimed = lists.with(drag, { aim = drop.offers[1] and aim or false })
    accept.offer(aimed, offer, is_bound and to.slot or nil, offer.aims and to.zone)
  end
  return nil
end

gestures.judge = judge

---Gives "free" if the card may stay where it was dropped; otherwise it goes back, unless an action has moved
---it on.
---@param command Drag
function commands.drag(command)
  command = lists.with(command, { from = attachments.counts_as_in(command.card, command.from) })
  local verdict = judge(command)
  if
    verdict == "free"
    and is_enforced()
    and endless.vanishes(command.card, zones.parse(command.to).rule.name)
  then
    history.mark(command.by, messages.new("undo.destroy"))
    agenda.add("destroy", { cards = { command.card } })
  elseif verdict == "free" and attach.by_hand(command) then
    return nil
  elseif verdict == "free" then
    moves.note_arrival(command)
  end
  return verdict
end

---A `card` was flipped `at` its spot. Gives "free" if it may stay so; otherwise the face that it is turned
---back to, since the action's own steps say how it lies.
function commands.flip(command)
  local face = zones.shows(command.card, command.at) and "up" or "down"
  local offer, is_anothers = nil, false
  local owner = zones.parse(command.at).seat or command.seat
  if is_judged(command) and flow.phase() and seats.playing(owner) then
    offer, is_anothers = drags.flip_offer(command.seat, command.card, command.at)
  end
  local prompt = offer and prompts.of(command.seat)
  local choice = prompt
    and lists.find(prompt.choices, function(candidate)
      return candidate.value == offer.key
    end)
  if is_anothers then
    log.tell(command.by, messages.new("refusal.not_your_card", { seat = zones.parse(command.at).seat }))
    return options.mode() == "strict" and face or "free"
  elseif not offer then
    return "free"
  elseif choice then
    accept.answer(command, { answer = choice })
  elseif can_be_taken(command.seat, offer) then
    accept.offer(command, offer)
  else
    tell_to_wait(command)
  end
  return face
end

return gestures
