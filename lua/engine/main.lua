-- The one interface for the engine's clients: the TTS table, games in memory, bots and scenarios.
-- A client connects a port, and then gives commands and reads views and messages.
local agenda = require("engine.state.agenda")
local attach = require("engine.steps.attach")
local attachments = require("engine.cards.attachments")
local bots = require("engine.turns.bots")
local cards = require("engine.cards.cards")
local commands = require("engine.client.commands")
local definitions = require("engine.cards.definitions")
local ending = require("engine.turns.ending")
local endless = require("engine.cards.endless")
local events = require("engine.rules.events")
local faults = require("engine.state.faults")
local gestures = require("engine.client.gestures")
local history = require("engine.state.history")
local host = require("engine.client.host")
local legal = require("engine.client.legal")
local lists = require("support.lists")
local log = require("engine.state.log")
local messages = require("engine.words.messages")
local offers = require("engine.offers.offers")
local options = require("engine.turns.options")
local played = require("engine.cards.played")
local port = require("engine.port")
local program = require("engine.rules.program")
local recall = require("support.recall")
local rehearsal = require("engine.offers.rehearsal")
local speakers = require("engine.words.speakers")
local store = require("engine.state.store")
local view = require("engine.client.view")
local zones = require("engine.cards.zones")

require("engine.offers.responses")
require("engine.rules.list_operations")
require("engine.rules.modifiers")
require("engine.steps.cards")
require("engine.steps.choices")
require("engine.steps.control")
require("engine.steps.copies")
require("engine.steps.dice")
require("engine.steps.marks")
require("engine.steps.numbers")
require("engine.steps.turns")
require("engine.turns.rounds")
require("engine.api.boards")
require("engine.boards.piece_drags")
require("engine.client.handling")
for _, name in ipairs(require("data.scripts")) do
  faults.call_at(faults.first_line(name), require, name)
end

local engine = {}

-- The store's text lags behind the game, where it has one. It must catch up before the cards are touched.
local flush = store.flush or function() end
local TOUCHES_CARDS = { move = true, shuffle = true, bring = true, remove_packs = true, pause = true }

local function after_flush(touch)
  return function(...)
    flush()
    return touch(...)
  end
end

---@param implementation Port
function engine.connect(implementation)
  for name, value in pairs(implementation) do
    port[name] = store.flush and TOUCHES_CARDS[name] and after_flush(value) or value
  end
end

engine.view = view.build
engine.played_by = played.by
engine.messages = log.since
engine.EVERYONE = log.EVERYONE
-- `words` speaks the language that the script was built for, and `speaker` gives the same for another.
engine.message, engine.words, engine.speaker = messages.new, (speakers()), speakers

-- The second is for a save during a command. It gives an earlier state, from which a load comes to the same.
engine.save, engine.last_save = store.save, store.last_save

---Call `engine.resume` next.
---@param state string
function engine.load(state)
  store.load(state)
  log.latest = nil
  faults.forget()
end

---Finishes whatever was under way when the game was saved.
function engine.resume()
  -- The lasting effects of a pack's cards are known only once the cards have been looked at.
  for _, placed in ipairs(events.cards_in_play()) do
    cards.facts(placed.card)
  end
  -- Twice, since what was under way may be the move that puts a stray's host in play.
  for _ = 1, 2 do
    if program.has_attachments then
      agenda.attempt(attach.fetch_strays)
    end
    agenda.run()
  end
  flush()
end

---The game as it is, with its messages. It is quicker than `save`, and is not text.
---@return table
function engine.snapshot()
  history.complete()
  return { state = store.snapshot(), said = log.latest }
end

---@param snapshot table
function engine.restore(snapshot)
  store.restore(snapshot.state)
  log.latest = snapshot.said
  faults.forget()
end

local function allow_overruled()
  store.set("overruled", nil)
  host.allow({})
  return nil
end

local function carry_out(change, argument)
  if port.commanded then
    port.commanded()
  end
  -- So that the journal is the same whether or not the game has just been loaded.
  history.abandon()
  store.needs_check = true
  local ok, outcome = agenda.attempt(change, argument)
  agenda.run()
  if gestures.is_unfinished() then
    agenda.attempt(gestures.finish)
    agenda.run()
  end
  if store.get("overruled") and offers.open() then
    agenda.attempt(allow_overruled)
    agenda.run()
  end
  flush()
  return ok and outcome or nil
