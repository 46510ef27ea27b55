-- Everything that people can ask of the game. Each command is checked when it runs, not when it was offered.
local accept = require("engine.client.accept")
local actions = require("engine.offers.actions")
local attach = require("engine.steps.attach")
local bots = require("engine.turns.bots")
local choices = require("engine.client.choices")
local clock = require("engine.turns.clock")
local counters = require("engine.rules.counters")
local events = require("engine.rules.events")
local expression = require("engine.rules.expression")
local flow = require("engine.turns.flow")
local history = require("engine.state.history")
local lists = require("support.lists")
local lobby = require("engine.client.lobby")
local log = require("engine.state.log")
local messages = require("engine.words.messages")
local offers = require("engine.offers.offers")
local open_cards = require("engine.by_hand.open_cards")
local options = require("engine.turns.options")
local own_decks = require("engine.decks.own_decks")
local packs = require("engine.cards.packs")
local permit = require("engine.offers.permit")
local port = require("engine.port")
local program = require("engine.rules.program")
local seats = require("engine.turns.seats")
local shops = require("engine.cards.shops")
local store = require("engine.state.store")
local undo = require("engine.client.undo")

---@class Command
---@field name string
---@field by string The colour of whoever gave it.
---@field seat string The player whom it is for: the host may play for an empty seat.
---@field admin boolean|nil
---@field allowed boolean|nil Whether the host has overruled its refusal.
---@field aim Aim|false|nil What the card of its offer was dropped on.

---@type table<string, fun(command: Command): any>
local commands = {}

---Why the options do not suit each other, or these players.
local function misfit(players)
  local before = store.get("seats")
  store.set("seats", players)
  local unmet = lists.find(program.options, function(option)
    return not expression.holds(option.valid_when, {})
  end)
  local refusal = unmet and expression.evaluate(unmet.refusal, {})
  store.set("seats", before)
  return options.conflict() or refusal
end

local function too_few(count)
  local game, least, most = program.name, program.min_players, program.max_players
  if count >= least then
    return nil
  elseif most > least then
    return messages.new(
      "refusal.too_few_of_range",
      { game = game, least = least, most = most, count = count }
    )
  end
  return messages.new("refusal.too_few", { game = game, least = least, count = count })
end

---`seated` holds the seats that people have taken, and `seats` all of the table's, clockwise.
function commands.start(command)
  if flow.stage() ~= "lobby" then
    return
  end
  local taken = lists.distinct(lists.flatten({ command.seated, bots.among(command.seats) }))
  local empty = lists.without(command.seats, taken)
  local unused = lists.slice(empty, math.max(program.min_players - #taken, 0) + 1)
  local players = lists.without(command.seats, unused)
  local refusal = misfit(players)
  if refusal then
    log.tell(command.by, refusal)
  elseif
    permit(command, too_few(#taken), messages.new("attempt.start"))
    and permit(command, own_decks.unready(players), messages.new("attempt.start_unready"))
  then
    store.set("~refused", nil)
    flow.begin(players, port.seed())
  end
end

---A person has sat down in `seat`.
function commands.sit(command)
  if bots.giver(command.seat) then
    bots.set(command.seat, nil)
    log.say(messages.new("host.bot_gives_way", { colour = command.seat }), true)
  end
end

---The engine's own commands name an offer by its inner `key` and its `stamp`, and a client's by a view's key.
local function named_offer(command)
  if not command.stamp then
    return choices.find(command.seat, command.key)
  end
  local offer = offers.find(command.seat, command.key)
  return offer and offer.stamp == command.stamp and offer or nil
end

---Takes up the offer named by `key`, with any `typed` answer.
---@param offer ListedOffer|nil One that has just been listed, which then need not be found.
---@return boolean # Whether it was taken.
function commands.offer(command, offer)
  if flow.stage() == "lobby" then
    return lobby.take(command)
  end
  offer = offer or named_offer(command)
  if not offer then
    log.tell(command.by, messages.new("refusal.gone"))
    return false
  elseif offer.answer or offer.typed then
    return accept.answer(command, offer)
  end
  return accept.offer(command, offer, command.slot)
end

---What the log says of a counter that was set by hand, and what a `violation` does.
---@return Message logged
---@return Message attempt
local function describe_change(by, title, pawn, old, new)
  if title then
    return messages.new("counter.set", { by = by, counter = title, old = old, new = new }),
      messages.new("attempt.counter", { counter = title, old = old, new = new })
  elseif pawn then
    return messages.new("counter.pawn_moved", { by = by, piece = pawn.piece, space = pawn.space }),
      messages.new("attempt.pawn", { piece = pawn.piece, space = pawn.space })
  end
  return messages.new("counter.set_hidden", { by = by }), messages.new("attempt.hidden_counter")
end

---Marks a change for Undo, unless it is a part of the card that its player is carrying out.
---@return table vars With that `card`, if there is one.
local function begin_change(command, label)
  flow.attended()
  if open_cards.of(command.seat) then
    return open_cards.join(command.seat, flow.new_stamp())
  end
  history.mark(command.by, label)
  return {}
end

local function set_by_hand(command, rule, value)
  local old, title = counters.get(rule.name, command.owner), counters.title(rule.name, command.owner)
  if value == old then
    return
  end
  local pawn = command.pawn
  local moved = pawn and messages.new("undo.pawn", { piece = pawn.piece, space = pawn.space })
  local vars = begin_change(command, title or moved or messages.new("undo.counter"))
  -- A click too many must not take a counter below its least.
  local cause = { _unbounded = vars.card and (value > old or command.value ~= nil) }
  local new = old + counters.set(rule.name, command.owner, value, cause)
  local logged, attempt = describe_change(command.by, title, pawn, old, new)
  open_cards.say(vars, logged)
  if options.mode() == "honour" and not vars.card then
    events.emit("violation", { player = command.seat, text = messages.for_rules(attempt) }, {})
  end
end

---Sets a counter by hand, to `value` or by `step`. If a pawn was moved, `pawn` names its piece and space.
function commands.counter(command)
  local rule, owner = program.counter[command.counter], command.owner
  if flow.stage() ~= "playing" or (rule.per == "player" and not seats.playing(owner)) then
    log.tell(command.by, messages.new("refusal.counters_idle"))
  elseif not (command.admin or seats.playing(command.seat)) then
    log.tell(command.by, messages.new("refusal.not_playing"))
  else
    set_by_hand(command, rule, command.value or counters.get(rule.name, owner) + command.step)
  end
end

commands.undo = undo.obey

---Runs an `item` that the game's Lua has added to the menu of a `card`.
function commands.card_menu(command)
  local item = program.card_menu[command.item]
  if not (command.admin or seats.playing(command.seat)) then
    log.tell(command.by, messages.new("refusal.not_playing"))
  elseif not offers.open() then
    log.tell(command.by, messages.new("refusal.paused"))
  else
    begin_change(command, item.label)
    item.run({ player = command.seat, card = command.card })
    shops.restock()
  end
end

---@return boolean # Whether time is up.
function commands.tick()
  local up = clock.tick()
  if up and offers.open() then
    actions.tidy_up()
  end
  return up
end

---Cards have been moved or deleted by hand.
function commands.look_again()
  if offers.open() then
    packs.add_new(true)
    attach.look_again()
    events.emit("moved", {}, {})
    shops.restock()
  end
end

return commands