end

---Carries out a command, and all that follows from it.
---@param command Command
---@return any
function engine.obey(command)
  return carry_out(function()
    if host[command.name] and not command.admin then
      log.tell(command.by, messages.new("refusal.host_only"))
      return nil
    end
    local result = (host[command.name] or commands[command.name])(command)
    return result
  end)
end

-- For bots, which need no words: who may act, and what each of them may do.
engine.acting, engine.legal = legal.acting, legal.list

-- For a client that seats bots among people, with the commands "bot" and "sit".
engine.bot_turn, engine.bots_among = legal.bot_turn, bots.among

---@param seat string
---@return boolean
function engine.is_bot(seat)
  return bots.giver(seat) ~= nil
end

local function completed(offer)
  if offer.is_brief then
    -- The one that was listed may be listed again.
    offer = lists.copy(offer)
    offers.complete(offer)
  end
  return offer
end

local function take(command)
  -- Only the log and the journal need its label and its key.
  return (commands.offer(command, log.is_wanted() and completed(command.listed) or command.listed))
end

---The command that takes one of `engine.legal`, as plain data that can be kept. It may name a hidden card.
---@param seat string
---@param offer Legal
---@param typed string
---@return Command
function engine.command_for(seat, offer, typed)
  local whole = completed(offer.listed)
  return { name = "offer", by = seat, seat = seat, key = whole.key, stamp = whole.stamp, typed = typed }
end

---As the "offer" command, for one of `engine.legal`. Nothing may have changed since that was listed.
---@param seat string
---@param offer Legal
---@param typed string
function engine.take(seat, offer, typed)
  carry_out(take, { name = "offer", by = seat, seat = seat, typed = typed, listed = offer.listed })
end

---@return boolean
function engine.is_over()
  return ending.winners() ~= nil
end

---@return integer # 0 in the lobby.
function engine.round()
  return store.get("round") or 0
end

---Why a card may not be deleted, if it may not. It never waits, so it can answer a veto.
---@param card string
---@return Message|nil
function engine.protection(card)
  for _, protection in ipairs(options.mode() == "strict" and program.protections or {}) do
    local reason = protection(card)
    if reason then
      return reason
    end
  end
  return nil
end

---The name of the phase that the game is in, or "". Some spots have their place during one phase only.
---@return string
function engine.phase()
  return store.get("phase") or ""
end

---@param tell fun(name: string|nil) Told at once of each change of phase. It must not wait.
function engine.watch_phase(tell)
  store.watch("phase", tell)
end

-- Reports an error in a client's own work.
engine.report = faults.report

---Carries on after an error that no `pcall` could catch.
function engine.recover()
  rehearsal.stop()
  recall.stop()
  agenda.recover()
  flush()
end

-- What a port needs to know of the rules, which never changes: what a spot's key means, a card's id and
-- number, the deck that it starts in, its place in the order of the files, and the deck that a pack's card
-- is for.
engine.spot, engine.spots, engine.card_id = zones.parse, zones.spots, cards.id
-- For tts_export/script/lean_lua.py.
engine.parsed = zones.parsed
engine.home, engine.rank, engine.deck_for = cards.home, cards.rank, definitions.deck
-- The originals in an endless deck, the deck that a card is an original of, and the number that they have.
engine.originals, engine.original_in, engine.ORIGINAL = endless.originals, endless.holding, cards.ORIGINAL
-- For a port whose cards really lie under each other: a card's host, the zone that it then counts as in, the
-- slots that such a zone lies under, and the order of its cards.
engine.HAS_ATTACHMENTS = program.has_attachments
engine.host_of, engine.counts_as_in = attachments.host, attachments.counts_as_in
engine.slots_over, engine.in_order_attached = attachments.slots_over, cards.in_order_attached
-- For bots in memory: a way to keep tasks out of the store, whether a step can be taken back in play, and a
-- way to stop allowing for that.
engine.hurry, engine.HAS_REACTIONS, engine.make_final = agenda.hurry, program.has_reactions, store.make_final

return engine
